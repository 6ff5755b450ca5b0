//! Mutations of the numbers in a text.

use super::{Class, Text, class};
use crate::choose::Choose;
use crate::mutate::replace_tokens;

pub(super) fn nudge(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| class == Class::Number)?;
    let old = str::from_utf8(&text.bytes[token.clone()]).ok()?.parse().unwrap_or(1);
    let new = crate::numbers::near(old, text.u);
    text.with(token, &[new.to_string().as_bytes()])
}

/// Attributes, constraints and layouts hold numbers of their own.
pub(super) fn nudge_in_string(text: &mut Text) -> Option<Vec<u8>> {
    let strings = text.tokens.iter().filter(|token| text.bytes[token.start] == b'"').cloned();
    let starts_number = |&at: &usize| text.bytes[at].is_ascii_digit() && !text.bytes[at - 1].is_ascii_digit();
    let start = text.u.pick_from(strings.flatten().filter(starts_number))?;
    let end = start + text.bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let old = str::from_utf8(&text.bytes[start..end]).ok()?.parse().unwrap_or(1);
    let new = crate::numbers::near(old, text.u);
    text.with(start..end, &[new.to_string().as_bytes()])
}

/// Makes an integer type wider than 64 bits throughout, and gives one of its constants a bit up there.
pub(super) fn widen(text: &mut Text) -> Option<Vec<u8>> {
    let spelled = |token: &std::ops::Range<usize>| &text.bytes[token.clone()];
    let is_constant =
        |pair: &&[_]| matches!(spelled(&pair[0]), [b'i', b'0'..=b'9', ..]) && class(spelled(&pair[1])) == Class::Number;
    let constant = text.u.pick_from(text.tokens.windows(2).filter(is_constant))?;
    let old: i128 = str::from_utf8(spelled(&constant[1])).ok()?.parse().ok()?;
    let new = old.saturating_add(text.u.one_of([0, 1, 1, 1, 2, -1]) << 64).to_string();
    let (narrow, wide) = (spelled(&constant[0]), text.u.one_of(["i128", "i128", "i65", "i256"]).as_bytes());
    let mutant = text.with(constant[1].clone(), &[new.as_bytes()])?;
    Some(replace_tokens(&mutant, llvet_ir::tokens(&mutant), |token| (token == narrow).then_some(wide)))
}
