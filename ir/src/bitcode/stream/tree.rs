//! A bitstream held whole, so that it can be built, listed, mutated or reduced without being understood.

use std::fmt;

use crate::bitcode::codes;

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

impl Item {
    /// The block that it is.
    pub fn as_block_mut(&mut self) -> Option<&mut Block> {
        if let Item::Block(block) = self { Some(block) } else { None }
    }

    /// The record that it is.
    pub fn as_record_mut(&mut self) -> Option<&mut Record> {
        if let Item::Record(record) = self { Some(record) } else { None }
    }
}

impl Block {
    /// An empty block.
    pub fn new(id: u32) -> Block {
        Block { id, items: Vec::new() }
    }

    /// Its own records.
    pub fn records_mut(&mut self) -> impl Iterator<Item = &mut Record> {
        self.items.iter_mut().filter_map(Item::as_record_mut)
    }

    /// Adds a record.
    pub fn record(&mut self, code: u32, operands: impl IntoIterator<Item = u64>) {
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
    /// Visits each block, before those inside it.
    pub fn for_each_block(&mut self, mut visit: impl FnMut(&mut Block)) {
        let mut pending: Vec<_> = self.items.iter_mut().rev().filter_map(Item::as_block_mut).collect();
        while let Some(block) = pending.pop() {
            visit(block);
            pending.extend(block.items.iter_mut().rev().filter_map(Item::as_block_mut));
        }
    }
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
