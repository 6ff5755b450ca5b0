//! A campaign that another engine drives, one input at a time.

use std::io::{self, Write};

use arbitrary::Unstructured;
use llvet_generator::{Faults, Features, Generator};
use llvet_ir::Form;

use crate::terms::Terms;
use crate::triage::{Origin, Triage, Urgency};
use crate::{Corpus, Error, Finding, Judges, Kind, Outcome};

/// The differential test as one call for each input, for libFuzzer and its like.
pub struct Harness {
    generator: Generator,
    triage: Triage,
    /// The features that cases may use. The default is all.
    pub features: Features,
    /// Whether the cases are text, which is the default, or bitcode.
    pub form: Form,
}

impl Harness {
    /// A harness that saves its findings in `corpus`.
    ///
    /// # Errors
    /// If the corpus cannot be read.
    pub fn new(judges: Judges, corpus: Corpus) -> Result<Harness, Error> {
        let saved = corpus.contents()?.findings;
        let generator = Generator::new(judges.dialect(), Faults::All);
        let triage = Triage::new(judges, corpus);
        for finding in saved.into_iter().filter(|it| triage.concerns(it)) {
            triage.replay(finding)?;
        }
        Ok(Harness { generator, triage, features: Features::ALL, form: Form::Text })
    }

    /// Makes a case of `bytes` and compares the verdicts on it. A disagreement is minimized and saved, and is
    /// returned unless it is marked as known, the first time and every time after.
    ///
    /// # Errors
    /// If a judge cannot be run or the corpus cannot be written.
    pub fn check(&self, bytes: &[u8]) -> Result<Option<Finding>, Error> {
        let case = match self.form {
            Form::Text => self.generator.case_within(self.features, &mut Unstructured::new(bytes)),
            Form::Bitcode => self.generator.bitcode_within(self.features, &mut Unstructured::new(bytes)),
        };
        let Triage { judges, corpus, abort, .. } = &self.triage;
        let comparison = judges.compare_one(&case.text, Terms::quick(abort))?;
        if matches!(comparison.subject.verdict, Outcome::Valid | Outcome::Invalid) {
            judges.subject.run_in_process(&case.text);
        }
        // LLVM's own failures are slow to minimize, and the engine would take that for a hang of ours.
        if !comparison.kind().is_some_and(Kind::blames_subject) {
            return Ok(None);
        }
        let before = self.triage.hits();
        self.triage.examine(&case.text, &comparison, || Origin::of(&case, None))?;
        while self.triage.minimize_next(Urgency::Required)? {}
        for warning in self.triage.take_warnings() {
            // The engine has no channel for news but its log.
            let _ = writeln!(io::stderr(), "warning: {warning}");
        }
        self.triage.take_opened();
        let hit = self.triage.hits().into_iter().filter(|(id, hits)| before.get(id) != Some(hits));
        Ok(hit.filter_map(|(id, _)| corpus.read(&id).ok()).find(Finding::fails_campaign))
    }
}
