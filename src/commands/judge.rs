//! `verify` and `diff`: verdicts on existing files.

use anyhow::{Result, ensure};
use llvet_campaign::{Judges, Kind, Outcome, printable};
use llvet_verifier::{Diagnostic, Source, verify_text};
use serde_json::json;

use crate::cli::{Diff, Format, Verify};
use crate::output::{counted, note, use_color};
use crate::{Exit, inputs};

/// Nobody reads more errors than this in one file. JSON has them all.
const SHOWN: usize = 100;

pub(super) fn verify(args: &Verify) -> Result<Exit> {
    let setup = args.rules.setup();
    let options = setup.options(setup.llvm.unwrap_or_default())?.strict(args.strict);
    let exits = inputs::judge_each(&args.paths, args.output.format, |file, text| {
        let diagnostics = verify_text(text, &options)?;
        let report = match args.output.format {
            Format::Human if diagnostics.is_empty() => String::new(),
            Format::Human => render(&Source::new(&printable(file), text), &diagnostics),
            Format::Json => to_json(file, &Source::new(file, text), &diagnostics),
        };
        Ok((Exit::fault_if(!diagnostics.is_empty()), report))
    })?;
    Ok(conclude(&exits, "valid", "invalid"))
}

fn render(source: &Source, diagnostics: &[Diagnostic]) -> String {
    let color = use_color();
    let shown = diagnostics.iter().take(SHOWN).map(|it| format!("{}\n\n", source.render(it, color).trim_end()));
    let hidden = diagnostics.len().saturating_sub(SHOWN);
    shown.chain((hidden > 0).then(|| format!("and {}\n", counted(hidden, "more error")))).collect()
}

fn to_json(file: &str, source: &Source, diagnostics: &[Diagnostic]) -> String {
    // As text at once: a million diagnostics would be a large tree.
    let each = diagnostics.iter().map(|diagnostic| {
        let (line, column) = source.position(diagnostic);
        json!({ "rule": diagnostic.rule().id(), "line": line, "column": column, "message": diagnostic.message() })
            .to_string()
    });
    let verdict = if diagnostics.is_empty() { "valid" } else { "invalid" };
    format!(
        "{{\"file\":{},\"verdict\":\"{verdict}\",\"diagnostics\":[{}]}}\n",
        json!(file),
        each.collect::<Vec<_>>().join(",")
    )
}

pub(super) fn diff(args: &Diff) -> Result<Exit> {
    let judges = Judges::open(&args.judges.setup())?;
    let version = judges.oracle().version().unwrap_or_default();
    let exits = inputs::judge_each(&args.paths, args.output.format, |file, text| {
        let both = judges.compare(text)?;
        let kind = both.kind();
        ensure!(kind.is_some() || both.subject.verdict != Outcome::Skipped, "{}", both.subject.message);
        let report = match args.output.format {
            Format::Json => {
                json!({ "file": file, "kind": kind, "subject": both.subject, "llvm": both.llvm }).to_string()
            }
            Format::Human => {
                let kind = kind.map_or("agreed".to_owned(), |kind| kind.to_string());
                printable(format!("{file}: {kind}\n  subject: {}\n  LLVM {version}: {}", both.subject, both.llvm))
            }
        };
        Ok((Exit::fault_if(kind.is_some_and(Kind::blames_subject)), report + "\n"))
    })?;
    Ok(conclude(&exits, "without a disagreement", "with one"))
}

fn conclude(exits: &[Exit], fine: &str, fault: &str) -> Exit {
    if exits.len() > 1 {
        let count = |exit| exits.iter().filter(|&&other| other == exit).count();
        let trouble = Some(count(Exit::Trouble)).filter(|&count| count > 0);
        let trouble = trouble.map(|count| format!(", {count} not judged")).unwrap_or_default();
        note(format_args!(
            "{} files: {} {fine}, {} {fault}{trouble}",
            exits.len(),
            count(Exit::Fine),
            count(Exit::Fault)
        ));
    }
    exits.iter().copied().max().unwrap_or(Exit::Fine)
}
