//! Shrinks a module while both judges keep their answers.

use std::time::Duration;

use llvet_reducer::Reduction;

use crate::judges::Patience;
use crate::{Comparison, Error, Judges, Kind};

impl Judges {
    /// Shrinks `text` for at most `time`, holding each side's outcome and first message as in `comparison`, so
    /// that it never slips to another bug. Where LLVM fails, only that failure is held.
    ///
    /// # Errors
    /// If a judge's process cannot be started.
    pub fn minimize(&self, text: &[u8], comparison: &Comparison, time: Duration) -> Result<Reduction, Error> {
        self.minimize_unless(text, comparison, time, || false)
    }

    pub(crate) fn minimize_unless(
        &self,
        text: &[u8],
        target: &Comparison,
        time: Duration,
        stopped: impl Fn() -> bool,
    ) -> Result<Reduction, Error> {
        let mut error = None;
        let mut reduction = llvet_reducer::reduce(text, self.dialect(), time, |candidate| {
            error.is_none()
                && !stopped()
                && self.answer_alike(candidate, target).map_err(|e| error = Some(e)) == Ok(true)
        });
        reduction.finished &= !stopped();
        error.map_or(Ok(reduction), Err)
    }

    fn answer_alike(&self, text: &[u8], target: &Comparison) -> Result<bool, Error> {
        let llvm = || Ok::<_, Error>(self.ask_llvm(text, Patience::Brief)?.matches(&target.llvm));
        let subject = || Ok::<_, Error>(self.ask_subject(text, Patience::Brief)?.matches(&target.subject));
        // The cheaper judge goes first.
        Ok(match (target.kind(), self.command()) {
            (Some(Kind::LlvmFailed), _) => llvm()?,
            (_, Some(_)) => llvm()? && subject()?,
            (_, None) => subject()? && llvm()?,
        })
    }
}
