//! `reduce` with no `--test`: keeps what both judges say.

use anyhow::{Result, ensure};
use llvet_campaign::{Checked, Comparison, Judges, LaterStage, Outcome};
use llvet_reducer::Limits;

use crate::cli::Reduce;
use crate::inputs;
use crate::output::note;

/// Whether two forms of a module get the same verdicts. LLVM's two readers word their messages differently.
pub(super) fn are_alike(judges: &Judges, first: &[u8], second: &[u8]) -> Result<bool> {
    let gist = |it: Comparison| (it.kind(), it.llvm.verdict, it.subject.verdict, it.subject.rule);
    Ok(gist(judges.compare(first)?) == gist(judges.compare(second)?))
}

/// Also gives the later stage in which the result shows the answers.
pub(super) fn reduce(
    args: &Reduce,
    judges: &Judges,
    text: &[u8],
    limits: &Limits,
) -> Result<(Checked, Option<LaterStage>)> {
    let both = judges.compare(text)?;
    ensure!(
        both.kind().is_some() || both.stage.is_some() || both.llvm.verdict != Outcome::Valid,
        "{} is valid, so there is nothing to keep; say what matters with --test",
        inputs::name(&args.file)
    );
    note(format_args!("keeping\n  subject: {}\n  LLVM: {}", both.subject, both.llvm));
    // Whatever stops this stops the reduction too, which says why.
    let shorten = |text: &[u8], both| judges.minimize_pipeline(text, &both, &limits.stop).unwrap_or(both);
    let both = shorten(text, both);
    let checked = judges.minimize_checked(text, &both, limits, args.jobs);
    let both = shorten(&checked.reduction.text, both);
    if let Some(stage) = both.describe_stage() {
        note(format_args!("  stage: {stage}"));
    }
    Ok((checked, both.stage))
}
