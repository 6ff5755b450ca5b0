//! Spells out, in a copy of the module, what text can abbreviate and bitcode cannot.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Brackets, CallParts, ConstantKind, Expr, Feature, Field, FieldClass, FieldValue, Key, Metadata, Module};
use crate::{InstId, NodeId, NodeKind, Opcode, Operand, Symbol, TypeId, Value};

/// The most lanes of a `splat` that are written one by one.
const MOST_LANES: u32 = 1 << 16;

const OP_CONSTS: u64 = 0x11;

pub(super) fn lower(original: &Module) -> Module {
    let mut module = original.clone();
    declare_intrinsics(&mut module);
    keep_inferred_layout(&mut module);
    module.node_ids().for_each(|node| spell_out_fields(&mut module, node));
    module.map_operands(spell_out_constant);
    count_allocas(&mut module);
    tighten_sections(&mut module);
    module
}

fn declare_intrinsics(module: &mut Module) {
    let (declared, mut added) = (FxHashSet::from_iter(module.top.globals.iter().copied()), FxHashMap::default());
    for inst in module.insts().collect::<Vec<_>>() {
        let Some(call) = module.call_site(inst) else { continue };
        let Some(callee) = call.callee.value.as_global().filter(|callee| !declared.contains(callee)) else { continue };
        let (mut parts, space) = (CallParts::from(call), module.address_space(call.callee.ty).unwrap_or(0));
        let declare = || module.add_function(module[callee].name, parts.function_type, space);
        parts.callee.value = Value::Global(*added.entry((callee, parts.function_type)).or_insert_with(declare));
        module.set_call(inst, &parts);
    }
}

/// LLVM takes the spaces out of the name of this one section, but only as it reads text.
fn tighten_sections(module: &mut Module) {
    for id in module.top.globals.clone() {
        let name = &module[module[id].section.unwrap_or(Symbol::EMPTY)];
        if name.starts_with(b"__DATA, __objc_catlist") && module[id].as_variable().is_some() {
            let name = name.split(|&byte| byte == b',').map(<[u8]>::trim_ascii).collect::<Vec<_>>().join(&b',');
            module[id].section = Some(module.symbol(name));
        }
    }
}

fn count_allocas(module: &mut Module) {
    let is_bare = |&inst: &InstId| module[inst].opcode == Opcode::Alloca && module.operands(inst).is_empty();
    for inst in module.insts().filter(is_bare).collect::<Vec<InstId>>() {
        let one = module.int(TypeId::I32, 1);
        module[inst].operands = module.list(&[one]);
    }
}

/// `opt` infers no layout for bitcode once its reader has added something to the empty one.
fn keep_inferred_layout(module: &mut Module) {
    let is_missing = module.top.data_layout.is_none_or(|layout| layout == Symbol::EMPTY);
    if let Some(inferred) = module.triple().inferred_layout(module.version())
        && is_missing
        && module.upgraded_layout().is_some()
    {
        module.top.data_layout = Some(module.symbol(inferred));
    }
}

/// Some plain numbers stand for metadata, and most empty strings for none.
fn spell_out_fields(module: &mut Module, node: NodeId) {
    let (kind, mut fields) = (module[node].kind, module.fields(node).to_vec());
    let keeps_empty_source = !module.version().has(Feature::EmptySourceIsNone);
    for field in &mut fields {
        let Some(spec) = kind.fields().iter().find(|spec| spec.key == field.key) else { continue };
        let number = if let FieldValue::Negative(number) = field.value { Some(number as u64) } else { field.number() };
        field.value = FieldValue::Metadata(match (spec.class, number) {
            (FieldClass::String, _)
                if field.metadata() == Metadata::String(Symbol::EMPTY)
                    && !(field.key == Key::Source && keeps_empty_source) =>
            {
                Metadata::Null
            }
            (FieldClass::SignedOrMetadata(_), Some(number)) if kind == NodeKind::GenericSubrange => {
                let elements =
                    [OP_CONSTS, number].map(|it| Field { key: Key::Element, value: FieldValue::Unsigned(it) });
                Metadata::Node(module.new_node(NodeKind::Expression, false, &elements))
            }
            (FieldClass::UnsignedOrMetadata, _) if !module.version().has(Feature::DynamicSizes) => continue,
            (FieldClass::SignedOrMetadata(_) | FieldClass::UnsignedOrMetadata, Some(number)) => {
                Metadata::Value(module.int(TypeId::I64, number as i64))
            }
            _ => continue,
        });
    }
    if fields != module.fields(node) {
        module[node].fields = module.list(&fields);
    }
}

fn spell_out_constant(module: &mut Module, operand: Operand) -> Operand {
    let (Some(constant), ty) = (module.as_constant(operand.value), operand.ty) else { return operand };
    match constant.kind {
        ConstantKind::Splat(element) => match module.lanes(ty) {
            Some(lanes) if lanes.scalable => {
                let (poison, first) = (module.constant(ty, ConstantKind::Poison), module.int(TypeId::I64, 0));
                let insert = Expr::new(Opcode::InsertElement, &[poison, element, first]);
                let (inserted, mask) = (
                    module.constant(ty, ConstantKind::Expr(insert.into())),
                    module.with_lanes(TypeId::I32, Some(lanes)),
                );
                let shuffle = Expr::new(Opcode::ShuffleVector, &[inserted, poison, module.zero(mask)]);
                module.constant(ty, ConstantKind::Expr(shuffle.into()))
            }
            Some(lanes) if lanes.count <= MOST_LANES => module
                .constant(ty, ConstantKind::Aggregate(Brackets::Vector, vec![element; lanes.count as usize].into())),
            _ => module.fold(operand),
        },
        ConstantKind::PtrAuth(ref written) => {
            let (written, has_symbol) = (written.to_vec(), module.version().has(Feature::DeactivationSymbols));
            let omitted = [TypeId::PTR, TypeId::I32, TypeId::I64, TypeId::PTR, TypeId::PTR];
            let omitted = omitted.into_iter().take(4 + usize::from(has_symbol)).skip(written.len());
            let all = written.into_iter().chain(omitted.map(|ty| module.zero(ty))).collect();
            module.constant(ty, ConstantKind::PtrAuth(all))
        }
        // These have no record, and LLVM folds them as it reads their text.
        ConstantKind::Expr(ref expr) if matches!(expr.opcode, Opcode::ExtractValue | Opcode::InsertValue) => {
            module.fold(operand)
        }
        _ => operand,
    }
}
