//! The function types of the declarations that an upgrade adds.

use llvet_ir::facts::{Intrinsic, TypePattern};
use llvet_ir::{FloatType, Lanes, Module, Type, TypeId};

/// The type of the declaration that takes an old one's place.
#[derive(Clone, Debug)]
pub(super) enum NewType {
    /// The old one's. Only the name was wrong.
    Same,
    /// The old one's, with a plain struct as the result where that was named or packed.
    PlainResult,
    /// The intrinsic's signature with these types in its slots.
    Instance(Vec<TypeId>),
}

/// The type that replaces `old`. That stays if no other can be made, and is then reported as a wrong signature.
pub(super) fn new_type(module: &mut Module, new: Intrinsic, ty: &NewType, old: TypeId) -> TypeId {
    let Some(mut own) = module.signature(old).cloned() else { return old };
    match ty {
        NewType::Instance(slots) => return instance(module, new, slots).unwrap_or(old),
        NewType::PlainResult => {
            let fields = module.struct_fields(own.result).unwrap_or_default().into();
            own.result = module.intern_type(Type::Struct { fields, packed: false });
        }
        // A typed pointer to another parameter's type may be in any address space, but a new declaration has it in 0.
        NewType::Same => {
            for (pattern, param) in new.parameters().zip(&mut own.params) {
                let follows_another = matches!(pattern, TypePattern::PointerTo(_) | TypePattern::PointerToElementOf(_));
                if let Some(pointee) = module.pointee(*param).filter(|_| follows_another) {
                    *param = module.pointer_type(pointee, 0);
                }
            }
        }
    }
    module.intern_type(Type::Function(own))
}

/// The signature of an intrinsic with these types in its slots, whether or not they are of the right kind.
pub(super) fn instance(module: &mut Module, intrinsic: Intrinsic, slots: &[TypeId]) -> Option<TypeId> {
    let result = fill(module, intrinsic.result(), slots)?;
    let mut params = intrinsic.parameters().map(|pattern| fill(module, pattern, slots)).collect::<Option<Vec<_>>>()?;
    // To LLVM, a `void` at the end stands for `...`.
    let is_variadic = intrinsic.is_variadic() || params.pop_if(|&mut last| last == TypeId::VOID).is_some();
    Some(module.function_type(result, &params, is_variadic))
}

/// Knows only the patterns that the successors of old intrinsics have.
fn fill(module: &mut Module, pattern: &TypePattern, slots: &[TypeId]) -> Option<TypeId> {
    use TypePattern::*;
    let slot = |slot: u8| slots.get(usize::from(slot)).copied();
    let vector_in = |module: &Module, n| slot(n).and_then(|ty| Some((module.lanes(ty)?, module.scalar_type(ty))));
    Some(match *pattern {
        Void => TypeId::VOID,
        Token => TypeId::TOKEN,
        Metadata => TypeId::METADATA,
        Int(bits) => module.int_type(bits),
        Half => TypeId::HALF,
        BFloat => module.intern_type(Type::Float(FloatType::BFloat)),
        Float => TypeId::FLOAT,
        Double => TypeId::DOUBLE,
        Any(n, _) | AnyPointersLike(n, _) | Same(n) => slot(n)?,
        ElementOf(n) => vector_in(module, n)?.1,
        Pointer(space, pointee) => {
            let pointee = pointee.map_or(Some(TypeId::I8), |pointee| fill(module, pointee, slots))?;
            module.pointer_type(pointee, space)
        }
        PointerToElementOf(n) => module.pointer_type(vector_in(module, n)?.1, 0),
        Vector(count, element) | ScalableVector(count, element) => {
            let element = fill(module, element, slots)?;
            module.with_lanes(element, Some(Lanes { count, scalable: matches!(pattern, ScalableVector(..)) }))
        }
        ShapedLike(n, element) => {
            let element = fill(module, element, slots)?;
            module.with_lanes(element, module.lanes(slot(n)?))
        }
        Fraction(n, parts) => {
            let (lanes, element) = vector_in(module, n)?;
            module.with_lanes(element, Some(Lanes { count: lanes.count / u32::from(parts), ..lanes }))
        }
        Struct(fields) => {
            let fields = fields.iter().map(|field| fill(module, field, slots)).collect::<Option<_>>()?;
            module.intern_type(Type::Struct { fields, packed: false })
        }
        _ => return None,
    })
}
