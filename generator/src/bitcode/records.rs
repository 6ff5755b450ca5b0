//! Blind edits to blocks and records.

use arbitrary::Unstructured;
use llvet_ir::bitcode::codes::{self, block, ty};
use llvet_ir::bitcode::{Block, Item, Record, Tree};

use crate::choose::Choose;
use crate::numbers;

/// An edit's name, its weight, and the edit, which gives up if the block has nothing to apply it to.
type Edit = (&'static str, usize, fn(&mut Block, &mut Unstructured) -> Option<()>);

const EDITS: &[Edit] = &[
    ("change operand", 36, change_operand),
    ("drop operand", 5, drop_operand),
    ("add operand", 6, add_operand),
    ("cut record", 8, cut_record),
    ("change code", 6, change_code),
    ("add record", 14, add_record),
    ("replace record", 4, replace_record),
    ("drop entry", 4, drop_entry),
    ("repeat entry", 3, repeat_entry),
    ("move entry", 4, move_entry),
    ("add block", 3, add_block),
    ("change blob", 2, change_blob),
];

const ATTEMPTS: usize = 6;

/// Makes one edit, and names it.
pub(super) fn mutate(tree: &mut Tree, donor: Option<&mut Tree>, u: &mut Unstructured) -> Option<&'static str> {
    if let Some(donor) = donor.filter(|_| u.one_in(2))
        && let Some(()) = splice(tree, donor, u)
    {
        return Some("splice record");
    }
    (0..ATTEMPTS).find_map(|_| {
        let (name, _, edit) = u.pick_weighted(EDITS.iter(), |edit| edit.1)?;
        if u.one_in(64) {
            let mut top = Block { id: u32::MAX, items: std::mem::take(&mut tree.items) };
            let outcome = edit(&mut top, u);
            tree.items = top.items;
            return outcome.map(|()| *name);
        }
        in_some_block(tree, None, u, edit).map(|()| *name)
    })
}

/// Runs `edit` on a block with this id, or with any.
fn in_some_block<T>(
    tree: &mut Tree,
    id: Option<u32>,
    u: &mut Unstructured,
    edit: impl FnOnce(&mut Block, &mut Unstructured) -> Option<T>,
) -> Option<T> {
    let mut weights = Vec::new();
    tree.for_each_block(|block| weights.push(if id.is_none_or(|id| id == block.id) { weight(block) } else { 0 }));
    let (chosen, _) = u.pick_weighted(weights.iter().enumerate(), |it| *it.1)?;
    let (mut numbers, mut edit, mut result) = (0.., Some(edit), None);
    tree.for_each_block(|block| {
        if let Some(edit) = edit.take_if(|_| numbers.next() == Some(chosen)) {
            result = edit(block, u);
        }
    });
    result
}

/// The blocks with many kinds of record get most of the edits.
fn weight(block: &Block) -> usize {
    match block.id {
        block::FUNCTION | block::METADATA | block::CONSTANTS => 8 + block.items.len().min(24),
        block::MODULE | block::PARAMATTR_GROUP | block::TYPE => 8,
        block::METADATA_ATTACHMENT | block::PARAMATTR => 3,
        _ => 1,
    }
}

fn record<'a>(block: &'a mut Block, u: &mut Unstructured) -> Option<&'a mut Record> {
    let index = u.below(block.records_mut().count());
    block.records_mut().nth(index)
}

/// Most operands are the numbers of types, values and nodes, of which a small module has few.
fn small(u: &mut Unstructured) -> u64 {
    let bound = u.one_of([1, 2, 4, 8, 8, 16, 32]);
    u.below(bound) as u64
}

fn change_operand(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    let operands = &mut record(block, u)?.operands;
    // The far end of a long record is mostly text.
    let reach = u.one_of([4, 24, 24, usize::MAX]);
    let index = u.below(operands.len().min(reach));
    let old = *operands.get(index)?;
    operands[index] = match u.below(10) {
        0..=2 => small(u),
        3 | 4 => {
            let width = u.one_of([3, 8, 18, 64]);
            old ^ 1 << u.below(width)
        }
        5 => *u.pick(operands)?,
        // A value that is defined further on.
        6 => u64::from(u32::MAX) - small(u),
        _ => numbers::near(old.into(), u) as u64,
    };
    (operands[index] != old).then_some(())
}

fn drop_operand(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    let operands = &mut record(block, u)?.operands;
    (!operands.is_empty()).then(|| _ = operands.remove(u.below(operands.len())))
}

fn add_operand(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    let operands = &mut record(block, u)?.operands;
    let index = if u.one_in(2) { u.below(operands.len()) } else { operands.len() };
    operands.splice(index..index, (0..u.one_of([1, 1, 1, 2, 3])).map(|_| small(u)));
    Some(())
}

/// Earlier releases wrote most records with fewer operands.
fn cut_record(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    let operands = &mut record(block, u)?.operands;
    let last = operands.len().checked_sub(1)?;
    operands.truncate(if u.one_in(2) { u.below(last) } else { last });
    Some(())
}

fn code(id: u32, u: &mut Unstructured) -> u32 {
    let known = u.pick(codes::records_of(id)).filter(|_| !u.one_in(16));
    known.copied().unwrap_or_else(|| u.below(80) as u32)
}

fn change_code(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    let code = code(block.id, u);
    record(block, u).map(|record| record.code = code)
}

/// Now and then it is all but blank, since a long record of random numbers is sure to be refused.
fn any_record(id: u32, u: &mut Unstructured) -> Item {
    let longest = if matches!(id, block::METADATA | block::MODULE) { u.one_of([6, 14, 28]) } else { u.one_of([5, 9]) };
    let (code, filled_once_in) = (code(id, u), u.one_of([1, 2, 8]));
    let operands = (0..u.below(longest)).map(|index| if index == 0 || u.one_in(filled_once_in) { small(u) } else { 0 });
    Item::Record(Record { code, operands: operands.collect(), blob: None })
}

/// Mostly at the end, where it changes the number of nothing else in its block.
fn insert(block: &mut Block, item: Item, u: &mut Unstructured) {
    let is_type = block.id == block::TYPE && matches!(&item, Item::Record(it) if it.code != ty::STRUCT_NAME);
    let count = block.records_mut().next().filter(|first| is_type && first.code == ty::NUMENTRY);
    count.into_iter().flat_map(|it| &mut it.operands).for_each(|count| *count = count.wrapping_add(1));
    let is_anywhere = matches!(block.id, block::FUNCTION | block::MODULE) || u.one_in(4);
    block.items.insert(if is_anywhere { u.below(block.items.len() + 1) } else { block.items.len() }, item);
}

fn add_record(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    insert(block, any_record(block.id, u), u);
    Some(())
}

fn replace_record(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    let (index, new) = (u.below(block.items.len()), any_record(block.id, u));
    block.items.get_mut(index).map(|item| *item = new)
}

fn drop_entry(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    (!block.items.is_empty()).then(|| _ = block.items.remove(u.below(block.items.len())))
}

fn repeat_entry(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    u.pick(&block.items).cloned().map(|copy| insert(block, copy, u))
}

fn move_entry(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    let count = Some(block.items.len()).filter(|&count| count > 1)?;
    let item = block.items.remove(u.below(count));
    block.items.insert(u.below(count), item);
    Some(())
}

fn add_block(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    let id = *u.pick(codes::BLOCKS)?;
    let items = (0..u.below(4)).map(|_| any_record(id, u)).collect();
    block.items.insert(u.below(block.items.len() + 1), Item::Block(Block { id, items }));
    Some(())
}

fn change_blob(block: &mut Block, u: &mut Unstructured) -> Option<()> {
    let blob = block.records_mut().find_map(|record| record.blob.as_mut())?;
    let at = u.below(blob.len());
    match u.one_in(4) {
        true => blob.truncate(at),
        false => *blob.get_mut(at)? = u.below(256) as u8,
    }
    Some(())
}

/// Copies an entry of the donor into a block of the same kind.
fn splice(tree: &mut Tree, donor: &mut Tree, u: &mut Unstructured) -> Option<()> {
    let (id, item) = in_some_block(donor, None, u, |block, u| Some((block.id, u.pick(&block.items)?.clone())))?;
    in_some_block(tree, Some(id), u, |block, u| {
        insert(block, item, u);
        Some(())
    })
}
