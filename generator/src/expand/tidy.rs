//! Lays out the text of a generated module.

/// Joins the sections, drops blank lines and indents the bodies of functions.
pub(super) fn tidy(sections: [&str; 3]) -> Vec<u8> {
    let mut text = Vec::with_capacity(sections.iter().map(|section| section.len() + 64).sum());
    let mut in_body = false;
    for section in sections.map(str::as_bytes) {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', section).chain([section.len()]) {
            let line = section[std::mem::replace(&mut start, end + 1)..end].trim_ascii();
            let Some(&last) = line.last() else { continue };
            in_body &= line != b"}";
            text.extend_from_slice(if in_body && last != b':' { b"  " } else { b"" });
            push_without_spare_spaces(&mut text, line);
            text.push(b'\n');
            in_body |= last == b'{';
        }
    }
    text
}

/// An option that came out empty leaves a space behind: before another, a comma or a closing parenthesis.
fn push_without_spare_spaces(text: &mut Vec<u8>, line: &[u8]) {
    let mut copied = 0;
    // This runs over every byte of every case, so it takes a word at a time.
    for start in (0..line.len()).step_by(7) {
        let word = match line[start..].first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => line[start..].iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        let spaces = bytes_equal_to(word, b' ');
        let mut spare = spaces & (spaces | bytes_equal_to(word, b',') | bytes_equal_to(word, b')')) >> 8;
        while spare != 0 {
            let at = start + spare.trailing_zeros() as usize / 8;
            text.extend_from_slice(&line[copied..at]);
            copied = at + 1;
            spare &= spare - 1;
        }
    }
    text.extend_from_slice(&line[copied..]);
}

/// The high bit of each byte of `word` that is `byte`.
#[inline(always)]
fn bytes_equal_to(word: u64, byte: u8) -> u64 {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7f; 8]);
    let difference = word ^ u64::from_le_bytes([byte; 8]);
    !(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS)
}

#[test]
fn spare_spaces_go_wherever_they_stand() {
    for padding in 0..16 {
        let name = "f".repeat(padding);
        let body = format!("define  void @{name}(i8   %a , i8 ) {{\n\n entry:\nret   void \n}}");
        let expected = format!("define void @{name}(i8 %a, i8) {{\nentry:\n  ret void\n}}\n");
        assert_eq!(String::from_utf8(tidy(["", &body, ""])).unwrap(), expected);
    }
}
