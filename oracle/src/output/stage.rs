//! A module's fate in a later stage, from what LLVM printed. A worker prints what the stock command would.

use super::failure::{failure, is_out_of_memory};
use super::llvm::first_message;
use super::message::generalize;
use super::{Ending, Transcript, crash};
use crate::{Failure, LaterStage, StageResult, Verdict};

/// What LLVM says last when a pass has left a module that does not verify.
pub(crate) const BROKEN: &str = "LLVM ERROR: Broken module found";

const KEYWORDS_COMPARED: usize = 1000;

pub(crate) fn fate(stage: &LaterStage, Transcript { ending, output, reply, .. }: Transcript) -> StageResult {
    let crashed = || StageResult::Failed(failure(ending, &output, || crash::site(&output)));
    let wrong = |site: String| StageResult::Failed(Verdict::Failed { failure: Failure::WrongResult, site });
    let line = |start: &str| output.lines().find_map(|line| line.strip_prefix(start));
    let message = || generalize(&first_message(&output));
    let is_fatal = line("LLVM ERROR: ").is_some();
    let is_orderly = matches!(ending, Ending::Refused | Ending::Exit(1)) || is_fatal;
    match stage {
        _ if matches!(ending, Ending::Accepted | Ending::Exit(0)) => {
            StageResult::Survived(matches!(stage, LaterStage::Passes(_)).then(|| reply.into_bytes()))
        }
        _ if ending == Ending::Timeout || !is_orderly || is_out_of_memory(&output) => crashed(),
        _ if line("LLVM ERROR: Broken ").is_some() => wrong(format!("it does not verify: {}", message())),
        _ if output.contains("unrecognized architecture") => StageResult::Unsupported(message()),
        LaterStage::Codegen(_) => StageResult::Unsupported(message()),
        _ if is_fatal => crashed(),
        LaterStage::Passes(_) => StageResult::Unsupported(first_message(&output)),
        LaterStage::Print | LaterStage::Bitcode => wrong(match line("< ").or(line("> ")) {
            None => format!("it does not read back: {}", message()),
            Some(_) => format!("it changes at `{}`", changed_word(&output)),
        }),
    }
}

/// A keyword that only one side of a diff has, or else the last one before the sides part.
fn changed_word(diff: &str) -> &str {
    let side = |mark| -> Vec<&str> {
        let lines = diff.lines().filter_map(|line| line.strip_prefix(mark)).filter(|line| !line.starts_with(';'));
        // Only in a group of attributes is a string a keyword.
        let parts = lines.flat_map(|line| line.split('"').step_by(if line.starts_with("attributes") { 1 } else { 2 }));
        parts.flat_map(|part| part.split([' ', ',', '(', ')', '{', '}', '[', ']', ':'])).collect()
    };
    let is_keyword = |word: &&&str| {
        let is_word = word.trim_start_matches('!').starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
        is_word && **word != "attributes"
    };
    let first = side("< ");
    let second = side("> ");
    let count = |words: &[&str], word: &str| words.iter().filter(|it| **it == word).count();
    let mut keywords = first.iter().chain(&second).filter(is_keyword).take(KEYWORDS_COMPARED);
    let same = first.iter().zip(&second).take_while(|(a, b)| a == b).count();
    let lone = keywords.find(|word| count(&first, word) != count(&second, word));
    lone.or_else(|| first[..same].iter().rfind(is_keyword)).copied().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(stage: &str, ending: Ending, output: &str, expected: &str) {
        let said = match fate(&stage.parse().unwrap(), Transcript::new(ending, output.to_owned())) {
            StageResult::Survived(_) => "survived".to_owned(),
            StageResult::Unsupported(message) => format!("unsupported: {message}"),
            StageResult::Failed(verdict) => verdict.to_string(),
        };
        assert_eq!(said, expected);
    }

    #[test]
    fn a_back_end_may_give_up_and_a_pass_may_not() {
        let abort = Ending::Signal(libc::SIGABRT);
        let fatal = "LLVM ERROR: Cannot select";
        check("codegen", abort, fatal, "unsupported: LLVM ERROR: Cannot select");
        check("passes=sroa", abort, fatal, "crash: LLVM ERROR: Cannot select");
        check("codegen", Ending::Signal(11), "error: unsupported", "crash: signal 11");
        check("codegen", abort, &format!("Bad!\n{BROKEN}"), "wrong result: it does not verify: Bad!");
    }

    #[test]
    fn a_change_is_named_by_its_keyword() {
        let diff = "3c3\n<   %a = zext nneg i8 %b to i16\n---\n>   %a = zext i8 %b to i16";
        check("bitcode", Ending::Exit(1), diff, "wrong result: it changes at `nneg`");
        check(
            "print",
            Ending::Refused,
            "< !1 = !DIFile(line: 7)\n> !1 = !DIFile(line: 8)",
            "wrong result: it changes at `line`",
        );
    }
}
