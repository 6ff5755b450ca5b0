//! Joins the texts of two modules, renaming what the second defines so that little clashes.

use super::{first_free_number, replace_tokens};

pub(super) fn modules(host: &[u8], donor: &[u8]) -> Vec<u8> {
    let (first_node, first_group) = (first_free_number(host, b'!'), first_free_number(host, b'#'));
    let is_type = |name: &[u8]| has(donor, &[name, b" = type "].concat());
    let has_types = has(donor, b" = type ");
    // The host's length tells one splice from the next.
    let suffix = format!(".d{}", host.len());
    let renamed = replace_tokens(donor, llvet_ir::tokens(donor), |token| {
        let renumbered = |first: u64| {
            let number: u32 = str::from_utf8(&token[1..]).ok()?.parse().ok()?;
            Some(format!("{}{}", char::from(token[0]), first + u64::from(number)).into_bytes())
        };
        match token {
            [b'!', ..] => renumbered(first_node),
            [b'#', ..] => renumbered(first_group),
            _ if token.starts_with(b"@llvm.") => None,
            [b'%', ..] if !has_types || !is_type(token) => None,
            [sigil @ (b'@' | b'$' | b'%'), b'"', name @ .., b'"'] => {
                Some([&[*sigil, b'"'], name, suffix.as_bytes(), b"\""].concat())
            }
            [sigil @ (b'@' | b'$' | b'%'), name @ ..] if !name.is_empty() => {
                Some([&[*sigil, b'_'], name, suffix.as_bytes()].concat())
            }
            _ => None,
        }
    });
    let mut both = [host, b"\n"].concat();
    both.extend(renamed.split_inclusive(|&byte| byte == b'\n').filter(|line| !clashes(line, host)).flatten());
    both
}

fn has(text: &[u8], part: &[u8]) -> bool {
    memchr::memmem::find(text, part).is_some()
}

/// Whether a line says what a module can say only once, or only at its start or its end.
fn clashes(line: &[u8], host: &[u8]) -> bool {
    if line.starts_with(b"!llvm.module.flags") {
        return has(host, b"!llvm.module.flags");
    }
    if line.starts_with(b"declare ") || line.starts_with(b"@llvm.") {
        let Some(start) = memchr::memmem::find(line, b"@llvm.") else { return false };
        let end = line[start..].iter().position(|byte| b"( ".contains(byte));
        return end.is_some_and(|end| has(host, &line[start..=start + end]));
    }
    ["target ", "source_filename", "^"].iter().any(|start| line.starts_with(start.as_bytes()))
}

#[test]
fn a_module_can_be_joined_with_itself() {
    let text = b"target triple = \"avr\"\n%t = type { i8 }\n@0 = global %t undef, !a !0\n\
        define void @\"f g\"(i8 %x) #0 {\n  call void @llvm.trap()\n  ret void\n}\ndeclare void @llvm.trap()\n\
        attributes #0 = { cold }\n!0 = !{!0}\n";
    let both = llvet_ir::read(&modules(text, text), llvet_ir::Version::V22).unwrap();
    assert_eq!((both.top.globals.len(), both.top.structs.len(), both.node_ids().len()), (5, 2, 2));
}
