//! Writes a [`Tree`] as bits.

use super::cursor::{CHAR6, Step};
use super::{BitWriter, Block, Item, Record, TOP_WIDTH, Tree, encoding, id};
use crate::form::MAGIC;

impl Tree {
    /// Puts a file together. Only a record with a blob gets an abbreviation.
    pub fn to_bitcode(&self) -> Vec<u8> {
        self.to_abbreviated_bitcode(|_| 0)
    }

    /// Puts a file together in which records may have abbreviations of their own. At each choice of an encoding,
    /// `choose(N)` picks one of N, and 0 is the plainest. Every choice stands for the same records.
    pub fn to_abbreviated_bitcode(&self, mut choose: impl FnMut(usize) -> usize) -> Vec<u8> {
        let mut emitter = Emitter { bits: BitWriter::default(), choose: &mut choose };
        emitter.bits.bytes.extend(MAGIC);
        for item in &self.items {
            match item {
                Item::Block(block) => emitter.block(block, TOP_WIDTH),
                // Outside all blocks there is no room for the id of an abbreviation.
                Item::Record(record) => emitter.unabbreviated(record, TOP_WIDTH),
            }
        }
        emitter.bits.align();
        emitter.bits.bytes
    }
}

struct Emitter<'a> {
    bits: BitWriter,
    choose: &'a mut dyn FnMut(usize) -> usize,
}

impl Emitter<'_> {
    fn block(&mut self, block: &Block, outer_width: u32) {
        let abbreviate = |item: &Item| if let Item::Record(record) = item { self.abbreviation(record) } else { None };
        let abbreviations: Vec<_> = block.items.iter().map(abbreviate).collect();
        let width = (id::UNABBREVIATED + abbreviations.iter().flatten().count() as u64).ilog2() + 1;
        self.bits.fixed(id::ENTER_BLOCK, outer_width);
        self.bits.variable(block.id.into(), 8);
        self.bits.variable(width.into(), 4);
        self.bits.align();
        self.bits.fixed(0, 32);
        let (start, mut ids) = (self.bits.bytes.len(), id::FIRST_DEFINED..);
        // LLVM takes no definition between a name and its nodes, so they all come first.
        abbreviations.iter().flatten().for_each(|steps| self.define(steps, width));
        for (item, steps) in block.items.iter().zip(&abbreviations) {
            match (item, steps) {
                (Item::Block(inner), _) => self.block(inner, width),
                (Item::Record(record), None) => self.unabbreviated(record, width),
                (Item::Record(record), Some(steps)) => {
                    self.bits.fixed(ids.next().unwrap_or_default(), width);
                    self.abbreviated(record, steps);
                }
            }
        }
        self.bits.fixed(id::END_BLOCK, width);
        self.bits.align();
        let words = (self.bits.bytes.len() - start) as u32 / 4;
        self.bits.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
    }

    fn unabbreviated(&mut self, Record { code, operands, .. }: &Record, width: u32) {
        self.bits.fixed(id::UNABBREVIATED, width);
        self.bits.variable((*code).into(), 6);
        self.bits.variable(operands.len() as u64, 6);
        operands.iter().for_each(|&operand| self.bits.variable(operand, 6));
    }

    fn abbreviation(&mut self, Record { code, operands, blob }: &Record) -> Option<Vec<Step>> {
        if blob.is_none() && (self.choose)(2) == 0 {
            return None;
        }
        let in_array = if blob.is_some() { 0 } else { (self.choose)(operands.len() + 1) };
        let (scalars, elements) = operands.split_at(operands.len() - in_array);
        let scalar = |&number: &u64| if (self.choose)(4) == 0 { Step::Literal(number) } else { self.step(&[number]) };
        let mut steps: Vec<_> = [u64::from(*code)].iter().chain(scalars).map(scalar).collect();
        steps.extend(blob.as_ref().map(|_| Step::Blob));
        if in_array > 0 {
            steps.extend([Step::Array, self.step(elements)]);
        }
        Some(steps)
    }

    /// An encoding that can hold each of the numbers.
    fn step(&mut self, numbers: &[u64]) -> Step {
        let width = numbers.iter().map(|&number| number.max(1).ilog2() + 1).max().unwrap_or(1);
        match (self.choose)(3) {
            1 if width <= u32::BITS => Step::Fixed(width),
            2 if numbers.iter().all(|&number| char6(number).is_some()) => Step::Char6,
            _ => Step::Variable(2 + (self.choose)(15) as u32),
        }
    }

    fn define(&mut self, steps: &[Step], width: u32) {
        self.bits.fixed(id::DEFINE_ABBREVIATION, width);
        self.bits.variable(steps.len() as u64, 5);
        for &step in steps {
            let (encoding, width) = match step {
                Step::Literal(number) => {
                    self.bits.fixed(1, 1);
                    self.bits.variable(number, 8);
                    continue;
                }
                Step::Fixed(width) => (encoding::FIXED, Some(width)),
                Step::Variable(width) => (encoding::VARIABLE, Some(width)),
                Step::Char6 => (encoding::CHAR6, None),
                Step::Array => (encoding::ARRAY, None),
                Step::Blob => (encoding::BLOB, None),
            };
            self.bits.fixed(encoding << 1, 4);
            width.into_iter().for_each(|width| self.bits.variable(width.into(), 5));
        }
    }

    fn abbreviated(&mut self, Record { code, operands, blob }: &Record, steps: &[Step]) {
        let (scalars, element) = match *steps {
            [ref scalars @ .., Step::Array, element] => (scalars, Some(element)),
            _ => (steps, None),
        };
        let mut numbers = [u64::from(*code)].into_iter().chain(operands.iter().copied());
        scalars.iter().zip(&mut numbers).for_each(|(&step, number)| self.scalar(step, number));
        if let Some(element) = element {
            self.bits.variable(numbers.clone().count() as u64, 6);
            numbers.for_each(|number| self.scalar(element, number));
        }
        if let Some(blob) = blob {
            self.bits.variable(blob.len() as u64, 6);
            self.bits.align();
            blob.iter().for_each(|&byte| self.bits.fixed(byte.into(), 8));
            self.bits.align();
        }
    }

    fn scalar(&mut self, step: Step, number: u64) {
        match step {
            Step::Fixed(width) => self.bits.fixed(number, width),
            Step::Variable(width) => self.bits.variable(number, width),
            Step::Char6 => self.bits.fixed(char6(number).unwrap_or(0), 6),
            Step::Literal(_) | Step::Array | Step::Blob => {}
        }
    }
}

fn char6(number: u64) -> Option<u64> {
    CHAR6.iter().position(|&character| u64::from(character) == number).map(|index| index as u64)
}
