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

/// An option that came out empty leaves a space behind. This runs over every byte, so it does not branch.
fn push_without_spare_spaces(text: &mut Vec<u8>, line: &[u8]) {
    let is_spare = |(&byte, &next): (&u8, &u8)| (byte == b' ') & ((next == b' ') | (next == b',') | (next == b')'));
    let (mut length, mut after_space) = (text.len(), false);
    text.extend_from_slice(line);
    if !line.iter().zip(&line[1..]).fold(false, |any, pair| any | is_spare(pair)) {
        return;
    }
    for &byte in line {
        length -= usize::from(after_space & ((byte == b' ') | (byte == b',') | (byte == b')')));
        text[length] = byte;
        length += 1;
        after_space = byte == b' ';
    }
    text.truncate(length);
}
