//! The holes that recipes cannot fill for themselves: values in scope, repetition, parts of types and table words.

use std::hash::BuildHasher;
use std::mem;

use llvet_ir::facts::{CallingConv, Intrinsic, Vocabulary};
use rustc_hash::FxBuildHasher;

use super::{Expander, Text, Value};
use crate::choose::Choose;
use crate::grammar::{Builtin, Piece, Template};
use crate::spelling::{self, Kind, Shape};

/// Longer arrays and vectors are never written out element by element.
const MOST_FIELDS: u64 = 16;

/// A long list can outgrow the 15 operands that LLVM keeps inside a node, and the 4 at a time that it searches.
const LONGEST: usize = 24;
const LONG_ONCE_IN: usize = 10;

impl<'a> Expander<'a, '_, '_> {
    pub(super) fn builtin(&mut self, builtin: Builtin, arguments: &'a [Template]) {
        match (builtin, arguments) {
            (Builtin::Call, [name, arguments @ ..]) => {
                let Some((result, call)) = self.intrinsic_call(name, arguments) else { return };
                self.define(result, |this| this.out.extend(["call ", &call]));
            }
            (Builtin::Intrinsic, [name, arguments @ ..]) => {
                let Some((_, call)) = self.intrinsic_call(name, arguments) else { return };
                self.out.push_str(&call);
            }
            (Builtin::Convention, []) => {
                let convention = self.u.pick_from(CallingConv::all(self.language.dialect.version));
                self.out.extend(convention.map(|(_, keyword)| keyword));
            }
            (Builtin::Counter, []) => {
                self.next_name += 1;
                self.write_number(self.next_name - 1);
            }
            (Builtin::Each, [variable, list, body]) => self.each(variable, list, body),
            (Builtin::Graph, [contents]) => self.graph(contents),
            (Builtin::Let, [ty, instruction]) => {
                let ty = self.text(ty);
                self.define(ty, |this| this.write(instruction));
            }
            (Builtin::List, [count, item]) => self.repeat(count, item, ", "),
            (Builtin::Repeat, [count, item]) => self.repeat(count, item, ""),
            (Builtin::Retired, [body]) => self.with_retired(body),
            (Builtin::RetiredArguments, []) => self.retired_arguments(),
            (Builtin::Scope, [body]) => {
                let outer = self.values.len();
                self.write(body);
                self.values.truncate(outer);
            }
            (Builtin::Top, [entity]) => {
                let outer = mem::take(&mut self.values);
                let entity = self.text(entity);
                self.values = outer;
                self.hoist(entity);
            }
            (Builtin::Recall | Builtin::Recent, [key, fallback]) => {
                let key = self.text(key);
                match if let Builtin::Recall = builtin { self.recall(&key) } else { self.recent_type(&key) } {
                    Some(text) => self.out.push_str(&text),
                    None => {
                        self.require(fallback.usage.needs);
                        self.write(fallback);
                    }
                }
            }
            (_, [only]) => {
                let only = self.text(only);
                self.unary(builtin, only);
            }
            (_, [first, second]) => {
                let (first, second) = (self.text(first), self.text(second));
                self.binary(builtin, first, second);
            }
            _ => unreachable!("the parser counts a builtin's arguments"),
        }
    }

    fn unary(&mut self, builtin: Builtin, text: Text) {
        match builtin {
            Builtin::Element => self.out.push_str(spelling::scalar(&text)),
            Builtin::Fields => self.fields(&text),
            Builtin::IntrinsicName => {
                let intrinsic = self.intrinsic(&text);
                self.out.extend(intrinsic.map(Intrinsic::name));
            }
            Builtin::Length => self.write_number(spelling::length(&text)),
            Builtin::Permutation => self.permutation(text.parse().unwrap_or(2)),
            Builtin::Value => self.value(text),
            Builtin::Width => self.write_number(spelling::scalar_width(&text)),
            Builtin::Word => {
                let Some(vocabulary) = vocabulary(&text) else {
                    self.bad_recipe(format_args!("no vocabulary starts with `{text}`"))
                };
                let word = self.u.pick_from(vocabulary.entries(self.language.dialect.version));
                self.out.extend(word.map(|(name, _)| name));
            }
            _ => unreachable!("a builtin lacks an argument"),
        }
    }

    fn binary(&mut self, builtin: Builtin, first: Text, second: Text) {
        match builtin {
            Builtin::Have => {
                self.out.push_str(&second);
                self.values.push(Value { ty: first, name: second });
            }
            Builtin::Like => self.out.push_str(&spelling::like(&first, &second)),
            Builtin::Product => self.write_number(number(&first).saturating_mul(number(&second))),
            Builtin::Sum => self.write_number(number(&first).saturating_add(number(&second))),
            Builtin::Remember => self.remembered.push((first, second)),
            _ => unreachable!("a builtin has an argument too many"),
        }
    }

    /// Writes a value that is in scope, or a constant.
    pub(super) fn value(&mut self, ty: Text) {
        match self.u.pick_from(self.values.iter().filter(|value| value.ty == ty)) {
            Some(value) if !self.u.one_in(6) => self.out.push_str(&value.name),
            _ => self.apply(self.language.grammar.rule("constant"), [ty]),
        }
    }

    /// Writes an instruction, and brings its result into scope.
    fn define(&mut self, ty: Text, write_instruction: impl FnOnce(&mut Self)) {
        if &*ty == "void" {
            return write_instruction(self);
        }
        let name = self.fresh_name("%v");
        self.out.extend([&name, " = "]);
        write_instruction(self);
        self.values.push(Value { ty, name });
    }

    /// Adds a top-level entity. Several recipes may ask for the same declaration.
    pub(super) fn hoist(&mut self, entity: Text) {
        if entity.starts_with("declare") {
            let name = hash_of_name(&entity);
            match self.declared.iter().find(|(other, _)| *other == name) {
                Some((_, declaration)) if *declaration == entity => return,
                // An intrinsic's old signature and its new one cannot both be declared.
                Some(_) => self.is_stuck = true,
                None => self.declared.push((name, entity.clone())),
            }
        }
        let section = if entity.starts_with(['%', 's', 't']) { &mut self.types } else { &mut self.hoisted };
        section.extend([&entity, "\n"]);
    }

    /// A count such as `1..3` is not a range hole, so no mutation ever changes it. `1..3+` is sometimes far more.
    fn repeat(&mut self, count: &'a Template, item: &'a Template, separator: &str) {
        let count = self.text(count);
        let (count, is_long) =
            count.strip_suffix('+').map_or((&*count, false), |count| (count, self.u.one_in(LONG_ONCE_IN)));
        let (least, most) = count.split_once("..").unwrap_or((count, count));
        let (least, most) = (least.parse().unwrap_or(0), if is_long { LONGEST } else { most.parse().unwrap_or(0) });
        let most = if self.allows(item.usage.needs) { most } else { least };
        for index in 0..least + self.u.below(most - least + 1) {
            self.out.push_str(if index > 0 { separator } else { "" });
            self.require(item.usage.needs);
            self.write(item);
        }
    }

    fn each(&mut self, variable: &Template, list: &'a Template, body: &'a Template) {
        let [Piece::Variable(variable)] = variable.pieces[..] else {
            self.bad_recipe(format_args!("`each` starts with a variable"))
        };
        let (list, outer) = (self.text(list), self.shadowed.len());
        for (index, item) in spelling::items(&list).enumerate() {
            self.out.push_str(if index > 0 { ", " } else { "" });
            self.bind(variable, item.into());
            self.require(body.usage.needs);
            self.write(body);
        }
        self.unbind(outer);
    }

    /// The numbers below `count`, in any order but the rising one.
    fn permutation(&mut self, count: usize) {
        let mut order: Vec<_> = (0..count).collect();
        (1..count).rev().for_each(|last| order.swap(last, self.u.below(last)));
        for (index, number) in order.into_iter().enumerate() {
            self.out.push_str(if index > 0 { ", " } else { "" });
            self.write_number(number);
        }
    }

    fn fields(&mut self, ty: &str) {
        match spelling::shape(ty) {
            Shape::Struct { fields, .. } => self.out.push_str(fields),
            Shape::Vector { length, element, .. } | Shape::Array { length, element } => {
                self.out.extend((0..length.min(MOST_FIELDS)).flat_map(|_| [element, ","]));
            }
            _ => {}
        }
    }

    fn recall(&mut self, key: &str) -> Option<Text> {
        self.u.pick_from(self.remembered.iter().filter(|entry| &*entry.0 == key)).map(|entry| entry.1.clone())
    }

    /// The type of a recent value of some kind, which makes instructions feed each other.
    fn recent_type(&mut self, kind: &str) -> Option<Text> {
        let Some(kind) = Kind::named(kind) else { self.bad_recipe(format_args!("`{kind}` is no kind of type")) };
        let start = self.values.len().saturating_sub(self.u.below(4) + 1);
        // An intrinsic may return a structure of scalable vectors, which can have no size.
        let is_sized = |ty: &str| !ty.starts_with('{') || !ty.contains("vscale");
        self.values[start..].iter().map(|value| &value.ty).find(|ty| kind.includes(ty) && is_sized(ty)).cloned()
    }
}

fn number(text: &str) -> i64 {
    text.parse().unwrap_or(1)
}

fn hash_of_name(declaration: &str) -> u64 {
    let bytes = declaration.as_bytes();
    let rest = &bytes[memchr::memchr(b'@', bytes).unwrap_or(0)..];
    FxBuildHasher.hash_one(&rest[..memchr::memchr(b'(', rest).unwrap_or(rest.len())])
}

fn vocabulary(prefix: &str) -> Option<Vocabulary> {
    use Vocabulary::*;
    let known = [Tag, Encoding, Language, LanguageName, CallingConv, Virtuality, EnumKind, Operation, Flag];
    known.into_iter().find(|known| known.prefix() == prefix)
}
