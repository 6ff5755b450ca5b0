//! A finding as a report in Markdown, for LLVM's bug tracker or the subject's.

use std::path::Path;

use llvet_ir::Form;
use llvet_oracle::{Oracle, STOCK_INPUT, StockTools};
use llvet_verifier::Rule;

use super::markdown::{escape, fenced};
use super::printable::printable;
use crate::survey::{ask_afresh, describe_survey, survey};
use crate::{Error, Finding, Outcome};

/// So much of LLVM's output holds the message and the frames that matter.
const LINES_SHOWN: usize = 24;
const LINE_LENGTH: usize = 200;

/// The module, the stock command that shows LLVM's answer, what that prints, and the releases that answer alike.
///
/// # Errors
/// If the `opt` of the finding's release is not on the `PATH`, or the command does not give the finding's answer.
pub fn issue_report(finding: &Finding) -> Result<String, Error> {
    let sample = finding.sample();
    let stage = finding.sample().answers.stage.as_ref();
    let major = sample.llvm_major().unwrap_or_default();
    let llvm = Oracle::find_opt(major)?;
    let opt = Path::new(&llvm.name()).file_name().unwrap_or_default().to_string_lossy().into_owned();
    let command = StockTools { opt: &opt, llc: &opt.replacen("opt", "llc", 1), major }.command(stage);
    let answer = ask_afresh(&llvm, sample)?.llvm;
    if answer.verdict != sample.answers.llvm.verdict {
        return Err(Error::Usage(format!("`{command}` does not show `{}`: its answer is `{answer}`", finding.id)));
    }
    let output = stage.map_or_else(|| llvm.output(&sample.minimized), |it| llvm.output_in(it, &sample.minimized))?;

    let result = match answer.verdict {
        Outcome::Failed if answer.timed_out() => "does not finish",
        Outcome::Failed => "fails",
        Outcome::Valid => "accepts it",
        _ => "refuses it",
    };
    let (input, command) = match Form::of(&sample.minimized) {
        Form::Text => (format!("this module in `{STOCK_INPUT}`"), command),
        Form::Bitcode => {
            let command = command.replace(STOCK_INPUT, "input.bc");
            ("bitcode that holds this".to_owned(), format!("{} > input.bc\n{command}", sample.printing_command()))
        }
    };
    let mut parts = vec![
        format!("# {}", escape(&finding.cause)),
        format!("With {input}:"),
        fenced("llvm", &printable(sample.readable())),
        format!("LLVM {} {result}:", llvm.version().unwrap_or_default()),
        fenced("sh", &printable(command)),
    ];
    let excerpt = excerpt(&output);
    if !excerpt.is_empty() {
        parts.push(fenced("text", &printable(excerpt)));
    }
    if let Some(blame) = blame(finding) {
        parts.push(escape(&blame));
    }
    let releases = describe_survey(&survey(sample)?).into_iter().map(|line| format!("- {}", escape(&line)));
    parts.extend(["## Releases".to_owned(), releases.collect::<Vec<_>>().join("\n")]);
    Ok(parts.join("\n\n") + "\n")
}

fn blame(finding: &Finding) -> Option<String> {
    let sample = finding.sample();
    if finding.kind.blames_subject() {
        let subject = sample.subject_command.as_deref().unwrap_or("llvet");
        return Some(format!("The answer of {subject} is: {}", sample.answers.subject));
    }
    sample.answers.stage.as_ref()?;
    Some(match sample.explained_by.as_deref().and_then(Rule::from_id) {
        Some(rule) => format!(
            "LLVM's verifier accepts the module, and should not: {} ({})",
            rule.summary(),
            rule.citation().unwrap_or_default()
        ),
        None => "LLVM's verifier accepts the module.".to_owned(),
    })
}

fn excerpt(output: &str) -> String {
    let lines = output.trim().lines().filter(|line| !line.starts_with("PLEASE") && !line.contains("symbol names"));
    lines.take(LINES_SHOWN).map(|line| format!("{}\n", &line[..line.floor_char_boundary(LINE_LENGTH)])).collect()
}
