//! What LLVM tells two metadata nodes apart by: the values of their fields, however those are spelled.

use llvet_ir::{
    Feature, Field, FieldClass, FieldValue, Integer, Key, Metadata, Module, NodeId, NodeKind, Symbol, TypeId,
};

use crate::analysis::dwarf::*;

/// Where a value stands: its label, and in a list, its position.
pub(super) type Slot = (Key, u32);

/// The fields that count for a node, without those that have their default. Their order means nothing.
#[inline]
pub(super) fn parts(module: &Module, node: NodeId) -> impl Iterator<Item = (Slot, FieldValue)> {
    let (kind, only) = (module[node].kind, deciding_keys(module, node));
    let mut position = 0;
    let fields = module.fields(node).iter().filter(move |field| only.is_none_or(|keys| keys.contains(&field.key)));
    let values = fields.filter_map(move |field| match field.key {
        Key::Element | Key::Operands => {
            position += 1;
            Some(((field.key, position), field.number().map_or(field.value, FieldValue::Unsigned)))
        }
        key => Some(((key, 0), value(module, node, field)?)),
    });
    let has_flags = kind == NodeKind::Subprogram && only.is_none();
    values.chain(has_flags.then(|| ((Key::SpFlags, 0), FieldValue::Unsigned(subprogram_flags(module, node)))))
}

fn number(module: &Module, node: NodeId, key: Key) -> Option<u64> {
    module.field(node, key)?.number()
}

fn has_key(module: &Module, node: NodeId) -> bool {
    number(module, node, Key::PtrAuthKey).is_some_and(|key| key != 0)
}

/// A derived type holds its alignment and its `ptrAuth` fields in one place, and its tag says which is there. LLVM
/// looks for an equal node by the fields as written, so it finds none if those are not what the tag says.
pub(super) fn is_stored_otherwise(module: &Module, node: NodeId) -> bool {
    module[node].kind == NodeKind::DerivedType && module.has(Feature::PtrauthTypes) && {
        let is_signed = number(module, node, Key::Tag) == Some(PTRAUTH);
        is_signed != has_key(module, node)
            || is_signed && number(module, node, Key::Align).is_some_and(|bits| bits != 0)
    }
}

/// For the nodes that LLVM compares by only some of their fields, those fields. Of two that agree, it keeps the first.
#[inline]
pub(super) fn deciding_keys(module: &Module, node: NodeId) -> Option<&'static [Key]> {
    use Key::*;
    let link = |node, key| module.field(node, key).map_or(Metadata::Null, Field::metadata);
    let has_text = |node, key| link(node, key).as_string().is_some_and(|text| text != Symbol::EMPTY);
    // By the one-definition rule, a type with an identifier has each of its members once.
    let is_member = |name| {
        let scope = link(node, Scope).as_node().filter(|&scope| module[scope].kind == NodeKind::CompositeType);
        has_text(node, name) && scope.is_some_and(|scope| has_text(scope, Identifier))
    };
    Some(match module[node].kind {
        NodeKind::DerivedType if number(module, node, Tag) == Some(MEMBER) && is_member(Name) => &[Tag, Name, Scope],
        NodeKind::Subprogram if is_member(LinkageName) => &[LinkageName, Scope, TemplateParams],
        NodeKind::FixedPointType => &[Name, Size, Align, Flags, Kind, Factor, Numerator, Denominator],
        NodeKind::StringType if !module.has(Feature::StringTypeLengths) => &[Tag, Name, Size, Align, Encoding],
        _ => return None,
    })
}

/// The value of a labelled field in one spelling, unless it is the default or does not count.
#[inline]
fn value(module: &Module, node: NodeId, field: &Field) -> Option<FieldValue> {
    use {Key::*, NodeKind as K};
    let (kind, key) = (module[node].kind, field.key);
    let class = || kind.fields().iter().find(|spec| spec.key == key).map(|spec| spec.class);
    let number = match field.value {
        FieldValue::Metadata(Metadata::Null) => return None,
        FieldValue::Metadata(Metadata::String(Symbol::EMPTY))
            if class() == Some(FieldClass::String)
                && (key != Source
                    || module.has(Feature::EmptySourceIsNone) && module.form() == llvet_ir::Form::Text) =>
        {
            return None;
        }
        FieldValue::Metadata(Metadata::Value(constant)) => {
            let is_number = match key {
                Size | Offset | Rank => constant.ty == TypeId::I64,
                _ => matches!(
                    (kind, key),
                    (K::Subrange, Count) | (K::SubrangeType, LowerBound | UpperBound | Stride | Bias)
                ),
            };
            // Of a wide number, LLVM sees the low word.
            match module.as_int(constant.value).and_then(|int| int.clone().wrap(64).to_i64()).filter(|_| is_number) {
                Some(number) => number as u64,
                None => return Some(field.value),
            }
        }
        FieldValue::Negative(_) if kind == K::Enumerator => return Some(field.value),
        // Only the fewest bits that hold these are kept, without their sign: `-2` is `2`.
        FieldValue::Negative(number) if matches!(key, Numerator | Denominator) => {
            number as u64 & u64::MAX >> (number.leading_ones() - 1)
        }
        FieldValue::Wide(id)
            if matches!(key, Numerator | Denominator)
                && let Some(bits @ ..=64) = module.int_width(module[id].ty)
                && let Some(number @ ..0) = module.as_int(llvet_ir::Value::Constant(id)).and_then(Integer::to_i64) =>
        {
            number as u64 & u64::MAX >> (64 - bits)
        }
        FieldValue::Negative(number) => number as u64,
        _ => match field.number() {
            Some(number) => number,
            None => return Some(field.value),
        },
    };
    let default = match (key, kind) {
        (Line | Column, _) => Some(0),
        (SpFlags | IsLocal | IsDefinition | IsOptimized | Virtuality, K::Subprogram) | (EnumKind, _) => return None,
        (
            PtrAuthIsAddressDiscriminated
            | PtrAuthExtraDiscriminator
            | PtrAuthIsaPointer
            | PtrAuthAuthenticatesNullValues,
            _,
        ) if !has_key(module, node) => {
            return None;
        }
        (Align, K::DerivedType) if has_key(module, node) => return None,
        (Tag, K::BasicType) => Some(BASE),
        (Tag, K::StringType) => Some(STRING),
        (Tag, K::TemplateValueParameter) => Some(TEMPLATE_VALUE),
        (Type, K::MacroFile) => Some(START_FILE),
        (IsDefinition, _) => Some(1),
        (DwarfAddressSpace, _) => Some(u32::MAX.into()),
        // A number here is an operand, and so is not the same as none.
        (Size | Offset, _) if module.has(Feature::DynamicSizes) => None,
        (Rank | Count | LowerBound | UpperBound | Stride | Bias | CoroSuspendIdx, _) => None,
        _ => Some(0),
    };
    let number = if matches!(key, Factor | CoroSuspendIdx) { number & u64::from(u32::MAX) } else { number };
    (Some(number) != default).then_some(FieldValue::Unsigned(number))
}

/// `spFlags:`, or else what the fields that it has replaced come to. A definition is never merged.
fn subprogram_flags(module: &Module, node: NodeId) -> u64 {
    let part = |key, flag| number(module, node, key).unwrap_or(0) * flag;
    let from_parts =
        || part(Key::Virtuality, 1) | part(Key::IsLocal, SP_FLAG_LOCAL) | part(Key::IsOptimized, SP_FLAG_OPTIMIZED);
    number(module, node, Key::SpFlags).unwrap_or_else(from_parts)
}
