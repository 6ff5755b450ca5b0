//! The groups of attributes, and the lists of groups.

use super::constants::range;
use super::{Numbering, Writer};
use crate::bitcode::Block;
use crate::bitcode::codes::{attribute, block};
use crate::bitcode::encodings::{ATTRIBUTES, FUNCTION_INDEX, MEMORY_REVISION, encode_signed, memory_locations, shape};
use crate::{AttrSet, Attribute, AttributeList, Feature, MemoryEffects, Symbol};

#[derive(Default)]
pub(super) struct Attributes {
    groups: Numbering<(u32, AttrSet)>,
    lists: Numbering<Vec<u64>>,
}

impl Writer<'_> {
    /// The number of a list from 1, or 0 if it is empty.
    pub(super) fn attribute_list(&mut self, list: AttributeList) -> u64 {
        let params = (1..).zip(self.module[list.params].iter().copied());
        let places = [(FUNCTION_INDEX, list.function), (0, list.result)].into_iter().chain(params);
        let Attributes { groups, lists } = &mut self.attributes;
        let ids: Vec<u64> = places.filter(|place| place.1 != AttrSet::EMPTY).map(|it| groups.number(it) + 1).collect();
        lists.optional((!ids.is_empty()).then_some(ids))
    }

    pub(super) fn attribute_blocks(&mut self) -> [Block; 2] {
        let (mut groups, mut lists) = (Block::new(block::PARAMATTR_GROUP), Block::new(block::PARAMATTR));
        let (module, all) = (self.module, std::mem::take(&mut self.attributes));
        for (id, (index, set)) in (1..).zip(all.groups.items) {
            let attributes = module[set].iter().flat_map(|attribute| self.attribute(attribute));
            groups.record(attribute::GROUP_ENTRY, [id, index.into()].into_iter().chain(attributes));
        }
        all.lists.items.into_iter().for_each(|list| lists.record(attribute::ENTRY, list));
        [groups, lists]
    }

    fn attribute(&mut self, attribute: &Attribute) -> Vec<u64> {
        let (module, code) = (self.module, ATTRIBUTES.encode(attribute.kind()));
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let number = match *attribute {
            Attribute::Flag(_) => return vec![shape::FLAG, code],
            Attribute::Type(_, ty) => return vec![shape::TYPE, code, self.ty(ty)],
            Attribute::String(key, value) => {
                let terminated = |text: Symbol| module[text].iter().copied().chain([0]).map(u64::from);
                return [shape::KEY_AND_VALUE].into_iter().chain(terminated(key)).chain(terminated(value)).collect();
            }
            Attribute::Range(ty, ref bounds) => {
                return [vec![shape::RANGE, code], range(&bounds[0], &bounds[1], module.int_width(ty).unwrap_or(1))]
                    .concat();
            }
            Attribute::Initializes(ref ranges) => {
                let bounds = ranges.iter().flat_map(|&(start, end)| [start, end]).map(encode_signed);
                return [shape::RANGE_LIST, code, ranges.len() as u64, 64].into_iter().chain(bounds).collect();
            }
            Attribute::Int(_, number) => number,
            Attribute::AllocKind(kind) => kind.bits().into(),
            Attribute::AllocSize(size, count) => pair(size, count.unwrap_or(u32::MAX)),
            Attribute::VScaleRange(least, most) => pair(least, most),
            Attribute::Captures { other, returned } => (other.bits() << 4 | returned.bits()).into(),
            Attribute::Memory(effects) => self.memory_effects(effects),
        };
        vec![shape::INTEGER, code, number]
    }

    fn memory_effects(&self, effects: MemoryEffects) -> u64 {
        let has_errno = self.has(Feature::ErrnoMemory);
        let known = memory_locations(has_errno).iter().take_while(|it| it.is_none_or(|it| self.has(it.feature())));
        let accesses = known.map(|location| location.map_or(effects.other(), |it| effects.on(it)));
        accesses
            .zip(0..)
            .fold(u64::from(has_errno) << MEMORY_REVISION, |bits, (access, at)| bits | (access as u64) << (2 * at))
    }
}
