//! Numbers the cases of a seed, so that case N is the same text in any job, shard or run.

use std::sync::{Arc, Mutex, OnceLock};

use arbitrary::Unstructured;
use llvet_generator::{Case, Faults, Features, Generator};
use llvet_ir::{Form, Version};

use crate::{Corpus, Error, lock};

/// Of twelve cases, this many are mutants of a seed. Without coverage to choose them by, seeds are mostly invalid,
/// and a second fault tends to hide behind the first.
const MUTANTS: u64 = 2;
const MUTANTS_WHEN_GUIDED: u64 = 6;
/// One mutant in this many takes a part of a second seed.
const SPLICE_ONCE_IN: u64 = 5;

/// One case in this many may use a feature that the subject lacks, in case it lacks only a part of it.
const LACKING_FEATURE_ONCE_IN: u64 = 16;

/// The endless, numbered sequence of cases that follows from a seed.
pub struct Cases {
    generator: Generator,
    /// Makes the valid modules that tell which features a subject lacks.
    prober: OnceLock<Generator>,
    dialect: Version,
    faults: Faults,
    seed: u64,
    features: Features,
    forms: Vec<Form>,
    mutants: u64,
    /// The features that the subject refuses in valid modules.
    lacking: Mutex<Features>,
    /// The seeds to mutate, each with the sum of the weights up to and including its own.
    parents: Mutex<Vec<(u64, Arc<[u8]>)>>,
}

impl Cases {
    /// The cases of `seed`.
    pub fn new(dialect: Version, faults: Faults, seed: u64) -> Cases {
        Cases {
            generator: Generator::new(dialect, faults),
            prober: OnceLock::new(),
            dialect,
            faults,
            seed,
            features: Features::ALL,
            forms: vec![Form::Text],
            mutants: MUTANTS,
            lacking: Mutex::new(Features::NONE),
            parents: Mutex::default(),
        }
    }

    /// Keeps all but these features out of every case.
    pub fn restrict(&mut self, features: Features) {
        self.features = self.features & features;
    }

    /// Makes the cases text, bitcode, or some of each. The default is text, and so is an empty list.
    pub fn set_forms(&mut self, forms: &[Form]) {
        self.forms = if forms.is_empty() { vec![Form::Text] } else { forms.to_vec() };
    }

    pub(crate) fn makes(&self, form: Form) -> bool {
        self.forms.contains(&form)
    }

    /// A hash decides, since the shards of a night take the numbers in turn.
    fn form_of(&self, entropy: &[u8]) -> Form {
        self.forms[usize::from(entropy[entropy.len() - 1]) % self.forms.len()]
    }

    /// Adds a real module for faults to be planted in. The order of the calls affects the sequence.
    ///
    /// Says whether it is of any use: a large module has to be readable, and to have a small function.
    pub fn add_module(&mut self, text: &[u8]) -> bool {
        self.generator.add_seed(text)
    }

    /// Takes the seeds that earlier campaigns left in `corpus`, to be mutated.
    ///
    /// # Errors
    /// If they cannot be read.
    pub fn add_feedback(&mut self, corpus: &Corpus) -> Result<(), Error> {
        self.set_parents(corpus.seeds(self.dialect)?.list().into_keys().map(|seed| (1, Arc::clone(&seed.text))));
        Ok(())
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn dialect(&self) -> Version {
        self.dialect
    }

    pub(crate) fn features(&self) -> Features {
        self.features
    }

    /// Case `number`.
    pub fn case(&self, number: u64) -> Case {
        let entropy = self.entropy(b"", number);
        let mut bytes = Unstructured::new(&entropy);
        let [share, parent, donor, feature]: [u64; 4] = bytes.arbitrary().unwrap_or_default();
        let features = self.features_for(feature);
        let parent = (share % 12 < self.mutants).then(|| self.parent(parent)).flatten();
        let donor = self.parent(donor).filter(|_| (share / 12).is_multiple_of(SPLICE_ONCE_IN));
        let is_text = |seed: &Arc<[u8]>| Form::of(seed) == Form::Text;
        match (self.form_of(&entropy), parent) {
            (Form::Bitcode, None) => self.generator.bitcode_within(features, &mut bytes),
            (Form::Bitcode, Some(parent)) => {
                self.generator.mutate_bitcode_within(&parent, donor.as_deref(), features, &mut bytes)
            }
            (Form::Text, Some(parent)) if is_text(&parent) => match donor.filter(is_text) {
                Some(donor) => self.generator.splice_within(&parent, &donor, features, &mut bytes),
                None => self.generator.mutate_within(&parent, features, &mut bytes),
            },
            (Form::Text, _) => self.generator.case_within(features, &mut bytes),
        }
    }

    /// A valid module within `features`. Probes are numbered apart from the cases.
    pub(crate) fn probe(&self, number: u64, features: Features) -> Case {
        let prober = self.prober.get_or_init(|| Generator::new(self.dialect, Faults::None));
        let (features, entropy) = (features & self.features, self.entropy(b"probe", number));
        match self.form_of(&entropy) {
            Form::Text => prober.case_within(features, &mut Unstructured::new(&entropy)),
            Form::Bitcode => prober.bitcode_within(features, &mut Unstructured::new(&entropy)),
        }
    }

    fn entropy(&self, purpose: &[u8], number: u64) -> Vec<u8> {
        let mut entropy = vec![0; Generator::ENTROPY + 32];
        let mut hasher = blake3::Hasher::new();
        hasher.update(purpose).update(&self.seed.to_le_bytes()).update(&number.to_le_bytes());
        hasher.finalize_xof().fill(&mut entropy);
        entropy
    }

    fn features_for(&self, choice: u64) -> Features {
        let lacking = self.lacking();
        let which = (choice / LACKING_FEATURE_ONCE_IN).checked_rem(lacking.iter().count() as u64);
        let tried = which.filter(|_| choice.is_multiple_of(LACKING_FEATURE_ONCE_IN));
        let tried = tried.and_then(|index| lacking.iter().nth(index as usize));
        self.features - (lacking - tried.map_or(Features::NONE, |feature| feature.with_needs()))
    }

    fn parent(&self, choice: u64) -> Option<Arc<[u8]>> {
        let parents = lock(&self.parents);
        let point = choice.checked_rem(parents.last()?.0)?;
        Some(Arc::clone(&parents[parents.partition_point(|(sum, _)| *sum <= point)].1))
    }

    /// Replaces the seeds to mutate. Each is chosen in proportion to its weight.
    pub(crate) fn set_parents(&self, seeds: impl Iterator<Item = (u64, Arc<[u8]>)>) {
        // A mutant may be invalid, and a campaign without faults promises valid cases.
        let seeds = seeds.filter(|_| self.faults != Faults::None);
        // Text can be assembled, but what bitcode is kept for is lost in printing it.
        let seeds = seeds.filter(|(_, seed)| self.makes(Form::Bitcode) || Form::of(seed) == Form::Text).scan(
            0,
            |sum, (weight, text)| {
                *sum += weight;
                Some((*sum, text))
            },
        );
        *lock(&self.parents) = seeds.collect();
    }

    pub(crate) fn lacking(&self) -> Features {
        *lock(&self.lacking)
    }

    pub(crate) fn set_lacking(&self, features: Features) {
        *lock(&self.lacking) = features;
    }

    /// Prepares for seeds that coverage has chosen, and for the words that LLVM's code compares against.
    pub(crate) fn guide<'a>(&mut self, words: impl Iterator<Item = &'a str>) {
        self.mutants = MUTANTS_WHEN_GUIDED;
        self.generator.add_words(words.map(str::to_owned));
    }
}
