//! Gives a text that names a triple and no data layout the layout that `opt` would infer for it.
//!
//! The C API's parser has no hook for that, so the text is completed. LLVM takes target definitions only at the
//! very start of a file, which keeps the scan short.

/// The text with a layout from `infer` added after its header, if it needs one. Lines keep their numbers.
pub(super) fn supply(text: &[u8], infer: impl FnOnce(&[u8]) -> Option<Vec<u8>>) -> Option<Vec<u8>> {
    let mut triple: &[u8] = b"";
    let mut layout: &[u8] = b"";
    let mut rest = text;
    loop {
        if let Some(found) = definition(rest, &["target", "triple"]) {
            (triple, rest) = found;
        } else if let Some(found) = definition(rest, &["target", "datalayout"]) {
            (layout, rest) = found;
        } else if let Some((_, after)) = definition(rest, &["source_filename"]) {
            rest = after;
        } else {
            break;
        }
    }
    if triple.is_empty() || !layout.is_empty() {
        return None;
    }
    let header = &text[..text.len() - rest.len()];
    Some([header, b" target datalayout = \"", &infer(&unescape(triple))?, b"\"", rest].concat())
}

/// The string of a leading `KEYWORDS = "string"`, and the text after it.
fn definition<'a>(mut text: &'a [u8], keywords: &[&str]) -> Option<(&'a [u8], &'a [u8])> {
    for token in keywords.iter().chain(&["=", "\""]) {
        text = skip_trivia(text).strip_prefix(token.as_bytes())?;
    }
    let end = text.iter().position(|&byte| byte == b'"')?;
    Some((&text[..end], &text[end + 1..]))
}

fn skip_trivia(mut text: &[u8]) -> &[u8] {
    loop {
        let length = match text {
            [b' ' | b'\t' | b'\r' | b'\n' | 0, ..] => Some(1),
            [b';', ..] => text.iter().position(|byte| matches!(byte, b'\r' | b'\n')),
            [b'/', b'*', rest @ ..] => comment_length(rest).map(|length| length + 2),
            _ => None,
        };
        let Some(length) = length else { return text };
        text = &text[length..];
    }
}

/// LLVM skips the character after each `*`.
fn comment_length(text: &[u8]) -> Option<usize> {
    let mut bytes = text.iter();
    while bytes.find(|&&byte| byte == b'*').and(bytes.next())? != &b'/' {}
    Some(text.len() - bytes.len())
}

fn unescape(mut string: &[u8]) -> Vec<u8> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let mut bytes = Vec::new();
    while let Some(&first) = string.first() {
        let (byte, length) = match *string {
            [b'\\', b'\\', ..] => (first, 2),
            [b'\\', high, low, ..] => digit(high).zip(digit(low)).map_or((first, 1), |(h, l)| ((h * 16 + l) as u8, 3)),
            _ => (first, 1),
        };
        bytes.push(byte);
        string = &string[length..];
    }
    bytes
}

#[cfg(test)]
mod tests {
    fn supply(text: &str) -> Option<String> {
        super::supply(text.as_bytes(), |triple| Some(triple.to_ascii_uppercase()))
            .map(|t| String::from_utf8(t).unwrap())
    }

    #[test]
    fn adds_a_layout_only_where_opt_would_infer_one() {
        assert_eq!(
            supply("; note\nsource_filename = \"a\" target /* */ triple=\"a\\76r\"\n@g").unwrap(),
            "; note\nsource_filename = \"a\" target /* */ triple=\"a\\76r\" target datalayout = \"AVR\"\n@g"
        );
        assert!(supply("target datalayout = \"\"\ntarget triple = \"avr\"").is_some());
        assert_eq!(supply("target triple = \"avr\"\ntarget datalayout = \"e\""), None);
        assert_eq!(supply("; target triple = \"avr\"\n"), None);
    }
}
