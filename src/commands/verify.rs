//! `verify`: our own verdict on existing files.

use std::io::{self, Read, Write};
use std::num::NonZero;

use anyhow::{Result, ensure};
use llvet_campaign::printable;
use llvet_ir::{Version, Versions};
use llvet_verifier::{Diagnostic, Options, Repair, Source, verify_text};
use serde_json::{Value, json};

use super::releases::Verdicts;
use super::{alone, repairs, sarif};
use crate::cli::{Format, Verify, VerifyFormat};
use crate::inputs::{Input, Report};
use crate::output::{counted, say, use_color};
use crate::{Exit, inputs, members};

/// Nobody reads more errors than this in one file. JSON and SARIF have them all.
const SHOWN: NonZero<usize> = NonZero::new(100).unwrap();

/// A larger file is verified in a process of its own.
const LARGE: u64 = 2 << 20;

pub(super) fn verify(args: &Verify) -> Result<Exit> {
    let (setup, releases) = (args.rules.setup(), args.llvm.unwrap_or(Versions::from_iter([Version::default()])));
    ensure!(!args.upgrades || releases.iter().count() == 1, "--upgrades needs one release, since each has its own");
    let kept = if args.format == VerifyFormat::Human { SHOWN } else { NonZero::<usize>::MAX };
    let options = releases.iter().map(|release| Ok(setup.options(release)?.strict(args.strict).at_most(kept)));
    let options = options.collect::<Result<Vec<_>>>()?;
    let judge = |file: &str, bytes: &[u8]| {
        members::judge_each(file, bytes, |file, text| match &options[..] {
            [options] => in_one_release(args, file, text, options),
            several => in_each_release(args, file, text, several),
        })
    };
    if let Some(file) = &args.alone {
        let (exit, report) = judge(file, &Input::open("-".as_ref())?.read()?)?;
        return Ok(io::stdout().write_all(report.as_bytes()).map(|()| exit)?);
    }
    let judge = |file: &str, input: Input| {
        let mut start = Vec::with_capacity(input.size.min(LARGE) as usize + 1);
        if input.size <= LARGE && (&input.file).take(LARGE + 1).read_to_end(&mut start)? as u64 <= LARGE {
            return judge(file, &start);
        }
        alone::verify(args, file, &start, input)
    };
    let exits = match args.format {
        VerifyFormat::Human => inputs::judge_each(&args.paths, inputs::print(Format::Human), judge)?,
        VerifyFormat::Json => inputs::judge_each(&args.paths, inputs::print(Format::Json), judge)?,
        VerifyFormat::Sarif => {
            let (mut results, mut errors) = (String::new(), Vec::new());
            let gather = |report| {
                match report {
                    Report::Judged(lines) => results.push_str(&lines),
                    Report::Trouble { file, error } => errors.push((file, error)),
                }
                Ok(())
            };
            let exits = inputs::judge_each(&args.paths, gather, judge)?;
            say(sarif::log(&results, &errors)?).map(|()| exits)?
        }
    };
    Ok(inputs::conclude(&exits, "valid", "invalid"))
}

fn in_one_release(args: &Verify, file: &str, text: &[u8], options: &Options) -> Result<(Exit, String)> {
    let (diagnostics, name) = (verify_text(text, options)?, printable(file));
    let (repairs, source) = (args.upgrades.then(|| repairs::of(text, options)), &Source::new(&name, text));
    let listed = repairs.iter().flatten();
    let report = match args.format {
        VerifyFormat::Human => {
            let errors = render(source, &diagnostics, args.color || (!diagnostics.is_empty() && use_color()));
            listed.map(|repair| repairs::render(file, source, repair)).chain([errors]).collect()
        }
        VerifyFormat::Json => to_json(file, source, &diagnostics, repairs.as_deref()),
        VerifyFormat::Sarif => {
            let results = sarif::Results { file, text, source };
            let errors = diagnostics.iter().map(|diagnostic| results.of_diagnostic(diagnostic, ""));
            listed.map(|repair| results.of_repair(repair)).chain(errors).collect()
        }
    };
    Ok((Exit::fault_if(!diagnostics.is_empty()), report))
}

fn in_each_release(args: &Verify, file: &str, text: &[u8], options: &[Options]) -> Result<(Exit, String)> {
    let verdicts = Verdicts::of(text, options)?;
    let report = match args.format {
        VerifyFormat::Human => verdicts.render(file, text, args.color || use_color()),
        VerifyFormat::Json => verdicts.to_json(file, text),
        VerifyFormat::Sarif => verdicts.to_sarif(&sarif::Results { file, text, source: &Source::new(file, text) }),
    };
    Ok((Exit::fault_if(!verdicts.are_all_valid()), report))
}

fn render(source: &Source, diagnostics: &[Diagnostic], color: bool) -> String {
    let shown = diagnostics.iter().map(|it| format!("{}\n\n", source.render(it, color).trim_end()));
    let hidden = diagnostics.last().map_or(0, Diagnostic::omitted);
    shown.chain((hidden > 0).then(|| format!("and {}\n", counted(hidden, "more error")))).collect()
}

fn to_json(file: &str, source: &Source, diagnostics: &[Diagnostic], repairs: Option<&[Repair]>) -> String {
    // As text at once: a million diagnostics would be a large tree.
    let each = diagnostics.iter().map(|diagnostic| diagnostic_to_json(source, diagnostic).to_string());
    let verdict = if diagnostics.is_empty() { "valid" } else { "invalid" };
    let repairs = repairs.map(|all| Value::from_iter(all.iter().map(|repair| repairs::to_json(source, repair))));
    format!(
        "{{\"file\":{},\"verdict\":\"{verdict}\",\"diagnostics\":[{}]{}}}\n",
        json!(file),
        each.collect::<Vec<_>>().join(","),
        repairs.map(|list| format!(",\"upgrades\":{list}")).unwrap_or_default()
    )
}

pub(super) fn diagnostic_to_json(source: &Source, diagnostic: &Diagnostic) -> Value {
    let (line, column) = source.position(diagnostic);
    let mut json =
        json!({ "rule": diagnostic.rule().id(), "line": line, "column": column, "message": diagnostic.message() });
    // Only bitcode has no lines.
    if line == 0 {
        let shown = diagnostic.disassembly();
        json["offset"] = json!(diagnostic.span().start);
        json["function"] = json!(shown.and_then(|it| it.function.as_ref()));
        json["source"] = json!(shown.and_then(|it| it.source.as_ref()));
        json["text"] = json!(shown.map(|it| &it.text));
    }
    json
}
