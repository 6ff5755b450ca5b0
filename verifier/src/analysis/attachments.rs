//! The attachments of an instruction as LLVM holds them.

use llvet_ir::{Attachment, Feature, Form, InstId, NodeKind};
use rustc_hash::FxHashMap;

use crate::context::Context;

/// Up to this many attachments, comparing each with each is quicker than a table.
const FEW_ATTACHMENTS: usize = 16;

/// The attachments that count. Of several of one kind, an instruction keeps the last.
#[inline]
pub(crate) fn effective<'a>(cx: &'a Context<'_>, inst: InstId) -> impl Iterator<Item = Attachment> + 'a {
    // LLVM's reader attaches a `!DIAssignID` only when it gets to that node's own line, further down.
    let is_lost = move |&Attachment { kind, node }: &Attachment| {
        cx[kind] == *b"DIAssignID"
            && cx.has(Feature::AssignmentTracking)
            && cx.form() == Form::Text
            && (cx[node].kind != NodeKind::AssignId || cx.is_further_up(node, inst))
    };
    let all = &cx[cx[inst].attachments];
    let kept = all.iter().copied().enumerate().filter(move |(_, attachment)| !is_lost(attachment));
    let lasts: Option<FxHashMap<_, _>> =
        (all.len() > FEW_ATTACHMENTS).then(|| kept.clone().map(|(index, own)| (own.kind, index)).collect());
    let is_last = move |&(index, own): &(usize, Attachment)| match &lasts {
        Some(lasts) => lasts[&own.kind] == index,
        None => all[index + 1..].iter().all(|later| later.kind != own.kind || is_lost(later)),
    };
    kept.filter(is_last).map(|(_, attachment)| attachment)
}
