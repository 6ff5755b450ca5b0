//! Respells records as releases before LLVM 14 wrote them. LLVM still reads those, and no writer makes them any more.

use arbitrary::Unstructured;
use llvet_ir::bitcode::codes::{attribute, block, constant, function, metadata, module, symbol, ty};
use llvet_ir::bitcode::{Block, Item, Record, Tree};

use crate::choose::Choose;

/// A block, a code of today, the code that it once had, and what else differed.
type OldForm = (u32, u32, u32, fn(&mut Vec<u64>, &mut Context) -> Option<()>);

struct Context<'a, 'u> {
    /// For each type, what it points to if it is a typed pointer.
    pointers: Vec<Option<u64>>,
    u: &'a mut Unstructured<'u>,
}

const FORMS: &[OldForm] = &[
    (block::TYPE, ty::FUNCTION, ty::FUNCTION_OLD, |it, _| insert(it, 1, 0)),
    (block::PARAMATTR, attribute::ENTRY, attribute::ENTRY_OLD, attribute_bits),
    (block::MODULE, module::GLOBALVAR, module::GLOBALVAR, |it, cx| cx.by_address(it, 2).and(clear(it, 3, !1))),
    (block::MODULE, module::FUNCTION, module::FUNCTION, |it, cx| cx.by_address(it, 2)),
    (block::MODULE, module::ALIAS, module::ALIAS_OLD, |it, cx| cx.by_address(it, 2).and(remove(it, 3))),
    (block::MODULE, module::GLOBALVAR, module::GLOBALVAR, linkage),
    (block::MODULE, module::FUNCTION, module::FUNCTION, linkage),
    (block::CONSTANTS, constant::INLINEASM, constant::INLINEASM_OLD, |it, _| remove(it, 0)),
    (block::CONSTANTS, constant::INLINEASM, constant::INLINEASM_OLD2, |it, _| remove(it, 0)),
    (block::CONSTANTS, constant::INLINEASM, constant::INLINEASM_OLD3, |it, _| remove(it, 0)),
    (block::CONSTANTS, constant::GEP_OLD, constant::GEP_OLD, |it, _| remove(it, 0)),
    (block::CONSTANTS, constant::INBOUNDS_GEP, constant::INBOUNDS_GEP, |it, _| remove(it, 0)),
    (block::CONSTANTS, constant::EXTRACTELT, constant::EXTRACTELT, |it, _| remove(it, 2)),
    (block::CONSTANTS, constant::INSERTELT, constant::INSERTELT, |it, _| remove(it, 2)),
    (block::CONSTANTS, constant::SHUFVEC_EX, constant::SHUFFLEVEC, |it, _| remove(it, 0)),
    (block::FUNCTION, function::LOAD, function::LOAD, |it, _| remove(it, 1)),
    (block::FUNCTION, function::LOADATOMIC, function::LOADATOMIC, |it, _| remove(it, 1)),
    (block::FUNCTION, function::STORE, function::STORE_OLD, |_, _| Some(())),
    (block::FUNCTION, function::STOREATOMIC, function::STOREATOMIC_OLD, |_, _| Some(())),
    (block::FUNCTION, function::CMPXCHG, function::CMPXCHG_OLD, |it, cx| keep(it, 6 + cx.u.below(3))),
    (block::FUNCTION, function::ATOMICRMW, function::ATOMICRMW_OLD, |it, cx| keep(it, 6 + cx.u.below(2))),
    (block::FUNCTION, function::GEP, function::GEP_OLD, |it, _| remove(it, 0).and(remove(it, 0))),
    (block::FUNCTION, function::GEP, function::INBOUNDS_GEP_OLD, |it, _| remove(it, 0).and(remove(it, 0))),
    (block::FUNCTION, function::VSELECT, function::SELECT, |_, _| Some(())),
    (block::FUNCTION, function::CMP2, function::CMP, |_, _| Some(())),
    (block::FUNCTION, function::ALLOCA, function::ALLOCA, |it, cx| cx.by_address(it, 0).and(clear(it, 3, 1 << 6))),
    (block::FUNCTION, function::CALL, function::CALL, |it, _| clear(it, 1, 1 << 15).and(remove(it, 2))),
    (block::FUNCTION, function::INVOKE, function::INVOKE, |it, _| clear(it, 1, 1 << 13).and(remove(it, 4))),
    (block::FUNCTION, function::CALLBR, function::CALLBR, |it, _| {
        clear(it, 1, 1 << 15).and(it.get(3).copied()).and_then(|count| remove(it, (count as usize).checked_add(4)?))
    }),
    (block::FUNCTION, function::LANDINGPAD, function::LANDINGPAD_OLD, |it, cx| insert(it, 1, cx.u.below(24) as u64)),
    (block::FUNCTION, function::SWITCH, function::SWITCH, ranged_switch),
    (block::METADATA, metadata::NODE, metadata::OLD_NODE, typed_elements),
    (block::METADATA, metadata::VALUE, metadata::OLD_NODE, |_, _| Some(())),
    (block::METADATA, metadata::VALUE, metadata::OLD_FN_NODE, |_, _| Some(())),
    (block::METADATA, metadata::SUBPROGRAM, metadata::SUBPROGRAM, separate_flags),
    (block::METADATA, metadata::COMPILE_UNIT, metadata::COMPILE_UNIT, |it, cx| cx.refer(it, 11)),
    (block::METADATA, metadata::GLOBAL_VAR, metadata::GLOBAL_VAR, |it, cx| clear(it, 0, 6).and(cx.refer(it, 9))),
    (block::METADATA, metadata::LOCAL_VAR, metadata::LOCAL_VAR, |it, _| {
        clear(it, 0, 2).and(insert(it, 1, 0x100)).and(keep(it, 9))
    }),
    (block::METADATA, metadata::NAMESPACE, metadata::NAMESPACE, |it, _| insert(it, 2, 0).and(insert(it, 4, 0))),
    (block::METADATA, metadata::COMPOSITE_TYPE, metadata::COMPOSITE_TYPE, |it, _| clear(it, 0, 2)),
    (block::METADATA, metadata::SUBROUTINE_TYPE, metadata::SUBROUTINE_TYPE, |it, _| clear(it, 0, 2)),
    (block::METADATA, metadata::EXPRESSION, metadata::EXPRESSION, |it, cx| clear(it, 0, cx.u.one_of([2, 4, 6]))),
    (block::METADATA, metadata::SUBRANGE, metadata::SUBRANGE, |it, _| clear(it, 0, 4).and(keep(it, 3))),
    (block::METADATA, metadata::ENUMERATOR, metadata::ENUMERATOR, |it, _| clear(it, 0, 4).and(keep(it, 3))),
];

/// Respells all the records of one kind, or the names of the globals.
pub(super) fn respell(tree: &mut Tree, u: &mut Unstructured) -> Option<&'static str> {
    if u.one_in(12) {
        return without_string_table(tree).map(|()| "old symbol table");
    }
    let (mut present, mut pointers) = (Vec::new(), Vec::new());
    tree.for_each_block(|block| {
        let id = block.id;
        for Record { code, operands, .. } in block.records_mut() {
            present.push((id, *code));
            let is_type = id == block::TYPE && !matches!(*code, ty::NUMENTRY | ty::STRUCT_NAME);
            pointers.extend(is_type.then(|| operands.first().copied().filter(|_| *code == ty::POINTER)));
        }
    });
    let &(id, code, old, edit) = u.pick_from(FORMS.iter().filter(|form| present.contains(&(form.0, form.1))))?;
    let mut context = Context { pointers, u };
    tree.for_each_block(|block| {
        let is_its_block = block.id == id;
        for record in block.records_mut().filter(|record| is_its_block && record.code == code) {
            let mut operands = record.operands.clone();
            if edit(&mut operands, &mut context).is_some() {
                (record.code, record.operands) = (old, operands);
            }
        }
    });
    Some("old record")
}

impl Context<'_, '_> {
    /// Names a pointer to a type in the place of that type.
    fn by_address(&self, operands: &mut [u64], index: usize) -> Option<()> {
        let ty = operands.get_mut(index)?;
        self.pointers.iter().position(|&pointee| pointee == Some(*ty)).map(|pointer| *ty = pointer as u64)
    }

    /// Has an operand refer to the same metadata as another, or to that next to it.
    fn refer(&mut self, operands: &mut [u64], index: usize) -> Option<()> {
        let other = self.u.pick(operands)?.wrapping_add(self.u.below(3) as u64);
        operands.get_mut(index).map(|operand| *operand = other)
    }
}

fn insert(operands: &mut Vec<u64>, index: usize, operand: u64) -> Option<()> {
    (index <= operands.len()).then(|| operands.insert(index, operand))
}

fn remove(operands: &mut Vec<u64>, index: usize) -> Option<()> {
    (index < operands.len()).then(|| _ = operands.remove(index))
}

fn keep(operands: &mut Vec<u64>, count: usize) -> Option<()> {
    (count <= operands.len()).then(|| operands.truncate(count))
}

fn clear(operands: &mut [u64], index: usize, bits: u64) -> Option<()> {
    operands.get_mut(index).map(|operand| *operand &= !bits)
}

/// Some linkages implied a comdat or a storage class, for which the record had no operands yet.
fn linkage(operands: &mut Vec<u64>, cx: &mut Context) -> Option<()> {
    *operands.get_mut(5)? = cx.u.below(16) as u64;
    keep(operands, 10 + cx.u.below(5))
}

/// Each place had a word with a bit for each attribute.
fn attribute_bits(operands: &mut Vec<u64>, cx: &mut Context) -> Option<()> {
    let place = |_| [cx.u.one_of([u32::MAX.into(), 0, 1, 2]), 1 << cx.u.below(52) | 1 << cx.u.below(16)];
    *operands = (0..operands.len()).flat_map(place).collect();
    Some(())
}

/// In LLVM 3.3, a case was a list of numbers and ranges.
fn ranged_switch(operands: &mut Vec<u64>, cx: &mut Context) -> Option<()> {
    let (head, cases) = operands.split_first_chunk::<3>()?;
    let mut old = [&[0x4b5 << 16], &head[..], &[cases.len() as u64 / 2]].concat();
    for (&[_, target], low) in cases.as_chunks().0.iter().zip((0..).step_by(8)) {
        old.extend(if cx.u.one_in(2) { vec![1, 0, low, low + 4, target] } else { vec![1, 1, low, target] });
    }
    *operands = old;
    Some(())
}

/// Each element of a tuple came with a type, which was mostly `metadata`.
fn typed_elements(operands: &mut Vec<u64>, cx: &mut Context) -> Option<()> {
    let ty = cx.u.below(cx.pointers.len()) as u64;
    *operands = operands.iter().flat_map(|id| [ty, id.saturating_sub(1)]).collect();
    Some(())
}

/// A subprogram had an operand for each of its flags, and before that, its function in the place of its unit.
fn separate_flags(operands: &mut Vec<u64>, cx: &mut Context) -> Option<()> {
    let &[flags, .., scope_line, container, own, index, shared] = operands.first_chunk::<12>()?;
    let bit = |number: u32| own >> number & 1;
    operands.splice(7..12, [bit(2), bit(3), scope_line, container, own & 3, index, shared, bit(4)]);
    operands[0] = flags & cx.u.one_of([3, 3, 1]);
    keep(operands, 18 + cx.u.below(4))
}

/// Before LLVM 5, the names of globals were in a symbol table, and that of a comdat in its record.
fn without_string_table(tree: &mut Tree) -> Option<()> {
    let position = tree.items.iter().position(|item| matches!(item, Item::Block(Block { id: block::STRTAB, .. })))?;
    let strings = tree.items.remove(position).as_block_mut()?.records_mut().next()?.blob.take()?;
    let module = tree.items.iter_mut().filter_map(Item::as_block_mut).find(|block| block.id == block::MODULE)?;
    let (mut symbols, mut ids) = (Block::new(block::VALUE_SYMTAB), 0..);
    for Record { code, operands, .. } in module.records_mut() {
        if *code == module::VERSION {
            *operands = vec![1];
        } else if let module::COMDAT | module::GLOBALVAR | module::FUNCTION | module::ALIAS | module::IFUNC = *code {
            let (&[offset, length], rest) = operands.split_first_chunk()?;
            let name = strings.get(offset as usize..)?.get(..length as usize)?.iter().copied().map(u64::from);
            *operands = match *code {
                module::COMDAT => rest.iter().copied().chain([length]).chain(name).collect(),
                _ => {
                    symbols.record(symbol::ENTRY, ids.next().into_iter().chain(name));
                    // A partition is in the string table too.
                    let before_partition = match *code {
                        module::FUNCTION => 17,
                        module::GLOBALVAR => 14,
                        module::ALIAS => 9,
                        _ => 6,
                    };
                    rest.iter().copied().take(before_partition).collect()
                }
            };
        }
    }
    let first_body =
        module.items.iter().position(|item| matches!(item, Item::Block(Block { id: block::FUNCTION, .. })));
    module.items.insert(first_body.unwrap_or(module.items.len()), Item::Block(symbols));
    Some(())
}
