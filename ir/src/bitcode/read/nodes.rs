//! Debug-info nodes, and the locations of instructions. A field that has its default is left out, as in text.

use std::rc::Rc;

use super::Reader;
use super::metadata::LocationKey;
use super::operands::{Operands, signed, wide};
use super::types::WIDEST_INTEGER;
use crate::bitcode::codes::metadata as code;
use crate::bitcode::error::{Result, assume, malformed, require, unchecked};
use crate::bitcode::node_layout::{self, NAMES_LANGUAGE, Place};
use crate::facts::Vocabulary;
use crate::{Attachment, Feature, Field, FieldClass, FieldValue, Key, List, Metadata, NodeId, NodeKind};
use crate::{Constant, ConstantKind, Symbol, TypeId};

/// `DW_ATE_signed_fixed`
const SIGNED_FIXED: u64 = 0x0d;

/// How many arguments follow an operation of a `DIExpression`. It only decides which numbers are printed as words.
fn argument_count(operation: u64) -> usize {
    match operation {
        0x10 | 0x11 | 0x23 | 0x70..=0x90 | 0x94 | 0x1002 | 0x1003 | 0x1005 => 1,
        0x92 | 0x1000 | 0x1001 | 0x1006 | 0x1007 => 2,
        _ => 0,
    }
}

impl Reader<'_> {
    /// The node of a record, unless the chosen release does not know its code and passes over it.
    #[inline]
    pub(super) fn debug_node(&mut self, code: u32, record: &mut Vec<u64>) -> Result<Option<NodeId>> {
        if code == code::EXPRESSION {
            return self.expression(record).map(Some);
        }
        let layouts = Rc::clone(&self.layouts);
        let kind = node_layout::kind_of(code).filter(|kind| kind.versions().contains(self.version));
        let Some((kind, layout)) = kind.and_then(|kind| Some((kind, layouts.get(kind)?))) else { return Ok(None) };
        let is_assumed = matches!(kind, NodeKind::Subrange | NodeKind::GenericSubrange | NodeKind::CommonBlock);
        let check = if is_assumed { assume } else { require };
        check(record.len() >= layout.shortest, "the record has too few operands")?;
        let start = self.module.fields.items.len();
        self.modernize(kind, layout, record)?;

        let distinct = match kind {
            NodeKind::CompileUnit => true,
            NodeKind::Subrange | NodeKind::GenericSubrange => false,
            _ => record[0] & 1 != 0 || record[0] != 0 && has_no_flags(kind),
        };
        let is_dynamic = self.has_dynamic_size(kind, record[0]);
        for place in &layout.places {
            let number = record.get(place.operand).map_or(place.default, |operand| operand >> place.shift & place.mask);
            if number != place.default || place.is_required {
                self.push_field(kind, place, number, is_dynamic)?;
            }
        }
        self.push_other_fields(kind, record)?;
        let node = self.add_node(kind, distinct, start);
        if kind == NodeKind::Location && !distinct {
            let rest = |index: usize| record.get(index).copied().unwrap_or(0);
            self.remember_location(
                location_key([rest(1), rest(2), rest(3).wrapping_add(1), rest(4)], &record[5..]),
                node,
            );
        }
        Ok(Some(node))
    }

    fn has_dynamic_size(&self, kind: NodeKind, flags: u64) -> bool {
        flags & node_layout::dynamic_size_flag(kind) != 0 && self.has(Feature::DynamicSizes)
    }

    #[inline]
    fn push_field(&mut self, kind: NodeKind, place: &Place, number: u64, is_dynamic: bool) -> Result<()> {
        let mut key = place.key;
        let value = match place.class {
            FieldClass::NonNullMetadata if kind == NodeKind::Location => {
                self.push_reference(key, number.wrapping_add(1));
                return Ok(());
            }
            FieldClass::String | FieldClass::NonEmptyString if number as u32 == 0 => {
                FieldValue::Metadata(Metadata::String(Symbol::EMPTY))
            }
            FieldClass::UnsignedOrMetadata if !is_dynamic => FieldValue::Unsigned(number),
            FieldClass::UnsignedOrMetadata if let Some(size) = self.wrapped_i64(number) => {
                FieldValue::Unsigned(size as u64)
            }
            FieldClass::SignedOrMetadata(lowest)
                if let Some(bound) =
                    self.wrapped_i64(number).filter(|&it| it >= lowest && kind != NodeKind::GenericSubrange) =>
            {
                signed(bound)
            }
            FieldClass::Bool => FieldValue::Bool(number != 0),
            FieldClass::Unsigned(_) if key == Key::DwarfAddressSpace => {
                FieldValue::Unsigned(u64::from(number as u32).saturating_sub(1))
            }
            FieldClass::Unsigned(limit) if key == Key::Column && number > limit => FieldValue::Unsigned(0),
            FieldClass::Unsigned(limit) => FieldValue::Unsigned(number & limit),
            FieldClass::Signed(..) => signed((number as i32).into()),
            FieldClass::Word(..)
                if key == Key::Language && number & NAMES_LANGUAGE != 0 && self.has(Feature::SourceLanguageNames) =>
            {
                key = Key::SourceLanguageName;
                FieldValue::Word(Vocabulary::LanguageName, number & u64::from(u16::MAX))
            }
            FieldClass::Word(vocabulary, limit) if limit >= u8::MAX.into() => {
                FieldValue::Word(vocabulary, number & u64::from(limit))
            }
            FieldClass::Word(vocabulary, _) | FieldClass::Name(vocabulary) | FieldClass::Flags(vocabulary) => {
                FieldValue::Word(vocabulary, (number as u32).into())
            }
            _ => {
                self.push_reference(key, number);
                return Ok(());
            }
        };
        self.module.fields.items.push(Field { key, value });
        Ok(())
    }

    /// The `i64` that the metadata with a number from 1 wraps.
    #[inline]
    fn wrapped_i64(&self, id: u64) -> Option<i64> {
        let operand = self.metadata.items.get((id as usize).checked_sub(1)?)?.as_value()?;
        self.module.as_int(operand.value).filter(|_| operand.ty == TypeId::I64)?.to_i64()
    }

    /// Adds the fields that no one operand stands for.
    #[inline]
    fn push_other_fields(&mut self, kind: NodeKind, record: &[u64]) -> Result<()> {
        match kind {
            NodeKind::Generic => record[4..].iter().for_each(|&id| self.push_reference(Key::Operands, id)),
            NodeKind::Enumerator => self.push_integer(Key::Value, &record[3..], record[1] as u32, record[0] & 2 != 0),
            NodeKind::GlobalVariableExpression if record[2] == 0 => {
                self.module.fields.items.pop();
                let empty = Metadata::Node(self.add_node(NodeKind::Expression, false, self.module.fields.items.len()));
                self.module.fields.items.push(Field { key: Key::Expr, value: FieldValue::Metadata(empty) });
            }
            NodeKind::FixedPointType => {
                let mut operands = Operands(&record[9..]);
                for key in [Key::Numerator, Key::Denominator] {
                    let packed = operands.next().map_err(unchecked)?;
                    let words = operands.take(packed >> 32).map_err(unchecked)?;
                    self.cursor.spend(packed as u32 as usize / 64)?;
                    self.push_ratio_part(key, words, packed as u32, record[5] != SIGNED_FIXED)?;
                }
                operands.end()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn push_integer(&mut self, key: Key, words: &[u64], bits: u32, is_unsigned: bool) {
        let integer = wide(words, bits);
        let value = self.module.integer_field(if is_unsigned { integer.unsigned(bits) } else { integer });
        self.module.fields.items.push(Field { key, value });
    }

    /// LLVM tells these apart by their widths too, so one that is wider than text would make it keeps its type.
    fn push_ratio_part(&mut self, key: Key, words: &[u64], bits: u32, is_unsigned: bool) -> Result<()> {
        assume((1..=WIDEST_INTEGER).contains(&bits.into()), "a number has no integer type")?;
        let integer = wide(words, bits);
        if integer.significant_bits().max(1) == bits.into() || integer.is_negative() && is_unsigned {
            self.push_integer(key, words, bits, is_unsigned);
        } else {
            let ty = self.module.int_type(bits);
            let id = self.module.constants.intern(Constant { ty, kind: ConstantKind::Int(integer) });
            self.module.fields.items.push(Field { key, value: FieldValue::Wide(id) });
        }
        Ok(())
    }

    fn expression(&mut self, record: &mut Vec<u64>) -> Result<NodeId> {
        super::old_nodes::modernize_expression(record)?;
        let (start, mut arguments) = (self.module.fields.items.len(), 0usize);
        for &number in &record[1..] {
            let value = if arguments == 0 {
                FieldValue::Word(Vocabulary::Operation, number)
            } else {
                FieldValue::Unsigned(number)
            };
            arguments = arguments.checked_sub(1).unwrap_or_else(|| argument_count(number));
            self.module.fields.items.push(Field { key: Key::Element, value });
        }
        Ok(self.add_node(NodeKind::Expression, record[0] & 1 != 0, start))
    }

    /// The location of an instruction, as a list of that one attachment. Equal ones share a node.
    #[inline]
    pub(super) fn location(&mut self, mut operands: Operands<'_>) -> Result<List<Attachment>> {
        let key = location_key(operands.array()?, operands.0);
        let table = &self.metadata;
        let shared = || (!table.shared_locations.is_empty()).then(|| table.shared_locations.get(&key))?;
        if let Some(&known) = table.own_locations.get(&key).or_else(shared) {
            return Ok(known);
        }
        let ([line, column, scope, inlined_at], group, rank, is_implicit) = key;
        let node =
            |this: &Self, id: u32| this.node((id - 1).into()).map(|node| FieldValue::Metadata(Metadata::Node(node)));
        let number = |number: u64| (number != 0).then_some(FieldValue::Unsigned(number));
        let has_atoms = self.has(Feature::KeyInstructions);
        if scope == 0 {
            return Err(malformed("a location needs a scope"));
        }
        let fields = [
            (Key::Line, number(line.into())),
            (Key::Column, number(column.into())),
            (Key::Scope, Some(node(self, scope)?)),
            (Key::InlinedAt, (inlined_at != 0).then(|| node(self, inlined_at)).transpose()?),
            (Key::IsImplicitCode, is_implicit.then_some(FieldValue::Bool(true))),
            (Key::AtomGroup, number(group).filter(|_| has_atoms)),
            (Key::AtomRank, number(rank.into()).filter(|_| has_atoms)),
        ];
        let start = self.module.fields.items.len();
        self.module
            .fields
            .items
            .extend(fields.into_iter().filter_map(|(key, value)| Some(Field { key, value: value? })));
        let node = self.add_node(NodeKind::Location, false, start);
        Ok(self.remember_location(key, node))
    }

    #[inline]
    fn remember_location(&mut self, key: LocationKey, node: NodeId) -> List<Attachment> {
        let kind = *self.metadata.dbg.get_or_insert_with(|| self.module.symbol("dbg"));
        let (list, table) = (self.module.list(&[Attachment { kind, node }]), &mut self.metadata);
        if self.body.function.is_some() { &mut table.own_locations } else { &mut table.shared_locations }
            .insert(key, list);
        list
    }
}

/// Whether the first operand of a kind of node says only whether it is `distinct`.
fn has_no_flags(kind: NodeKind) -> bool {
    use NodeKind::*;
    matches!(kind, Location | Generic | File | Module | LexicalBlock | LexicalBlockFile | Macro | MacroFile)
        || matches!(kind, TemplateTypeParameter | TemplateValueParameter | GlobalVariableExpression)
        || matches!(kind, ObjCProperty | ImportedEntity)
}

#[inline]
fn location_key(head: [u64; 4], rest: &[u64]) -> LocationKey {
    let [line, column, scope, inlined_at] = head.map(|operand| operand as u32);
    let (group, rank) = if let &[_, group, rank] = rest { (group, rank as u8) } else { (0, 0) };
    let column = if column > u16::MAX.into() { 0 } else { column };
    ([line, column, scope, inlined_at], group, rank, rest.first() > Some(&0))
}
