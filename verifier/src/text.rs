//! Lines, and the characters that are not safe to show.

/// The offset at which each line but the first starts. A carriage return alone ends a line, as it ends a comment.
pub(crate) fn line_starts(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr2_iter(b'\n', b'\r', text).filter(|&end| !text[end..].starts_with(b"\r\n")).map(|end| end + 1)
}

/// Whether a terminal would act on a character, or reorder the text around it.
fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells each control character as a string of LLVM IR would.
pub(crate) fn escape(text: &mut String) {
    if text.contains(is_control) {
        let spell = |character: char| match character.to_string() {
            plain if !is_control(character) => plain,
            control => control.bytes().map(|byte| format!("\\{byte:02X}")).collect(),
        };
        *text = text.chars().map(spell).collect();
    }
}

/// `bytes` as text of the same length, so that spans still fit. Each line ends in a line feed, and each byte that is
/// not UTF-8 or is part of a control character becomes `?`.
pub(crate) fn blank_controls(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\r' if bytes.get(text.len() + 1) != Some(&b'\n') => text.push('\n'),
                '\r' | '\n' | '\t' => text.push(character),
                _ if is_control(character) => text.push_str(&"?".repeat(character.len_utf8())),
                _ => text.push(character),
            }
        }
        text.push_str(&"?".repeat(chunk.invalid().len()));
    }
    text
}
