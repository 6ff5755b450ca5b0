//! Atomic operations.

use llvet_ir::{Access, AtomicOrdering, Feature, Inst, Opcode, RmwOp, TypeId};

use crate::Rule;
use crate::analysis::Class;
use crate::context::Context;

rules! {
    ORDERING "atomic.ordering": "An atomic operation has an ordering that makes sense for it.";
    ALIGNMENT "atomic.alignment": "An atomic `load` or `store` states its alignment.";
    TYPE "atomic.type": "An atomic operation works on a type that suits it.";
    SIZE "atomic.size": "An atomic operation moves a power of two of whole bytes.";
    EXCHANGE "atomic.exchange": "The two values of a `cmpxchg` have one type.";
}

#[inline]
pub(super) fn check(cx: &Context<'_>, inst: &Inst, access: &Access, accessed: Option<TypeId>) {
    let Some(ordering) = access.ordering else { return };
    orderings_suit(cx, inst.opcode, ordering, access.failure_ordering);
    let Some(ty) = accessed else { return };
    if let Opcode::Load | Opcode::Store = inst.opcode {
        ensure!(cx, access.align.is_some(), ALIGNMENT, "an atomic {} needs an `align`", inst.opcode);
    } else if let [_, old, new] = cx[inst.operands] {
        ensure!(cx, old.ty == new.ty, EXCHANGE @ new, "`cmpxchg` cannot swap a {} for a {}", old.ty, new.ty);
    }
    if let Some((rule, wanted)) = wanted_type(cx, inst.opcode, access.operation, ty).filter(|it| cx.enforces(it.0)) {
        let operation = access.operation.map(|operation| format!(" {operation}")).unwrap_or_default();
        return fail!(cx, rule, "an atomic `{}{operation}` works on {wanted}, not on {}", inst.opcode.keyword(), ty);
    }
    let bits = cx.type_facts(ty).bits as u32;
    ensure!(
        cx,
        bits >= 8 && bits.is_power_of_two(),
        SIZE,
        "an atomic {} moves 8, 16, 32 or some other power of two of bits, but {} has {bits}",
        inst.opcode,
        ty
    );
}

fn orderings_suit(cx: &Context<'_>, opcode: Opcode, ordering: AtomicOrdering, on_failure: Option<AtomicOrdering>) {
    use AtomicOrdering::*;
    let refused: &[_] = match opcode {
        Opcode::Load => &[Release, AcqRel],
        Opcode::Store => &[Acquire, AcqRel],
        Opcode::Fence => &[Unordered, Monotonic],
        _ => &[Unordered],
    };
    ensure!(cx, !refused.contains(&ordering), ORDERING @ ordering.keyword(), "{} cannot be `{ordering}`", opcode);
    if let Some(ordering @ (Unordered | Release | AcqRel)) = on_failure {
        fail!(cx, ORDERING, "a `cmpxchg` that fails only reads, so it cannot be `{ordering}` then");
    }
}

/// What the operation works on in every release, unless `ty` is that, and the rule to report.
fn wanted_type(cx: &Context<'_>, opcode: Opcode, operation: Option<RmwOp>, ty: TypeId) -> Option<(Rule, &'static str)> {
    let (class, is_vector) = (cx.class(ty), cx.is_vector(ty));
    let (is_scalar, is_float) = (class.is_some() && !is_vector, class == Some(Class::Float));
    let allowed_by = |feature, is_its_kind| if is_its_kind { TYPE.without(feature) } else { TYPE };
    let (fits, rule, wanted) = match (opcode, operation) {
        (Opcode::CmpXchg, _) => (is_scalar && !is_float, TYPE, "an integer or a pointer"),
        (_, Some(RmwOp::Xchg)) if cx.is_pointer(ty) => {
            (false, TYPE.without(Feature::AtomicPointerExchange), "a number")
        }
        (_, Some(RmwOp::Xchg)) => (is_scalar, TYPE, "a number or a pointer"),
        (_, Some(operation)) if operation.is_float() => {
            let rule = allowed_by(Feature::AtomicFloatVectors, is_float && !cx.type_facts(ty).scalable);
            (is_scalar && is_float, rule, "a floating-point number")
        }
        (_, Some(_)) => (cx.is_int(ty), TYPE, "an integer"),
        (_, None) => (is_scalar, allowed_by(Feature::AtomicVectorAccess, class.is_some()), "a number or a pointer"),
    };
    (!fits).then_some((rule, wanted))
}
