//! The verdict in LLVM's output. A worker prints what `opt` prints, so one reading serves both.

use super::failure::{failure, is_out_of_memory};
use super::lines::{own_lines, tidy, without_position};
use super::{Ending, crash};
use crate::{Stage, Verdict};

/// Lines that LLVM prints whatever the verdict.
const NOISE: &[&str] = &["failed to create target machine", "failed to infer data layout", "invalid version"];

/// How LLVM aborts while it sets itself up for a triple, before the module has been looked at.
const UNSUPPORTED_TARGET: &[&str] = &[
    "LLVM ERROR: 64-bit code requested",
    "LLVM ERROR: unsupported object format",
    "LLVM ERROR: Unsupported Shader Model",
];

pub(crate) fn verdict(ending: Ending, output: &str) -> Verdict {
    let says =
        |phrase| output.contains(phrase) && own_lines(output).any(|line| without_position(line).starts_with(phrase));
    let failed = || failure(ending, output, || crash::site(output));
    match ending {
        Ending::Timeout => failed(),
        // LLVM 14 strips broken debug info and goes on, and aborts on other errors in a module that has some.
        _ if says("ignoring invalid debug info") || says("LLVM ERROR: Broken module found") => refusal(output),
        Ending::Accepted | Ending::Exit(0) => Verdict::Valid,
        // `opt` looks for a back end only once the module has passed.
        Ending::Exit(1) if says("unrecognized architecture") => Verdict::Valid,
        _ if is_out_of_memory(output) || UNSUPPORTED_TARGET.iter().copied().any(says) => failed(),
        Ending::Refused | Ending::Exit(1) => refusal(output),
        _ if says("LLVM ERROR") => refusal(output),
        _ => failed(),
    }
}

fn refusal(output: &str) -> Verdict {
    let first = first_error(output);
    let by_reader = first.contains("error: ") || first.starts_with("LLVM ERROR");
    // The bitcode reader goes on to name the releases of the file and of itself.
    let message = tidy(first.split_once(" (Producer: '").map_or(first, |(message, _)| message));
    Verdict::Invalid { stage: if by_reader { Stage::Reader } else { Stage::Verifier }, message }
}

pub(super) fn first_message(output: &str) -> String {
    tidy(first_error(output))
}

fn first_error(output: &str) -> &str {
    let mut lines = output.lines().filter(|line| !line.trim().is_empty() && !is_noise(line));
    // A warning is followed by an echo of its source line, which could pass for a message.
    let after_warning = lines.clone().next().is_some_and(|line| line.contains("warning: "));
    let first = lines.clone().find(|line| after_warning && line.contains("error: ")).or_else(|| lines.next());
    first.unwrap_or_default()
}

fn is_noise(line: &str) -> bool {
    let is_about_target = line.contains(" for this target (ignoring ");
    // A debugging line that was left in the upgrade of `llvm.aarch64.neon.bfcvtn`.
    let is_trace = line.starts_with("Trunc: ");
    is_about_target || is_trace || line.contains("warning: ") && NOISE.iter().any(|noise| line.contains(noise))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(ending: Ending, output: &str, expected: &str) {
        assert_eq!(verdict(ending, output).to_string(), expected);
    }

    #[test]
    fn reads_what_opt_prints() {
        let abort = Ending::Signal(libc::SIGABRT);
        check(Ending::Exit(1), "/bin/opt-22: <stdin>:1:1: error: expected type\nx\n^", "invalid: expected type");
        check(Ending::Exit(1), "opt: warning: failed to infer data layout\nBad!\n  %x = y", "invalid: Bad!");
        check(Ending::Exit(1), "Trunc:   %1 = fptrunc i8 %a to <4 x bfloat>\nBad!", "invalid: Bad!");
        check(abort, "Bad!\nLLVM ERROR: Broken module found, compilation aborted!", "invalid: Bad!");
        check(Ending::Exit(0), "bad scope\nwarning: ignoring invalid debug info in <stdin>", "invalid: bad scope");
        check(Ending::Exit(1), "opt-22: unrecognized architecture 'x' provided.", "valid");
        check(abort, "LLVM ERROR: out of memory\nAllocation failed", "out of memory");
        check(Ending::Signal(11), "Bad!", "crash: signal 11");
        assert_eq!(verdict(abort, "LLVM ERROR: unsupported object format").is_valid(), None);
    }

    #[test]
    fn an_echo_of_the_input_is_not_llvm_speaking() {
        for echo in ["unrecognized architecture", "LLVM ERROR: out of memory", "x ; 'std::bad_alloc'"] {
            check(Ending::Exit(1), &format!("<stdin>:1:1: error: expected type\n{echo}\n^"), "invalid: expected type");
        }
    }
}
