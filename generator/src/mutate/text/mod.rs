//! Blind mutations of text, token by token and line by line. They need no reader, and so test it.

mod keywords;
mod lines;
mod nodes;
mod numbers;
mod tokens;
mod words;

use std::ops::Range;

use arbitrary::Unstructured;
use llvet_ir::Version;

use crate::choose::Choose;
pub(crate) use words::Dictionary;

/// A mutation's name, its weight, and the mutation, which gives up if the text has nothing to apply it to.
pub(super) type Mutation = (&'static str, usize, fn(&mut Text) -> Option<Vec<u8>>);

pub(super) const BLIND: &[Mutation] = &[
    ("swap token", 8, tokens::swap),
    ("swap token everywhere", 5, tokens::swap_everywhere),
    ("drop token", 3, tokens::drop),
    ("repeat token", 1, tokens::repeat),
    ("respell token", 4, tokens::respell),
    ("rename", 3, tokens::rename),
    ("change byte", 2, tokens::change_byte),
    ("nudge number", 4, numbers::nudge),
    ("nudge number in string", 2, numbers::nudge_in_string),
    ("widen numbers", 3, numbers::widen),
    ("swap keyword", 4, keywords::swap),
    ("insert keyword", 3, keywords::insert),
    ("use known word", 8, words::substitute),
    ("drop field", 4, lines::drop_field),
    ("repeat field", 3, lines::repeat_field),
    ("drop line", 2, lines::drop),
    ("repeat line", 3, lines::repeat),
    ("move line", 2, lines::relocate),
    ("specialize tuple", 2, nodes::specialize_tuple),
    NODE_TWIN,
];

pub(super) const NODE_TWIN: Mutation = ("node twin", 2, nodes::twin);

const ATTEMPTS: usize = 8;

/// The text with one of `mutations`, and the name of that.
pub(super) fn make(
    mutations: &[Mutation],
    bytes: &[u8],
    version: Version,
    dictionary: &Dictionary,
    u: &mut Unstructured,
) -> Option<(Vec<u8>, &'static str)> {
    let mut text = Text { bytes, tokens: llvet_ir::tokens(bytes).collect(), version, dictionary, u };
    (0..ATTEMPTS).find_map(|_| {
        let &(name, _, mutate) = text.u.pick_weighted(mutations.iter(), |mutation| mutation.1)?;
        mutate(&mut text).filter(|mutant| mutant != bytes).map(|mutant| (mutant, name))
    })
}

pub(super) struct Text<'a, 'u> {
    bytes: &'a [u8],
    tokens: Vec<Range<usize>>,
    version: Version,
    dictionary: &'a Dictionary,
    u: &'a mut Unstructured<'u>,
}

/// Tokens of one class can often take each other's place.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Number,
    Type,
    Word,
    Label,
    Node,
    /// A name or a string, by its first byte.
    Sigil(u8),
    Punctuation,
}

const TYPES: &str =
    "i1 i8 i16 i32 i64 i128 i3 half bfloat float double fp128 x86_fp80 ptr void token label metadata x86_amx x86_mmx";

fn class(token: &[u8]) -> Class {
    match token {
        [_, .., b':'] => Class::Label,
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => Class::Number,
        [b'i', b'0'..=b'9', ..] => Class::Type,
        [b'!', b'0'..=b'9', ..] => Class::Node,
        b"half" | b"bfloat" | b"float" | b"double" | b"fp128" | b"x86_fp80" | b"ptr" | b"void" | b"token" => {
            Class::Type
        }
        [first, ..] if first.is_ascii_alphabetic() => Class::Word,
        [sigil, _, ..] => Class::Sigil(*sigil),
        _ => Class::Punctuation,
    }
}

impl<'a> Text<'a, '_> {
    fn token(&mut self, wanted: impl Fn(Class) -> bool) -> Option<Range<usize>> {
        let start = self.u.below(self.tokens.len());
        // Stepping by a prime visits every token, without favouring those that follow a run of unwanted ones.
        let mut visits = (0..self.tokens.len()).map(|step| &self.tokens[(start + step * 7919) % self.tokens.len()]);
        visits.find(|&token| wanted(class(&self.bytes[token.clone()]))).cloned()
    }

    /// Another token of the same class.
    fn peer(&mut self, token: &Range<usize>) -> Option<&'a [u8]> {
        let wanted = class(&self.bytes[token.clone()]);
        if wanted == Class::Type && !self.u.one_in(3) {
            return self.u.pick_from(TYPES.split(' ')).map(str::as_bytes);
        }
        self.token(|class| class == wanted).map(|peer| &self.bytes[peer])
    }

    /// The line that some token is on, with its line feed.
    fn line(&mut self) -> Option<Range<usize>> {
        self.token(|_| true).map(|token| self.line_at(token.start))
    }

    fn line_at(&self, at: usize) -> Range<usize> {
        let start = self.bytes[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
        let end = self.bytes[at..].iter().position(|&byte| byte == b'\n').map_or(self.bytes.len(), |it| at + it + 1);
        start..end
    }

    /// A comma and the item that follows it.
    fn field(&mut self) -> Option<Range<usize>> {
        let comma = self.u.pick_from(self.tokens.iter().filter(|&token| self.bytes[token.clone()] == *b","))?.start;
        let line = self.bytes[comma + 1..].split(|&byte| byte == b'\n').next()?;
        let line = str::from_utf8(line).ok()?;
        Some(comma..comma + 1 + crate::spelling::find_outside_brackets(line, |byte| byte == b',').unwrap_or(line.len()))
    }

    /// The text with `new` in the place of each token that is `old`.
    fn with_everywhere(&self, old: &[u8], new: &[u8]) -> Option<Vec<u8>> {
        Some(super::replace_tokens(self.bytes, self.tokens.iter().cloned(), |token| (token == old).then_some(new)))
    }

    fn with(&self, place: Range<usize>, parts: &[&[u8]]) -> Option<Vec<u8>> {
        Some([&self.bytes[..place.start], &parts.concat(), &self.bytes[place.end..]].concat())
    }
}
