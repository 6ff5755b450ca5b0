//! What LLVM's reader repairs in silence, found by comparing a module before and after the upgrades.

use llvet_ir::{Entity, GlobalId, InstId, Module, NodeId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::text::escape;
use crate::{Options, passes};

/// Something that LLVM's reader changes before its verifier sees it. Built in memory, it might be refused.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repair {
    /// The byte offset of what is changed.
    pub offset: usize,
    /// What is changed, in the user's own names.
    pub message: String,
    /// The lines that take its place. There are none if it is dropped.
    pub now: Vec<String>,
}

/// The repairs to a module that has been read from a file, in the order of that file.
pub fn repairs(mut module: Module, options: &Options) -> Vec<Repair> {
    let before = passes::upgrade(&mut module, options);
    let mut change = Change { before: &before, after: &module, successors: Default::default(), repairs: Vec::new() };
    let listed = module.top.named_metadata.iter().flat_map(|list| &list.nodes).map(|&node| Entity::from(node));
    for entity in module.top.globals.iter().map(|&id| id.into()).chain(module.insts().map(Entity::from)).chain(listed) {
        change.successors.entry(module.original(entity)).or_default().push(entity);
    }
    let written: FxHashSet<GlobalId> = before.top.globals.iter().copied().collect();
    before.top.globals.iter().for_each(|&id| change.global(id));
    let mut undeclared = FxHashSet::default();
    for inst in before.insts() {
        let callee = before.call_site(inst).and_then(|call| call.callee.value.as_global());
        if let Some(callee) = callee.filter(|&id| !written.contains(&id) && undeclared.insert(id)) {
            change.add(callee, format!("{} is called without a declaration", change.name(callee)));
        }
        callee.filter(|&callee| !change.stays(callee)).into_iter().for_each(|callee| change.call(inst, callee));
        change.access_tag(inst);
    }
    for list in &before.top.named_metadata {
        list.nodes.iter().for_each(|&node| change.listed_node(&before[list.name], node));
    }
    change.repairs.sort_by_key(|repair| repair.offset);
    change.repairs
}

struct Change<'a> {
    before: &'a Module,
    after: &'a Module,
    /// What stands in the upgraded module for each entity of the file.
    successors: FxHashMap<Entity, Vec<Entity>>,
    repairs: Vec<Repair>,
}

impl Change<'_> {
    fn global(&mut self, id: GlobalId) {
        let attributes = |module: &Module| module[id].as_function().map(|function| function.attributes.function);
        if !self.stays(id) {
            self.add(id, format!("{} is not the present name or type of an intrinsic", self.name(id)));
        } else if !self.before.has_reserved_name(id) && attributes(self.before) != attributes(self.after) {
            self.add(id, format!("{} takes over attributes from metadata", self.name(id)));
        }
    }

    fn call(&mut self, inst: InstId, callee: GlobalId) {
        if self.now(inst.into()) != [line(self.before, inst.into())] {
            self.add(inst, format!("this call to {} is rewritten", self.name(callee)));
        }
    }

    fn access_tag(&mut self, inst: InstId) {
        let tag = |module: &Module| module.attachment(module[inst].attachments, "tbaa");
        if let Some(new) = tag(self.after).filter(|&new| Some(new) != tag(self.before)) {
            self.push(
                inst.into(),
                "this `!tbaa` names a type and not an access".into(),
                vec![line(self.after, new.into())],
            );
        }
    }

    fn listed_node(&mut self, list: &[u8], node: NodeId) {
        if self.now(node.into()).iter().any(|now| *now != line(self.before, node.into()))
            || self.now(node.into()).is_empty()
        {
            self.add(node, format!("this entry of `!{}` is in an old form", String::from_utf8_lossy(list)));
        }
    }

    fn stays(&self, id: GlobalId) -> bool {
        self.successors.get(&id.into()).is_some_and(|all| all.contains(&id.into()))
    }

    fn name(&self, id: GlobalId) -> String {
        format!("`{}`", self.before.display_value(Value::Global(id)))
    }

    fn now(&self, entity: Entity) -> Vec<String> {
        let mut lines: Vec<_> =
            self.successors.get(&entity).into_iter().flatten().map(|&it| line(self.after, it)).collect();
        // A node may be listed twice.
        lines.dedup();
        lines
    }

    fn add(&mut self, entity: impl Into<Entity> + Copy, message: String) {
        self.push(entity.into(), message, self.now(entity.into()));
    }

    fn push(&mut self, entity: Entity, mut message: String, now: Vec<String>) {
        escape(&mut message);
        self.repairs.push(Repair { offset: self.before.offset(entity) as usize, message, now });
    }
}

fn line(module: &Module, entity: Entity) -> String {
    let mut line = module.display_entity(entity).to_string().trim().to_owned();
    escape(&mut line);
    line
}
