//! Edits that carry something from one part of a merged module, the donor, over to the other, the host.

use llvet_ir::{GlobalId, Module, NodeId};

use super::metadata::Holder;
use super::{Editor, Site};
use crate::choose::Choose;

/// Where the donor starts. The host was read first, so it has the first globals and nodes.
#[derive(Clone, Copy)]
pub(crate) struct Boundary {
    globals: usize,
    nodes: usize,
}

impl Boundary {
    /// That of a module with no donor.
    pub(crate) const NONE: Boundary = Boundary { globals: usize::MAX, nodes: usize::MAX };

    pub(crate) fn after(host: &Module) -> Boundary {
        Boundary { globals: host.top.globals.len(), nodes: host.node_ids().len() }
    }
}

/// Things of the host and things of the donor.
struct Parts<T> {
    host: Vec<T>,
    donor: Vec<T>,
}

impl Editor<'_, '_> {
    fn split_globals(&self) -> Parts<GlobalId> {
        let globals = &self.module.top.globals;
        let (host, donor) = globals.split_at(self.donor.globals.min(globals.len()));
        Parts { host: host.into(), donor: donor.into() }
    }

    fn split_sites(&self) -> Parts<Site> {
        let globals = self.split_globals();
        let (host, donor) = self.sites.iter().partition(|site| globals.host.contains(&site.function));
        Parts { host, donor }
    }

    /// One of `items` that `is_like` what is carried over, or now and then any.
    fn recipient<T: Copy>(&mut self, items: &[T], is_like: impl Fn(&Module, T) -> bool) -> Option<T> {
        let like = self.u.pick_from(items.iter().copied().filter(|&item| is_like(self.module, item)));
        if self.u.one_in(4) { self.u.pick(items).copied() } else { like }
    }
}

/// All the attributes of a function, a parameter or a result, in place of the host's or beside them.
pub(super) fn attributes(editor: &mut Editor) -> Option<()> {
    let host = editor.split_globals().host;
    let from = editor.slot(|slot| !host.contains(&slot.function()) && slot.set != llvet_ir::AttrSet::EMPTY)?;
    let is_any_type = editor.u.one_in(3);
    let to = editor.slot(|slot| {
        host.contains(&slot.function()) && slot.position == from.position && (is_any_type || slot.ty == from.ty)
    })?;
    let own = if editor.u.one_in(2) { editor.module[to.set].to_vec() } else { Vec::new() };
    let set = own.into_iter().fold(from.set, |set, attribute| editor.module.with_attribute(set, attribute));
    editor.fill(to, set)
}

/// An attachment, with the whole graph behind it.
pub(super) fn attachment(editor: &mut Editor) -> Option<()> {
    let holders = |globals: Vec<GlobalId>, sites: Vec<Site>| -> Vec<Holder> {
        globals.into_iter().map(Holder::Global).chain(sites.iter().map(|site| Holder::Inst(site.inst))).collect()
    };
    let (globals, sites) = (editor.split_globals(), editor.split_sites());
    let attached = |holder| editor.module[editor.attachments(holder)].iter().map(move |&it| (holder, it));
    let all: Vec<_> = holders(globals.donor, sites.donor).into_iter().flat_map(attached).collect();
    let &(from, attachment) = editor.u.pick(&all)?;
    let to = editor.recipient(&holders(globals.host, sites.host), |module, to| match (from, to) {
        (Holder::Inst(from), Holder::Inst(to)) => module[from].opcode == module[to].opcode,
        (Holder::Global(from), Holder::Global(to)) => {
            module[from].as_function().is_some() == module[to].as_function().is_some()
        }
        _ => false,
    })?;
    editor.edit_attachments(to, |attachments| {
        attachments.retain(|old| old.kind != attachment.kind);
        attachments.push(attachment);
    });
    Some(())
}

/// A field or an element of a node, with the whole graph behind it.
pub(super) fn field(editor: &mut Editor) -> Option<()> {
    let nodes: Vec<NodeId> = editor.module.node_ids().collect();
    let (host, donor) = nodes.split_at_checked(editor.donor.nodes)?;
    let from = *editor.u.pick(donor)?;
    let field = *editor.u.pick(editor.module.fields(from))?;
    let is_local = field.metadata().as_value().is_some_and(|operand| operand.value.is_local());
    let can_hold = |node: &&NodeId| {
        let kind = editor.module[**node].kind;
        kind == editor.module[from].kind || kind.fields().iter().any(|spec| spec.key == field.key)
    };
    let to = *editor.u.pick_from(host.iter().filter(can_hold)).filter(|_| !is_local)?;
    let mut fields = editor.module.fields(to).to_vec();
    match editor.u.pick_from((0..fields.len()).filter(|&index| fields[index].key == field.key)) {
        Some(index) => fields[index] = field,
        None => fields.push(field),
    }
    editor.module[to].fields = editor.module.list(&fields);
    Some(())
}

/// An instruction, with its callee, attributes and metadata.
pub(super) fn instruction(editor: &mut Editor) -> Option<()> {
    let sites = editor.split_sites();
    let stands_alone = |site: &&Site| {
        let opcode = editor.module[site.inst].opcode;
        !opcode.is_terminator() && !opcode.is_debug_record() && opcode != llvet_ir::Opcode::Phi
    };
    let site = *editor.u.pick_from(sites.donor.iter().filter(stands_alone))?;
    let place = *editor.u.pick(&sites.host)?;
    editor.copy_to_other_function(site, place);
    Some(())
}

/// A constant or a global, as an operand of its type.
pub(super) fn constant(editor: &mut Editor) -> Option<()> {
    let sites = editor.split_sites();
    let site = *editor.u.pick(&sites.host)?;
    let index = editor.u.below(editor.module.operands(site.inst).len());
    let old = *editor.module.operands(site.inst).get(index)?;
    let operands = sites.donor.iter().flat_map(|site| editor.module.operands(site.inst)).copied();
    let fits = operands.filter(|new| new.ty == old.ty && *new != old && editor.module.is_constant(new.value));
    let new = editor.u.pick_from(fits)?;
    editor.module.set_operand(site.inst, index, new);
    Some(())
}
