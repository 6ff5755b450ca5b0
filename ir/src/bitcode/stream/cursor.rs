//! Steps through blocks and records, and expands their abbreviations.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{BitReader, TOP_WIDTH, encoding, id};
use crate::bitcode::codes::{self, block, block_info};
use crate::bitcode::error::{Fault, Result, damaged, fault};
use crate::{ReadError, ReadErrorKind, limits};

pub(super) const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// The widest operand of an abbreviation, and the widest abbreviation id.
const WIDEST: u64 = 32;

#[derive(Clone, Copy)]
pub(super) enum Step {
    Literal(u64),
    Fixed(u32),
    Variable(u32),
    Char6,
    Array,
    Blob,
}

/// Some of [`Cursor::steps`].
type Abbreviation = Range<usize>;

#[derive(Default)]
struct Scope {
    block: Option<u32>,
    width: u32,
    /// The abbreviations that every block of this kind starts with.
    shared: Option<Rc<[Abbreviation]>>,
    own: Vec<Abbreviation>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Entry {
    End,
    /// The start of a block, which is to be entered or skipped.
    Block(u32),
    Record(u32),
}

pub(crate) struct Cursor<'a> {
    pub(crate) bits: BitReader<'a>,
    /// The offset of the stream in its file.
    base: usize,
    scope: Scope,
    outer: Vec<Scope>,
    shared: FxHashMap<u32, Rc<[Abbreviation]>>,
    steps: Vec<Step>,
    /// How much more may be decoded or copied.
    budget: usize,
    /// Where the latest entry starts, and its code if it is a record.
    latest: (usize, Option<u32>),
    /// The blob of the latest record.
    pub(crate) blob: Option<&'a [u8]>,
}

impl<'a> Cursor<'a> {
    /// A cursor outside all blocks, at the byte `start` of a stream that is at `base` in its file.
    pub(crate) fn new(stream: &'a [u8], base: usize, start: usize) -> Cursor<'a> {
        Cursor {
            bits: BitReader { position: start * 8, ..BitReader::new(stream) },
            base,
            scope: Scope { width: TOP_WIDTH, ..Scope::default() },
            outer: Vec::new(),
            shared: FxHashMap::default(),
            steps: Vec::new(),
            budget: limits::bitcode_items(stream.len().saturating_sub(start)),
            latest: (start * 8, None),
            blob: None,
        }
    }

    /// Accounts for `items` that the file makes us hold without spending a bit on each.
    #[inline]
    pub(crate) fn spend(&mut self, items: usize) -> Result<()> {
        let message = "the file stands for more than the limit allows one of its size";
        self.budget = self.budget.checked_sub(items).ok_or_else(|| fault(ReadErrorKind::Limit, message))?;
        Ok(())
    }

    /// Allows for a table that lies outside the stream.
    pub(crate) fn allow_for(&mut self, bytes: usize) {
        self.budget += limits::bitcode_items(bytes);
    }

    /// The byte of the file in which the latest entry starts.
    #[inline]
    pub(crate) fn offset(&self) -> u32 {
        (self.base + self.latest.0 / 8) as u32
    }

    /// The width of an abbreviation id in this block.
    pub(crate) fn width(&self) -> u32 {
        self.scope.width
    }

    /// The error for a fault at the latest entry. `owner` says what the block describes.
    pub(crate) fn error(&self, fault: &Fault, owner: &str) -> ReadError {
        let (offset, bit) = (self.offset() as usize, self.latest.0 % 8);
        let place = match (self.scope.block, self.latest.1) {
            (Some(id), Some(code)) => {
                format!("record {} of block {}{owner}", codes::record_name(id, code), codes::block_name(id))
            }
            (Some(id), None) => format!("block {}{owner}", codes::block_name(id)),
            (None, _) => "top level".to_owned(),
        };
        let message = format!("{} ({place}, byte {offset}, bit {bit})", fault.message);
        ReadError::new(fault.kind, message, offset..offset).unchecked(fault.is_unchecked)
    }

    #[inline]
    fn check(&self) -> Result<()> {
        match (self.bits.is_past_the_end(), self.bits.has_overflowed) {
            (true, _) => Err(damaged("the data ends too soon")),
            (_, true) => Err(damaged("a number goes on for too many bits")),
            _ => Ok(()),
        }
    }

    pub(crate) fn jump(&mut self, position: u64) -> Result<()> {
        if position > self.bits.bytes.len() as u64 * 8 {
            return Err(damaged("an offset or a length leads past the end of the data"));
        }
        self.bits.position = position as usize;
        Ok(())
    }

    /// The next entry. The operands of a record are put in `operands`.
    #[inline]
    pub(crate) fn next(&mut self, operands: &mut Vec<u64>) -> Result<Entry> {
        loop {
            if let Some(entry) = self.entry(operands)? {
                return Ok(entry);
            }
        }
    }

    /// The code of the next record of this block, whose inner blocks are skipped.
    #[inline]
    pub(crate) fn next_record(&mut self, operands: &mut Vec<u64>) -> Result<Option<u32>> {
        loop {
            match self.next(operands)? {
                Entry::End => return Ok(None),
                Entry::Block(_) => self.skip_block()?,
                Entry::Record(code) => return Ok(Some(code)),
            }
        }
    }

    /// Nothing stands for the definition of an abbreviation.
    #[inline]
    fn entry(&mut self, operands: &mut Vec<u64>) -> Result<Option<Entry>> {
        self.latest = (self.bits.position, None);
        let entry = match self.bits.fixed(self.scope.width) {
            id::END_BLOCK => Some(Entry::End),
            id::ENTER_BLOCK => Some(Entry::Block(self.bits.variable_u32(8))),
            id::DEFINE_ABBREVIATION => self.define_abbreviation().map(|()| None)?,
            id => Some(Entry::Record(self.record(id, operands)?)),
        };
        self.check()?;
        Ok(entry)
    }

    /// Enters the block that the latest entry starts.
    pub(crate) fn enter(&mut self, block: u32) -> Result<()> {
        let scope = Scope { block: Some(block), width: 0, shared: self.shared.get(&block).cloned(), own: Vec::new() };
        self.outer.push(std::mem::replace(&mut self.scope, scope));
        self.scope.width = self.block_header()?.0;
        match u64::from(self.scope.width) {
            1..=WIDEST => Ok(()),
            width => Err(damaged(format!("the abbreviation ids of a block cannot be {width} bits wide"))),
        }
    }

    /// Leaves a block whose end is the latest entry.
    pub(crate) fn leave(&mut self) {
        self.bits.align();
        if let Some(outer) = self.outer.pop() {
            self.scope = outer;
        }
    }

    /// Skips the block that the latest entry starts, trusting the length that it gives.
    pub(crate) fn skip_block(&mut self) -> Result<()> {
        let words = self.block_header()?.1;
        self.jump(self.bits.position as u64 + words * 32)
    }

    /// The width of its abbreviation ids, and its length in words.
    fn block_header(&mut self) -> Result<(u32, u64)> {
        let width = self.bits.variable_u32(4);
        self.bits.align();
        let words = self.bits.fixed(32);
        self.check()?;
        if self.bits.remaining() == 0 {
            Err(damaged("the data ends at the start of a block"))
        } else {
            Ok((width, words))
        }
    }

    /// Reads a BLOCKINFO block, whose abbreviations take the place of those of an earlier one.
    pub(crate) fn block_info(&mut self) -> Result<()> {
        self.enter(block::BLOCKINFO)?;
        let (mut shared, mut subject, mut operands) = (FxHashMap::<u32, Vec<_>>::default(), None, Vec::new());
        let no_subject = || damaged("this does not say which block it is about");
        loop {
            match self.entry(&mut operands)? {
                None => shared.entry(subject.ok_or_else(no_subject)?).or_default().extend(self.scope.own.pop()),
                Some(Entry::End) => break,
                Some(Entry::Block(_)) => self.skip_block()?,
                Some(Entry::Record(block_info::SETBID)) => {
                    subject = Some(*operands.first().ok_or_else(no_subject)? as u32);
                }
                Some(Entry::Record(block_info::BLOCKNAME | block_info::SETRECORDNAME)) if subject.is_none() => {
                    return Err(no_subject());
                }
                Some(Entry::Record(_)) => {}
            }
        }
        self.shared = shared.into_iter().map(|(block, abbreviations)| (block, abbreviations.into())).collect();
        self.leave();
        Ok(())
    }

    fn define_abbreviation(&mut self) -> Result<()> {
        let (start, count) = (self.steps.len(), self.bits.variable_u32(5));
        for _ in 0..count {
            let step = if self.bits.fixed(1) == 1 { Step::Literal(self.bits.variable(8)) } else { self.step()? };
            self.check()?;
            self.steps.push(step);
        }
        if count == 0 {
            return Err(damaged("an abbreviation is empty"));
        }
        self.scope.own.push(start..self.steps.len());
        self.spend(count as usize)
    }

    fn step(&mut self) -> Result<Step> {
        Ok(match self.bits.fixed(3) {
            kind @ (encoding::FIXED | encoding::VARIABLE) => match self.bits.variable(5) {
                0 => Step::Literal(0),
                width @ ..=WIDEST if kind == encoding::FIXED => Step::Fixed(width as u32),
                width @ ..=WIDEST => Step::Variable(width as u32),
                width => return Err(damaged(format!("an abbreviation has an operand of {width} bits"))),
            },
            encoding::ARRAY => Step::Array,
            encoding::CHAR6 => Step::Char6,
            encoding::BLOB => Step::Blob,
            other => return Err(damaged(format!("an abbreviation has the unknown encoding {other}"))),
        })
    }

    #[inline]
    fn record(&mut self, id: u64, operands: &mut Vec<u64>) -> Result<u32> {
        operands.clear();
        self.blob = None;
        if id == id::UNABBREVIATED {
            let code = self.bits.variable_u32(6);
            self.latest.1 = Some(code);
            let count = self.count(6)?;
            let mut bits = self.bits.clone();
            operands.extend((0..count).map(|_| bits.variable(6)));
            self.bits = bits;
            return self.spend(count + 1).map(|()| code);
        }
        let (shared, index) = (self.scope.shared.as_deref().unwrap_or_default(), (id - id::FIRST_DEFINED) as usize);
        let abbreviation = shared.get(index).or_else(|| self.scope.own.get(index - shared.len()));
        let mut steps = abbreviation.cloned().ok_or_else(|| damaged(format!("there is no abbreviation {id}")))?;
        self.spend(steps.len())?;
        let code = steps.next().and_then(|first| scalar(&mut self.bits, self.steps[first]));
        let code = code.ok_or_else(|| damaged("an abbreviation starts with an array or a blob"))? as u32;
        self.latest.1 = Some(code);
        while let Some(index) = steps.next() {
            match self.steps[index] {
                Step::Array if steps.len() == 1 => return self.array(self.steps[index + 1], operands).map(|()| code),
                Step::Array => return Err(damaged("an array does not end its abbreviation")),
                Step::Blob => self.read_blob(operands)?,
                step => operands.extend(scalar(&mut self.bits, step)),
            }
        }
        Ok(code)
    }

    /// The length of a list whose items have at least `width` bits.
    #[inline]
    fn count(&mut self, width: u32) -> Result<usize> {
        let count = self.bits.variable_u32(6) as usize;
        match count.saturating_mul(width as usize) <= self.bits.remaining() {
            true => Ok(count),
            false => Err(damaged(format!("the data ends before the {count} items that this claims"))),
        }
    }

    fn array(&mut self, element: Step, operands: &mut Vec<u64>) -> Result<()> {
        let width = match element {
            Step::Fixed(width) | Step::Variable(width) => width,
            Step::Char6 => 6,
            _ => return Err(damaged("the elements of an array have no encoding")),
        };
        let count = self.count(width)?;
        self.spend(count)?;
        let mut bits = self.bits.clone();
        operands.extend((0..count).map(|_| scalar(&mut bits, element).unwrap_or(0)));
        self.bits = bits;
        Ok(())
    }

    /// Where no blob is expected, its bytes count as operands.
    fn read_blob(&mut self, operands: &mut Vec<u64>) -> Result<()> {
        let length = self.count(8)?;
        self.bits.align();
        let start = self.bits.position / 8;
        self.jump((start + length.next_multiple_of(4)) as u64 * 8)?;
        let blob = &self.bits.bytes[start..start + length];
        match self.scope.block {
            Some(block::METADATA | block::STRTAB | block::SYMTAB) => self.blob = Some(blob),
            _ => operands.extend(blob.iter().copied().map(u64::from)),
        }
        self.spend(length)
    }
}

#[inline(always)]
fn scalar(bits: &mut BitReader<'_>, step: Step) -> Option<u64> {
    match step {
        Step::Literal(number) => Some(number),
        Step::Fixed(width) => Some(bits.fixed(width)),
        Step::Variable(width) => Some(bits.variable(width)),
        Step::Char6 => Some(CHAR6[bits.fixed(6) as usize].into()),
        Step::Array | Step::Blob => None,
    }
}
