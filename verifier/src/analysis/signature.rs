//! Matching a function type against an intrinsic's signature.

use llvet_ir::facts::{Intrinsic, Overload, TypePattern};
use llvet_ir::{Feature, FloatType, Lanes, Module, Signature, Type, TypeId};

/// Where a function type departs from an intrinsic's signature.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mismatch {
    Result,
    Parameter(usize),
    Count,
    Variadic,
}

/// The type in each of the intrinsic's slots, if `signature` is one of its instances.
pub(crate) fn overloads(module: &Module, intrinsic: Intrinsic, signature: &Signature) -> Result<Vec<TypeId>, Mismatch> {
    let parameters = intrinsic.parameters().zip(&signature.params).enumerate();
    let places = [(Mismatch::Result, intrinsic.result(), signature.result)]
        .into_iter()
        .chain(parameters.map(|(index, (pattern, &ty))| (Mismatch::Parameter(index), pattern, ty)));
    if intrinsic.parameters().len() != signature.params.len() {
        return Err(Mismatch::Count);
    }
    // A pattern may refer to a slot that is bound further on, so all are bound first.
    let mut matcher = Matcher { module, slots: Vec::new() };
    places.clone().for_each(|(_, pattern, ty)| matcher.bind(pattern, ty));
    if let Some((place, ..)) = places.into_iter().find(|&(_, pattern, ty)| matcher.fits(pattern, ty) != Some(true)) {
        return Err(place);
    }
    if intrinsic.is_variadic() != signature.vararg {
        return Err(Mismatch::Variadic);
    }
    Ok(matcher.slots)
}

struct Matcher<'a> {
    module: &'a Module,
    slots: Vec<TypeId>,
}

impl Matcher<'_> {
    fn bind(&mut self, pattern: &TypePattern, ty: TypeId) {
        let module = self.module;
        match *pattern {
            TypePattern::Any(slot, _)
            | TypePattern::AnyPointersLike(slot, _)
            | TypePattern::AnyPointerToElementOf(slot, _) => {
                let slot = usize::from(slot);
                self.slots.resize(self.slots.len().max(slot + 1), TypeId::UNKNOWN);
                self.slots[slot] = ty;
            }
            TypePattern::Struct(patterns) => {
                let fields = module.struct_fields(ty).unwrap_or_default();
                patterns.iter().zip(fields).for_each(|(pattern, &field)| self.bind(pattern, field));
            }
            TypePattern::Pointer(_, Some(pattern)) => self.bind(pattern, module.pointee(ty).unwrap_or(TypeId::UNKNOWN)),
            TypePattern::Vector(_, pattern) | TypePattern::ShapedLike(_, pattern) => {
                self.bind(pattern, module.scalar_type(ty))
            }
            _ => {}
        }
    }

    /// Whether `ty` fits. Nothing, like false, means that it does not.
    fn fits(&self, pattern: &TypePattern, ty: TypeId) -> Option<bool> {
        use TypePattern::*;
        let module = self.module;
        let slot = |slot: u8| self.slots.get(usize::from(slot)).copied();
        let (lanes, element) = (module.lanes(ty), module.scalar_type(ty));
        let is_float = |format| module.float_type(ty) == Some(format);
        Some(match *pattern {
            Void => ty == TypeId::VOID,
            Int(bits) => module.int_width(ty) == Some(bits),
            Half => is_float(FloatType::Half),
            BFloat => is_float(FloatType::BFloat),
            Float => is_float(FloatType::Float),
            Double => is_float(FloatType::Double),
            Fp128 => is_float(FloatType::Fp128),
            PpcFp128 => is_float(FloatType::PpcFp128),
            Token => ty == TypeId::TOKEN,
            Metadata => ty == TypeId::METADATA,
            X86Mmx => ty == TypeId::X86_MMX,
            X86Amx => ty == TypeId::X86_AMX,
            AArch64SvCount => matches!(module[ty], Type::Target { name, .. } if module[name] == *b"aarch64.svcount"),
            // A pointer to an empty struct came to stand for one to anything.
            Pointer(space, Some(Struct([]))) if module.has(Feature::LiteralIntrinsicStructs) => {
                module.address_space(ty)? == space
            }
            Pointer(space, pointee) => {
                module.address_space(ty)? == space
                    && pointee.zip(module.pointee(ty)).map_or(Some(true), |(p, t)| self.fits(p, t))?
            }
            Vector(count, pattern) => lanes? == Lanes::fixed(count) && self.fits(pattern, element)?,
            ScalableVector(count, pattern) => {
                lanes? == Lanes { count, scalable: true } && self.fits(pattern, element)?
            }
            Struct(patterns) => {
                let fields = module.struct_fields(ty)?;
                let is_plain = matches!(module[ty], Type::Struct { packed: false, .. })
                    || !module.has(Feature::LiteralIntrinsicStructs);
                let fit = |(pattern, &field)| self.fits(pattern, field) == Some(true);
                is_plain && fields.len() == patterns.len() && patterns.iter().zip(fields).all(fit)
            }
            Any(_, Overload::Any) => true,
            Any(_, Overload::Integer) => module.int_width(element).is_some(),
            Any(_, Overload::Float) => module.float_type(element).is_some(),
            Any(_, Overload::Vector) => lanes.is_some(),
            Any(_, Overload::Pointer) => module.address_space(ty).is_some(),
            AnyPointersLike(_, like) => {
                let pointee_fits = module
                    .pointee(element)
                    .is_none_or(|pointee| Some(pointee) == slot(like).map(|like| module.scalar_type(like)));
                lanes? == module.lanes(slot(like)?)? && module.address_space(element).is_some() && pointee_fits
            }
            Same(other) => ty == slot(other)?,
            Extended(other) => {
                let (other, from) = (slot(other)?, module.scalar_type(slot(other)?));
                lanes == module.lanes(other) && module.int_width(element)? == self.width(from)? * 2
            }
            Truncated(other) => {
                let other = slot(other)?;
                lanes == module.lanes(other)
                    && self.is_narrowed(module.scalar_type(other), element, 2, lanes.is_some())?
            }
            Fraction(other, divisor) => {
                let (whole, other) = (module.lanes(slot(other)?)?, module.scalar_type(slot(other)?));
                lanes? == Lanes { count: whole.count / u32::from(divisor), ..whole } && element == other
            }
            Subdivided(other, parts) => {
                let (whole, other) = (module.lanes(slot(other)?)?, module.scalar_type(slot(other)?));
                let count = whole.count.wrapping_mul(parts.into());
                lanes? == Lanes { count, ..whole } && self.is_narrowed(other, element, parts.into(), true)?
            }
            ElementOf(other) => module.lanes(slot(other)?).is_some() && ty == module.scalar_type(slot(other)?),
            IntegerVectorLike(other) => {
                let other = slot(other)?;
                lanes? == module.lanes(other)? && module.int_width(element)? == self.width(module.scalar_type(other))?
            }
            ShapedLike(other, pattern) => lanes == module.lanes(slot(other)?) && self.fits(pattern, element)?,
            PointerTo(other) => self.points_to(ty, slot(other)?),
            PointerToElementOf(other) | AnyPointerToElementOf(_, other) => {
                module.lanes(slot(other)?).is_some() && self.points_to(ty, module.scalar_type(slot(other)?))
            }
        })
    }

    fn points_to(&self, pointer: TypeId, pointee: TypeId) -> bool {
        self.module.address_space(pointer).is_some() && self.module.pointee(pointer).is_none_or(|own| own == pointee)
    }

    fn width(&self, scalar: TypeId) -> Option<u32> {
        self.module.int_width(scalar).or_else(|| Some(self.module.float_type(scalar)?.bits()))
    }

    /// Whether `narrow` is `wide` with its width divided by `factor`. Only `in_vector` can floats be narrowed.
    fn is_narrowed(&self, wide: TypeId, narrow: TypeId, factor: u32, in_vector: bool) -> Option<bool> {
        Some(match (wide, factor) {
            (TypeId::DOUBLE, 2) => in_vector && narrow == TypeId::FLOAT,
            (TypeId::DOUBLE, 4) | (TypeId::FLOAT, 2) => in_vector && narrow == TypeId::HALF,
            _ => self.module.int_width(narrow)? == self.module.int_width(wide)? / factor,
        })
    }
}
