//! The named numbers of debug info, such as `DW_TAG_member`.

use crate::version::versions;
use crate::{Feature, Version, Versions};

/// A name, its number, and the dialects that read it. Tables are sorted by the name's length, then by the name.
type Word = (&'static str, u64, Versions);

include!("tables/vocabularies.rs");

// These are spelled in LLVM's source files, not in its headers.
static EMISSION_KINDS: &[Word] = &[
    ("NoDebug", 0, Versions::ALL),
    ("FullDebug", 1, Versions::ALL),
    ("LineTablesOnly", 2, Versions::ALL),
    ("DebugDirectivesOnly", 3, Versions::ALL),
];
static NAME_TABLE_KINDS: &[Word] = &[
    ("GNU", 1, Versions::ALL),
    ("None", 2, Versions::ALL),
    ("Apple", 3, Feature::AppleNameTables.versions()),
    ("Default", 0, Versions::ALL),
];
static CHECKSUM_KINDS: &[Word] =
    &[("CSK_MD5", 1, Versions::ALL), ("CSK_SHA1", 2, Versions::ALL), ("CSK_SHA256", 3, Versions::ALL)];
static FIXED_POINT_KINDS: &[Word] =
    &[("Binary", 0, Versions::ALL), ("Decimal", 1, Versions::ALL), ("Rational", 2, Versions::ALL)];

/// A family of names for numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Vocabulary {
    /// `DW_TAG_member`
    Tag,
    /// `DW_ATE_signed`
    Encoding,
    /// `DW_LANG_C99`
    Language,
    /// `DW_LNAME_C`
    LanguageName,
    /// `DW_CC_normal`
    CallingConv,
    /// `DW_VIRTUALITY_virtual`
    Virtuality,
    /// `DW_MACINFO_define`
    Macinfo,
    /// `DW_APPLE_ENUM_KIND_Open`
    EnumKind,
    /// `DW_OP_deref`
    Operation,
    /// `DIFlagPublic`
    Flag,
    /// `DISPFlagDefinition`
    SubprogramFlag,
    /// `FullDebug`
    EmissionKind,
    /// `GNU`
    NameTableKind,
    /// `CSK_MD5`
    ChecksumKind,
    /// `Binary`
    FixedPointKind,
}

impl Vocabulary {
    fn facts(self) -> (&'static str, &'static [Word]) {
        match self {
            Vocabulary::Tag => ("DW_TAG_", TAGS),
            Vocabulary::Encoding => ("DW_ATE_", ENCODINGS),
            Vocabulary::Language => ("DW_LANG_", LANGUAGES),
            Vocabulary::LanguageName => ("DW_LNAME_", LANGUAGE_NAMES),
            Vocabulary::CallingConv => ("DW_CC_", CALLING_CONVENTIONS),
            Vocabulary::Virtuality => ("DW_VIRTUALITY_", VIRTUALITIES),
            Vocabulary::Macinfo => ("DW_MACINFO_", MACINFO_TYPES),
            Vocabulary::EnumKind => ("DW_APPLE_ENUM_KIND_", ENUM_KINDS),
            Vocabulary::Operation => ("DW_OP_", OPERATIONS),
            Vocabulary::Flag => ("DIFlag", FLAGS),
            Vocabulary::SubprogramFlag => ("DISPFlag", SUBPROGRAM_FLAGS),
            Vocabulary::EmissionKind => ("", EMISSION_KINDS),
            Vocabulary::NameTableKind => ("", NAME_TABLE_KINDS),
            Vocabulary::ChecksumKind => ("CSK_", CHECKSUM_KINDS),
            Vocabulary::FixedPointKind => ("", FIXED_POINT_KINDS),
        }
    }

    /// What all its names start with, which may be nothing.
    pub fn prefix(self) -> &'static str {
        self.facts().0
    }

    /// The number for a name, prefix included, if `version` reads that name.
    pub fn value(self, name: &[u8], version: Version) -> Option<u64> {
        let words = self.facts().1;
        let first = words.partition_point(|word| (word.0.len(), word.0.as_bytes()) < (name.len(), name));
        let mut namesakes = words[first..].iter().take_while(|word| word.0.as_bytes() == name);
        namesakes.find(|word| word.2.contains(version)).map(|word| word.1)
    }

    /// The dialects that read a name.
    pub(crate) fn versions_of(self, name: &[u8]) -> Versions {
        Version::ALL.iter().copied().filter(|&version| self.value(name, version).is_some()).collect()
    }

    /// The name for a number, if `version` has one.
    pub fn name(self, value: u64, version: Version) -> Option<&'static str> {
        self.entries(version).find(|entry| entry.1 == value).map(|entry| entry.0)
    }

    /// Every name that `version` reads, with its number.
    pub fn entries(self, version: Version) -> impl Iterator<Item = (&'static str, u64)> + Clone {
        self.facts().1.iter().filter(move |word| word.2.contains(version)).map(|word| (word.0, word.1))
    }
}
