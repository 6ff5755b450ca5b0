//! Blind mutations of text, token by token and line by line. They need no reader, and so test it.

use std::ops::Range;

use arbitrary::Unstructured;
use llvet_ir::facts::{AttrKind, CallingConv, Vocabulary};
use llvet_ir::{AtomicOrdering, Key, Linkage, NodeKind, Opcode, Predicate, RmwOp, Version};

use crate::choose::Choose;

/// An edit's name, its weight, and the edit, which gives up if the text has nothing to apply it to.
type Mutation = (&'static str, usize, fn(&mut Text) -> Option<Vec<u8>>);

const MUTATIONS: &[Mutation] = &[
    ("swap token", 8, swap_token),
    ("swap token everywhere", 5, swap_everywhere),
    ("nudge number", 4, nudge_number),
    ("nudge number in string", 2, nudge_number_in_string),
    ("swap keyword", 4, swap_keyword),
    ("insert keyword", 3, insert_keyword),
    ("drop token", 2, drop_token),
    ("repeat token", 1, repeat_token),
    ("drop field", 3, drop_field),
    ("repeat field", 2, repeat_field),
    ("drop line", 2, drop_line),
    ("repeat line", 2, repeat_line),
    ("move line", 2, move_line),
    ("respell token", 2, respell_token),
    ("change byte", 2, change_byte),
];

const ATTEMPTS: usize = 8;

/// The text with one edit, and the edit's name.
pub(crate) fn make(bytes: &[u8], u: &mut Unstructured) -> Option<(Vec<u8>, &'static str)> {
    let mut text = Text { bytes, tokens: llvet_ir::tokens(bytes).collect(), u };
    (0..ATTEMPTS).find_map(|_| {
        let &(name, _, edit) = text.u.pick_from(MUTATIONS.iter().flat_map(|edit| std::iter::repeat_n(edit, edit.1)))?;
        edit(&mut text).filter(|edited| edited != bytes).map(|edited| (edited, name))
    })
}

struct Text<'a, 'u> {
    bytes: &'a [u8],
    tokens: Vec<Range<usize>>,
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
        let at = self.token(|_| true)?.start;
        let start = self.bytes[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
        let end = self.bytes[at..].iter().position(|&byte| byte == b'\n').map_or(self.bytes.len(), |it| at + it + 1);
        Some(start..end)
    }

    /// A comma and the item that follows it.
    fn field(&mut self) -> Option<Range<usize>> {
        let comma = self.u.pick_from(self.tokens.iter().filter(|&token| self.bytes[token.clone()] == *b","))?.start;
        let line = self.bytes[comma + 1..].split(|&byte| byte == b'\n').next()?;
        let line = str::from_utf8(line).ok()?;
        Some(comma..comma + 1 + crate::spelling::find_outside_brackets(line, |byte| byte == b',').unwrap_or(line.len()))
    }

    fn with(&self, place: Range<usize>, parts: &[&[u8]]) -> Option<Vec<u8>> {
        Some([&self.bytes[..place.start], &parts.concat(), &self.bytes[place.end..]].concat())
    }
}

fn swap_token(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| class != Class::Punctuation)?;
    let peer = text.peer(&token)?;
    text.with(token, &[peer])
}

/// Changes a type or a number wherever it stands, which keeps the uses of a value in step with its definition.
fn swap_everywhere(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| matches!(class, Class::Type | Class::Number))?;
    let (old, new) = (&text.bytes[token.clone()], text.peer(&token)?);
    let (mut edited, mut copied) = (Vec::new(), 0);
    for token in text.tokens.iter().filter(|&token| text.bytes[token.clone()] == *old) {
        edited.extend([&text.bytes[copied..token.start], new].concat());
        copied = token.end;
    }
    edited.extend(&text.bytes[copied..]);
    Some(edited)
}

fn nudge_number(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| class == Class::Number)?;
    let old = str::from_utf8(&text.bytes[token.clone()]).ok()?.parse().unwrap_or(1);
    let new = crate::numbers::near(old, text.u);
    text.with(token, &[new.to_string().as_bytes()])
}

/// Attributes, constraints and layouts hold numbers of their own.
fn nudge_number_in_string(text: &mut Text) -> Option<Vec<u8>> {
    let strings = text.tokens.iter().filter(|token| text.bytes[token.start] == b'"').cloned();
    let starts_number = |&at: &usize| text.bytes[at].is_ascii_digit() && !text.bytes[at - 1].is_ascii_digit();
    let start = text.u.pick_from(strings.flatten().filter(starts_number))?;
    let end = start + text.bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let old = str::from_utf8(&text.bytes[start..end]).ok()?.parse().unwrap_or(1);
    let new = crate::numbers::near(old, text.u);
    text.with(start..end, &[new.to_string().as_bytes()])
}

const OTHER_KEYWORDS: &str = "true false null none undef poison zeroinitializer distinct volatile atomic weak \
    inbounds nuw nsw nusw exact disjoint nneg samesign fast nnan tail musttail notail cleanup catch filter \
    dso_local hidden protected dllimport dllexport thread_local unnamed_addr local_unnamed_addr \
    externally_initialized global constant alias ifunc declare define comdat opaque vscale addrspace(1) \
    sideeffect unwind inrange splat no_cfi ... *";

/// A word is best replaced by one of its own family.
#[derive(Clone, Copy)]
enum Family {
    Other,
    Attribute,
    Opcode,
    Linkage,
    Convention,
    Predicate,
    Ordering,
    Operation,
    Field,
    Node,
    Tag,
    DwarfOperation,
    Flag,
}

const FAMILIES: [Family; 13] = {
    use Family::*;
    [
        Other,
        Attribute,
        Opcode,
        Linkage,
        Convention,
        Predicate,
        Ordering,
        Operation,
        Field,
        Node,
        Tag,
        DwarfOperation,
        Flag,
    ]
};

/// The keywords of a family, in every dialect.
fn keywords(family: Family) -> Vec<&'static str> {
    let words = |vocabulary: Vocabulary| vocabulary.entries(Version::default()).map(|(name, _)| name).collect();
    match family {
        Family::Other => OTHER_KEYWORDS.split(' ').collect(),
        Family::Attribute => AttrKind::ALL.iter().map(|kind| kind.name()).collect(),
        Family::Opcode => Opcode::ALL.iter().map(|opcode| opcode.keyword()).collect(),
        Family::Linkage => Linkage::ALL.iter().map(|linkage| linkage.keyword()).collect(),
        Family::Convention => {
            Version::ALL.iter().flat_map(|&version| CallingConv::all(version)).map(|(_, keyword)| keyword).collect()
        }
        Family::Predicate => Predicate::ALL.iter().map(|predicate| predicate.keyword()).collect(),
        Family::Ordering => AtomicOrdering::ALL.iter().map(|ordering| ordering.keyword()).collect(),
        Family::Operation => RmwOp::ALL.iter().map(|operation| operation.keyword()).collect(),
        Family::Field => Key::ALL.iter().map(|key| key.keyword()).collect(),
        Family::Node => NodeKind::ALL.iter().map(|kind| kind.keyword()).collect(),
        Family::Tag => words(Vocabulary::Tag),
        Family::DwarfOperation => words(Vocabulary::Operation),
        Family::Flag => words(Vocabulary::Flag),
    }
}

fn swap_keyword(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| matches!(class, Class::Word | Class::Label | Class::Sigil(b'!')))?;
    let spelled = &text.bytes[token.clone()];
    let word = token.start + usize::from(spelled[0] == b'!')..token.end - usize::from(spelled.ends_with(b":"));
    let is_own =
        |family: &Vec<&str>| family.iter().any(|keyword| Some(keyword.as_bytes()) == text.bytes.get(word.clone()));
    let keyword = *text.u.pick(&FAMILIES.into_iter().map(keywords).find(is_own)?)?;
    text.with(word, &[keyword.as_bytes()])
}

fn insert_keyword(text: &mut Text) -> Option<Vec<u8>> {
    let end = text.token(|class| matches!(class, Class::Word | Class::Type))?.end;
    use Family::{Attribute, Convention, Linkage, Ordering, Other};
    let family = text.u.one_of([Other, Other, Other, Attribute, Attribute, Attribute, Linkage, Convention, Ordering]);
    let keyword = *text.u.pick(&keywords(family))?;
    text.with(end..end, &[b" ", keyword.as_bytes(), b" "])
}

fn drop_token(text: &mut Text) -> Option<Vec<u8>> {
    let any = text.u.one_in(3);
    let token = text.token(|class| any || class == Class::Word)?;
    text.with(token, &[])
}

fn repeat_token(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|_| true)?;
    text.with(token.end..token.end, &[b" ", &text.bytes[token]])
}

fn drop_field(text: &mut Text) -> Option<Vec<u8>> {
    let field = text.field()?;
    text.with(field, &[])
}

/// Repeats an item of a list in the same list, or in another.
fn repeat_field(text: &mut Text) -> Option<Vec<u8>> {
    let field = text.field()?;
    let end = if text.u.one_in(2) { text.field()?.end } else { field.end };
    text.with(end..end, &[&text.bytes[field]])
}

fn drop_line(text: &mut Text) -> Option<Vec<u8>> {
    let line = text.line()?;
    text.with(line, &[])
}

fn repeat_line(text: &mut Text) -> Option<Vec<u8>> {
    let line = text.line()?;
    let start = if text.u.one_in(2) { text.line()?.start } else { line.start };
    text.with(start..start, &[&text.bytes[line]])
}

fn move_line(text: &mut Text) -> Option<Vec<u8>> {
    let (line, to) = (text.line()?, text.line()?.start);
    let mut edited = text.bytes.to_vec();
    if to < line.start {
        edited[to..line.end].rotate_right(line.len());
    } else {
        edited[line.start..to.max(line.end)].rotate_left(line.len());
    }
    Some(edited)
}

/// Another spelling of a token, which may or may not mean the same.
fn respell_token(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| class != Class::Punctuation)?;
    let spelled = &text.bytes[token.clone()];
    let (first, rest) = spelled.split_at(1);
    let is_suffix = text.u.one_in(2);
    let mut affix = |options: [&'static str; 6]| text.u.one_of(options).as_bytes();
    let parts: [&[u8]; 4] = match class(spelled) {
        Class::Number if is_suffix => [spelled, affix([".0", ".", "e1", ".5e-1", "0000000000", "x"]), b"", b""],
        Class::Number => [affix(["0", "+", "-", "u0x", "s0x", "0x"]), spelled, b"", b""],
        Class::Sigil(b'%' | b'@' | b'$') => [first, b"\"", rest, affix(["\"", "\"", "\"", "\\00\"", "\\", "\n\""])],
        Class::Label => [b"\"", &spelled[..spelled.len() - 1], b"\":", b""],
        Class::Node | Class::Sigil(b'!' | b'#') => [first, affix([" ", "0", "\\6", "\n", "-", "4294967"]), rest, b""],
        Class::Type => [spelled, affix(["*", "**", " addrspace(1)*", " addrspace(0)", " ()", " ()*"]), b"", b""],
        _ => [spelled, affix([" /* note */", "; note\n", "\r\n", "\0", "\t", "\x0c"]), b"", b""],
    };
    text.with(token, &parts)
}

fn change_byte(text: &mut Text) -> Option<Vec<u8>> {
    let in_string = text.u.one_in(2);
    let token = text.token(|class| !in_string || class == Class::Sigil(b'"'))?;
    let at = token.start + text.u.below(token.len());
    let byte = text.u.one_of(*b"0189aefipx.,:-_*=!\"\\{}()<> \0\xff");
    match text.u.below(8) {
        0 if text.u.one_in(3) => text.with(0..0, &["\u{feff}".as_bytes()]),
        0 => Some(text.bytes[..at].to_vec()),
        1 | 2 => text.with(at..at + 1, &[]),
        3 | 4 => text.with(at..at, &[&[byte]]),
        _ => text.with(at..at + 1, &[&[byte]]),
    }
}
