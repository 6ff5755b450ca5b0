//! Cases as bitcode: modules with the faults of text and with their own, and files with damaged records or bits.

mod bits;
mod old_forms;
mod records;

use std::sync::OnceLock;

use arbitrary::Unstructured;
use llvet_ir::Version;
use llvet_ir::bitcode::codes::{block, module};
use llvet_ir::bitcode::{Block, Item, Record, Tree, as_text, assemble, is_bitcode};

use crate::choose::Choose;
use crate::mutate::{Mutant, STACKED};
use crate::{Case, Faults, Features, Generator};

/// Many faults of text have no bitcode, so this many modules are tried for one that has.
const ATTEMPTS: usize = 6;

/// A larger file is too slow to mutate as it is.
const LARGEST_SEED: usize = 16 << 10;

/// What LLVM itself wrote, with the abbreviations, the offsets and the kinds of record that our writer does without.
const BUILT_IN: [(u32, &[u8]); 2] =
    [(14, include_bytes!("../../seeds/bitcode/14.bc")), (19, include_bytes!("../../seeds/bitcode/19.bc"))];

/// What only the cases of bitcode are made from.
#[derive(Default)]
pub(crate) struct Sources {
    seeds: Vec<Vec<u8>>,
    /// A generator for each earlier release, since LLVM reads what those wrote.
    earlier: [OnceLock<Box<Generator>>; Version::ALL.len()],
}

impl Sources {
    /// Keeps a seed if it is small bitcode, and says so.
    pub(crate) fn add(&mut self, file: &[u8]) -> bool {
        let is_kept = is_bitcode(file) && file.len() <= LARGEST_SEED;
        self.seeds.extend(is_kept.then(|| file.to_vec()));
        is_kept
    }
}

impl Generator {
    /// A new case as bitcode, which holds only `allowed` features as far as it can be read.
    ///
    /// ```
    /// use llvet_generator::{Faults, Features, Generator, Unstructured, Version};
    ///
    /// let bytes: Vec<u8> = (0..Generator::ENTROPY).map(|index| (index * index / 7) as u8).collect();
    /// let generator = Generator::new(Version::V22, Faults::All);
    /// assert!(generator.bitcode_within(Features::ALL, &mut Unstructured::new(&bytes)).text.starts_with(b"BC"));
    /// ```
    pub fn bitcode_within(&self, allowed: Features, u: &mut Unstructured) -> Case {
        // These bytes are set aside first, so that a large module cannot use them up.
        let own = &mut Unstructured::new(u.bytes(u.len() / 8).unwrap_or_default());
        let rest = u.bytes(u.len()).unwrap_or_default();
        let (way, mutator) = (own.below(10), self.mutator(allowed.usable()));
        let author = if self.faults != Faults::None && own.one_in(3) { self.earlier(own) } else { self };
        let valid = || author.assembled(rest, |u| author.generate(false, allowed.usable(), u));
        let mutant = match (self.faults, way) {
            (Faults::All | Faults::Aimed, 0 | 1) => author.mutator(allowed.usable()).of_bitcode(&valid().text, own),
            (Faults::All | Faults::Blind, 2..=5) => {
                let base = self.bitcode_seed(own).map_or_else(|| valid().text, Vec::from);
                mutator.first_allowed(&base, || damage(&base, None, own))
            }
            _ => None,
        };
        mutant.unwrap_or_else(|| {
            let case = author.assembled(rest, |u| author.case_within(allowed, u));
            match Tree::read(&case.text).ok().filter(|_| way == 9) {
                Some(tree) => Case { text: tree.to_abbreviated_bitcode(|bound| own.below(bound)), ..case },
                None => case,
            }
        })
    }

    /// A mutant of `seed` as bitcode, which may take something of `donor`. Both may be text or bitcode.
    pub fn mutate_bitcode_within(
        &self,
        seed: &[u8],
        donor: Option<&[u8]>,
        allowed: Features,
        u: &mut Unstructured,
    ) -> Case {
        let bitcode = |file: &[u8]| if is_bitcode(file) { Some(file.to_vec()) } else { assemble(file, self.version) };
        let text = |file| as_text(file, self.version);
        let as_module = |u: &mut Unstructured| {
            let case = match (text(seed)?, donor.and_then(text)) {
                (seed, Some(donor)) => self.splice_within(&seed, &donor, allowed, u),
                (seed, None) => self.mutate_within(&seed, allowed, u),
            };
            Some(Case { text: assemble(&case.text, self.version)?, ..case })
        };
        let as_records = |u: &mut Unstructured| {
            let (seed, donor) = (bitcode(seed)?, donor.and_then(bitcode));
            self.mutator(allowed).first_allowed(&seed, || damage(&seed, donor.as_deref(), u))
        };
        let mutant = match (self.faults, u.below(8)) {
            (Faults::All | Faults::Aimed, 0) => self.mutator(allowed).of_bitcode(seed, u),
            (Faults::Aimed, _) | (_, 1 | 2) => as_module(u),
            _ => None,
        };
        let mutant = mutant.or_else(|| if self.faults == Faults::Aimed { None } else { as_records(u) });
        mutant.unwrap_or_else(|| self.bitcode_within(allowed, u))
    }

    /// The first case that has bitcode, among those that `make` gives for some turns of `bytes`.
    fn assembled(&self, bytes: &[u8], make: impl Fn(&mut Unstructured) -> Case) -> Case {
        let attempt = |turn: usize| {
            let (head, tail) = bytes.split_at(bytes.len() * turn / ATTEMPTS);
            let case = make(&mut Unstructured::new(&[tail, head].concat()));
            Some(Case { text: assemble(&case.text, self.version)?, ..case })
        };
        let empty = || Case { text: assemble(b"", self.version).expect("an empty module has bitcode"), fault: None };
        (0..ATTEMPTS).find_map(attempt).unwrap_or_else(empty)
    }

    /// Half the time it is the oldest, which differs most.
    fn earlier(&self, u: &mut Unstructured) -> &Generator {
        let count = Version::ALL.iter().filter(|&&version| version < self.version).count();
        if count == 0 {
            return self;
        }
        let index = if u.one_in(2) { u.below(count) } else { 0 };
        self.bitcode.earlier[index].get_or_init(|| Box::new(Generator::new(Version::ALL[index], self.faults)))
    }

    fn bitcode_seed(&self, u: &mut Unstructured) -> Option<&[u8]> {
        match u.below(16) {
            1 => u.pick_from(BUILT_IN.iter().filter(|seed| seed.0 <= self.version.major())).map(|seed| seed.1),
            2..=9 => u.pick(&self.bitcode.seeds).map(Vec::as_slice),
            _ => None,
        }
    }
}

/// Changes a few records, or a few bits.
fn damage(file: &[u8], donor: Option<&[u8]>, u: &mut Unstructured) -> Option<Mutant> {
    let Some(mut tree) = Tree::read(file).ok().filter(|_| !u.one_in(8)) else { return bits::mutate(file, u) };
    let mut donor = donor.and_then(|donor| Tree::read(donor).ok());
    let edits = (0..u.one_of([1, 1, 1, 1, 2, 2, 3])).filter_map(|_| match u.one_in(6) {
        true => old_forms::respell(&mut tree, u),
        false => records::mutate(&mut tree, donor.as_mut(), u),
    });
    let name = edits.reduce(|_, _| STACKED)?;
    tree.for_each_block(state_program_space);
    let is_abbreviated = u.one_in(16);
    Some((tree.to_abbreviated_bitcode(|bound| if is_abbreviated { u.below(bound) } else { 0 }), name))
}

/// An old record leaves the address space of a function to the layout. `opt` infers a missing one before it reads on,
/// and a libLLVM only afterwards, so for the one target where that matters the two would judge different modules.
fn state_program_space(block: &mut Block) {
    let text = |text: &str| text.bytes().map(u64::from).collect::<Vec<_>>();
    let names_avr = |record: &Record| record.code == module::TRIPLE && record.operands.starts_with(&text("avr"));
    let is_avr = |item: &Item| matches!(item, Item::Record(record) if names_avr(record));
    if block.id == block::MODULE
        && let Some(place) = block.items.iter().position(is_avr)
        && !block.records_mut().any(|it| it.code == module::DATALAYOUT && !it.operands.is_empty())
    {
        block.items.insert(place, Item::Record(Record { code: module::DATALAYOUT, operands: text("P1"), blob: None }));
    }
}
