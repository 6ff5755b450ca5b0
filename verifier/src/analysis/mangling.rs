//! The name that an overloaded intrinsic has for the types in its slots.

use std::io::Write;

use llvet_ir::facts::Intrinsic;
use llvet_ir::{FloatType, GlobalId, Module, Name, Signature, Type, TypeId};

use super::signature;
use crate::context::Context;

/// Whether `llvm.NAME` is the right name for an intrinsic with these types in its slots.
pub(crate) fn is_named_for(module: &Module, name: &[u8], intrinsic: Intrinsic, overloads: &[TypeId]) -> bool {
    let (mangled, has_unnamed_struct) = mangled_name(module, intrinsic, overloads);
    let Some(suffix) = name.strip_prefix(&mangled[..]) else { return false };
    if !has_unnamed_struct {
        return suffix.is_empty();
    }
    // The first number that is free tells such structs apart.
    let is_taken =
        |number: &u32| module.find_symbol([b"llvm.", &mangled[..], format!(".{number}").as_bytes()].concat()).is_some();
    (0..).take_while(is_taken).any(|number| suffix == format!(".{number}").as_bytes())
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
