//! The kinds of metadata node, and the fields that each may have.

use super::keywords;
use crate::facts::Vocabulary;
use crate::{Feature, Versions};

keywords! {
    /// What kind of node something is, spelled as after its `!`.
    pub enum NodeKind {
        Tuple = "{",
        Expression = "DIExpression",
        ArgList = "DIArgList",
        AssignId = "DIAssignID",
        Location = "DILocation",
        GlobalVariableExpression = "DIGlobalVariableExpression",
        Generic = "GenericDINode",
        Subrange = "DISubrange",
        GenericSubrange = "DIGenericSubrange",
        Enumerator = "DIEnumerator",
        BasicType = "DIBasicType",
        FixedPointType = "DIFixedPointType",
        StringType = "DIStringType",
        SubrangeType = "DISubrangeType",
        DerivedType = "DIDerivedType",
        CompositeType = "DICompositeType",
        SubroutineType = "DISubroutineType",
        File = "DIFile",
        CompileUnit = "DICompileUnit",
        Subprogram = "DISubprogram",
        LexicalBlock = "DILexicalBlock",
        LexicalBlockFile = "DILexicalBlockFile",
        CommonBlock = "DICommonBlock",
        Namespace = "DINamespace",
        Macro = "DIMacro",
        MacroFile = "DIMacroFile",
        Module = "DIModule",
        TemplateTypeParameter = "DITemplateTypeParameter",
        TemplateValueParameter = "DITemplateValueParameter",
        GlobalVariable = "DIGlobalVariable",
        LocalVariable = "DILocalVariable",
        Label = "DILabel",
        ObjCProperty = "DIObjCProperty",
        ImportedEntity = "DIImportedEntity",
    }
}

keywords! {
    /// The label of a field.
    pub enum Key {
        /// No label: an element of a tuple, a `DIExpression` or a `DIArgList`.
        Element = "",
        Align = "align",
        Allocated = "allocated",
        Annotations = "annotations",
        ApiNotes = "apinotes",
        Arg = "arg",
        Associated = "associated",
        AtomGroup = "atomGroup",
        AtomRank = "atomRank",
        Attributes = "attributes",
        BaseType = "baseType",
        Bias = "bias",
        BitStride = "bitStride",
        Cc = "cc",
        Checksum = "checksum",
        ChecksumKind = "checksumkind",
        Column = "column",
        ConfigMacros = "configMacros",
        ContainingType = "containingType",
        CoroSuspendIdx = "coroSuspendIdx",
        Count = "count",
        DataLocation = "dataLocation",
        DataSize = "dataSize",
        DebugInfoForProfiling = "debugInfoForProfiling",
        Declaration = "declaration",
        Defaulted = "defaulted",
        Denominator = "denominator",
        Directory = "directory",
        Discriminator = "discriminator",
        DwarfAddressSpace = "dwarfAddressSpace",
        DwoId = "dwoId",
        Elements = "elements",
        EmissionKind = "emissionKind",
        Encoding = "encoding",
        Entity = "entity",
        EnumKind = "enumKind",
        Enums = "enums",
        ExportSymbols = "exportSymbols",
        Expr = "expr",
        ExtraData = "extraData",
        Factor = "factor",
        File = "file",
        Filename = "filename",
        Flags = "flags",
        Getter = "getter",
        Globals = "globals",
        Header = "header",
        Identifier = "identifier",
        Imports = "imports",
        IncludePath = "includePath",
        InlinedAt = "inlinedAt",
        IsArtificial = "isArtificial",
        IsDecl = "isDecl",
        IsDefinition = "isDefinition",
        IsImplicitCode = "isImplicitCode",
        IsLocal = "isLocal",
        IsOptimized = "isOptimized",
        IsUnsigned = "isUnsigned",
        KeyInstructions = "keyInstructions",
        Kind = "kind",
        Language = "language",
        Line = "line",
        LinkageName = "linkageName",
        LowerBound = "lowerBound",
        Macros = "macros",
        Name = "name",
        NameTableKind = "nameTableKind",
        Nodes = "nodes",
        NumExtraInhabitants = "num_extra_inhabitants",
        Numerator = "numerator",
        Offset = "offset",
        Operands = "operands",
        Producer = "producer",
        PtrAuthAuthenticatesNullValues = "ptrAuthAuthenticatesNullValues",
        PtrAuthExtraDiscriminator = "ptrAuthExtraDiscriminator",
        PtrAuthIsAddressDiscriminated = "ptrAuthIsAddressDiscriminated",
        PtrAuthIsaPointer = "ptrAuthIsaPointer",
        PtrAuthKey = "ptrAuthKey",
        RangesBaseAddress = "rangesBaseAddress",
        Rank = "rank",
        RetainedNodes = "retainedNodes",
        RetainedTypes = "retainedTypes",
        RuntimeLang = "runtimeLang",
        RuntimeVersion = "runtimeVersion",
        Scope = "scope",
        ScopeLine = "scopeLine",
        Sdk = "sdk",
        Setter = "setter",
        Size = "size",
        Source = "source",
        SourceLanguageName = "sourceLanguageName",
        SourceLanguageVersion = "sourceLanguageVersion",
        SpFlags = "spFlags",
        Specification = "specification",
        SplitDebugFilename = "splitDebugFilename",
        SplitDebugInlining = "splitDebugInlining",
        Stride = "stride",
        StringLength = "stringLength",
        StringLengthExpression = "stringLengthExpression",
        StringLocationExpression = "stringLocationExpression",
        Sysroot = "sysroot",
        Tag = "tag",
        TargetFuncName = "targetFuncName",
        TemplateParams = "templateParams",
        ThisAdjustment = "thisAdjustment",
        ThrownTypes = "thrownTypes",
        Type = "type",
        Types = "types",
        Unit = "unit",
        UpperBound = "upperBound",
        Value = "value",
        Var = "var",
        VirtualIndex = "virtualIndex",
        Virtuality = "virtuality",
        VtableHolder = "vtableHolder",
    }
}

/// What may be written after a field's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldClass {
    /// Any metadata, or `null`.
    Metadata,
    /// Any metadata but `null`.
    NonNullMetadata,
    /// `"text"`
    String,
    /// `"text"`, but not `""`.
    NonEmptyString,
    /// `true` or `false`
    Bool,
    /// A number from zero to this limit.
    Unsigned(u64),
    /// A number between these limits.
    Signed(i64, i64),
    /// A number of any size.
    Integer,
    /// An unsigned 64-bit number, or with [`Feature::DynamicSizes`], also any metadata.
    UnsignedOrMetadata,
    /// A signed 64-bit number no lower than this limit, or any metadata. A count, whose limit is -1, cannot be `null`.
    SignedOrMetadata(i64),
    /// A word of this vocabulary, or a number up to this limit.
    Word(Vocabulary, u32),
    /// A word of this vocabulary, and no number.
    Name(Vocabulary),
    /// Words of this vocabulary and 32-bit numbers, joined by `|`.
    Flags(Vocabulary),
    /// `{!0, null, ...}`
    Operands,
}

/// One field that a kind of node may have.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FieldSpec {
    /// Its label.
    pub key: Key,
    /// What it holds.
    pub class: FieldClass,
    /// Whether it must be written.
    pub required: bool,
    /// The feature that brings it, unless it is as old as its kind of node.
    pub feature: Option<Feature>,
}

impl FieldSpec {
    /// The dialects that have it, if they have its kind of node.
    pub fn versions(&self) -> Versions {
        self.feature.map_or(Versions::ALL, Feature::versions)
    }
}

/// Declares the fields of each kind of node, in the order that LLVM prints them. Before a field may
/// stand `required`, or the feature that brings it.
macro_rules! schema {
    ($($kind:ident { $($($mode:ident)? [$key:ident] $class:expr,)* })*) => {
        impl NodeKind {
            /// The labelled fields that it may have.
            #[doc(hidden)]
            pub fn fields(self) -> &'static [FieldSpec] {
                use FieldClass::*;
                match self {
                    $(NodeKind::$kind => const { &[$(schema!(@[$($mode)?] Key::$key, $class)),*] },)*
                    NodeKind::Tuple | NodeKind::Expression | NodeKind::ArgList | NodeKind::AssignId => &[],
                }
            }
        }
    };
    (@[required] $key:expr, $class:expr) => { FieldSpec { required: true, ..schema!(@[] $key, $class) } };
    (@[$feature:ident] $key:expr, $class:expr) => {
        FieldSpec { feature: Some(Feature::$feature), ..schema!(@[] $key, $class) }
    };
    (@[] $key:expr, $class:expr) => { FieldSpec { key: $key, class: $class, required: false, feature: None } };
}

const U8: FieldClass = FieldClass::Unsigned(u8::MAX as u64);
const U16: FieldClass = FieldClass::Unsigned(u16::MAX as u64);
const U32: FieldClass = FieldClass::Unsigned(u32::MAX as u64);
const U64: FieldClass = FieldClass::Unsigned(u64::MAX);
const I32: FieldClass = FieldClass::Signed(i32::MIN as i64, i32::MAX as i64);
const BOUND: FieldClass = FieldClass::SignedOrMetadata(i64::MIN);
const TAG: FieldClass = FieldClass::Word(Vocabulary::Tag, 0xffff);
const ENCODING: FieldClass = FieldClass::Word(Vocabulary::Encoding, 0xff);
const LANGUAGE: FieldClass = FieldClass::Word(Vocabulary::Language, 0xffff);
const MACINFO: FieldClass = FieldClass::Word(Vocabulary::Macinfo, 0xff);
const FLAGS: FieldClass = FieldClass::Flags(Vocabulary::Flag);

schema! {
    Location {
        [Line] U32, [Column] U16, required [Scope] NonNullMetadata, [InlinedAt] Metadata, [IsImplicitCode] Bool,
        KeyInstructions [AtomGroup] U64, KeyInstructions [AtomRank] U8,
    }
    GlobalVariableExpression {
        required [Var] Metadata, required [Expr] Metadata,
    }
    Generic {
        required [Tag] TAG, [Header] String, [Operands] Operands,
    }
    Subrange {
        [Count] SignedOrMetadata(-1), [LowerBound] BOUND, [UpperBound] BOUND, [Stride] BOUND,
    }
    GenericSubrange {
        [Count] BOUND, [LowerBound] BOUND, [UpperBound] BOUND, [Stride] BOUND,
    }
    Enumerator {
        required [Name] String, required [Value] Integer, [IsUnsigned] Bool,
    }
    BasicType {
        [Tag] TAG, [Name] String, [Size] UnsignedOrMetadata, [Align] U32, DataSizes [DataSize] U32, [Encoding] ENCODING,
        ExtraInhabitants [NumExtraInhabitants] U32, [Flags] FLAGS,
    }
    FixedPointType {
        [Tag] TAG, [Name] String, [Size] UnsignedOrMetadata, [Align] U32, [Encoding] ENCODING, [Flags] FLAGS,
        [Kind] Word(Vocabulary::FixedPointKind, 2), [Factor] Signed(i64::MIN, i64::MAX), [Numerator] Integer,
        [Denominator] Integer,
    }
    StringType {
        [Tag] TAG, [Name] String, [StringLength] Metadata, [StringLengthExpression] Metadata,
        [StringLocationExpression] Metadata, [Size] UnsignedOrMetadata, [Align] U32, [Encoding] ENCODING,
    }
    SubrangeType {
        [Name] String, [File] Metadata, [Line] U32, [Scope] Metadata, [BaseType] Metadata, [Size] UnsignedOrMetadata,
        [Align] U32, [Flags] FLAGS, [LowerBound] BOUND, [UpperBound] BOUND, [Stride] BOUND, [Bias] BOUND,
    }
    DerivedType {
        required [Tag] TAG, [Name] String, [Scope] Metadata, [File] Metadata, [Line] U32, required [BaseType] Metadata,
        [Size] UnsignedOrMetadata, [Align] U32, [Offset] UnsignedOrMetadata, [Flags] FLAGS, [ExtraData] Metadata,
        [DwarfAddressSpace] U32, [Annotations] Metadata, PtrauthTypes [PtrAuthKey] Unsigned(7),
        PtrauthTypes [PtrAuthIsAddressDiscriminated] Bool, PtrauthTypes [PtrAuthExtraDiscriminator] U16,
        PtrauthTypes [PtrAuthIsaPointer] Bool, PtrauthTypes [PtrAuthAuthenticatesNullValues] Bool,
    }
    CompositeType {
        required [Tag] TAG, [Name] String, [Scope] Metadata, [File] Metadata, [Line] U32, [BaseType] Metadata,
        [Size] UnsignedOrMetadata, [Align] U32, [Offset] UnsignedOrMetadata, ExtraInhabitants [NumExtraInhabitants] U32,
        [Flags] FLAGS, [Elements] Metadata, [RuntimeLang] LANGUAGE, [VtableHolder] Metadata, [TemplateParams] Metadata,
        [Identifier] String, [Discriminator] Metadata, [DataLocation] Metadata, [Associated] Metadata,
        [Allocated] Metadata, [Rank] BOUND, [Annotations] Metadata, TypeSpecifications [Specification] Metadata,
        EnumKinds [EnumKind] Word(Vocabulary::EnumKind, 1), BitStrides [BitStride] Metadata,
    }
    SubroutineType {
        [Flags] FLAGS, [Cc] Word(Vocabulary::CallingConv, 0xff), required [Types] Metadata,
    }
    File {
        required [Filename] String, required [Directory] String, [ChecksumKind] Name(Vocabulary::ChecksumKind),
        [Checksum] String, [Source] String,
    }
    CompileUnit {
        [Language] LANGUAGE, SourceLanguageNames [SourceLanguageName] Word(Vocabulary::LanguageName, u32::MAX),
        SourceLanguageNames [SourceLanguageVersion] U32, required [File] NonNullMetadata, [Producer] String,
        [IsOptimized] Bool, [Flags] String, [RuntimeVersion] U32, [SplitDebugFilename] String,
        [EmissionKind] Word(Vocabulary::EmissionKind, 3), [Enums] Metadata, [RetainedTypes] Metadata,
        [Globals] Metadata, [Imports] Metadata, [Macros] Metadata, [DwoId] U64, [SplitDebugInlining] Bool,
        [DebugInfoForProfiling] Bool, [NameTableKind] Word(Vocabulary::NameTableKind, 3), [RangesBaseAddress] Bool,
        [Sysroot] String, [Sdk] String,
    }
    Subprogram {
        [Name] String, [LinkageName] String, [Scope] Metadata, [File] Metadata, [Line] U32, [Type] Metadata,
        [ScopeLine] U32, [ContainingType] Metadata, [VirtualIndex] U32, [ThisAdjustment] I32, [Flags] FLAGS,
        [SpFlags] Flags(Vocabulary::SubprogramFlag), [Unit] Metadata, [TemplateParams] Metadata, [Declaration] Metadata,
        [RetainedNodes] Metadata, [ThrownTypes] Metadata, [Annotations] Metadata,
        TrampolineTargets [TargetFuncName] String, KeyInstructions [KeyInstructions] Bool, [IsLocal] Bool,
        [IsDefinition] Bool, [IsOptimized] Bool, [Virtuality] Word(Vocabulary::Virtuality, 2),
    }
    LexicalBlock {
        required [Scope] NonNullMetadata, [File] Metadata, [Line] U32, [Column] U16,
    }
    LexicalBlockFile {
        required [Scope] NonNullMetadata, [File] Metadata, required [Discriminator] U32,
    }
    CommonBlock {
        required [Scope] Metadata, [Declaration] Metadata, [Name] String, [File] Metadata, [Line] U32,
    }
    Namespace {
        [Name] String, required [Scope] Metadata, [ExportSymbols] Bool,
    }
    Macro {
        required [Type] MACINFO, [Line] U32, required [Name] String, [Value] String,
    }
    MacroFile {
        [Type] MACINFO, [Line] U32, required [File] Metadata, [Nodes] Metadata,
    }
    Module {
        required [Scope] Metadata, required [Name] String, [ConfigMacros] String, [IncludePath] String,
        [ApiNotes] String, [File] Metadata, [Line] U32, [IsDecl] Bool,
    }
    TemplateTypeParameter {
        [Name] String, required [Type] Metadata, [Defaulted] Bool,
    }
    TemplateValueParameter {
        [Tag] TAG, [Name] String, [Type] Metadata, [Defaulted] Bool, required [Value] Metadata,
    }
    GlobalVariable {
        [Name] NonEmptyString, [LinkageName] String, [Scope] Metadata, [File] Metadata, [Line] U32, [Type] Metadata,
        [IsLocal] Bool, [IsDefinition] Bool, [Declaration] Metadata, [TemplateParams] Metadata, [Align] U32,
        [Annotations] Metadata,
    }
    LocalVariable {
        [Name] String, [Arg] U16, required [Scope] NonNullMetadata, [File] Metadata, [Line] U32, [Type] Metadata,
        [Flags] FLAGS, [Align] U32, [Annotations] Metadata,
    }
    Label {
        required [Scope] NonNullMetadata, required [Name] String, required [File] Metadata, required [Line] U32,
        LabelDetails [Column] U16, LabelDetails [IsArtificial] Bool, LabelDetails [CoroSuspendIdx] U64,
    }
    ObjCProperty {
        [Name] String, [File] Metadata, [Line] U32, [Setter] String, [Getter] String, [Attributes] U32, [Type] Metadata,
    }
    ImportedEntity {
        required [Tag] TAG, [Name] String, required [Scope] Metadata, [Entity] Metadata, [File] Metadata, [Line] U32,
        [Elements] Metadata,
    }
}

impl NodeKind {
    /// The dialects that have it.
    pub fn versions(self) -> Versions {
        self.feature().map_or(Versions::ALL, Feature::versions)
    }

    pub(crate) fn feature(self) -> Option<Feature> {
        match self {
            NodeKind::AssignId => Some(Feature::AssignmentTracking),
            NodeKind::FixedPointType => Some(Feature::FixedPointTypes),
            NodeKind::SubrangeType => Some(Feature::SubrangeTypes),
            _ => None,
        }
    }
}
