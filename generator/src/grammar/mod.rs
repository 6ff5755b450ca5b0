//! The recipes of `recipes/`, parsed for one dialect. `docs/generator.md` describes their notation.

mod parse;
mod source;
mod usage;

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::dialect::Dialect;
use crate::spelling::Kind;
pub(crate) use source::Location;
pub(crate) use usage::Usage;

#[derive(Default)]
pub(crate) struct Grammar {
    pub(crate) rules: Vec<Rule>,
    rule_ids: FxHashMap<&'static str, usize>,
    pub(crate) variables: FxHashMap<&'static str, Variable>,
    /// The kind and the weight of each [`MutationPoint`].
    pub(crate) mutation_points: Vec<(MutationKind, usize)>,
}

impl Grammar {
    /// Panics on a malformed recipe: they are part of this crate, and every test reads them all.
    pub(crate) fn new(dialect: Dialect) -> Grammar {
        let mut grammar = parse::grammar(&source::BUILT_IN, dialect).unwrap_or_else(|error| panic!("{error}"));
        usage::infer(&mut grammar);
        grammar
    }

    pub(crate) fn rule(&self, name: &str) -> &Rule {
        &self.rules[self.rule_ids[name]]
    }
}

/// A name for a kind of text, with the recipes that can write it.
pub(crate) struct Rule {
    /// Its heading, or where it was first named if it has none.
    location: Location,
    pub(crate) parameters: Vec<Variable>,
    /// The rule that a mutation puts in its place.
    pub(crate) substitute: Option<usize>,
    /// The first that applies never recurses.
    pub(crate) recipes: Vec<Recipe>,
    /// Each index into `recipes`, as many times as its weight.
    pub(crate) weighted: Vec<u8>,
    /// Those that only a mutation chooses.
    pub(crate) mutant_recipes: Vec<Recipe>,
}

impl Rule {
    /// A set of a rule's recipes, or of a choice's options, has to fit in a word.
    pub(crate) const MOST_ALTERNATIVES: usize = u64::BITS as usize;
}

pub(crate) struct Recipe {
    pub(crate) location: Location,
    /// `once` comes first.
    pub(crate) guards: Vec<Guard>,
    pub(crate) bindings: Vec<(Variable, Template)>,
    pub(crate) body: Template,
    /// How many fresh names each use of it needs.
    pub(crate) names: usize,
    /// Using it though it is a mutant, or though a guard fails. This also identifies the recipe.
    pub(crate) point: MutationPoint,
    pub(crate) usage: Usage,
}

impl Recipe {
    fn templates(&mut self) -> impl Iterator<Item = &mut Template> {
        self.bindings.iter_mut().map(|(_, template)| template).chain([&mut self.body])
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Variable(pub(crate) usize);

pub(crate) struct Guard {
    pub(crate) test: Test,
    pub(crate) expected: bool,
}

pub(crate) enum Test {
    FirstUse,
    IsSet(Variable),
    Equals(Variable, &'static str),
    IsA(Variable, Kind),
}

/// Text with holes.
pub(crate) struct Template {
    pub(crate) pieces: Box<[Piece]>,
    pub(crate) usage: Usage,
}

pub(crate) enum Piece {
    Text(&'static str),
    Variable(Variable),
    /// The number that makes one of the recipe's names fresh.
    Fresh(usize),
    Range(i64, i64, MutationPoint),
    Choice {
        options: Box<[Template]>,
        mutants: Box<[(MutationPoint, Template)]>,
    },
    Rule {
        rule: usize,
        arguments: Box<[Template]>,
        substitution: Option<MutationPoint>,
    },
    Builtin(Builtin, Box<[Template]>),
}

/// What recipes cannot say for themselves. Arguments reach a builtin unexpanded.
#[derive(Clone, Copy)]
pub(crate) enum Builtin {
    Call,
    Convention,
    Counter,
    Each,
    Element,
    Fields,
    Graph,
    Have,
    Intrinsic,
    IntrinsicName,
    Length,
    Let,
    Like,
    List,
    Permutation,
    Product,
    Recall,
    Recent,
    Remember,
    Repeat,
    Retired,
    RetiredArguments,
    Scope,
    Sum,
    Top,
    Value,
    Width,
    Word,
}

impl Builtin {
    /// The builtin of this name and how many arguments it takes. The last argument may hold commas.
    fn named(name: &str) -> Option<(Builtin, RangeInclusive<usize>)> {
        let (builtin, count) = match name {
            "call" => return Some((Builtin::Call, 1..=usize::MAX)),
            "intrinsic" => return Some((Builtin::Intrinsic, 1..=usize::MAX)),
            "convention" => (Builtin::Convention, 0),
            "counter" => (Builtin::Counter, 0),
            "each" => (Builtin::Each, 3),
            "element" => (Builtin::Element, 1),
            "fields" => (Builtin::Fields, 1),
            "graph" => (Builtin::Graph, 1),
            "have" => (Builtin::Have, 2),
            "intrinsic_name" => (Builtin::IntrinsicName, 1),
            "length" => (Builtin::Length, 1),
            "let" => (Builtin::Let, 2),
            "like" => (Builtin::Like, 2),
            "list" => (Builtin::List, 2),
            "permutation" => (Builtin::Permutation, 1),
            "product" => (Builtin::Product, 2),
            "recall" => (Builtin::Recall, 2),
            "recent" => (Builtin::Recent, 2),
            "remember" => (Builtin::Remember, 2),
            "repeat" => (Builtin::Repeat, 2),
            "retired" => (Builtin::Retired, 1),
            "retired_arguments" => (Builtin::RetiredArguments, 0),
            "scope" => (Builtin::Scope, 1),
            "sum" => (Builtin::Sum, 2),
            "value" => (Builtin::Value, 1),
            "width" => (Builtin::Width, 1),
            "word" => (Builtin::Word, 1),
            _ => return None,
        };
        Some((builtin, count..=count))
    }
}

/// A place in the recipes where an aimed fault can leave the valid path.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MutationPoint(u16);

impl MutationPoint {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy)]
pub(crate) enum MutationKind {
    /// A recipe or an option that is marked with `~`.
    Variant,
    /// A number just outside its range.
    OutOfRange,
    /// Any type, operand or node where a certain kind is needed.
    Substitution,
    /// A construct where its guard does not hold.
    Misplaced,
    /// A construct of another dialect.
    OtherDialect,
}
