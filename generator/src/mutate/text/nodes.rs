//! Mutations that write a metadata node in another way.

use std::ops::Range;

use llvet_ir::{FieldClass, NodeKind};

use super::Text;
use crate::choose::Choose;
use crate::mutate::first_free_number;
use crate::spelling;

/// A line `!N = !Kind(fields)` or `!N = !{elements}`. A tuple has no kind.
struct Definition<'a> {
    line: Range<usize>,
    name: &'a str,
    kind: &'a str,
    fields: Vec<String>,
}

impl<'a> Definition<'a> {
    fn parse(bytes: &'a [u8], line: Range<usize>) -> Option<Definition<'a>> {
        let (name, node) = str::from_utf8(&bytes[line.clone()]).ok()?.trim_end().split_once(" = !")?;
        let (kind, rest) = node.split_once(['(', '{'])?;
        let fields = spelling::items(rest.strip_suffix([')', '}'])?).map(String::from).collect();
        Some(Definition { line, name, kind, fields })
    }

    fn node(&self) -> String {
        let (kind, fields) = (self.kind, self.fields.join(", "));
        if kind.is_empty() { format!("!{{{fields}}}") } else { format!("!{kind}({fields})") }
    }
}

impl<'a> Text<'a, '_> {
    /// That of a node that is not distinct, and whose text after `!` starts as wanted.
    fn definition(&mut self, wanted: impl Fn(u8) -> bool) -> Option<Definition<'a>> {
        let bytes = self.bytes;
        let kinds = memchr::memmem::find_iter(bytes, b" = !").map(|at| at + 4);
        let lines = kinds.filter(|&at| bytes.get(at).copied().is_some_and(&wanted)).map(|at| self.line_at(at));
        let lines: Vec<_> = lines.filter(|line| matches!(bytes[line.clone()], [b'!', b'0'..=b'9', ..])).collect();
        Definition::parse(bytes, self.u.pick(&lines)?.clone())
    }
}

/// Defines a node again in other words, and adds module flags that are valid only if LLVM takes the two for one.
pub(super) fn twin(text: &mut Text) -> Option<Vec<u8>> {
    let is_any = text.u.one_in(4);
    let mut definition = text.definition(|first| is_any || first != b'{')?;
    for _ in 0..text.u.one_of([1, 1, 1, 2, 0]) {
        respell(&mut definition, text);
    }
    let first = first_free_number(text.bytes, b'!');
    let [twin, flag, requirement] = [0, 1, 2].map(|offset| format!("!{}", first + offset));
    let (original, node) = (definition.name, definition.node());
    let added = format!(
        "{twin} = {node}\n{flag} = !{{i32 1, !\"twin{first}\", {original}}}\n\
        {requirement} = !{{i32 3, !\"same\", !{{!\"twin{first}\", {twin}}}}}\n\
        !llvm.module.flags = !{{{flag}, {requirement}}}\n"
    );
    let place = if text.u.one_in(2) { definition.line.end } else { definition.line.start };
    text.with(place..place, &[b"\n", added.as_bytes()])
}

/// Changes one field in a way that may well mean the same.
fn respell(definition: &mut Definition, text: &mut Text) -> Option<()> {
    let fields = &mut definition.fields;
    let Some(kind) = NodeKind::ALL.iter().find(|it| it.keyword() == definition.kind && !it.fields().is_empty()) else {
        let index = text.u.below(fields.len());
        let element = fields.get_mut(index)?;
        *element = other_spelling(element, FieldClass::Name(llvet_ir::facts::Vocabulary::Operation), text)?;
        return Some(());
    };
    let spec = text.u.pick_from(kind.fields().iter().filter(|spec| spec.versions().contains(text.version)))?;
    let label = format!("{}: ", spec.key.keyword());
    let written = fields.iter().position(|field| field.starts_with(&label)).map(|index| fields.remove(index));
    let value = match written {
        Some(_) if !spec.required && text.u.one_in(4) => return Some(()),
        Some(field) => other_spelling(&field[label.len()..], spec.class, text).unwrap_or(field[label.len()..].into()),
        None => likely_default(spec.class, text),
    };
    fields.push(label + &value);
    Some(())
}

fn likely_default(class: FieldClass, text: &mut Text) -> String {
    match class {
        FieldClass::Metadata | FieldClass::NonNullMetadata => text.u.one_of(["null", "null", "!{}", "!\"\""]),
        FieldClass::String | FieldClass::NonEmptyString => "\"\"",
        FieldClass::Bool => text.u.one_of(["false", "true"]),
        FieldClass::Operands => "{}",
        FieldClass::UnsignedOrMetadata | FieldClass::SignedOrMetadata(_) => text.u.one_of(["0", "null", "i64 0", "-1"]),
        FieldClass::Word(words, _) | FieldClass::Name(words) | FieldClass::Flags(words) if text.u.one_in(2) => {
            text.u.pick_from(words.entries(text.version).take(40)).map_or("0", |(word, _)| word)
        }
        // A field that is too narrow for a number keeps its low bits, which may all be zero.
        _ => text.u.one_of(["0", "0", "0", "256", "65536", "4294967295"]),
    }
    .into()
}

fn other_spelling(value: &str, class: FieldClass, text: &mut Text) -> Option<String> {
    Some(match (class, value.parse::<i128>()) {
        (FieldClass::Word(words, _) | FieldClass::Name(words) | FieldClass::Flags(words), Err(_)) => {
            words.value(value.as_bytes(), text.version)?.to_string()
        }
        (FieldClass::UnsignedOrMetadata | FieldClass::SignedOrMetadata(_), Ok(number)) => {
            format!("{} {number}", text.u.one_of(["i64", "i64", "i32", "i128"]))
        }
        (_, Ok(number)) if text.u.one_in(2) => format!("u0x{number:04X}"),
        (_, Ok(number)) => number.saturating_add(1 << text.u.one_of([0, 8, 16, 32])).to_string(),
        _ => likely_default(class, text),
    })
}

/// Makes a tuple a debug-info node with the same operands, which only a check of its class tells apart.
pub(super) fn specialize_tuple(text: &mut Text) -> Option<Vec<u8>> {
    let Definition { line, name, fields, .. } = text.definition(|first| first == b'{')?;
    let (first, rest) = fields.split_first()?;
    let string = first.strip_prefix('!').filter(|it| it.starts_with('"'));
    let node = match (string, rest) {
        (Some(string), [_]) if text.u.one_in(2) => format!("!DIFile(filename: {string}, directory: \"a\")"),
        (Some(string), _) => format!("!GenericDINode(tag: 1, header: {string}, operands: {{{}}})", rest.join(", ")),
        (None, _) => {
            let labelled = ["count", "lowerBound", "upperBound", "stride"].iter().zip(&fields);
            let fields: Vec<_> = labelled.map(|(label, field)| format!("{label}: {field}")).collect();
            format!("!DISubrange({})", fields.join(", "))
        }
    };
    text.with(line, &[format!("{name} = {node}\n").as_bytes()])
}
