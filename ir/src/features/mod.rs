//! Named features: everything in which one LLVM release differs from another, short of the generated tables.

use std::fmt;

use crate::version::versions;
use crate::{Version, Versions};

struct Row {
    name: &'static str,
    summary: &'static str,
    example: &'static str,
    accepts_example: bool,
    advice: Option<&'static str>,
}

macro_rules! features {
    (@accepts) => { true };
    (@$(rejects)?) => { false };
    ($(
        $(#[doc = $doc:literal])+ $name:ident $versions:tt $($sense:ident $example:literal $(now $advice:literal)?)?;
    )*) => {
        /// Something that some LLVM releases read, check or rewrite and others do not.
        ///
        /// ```
        /// use llvet_ir::{Feature, Version};
        ///
        /// assert!(Version::V20.has(Feature::ConstantMul) && !Version::V21.has(Feature::ConstantMul));
        /// assert_eq!(Feature::from_name("debug_records"), Some(Feature::DebugRecords));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Feature { $($(#[doc = $doc])+ $name,)* }

        impl Feature {
            /// Every feature.
            pub const ALL: &[Feature] = &[$(Feature::$name,)*];

            /// The releases that have it.
            #[inline]
            pub const fn versions(self) -> Versions {
                const VERSIONS: &[Versions] = &[$(versions!$versions,)*];
                VERSIONS[self as usize]
            }

            // A `match`, since an array of strings would have to be relocated at start-up.
            fn row(self) -> Row {
                match self {
                    $(Feature::$name => Row {
                        name: stringify!($name),
                        summary: concat!($($doc),+),
                        example: concat!($($example)?),
                        accepts_example: features!(@$($sense)?),
                        advice: [$($(Some($advice),)?)? None][0],
                    },)*
                }
            }
        }
    };
}

include!("table.rs");

impl Feature {
    /// The feature with a name such as `opaque_pointers`, which is how [`Display`](fmt::Display) writes it.
    pub fn from_name(name: &str) -> Option<Feature> {
        Feature::ALL.iter().copied().find(|feature| feature.letters().eq(name.chars()))
    }

    fn letters(self) -> impl Iterator<Item = char> {
        self.row().name.char_indices().flat_map(|(at, letter)| {
            (at > 0 && letter.is_ascii_uppercase()).then_some('_').into_iter().chain([letter.to_ascii_lowercase()])
        })
    }

    /// What it is, in a sentence.
    pub fn summary(self) -> &'static str {
        self.row().summary.trim_start()
    }

    /// A module on which LLVM's verdict turns at each end of the feature's range. For a feature of bitcode, which no
    /// text can show, it is empty.
    pub fn example(self) -> &'static str {
        self.row().example
    }

    /// Whether the releases that have it accept its example. If not, it is a check, and they reject the example.
    pub fn accepts_example(self) -> bool {
        self.row().accepts_example
    }

    /// What to write for the newest release, where that refuses what an older one took.
    pub fn advice(self) -> Option<&'static str> {
        self.row().advice
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.letters().collect::<String>())
    }
}

impl Version {
    /// Whether it has a feature.
    #[inline]
    pub const fn has(self, feature: Feature) -> bool {
        feature.versions().contains(self)
    }
}
