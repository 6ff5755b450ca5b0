//! The recipes of `recipes/`, parsed for one dialect. `docs/generator.md` describes their notation.

mod parse;

use std::sync::LazyLock;

use llvet_ir::Version;
use rustc_hash::FxHashMap;

use crate::spelling::Kind;

macro_rules! recipes {
    ($($file:literal),*) => { &[$(include_str!(concat!("../../recipes/", $file, ".recipe"))),*] };
}

const SOURCES: &[&str] = recipes![
    "attributes",
    "calls",
    "constants",
    "control",
    "debug-info",
    "exceptions",
    "functions",
    "globals",
    "instructions",
    "intrinsics",
    "metadata",
    "module",
    "protocols",
    "targets",
    "types"
];

#[derive(Default)]
pub(crate) struct Grammar {
    pub(crate) rules: Vec<Rule>,
    rule_ids: FxHashMap<&'static str, usize>,
    pub(crate) variables: FxHashMap<&'static str, Variable>,
    /// The kind and the weight of each [`Turn`].
    pub(crate) turns: Vec<(TurnKind, usize)>,
}

impl Grammar {
    /// Panics on a malformed recipe: they are part of this crate, and every test reads them all.
    pub(crate) fn new(version: Version) -> Grammar {
        static JOINED: LazyLock<String> = LazyLock::new(|| SOURCES.concat().replace("\\\n    ", ""));
        parse::grammar(&JOINED, version)
    }

    pub(crate) fn rule(&self, name: &str) -> &Rule {
        &self.rules[self.rule_ids[name]]
    }
}

/// A name for a kind of text, with the recipes that can write it.
#[derive(Default)]
pub(crate) struct Rule {
    pub(crate) parameters: Vec<Variable>,
    /// The rule that a wrong turn puts in its place.
    pub(crate) stand_in: Option<usize>,
    /// The first that applies never recurses.
    pub(crate) recipes: Vec<Recipe>,
    /// Each index into `recipes`, as many times as its weight.
    pub(crate) lottery: Vec<u8>,
    pub(crate) wrong_recipes: Vec<Recipe>,
}

pub(crate) struct Recipe {
    /// `once` comes first.
    pub(crate) guards: Vec<Guard>,
    pub(crate) bindings: Vec<(Variable, Template)>,
    pub(crate) body: Template,
    /// How many fresh names each use of it needs.
    pub(crate) names: usize,
    /// Using it though it is wrong, or though a guard fails. This also identifies the recipe.
    pub(crate) turn: Turn,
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

pub(crate) type Template = Box<[Piece]>;

pub(crate) enum Piece {
    Text(&'static str),
    Variable(Variable),
    /// The number that makes one of the recipe's names fresh.
    Fresh(usize),
    Range(i64, i64, Turn),
    Choice {
        right: Box<[Template]>,
        wrong: Box<[(Turn, Template)]>,
    },
    Rule {
        rule: usize,
        arguments: Box<[Template]>,
        stand_in: Option<Turn>,
    },
    Builtin(Builtin, Box<[Template]>),
}

/// What recipes cannot say for themselves. Arguments reach a builtin unexpanded.
#[derive(Clone, Copy)]
pub(crate) enum Builtin {
    Call,
    Convention,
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
    Product,
    Recall,
    Recent,
    Remember,
    Repeat,
    Scope,
    Top,
    Value,
    Width,
    Word,
}

impl Builtin {
    /// The builtin of this name and the most arguments it takes. The last argument may hold commas.
    fn named(name: &str) -> Option<(Builtin, usize)> {
        Some(match name {
            "call" => (Builtin::Call, usize::MAX),
            "convention" => (Builtin::Convention, 0),
            "each" => (Builtin::Each, 3),
            "element" => (Builtin::Element, 1),
            "fields" => (Builtin::Fields, 1),
            "graph" => (Builtin::Graph, 1),
            "have" => (Builtin::Have, 2),
            "intrinsic" => (Builtin::Intrinsic, usize::MAX),
            "intrinsic_name" => (Builtin::IntrinsicName, 1),
            "length" => (Builtin::Length, 1),
            "let" => (Builtin::Let, 2),
            "like" => (Builtin::Like, 2),
            "list" => (Builtin::List, 2),
            "product" => (Builtin::Product, 2),
            "recall" => (Builtin::Recall, 2),
            "recent" => (Builtin::Recent, 2),
            "remember" => (Builtin::Remember, 2),
            "repeat" => (Builtin::Repeat, 2),
            "scope" => (Builtin::Scope, 1),
            "value" => (Builtin::Value, 1),
            "width" => (Builtin::Width, 1),
            "word" => (Builtin::Word, 1),
            _ => return None,
        })
    }
}

/// A place in the recipes where an aimed fault can leave the valid path.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Turn(u16);

impl Turn {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy)]
pub(crate) enum TurnKind {
    /// A variant that is marked as wrong.
    Variant,
    /// A number just outside its range.
    OutOfRange,
    /// Any type, operand or node where a certain kind is needed.
    StandIn,
    /// A construct where its guard does not hold.
    Misplaced,
    /// A construct of another dialect.
    OtherDialect,
}
