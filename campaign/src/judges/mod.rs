//! The two judges of a comparison.

mod confirm;
mod minimize;
mod pipelines;
mod stages;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use llvet_ir::Version;
use llvet_oracle::{Oracle, Request, anonymize};

pub(crate) use self::confirm::Confirmation;
use self::stages::Stages;
use crate::comparison::Details;
use crate::signature::{Signature, Templates, llvm_cause};
use crate::subject::OurVerifier;
use crate::terms::{Terms, Timeout};
use crate::timeouts::Timeouts;
use crate::{Answer, Comparison, Error, Kind, Outcome, Setup, Subject, lock};

/// A verifier under test, and the LLVM that it is held against. Threads may share them.
#[derive(Debug)]
pub struct Judges {
    pub(crate) setup: Setup,
    dialect: Version,
    oracle: Oracle,
    oracle_timeouts: Timeouts,
    pub(crate) subject: Arc<dyn Subject>,
    subject_timeouts: Timeouts,
    /// Our verifier without and with the strict rules, to tell what a module breaks. Each is started when first needed.
    explainers: [Mutex<Option<Arc<OurVerifier>>>; 2],
    pub(crate) stages: Stages,
    templates: Templates,
}

impl Judges {
    /// Finds both judges and checks that they work.
    ///
    /// # Errors
    /// If either is unusable, or LLVM's release is not that of the dialect.
    pub fn open(setup: &Setup) -> Result<Judges, Error> {
        let (oracle, dialect) = setup.open_oracle()?;
        let subject = setup.open_subject(dialect)?;
        let request = Request::within(Oracle::TIME_LIMIT).until(&setup.stop);
        let trivial = &[Oracle::TRIVIAL];
        let judges = Judges {
            oracle_timeouts: Timeouts::measure(oracle.is_library(), || Ok(oracle.ask(trivial, &request).map(drop)?))?,
            subject_timeouts: Timeouts::measure(false, || check_subject(&*subject, &request))?,
            setup: setup.clone(),
            dialect,
            oracle,
            subject,
            explainers: Default::default(),
            stages: Stages::new()?,
            templates: Templates::default(),
        };
        judges.check_stages(&setup.stop)?;
        Ok(judges)
    }

    /// The dialect of the modules to be judged.
    pub fn dialect(&self) -> Version {
        self.dialect
    }

    /// The LLVM that gives the reference verdict.
    pub fn oracle(&self) -> &Oracle {
        &self.oracle
    }

    /// Both answers on one module, each from a fresh process.
    ///
    /// # Errors
    /// If a judge's process cannot be started, or it has stopped accepting even a trivial module.
    pub fn compare(&self, text: &[u8]) -> Result<Comparison, Error> {
        let comparison = self.compare_one(text, Terms::reference(&self.setup.stop))?;
        if comparison.kind().is_some() {
            self.check_health(&self.setup.stop)?;
        }
        Ok(comparison)
    }

    /// A judge that fails on a trivial module is a broken tool, and nothing that it says is a finding.
    pub(crate) fn check_health(&self, stop: &AtomicBool) -> Result<(), Error> {
        let terms = Terms { timeout: Timeout::Full, ..Terms::quick(stop) };
        self.oracle.check(&self.oracle_timeouts.request(terms, &[]))?;
        self.check_stages(stop)?;
        check_subject(&*self.subject, &self.subject_timeouts.request(terms, &[]))
    }

    pub(crate) fn compare_one(&self, text: &[u8], terms: Terms) -> Result<Comparison, Error> {
        Ok(self.compare_all(&[text], terms)?.remove(0))
    }

    /// Both answers on each module. One that runs out of a quick timeout is asked again with more time.
    pub(crate) fn compare_all(&self, texts: &[&[u8]], terms: Terms) -> Result<Vec<Comparison>, Error> {
        let llvm = self.oracle_timeouts.settle_all(texts, terms, |texts, terms| self.ask_llvm(texts, terms))?;
        let mut comparisons: Vec<Comparison> = llvm.into_iter().map(Comparison::of_llvm).collect();

        let (asked, pairs) = select(texts, &mut comparisons, |pair| self.asks_subject(&pair.llvm));
        for (pair, answer) in pairs.into_iter().zip(self.settled_subject(&asked, terms)?) {
            pair.rules.clone_from(&answer.details.rules);
            pair.subject = answer;
        }

        let is_unexplained = |pair: &Comparison| {
            pair.llvm.verdict == Outcome::Invalid && pair.subject.verdict != Outcome::Skipped && pair.rules.is_empty()
        };
        let (unexplained, pairs) = select(texts, &mut comparisons, is_unexplained);
        for (pair, rules) in pairs.into_iter().zip(self.rules_broken_by(&unexplained, terms.stop)?) {
            pair.rules = rules;
        }
        self.void_undefined_verdicts(texts, &mut comparisons, terms.stop)?;
        self.run_stages(texts, &mut comparisons, terms)?;
        Ok(comparisons)
    }

    /// No subject is wrong for differing from a verdict that LLVM reached through undefined behaviour.
    fn void_undefined_verdicts(
        &self,
        texts: &[&[u8]],
        pairs: &mut [Comparison],
        stop: &AtomicBool,
    ) -> Result<(), Error> {
        let differs = |pair: &Comparison| matches!(pair.kind(), Some(Kind::WronglyAccepted | Kind::WronglyRejected));
        let (texts, pairs) = select(texts, pairs, differs);
        for (pair, ours) in pairs.into_iter().zip(self.explain(&texts, true, stop)?) {
            if let Some(rule) = ours.undefined_by {
                let message = format!("it says `{}`, but is undefined where {rule} does not hold", pair.llvm);
                pair.llvm.verdict = Outcome::Skipped;
                pair.llvm.message = message;
                pair.llvm.details.undefined_by = Some(rule);
            }
        }
        Ok(())
    }

    pub(crate) fn leaves_llvm_undefined(&self, text: &[u8], stop: &AtomicBool) -> Result<bool, Error> {
        Ok(self.explain(&[text], true, stop)?[0].undefined_by.is_some())
    }

    /// LLVM's answer alone, on a module and in the later stages.
    pub(crate) fn ask_llvm_through(&self, text: &[u8], terms: Terms) -> Result<Comparison, Error> {
        let mut comparisons = vec![Comparison::of_llvm(self.ask_llvm(&[text], terms)?.remove(0))];
        self.run_stages(&[text], &mut comparisons, terms)?;
        Ok(comparisons.remove(0))
    }

    pub(crate) fn settled_subject(&self, texts: &[&[u8]], terms: Terms) -> Result<Vec<Answer>, Error> {
        self.subject_timeouts.settle_all(texts, terms, |texts, terms| self.ask_subject(texts, terms))
    }

    fn asks_subject(&self, llvm: &Answer) -> bool {
        match llvm.verdict {
            Outcome::Valid => true,
            Outcome::Failed if self.subject.may_use_llvm() => false,
            _ => !self.setup.valid_only,
        }
    }

    pub(crate) fn ask_llvm(&self, texts: &[&[u8]], terms: Terms) -> Result<Vec<Answer>, Error> {
        timed(&self.oracle_timeouts, texts, terms, |request| {
            Ok(self.oracle.ask(texts, request)?.into_iter().map(Answer::from_judgement).collect())
        })
    }

    pub(crate) fn ask_subject(&self, texts: &[&[u8]], terms: Terms) -> Result<Vec<Answer>, Error> {
        timed(&self.subject_timeouts, texts, Terms { watch: &[], ..terms }, |request| {
            let answers = self.subject.judge(texts, request)?;
            if answers.len() != texts.len() {
                return Err(Error::broken(self.subject.name(), "it did not give one answer for each module"));
            }
            Ok(answers)
        })
    }

    /// The rules of ours that each module breaks.
    pub(crate) fn rules_broken_by(&self, texts: &[&[u8]], stop: &AtomicBool) -> Result<Vec<Vec<&'static str>>, Error> {
        Ok(self.explain(texts, false, stop)?.into_iter().map(|ours| ours.rules).collect())
    }

    pub(crate) fn strict_rules_broken_by(
        &self,
        texts: &[&[u8]],
        stop: &AtomicBool,
    ) -> Result<Vec<Vec<&'static str>>, Error> {
        Ok(self.explain(texts, true, stop)?.into_iter().map(|ours| ours.rules).collect())
    }

    fn explain(&self, texts: &[&[u8]], is_strict: bool, stop: &AtomicBool) -> Result<Vec<Details>, Error> {
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        let explainer = self.explainer(is_strict)?;
        let request = Request::within(Oracle::TIME_LIMIT).until(stop);
        Ok(explainer.judge(texts, &request)?.into_iter().map(|answer| answer.details).collect())
    }

    fn explainer(&self, is_strict: bool) -> Result<Arc<OurVerifier>, Error> {
        let mut slot = lock(&self.explainers[usize::from(is_strict)]);
        if let Some(explainer) = &*slot {
            return Ok(Arc::clone(explainer));
        }
        let explainer = Arc::new(OurVerifier::start(self.dialect, &[], is_strict)?);
        *slot = Some(Arc::clone(&explainer));
        Ok(explainer)
    }

    /// The side that did not simply accept `text` gives the cause.
    pub(crate) fn signature(&self, text: &[u8], comparison: &Comparison) -> Option<Signature> {
        let kind = comparison.kind()?;
        let cause = match kind {
            Kind::WronglyAccepted | Kind::LlvmFailed => llvm_cause(&comparison.llvm),
            Kind::WronglyRejected | Kind::SubjectFailed => self.subject_cause(text, &comparison.subject),
        };
        let stage = comparison.stage.as_ref().map(|stage| format!("{}: ", stage.name()));
        Some(Signature { kind, cause: stage.unwrap_or_default() + &cause })
    }

    /// The reason for the subject's answer, in words that do not depend on the module.
    pub(crate) fn subject_cause(&self, text: &[u8], answer: &Answer) -> String {
        match (&answer.rule, answer.verdict) {
            (Some(rule), _) => rule.clone(),
            (None, Outcome::Failed) => self.templates.apply(answer.message.clone()),
            (None, _) => self.templates.apply(anonymize(&answer.message, text)),
        }
    }

    /// The name of the subject, unless it is our verifier.
    pub(crate) fn subject_name(&self) -> Option<&str> {
        self.setup.subject_name()
    }

    pub(crate) fn llvm_major(&self) -> u32 {
        self.oracle.major().unwrap_or_default()
    }
}

fn check_subject(subject: &dyn Subject, request: &Request) -> Result<(), Error> {
    let mut last = Answer::new(Outcome::Skipped, "none");
    for _ in 0..Oracle::CHECK_TRIES {
        last = subject.judge(&[subject.trivial()], request)?.pop().unwrap_or(last);
        if last.verdict == Outcome::Valid {
            return Ok(());
        }
    }
    Err(Error::broken(subject.name(), format!("its answer to a trivially valid module was `{last}`")))
}

/// The texts and the comparisons that `wanted` picks.
fn select<'a, 'b>(
    texts: &[&'a [u8]],
    comparisons: &'b mut [Comparison],
    wanted: impl Fn(&Comparison) -> bool,
) -> (Vec<&'a [u8]>, Vec<&'b mut Comparison>) {
    texts.iter().copied().zip(comparisons).filter(|(_, comparison)| wanted(comparison)).unzip()
}

/// Asks a judge, and notes how long it takes over a module that was worth waiting for.
fn timed(
    timeouts: &Timeouts,
    texts: &[&[u8]],
    terms: Terms,
    ask: impl FnOnce(&Request) -> Result<Vec<Answer>, Error>,
) -> Result<Vec<Answer>, Error> {
    let started = Instant::now();
    let answers = ask(&timeouts.request(terms, texts))?;
    if terms.timeout != Timeout::Quick && matches!(&answers[..], [answer] if !answer.timed_out()) {
        timeouts.note_answer(started.elapsed());
    }
    Ok(answers)
}
