//! A bitstream held whole, so that it can be built, listed, mutated or reduced without being understood.

use std::fmt;

use super::{BitWriter, Cursor, Entry, MAGIC, TOP_WIDTH, encoding, id};
use crate::bitcode::codes::{self, block, module, symbol};
use crate::bitcode::container;
use crate::bitcode::error::{Result, fault};
use crate::{ReadError, ReadErrorKind};

/// How deeply blocks may nest. LLVM writes three levels.
const DEPTH: usize = 64;

/// The blocks and records of a bitcode file, without its abbreviations and its offsets.
///
/// ```
/// use llvet_ir::{Version, bitcode::Tree};
///
/// let bitcode = llvet_ir::read(b"@g = global i8 7", Version::V22).unwrap().to_bitcode().unwrap();
/// let tree = Tree::read(&bitcode).unwrap();
/// assert!(tree.to_string().contains("INTEGER 14"));
/// assert_eq!(tree.to_bitcode(), bitcode);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    /// What stands outside all blocks.
    pub items: Vec<Item>,
}

/// An entry of a block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// An inner block.
    Block(Block),
    /// A record.
    Record(Record),
}

/// A block of a bitstream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// What kind of block it is.
    pub id: u32,
    /// Its entries.
    pub items: Vec<Item>,
}

/// A record of a bitstream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// What kind of record it is, within its kind of block.
    pub code: u32,
    /// Its operands.
    pub operands: Vec<u64>,
    /// The bytes that follow them.
    pub blob: Option<Vec<u8>>,
}

impl Block {
    pub(crate) fn new(id: u32) -> Block {
        Block { id, items: Vec::new() }
    }

    pub(crate) fn record(&mut self, code: u32, operands: impl IntoIterator<Item = u64>) {
        self.items.push(Item::Record(Record { code, operands: operands.into_iter().collect(), blob: None }));
    }

    /// Adds a record of some numbers, and then an operand for each byte of `text`.
    pub(crate) fn text(&mut self, code: u32, numbers: &[u64], text: &[u8]) {
        self.record(code, numbers.iter().copied().chain(text.iter().copied().map(u64::from)));
    }

    pub(crate) fn blob(&mut self, code: u32, operands: &[u64], blob: Vec<u8>) {
        self.items.push(Item::Record(Record { code, operands: operands.to_vec(), blob: Some(blob) }));
    }

    /// Adds an inner block, unless it is empty.
    pub(crate) fn block(&mut self, inner: Block) {
        self.items.extend((!inner.items.is_empty()).then_some(Item::Block(inner)));
    }
}

impl Tree {
    /// Takes a file apart.
    ///
    /// # Errors
    /// If its bits make no blocks and records, or are past one of the [`limits`](crate::limits).
    pub fn read(file: &[u8]) -> std::result::Result<Tree, ReadError> {
        let (mut cursor, mut items) = (container::open(file)?, Vec::new());
        while container::has_more(&cursor) {
            let item = container::next_at_top(&mut cursor).and_then(|id| read_block(&mut cursor, id, 0));
            items.extend(item.map_err(|fault| cursor.error(&fault, ""))?);
        }
        Ok(Tree { items })
    }

    /// Puts a file together.
    pub fn to_bitcode(&self) -> Vec<u8> {
        let mut bits = BitWriter::default();
        bits.bytes.extend(MAGIC);
        write_items(&mut bits, &self.items, TOP_WIDTH);
        bits.align();
        bits.bytes
    }
}

fn read_block(cursor: &mut Cursor<'_>, id: u32, depth: usize) -> Result<Option<Item>> {
    if id == block::BLOCKINFO {
        return cursor.block_info().map(|()| None);
    } else if depth == DEPTH {
        return Err(fault(ReadErrorKind::Limit, format!("blocks nest deeper than the limit of {DEPTH}")));
    }
    cursor.enter(id)?;
    let (mut items, mut operands) = (Vec::new(), Vec::new());
    loop {
        match cursor.next(&mut operands)? {
            Entry::End => break,
            Entry::Block(inner) => items.extend(read_block(cursor, inner, depth + 1)?),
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
    Ok(Some(Item::Block(Block { id, items })))
}

fn write_items(bits: &mut BitWriter, items: &[Item], width: u32) {
    let mut abbreviations = id::FIRST_DEFINED..;
    for item in items {
        match item {
            Item::Block(block) => write_block(bits, block, width),
            // Outside all blocks there is no room for the id of an abbreviation.
            Item::Record(Record { code, operands, blob: Some(blob) }) if width > TOP_WIDTH => {
                // Only an abbreviation can have a blob, so each gets one that spells out the rest of its record.
                bits.fixed(id::DEFINE_ABBREVIATION, width);
                bits.variable(operands.len() as u64 + 2, 5);
                for &literal in [u64::from(*code)].iter().chain(operands) {
                    bits.fixed(1, 1);
                    bits.variable(literal, 8);
                }
                bits.fixed(encoding::BLOB << 1, 4);
                bits.fixed(abbreviations.next().unwrap_or_default(), width);
                bits.variable(blob.len() as u64, 6);
                bits.align();
                blob.iter().for_each(|&byte| bits.fixed(byte.into(), 8));
                bits.align();
            }
            Item::Record(Record { code, operands, .. }) => {
                bits.fixed(id::UNABBREVIATED, width);
                bits.variable((*code).into(), 6);
                bits.variable(operands.len() as u64, 6);
                operands.iter().for_each(|&operand| bits.variable(operand, 6));
            }
        }
    }
}

fn write_block(bits: &mut BitWriter, block: &Block, outer_width: u32) {
    let blobs = block.items.iter().filter(|item| matches!(item, Item::Record(Record { blob: Some(_), .. }))).count();
    let width = (id::UNABBREVIATED + blobs as u64).ilog2() + 1;
    bits.fixed(id::ENTER_BLOCK, outer_width);
    bits.variable(block.id.into(), 8);
    bits.variable(width.into(), 4);
    bits.align();
    bits.fixed(0, 32);
    let start = bits.bytes.len();
    write_items(bits, &block.items, width);
    bits.fixed(id::END_BLOCK, width);
    bits.align();
    let words = (bits.bytes.len() - start) as u32 / 4;
    bits.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
}

/// A listing, with a line for each record.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        list(f, &self.items, u32::MAX, 0)
    }
}

fn list(f: &mut fmt::Formatter<'_>, items: &[Item], id: u32, indent: usize) -> fmt::Result {
    for item in items {
        write!(f, "{:indent$}", "")?;
        match item {
            Item::Block(block) => {
                writeln!(f, "{} {{", codes::block_name(block.id))?;
                list(f, &block.items, block.id, indent + 2)?;
                write!(f, "{:indent$}}}", "")?;
            }
            Item::Record(Record { code, operands, blob }) => {
                f.write_str(&codes::record_name(id, *code))?;
                operands.iter().try_for_each(|operand| write!(f, " {operand}"))?;
                blob.iter().try_for_each(|blob| write!(f, " \"{}\"", blob.escape_ascii()))?;
            }
        }
        writeln!(f)?;
    }
    Ok(())
}
