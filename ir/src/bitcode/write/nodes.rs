//! The record of each kind of node.

use super::constants::words;
use super::{Result, WriteError, Writer};
use crate::bitcode::Block;
use crate::bitcode::codes::metadata as code;
use crate::bitcode::node_layout::{self, EXPRESSION_REVISION, Layout, NAMES_LANGUAGE, SUBPROGRAM_FLAGS};
use crate::{Feature, FieldClass, FieldValue, Integer, Key, NodeId, NodeKind, Value};

impl Writer<'_> {
    pub(super) fn node(&self, out: &mut Block, node: NodeId) -> Result<()> {
        let (own, fields) = (self.module[node], self.module.fields(node).iter());
        match own.kind {
            NodeKind::Tuple => {
                let code = if own.distinct { code::DISTINCT_NODE } else { code::NODE };
                out.record(code, fields.map(|field| self.reference(field.metadata())));
            }
            NodeKind::ArgList => out.record(code::ARG_LIST, fields.map(|field| self.metadata_id(field.metadata()))),
            NodeKind::Expression => {
                let flags = EXPRESSION_REVISION | u64::from(own.distinct);
                out.record(code::EXPRESSION, [flags].into_iter().chain(fields.map(|it| it.number().unwrap_or(0))));
            }
            kind => {
                let layout = self.layouts.get(kind).filter(|_| kind.versions().contains(self.module.version()));
                let layout = layout.ok_or_else(|| WriteError(format!("a `!{kind}` in this release")))?;
                let mut record = self.placed_fields(node, layout);
                self.other_fields(node, &mut record);
                out.record(layout.code, record);
            }
        }
        Ok(())
    }

    fn placed_fields(&self, node: NodeId, layout: &Layout) -> Vec<u64> {
        let (own, mut record) = (self.module[node], vec![0; layout.length]);
        record[0] = layout.revision | u64::from(own.distinct);
        for place in &layout.places {
            if place.class == FieldClass::UnsignedOrMetadata && self.has(Feature::DynamicSizes) {
                record[0] |= node_layout::dynamic_size_flag(own.kind);
            }
            let number = match self.module.field(node, place.key).map(|field| (field.value, field.number())) {
                Some((FieldValue::Metadata(scope), _)) if (own.kind, place.key) == (NodeKind::Location, Key::Scope) => {
                    self.metadata_id(scope)
                }
                Some((FieldValue::Metadata(metadata), _)) => self.reference(metadata),
                Some((FieldValue::Negative(number), _)) => number as u64,
                Some((_, Some(space))) if place.key == Key::DwarfAddressSpace => (space as u32).wrapping_add(1).into(),
                Some((_, Some(number))) => number,
                _ => place.default,
            };
            record[place.operand] |= (number & place.mask) << place.shift;
        }
        record
    }

    /// Puts in the fields that no one operand stands for.
    fn other_fields(&self, node: NodeId, record: &mut Vec<u64>) {
        let module = self.module;
        let number = |key| module.field(node, key).and_then(|field| field.number());
        match module[node].kind {
            NodeKind::Generic => {
                let operands = module.fields(node).iter().filter(|field| field.key == Key::Operands);
                record.extend(operands.map(|field| self.reference(field.metadata())));
            }
            NodeKind::Enumerator => {
                let value = self.integer(node, Key::Value);
                let has_sign_bit = number(Key::IsUnsigned) != Some(1) && value > Integer::ZERO;
                let bits = value.significant_bits().max(1) as u32 + u32::from(has_sign_bit);
                record[1] = bits.into();
                record.extend(words(&value, bits));
            }
            NodeKind::FixedPointType => {
                for key in [Key::Numerator, Key::Denominator] {
                    let value = self.integer(node, key);
                    // Only bitcode gives a small number a type.
                    let bits = match self.module.field(node, key).map(|field| field.value) {
                        Some(FieldValue::Wide(id)) if value.to_i64().is_some() => {
                            self.module.int_width(self.module[id].ty)
                        }
                        _ => None,
                    };
                    let bits = bits.unwrap_or(value.significant_bits().max(1) as u32);
                    let words = words(&value, bits);
                    record.push((words.len() as u64) << 32 | u64::from(bits));
                    record.extend(words);
                }
            }
            // The operand is there only if the source is.
            NodeKind::File if record[5] == 0 => record.truncate(5),
            NodeKind::DerivedType if number(Key::PtrAuthKey).unwrap_or(0) == 0 => record[14..].fill(0),
            NodeKind::CompileUnit if let Some(name) = number(Key::SourceLanguageName) => {
                record[1] = NAMES_LANGUAGE | name
            }
            NodeKind::Subprogram if number(Key::SpFlags).is_none() => {
                let is_set = |key| number(key).map_or(key == Key::IsDefinition, |flag| flag != 0);
                let flags = SUBPROGRAM_FLAGS.into_iter().filter(|row| is_set(row.0)).map(|row| row.1);
                record[9] = flags.sum::<u64>() | number(Key::Virtuality).unwrap_or(0);
            }
            _ => {}
        }
    }

    fn integer(&self, node: NodeId, key: Key) -> Integer {
        match self.module.field(node, key).map(|field| field.value) {
            Some(FieldValue::Unsigned(number)) => i128::from(number).into(),
            Some(FieldValue::Negative(number)) => number.into(),
            Some(FieldValue::Wide(id)) => self.module.as_int(Value::Constant(id)).cloned().unwrap_or(Integer::ZERO),
            _ => Integer::ZERO,
        }
    }
}
