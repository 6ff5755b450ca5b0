//! What only LLVM's bitcode reader mends, since older releases wrote it. The same module as text is invalid.

use llvet_ir::{
    AttrSet, Attribute, AttributeList, Brackets, CallParts, ConstantKind, Feature, GlobalId, InstId, Metadata,
};
use llvet_ir::{Global, GlobalKind, Module, NodeId, Opcode, Type, TypeId, Variable};
use rustc_hash::FxHashMap;

use super::module_flags::Flag;
use super::{arc_runtime, local_imports};
use crate::analysis::elements;
use crate::context::{Context, Facts};

/// Whether an attribute can describe a value of a type.
type Suits = fn(&Context<'_>, &Attribute, TypeId) -> bool;

pub(crate) fn upgrade(module: &mut Module, facts: &Facts<'_>, suits: Suits) {
    drop_unsuitable_attributes(module, facts, suits, &module.insts().collect::<Vec<_>>());
    arc_runtime::upgrade(module);
    local_imports::upgrade(module);
    drop_miscounted_weights(module);
    move_linker_options(module);
    for name in ["llvm.global_ctors", "llvm.global_dtors"] {
        if let Some(list) = module.find_global(name.as_bytes()) {
            add_data_pointers(module, list);
        }
    }
}

/// One `!tbaa` that `check` finds at fault costs the module them all.
pub(crate) fn drop_faulty_tbaa(module: &mut Module, facts: &Facts<'_>, check: fn(&Context<'_>)) {
    let mut all_pass = true;
    Context::collect(module, facts, |cx| all_pass = cx.would_pass(check));
    let Some(kind) = module.find_symbol("tbaa").filter(|_| !all_pass) else { return };
    for inst in module.insts().collect::<Vec<_>>() {
        module[inst].attachments = module.edit_list(module[inst].attachments, |all| all.retain(|it| it.kind != kind));
    }
}

/// The attributes of a result and then of each parameter, each with the type of what they describe.
fn described(
    module: &Module,
    list: AttributeList,
    result: TypeId,
    params: impl Iterator<Item = TypeId>,
) -> impl Iterator<Item = (AttrSet, TypeId)> {
    [(list.result, result)].into_iter().chain(module[list.params].iter().copied().zip(params))
}

fn of_function(module: &Module, id: GlobalId) -> impl Iterator<Item = (AttrSet, TypeId)> {
    let parts = module[id].as_function().zip(module.signature(module[id].value_type));
    parts.into_iter().flat_map(|(own, ty)| described(module, own.attributes, ty.result, ty.params.iter().copied()))
}

fn of_call(module: &Module, inst: InstId) -> impl Iterator<Item = (AttrSet, TypeId)> {
    let call = module.call_site(inst).filter(|_| !has_other_profile(module, inst)).into_iter();
    call.flat_map(move |it| described(module, it.attributes, module[inst].ty, it.arguments.iter().map(|it| it.ty)))
}

/// LLVM passes over the rest of an instruction whose `!prof` it does not count the weights of.
fn has_other_profile(module: &Module, inst: InstId) -> bool {
    let Some(node) = module.attachment(module[inst].attachments, "prof") else { return false };
    let name = elements(module, node).first().and_then(|name| name.as_string());
    name.is_some_and(|name| module[name] != *b"branch_weights" || module[inst].opcode != Opcode::Call)
}

/// An intrinsic that is declared with the wrong types may just have got such attributes from LLVM's table.
pub(crate) fn drop_unsuitable_table_attributes(module: &mut Module, facts: &Facts<'_>, suits: Suits) {
    drop_unsuitable_attributes(module, facts, suits, &[]);
}

/// From every function, and from the calls among `insts`.
fn drop_unsuitable_attributes(module: &mut Module, facts: &Facts<'_>, suits: Suits, insts: &[InstId]) {
    let mut kept: FxHashMap<(AttrSet, TypeId), Vec<Attribute>> = FxHashMap::default();
    Context::collect(module, facts, |cx| {
        let in_functions = cx.top.globals.iter().flat_map(|&id| of_function(cx, id));
        let all = in_functions.chain(insts.iter().flat_map(|&inst| of_call(cx, inst)));
        all.filter(|described| described.0 != AttrSet::EMPTY).for_each(|(set, ty)| {
            kept.entry((set, ty)).or_insert_with(|| cx[set].iter().filter(|it| suits(cx, it, ty)).cloned().collect());
        });
    });
    kept.retain(|&(set, _), rest| rest.len() < module[set].len());
    if kept.is_empty() {
        return;
    }
    let mend = |module: &mut Module, list: AttributeList, described: Vec<(AttrSet, TypeId)>| {
        let mut sets = described.iter().map(|key| kept.get(key).map_or(key.0, |rest| module.attribute_set(rest)));
        let (result, params): (_, Vec<_>) = (sets.next().unwrap_or_default(), sets.collect());
        let params = module.edit_list(list.params, |all| all[..params.len()].copy_from_slice(&params));
        AttributeList { result, params, ..list }
    };
    for id in module.top.globals.clone() {
        let Some(list) = module[id].as_function().map(|function| function.attributes) else { continue };
        let mended = mend(module, list, of_function(module, id).collect());
        module[id].as_function_mut().into_iter().for_each(|function| function.attributes = mended);
    }
    for &inst in insts {
        let call = module.call_site(inst).filter(|_| !has_other_profile(module, inst));
        let Some(mut parts) = call.map(CallParts::from) else { continue };
        parts.attributes = mend(module, parts.attributes, of_call(module, inst).collect());
        module.set_call(inst, &parts);
    }
}

fn drop_miscounted_weights(module: &mut Module) {
    let Some(kind) = module.find_symbol("prof") else { return };
    let is_miscounted = |&inst: &InstId| {
        let choices = match module[inst].opcode {
            Opcode::Br | Opcode::Switch | Opcode::IndirectBr => {
                module.operands(inst).iter().filter(|operand| operand.value.as_block().is_some()).count()
            }
            Opcode::Select => 2,
            Opcode::Call => 1,
            _ => return false,
        };
        let node = module.attachment(module[inst].attachments, "prof");
        node.and_then(|node| weight_count(module, node)).is_some_and(|count| count != choices)
    };
    for inst in module.insts().filter(is_miscounted).collect::<Vec<_>>() {
        module[inst].attachments = module.edit_list(module[inst].attachments, |all| all.retain(|it| it.kind != kind));
    }
}

/// How many weights a node has, if it holds branch weights.
fn weight_count(module: &Module, node: NodeId) -> Option<usize> {
    let all = elements(module, node);
    let (name, data) = all.split_first()?;
    let has_origin = matches!(data, [Metadata::String(_), _, ..]) && module.has(Feature::WeightOrigins);
    (module[name.as_string()?] == *b"branch_weights").then_some(data.len() - usize::from(has_origin))
}

/// The options for the linker were once a module flag.
fn move_linker_options(module: &mut Module) {
    const LIST: &str = "llvm.linker.options";
    let flag = Flag::all(module).into_iter().find(|flag| flag.name(module) == b"Linker Options");
    if let (Some(flag), None) = (flag, module.named_metadata(LIST)) {
        let options = flag.value.as_node().map_or(Vec::new(), |node| elements(module, node).to_vec());
        module.add_named_metadata(LIST, &options.into_iter().filter_map(Metadata::as_node).collect::<Vec<_>>());
    }
}

/// A constructor or a destructor once had no third field.
fn add_data_pointers(module: &mut Module, list: GlobalId) {
    let Type::Array { element, .. } = module[module[list].value_type] else { return };
    let initializer = module[list].as_variable().and_then(|variable| variable.initializer);
    let (Some(&[priority, function]), Some(initializer)) = (module.struct_fields(element), initializer) else { return };
    let data = module.pointer_type(TypeId::I8, 0);
    let element = module.intern_type(Type::Struct { fields: [priority, function, data].into(), packed: false });
    let parts = |module: &Module, value| module.as_constant(value).map_or(Vec::new(), |it| it.kind.operands().to_vec());
    let mut entries = parts(module, initializer.value);
    for entry in &mut entries {
        let mut fields = parts(module, entry.value);
        fields.extend([priority, function, data].into_iter().skip(fields.len()).map(|ty| module.zero(ty)));
        *entry = module.constant(element, ConstantKind::Aggregate(Brackets::Struct, fields.into()));
    }
    let ty = module.intern_type(Type::Array { element, len: entries.len() as u64 });
    let initializer = module.constant(ty, ConstantKind::Aggregate(Brackets::Array, entries.into()));
    // The list is a new variable, which keeps only the name and the linkage.
    let mut variable = Variable::default();
    variable.initializer = Some(initializer);
    let mut global = Global::new(module[list].name, module.pointer_type(ty, 0), ty, GlobalKind::Variable(variable));
    global.linkage = module[list].linkage;
    module[list] = global;
}
