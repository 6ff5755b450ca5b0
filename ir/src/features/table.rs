// A row is a name, the releases that have the feature, and a module that those releases `accepts` or `rejects`. The
// release next to each end of the range gives the other verdict: `verifier/tests/features.rs` asks them all. After
// `now` comes what to write instead in the newest release.

features! {
    // Types

    /// Pointer types name their pointee, as in `i8*`. Where there is also `ptr`, the first pointer in the text decides.
    TypedPointers [..=15] rejects "define void @f(i8* %p) { store i32 0, i8* %p ret void }";
    /// The type `ptr`.
    OpaquePointers [15..] accepts "declare void @f(ptr)";
    /// The type `x86_mmx`.
    X86Mmx [..=19] accepts "declare void @f(x86_mmx)" now "write `<1 x i64>`";
    /// Target extension types.
    TargetTypes [16..] accepts r#"declare void @f(target("t"))"#;
    /// The address spaces `"A"`, `"G"` and `"P"`.
    SymbolicAddressSpaces [16..] accepts r#"@g = addrspace("G") global i8 0"#;
    /// Address spaces of 32 bits.
    WideAddressSpaces [..=15] accepts "@g = addrspace(16777216) global i8 0" now "use a number of at most 24 bits";

    // Targets

    /// `opt` takes the data layout from the triple if the module has none.
    InferredLayouts [18..] accepts r#"target triple = "avr"
        @g = global ptr addrspace(1) @f declare void @f()"#;
    /// Of several `target datalayout` lines, only the last is looked at.
    LastLayoutOnly [16..] accepts r#"target datalayout = "?" target datalayout = "e""#;
    /// A data layout may have fields to spare, and zero or huge numbers in more places.
    LenientLayouts [..=19] accepts r#"target datalayout = "i32:32:32:32""#;
    /// A data layout aligns `i8` to 8 bits.
    NaturalByteAlignment [16..] rejects r#"target datalayout = "i8:16""# now "write `i8:8`";
    /// In a data layout, an index is no wider than its pointer.
    NarrowIndexWidth [18..] rejects r#"target datalayout = "p:32:32:32:64""#;
    /// A data layout can name an address space, and mark it as external or unstable.
    DescribedAddressSpaces [22..] accepts r#"target datalayout = "pe1(heap):64:64""#;
    /// The architectures `dxil`, `loongarch32` and `loongarch64`, and the object format `spirv`.
    DxilAndLoongarch [15..] accepts r#"target triple = "dxil--windows"
        $g = comdat any @g = private global i8 0, comdat"#;
    /// The architecture `xtensa`.
    Xtensa [16..] accepts r#"target triple = "xtensa--windows" $g = comdat any @g = private global i8 0, comdat"#;
    /// Architectures such as `spirv64v1.5`.
    VersionedSpirv [15..] accepts r#"target triple = "spirv64v1.5--windows"
        $g = comdat any @g = private global i8 0, comdat"#;
    /// The architecture `spirv`.
    LogicalSpirv [18..] accepts r#"target triple = "spirv--windows" $g = comdat any @g = private global i8 0, comdat"#;
    /// Architectures such as `dxilv1.5`.
    VersionedDxil [19..] accepts r#"target triple = "dxilv1.5--windows"
        $g = comdat any @g = private global i8 0, comdat"#;
    /// The architectures `le32` and `le64`.
    LeArchitectures [..=19] accepts r#"target triple = "le32--windows"
        $g = comdat any @g = private global i8 0, comdat"#;
    /// The architectures `riscv32be` and `riscv64be`.
    BigEndianRiscv [22..] accepts r#"target triple = "riscv32be--windows"
        $g = comdat any @g = private global i8 0, comdat"#;
    /// Object files for UEFI are COFF.
    UefiCoff [18..] rejects r#"target triple = "x86_64--uefi" $g = comdat any @g = private global i8 0, comdat"#;
    /// Object files for Windows on MIPS are COFF.
    MipsCoff [20..] rejects r#"target triple = "mipsel--windows" $g = comdat any @g = private global i8 0, comdat"#;

    // Tokens and names

    /// Comments between `/*` and `*/`.
    BlockComments [20..] accepts "/* */";
    /// A hexadecimal `half` or `bfloat` has at most 16 bits.
    ShortHexFloats [22..] rejects "@g = global half 0xH10000";
    /// The numbers of unnamed values and blocks may have gaps.
    SparseLocalNumbers [18..] accepts "define void @f(i8 %5) { ret void }";
    /// The numbers of unnamed globals may have gaps.
    SparseGlobalNumbers [19..] accepts "@5 = global i8 0";
    /// A label has at most 1,024 bytes.
    ShortLabels [17..] rejects "define void @f() { \
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
        : ret void }";
    /// An intrinsic may be called without a declaration.
    UndeclaredIntrinsics [18..] accepts "define void @f() { call void @llvm.trap() ret void }";

    // Constants

    /// `extractvalue` and `insertvalue` as constant expressions.
    ConstantMembers [..=14] accepts "@g = global i8 extractvalue ({ i8 } { i8 1 }, 0)" now "use the instruction";
    /// `udiv`, `sdiv`, `urem` and `srem` as constant expressions.
    ConstantDivision [..=14] accepts "@g = global i8 udiv (i8 1, i8 1)" now "use the instruction";
    /// `fadd`, `fsub`, `fmul`, `fdiv` and `frem` as constant expressions.
    ConstantFloatArithmetic [..=14] accepts "@g = global float fadd (float 1.0, float 1.0)" now "use the instruction";
    /// `fneg` as a constant expression.
    ConstantFneg [..=15] accepts "@g = global float fneg (float 1.0)" now "use the instruction";
    /// `select` as a constant expression.
    ConstantSelect [..=16] accepts "@g = global i8 select (i1 true, i8 1, i8 2)" now "use the instruction";
    /// `and` and `or` as constant expressions.
    ConstantAndOr [..=17] accepts "@g = global i8 and (i8 1, i8 1)" now "use the instruction";
    /// `lshr` and `ashr` as constant expressions.
    ConstantRightShifts [..=17] accepts "@g = global i8 lshr (i8 1, i8 1)" now "use the instruction";
    /// `zext`, `sext` and the casts of floating-point numbers as constant expressions.
    ConstantConversions [..=17] accepts "@g = global i8 zext (i1 true to i8)" now "use the instruction";
    /// `shl` as a constant expression.
    ConstantShl [..=18] accepts "@g = global i8 shl (i8 1, i8 1)" now "use the instruction";
    /// `icmp` and `fcmp` as constant expressions.
    ConstantComparisons [..=18] accepts "@g = global i1 icmp eq (i8 1, i8 1)" now "use the instruction";
    /// `mul` as a constant expression.
    ConstantMul [..=20] accepts "@g = global i8 mul (i8 1, i8 1)" now "use the instruction";
    /// `splat (T v)`.
    SplatConstants [18..] accepts "@g = global <2 x i8> splat (i8 1)";
    /// `ptrauth (...)`.
    PtrauthConstants [19..] accepts "@g = global ptr ptrauth (ptr @g, i32 0)";
    /// The fifth operand of `ptrauth`.
    DeactivationSymbols [22..] accepts "@g = global ptr ptrauth (ptr @g, i32 0, i64 0, ptr null, ptr null)";
    /// `inrange` before an index of a constant `getelementptr`.
    InrangeIndex [..=18] accepts "@g = global i8* getelementptr (i8, i8* null, inrange i8 1)"
        now "write `getelementptr inrange(START, END) (...)`, with offsets in bytes";
    /// `inrange(START, END)` on a constant `getelementptr`.
    InrangeOffsets [19..] accepts "@g = global ptr getelementptr inrange(0, 1) (i8, ptr null, i8 1)";

    // Globals

    /// `no_sanitize_address`, `sanitize_memtag` and their kin on a variable.
    GlobalSanitizers [15..] accepts "@g = global i8 0, no_sanitize_address";
    /// `code_model` on a variable.
    GlobalCodeModel [18..] accepts r#"@g = global i8 0, code_model "tiny""#;
    /// Metadata attached to an ifunc.
    IfuncMetadata [22..] accepts "@i = ifunc void (), ptr @f, !a !{} define ptr @f() { ret ptr null }";

    // Attributes

    /// `uwtable(sync)` and `uwtable(async)`.
    UnwindTableKinds [15..] accepts "declare void @f() uwtable(sync)";
    /// `memory(...)`, into which `readnone`, `argmemonly` and their kin on a function are turned.
    MemoryAttribute [16..] accepts "declare void @f() memory(none)";
    /// `errnomem` in `memory(...)`.
    ErrnoMemory [21..] accepts "declare void @f() memory(errnomem: read)";
    /// `target_mem0` and `target_mem1` in `memory(...)`.
    TargetMemory [22..] accepts "declare void @f() memory(target_mem0: read)";
    /// `nofpclass(...)`.
    NofpclassAttribute [17..] accepts "declare void @f(float nofpclass(nan))";
    /// `range(...)`.
    RangeAttribute [19..] accepts "declare void @f(i8 range(i8 0, 1))";
    /// `range(T 0, 0)`, which holds no value.
    EmptyRangeAttribute [20..] accepts "declare void @f(i8 range(i8 0, 0))";
    /// `captures(...)`.
    CapturesAttribute [20..] accepts "declare void @f(ptr captures(none))";

    // Instructions

    /// `or disjoint`.
    DisjointOr [18..] accepts "define void @f() { or disjoint i8 1, 2 ret void }";
    /// `zext nneg`.
    NonNegativeZext [18..] accepts "define void @f() { zext nneg i8 1 to i16 ret void }";
    /// `uitofp nneg`.
    NonNegativeUitofp [19..] accepts "define void @f() { uitofp nneg i8 1 to float ret void }";
    /// `nuw` and `nsw` on `trunc`.
    NoWrapTrunc [19..] accepts "define void @f() { trunc nuw i8 1 to i1 ret void }";
    /// `nusw` and `nuw` on `getelementptr`.
    NoWrapGep [19..] accepts "define void @f() { getelementptr nuw i8, ptr null, i8 1 ret void }";
    /// `icmp samesign`.
    SameSignIcmp [20..] accepts "define void @f() { icmp samesign eq i8 1, 1 ret void }";
    /// Fast-math flags on `fptrunc` and `fpext`.
    FastMathCasts [20..] accepts "define void @f() { fpext fast float 1.0 to double ret void }";
    /// `ptrtoaddr`.
    Ptrtoaddr [22..] accepts "@g = global i64 ptrtoaddr (ptr @g to i64)";
    /// `atomicrmw fmax` and `fmin`.
    AtomicFmax [15..] accepts "define void @f() { atomicrmw fmax float* null, float 1.0 seq_cst ret void }";
    /// `atomicrmw uinc_wrap` and `udec_wrap`.
    AtomicWrap [16..] accepts "define void @f() { atomicrmw uinc_wrap i8* null, i8 1 seq_cst ret void }";
    /// `atomicrmw usub_cond` and `usub_sat`.
    AtomicUsub [20..] accepts "define void @f() { atomicrmw usub_sat ptr null, i8 1 seq_cst ret void }";
    /// `atomicrmw fmaximum` and `fminimum`.
    AtomicFmaximum [21..] accepts "define void @f() { atomicrmw fmaximum ptr null, float 1.0 seq_cst ret void }";
    /// A `phi` with no entries.
    EmptyPhi [16..] accepts "define void @f() { ret void b: phi i8 ret void }";
    /// `align` among the attributes of a `callbr`.
    AlignedCallbr [16..] accepts r#"define void @f() { callbr void asm "", ""() align 4 to label %b [] b: ret void }"#;
    /// Metadata in an operand bundle.
    MetadataInBundles [20..] accepts r#"define void @f() { call void @f() ["b"(metadata !"")] ret void }"#;
    /// A `filter` clause takes an array, and a `catch` does not.
    ClauseTypes [20..] rejects "define void @f() personality i8* null { ret void
        b: landingpad i8 filter i8* null ret void }";

    // Debug info

    /// Debug records such as `#dbg_value`, into which calls to `llvm.dbg.*` are turned.
    DebugRecords [19..] accepts "define void @f() { #dbg_label(!1, !DILocation(scope: !0)) ret void }
        !0 = distinct !DISubprogram(unit: !2) !2 = distinct !DICompileUnit(language: 1, file: !3)
        !3 = !DIFile(filename: \"f\", directory: \"\") !llvm.dbg.cu = !{!2}
        !1 = !DILabel(scope: !0, name: \"l\", file: null, line: 1)";
    /// `#dbg_declare_value`.
    DeclareValueRecords [22..] accepts "define void @f() {
        #dbg_declare_value(i8 0, !DILocalVariable(scope: !0), !DIExpression(), !DILocation(scope: !0)) ret void }
        !0 = distinct !DISubprogram(unit: !2) !2 = distinct !DICompileUnit(language: 1, file: !3)
        !3 = !DIFile(filename: \"f\", directory: \"\") !llvm.dbg.cu = !{!2}";
    /// `!DIArgList` is a node like any other.
    ArgListNodes [..=17] accepts "!0 = !DIArgList()";
    /// `!DIAssignID`.
    AssignmentTracking [16..] accepts "!0 = distinct !DIAssignID()";
    /// `!DIFixedPointType`.
    FixedPointTypes [21..] accepts "!0 = !DIFixedPointType()";
    /// `!DISubrangeType`.
    SubrangeTypes [21..] accepts "!0 = !DISubrangeType()";
    /// A `!DIGlobalVariable` with no `name:`.
    UnnamedGlobalVariables [15..] accepts "!0 = !DIGlobalVariable()";
    /// `targetFuncName:` in a `!DISubprogram`.
    TrampolineTargets [15..] accepts r#"!0 = distinct !DISubprogram(targetFuncName: "f")"#;
    /// `nameTableKind: Apple`.
    AppleNameTables [17..] accepts "!0 = distinct !DICompileUnit(language: 1, file: !{}, nameTableKind: 3)";
    /// The fields `ptrAuth...:` of a `!DIDerivedType`.
    PtrauthTypes [19..] accepts "!0 = !DIDerivedType(tag: 1, baseType: null, ptrAuthKey: 1)";
    /// `num_extra_inhabitants:` in a type.
    ExtraInhabitants [20..] accepts "!0 = !DIBasicType(num_extra_inhabitants: 1)";
    /// `specification:` in a `!DICompositeType`.
    TypeSpecifications [20..] accepts "!0 = !DICompositeType(tag: 1, specification: null)";
    /// `enumKind:` in a `!DICompositeType`.
    EnumKinds [21..] accepts "!0 = !DICompositeType(tag: 1, enumKind: 1)";
    /// `bitStride:` in a `!DICompositeType`.
    BitStrides [21..] accepts "!0 = !DICompositeType(tag: 1, bitStride: null)";
    /// Metadata as the `size:` or `offset:` of a type.
    DynamicSizes [21..] accepts "!0 = !DIBasicType(size: i64 8)";
    /// `atomGroup:`, `atomRank:` and `keyInstructions:`.
    KeyInstructions [21..] accepts "!0 = !DILocation(scope: !{}, atomGroup: 1)";
    /// `column:`, `isArtificial:` and `coroSuspendIdx:` in a `!DILabel`.
    LabelDetails [21..] accepts r#"!0 = !DILabel(scope: !{}, name: "l", file: null, line: 1, column: 1)"#;
    /// `dataSize:` in a `!DIBasicType`.
    DataSizes [22..] accepts "!0 = !DIBasicType(dataSize: 1)";
    /// `sourceLanguageName:` and `sourceLanguageVersion:` in a `!DICompileUnit`.
    SourceLanguageNames [22..] accepts "!0 = distinct !DICompileUnit(sourceLanguageName: 1, file: !{})";

    // Folding

    /// `[]` is `poison`, and not `undef`.
    EmptyArrayIsPoison [20..] accepts "define void @f() { br i1 0, label %b, label %b b: phi [0 x i8] [[], %0], [poison,
        %0] ret void }";
    /// Inserting zero into a scalable vector of zeros changes nothing.
    FoldsZeroInsertion [15..] accepts "define void @f() { br i1 0, label %b, label %b b: phi <vscale x 1 x i8>
        [insertelement (<vscale x 1 x i8> zeroinitializer, i8 0, i8 0), %0], [zeroinitializer, %0] ret void }";
    /// A `shufflevector` whose mask is `undef` gives `poison`, and not `undef`.
    FoldsUndefMaskToPoison [17..] accepts "define void @f() { br i1 0, label %b, label %b b: phi <1 x i8> [shufflevector
        (<1 x i8> <i8 1>, <1 x i8> <i8 1>, <1 x i32> undef), %0], [poison, %0] ret void }";
    /// A scalable splat of `poison` or `undef` is that value.
    FoldsUndefSplats [21..] accepts "define void @f() { br i1 0, label %b, label %b b: phi <vscale x 1 x i8>
        [shufflevector (<vscale x 1 x i8> poison, <vscale x 1 x i8> poison, <vscale x 1 x i32> zeroinitializer), %0],
        [poison, %0] ret void }";
    /// A `bitcast` between a vector and a scalar folds if all the bits are set.
    FoldsAllOnesBitcasts [20..] accepts "define void @f() { br i1 0, label %b, label %b b: phi i16 [bitcast (<2 x i8>
        <i8 -1, i8 -1> to i16), %0], [-1, %0] ret void }";
    /// A cast is folded lane by lane even if its operand is an expression.
    FoldsCastsOfAnyVector [21..] accepts "@g = global i8 0 define void @f() { br i1 0, label %b, label %b b: phi <1 x
        i8> [trunc (<1 x i64> bitcast (i64 ptrtoint (i8* @g to i64) to <1 x i64>) to <1 x i8>), %0], [<i8 trunc (i64
        extractelement (<1 x i64> bitcast (i64 ptrtoint (i8* @g to i64) to <1 x i64>), i32 0) to i8)>, %0] ret void }";
    /// Subtracting a vector of zeros leaves an expression as it is.
    FoldsRightIdentities [18..] accepts "@g = global i8 0 define void @f() { br i1 0, label %b, label %b b: phi <2 x
        i32> [sub (<2 x i32> bitcast (i64 ptrtoint (i8* @g to i64) to <2 x i32>), <2 x i32> zeroinitializer), %0],
        [bitcast (i64 ptrtoint (i8* @g to i64) to <2 x i32>), %0] ret void }";
    /// A cast from a pointer to `i64` and back is folded away.
    FoldsPointerRoundTrips [..=21] accepts "@g = global i8 0 define void @f() { br i1 0, label %b, label %b b: phi i8*
        [inttoptr (i64 ptrtoint (i8* @g to i64) to i8*), %0], [@g, %0] ret void }";
    /// An `inbounds` address made from `undef` is `poison`.
    FoldsInboundsUndefToPoison [..=18] accepts "define void @f() { br i1 0, label %b, label %b b: phi i8* [getelementptr
        inbounds (i8, i8* undef, i8 1), %0], [poison, %0] ret void }";
    /// Indices of zero are folded away even if one is `inrange`.
    FoldsInrangeZeroIndices [..=15] accepts "@g = global i8 0 define void @f() { br i1 0, label %b, label %b b: phi i8*
        [getelementptr (i8, i8* @g, inrange i8 0), %0], [@g, %0] ret void }";
    /// Indices of zero from `null` are folded away even if one is `inrange`.
    FoldsInrangeNull [..=17] accepts "@g = common global i8* getelementptr (i8, i8* null, inrange i8 0)";
    /// A constant address is brought to one `getelementptr`, with each index in the bounds of its array and with
    /// `inbounds` where that holds.
    FoldsNestedAddresses [..=18] accepts "@g = global i8 0 define void @f() { br i1 0, label %b, label %b b: phi i8*
        [getelementptr (i8, i8* @g, i8 1), %0], [getelementptr inbounds (i8, i8* @g, i8 1), %0] ret void }";
    /// An address is found to be `inbounds` only from the variable's own type, and never past an array of no length.
    CarefulInboundsInference [17..] rejects "@g = global i8 0 define void @f() { br i1 0, label %b, label %b b: phi i16*
        [getelementptr (i16, i16* bitcast (i8* @g to i16*), i8 1), %0], [getelementptr inbounds (i16, i16* bitcast (i8*
        @g to i16*), i8 1), %0] ret void }";
    /// The splats that folding makes have an index of type `i64`, and not `i32`.
    WideSplatIndex [16..] accepts "define void @f() { br i1 0, label %b, label %b b: phi <vscale x 1 x i8> [add (<vscale
        x 1 x i8> shufflevector (<vscale x 1 x i8> insertelement (<vscale x 1 x i8> undef, i8 1, i64 0), <vscale x 1 x
        i8> undef, <vscale x 1 x i32> zeroinitializer), <vscale x 1 x i8> shufflevector (<vscale x 1 x i8> insertelement
        (<vscale x 1 x i8> undef, i8 1, i64 0), <vscale x 1 x i8> undef, <vscale x 1 x i32> zeroinitializer)), %0],
        [shufflevector (<vscale x 1 x i8> insertelement (<vscale x 1 x i8> poison, i8 2, i64 0), <vscale x 1 x i8>
        poison, <vscale x 1 x i32> zeroinitializer), %0] ret void }";
}
