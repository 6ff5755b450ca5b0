//! RISC-V's cryptography intrinsics, from before they all worked on `i32`.

use llvet_ir::Feature::*;
use llvet_ir::{Opcode, Operand, TypeId};

use super::{Builder, Row, row};

pub(super) const ROWS: &[Row] = &[
    row("aes32{d,e}s{i,mi}", |b| with_byte_select(b, &b.name))
        .with(RetiredRiscvCrypto)
        .when(|old| old.parameter(2) != TypeId::I32),
    row("sm4{ks,ed}*", |b| with_byte_select(b, stem(b, "sm4ks")))
        .with(RetiredRiscvCrypto)
        .when(|old| old.parameter(2) != TypeId::I32 || old.own.result == TypeId::I64),
    row("sha256{sig,sum}{0,1}*", |b| narrowed(b, stem(b, "sha256sig0"))).with(RetiredRiscvCrypto).when(returns_i64),
    row("sm3p{0,1}*", |b| narrowed(b, stem(b, "sm3p0"))).with(RetiredRiscvCrypto).when(returns_i64),
];

fn returns_i64(old: &super::Declaration<'_>) -> bool {
    old.own.result == TypeId::I64
}

/// The name without its suffix, in a family whose names are as long as `model`.
fn stem<'a>(b: &'a Builder<'_>, model: &str) -> &'a str {
    &b.name[.."riscv.".len() + model.len()]
}

fn with_byte_select(b: &Builder<'_>, name: &str) -> Operand {
    if b.result != TypeId::I64 && b.arg(2).ty == TypeId::I32 {
        return b.lacks("the type that it is declared with");
    }
    let narrow = |source| if b.result == TypeId::I64 { b.cast(Opcode::Trunc, source, TypeId::I32) } else { source };
    let [first, second] = b.first_args().map(narrow);
    b.resize(b.call(name, &[], &[first, second, b.number(TypeId::I32, b.immediate(2))]), b.result)
}

fn narrowed(b: &Builder<'_>, name: &str) -> Operand {
    if b.result != TypeId::I64 {
        return b.lacks("the type that it is declared with");
    }
    b.resize(b.call(name, &[], &[b.cast(Opcode::Trunc, b.arg(0), TypeId::I32)]), b.result)
}
