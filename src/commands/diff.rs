//! `diff`: both verdicts on existing files.

use anyhow::{Result, ensure};
use llvet_campaign::{Judges, Outcome, Setup, printable};
use serde_json::json;

use crate::cli::{Diff, Format};
use crate::exit::Exit;
use crate::{batch, members};

pub(super) fn diff(args: &Diff, setup: &Setup) -> Result<Exit> {
    let judges = Judges::open(setup)?;
    let version = judges.oracle().version().unwrap_or_default();
    let judge = |file: &str, module: &[u8]| {
        let both = judges.compare(module)?;
        let kind = both.kind();
        ensure!(kind.is_some() || both.subject.verdict != Outcome::Skipped, "{}", both.subject.message);
        let report = match args.output.format {
            Format::Json => json!({
                "file": file, "kind": kind, "subject": both.subject, "llvm": both.llvm,
                "stage": both.stage.as_ref().map(ToString::to_string), "unsupported": both.unsupported,
            })
            .to_string(),
            Format::Human => {
                let plain = if both.llvm.verdict == Outcome::Skipped { "undefined in LLVM" } else { "agreed" };
                let kind = kind.map_or(plain.to_owned(), |kind| kind.to_string());
                let stage = both.describe_stage().map(|stage| format!("\n  stage: {stage}")).unwrap_or_default();
                printable(format!(
                    "{file}: {kind}{stage}\n  subject: {}\n  LLVM {version}: {}",
                    both.subject, both.llvm
                ))
            }
        };
        Ok((Exit::fault_if(kind.is_some_and(|kind| setup.fails_on(kind))), report + "\n"))
    };
    let exits = batch::judge_each(&args.paths, batch::print(args.output.format), |file, input| {
        members::judge_each(file, &input.read()?, judge)
    })?;
    Ok(batch::conclude(&exits, "without a disagreement", "with one"))
}
