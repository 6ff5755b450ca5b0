//! `merge`: joins other corpora into one.

use anyhow::Result;
use llvet_campaign::Corpus;
use serde_json::json;

use crate::cli::{Format, Merge};
use crate::exit::Exit;
use crate::output::{counted, note_damage, say};

pub(super) fn merge(args: &Merge) -> Result<Exit> {
    // Everything is opened and read first, so that a mistyped name or a newer format changes nothing.
    let others = args.others.iter().map(|path| Corpus::open_existing(path)).collect::<Result<Vec<_>, _>>()?;
    others.iter().try_for_each(|other| other.contents().map(drop))?;
    let corpus = args.store.create()?;
    let mut exit = note_damage(&corpus.contents()?.damaged);
    // Every merge is made before any is printed, since a closed pipe ends the command.
    let merged = others.iter().map(|other| corpus.merge(other)).collect::<Result<Vec<_>, _>>()?;
    for (merged, path) in merged.iter().zip(&args.others) {
        exit = exit.max(note_damage(&merged.damaged));
        say(match args.output.format {
            Format::Human => format!("{}: {} added or changed", path.display(), counted(merged.changed, "finding")),
            Format::Json => json!({ "corpus": path.display().to_string(), "changed": merged.changed }).to_string(),
        })?;
    }
    Ok(exit)
}
