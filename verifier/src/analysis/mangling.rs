//! The name that an overloaded intrinsic has for the types in its slots.

use std::io::Write;

use llvet_ir::facts::Intrinsic;
use llvet_ir::{FloatType, GlobalId, Module, Name, Signature, Type, TypeId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::signature;
use crate::context::Context;

/// Whether `llvm.NAME` is the right name for an intrinsic with these types in its slots.
pub(crate) fn is_named_for(module: &Module, name: &[u8], intrinsic: Intrinsic, overloads: &[TypeId]) -> bool {
    let (mangled, has_unnamed_struct) = mangled_name(module, intrinsic, overloads);
    let Some(suffix) = name.strip_prefix(&mangled[..]) else { return false };
    // A number tells such structs apart. Which is the right one depends on the other declarations.
    suffix.is_empty() != has_unnamed_struct
}

/// The functions, among those with `reserved` names, that LLVM gives another number for a struct with no name. It takes
/// them in order, and hands out the first number that is free or is held by a function of the same type.
pub(crate) fn misnumbered(module: &Module, reserved: &[GlobalId]) -> FxHashSet<GlobalId> {
    let mut misnumbered = FxHashSet::default();
    if module.top.structs.iter().all(|&id| matches!(module[id].name, Name::Text(_))) {
        return misnumbered;
    }
    let own_name = |id| module.global_name(id)[b"llvm.".len()..].to_vec();
    let mut holders: FxHashMap<_, _> = reserved.iter().map(|&id| (own_name(id), module[id].value_type)).collect();
    let (mut next_numbers, mut numbers) = (FxHashMap::default(), FxHashMap::default());
    for &id in reserved {
        let ty = module[id].value_type;
        let typed = Intrinsic::lookup(module.global_name(id), module.version()).zip(module.signature(ty));
        let Some((intrinsic, own)) = typed else { continue };
        let Ok(overloads) = signature::overloads(module, intrinsic, own) else { continue };
        let (stem, has_unnamed_struct) = mangled_name(module, intrinsic, &overloads);
        let numbered = |number: u32| [&stem[..], format!(".{number}").as_bytes()].concat();
        while has_unnamed_struct && !numbers.contains_key(&(stem.clone(), ty)) {
            let next = next_numbers.entry(stem.clone()).or_insert(0);
            numbers.entry((stem.clone(), holders.get(&numbered(*next)).copied().unwrap_or(ty))).or_insert(*next);
            *next += 1;
        }
        let wanted = numbers.get(&(stem.clone(), ty)).map_or(stem.clone(), |&number| numbered(number));
        if wanted != own_name(id) {
            holders.remove(&own_name(id));
            holders.insert(wanted, ty);
            misnumbered.extend(has_unnamed_struct.then_some(id));
        }
    }
    misnumbered
}

/// The name that a global has once intrinsics have been upgraded. Messages go on using the one that was written.
pub(crate) fn final_name(cx: &Context<'_>, global: GlobalId) -> Vec<u8> {
    let typed = cx.intrinsic(global).zip(cx.signature(cx[global].value_type));
    let mangled = typed.and_then(|(intrinsic, own)| right_name(cx, intrinsic, own));
    mangled.unwrap_or_else(|| cx.global_name(global).to_vec())
}

/// The whole name of an intrinsic with this signature, if it can have that.
pub(crate) fn right_name(module: &Module, intrinsic: Intrinsic, own: &Signature) -> Option<Vec<u8>> {
    let overloads = signature::overloads(module, intrinsic, own).ok()?;
    Some([b"llvm.", &mangled_name(module, intrinsic, &overloads).0[..]].concat())
}

/// The name, and whether a struct with no name is part of it.
fn mangled_name(module: &Module, intrinsic: Intrinsic, overloads: &[TypeId]) -> (Vec<u8>, bool) {
    enum Piece {
        Text(&'static str),
        Type(TypeId),
        Number(u32),
    }
    let mut name = intrinsic.short_name().as_bytes().to_vec();
    let mut has_unnamed_struct = false;
    let mut pending: Vec<Piece> = overloads.iter().rev().flat_map(|&ty| [Piece::Type(ty), Piece::Text(".")]).collect();
    // Types can double at each level, so give up on a name that no one could have written.
    while let Some(piece) = pending.pop().filter(|_| name.len() < 1 << 20) {
        let ty = match piece {
            Piece::Text(text) => {
                name.extend(text.bytes());
                continue;
            }
            Piece::Number(number) => {
                name.extend(format!("_{number}").bytes());
                continue;
            }
            Piece::Type(ty) => ty,
        };
        let mut parts = Vec::new();
        module[ty].for_each_part(|part| parts.push(Piece::Type(part)));
        let _ = match &module[ty] {
            Type::Int(bits) => write!(name, "i{bits}"),
            Type::Float(FloatType::BFloat) => write!(name, "bf16"),
            Type::Float(FloatType::PpcFp128) => write!(name, "ppcf128"),
            Type::Float(format) => write!(name, "f{}", format.bits()),
            Type::Pointer { address_space, .. } => write!(name, "p{address_space}"),
            Type::Array { len, .. } => write!(name, "a{len}"),
            Type::Vector { lanes, .. } => write!(name, "{}v{}", if lanes.scalable { "nx" } else { "" }, lanes.count),
            Type::Named(id) => {
                let text = if let Name::Text(text) = module[*id].name { &module[text] } else { &[][..] };
                has_unnamed_struct |= text.is_empty();
                name.write_all(&[b"s_", text, b"s"].concat())
            }
            Type::Struct { .. } => {
                parts.push(Piece::Text("s"));
                write!(name, "sl_")
            }
            Type::Function(signature) => {
                parts.push(Piece::Text(if signature.vararg { "varargf" } else { "f" }));
                write!(name, "f_")
            }
            Type::Target { name: target, ints, .. } => {
                parts = parts.into_iter().flat_map(|part| [Piece::Text("_"), part]).collect();
                parts.extend(ints.iter().map(|&int| Piece::Number(int)).chain([Piece::Text("t")]));
                name.write_all(&[b"t", &module[*target]].concat())
            }
            Type::Void => write!(name, "isVoid"),
            Type::Metadata => write!(name, "Metadata"),
            Type::X86Amx => write!(name, "x86amx"),
            Type::X86Mmx => write!(name, "x86mmx"),
            _ => Ok(()),
        };
        pending.extend(parts.into_iter().rev());
    }
    (name, has_unnamed_struct)
}

impl Context<'_> {
    pub(crate) fn global_named(&self, name: &[u8]) -> Option<GlobalId> {
        let all = || self.top.globals.iter().map(|&id| (final_name(self, id), id)).collect();
        self.memo.globals_by_name.get_or_init(all).get(name).copied()
    }
}
