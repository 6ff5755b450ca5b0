//! The attributes that have a keyword, and where each may stand.

use crate::version::versions;
use crate::{Feature, Version, Versions};

/// What an attribute is attached to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AttrPosition {
    /// A function or a call as a whole.
    Function,
    /// A parameter or an argument.
    Parameter,
    /// The returned value.
    Result,
}

struct Facts {
    name: &'static str,
    takes_type: bool,
    versions: Versions,
    /// Indexed by [`AttrPosition`].
    positions: [Versions; 3],
}

macro_rules! attributes {
    ($($kind:ident $name:literal $takes_type:literal $versions:tt $($positions:tt),*;)*) => {
        /// An attribute that has a keyword, in any dialect. Variants are named as in LLVM's `Attributes.td`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum AttrKind { $($kind,)* }

        impl AttrKind {
            /// Every kind, in order of its discriminant.
            pub const ALL: &[AttrKind] = &[$(AttrKind::$kind,)*];

            /// The kind that a keyword stands for, in whichever dialect has it.
            pub fn from_name(name: &[u8]) -> Option<AttrKind> {
                match name {
                    $($name => Some(AttrKind::$kind),)*
                    _ => None,
                }
            }
        }

        static FACTS: [Facts; AttrKind::ALL.len()] = [$(
            Facts {
                name: ascii($name),
                takes_type: $takes_type,
                versions: versions!$versions,
                positions: [$(versions!$positions),*],
            },
        )*];
    };
}

include!("tables/attributes.rs");

/// An attribute that is written as a string, and that LLVM knows all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StringAttr {
    /// Its value is `"true"` or `"false"`.
    Boolean,
    /// It has some other kind of value.
    Other,
}

impl StringAttr {
    /// What `version` knows of the attribute with this key.
    pub fn lookup(key: &[u8], version: Version) -> Option<StringAttr> {
        STRINGS.iter().find(|row| row.0.as_bytes() == key && row.2.contains(version)).map(|row| row.1)
    }
}

const fn ascii(name: &[u8]) -> &str {
    match str::from_utf8(name) {
        Ok(name) => name,
        Err(_) => panic!("keywords are ASCII"),
    }
}

impl AttrKind {
    /// The keyword, such as `zeroext`.
    pub fn name(self) -> &'static str {
        FACTS[self as usize].name
    }

    /// The dialects that have it. A later one may still read the keyword and upgrade it.
    pub fn versions(self) -> Versions {
        FACTS[self as usize].versions
    }

    /// The feature that it comes with, for the few attributes that have one of their own.
    pub(crate) fn feature(self) -> Option<Feature> {
        match self {
            AttrKind::Memory => Some(Feature::MemoryAttribute),
            AttrKind::NoFPClass => Some(Feature::NofpclassAttribute),
            AttrKind::Range => Some(Feature::RangeAttribute),
            AttrKind::Captures => Some(Feature::CapturesAttribute),
            _ => None,
        }
    }

    /// Whether `version` allows it at `position`.
    #[doc(hidden)]
    pub fn applies_to(self, position: AttrPosition, version: Version) -> bool {
        FACTS[self as usize].positions[position as usize].contains(version)
    }

    /// Whether it carries a type, as `byval(i32)` does.
    #[doc(hidden)]
    pub fn takes_type(self) -> bool {
        FACTS[self as usize].takes_type
    }
}
