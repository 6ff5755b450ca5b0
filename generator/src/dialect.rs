//! What a module is written in, and the marks by which a recipe says which dialects it is for.

use llvet_ir::facts::{AttrKind, CallingConv, Intrinsic};
use llvet_ir::{Feature, Version};

/// A release, and the kind of pointers that a module has in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    pub(crate) version: Version,
    pub(crate) has_typed_pointers: bool,
}

impl Dialect {
    /// One, or two for a release that has both kinds of pointers.
    pub(crate) fn all_of(version: Version) -> impl Iterator<Item = Dialect> {
        let kinds = [(Feature::OpaquePointers, false), (Feature::TypedPointers, true)];
        let kinds = kinds.into_iter().filter(move |&(feature, _)| version.has(feature));
        kinds.map(move |(_, has_typed_pointers)| Dialect { version, has_typed_pointers })
    }

    /// Whether it has what a mark names, or with `!`, lacks it: a feature of the language, an intrinsic, an attribute
    /// or a calling convention. All of these have ranges that are measured.
    pub(crate) fn has(self, mark: &str) -> Result<bool, String> {
        let (name, is_wanted) = mark.strip_prefix('!').map_or((mark, true), |name| (name, false));
        let is_in = |version: Version| match Feature::from_name(name) {
            Some(feature) => version.has(feature),
            None if name.starts_with("llvm.") => {
                Intrinsic::lookup(name.as_bytes(), version).is_some_and(|intrinsic| intrinsic.name() == name)
            }
            None => {
                AttrKind::from_name(name.as_bytes()).is_some_and(|kind| kind.versions().contains(version))
                    || CallingConv::all(version).any(|(_, keyword)| keyword == name)
            }
        };
        match Feature::from_name(name) {
            Some(Feature::TypedPointers) => Ok(self.has_typed_pointers == is_wanted),
            _ if Version::ALL.iter().copied().any(is_in) => Ok(is_in(self.version) == is_wanted),
            _ => Err(format!("no release has `{name}`")),
        }
    }
}

#[cfg(test)]
impl Dialect {
    pub(crate) const NEWEST: Dialect = Dialect { version: Version::NEWEST, has_typed_pointers: false };
}
