//! Turns the ids on the command line into findings.

use anyhow::Result;
use llvet_campaign::{Corpus, Error, Finding};

use crate::exit::Exit;
use crate::output::note_damage;

/// The findings with these ids, or with none, all of them. Damaged ones are named on stderr, and make the exit status.
pub(super) fn select(corpus: &Corpus, ids: &[String]) -> Result<(Vec<Finding>, Exit)> {
    if ids.is_empty() {
        let contents = corpus.contents()?;
        return Ok((contents.findings, note_damage(&contents.damaged)));
    }
    let mut findings = Vec::new();
    let mut damaged = Vec::new();
    for id in ids {
        match corpus.find(id) {
            Err(damage @ Error::Io { .. }) => damaged.push(damage),
            found => findings.push(found?),
        }
    }
    Ok((findings, note_damage(&damaged)))
}
