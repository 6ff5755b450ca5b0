//! Edits to a module that has been read. Each keeps the text readable where it can, so as to reach a verifier.

mod aimed;
mod attributes;
mod bitcode;
mod calls;
mod globals;
mod grafts;
mod instructions;
mod metadata;
mod supply;
mod twins;
mod values;

use arbitrary::Unstructured;
use llvet_ir::{BlockId, GlobalId, Inst, InstId, Module, Name, TypeId};

use crate::choose::Choose;
pub(crate) use grafts::Boundary;

/// An edit's name, its weight, and the edit, which gives up if the module has nothing to apply it to.
pub(crate) type Edit = (&'static str, usize, fn(&mut Editor) -> Option<()>);

/// Edits that know no rule: anything in any slot, and anything dropped, repeated or moved.
pub(crate) const BLIND: &[Edit] = &[
    ("replace operand", 8, values::replace_operand),
    ("retype operand", 3, values::retype_operand),
    ("change constant", 6, values::change_constant),
    ("reshape operands", 3, values::reshape_operands),
    ("drop instruction", 3, instructions::drop),
    ("repeat instruction", 3, instructions::repeat),
    ("move instruction", 5, instructions::relocate),
    ("change opcode", 2, instructions::change_opcode),
    ("change detail", 4, instructions::change_detail),
    ("move block", 1, instructions::move_block),
    ("replace argument", 8, calls::replace_argument),
    ("change signature", 4, calls::change_signature),
    ("change overload", 8, calls::change_overload),
    ("change callee", 2, calls::change_callee),
    ("change bundles", 4, calls::change_bundles),
    ("change convention", 3, calls::change_convention),
    ("add attribute", 12, attributes::add),
    ("drop attribute", 3, attributes::drop),
    ("copy attribute", 3, attributes::copy),
    ("change attribute", 4, attributes::change),
    ("change linkage", 5, globals::change_linkage),
    ("change property", 5, globals::change_property),
    ("retype global", 3, globals::retype),
    ("set field", 20, metadata::set_field),
    ("set element", 14, metadata::set_element),
    ("reshape node", 8, metadata::reshape),
    ("grow nodes", 5, metadata::grow),
    ("change node kind", 2, metadata::change_kind),
    ("attach node", 8, metadata::attach),
    ("change attachment", 5, metadata::change_attachment),
    ("change named list", 2, metadata::change_named_list),
];

/// Edits that take several blind ones at once, or a rare choice of slot.
pub(crate) const AIMED: &[Edit] = &[
    ("use before definition", 3, aimed::use_before_definition),
    ("bypass definition", 3, aimed::bypass_definition),
    ("call becomes invoke", 2, aimed::call_becomes_invoke),
    ("call becomes musttail", 2, aimed::call_becomes_musttail),
    ("clashing attributes", 2, aimed::clashing_attributes),
    ("change parent pad", 2, aimed::change_parent_pad),
    ("move to other function", 2, aimed::move_to_other_function),
    CONSTANT_TWIN,
];

/// Faults that no text reader lets through to a verifier, or that text cannot spell at all.
pub(crate) const OF_BITCODE: &[Edit] = &[
    ("operand of another type", 6, bitcode::mistype_operand),
    ("value of another function", 2, bitcode::foreign_value),
    ("call of another type", 3, bitcode::mistype_call),
    ("result of another type", 2, bitcode::mistype_result),
    ("initializer of another type", 1, bitcode::mistype_global),
];

pub(crate) const CONSTANT_TWIN: Edit = ("constant twin", 2, twins::constant_twin);

/// Edits that carry something over from a donor, in a module that holds both.
pub(crate) const GRAFTS: &[Edit] = &[
    ("splice attributes", 3, grafts::attributes),
    ("splice attachment", 3, grafts::attachment),
    ("splice field", 4, grafts::field),
    ("splice instruction", 4, grafts::instruction),
    ("splice constant", 2, grafts::constant),
];

const ATTEMPTS: usize = 12;

/// Makes one of `edits`, and names it.
pub(crate) fn make(edits: &[Edit], module: &mut Module, donor: Boundary, u: &mut Unstructured) -> Option<&'static str> {
    let blocks = module.functions().flat_map(|(id, function)| function.blocks.iter().map(move |&block| (id, block)));
    let sites = blocks.flat_map(|(function, block)| {
        module[block].insts.iter().enumerate().map(move |(index, &inst)| Site { function, block, index, inst })
    });
    let mut editor = Editor { sites: sites.collect(), module, donor, u };
    (0..ATTEMPTS).find_map(|_| {
        let (name, _, edit) = editor.u.pick_weighted(edits.iter(), |edit| edit.1)?;
        let checkpoint = editor.module.checkpoint();
        let outcome = edit(&mut editor);
        match outcome {
            Some(()) => editor.module.commit(checkpoint),
            None => editor.module.rollback(checkpoint),
        }
        outcome.map(|()| *name)
    })
}

/// The module with numbers in place of the names of its local values and its types.
pub(crate) fn without_names(mut module: Module) -> Module {
    for id in module.top.structs.clone() {
        module[id].name = Name::Unnamed;
    }
    let functions: Vec<_> = module.functions().map(|(_, function)| function.clone()).collect();
    for function in functions {
        function.arguments.iter().for_each(|&argument| module[argument].name = Name::Unnamed);
        for block in function.blocks {
            module[block].name = Name::Unnamed;
            module[block].insts.clone().into_iter().for_each(|inst| module[inst].name = Name::Unnamed);
        }
    }
    module
}

/// Names the local values that an edit left without a name, since the printer would number them.
pub(crate) fn name_locals(module: &mut Module) {
    let blocks: Vec<_> = module.functions().flat_map(|(_, function)| function.blocks.clone()).collect();
    let arguments: Vec<_> = module.functions().flat_map(|(_, function)| function.arguments.clone()).collect();
    let mut numbers = 0..;
    let mut fresh = |module: &mut Module| loop {
        let name = format!("m{}", numbers.next().unwrap_or(0));
        if module.find_symbol(&name).is_none() {
            return module.name(&name);
        }
    };
    for argument in arguments {
        if module[argument].name == Name::Unnamed {
            module[argument].name = fresh(module);
        }
    }
    for block in blocks {
        if module[block].name == Name::Unnamed {
            module[block].name = fresh(module);
        }
        for inst in module[block].insts.clone() {
            if module[inst].name == Name::Unnamed && module[inst].ty != TypeId::VOID {
                module[inst].name = fresh(module);
            }
        }
    }
}

/// An instruction and where it stood before the edit.
#[derive(Clone, Copy)]
struct Site {
    function: GlobalId,
    block: BlockId,
    index: usize,
    inst: InstId,
}

pub(crate) struct Editor<'a, 'u> {
    module: &'a mut Module,
    u: &'a mut Unstructured<'u>,
    sites: Vec<Site>,
    donor: Boundary,
}

impl Editor<'_, '_> {
    fn site(&mut self, wanted: impl Fn(&Inst) -> bool) -> Option<Site> {
        self.u.pick_from(self.sites.iter().copied().filter(|site| wanted(&self.module[site.inst])))
    }

    fn site_in(&mut self, function: GlobalId) -> Option<Site> {
        self.u.pick_from(self.sites.iter().copied().filter(|site| site.function == function))
    }

    fn global(&mut self) -> Option<GlobalId> {
        self.u.pick(&self.module.top.globals).copied()
    }

    /// A function other than an intrinsic, whose declaration LLVM would put right by itself.
    fn function(&mut self) -> Option<GlobalId> {
        let is_own = |&id: &GlobalId| self.module[id].as_function().is_some() && !self.is_intrinsic(id);
        let own: Vec<_> = self.module.top.globals.iter().copied().filter(is_own).collect();
        self.u.pick(&own).copied()
    }

    fn is_intrinsic(&self, global: GlobalId) -> bool {
        self.module.has_reserved_name(global)
    }

    /// Drops, repeats, swaps or cuts off some of a list's items, each of which is `stride` entries long.
    fn reshape<T: Clone>(&mut self, items: &mut Vec<T>, stride: usize) -> Option<()> {
        let count = Some(items.len() / stride).filter(|&count| count > 0)?;
        let (one, other) = (self.u.below(count) * stride, self.u.below(count) * stride);
        match self.u.below(6) {
            0 | 1 => _ = items.drain(one..one + stride),
            2 | 3 => _ = items.splice(other..other, items[one..one + stride].to_vec()),
            4 if one != other => (0..stride).for_each(|offset| items.swap(one + offset, other + offset)),
            _ => items.truncate(one),
        }
        Some(())
    }
}
