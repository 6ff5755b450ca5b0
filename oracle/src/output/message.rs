//! Takes the particulars of one module out of a message, so that its repeats read alike.

/// A colon this far into a message starts a detail; an earlier one ends a label such as `LLVM ERROR:`.
const LONGEST_LABEL: usize = 24;

/// The words of a message that tell only that something is wrong.
const EMPTY_WORDS: &str = "a abort aborted aborting an are assertion bad broken bus check core crash did does dumped \
    due error errors exit failed failure fatal fault file found has in input invalid ir is ll llvm memory module \
    n no not of out output path previous refused rejected segmentation signal status the this timeout to \
    valid validation verification verifier verify was with endless";

/// The message that goes on with a string of the module, and has no quotes around it.
const ECHOING: &str = "unknown allockind";

/// Words in quotes that are types of the module, and not the name of what a verifier lacks.
const TYPE_WORDS: &str = "void half bfloat float double label metadata token ptr";

/// LLVM's message without the names, types and numbers that come from the module.
///
/// The ids of saved findings follow from this, so a change to it renames them.
///
/// ```
/// assert_eq!(llvet_oracle::generalize("use of undefined value '%x.1'"), "use of undefined value '_'");
/// ```
pub fn generalize(message: &str) -> String {
    if message.starts_with(ECHOING) {
        return ECHOING.to_owned();
    }
    let unquoted = blank_quotes(message);
    let detail = unquoted.match_indices(": ").map(|(at, _)| at).find(|&at| at > LONGEST_LABEL);
    let end = detail.into_iter().chain(unquoted.find("! ").map(|at| at + 1)).min().unwrap_or(unquoted.len());
    unquoted[..end].split_whitespace().map(blank_word).collect::<Vec<_>>().join(" ")
}

/// Another verifier's message without paths, numbers and the names of `module`. Keywords stay, quoted or not, since
/// `cannot read 'phi'` and `cannot read 'select'` are two gaps.
///
/// ```
/// let message = "/tmp/x7/a.ll:3: 'phi' in bb.2 takes 'i8', not %v";
/// assert_eq!(llvet_oracle::anonymize(message, b"bb.2:"), "PATH 'phi' in _ takes '_', not %_");
/// ```
pub fn anonymize(message: &str, module: &[u8]) -> String {
    // Verifiers that follow LLVM put the particulars after an exclamation mark.
    let mut rest = message.find("! ").map_or(message, |at| &message[..=at]);
    let mut unquoted = String::new();
    while let Some((before, quote, inside, after)) = split_quote(rest) {
        let is_word = inside.chars().all(|c| c.is_ascii_alphabetic() || c == '_' || c == '-');
        let is_grammar = inside.len() <= 3 && inside.chars().all(|c| c.is_ascii_punctuation());
        let stays = is_grammar || (is_word && !TYPE_WORDS.split(' ').any(|word| word == inside));
        unquoted += &format!("{before}{quote}{}{quote}", if stays { inside } else { "_" });
        rest = after;
    }
    let words: Vec<_> = (unquoted + rest).split_whitespace().map(|word| anonymize_word(word, module)).collect();
    words.join(" ")
}

fn anonymize_word(word: &str, module: &[u8]) -> String {
    let core = word.trim_matches(|c: char| c.is_ascii_punctuation() && c != '_' && c != '/');
    let is_path = core.starts_with('/')
        || core.contains(".ll")
        || core.ends_with(".bc")
        || (core.contains('/') && core.contains('.'));
    let is_hash = core.len() >= 6 && core.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    if is_path {
        "PATH".to_owned()
    } else if is_hash && core.contains(|c: char| c.is_ascii_digit()) {
        word.replace(core, "N")
    // A name of letters alone may be an English word, which only renaming it can tell.
    } else if core.contains(char::is_alphabetic) && !core.chars().all(char::is_alphabetic) && defines(module, core) {
        blank_word(&word.replace(core, "_"))
    } else {
        blank_word(word)
    }
}

/// Whether a module has a value, a type or a block of this name.
pub fn defines(module: &[u8], name: &str) -> bool {
    let is_name_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"._-$".contains(&byte);
    memchr::memmem::find_iter(module, name).any(|at| {
        let before = at.checked_sub(1).map_or(b'\n', |at| module[at]);
        let after = module.get(at + name.len()).copied().unwrap_or(b'\n');
        !is_name_byte(after) && (b"%@$".contains(&before) || (before == b'\n' && after == b':'))
    })
}

/// Whether a message tells what went wrong or where, and not only that something did.
///
/// ```
/// use llvet_oracle::is_specific;
/// assert!(is_specific("a phi needs a type") && !is_specific("crash: signal 11") && !is_specific("1 error found."));
/// ```
pub fn is_specific(message: &str) -> bool {
    let is_empty = |word: &str| EMPTY_WORDS.split(' ').any(|empty| word.eq_ignore_ascii_case(empty));
    message.split(|c: char| !c.is_alphabetic()).any(|word| !word.is_empty() && !is_empty(word))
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
        result += &format!("{quote}{}{quote}", if quotes_grammar { inside } else { keyword });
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
    use super::*;

    #[test]
    fn another_verifiers_message_loses_what_differs_from_case_to_case() {
        let module = b"define void @f3(i8 %a, i8 %x_y) {\nloop.1:\n  call void @llvm.trap()";
        for (message, expected) in [
            ("a phi in f3 (loop.1) uses x_y", "a phi in _ (_) uses _"),
            (
                "cannot open /tmp/tmp.Xq9 or tmp/aB.d, run 7f3a9c-11 took 0.25s",
                "cannot open PATH or PATH run N took N.Ns",
            ),
            ("unknown opcode `fneg`, expected ',' or 'float'", "unknown opcode `fneg`, expected ',' or '_'"),
            ("no such intrinsic llvm.trap in a load/store", "no such intrinsic _ in a load/store"),
        ] {
            assert_eq!(anonymize(message, module), expected);
        }
    }

    #[test]
    fn keeps_the_rule_and_drops_the_particulars() {
        for (message, expected) in [
            ("'%a' defined with type 'i32' but expected 'ptr'", "'_' defined with type '_' but expected '_'"),
            ("Attribute 'byval(i32)' applied to incompatible type!", "Attribute 'byval' applied to incompatible type!"),
            ("expected ',' after load's type", "expected ',' after load's type"),
            ("Name not mangled correctly! Should be: llvm.abs.i8", "Name not mangled correctly!"),
            ("invalid value for 'frame-pointer' attribute: some", "invalid value for 'frame-pointer' attribute"),
            ("unknown allockind a b", "unknown allockind"),
            ("label %b12 wants 20 or -3 at 0x7f3a", "label %_ wants N or N at N"),
            ("llvm.masked.load.v4i8.p0 can't é", "llvm.masked.load can't é"),
        ] {
            assert_eq!(generalize(message), expected);
        }
    }
}
