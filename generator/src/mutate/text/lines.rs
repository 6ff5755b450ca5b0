//! Mutations of whole lines, and of the items of lists.

use super::Text;
use crate::choose::Choose;

/// Mostly one, and sometimes enough to outgrow a small container.
fn copies(text: &mut Text) -> usize {
    text.u.one_of([1, 1, 1, 1, 1, 2, 8, 33])
}

pub(super) fn drop_field(text: &mut Text) -> Option<Vec<u8>> {
    let field = text.field()?;
    let line = text.line_at(field.start).start;
    // The first item of a list has no comma before it, so it takes the one after it along.
    let opening = text.bytes[line..field.start].iter().position(|&byte| matches!(byte, b'(' | b'{'));
    match opening.map(|at| line + at + 1).filter(|_| text.u.one_in(4)) {
        Some(first) => text.with(first..first + 1 + text.bytes[first..].iter().position(|&byte| byte == b',')?, &[]),
        None => text.with(field, &[]),
    }
}

/// Repeats an item of a list in the same list, or in another.
pub(super) fn repeat_field(text: &mut Text) -> Option<Vec<u8>> {
    let field = text.field()?;
    let end = if text.u.one_in(2) { text.field()?.end } else { field.end };
    let copies = copies(text);
    text.with(end..end, &[&text.bytes[field].repeat(copies)])
}

pub(super) fn drop(text: &mut Text) -> Option<Vec<u8>> {
    let line = text.line()?;
    text.with(line, &[])
}

pub(super) fn repeat(text: &mut Text) -> Option<Vec<u8>> {
    let line = text.line()?;
    let start = if text.u.one_in(2) { text.line()?.start } else { line.start };
    let mut copy = &text.bytes[line];
    // Without its name, an instruction can be there any number of times.
    if copy.starts_with(b"  %") && !text.u.one_in(4) {
        copy = &copy[1 + copy.iter().position(|&byte| byte == b'=')?..];
    }
    let copies = copies(text);
    text.with(start..start, &[&copy.repeat(copies)])
}

pub(super) fn relocate(text: &mut Text) -> Option<Vec<u8>> {
    let (line, to) = (text.line()?, text.line()?.start);
    let mut edited = text.bytes.to_vec();
    if to < line.start {
        edited[to..line.end].rotate_right(line.len());
    } else {
        edited[line.start..to.max(line.end)].rotate_left(line.len());
    }
    Some(edited)
}
