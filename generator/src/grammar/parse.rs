//! Reads the notation of the recipe files.

use std::ops::RangeInclusive;

use super::source::{Entry, Location};
use super::{
    Builtin, Grammar, Guard, MutationKind, MutationPoint, Piece, Recipe, Rule, Template, Test, Usage, Variable,
};
use crate::dialect::Dialect;
use crate::features::{Feature, Features};
use crate::spelling::{Kind, find_outside_brackets, items, split_outside_brackets};

type Text = &'static str;
type Result<T> = std::result::Result<T, String>;

/// An error starts with the file and the line of its heading or recipe.
pub(super) fn grammar(entries: &[Entry], dialect: Dialect) -> Result<Grammar> {
    let mut parser = Parser { grammar: Grammar::default(), dialect, location: Location::NOWHERE, names: Vec::new() };
    // Rules are declared first, since a use has to know how many arguments its rule takes.
    let headings = entries.iter().filter(|entry| !entry.text.starts_with('-'));
    let mut heading = None;
    for entry in headings.chain(entries) {
        parser.location = entry.location;
        let outcome = match (entry.text.strip_prefix('-'), heading) {
            (Some(recipe), Some((rule, needs))) => parser.recipe(rule, needs, recipe.trim()),
            (Some(_), None) => Err("a recipe comes before any heading".into()),
            (None, _) => parser.heading(entry.text).map(|parsed| heading = Some(parsed)),
        };
        outcome.map_err(|message| format!("{}: {message}", entry.location))?;
    }
    for (name, &id) in &parser.grammar.rule_ids {
        let rule = &parser.grammar.rules[id];
        if rule.recipes.is_empty() && rule.mutant_recipes.is_empty() {
            return Err(format!("{}: `{name}` has no recipe", rule.location));
        }
    }
    Ok(parser.grammar)
}

/// Splits off a leading run of letters, digits and underscores.
fn word(text: Text) -> (Text, Text) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()))
}

/// Splits `(inside)rest`.
fn bracketed(text: Text) -> Result<(Text, Text)> {
    let line = || text.lines().next().unwrap_or_default();
    let inside = text.strip_prefix(['(', '{']).ok_or_else(|| format!("expected arguments before `{}`", line()))?;
    let end = find_outside_brackets(inside, |_| false).ok_or_else(|| format!("`{}` is not closed", line()))?;
    Ok((&inside[..end], &inside[end + 1..]))
}

/// A feature that the text of a recipe does not show, as in `+vectors`.
fn marked_feature(name: &str) -> Result<Features> {
    Feature::named(name).map(Feature::with_needs).ok_or_else(|| format!("there is no feature `{name}`"))
}

struct Parser {
    grammar: Grammar,
    dialect: Dialect,
    /// That of the entry being read.
    location: Location,
    /// The fresh names of the recipe being read.
    names: Vec<Text>,
}

impl Parser {
    fn rule_id(&mut self, name: Text) -> usize {
        *self.grammar.rule_ids.entry(name).or_insert_with(|| {
            self.grammar.rules.push(Rule {
                location: self.location,
                parameters: Vec::new(),
                substitute: None,
                recipes: Vec::new(),
                weighted: Vec::new(),
                mutant_recipes: Vec::new(),
            });
            self.grammar.rules.len() - 1
        })
    }

    fn variable(&mut self, name: Text) -> Variable {
        let next = Variable(self.grammar.variables.len());
        *self.grammar.variables.entry(name).or_insert(next)
    }

    fn mutation_point(&mut self, kind: MutationKind) -> MutationPoint {
        self.grammar.mutation_points.push((kind, 1));
        MutationPoint(self.grammar.mutation_points.len() as u16 - 1)
    }

    /// `name(Parameter, ...) ~ substitute +feature:`. Gives the rule, and what each of its recipes needs.
    fn heading(&mut self, heading: Text) -> Result<(usize, Features)> {
        let malformed = || format!("`{heading}` is no heading");
        let (name, rest) = word(heading.strip_suffix(':').ok_or_else(malformed)?);
        let (parameters, rest) = if rest.starts_with('(') { bracketed(rest)? } else { ("", rest) };
        let (rest, feature) = rest.split_once(" +").map_or((rest, None), |(rest, feature)| (rest, Some(feature)));
        let id = self.rule_id(name);
        self.grammar.rules[id].parameters = items(parameters).map(|name| self.variable(name)).collect();
        if !rest.is_empty() {
            self.grammar.rules[id].substitute = Some(self.rule_id(rest.strip_prefix(" ~ ").ok_or_else(malformed)?));
        }
        Ok((id, feature.map_or(Ok(Features::NONE), marked_feature)?))
    }

    /// Takes the marks such as `?constant_mul:` off an option, and says whether our dialect has them all. A bare `?:`
    /// stands for the option's first word.
    fn marks(&self, mut option: Text) -> Result<(bool, Text)> {
        let mut has_all = true;
        while let Some((mark, rest)) = option.strip_prefix('?').and_then(|rest| rest.split_once(':')) {
            has_all &= self.dialect.has(if mark.is_empty() { word(rest).0 } else { mark })?;
            option = rest;
        }
        Ok((has_all, option))
    }

    /// `conditions :: body`, or just a body.
    fn recipe(&mut self, rule: usize, mut needs: Features, text: Text) -> Result<()> {
        let (conditions, body) = text.split_once("::").unwrap_or(("", text));
        let (mut guards, mut bindings, mut weight, mut mutant) = (Vec::new(), Vec::new(), 1, None);
        for condition in split_outside_brackets(conditions, |byte| byte.is_ascii_whitespace()) {
            match (condition.strip_prefix('?').map(|mark| self.dialect.has(mark)).transpose()?, word(condition)) {
                (Some(true), _) | (_, ("", "")) => {}
                (Some(false), _) => mutant = Some(MutationKind::OtherDialect),
                (_, ("", "~")) => mutant = mutant.or(Some(MutationKind::Variant)),
                (_, ("", times)) if times.starts_with('*') => {
                    weight = times[1..].parse().map_err(|_| format!("`{times}` is no weight"))?;
                }
                (_, ("", feature)) if feature.starts_with('+') => needs |= marked_feature(&feature[1..])?,
                (_, (name, value)) if value.starts_with('=') && !value.starts_with("==") => {
                    bindings.push((self.variable(name), self.template(&value[1..])?));
                }
                _ => guards.push(self.guard(condition)?),
            }
        }
        guards.sort_by_key(|guard| !matches!(guard.test, Test::FirstUse));
        let body = self.template(body.trim_start())?;
        let point = self.mutation_point(mutant.unwrap_or(MutationKind::Misplaced));
        let names = self.names.drain(..).count();
        let recipe = Recipe { location: self.location, guards, bindings, body, names, point, usage: Usage::of(needs) };
        let rule = &mut self.grammar.rules[rule];
        if mutant.is_some() {
            self.grammar.mutation_points[point.index()].1 = weight;
            rule.mutant_recipes.push(recipe);
        } else if rule.recipes.len() < Rule::MOST_ALTERNATIVES {
            rule.weighted.extend(std::iter::repeat_n(rule.recipes.len() as u8, weight));
            rule.recipes.push(recipe);
        } else {
            return Err(format!("a rule has at most {} recipes", Rule::MOST_ALTERNATIVES));
        }
        Ok(())
    }

    /// `once`, `Name`, `Name==text` or `Name:kind`, negated by a leading `!`.
    fn guard(&mut self, text: Text) -> Result<Guard> {
        let test = match word(text.trim_start_matches('!')) {
            ("once", "") => Test::FirstUse,
            (name, "") => Test::IsSet(self.variable(name)),
            (name, rest) => match (rest.strip_prefix("=="), rest.strip_prefix(':').and_then(Kind::named)) {
                (Some(value), _) => Test::Equals(self.variable(name), value),
                (_, Some(kind)) => Test::IsA(self.variable(name), kind),
                _ => return Err(format!("`{text}` is no guard")),
            },
        };
        Ok(Guard { test, expected: !text.starts_with('!') })
    }

    fn template(&mut self, mut text: Text) -> Result<Template> {
        let mut pieces = Vec::new();
        while !text.is_empty() {
            let is_special = |at: usize| {
                matches!(text.as_bytes()[at..], [b'$', ..] | [b'^', b' ', ..] | [b'%' | b'@' | b'!' | b'#', b'.', ..])
            };
            let plain = (0..text.len()).find(|&at| is_special(at)).unwrap_or(text.len());
            if plain > 0 {
                pieces.push(Piece::Text(&text[..plain]));
                text = &text[plain..];
            } else {
                text = self.special(text, &mut pieces)?;
            }
        }
        Ok(Template { pieces: pieces.into(), usage: Usage::NONE })
    }

    /// Reads the hole that `text` starts with, and returns what follows it.
    fn special(&mut self, text: Text, pieces: &mut Vec<Piece>) -> Result<Text> {
        let (piece, rest) = match text.as_bytes() {
            [b'^', ..] => {
                let end = find_outside_brackets(text, |byte| byte == b'\n').unwrap_or(text.len());
                (Piece::Builtin(Builtin::Top, [self.template(&text[2..end])?].into()), text[end..].trim_start())
            }
            [sigil, b'.', ..] => {
                let (name, rest) = word(&text[2..]);
                let is_label = *sigil == b'%' && rest.starts_with(':');
                pieces.extend((!is_label).then_some(Piece::Text(&text[..1])));
                pieces.extend((!b"!#".contains(sigil)).then_some(Piece::Text(name)));
                (self.fresh(name), rest)
            }
            [_, b'$', b'.', ..] => return self.special(&text[1..], pieces),
            [_, b'$', ..] => (Piece::Text("$"), &text[2..]),
            [_, b'(', ..] => {
                let (inside, rest) = bracketed(&text[1..])?;
                (self.choice(inside)?, rest)
            }
            [_, b'{', ..] => {
                let (name, rest) = bracketed(&text[1..])?;
                (self.reference(name, "")?.0, rest)
            }
            _ => {
                let (name, rest) = word(&text[1..]);
                self.reference(name, rest)?
            }
        };
        match piece {
            // A choice of one, which is what a dialect often leaves, needs no choosing.
            Piece::Choice { options, mutants }
                if mutants.is_empty() && matches!(&options[..], [only] if only.usage == Usage::NONE) =>
            {
                pieces.extend(options.into_iter().flat_map(|only| only.pieces));
            }
            piece => pieces.push(piece),
        }
        Ok(rest)
    }

    fn fresh(&mut self, name: Text) -> Piece {
        Piece::Fresh(self.names.iter().position(|&known| known == name).unwrap_or_else(|| {
            self.names.push(name);
            self.names.len() - 1
        }))
    }

    /// `low..high`, or options between bars. An option may start with marks, then `+feature:`, then `~`.
    fn choice(&mut self, text: Text) -> Result<Piece> {
        if let Some((Ok(low), Ok(high))) = text.split_once("..").map(|(low, high)| (low.parse(), high.parse())) {
            return Ok(Piece::Range(low, high, self.mutation_point(MutationKind::OutOfRange)));
        }
        let (mut options, mut mutants) = (Vec::new(), Vec::new());
        for option in split_outside_brackets(text, |byte| byte == b'|') {
            let option = if option.starts_with('\n') { option.trim_start() } else { option };
            let (in_dialect, option) = self.marks(option)?;
            let (needs, option) = match option.strip_prefix('+').and_then(|rest| rest.split_once(':')) {
                Some((feature, rest)) => (marked_feature(feature)?, rest),
                None => (Features::NONE, option),
            };
            let (kind, option) = match (in_dialect, option.strip_prefix('~')) {
                (true, None) => (None, option),
                (true, Some(option)) => (Some(MutationKind::Variant), option),
                (false, None) => (Some(MutationKind::OtherDialect), option),
                (false, Some(_)) => continue,
            };
            let template = Template { usage: Usage::of(needs), ..self.template(option)? };
            match kind {
                Some(kind) => mutants.push((self.mutation_point(kind), template)),
                None => options.push(template),
            }
        }
        if options.len() > Rule::MOST_ALTERNATIVES {
            return Err(format!("a choice has at most {} options", Rule::MOST_ALTERNATIVES));
        }
        Ok(Piece::Choice { options: options.into(), mutants: mutants.into() })
    }

    /// A variable, or a builtin or rule with the arguments that `rest` starts with.
    fn reference(&mut self, name: Text, rest: Text) -> Result<(Piece, Text)> {
        if name.starts_with(char::is_uppercase) {
            return Ok((Piece::Variable(self.variable(name)), rest));
        }
        if let Some((builtin, count)) = Builtin::named(name) {
            let (arguments, rest) = self.arguments(name, count, rest)?;
            return Ok((Piece::Builtin(builtin, arguments), rest));
        }
        let rule = *self.grammar.rule_ids.get(name).ok_or_else(|| format!("there is no rule `{name}`"))?;
        let count = self.grammar.rules[rule].parameters.len();
        let (arguments, rest) = self.arguments(name, count..=count, rest)?;
        let substitution = self.grammar.rules[rule].substitute.map(|_| self.mutation_point(MutationKind::Substitution));
        Ok((Piece::Rule { rule, arguments, substitution }, rest))
    }

    fn arguments(&mut self, name: Text, count: RangeInclusive<usize>, text: Text) -> Result<(Box<[Template]>, Text)> {
        let (least, most) = count.into_inner();
        if most == 0 {
            return Ok((Box::default(), text));
        }
        let (mut inside, rest) = bracketed(text)?;
        let mut arguments = Vec::new();
        while let Some(comma) = find_outside_brackets(inside, |byte| byte == b',' && arguments.len() + 1 < most) {
            arguments.push(self.template(inside[..comma].trim_start())?);
            inside = &inside[comma + 1..];
        }
        arguments.push(self.template(inside.trim_start_matches(' '))?);
        if arguments.len() < least {
            return Err(format!("`{name}` takes {least} arguments"));
        }
        Ok((arguments.into(), rest))
    }
}

#[test]
fn an_error_names_its_file_and_line() {
    let error = |source| grammar(&super::source::entries("a.recipe", source), Dialect::NEWEST).err().unwrap();
    let at = |line: usize, message: &str| format!("generator/recipes/a.recipe:{line}: {message}");
    assert_eq!(error("# note\nx:\n- a\\\n    b\n  c\n\n- $y\n"), at(7, "there is no rule `y`"));
    assert_eq!(error("x:\n- $(a|b\n"), at(2, "`(a|b` is not closed"));
    assert_eq!(error("x(A, B):\n- $x(1)\n"), at(2, "`x` takes 2 arguments"));
    assert_eq!(error("x:\n- $let(i8)\n"), at(2, "`let` takes 2 arguments"));
    assert_eq!(error("x:\n- +tensors :: a\n"), at(2, "there is no feature `tensors`"));
    assert_eq!(error("x:\n- ?tensors :: a\n"), at(2, "no release has `tensors`"));
    assert_eq!(error("x:\n- a\ny:\n"), at(3, "`y` has no recipe"));
    assert_eq!(error("x\n"), at(1, "`x` is no heading"));
}
