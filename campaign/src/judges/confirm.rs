//! Asks again about a disagreement, in fresh processes and under the full limits, before it is saved.

use std::sync::atomic::AtomicBool;

use llvet_oracle::{Process, defines};

use crate::signature::llvm_cause;
use crate::terms::{Terms, Timeout};
use crate::{Answer, Comparison, Error, Judges, Outcome};

/// What asking again showed.
pub(crate) enum Confirmation {
    /// These are the answers that the module gets. They may agree, if it was only slow the first time.
    Stable(Comparison),
    /// A judge gave different verdicts on the same bytes. These answers blame that judge.
    Unstable(Comparison),
}

/// Whether two answers on the same bytes differ by more than the time that was allowed.
fn conflict(first: &Answer, second: &Answer) -> bool {
    let is_verdict = |answer: &Answer| !answer.timed_out() && answer.verdict != Outcome::Skipped;
    first.verdict != second.verdict && is_verdict(first) && is_verdict(second)
}

impl Judges {
    pub(crate) fn confirm(&self, text: &[u8], seen: &Comparison, stop: &AtomicBool) -> Result<Confirmation, Error> {
        // A hang of LLVM fails no run, so it gets the full time only once it is minimized.
        let timeout = if seen.llvm.timed_out() && !seen.subject.timed_out() { Timeout::Retry } else { Timeout::Full };
        let terms = Terms { timeout, ..Terms::reference(stop).through(&seen.stage) };
        let fresh = self.compare_one(text, terms)?;
        let confirmation = match self.unstable_llvm(text, seen, &fresh, terms)? {
            Some(llvm) if fresh.subject.verdict != Outcome::Failed => {
                Confirmation::Unstable(Comparison { stage: seen.stage.clone(), ..Comparison::new(fresh.subject, llvm) })
            }
            // The subject's answer may be on a stage's result, which only the whole comparison gives again.
            _ if fresh.stage.is_some() => Confirmation::Stable(fresh),
            _ if self.is_subject_flaky(text, &seen.subject, &fresh.subject, terms)? => {
                Confirmation::Unstable(seen.clone())
            }
            _ => Confirmation::Stable(fresh),
        };
        self.check_health(stop)?;
        Ok(confirmation)
    }

    /// LLVM's failure, if its verdict depends on what is in memory.
    fn unstable_llvm(
        &self,
        text: &[u8],
        seen: &Comparison,
        fresh: &Comparison,
        terms: Terms,
    ) -> Result<Option<Answer>, Error> {
        let mut other = seen.llvm.clone();
        let is_verdict = fresh.stage.is_none();
        let fresh = &fresh.llvm;
        if is_verdict && !conflict(&other, fresh) && !fresh.timed_out() && self.oracle().is_library() {
            other = self.ask_llvm(&[text], Terms { process: Process::Perturbed, ..terms })?.remove(0);
        }
        let telling = if other.verdict > fresh.verdict { &other } else { fresh };
        let message = format!("unstable verdict: {}", llvm_cause(telling));
        Ok(conflict(&other, fresh).then(|| Answer::new(Outcome::Failed, message)))
    }

    /// Asks the subject once more, and learns which words of its message are not about the bug.
    fn is_subject_flaky(&self, text: &[u8], seen: &Answer, fresh: &Answer, terms: Terms) -> Result<bool, Error> {
        if conflict(seen, fresh) || fresh.timed_out() || fresh.verdict == Outcome::Skipped {
            return Ok(conflict(seen, fresh));
        }
        let warm = Terms { process: Process::Warm, ..terms };
        let again = self.ask_subject(&[text], warm)?.remove(0);
        let learn = |other_text: &[u8], other: &Answer| {
            if other.verdict == fresh.verdict && fresh.rule.is_none() {
                self.templates.learn(&self.subject_cause(text, fresh), &self.subject_cause(other_text, other));
            }
        };
        learn(text, &again);
        if fresh.rule.is_none()
            && let Some(renamed) = rename(text, &self.subject_cause(text, fresh))
        {
            learn(&renamed, &self.ask_subject(&[&renamed], warm)?[0]);
        }
        Ok(conflict(&again, fresh))
    }
}

/// The module with other names for those that are words of `cause`, if there are any.
fn rename(text: &[u8], cause: &str) -> Option<Vec<u8>> {
    let words: Vec<&str> = cause.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let names: Vec<&[u8]> = words.into_iter().filter(|word| defines(text, word)).map(str::as_bytes).collect();
    let mut renamed = Vec::new();
    let mut done = 0;
    for token in llvet_ir::tokens(text) {
        let end = match &text[token.clone()] {
            [b'%' | b'@' | b'$', name @ ..] if names.contains(&name) => token.end,
            [name @ .., b':'] if names.contains(&name) => token.end - 1,
            _ => continue,
        };
        renamed.extend([&text[done..end], b"zq"].concat());
        done = end;
    }
    (done > 0).then(|| [&renamed, &text[done..]].concat())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_names_in_a_message_are_changed() {
        let text = b"define void @f(i8 %a) {\nentry:\n  %add = add i8 %a, 1\n  br label %entry\n}";
        let renamed = super::rename(text, "no add in entry").unwrap();
        assert_eq!(renamed, b"define void @f(i8 %a) {\nentryzq:\n  %addzq = add i8 %a, 1\n  br label %entryzq\n}");
    }
}
