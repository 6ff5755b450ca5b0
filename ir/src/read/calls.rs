//! `call`, `invoke` and `callbr`.

use super::attributes::GroupUser;
use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::Feature;
use crate::facts::AttrKind;
use crate::model::Call;
use crate::{AttrSet, AttributeList, Detail, Flags, Inst, List, Metadata, Opcode, Operand, Symbol, TypeId, Value};

impl Reader<'_> {
    /// What follows the opcode and its flags, in a function that may be `vararg`.
    pub(super) fn call(&mut self, inst: &mut Inst, vararg: bool) -> Result<()> {
        let (calling_conv, result) = (self.calling_conv()?, self.value_attributes()?);
        let address_space = match inst.opcode {
            Opcode::CallBr => 0,
            _ => self.address_space()?.unwrap_or(self.layout.program_space()),
        };
        let (written, callee) = (self.type_or_void()?, self.callee()?);
        // The callee's type may follow from the arguments, so its place is filled afterwards.
        let start = self.module.operands.items.len();
        self.push(Operand { ty: TypeId::UNKNOWN, value: Value::Block(crate::BlockId(0)) });
        let params = self.arguments(vararg && inst.flags.contains(Flags::MUSTTAIL))?;
        let arguments = &self.module.operands.items[start + 1..];
        let argument_count = arguments.len() as u32;
        let function_type;
        (function_type, inst.ty) = match self.module.signature(written) {
            Some(signature) => (written, signature.result),
            None => {
                self.type_stack.clear();
                self.type_stack.extend(arguments.iter().map(|argument| argument.ty));
                (self.module.function_type(written, &self.type_stack, false), written)
            }
        };
        let callee_type = self.module.pointer_type(function_type, address_space);
        self.module.operands.items[start] = self.give_type(callee, callee_type);
        let attributes_at = self.at();
        let attributes = AttributeList { function: self.function_attributes(false)?, result, params };
        let is_aligned = self.module.has_attribute(attributes.function, AttrKind::Alignment);
        if is_aligned && inst.opcode == Opcode::CallBr {
            self.require_as(Feature::AlignedCallbr, attributes_at, "with `align` on a `callbr`")?;
        } else if is_aligned && !self.has(Feature::AlignedCallbr) {
            return Err(self.error_at(attributes_at, ReadErrorKind::Attribute, "a call cannot have `align`"));
        }
        let bundles = self.bundles()?;
        inst.detail = self.module.add_call(Call { function_type, calling_conv, attributes, argument_count, bundles });
        if let Detail::Call(id) = inst.detail {
            self.groups.claim(GroupUser::Call(id));
        }
        self.destinations(inst.opcode)
    }

    /// The arguments, which end in `...` exactly if the call `forwards` its caller's.
    fn arguments(&mut self, forwards: bool) -> Result<List<AttrSet>> {
        let start = self.module.param_attributes.items.len();
        let (open, mut has_ellipsis) = (self.at(), false);
        self.expect(b'(')?;
        self.separated(b')', |this| {
            if this.eat_if(this.token() == Token::Ellipsis) {
                has_ellipsis = true;
                return if this.sees(b')') { Ok(()) } else { Err(this.expected("`)`")) };
            }
            let ty = this.ty()?;
            let attributes = if ty == TypeId::METADATA { AttrSet::EMPTY } else { this.value_attributes()? };
            this.module.param_attributes.items.push(attributes);
            this.push_value_or_metadata(ty)
        })?;
        if has_ellipsis != forwards {
            let message = "the arguments end in `...` in a `musttail` call in a variadic function, and nowhere else";
            return Err(self.error_at(open, ReadErrorKind::Grammar, message));
        }
        Ok(self.module.param_attributes.since(start))
    }

    #[inline]
    fn push_value_or_metadata(&mut self, ty: TypeId) -> Result<()> {
        let operand = match ty {
            TypeId::METADATA => self.metadata(true).map(|metadata: Metadata| self.module.metadata_operand(metadata))?,
            _ => self.value(ty)?,
        };
        self.push(operand);
        Ok(())
    }

    pub(super) fn push_operand_or_metadata(&mut self) -> Result<()> {
        let ty = self.ty()?;
        self.push_value_or_metadata(ty)
    }

    fn bundles(&mut self) -> Result<List<(Symbol, u32)>> {
        if !self.eat(b'[') {
            return Ok(List::EMPTY);
        }
        if self.sees(b']') {
            return Err(self.expected("an operand bundle"));
        }
        let mut bundles = Vec::new();
        self.separated(b']', |this| {
            let (tag, start) = (this.string()?, this.module.operands.items.len());
            this.expect(b'(')?;
            this.separated(b')', |this| {
                let (at, ty) = (this.at(), this.ty()?);
                if ty == TypeId::METADATA {
                    this.require_as(Feature::MetadataInBundles, at, "in an operand bundle")?;
                }
                this.push_value_or_metadata(ty)
            })?;
            bundles.push((tag, (this.module.operands.items.len() - start) as u32));
            Ok(())
        })?;
        Ok(self.module.bundles.add(&bundles))
    }

    fn destinations(&mut self, opcode: Opcode) -> Result<()> {
        if opcode == Opcode::Call {
            return Ok(());
        }
        self.expect_word("to")?;
        self.push_operand()?;
        if opcode == Opcode::CallBr {
            return self.push_operand_list();
        }
        self.expect_word("unwind")?;
        self.push_operand().map(drop)
    }
}
