//! Finds an uncaught exception, a panic or a sanitizer's report in a subject's output, and names its place.

use super::message::anonymize;

/// How a program was ended by its own runtime.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Exception {
    /// Such as `KeyError` or `panic`.
    pub(super) class: String,
    /// The innermost frames, without folders, which differ between machines.
    pub(super) place: String,
    pub(super) message: String,
}

impl Exception {
    pub(super) fn find(output: &str) -> Option<Exception> {
        let lines: Vec<&str> = output.lines().collect();
        [sanitizer, python, rust, go, stack_of_at_lines, cxx].iter().find_map(|read| read(&lines))
    }

    fn new(class: &str, place: impl Into<String>, message: &str) -> Exception {
        Exception { class: class.to_owned(), place: place.into(), message: message.trim().to_owned() }
    }

    /// The same words for every case that fails in this place.
    pub(super) fn site(&self, module: &[u8]) -> String {
        match (&*self.class, &*self.place) {
            (class, "") => format!("{class}: {}", anonymize(&self.message, module)),
            // One `todo!` or `expect` often serves several gaps, which only its message tells apart.
            (class @ "panic", place) => format!("{class} at {place}: {}", anonymize(&self.message, module)),
            (class, place) => format!("{class} at {place}"),
        }
    }
}

/// `file:line` of the likes of `/path/file:line:column`.
fn file_and_line(position: &str) -> String {
    position.rsplit(['/', '\\']).next().unwrap_or_default().split(':').take(2).collect::<Vec<_>>().join(":")
}

fn sanitizer(lines: &[&str]) -> Option<Exception> {
    let summary = lines.iter().find_map(|line| line.strip_prefix("SUMMARY: ")?.split_once("Sanitizer: "))?.1;
    let mut words = summary.split_whitespace();
    let class = words.next().filter(|word| !word.starts_with(char::is_numeric)).unwrap_or("leak");
    let place = words.next().filter(|word| word.contains(':')).map(file_and_line);
    let place = place.or_else(|| Some(summary.rsplit_once(" in ")?.1.to_owned()));
    Some(Exception::new(class, place.unwrap_or_default(), summary))
}

fn python(lines: &[&str]) -> Option<Exception> {
    let traceback = &lines[lines.iter().rposition(|line| line.starts_with("Traceback (most recent call"))? + 1..];
    let end = traceback.iter().position(|line| !line.starts_with(' '))?;
    let (class, message) = traceback[end].split_once(':').unwrap_or((traceback[end], ""));
    let frame = |line: &&str| {
        let (file, rest) = line.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
        Some(file_and_line(&format!("{file}:{}", rest.split(',').next()?)))
    };
    let mut frames: Vec<String> = traceback[..end].iter().rev().filter_map(frame).collect();
    if class == "RecursionError" {
        // Where in its cycle a recursion ends is chance.
        let repeats = |frame: &String| frames.iter().filter(|other| *other == frame).count() > 2;
        frames = frames.iter().filter(|frame| repeats(frame)).min().cloned().into_iter().collect();
    }
    frames.truncate(2);
    Some(Exception::new(class, frames.join(" < "), message))
}

fn rust(lines: &[&str]) -> Option<Exception> {
    let at = lines.iter().rposition(|line| line.contains(" panicked at ") && !line.contains("/panicking.rs"))?;
    let position = lines[at].split_once(" panicked at ")?.1;
    Some(Exception::new("panic", file_and_line(position), lines.get(at + 1).unwrap_or(&"")))
}

fn go(lines: &[&str]) -> Option<Exception> {
    let message = lines.iter().find_map(|line| line.strip_prefix("panic: ").or(line.strip_prefix("fatal error: ")))?;
    let is_own = |line: &&&str| line.starts_with('\t') && line.contains(".go:") && !line.contains("/runtime/");
    let position = lines.iter().find(is_own)?.split_whitespace().next()?;
    Some(Exception::new("panic", file_and_line(position), message))
}

/// Java, JavaScript and .NET: a line with the exception, then indented lines that start with `at`.
fn stack_of_at_lines(lines: &[&str]) -> Option<Exception> {
    let frame = |line: &&str| {
        let frame = line.strip_prefix(char::is_whitespace)?.trim_start().strip_prefix("at ")?;
        let position = frame.replace(":line ", ":");
        Some(file_and_line(position.trim_end_matches(')').rsplit(['(', ' ']).next()?))
    };
    let first = lines.iter().position(|line| frame(line).is_some())?;
    let is_class = |word: &&str| word.ends_with("Error") || (word.ends_with("Exception") && *word != "Exception");
    let (heading, class) =
        lines[..first].iter().rev().find_map(|it| Some((it, it.split([' ', ':']).find(is_class)?)))?;
    let frames: Vec<String> = lines[first..].iter().map_while(frame).take(2).collect();
    Some(Exception::new(class, frames.join(" < "), heading.split_once(": ").map_or("", |(_, message)| message)))
}

fn cxx(lines: &[&str]) -> Option<Exception> {
    let class = lines.iter().find_map(|line| line.strip_prefix("terminate called after throwing an instance of '"))?;
    let message = lines.iter().find_map(|line| line.trim_start().strip_prefix("what():"));
    Some(Exception::new(class.trim_end_matches('\''), "", message.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_is_named_by_its_place_and_not_by_the_case() {
        for (output, site) in [
            (
                "Traceback (most recent call last):\n  File \"/a/v.py\", line 9, in <module>\n    f()\n  \
                 File \"/a/v.py\", line 3, in f\n    d[x]\nKeyError: 'x7'",
                "KeyError at v.py:3 < v.py:9",
            ),
            ("thread 'main' (71) panicked at src/phi.rs:12:5:\nindex 7 is out", "panic at phi.rs:12: index N is out"),
            ("panic: bad\n\ngoroutine 1:\nmain.f()\n\t/a/v.go:8 +0x1d", "panic at v.go:8: bad"),
            (
                "Exception in thread \"main\" java.lang.NullPointerException: x\n\tat a.V.f(V.java:4)",
                "java.lang.NullPointerException at V.java:4",
            ),
            ("TypeError: no\n    at f (/a/v.js:4:9)\n    at /a/v.js:7:1", "TypeError at v.js:4 < v.js:7"),
            ("SUMMARY: AddressSanitizer: heap-use-after-free /a/v.c:5:3 in f", "heap-use-after-free at v.c:5"),
            (
                "terminate called after throwing an instance of 'std::out_of_range'\n  what():  map::at",
                "std::out_of_range: map::at",
            ),
        ] {
            assert_eq!(Exception::find(output).unwrap().site(b""), site);
        }
        assert_eq!(Exception::find("error: bad operand\n    at line 3"), None);
    }
}
