//! Passes on metadata. A node goes with its last user, so these only cut references.

use llvet_ir::{Attachment, Field, InstId, Key, List, Module, NodeId, NodeKind};

use crate::edit::{all_insts, remove_insts};
use crate::picker::Picker;

/// Removes all debug info in one edit, since its parts require each other.
pub(super) fn debug_info(module: &mut Module, picker: &mut Picker) {
    let Some(dbg) = module.find_symbol("dbg").filter(|_| picker.take()) else { return };
    remove_insts(module, |module, inst| is_debug_marker(module, inst));
    let mentions_debug_info = |module: &Module, node: NodeId| {
        let mut parts = module.fields(node).iter().filter_map(|field| field.metadata().as_node());
        module[node].kind != NodeKind::Tuple || parts.any(|part| module[part].kind != NodeKind::Tuple)
    };
    remove_attachments(module, |module, it| it.kind == dbg || mentions_debug_info(module, it.node));
    let units = module.find_symbol("llvm.dbg.cu");
    module.top.named_metadata.retain(|named| Some(named.name) != units);
}

/// The lists of a compile unit hold most of a real module's nodes.
pub(super) fn compile_unit_lists(module: &mut Module, picker: &mut Picker) {
    remove_fields(module, picker, |module, node, field| {
        let is_list = field.metadata().as_node().is_some_and(|list| module[list].kind == NodeKind::Tuple);
        is_list && module[node].kind == NodeKind::CompileUnit
    });
}

pub(super) fn named_lists(module: &mut Module, picker: &mut Picker) {
    picker.remove_from(&mut module.top.named_metadata);
}

pub(super) fn named_items(module: &mut Module, picker: &mut Picker) {
    module.top.named_metadata.iter_mut().for_each(|named| picker.remove_from(&mut named.nodes));
}

pub(super) fn unused_nodes(module: &mut Module, picker: &mut Picker) {
    picker.remove_from(&mut module.top.nodes);
}

pub(super) fn attachments(module: &mut Module, picker: &mut Picker) {
    remove_attachments(module, |_, _| picker.take());
}

/// Removes the fields that refer to other nodes, those nearest to the code first.
pub(super) fn references(module: &mut Module, picker: &mut Picker) {
    remove_fields(module, picker, |module, node, field| {
        // A definition must have these, though the reader does not insist.
        let is_needed =
            field.key == Key::Unit || (field.key == Key::Type && module[node].kind == NodeKind::GlobalVariable);
        field.metadata().as_node().is_some() && !is_needed
    });
}

pub(super) fn fields(module: &mut Module, picker: &mut Picker) {
    remove_fields(module, picker, |_, _, _| true);
}

/// Skips a link in a chain, as of scopes or of base types.
pub(super) fn chains(module: &mut Module, picker: &mut Picker) {
    for node in module.live_nodes() {
        let mut fields = module.fields(node).to_vec();
        for field in &mut fields {
            let Some(next) = field.metadata().as_node().filter(|&next| next != node) else { continue };
            let link = module.field(next, field.key).or_else(|| module.field(next, Key::BaseType));
            if let Some(link) = link.filter(|link| link.metadata().as_node().is_some() && picker.take()) {
                field.value = link.value;
            }
        }
        if fields != module.fields(node) {
            module[node].fields = module.list(&fields);
        }
    }
}

fn remove_fields(module: &mut Module, picker: &mut Picker, offer: impl Fn(&Module, NodeId, &Field) -> bool) {
    for node in module.live_nodes() {
        let specs = module[node].kind.fields();
        let is_required = |field: &Field| specs.iter().any(|spec| spec.key == field.key && spec.required);
        let stays = |field: &&Field| is_required(field) || !offer(module, node, field) || !picker.take();
        let kept: Vec<Field> = module.fields(node).iter().filter(stays).copied().collect();
        if kept.len() < module.fields(node).len() {
            module[node].fields = module.list(&kept);
        }
    }
}

fn remove_attachments(module: &mut Module, mut goes: impl FnMut(&Module, &Attachment) -> bool) {
    let mut filter = |module: &mut Module, list: List<Attachment>| {
        let kept: Vec<_> = module[list].iter().filter(|attachment| !goes(module, attachment)).copied().collect();
        (kept.len() < list.len()).then(|| module.list(&kept))
    };
    for global in module.top.globals.clone() {
        if let Some(kept) = filter(module, module[global].attachments) {
            module[global].attachments = kept;
        }
    }
    for inst in all_insts(module) {
        if let Some(kept) = filter(module, module[inst].attachments) {
            module[inst].attachments = kept;
        }
    }
}

/// A debug record, or the call that stands for one in older IR.
fn is_debug_marker(module: &Module, inst: InstId) -> bool {
    let callee = module.call_site(inst).and_then(|call| call.callee.value.as_global());
    module[inst].opcode.is_debug_record() || callee.is_some_and(|id| module.global_name(id).starts_with(b"llvm.dbg."))
}
