//! The passes over blocks and records. They know little of what those mean, since the file may not read.

use llvet_ir::bitcode::codes::{block, module, ty};
use llvet_ir::bitcode::{Block, Item, Tree};

use crate::picker::Picker;

pub(super) const PASSES: [fn(&mut Tree, &mut Picker); 8] =
    [bodies, blocks, items, last_types, names, last_operands, numbers, blobs];

/// Where the record of a function says whether it is only declared, if its name is in the string table.
const IS_DECLARATION: usize = 4;

/// Bodies go with the definitions in order, so a function that loses its body must become a declaration.
fn bodies(tree: &mut Tree, picker: &mut Picker) {
    tree.for_each_block(|block| {
        let mut gone = Vec::new();
        block.items.retain(|item| match item {
            Item::Block(Block { id: block::FUNCTION, .. }) => !*gone.push_mut(picker.take()),
            _ => true,
        });
        let functions = block.records_mut().filter(|record| record.code == module::FUNCTION);
        let definitions = functions.filter_map(|it| it.operands.get_mut(IS_DECLARATION)).filter(|flag| **flag == 0);
        definitions.zip(gone).for_each(|(flag, is_gone)| *flag = is_gone.into());
    });
}

fn blocks(tree: &mut Tree, picker: &mut Picker) {
    picker.remove_from(&mut tree.items);
    tree.for_each_block(|block| block.items.retain(|item| matches!(item, Item::Record(_)) || !picker.take()));
}

/// From the end, where removing one changes the number of no other.
fn items(tree: &mut Tree, picker: &mut Picker) {
    tree.for_each_block(|block| from_the_end(&mut block.items, picker));
}

/// The table says how many types it has.
fn last_types(tree: &mut Tree, picker: &mut Picker) {
    tree.for_each_block(|block| {
        if let (block::TYPE, Some((first, _))) = (block.id, block.items.split_first()) {
            let mut count = first.clone();
            let mut types = block.items.split_off(1);
            from_the_end(&mut types, picker);
            let left = types.iter().filter(|it| matches!(it, Item::Record(it) if it.code != ty::STRUCT_NAME)).count();
            let claim =
                count.as_record_mut().filter(|it| it.code == ty::NUMENTRY).and_then(|it| it.operands.first_mut());
            if let Some(claim) = claim {
                *claim = (left as u64).min(*claim);
            }
            block.items = [count].into_iter().chain(types).collect();
        }
    });
}

/// Once no global has a name, the string table can go.
fn names(tree: &mut Tree, picker: &mut Picker) {
    tree.for_each_block(|block| {
        let is_module = block.id == block::MODULE;
        let named = [module::GLOBALVAR, module::FUNCTION, module::ALIAS];
        let globals = block.records_mut().filter(|record| is_module && named.contains(&record.code));
        globals.filter_map(|record| record.operands.first_chunk_mut::<2>()).for_each(|name| picker.reset(name));
    });
}

fn last_operands(tree: &mut Tree, picker: &mut Picker) {
    tree.for_each_block(|block| block.records_mut().for_each(|record| from_the_end(&mut record.operands, picker)));
}

fn numbers(tree: &mut Tree, picker: &mut Picker) {
    tree.for_each_block(|block| block.records_mut().flat_map(|it| &mut it.operands).for_each(|it| picker.reset(it)));
}

fn blobs(tree: &mut Tree, picker: &mut Picker) {
    tree.for_each_block(|block| {
        block.records_mut().filter_map(|record| record.blob.as_mut()).for_each(|blob| from_the_end(blob, picker));
    });
}

fn from_the_end<T>(items: &mut Vec<T>, picker: &mut Picker) {
    items.reverse();
    picker.remove_from(items);
    items.reverse();
}
