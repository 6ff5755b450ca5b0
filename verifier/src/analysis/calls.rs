//! A call site, with what is known of its callee.

use std::ops::Deref;

use llvet_ir::facts::{AttrKind, Intrinsic, names};
use llvet_ir::{
    AttrSet, Attribute, CallSite, GlobalId, InstId, Linkage, MemoryEffects, ModRef, Module, Opcode, Operand, Signature,
    Value,
};

use crate::context::Context;

/// A `call`, `invoke` or `callbr`. It derefs to its parts.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    module: &'a Module,
    site: CallSite<'a>,
    pub(crate) id: InstId,
    pub(crate) signature: &'a Signature,
    /// The callee, if it is a function and is called as the type that it has.
    pub(crate) function: Option<GlobalId>,
    pub(crate) intrinsic: Option<Intrinsic>,
}

impl<'a> Deref for Call<'a> {
    type Target = CallSite<'a>;

    #[inline]
    fn deref(&self) -> &CallSite<'a> {
        &self.site
    }
}

impl<'a> Context<'a> {
    #[inline]
    pub(crate) fn call(&self, id: InstId) -> Option<Call<'a>> {
        let module = self.module;
        let site = module.call_site(id)?;
        let function = site.callee.value.as_global().filter(|&callee| {
            module[callee].value_type == site.function_type && module[callee].as_function().is_some()
        });
        let intrinsic = function.and_then(|function| self.intrinsic(function));
        Some(Call { module, site, id, signature: module.signature(site.function_type)?, function, intrinsic })
    }

    /// The call that defines `value`, if it is a call to the intrinsic `llvm.<name>`.
    pub(crate) fn intrinsic_call(&self, value: Value, name: &str) -> Option<Call<'a>> {
        self.call(value.as_inst()?).filter(|call| call.name() == name)
    }

    /// Whether the linker may put another definition in a global's place.
    pub(crate) fn is_interposable(&self, id: GlobalId) -> bool {
        use Linkage::*;
        let global = &self[id];
        let is_hidden = global.visibility != llvet_ir::Visibility::Default;
        let is_dso_local = global.dso_local || global.linkage.is_local() || is_hidden;
        matches!(global.linkage, Weak | LinkOnce | Common | ExternWeak)
            || !is_dso_local
                && self.module_flag("SemanticInterposition").and_then(|flag| self.truncated(flag)) > Some(0)
    }
}

impl<'a> Call<'a> {
    /// The name of the intrinsic called, without `llvm.` and its suffix, or else nothing.
    #[inline]
    pub(crate) fn name(&self) -> &'static str {
        self.intrinsic.map_or("", |intrinsic| intrinsic.short_name())
    }

    /// The attributes that the call gives an argument.
    #[inline]
    pub(crate) fn own_attributes(&self, index: usize) -> AttrSet {
        self.module.param_attributes(self.attributes, index)
    }

    /// An attribute of an argument, at the call or else on the callee's parameter.
    #[inline]
    pub(crate) fn argument_attribute(&self, index: usize, kind: AttrKind) -> Option<&'a Attribute> {
        let module = self.module;
        module.attribute(self.own_attributes(index), kind).or_else(|| {
            module.attribute(module.param_attributes(module[self.function?].as_function()?.attributes, index), kind)
        })
    }

    #[inline]
    pub(crate) fn argument_has(&self, index: usize, kind: AttrKind) -> bool {
        self.argument_attribute(index, kind).is_some()
    }

    /// Whether the call or its callee has a function attribute. The callee may be called as another type.
    #[inline]
    pub(crate) fn has(&self, kind: AttrKind) -> bool {
        let module = self.module;
        let callee = self.callee.value.as_global().and_then(|callee| module[callee].as_function());
        module.has_attribute(self.attributes.function, kind)
            || callee.is_some_and(|callee| module.has_attribute(callee.attributes.function, kind))
    }

    /// The inputs of each bundle with this tag.
    pub(crate) fn bundles_tagged(&self, tag: &'static str) -> impl Iterator<Item = &'a [Operand]> + use<'a> {
        let module = self.module;
        self.bundles().filter(move |bundle| module[bundle.0] == *tag.as_bytes()).map(|bundle| bundle.1)
    }

    pub(crate) fn bundle(&self, tag: &'static str) -> Option<&'a [Operand]> {
        self.bundles_tagged(tag).next()
    }

    /// The unsigned value of an argument that is an integer constant. LLVM reads the low 64 bits of a wider one.
    pub(crate) fn constant(&self, index: usize) -> Option<u64> {
        self.module.low_word(self.arguments.get(index)?.value)
    }

    /// The signed value of an argument that is an integer constant.
    pub(crate) fn signed_constant(&self, index: usize) -> Option<i64> {
        self.module.as_int(self.arguments.get(index)?.value)?.clone().wrap(64).to_i64()
    }

    /// The text of an argument that is a metadata string.
    pub(crate) fn string(&self, index: usize) -> Option<&'a [u8]> {
        Some(&self.module[self.module.as_metadata(self.arguments.get(index)?.value)?.as_string()?])
    }
}

impl Call<'_> {
    /// What the call may do to memory, by its own attributes and its callee's.
    pub(crate) fn memory_effects(&self) -> MemoryEffects {
        let module = self.module;
        let declared = |set| match module.attribute(set, AttrKind::Memory) {
            Some(&Attribute::Memory(effects)) => effects,
            _ => MemoryEffects::uniform(ModRef::ReadWrite),
        };
        // Most bundles may do anything, whatever the callee promises.
        let is_inert = |tag: llvet_ir::Symbol| {
            matches!(&module[tag], b"ptrauth" | b"kcfi" | b"convergencectrl" | b"deactivation-symbol")
        };
        let callee_decides = self.name() == names::ASSUME || self.bundles().all(|(tag, _)| is_inert(tag));
        let callee =
            self.callee.value.as_global().and_then(|callee| module[callee].as_function()).filter(|_| callee_decides);
        declared(self.attributes.function)
            .intersection(declared(callee.map_or(AttrSet::EMPTY, |f| f.attributes.function)))
    }
}

/// The first call that shows a text to have its debug info in the form of intrinsics.
pub(crate) fn first_debug_call(module: &Module) -> Option<InstId> {
    const NAMES: [&str; 3] = ["llvm.dbg.declare", "llvm.dbg.value", "llvm.dbg.assign"];
    NAMES.iter().find_map(|name| module.find_symbol(name))?;
    let is_old = |id: GlobalId| NAMES.iter().any(|name| module.global_name(id) == name.as_bytes());
    module.insts().find(|&inst| {
        module[inst].opcode == Opcode::Call && module.operands(inst)[0].value.as_global().is_some_and(is_old)
    })
}

/// Each call to a function that `is_wanted`, with its callee.
pub(crate) fn calls_to(module: &Module, is_wanted: impl Fn(GlobalId) -> bool) -> Vec<(InstId, GlobalId)> {
    module
        .insts()
        .filter_map(|inst| Some((inst, module.call_site(inst)?.callee.value.as_global()?)))
        .filter(|call| is_wanted(call.1))
        .collect()
}
