//! Decides at which mutation point an aimed case leaves the valid path, so that a rare construct is broken as often
//! as a common one.

use std::hash::BuildHasher;

use arbitrary::Unstructured;
use rustc_hash::FxBuildHasher;

use super::Language;
use crate::choose::Choose;
use crate::grammar::{MutationKind, MutationPoint};
use crate::{Features, Generator};

/// How many modules are written to learn how often each point comes up.
const SAMPLE: usize = 1500;

/// No single point may use up more of a case's chance, or it would starve those after it.
const HIGHEST_CHANCE: f32 = 0.5;

impl MutationKind {
    /// The name of the fault, and how much of the effort each point of this kind deserves.
    fn facts(self) -> (&'static str, f32) {
        match self {
            MutationKind::Variant => ("invalid variant", 1.0),
            MutationKind::OutOfRange => ("number out of range", 0.8),
            MutationKind::Substitution => ("substitution", 0.8),
            MutationKind::Misplaced => ("misplaced construct", 0.4),
            MutationKind::OtherDialect => ("other dialect", 0.1),
        }
    }
}

/// For each mutation point, its fault's name and the chance of mutating there when it comes up.
pub(crate) struct Weights(Vec<(&'static str, f32)>);

impl Weights {
    /// Samples modules written from fixed bytes, so the weights are the same on every run.
    pub(crate) fn measure(language: &Language) -> Weights {
        let points = &language.grammar.mutation_points;
        let mut visits = vec![0; points.len()];
        let mut noise = (0..)
            .map(|index: u64| FxBuildHasher.hash_one([index, index * index, index ^ index << 7].map(u64::to_le_bytes)));
        for _ in 0..SAMPLE {
            let bytes: Vec<_> = noise.by_ref().take(Generator::ENTROPY / 8).flat_map(u64::to_le_bytes).collect();
            language.module(
                "module",
                Features::ALL,
                &mut Injector::Counting(&mut visits),
                &mut Unstructured::new(&bytes),
            );
        }
        let points =
            || points.iter().map(|&(kind, weight)| (kind.facts().0, kind.facts().1 * weight as f32)).zip(&visits);
        let total_effort: f32 = points().filter(|&(_, &visits)| visits > 0).map(|((_, effort), _)| effort).sum();
        let chance = |effort: f32, visits: u32| effort / total_effort * SAMPLE as f32 / visits.max(1) as f32;
        let weights = points().map(|((name, effort), &visits)| (name, chance(effort, visits).min(HIGHEST_CHANCE)));
        Weights(weights.collect())
    }
}

/// Injects at most one fault into a module as it is written.
pub(crate) enum Injector<'a> {
    Off,
    /// Injects none, and counts how often each point comes up.
    Counting(&'a mut [u32]),
    Pending(Countdown<'a>),
    /// Has made the named fault.
    Done(&'static str),
}

/// Each point that comes up takes its chance off `remaining`, and the one that takes the last of it is mutated.
#[derive(Clone, Copy)]
pub(crate) struct Countdown<'a> {
    weights: &'a Weights,
    remaining: f32,
}

impl<'a> Injector<'a> {
    pub(crate) fn pending(weights: &'a Weights, u: &mut Unstructured) -> Injector<'a> {
        const STEPS: usize = 1 << 20;
        Injector::Pending(Countdown { weights, remaining: (STEPS - u.below(STEPS)) as f32 / STEPS as f32 })
    }

    pub(super) fn countdown(&self) -> Option<Countdown<'a>> {
        if let Injector::Pending(countdown) = self { Some(*countdown) } else { None }
    }

    pub(super) fn is_active(&self) -> bool {
        matches!(self, Injector::Counting(_) | Injector::Pending(_))
    }

    pub(super) fn mutates_at(&mut self, point: MutationPoint) -> bool {
        match self {
            Injector::Off | Injector::Done(_) => {}
            Injector::Counting(visits) => visits[point.index()] += 1,
            Injector::Pending(Countdown { weights, remaining }) => {
                let (name, chance) = weights.0[point.index()];
                *remaining -= chance;
                if *remaining < 0.0 {
                    *self = Injector::Done(name);
                    return true;
                }
            }
        }
        false
    }
}
