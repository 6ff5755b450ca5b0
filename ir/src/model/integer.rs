//! Integers of any width, which allocate only when they do not fit in 64 bits.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::{BigInt, Sign};

/// A signed integer of any size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Integer(Repr);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64),
    /// Never a value that `Small` can hold.
    Big(Box<BigInt>),
}

impl Integer {
    /// Zero.
    pub const ZERO: Integer = Integer(Repr::Small(0));

    pub(crate) fn from_big(big: BigInt) -> Integer {
        Integer(i64::try_from(&big).map_or_else(|_| Repr::Big(Box::new(big)), Repr::Small))
    }

    pub(crate) fn to_big(&self) -> BigInt {
        match &self.0 {
            Repr::Small(small) => BigInt::from(*small),
            Repr::Big(big) => (**big).clone(),
        }
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        if let Repr::Small(small) = self.0 { Some(small) } else { None }
    }

    /// The value, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        match &self.0 {
            Repr::Small(small) => u64::try_from(*small).ok(),
            Repr::Big(big) => u64::try_from(&**big).ok(),
        }
    }

    /// Whether it is below zero.
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(small) => *small < 0,
            Repr::Big(big) => big.sign() == Sign::Minus,
        }
    }

    /// The fewest bits that hold it: as an unsigned number, or if it is negative, in two's complement.
    pub(crate) fn significant_bits(&self) -> u64 {
        if self.is_negative() { (!self.to_big()).bits() + 1 } else { self.to_big().bits() }
    }

    /// Its low `bits` bits, read as a signed number.
    #[inline]
    pub fn wrap(self, bits: u32) -> Integer {
        match self.0 {
            _ if bits == 0 => Integer::ZERO,
            Repr::Small(_) if bits >= 64 => self,
            Repr::Small(small) => Integer::from(small << (64 - bits) >> (64 - bits)),
            Repr::Big(ref big) if big.bits() < u64::from(bits) => self,
            Repr::Big(big) => {
                let modulus = BigInt::from(1) << bits;
                let low: BigInt = *big & (&modulus - 1);
                Integer::from_big(if low.bit(u64::from(bits) - 1) { low - modulus } else { low })
            }
        }
    }

    /// A signed number of `bits` bits, read as an unsigned one.
    pub fn unsigned(&self, bits: u32) -> Integer {
        match self.0 {
            _ if !self.is_negative() => self.clone(),
            Repr::Small(small) if bits < 63 => Integer::from(small + (1 << bits)),
            _ => Integer::from_big(self.to_big() + (BigInt::from(1) << bits)),
        }
    }
}

impl From<i64> for Integer {
    #[inline]
    fn from(value: i64) -> Integer {
        Integer(Repr::Small(value))
    }
}

impl From<i128> for Integer {
    fn from(value: i128) -> Integer {
        i64::try_from(value).map_or_else(|_| Integer::from_big(value.into()), Integer::from)
    }
}

impl std::ops::Sub for &Integer {
    type Output = Integer;

    fn sub(self, other: &Integer) -> Integer {
        let small = self.to_i64().zip(other.to_i64()).and_then(|(left, right)| left.checked_sub(right));
        small.map_or_else(|| Integer::from_big(self.to_big() - other.to_big()), Integer::from)
    }
}

impl Ord for Integer {
    fn cmp(&self, other: &Integer) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Small(left), Repr::Small(right)) => left.cmp(right),
            _ => self.to_big().cmp(&other.to_big()),
        }
    }
}

impl PartialOrd for Integer {
    fn partial_cmp(&self, other: &Integer) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(small) => small.fmt(f),
            Repr::Big(big) => big.fmt(f),
        }
    }
}
