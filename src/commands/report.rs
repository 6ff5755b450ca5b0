//! `report`: writes the reports on a night.

use anyhow::Result;
use llvet_campaign::{Night, write_report_on};
use serde_json::json;

use crate::cli::{Format, Report};
use crate::exit::Exit;
use crate::output::{counted, note, note_damage, say};

pub(super) fn report(args: &Report) -> Result<Exit> {
    let corpus = args.store.open()?;
    let contents = corpus.contents()?;
    let night = args.seed.map_or_else(|| Night::latest(&corpus), |seed| Night::of(&corpus, seed, args.shards.get()))?;
    write_report_on(&corpus, &contents, &night, &args.out)?;
    night.problems.iter().for_each(|problem| note(format_args!("error: {problem}")));
    let exit = note_damage(&contents.damaged).max(Exit::trouble_if(!night.problems.is_empty()));
    let page = args.out.join("index.html").display().to_string();
    let findings = contents.findings.len();
    let failing = contents.findings.iter().filter(|finding| night.is_failed_by(finding)).count();
    say(match args.output.format {
        Format::Human => format!("{page}: {}, {failing} new or regressed", counted(findings, "finding")),
        Format::Json => {
            json!({ "file": page, "findings": findings, "failing": failing, "problems": night.problems }).to_string()
        }
    })?;
    Ok(exit)
}
