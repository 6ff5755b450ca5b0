//! Takes the operands of a record one by one.

use num_bigint::{BigInt, Sign};

use crate::bitcode::encodings::decode_signed;
use crate::bitcode::error::{Result, malformed, require, unchecked};
use crate::{Align, FieldValue, Integer};

/// The operands that are left.
pub(super) struct Operands<'r>(pub(super) &'r [u64]);

impl<'r> Operands<'r> {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(super) fn optional(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    #[inline]
    pub(super) fn next(&mut self) -> Result<u64> {
        self.optional().ok_or_else(|| malformed("the record has too few operands"))
    }

    #[inline]
    pub(super) fn take(&mut self, count: u64) -> Result<&'r [u64]> {
        self.0.split_off(..count as usize).ok_or_else(|| malformed("the record has too few operands"))
    }

    #[inline]
    pub(super) fn array<const N: usize>(&mut self) -> Result<[u64; N]> {
        self.take(N as u64).map(|taken| std::array::from_fn(|index| taken[index]))
    }

    /// A count, and that many operands.
    pub(super) fn counted(&mut self) -> Result<&'r [u64]> {
        let count = self.next()? as u32;
        self.take(count.into())
    }

    /// The operands up to a zero.
    pub(super) fn terminated(&mut self) -> Result<&'r [u64]> {
        let end = self.0.iter().position(|&operand| operand == 0);
        let taken = self.take(end.ok_or_else(|| unchecked(malformed("a string has no end")))? as u64)?;
        self.next().map(|_| taken)
    }

    #[inline]
    pub(super) fn end(&self) -> Result<()> {
        require(self.is_empty(), "the record has too many operands")
    }

    /// The bounds of a range of numbers of a width.
    pub(super) fn range(&mut self, bits: u32) -> Result<[Integer; 2]> {
        require(self.len() >= 2, "a range needs two bounds")?;
        let lengths = if bits > 64 { self.next()? } else { 1 << 32 | 1 };
        Ok([wide(self.take(lengths & 0xffff_ffff)?, bits), wide(self.take(lengths >> 32)?, bits)])
    }
}

/// The signed number of a width whose words, from the lowest, are each written as a signed number.
pub(super) fn wide(words: &[u64], bits: u32) -> Integer {
    match words {
        &[word] if bits <= 64 => Integer::from(decode_signed(word)).wrap(bits),
        _ => {
            let bytes: Vec<u8> = words.iter().flat_map(|&word| decode_signed(word).to_le_bytes()).collect();
            Integer::from_big(BigInt::from_bytes_le(Sign::Plus, &bytes)).wrap(bits)
        }
    }
}

/// An alignment is one more than its logarithm, and 0 stands for none.
#[inline]
pub(super) fn alignment(code: u64) -> Result<Option<Align>> {
    require(code <= u64::from(Align::MAX.bytes().ilog2()) + 1, "the alignment is above 4 GiB")?;
    Ok(code.checked_sub(1).and_then(|logarithm| Align::new(1 << logarithm)))
}

pub(super) fn signed(number: i64) -> FieldValue {
    u64::try_from(number).map_or(FieldValue::Negative(number), FieldValue::Unsigned)
}
