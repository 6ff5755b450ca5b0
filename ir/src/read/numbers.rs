//! Integers, and the alignments and address spaces that are written with them.

use num_bigint::BigInt;

use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::{Align, Feature, Integer, limits};

impl Reader<'_> {
    pub(super) fn sees_integer(&self) -> bool {
        matches!(self.token(), Token::Natural | Token::Integer)
    }

    /// Whether the current integer is spelled as a signed one, which even `-0` is.
    pub(super) fn sees_signed(&self) -> bool {
        self.token() == Token::Integer && matches!(self.lexer.text[0], b'-' | b's')
    }

    #[inline]
    pub(super) fn integer(&mut self) -> Result<Integer> {
        let value = match self.token() {
            Token::Natural => Integer::from(i128::from(self.lexer.number)),
            Token::Integer => self.unusual_integer()?,
            _ => return Err(self.expected("an integer")),
        };
        self.advance();
        Ok(value)
    }

    fn unusual_integer(&self) -> Result<Integer> {
        let text = self.lexer.text;
        if text.len() > limits::INTEGER_DIGITS {
            let message = format!("this integer is longer than the limit of {} digits", limits::INTEGER_DIGITS);
            return Err(self.error(ReadErrorKind::Limit, message));
        }
        let parse = |digits, radix| BigInt::parse_bytes(digits, radix).unwrap_or_default();
        Ok(match text[0] {
            b'-' if text.len() < 20 => Integer::from(-(self.lexer.number as i64)),
            b'u' => Integer::from_big(parse(&text[3..], 16)),
            // The highest bit that is set counts as the sign.
            b's' => {
                let bits = parse(&text[3..], 16);
                let width = bits.bits() as u32;
                Integer::from_big(bits).wrap(width)
            }
            _ => Integer::from_big(parse(text, 10)),
        })
    }

    /// A hexadecimal zero is as wide as its digits, where any other number is as wide as its value.
    pub(super) fn width_of_hex_zero(&self) -> u64 {
        match self.lexer.text {
            [b's' | b'u', _, _, digits @ ..]
                if self.token() == Token::Integer && digits.iter().all(|&digit| digit == b'0') =>
            {
                4 * digits.len() as u64
            }
            _ => 0,
        }
    }

    /// An integer from zero to `limit`.
    #[inline]
    pub(super) fn unsigned(&mut self, limit: u64) -> Result<u64> {
        if self.token() == Token::Natural && self.lexer.number <= limit {
            let number = self.lexer.number;
            self.advance();
            return Ok(number);
        }
        let (at, signed) = (self.at(), self.sees_signed());
        let number = self.integer()?.to_u64().filter(|&number| !signed && number <= limit);
        number.ok_or_else(|| self.out_of_range(at, 0, limit))
    }

    /// An unsigned integer. LLVM takes one too large for 64 bits as the largest that fits.
    pub(super) fn saturating_u64(&mut self) -> Result<u64> {
        if self.sees_signed() { self.unsigned(u64::MAX) } else { Ok(self.integer()?.to_u64().unwrap_or(u64::MAX)) }
    }

    #[inline]
    pub(super) fn u32(&mut self) -> Result<u32> {
        Ok(self.unsigned(u32::MAX.into())? as u32)
    }

    /// What follows `align`: a number, in parentheses if `may_wrap`.
    #[inline]
    pub(super) fn alignment(&mut self, may_wrap: bool) -> Result<Align> {
        let wrapped = may_wrap && self.eat(b'(');
        let at = self.at();
        let align = Align::new(self.saturating_u64()?).filter(|align| align.bytes() <= Align::MAX.bytes());
        if wrapped {
            self.expect(b')')?;
        }
        align.ok_or_else(|| {
            let message = format!("an alignment must be a power of two up to {}", Align::MAX.bytes());
            self.error_at(at, ReadErrorKind::Number, message)
        })
    }

    /// `addrspace(N)`, if it is there.
    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        if self.eat_word("addrspace") { self.parenthesized(Self::address_space_number).map(Some) } else { Ok(None) }
    }

    fn address_space_number(&mut self) -> Result<u32> {
        const LIMIT: u32 = (1 << 24) - 1;
        if self.token() != Token::String {
            let (at, space) = (self.at(), self.u32()?);
            if space > LIMIT {
                self.require_as(Feature::WideAddressSpaces, at, "as an address space")?;
            }
            return Ok(space);
        }
        let is_letter = matches!(&*self.lexer.unescaped(), b"A" | b"G" | b"P");
        let feature = if is_letter { Feature::SymbolicAddressSpaces } else { Feature::DescribedAddressSpaces };
        self.require_as(feature, self.at(), "as an address space")?;
        let space = self.layout.named_space(&self.lexer.unescaped());
        let space = space.ok_or_else(|| self.complain(ReadErrorKind::Undefined, "names no address space"))?;
        self.advance();
        Ok(space)
    }
}
