//! Rewriting the calls to old intrinsics.

use llvet_ir::facts::names;
use llvet_ir::{Align, CallParts, ConstantKind, Feature, Field, GlobalId, InstId, Key, List, Metadata, Module, Name};
use llvet_ir::{Form, NodeId, NodeKind, Opcode, Operand, TypeId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::{Builder, Expansion};
use super::declarations::Declarations;
use super::edits::{Fate, become_other, keep_only_location};
use super::instance::{NewType, new_type};
use super::legacy::Upgrade;
use super::redirect::{ALIGNMENT, Rebuild, Redirection};
use super::retired::Recipe;
use super::{OLD_OPERAND, OLD_SIGNATURE, address};
use crate::analysis::Call;
use crate::context::Context;

/// What LLVM's reader demands of a call before it can be upgraded.
pub(super) fn check_old_operands(cx: &Context<'_>, call: &Call<'_>, upgrade: &Upgrade) {
    let needs = |index: usize, fits: &dyn Fn(u64) -> bool, wanted: &str| {
        if !call.constant(index).is_some_and(fits) {
            let report =
                report!(cx, OLD_OPERAND @ call.callee, "argument {} of {} must be {wanted}", index + 1, call.callee);
            // LLVM reads only the first word of a wider number.
            if cx.scalar_bits(call.arguments[index].ty) > 64 {
                report.undefined();
            }
        }
    };
    if !cx.has(Feature::DropsDebugDeclarations) {
        address::check_expression(cx, call);
        if call.arguments.len() < 4 && call.callee.value.as_global().is_some_and(|id| takes_offset(cx, id)) {
            report!(cx, OLD_SIGNATURE @ call.callee, "{} is given fewer arguments than it takes", call.callee)
                .undefined();
        }
    }
    let Upgrade::Redirect(new, _) = *upgrade else { return };
    // LLVM takes any such call for the old form that gave one long vector, and fills the struct as if it were that.
    let is_mistaken =
        matches!(new.short_name().strip_prefix("aarch64.sve."), Some("ld2.sret" | "ld3.sret" | "ld4.sret"));
    ensure!(cx, !is_mistaken || !cx.has(Feature::RetiredSveTuples), OLD_OPERAND @ call.callee,
        "{} must be named for its vector type and return a plain struct, since it cannot be upgraded", call.callee);
    let Some(how) = Rebuild::of(new, call.arguments.len(), cx.version()) else { return };
    let most = Align::MAX.bytes();
    let is_number = |index: usize| cx.as_int(call.arguments[index].value).is_some();
    match how {
        Rebuild::TransferAlignment if !is_number(ALIGNMENT) => {
            // LLVM reads some other memory as the number, which mostly matters only where it limits all alignments.
            let rule = if cx.has(Feature::HugeArgumentCheck) { OLD_OPERAND } else { OLD_SIGNATURE };
            report!(cx, rule @ call.callee, "argument 4 of {} must be a constant alignment", call.callee).undefined();
        }
        Rebuild::TransferAlignment if cx.has(Feature::HugeArgumentCheck) => {
            // LLVM rounds it down to a power of two.
            needs(ALIGNMENT, &|bytes| bytes < 2 * most, "a constant alignment")
        }
        Rebuild::MaskedAlignment(index) => {
            let may_be_zero = matches!(new.short_name(), names::MASKED_GATHER | names::MASKED_SCATTER);
            let fits = |bytes: u64| bytes.is_power_of_two() && bytes <= most || bytes == 0 && may_be_zero;
            needs(index, &fits, "a constant power of two");
        }
        _ => {}
    }
}

/// Whether a function is declared as the `llvm.dbg.value` that had an offset.
pub(super) fn takes_offset(module: &Module, id: GlobalId) -> bool {
    module.global_name(id) == b"llvm.dbg.value"
        && module.signature(module[id].value_type).is_some_and(|own| own.params.len() == 4)
}

/// A call that has been made anew takes the old one's name, even if it has no result.
pub(super) fn check_name(cx: &Context<'_>, inst: InstId, callee: GlobalId) {
    let has_no_result = cx[inst].opcode == Opcode::Call && cx[inst].ty == TypeId::VOID;
    if has_no_result && matches!(cx[inst].name, Name::Text(_)) {
        report!(cx, OLD_OPERAND @ inst, "{} no longer has a result to call {}", callee, inst).undefined();
    }
}

/// The changes to the rest of the module that upgraded calls leave to be made.
#[derive(Default)]
struct Changes {
    /// What takes the place of a call in its block.
    insts: FxHashMap<InstId, Vec<InstId>>,
    /// What takes the place of its result. A value of type `void` stands for none.
    values: FxHashMap<Value, Operand>,
    problems: Problems,
    /// For each callee, the call at the head of its list of uses.
    firsts: FxHashMap<GlobalId, InstId>,
}

/// The calls on which LLVM's upgrade is undefined, each with its callee.
#[derive(Default)]
pub(super) struct Problems {
    /// Those that lack something, with what that is. No verdict can be foreseen.
    pub(super) faults: Vec<(InstId, GlobalId, String)>,
    /// Those that lead to an ill-typed instruction. The rules judge that as LLVM mostly does.
    pub(super) misfits: Vec<(InstId, GlobalId)>,
}

pub(super) fn upgrade(
    module: &mut Module,
    calls: &[(InstId, GlobalId)],
    upgrades: &FxHashMap<GlobalId, Upgrade>,
    declarations: &mut Declarations,
) -> Problems {
    let mut changes = Changes::default();
    for &(inst, old) in calls {
        // A new use goes to the head, and those from before the declaration are turned round when it is read.
        let first = changes.firsts.entry(old).or_insert(inst);
        if !module.is_further_down(old, inst) {
            *first = inst;
        }
    }
    for &(inst, old) in calls {
        let Some(mut parts) = module.call_site(inst).map(CallParts::from) else { continue };
        parts.arguments.iter_mut().for_each(|argument| *argument = changes.current(*argument));
        let written = module[inst].ty;
        if is_misfit(module, declarations, (inst, old), &upgrades[&old]) {
            changes.problems.misfits.push((inst, old));
        }
        let fate = match upgrades[&old] {
            Upgrade::Redirect(new, ref ty) => Redirection { module, declarations, inst, old, parts }.redirect(new, ty),
            Upgrade::Record(opcode) => make_record(module, inst, &parts, opcode),
            Upgrade::Expand(recipe) => {
                changes.expand(module, declarations, (inst, old), parts.arguments, recipe);
                continue;
            }
        };
        if fate == Fate::Erased {
            changes.insts.insert(inst, Vec::new());
            changes.values.insert(Value::Inst(inst), module.constant(TypeId::VOID, ConstantKind::Poison));
        } else if module[inst].ty != written {
            changes
                .problems
                .misfits
                .extend((written != TypeId::VOID && module[inst].ty != TypeId::VOID).then_some((inst, old)));
            changes.values.insert(Value::Inst(inst), module.operand(Value::Inst(inst)));
        }
    }
    changes.apply(module, calls)
}

/// Whether LLVM takes something for granted of a call that does not hold, before it has built anything.
fn is_misfit(
    module: &mut Module,
    declarations: &Declarations,
    (inst, old): (InstId, GlobalId),
    upgrade: &Upgrade,
) -> bool {
    // The bitcode reader takes the two steps in no fixed order.
    let is_racing = module.form() == Form::Bitcode && declarations.upgraded_twice.contains(&old);
    if is_racing || address::is_misdirected(module, declarations, old) {
        return true;
    }
    let Upgrade::Redirect(new, ref how) = *upgrade else { return false };
    let given = module.call_site(inst).map_or(0, |call| call.arguments.len());
    let is_short = module.signature(module[old].value_type).is_some_and(|own| given < own.params.len());
    if !matches!(how, NewType::Instance(_)) {
        return is_short && Rebuild::of(new, given, module.version()).is_some();
    }
    let ty = new_type(module, new, how, module[old].value_type);
    // An old struct is put together from the fields of the new result.
    let is_struct = |ty| module.struct_fields(ty).is_some();
    let has_no_fields = is_struct(module[inst].ty) && module.signature(ty).is_some_and(|own| !is_struct(own.result));
    is_short || has_no_fields || declarations.is_taken(module, old, new, ty)
}

impl Changes {
    fn current(&self, operand: Operand) -> Operand {
        self.values.get(&operand.value).copied().filter(|new| new.ty != TypeId::VOID).unwrap_or(operand)
    }

    fn expand(
        &mut self,
        module: &mut Module,
        declarations: &mut Declarations,
        (inst, old): (InstId, GlobalId),
        arguments: Vec<Operand>,
        recipe: Recipe,
    ) {
        let call = module[inst];
        let is_first = self.firsts[&old] == inst;
        let Some(builder) = Builder::new(module, declarations, old, arguments, &call, is_first) else { return };
        let Expansion { built, value, is_ill_typed } = builder.build(recipe).unwrap_or_else(|wanted| {
            self.problems.faults.push((inst, old, wanted));
            Expansion { built: Vec::new(), value: module.constant(call.ty, ConstantKind::Poison), is_ill_typed: false }
        });
        self.problems.misfits.extend(is_ill_typed.then_some((inst, old)));
        keep_only_location(module, inst);
        for &new in &built {
            module.inherit_origin(new, inst);
            module[new].attachments = module[inst].attachments;
            if value.value == Value::Inst(new) && value.ty != TypeId::VOID {
                module[new].name = call.name;
            }
        }
        self.insts.insert(inst, built);
        self.values.insert(Value::Inst(inst), value);
    }

    /// Follows each result that stands for that of another call to the end. One that leads back to itself has none.
    fn shorten_chains(&mut self, module: &mut Module, calls: &[(InstId, GlobalId)]) {
        let mut settled = FxHashSet::default();
        for &(inst, _) in calls {
            let (mut path, mut end) = (Vec::new(), module.operand(Value::Inst(inst)));
            while let Some(&next) = self.values.get(&end.value) {
                let link = std::mem::replace(&mut end, next).value;
                if !settled.insert(link) {
                    break;
                }
                path.push(link);
            }
            if end.value.as_inst().is_some_and(|end| self.insts.contains_key(&end)) {
                end = module.constant(TypeId::VOID, ConstantKind::Poison);
            }
            self.values.extend(path.into_iter().map(|link| (link, end)));
        }
    }

    fn apply(mut self, module: &mut Module, calls: &[(InstId, GlobalId)]) -> Problems {
        for block in module.functions().flat_map(|(_, function)| function.blocks.clone()).collect::<Vec<_>>() {
            if module[block].insts.iter().any(|inst| self.insts.contains_key(inst)) {
                let new = |inst| self.insts.get(inst).map_or(std::slice::from_ref(inst), Vec::as_slice);
                module[block].insts = module[block].insts.iter().flat_map(new).copied().collect();
            }
        }
        if self.values.is_empty() {
            return self.problems;
        }
        self.shorten_chains(module, calls);
        let mut used = FxHashSet::default();
        for inst in module.insts() {
            used.extend(
                module.operands(inst).iter().map(|operand| operand.value).filter(|it| self.values.contains_key(it)),
            );
        }
        for &(inst, old) in calls {
            if used.contains(&Value::Inst(inst)) && self.values[&Value::Inst(inst)].ty == TypeId::VOID {
                self.problems.faults.push((inst, old, "its result to be unused, since LLVM leaves it none".to_owned()));
            }
        }
        // LLVM may hand the users a value of another type, which only some of them mind.
        module.map_operands(|module, operand| match self.values.get(&operand.value) {
            Some(new) if new.ty == TypeId::VOID => module.constant(operand.ty, ConstantKind::Poison),
            new => new.copied().unwrap_or(operand),
        });
        self.problems
    }
}

/// As an argument, `!{null}` is read as `!{}`, and `!{T v}` as `T v`.
pub(super) fn unwrap_single_metadata(module: &mut Module, inst: InstId) {
    for index in 0..module[inst].operands.len() {
        let node = module.as_metadata(module.operands(inst)[index].value).and_then(Metadata::as_node);
        let plain = match node.and_then(|node| only_operand(module, node)) {
            Some(Metadata::Null) => Metadata::Node(module.new_tuple(&[])),
            Some(constant @ Metadata::Value(held)) if module.is_constant(held.value) => constant,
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

fn make_record(module: &mut Module, inst: InstId, parts: &CallParts, opcode: Opcode) -> Fate {
    let mut arguments = parts.arguments.clone();
    let callee = parts.callee.value.as_global();
    let name = callee.map_or(&[][..], |callee| module.global_name(callee));
    // Where the declaration is upgraded first, it is that which says whether there is an offset.
    let has_offset = match module.has(Feature::DropsDebugDeclarations) {
        true => arguments.len() == 4,
        false => callee.is_some_and(|id| takes_offset(module, id)),
    };
    match (name, arguments.len()) {
        (b"llvm.dbg.value", 2..) if has_offset && !module.is_zero(arguments.remove(1).value) => return Fate::Erased,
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
