//! Numbers of fixed and of variable width, packed from the lowest bit of each byte.

/// Past the end it reads zeros, so that a caller need only check once for each record.
#[derive(Clone)]
pub(crate) struct BitReader<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) position: usize,
    /// Whether a number of variable width has gone on for longer than its type allows.
    pub(crate) has_overflowed: bool,
}

impl<'a> BitReader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> BitReader<'a> {
        BitReader { bytes, position: 0, has_overflowed: false }
    }

    #[inline]
    pub(crate) fn remaining(&self) -> usize {
        (self.bytes.len() * 8).saturating_sub(self.position)
    }

    #[inline]
    pub(crate) fn is_past_the_end(&self) -> bool {
        self.position > self.bytes.len() * 8
    }

    /// At least the next 56 bits.
    #[inline(always)]
    fn peek(&self) -> u64 {
        let rest = self.bytes.get(self.position / 8..).unwrap_or_default();
        let word = rest.first_chunk().map_or_else(|| last_word(rest), |&word| u64::from_le_bytes(word));
        word >> (self.position % 8)
    }

    /// A number of at most 32 bits.
    #[inline(always)]
    pub(crate) fn fixed(&mut self, width: u32) -> u64 {
        let number = self.peek() & ((1 << width) - 1);
        self.position += width as usize;
        number
    }

    /// A number in chunks of `width` bits, the highest of which says whether another follows.
    #[inline(always)]
    pub(crate) fn variable(&mut self, width: u32) -> u64 {
        let (more, mut number, mut shift) = (1 << (width - 1), 0, 0);
        loop {
            let chunk = self.fixed(width);
            number |= (chunk & (more - 1)) << shift;
            if chunk & more == 0 {
                return number;
            }
            shift += width - 1;
            if shift >= u64::BITS {
                self.has_overflowed = true;
                return number;
            }
        }
    }

    /// The same for a number that LLVM holds in 32 bits.
    #[inline]
    pub(crate) fn variable_u32(&mut self, width: u32) -> u32 {
        let start = self.position;
        let number = self.variable(width);
        self.has_overflowed |= self.position - start > (u32::BITS.div_ceil(width - 1) * width) as usize;
        number as u32
    }

    pub(crate) fn align(&mut self) {
        self.position = self.position.next_multiple_of(32);
    }
}

#[cold]
fn last_word(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

#[derive(Default)]
pub(crate) struct BitWriter {
    /// The whole 32-bit words so far.
    pub(crate) bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl BitWriter {
    #[inline]
    pub(crate) fn fixed(&mut self, number: u64, width: u32) {
        self.pending |= number << self.pending_bits;
        self.pending_bits += width;
        if self.pending_bits >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            (self.pending, self.pending_bits) = (self.pending >> 32, self.pending_bits - 32);
        }
    }

    #[inline]
    pub(crate) fn variable(&mut self, mut number: u64, width: u32) {
        let more = 1 << (width - 1);
        while number >= more {
            self.fixed(number & (more - 1) | more, width);
            number >>= width - 1;
        }
        self.fixed(number, width);
    }

    pub(crate) fn align(&mut self) {
        self.fixed(0, (32 - self.pending_bits) % 32);
    }
}
