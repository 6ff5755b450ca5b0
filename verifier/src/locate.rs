//! Finding the tokens that diagnostics point at.

use std::ops::Range;

use llvet_ir::{Entity, Module, tokens};

use crate::Diagnostic;

/// How many tokens of one entity are searched for the one at fault. It keeps many errors in one huge entity cheap.
const SEARCHED_TOKENS: usize = 400;

/// Turns each mark into the span of its token, or failing that, of its entity's first line.
pub(crate) fn in_text(diagnostics: &mut [Diagnostic], module: &Module, text: &[u8]) {
    if diagnostics.is_empty() {
        return;
    }
    let starts = entity_starts(module);
    diagnostics.sort_by_key(|diagnostic| module.offset(diagnostic.primary.entity));
    for diagnostic in &mut *diagnostics {
        for mark in diagnostic.marks_mut() {
            let start = module.offset(mark.entity) as usize;
            let next = starts.get(starts.partition_point(|&other| other as usize <= start));
            let span = token_in(&text[start..next.map_or(text.len(), |&next| next as usize)], mark.token.as_deref());
            mark.span = start + span.start..start + span.end;
        }
    }
    diagnostics.sort_by_key(|diagnostic| diagnostic.primary.span.start);
}

fn entity_starts(module: &Module) -> Vec<u32> {
    let top = &module.top;
    let mut starts: Vec<u32> = top.nodes.iter().map(|&node| module.offset(node)).collect();
    starts.extend(top.structs.iter().map(|&id| module.offset(id)));
    starts.extend(top.named_metadata.iter().map(|named| module.offset(Entity::NamedMetadata(named.name))));
    for &global in &top.globals {
        starts.push(module.offset(global));
        for &block in module.blocks_of(global) {
            starts.push(module.offset(block));
            starts.extend(module[block].insts.iter().map(|&inst| module.offset(inst)));
        }
    }
    starts.sort();
    starts
}

/// The span of a token in the text of an entity, or failing that, of its first line.
pub(crate) fn token_in(entity: &[u8], wanted: Option<&str>) -> Range<usize> {
    let mut first_line = 0..0;
    let mut on_first_line = true;
    let mut definition = None;
    for token in tokens(entity).take(SEARCHED_TOKENS) {
        if wanted.is_some_and(|wanted| entity[token.clone()] == *wanted.as_bytes()) {
            // The first token may be the entity's own name, and a use further on is the better place.
            if token.start > 0 {
                return token;
            }
            definition = Some(token.clone());
        }
        on_first_line &= !entity[first_line.end..token.start].iter().any(|byte| matches!(byte, b'\n' | b'\r'));
        if on_first_line {
            first_line.end = token.end;
        } else if wanted.is_none() {
            break;
        }
    }
    definition.unwrap_or(first_line)
}
