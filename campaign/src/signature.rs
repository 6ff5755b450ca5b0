//! The signature of a disagreement: what all the cases that show one bug have in common.

use std::collections::HashMap;
use std::sync::Mutex;

use llvet_oracle::{generalize, is_specific};

use crate::{Answer, Kind, Outcome, lock};

/// A finding's id has at most this many characters of words, and then this many digits of a hash.
const ID_WORDS_LENGTH: usize = 44;
const ID_HASH_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    pub(crate) kind: Kind,
    /// The rule, message or place of failure, without what is particular to the module.
    pub(crate) cause: String,
}

impl Signature {
    /// Whether the subject has said so little that only the minimized case can tell its bugs apart.
    pub(crate) fn is_silent(&self) -> bool {
        matches!(self.kind, Kind::WronglyRejected | Kind::SubjectFailed) && !is_specific(&self.cause)
    }

    /// A finding's id: the first words of the cause and of `detail` up to any `#`, then a hash of all.
    pub(crate) fn id(&self, llvm_major: u32, subject: Option<&str>, detail: Option<&str>) -> String {
        let subject = subject.filter(|_| self.kind.blames_subject()).unwrap_or("llvet");
        let suffix = detail.map(|detail| format!("\n{detail}")).unwrap_or_default();
        let hash = blake3::hash(format!("{llvm_major}\n{subject}\n{}\n{}{suffix}", self.kind, self.cause).as_bytes());
        let title = format!("{}{}", self.cause, suffix.split('#').next().unwrap_or_default());
        let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() > 1);
        let words: String = words.flat_map(|word| word.chars().chain(['-'])).take(ID_WORDS_LENGTH).collect();
        format!("{}-{}", words.trim_end_matches('-').to_ascii_lowercase(), &hash.to_hex()[..ID_HASH_DIGITS])
            .trim_start_matches('-')
            .to_owned()
    }
}

/// The messages of a subject that have a word which no rule can tell from their wording: a random token, or a name
/// of the module that is an ordinary word. They are listed by their number of words.
#[derive(Debug, Default)]
pub(crate) struct Templates(Mutex<HashMap<usize, Vec<Vec<Word>>>>);

#[derive(Debug)]
struct Word {
    spelling: String,
    varies: bool,
}

impl Templates {
    /// Learns from the causes of two refusals that are known to have one reason.
    pub(crate) fn learn(&self, first: &str, second: &str) {
        let word = |(a, b): (&str, &str)| {
            let core = a.trim_matches(|c: char| c.is_ascii_punctuation());
            Word { spelling: if a == b { a.to_owned() } else { a.replacen(core, "_", 1) }, varies: a != b }
        };
        let words: Vec<Word> = first.split(' ').zip(second.split(' ')).map(word).collect();
        let varying = words.iter().filter(|word| word.varies).count();
        // Two messages with little in common are two messages.
        if first.split(' ').count() == second.split(' ').count() && (1..=words.len() / 2).contains(&varying) {
            lock(&self.0).entry(words.len()).or_default().push(words);
        }
    }

    /// `cause` without the words that are known to vary.
    pub(crate) fn apply(&self, cause: String) -> String {
        let fits = |words: &&Vec<Word>| words.iter().zip(cause.split(' ')).all(|(it, b)| it.varies || it.spelling == b);
        let spell = |words: &Vec<Word>| words.iter().map(|word| &*word.spelling).collect::<Vec<_>>().join(" ");
        let templates = lock(&self.0);
        templates.get(&cause.split(' ').count()).and_then(|list| list.iter().find(fits)).map(spell).unwrap_or(cause)
    }
}

/// The reason for LLVM's answer, in words that do not depend on the module's names and numbers.
pub(crate) fn llvm_cause(answer: &Answer) -> String {
    if answer.verdict == Outcome::Failed { answer.message.clone() } else { generalize(&answer.message) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ids_of_format_1_stay_as_they_were() {
        let cause = "crash: DIExpression::getFragmentInfo < Verifier::visitDIGlobalVariableExpression".to_owned();
        let id = Signature { kind: Kind::LlvmFailed, cause }.id(22, Some("any subject"), None);
        assert_eq!(id, "crash-diexpression-getfragmentinfo-verifier-02351489");
    }

    #[test]
    fn a_word_that_varies_is_learned_and_two_messages_stay_two() {
        let templates = Templates::default();
        templates.learn("job wXq has a bad phi", "job Tzk has a bad phi");
        templates.learn("bad select here", "no such type");
        assert_eq!(templates.apply("job Abc has a bad phi".to_owned()), "job _ has a bad phi");
        assert_eq!(templates.apply("job Abc has a bad load".to_owned()), "job Abc has a bad load");
        assert_eq!(templates.apply("bad select here".to_owned()), "bad select here");
    }
}
