//! `replay`: judges the saved findings again.

use anyhow::Result;
use llvet_campaign::{Replayed, Setup, printable};
use serde_json::json;

use super::findings::select;
use crate::cli::{Format, Replay};
use crate::exit::Exit;
use crate::output::{counted, finding_row, note, say, status_change};

pub(super) fn replay(args: &Replay, setup: &Setup) -> Result<Exit> {
    let corpus = args.store.open()?;
    let (findings, damage) = select(&corpus, &args.ids)?;
    let results =
        llvet_campaign::replay_as(&corpus, findings, setup, args.instead_of.as_deref().or(setup.subject_name()))?;
    for Replayed { finding, before, skipped, .. } in &results {
        let id = &finding.id;
        let kind = finding.kind;
        let status = finding.status();
        say(match (args.output.format, skipped) {
            (Format::Json, _) => {
                json!({ "id": id, "kind": kind, "status": status, "before": before, "skipped": skipped }).to_string()
            }
            (Format::Human, Some(why)) => format!("{}  (skipped: {})", finding_row(finding), printable(why)),
            (Format::Human, None) => finding_row(finding) + &status_change(finding, *before),
        })?;
    }
    let judged = results.iter().filter(|result| result.skipped.is_none());
    let failing = judged.clone().filter(|result| setup.is_failed_by(&result.finding)).count();
    let skipped = results.len() - judged.count();
    note(format_args!("{}: {failing} new or regressed, {skipped} skipped", counted(results.len(), "finding")));
    // An open finding that could not be judged must not pass for a fixed one.
    let is_undecided = results.iter().any(|result| result.skipped.is_some() && setup.is_failed_by(&result.finding));
    Ok(Exit::fault_if(failing > 0).max(Exit::trouble_if(failing == 0 && is_undecided)).max(damage))
}
