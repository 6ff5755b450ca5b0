//! Attributes. Groups such as `#0` are resolved by the reader, so every site holds its attributes itself.

use super::ids::AttrSet;
use super::{Integer, Module, Symbol, TypeId, keywords};
use crate::Feature;
use crate::facts::AttrKind;
use crate::store::List;

impl AttrSet {
    /// The set with no attributes.
    pub const EMPTY: AttrSet = AttrSet(0);
}

impl Default for AttrSet {
    fn default() -> AttrSet {
        AttrSet::EMPTY
    }
}

/// One attribute with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attribute {
    /// A bare keyword. A bare `uwtable` is one, and means `uwtable(async)`.
    Flag(AttrKind),
    /// `align`, `alignstack`, `dereferenceable` and `dereferenceable_or_null` with their bytes; `nofpclass` with
    /// its mask; `uwtable` with 1 for `sync` and 2 for `async`.
    Int(AttrKind, u64),
    /// `byval(T)` and its kin.
    Type(AttrKind, TypeId),
    /// `allockind("alloc,zeroed")`
    AllocKind(AllocKind),
    /// `allocsize(element size, element count)`, as parameter numbers.
    AllocSize(u32, Option<u32>),
    /// `vscale_range(min, max)`, where a maximum of 0 means none.
    VScaleRange(u32, u32),
    /// `memory(...)`
    Memory(MemoryEffects),
    /// `captures(other, ret: returned)`
    #[allow(missing_docs, reason = "the spelling shows them")]
    Captures { other: Captures, returned: Captures },
    /// `range(T low, high)`, with the bounds wrapped to the signed range of the type.
    Range(TypeId, Box<[Integer; 2]>),
    /// `initializes((start, end), ...)`
    Initializes(Box<[(i64, i64)]>),
    /// `"key"="value"`
    String(Symbol, Symbol),
}

impl Attribute {
    /// Which attribute it is, unless it is a string.
    pub fn kind(&self) -> Option<AttrKind> {
        Some(match *self {
            Attribute::Flag(kind) | Attribute::Int(kind, _) | Attribute::Type(kind, _) => kind,
            Attribute::AllocKind(_) => AttrKind::AllocKind,
            Attribute::AllocSize(..) => AttrKind::AllocSize,
            Attribute::VScaleRange(..) => AttrKind::VScaleRange,
            Attribute::Memory(_) => AttrKind::Memory,
            Attribute::Captures { .. } => AttrKind::Captures,
            Attribute::Range(..) => AttrKind::Range,
            Attribute::Initializes(_) => AttrKind::Initializes,
            Attribute::String(..) => return None,
        })
    }

    /// The type written in it.
    pub fn ty(&self) -> Option<TypeId> {
        if let Attribute::Type(_, ty) | Attribute::Range(ty, _) = *self { Some(ty) } else { None }
    }

    /// A set holds one attribute for each key, in their order.
    fn key(&self) -> Result<AttrKind, Symbol> {
        self.kind().ok_or(if let Attribute::String(key, _) = *self { key } else { Symbol::EMPTY })
    }
}

bitflags::bitflags! {
    /// The words of `allockind`. The reader takes their names for their spellings.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct AllocKind: u8 {
        /// `alloc`
        const ALLOC = 1;
        /// `realloc`
        const REALLOC = 1 << 1;
        /// `free`
        const FREE = 1 << 2;
        /// `uninitialized`
        const UNINITIALIZED = 1 << 3;
        /// `zeroed`
        const ZEROED = 1 << 4;
        /// `aligned`
        const ALIGNED = 1 << 5;
    }

    /// The components of `captures`. Each is spelled as its name, in lower case, and the empty set as `none`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Captures: u8 {
        /// `address`
        const ADDRESS = 0b11;
        /// `address_is_null`
        const ADDRESS_IS_NULL = 0b01;
        /// `provenance`
        const PROVENANCE = 0b1100;
        /// `read_provenance`
        const READ_PROVENANCE = 0b0100;
    }
}

keywords! {
    /// What a function may do to some memory.
    pub enum ModRef {
        None = "none",
        Read = "read",
        Write = "write",
        ReadWrite = "readwrite",
    }
}

impl ModRef {
    /// Whether it allows writing.
    pub fn writes(self) -> bool {
        self >= ModRef::Write
    }

    /// What both allow.
    pub fn intersection(self, other: ModRef) -> ModRef {
        ModRef::ALL[self as usize & other as usize]
    }
}

keywords! {
    /// The memory that `memory(...)` can single out.
    pub enum MemoryLocation {
        Arguments = "argmem",
        Inaccessible = "inaccessiblemem",
        Errno = "errnomem",
        Target0 = "target_mem0",
        Target1 = "target_mem1",
    }
}

impl MemoryLocation {
    /// The feature that brings it.
    pub fn feature(self) -> Feature {
        match self {
            MemoryLocation::Arguments | MemoryLocation::Inaccessible => Feature::MemoryAttribute,
            MemoryLocation::Errno => Feature::ErrnoMemory,
            MemoryLocation::Target0 | MemoryLocation::Target1 => Feature::TargetMemory,
        }
    }
}

/// The argument of `memory(...)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemoryEffects {
    other: ModRef,
    locations: [ModRef; MemoryLocation::ALL.len()],
}

impl MemoryEffects {
    /// The same access to all memory.
    pub const fn uniform(access: ModRef) -> MemoryEffects {
        MemoryEffects { other: access, locations: [access; MemoryLocation::ALL.len()] }
    }

    /// The effects that one of the function attributes that came before `memory(...)` stands for.
    pub(crate) fn of_old_attribute(kind: AttrKind) -> Option<MemoryEffects> {
        let only = |effects: MemoryEffects, location| effects.with(location, ModRef::ReadWrite);
        let nothing = MemoryEffects::uniform(ModRef::None);
        Some(match kind {
            AttrKind::ReadNone => nothing,
            AttrKind::ReadOnly => MemoryEffects::uniform(ModRef::Read),
            AttrKind::WriteOnly => MemoryEffects::uniform(ModRef::Write),
            AttrKind::ArgMemOnly => only(nothing, MemoryLocation::Arguments),
            AttrKind::InaccessibleMemOnly => only(nothing, MemoryLocation::Inaccessible),
            AttrKind::InaccessibleMemOrArgMemOnly => {
                only(only(nothing, MemoryLocation::Arguments), MemoryLocation::Inaccessible)
            }
            _ => return None,
        })
    }

    /// These effects, but with `access` to `location`.
    pub const fn with(mut self, location: MemoryLocation, access: ModRef) -> MemoryEffects {
        self.locations[location as usize] = access;
        self
    }

    /// The access to `location`.
    pub fn on(self, location: MemoryLocation) -> ModRef {
        self.locations[location as usize]
    }

    /// The access to memory that is in no named location.
    pub fn other(self) -> ModRef {
        self.other
    }

    /// What both allow.
    pub fn intersection(self, other: MemoryEffects) -> MemoryEffects {
        let locations = std::array::from_fn(|index| self.locations[index].intersection(other.locations[index]));
        MemoryEffects { other: self.other.intersection(other.other), locations }
    }
}

/// All the attributes of a function or a call site.
#[derive(Clone, Copy, Debug, Default)]
pub struct AttributeList {
    /// Those after the parameter list.
    pub function: AttrSet,
    /// Those before the result type.
    pub result: AttrSet,
    /// Those of each parameter or argument. The list may stop short of the last.
    pub params: List<AttrSet>,
}

/// The words of `nofpclass` and their bits. A group comes before its members.
pub(crate) const FLOAT_CLASSES: [(&str, u64); 16] = [
    ("all", 0x3ff),
    ("nan", 0x3),
    ("snan", 0x1),
    ("qnan", 0x2),
    ("inf", 0x204),
    ("ninf", 0x4),
    ("pinf", 0x200),
    ("zero", 0x60),
    ("nzero", 0x20),
    ("pzero", 0x40),
    ("sub", 0x90),
    ("nsub", 0x10),
    ("psub", 0x80),
    ("norm", 0x108),
    ("nnorm", 0x8),
    ("pnorm", 0x100),
];

const _: () = assert!(AttrKind::ALL.len() <= u128::BITS as usize, "a mask has a bit for each kind");

impl AttrKind {
    /// Some kinds in a form that [`Module::has_any_attribute`] tests at once.
    #[doc(hidden)]
    pub const fn mask(kinds: &[AttrKind]) -> u128 {
        match kinds {
            [] => 0,
            [first, rest @ ..] => 1 << *first as u8 | AttrKind::mask(rest),
        }
    }
}

impl Module {
    /// The set of `attributes`. Of two with the same keyword or key, the later stays.
    pub fn attribute_set(&mut self, attributes: &[Attribute]) -> AttrSet {
        let set = if attributes.is_sorted_by(|left, right| left.key() < right.key()) {
            self.attribute_sets.intern(attributes)
        } else {
            let mut sorted: Vec<_> = attributes.iter().rev().cloned().collect();
            sorted.sort_by_key(Attribute::key);
            sorted.dedup_by_key(|attribute| attribute.key());
            self.attribute_sets.intern(&sorted)
        };
        if set.index() == self.attribute_kinds.len() {
            let kinds = attributes.iter().filter_map(Attribute::kind);
            self.attribute_kinds.push(kinds.fold(0, |mask, kind| mask | 1 << kind as u8));
        }
        set
    }

    /// Every set interned so far.
    #[doc(hidden)]
    pub fn attribute_set_ids(&self) -> impl ExactSizeIterator<Item = AttrSet> + use<> {
        (0..self.attribute_sets.len() as u32).map(AttrSet)
    }

    /// `set` with `attribute` added.
    pub fn with_attribute(&mut self, set: AttrSet, attribute: Attribute) -> AttrSet {
        self.attribute_set(&[&self[set], &[attribute][..]].concat())
    }

    /// The attributes of `set` that `keep` accepts.
    pub fn filter_attributes(&mut self, set: AttrSet, mut keep: impl FnMut(&Module, &Attribute) -> bool) -> AttrSet {
        let kept: Vec<_> = self[set].iter().filter(|attribute| keep(self, attribute)).cloned().collect();
        self.attribute_set(&kept)
    }

    /// Whether `set` has an attribute of this kind.
    #[inline]
    pub fn has_attribute(&self, set: AttrSet, kind: AttrKind) -> bool {
        self.attribute_kinds[set.index()] >> kind as u8 & 1 == 1
    }

    /// Whether `set` has any of the kinds in a [`AttrKind::mask`].
    #[inline]
    #[doc(hidden)]
    pub fn has_any_attribute(&self, set: AttrSet, mask: u128) -> bool {
        self.attribute_kinds[set.index()] & mask != 0
    }

    /// The attribute of this kind in `set`.
    #[inline]
    pub fn attribute(&self, set: AttrSet, kind: AttrKind) -> Option<&Attribute> {
        self.has_attribute(set, kind).then(|| self[set].iter().find(|attribute| attribute.kind() == Some(kind)))?
    }

    /// The value of the string attribute `key` in `set`.
    pub fn string_attribute(&self, set: AttrSet, key: &str) -> Option<&[u8]> {
        let mut candidates = &self[set];
        // Looking the key up costs more than going through a usual set.
        if candidates.len() > 32 {
            let index = candidates.binary_search_by_key(&Err(self.find_symbol(key)?), Attribute::key).ok()?;
            candidates = &candidates[index..=index];
        }
        candidates.iter().find_map(|attribute| match *attribute {
            Attribute::String(name, value) if self[name] == *key.as_bytes() => Some(&self[value]),
            _ => None,
        })
    }

    /// The attributes of the parameter or argument at `index`.
    #[inline]
    pub fn param_attributes(&self, list: AttributeList, index: usize) -> AttrSet {
        self[list.params].get(index).copied().unwrap_or_default()
    }

    /// `list`, but with `set` on the parameter or argument at `index`.
    pub fn with_param_attributes(&mut self, list: AttributeList, index: usize, set: AttrSet) -> AttributeList {
        let params = self.edit_list(list.params, |sets| {
            sets.resize(sets.len().max(index + 1), AttrSet::EMPTY);
            sets[index] = set;
        });
        AttributeList { params, ..list }
    }
}
