//! Calling conventions: their numbers and keywords.

use crate::version::versions;
use crate::{Version, Versions};

/// A calling convention, by the number that `cc N` gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CallingConv(pub u32);

macro_rules! conventions {
    ($($name:ident = $number:literal;)*) => {
        /// The conventions that `CallingConv.h` names.
        #[allow(missing_docs)]
        impl CallingConv {
            $(pub const $name: CallingConv = CallingConv($number);)*
        }
    };
}

include!("tables/conventions.rs");

impl CallingConv {
    /// The conventions that have a keyword in `version`, each with its keyword.
    pub fn all(version: Version) -> impl Iterator<Item = (CallingConv, &'static str)> + Clone {
        KEYWORDS.iter().filter(move |row| row.2.contains(version)).map(|row| (CallingConv(row.1), row.0))
    }

    /// The convention that a keyword stands for. An operand is part of the keyword: `riscv_vls_cc(128)`.
    pub fn from_keyword(keyword: &[u8], version: Version) -> Option<CallingConv> {
        CallingConv::all(version).find(|(_, known)| known.as_bytes() == keyword).map(|(convention, _)| convention)
    }

    /// The dialects that read a keyword.
    pub(crate) fn versions_of(keyword: &[u8]) -> Versions {
        let rows = KEYWORDS.iter().filter(|row| row.0.as_bytes() == keyword);
        rows.fold(Versions::NONE, |versions, row| versions.union(row.2))
    }

    /// Its keyword, unless `version` can only spell it `cc N`.
    pub fn keyword(self, version: Version) -> Option<&'static str> {
        CallingConv::all(version).find(|&(known, _)| known == self).map(|(_, keyword)| keyword)
    }
}
