//! What edits put into slots: numbers, strings, types and values, either found in the module or made up.

use llvet_ir::{Align, ConstantKind, FloatType, GlobalId, Lanes, Operand, Symbol, Type, TypeId, Value};

use super::Editor;
use crate::choose::Choose;

impl Editor<'_, '_> {
    /// A small number, a neighbour of `old`, or one at the edge of some width.
    pub(super) fn number_near(&mut self, old: i64) -> i64 {
        crate::numbers::near(old.into(), self.u) as i64
    }

    pub(super) fn alignment(&mut self) -> Option<Align> {
        Align::new(self.u.one_of([0, 1, 2, 16, 1 << 14, 1 << 15, 1 << 29, 1 << 32]))
    }

    /// A string that differs from `old` a little, or altogether.
    pub(super) fn string_near(&mut self, old: Symbol) -> Symbol {
        let mut text = self.module[old].to_vec();
        let at = self.u.below(text.len());
        match self.u.below(6) {
            0 => text.clear(),
            1 => text.truncate(at),
            2 if !text.is_empty() => _ = text.remove(at),
            3 => text.insert(at, self.u.one_of(*b",,0-x*=!~{")),
            _ => text = self.u.one_of(["true", "false", "0", "-1", "none", "x", "4294967296"]).into(),
        }
        self.module.symbol(text)
    }

    pub(super) fn any_type(&mut self) -> TypeId {
        let old = self.u.below(self.module.type_ids().len());
        let found = self.module.type_ids().nth(old).filter(|&ty| ty != TypeId::UNKNOWN && ty != TypeId::PTR);
        match found {
            Some(ty) if self.u.one_in(3) => ty,
            _ => self.type_near(TypeId::I32),
        }
    }

    /// A type that differs from `old` in one respect: its elements, their number, or its address space.
    pub(super) fn type_near(&mut self, old: TypeId) -> TypeId {
        let (lanes, element) = (self.module.lanes(old), self.module.scalar_type(old));
        match self.u.below(12) {
            0..=5 => {
                let element = self.scalar_near(element);
                self.module.with_lanes(element, lanes)
            }
            6..=8 if self.is_scalar(element) => {
                let count = self.u.one_of([1, 2, 3, 4, 8, 16]);
                let scalable = lanes.is_some_and(|lanes| lanes.scalable) != self.u.one_in(4);
                self.module.with_lanes(element, Some(Lanes { count, scalable }))
            }
            9 if lanes.is_some() => element,
            10 => self.module.intern_type(Type::Array { element: old, len: self.u.one_of([0, 1, 2, 1 << 32]) }),
            11 => self.module.intern_type(Type::Struct { fields: [old, TypeId::I8].into(), packed: false }),
            _ => self.scalar_near(element),
        }
    }

    fn is_scalar(&self, ty: TypeId) -> bool {
        matches!(self.module[ty], Type::Int(_) | Type::Float(_) | Type::Pointer { .. })
    }

    fn scalar_near(&mut self, old: TypeId) -> TypeId {
        let class = match self.module[old] {
            _ if self.u.one_in(2) => self.u.below(3),
            Type::Int(_) => 0,
            Type::Float(_) => 1,
            _ => 2,
        };
        match class {
            0 => self.module.int_type(self.u.one_of([1, 4, 8, 16, 24, 32, 64, 128])),
            1 => self.module.intern_type(Type::Float(FloatType::ALL[self.u.below(FloatType::ALL.len())])),
            _ => self.module.pointer_type(self.u.one_of([TypeId::I8, TypeId::I32]), self.u.one_of([0, 0, 1, 3, 5])),
        }
    }

    /// A constant that the reader takes for one of type `ty`.
    pub(super) fn constant(&mut self, ty: TypeId) -> Operand {
        let globals = self.module.top.globals.iter().filter(|&&global| self.module[global].ty == ty);
        let global = self.u.pick_from(globals).copied();
        let kind = match (&self.module[ty], self.u.below(5)) {
            (Type::Token, _) => ConstantKind::None,
            (Type::Metadata, _) => {
                let node = self.module.new_tuple(&[]);
                return self.module.metadata_operand(llvet_ir::Metadata::Node(node));
            }
            (_, 0) => self.u.one_of([|| ConstantKind::Undef, || ConstantKind::Poison])(),
            (Type::Int(_), _) => {
                let number = self.number_near(1);
                return self.module.int(ty, number);
            }
            (Type::Float(FloatType::Float | FloatType::Double), _) => {
                ConstantKind::Float(self.u.one_of([0.0, -1.0, 1.0, f64::INFINITY, f64::NAN]).into())
            }
            (Type::Pointer { .. }, 2..) if let Some(global) = global => {
                return self.module.operand(Value::Global(global));
            }
            (Type::Pointer { .. }, _) => ConstantKind::Null,
            _ => ConstantKind::Zero,
        };
        self.module.constant(ty, kind)
    }

    /// The arguments, blocks and results of a function, wherever they are defined.
    fn locals(&self, function: GlobalId) -> Vec<Operand> {
        let Some(body) = self.module[function].as_function() else { return Vec::new() };
        let arguments = body.arguments.iter().copied().map(Value::Argument);
        let blocks = body.blocks.iter().copied().map(Value::Block);
        let values = arguments.chain(blocks).chain(self.module.insts_of(function).map(Value::Inst));
        values.map(|value| self.module.operand(value)).filter(|operand| operand.ty != TypeId::VOID).collect()
    }

    /// Some value of `old`'s type other than `old`.
    pub(super) fn other_value(&mut self, old: Operand, function: GlobalId) -> Option<Operand> {
        if let Some(metadata) = self.module.as_metadata(old.value) {
            let metadata = Some(self.metadata_near(metadata)).filter(|metadata| !metadata.is_null())?;
            return Some(self.module.metadata_operand(metadata));
        }
        let locals = self.locals(function);
        let local = self.u.pick_from(locals.into_iter().filter(|local| local.ty == old.ty && *local != old));
        let new = match (local, self.module.as_int(old.value).and_then(|int| int.to_i64())) {
            _ if old.ty == TypeId::LABEL => local?,
            (_, Some(number)) if !self.u.one_in(3) => {
                let number = self.number_near(number);
                self.module.int(old.ty, number)
            }
            (Some(local), _) if !self.u.one_in(3) => local,
            _ => self.constant(old.ty),
        };
        (new != old).then_some(new)
    }

    /// A value of any type, and seldom a block.
    pub(super) fn any_value(&mut self, function: GlobalId) -> Operand {
        let is_label = self.u.one_in(12);
        match self
            .u
            .pick_from(self.locals(function).into_iter().filter(|local| (local.ty == TypeId::LABEL) == is_label))
        {
            Some(local) if self.u.one_in(2) => local,
            _ => self.any_constant(),
        }
    }

    pub(super) fn any_constant(&mut self) -> Operand {
        match self.global() {
            Some(global) if self.u.one_in(4) => self.module.operand(Value::Global(global)),
            _ => {
                let ty = if self.u.one_in(2) {
                    self.u.one_of([TypeId::I32, TypeId::I64])
                } else {
                    self.type_near(TypeId::I32)
                };
                self.constant(ty)
            }
        }
    }

    /// Leaves `undef` wherever a value that is going away, or changing its type, was used.
    pub(super) fn forget(&mut self, value: Value) {
        let ty = self.module.type_of(value);
        if ty != TypeId::VOID {
            let undef = self.module.constant(ty, ConstantKind::Undef);
            self.module.replace_uses(value, undef);
        }
    }
}
