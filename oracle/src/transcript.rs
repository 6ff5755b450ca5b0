//! Reads a verdict from how a process ended and what it printed. Workers print what `opt` prints, so one
//! reading serves both.

use crate::{Failure, Stage, Verdict, crash};

/// Past this many bytes, a message is an echo of the input.
const LONGEST_MESSAGE: usize = 300;

/// Lines that LLVM prints whatever the verdict.
const NOISE: &[&str] = &["failed to create target machine", "failed to infer data layout", "invalid version"];

/// How a process, or one case in a worker, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exit(i32),
    Signal(i32),
    Timeout,
}

/// An ending, and what was printed before it.
pub(crate) type Transcript = (Ending, String);

/// The verdict of `opt` or of a worker.
pub(crate) fn llvm_verdict(ending: Ending, output: &str) -> Verdict {
    let says =
        |phrase| output.contains(phrase) && own_lines(output).any(|line| without_position(line).starts_with(phrase));
    match ending {
        Ending::Timeout => failure(ending, output),
        // LLVM 14 strips broken debug info and goes on, and aborts on other errors in a module that has some.
        _ if says("ignoring invalid debug info") || says("LLVM ERROR: Broken module found") => refusal(output),
        Ending::Exit(0) => Verdict::Valid,
        // `opt` looks for a back end only once the module has passed.
        Ending::Exit(1) if says("unrecognized architecture") => Verdict::Valid,
        _ if is_out_of_memory(output) => failure(ending, output),
        Ending::Exit(1) => refusal(output),
        _ if says("LLVM ERROR") => refusal(output),
        _ => failure(ending, output),
    }
}

/// The verdict of a command that exits 0 for valid and 1 for invalid.
pub(crate) fn command_verdict(ending: Ending, output: &str) -> Verdict {
    match ending {
        Ending::Exit(0) => Verdict::Valid,
        Ending::Exit(1) => refusal(output),
        _ => failure(ending, output),
    }
}

fn refusal(output: &str) -> Verdict {
    let mut lines = output.lines().filter(|line| !line.trim().is_empty() && !is_noise(line));
    // A warning is followed by an echo of its source line, which could pass for a message.
    let after_warning = lines.clone().next().is_some_and(|line| line.contains("warning: "));
    let first = lines.clone().find(|line| after_warning && line.contains("error: ")).or_else(|| lines.next());
    let first = first.unwrap_or_default();
    let by_reader = first.contains("error: ") || first.starts_with("LLVM ERROR");
    Verdict::Invalid { stage: if by_reader { Stage::Reader } else { Stage::Verifier }, message: tidy(first) }
}

fn failure(ending: Ending, output: &str) -> Verdict {
    let (failure, site) = match ending {
        Ending::Timeout => (Failure::Timeout, crash::busy_site(output)),
        Ending::Signal(libc::SIGXFSZ) => (Failure::Flood, None),
        _ if is_out_of_memory(output) => (Failure::OutOfMemory, crash::busy_site(output)),
        Ending::Signal(signal) => (Failure::Crash, crash::site(output).or_else(|| Some(format!("signal {signal}")))),
        Ending::Exit(code) => (Failure::Crash, crash::site(output).or_else(|| Some(format!("exit status {code}")))),
    };
    Verdict::Failed { failure, site: site.unwrap_or_default() }
}

/// The lines that are LLVM's own words. It follows a message that has a position with an echo of that line.
fn own_lines(output: &str) -> impl Iterator<Item = &str> {
    let mut is_echo = false;
    output.lines().filter(move |line| {
        let is_own = !is_echo;
        is_echo = is_own && line.split_once("<stdin>:").is_some_and(|(_, rest)| rest.starts_with(char::is_numeric));
        is_own
    })
}

fn is_noise(line: &str) -> bool {
    line.contains("warning: ") && NOISE.iter().any(|noise| line.contains(noise))
}

fn is_out_of_memory(output: &str) -> bool {
    let (by_llvm, by_library) = ("LLVM ERROR: out of memory", "'std::bad_alloc'");
    (output.contains(by_llvm) || output.contains(by_library))
        && own_lines(output).any(|line| line.starts_with(by_llvm) || line.ends_with(by_library))
}

fn tidy(line: &str) -> String {
    let words: Vec<&str> = without_position(line).split_ascii_whitespace().collect();
    let mut message = words.join(" ");
    message.truncate(message.floor_char_boundary(LONGEST_MESSAGE));
    message
}

/// Drops the likes of `opt-22: file.ll:3:9: error: `.
fn without_position(line: &str) -> &str {
    let mut rest = line;
    while let Some((head, tail)) = rest.split_once(": ") {
        let is_program = head.rsplit('/').next().is_some_and(|name| name == "opt" || name.starts_with("opt-"));
        let is_file = head.starts_with("<stdin>") || head.starts_with(crate::process::FILE_NAME);
        if !(is_program || is_file || head == "error" || head == "warning") {
            break;
        }
        rest = tail;
    }
    rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(ending: Ending, output: &str, expected: &str) {
        assert_eq!(llvm_verdict(ending, output).to_string(), expected);
    }

    #[test]
    fn reads_what_opt_prints() {
        let abort = Ending::Signal(libc::SIGABRT);
        check(Ending::Exit(1), "/bin/opt-22: <stdin>:1:1: error: expected type\nx\n^", "invalid: expected type");
        check(Ending::Exit(1), "opt: warning: failed to infer data layout\nBad!\n  %x = y", "invalid: Bad!");
        check(abort, "Bad!\nLLVM ERROR: Broken module found, compilation aborted!", "invalid: Bad!");
        check(Ending::Exit(0), "bad scope\nwarning: ignoring invalid debug info in <stdin>", "invalid: bad scope");
        check(Ending::Exit(1), "opt-22: unrecognized architecture 'x' provided.", "valid");
        check(abort, "LLVM ERROR: out of memory\nAllocation failed", "out of memory");
        check(Ending::Signal(11), "Bad!", "crash: signal 11");
    }

    #[test]
    fn an_echo_of_the_input_is_not_llvm_speaking() {
        for echo in ["unrecognized architecture", "LLVM ERROR: out of memory", "x ; 'std::bad_alloc'"] {
            check(Ending::Exit(1), &format!("<stdin>:1:1: error: expected type\n{echo}\n^"), "invalid: expected type");
        }
    }
}
