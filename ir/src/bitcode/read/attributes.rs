//! Attributes. A group is those of one place, such as a parameter, and a list is the groups of one function or call.

use rustc_hash::FxHashMap;

use super::Reader;
use super::operands::Operands;
use super::types::{WIDEST_INTEGER, Written};
use crate::bitcode::codes::{attribute, block};
use crate::bitcode::encodings::{ATTRIBUTES, FUNCTION_INDEX, MEMORY_REVISION, memory_locations, shape};
use crate::bitcode::error::{Fault, Result, assume, fault, malformed, require, unchecked};
use crate::facts::AttrKind;
use crate::{AllocKind, AttrSet, Attribute, AttributeList, Captures, Feature, MemoryEffects, ModRef, ReadErrorKind};

/// The attributes that once took their type from their pointer. Until they get it, they are flags.
const ONCE_UNTYPED: [AttrKind; 3] = [AttrKind::ByVal, AttrKind::StructRet, AttrKind::InAlloca];

/// The bit of each attribute in the word of a place, before LLVM 3.3. The gaps held the two alignments.
#[rustfmt::skip]
const OLD_ATTRIBUTE_BITS: [(u32, AttrKind); 33] = {
    use AttrKind::*;
    [
        (0, ZExt), (1, SExt), (2, NoReturn), (3, InReg), (4, StructRet), (5, NoUnwind), (6, NoAlias), (7, ByVal),
        (8, Nest), (9, ReadNone), (10, ReadOnly), (11, NoInline), (12, AlwaysInline), (13, OptimizeForSize),
        (14, StackProtect), (15, StackProtectReq), (21, NoCapture), (22, NoRedZone), (23, NoImplicitFloat),
        (24, Naked), (25, InlineHint), (29, ReturnsTwice), (30, UWTable), (31, NonLazyBind), (32, SanitizeAddress),
        (33, MinSize), (34, NoDuplicate), (35, StackProtectStrong), (36, SanitizeThread), (37, SanitizeMemory),
        (38, NoBuiltin), (39, Returned), (40, Cold),
    ]
};

#[derive(Default)]
pub(super) struct Attributes {
    groups: FxHashMap<u32, (u32, AttrSet)>,
    lists: Vec<AttributeList>,
    has_untyped: bool,
}

impl Attributes {
    /// The list with a number from 1. Any other number stands for no attributes.
    #[inline]
    pub(super) fn list(&self, id: u64) -> AttributeList {
        self.lists.get((id as u32).wrapping_sub(1) as usize).copied().unwrap_or_default()
    }
}

fn wrong_shape(kind: AttrKind) -> Box<Fault> {
    fault(ReadErrorKind::Attribute, format!("`{}` does not take this kind of argument", kind.name()))
}

impl Reader<'_> {
    pub(super) fn attribute_lists(&mut self) -> Result<()> {
        require(self.attributes.lists.is_empty(), "there are two blocks of attribute lists")?;
        self.records(block::PARAMATTR, |this, code, record| match code {
            attribute::ENTRY => {
                // A group that is not there is empty, and counts as read.
                let groups = record.iter().map(|&id| *this.attributes.groups.entry(id as u32).or_default()).collect();
                this.attribute_list(groups)
            }
            attribute::ENTRY_OLD => this.old_attribute_list(record),
            _ => Ok(()),
        })
    }

    /// Before LLVM 3.3 there were no groups, and each place had one word. This spells each as a group of today.
    fn old_attribute_list(&mut self, record: &[u64]) -> Result<()> {
        let (places, []) = record.as_chunks::<2>() else { return Err(malformed("attributes come in pairs")) };
        let mut groups = Vec::new();
        for &[index, word] in places {
            let (align, bits) = (word >> 16 & 0xffff, word >> 32 << 21 | word & 0xffff);
            let flags = OLD_ATTRIBUTE_BITS.iter().filter(|row| bits >> row.0 & 1 == 1).map(|row| (row.1, None));
            let stack_align = (bits >> 26 & 7).checked_sub(1).map_or(0, |logarithm| 1 << logarithm);
            let numbers = [(AttrKind::Alignment, Some(align)), (AttrKind::StackAlignment, Some(stack_align))];
            let spell = |(kind, number): (AttrKind, Option<u64>)| {
                [number.map_or(shape::FLAG, |_| shape::INTEGER), ATTRIBUTES.encode(kind)].into_iter().chain(number)
            };
            let operands: Vec<u64> = flags.chain(numbers).flat_map(spell).collect();
            groups.push((index as u32, self.attribute_set(index, Operands(&operands))?));
        }
        self.attribute_list(groups)
    }

    fn attribute_list(&mut self, groups: Vec<(u32, AttrSet)>) -> Result<()> {
        let (mut list, mut params) = (AttributeList::default(), Vec::new());
        for (index, set) in groups.into_iter().filter(|group| group.1 != AttrSet::EMPTY) {
            let slot = match index {
                FUNCTION_INDEX => &mut list.function,
                0 => &mut list.result,
                _ => {
                    self.cursor.spend((index as usize).saturating_sub(params.len()))?;
                    params.resize(params.len().max(index as usize), AttrSet::EMPTY);
                    &mut params[index as usize - 1]
                }
            };
            if *slot == AttrSet::EMPTY {
                *slot = set;
            } else {
                let both = [&self.module[*slot], &self.module[set]].concat();
                self.cursor.spend(both.len())?;
                *slot = self.module.attribute_set(&both);
            }
        }
        list.params = self.module.list(&params);
        self.attributes.lists.push(list);
        Ok(())
    }

    pub(super) fn attribute_groups(&mut self) -> Result<()> {
        require(self.attributes.groups.is_empty(), "there are two blocks of attribute groups")?;
        self.records(block::PARAMATTR_GROUP, |this, code, record| match code {
            attribute::GROUP_ENTRY => this.attribute_group(Operands(record)),
            _ => Ok(()),
        })
    }

    fn attribute_group(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let [id, index] = operands.array()?;
        require(!operands.is_empty(), "a group needs an attribute")?;
        let set = self.attribute_set(index, operands)?;
        self.attributes.groups.insert(id as u32, (index as u32, set));
        Ok(())
    }

    fn attribute_set(&mut self, index: u64, mut operands: Operands<'_>) -> Result<AttrSet> {
        let (mut attributes, mut old_effects) = (Vec::new(), None::<MemoryEffects>);
        while let Some(form) = operands.optional() {
            if let shape::KEY | shape::KEY_AND_VALUE = form {
                let key = self.string(operands.terminated()?);
                let value = self.string(if form == shape::KEY { &[] } else { operands.terminated()? });
                attributes.push(Attribute::String(key, value));
                continue;
            }
            require(form != 2 && form <= shape::RANGE_LIST, "an attribute is of no known form")?;
            let code = operands.next().map_err(unchecked)?;
            let kind = ATTRIBUTES.decode(code).filter(|_| code <= u32::MAX.into());
            let kind = kind.ok_or_else(|| self.too_new(format_args!("the attribute {code}")))?;
            let is_old = form == shape::FLAG && index == FUNCTION_INDEX.into() && self.has(Feature::MemoryAttribute);
            if let Some(effects) = MemoryEffects::of_old_attribute(kind).filter(|_| is_old) {
                old_effects = Some(old_effects.map_or(effects, |earlier| earlier.intersection(effects)));
            } else if kind == AttrKind::HybridPatchable {
                return Err(fault(ReadErrorKind::Attribute, "LLVM writes `hybrid_patchable`, but cannot read it back"));
            } else if kind.versions().contains(self.version) || (form, kind) == (shape::FLAG, AttrKind::NoCapture) {
                attributes.extend(self.keyword_attribute(form, kind, &mut operands)?);
            } else {
                return Err(self.too_new(format_args!("the attribute `{}` here", kind.name())));
            }
        }
        attributes.extend(old_effects.map(Attribute::Memory));
        self.upgrade_strings(&mut attributes);
        Ok(self.module.attribute_set(&attributes))
    }

    /// Three strings have become other attributes.
    fn upgrade_strings(&mut self, attributes: &mut Vec<Attribute>) {
        let mut take = |wanted: &str| {
            let is_wanted =
                |it: &mut Attribute| matches!(*it, Attribute::String(key, _) if self.module[key] == *wanted.as_bytes());
            let last = attributes.extract_if(.., is_wanted).last()?;
            Some(matches!(last, Attribute::String(_, value) if self.module[value] == *b"true"))
        };
        let frames = match (take("no-frame-pointer-elim"), take("no-frame-pointer-elim-non-leaf")) {
            (Some(true), _) => Some("all"),
            (_, Some(_)) => Some("non-leaf"),
            (kept, None) => kept.map(|_| "none"),
        };
        let allows_null = take("null-pointer-is-valid") == Some(true);
        attributes.extend(allows_null.then_some(Attribute::Flag(AttrKind::NullPointerIsValid)));
        attributes
            .extend(frames.map(|it| Attribute::String(self.module.symbol("frame-pointer"), self.module.symbol(it))));
    }

    /// An attribute with its arguments, or nothing if they make it void.
    fn keyword_attribute(&mut self, form: u64, kind: AttrKind, rest: &mut Operands<'_>) -> Result<Option<Attribute>> {
        use AttrKind::*;
        let takes_number = matches!(
            kind,
            Alignment | StackAlignment | Dereferenceable | DereferenceableOrNull | NoFPClass | AllocKind | AllocSize
        ) || matches!(kind, VScaleRange | Memory | Captures);
        Ok(Some(match form {
            shape::FLAG | shape::NO_TYPE if ONCE_UNTYPED.contains(&kind) => {
                self.attributes.has_untyped = true;
                Attribute::Flag(kind)
            }
            shape::FLAG if !(takes_number || kind.takes_type() || matches!(kind, Range | Initializes)) => {
                Attribute::Flag(kind)
            }
            shape::INTEGER if takes_number || kind == UWTable && self.has(Feature::UnwindTableKinds) => {
                return Ok(self.numeric_attribute(kind, rest.next().map_err(unchecked)?));
            }
            shape::TYPE if kind.takes_type() => {
                Attribute::Type(kind, rest.next().and_then(|id| self.ty(id)).map_err(unchecked)?)
            }
            shape::NO_TYPE if kind.takes_type() => return Err(unchecked(wrong_shape(kind))),
            shape::RANGE if kind == Range => {
                let bits = u64::from(rest.next()? as u32);
                assume((1..=WIDEST_INTEGER).contains(&bits), "a range has no integer type")?;
                Attribute::Range(self.module.int_type(bits as u32), rest.range(bits as u32)?.into())
            }
            shape::RANGE_LIST if kind == Initializes => initializes(rest)?,
            _ => return Err(wrong_shape(kind)),
        }))
    }

    fn numeric_attribute(&self, kind: AttrKind, number: u64) -> Option<Attribute> {
        let (high, low) = ((number >> 32) as u32, number as u32);
        Some(match kind {
            AttrKind::Alignment | AttrKind::StackAlignment => Attribute::Int(kind, 1 << low.checked_ilog2()?),
            AttrKind::AllocSize => Attribute::AllocSize(high, Some(low).filter(|&count| count != u32::MAX)),
            AttrKind::AllocKind => Attribute::AllocKind(AllocKind::from_bits_truncate(low as u8)),
            AttrKind::Memory => Attribute::Memory(self.memory_effects(number)),
            AttrKind::Captures => {
                let [other, returned] = [low >> 4, low].map(|bits| Captures::from_bits_truncate(bits as u8 & 0xf));
                Attribute::Captures { other, returned }
            }
            AttrKind::NoFPClass => Attribute::Int(kind, Some(number & 0x3ff).filter(|&classes| classes != 0)?),
            _ if number == 0 => return None,
            AttrKind::VScaleRange => Attribute::VScaleRange(high, low),
            AttrKind::UWTable if number != 1 => Attribute::Flag(kind),
            _ => Attribute::Int(kind, number),
        })
    }

    fn memory_effects(&self, bits: u64) -> MemoryEffects {
        let locations = memory_locations(bits >> MEMORY_REVISION != 0 && self.has(Feature::ErrnoMemory));
        let pairs =
            locations.iter().zip(0..).map(|(&location, at)| (location, ModRef::ALL[(bits >> (2 * at)) as usize & 3]));
        let other = pairs.clone().find(|pair| pair.0.is_none()).map_or(ModRef::None, |pair| pair.1);
        let named =
            pairs.filter_map(|(location, access)| Some((location.filter(|it| self.has(it.feature()))?, access)));
        named.fold(MemoryEffects::uniform(other), |effects, (location, access)| effects.with(location, access))
    }

    /// Gives `byval` and its kin the types that their pointers point to, where the file has none.
    #[inline]
    pub(super) fn with_types(&mut self, mut list: AttributeList, params: &[Written]) -> Result<AttributeList> {
        for (index, &pointer) in params.iter().enumerate().take(self.untyped_reach(list)) {
            for kind in ONCE_UNTYPED {
                let set = self.module.param_attributes(list, index);
                if self.module.attribute(set, kind) == Some(&Attribute::Flag(kind)) {
                    list = self.with_pointee(list, index, kind, pointer)?;
                }
            }
        }
        Ok(list)
    }

    /// How many parameters may have an attribute that lacks its type.
    fn untyped_reach(&self, list: AttributeList) -> usize {
        if self.attributes.has_untyped { list.params.len() } else { 0 }
    }

    /// `list`, with an attribute on a parameter whose type is what that `pointer` points to.
    pub(super) fn with_pointee(
        &mut self,
        list: AttributeList,
        index: usize,
        kind: AttrKind,
        pointer: Written,
    ) -> Result<AttributeList> {
        let (pointee, set) = (self.pointee(pointer)?.0, self.module.param_attributes(list, index));
        self.cursor.spend(list.params.len().max(index) + self.module[set].len())?;
        let set = self.module.with_attribute(set, Attribute::Type(kind, pointee));
        Ok(self.module.with_param_attributes(list, index, set))
    }
}

fn initializes(operands: &mut Operands<'_>) -> Result<Attribute> {
    let ([count, bits], mut ranges) = (operands.array()?, Vec::new());
    for _ in 0..count as u32 {
        let [start, end] = operands.range(bits as u32)?.map(|bound| bound.wrap(64).to_i64().unwrap_or(0));
        ranges.push((start, end));
    }
    let is_ordered = ranges.iter().flat_map(|&(start, end)| [start, end]).is_sorted_by(|left, right| left < right);
    let problem = "`initializes` takes ranges that are not empty, are in order, and do not touch";
    if is_ordered { Ok(Attribute::Initializes(ranges.into())) } else { Err(fault(ReadErrorKind::Attribute, problem)) }
}
