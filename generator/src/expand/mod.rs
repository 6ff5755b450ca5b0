//! Writes a module by following recipes, starting from the rule `module`.

mod builtins;
mod graph;
mod intrinsics;
mod turns;

use arbitrary::Unstructured;
use llvet_ir::Version;

use crate::choose::Choose;
use crate::grammar::{Grammar, Guard, Piece, Recipe, Rule, Template, Test, Turn, Variable};
use intrinsics::Catalogue;
pub(crate) use turns::{Odds, Steering};

/// Past either limit every rule takes its simplest recipe, which bounds the module.
const MAX_DEPTH: usize = 40;
const FUEL: usize = 1500;

/// How often to draw a recipe whose guards may fail, before settling for the first that applies.
const DRAWS: usize = 12;

/// Everything that writing the modules of one dialect needs.
pub(crate) struct Cookbook {
    version: Version,
    grammar: Grammar,
    intrinsics: Catalogue,
}

impl Cookbook {
    pub(crate) fn new(version: Version) -> Cookbook {
        Cookbook { version, grammar: Grammar::new(version), intrinsics: Catalogue::new(version) }
    }

    /// A module, which is valid unless `steering` takes a wrong turn.
    pub(crate) fn module(&self, steering: &mut Steering, u: &mut Unstructured) -> Vec<u8> {
        let mut expander = Expander {
            book: self,
            swarm: u.arbitrary::<u64>().unwrap_or(0) & u.arbitrary::<u64>().unwrap_or(0),
            u,
            steering,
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
            first_name: 0,
            next_name: 0,
            depth: 0,
            fuel: FUEL,
        };
        expander.apply(self.grammar.rule("module"), []);
        tidy([&expander.types, &expander.out, &expander.hoisted])
    }
}

/// Joins the sections, drops blank lines and indents the bodies of functions.
fn tidy(sections: [&str; 3]) -> Vec<u8> {
    let mut text = Vec::with_capacity(sections.iter().map(|section| section.len() + 64).sum());
    let mut in_body = false;
    for section in sections.map(str::as_bytes) {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', section).chain([section.len()]) {
            let line = section[std::mem::replace(&mut start, end + 1)..end].trim_ascii();
            let Some(&last) = line.last() else { continue };
            in_body &= line != b"}";
            text.extend_from_slice(if in_body && last != b':' { b"  " } else { b"" });
            push_without_spare_spaces(&mut text, line);
            text.push(b'\n');
            in_body |= last == b'{';
        }
    }
    text
}

/// An option that came out empty leaves a space behind. This runs over every byte, so it does not branch.
fn push_without_spare_spaces(text: &mut Vec<u8>, line: &[u8]) {
    let is_spare = |(&byte, &next): (&u8, &u8)| (byte == b' ') & ((next == b' ') | (next == b',') | (next == b')'));
    let (mut length, mut after_space) = (text.len(), false);
    text.extend_from_slice(line);
    if !line.iter().zip(&line[1..]).fold(false, |any, pair| any | is_spare(pair)) {
        return;
    }
    for &byte in line {
        length -= usize::from(after_space & ((byte == b' ') | (byte == b',') | (byte == b')')));
        text[length] = byte;
        length += 1;
        after_space = byte == b' ';
    }
    text.truncate(length);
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
    book: &'a Cookbook,
    u: &'a mut Unstructured<'u>,
    steering: &'a mut Steering<'o>,
    /// Each set bit switches some recipes off for this module, so that the others meet more often.
    swarm: u64,
    out: String,
    /// Top-level entities that were written from within something else.
    hoisted: String,
    /// The target and the named types, which LLVM wants before their uses.
    types: String,
    declared: Vec<Text>,
    /// Variables are scoped dynamically: a rule sees those of the recipes that led to it.
    variables: Vec<Text>,
    shadowed: Vec<(Variable, Text)>,
    arguments: Vec<Text>,
    values: Vec<Value>,
    remembered: Vec<(Text, Text)>,
    used_once: Vec<Turn>,
    /// The number of the current recipe's first fresh name.
    first_name: usize,
    next_name: usize,
    depth: usize,
    fuel: usize,
}

impl<'a> Expander<'a, '_, '_> {
    fn write(&mut self, template: &'a Template) {
        for piece in template {
            match piece {
                Piece::Text(text) => self.out.push_str(text),
                Piece::Variable(variable) => self.out.push_str(&self.variables[variable.0]),
                Piece::Fresh(index) => self.write_number(self.first_name + index),
                &Piece::Range(low, high, turn) => {
                    let inside = low + self.u.below((high - low + 1) as usize) as i64;
                    let number = if self.steering.takes(turn) { self.u.one_of([high + 1, low - 1]) } else { inside };
                    self.write_number(number);
                }
                Piece::Choice { right, wrong } => {
                    let wrong = if self.steering.is_armed() { &wrong[..] } else { &[] };
                    let wrong = wrong.iter().find(|(turn, _)| self.steering.takes(*turn)).map(|(_, option)| option);
                    if let Some(option) = wrong.or_else(|| self.u.pick(right)) {
                        self.write(option);
                    }
                }
                Piece::Rule { rule, arguments, stand_in } => self.write_rule(*rule, arguments, *stand_in),
                Piece::Builtin(builtin, arguments) => self.builtin(*builtin, arguments),
            }
        }
    }

    fn write_number(&mut self, number: impl itoa::Integer) {
        self.out.push_str(itoa::Buffer::new().format(number));
    }

    fn write_rule(&mut self, rule: usize, arguments: &'a [Template], turn: Option<Turn>) {
        let rules = &self.book.grammar.rules;
        match rules[rule].stand_in.filter(|_| turn.is_some_and(|turn| self.steering.takes(turn))) {
            Some(stand_in) => self.apply(&rules[stand_in], []),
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
        match template[..] {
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
        self.capture(|this| this.apply(this.book.grammar.rule(rule), arguments))
    }

    fn apply(&mut self, rule: &'a Rule, arguments: impl IntoIterator<Item = Text>) {
        self.arguments.extend(arguments);
        self.enter(rule);
    }

    /// Follows a recipe of a rule whose arguments are on the stack.
    fn enter(&mut self, rule: &'a Rule) {
        let outer = (self.shadowed.len(), self.first_name);
        for &parameter in rule.parameters.iter().rev() {
            let argument = self.arguments.pop().unwrap_or_default();
            self.bind(parameter, argument);
        }
        self.depth += 1;
        self.fuel = self.fuel.saturating_sub(1);
        if let Some(recipe) = self.choose_recipe(rule) {
            if let [Guard { test: Test::FirstUse, .. }, ..] = recipe.guards[..] {
                self.used_once.push(recipe.turn);
            }
            self.first_name = self.next_name;
            self.next_name += recipe.names;
            for (variable, template) in &recipe.bindings {
                let text = self.text(template);
                self.bind(*variable, text);
            }
            self.write(&recipe.body);
        }
        self.depth -= 1;
        self.unbind(outer.0);
        self.first_name = outer.1;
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

    fn choose_recipe(&mut self, rule: &'a Rule) -> Option<&'a Recipe> {
        if self.steering.is_armed() {
            let mut wrong = rule.wrong_recipes.iter();
            if let Some(recipe) = wrong.find(|recipe| self.applies(recipe) && self.steering.takes(recipe.turn)) {
                return Some(recipe);
            }
        }
        let draws = if self.depth > MAX_DEPTH || self.fuel == 0 { 0 } else { DRAWS.min(rule.recipes.len() * 3) };
        for draw in 0..draws {
            let recipe = &rule.recipes[usize::from(*self.u.pick(&rule.lottery)?)];
            let is_switched_off =
                draw < 2 && rule.recipes.len() > 4 && self.swarm >> (recipe.turn.index() % 64) & 1 == 1;
            if !is_switched_off && (self.applies(recipe) || self.steering.takes(recipe.turn)) {
                return Some(recipe);
            }
        }
        rule.recipes.iter().find(|recipe| self.applies(recipe))
    }

    fn applies(&self, recipe: &Recipe) -> bool {
        let text = |variable: Variable| self.variables[variable.0].as_str();
        recipe.guards.iter().all(|&Guard { ref test, expected }| {
            expected
                == match *test {
                    Test::FirstUse => !self.used_once.contains(&recipe.turn),
                    Test::IsSet(variable) => !text(variable).is_empty(),
                    Test::Equals(variable, value) => text(variable) == value,
                    Test::IsA(variable, kind) => kind.includes(text(variable)),
                }
        })
    }

    fn fresh_name(&mut self, stem: &str) -> Text {
        self.next_name += 1;
        self.capture(|this| {
            this.out.push_str(stem);
            this.write_number(this.next_name - 1);
        })
    }
}
