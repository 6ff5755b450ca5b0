//! A campaign that another engine drives, one input at a time.

use arbitrary::Unstructured;
use llvet_generator::{Faults, Generator};

use super::investigate::{Investigator, Suspect};
use crate::judges::Patience;
use crate::{Corpus, Error, Finding, Judges};

/// The differential test as one call for each input, for libFuzzer and its like.
pub struct Harness {
    generator: Generator,
    investigator: Investigator,
}

impl Harness {
    /// A harness that saves its findings in `corpus`.
    ///
    /// # Errors
    /// If the corpus cannot be read.
    pub fn new(judges: Judges, corpus: Corpus) -> Result<Harness, Error> {
        let saved = corpus.contents()?.findings;
        let generator = Generator::new(judges.dialect(), Faults::All);
        let investigator = Investigator::new(judges, corpus);
        saved
            .iter()
            .filter(|finding| investigator.concerns(finding))
            .for_each(|finding| investigator.remember(finding));
        Ok(Harness { generator, investigator })
    }

    /// Makes a case of `bytes` and compares the verdicts on it. A disagreement is minimized and saved, and is
    /// returned unless it is marked as known, the first time and every time after.
    ///
    /// # Errors
    /// If a judge cannot be run or the corpus cannot be written.
    pub fn check(&self, bytes: &[u8]) -> Result<Option<Finding>, Error> {
        let case = self.generator.case(&mut Unstructured::new(bytes));
        let Investigator { judges, corpus, .. } = &self.investigator;
        let comparison = judges.compare_one(&case.text, Patience::Brief)?;
        // LLVM's own failures are slow to minimize, and the engine would take that for a hang of ours.
        let Some(group) = comparison.group().filter(|group| group.kind.blames_subject()) else { return Ok(None) };
        self.investigator
            .examine(&Suspect { text: &case.text, fault: case.fault, seed_and_number: None }, &comparison)?;
        let id = group.id(judges.llvm_major(), judges.command().is_some());
        Ok(corpus.find(&id).ok().filter(Finding::fails_campaign))
    }
}
