//! Brings the records of metadata into today's form, and checks their lengths.

use super::Reader;
use super::old_debug_info::Old;
use super::operands::signed;
use crate::bitcode::codes::metadata as code;
use crate::bitcode::encodings::encode_signed;
use crate::bitcode::error::{Result, assume, malformed, require};
use crate::bitcode::node_layout::{EXPRESSION_REVISION, Layout, SUBPROGRAM_FLAGS};
use crate::{Feature, Field, Key, Metadata, NodeKind, TypeId};

const OP_DEREF: u64 = 0x06;
const OP_CONSTU: u64 = 0x10;
const OP_MINUS: u64 = 0x1c;
const OP_PLUS: u64 = 0x22;
const OP_PLUS_UCONST: u64 = 0x23;
const OP_BIT_PIECE: u64 = 0x9d;
const OP_FRAGMENT: u64 = 0x1000;

/// `DIFlagMainSubprogram`, and the `DISPFlagMainSubprogram` that has taken its place.
const MAIN_FLAGS: (u64, u64) = (1 << 21, 1 << 8);

const TOO_FEW: &str = "the record has too few operands";
const LARGE_ALIGNMENT: &str = "the alignment has more than 32 bits";

/// An older way to put the sign of a number in its lowest bit.
fn unrotated(code: u64) -> i64 {
    (if code & 1 == 1 { !(code >> 1) } else { code >> 1 }) as i64
}

impl Reader<'_> {
    /// `record` has at least as many operands as the shortest form of its kind.
    #[inline]
    pub(super) fn modernize(&mut self, kind: NodeKind, layout: &Layout, record: &mut Vec<u64>) -> Result<()> {
        use NodeKind::*;
        let (flags, length) = (record[0], record.len());
        let has_known_length = match kind {
            Location => length != 7 && length <= layout.length,
            File => length != 4 && length <= layout.length,
            Namespace => length == 3 || length == 5,
            Subprogram => length <= (layout.length + 1).max(21),
            Generic | Subrange | GenericSubrange | Enumerator | FixedPointType | CommonBlock => true,
            _ => length <= layout.length,
        };
        require(has_known_length, "no release up to this one writes this record with so many operands")?;
        match kind {
            AssignId => require(flags & 1 == 1, "a `DIAssignID` must be `distinct`")?,
            Generic => {
                require(record[1] as u32 <= 0xffff && record[2] as u32 == 0, "the tag or the version is unknown")?
            }
            Subrange if flags >> 1 < 2 => self.old_bounds(record),
            Subrange if flags >> 1 == 2 => assume(length >= 5, TOO_FEW)?,
            Subrange => return Err(malformed("the record is in an unknown revision")),
            Enumerator if flags & 4 == 0 => *record = vec![flags, 64, record[2], encode_signed(unrotated(record[1]))],
            Enumerator => self.cursor.spend(record[1] as u32 as usize / 64)?,
            StringType if length == 8 => record.insert(5, 0),
            DerivedType if length == 14 && self.has(Feature::PtrauthTypes) => record.truncate(13),
            CompositeType => {
                require(record[8] <= u32::MAX.into(), LARGE_ALIGNMENT)?;
                self.metadata.old.latest = (flags & 2 == 0 && record[15] != 0).then_some(Old::NamedType);
                // These two came together.
                record.truncate(if length == 19 { 18 } else { length });
            }
            SubroutineType if flags < 2 => self.metadata.old.latest = Some(Old::ListOfTypes),
            Module if length < 8 => record.insert(1, 0),
            // A checksum needs both its kind and its text.
            File if length > 4 && (record[3] == 0 || record[4] == 0) => record[3..5].fill(0),
            File if length > 4 => assume(record[3] as i32 > 0, "the kind of checksum is out of range")?,
            CompileUnit if record[11] != 0 => self.metadata.old.latest = Some(Old::ListOfSubprograms(record[11])),
            Subprogram => self.metadata.old.latest = modernize_subprogram(record)?.map(Old::SubprogramOf),
            Namespace if length == 5 => _ = record.remove(2),
            TemplateValueParameter if length == 5 => record.insert(4, 0),
            GlobalVariable => match flags >> 1 {
                2 => assume(length >= 12, TOO_FEW)?,
                revision @ (0 | 1) => {
                    assume(length >= 12 || revision == 0, TOO_FEW)?;
                    require(record.get(11) <= Some(&u32::MAX.into()) || revision == 1, LARGE_ALIGNMENT)?;
                    self.metadata.old.latest = (revision == 0).then_some(Old::VariableOf(record[9]));
                    (record[9], record[10]) = (record[10], 0);
                    record.truncate(12);
                }
                _ => return Err(malformed("the record is in an unknown revision")),
            },
            LocalVariable if flags & 2 == 0 && length > 8 => *record = [&record[..1], &record[2..9]].concat(),
            LocalVariable if length == 8 => assume(flags & 2 == 0, TOO_FEW)?,
            LocalVariable => require(record[8] <= u32::MAX.into(), LARGE_ALIGNMENT)?,
            Label if self.has(Feature::LabelDetails) => {
                let fits = record.get(6).is_none_or(|&index| index <= u32::MAX.into() || index == u64::MAX);
                require(fits, "the index of the suspend point has more than 32 bits")?;
            }
            ImportedEntity if length == 6 => record[4] = 0,
            _ => {}
        }
        Ok(())
    }

    /// The count and the lower bound of a subrange were once plain numbers. This adds those as fields.
    fn old_bounds(&mut self, record: &mut Vec<u64>) {
        let count = (record[0] >> 1 == 0).then(|| (Key::Count, std::mem::take(&mut record[1]) as i64));
        let bounds = count.into_iter().chain([(Key::LowerBound, unrotated(record[2]))]);
        self.module.fields.items.extend(bounds.map(|(key, number)| Field { key, value: signed(number) }));
        record.truncate(2);
    }

    /// A tuple from when metadata was a kind of value, and each element came with a type.
    pub(super) fn old_tuple(&mut self, code: u32, record: &[u64]) -> Result<Metadata> {
        let ((pairs, []), start) = (record.as_chunks::<2>(), self.module.fields.items.len()) else {
            return Err(malformed("an element has no type"));
        };
        for &[ty, id] in pairs {
            let is_local = code == code::OLD_FN_NODE;
            match if is_local { self.optional_type(ty)?.map_or(TypeId::VOID, |it| it.0) } else { self.ty(ty)? } {
                TypeId::METADATA | TypeId::VOID if is_local => {}
                _ if is_local && pairs.len() == 1 => return self.wrapped_value(code, ty, id),
                _ if is_local => {}
                TypeId::METADATA => self.push_reference(Key::Element, id.wrapping_add(1)),
                TypeId::VOID => self.push_reference(Key::Element, 0),
                _ => self.wrapped_value(code, ty, id).map(|value| self.module.fields.items.push(value.into()))?,
            }
        }
        Ok(Metadata::Node(self.add_node(NodeKind::Tuple, false, start)))
    }
}

/// Before LLVM 8, each flag of a subprogram had an operand of its own. A definition is always `distinct`. Before LLVM
/// 3.8 it named its function, which this gives.
fn modernize_subprogram(record: &mut Vec<u64>) -> Result<Option<u64>> {
    let mut function = None;
    let [(_, local), (_, definition), (_, optimized)] = SUBPROGRAM_FLAGS;
    match record[0] & 6 {
        6 => {}
        revision @ (0 | 2) if revision == 0 || record.len() >= 19 => {
            if record.len() == 18 {
                record.insert(15, 0);
            } else if revision == 0 {
                function = Some(std::mem::take(&mut record[15]));
            }
            let old = |index: usize| record.get(index).copied().unwrap_or(0);
            let flag = |index: usize, flag: u64| if old(index) != 0 { flag } else { 0 };
            let flags = old(11) & 3 | flag(7, local) | flag(8, definition) | flag(14, optimized);
            *record = [0, 1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20].map(old).into();
            record[9] = flags;
        }
        _ => return Err(malformed("the flags of the record do not suit its length")),
    }
    record[0] |= u64::from(record[9] & definition != 0);
    if record[11] & MAIN_FLAGS.0 != 0 {
        (record[11], record[9]) = (record[11] & !MAIN_FLAGS.0, record[9] | MAIN_FLAGS.1);
    }
    Ok(function)
}

pub(super) fn modernize_expression(record: &mut Vec<u64>) -> Result<()> {
    let Some((&mut flags, elements)) = record.split_first_mut() else { return Err(malformed("the record is empty")) };
    let revision = flags >> 1;
    if revision >= EXPRESSION_REVISION >> 1 {
        return require(revision == EXPRESSION_REVISION >> 1, "the record is in an unknown revision");
    }
    let last = elements.len().checked_sub(3);
    if let Some(last) = last.filter(|&last| revision == 0 && elements[last] == OP_BIT_PIECE) {
        elements[last] = OP_FRAGMENT;
    }
    // `DW_OP_deref` once came first, and meant last.
    if revision <= 1 && elements.first() == Some(&OP_DEREF) {
        let end = last.filter(|&last| elements[last] == OP_FRAGMENT).unwrap_or(elements.len());
        elements[..end].rotate_left(1);
    }
    // And `DW_OP_plus` and `DW_OP_minus` had an argument.
    let (mut modern, mut rest) = (vec![flags], &*elements);
    while let Some(&operation) = rest.split_off_first() {
        let count = match operation {
            OP_CONSTU | OP_MINUS | OP_PLUS => 1,
            OP_FRAGMENT => 2,
            _ => 0,
        };
        let arguments = rest.split_off(..count.min(rest.len())).unwrap_or_default();
        modern.extend(match operation {
            OP_PLUS => [&[OP_PLUS_UCONST], arguments].concat(),
            OP_MINUS => [&[OP_CONSTU], arguments, &[OP_MINUS]].concat(),
            _ => [&[operation], arguments].concat(),
        });
    }
    *record = modern;
    Ok(())
}
