//! Two answers on one module, and what is wrong with them.

use std::fmt;

use llvet_oracle::{Failure, Judgement, LaterStage, Stage, StageResult, Verdict};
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
    /// It was not asked, the module is past its stated limits, or its behaviour on the module is undefined.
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
    /// Each rule of ours that fired, once.
    pub(crate) rules: Vec<&'static str>,
    /// The rule of a fault on which LLVM's own behaviour is undefined.
    pub(crate) undefined_by: Option<&'static str>,
    /// The blocks of LLVM that the module was first to run.
    pub(crate) blocks: Vec<u32>,
    /// Whether it came only with more time than an ordinary case takes.
    pub(crate) was_slow: bool,
    /// Whether it is a quick timeout, in a place where longer ones have been true hangs.
    pub(crate) is_assumed_hang: bool,
    /// The text that a later stage has made.
    result: Option<Vec<u8>>,
}

impl Answer {
    /// An outcome, with the first error or the way of failing.
    pub fn new(verdict: Outcome, message: impl Into<String>) -> Answer {
        Answer { verdict, message: message.into(), rule: None, details: Details::default() }
    }

    pub(crate) fn from_judgement(judgement: Judgement) -> Answer {
        let mut answer = Answer::from(judgement.verdict);
        answer.details.blocks = judgement.blocks;
        answer
    }

    /// A stage that LLVM does not support on a module counts as skipped.
    pub(crate) fn from_fate((fate, blocks): (StageResult, Vec<u32>)) -> Answer {
        let (mut answer, result) = match fate {
            StageResult::Survived(result) => (Answer::new(Outcome::Valid, ""), result),
            StageResult::Unsupported(message) => (Answer::new(Outcome::Skipped, message), None),
            StageResult::Failed(verdict) => (verdict.into(), None),
        };
        answer.details.blocks = blocks;
        answer.details.result = result;
        answer
    }

    pub(crate) fn timed_out(&self) -> bool {
        self.verdict == Outcome::Failed && self.message.starts_with(&Failure::Timeout.to_string())
    }
}

impl From<Verdict> for Answer {
    fn from(verdict: Verdict) -> Answer {
        let (outcome, message, stage) = match verdict {
            Verdict::Valid => (Outcome::Valid, String::new(), None),
            Verdict::Invalid { stage, message, .. } => (Outcome::Invalid, message, Some(stage)),
            Verdict::Failed { .. } => (Outcome::Failed, verdict.to_string(), None),
        };
        Answer { details: Details { stage, ..Details::default() }, ..Answer::new(outcome, message) }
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
    /// LLVM crashes or hangs. That is LLVM's bug, so it fails a campaign only on request.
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
    /// The later stage that LLVM failed in or does not support, or whose result the subject's answer is on.
    #[serde(default, with = "stage_as_text")]
    pub stage: Option<LaterStage>,
    /// Why LLVM does not support that stage on this module, if that is all that went wrong.
    #[serde(skip)]
    pub unsupported: Option<String>,
    /// Whether the module was kept from a stage, because it shows a gap that is saved already.
    #[serde(skip)]
    pub(crate) is_known_gap: bool,
    /// Whether a later stage took more time than it ordinarily does.
    #[serde(skip)]
    pub(crate) was_stage_slow: bool,
    /// The rules of ours that the module breaks, if either side refuses it.
    #[serde(skip)]
    pub(crate) rules: Vec<&'static str>,
}

impl Comparison {
    pub(crate) fn new(subject: Answer, llvm: Answer) -> Comparison {
        Comparison {
            subject,
            llvm,
            stage: None,
            unsupported: None,
            is_known_gap: false,
            was_stage_slow: false,
            rules: Vec::new(),
        }
    }

    /// LLVM's answer, with the subject not asked.
    pub(crate) fn of_llvm(llvm: Answer) -> Comparison {
        Comparison::new(Answer::new(Outcome::Skipped, "not asked"), llvm)
    }

    /// Takes in LLVM's answer in a later stage, and returns what that has made.
    pub(crate) fn add(&mut self, stage: &LaterStage, mut answer: Answer) -> Option<Vec<u8>> {
        let result = answer.details.result.take();
        self.llvm.details.blocks.append(&mut answer.details.blocks);
        self.was_stage_slow |= answer.details.was_slow;
        match answer.verdict {
            Outcome::Failed => {
                self.stage = Some(stage.clone());
                self.unsupported = None;
                self.llvm = answer;
            }
            Outcome::Skipped => {
                self.stage = Some(stage.clone());
                self.unsupported = Some(answer.message);
            }
            _ => {}
        }
        result
    }

    /// What happened in the later stage that this is about, in words that go before the answers.
    pub fn describe_stage(&self) -> Option<String> {
        let stage = self.stage.as_ref()?;
        Some(match (&self.unsupported, self.llvm.verdict) {
            (Some(why), _) => format!("{stage} is unsupported: {why}"),
            (None, Outcome::Failed) => format!("{stage}, once LLVM has accepted the module"),
            (None, _) => format!("{stage}, whose result the answers are on"),
        })
    }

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
}

mod stage_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::LaterStage;

    pub(super) fn serialize<S: Serializer>(stage: &Option<LaterStage>, serializer: S) -> Result<S::Ok, S::Error> {
        stage.as_ref().map(ToString::to_string).serialize(serializer)
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Option<LaterStage>, D::Error> {
        Option::<String>::deserialize(deserializer)?.map(|text| text.parse().map_err(Error::custom)).transpose()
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
            assert_eq!(Comparison::new(Answer::new(subject, ""), Answer::new(llvm, "")).kind(), kind);
        }
    }
}
