//! The bitstream: nested blocks of records, each a code and a list of numbers. Nothing here knows LLVM IR.

mod bits;
mod cursor;
mod emit;
mod tree;

pub(super) use bits::{BitReader, BitWriter};
pub(super) use cursor::{Cursor, Entry};
pub use tree::{Block, Item, Record, Tree};

/// The abbreviation ids that every block has. Those that it defines follow.
mod id {
    pub(super) const END_BLOCK: u64 = 0;
    pub(super) const ENTER_BLOCK: u64 = 1;
    pub(super) const DEFINE_ABBREVIATION: u64 = 2;
    pub(super) const UNABBREVIATED: u64 = 3;
    pub(super) const FIRST_DEFINED: u64 = 4;
}

/// The ways in which an abbreviation can encode an operand.
mod encoding {
    pub(super) const FIXED: u64 = 1;
    pub(super) const VARIABLE: u64 = 2;
    pub(super) const ARRAY: u64 = 3;
    pub(super) const CHAR6: u64 = 4;
    pub(super) const BLOB: u64 = 5;
}

/// The width of an abbreviation id outside all blocks.
const TOP_WIDTH: u32 = 2;
