//! Values where they are used: names, literals and constant expressions.

use super::Printer;
use crate::{Brackets, Constant, ConstantKind, Expr, ExprDetail, FloatLiteral, FloatType, InRange, InlineAsm};
use crate::{Integer, Operand, TypeId, Value};

impl Printer<'_> {
    /// `T v`
    pub(super) fn operand(&mut self, operand: &Operand) -> &mut Self {
        self.ty(operand.ty).text(" ").value(operand.value)
    }

    pub(super) fn operands(&mut self, operands: &[Operand]) -> &mut Self {
        self.list(operands, Self::operand)
    }

    pub(super) fn value(&mut self, value: Value) -> &mut Self {
        let module = self.module;
        match value {
            Value::Constant(id) => self.constant(&module[id]),
            Value::Metadata(id) => self.nested(|this| this.metadata(module[id])),
            Value::Global(_) => self.text("@").value_name(value),
            Value::Argument(_) | Value::Block(_) | Value::Inst(_) => self.text("%").value_name(value),
        }
    }

    pub(super) fn value_name(&mut self, value: Value) -> &mut Self {
        self.name(self.module.name_of(value), |numbering| numbering.of_value(value))
    }

    pub(super) fn integer(&mut self, integer: &Integer) -> &mut Self {
        match integer.to_i64() {
            Some(small) => self.number(small),
            None if integer.significant_bits() / 4 > self.limit as u64 => self.text("<a huge number>"),
            None => self.show(integer),
        }
    }

    fn constant(&mut self, constant: &Constant) -> &mut Self {
        match &constant.kind {
            ConstantKind::Int(int) if constant.ty == TypeId::I1 => self.show(*int != Integer::ZERO),
            ConstantKind::Int(int) => self.integer(int),
            ConstantKind::Float(literal) => self.float(*literal),
            ConstantKind::Null => self.text("null"),
            ConstantKind::None => self.text("none"),
            ConstantKind::Undef => self.text("undef"),
            ConstantKind::Poison => self.text("poison"),
            ConstantKind::Zero => self.text("zeroinitializer"),
            ConstantKind::Bytes(bytes) => self.text("c").quoted(*bytes),
            ConstantKind::Aggregate(brackets, elements) => match (brackets, elements.is_empty()) {
                (Brackets::Array, _) => self.enclosed("[", elements, "]"),
                (Brackets::Vector, _) => self.enclosed("<", elements, ">"),
                (Brackets::Struct, true) => self.text("{}"),
                (Brackets::Struct, false) => self.enclosed("{ ", elements, " }"),
                (Brackets::PackedStruct, true) => self.text("<{}>"),
                (Brackets::PackedStruct, false) => self.enclosed("<{ ", elements, " }>"),
            },
            ConstantKind::Splat(element) => self.enclosed("splat (", &[*element], ")"),
            ConstantKind::BlockAddress(function, block) => {
                self.text("blockaddress(").value(Value::Global(*function));
                self.text(", ").value(Value::Block(*block)).text(")")
            }
            ConstantKind::DsoLocalEquivalent(id) => self.text("dso_local_equivalent ").value(Value::Global(*id)),
            ConstantKind::NoCfi(id) => self.text("no_cfi ").value(Value::Global(*id)),
            ConstantKind::PtrAuth(operands) => self.enclosed("ptrauth (", operands, ")"),
            ConstantKind::Expr(expr) => self.nested(|this| this.expression(expr, constant.ty)),
            ConstantKind::InlineAsm(asm) => self.inline_asm(asm),
        }
    }

    fn enclosed(&mut self, open: &str, operands: &[Operand], close: &str) -> &mut Self {
        self.text(open).nested(|this| this.operands(operands)).text(close)
    }

    fn float(&mut self, FloatLiteral { format, bits }: FloatLiteral) -> &mut Self {
        let double = f64::from_bits(bits as u64);
        match format {
            FloatType::Half => self.show(format_args!("0xH{bits:04X}")),
            FloatType::BFloat => self.show(format_args!("0xR{bits:04X}")),
            FloatType::X86Fp80 => self.show(format_args!("0xK{bits:020X}")),
            FloatType::Fp128 => self.show(format_args!("0xL{bits:032X}")),
            FloatType::PpcFp128 => self.show(format_args!("0xM{bits:032X}")),
            // In this range the shortest decimal has a point and no exponent, and it reads back exactly.
            _ if double == 0.0 || (1e-3..1e15).contains(&double.abs()) => self.show(format_args!("{double:?}")),
            _ => self.show(format_args!("0x{bits:016X}")),
        }
    }

    fn expression(&mut self, expr: &Expr, ty: TypeId) -> &mut Self {
        self.text(expr.opcode.keyword()).text(" ").leading_flags(expr.flags);
        let mut in_range = None;
        match &expr.detail {
            ExprDetail::Predicate(predicate) => self.text(predicate.keyword()).text(" ("),
            ExprDetail::Gep(source, marker) => {
                match marker {
                    Some(InRange::Offsets(start, end)) => {
                        self.text("inrange(").integer(start).text(", ").integer(end).text(") ");
                    }
                    Some(InRange::Operand(position)) => in_range = Some(*position),
                    None => {}
                }
                self.text("(").ty(*source).text(", ")
            }
            ExprDetail::None | ExprDetail::Indices(_) => self.text("("),
        };
        self.list((0..).zip(&expr.operands), |this, (position, operand)| {
            this.text_if(in_range == Some(position), "inrange ").operand(operand)
        });
        if let ExprDetail::Indices(indices) = &expr.detail {
            self.indices(indices);
        }
        if expr.opcode.is_cast() {
            self.text(" to ").ty(ty);
        }
        self.text(")")
    }

    pub(super) fn indices(&mut self, indices: &[u32]) -> &mut Self {
        self.separated("", indices, |this, &index| this.text(", ").number(index))
    }

    fn inline_asm(&mut self, asm: &InlineAsm) -> &mut Self {
        self.text("asm ").text_if(asm.side_effect, "sideeffect ").text_if(asm.align_stack, "alignstack ");
        self.text_if(asm.intel_dialect, "inteldialect ").text_if(asm.unwind, "unwind ");
        self.quoted(asm.text).text(", ").quoted(asm.constraints)
    }
}
