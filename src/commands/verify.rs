//! `verify`: our own verdict on existing files.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::{env, thread};

use anyhow::{Result, bail};
use llvet_campaign::printable;
use llvet_ir::{Version, Versions};
use llvet_verifier::{Diagnostic, Source, verify_text};
use serde_json::{Value, json};

use super::releases::Verdicts;
use crate::cli::{Format, Verify};
use crate::inputs::Input;
use crate::output::{counted, note, use_color};
use crate::{Exit, inputs, members};

/// Nobody reads more errors than this in one file. JSON has them all.
const SHOWN: usize = 100;

/// A larger file is verified in a process of its own, so that running out of memory costs only that file.
const LARGE: u64 = 2 << 20;

pub(super) fn verify(args: &Verify) -> Result<Exit> {
    let (setup, releases) = (args.rules.setup(), args.llvm.unwrap_or(Versions::from_iter([Version::default()])));
    let options = releases.iter().map(|release| Ok(setup.options(release)?.strict(args.strict)));
    let options = options.collect::<Result<Vec<_>>>()?;
    let judge = |file: &str, text: &[u8]| -> Result<(Exit, String)> {
        let [options] = &options[..] else {
            let verdicts = Verdicts::of(text, &options)?;
            let report = match args.output.format {
                Format::Human => verdicts.render(file, text, args.color || use_color()),
                Format::Json => verdicts.to_json(file, text),
            };
            return Ok((Exit::fault_if(!verdicts.are_all_valid()), report));
        };
        let diagnostics = verify_text(text, options)?;
        let report = match args.output.format {
            Format::Human if diagnostics.is_empty() => String::new(),
            Format::Human => render(&Source::new(&printable(file), text), &diagnostics, args.color || use_color()),
            Format::Json => to_json(file, &Source::new(file, text), &diagnostics),
        };
        Ok((Exit::fault_if(!diagnostics.is_empty()), report))
    };
    let judge = |file: &str, bytes: &[u8]| members::judge_each(file, bytes, judge);
    if let Some(file) = &args.alone {
        let (exit, report) = judge(file, &Input::open("-".as_ref())?.read()?)?;
        return Ok(io::stdout().write_all(report.as_bytes()).map(|()| exit)?);
    }
    let exits = inputs::judge_each(&args.paths, args.output.format, |file, input| {
        let mut start = Vec::with_capacity(input.size.min(LARGE) as usize + 1);
        if input.size <= LARGE && (&input.file).take(LARGE + 1).read_to_end(&mut start)? as u64 <= LARGE {
            return judge(file, &start);
        }
        verify_alone(args, file, &start, input)
    })?;
    Ok(inputs::conclude(&exits, "valid", "invalid"))
}

/// Has another process of this program verify `start` and the rest of `input`.
fn verify_alone(args: &Verify, file: &str, start: &[u8], input: Input) -> Result<(Exit, String)> {
    let (setup, mut command) = (args.rules.setup(), Command::new(env::current_exe()?));
    command.args(["verify", "-", &format!("--alone={file}")]);
    command
        .args(args.llvm.map(|it| if it == Versions::ALL { "--llvm=all".to_owned() } else { format!("--llvm={it}") }));
    command.args(setup.allow.iter().map(|name| format!("--allow={name}")));
    let flags =
        [(args.strict, "--strict"), (args.output.format == Format::Json, "--format=json"), (use_color(), "--color")];
    command.args(flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag));
    command.stdin(if start.is_empty() { input.file.try_clone()?.into() } else { Stdio::piped() });
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (output, copied) = thread::scope(|scope| {
        let copy =
            child.stdin.take().map(|mut pipe| scope.spawn(move || io::copy(&mut start.chain(input.file), &mut pipe)));
        (child.wait_with_output(), copy.and_then(|copy| copy.join().ok()))
    });
    let output = output?;
    let said = String::from_utf8_lossy(&output.stderr);
    match output.status.code() {
        Some(code @ (0 | 1)) => {
            said.lines().for_each(note);
            Ok((copied.transpose().map(|_| Exit::fault_if(code == 1))?, String::from_utf8(output.stdout)?))
        }
        Some(2) => bail!("{}", said.trim().trim_start_matches("error: ")),
        _ if said.is_empty() || said.contains("alloc") => {
            bail!("there is not enough memory to verify this ({})", output.status)
        }
        _ => bail!("the verifier failed ({}): {}", output.status, said.trim()),
    }
}

fn render(source: &Source, diagnostics: &[Diagnostic], color: bool) -> String {
    let shown = diagnostics.iter().take(SHOWN).map(|it| format!("{}\n\n", source.render(it, color).trim_end()));
    let hidden = diagnostics.len().saturating_sub(SHOWN);
    shown.chain((hidden > 0).then(|| format!("and {}\n", counted(hidden, "more error")))).collect()
}

fn to_json(file: &str, source: &Source, diagnostics: &[Diagnostic]) -> String {
    // As text at once: a million diagnostics would be a large tree.
    let each = diagnostics.iter().map(|diagnostic| diagnostic_to_json(source, diagnostic).to_string());
    let verdict = if diagnostics.is_empty() { "valid" } else { "invalid" };
    format!(
        "{{\"file\":{},\"verdict\":\"{verdict}\",\"diagnostics\":[{}]}}\n",
        json!(file),
        each.collect::<Vec<_>>().join(",")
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
