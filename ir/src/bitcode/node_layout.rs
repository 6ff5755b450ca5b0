//! Where the record of each debug-info node keeps each of its fields. The first operand has flags, the lowest of which
//! is `distinct`.

use super::codes::metadata as code;
use crate::{Feature, FieldClass, Key, NodeKind, Version};

/// The place of one field.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) key: Key,
    pub(super) class: FieldClass,
    pub(super) is_required: bool,
    pub(super) operand: usize,
    /// The bits of that operand, for a field that has only some.
    pub(super) shift: u32,
    pub(super) mask: u64,
    /// What is there if the text leaves the field out.
    pub(super) default: u64,
}

/// The record of one kind of node, in one release.
pub(super) struct Layout {
    pub(super) code: u32,
    /// The flags that say that the record has today's form.
    pub(super) revision: u64,
    /// The fewest operands that LLVM takes.
    pub(super) shortest: usize,
    /// How many operands the release writes.
    pub(super) length: usize,
    /// In the order in which LLVM prints them.
    pub(super) places: Vec<Place>,
}

/// The operand of a field, with its first bit and its width if it shares that operand.
type Row = (Key, usize, u32, u32);

macro_rules! layouts {
    ($(
        $kind:ident $code:ident, revision $revision:literal, from $shortest:literal {
            $($key:ident $operand:literal $([$shift:literal + $width:literal])?),* $(,)?
        }
    )*) => {
        pub(super) fn kind_of(code: u32) -> Option<NodeKind> {
            match code {
                $(code::$code => Some(NodeKind::$kind),)*
                _ => None,
            }
        }

        fn rows(kind: NodeKind) -> Option<(u32, u64, usize, &'static [Row])> {
            match kind {
                $(NodeKind::$kind => {
                    const ROWS: &[Row] = &[$((Key::$key, $operand, [$($shift,)? 0][0], [$($width,)? 64][0])),*];
                    Some((code::$code, $revision, $shortest, ROWS))
                })*
                _ => None,
            }
        }
    };
}

layouts! {
    AssignId ASSIGN_ID, revision 0, from 1 {}
    Location LOCATION, revision 0, from 5 {
        Line 1, Column 2, Scope 3, InlinedAt 4, IsImplicitCode 5, AtomGroup 6, AtomRank 7,
    }
    GlobalVariableExpression GLOBAL_VAR_EXPR, revision 0, from 3 { Var 1, Expr 2 }
    Generic GENERIC_DEBUG, revision 0, from 4 { Tag 1, Header 3 }
    Subrange SUBRANGE, revision 4, from 3 { Count 1, LowerBound 2, UpperBound 3, Stride 4 }
    GenericSubrange GENERIC_SUBRANGE, revision 0, from 5 { Count 1, LowerBound 2, UpperBound 3, Stride 4 }
    Enumerator ENUMERATOR, revision 4, from 3 { IsUnsigned 0 [1 + 1], Name 2 }
    BasicType BASIC_TYPE, revision 0, from 6 {
        Tag 1, Name 2, Size 3, Align 4, Encoding 5, Flags 6, NumExtraInhabitants 7, DataSize 8,
    }
    FixedPointType FIXED_POINT_TYPE, revision 0, from 11 {
        Tag 1, Name 2, Size 3, Align 4, Encoding 5, Flags 6, Kind 7, Factor 8,
    }
    StringType STRING_TYPE, revision 0, from 8 {
        Tag 1, Name 2, StringLength 3, StringLengthExpression 4, StringLocationExpression 5, Size 6, Align 7,
        Encoding 8,
    }
    SubrangeType SUBRANGE_TYPE, revision 0, from 13 {
        Name 1, File 2, Line 3, Scope 4, Size 5, Align 6, Flags 7, BaseType 8, LowerBound 9, UpperBound 10, Stride 11,
        Bias 12,
    }
    DerivedType DERIVED_TYPE, revision 0, from 12 {
        Tag 1, Name 2, File 3, Line 4, Scope 5, BaseType 6, Size 7, Align 8, Offset 9, Flags 10, ExtraData 11,
        DwarfAddressSpace 12, Annotations 13, PtrAuthKey 14 [0 + 4], PtrAuthIsAddressDiscriminated 14 [4 + 1],
        PtrAuthExtraDiscriminator 14 [5 + 16], PtrAuthIsaPointer 14 [21 + 1],
        PtrAuthAuthenticatesNullValues 14 [22 + 1],
    }
    CompositeType COMPOSITE_TYPE, revision 2, from 16 {
        Tag 1, Name 2, File 3, Line 4, Scope 5, BaseType 6, Size 7, Align 8, Offset 9, Flags 10, Elements 11,
        RuntimeLang 12, VtableHolder 13, TemplateParams 14, Identifier 15, Discriminator 16, DataLocation 17,
        Associated 18, Allocated 19, Rank 20, Annotations 21, NumExtraInhabitants 22, Specification 23, EnumKind 24,
        BitStride 25,
    }
    SubroutineType SUBROUTINE_TYPE, revision 2, from 3 { Flags 1, Types 2, Cc 3 }
    File FILE, revision 0, from 3 { Filename 1, Directory 2, ChecksumKind 3, Checksum 4, Source 5 }
    CompileUnit COMPILE_UNIT, revision 0, from 14 {
        Language 1, File 2, Producer 3, IsOptimized 4, Flags 5, RuntimeVersion 6, SplitDebugFilename 7, EmissionKind 8,
        Enums 9, RetainedTypes 10, Globals 12, Imports 13, DwoId 14, Macros 15, SplitDebugInlining 16,
        DebugInfoForProfiling 17, NameTableKind 18, RangesBaseAddress 19, Sysroot 20, Sdk 21, SourceLanguageVersion 22,
    }
    Subprogram SUBPROGRAM, revision 6, from 18 {
        Scope 1, Name 2, LinkageName 3, File 4, Line 5, Type 6, ScopeLine 7, ContainingType 8, SpFlags 9,
        VirtualIndex 10, Flags 11, Unit 12, TemplateParams 13, Declaration 14, RetainedNodes 15, ThisAdjustment 16,
        ThrownTypes 17, Annotations 18, TargetFuncName 19, KeyInstructions 20,
    }
    LexicalBlock LEXICAL_BLOCK, revision 0, from 5 { Scope 1, File 2, Line 3, Column 4 }
    LexicalBlockFile LEXICAL_BLOCK_FILE, revision 0, from 4 { Scope 1, File 2, Discriminator 3 }
    CommonBlock COMMON_BLOCK, revision 0, from 6 { Scope 1, Declaration 2, Name 3, File 4, Line 5 }
    Namespace NAMESPACE, revision 0, from 3 { ExportSymbols 0 [1 + 1], Scope 1, Name 2 }
    Macro MACRO, revision 0, from 5 { Type 1, Line 2, Name 3, Value 4 }
    MacroFile MACRO_FILE, revision 0, from 5 { Type 1, Line 2, File 3, Nodes 4 }
    Module MODULE, revision 0, from 5 {
        File 1, Scope 2, Name 3, ConfigMacros 4, IncludePath 5, ApiNotes 6, Line 7, IsDecl 8,
    }
    TemplateTypeParameter TEMPLATE_TYPE, revision 0, from 3 { Name 1, Type 2, Defaulted 3 }
    TemplateValueParameter TEMPLATE_VALUE, revision 0, from 5 { Tag 1, Name 2, Type 3, Defaulted 4, Value 5 }
    GlobalVariable GLOBAL_VAR, revision 4, from 11 {
        Scope 1, Name 2, LinkageName 3, File 4, Line 5, Type 6, IsLocal 7, IsDefinition 8, Declaration 9,
        TemplateParams 10, Align 11, Annotations 12,
    }
    LocalVariable LOCAL_VAR, revision 2, from 8 {
        Scope 1, Name 2, File 3, Line 4, Type 5, Arg 6, Flags 7, Align 8, Annotations 9,
    }
    Label LABEL, revision 0, from 5 {
        IsArtificial 0 [1 + 1], Scope 1, Name 2, File 3, Line 4, Column 5, CoroSuspendIdx 6,
    }
    ObjCProperty OBJC_PROPERTY, revision 0, from 8 { Name 1, File 2, Line 3, Getter 4, Setter 5, Attributes 6, Type 7 }
    ImportedEntity IMPORTED_ENTITY, revision 0, from 6 { Tag 1, Scope 2, Entity 3, Line 4, Name 5, File 6, Elements 7 }
}

/// The flags of a `DIExpression` in today's form.
pub(super) const EXPRESSION_REVISION: u64 = 3 << 1;

/// In the language of a compile unit, says that it is a `sourceLanguageName:`.
pub(super) const NAMES_LANGUAGE: u64 = 1 << 63;

/// `DISPFlagLocalToUnit`, `DISPFlagDefinition` and `DISPFlagOptimized`, which were once fields of their own.
pub(super) const SUBPROGRAM_FLAGS: [(Key, u64); 3] =
    [(Key::IsLocal, 4), (Key::IsDefinition, 8), (Key::IsOptimized, 16)];

/// The flag that says that the size and the offset of a type are metadata, and not numbers.
pub(super) fn dynamic_size_flag(kind: NodeKind) -> u64 {
    if kind == NodeKind::CompositeType { 4 } else { 2 }
}

fn default(kind: NodeKind, key: Key) -> u64 {
    match (kind, key) {
        // `DW_TAG_base_type`, `DW_TAG_string_type`, `DW_TAG_template_value_parameter` and `DW_MACINFO_start_file`
        (NodeKind::BasicType | NodeKind::FixedPointType, Key::Tag) => 0x24,
        (NodeKind::StringType, Key::Tag) => 0x12,
        (NodeKind::TemplateValueParameter, Key::Tag) => 0x30,
        (NodeKind::MacroFile, Key::Type) => 3,
        (_, Key::IsDefinition | Key::SplitDebugInlining) => 1,
        (_, Key::EnumKind) => u32::MAX.into(),
        (_, Key::CoroSuspendIdx) => u64::MAX,
        _ => 0,
    }
}

impl Layout {
    fn of(kind: NodeKind, version: Version) -> Option<Layout> {
        let (code, revision, shortest, rows) = rows(kind)?;
        let specs = kind.fields().iter().filter(|spec| spec.versions().contains(version));
        let place = |spec: &crate::FieldSpec| {
            let stored_as = match spec.key {
                Key::Getter if version.has(Feature::SetterFirst) => Key::Setter,
                Key::Setter if version.has(Feature::SetterFirst) => Key::Getter,
                key => key,
            };
            let &(_, operand, shift, width) = rows.iter().find(|row| row.0 == stored_as)?;
            let (key, class, mask) = (spec.key, spec.class, u64::MAX >> (64 - width));
            // Text that leaves these out means something else than zero.
            let is_required = spec.required || matches!(key, Key::Language | Key::SpFlags);
            Some(Place { key, class, is_required, operand, shift, mask, default: default(kind, key) })
        };
        let places: Vec<Place> = specs.filter_map(place).collect();
        let length = places.iter().map(|place| place.operand + 1).max().unwrap_or(1);
        Some(Layout { code, revision, shortest, length, places })
    }
}

/// The layouts of one release, each worked out when it is first needed.
pub(super) struct Layouts(Version, [std::cell::OnceCell<Option<Layout>>; NodeKind::ALL.len()]);

impl Layouts {
    pub(super) fn new(version: Version) -> Layouts {
        Layouts(version, std::array::from_fn(|_| Default::default()))
    }

    /// A tuple, an expression and a list of arguments have none.
    #[inline]
    pub(super) fn get(&self, kind: NodeKind) -> Option<&Layout> {
        self.1[kind as usize].get_or_init(|| Layout::of(kind, self.0)).as_ref()
    }
}
