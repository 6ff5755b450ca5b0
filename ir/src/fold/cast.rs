//! Casts of constants.

use crate::Opcode::{self, *};
use crate::{ConstantKind, Feature, FloatType, Integer, Lanes, Module, Operand, Type, TypeId};

impl Module {
    pub(super) fn fold_cast(&mut self, opcode: Opcode, source: Operand, ty: TypeId) -> Option<Operand> {
        // The address space is changed last, and alone.
        if opcode == AddrSpaceCast
            && let Some(pointee) = self.pointee(self.scalar_type(ty))
            && self.pointee(self.scalar_type(source.ty)) != Some(pointee)
        {
            let pointer = self.pointer_type(pointee, self.address_space(self.scalar_type(source.ty))?);
            let between = self.with_lanes(pointer, self.lanes(ty));
            let retyped = self.cast(BitCast, source, between);
            return Some(self.cast(opcode, retyped, ty));
        }
        let is_undef = self.is_undef(source.value);
        if is_undef && !self.is_poison(source.value) && matches!(opcode, ZExt | SExt | UIToFP | SIToFP) {
            return Some(self.zero(ty));
        }
        let has_zero = opcode != AddrSpaceCast && !matches!(ty, TypeId::X86_AMX | TypeId::X86_MMX);
        if is_undef || source.ty == ty || has_zero && self.is_zero(source.value) {
            return self.retyped(source, ty);
        }
        if let Some((single, original)) = self.one_cast_for_two(opcode, source, ty) {
            return Some(self.cast(single, original, ty));
        }
        if opcode != AddrSpaceCast && self.has_typed_pointers() {
            if let Some(base) = self.unmoved_base(source) {
                return Some(self.cast(opcode, base, ty));
            }
            if let Some(member) = self.first_member(source, ty) {
                return Some(self.folded_expr(member, ty));
            }
        }
        if opcode == BitCast
            && self.is_all_ones(source)
            && let Some(ones) = self.all_ones(ty, source.ty)
        {
            return Some(ones);
        }
        let is_literal = self.as_constant(source.value).is_some() && self.as_expr(source.value).is_none();
        let is_list = is_literal && !self.is_zero(source.value) && self.lanes(ty).is_some_and(|lanes| !lanes.scalable);
        let is_fixed_bitcast = opcode == BitCast && self.lanes(ty).is_some_and(|lanes| !lanes.scalable);
        let is_split = is_list
            || self.has(Feature::FoldsCastsOfAnyVector)
            || is_fixed_bitcast && self.has(Feature::FoldsBitcastsOfAnyVector);
        match (self.lanes(source.ty), self.lanes(ty)) {
            (Some(from), Some(to)) if from == to && is_split => {
                let element = self.scalar_type(ty);
                return self.map_lanes(ty, [source], |this, [lane]| this.cast(opcode, lane, element));
            }
            (None, Some(_)) if is_literal && self.address_space(source.ty).is_none() => {
                let one = self.with_lanes(source.ty, Some(Lanes::fixed(1)));
                let vector = self.splat(one, source);
                return Some(self.cast(opcode, vector, ty));
            }
            (None, None) => {}
            _ => return None,
        }
        match self.as_int(source.value).cloned() {
            Some(int) => self.cast_integer(opcode, int, self.int_width(source.ty)?, ty),
            None if opcode == Trunc => self.low_bytes(source, self.int_width(ty)?),
            None => self.cast_float(opcode, source, ty),
        }
    }

    fn cast(&mut self, opcode: Opcode, source: Operand, ty: TypeId) -> Operand {
        self.folded(opcode, &[source], ty)
    }

    /// What `result` is made from, if by this kind of cast.
    pub(super) fn operand_of(&self, cast: Opcode, result: Operand) -> Option<Operand> {
        self.as_expr(result.value).filter(|expr| expr.opcode == cast)?.operands.first().copied()
    }

    /// Whether all the bits of a folded constant are set.
    #[doc(hidden)]
    pub fn is_all_ones(&self, constant: Operand) -> bool {
        match (self.as_constant(constant.value).map(|constant| &constant.kind), &self[constant.ty]) {
            (Some(ConstantKind::Int(int)), _) => int.to_i64() == Some(-1),
            (Some(ConstantKind::Float(literal)), &Type::Float(format)) => {
                literal.to_bits(format).count_ones() == format.bits()
            }
            (Some(ConstantKind::Splat(element)), _) => self.is_all_ones(*element),
            _ => false,
        }
    }

    /// The constant of type `ty` that has all its bits set. Some releases make it only where the lanes are regrouped.
    fn all_ones(&mut self, ty: TypeId, from: TypeId) -> Option<Operand> {
        let is_regrouped = match (self.lanes(from), self.lanes(ty)) {
            (Some(old), Some(new)) => old != new || new.scalable,
            (None, Some(_)) => self.has(Feature::FoldsAllOnesToVectors),
            (_, None) => false,
        };
        if !self.has(Feature::FoldsAllOnesBitcasts) && !is_regrouped {
            return None;
        }
        let element = self.scalar_type(ty);
        let ones = match self[element] {
            Type::Int(_) => self.int(element, -1),
            Type::Float(format) => self.float_from_bits(element, u128::MAX >> (128 - format.bits()))?,
            _ => return None,
        };
        Some(if element == ty { ones } else { self.splat(ty, ones) })
    }

    /// The cast that does what `second` does to the result of another, and the operand of that other.
    fn one_cast_for_two(&self, second: Opcode, middle: Operand, ty: TypeId) -> Option<(Opcode, Operand)> {
        let first = self.as_expr(middle.value).filter(|first| first.opcode.is_cast())?;
        let original = *first.operands.first()?;
        let [from, between, to] = [original.ty, middle.ty, ty].map(|ty| self.int_width(self.scalar_type(ty)));
        // Those that fold a round trip take every pointer to have 64 bits.
        let round_trips = self.has(Feature::FoldsPointerRoundTrips);
        let [old, new] = [original.ty, ty].map(|ty| self.scalar_type(ty));
        let has_one_space = self.address_space(old) == self.address_space(new);
        let has_one_shape =
            [middle.ty, ty].map(|ty| self.lanes(ty).is_some()) == [self.lanes(original.ty).is_some(); 2];
        let float_bits = |ty| self.float_type(ty).map(FloatType::bits);
        let single = match (first.opcode, second) {
            (AddrSpaceCast, AddrSpaceCast) if has_one_space => BitCast,
            (BitCast, BitCast) | (AddrSpaceCast, AddrSpaceCast) | (Trunc, Trunc) | (ZExt, ZExt) | (SExt, SExt) => {
                second
            }
            _ if !has_one_shape => return None,
            (PtrToInt, Trunc) | (ZExt, SExt) | (IntToPtr | AddrSpaceCast, BitCast) => first.opcode,
            (ZExt | SExt, Trunc) if from < to => first.opcode,
            (FPExt, FPTrunc) if float_bits(old) < float_bits(new) => FPExt,
            (FPExt, FPTrunc) if old == new || float_bits(old) > float_bits(new) => FPTrunc,
            (ZExt | SExt, Trunc) | (ZExt, IntToPtr | UIToFP) | (SExt, SIToFP) | (BitCast, PtrToInt) => second,
            (FPExt, FPExt | FPToUI | FPToSI) => second,
            (ZExt, SIToFP) => UIToFP,
            (BitCast, AddrSpaceCast) if self.pointee(old) == self.pointee(new) => second,
            (PtrToInt, IntToPtr) if round_trips && between == Some(64) && has_one_space => BitCast,
            (IntToPtr, PtrToInt) if round_trips && from <= Some(64) && from == to => BitCast,
            _ => return None,
        };
        Some((single, original))
    }

    fn cast_integer(&mut self, opcode: Opcode, int: Integer, bits: u32, ty: TypeId) -> Option<Operand> {
        match (opcode, &self[ty]) {
            (Trunc | SExt, Type::Int(_)) => Some(self.wide_int(ty, int)),
            (ZExt, Type::Int(_)) => Some(self.wide_int(ty, int.unsigned(bits))),
            (SIToFP, _) => self.integer_to_float(&int, ty),
            (UIToFP, _) => self.integer_to_float(&int.unsigned(bits), ty),
            (BitCast, &Type::Float(format)) if format != FloatType::PpcFp128 => {
                self.float_from_bits(ty, int.unsigned(format.bits()).to_big().try_into().ok()?)
            }
            _ => None,
        }
    }

    fn cast_float(&mut self, opcode: Opcode, source: Operand, ty: TypeId) -> Option<Operand> {
        match (opcode, self.float_bits(source)?) {
            (FPTrunc | FPExt, _) => self.resize_float(source, ty),
            (FPToSI | FPToUI, _) => self.float_to_integer(source, ty, opcode == FPToSI),
            (BitCast, (format, bits)) if format != FloatType::PpcFp128 && self.int_width(ty).is_some() => {
                Some(self.wide_int(ty, Integer::from(bits as i128)))
            }
            _ => None,
        }
    }
}
