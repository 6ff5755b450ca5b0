//! A finding as a `lit` test that pins LLVM's answer on it.

use llvet_ir::Form;
use llvet_oracle::{LaterStage, STOCK_INPUT, StockTools, reading_flags, verify_flag};

use crate::{Answer, Finding, Outcome, Sample};

/// Without the flag that keeps debug info as it is, `opt` says the first as it aborts, and the second as it exits 0.
const ABORTS: &str = "LLVM ERROR: Broken module found";
const FORGIVES: &str = "ignoring invalid debug info";

const CHECKED_LINES: usize = 3;
const CHECKED_LENGTH: usize = 200;

/// The lines of LLVM's output that a test needs: the first few, and any that tell how `opt` exits.
pub(crate) fn lines_to_check(output: &str) -> Vec<String> {
    let lines = output.lines().skip_while(|line| line.contains("warning: failed to")).enumerate();
    let needed =
        lines.filter(|(index, line)| *index < CHECKED_LINES || line.starts_with(ABORTS) || line.contains(FORGIVES));
    needed.map(|(_, line)| line.chars().take(CHECKED_LENGTH).collect()).collect()
}

/// The minimized module under `RUN:` and `CHECK:` lines, for a suite that has `opt`, `not` and `FileCheck`.
pub fn lit_test(finding: &Finding) -> Vec<u8> {
    let sample = finding.sample();
    let mut lines =
        vec![format!("llvet finding {}, {} against LLVM {}.", finding.id, finding.kind, sample.llvm_version)];
    let Answer { verdict, message, .. } = &sample.answers.llvm;
    if *verdict == Outcome::Failed && !message.starts_with("crash") && !message.starts_with("wrong result") {
        lines.push("LLVM hangs, exhausts memory or gives either verdict here, so the test is off.".to_owned());
        lines.push("UNSUPPORTED: true".to_owned());
    }
    let mut checks = match &sample.answers.stage {
        Some(stage) => stage_lines(sample, stage),
        None => verdict_lines(sample),
    };
    if Form::of(&sample.minimized) == Form::Bitcode {
        // The text below is only for people, and the test makes the file itself.
        lines.push(format!("RUN: {} > \"%t.bc\"", sample.printing_command()));
        for line in &mut checks {
            *line = line.replace("< \"%s\"", "< \"%t.bc\"").replace("cp \"%s\"", "cp \"%t.bc\"");
        }
    }
    lines.extend(checks);
    let header: String = lines.iter().map(|line| format!("; {}\n", line.replace(['\n', '\r'], " "))).collect();
    [header.as_bytes(), b"\n", &sample.readable()].concat()
}

/// Runs the stock command, and checks only whether it fails.
fn stage_lines(sample: &Sample, stage: &LaterStage) -> Vec<String> {
    let tools = StockTools { opt: "opt", llc: "llc", major: sample.llvm_major().unwrap_or_default() };
    let test = if sample.answers.llvm.verdict == Outcome::Failed { "-ne" } else { "-eq" };
    let line = format!("{}; test $? {test} 0", tools.command(Some(stage)));
    vec![
        format!("RUN: rm -rf \"%t\" && mkdir \"%t\" && cp \"%s\" \"%t/{STOCK_INPUT}\" && cd \"%t\""),
        format!("RUN: sh -c {}", shlex::try_quote(&line).unwrap_or_default().replace('%', "%%")),
        "END.".to_owned(),
    ]
}

fn verdict_lines(sample: &Sample) -> Vec<String> {
    let llvm = &sample.answers.llvm;
    let output = &sample.llvm_output;
    let major = sample.llvm_major().unwrap_or_default();
    let says = |phrase| output.iter().any(|line| line.contains(phrase));
    let not = match llvm.verdict {
        Outcome::Invalid if says(ABORTS) => "not --crash ",
        Outcome::Invalid if !says(FORGIVES) => "not ",
        // A crash on stray memory comes and goes with the build and the run, so a refusal passes too.
        Outcome::Failed => "! ",
        _ => "",
    };
    // The module's own strings must not be taken for directives.
    let module = String::from_utf8_lossy(&sample.readable()).into_owned();
    let prefix =
        (0..).map(|n| if n == 0 { "CHECK".to_owned() } else { format!("LLVET{n}") }).find(|it| !module.contains(it));
    let prefix = prefix.unwrap_or_default();
    let options = if prefix == "CHECK" { String::new() } else { format!(" --check-prefix={prefix}") };

    let mut lines = Vec::new();
    let opt = format!("opt {} {}", verify_flag(major), reading_flags(major).join(" "));
    // `opt` looks for a back end once a module has passed, and fails if there is none.
    let may_lack_target = llvm.verdict == Outcome::Valid && module.contains("triple");
    lines.push(match llvm.verdict {
        _ if may_lack_target => {
            format!("RUN: {opt} -disable-output < \"%s\" 2> \"%t\" || FileCheck{options} \"%s\" < \"%t\"")
        }
        Outcome::Valid => format!("RUN: {opt} -S < \"%s\" 2>&1 | FileCheck{options} \"%s\""),
        _ => format!("RUN: {not}{opt} -disable-output < \"%s\" 2>&1 | FileCheck{options} \"%s\""),
    });
    lines.push("END.".to_owned());
    let expected = match llvm.verdict {
        Outcome::Valid if may_lack_target => vec!["unrecognized architecture"],
        Outcome::Valid => vec!["; ModuleID ="],
        Outcome::Invalid => {
            let rest = output.iter().take(CHECKED_LINES).skip(1).take_while(|line| !line.contains("<stdin>"));
            [&llvm.message]
                .into_iter()
                .chain(rest)
                .map(|line| stable_part(line))
                .take_while(|it| !it.is_empty())
                .collect()
        }
        _ => vec!["{{Stack dump|error|ERROR}}"],
    };
    for (index, text) in expected.iter().enumerate() {
        let literal = llvm.verdict == Outcome::Invalid && (text.contains("{{") || text.contains("[["));
        let next = if index > 0 { "-NEXT" } else { "" };
        lines.push(format!("{prefix}{next}{}: {text}", if literal { "{LITERAL}" } else { "" }));
    }
    lines
}

/// A line up to its first heap address, or byte that did not survive as text.
fn stable_part(line: &str) -> &str {
    let end =
        line.find("<0x").into_iter().chain(line.find(|c: char| c == '\u{fffd}' || (c.is_control() && c != '\t'))).min();
    line[..end.unwrap_or(line.len())].trim()
}
