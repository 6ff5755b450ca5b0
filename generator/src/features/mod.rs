//! The parts of LLVM IR that can be switched off, and sets of them.

mod scan;
mod table;

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use llvet_ir::Version;

pub(crate) use scan::{in_fragment, of_intrinsic};
pub use table::Feature;
use table::{NEEDS, ROWS};

impl Feature {
    /// Every feature. Each comes after those that it needs.
    pub fn all() -> impl Iterator<Item = Feature> + Clone {
        ROWS.iter().map(|row| row.feature)
    }

    /// The feature of this name.
    pub fn named(name: &str) -> Option<Feature> {
        Feature::all().find(|feature| feature.name() == name)
    }

    /// Its name, such as `debug-info`.
    pub fn name(self) -> &'static str {
        ROWS[self as usize].name
    }

    /// What it covers, in a few words.
    pub fn summary(self) -> &'static str {
        ROWS[self as usize].summary
    }

    /// The features without which it cannot appear, directly or not. It is not among them itself.
    pub const fn needs(self) -> Features {
        NEEDS[self as usize]
    }

    /// This feature and those that it needs.
    pub const fn with_needs(self) -> Features {
        self.needs().with(self)
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of features. With none, what is left is functions that take and return integers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Features(u128);

impl Features {
    /// Every feature.
    pub const ALL: Features = Features((1 << ROWS.len()) - 1);

    /// No feature.
    pub const NONE: Features = Features(0);

    /// The features that `text` holds, and those that they need. It is judged by its tokens, so it need not be valid.
    pub fn used_by(text: &[u8], version: Version) -> Features {
        llvet_ir::bitcode::as_text(text, version).map_or(Features::NONE, |text| scan::in_module(&text, version))
    }

    /// Whether `text` holds nothing but these features.
    pub(crate) fn admit(self, text: &[u8], version: Version) -> bool {
        self == Features::ALL || self.contains_all(Features::used_by(text, version))
    }

    /// The features of the set that have what they need.
    pub(crate) fn usable(self) -> Features {
        if self == Features::ALL { self } else { self.iter().filter(|it| self.contains_all(it.needs())).collect() }
    }

    /// Whether `feature` is in the set.
    pub const fn contains(self, feature: Feature) -> bool {
        self.0 >> feature as u8 & 1 == 1
    }

    /// Whether all of `other` is in the set.
    pub const fn contains_all(self, other: Features) -> bool {
        other.0 & !self.0 == 0
    }

    /// The set with one feature more. What that needs is not added.
    #[must_use]
    pub const fn with(self, feature: Feature) -> Features {
        Features(self.0 | 1 << feature as u8)
    }

    /// The set with one feature less. What needs it stays in the set, but cannot appear.
    #[must_use]
    pub const fn without(self, feature: Feature) -> Features {
        Features(self.0 & !(1 << feature as u8))
    }

    /// Whether it holds no feature.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its features, in the order of [`Feature::all`].
    pub fn iter(self) -> impl Iterator<Item = Feature> + Clone {
        let without_lowest = |&bits: &u128| Some(bits & bits.checked_sub(1)?);
        let rests = std::iter::successors(Some(self.0), without_lowest).take_while(|&bits| bits != 0);
        rests.map(|bits| ROWS[bits.trailing_zeros() as usize].feature)
    }
}

impl fmt::Debug for Features {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Feature::name)).finish()
    }
}

impl FromIterator<Feature> for Features {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Features {
        features.into_iter().fold(Features::NONE, Features::with)
    }
}

impl BitOr for Features {
    type Output = Features;

    fn bitor(self, other: Features) -> Features {
        Features(self.0 | other.0)
    }
}

impl BitOrAssign for Features {
    fn bitor_assign(&mut self, other: Features) {
        self.0 |= other.0;
    }
}

impl BitAnd for Features {
    type Output = Features;

    fn bitand(self, other: Features) -> Features {
        Features(self.0 & other.0)
    }
}

impl Sub for Features {
    type Output = Features;

    fn sub(self, other: Features) -> Features {
        Features(self.0 & !other.0)
    }
}
