//! Two answers on one module, and the group of findings that they put it in.

use std::fmt;

use llvet_oracle::{Failure, Stage, Verdict, generalize};
use llvet_verifier::Diagnostic;
use serde::{Deserialize, Serialize};

/// What a judge made of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// It accepted the module.
    Valid,
    /// It refused the module.
    Invalid,
    /// It crashed, hung or ran out of memory.
    Failed,
    /// It was not asked, or the module is past its stated limits.
    Skipped,
}

/// One judge's answer on one module.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// The outcome.
    pub verdict: Outcome,
    /// The first error, or how and where the judge failed.
    pub message: String,
    /// The rule of the first error, if the judge is our verifier.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    #[serde(skip)]
    pub(crate) details: Details,
}

/// What a running campaign needs to know about an answer, and a saved finding does not.
#[derive(Clone, Debug, Default)]
pub(crate) struct Details {
    pub(crate) stage: Option<Stage>,
    pub(crate) failure: Option<Failure>,
    /// Each rule of ours that fired, once.
    pub(crate) rules: Vec<&'static str>,
}

impl Answer {
    pub(crate) fn new(verdict: Outcome, message: impl Into<String>) -> Answer {
        Answer { verdict, message: message.into(), rule: None, details: Details::default() }
    }

    pub(crate) fn from_diagnostics(diagnostics: &[Diagnostic]) -> Answer {
        let Some(first) = diagnostics.first() else { return Answer::new(Outcome::Valid, "") };
        let mut rules: Vec<_> = diagnostics.iter().map(|diagnostic| diagnostic.rule().id()).collect();
        rules.sort_unstable();
        rules.dedup();
        Answer {
            rule: Some(first.rule().id().to_owned()),
            details: Details { rules, ..Details::default() },
            ..Answer::new(Outcome::Invalid, first.message())
        }
    }

    pub(crate) fn timed_out(&self) -> bool {
        self.details.failure == Some(Failure::Timeout)
    }

    /// The reason for the answer, in words that do not depend on the module's names and numbers.
    pub(crate) fn cause(&self) -> String {
        match &self.rule {
            Some(rule) => rule.clone(),
            None if self.details.failure.is_some() => self.message.clone(),
            None => generalize(&self.message),
        }
    }

    /// Whether this is the same answer for the same reason, and breaks no further rule.
    pub(crate) fn matches(&self, other: &Answer) -> bool {
        // One rule may have several messages.
        let words = |answer: &Answer| answer.rule.as_ref().map(|_| generalize(&answer.message));
        let adds_no_rule = self.details.rules.iter().all(|rule| other.details.rules.contains(rule));
        self.verdict == other.verdict && adds_no_rule && self.cause() == other.cause() && words(self) == words(other)
    }
}

impl From<Verdict> for Answer {
    fn from(verdict: Verdict) -> Answer {
        let (outcome, message, stage, failure) = match verdict {
            Verdict::Valid => (Outcome::Valid, String::new(), None, None),
            Verdict::Invalid { stage, message, .. } => (Outcome::Invalid, message, Some(stage), None),
            Verdict::Failed { failure, .. } => (Outcome::Failed, verdict.to_string(), None, Some(failure)),
        };
        Answer { details: Details { stage, failure, rules: Vec::new() }, ..Answer::new(outcome, message) }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.verdict, &self.rule) {
            (Outcome::Valid, _) => f.write_str("valid"),
            (Outcome::Invalid, Some(rule)) => write!(f, "invalid [{rule}]: {}", self.message),
            (Outcome::Invalid, None) if self.message.is_empty() => f.write_str("invalid"),
            (Outcome::Invalid, None) => write!(f, "invalid: {}", self.message),
            (Outcome::Failed, _) => f.write_str(&self.message),
            (Outcome::Skipped, _) => write!(f, "no verdict: {}", self.message),
        }
    }
}

/// What is wrong with a pair of answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// The subject accepts what LLVM refuses.
    WronglyAccepted,
    /// The subject refuses what LLVM accepts.
    WronglyRejected,
    /// The subject crashes or hangs.
    SubjectFailed,
    /// LLVM crashes or hangs. That is LLVM's bug, so it never fails a campaign.
    LlvmFailed,
}

impl Kind {
    /// Whether the fault lies with the verifier under test.
    pub fn blames_subject(self) -> bool {
        self != Kind::LlvmFailed
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The answers of the verifier under test and of LLVM on the same bytes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The answer of the verifier under test.
    pub subject: Answer,
    /// LLVM's answer.
    pub llvm: Answer,
}

/// The cases that are taken to show one bug.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Group {
    pub(crate) kind: Kind,
    pub(crate) cause: String,
}

impl Comparison {
    /// What is wrong, if anything.
    pub fn kind(&self) -> Option<Kind> {
        match (self.subject.verdict, self.llvm.verdict) {
            // Tools built on LLVM refuse some invalid modules by a deliberate abort.
            (Outcome::Failed, Outcome::Invalid) if self.subject.message.contains("LLVM ERROR: ") => None,
            (Outcome::Failed, _) => Some(Kind::SubjectFailed),
            (_, Outcome::Failed) => Some(Kind::LlvmFailed),
            (Outcome::Valid, Outcome::Invalid) => Some(Kind::WronglyAccepted),
            (Outcome::Invalid, Outcome::Valid) => Some(Kind::WronglyRejected),
            _ => None,
        }
    }

    /// The side that did not simply accept the module names the group.
    pub(crate) fn group(&self) -> Option<Group> {
        let kind = self.kind()?;
        let side = if matches!(kind, Kind::WronglyAccepted | Kind::LlvmFailed) { &self.llvm } else { &self.subject };
        Some(Group { kind, cause: side.cause() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pair_of_outcomes_has_its_kind() {
        use Outcome::{Failed, Invalid, Skipped, Valid};
        for (subject, llvm, kind) in [
            (Valid, Valid, None),
            (Invalid, Invalid, None),
            (Skipped, Valid, None),
            (Valid, Invalid, Some(Kind::WronglyAccepted)),
            (Invalid, Valid, Some(Kind::WronglyRejected)),
            (Failed, Invalid, Some(Kind::SubjectFailed)),
            (Failed, Failed, Some(Kind::SubjectFailed)),
            (Invalid, Failed, Some(Kind::LlvmFailed)),
        ] {
            assert_eq!(Comparison { subject: Answer::new(subject, ""), llvm: Answer::new(llvm, "") }.kind(), kind);
        }
    }
}
