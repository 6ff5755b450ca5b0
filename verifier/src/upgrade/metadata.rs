//! Old forms of metadata.

use llvet_ir::facts::Architecture;
use llvet_ir::{
    Attachment, Attribute, Field, InstId, Metadata, Module, NodeId, NodeKind, Opcode, Symbol, TypeId, Version,
};
use rustc_hash::{FxHashMap, FxHashSet};

const ERROR: u64 = 1;
const MAX: u64 = 7;
const MIN: u64 = 8;

/// The value of the module flag `"Debug Info Version"` that LLVM understands.
const DEBUG_INFO_VERSION: u64 = 3;

pub(super) fn upgrade(module: &mut Module) {
    scalar_tbaa_tags(module);
    if module.version() == Version::V14 && debug_info_version(module) != Some(DEBUG_INFO_VERSION) {
        strip_debug_info(module);
    }
    if module.version() >= Version::V22
        && matches!(module.triple().architecture(), Architecture::AArch64 | Architecture::Arm)
    {
        drop_unused_signing_keys(module);
    }
    for flag in flags(module) {
        module_flag(module, flag);
    }
}

fn all_insts(module: &Module) -> Vec<InstId> {
    module.top.globals.iter().flat_map(|&function| module.insts_of(function)).collect()
}

fn elements(module: &Module, node: NodeId) -> Vec<Metadata> {
    module.fields(node).iter().map(Field::metadata).collect()
}

/// A tag that is just a scalar type becomes an access to that type at offset 0.
fn scalar_tbaa_tags(module: &mut Module) {
    let Some(kind) = module.find_symbol("tbaa") else { return };
    let is_old = |module: &Module, attachment: &Attachment| {
        let is_current =
            || matches!(module.fields(attachment.node), [first, _, _, ..] if first.metadata().as_node().is_some());
        attachment.kind == kind
            && module[attachment.node].kind == NodeKind::Tuple
            && !module.fields(attachment.node).is_empty()
            && !is_current()
    };
    let mut upgraded = FxHashMap::default();
    for inst in all_insts(module) {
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
                (module[node].at, module[node].number) = (module[old].at, module[old].number);
            }
            tag
        });
        module[inst].attachments =
            module.edit_list(module[inst].attachments, |attachments| attachments[index].node = new);
    }
}

fn flags(module: &Module) -> Vec<NodeId> {
    module.named_metadata("llvm.module.flags").map(|flags| flags.nodes.clone()).unwrap_or_default()
}

fn integer(module: &Module, metadata: Metadata) -> Option<u64> {
    module.as_unsigned(metadata.as_value()?.value)
}

fn debug_info_version(module: &Module) -> Option<u64> {
    let value = flags(module).into_iter().find_map(|flag| match elements(module, flag)[..] {
        [behaviour, Metadata::String(name), value, ..] if module[name] == *b"Debug Info Version" => {
            integer(module, behaviour).is_some_and(|behaviour| (ERROR..=MAX).contains(&behaviour)).then_some(value)
        }
        _ => None,
    })?;
    integer(module, value).map(|version| u64::from(version as u32))
}

/// Some flags are merged differently than they used to be, which changes what their value must be.
fn module_flag(module: &mut Module, flag: NodeId) {
    let [behaviour, Metadata::String(name), value] = elements(module, flag)[..] else { return };
    let is_recent = module.version() >= Version::V22;
    let new_behaviour = match (&module[name], integer(module, behaviour)) {
        (b"PIC Level", Some(ERROR | MAX)) if is_recent => MIN,
        (b"PIC Level" | b"PIE Level", Some(ERROR)) => MAX,
        (name, Some(ERROR))
            if is_recent && (name == b"branch-target-enforcement" || name.starts_with(b"sign-return-address")) =>
        {
            MIN
        }
        (b"Objective-C Garbage Collection", _)
            if is_recent && value.as_value().is_some_and(|value| value.ty != TypeId::I8) =>
        {
            ERROR
        }
        _ => return,
    };
    let behaviour = Metadata::Value(module.int(TypeId::I32, new_behaviour as i64));
    module[flag].fields = module.edit_list(module[flag].fields, |fields| fields[0] = behaviour.into());
}

/// While it moves the signing flags of the module onto functions, LLVM drops the key of one that signs nothing.
fn drop_unused_signing_keys(module: &mut Module) {
    let signs_nothing = |set| module.string_attribute(set, "sign-return-address") == Some(b"none");
    let defined = module.functions().filter(|(_, function)| !function.blocks.is_empty());
    let unsigned: Vec<_> = defined
        .map(|(id, function)| (id, function.attributes.function))
        .filter(|&(_, set)| signs_nothing(set))
        .collect();
    for (id, set) in unsigned {
        let is_key = |module: &Module, attribute: &Attribute| matches!(*attribute, Attribute::String(key, _) if module[key] == *b"sign-return-address-key");
        let rest = module.filter_attributes(set, |module, attribute| !is_key(module, attribute));
        module[id].as_function_mut().into_iter().for_each(|function| function.attributes.function = rest);
    }
}

/// LLVM 14 drops debug info of any other version than its own, unchecked.
fn strip_debug_info(module: &mut Module) {
    let is_debug =
        |module: &Module, name: Symbol| module[name].starts_with(b"llvm.dbg.") || module[name] == *b"llvm.gcov";
    module.top.named_metadata =
        module.top.named_metadata.iter().filter(|named| !is_debug(module, named.name)).cloned().collect();
    let [dbg, heap_site, loop_id] = ["dbg", "heapallocsite", "llvm.loop"].map(|kind| module.find_symbol(kind));
    for global in module.top.globals.clone() {
        module[global].attachments =
            module.edit_list(module[global].attachments, |all| all.retain(|one| Some(one.kind) != dbg));
        for block in module.blocks_of(global).to_vec() {
            module[block].insts =
                module[block].insts.iter().copied().filter(|&inst| !is_debug_call(module, inst)).collect();
        }
    }
    for inst in all_insts(module) {
        let mut attachments = module[module[inst].attachments].to_vec();
        attachments.retain(|attachment| ![dbg, heap_site].contains(&Some(attachment.kind)));
        for attachment in attachments.iter_mut().filter(|attachment| Some(attachment.kind) == loop_id) {
            let (own, mut hints) = (attachment.node, elements(module, attachment.node));
            hints.retain(|hint| hint.as_node().is_none_or(|node| node != own && !leads_to_location(module, node, own)));
            if leads_to_location(module, own, own) {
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
    let callee = module
        .call_site(inst)
        .filter(|_| module[inst].opcode == Opcode::Call)
        .and_then(|call| call.callee.value.as_global());
    callee.is_some_and(|callee| {
        matches!(
            module.global_name(callee),
            b"llvm.dbg.value" | b"llvm.dbg.declare" | b"llvm.dbg.addr" | b"llvm.dbg.label"
        )
    })
}
