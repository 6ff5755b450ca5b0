//! Old forms of metadata.

use llvet_ir::facts::Intrinsic;
use llvet_ir::{Attachment, Feature, InstId, Metadata, Module, NodeId, NodeKind, Opcode, Symbol, TypeId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{module_flags, nvvm, protections};
use crate::analysis::elements;

/// The value of the module flag `"Debug Info Version"` that LLVM understands.
const DEBUG_INFO_VERSION: u32 = 3;

pub(crate) fn keeps_debug_info(module: &Module) -> bool {
    module_flags::debug_info_version(module) == Some(DEBUG_INFO_VERSION)
}

pub(crate) fn upgrade(module: &mut Module) {
    scalar_tbaa_tags(module);
    if module.has(Feature::DropsUnversionedDebugInfo) && !keeps_debug_info(module) {
        strip_debug_info(module);
    }
    module_flags::upgrade(module);
    protections::upgrade(module);
    nvvm::upgrade(module);
}

/// A tag that is just a scalar type becomes an access to that type at offset 0.
fn scalar_tbaa_tags(module: &mut Module) {
    let Some(kind) = module.find_symbol("tbaa") else { return };
    let is_old = |module: &Module, attachment: &Attachment| {
        let has_base =
            || matches!(module.fields(attachment.node), [first, _, _, ..] if first.metadata().as_node().is_some());
        attachment.kind == kind
            && !(module[attachment.node].kind == NodeKind::Tuple && has_base())
            && !matches!(elements(module, attachment.node)[..], [] | [Metadata::Node(_), _, _, ..])
    };
    let mut upgraded = FxHashMap::default();
    for inst in module.insts().collect::<Vec<_>>() {
        let Some(index) = module[module[inst].attachments].iter().rposition(|attachment| is_old(module, attachment))
        else {
            continue;
        };
        let old = module[module[inst].attachments][index].node;
        let new = *upgraded.entry(old).or_insert_with(|| {
            let (ty, constant) = match elements(module, old)[..] {
                [name, parent, constant] => (module.new_tuple(&[name, parent]), Some(constant)),
                _ => (old, None),
            };
            let zero = Metadata::Value(module.int(TypeId::I64, 0));
            let tag = module.new_tuple(
                &[Metadata::Node(ty), Metadata::Node(ty), zero].into_iter().chain(constant).collect::<Vec<_>>(),
            );
            for node in [ty, tag] {
                module.inherit_origin(node, old);
                module[node].number = module[old].number;
            }
            tag
        });
        module[inst].attachments =
            module.edit_list(module[inst].attachments, |attachments| attachments[index].node = new);
    }
}

/// Early releases drop debug info of any other version than their own, unchecked.
fn strip_debug_info(module: &mut Module) {
    let is_debug =
        |module: &Module, name: Symbol| module[name].starts_with(b"llvm.dbg.") || module[name] == *b"llvm.gcov";
    module.top.named_metadata =
        module.top.named_metadata.iter().filter(|named| !is_debug(module, named.name)).cloned().collect();
    let [dbg, heap_site, loop_id] = ["dbg", "heapallocsite", "llvm.loop"].map(|kind| module.find_symbol(kind));
    let tracks_assignments = module.has(Feature::AssignmentTracking);
    let assignment = module.find_symbol("DIAssignID").filter(|_| tracks_assignments);
    for global in module.top.globals.clone() {
        module[global].attachments =
            module.edit_list(module[global].attachments, |all| all.retain(|one| Some(one.kind) != dbg));
        for block in module.blocks_of(global).to_vec() {
            module[block].insts =
                module[block].insts.iter().copied().filter(|&inst| !is_debug_call(module, inst)).collect();
        }
    }
    for inst in module.insts().collect::<Vec<_>>() {
        let mut attachments = module[module[inst].attachments].to_vec();
        attachments.retain(|attachment| ![dbg, heap_site, assignment].contains(&Some(attachment.kind)));
        for attachment in attachments.iter_mut().filter(|attachment| Some(attachment.kind) == loop_id) {
            // The first operand is taken for the loop's own id, and goes unread.
            let (own, all) = (attachment.node, elements(module, attachment.node));
            let is_kept = |hint: &Metadata| {
                hint.as_node().is_none_or(|node| node == own || !leads_to_location(module, node, own))
            };
            let hints: Vec<Metadata> = all.iter().skip(1).copied().filter(is_kept).collect();
            if hints.len() + 1 < all.len() {
                attachment.node = module.new_tuple(&hints);
            }
        }
        module[inst].attachments = module.list(&attachments);
    }
}

/// Whether a location is `start` or can be reached from it, other than by going back through `loop_id`.
fn leads_to_location(module: &Module, start: NodeId, loop_id: NodeId) -> bool {
    let (mut pending, mut seen) = (vec![start], FxHashSet::from_iter([start, loop_id]));
    while let Some(node) = pending.pop() {
        if module[node].kind == NodeKind::Location {
            return true;
        }
        pending.extend(
            module.fields(node).iter().filter_map(|field| field.metadata().as_node()).filter(|&next| seen.insert(next)),
        );
    }
    false
}

fn is_debug_call(module: &Module, inst: InstId) -> bool {
    let callee = module.call_site(inst).filter(|_| module[inst].opcode == Opcode::Call).and_then(|call| {
        call.callee.value.as_global().filter(|&callee| module[callee].value_type == call.function_type)
    });
    callee.is_some_and(|callee| {
        let name = module.global_name(callee);
        name.starts_with(b"llvm.dbg.") && Intrinsic::lookup(name, module.version()).is_some()
    })
}
