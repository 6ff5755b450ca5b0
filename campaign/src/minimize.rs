//! Shrinks a module while both judges keep their answers.

use llvet_reducer::{Limits, Reduction};

use crate::judges::Patience;
use crate::{Comparison, Error, Judges, Kind};

impl Judges {
    /// Shrinks `text`, holding each side's outcome and first message as in `target`, so that it never slips to
    /// another bug. Where LLVM fails, only that failure is held. If a judge breaks down, what was gained is kept.
    ///
    /// # Errors
    /// If a judge's process cannot be started, and nothing has been gained.
    pub fn minimize(&self, text: &[u8], target: &Comparison, limits: &Limits) -> Result<Reduction, Error> {
        let mut error = None;
        let mut reduction = llvet_reducer::reduce(text, self.dialect(), limits, |candidate| {
            error.is_none()
                && self.answer_alike(candidate, target).unwrap_or_else(|breakdown| {
                    error = Some(breakdown);
                    false
                })
        });
        reduction.finished &= error.is_none();
        error.filter(|_| reduction.text == text).map_or(Ok(reduction), Err)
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
