//! Rewriting the calls to old intrinsics.

use llvet_ir::facts::{Intrinsic, TypePattern};
use llvet_ir::{Access, AtomicOrdering, CallParts, Detail, Flags, GlobalId, InstId, List, Metadata, Module};
use llvet_ir::{Align, Field, Key, Name, NodeId, NodeKind, Opcode, Operand, RmwOp, TypeId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::declarations::Declarations;
use super::legacy::{NewType, Upgrade};
use super::redirect::{ALIGNMENT, Rebuild, Redirection};
use super::{OLD_OPERAND, address};
use crate::analysis::Call;
use crate::context::Context;

/// Whether anything is left of a call.
#[derive(PartialEq)]
pub(super) enum Fate {
    Kept,
    Erased,
}

/// What LLVM's reader demands of a call before it can be upgraded.
pub(super) fn check_old_operands(cx: &Context<'_>, call: &Call<'_>, upgrade: &Upgrade) {
    let needs = |index: usize, fits: &dyn Fn(u64) -> bool, wanted: &str| {
        ensure!(cx, call.constant(index).is_some_and(fits), OLD_OPERAND @ call.callee,
            "argument {} of {} must be {wanted}", index + 1, call.callee);
    };
    let new = match *upgrade {
        Upgrade::Redirect(new, _) => new,
        Upgrade::Splice => return needs(2, &|_| true, "a constant offset"),
        _ => return,
    };
    // LLVM takes any such call for the old form that gave one long vector, and fills the struct as if it were that.
    let is_mistaken =
        matches!(new.short_name().strip_prefix("aarch64.sve."), Some("ld2.sret" | "ld3.sret" | "ld4.sret"));
    ensure!(cx, !is_mistaken, OLD_OPERAND @ call.callee,
        "{} must be named for its vector type and return a plain struct, since it cannot be upgraded", call.callee);
    let Some(how) = Rebuild::of(new, call.arguments.len(), cx.version()) else { return };
    let most = Align::MAX.bytes();
    match how {
        // LLVM rounds it down to a power of two.
        Rebuild::TransferAlignment => needs(ALIGNMENT, &|bytes| bytes < 2 * most, "a constant alignment"),
        Rebuild::MaskedAlignment(index) => {
            let may_be_zero = matches!(new.short_name(), "masked.gather" | "masked.scatter");
            let fits = |bytes: u64| bytes.is_power_of_two() && bytes <= most || bytes == 0 && may_be_zero;
            needs(index, &fits, "a constant power of two");
        }
        _ => {}
    }
}

/// A call that has been made anew takes the old one's name, even if it has no result.
pub(super) fn check_name(cx: &Context<'_>, inst: InstId, callee: GlobalId) {
    let has_no_result = cx[inst].opcode == Opcode::Call && cx[inst].ty == TypeId::VOID;
    ensure!(cx, !(has_no_result && matches!(cx[inst].name, Name::Text(_))), OLD_OPERAND @ inst,
        "{} no longer has a result to call {}", callee, inst);
}

pub(super) fn upgrade(
    module: &mut Module,
    calls: &[(InstId, GlobalId)],
    upgrades: &FxHashMap<GlobalId, Upgrade>,
    declarations: &mut Declarations,
) {
    let (mut erased, mut retyped) = (FxHashSet::default(), FxHashSet::default());
    for &(inst, old) in calls {
        let Some(parts) = module.call_site(inst).map(CallParts::from) else { continue };
        let written = module[inst].ty;
        let mut call = Redirection { module, declarations, inst, old, parts };
        let fate = match upgrades[&old] {
            Upgrade::Redirect(new, ref ty) => call.redirect(new, ty),
            Upgrade::Unary(new) => call.make_unary(new),
            Upgrade::Splice => call.make_splice(),
            Upgrade::Record(opcode) => make_record(call.module, inst, &call.parts, opcode),
            Upgrade::Atomic(operation) => make_atomic(call.module, inst, &call.parts, operation),
            // It is then reported as a wrong signature.
            Upgrade::Recast(new) if !can_recast(call.module, &call.parts, new) => call.redirect(new, &NewType::Same),
            Upgrade::Expanded | Upgrade::Recast(_) => {
                // All that is left of it is that it uses its arguments and defines its result.
                call.module[inst].operands = call.module.list(&call.parts.arguments);
                become_other(module, inst, Opcode::Freeze);
                Fate::Kept
            }
            Upgrade::Erased => Fate::Erased,
        };
        if fate == Fate::Erased {
            erased.insert(inst);
        } else if ![written, TypeId::VOID].contains(&module[inst].ty) {
            retyped.insert(Operand { ty: written, value: Value::Inst(inst) });
        }
    }
    if !retyped.is_empty() {
        // LLVM hands the users a value of another type, which only some of them mind.
        module.map_operands(|module, used| if retyped.contains(&used) { module.operand(used.value) } else { used });
    }
    if !erased.is_empty() {
        for block in module.functions().flat_map(|(_, function)| function.blocks.clone()).collect::<Vec<_>>() {
            module[block].insts.retain(|inst| !erased.contains(inst));
        }
    }
}

/// As an argument, `!{null}` is read as `!{}`, and `!{T v}` as `T v`.
pub(super) fn unwrap_single_metadata(module: &mut Module, inst: InstId) {
    for index in 0..module[inst].operands.len() {
        let node = module.as_metadata(module.operands(inst)[index].value).and_then(Metadata::as_node);
        let plain = match node.and_then(|node| only_operand(module, node)) {
            Some(Metadata::Null) => Metadata::Node(module.new_tuple(&[])),
            Some(constant @ Metadata::Value(_)) => constant,
            _ => continue,
        };
        let operand = module.metadata_operand(plain);
        module.set_operand(inst, index, operand);
    }
}

fn only_operand(module: &Module, node: NodeId) -> Option<Metadata> {
    let is_blank = |field: &Field| {
        field.key != Key::Operands && field.metadata().as_string().is_none_or(|text| module[text].is_empty())
    };
    match (module[node].kind, module.fields(node)) {
        (NodeKind::Tuple, [only]) => Some(only.metadata()),
        // These always have an operand for their header or name.
        (NodeKind::Generic | NodeKind::Enumerator, fields) if fields.iter().all(is_blank) => Some(Metadata::Null),
        _ => None,
    }
}

pub(super) fn become_other(module: &mut Module, inst: InstId, opcode: Opcode) {
    keep_only_location(module, inst);
    let inst = &mut module[inst];
    (inst.opcode, inst.detail, inst.flags) = (opcode, Detail::None, Flags::empty());
}

fn keep_only_location(module: &mut Module, inst: InstId) {
    let location = module.attachment(module[inst].attachments, "dbg");
    module[inst].attachments = location.map_or(List::EMPTY, |node| module.with_attachment(List::EMPTY, "dbg", node));
}

fn make_record(module: &mut Module, inst: InstId, parts: &CallParts, opcode: Opcode) -> Fate {
    let mut arguments = parts.arguments.clone();
    let name = parts.callee.value.as_global().map_or(&[][..], |callee| module.global_name(callee));
    match (name, arguments.len()) {
        (b"llvm.dbg.value", 4) if !module.is_zero(arguments.remove(1).value) => return Fate::Erased,
        (b"llvm.dbg.addr", 3..) => address::dereference(module, &mut arguments[2]),
        _ => {}
    }
    let count = match opcode {
        Opcode::DbgLabel => 1,
        Opcode::DbgAssign => 6,
        _ => 3,
    };
    arguments.resize(count, module.metadata_operand(Metadata::Null));
    let location = module.attachment(module[inst].attachments, "dbg");
    arguments.push(module.metadata_operand(location.map_or(Metadata::Null, Metadata::Node)));
    module[inst].operands = module.list(&arguments);
    become_other(module, inst, opcode);
    module[inst].attachments = List::EMPTY;
    Fate::Kept
}

fn make_atomic(module: &mut Module, inst: InstId, parts: &CallParts, operation: RmwOp) -> Fate {
    let &[pointer, value, ..] = &parts.arguments[..] else { return Fate::Erased };
    if module.address_space(pointer.ty).is_none() || value.ty != module[inst].ty {
        return Fate::Erased;
    }
    // A vector of `i16` stood for one of `bfloat`, and as that it would pass.
    let is_disguised =
        module.lanes(value.ty).is_some() && module.scalar_type(value.ty) == TypeId::I16 && operation.is_float();
    module[inst].operands = module.list(&[pointer, value]);
    become_other(module, inst, if is_disguised { Opcode::Freeze } else { Opcode::AtomicRmw });
    let mut access = Access::default();
    (access.ordering, access.operation) = (Some(AtomicOrdering::SeqCst), Some(operation));
    module[inst].detail = if is_disguised { Detail::None } else { Detail::Access(access) };
    Fate::Kept
}

/// Whether each vector that is passed has as many bits as the intrinsic takes there today, or folds to any size.
fn can_recast(module: &Module, parts: &CallParts, new: Intrinsic) -> bool {
    fn bits(pattern: &TypePattern) -> Option<u32> {
        Some(match *pattern {
            TypePattern::Int(bits) => bits,
            TypePattern::Half | TypePattern::BFloat => 16,
            TypePattern::Float => 32,
            TypePattern::Double => 64,
            TypePattern::Vector(lanes, element) => lanes * bits(element)?,
            _ => return None,
        })
    }
    let fits = |(pattern, argument): (&TypePattern, &Operand)| {
        let folds = module.is_zero(argument.value) || module.is_undef(argument.value);
        !matches!(pattern, TypePattern::Vector(..)) || bits_of(module, argument.ty) == bits(pattern) || folds
    };
    let has_enough = parts.arguments.len() >= new.parameters().len() || new.name().starts_with("llvm.nvvm.");
    has_enough && new.parameters().zip(&parts.arguments).all(fits)
}

/// The size of an integer, a float or a vector of them.
pub(super) fn bits_of(module: &Module, ty: TypeId) -> Option<u32> {
    let element = module.scalar_type(ty);
    let width = module.int_width(element).or(module.float_type(element).map(|format| format.bits()))?;
    width.checked_mul(module.lanes(ty).map_or(1, |lanes| lanes.count))
}
