//! Writes a module by following recipes.

mod alternatives;
mod builtins;
mod catalogue;
mod graph;
mod injection;
mod intrinsics;
mod retired;
mod tidy;

use std::sync::OnceLock;

use arbitrary::Unstructured;

use crate::Features;
use crate::choose::Choose;
use crate::dialect::Dialect;
use crate::grammar::{Grammar, Guard, Location, MutationPoint, Piece, Recipe, Rule, Template, Test, Variable};
use catalogue::Catalogue;
pub(crate) use injection::Injector;
use injection::Weights;

/// How many rules a module expands before each takes its simplest recipe.
const FUEL: usize = 1500;

/// With up to this many features allowed, a module tries to show each of them.
const FEW: usize = 16;

/// Everything that writing the modules of one dialect needs.
pub(crate) struct Language {
    dialect: Dialect,
    grammar: Grammar,
    intrinsics: Catalogue,
    retired: Vec<retired::Family>,
    weights: OnceLock<Weights>,
}

impl Language {
    pub(crate) fn new(dialect: Dialect) -> Language {
        Language {
            dialect,
            weights: OnceLock::new(),
            grammar: Grammar::new(dialect),
            intrinsics: Catalogue::new(dialect.version),
            retired: retired::families(dialect),
        }
    }

    /// An injector of one aimed fault.
    pub(crate) fn aim(&self, u: &mut Unstructured) -> Injector<'_> {
        Injector::pending(self.weights.get_or_init(|| Weights::measure(self)), u)
    }

    /// A module from the rule `start`, which is valid unless `injector` injects a fault.
    /// Gives up if it gets stuck for good.
    pub(crate) fn module(
        &self,
        start: &str,
        allowed: Features,
        injector: &mut Injector,
        u: &mut Unstructured,
    ) -> Option<Vec<u8>> {
        let mut expander = Expander {
            language: self,
            allowed,
            is_restricted: allowed != Features::ALL,
            wanted: if allowed.iter().nth(FEW).is_none() { allowed } else { Features::NONE },
            is_stuck: false,
            backtracks: 0,
            swarm: u.arbitrary::<u64>().unwrap_or(0) & u.arbitrary::<u64>().unwrap_or(0),
            u,
            injector,
            out: String::with_capacity(4096),
            hoisted: String::with_capacity(2048),
            types: String::new(),
            declared: Vec::new(),
            variables: vec![Text::default(); self.grammar.variables.len()],
            shadowed: Vec::with_capacity(64),
            arguments: Vec::with_capacity(16),
            values: Vec::with_capacity(32),
            remembered: Vec::new(),
            used_once: Vec::new(),
            retired: None,
            location: &Location::NOWHERE,
            first_name: 0,
            next_name: 0,
            depth: 0,
            fuel: FUEL,
        };
        expander.apply(self.grammar.rule(start), []);
        (!expander.is_stuck).then(|| tidy::tidy([&expander.types, &expander.out, &expander.hoisted]))
    }
}

/// Most types and names are short enough to need no allocation.
type Text = smol_str::SmolStr;

/// A value that dominates the point being written.
#[derive(Clone)]
struct Value {
    ty: Text,
    name: Text,
}

struct Expander<'a, 'u, 'o> {
    language: &'a Language,
    allowed: Features,
    is_restricted: bool,
    /// Allowed features that have not been written yet, and that choices lean towards.
    wanted: Features,
    /// Some hole had no allowed way to be filled. Nothing more is written until a choice is taken back.
    is_stuck: bool,
    backtracks: usize,
    u: &'a mut Unstructured<'u>,
    injector: &'a mut Injector<'o>,
    /// Each set bit switches some recipes off for this module, so that the others meet more often.
    swarm: u64,
    out: String,
    /// Top-level entities that were written from within something else.
    hoisted: String,
    /// The target and the named types, which LLVM wants before their uses.
    types: String,
    /// The hoisted declarations, each with a hash of its name.
    declared: Vec<(u64, Text)>,
    /// Variables are scoped dynamically: a rule sees those of the recipes that led to it.
    variables: Vec<Text>,
    shadowed: Vec<(Variable, Text)>,
    arguments: Vec<Text>,
    values: Vec<Value>,
    remembered: Vec<(Text, Text)>,
    used_once: Vec<MutationPoint>,
    /// The intrinsic of the enclosing `$retired`.
    retired: Option<retired::Retired>,
    /// That of the current recipe.
    location: &'a Location,
    /// The number of the current recipe's first fresh name.
    first_name: usize,
    next_name: usize,
    depth: usize,
    fuel: usize,
}

impl<'a> Expander<'a, '_, '_> {
    fn write(&mut self, template: &'a Template) {
        for piece in &template.pieces {
            match piece {
                Piece::Text(text) => self.out.push_str(text),
                Piece::Variable(variable) => self.out.push_str(&self.variables[variable.0]),
                Piece::Fresh(index) => self.write_number(self.first_name + index),
                _ if self.is_stuck => return,
                &Piece::Range(low, high, point) => {
                    let inside = low + self.u.below((high - low + 1) as usize) as i64;
                    let is_outside = self.injector.mutates_at(point);
                    let number = if is_outside { self.u.one_of([high + 1, low - 1]) } else { inside };
                    self.write_number(number);
                }
                Piece::Choice { options, mutants } => self.write_choice(options, mutants),
                Piece::Rule { rule, arguments, substitution } => self.write_rule(*rule, arguments, *substitution),
                Piece::Builtin(builtin, arguments) => self.builtin(*builtin, arguments),
            }
        }
    }

    /// Recipes are part of this crate, so a mistake in one is a bug.
    fn bad_recipe(&self, message: std::fmt::Arguments) -> ! {
        panic!("{}: {message}", self.location)
    }

    fn write_number(&mut self, number: impl itoa::Integer) {
        self.out.push_str(itoa::Buffer::new().format(number));
    }

    fn write_rule(&mut self, rule: usize, arguments: &'a [Template], point: Option<MutationPoint>) {
        let rules = &self.language.grammar.rules;
        match rules[rule].substitute.filter(|_| point.is_some_and(|point| self.injector.mutates_at(point))) {
            Some(substitute) => self.apply(&rules[substitute], []),
            None => {
                // An argument must not see the parameters that are bound before it.
                for argument in arguments {
                    let text = self.text(argument);
                    self.arguments.push(text);
                }
                self.enter(&rules[rule]);
            }
        }
    }

    /// What a template expands to, kept out of the module.
    fn text(&mut self, template: &'a Template) -> Text {
        match template.pieces[..] {
            [Piece::Variable(variable)] => self.variables[variable.0].clone(),
            [Piece::Text(text)] => Text::new_static(text),
            _ => self.capture(|this| this.write(template)),
        }
    }

    fn capture(&mut self, write: impl FnOnce(&mut Self)) -> Text {
        let start = self.out.len();
        write(self);
        let text = Text::from(&self.out[start..]);
        self.out.truncate(start);
        text
    }

    /// What a rule expands to, kept out of the module.
    fn ask<const N: usize>(&mut self, rule: &str, arguments: [Text; N]) -> Text {
        self.capture(|this| this.apply(this.language.grammar.rule(rule), arguments))
    }

    fn apply(&mut self, rule: &'a Rule, arguments: impl IntoIterator<Item = Text>) {
        self.arguments.extend(arguments);
        self.enter(rule);
    }

    /// Follows a recipe of a rule whose arguments are on the stack.
    fn enter(&mut self, rule: &'a Rule) {
        let outer = self.shadowed.len();
        for &parameter in rule.parameters.iter().rev() {
            let argument = self.arguments.pop().unwrap_or_default();
            self.bind(parameter, argument);
        }
        self.depth += 1;
        self.fuel = self.fuel.saturating_sub(1);
        self.follow_some_recipe(rule);
        self.depth -= 1;
        self.unbind(outer);
    }

    fn follow(&mut self, recipe: &'a Recipe) {
        let outer = (self.shadowed.len(), self.first_name, self.location);
        if let [Guard { test: Test::FirstUse, .. }, ..] = recipe.guards[..] {
            self.used_once.push(recipe.point);
        }
        (self.first_name, self.location) = (self.next_name, &recipe.location);
        self.next_name += recipe.names;
        for (variable, template) in &recipe.bindings {
            let text = self.text(template);
            self.bind(*variable, text);
        }
        self.write(&recipe.body);
        self.unbind(outer.0);
        (self.first_name, self.location) = (outer.1, outer.2);
    }

    fn bind(&mut self, variable: Variable, text: Text) {
        self.shadowed.push((variable, std::mem::replace(&mut self.variables[variable.0], text)));
    }

    fn unbind(&mut self, remaining: usize) {
        while self.shadowed.len() > remaining
            && let Some((variable, text)) = self.shadowed.pop()
        {
            self.variables[variable.0] = text;
        }
    }

    fn fresh_name(&mut self, stem: &str) -> Text {
        self.next_name += 1;
        self.capture(|this| {
            this.out.push_str(stem);
            this.write_number(this.next_name - 1);
        })
    }
}
