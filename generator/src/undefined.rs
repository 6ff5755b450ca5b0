//! The faults that LLVM has no verdict for, even though it gives one.
//!
//! In a few places LLVM assumes what it does not check: it rewrites a retired intrinsic whatever its signature, frees
//! a declaration that is still referred to, or reads one sort of object as another. A release build then answers from
//! whatever is in memory. No verifier can agree with that, so a case that gets there is not worth its time.

use llvet_ir::Version;
use llvet_ir::facts::Intrinsic;

const TARGETS: &[&[u8]] = &[b"aarch64.", b"amdgcn.", b"arm.", b"nvvm.", b"riscv.", b"wasm.", b"x86."];

/// Whether a fault in `text` could lead LLVM into undefined behaviour.
pub(crate) fn is_risked(text: &[u8], version: Version) -> bool {
    let marks_call = |line: &[u8]| [&b"call "[..], b"invoke "].iter().any(|opcode| contains(line, opcode));
    // LLVM puts the function in the place of a stand-in from another address space, and leaves its users mistyped.
    let has_other_spaces =
        || [&b"-P1"[..], b"\"avr", b") dso_local_equivalent"].iter().any(|mark| contains(text, mark));
    version == Version::V14 && contains(text, b"addrspace(") && moves_a_later_variable(text)
        || contains(text, b"dso_local_equivalent") && has_other_spaces()
        || memchr::memmem::find_iter(text, b"@llvm.").any(|start| misuses_intrinsic(&text[start + 1..], version))
        || memchr::memmem::find_iter(text, b"jumptable").any(|at| {
            let line = &text[memchr::memrchr(b'\n', &text[..at]).map_or(0, |newline| newline + 1)..at];
            marks_call(line) || line.starts_with(b"attributes") && marks_call(text)
        })
}

/// LLVM 14 lets a variable be used in another address space before it is defined, and leaves that user mistyped.
fn moves_a_later_variable(text: &[u8]) -> bool {
    let Ok(module) = llvet_ir::read(text, Version::V14) else { return false };
    let mut found = false;
    module.for_each_operand(|operand, at| {
        let later = operand.value.as_global().map(|id| &module[id]).filter(|global| global.at >= at);
        found |= later
            .is_some_and(|global| global.ty != operand.ty && module.pointee(operand.ty) == Some(global.value_type));
    });
    found
}

fn contains(text: &[u8], part: &[u8]) -> bool {
    memchr::memmem::find(text, part).is_some()
}

/// The operands between the first parentheses of `text`.
fn operands(text: &[u8]) -> Vec<&[u8]> {
    let (mut operands, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, &byte) in text.iter().enumerate() {
        depth += i32::from(b"([{<".contains(&byte)) - i32::from(b")]}>".contains(&byte));
        if byte == b',' && depth == 1 || byte == b')' && depth == 0 {
            operands.push(&text[start..index]);
            start = index + 1;
        }
        if byte == b'\n' || byte == b')' && depth == 0 {
            break;
        }
    }
    operands
}

/// Judges one mention of an `llvm.*` name, which `text` starts with.
fn misuses_intrinsic(text: &[u8], version: Version) -> bool {
    let length = text.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"._-$".contains(byte)).count();
    let (name, rest) = text.split_at(length);
    let short = &name[b"llvm.".len()..];
    let intrinsic = || Intrinsic::lookup(name, version);
    if rest.trim_ascii_start().starts_with(b"(") {
        let is_retired = TARGETS.iter().any(|target| short.starts_with(target)) && intrinsic().is_none();
        // Its table lets this one take scalars, and its check then takes them for vectors.
        let has_scalars = short.starts_with(b"vector.partial.reduce.fadd")
            && operands(rest).iter().any(|operand| !operand.contains(&b'<'));
        // The alignment of the old form is taken for a number. A declaration's `i32` ends in a digit too.
        let has_variable_alignment = [b"memcpy.", b"memmove", b"memset."].iter().any(|old| short.starts_with(*old))
            && matches!(operands(rest)[..], [_, _, _, alignment, _] if alignment.contains(&b'%') || !alignment.last().is_some_and(u8::is_ascii_digit));
        return is_retired || has_scalars || has_variable_alignment;
    }
    // Any other mention takes the address, of a declaration that LLVM may be about to replace.
    let is_replaceable = |known: Intrinsic| known.is_overloaded() || short.starts_with(b"dbg.") || short == b"coro.end";
    let is_variable = [&b"used"[..], b"compiler.used", b"global_ctors", b"global_dtors"].contains(&short);
    !is_variable && intrinsic().is_none_or(is_replaceable)
}

#[test]
fn only_undefined_uses_are_risked() {
    let risked = |text: &str| is_risked(text.as_bytes(), Version::V22);
    assert!(risked("call i8 @llvm.x86.sse.sqrt.ps(i8 0)") && !risked("call i8 @llvm.x86.sse.rcp.ps(i8 0)"));
    assert!(risked("store ptr @llvm.ctpop.i8, ptr null") && !risked("store ptr @llvm.trap, ptr null"));
    assert!(risked("  call void @f() jumptable") && !risked("declare void @f() jumptable"));
    let copy =
        |rest: &str| risked(&format!("call void @llvm.memcpy.p0.p0.i8(ptr f(i8 1, i8 2), ptr %q, {rest}, i1 false)"));
    assert!(copy("i8 1, i32 %n") && copy("i8 1, i32 poison") && !copy("i8 %n, i32 4") && !copy("i8 %n"));
    assert!(!risked("@llvm.used = appending global [0 x ptr] []"));
}
