//! Works out which features each template, recipe and rule cannot do without, and which it may lead to.
//!
//! Recipes read like IR, so the scanner of modules finds most features in their text. The result may fall short,
//! since a rule needs only what all its recipes need. Expansion backtracks when that shows.

use super::{Builtin, Grammar, Piece, Template};
use crate::features::{self, Feature, Features};

pub(super) fn infer(grammar: &mut Grammar) {
    for rule in &mut grammar.rules {
        for recipe in rule.recipes.iter_mut().chain(&mut rule.mutant_recipes) {
            recipe.templates().for_each(|template| scan(template, ""));
        }
    }
    let constant = grammar.rule_ids["constant"];
    let mut of_rules = vec![Usage::NONE; grammar.rules.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (index, rule) in grammar.rules.iter_mut().enumerate() {
            for recipe in rule.recipes.iter_mut().chain(&mut rule.mutant_recipes) {
                let own = recipe.usage;
                recipe.usage = recipe.templates().fold(own, |all, it| all.and(propagate(it, &of_rules, constant)));
            }
            let usage = Usage::one_of(rule.recipes.iter().map(|recipe| recipe.usage));
            changed |= std::mem::replace(&mut of_rules[index], usage) != usage;
        }
    }
}

/// The features in the expansions of a template or a recipe.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Usage {
    /// Those in every one.
    pub(crate) needs: Features,
    /// Those in any.
    pub(crate) reaches: Features,
}

impl Usage {
    pub(super) const NONE: Usage = Usage::of(Features::NONE);

    pub(super) const fn of(features: Features) -> Usage {
        Usage { needs: features, reaches: features }
    }

    fn and(self, other: Usage) -> Usage {
        Usage { needs: self.needs | other.needs, reaches: self.reaches | other.reaches }
    }

    fn one_of(alternatives: impl Iterator<Item = Usage>) -> Usage {
        let either = |a: Usage, b: Usage| Usage { needs: a.needs & b.needs, reaches: a.reaches | b.reaches };
        alternatives.reduce(either).unwrap_or(Usage::NONE)
    }

    fn optional(self) -> Usage {
        Usage { needs: Features::NONE, ..self }
    }
}

/// Adds the features of a template's own text. `start` is the word that it continues, or the quote that it is in.
fn scan(template: &mut Template, start: &str) {
    let mut text = String::from(start);
    let in_string = |text: &str| text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    for piece in &mut template.pieces {
        let quote = if in_string(&text) { "\"" } else { "" };
        match piece {
            Piece::Text(plain) => text.push_str(plain),
            Piece::Fresh(_) | Piece::Range(..) => text.push('0'),
            Piece::Choice { options, mutants } => {
                let word = text.rsplit([' ', '\n', '(', '[', ',', '"']).next().filter(|_| quote.is_empty());
                let all = options.iter_mut().chain(mutants.iter_mut().map(|(_, option)| option));
                all.for_each(|option| scan(option, word.unwrap_or(quote)));
            }
            Piece::Variable(_) => {}
            Piece::Rule { arguments, .. } => arguments.iter_mut().for_each(|argument| scan(argument, quote)),
            Piece::Builtin(builtin, arguments) => {
                for (index, argument) in arguments.iter_mut().enumerate() {
                    scan(argument, if index == 0 { start_of_first_argument(*builtin, argument) } else { quote });
                }
            }
        }
        match piece {
            Piece::Text(_) | Piece::Fresh(_) | Piece::Range(..) => {}
            // Braces around a hole make a structure, unless the hole has a line to itself.
            _ if text.ends_with("{ ") => text.push_str("i8"),
            Piece::Choice { .. } if !text.ends_with("\n  ") => {}
            _ => text.push_str(" _ "),
        }
    }
    text.extend(in_string(&text).then_some('"'));
    template.usage = template.usage.and(Usage::of(features::in_fragment(&text)));
}

/// The first argument of some builtins is no IR. A quote hides it from the scanner.
fn start_of_first_argument(builtin: Builtin, argument: &Template) -> &'static str {
    let is_group = matches!(argument.pieces.first(), Some(Piece::Text(text)) if text.starts_with('*'));
    match builtin {
        Builtin::Call | Builtin::Intrinsic if !is_group => "@llvm.",
        Builtin::Call | Builtin::Intrinsic | Builtin::IntrinsicName => "\"",
        Builtin::Recall | Builtin::Recent | Builtin::Remember | Builtin::Word => "\"",
        _ => "",
    }
}

/// Adds the features of a template's holes, as far as those of the rules are known. `$value` uses the rule `constant`.
fn propagate(template: &mut Template, of_rules: &[Usage], constant: usize) -> Usage {
    let of = |template: &mut Template| propagate(template, of_rules, constant);
    for piece in &mut template.pieces {
        template.usage = template.usage.and(match piece {
            Piece::Text(_) | Piece::Variable(_) | Piece::Fresh(_) | Piece::Range(..) => continue,
            Piece::Choice { options, mutants } => {
                mutants.iter_mut().for_each(|(_, option)| _ = of(option));
                Usage::one_of(options.iter_mut().map(of))
            }
            Piece::Rule { rule, arguments, .. } => arguments.iter_mut().map(of).fold(of_rules[*rule], Usage::and),
            Piece::Builtin(builtin, arguments) => {
                let always_expanded = match builtin {
                    Builtin::Repeat | Builtin::List if may_be_zero(&arguments[0]) => 1,
                    Builtin::Recall | Builtin::Recent => 1,
                    Builtin::Each => 2,
                    _ => usize::MAX,
                };
                let own = match builtin {
                    Builtin::Call | Builtin::Intrinsic | Builtin::IntrinsicName => {
                        Usage::of(Feature::Intrinsics.with_needs())
                    }
                    Builtin::Convention => Usage::of(Feature::CallingConventions.with_needs()),
                    Builtin::Graph => Usage::of(Feature::Branches.with_needs()),
                    Builtin::Value => of_rules[constant].optional(),
                    _ => Usage::NONE,
                };
                let usages = arguments.iter_mut().map(of).enumerate();
                usages.fold(own, |all, (index, it)| all.and(if index < always_expanded { it } else { it.optional() }))
            }
        });
    }
    template.usage
}

fn may_be_zero(count: &Template) -> bool {
    !matches!(count.pieces[..], [Piece::Text(text)] if !text.starts_with('0'))
}
