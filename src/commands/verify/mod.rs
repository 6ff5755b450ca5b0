//! `verify`: our own verdict on existing files.

mod json;
mod mapped;
mod releases;
mod sarif;
mod subprocess;
mod upgrades;

use std::io::{self, Read, Write};
use std::num::NonZero;

use anyhow::{Result, ensure};
use llvet_campaign::printable;
use llvet_ir::{Version, Versions};
use llvet_verifier::{Diagnostic, Options, Source, verify_text};

use self::releases::Verdicts;
use crate::batch::Report;
use crate::cli::{Format, Verify, VerifyFormat};
use crate::exit::Exit;
use crate::inputs::Input;
use crate::output::{counted, say, use_color};
use crate::{batch, members};

/// Nobody reads more errors than this in one file. JSON and SARIF have them all.
const SHOWN: NonZero<usize> = NonZero::new(100).unwrap();

/// A larger file is verified in a process of its own.
const LARGE: u64 = 2 << 20;

pub(super) fn verify(args: &Verify) -> Result<Exit> {
    let setup = args.rules.setup();
    let releases = args.llvm.unwrap_or(Versions::from_iter([Version::default()]));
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
        let (exit, report) = mapped::with_bytes(Input::open("-".as_ref())?, |bytes| judge(file, bytes))?;
        return Ok(io::stdout().write_all(report.as_bytes()).map(|()| exit)?);
    }
    let judge = |file: &str, input: Input| {
        let mut start = Vec::with_capacity(input.size.min(LARGE) as usize + 1);
        if input.size <= LARGE && (&input.file).take(LARGE + 1).read_to_end(&mut start)? as u64 <= LARGE {
            return judge(file, &start);
        }
        subprocess::verify(args, file, &start, input)
    };
    let exits = match args.format {
        VerifyFormat::Human => batch::judge_each(&args.paths, batch::print(Format::Human), judge)?,
        VerifyFormat::Json => batch::judge_each(&args.paths, batch::print(Format::Json), judge)?,
        VerifyFormat::Sarif => {
            let mut results = String::new();
            let mut errors = Vec::new();
            let gather = |report| {
                match report {
                    Report::Judged(lines) => results.push_str(&lines),
                    Report::Trouble { file, error } => errors.push((file, error)),
                }
                Ok(())
            };
            let exits = batch::judge_each(&args.paths, gather, judge)?;
            say(sarif::log(&results, &errors)?).map(|()| exits)?
        }
    };
    Ok(batch::conclude(&exits, "valid", "invalid"))
}

fn in_one_release(args: &Verify, file: &str, text: &[u8], options: &Options) -> Result<(Exit, String)> {
    let diagnostics = verify_text(text, options)?;
    let name = printable(file);
    let repairs = args.upgrades.then(|| upgrades::of(text, options));
    let source = &Source::new(&name, text);
    let listed = repairs.iter().flatten();
    let report = match args.format {
        VerifyFormat::Human => {
            let errors = render(source, &diagnostics, args.color || (!diagnostics.is_empty() && use_color()));
            listed.map(|repair| upgrades::render(file, source, repair)).chain([errors]).collect()
        }
        VerifyFormat::Json => json::verdict(file, source, &diagnostics, repairs.as_deref()),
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
