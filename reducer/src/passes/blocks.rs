//! Passes on control flow.

use llvet_ir::{BlockId, CallParts, Module, Opcode, Operand, TypeId, Value};
use rustc_hash::FxHashMap;

use crate::edit::{all_blocks, all_insts, end_with};
use crate::picker::Picker;
use crate::stand_in::zero;

/// Ends a block by returning zero, which takes along all that only it led to.
pub(super) fn to_returns(module: &mut Module, picker: &mut Picker) {
    for id in module.top.globals.clone() {
        let Some(result) = module.signature(module[id].value_type).map(|signature| signature.result) else { continue };
        for block in module.blocks_of(id).to_vec() {
            if module.terminator(block).is_some_and(|inst| module[inst].opcode != Opcode::Ret) && picker.take() {
                let returned = Vec::from_iter((result != TypeId::VOID).then(|| zero(module, result)));
                module[block].insts.pop();
                module.add_inst(block, Opcode::Ret, TypeId::VOID, &returned);
            }
        }
    }
}

/// Cuts off a block's successors where it must not return.
pub(super) fn to_unreachable(module: &mut Module, picker: &mut Picker) {
    for block in all_blocks(module) {
        if module.successors(block).next().is_some() && picker.take() {
            end_with(module, block, None);
        }
    }
}

pub(super) fn first_successors(module: &mut Module, picker: &mut Picker) {
    keep_one_successor(module, picker, <[BlockId]>::first);
}

pub(super) fn last_successors(module: &mut Module, picker: &mut Picker) {
    keep_one_successor(module, picker, <[BlockId]>::last);
}

fn keep_one_successor(module: &mut Module, picker: &mut Picker, choose: fn(&[BlockId]) -> Option<&BlockId>) {
    for block in all_blocks(module) {
        let mut successors: Vec<_> = module.successors(block).collect();
        let is_choice = successors.len() > 1;
        // A plain branch cannot lead to a pad.
        successors.retain(|&to| !module[to].insts.iter().any(|&inst| module[inst].opcode.is_pad()));
        if is_choice && picker.take() {
            end_with(module, block, choose(&successors).copied());
        }
    }
}

/// Removes a block. For an entry block, the next takes its place.
pub(super) fn all(module: &mut Module, picker: &mut Picker) {
    for id in module.top.globals.clone() {
        if module.blocks_of(id).len() > 1
            && let Some(function) = module[id].as_function_mut()
        {
            picker.remove_from(&mut function.blocks);
        }
    }
}

/// Appends a block to its only predecessor.
pub(super) fn merge(module: &mut Module, picker: &mut Picker) {
    let mut predecessors = FxHashMap::<BlockId, usize>::default();
    for block in all_blocks(module) {
        module.successors(block).for_each(|successor| *predecessors.entry(successor).or_default() += 1);
    }
    for id in module.top.globals.clone() {
        for block in module.blocks_of(id).to_vec() {
            let Some(next) = jump_target(module, block).filter(|next| predecessors[next] == 1) else { continue };
            if !picker.take() {
                continue;
            }
            let mut moved = std::mem::take(&mut module[next].insts);
            for phi in moved.extract_if(.., |inst| module[*inst].opcode == Opcode::Phi).collect::<Vec<_>>() {
                if let Some(&incoming) = module.operands(phi).first() {
                    module.replace_uses(Value::Inst(phi), incoming);
                }
            }
            module[block].insts.pop();
            module[block].insts.extend(moved);
            for successor in module.successors(block).collect::<Vec<_>>() {
                rename_incoming(module, successor, next, &[block]);
            }
            if let Some(function) = module[id].as_function_mut() {
                function.blocks.retain(|&other| other != next);
            }
        }
    }
}

/// Sends the predecessors of a block straight to where it jumps.
pub(super) fn bypass(module: &mut Module, picker: &mut Picker) {
    for id in module.top.globals.clone() {
        for block in module.blocks_of(id).iter().skip(1).copied().collect::<Vec<_>>() {
            let Some(next) = jump_target(module, block).filter(|_| picker.take()) else { continue };
            let mut predecessors = Vec::new();
            for from in module.blocks_of(id).to_vec() {
                let Some(terminator) = module.terminator(from) else { continue };
                for index in 0..module.operands(terminator).len() {
                    if module.operands(terminator)[index] == block.into() {
                        module.set_operand(terminator, index, next.into());
                        predecessors.push(from);
                    }
                }
            }
            rename_incoming(module, next, block, &predecessors);
        }
    }
}

pub(super) fn switch_cases(module: &mut Module, picker: &mut Picker) {
    for switch in all_insts(module) {
        if module[switch].opcode == Opcode::Switch {
            let pairs = module.operands(switch).chunks(2).enumerate();
            let kept: Vec<Operand> =
                pairs.filter(|(at, _)| *at == 0 || !picker.take()).flat_map(|(_, pair)| pair).copied().collect();
            module[switch].operands = module.list(&kept);
        }
    }
}

/// Turns an `invoke` or a `callbr` into a `call` and a branch.
pub(super) fn invokes(module: &mut Module, picker: &mut Picker) {
    for block in all_blocks(module) {
        let Some(inst) = module.terminator(block) else { continue };
        let Some(mut call) = module.call_site(inst).filter(|_| picker.take()).map(CallParts::from) else { continue };
        let normal: Vec<Operand> = call.destinations.drain(..).take(1).collect();
        module[inst].opcode = Opcode::Call;
        module.set_call(inst, &call);
        module.add_inst(block, Opcode::Br, TypeId::VOID, &normal);
    }
}

/// The other block that a block ends by jumping to.
fn jump_target(module: &Module, block: BlockId) -> Option<BlockId> {
    let terminator = module.terminator(block).filter(|&inst| module[inst].opcode == Opcode::Br)?;
    let [target] = module.operands(terminator) else { return None };
    target.value.as_block().filter(|&target| target != block)
}

/// Makes the PHIs of `block` take from each of `new` what they took from `old`.
fn rename_incoming(module: &mut Module, block: BlockId, old: BlockId, new: &[BlockId]) {
    for phi in module[block].insts.clone() {
        if module[phi].opcode == Opcode::Phi {
            let entries = module.operands(phi).chunks(2).flat_map(|entry| match entry {
                &[value, from] if from == old.into() => new.iter().flat_map(|&from| [value, from.into()]).collect(),
                _ => entry.to_vec(),
            });
            module[phi].operands = module.list(&entries.collect::<Vec<Operand>>());
        }
    }
}
