//! The LLVM releases whose dialect we speak, and sets of them.

use std::fmt;

/// A dialect of LLVM IR, named by the release that defines it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Version {
    V14 = 14,
    V15,
    V16,
    V17,
    V18,
    V19,
    V20,
    V21,
    #[default]
    V22,
}

impl Version {
    /// Every dialect, oldest first.
    pub const ALL: &[Version] = {
        use Version::*;
        &[V14, V15, V16, V17, V18, V19, V20, V21, V22]
    };

    /// The oldest dialect.
    pub const OLDEST: Version = Version::ALL[0];

    /// The newest dialect.
    pub const NEWEST: Version = Version::ALL[Version::ALL.len() - 1];

    /// The dialect of an LLVM major release, if we have one.
    pub fn from_major(major: u32) -> Option<Version> {
        Version::ALL.iter().copied().find(|version| version.major() == major)
    }

    /// The major release number.
    pub const fn major(self) -> u32 {
        self as u32
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.major().fmt(f)
    }
}

/// A set of dialects, such as those for which a fact or a rule holds.
///
/// ```
/// use llvet_ir::{Version::*, Versions};
///
/// let versions: Versions = [V14, V15, V16, V19, V21, V22].into_iter().collect();
/// assert_eq!(versions.to_string(), "14 to 16, 19, 21 and 22");
/// assert_eq!(versions.complement().ranges().collect::<Vec<_>>(), [V17..=V18, V20..=V20]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Versions(u64);

/// The dialects in a range of major releases, or in several: `15..`, `..=16`, `15..=16, 19..`. For tables only.
macro_rules! versions {
    () => { $crate::Versions::NONE };
    ($($first:literal)? ..) => { $crate::Versions::of_majors([$($first,)? 0][0], u32::MAX) };
    ($($first:literal)? ..= $last:literal $(, $($rest:tt)+)?) => {
        $crate::Versions::of_majors([$($first,)? 0][0], $last)$(.union(versions!($($rest)+)))?
    };
}
pub(crate) use versions;

impl Versions {
    /// Every dialect.
    pub const ALL: Versions = Versions((2 << Version::NEWEST.major()) - (1 << Version::OLDEST.major()));

    /// No dialect.
    pub const NONE: Versions = Versions(0);

    /// The dialects from `first` to `last`, both included.
    pub const fn between(first: Version, last: Version) -> Versions {
        Versions::of_majors(first.major(), last.major())
    }

    /// `first` and every later dialect.
    pub const fn since(first: Version) -> Versions {
        Versions::between(first, Version::NEWEST)
    }

    /// `last` and every earlier dialect.
    pub const fn until(last: Version) -> Versions {
        Versions::between(Version::OLDEST, last)
    }

    pub(crate) const fn of_majors(first: u32, last: u32) -> Versions {
        Versions::ALL.intersection(Versions(u64::MAX << first & u64::MAX >> 63u32.saturating_sub(last)))
    }

    /// Whether `version` is among them.
    #[inline]
    pub const fn contains(self, version: Version) -> bool {
        self.0 >> version.major() & 1 == 1
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The dialects that are in either set.
    pub const fn union(self, other: Versions) -> Versions {
        Versions(self.0 | other.0)
    }

    /// The dialects that are in both sets.
    pub const fn intersection(self, other: Versions) -> Versions {
        Versions(self.0 & other.0)
    }

    /// All the other dialects.
    pub const fn complement(self) -> Versions {
        Versions(Versions::ALL.0 & !self.0)
    }

    /// The dialects, oldest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Version> + Clone {
        Version::ALL.iter().copied().filter(move |&version| self.contains(version))
    }

    /// The runs of consecutive dialects, oldest first.
    pub fn ranges(self) -> impl Iterator<Item = std::ops::RangeInclusive<Version>> {
        let (firsts, lasts) = (Versions(self.0 & !(self.0 << 1)), Versions(self.0 & !(self.0 >> 1)));
        firsts.iter().zip(lasts.iter()).map(|(first, last)| first..=last)
    }
}

impl FromIterator<Version> for Versions {
    fn from_iter<I: IntoIterator<Item = Version>>(versions: I) -> Versions {
        Versions(versions.into_iter().fold(0, |bits, version| bits | 1 << version.major()))
    }
}

impl fmt::Display for Versions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        for (first, last) in self.ranges().map(|range| range.into_inner()) {
            match last.major() - first.major() {
                0 => parts.push(first.to_string()),
                1 => parts.extend([first.to_string(), last.to_string()]),
                _ => parts.push(format!("{first} to {last}")),
            }
        }
        match &parts[..] {
            [] => f.pad("none"),
            [only] => f.pad(only),
            [earlier @ .., last] => f.pad(&format!("{} and {last}", earlier.join(", "))),
        }
    }
}

impl fmt::Debug for Versions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
