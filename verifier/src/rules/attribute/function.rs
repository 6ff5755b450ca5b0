//! The keyword attributes of a function or a call.

use llvet_ir::facts::{AttrKind, AttrPosition};
use llvet_ir::{AllocKind, AttrSet, Attribute, Feature, GlobalId, Signature, UnnamedAddr};

use super::strings;
use crate::context::Context;

rules! {
    CONFLICT "attribute.function-conflict": "No two attributes of a function or a call contradict each other.";
    OPTNONE "attribute.optnone": "`optnone` comes with `noinline`.";
    JUMPTABLE "attribute.jumptable": "A `jumptable` function is `unnamed_addr`.";
    ALLOC_SIZE "attribute.allocsize": "`allocsize` names integer parameters.";
    ALLOC_KIND "attribute.allockind" with AllockindAttribute:
        "`allockind` has one of alloc, realloc and free, with modifiers that suit it.";
    VSCALE_RANGE "attribute.vscale-range":
        "The bounds of `vscale_range` are in order and above zero, and after LLVM 14, powers of two.";
}

const CONFLICTS: &[(AttrKind, AttrKind)] = {
    use AttrKind::*;

    &[
        (NoInline, AlwaysInline),
        (OptimizeNone, OptimizeForSize),
        (OptimizeNone, MinSize),
        (OptimizeNone, OptimizeForDebugging),
        (OptimizeForDebugging, OptimizeForSize),
        (OptimizeForDebugging, MinSize),
        (SanitizeRealtime, SanitizeRealtimeBlocking),
        (ReadNone, ReadOnly),
        (ReadNone, WriteOnly),
        (ReadOnly, WriteOnly),
        (ReadNone, InaccessibleMemOnly),
        (ReadNone, InaccessibleMemOrArgMemOnly),
    ]
};

pub(super) fn check(cx: &Context<'_>, set: AttrSet, signature: &Signature) {
    super::stands_at(cx, set, AttrPosition::Function);
    let has = |kind| cx.has_attribute(set, kind);
    for &(first, second) in CONFLICTS {
        let fits = !(has(first) && has(second));
        ensure!(cx, fits, CONFLICT @ second, "{} and {} contradict each other", first, second);
    }
    let fits = !has(AttrKind::OptimizeNone) || has(AttrKind::NoInline);
    ensure!(cx, fits, OPTNONE @ AttrKind::OptimizeNone, "`optnone` needs `noinline` beside it");
    for attribute in &cx[set] {
        match *attribute {
            Attribute::AllocSize(size, count) => {
                [size].into_iter().chain(count).for_each(|index| names_integer(cx, index, signature))
            }
            Attribute::AllocKind(kind) => alloc_kind_is_coherent(cx, kind),
            Attribute::VScaleRange(min, max) => {
                let are_powers = min.is_power_of_two() && (max == 0 || max.is_power_of_two());
                let is_ordered = min > 0 && (max == 0 || min <= max);
                let rule = if is_ordered { VSCALE_RANGE.with(Feature::PowerOfTwoVscale) } else { VSCALE_RANGE };
                ensure!(cx, is_ordered && are_powers, rule @ AttrKind::VScaleRange,
                    "{} needs powers of two, the lower one first", attribute);
            }
            _ => {}
        }
    }
    strings::check(cx, set, signature);
}

pub(super) fn jump_table_is_unnamed(cx: &Context<'_>, id: GlobalId, set: AttrSet) {
    let fits = !cx.has_attribute(set, AttrKind::JumpTable) || cx[id].unnamed_addr == Some(UnnamedAddr::Global);
    ensure!(cx, fits, JUMPTABLE @ AttrKind::JumpTable, "{} is `jumptable`, so it must be `unnamed_addr`", id);
}

fn names_integer(cx: &Context<'_>, index: u32, signature: &Signature) {
    let place = AttrKind::AllocSize;
    let Some(&ty) = signature.params.get(index as usize) else {
        return fail!(cx, ALLOC_SIZE @ place, "`allocsize` names parameter {index}, and there is none");
    };
    ensure!(cx, cx.is_int(ty), ALLOC_SIZE @ place,
        "`allocsize` names parameter {index}, which is {} and not an integer", ty);
}

fn alloc_kind_is_coherent(cx: &Context<'_>, kind: AllocKind) {
    let problem = if (kind & (AllocKind::ALLOC | AllocKind::REALLOC | AllocKind::FREE)).bits().count_ones() != 1 {
        "needs exactly one of `alloc`, `realloc` and `free`"
    } else if kind.contains(AllocKind::FREE) && kind != AllocKind::FREE {
        "takes no modifier with `free`"
    } else if kind.contains(AllocKind::ZEROED | AllocKind::UNINITIALIZED) {
        "cannot say both `zeroed` and `uninitialized`"
    } else {
        return;
    };
    fail!(cx, ALLOC_KIND @ AttrKind::AllocKind, "`allockind` {problem}");
}
