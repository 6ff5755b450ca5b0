//! Mutations of single tokens and bytes.

use super::{Class, Text, class};
use crate::choose::Choose;

pub(super) fn swap(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| class != Class::Punctuation)?;
    let peer = text.peer(&token)?;
    text.with(token, &[peer])
}

/// Changes a type or a number wherever it stands, which keeps the uses of a value in step with its definition.
pub(super) fn swap_everywhere(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| matches!(class, Class::Type | Class::Number))?;
    let (old, new) = (&text.bytes[token.clone()], text.peer(&token)?);
    text.with_everywhere(old, new)
}

pub(super) fn drop(text: &mut Text) -> Option<Vec<u8>> {
    let any = text.u.one_in(3);
    let token = text.token(|class| any || class == Class::Word)?;
    text.with(token, &[])
}

pub(super) fn repeat(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|_| true)?;
    text.with(token.end..token.end, &[b" ", &text.bytes[token]])
}

/// Changes a name wherever it stands. The name of an intrinsic decides what LLVM takes it for.
pub(super) fn rename(text: &mut Text) -> Option<Vec<u8>> {
    let intrinsics = text.tokens.iter().filter(|token| text.bytes[token.start..token.end].starts_with(b"@llvm."));
    let token = match text.u.pick_from(intrinsics.cloned()) {
        Some(intrinsic) if !text.u.one_in(3) => intrinsic,
        _ => text.token(|class| matches!(class, Class::Sigil(b'@' | b'%' | b'$')))?,
    };
    let old = &text.bytes[token];
    let new = match text.u.below(4) {
        0 => [&old[..1], text.u.one_of(["\"\"", "0", "1", "llvm.", "llvm.x", "\"\\01llvm.trap\""]).as_bytes()].concat(),
        1 => old[..old.iter().rposition(|&byte| byte == b'.')?].to_vec(),
        _ => [old, text.u.one_of([".7", ".old", ".", ".i32", ".p0", ".v4i1", "x"]).as_bytes()].concat(),
    };
    text.with_everywhere(old, &new)
}

/// Leading zeros add nothing to a number, but LLVM may count them in its width.
const PADDINGS: [&str; 6] =
    ["u0x00000000", "u0x000000000000000", "u0x0000000000000000", "s0x0000000000000000", "0x0000000000000000", "-0"];

/// Another spelling of a token, which may or may not mean the same.
pub(super) fn respell(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| class != Class::Punctuation)?;
    let spelled = &text.bytes[token.clone()];
    let (first, rest) = spelled.split_at(1);
    let (is_suffix, is_padded) = (text.u.one_in(2), text.u.one_in(3));
    let mut affix = |options: [&'static str; 6]| text.u.one_of(options).as_bytes();
    let parts: [&[u8]; 4] = match class(spelled) {
        Class::Number if is_suffix => [spelled, affix([".0", ".", "e1", ".5e-1", "0000000000", "x"]), b"", b""],
        Class::Number if is_padded => [affix(PADDINGS), spelled, b"", b""],
        Class::Number => [affix(["0", "+", "-", "u0x", "s0x", "0x"]), spelled, b"", b""],
        Class::Sigil(b'%' | b'@' | b'$') => [first, b"\"", rest, affix(["\"", "\"", "\"", "\\00\"", "\\", "\n\""])],
        Class::Label if is_suffix => [affix(["-", "-1", "1", "$", ".", "\"\\00\":"]), spelled, b"", b""],
        Class::Word if is_suffix => [spelled, affix(["x", "0", "()", "(", " 1", " /* "]), b"", b""],
        Class::Label => [b"\"", &spelled[..spelled.len() - 1], b"\":", b""],
        Class::Node | Class::Sigil(b'!' | b'#') => [first, affix([" ", "0", "\\6", "\n", "-", "4294967"]), rest, b""],
        Class::Type => [spelled, affix(["*", "**", " addrspace(1)*", " addrspace(0)", " ()", " ()*"]), b"", b""],
        _ => [spelled, affix([" /* note */", "; note\n", "\r\n", "\0", "\t", "\x0c"]), b"", b""],
    };
    text.with(token, &parts)
}

pub(super) fn change_byte(text: &mut Text) -> Option<Vec<u8>> {
    let in_string = text.u.one_in(2);
    let token = text.token(|class| !in_string || class == Class::Sigil(b'"'))?;
    let at = token.start + text.u.below(token.len());
    let byte = text.u.one_of(*b"0189aefipx.,:-_*=!\"\\{}()<> \0\xff");
    match text.u.below(8) {
        0 if text.u.one_in(3) => text.with(0..0, &["\u{feff}".as_bytes()]),
        0 => Some(text.bytes[..at].to_vec()),
        1 | 2 => text.with(at..at + 1, &[]),
        3 | 4 => text.with(at..at, &[&[byte]]),
        _ => text.with(at..at + 1, &[&[byte]]),
    }
}
