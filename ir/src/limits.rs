//! The limits past which a file is refused without a verdict. Each is far above what compilers emit.

/// The largest file, text or bitcode, in bytes. Offsets into it are 32 bits wide.
pub const TEXT_BYTES: usize = 1 << 31;

/// How deeply types, constants and metadata may be written inside one another.
pub const NESTING: u32 = 4096;

/// The most digits in an integer literal. Converting one takes time quadratic in its length.
pub const INTEGER_DIGITS: usize = 100_000;

/// The most operands, parameters and bytes of names that so many bytes of bitcode may stand for. Abbreviations and
/// shared tables could make that quadratic in its size.
pub const fn bitcode_items(bytes: usize) -> usize {
    16 * bytes + (1 << 20)
}

/// How many lanes of longer vectors are taken apart in one module, so that a short text cannot ask for much work.
pub(crate) const SPARE_LANES: u32 = 1 << 16;
