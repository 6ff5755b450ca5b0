//! What LLVM goes on to do with the modules that it accepts. A failure there is a gap in its verifier if a strict rule
//! forbids the module, and otherwise a bug in that stage.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, OnceLock};

use llvet_oracle::{Failure, LaterStage, Oracle, Request, StageResult};
use llvet_verifier::Rule;

use super::pipelines::{self, Pipelines};
use super::select;
use crate::signature::llvm_cause;
use crate::terms::Terms;
use crate::timeouts::Timeouts;
use crate::{Answer, Comparison, Error, Judges, Outcome, lock};

/// Its rules are about what a module does when it runs, which no compiler may fail on.
const RUN_TIME_FAMILY: &str = "undefined";

/// What the judges know of the later stages.
#[derive(Debug)]
pub(crate) struct Stages {
    timeouts: Timeouts,
    pipelines: OnceLock<Pipelines>,
    /// The strict rules that explain a saved failure, each with the name of its stage.
    gaps: Mutex<HashSet<(&'static str, String)>>,
}

impl Stages {
    pub(crate) fn new() -> Result<Stages, Error> {
        Ok(Stages {
            timeouts: Timeouts::measure(false, || Ok(()))?,
            pipelines: OnceLock::new(),
            gaps: Mutex::default(),
        })
    }

    /// From now on, bulk work keeps the modules that break `rule` from this stage.
    pub(crate) fn note_gap(&self, stage: &LaterStage, rule: &str) {
        lock(&self.gaps).insert((stage.name(), rule.to_owned()));
    }
}

/// What a stage has made of a module, and the answers on that module.
struct Product<'a> {
    stage: &'a LaterStage,
    text: Vec<u8>,
    pair: &'a mut Comparison,
}

impl Judges {
    /// A stage that not even a trivial module comes through is mistyped, or the oracle lacks it.
    pub(crate) fn check_stages(&self, stop: &AtomicBool) -> Result<(), Error> {
        for stage in &self.setup.then {
            let stage = self.concrete(stage, Oracle::TRIVIAL)?;
            let reason = match self.run_on_trivial(&stage, stop)? {
                StageResult::Survived(_) => continue,
                StageResult::Unsupported(message) => message,
                StageResult::Failed(verdict) => verdict.to_string(),
            };
            return Err(Error::broken(&self.oracle().name(), format!("`{stage}` fails on a trivial module: {reason}")));
        }
        Ok(())
    }

    fn run_on_trivial(&self, stage: &LaterStage, stop: &AtomicBool) -> Result<StageResult, Error> {
        let request = Request::within(Oracle::TIME_LIMIT).until(stop);
        Ok(self.oracle().run_stages(&[(stage.clone(), Oracle::TRIVIAL)], &request)?.remove(0).0)
    }

    fn pipelines(&self) -> Result<&Pipelines, Error> {
        if let Some(pipelines) = self.stages.pipelines.get() {
            return Ok(pipelines);
        }
        let works = |pass: &str| {
            Ok(matches!(self.run_on_trivial(&pipelines::stage(pass), &self.setup.stop)?, StageResult::Survived(_)))
        };
        let pipelines = Pipelines::probe(works)?;
        Ok(self.stages.pipelines.get_or_init(|| pipelines))
    }

    /// The stage for one module, with a pipeline drawn if it names none.
    fn concrete(&self, stage: &LaterStage, text: &[u8]) -> Result<LaterStage, Error> {
        Ok(match stage {
            LaterStage::Passes(None) => pipelines::stage(&self.pipelines()?.draw(text)),
            stage => stage.clone(),
        })
    }

    /// Takes each module that LLVM accepts, and on which the judges do not differ, through the stages until one fails.
    pub(super) fn run_stages(
        &self,
        texts: &[&[u8]],
        comparisons: &mut [Comparison],
        terms: Terms,
    ) -> Result<(), Error> {
        for stage in terms.stages.unwrap_or(&self.setup.then) {
            let is_open = |pair: &Comparison| pair.llvm.verdict == Outcome::Valid && pair.kind().is_none();
            let (texts, pairs) = select(texts, comparisons, is_open);
            let mut jobs = Vec::new();
            let mut staged = Vec::new();
            for ((text, pair), is_gap) in texts.iter().zip(pairs).zip(self.known_gaps(stage, &texts, terms)?) {
                pair.is_known_gap |= is_gap;
                if !is_gap {
                    jobs.push((self.concrete(stage, text)?, *text));
                    staged.push(pair);
                }
            }
            let ask = |jobs: &[(LaterStage, &[u8])], terms: Terms| {
                let texts: Vec<&[u8]> = jobs.iter().map(|(_, text)| *text).collect();
                let fates = self.oracle().run_stages(jobs, &self.stages.timeouts.request(terms, &texts))?;
                Ok(fates.into_iter().map(Answer::from_fate).collect())
            };
            let answers = self.stages.timeouts.settle_all(&jobs, terms, ask)?;
            let mut products = Vec::new();
            for (((stage, _), pair), answer) in jobs.iter().zip(staged).zip(answers) {
                if let Some(text) = pair.add(stage, answer)
                    && pair.subject.verdict == Outcome::Valid
                {
                    products.push(Product { stage, text, pair });
                }
            }
            self.judge_products(products, terms)?;
        }
        Ok(())
    }

    /// What passes have made must be valid to the subject too.
    fn judge_products(&self, products: Vec<Product>, terms: Terms) -> Result<(), Error> {
        let texts: Vec<&[u8]> = products.iter().map(|product| &product.text[..]).collect();
        let answers = self.settled_subject(&texts, terms)?;
        for (Product { stage, text, pair }, answer) in products.into_iter().zip(answers) {
            if matches!(answer.verdict, Outcome::Invalid | Outcome::Failed) {
                pair.stage = Some(stage.clone());
                match self.ask_llvm(&[&text], terms)?.remove(0) {
                    llvm if llvm.verdict == Outcome::Valid => pair.subject = answer,
                    llvm => {
                        let message = format!("{}: it does not read back: {}", Failure::WrongResult, llvm_cause(&llvm));
                        pair.llvm = Answer::new(Outcome::Failed, message);
                    }
                }
            }
        }
        Ok(())
    }

    fn known_gaps(&self, stage: &LaterStage, texts: &[&[u8]], terms: Terms) -> Result<Vec<bool>, Error> {
        if !terms.spares_known_gaps || !lock(&self.stages.gaps).iter().any(|(name, _)| *name == stage.name()) {
            return Ok(vec![false; texts.len()]);
        }
        let broken = self.strict_rules_broken_by(texts, terms.stop)?;
        let gaps = lock(&self.stages.gaps);
        let is_gap = |rule: &&str| gaps.contains(&(stage.name(), (*rule).to_owned()));
        Ok(broken.iter().map(|rules| rules.iter().any(is_gap)).collect())
    }

    /// The strict rules that forbid a module, and so explain a failure on it if the module is minimal.
    pub(crate) fn forbidding_rules(&self, text: &[u8], stop: &AtomicBool) -> Result<Vec<&'static str>, Error> {
        let mut rules = self.strict_rules_broken_by(&[text], stop)?.remove(0);
        rules.retain(|id| Rule::from_id(id).is_some_and(|rule| rule.is_strict() && rule.family() != RUN_TIME_FAMILY));
        Ok(rules)
    }

    /// The answers in `target`, with the shortest pipeline found that still gives them on `text`.
    ///
    /// # Errors
    /// If a judge's process cannot be started, or `stop` is set.
    pub fn minimize_pipeline(&self, text: &[u8], target: &Comparison, stop: &AtomicBool) -> Result<Comparison, Error> {
        let Some(LaterStage::Passes(Some(pipeline))) = &target.stage else { return Ok(target.clone()) };
        let holds = |candidate: &str| {
            let stage = Some(pipelines::stage(candidate));
            Ok(self.fails_the_same(text, &self.compare_one(text, Terms::quick(stop).through(&stage))?, target))
        };
        let stage = pipelines::stage(&self.pipelines()?.minimize(pipeline, holds)?);
        Ok(Comparison { stage: Some(stage), ..target.clone() })
    }

    /// Whether a module ends in a later stage as `target` did.
    pub(super) fn fails_the_same(&self, text: &[u8], both: &Comparison, target: &Comparison) -> bool {
        both.unsupported == target.unsupported && self.signature(text, both) == self.signature(text, target)
    }
}
