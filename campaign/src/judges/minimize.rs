//! Shrinks a module while both judges answer as they did.

use std::num::NonZero;
use std::sync::OnceLock;

use llvet_oracle::generalize;
use llvet_reducer::{Limits, Reduction};

use crate::minimize::{Checked, reduce_checked};
use crate::signature::llvm_cause;
use crate::terms::Terms;
use crate::{Answer, Comparison, Error, Judges, Kind, Outcome};

impl Judges {
    /// Shrinks `text`, holding each side's outcome and first message as in `target`, so that it never slips to
    /// another bug. Where a side fails, only that failure is held. If a judge breaks down, what was gained is kept.
    ///
    /// ```
    /// use llvet_campaign::{Judges, Limits, Setup};
    ///
    /// let judges = Judges::open(&Setup::default())?;
    /// let text = b"@unused = global i8 0\ndefine void @f() {\nentry:\n  br label %entry\n}\n";
    /// let small = judges.minimize(text, &judges.compare(text)?, &Limits::default())?.text;
    /// assert!(!String::from_utf8_lossy(&small).contains("global"));
    /// # Ok::<(), llvet_campaign::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a judge's process cannot be started, and nothing has been gained.
    pub fn minimize(&self, text: &[u8], target: &Comparison, limits: &Limits) -> Result<Reduction, Error> {
        let Checked { reduction, breakdown, .. } = self.minimize_checked(text, target, limits, NonZero::<usize>::MIN);
        match breakdown {
            Some(error) if reduction.text == text => Err(error),
            _ => Ok(reduction),
        }
    }

    /// Like [`Judges::minimize`], with all that is known of the result.
    #[doc(hidden)]
    pub fn minimize_checked(&self, text: &[u8], target: &Comparison, limits: &Limits, jobs: NonZero<usize>) -> Checked {
        let cause = self.subject_cause(text, &target.subject);
        let has_failed = matches!(target.kind(), Some(Kind::SubjectFailed | Kind::LlvmFailed));
        let forbidding = OnceLock::new();
        reduce_checked(text, self.dialect(), limits, jobs, |candidate, carefully| {
            let terms = if carefully { Terms::reference(&limits.stop) } else { Terms::quick(&limits.stop) };
            let is_alike = match target.stage {
                None => self.answer_alike(candidate, target, &cause, terms)?,
                // A bug must not turn into a gap, by a module that comes to break a strict rule.
                Some(_) => {
                    let rules = self.forbidding_rules(candidate, &limits.stop)?;
                    let allowed = match forbidding.get() {
                        Some(allowed) => allowed,
                        None => self.forbidding_rules(text, &limits.stop).map(|it| forbidding.get_or_init(|| it))?,
                    };
                    if rules.iter().all(|rule| allowed.contains(rule)) {
                        let both = self.compare_one(candidate, terms.through(&target.stage))?;
                        self.fails_the_same(candidate, &both, target)
                    } else {
                        false
                    }
                }
            };
            // A judge that has broken down fails on anything, and would pass the emptiest candidate.
            if carefully || (is_alike && has_failed) {
                self.check_health(&limits.stop)?;
            }
            Ok(is_alike)
        })
    }

    fn answer_alike(&self, text: &[u8], target: &Comparison, cause: &str, terms: Terms) -> Result<bool, Error> {
        let llvm = self.ask_llvm(&[text], terms)?.remove(0);
        let is_alike = llvm.verdict == target.llvm.verdict && llvm_cause(&llvm) == llvm_cause(&target.llvm);
        match target.kind() {
            Some(Kind::LlvmFailed) => return Ok(is_alike),
            // A crash is the better finding for being on a valid module.
            Some(Kind::SubjectFailed) if llvm.verdict == Outcome::Valid => {}
            _ if !is_alike => return Ok(false),
            _ => {}
        }
        let subject = self.ask_subject(&[text], terms)?.remove(0);
        if !(is_same_refusal(&subject, &target.subject) && self.subject_cause(text, &subject) == cause) {
            return Ok(false);
        }
        let differs = matches!(target.kind(), Some(Kind::WronglyAccepted | Kind::WronglyRejected));
        if differs && self.leaves_llvm_undefined(text, terms.stop)? {
            return Ok(false);
        }
        if target.kind() != Some(Kind::WronglyAccepted) || target.rules.is_empty() {
            return Ok(true);
        }
        let rules = self.rules_broken_by(&[text], terms.stop)?.remove(0);
        Ok(!rules.is_empty() && rules.iter().all(|rule| target.rules.contains(rule)))
    }
}

/// Whether the outcome is the same, and if our verifier gave it, with the same wording and no further rule.
fn is_same_refusal(answer: &Answer, target: &Answer) -> bool {
    // One rule may have several messages.
    let words = |answer: &Answer| answer.rule.as_ref().map(|_| generalize(&answer.message));
    let adds_no_rule = answer.details.rules.iter().all(|rule| target.details.rules.contains(rule));
    answer.verdict == target.verdict && adds_no_rule && words(answer) == words(target)
}
