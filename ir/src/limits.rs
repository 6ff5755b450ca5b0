//! The limits past which a text is refused without a verdict. Each is far above what compilers emit.

/// The largest text, in bytes. Offsets into it are 32 bits wide.
pub const TEXT_BYTES: usize = 1 << 31;

/// How deeply types, constants and metadata may be written inside one another.
pub const NESTING: u32 = 4096;

/// The most digits in an integer literal. Converting one takes time quadratic in its length.
pub const INTEGER_DIGITS: usize = 100_000;
