//! Takes the particulars of one module out of a message, so that its repeats read alike.

/// A colon this far into a message starts a detail; an earlier one ends a label such as `LLVM ERROR:`.
const LONGEST_LABEL: usize = 24;

/// The message without the names, types and numbers that come from the module.
///
/// The ids of saved findings follow from this, so a change to it renames them.
///
/// ```
/// assert_eq!(llvet_oracle::generalize("use of undefined value '%x.1'"), "use of undefined value '_'");
/// ```
pub fn generalize(message: &str) -> String {
    let unquoted = blank_quotes(message);
    let detail = unquoted.match_indices(": ").map(|(at, _)| at).find(|&at| at > LONGEST_LABEL);
    let end = detail.into_iter().chain(unquoted.find("! ").map(|at| at + 1)).min().unwrap_or(unquoted.len());
    unquoted[..end].split_whitespace().map(blank_word).collect::<Vec<_>>().join(" ")
}

fn blank_quotes(message: &str) -> String {
    // In `expected 'to' after cast value` the quotes hold grammar; in `expected 'i8' but was 'i1'` they hold types.
    let quotes_grammar = message.starts_with("expected ") && !message.contains(" but ");
    let mut result = String::new();
    let mut rest = message;
    while let Some((before, quote, inside, after)) = split_quote(rest) {
        result.push_str(before);
        // Each attribute and each field is a rule of its own.
        let names_rule =
            ["ttribute ", "field "].iter().any(|noun| result.ends_with(noun)) || after.starts_with(" attribute");
        let keyword = inside.split(['(', ' ']).next().filter(|word| word.starts_with(char::is_alphabetic));
        let keyword = keyword.filter(|_| names_rule || result.is_empty()).unwrap_or("_");
        result = format!("{result}{quote}{}{quote}", if quotes_grammar { inside } else { keyword });
        rest = after;
    }
    result + rest
}

fn split_quote(text: &str) -> Option<(&str, char, &str, &str)> {
    // An apostrophe, as in `doesn't`, follows a letter.
    let opens = |&(at, c): &(usize, char)| "'\"`".contains(c) && !text[..at].ends_with(char::is_alphanumeric);
    let (at, quote) = text.char_indices().find(opens)?;
    // A few of LLVM's messages forget the closing quote.
    let (inside, after) = text[at + 1..].split_once(quote).unwrap_or((&text[at + 1..], ""));
    Some((&text[..at], quote, inside, after))
}

fn blank_word(word: &str) -> String {
    let is_sigil = |c| matches!(c, '%' | '@' | '$');
    if let Some(at) = word.find(is_sigil).filter(|&at| at + 1 < word.len()) {
        return format!("{}_", &word[..=at]);
    }
    if word.starts_with("llvm.") {
        // The parts with digits are type suffixes, except for a target such as `x86`.
        let parts = word.split('.').enumerate().filter(|(at, part)| *at < 2 || !part.contains(char::is_numeric));
        return parts.map(|(_, part)| part).collect::<Vec<_>>().join(".");
    }
    if let Some(at) = word.find("0x") {
        return format!("{}N", &word[..at]);
    }
    let mut blanked = String::with_capacity(word.len());
    let mut in_number = false;
    for c in word.strip_prefix('-').filter(|rest| rest.starts_with(char::is_numeric)).unwrap_or(word).chars() {
        if !(in_number && c.is_ascii_digit()) {
            blanked.push(if c.is_ascii_digit() { 'N' } else { c });
        }
        in_number = c.is_ascii_digit();
    }
    blanked
}

#[cfg(test)]
mod tests {
    use super::generalize;

    #[test]
    fn keeps_the_rule_and_drops_the_particulars() {
        for (message, expected) in [
            ("'%a' defined with type 'i32' but expected 'ptr'", "'_' defined with type '_' but expected '_'"),
            ("Attribute 'byval(i32)' applied to incompatible type!", "Attribute 'byval' applied to incompatible type!"),
            ("expected ',' after load's type", "expected ',' after load's type"),
            ("Name not mangled correctly! Should be: llvm.abs.i8", "Name not mangled correctly!"),
            ("invalid value for 'frame-pointer' attribute: some", "invalid value for 'frame-pointer' attribute"),
            ("label %b12 wants 20 or -3 at 0x7f3a", "label %_ wants N or N at N"),
            ("llvm.masked.load.v4i8.p0 can't é", "llvm.masked.load can't é"),
        ] {
            assert_eq!(generalize(message), expected);
        }
    }
}
