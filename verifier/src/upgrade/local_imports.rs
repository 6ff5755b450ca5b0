//! A compile unit once listed the imports that are local to a function. Now the subprogram retains them.

use llvet_ir::{Feature, Field, FieldValue, Key, Metadata, Module, NodeId, NodeKind};
use rustc_hash::FxHashMap;

use crate::analysis::elements;

pub(super) fn upgrade(module: &mut Module) {
    let units = module.named_metadata("llvm.dbg.cu").filter(|_| module.has(Feature::LocalImportsUpgrade));
    let mut retained = FxHashMap::<NodeId, Vec<Metadata>>::default();
    let mut subprograms = FxHashMap::default();
    for unit in units.map_or(Vec::new(), |list| list.nodes.clone()) {
        let Some(list) = linked(module, unit, Key::Imports) else { continue };
        let (local, global): (Vec<_>, Vec<_>) =
            elements(module, list).into_iter().partition(|&import| local_scope(module, import).is_some());
        if local.is_empty() {
            continue;
        }
        set_list(module, unit, Key::Imports, &global);
        for import in local {
            let scope = local_scope(module, import);
            if let Some(subprogram) = scope.and_then(|scope| subprogram_around(module, scope, &mut subprograms)) {
                retained.entry(subprogram).or_default().push(import);
            }
        }
    }
    for (subprogram, imports) in retained {
        let earlier = linked(module, subprogram, Key::RetainedNodes).map_or(Vec::new(), |it| elements(module, it));
        set_list(module, subprogram, Key::RetainedNodes, &[earlier, imports].concat());
    }
}

fn linked(module: &Module, node: NodeId, key: Key) -> Option<NodeId> {
    module.field(node, key).map(Field::metadata)?.as_node()
}

fn is_block(module: &Module, node: NodeId) -> bool {
    matches!(module[node].kind, NodeKind::LexicalBlock | NodeKind::LexicalBlockFile)
}

fn local_scope(module: &Module, import: Metadata) -> Option<NodeId> {
    let import = import.as_node().filter(|&node| module[node].kind == NodeKind::ImportedEntity)?;
    linked(module, import, Key::Scope).filter(|&it| is_block(module, it) || module[it].kind == NodeKind::Subprogram)
}

/// `known` has the answers for the blocks that have been passed, and so also ends a walk that runs in a circle.
fn subprogram_around(module: &Module, scope: NodeId, known: &mut FxHashMap<NodeId, Option<NodeId>>) -> Option<NodeId> {
    let (mut path, mut next) = (Vec::new(), Some(scope));
    while let Some(block) = next.filter(|it| is_block(module, *it) && !known.contains_key(it)) {
        known.insert(block, None);
        path.push(block);
        next = linked(module, block, Key::Scope);
    }
    let end = next.and_then(|end| known.get(&end).copied().unwrap_or(Some(end)));
    let subprogram = end.filter(|&end| module[end].kind == NodeKind::Subprogram);
    known.extend(path.into_iter().map(|block| (block, subprogram)));
    subprogram
}

fn set_list(module: &mut Module, owner: NodeId, key: Key, entries: &[Metadata]) {
    let list = module.new_tuple(entries);
    module.inherit_origin(list, owner);
    module.set_field(owner, key, Some(FieldValue::Metadata(Metadata::Node(list))));
}
