//! Decides which wrong turn an aimed case takes, so that a rare construct is broken as often as a common one.

use std::hash::BuildHasher;

use arbitrary::Unstructured;
use rustc_hash::FxBuildHasher;

use super::Cookbook;
use crate::Generator;
use crate::choose::Choose;
use crate::grammar::{Turn, TurnKind};

/// How many modules are written to learn how often each turn comes up.
const SURVEY: usize = 1500;

/// No single turn may use up more of a case's chance, or it would starve those after it.
const HIGHEST_CHANCE: f32 = 0.5;

impl TurnKind {
    /// The name of the fault, and how much of the effort each turn of this kind deserves.
    fn facts(self) -> (&'static str, f32) {
        match self {
            TurnKind::Variant => ("wrong variant", 1.0),
            TurnKind::OutOfRange => ("number out of range", 0.8),
            TurnKind::StandIn => ("stand-in", 0.8),
            TurnKind::Misplaced => ("misplaced construct", 0.4),
            TurnKind::OtherDialect => ("other dialect", 0.1),
        }
    }
}

/// For each turn, its fault's name and the chance of taking it when it comes up.
pub(crate) struct Odds(Vec<(&'static str, f32)>);

impl Odds {
    /// Surveys modules written from fixed bytes, so the odds are the same on every run.
    pub(crate) fn survey(book: &Cookbook) -> Odds {
        let mut visits = vec![0; book.grammar.turns.len()];
        let mut noise = (0..)
            .map(|index: u64| FxBuildHasher.hash_one([index, index * index, index ^ index << 7].map(u64::to_le_bytes)));
        for _ in 0..SURVEY {
            let bytes: Vec<_> = noise.by_ref().take(Generator::ENTROPY / 8).flat_map(u64::to_le_bytes).collect();
            book.module(&mut Steering::Counting(&mut visits), &mut Unstructured::new(&bytes));
        }
        let turns = || {
            book.grammar
                .turns
                .iter()
                .map(|&(kind, weight)| (kind.facts().0, kind.facts().1 * weight as f32))
                .zip(&visits)
        };
        let total_effort: f32 = turns().filter(|&(_, &visits)| visits > 0).map(|((_, effort), _)| effort).sum();
        let chance = |effort: f32, visits: u32| effort / total_effort * SURVEY as f32 / visits.max(1) as f32;
        Odds(turns().map(|((name, effort), &visits)| (name, chance(effort, visits).min(HIGHEST_CHANCE))).collect())
    }
}

pub(crate) enum Steering<'a> {
    /// Keeps to the valid path.
    Straight,
    /// Keeps to it too, and counts how often each turn comes up.
    Counting(&'a mut [u32]),
    /// Each turn that comes up uses some patience, and the one that uses the last of it is taken.
    Armed { odds: &'a Odds, patience: f32 },
    /// Has made the named fault, and makes no other.
    Turned(&'static str),
}

impl<'a> Steering<'a> {
    pub(crate) fn armed(odds: &'a Odds, u: &mut Unstructured) -> Steering<'a> {
        const STEPS: usize = 1 << 20;
        Steering::Armed { odds, patience: (STEPS - u.below(STEPS)) as f32 / STEPS as f32 }
    }

    pub(super) fn is_armed(&self) -> bool {
        matches!(self, Steering::Counting(_) | Steering::Armed { .. })
    }

    pub(super) fn takes(&mut self, turn: Turn) -> bool {
        match self {
            Steering::Straight | Steering::Turned(_) => {}
            Steering::Counting(visits) => visits[turn.index()] += 1,
            Steering::Armed { odds, patience } => {
                let (name, chance) = odds.0[turn.index()];
                *patience -= chance;
                if *patience < 0.0 {
                    *self = Steering::Turned(name);
                    return true;
                }
            }
        }
        false
    }
}
