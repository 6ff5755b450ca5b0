//! Looking through the operations that leave a pointer pointing at the same object.

use llvet_ir::facts::AttrKind;
use llvet_ir::{Flags, GlobalId, GlobalKind, Opcode, Value};

use super::SHORT_CHAIN;
use crate::context::Context;
use crate::memo::Through;

impl Context<'_> {
    /// The pointer behind casts, offsets of zero, and calls that return an argument.
    #[inline]
    pub(crate) fn strip_casts(&self, pointer: Value) -> Value {
        if let Value::Global(_) = pointer { pointer } else { self.strip(pointer, Through::ZeroOffsets) }
    }

    pub(crate) fn strip_casts_and_aliases(&self, pointer: Value) -> Value {
        self.strip(pointer, Through::ZeroOffsetsAndAliases)
    }

    pub(crate) fn strip_in_bounds_offsets(&self, pointer: Value) -> Value {
        self.strip(pointer, Through::InBoundsOffsets)
    }

    /// The function that `value` is.
    #[inline]
    pub(crate) fn function_named(&self, value: Value) -> Option<GlobalId> {
        value.as_global().filter(|&global| self[global].as_function().is_some())
    }

    fn strip(&self, mut pointer: Value, through: Through) -> Value {
        for _ in 0..SHORT_CHAIN {
            let Some(next) = self.step(pointer, through) else { return pointer };
            pointer = next;
        }
        // Until its end is known, a link ends at itself. That stops a cycle, as dead code and aliases can form.
        let (mut ends, mut path) = (self.memo.stripped.borrow_mut(), Vec::new());
        let end = loop {
            if let Some(&end) = ends.get(&(through, pointer)) {
                break end;
            }
            let Some(next) = self.step(pointer, through) else { break pointer };
            ends.insert((through, pointer), pointer);
            path.push(std::mem::replace(&mut pointer, next));
        };
        ends.extend(path.into_iter().map(|link| ((through, link), end)));
        end
    }

    fn step(&self, pointer: Value, through: Through) -> Option<Value> {
        let (opcode, flags, operands) = match pointer {
            Value::Inst(inst) => (self[inst].opcode, self[inst].flags, self.operands(inst)),
            Value::Global(global) => match self[global].kind {
                GlobalKind::Alias(aliasee) if through == Through::ZeroOffsetsAndAliases => return Some(aliasee.value),
                _ => return None,
            },
            _ => self.as_expr(pointer).map(|expr| (expr.opcode, expr.flags, &*expr.operands))?,
        };
        let (source, indices) = operands.split_first()?;
        let source = match opcode {
            Opcode::BitCast | Opcode::AddrSpaceCast => source,
            Opcode::GetElementPtr if through == Through::InBoundsOffsets => {
                flags.contains(Flags::INBOUNDS).then_some(source)?
            }
            Opcode::GetElementPtr if indices.iter().all(|index| self.as_unsigned(index.value) == Some(0)) => source,
            _ => {
                let call = self.call(pointer.as_inst()?)?;
                &call.arguments
                    [(0..call.arguments.len()).find(|&index| call.argument_has(index, AttrKind::Returned))?]
            }
        };
        (self.is_pointer(self.type_of(pointer)) && self.is_pointer(source.ty)).then_some(source.value)
    }
}
