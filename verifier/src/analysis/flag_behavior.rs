//! The behaviours of module flags, which say how the linker merges two flags of one name.

pub(crate) const ERROR: u64 = 1;
pub(crate) const REQUIRE: u64 = 3;
pub(crate) const OVERRIDE: u64 = 4;
pub(crate) const APPEND: u64 = 5;
pub(crate) const APPEND_UNIQUE: u64 = 6;
pub(crate) const MAX: u64 = 7;
pub(crate) const MIN: u64 = 8;
