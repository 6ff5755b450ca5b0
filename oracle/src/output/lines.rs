//! Tells the words of a message from its position, and from an echo of the module.

/// Past this many bytes, a message is an echo of the input.
const LONGEST_MESSAGE: usize = 300;

/// A line without its position, on one line and of a sensible length.
pub(super) fn tidy(line: &str) -> String {
    let words: Vec<&str> = without_position(line).split_ascii_whitespace().collect();
    let mut message = words.join(" ");
    message.truncate(message.floor_char_boundary(LONGEST_MESSAGE));
    message
}

/// Drops the likes of `opt-22: file.ll:3:9: error: `.
pub(super) fn without_position(line: &str) -> &str {
    let mut rest = line;
    while let Some((head, tail)) = rest.split_once(": ") {
        let is_program = matches!(head.rsplit('/').next().and_then(|name| name.split('-').next()), Some("opt" | "llc"));
        let file = head.trim_end_matches(|c: char| c == ':' || c.is_ascii_digit());
        let is_path = file.starts_with('/') || file.ends_with(".ll") || file.ends_with(".bc");
        let is_file = file == "<stdin>" || is_path && !file.contains(' ');
        if !(is_program || is_file || head == "error" || head == "warning") {
            break;
        }
        rest = tail;
    }
    rest
}

/// The lines that are LLVM's own words. It follows a message that has a position with an echo of that line.
pub(super) fn own_lines(output: &str) -> impl Iterator<Item = &str> {
    let mut is_echo = false;
    output.lines().filter(move |line| {
        let is_own = !is_echo;
        is_echo = is_own && line.split_once("<stdin>:").is_some_and(|(_, rest)| rest.starts_with(char::is_numeric));
        is_own
    })
}
