//! Takes a file apart into a [`Tree`] of records.

use super::codes::{block, module, symbol};
use super::container;
use super::error::{Result, fault};
use super::stream::{Block, Cursor, Entry, Item, Record, Tree};
use crate::{ReadError, ReadErrorKind};

/// How deeply blocks may nest. LLVM writes three levels.
const DEPTH: usize = 64;

impl Tree {
    /// Takes a file apart.
    ///
    /// # Errors
    /// If its bits make no blocks and records, or are past one of the [`limits`](crate::limits).
    pub fn read(file: &[u8]) -> std::result::Result<Tree, ReadError> {
        let mut tree = Tree::default();
        tree.read_from(file).map(|()| tree)
    }

    /// Keeps what comes before any damage.
    fn read_from(&mut self, file: &[u8]) -> std::result::Result<(), ReadError> {
        let mut cursor = container::open(file)?;
        while container::has_more(&cursor) {
            let read = container::next_at_top(&mut cursor)
                .and_then(|id| id.map_or(Ok(()), |id| add_block(&mut self.items, &mut cursor, id, 0)));
            read.map_err(|fault| cursor.error(&fault, ""))?;
        }
        Ok(())
    }
}

fn add_block(items: &mut Vec<Item>, cursor: &mut Cursor<'_>, id: u32, depth: usize) -> Result<()> {
    if id == block::BLOCKINFO {
        return cursor.block_info();
    } else if depth == DEPTH {
        return Err(fault(ReadErrorKind::Limit, format!("blocks nest deeper than the limit of {DEPTH}")));
    }
    let mut block = Block::new(id);
    let read = read_block(&mut block, cursor, depth);
    items.push(Item::Block(block));
    read
}

fn read_block(Block { id, items }: &mut Block, cursor: &mut Cursor<'_>, depth: usize) -> Result<()> {
    let (id, mut operands) = (*id, Vec::new());
    cursor.enter(id)?;
    loop {
        match cursor.next(&mut operands)? {
            Entry::End => break,
            Entry::Block(inner) => add_block(items, cursor, inner, depth + 1)?,
            // Offsets would be wrong in the new file. Without them, LLVM finds the functions by reading on.
            Entry::Record(module::VSTOFFSET) if id == block::MODULE => {}
            Entry::Record(symbol::FNENTRY) if id == block::VALUE_SYMTAB => {
                if let [function, _offset, name @ ..] = &operands[..]
                    && !name.is_empty()
                {
                    let operands = [&[*function], name].concat();
                    items.push(Item::Record(Record { code: symbol::ENTRY, operands, blob: None }));
                }
            }
            Entry::Record(code) => {
                let blob = cursor.blob.map(<[u8]>::to_vec);
                items.push(Item::Record(Record { code, operands: operands.clone(), blob }));
            }
        }
    }
    cursor.leave();
    Ok(())
}

/// The records of a file, a line for each, as far as its bits make any. The last line then says what is wrong.
pub fn listing(file: &[u8]) -> String {
    let mut tree = Tree::default();
    let damage = tree.read_from(file).err().map(|error| format!("DAMAGED: {error}\n"));
    format!("{tree}{}", damage.unwrap_or_default())
}
