//! A declaration that may be that of an old intrinsic.

use std::cell::Cell;

use llvet_ir::{FloatType, GlobalId, Lanes, Module, Signature, TypeId};

pub(super) struct Declaration<'a> {
    pub(super) module: &'a Module,
    /// Without `llvm.`.
    pub(super) name: &'a [u8],
    pub(super) own: &'a Signature,
    /// Whether LLVM has taken something for granted of it that does not hold, such as that a parameter is there.
    pub(super) is_misread: Cell<bool>,
}

impl<'a> Declaration<'a> {
    /// `name` is with its `llvm.`, and need not be that of the function.
    pub(super) fn new(module: &'a Module, id: GlobalId, name: &'a [u8]) -> Option<Declaration<'a>> {
        let (name, own) = (name.strip_prefix(b"llvm.")?, module.signature(module[id].value_type)?);
        Some(Declaration { module, name, own, is_misread: Cell::new(false) })
    }

    /// For what LLVM relies on and does not check. So this is always true.
    pub(super) fn assume(&self, holds: bool) -> bool {
        self.is_misread.update(|is_misread| is_misread || !holds);
        true
    }

    pub(super) fn parameter(&self, index: usize) -> TypeId {
        self.assume(index < self.own.params.len());
        self.own.params.get(index).copied().unwrap_or(TypeId::VOID)
    }

    /// The parameter that has `others` after it.
    pub(super) fn parameter_from_end(&self, others: usize) -> TypeId {
        self.parameter(self.own.params.len().wrapping_sub(others + 1))
    }

    pub(super) fn is_vector_of(&self, ty: TypeId, element: TypeId) -> bool {
        ty != element && self.module.scalar_type(ty) == element
    }

    pub(super) fn holds_bfloats(&self, ty: TypeId) -> bool {
        self.module.float_type(self.module.scalar_type(ty)) == Some(FloatType::BFloat)
    }

    pub(super) fn has_lanes(&self, ty: TypeId, count: u32) -> bool {
        self.module.lanes(ty) == Some(Lanes::fixed(count))
    }
}
