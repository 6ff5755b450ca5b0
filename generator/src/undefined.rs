//! The faults on which LLVM's verdict is undefined behaviour.
//!
//! In a few places LLVM assumes what it does not check: it rewrites a retired intrinsic whatever its signature, frees
//! a declaration that is still referred to, or reads one sort of object as another. A release build then answers from
//! whatever is in memory. No verifier can agree with that, so a case that gets there is not worth its time.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use llvet_ir::Version;
use llvet_ir::facts::Intrinsic;

use crate::spelling;

/// A place in a case where one of the [`HAZARDS`] is written.
struct Mention<'a> {
    text: &'a [u8],
    at: usize,
    /// The rest of its line.
    after: &'a [u8],
    version: Version,
}

impl Mention<'_> {
    /// The definition of the node whose number comes next, or else the node that is written here.
    fn node(&self) -> &[u8] {
        let digits = self.after.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let definition = memchr::memmem::find(self.text, &[b"\n!", &self.after[..digits], b" ="].concat());
        definition.map_or(self.after, |newline| first_line(&self.text[newline + 1..]))
    }
}

/// A piece of text, and whether a mention of it is the dangerous kind.
type Hazard = (&'static str, fn(&Mention) -> bool);

const HAZARDS: &[Hazard] = &[
    ("@llvm.", misuses_intrinsic),
    ("jumptable", is_on_a_call),
    ("dso_local_equivalent", may_change_address_space),
    ("initializes(", has_number_past_64_bits),
    ("var: !", is_another_sort_of_variable),
    ("expr: !", is_no_expression),
    // LLVM reads any constant in this field as an integer.
    ("count: ", |mention| mention.after.first().is_some_and(|first| !b"!-0123456789in".contains(first))),
    // LLVM 14 frees a PHI that was taken for a block.
    ("phi label", |mention| mention.version == Version::V14),
];

/// Whether a fault in `text` could lead LLVM into undefined behaviour.
pub(crate) fn is_risked(text: &[u8], version: Version) -> bool {
    static SEARCH: LazyLock<AhoCorasick> = LazyLock::new(|| {
        let mut search = AhoCorasick::builder();
        search.match_kind(MatchKind::LeftmostFirst).build(HAZARDS.iter().map(|hazard| hazard.0)).expect("they are few")
    });
    let is_hazard = |found: aho_corasick::Match| {
        let mention = Mention { text, at: found.start(), after: first_line(&text[found.end()..]), version };
        HAZARDS[found.pattern().as_usize()].1(&mention)
    };
    SEARCH.find_iter(text).any(is_hazard)
        || version == Version::V14 && contains(text, "addrspace(") && moves_a_later_variable(text)
}

fn first_line(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr(b'\n', text).unwrap_or(text.len())]
}

fn contains(text: &[u8], part: &str) -> bool {
    memchr::memmem::find(text, part.as_bytes()).is_some()
}

/// LLVM reads a call with this attribute as if it were a function.
fn is_on_a_call(&Mention { text, at, .. }: &Mention) -> bool {
    let has_call = |text: &[u8]| contains(text, "call ") || contains(text, "invoke ");
    let line = &text[memchr::memrchr(b'\n', &text[..at]).map_or(0, |newline| newline + 1)..at];
    has_call(line) || line.starts_with(b"attributes") && has_call(text)
}

/// LLVM puts the function in the place of a stand-in from another address space, and leaves its users mistyped.
fn may_change_address_space(mention: &Mention) -> bool {
    ["-P1", "\"avr", ") dso_local_equivalent"].iter().any(|mark| contains(mention.text, mark))
}

/// LLVM takes the address of such a number for its value.
fn has_number_past_64_bits(mention: &Mention) -> bool {
    mention.after.split(|byte| !byte.is_ascii_alphanumeric()).any(|number| number.len() >= 19)
}

/// LLVM reads any node that has the tag of a variable as a global variable.
fn is_another_sort_of_variable(mention: &Mention) -> bool {
    ["DILocalVariable", "DW_TAG_variable"].iter().any(|mark| contains(mention.node(), mark))
}

/// LLVM reads any node in this field as an expression.
fn is_no_expression(mention: &Mention) -> bool {
    !contains(mention.node(), "DIExpression(")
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

const TARGETS: &[&str] = &["aarch64.", "amdgcn.", "arm.", "nvvm.", "riscv.", "wasm.", "x86."];

/// LLVM takes any other signature of these for an old one, and casts the arguments whether or not that can be done.
const RECAST: &str = "arm.mve.vctp64 nvvm.cp.async.bulk.global.to nvvm.cp.async.bulk.shared.cta.to \
    nvvm.cp.async.bulk.tensor.g2s nvvm.mapa.shared riscv.aes32 riscv.sha256 riscv.sm x86.avx.dp x86.avx10.vpdp \
    x86.avx2.mpsadbw x86.avx2.vpdp x86.avx512.broadcastm x86.avx512.mask.cmp.p x86.avx512.vpdp x86.avx512bf16. \
    x86.rdtscp x86.sse41.dp x86.sse41.insertps x86.sse41.mpsadbw x86.sse41.ptest x86.xop.vfrcz.s x86.xop.vpermil2";

fn misuses_intrinsic(mention: &Mention) -> bool {
    let length = mention.after.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"._-$".contains(byte)).count();
    let (name, rest) = mention.after.split_at(length);
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix.as_bytes()));
    let intrinsic = || Intrinsic::lookup(&mention.text[mention.at + 1..][.."llvm.".len() + length], mention.version);
    let Some(list) = rest.trim_ascii_start().strip_prefix(b"(") else {
        // This takes the address, of a declaration that LLVM may be about to replace.
        let is_variable = matches!(name, b"used" | b"compiler.used" | b"global_ctors" | b"global_dtors");
        return !is_variable && (starts(&["dbg.", "coro.end"]) || intrinsic().is_none_or(Intrinsic::is_overloaded));
    };
    let operands = || {
        let list = str::from_utf8(list).unwrap_or_default();
        let end = spelling::find_outside_brackets(list, |_| false).unwrap_or(list.len());
        spelling::items(&list[..end]).collect::<Vec<_>>()
    };
    // A declaration's `i32` ends in a digit too.
    let is_number = |operand: &str| !operand.contains('%') && operand.ends_with(|last: char| last.is_ascii_digit());
    if starts(&["vector.partial.reduce.fadd"]) {
        // Its table lets it take scalars, and its check then takes them for vectors.
        operands().iter().any(|operand| !operand.contains('<'))
    } else if starts(&["memcpy.", "memmove", "memset."]) {
        // The alignment of the old form is taken for a number.
        matches!(operands()[..], [_, _, _, alignment, _] if !is_number(alignment))
    } else if starts(&["amdgcn.cooperative.atomic."]) {
        // Its scope is taken for a node.
        operands().last().and_then(|last| last.strip_prefix("metadata ")).is_some_and(|it| may_be_no_node(mention, it))
    } else {
        let is_bfloat_arithmetic = || starts(&["nvvm.f", "nvvm.neg"]) && contains(name, ".bf16");
        let is_recast = || RECAST.split(' ').any(|prefix| starts(&[prefix])) || is_bfloat_arithmetic();
        starts(TARGETS) && (is_recast() || intrinsic().is_none())
    }
}

/// As an argument, a tuple of one constant is that constant.
fn may_be_no_node(mention: &Mention, metadata: &str) -> bool {
    let starts = ["!{!", "!{}"];
    !starts
        .iter()
        .any(|start| metadata.starts_with(start) || contains(mention.text, &format!("\n{metadata} = {start}")))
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
    assert!(risked("ptr initializes((0, 18446744073709551616))") && !risked("ptr initializes((0, 8))"));
    assert!(risked("(var: !1)\n!1 = !DILocalVariable()") && !risked("(var: !1)\n!1 = !DIGlobalVariable()"));
}
