//! The LLVM releases whose dialect we speak.

use std::fmt;

/// A dialect of LLVM IR, named by the release that defines it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Version {
    /// LLVM 14, with typed pointers.
    V14 = 14,
    /// LLVM 22.
    #[default]
    V22 = 22,
}

impl Version {
    /// Every dialect, oldest first.
    pub const ALL: &[Version] = &[Version::V14, Version::V22];

    /// The dialect of an LLVM major release, if we have one.
    pub fn from_major(major: u32) -> Option<Version> {
        Version::ALL.iter().copied().find(|version| version.major() == major)
    }

    /// The major release number.
    pub const fn major(self) -> u32 {
        self as u32
    }

    /// Whether pointer types name their pointee, as in `i8*`.
    #[doc(hidden)]
    pub fn has_typed_pointers(self) -> bool {
        self == Version::V14
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.major().fmt(f)
    }
}

/// The dialects for which a fact or a rule holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Versions {
    first: u32,
    last: u32,
}

impl Versions {
    /// Every dialect.
    pub const ALL: Versions = Versions { first: 0, last: u32::MAX };

    /// No dialect.
    pub const NONE: Versions = Versions { first: 1, last: 0 };

    /// `first` and every later dialect.
    pub const fn since(first: Version) -> Versions {
        Versions { first: first.major(), ..Versions::ALL }
    }

    /// `last` and every earlier dialect.
    pub const fn until(last: Version) -> Versions {
        Versions { last: last.major(), ..Versions::ALL }
    }

    /// Whether `version` is among them.
    pub const fn contains(self, version: Version) -> bool {
        self.first <= version.major() && version.major() <= self.last
    }

    /// The dialects, oldest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Version> {
        Version::ALL.iter().copied().filter(move |&version| self.contains(version))
    }
}
