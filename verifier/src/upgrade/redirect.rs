//! Sends a call to the declaration that has replaced its callee.
//!
//! LLVM chooses how by the new intrinsic alone. So a call whose callee was merely misnamed is rebuilt just as one in
//! an old form is, and loses its attributes in the same way.

use llvet_ir::facts::{Intrinsic, names};
use llvet_ir::{
    AttributeList, CallParts, ConstantKind, Feature, Flags, GlobalId, InstId, Lanes, Module, Opcode, Operand,
};
use llvet_ir::{FloatType, Type, TypeId, Value, Version};

use super::address;
use super::declarations::Declarations;
use super::edits::{Fate, become_other};
use super::instance::{NewType, instance, new_type};
use super::typing::bits_of;

/// How a call is made anew. Unless a variant says otherwise, only its location carries over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rebuild {
    /// With the same arguments.
    AsItIs,
    /// With its first arguments, this many at most, and zeros for the parameters that are left.
    First(usize),
    /// With one more argument, the zero of this type.
    Append(TypeId),
    /// The alignment of a `memcpy` or its kin becomes an attribute.
    TransferAlignment,
    /// The alignment at this index becomes an attribute, and the metadata stays.
    MaskedAlignment(usize),
    /// The size goes, and the call with it unless its pointer is an `alloca`.
    Lifetime,
    /// The offset goes, and the call with it unless that is zero. An address gets a `DW_OP_deref` instead.
    DebugOffset,
    /// Its factors become vectors of `bfloat`.
    BFloatFactors,
}

impl Rebuild {
    /// For a call with `count` arguments to `new`. Any other call only gets the new callee.
    pub(super) fn of(new: Intrinsic, count: usize, version: Version) -> Option<Rebuild> {
        use Feature::*;
        let (name, has) = (new.short_name(), |feature| version.has(feature));
        let neon = name.strip_prefix("arm.neon.").or(name.strip_prefix("aarch64.neon.")).unwrap_or_default();
        let transfer =
            name.strip_prefix("arm.neon.vst").or(name.strip_prefix("arm.neon.vld").filter(|_| has(RebuildsNeonLoads)));
        Some(match (name, count) {
            (names::THREAD_POINTER, _) => Rebuild::First(0),
            (names::BITREVERSE | names::CTPOP | names::CONVERT_FROM_FP16, _) => Rebuild::First(1),
            (names::CTLZ | names::CTTZ, _) if !has(BitCountsAreRenamed) || count == 1 => Rebuild::First(1),
            (names::OBJECTSIZE, _) => Rebuild::First(4),
            (names::PTR_ANNOTATION, _) if !has(PointerAnnotationsAreRenamed) || count == 4 => Rebuild::First(4),
            (names::VAR_ANNOTATION, _) if !has(OverloadedAnnotations) || count == 4 => Rebuild::First(4),
            (names::CORO_END, _) => Rebuild::Append(TypeId::TOKEN),
            (names::MEMCPY | names::MEMMOVE | names::MEMSET, 5) => Rebuild::TransferAlignment,
            (names::DBG_VALUE, _) => Rebuild::DebugOffset,
            (names::INVARIANT_START | names::INVARIANT_END, _) if has(RebuildsMisnamedAccesses) => Rebuild::AsItIs,
            (names::MASKED_LOAD | names::MASKED_GATHER | names::MASKED_STORE | names::MASKED_SCATTER, _)
                if has(RebuildsMisnamedAccesses) =>
            {
                Rebuild::AsItIs
            }
            (names::MASKED_LOAD | names::MASKED_GATHER, 4) if has(MaskedWithoutAlignment) => {
                Rebuild::MaskedAlignment(1)
            }
            (names::MASKED_STORE | names::MASKED_SCATTER, 4) if has(MaskedWithoutAlignment) => {
                Rebuild::MaskedAlignment(2)
            }
            (names::LIFETIME_START | names::LIFETIME_END, 2) if has(LifetimeWithoutSize) => Rebuild::Lifetime,
            _ if matches!(transfer, Some("1" | "2" | "3" | "4" | "2lane" | "3lane" | "4lane")) => Rebuild::AsItIs,
            (_, 3..) if matches!(neon, "bfdot" | "bfmmla" | "bfmlalb" | "bfmlalt") => Rebuild::BFloatFactors,
            _ => return None,
        })
    }
}

/// A call to an old intrinsic, on its way to a new one.
pub(super) struct Redirection<'a> {
    pub(super) module: &'a mut Module,
    pub(super) declarations: &'a mut Declarations,
    pub(super) inst: InstId,
    pub(super) old: GlobalId,
    pub(super) parts: CallParts,
}

impl Redirection<'_> {
    pub(super) fn redirect(&mut self, new: Intrinsic, ty: &NewType) -> Fate {
        let ty = new_type(self.module, new, ty, self.module[self.old].value_type);
        match Rebuild::of(new, self.parts.arguments.len(), self.module.version()) {
            Some(how) => self.rebuild(new, ty, how),
            None => self.change_callee(new, ty),
        }
    }

    fn change_callee(&mut self, new: Intrinsic, ty: TypeId) -> Fate {
        let (module, written) = (&*self.module, self.module[self.inst].ty);
        let is_struct = module.has(Feature::LiteralIntrinsicStructs) && module.struct_fields(written).is_some();
        if module.has(Feature::RetypedCalls) && !is_struct {
            // The call takes its new callee's type, and the arguments are left to the verifier.
            if module.has(Feature::LiteralIntrinsicStructs) && ty != self.parts.function_type {
                // LLVM takes it for a call that gives a struct, and makes it anew.
                self.parts.attributes = AttributeList::default();
            }
            self.parts.function_type = ty;
        } else if ty != self.parts.function_type
            && let Some(wanted) = module.struct_fields(written)
            && let Some(own) = module.signature(ty)
            && module.struct_fields(own.result).unwrap_or_default().starts_with(wanted)
        {
            // The old result is put together from the fields of the new one.
            let attributes = self.parts.attributes;
            self.parts = CallParts::new(ty, self.parts.callee, self.parts.arguments.clone());
            if self.module.has(Feature::StructCallsKeepAttributes) {
                self.parts.attributes = attributes;
            }
            become_other(self.module, self.inst, Opcode::Call);
        }
        self.set_callee(new, ty);
        self.module[self.inst].ty = written;
        Fate::Kept
    }

    fn rebuild(&mut self, new: Intrinsic, mut ty: TypeId, how: Rebuild) -> Fate {
        let (module, inst) = (&mut *self.module, self.inst);
        let (mut arguments, mut attributes) = (self.parts.arguments.clone(), AttributeList::default());
        let before = module[inst];
        match how {
            Rebuild::AsItIs => {}
            Rebuild::First(count) => {
                arguments.truncate(count);
                let params = module.signature(ty).map(|own| own.params.clone()).unwrap_or_default();
                for &param in params.iter().skip(arguments.len()) {
                    let ty =
                        if module.address_space(param).is_some() { module.pointer_type(TypeId::I8, 0) } else { param };
                    arguments.push(module.zero(ty));
                }
            }
            Rebuild::Append(ty) => arguments.push(module.zero(ty)),
            Rebuild::TransferAlignment => {
                arguments.remove(ALIGNMENT);
                if module.has(Feature::TransfersKeepAttributes) {
                    attributes = self.parts.attributes;
                    let sets = (0..=arguments.len()).filter(|&index| index != ALIGNMENT);
                    let sets: Vec<_> = sets.map(|index| module.param_attributes(attributes, index)).collect();
                    attributes.params = module.list(&sets);
                }
            }
            Rebuild::MaskedAlignment(index) => {
                arguments.remove(index);
                let data = if index == 1 { before.ty } else { arguments[0].ty };
                ty = instance(module, new, &[data, arguments[index - 1].ty]).unwrap_or(ty);
            }
            Rebuild::Lifetime => {
                let is_alloca = |value: &&Value| value.as_inst().is_some_and(|it| module[it].opcode == Opcode::Alloca);
                let Some(&alloca) = self.declarations.marked.get(&inst).filter(is_alloca) else { return Fate::Erased };
                arguments = vec![module.operand(alloca)];
                ty = instance(module, new, &[arguments[0].ty]).unwrap_or(ty);
            }
            Rebuild::DebugOffset if module.global_name(self.old).starts_with(b"llvm.dbg.addr") => {
                arguments.truncate(3);
                arguments.iter_mut().skip(2).for_each(|expression| address::dereference(module, expression));
            }
            Rebuild::DebugOffset => match arguments[..] {
                [value, offset, variable, expression, ..] if module.is_zero(offset.value) => {
                    arguments = vec![value, variable, expression];
                }
                _ => return Fate::Erased,
            },
            Rebuild::BFloatFactors => {
                arguments.truncate(3);
                let factors = as_bfloats(module, arguments[1].ty);
                for factor in arguments[1..].iter_mut().filter(|factor| factor.ty != factors) {
                    *factor = module.constant(factors, ConstantKind::Poison);
                }
            }
        }
        self.call_anew(new, ty, arguments, attributes);
        if new.short_name().starts_with("masked.") {
            self.module[inst].attachments = before.attachments;
            self.module[inst].flags = if how != Rebuild::AsItIs { before.flags } else { Flags::empty() };
        }
        Fate::Kept
    }

    fn call_anew(&mut self, new: Intrinsic, ty: TypeId, arguments: Vec<Operand>, attributes: AttributeList) -> Fate {
        self.parts = CallParts::new(ty, self.parts.callee, arguments);
        self.parts.attributes = attributes;
        become_other(self.module, self.inst, Opcode::Call);
        self.set_callee(new, ty);
        Fate::Kept
    }

    fn set_callee(&mut self, new: Intrinsic, ty: TypeId) {
        let callee = self.declarations.declare(self.module, self.old, ty, Some(new));
        self.parts.callee = self.module.operand(Value::Global(callee));
        self.module.set_call(self.inst, &self.parts);
    }
}

/// Where the old form of `memcpy` and its kin has the alignment.
pub(super) const ALIGNMENT: usize = 3;

/// A vector of `bfloat` with as many bits as `ty`.
fn as_bfloats(module: &mut Module, ty: TypeId) -> TypeId {
    let count = bits_of(module, ty).unwrap_or(0) / 16;
    let bfloat = module.intern_type(Type::Float(FloatType::BFloat));
    module.with_lanes(bfloat, Some(Lanes::fixed(count.max(1))))
}
