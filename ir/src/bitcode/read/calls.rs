//! `call`, `invoke` and `callbr`, with their operand bundles.

use super::Reader;
use super::instructions::Read;
use super::operands::Operands;
use super::types::Written;
use crate::bitcode::codes::function as code;
use crate::bitcode::encodings::{decode_flags, marker};
use crate::bitcode::error::{Result, assume, malformed, require, unchecked, undefined};
use crate::facts::{AttrKind, CallingConv, Intrinsic};
use crate::model::Call;
use crate::{AttributeList, ConstantKind, Feature, Flags, InlineAsm, Inst, List, Opcode, Operand, TypeId, Value};

/// Whether the constraint of inline assembly is one for which a call passes an argument.
fn takes_argument(constraint: &[u8]) -> bool {
    !matches!(constraint, [] | [b'~' | b'!', ..] | [b'=']) && (constraint[0] != b'=' || constraint[1] == b'*')
}

impl Reader<'_> {
    pub(super) fn bundle(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let id = operands.next()?;
        let tag = *self.bundle_tags.get(id as usize).ok_or_else(|| undefined("tag of a bundle", id))?;
        let mut inputs = Vec::new();
        while let Some(&first) = operands.0.first() {
            inputs.push(match first == marker::METADATA_INPUT && self.has(Feature::MetadataInBundles) {
                true => operands.next().and_then(|_| self.operand_of(&mut operands, TypeId::METADATA))?,
                false => self.operand(&mut operands)?.0,
            });
        }
        self.body.bundles.push((tag, inputs));
        Ok(())
    }

    #[inline]
    pub(super) fn call(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let [attributes, markers] = operands.array()?;
        let (opcode, flags, convention, has_type, destinations) = match code {
            code::CALL => (Opcode::Call, call_flags(markers, operands)?, markers >> 1, marker::HAS_TYPE, Vec::new()),
            code::INVOKE => {
                (Opcode::Invoke, Flags::empty(), markers, marker::INVOKE_HAS_TYPE, operands.take(2)?.into())
            }
            _ => {
                let destinations = [operands.take(1)?, operands.counted()?].concat();
                (Opcode::CallBr, Flags::empty(), markers >> 1, marker::HAS_TYPE, destinations)
            }
        };
        let stated = (markers & has_type != 0).then(|| self.next_type(operands)).transpose()?;
        let (callee, pointer) = self.push(operands)?;
        let space = self.module.address_space(callee).ok_or_else(|| malformed("the callee is not a pointer"))?;
        let (function_type, written) = stated.map_or_else(|| self.pointee(pointer), Ok)?;
        if self.module.has_typed_pointers() {
            self.body.operands[0].ty = self.module.pointer_type(function_type, space);
        }
        let ty = self.arguments(opcode, (function_type, written), operands)?;
        let mut call = Call {
            function_type,
            calling_conv: CallingConv((convention & marker::LARGEST_CONVENTION) as u32),
            attributes: self.call_attributes(self.attributes.list(attributes))?,
            argument_count: 0,
            bundles: List::EMPTY,
        };
        if opcode == Opcode::CallBr && self.has(Feature::LazyConstants) {
            self.label_constraints(&mut call, &destinations[1..])?;
        }
        call.argument_count = self.body.operands.len() as u32 - 1;
        call.bundles = self.take_bundles();
        self.push_blocks(&destinations)?;
        let detail = self.module.add_call(call);
        Ok((Inst { flags, detail, ..Inst::new(opcode, ty) }, self.types.part(written, 0)))
    }

    /// Pushes the arguments, and gives the type of the result.
    #[inline]
    fn arguments(&mut self, opcode: Opcode, ty: (TypeId, Written), operands: &mut Operands<'_>) -> Result<TypeId> {
        let (function_type, written) = ty;
        let signature =
            self.module.signature(function_type).ok_or_else(|| malformed("a call needs a function type"))?;
        let (result, count, vararg) = (signature.result, signature.params.len(), signature.vararg);
        self.body.argument_types.clear();
        for index in 0..count {
            match self.module.signature(function_type).map_or(TypeId::UNKNOWN, |it| it.params[index]) {
                TypeId::LABEL if opcode != Opcode::Invoke => self.push_blocks(operands.take(1)?)?,
                param => self.push_as(operands, param)?,
            }
            self.body.argument_types.push(self.types.part(written, index + 1));
        }
        while vararg && !operands.is_empty() {
            let written = self.push(operands)?.1;
            self.body.argument_types.push(written);
        }
        operands.end().map(|()| result)
    }

    fn take_bundles(&mut self) -> List<(crate::Symbol, u32)> {
        let mut sizes = Vec::new();
        for (tag, inputs) in self.body.bundles.drain(..) {
            // This one once had no input, and LLVM drops it then.
            let is_old = inputs.is_empty() && self.module[tag] == *b"clang.arc.attachedcall";
            let is_dropped = is_old && self.version.has(Feature::AttachedCallUpgrade);
            sizes.extend((!is_dropped).then_some((tag, inputs.len() as u32)));
            self.body.operands.extend(inputs);
        }
        self.module.bundles.add(&sizes)
    }

    /// Adds the types that an older call leaves to its pointers.
    #[inline]
    fn call_attributes(&mut self, list: AttributeList) -> Result<AttributeList> {
        let types = std::mem::take(&mut self.body.argument_types);
        let mut list = self.with_types(list, &types)?;
        for index in self.arguments_with_element_types()? {
            if !self.module.has_attribute(self.module.param_attributes(list, index), AttrKind::ElementType) {
                let pointer = types.get(index).ok_or_else(|| malformed("the call has too few arguments"));
                let upgraded = self.with_pointee(list, index, AttrKind::ElementType, *pointer.map_err(unchecked)?);
                // Constraints that are malformed count as none, which only the verifier can tell.
                let is_assembly = self.module.as_inline_asm(self.body.operands[0].value).is_some();
                list = if is_assembly { upgraded.unwrap_or(list) } else { upgraded? };
            }
        }
        self.body.argument_types = types;
        Ok(list)
    }

    #[inline]
    fn arguments_with_element_types(&mut self) -> Result<Vec<usize>> {
        let callee = self.body.operands[0].value;
        if let Some(asm) = self.module.as_inline_asm(callee) {
            let constraints = &self.module[asm.constraints];
            self.cursor.spend(constraints.len())?;
            let arguments = constraints.split(|&byte| byte == b',').filter(|constraint| takes_argument(constraint));
            let is_indirect = |constraint: &[u8]| constraint.starts_with(b"*") || constraint.starts_with(b"=*");
            return Ok(arguments.enumerate().filter(|it| is_indirect(it.1)).map(|it| it.0).collect());
        }
        let name = callee.as_global().map_or(&[][..], |callee| self.module.global_name(callee));
        let Some(rest) = name.strip_prefix(b"llvm.") else { return Ok(Vec::new()) };
        self.body.has_debug_calls |= matches!(rest, b"dbg.value" | b"dbg.declare" | b"dbg.assign" | b"dbg.label");
        let may_be_one = [&b"preserve."[..], b"aarch64.", b"arm."].iter().any(|start| rest.starts_with(start));
        let intrinsic = may_be_one.then(|| Intrinsic::lookup(name, self.version)).flatten();
        Ok(match intrinsic.map_or("", |intrinsic| intrinsic.short_name()) {
            "preserve.array.access.index" | "preserve.struct.access.index" => vec![0],
            _ if !self.has(Feature::OpaquePointers) => Vec::new(),
            "aarch64.ldaxr" | "aarch64.ldxr" | "arm.ldaex" | "arm.ldrex" => vec![0],
            "aarch64.stlxr" | "aarch64.stxr" | "arm.stlex" | "arm.strex" => vec![1],
            _ => Vec::new(),
        })
    }

    /// A `callbr` once took the address of each indirect destination. Now its constraints have a `!` for each.
    fn label_constraints(&mut self, call: &mut Call, indirect: &[u64]) -> Result<()> {
        let Some(&asm) = self.module.as_inline_asm(self.body.operands[0].value) else { return Ok(()) };
        let mut constraints: Vec<Vec<u8>> =
            self.module[asm.constraints].split(|&it| it == b',').map(Vec::from).collect();
        if indirect.is_empty() || constraints.iter().any(|constraint| constraint.starts_with(b"!")) {
            return Ok(());
        }
        assume(indirect.len() < self.body.operands.len(), "the call has too few arguments")?;
        for &destination in indirect.iter().rev() {
            let (block, last) = (self.block(destination)?.value, self.body.operands.pop());
            let last = last.filter(|last: &Operand| self.module.type_of(last.value) == last.ty);
            let address = last.and_then(|last| self.module.as_constant(last.value)).map(|constant| &constant.kind);
            let fits = matches!(address, Some(&ConstantKind::BlockAddress(_, own)) if Value::Block(own) == block);
            require(fits, "a `callbr` with no label constraints must end in the addresses of its destinations")?;
        }
        let params: Vec<TypeId> = self.body.operands[1..].iter().map(|argument| argument.ty).collect();
        constraints.iter_mut().filter(|it| takes_argument(it)).skip(params.len()).for_each(|it| it.insert(0, b'!'));
        if let Some(signature) = self.module.signature(call.function_type) {
            call.function_type = self.module.function_type(signature.result, &params, signature.vararg);
        }
        let asm = InlineAsm { constraints: self.module.symbol(constraints.join(&b',')), ..asm };
        let ty = self.module.pointer_type(call.function_type, 0);
        self.body.operands[0] = self.module.constant(ty, ConstantKind::InlineAsm(asm));
        Ok(())
    }
}

#[inline]
fn call_flags(markers: u64, operands: &mut Operands<'_>) -> Result<Flags> {
    let kinds = [(marker::NO_TAIL, Flags::NOTAIL), (marker::MUST_TAIL, Flags::MUSTTAIL), (marker::TAIL, Flags::TAIL)];
    let tail = kinds.into_iter().find(|kind| markers & kind.0 != 0).map_or(Flags::empty(), |kind| kind.1);
    if markers & marker::HAS_FAST_MATH == 0 {
        return Ok(tail);
    }
    let fast_math = decode_flags(Opcode::Call, operands.next()?);
    require(!fast_math.is_empty(), "a call announces fast-math flags, and has none").map(|()| tail | fast_math)
}
