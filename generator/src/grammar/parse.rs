//! Reads the notation of the recipe files.

use llvet_ir::Version;

use super::{Builtin, Grammar, Guard, Piece, Recipe, Rule, Template, Test, Turn, TurnKind, Variable};
use crate::spelling::{Kind, find_outside_brackets, items, split_outside_brackets};

type Text = &'static str;

pub(super) fn grammar(source: Text, version: Version) -> Grammar {
    let mut parser = Parser { grammar: Grammar::default(), version, names: Vec::new() };
    // Rules are declared first, since a use has to know how many arguments its rule takes.
    entries(source).filter(|entry| !entry.starts_with('-')).for_each(|heading| _ = parser.heading(heading));
    let mut rule = 0;
    for entry in entries(source) {
        match entry.strip_prefix('-') {
            Some(recipe) => parser.recipe(rule, recipe.trim()),
            None => rule = parser.heading(entry),
        }
    }
    for (name, &id) in &parser.grammar.rule_ids {
        let rule = &parser.grammar.rules[id];
        assert!(rule.recipes.len() + rule.wrong_recipes.len() > 0, "`{name}` has no recipe");
    }
    parser.grammar
}

/// Headings and recipes, each with its indented continuation lines.
fn entries(mut source: Text) -> impl Iterator<Item = Text> {
    let next = move || {
        let end = source.match_indices('\n').find(|&(at, _)| !source[at + 1..].starts_with(' '))?.0;
        let entry = source[..end].trim_end();
        source = &source[end + 1..];
        Some(entry)
    };
    std::iter::from_fn(next).filter(|entry| !entry.is_empty() && !entry.starts_with('#'))
}

/// Splits off a leading run of letters, digits and underscores.
fn word(text: Text) -> (Text, Text) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()))
}

/// Splits `(inside)rest`.
fn bracketed(text: Text) -> (Text, Text) {
    let end = find_outside_brackets(&text[1..], |_| false).unwrap_or_else(|| panic!("`{text}` is not closed"));
    (&text[1..=end], &text[end + 2..])
}

struct Parser {
    grammar: Grammar,
    version: Version,
    /// The fresh names of the recipe being read.
    names: Vec<Text>,
}

impl Parser {
    fn rule_id(&mut self, name: Text) -> usize {
        *self.grammar.rule_ids.entry(name).or_insert_with(|| {
            self.grammar.rules.push(Rule::default());
            self.grammar.rules.len() - 1
        })
    }

    fn variable(&mut self, name: Text) -> Variable {
        let next = Variable(self.grammar.variables.len());
        *self.grammar.variables.entry(name).or_insert(next)
    }

    fn turn(&mut self, kind: TurnKind) -> Turn {
        self.grammar.turns.push((kind, 1));
        Turn(self.grammar.turns.len() as u16 - 1)
    }

    /// `name(Parameter, ...) ~ stand_in:`
    fn heading(&mut self, heading: Text) -> usize {
        let (name, rest) = word(heading.strip_suffix(':').unwrap_or_else(|| panic!("`{heading}` is no heading")));
        let (parameters, rest) = if rest.starts_with('(') { bracketed(rest) } else { ("", rest) };
        let id = self.rule_id(name);
        self.grammar.rules[id].parameters = items(parameters).map(|name| self.variable(name)).collect();
        self.grammar.rules[id].stand_in = rest.strip_prefix(" ~ ").map(|name| self.rule_id(name));
        id
    }

    /// Whether a mark such as `22+` (since 22) or `14-` (until 14) takes in our dialect, if the text is such a mark.
    fn includes_dialect(&self, mark: &str) -> Option<bool> {
        let (major, direction) = mark.split_at_checked(2)?;
        let version = Version::from_major(major.parse().ok()?)?;
        match direction {
            "+" => Some(self.version >= version),
            "-" => Some(self.version <= version),
            _ => None,
        }
    }

    /// `conditions :: body`, or just a body.
    fn recipe(&mut self, rule: usize, text: Text) {
        let (conditions, body) = text.split_once("::").unwrap_or(("", text));
        let (mut guards, mut bindings, mut weight, mut wrong) = (Vec::new(), Vec::new(), 1, None);
        for condition in split_outside_brackets(conditions, |byte| byte.is_ascii_whitespace()) {
            match (self.includes_dialect(condition), word(condition)) {
                (Some(true), _) | (_, ("", "")) => {}
                (Some(false), _) => wrong = Some(TurnKind::OtherDialect),
                (_, ("", "~")) => wrong = wrong.or(Some(TurnKind::Variant)),
                (_, ("", times)) if times.starts_with('*') => weight = times[1..].parse().expect("a weight"),
                (_, (name, value)) if value.starts_with('=') && !value.starts_with("==") => {
                    bindings.push((self.variable(name), self.template(&value[1..])));
                }
                _ => guards.push(self.guard(condition)),
            }
        }
        guards.sort_by_key(|guard| !matches!(guard.test, Test::FirstUse));
        let body = self.template(body.trim_start());
        let turn = self.turn(wrong.unwrap_or(TurnKind::Misplaced));
        let recipe = Recipe { guards, bindings, body, names: self.names.drain(..).count(), turn };
        let rule = &mut self.grammar.rules[rule];
        if wrong.is_some() {
            self.grammar.turns[turn.index()].1 = weight;
            rule.wrong_recipes.push(recipe);
        } else {
            rule.lottery.extend(std::iter::repeat_n(rule.recipes.len() as u8, weight));
            rule.recipes.push(recipe);
        }
    }

    /// `once`, `Name`, `Name==text` or `Name:kind`, negated by a leading `!`.
    fn guard(&mut self, text: Text) -> Guard {
        let test = match word(text.trim_start_matches('!')) {
            ("once", "") => Test::FirstUse,
            (name, "") => Test::IsSet(self.variable(name)),
            (name, rest) => match (rest.strip_prefix("=="), rest.strip_prefix(':').and_then(Kind::named)) {
                (Some(value), _) => Test::Equals(self.variable(name), value),
                (_, Some(kind)) => Test::IsA(self.variable(name), kind),
                _ => panic!("`{text}` is no guard"),
            },
        };
        Guard { test, expected: !text.starts_with('!') }
    }

    fn template(&mut self, mut text: Text) -> Template {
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
                text = self.special(text, &mut pieces);
            }
        }
        pieces.into()
    }

    /// Reads the hole that `text` starts with, and returns what follows it.
    fn special(&mut self, text: Text, pieces: &mut Vec<Piece>) -> Text {
        let (piece, rest) = match text.as_bytes() {
            [b'^', ..] => {
                let end = find_outside_brackets(text, |byte| byte == b'\n').unwrap_or(text.len());
                (Piece::Builtin(Builtin::Top, [self.template(&text[2..end])].into()), text[end..].trim_start())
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
                let (inside, rest) = bracketed(&text[1..]);
                (self.choice(inside), rest)
            }
            [_, b'{', ..] => {
                let (name, rest) = bracketed(&text[1..]);
                (self.reference(name, "").0, rest)
            }
            _ => {
                let (name, rest) = word(&text[1..]);
                self.reference(name, rest)
            }
        };
        match piece {
            // A choice of one, which is what a dialect often leaves, needs no choosing.
            Piece::Choice { right, wrong } if right.len() == 1 && wrong.is_empty() => {
                pieces.extend(right.into_iter().flatten())
            }
            piece => pieces.push(piece),
        }
        rest
    }

    fn fresh(&mut self, name: Text) -> Piece {
        Piece::Fresh(self.names.iter().position(|&known| known == name).unwrap_or_else(|| {
            self.names.push(name);
            self.names.len() - 1
        }))
    }

    /// `low..high`, or options between bars. An option may start with `~` or with a dialect's mark and a colon.
    fn choice(&mut self, text: Text) -> Piece {
        if let Some((Ok(low), Ok(high))) = text.split_once("..").map(|(low, high)| (low.parse(), high.parse())) {
            return Piece::Range(low, high, self.turn(TurnKind::OutOfRange));
        }
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for option in split_outside_brackets(text, |byte| byte == b'|') {
            let option = if option.starts_with('\n') { option.trim_start() } else { option };
            let marked = option.split_once(':').and_then(|(mark, rest)| Some((self.includes_dialect(mark)?, rest)));
            let (in_dialect, option) = marked.unwrap_or((true, option));
            match (in_dialect, option.strip_prefix('~')) {
                (true, None) => right.push(self.template(option)),
                (true, Some(option)) => wrong.push((self.turn(TurnKind::Variant), self.template(option))),
                (false, None) => wrong.push((self.turn(TurnKind::OtherDialect), self.template(option))),
                (false, Some(_)) => {}
            }
        }
        Piece::Choice { right: right.into(), wrong: wrong.into() }
    }

    /// A variable, or a builtin or rule with the arguments that `rest` starts with.
    fn reference(&mut self, name: Text, rest: Text) -> (Piece, Text) {
        if name.starts_with(char::is_uppercase) {
            return (Piece::Variable(self.variable(name)), rest);
        }
        if let Some((builtin, most)) = Builtin::named(name) {
            let (arguments, rest) = self.arguments(most, rest);
            return (Piece::Builtin(builtin, arguments), rest);
        }
        let rule = *self.grammar.rule_ids.get(name).unwrap_or_else(|| panic!("there is no rule `{name}`"));
        let count = self.grammar.rules[rule].parameters.len();
        let (arguments, rest) = self.arguments(count, rest);
        assert_eq!(arguments.len(), count, "arguments of `{name}` before `{rest}`");
        let stand_in = self.grammar.rules[rule].stand_in.map(|_| self.turn(TurnKind::StandIn));
        (Piece::Rule { rule, arguments, stand_in }, rest)
    }

    fn arguments(&mut self, most: usize, text: Text) -> (Box<[Template]>, Text) {
        if most == 0 {
            return (Box::default(), text);
        }
        let (mut inside, rest) = bracketed(text);
        let mut arguments = Vec::new();
        while let Some(comma) = find_outside_brackets(inside, |byte| byte == b',' && arguments.len() + 1 < most) {
            arguments.push(self.template(inside[..comma].trim_start()));
            inside = &inside[comma + 1..];
        }
        arguments.push(self.template(inside.trim_start_matches(' ')));
        (arguments.into(), rest)
    }
}
