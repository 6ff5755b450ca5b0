// A row is a name, the releases that have the feature, and a module that those releases `accepts` or `rejects`. The
// release next to each end of the range gives the other verdict: `verifier/tests/features.rs` asks them all. After
// `now` comes what to write instead in the newest release.

features! {
    // Bitcode. These have no example: `tests/cli/bitcode.rs` holds each release against its LLVM.

    /// A constant is built at its first use, so a retired expression can become instructions.
    LazyConstants [15..];
    /// The reader of bitcode adds types of its own to the table, after those of the file.
    ImpliedTypeEntries [15..];
    /// The record of an `alloca` can name its address space.
    AllocaSpaces [15..];
    /// The record of one number can stand for a whole vector.
    VectorLiterals [19..];
    /// `[]` is poison, and not `undef`.
    PoisonEmptyArrays [20..];
    /// The record of a `DIObjCProperty` has the setter before the getter.
    SetterFirst [22..];
    /// Bitcode cannot have both debug records and calls to `llvm.dbg.*`.
    UnmixedDebugInfo [19..];
    /// A PHI keeps one entry for a block that the reader puts on several edges.
    SingleEdgeEntries [21..];
    /// The elements of a constant in bitcode are held against its type.
    AggregateRecordCheck [20..];
    /// A `"clang.arc.attachedcall"` with no input is dropped from bitcode.
    AttachedCallUpgrade [15..];
    /// A `range` of another width than its integer is dropped from bitcode.
    RangeWidthUpgrade [20..];
    /// A local global in bitcode loses `dllimport` and `dllexport`.
    LocalDllStorageUpgrade [16..];
    /// The data layout of bitcode for AMDGPU gains the pointers to buffers.
    BufferPointersUpgrade [17..];
    /// In the data layout of bitcode for AMDGPU, a buffer resource gets an index of 48 bits.
    NarrowResourceUpgrade [21..];
    /// The data layout of bitcode for SPIR gains the address space of globals.
    SpirGlobalsUpgrade [19..];
    /// The data layout of bitcode for MIPS, PowerPC, SPARC and WebAssembly gains the alignment of `i128`.
    WideIntegerUpgrade [20..];
    /// The data layout of bitcode for x86 gains the alignment of `i128`.
    X86WideIntegerUpgrade [18..];
    /// The data layout of bitcode for AArch64 gains the pointers of mixed sizes.
    Aarch64PointersUpgrade [20..];
    /// The data layout of bitcode for AMDGPU gains its last non-integral spaces only after that of globals.
    LateNonIntegralUpgrade [20..];
    /// A buffer resource gets its narrow index at either end of the data layout too.
    OuterResourceUpgrade [22..];
    /// A constant `getelementptr` of a scalable type in bitcode becomes an instruction.
    ScalableGepUpgrade [17..];
    /// An array in bitcode that holds a retired expression is built as if it were a vector.
    ArraysExpandAsVectors [15..=15];
    /// Metadata in bitcode that wraps a constant which cannot be built gets poison.
    PoisonInMetadata [18..];
    /// The imports of a compile unit in bitcode move to the subprograms that they are local to.
    LocalImportsUpgrade [17..];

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
    /// Arrays of scalable vectors.
    ScalableArrays [18..] accepts "declare void @f([1 x <vscale x 1 x i8>])";
    /// A struct of equal scalable vectors has a size.
    SizedScalableStructs [17..] accepts "define void @f() { alloca { <vscale x 1 x i8> } ret void }";
    /// A struct counts as scalable if it holds a scalable array or target type.
    DeepScalableStructs [20..] rejects "@g = external global { [1 x <vscale x 1 x i8>] }";
    /// A named struct does not hold itself.
    RecursiveStructCheck [20..] rejects "%t = type { %t }";
    /// There are no values of a struct that has no body.
    OpaqueValueCheck [21..] rejects "%t = type opaque declare void @f(%t)";
    /// A function takes no `label`.
    LabelParameterCheck [21..] rejects "declare void @f(label)";
    /// A struct of one floating-point type can have fast-math flags and `nofpclass`.
    FloatStructs [20..] accepts "define void @f() { select fast i1 0, { float } undef, { float } undef ret void }";
    /// A known target type has the parameters that it should.
    TargetParameterCheck [20..] rejects r#"declare void @f(target("aarch64.svcount", 1))"#;
    /// Target types are kept off the stack, and out of the aggregates in globals, unless they allow it.
    TargetPlacementCheck [20..] rejects r#"@g = external global [1 x target("t")]"#;
    /// `target("aarch64.svcount")`.
    SvcountType [17..] accepts r#"define void @f() { load target("aarch64.svcount"), ptr null ret void }"#;
    /// The `zeroinitializer` of `target("aarch64.svcount")`.
    ZeroSvcount [18..] accepts r#"define void @f() { freeze target("aarch64.svcount") zeroinitializer ret void }"#;
    /// `target("spirv.Image")` has no `zeroinitializer`.
    SpirvImageType [18..] rejects r#"define void @f() { freeze target("spirv.Image") zeroinitializer ret void }"#;
    /// `target("spirv.SignedImage")` has no `zeroinitializer`.
    SpirvSignedImageType [21..] rejects r#"define void @f() { freeze target("spirv.SignedImage") zeroinitializer ret
        void }"#;
    /// `target("spirv.Type")` and its operands are told from other SPIR-V types.
    InlineSpirvTypes [21..] rejects r#"@g = external global target("spirv.Literal")"#;
    /// `target("riscv.vector.tuple")`.
    RiscvTupleType [20..] accepts r#"define void @f() { load target("riscv.vector.tuple", <vscale x 1 x i8>, 2), ptr
        null ret void }"#;
    /// `target("amdgcn.named.barrier")`.
    NamedBarrierType [20..] accepts r#"@g = external global target("amdgcn.named.barrier", 0)"#;
    /// The types `target("dx.*")`.
    DirectxTypes [20..] accepts r#"@g = external global target("dx.t")"#;
    /// The types `target("dx.*")` are as restricted as `token`.
    TokenLikeTypes [22..] rejects r#"declare void @f(target("dx.t"))"#;
    /// `target("spirv.Padding")` and `target("dx.Padding")` are only for globals.
    PaddingTypes [22..] rejects r#"define void @f() { alloca target("spirv.Padding", 1) ret void }"#;
    /// Vectors of `target("llvm.test.vectorelement")`.
    TargetVectorElements [21..] accepts r#"declare void @f(<1 x target("llvm.test.vectorelement")>)"#;
    /// The size of a type in bytes does not wrap where that in bits does.
    ByteSizedLayouts [22..] rejects "declare void @f([2305843009213693952 x i8]* byval([2305843009213693952 x i8]))";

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
    /// The verifier finds the system in any part of a triple.
    NormalizedTriples [19..=20] rejects r#"target triple = "x86_64-windows" $g = comdat any @g = private global i8 0,
        comdat"#;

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
    /// A constant `getelementptr` does not step over a scalable type.
    ScalableConstantGepCheck [22..] rejects "@g = global <vscale x 1 x i8>* getelementptr (<vscale x 1 x i8>, <vscale x
        1 x i8>* null, i8 1)" now "use the instruction";
    /// A constant `shufflevector` of scalable vectors whose mask is `undef`.
    ScalableUndefMasks [15..] accepts "define void @f() { freeze <vscale x 1 x i8> shufflevector (<vscale x 1 x i8>
        undef, <vscale x 1 x i8> undef, <vscale x 1 x i32> undef) ret void }";
    /// A variable may be used with another address space before it is defined.
    LooseForwardReferences [..=14] accepts "define void @f() { load i8, i8* @g ret void } @g = addrspace(1) global i8
        0";
    /// `dso_local_equivalent` of a function that is declared further down. Earlier releases crash on it.
    ForwardEquivalents [16..] accepts "@g = global void ()* dso_local_equivalent @f declare void @f()";
    /// Plain constants have no list of uses, so any `uselistorder` of one passes.
    UnlistedConstantUses [21..] accepts "uselistorder i8 0, { 1, 0 }";
    /// A `blockaddress` is no use of its function.
    DetachedBlockAddresses [21..] rejects "@a = global i8* blockaddress(@f, %b) @b = global void ()* @f define void @f()
        { ret void b: ret void } uselistorder void ()* @f, { 1, 0 }";
    /// Every constant operand of an instruction is looked into, and not only pointers.
    DeepConstantCheck [22..] rejects "declare void @llvm.x86.sse2.storel.dq(i8*, <3 x i32>) define void @f() { call void
        @llvm.x86.sse2.storel.dq(i8* null, <3 x i32> <i32 1, i32 2, i32 3>) ret void }";

    // Globals

    /// `no_sanitize_address`, `sanitize_memtag` and their kin on a variable.
    GlobalSanitizers [15..] accepts "@g = global i8 0, no_sanitize_address";
    /// `code_model` on a variable.
    GlobalCodeModel [18..] accepts r#"@g = global i8 0, code_model "tiny""#;
    /// Metadata attached to an ifunc.
    IfuncMetadata [22..] accepts "@i = ifunc void (), ptr @f, !a !{} define ptr @f() { ret ptr null }";
    /// An initializer has a size.
    SizedInitializerCheck [21..] rejects "%t = type opaque @g = global { %t } undef";
    /// Nothing refers to `llvm.used` or its kin.
    SpecialGlobalUseCheck [17..] rejects "@llvm.used = external global i8 @g = global i8* @llvm.used";
    /// An alias may be `available_externally`.
    AvailableExternallyAliases [16..] accepts "@g = available_externally global i8 0 @a = available_externally alias i8,
        i8* @g";
    /// A local global is not `dllexport` or `dllimport`.
    LocalDllStorageCheck [16..] rejects "@g = internal dllexport global i8 0";
    /// A `dllexport` global is not `hidden`, and a `dllimport` one has default visibility.
    DllVisibilityCheck [16..] rejects "@g = hidden dllexport global i8 0";
    /// An ifunc has the linkage of a definition, and its resolver is one.
    IfuncDefinitionCheck [15..] rejects "@i = ifunc void (), void ()* ()* @r declare void ()* @r()";
    /// The resolver of an ifunc returns a pointer, and may be in any address space.
    IfuncResultCheck [16..] rejects "@i = ifunc void (), ptr @f define void @f() { ret void }";
    /// An ifunc is held to the rules on `dllimport` and `dllexport`.
    IfuncStorageCheck [22..] rejects "@i = dllimport ifunc void (), void ()* ()* @r define void ()* @r() { unreachable
        }";
    /// A `naked` function does not use its parameters.
    NakedArgumentCheck [20..] rejects "define i8 @f(i8 %a) naked { ret i8 %a }";
    /// The resolver of an ifunc may be any address that is worked out from a function.
    OffsetResolvers [..=15] accepts "@i = ifunc void (), void ()* ()* bitcast (i8* getelementptr (i8, i8* bitcast (void
        ()* ()* @r to i8*), i8 1) to void ()* ()*) define void ()* @r() { unreachable }";
    /// A `sanitize_memtag` variable has no section.
    TaggedSectionCheck [20..=20] rejects r#"@g = global i8 0, section "s", sanitize_memtag"#;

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
    /// `allockind(...)`.
    AllockindAttribute [15..] accepts r#"declare void @f() allockind("free")"#;
    /// `writable`.
    WritableAttribute [18..] accepts "declare void @f(ptr writable)";
    /// `range` beside `immarg`, which bounds the argument.
    ImmargRanges [21..] accepts "declare void @llvm.x(i8 immarg range(i8 0, 1))";
    /// The bounds of `vscale_range` are powers of two.
    PowerOfTwoVscale [17..] rejects "declare void @f() vscale_range(3)";
    /// The type of an argument or a result needs no huge alignment.
    ArgumentAlignmentCheck [15..] rejects "define void @f() { call void null(<4294967295 x i64> undef) ret void }";
    /// No argument or result, and no `byval` copy, is aligned to more than 16 KiB.
    SmallArgumentAlignment [15..=18] rejects "declare void @f(i8* byval(i8) align 32768)";
    /// The limit on the alignment of arguments holds for intrinsics too.
    IntrinsicAlignmentCheck [15..=15] rejects "declare void @llvm.x(<32768 x i8>) define void @f() { call void
        @llvm.x(<32768 x i8> undef) ret void }";
    /// An argument that is passed in memory takes less than 4 GiB.
    HugeArgumentCheck [19..] rejects "declare void @f([4294967296 x i8]* byval([4294967296 x i8]))";
    /// `"frame-pointer"="reserved"`.
    ReservedFramePointer [19..] accepts r#"declare void @f() "frame-pointer"="reserved""#;
    /// `"frame-pointer"="non-leaf-no-reserve"`.
    UnreservedFramePointer [22..] accepts r#"declare void @f() "frame-pointer"="non-leaf-no-reserve""#;
    /// `"sign-return-address"`, its key and `"branch-target-enforcement"` have known values.
    BranchProtectionCheck [18..] rejects r#"declare void @f() "sign-return-address"="?""#;
    /// `"branch-target-enforcement"` with no value.
    BareBranchProtection [19..] accepts r#"declare void @f() "branch-target-enforcement""#;
    /// `"guarded-control-stack"` and `"branch-protection-pauth-lr"` are true or false.
    ControlStackCheck [19..] rejects r#"declare void @f() "guarded-control-stack"="?""#;
    /// `"sign-return-address-key"` comes with `"sign-return-address"`.
    SigningKeyCheck [19..] rejects r#"declare void @f() "sign-return-address-key"="a_key""#;
    /// `"denormal-fp-math"` names known modes.
    DenormalModeCheck [20..] rejects r#"declare void @f() "denormal-fp-math"="?""#;
    /// `"patchable-function-entry-section"` is not empty.
    PatchableSectionCheck [21..] rejects r#"declare void @f() "patchable-function-entry-section""#;
    /// `"alloc-variant-zeroed"` names a fitting function.
    ZeroedVariantCheck [21..] rejects r#"declare void @f() "alloc-variant-zeroed""#;
    /// `"vector-function-abi-variant"` is a well-formed name.
    VectorVariantCheck [18..] rejects r#"declare void @f() "vector-function-abi-variant"="?""#;
    /// A scalable variant may be for RISC-V, and may return a struct.
    MoreScalableVariants [20..] accepts r#"declare {i8, i8} @f(i8) "vector-function-abi-variant"="_ZGVrNxv_f""#;
    /// `"modular-format"` is well formed.
    ModularFormatCheck [22..] rejects r#"declare void @f() "modular-format""#;
    /// Each of the `"target-features"` has a sign.
    TargetFeaturesCheck [22..] rejects r#"declare void @f() "target-features"="a""#;
    /// With AVX-512 but not `evex512`, no vector of 512 bits is passed.
    Evex512Check [18..=21] rejects r#"target triple = "x86_64" declare void @f(<64 x i8>)
        "target-features"="+avx512f,-evex512""#;
    /// A function has one SME streaming mode at most.
    StreamingModeCheck [16..] rejects r#"declare void @f() "aarch64_pstate_sm_enabled" "aarch64_pstate_sm_compatible""#;
    /// `"aarch64_pstate_za_new"` goes with no other ZA state.
    PstateZaCheck [16..=18] rejects r#"declare void @f() "aarch64_pstate_za_new" "aarch64_pstate_za_shared""#;
    /// A function has one ZT0 state at most.
    Zt0StateCheck [18..] rejects r#"declare void @f() "aarch64_new_zt0" "aarch64_in_zt0""#;
    /// A function has one ZA state at most.
    ZaStateCheck [19..] rejects r#"declare void @f() "aarch64_new_za" "aarch64_in_za""#;
    /// `"aarch64_za_state_agnostic"` goes with no ZA or ZT0 state.
    AgnosticZaCheck [20..] rejects r#"declare void @f() "aarch64_new_za" "aarch64_za_state_agnostic""#;
    /// `"aarch64_zt0_undef"` is only for calls.
    Zt0UndefCheck [20..] rejects r#"declare void @f() "aarch64_zt0_undef""#;
    /// `presplitcoroutine`.
    PresplitAttribute [15..] accepts "declare void @f() presplitcoroutine";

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
    /// `atomicrmw xchg` of a pointer.
    AtomicPointerExchange [15..] accepts "define void @f() { atomicrmw xchg i8** null, i8* null seq_cst ret void }";
    /// Floating-point `atomicrmw` on a vector.
    AtomicFloatVectors [19..] accepts "define void @f() { atomicrmw fadd <2 x half>* null, <2 x half> undef seq_cst ret
        void }";
    /// Atomic `load` and `store` of a vector.
    AtomicVectorAccess [22..] accepts "define void @f() { load atomic <2 x i8>, <2 x i8>* null seq_cst, align 2 ret void
        }";
    /// A `swifterror` alloca holds one pointer.
    SwifterrorAllocaCheck [15..] rejects "define void @f() { alloca swifterror i8 ret void }";
    /// On AMD GPUs, an `alloca` is in address space 5.
    AmdgpuAllocaCheck [21..] rejects r#"target triple = "amdgcn" define void @f() { alloca i8 ret void }"#
        now "add `addrspace(5)`";
    /// Any use of a block as a value counts as an edge to it.
    LabelUsesAreEdges [21..] rejects "define void @f() { br label %b b: phi i8 [0, %0] freeze label %b ret void }";
    /// Label constraints, which take the place of `blockaddress` arguments in a `callbr`.
    AsmLabels [15..] accepts r#"define void @f() { callbr void asm "", "!i"() to label %a [label %b] a: ret void b: ret
        void }"#;
    /// A `callbr` has a label constraint for each indirect destination.
    AsmLabelCheck [15..] rejects r#"define void @f() { callbr void asm "", "i"(i8* blockaddress(@f, %b)) to label %a
        [label %b] a: ret void b: ret void }"# now "write `!i` and drop the `blockaddress` argument";
    /// The result of a `callbr` can be used at its indirect destinations.
    CallbrOutputsOnAllEdges [17..] accepts r#"define i8 @f() { %r = callbr i8 asm "", "=r,!i"() to label %a [label %b]
        a: unreachable b: ret i8 %r }"#;
    /// `callbr` of `llvm.amdgcn.kill`.
    IntrinsicCallbr [22..] accepts "define void @f() { callbr void @llvm.amdgcn.kill(i1 0) to label %a [label %b] b:
        unreachable a: ret void }";
    /// No call has the convention `amdgpu_cs_chain`.
    UncallableChains [17..] rejects "define void @f() { call cc 104 void @f() ret void }";
    /// No call has the convention of a kernel or a shader.
    UncallableEntryPoints [21..] rejects "define void @f() { call amdgpu_kernel void @f() ret void }";
    /// A `musttail` call to an unknown `llvm.*` function matches its caller's parameters.
    MusttailReservedNameCheck [21..] rejects "declare void @llvm.x(i8) define void @f() { musttail call void @llvm.x(i8
        0) ret void }";
    /// A `"ptrauth"` bundle is well formed.
    PtrauthBundleCheck [15..] rejects r#"define void @f() { call void @f() ["ptrauth"()] ret void }"#;
    /// A `"kcfi"` bundle and `!kcfi_type` are well formed.
    KcfiCheck [16..] rejects r#"define void @f() { call void @f() ["kcfi"()] ret void }"#;
    /// `objc_claimAutoreleasedReturnValue` in a `"clang.arc.attachedcall"` bundle.
    ClaimAttachedCalls [21..] accepts r#"declare i8* @objc_claimAutoreleasedReturnValue() define void @f() { call i8*
        null() ["clang.arc.attachedcall"(i8* ()* @objc_claimAutoreleasedReturnValue)] ret void }"#;
    /// Convergence tokens are used as they should be.
    ConvergenceCheck [17..] rejects r#"define void @f() { call void @f() ["convergencectrl"()] ret void }"#;
    /// A call with a convergence token is `convergent`.
    ConvergentCallCheck [17..=20] rejects r#"declare token @llvm.experimental.convergence.anchor() define void @f() { %t
        = call token @llvm.experimental.convergence.anchor() call void @f() ["convergencectrl"(token %t)] ret void }"#;
    /// Any call may give a convergence token, and `entry` and `loop` start their block.
    FirstConvergenceRules [17..=17] rejects "declare token @llvm.experimental.convergence.entry() define void @f()
        convergent { add i8 0, 0 call token @llvm.experimental.convergence.entry() ret void }";
    /// An edge from an unreachable block counts as a way into a cycle.
    UnreachableCycleEntries [17..=19] rejects r#"declare token @llvm.experimental.convergence.anchor() declare token
        @llvm.experimental.convergence.loop() define void @f() { %t = call token @llvm.experimental.convergence.anchor()
        br label %a a: call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %t)] br label %b c: br
        label %b b: br label %a }"#;
    /// An `invoke` of an intrinsic that cannot unwind may name any pad.
    NonUnwindingInvokes [19..] accepts "declare void @llvm.donothing() define void @f() personality i8* null { invoke
        void @f() to label %x unwind label %b b: %p = cleanuppad within none [] invoke void @llvm.donothing() to label
        %x unwind label %c c: cleanuppad within %p [] unreachable x: unreachable }";

    // Debug info

    /// Debug records such as `#dbg_value`, into which calls to `llvm.dbg.*` are turned.
    DebugRecords [19..] accepts "define void @f() { #dbg_label(!1, !DILocation(scope: !0)) ret void }
        !0 = distinct !DISubprogram(unit: !2) !2 = distinct !DICompileUnit(language: 1, file: !3)
        !3 = !DIFile(filename: \"f\", directory: \"\") !llvm.dbg.cu = !{!2}
        !1 = !DILabel(scope: !0, name: \"l\", file: null, line: 1)";
    /// The declarations of `llvm.dbg.*` go even if the text calls one, and calls of any type become records.
    DropsDebugDeclarations [21..] accepts r#"declare void @llvm.dbg.value() define void @f() { call void
        @llvm.dbg.value(metadata !{}, metadata !1, metadata !DIExpression()), !dbg !DILocation(scope: !0) ret void } !0
        = distinct !DISubprogram(unit: !2) !1 = !DILocalVariable(scope: !0) !2 = distinct !DICompileUnit(language: 1,
        file: !DIFile(filename: "f", directory: "")) !llvm.dbg.cu = !{!2}"#;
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
    /// Debug info without the flag `"Debug Info Version"` is dropped unchecked.
    DropsUnversionedDebugInfo [..=16] accepts "define void @f() { call void @f(), !dbg !{} ret void }";
    /// A call needs no location if its callee is only declared or may be replaced.
    InlinableCallsOnly [16..] accepts r#"declare !dbg !DISubprogram(spFlags: 0) void @g() define void @f() !dbg !0 {
        call void @g() ret void } !0 = distinct !DISubprogram(unit: !1) !1 = distinct !DICompileUnit(language: 1, file:
        !2) !2 = !DIFile(filename: "f", directory: "") !llvm.dbg.cu = !{!1} !llvm.module.flags = !{!9} !9 = !{i32 1,
        !"Debug Info Version", i32 3}"#;
    /// `!DIAssignID` on any intrinsic, and not only on `memcpy` and its kin.
    AssignmentsOnAnyIntrinsic [21..] accepts r#"declare void @llvm.trap() define void @f() { call void @llvm.trap(),
        !DIAssignID !0 ret void } !0 = distinct !DIAssignID() !llvm.module.flags = !{!9} !9 = !{i32 1,
        !"Debug Info Version", i32 3}"#;
    /// `#dbg_declare` describes a pointer or an integer.
    DeclareAddressCheck [21..] rejects r#"declare void @llvm.dbg.declare(metadata, metadata, metadata) define void @f()
        { call void @llvm.dbg.declare(metadata float 0.0, metadata !DILocalVariable(scope: !0), metadata
        !DIExpression()), !dbg !DILocation(scope: !0) ret void } !0 = distinct !DISubprogram(unit: !1) !1 = distinct
        !DICompileUnit(language: 1, file: !2) !2 = !DIFile(filename: "f", directory: "") !llvm.dbg.cu = !{!1}
        !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// `DW_OP_LLVM_entry_value` after `DW_OP_LLVM_arg, 0`.
    EntryValueAfterArgument [16..] accepts r#"!a = !{!0} !0 = !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_entry_value,
        1) !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// An entry value of a `swiftasync` parameter.
    SwiftAsyncEntryValues [17..] accepts r#"declare void @llvm.dbg.value(metadata, metadata, metadata) define void
        @f(i8* swiftasync %a) { call void @llvm.dbg.value(metadata i8* %a, metadata !DILocalVariable(scope: !0),
        metadata !DIExpression(DW_OP_LLVM_entry_value, 1)), !dbg !DILocation(scope: !0) ret void } !0 = distinct
        !DISubprogram(unit: !1) !1 = distinct !DICompileUnit(language: 1, file: !2) !2 = !DIFile(filename: "f",
        directory: "") !llvm.dbg.cu = !{!1} !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// An entry value of `undef`. One after `DW_OP_LLVM_arg, 0` now counts as an entry value.
    UndefEntryValues [18..] accepts r#"declare void @llvm.dbg.value(metadata, metadata, metadata) define void @f() {
        call void @llvm.dbg.value(metadata i8 undef, metadata !DILocalVariable(scope: !0), metadata
        !DIExpression(DW_OP_LLVM_entry_value, 1)), !dbg !DILocation(scope: !0) ret void } !0 = distinct
        !DISubprogram(unit: !1) !1 = distinct !DICompileUnit(language: 1, file: !2) !2 = !DIFile(filename: "f",
        directory: "") !llvm.dbg.cu = !{!1} !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// `DW_OP_eq` and the other comparisons.
    DwarfComparisons [17..] accepts r#"!a = !{!0} !0 = !DIExpression(DW_OP_eq) !llvm.module.flags = !{!9} !9 = !{i32 1,
        !"Debug Info Version", i32 3}"#;
    /// `DW_OP_LLVM_extract_bits_sext` and `_zext`.
    DwarfBitExtraction [19..] accepts r#"!a = !{!0} !0 = !DIExpression(4102, 0, 1) !llvm.module.flags = !{!9} !9 = !{i32
        1, !"Debug Info Version", i32 3}"#;
    /// `DW_OP_neg`, `DW_OP_abs` and `DW_OP_rot`.
    DwarfNegation [22..] accepts r#"!a = !{!0} !0 = !DIExpression(DW_OP_neg) !llvm.module.flags = !{!9} !9 = !{i32 1,
        !"Debug Info Version", i32 3}"#;
    /// Either all the files of a unit have a `source:`, or none has.
    EmbeddedSourceCheck [..=17] rejects r#"!1 = distinct !DICompileUnit(language: 1, file: !2) !2 = !DIFile(filename:
        "f", directory: "") !llvm.dbg.cu = !{!1} !a = !{!0} !0 = distinct !DISubprogram(unit: !1, file:
        !DIFile(filename: "g", directory: "", source: "s")) !llvm.module.flags = !{!9} !9 = !{i32 1,
        !"Debug Info Version", i32 3}"#;
    /// `source: ""` is the same as no source.
    EmptySourceIsNone [16..=21] accepts r#"!llvm.module.flags = !{!0, !1} !0 = !{i32 1, !"a", !DIFile(filename: "",
        directory: "")} !1 = !{i32 3, !"b", !{!"a", !DIFile(filename: "", directory: "", source: "")}}"#;
    /// `DW_LANG_Fortran18` counts as Fortran.
    Fortran18Subranges [16..] accepts r#"!llvm.module.flags = !{!1} !1 = !{i32 2, !"Debug Info Version", i32 3}
        !llvm.dbg.cu = !{!0} !0 = distinct !DICompileUnit(language: 45, file: !DIFile(filename: "a", directory: ""))
        !z = !{!2} !2 = !DISubrange(lowerBound: 1)"#;
    /// String types are told apart by their lengths too.
    StringTypeLengths [17..] rejects r#"!llvm.module.flags = !{!0, !1} !0 = !{i32 1, !"a", !DIStringType()} !1 = !{i32
        3, !"b", !{!"a", !DIStringType(stringLength: !{})}}"#;
    /// A declared subprogram has no `declaration:`.
    NestedDeclarationCheck [17..] rejects r#"!a = !{!0} !0 = !DISubprogram(spFlags: 0, declaration:
        !DISubprogram(spFlags: 0)) !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// Imports among `retainedNodes:`.
    RetainedImports [17..] accepts r#"!a = !{!0} !0 = distinct !DISubprogram(unit: !1, retainedNodes:
        !{!DIImportedEntity(tag: 8, scope: !0)}) !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}
        !1 = distinct !DICompileUnit(language: 1, file: !2) !2 = !DIFile(filename: "f", directory: "") !llvm.dbg.cu =
        !{!1}"#;
    /// What a subprogram retains is local to it.
    RetainedScopeCheck [22..] rejects r#"!1 = distinct !DICompileUnit(language: 1, file: !2) !2 = !DIFile(filename: "f",
        directory: "") !llvm.dbg.cu = !{!1} !a = !{!0} !0 = distinct !DISubprogram(unit: !1, retainedNodes:
        !{!DILocalVariable(scope: !3)}) !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3} !3 =
        distinct !DISubprogram(unit: !1)"#;
    /// `elements:` holds no `null`.
    NullElementCheck [20..] rejects r#"!a = !{!0} !0 = !DICompositeType(tag: 2, elements: !{null}) !llvm.module.flags =
        !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// An array type has a `baseType:`.
    ArrayBaseCheck [18..] rejects r#"!a = !{!0} !0 = !DICompositeType(tag: 1) !llvm.module.flags = !{!9} !9 = !{i32 1,
        !"Debug Info Version", i32 3}"#;
    /// A subrange with neither `count:` nor `upperBound:`, in any language.
    OpenSubranges [19..] accepts r#"!a = !{!0} !0 = !DISubrange() !llvm.module.flags = !{!9} !9 = !{i32 1,
        !"Debug Info Version", i32 3}"#;
    /// A static member with the tag `DW_TAG_variable`.
    StaticMemberVariables [18..] accepts r#"!a = !{!0} !0 = !DIDerivedType(tag: 52, baseType: null, flags:
        DIFlagStaticMember) !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// The tag `DW_TAG_template_alias`.
    TemplateAliases [19..] accepts r#"!a = !{!0} !0 = !DIDerivedType(tag: 67, baseType: null) !llvm.module.flags = !{!9}
        !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// The tag `DW_TAG_variant`.
    VariantTypes [21..] accepts r#"!a = !{!0} !0 = !DICompositeType(tag: 25) !llvm.module.flags = !{!9} !9 = !{i32 1,
        !"Debug Info Version", i32 3}"#;
    /// The `extraData:` of a member, a base class or a template alias is of a fitting kind.
    ExtraDataCheck [22..] rejects r#"!a = !{!0} !0 = !DIDerivedType(tag: 13, baseType: null, extraData: !{})
        !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// A member as the bound of a `!DISubrangeType`, and a set of such a type.
    MemberBounds [22..] accepts r#"!a = !{!0} !0 = !DISubrangeType(lowerBound: !DIDerivedType(tag: 13, baseType: null))
        !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;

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
    /// `splat (T poison)` of a scalable type is `poison`, and not `undef`.
    ScalablePoisonSplats [21..] accepts "define void @f() { br i1 0, label %b, label %b b: phi <vscale x 1 x i8> [splat
        (i8 poison), %0], [poison, %0] ret void }";
    /// A `bitcast` between a vector and a scalar folds if all the bits are set.
    FoldsAllOnesBitcasts [20..] accepts "define void @f() { br i1 0, label %b, label %b b: phi i16 [bitcast (<2 x i8>
        <i8 -1, i8 -1> to i16), %0], [-1, %0] ret void }";
    /// A `bitcast` of a scalar with all its bits set gives such a vector at once, and not lane by lane.
    FoldsAllOnesToVectors [18..] accepts "define void @f() { br i1 0, label %b, label %b b: phi <1 x ppc_fp128> [bitcast
        (i128 -1 to <1 x ppc_fp128>), %0], [<ppc_fp128 0xMFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF>, %0] ret void }";
    /// A cast is folded lane by lane even if its operand is an expression.
    FoldsCastsOfAnyVector [21..] accepts "@g = global i8 0 define void @f() { br i1 0, label %b, label %b b: phi <1 x
        i8> [trunc (<1 x i64> bitcast (i64 ptrtoint (i8* @g to i64) to <1 x i64>) to <1 x i8>), %0], [<i8 trunc (i64
        extractelement (<1 x i64> bitcast (i64 ptrtoint (i8* @g to i64) to <1 x i64>), i32 0) to i8)>, %0] ret void }";
    /// A `bitcast` between fixed vectors of one length is folded lane by lane even if its operand is an expression.
    FoldsBitcastsOfAnyVector [..=17] accepts "@g = global i8 0 define void @f() { br i1 0, label %b, label %b b: phi <1
        x float> [bitcast (<1 x i32> insertelement (<1 x i32> undef, i32 1, i8 ptrtoint (i8* @g to i8)) to <1 x float>),
        %0], [<float bitcast (i32 extractelement (<1 x i32> insertelement (<1 x i32> undef, i32 1, i8 ptrtoint (i8* @g
        to i8)), i32 0) to float)>, %0] ret void }";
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
    /// A `bitcast` of integers to integers, which only an upgrade can make, leaves them as they are.
    IntegerBitcastsVanish [..=17] accepts "declare <4 x i8> @llvm.x86.avx512.mask.pandn.q.256(<4 x i64>, <4 x i64>, <4 x
        i64>, i8) define void @f() { call <4 x i8> @llvm.x86.avx512.mask.pandn.q.256(<4 x i64> zeroinitializer, <4 x
        i64> <i64 2, i64 3, i64 4, i64 0>, <4 x i64> zeroinitializer, i8 3) ret void }";

    // Intrinsics

    /// Any `llvm.*` function that is only called is declared, with the one type of its calls.
    UndeclaredUnknownIntrinsics [18..=18] accepts "define void @f() { call void @llvm.x() ret void }" now "declare it";
    /// A retired intrinsic, too, may be called without a declaration.
    UndeclaredRetiredIntrinsics [22..] accepts "define void @f() { call i8 @llvm.ctlz.i8(i8 0) ret void }";
    /// An intrinsic that is declared with the wrong type keeps its own attributes.
    AttributesFollowSignature [21..] accepts "declare void @llvm.va_end(i8) declare void @llvm.prefetch.p0(i8, i8, i8,
        i8)";
    /// `invoke` of `llvm.fake.use`.
    InvokableFakeUse [20..] accepts "declare void @llvm.fake.use(...) define void @f() personality i8* null { invoke
        void (...) @llvm.fake.use() to label %a unwind label %b a: ret void b: landingpad i8 cleanup ret void }";
    /// `invoke` of `llvm.wasm.throw`.
    InvokableWasmThrow [21..] accepts "declare void @llvm.wasm.throw(i32, i8*) define void @f() personality i8* null {
        invoke void @llvm.wasm.throw(i32 0, i8* null) to label %a unwind label %b a: ret void b: landingpad i8 cleanup
        ret void }";
    /// A cast of an intrinsic that only metadata holds.
    IdleIntrinsicCasts [16..] accepts "declare void @llvm.trap() !a = !{!0} !0 = !{void () addrspace(1)* addrspacecast
        (void ()* @llvm.trap to void () addrspace(1)*)}";
    /// An `llvm.assume` with bundles has the condition `true`.
    AssumeConditionCheck [22..] rejects r#"declare void @llvm.assume(i1) define void @f() { call void @llvm.assume(i1
        false) ["cold"()] ret void }"#;
    /// The bundles after an `"align"` or a `"separate_storage"` are checked too.
    AssumeLaterBundleCheck [21..] rejects r#"declare void @llvm.assume(i1) define void @f() { call void @llvm.assume(i1
        true) ["align"(i8* null, i8 1), "?"()] ret void }"#;
    /// The assumption `"separate_storage"`.
    AssumeSeparateStorage [16..] accepts r#"declare void @llvm.assume(i1) define void @f() { call void @llvm.assume(i1
        true) ["separate_storage"(i8* null, i8* null)] ret void }"#;
    /// An assumption of `"dereferenceable"` takes a pointer and any integer.
    AssumeVariableSize [21..] accepts r#"declare void @llvm.assume(i1) define void @f() { call void @llvm.assume(i1
        true) ["dereferenceable"(i8* null, i8 undef)] ret void }"#;
    /// The mask of `llvm.is.fpclass` has only known bits.
    FpclassMaskCheck [16..] rejects "declare i1 @llvm.is.fpclass(float, i32) define void @f() { call i1
        @llvm.is.fpclass(float 0.0, i32 -1) ret void }";
    /// `llvm.lrint` and `llvm.llrint` on vectors.
    VectorLrint [18..] accepts "declare <1 x i8> @llvm.lrint(<1 x float>) define void @f() { call <1 x i8>
        @llvm.lrint(<1 x float> undef) ret void }";
    /// `llvm.lround` and `llvm.llround` on vectors.
    VectorLround [20..] accepts "declare <1 x i8> @llvm.lround(<1 x float>) define void @f() { call <1 x i8>
        @llvm.lround(<1 x float> undef) ret void }";
    /// The comparisons and casts among `llvm.vp.*` have fitting operands.
    VpOperandCheck [15..] rejects r#"declare <1 x i1> @llvm.vp.fcmp(<1 x float>, <1 x float>, metadata, <1 x i1>, i32)
        define void @f() { call <1 x i1> @llvm.vp.fcmp(<1 x float> undef, <1 x float> undef, metadata !"?", <1 x i1>
        undef, i32 0) ret void }"#;
    /// A constrained conversion is not between a scalable and a fixed vector.
    ScalableConversionCheck [17..] rejects r#"declare <vscale x 1 x i8> @llvm.experimental.constrained.fptosi(<1 x
        float>, metadata) define void @f() { call <vscale x 1 x i8> @llvm.experimental.constrained.fptosi(<1 x float>
        undef, metadata !"fpexcept.strict") ret void }"#;
    /// `llvm.scmp` and `llvm.ucmp` have a fitting result.
    ThreeWayCompareCheck [19..] rejects "declare i1 @llvm.ucmp(i8, i8) define void @f() { call i1 @llvm.ucmp(i8 0, i8 0)
        ret void }";
    /// Lifetime markers with no size.
    LifetimeWithoutSize [22..] accepts "declare void @llvm.lifetime.start.p0(ptr) define void @f() { %a = alloca i8 call
        void @llvm.lifetime.start.p0(ptr %a) ret void }";
    /// Masked loads and stores whose alignment is an attribute.
    MaskedWithoutAlignment [22..] accepts "declare void @llvm.masked.store(<1 x i8>, ptr, <1 x i1>) define void @f() {
        call void @llvm.masked.store(<1 x i8> undef, ptr null, <1 x i1> undef) ret void }";
    /// The cache type of `llvm.prefetch` is 0 or 1.
    PrefetchCacheCheck [16..] rejects "declare void @llvm.prefetch(i8*, i32, i32, i32) define void @f() { call void
        @llvm.prefetch(i8* null, i32 0, i32 0, i32 2) ret void }";
    /// An element-wise atomic transfer may be aligned to 4 GiB.
    HugeElementAlignment [16..] accepts "declare void @llvm.memset.element.unordered.atomic(i8*, i8, i8, i32) define
        void @f() { call void @llvm.memset.element.unordered.atomic(i8* align 4294967296 null, i8 0, i8 0, i32 1) ret
        void }";
    /// The pattern of `llvm.experimental.memset.pattern` need not be an integer.
    AnyMemsetPattern [21..] accepts "declare void @llvm.experimental.memset.pattern(ptr, float, i8, i1) define void @f()
        { call void @llvm.experimental.memset.pattern(ptr null, float 0.0, i8 0, i1 0) ret void }";
    /// The pattern of `llvm.experimental.memset.pattern` has a size.
    MemsetPatternCheck [20..] rejects r#"declare void @llvm.experimental.memset.pattern(ptr, target("t"), i8, i1) define
        void @f() { call void @llvm.experimental.memset.pattern(ptr null, target("t") undef, i8 0, i1 0) ret void }"#;
    /// The mask of `llvm.ptrmask` is as wide as an index.
    PtrmaskCheck [18..] rejects "declare i8* @llvm.ptrmask(i8*, i8) define void @f() { call i8* @llvm.ptrmask(i8* null,
        i8 0) ret void }";
    /// `llvm.threadlocal.address` takes a thread-local global.
    ThreadLocalAddressCheck [19..] rejects "declare i8* @llvm.threadlocal.address(i8*) define void @f() { call i8*
        @llvm.threadlocal.address(i8* null) ret void }";
    /// `llvm.thread.pointer` and `llvm.get.dynamic.area.offset` agree with the data layout.
    LayoutIntrinsicCheck [21..] rejects "declare i8 @llvm.get.dynamic.area.offset() define void @f() { call i8
        @llvm.get.dynamic.area.offset() ret void }";
    /// The input of a partial reduction is a whole number of accumulators long.
    PartialReductionCheck [19..] rejects "declare <2 x i8> @llvm.experimental.vector.partial.reduce.add(<2 x i8>, <3 x
        i8>) define void @f() { call <2 x i8> @llvm.experimental.vector.partial.reduce.add(<2 x i8> undef, <3 x i8>
        undef) ret void }";
    /// The factor of `llvm.experimental.get.vector.length` is above zero.
    VectorLengthCheck [17..] rejects "declare i32 @llvm.experimental.get.vector.length(i8, i32, i1) define void @f() {
        call i32 @llvm.experimental.get.vector.length(i8 0, i32 0, i1 0) ret void }";
    /// `llvm.experimental.vector.match` takes integers.
    VectorMatchCheck [20..] rejects "declare <1 x i1> @llvm.experimental.vector.match(<1 x float>, <1 x float>, <1 x
        i1>) define void @f() { call <1 x i1> @llvm.experimental.vector.match(<1 x float> undef, <1 x float> undef, <1 x
        i1> undef) ret void }";
    /// The offset of `llvm.experimental.vp.splice` is in range.
    VpSpliceCheck [21..] rejects "declare <1 x float> @llvm.experimental.vp.splice(<1 x float>, <1 x float>, i32, <1 x
        i1>, i32, i32) define void @f() { call <1 x float> @llvm.experimental.vp.splice(<1 x float> undef, <1 x float>
        undef, i32 9, <1 x i1> undef, i32 0, i32 0) ret void }";
    /// The factors of `llvm.matrix.multiply` have the shapes that are given.
    MatrixFactorCheck [17..] rejects "declare <1 x float> @llvm.matrix.multiply(<1 x float>, <1 x float>, i32, i32, i32)
        define void @f() { call <1 x float> @llvm.matrix.multiply(<1 x float> undef, <1 x float> undef, i32 1, i32 2,
        i32 1) ret void }";
    /// The stride of a matrix is at most 64 bits wide.
    MatrixStrideCheck [22..] rejects "declare <1 x i8> @llvm.matrix.column.major.load(i8*, i128, i1, i32, i32) define
        void @f() { call <1 x i8> @llvm.matrix.column.major.load(i8* null, i128 1, i1 0, i32 1, i32 1) ret void }";
    /// `llvm.va_start` is called only in a variadic function.
    VaStartCheck [19..] rejects "declare void @llvm.va_start(i8*) define void @f() { call void @llvm.va_start(i8* null)
        ret void }";
    /// An `anyregcc` patchpoint returns a value that fits in a register.
    PatchpointCheck [19..] rejects "declare {} @llvm.experimental.patchpoint(i64, i32, ptr, i32, ...) define void @f() {
        call anyregcc {} (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint(i64 0, i32 0, ptr null, i32 0) ret void
        }";
    /// `llvm.callbr.landingpad` takes a `callbr`.
    CallbrLandingCheck [17..] rejects "declare i8 @llvm.callbr.landingpad(i8) define void @f() { call i8
        @llvm.callbr.landingpad(i8 0) ret void }";
    /// `llvm.reloc.none` takes a string.
    RelocNoneCheck [22..] rejects "declare void @llvm.reloc.none(metadata) define void @f() { call void
        @llvm.reloc.none(metadata !{}) ret void }";
    /// In a funclet, an intrinsic that may become a call has a `"funclet"` bundle.
    FuncletTokenCheck [17..] rejects "declare void @__CxxFrameHandler3() declare void @llvm.objc.release(i8*) define
        void @f() personality void ()* @__CxxFrameHandler3 { invoke void @f() to label %a unwind label %b b: cleanuppad
        within none [] call void @llvm.objc.release(i8* null) unreachable a: ret void }";
    /// On Arm64EC, a personality is known even with a `#` before its name.
    MarkedPersonalities [21..] rejects r##"target triple = "arm64ec" declare void @"#__CxxFrameHandler3"() declare void
        @llvm.objc.release(i8*) define void @f() personality void ()* @"#__CxxFrameHandler3" { invoke void @f() to label
        %a unwind label %b b: cleanuppad within none [] call void @llvm.objc.release(i8* null) unreachable a: ret void
        }"##;
    /// A statepoint has the type of its callee in an `elementtype`, and `gc.relocate` may take `undef` for its token.
    StatepointElementtype [15..] accepts "declare i8* @llvm.experimental.gc.relocate(token, i32, i32) define void @f() {
        call i8* @llvm.experimental.gc.relocate(token undef, i32 0, i32 0) ret void }";
    /// `gc.result` may take `undef` for its token.
    UndefGcResult [16..] accepts "declare i8 @llvm.experimental.gc.result(token) define void @f() gc \"g\" {
        call i8
        @llvm.experimental.gc.result(token undef) ret void }";
    /// `gc.relocate` moves only the pointers that the collector manages.
    ManagedPointerCheck [16..] rejects r#"declare token @llvm.experimental.gc.statepoint(i64, i32, void ()*, i32, i32,
        ...) declare i8* @llvm.experimental.gc.relocate(token, i32, i32) define void @f() gc "statepoint-example" { %t =
        call token (i64, i32, void ()*, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, void ()*
        elementtype(void ()) @f, i32 0, i32 0, i32 0, i32 0) ["gc-live"(i8* null)] call i8*
        @llvm.experimental.gc.relocate(token %t, i32 0, i32 0) ret void }"#;
    /// ARM's exclusive loads and stores have an `elementtype`.
    ExclusiveElementtypeCheck [15..] rejects "declare i32 @llvm.arm.ldrex(i8*) define void @f() { call i32
        @llvm.arm.ldrex(i8* null) ret void }" now "add `elementtype(T)` to the pointer";
    /// The register count of `setmaxnreg` is a multiple of 8 from 24 to 256.
    RegisterCountCheck [18..] rejects "declare void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32) define void @f() {
        call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 25) ret void }";
    /// `llvm.amdgcn.cs.chain` is called in a shader or a chain function.
    ChainCallerCheck [17..] rejects "declare void @llvm.amdgcn.cs.chain(ptr, i32, i32, i32, i32, ...) define ccc void
        @f() { call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 0, i32
        0) unreachable }";
    /// The arguments of `llvm.amdgcn.cs.chain` and `set.inactive.chain.arg` are `inreg` where they should be.
    ChainRegisterCheck [18..] rejects "declare void @llvm.amdgcn.cs.chain(ptr, i32, i32, i32, i32, ...) define amdgpu_cs
        void @f() { call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 0, i32 0, i32 0)
        unreachable }";
    /// `llvm.amdgcn.cs.chain` is followed by `unreachable`.
    ChainEndCheck [21..] rejects "declare void @llvm.amdgcn.cs.chain(ptr, i32, i32, i32, i32, ...) define amdgpu_cs void
        @f() { call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 0, i32
        0) ret void }";
    /// `llvm.amdgcn.cs.chain` in other shaders than compute ones.
    ChainsFromAnyShader [22..] accepts "declare void @llvm.amdgcn.cs.chain(ptr, i32, i32, i32, i32, ...) define
        amdgpu_vs void @f() { call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg
        0, i32 0, i32 0) unreachable }";
    /// `llvm.amdgcn.init.exec.from.input` takes an `inreg` parameter.
    ExecInputCheck [21..] rejects "declare void @llvm.amdgcn.init.exec.from.input(i32, i32) define void @f() { call void
        @llvm.amdgcn.init.exec.from.input(i32 0, i32 0) ret void }";
    /// `llvm.amdgcn.call.whole.wave` takes a whole-wave function.
    WholeWaveCheck [22..] rejects "declare i8 @llvm.amdgcn.call.whole.wave(i8*, ...) define void @f() { call i8 (i8*,
        ...) @llvm.amdgcn.call.whole.wave(i8* null) ret void }";
    /// `llvm.amdgcn.s.prefetch.data` takes a flat, global or constant pointer.
    PrefetchSpaceCheck [20..] rejects "declare void @llvm.amdgcn.s.prefetch.data(i8 addrspace(3)*, i32) define void @f()
        { call void @llvm.amdgcn.s.prefetch.data(i8 addrspace(3)* null, i32 0) ret void }";
    /// A cooperative atomic ends in the name of a scope.
    CooperativeAtomicCheck [22..] rejects "declare i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(i8*, i32, metadata)
        define void @f() { call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(i8* null, i32 0, metadata !{}) ret void
        }";
    /// The operands of `llvm.amdgcn.mfma.scale.*` suit their formats.
    MfmaFormatCheck [20..] rejects "declare <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<1 x i32>, <1 x
        i32>, <4 x float>, i32, i32, i32, i32, i32, i32) define void @f() { call <4 x float>
        @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<1 x i32> undef, <1 x i32> undef, <4 x float> undef, i32 0, i32 0,
        i32 0, i32 0, i32 0, i32 0) ret void }";
    /// A fence that acquires a tensor map covers 128 bytes.
    TensormapSizeCheck [20..] rejects "declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta(i8*, i32)
        define void @f() { call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta(i8* null, i32 0) ret void }";

    // Metadata

    /// `!range` on a vector.
    VectorRanges [17..] accepts "define void @f() { load <1 x i8>, <1 x i8>* null, !range !{i8 0, i8 1} ret void }";
    /// The bounds of a `!range` differ.
    EqualBoundsCheck [17..] rejects "define void @f() { load i8, i8* null, !range !{i8 1, i8 1} ret void }";
    /// `!absolute_symbol` is a range of addresses.
    AbsoluteSymbolCheck [17..] rejects "@g = global i8 0, !absolute_symbol !{}";
    /// `!associated` holds one pointer.
    AssociatedCheck [17..] rejects "@g = global i8 0, !associated !{}";
    /// `!implicit.ref` holds one pointer.
    ImplicitRefCheck [22..] rejects "@g = global i8 0, !implicit.ref !{}";
    /// `!nonnull` is empty.
    EmptyNonnullCheck [16..] rejects "define void @f() { load i8*, i8** null, !nonnull !{i8 0} ret void }";
    /// Tuples of strings in `!annotation`.
    AnnotationTuples [17..] accepts r#"define void @f() { call void @f(), !annotation !{!{!""}} ret void }"#;
    /// `!llvm.access.group` holds access groups.
    AccessGroupCheck [15..] rejects "define void @f() { call void @f(), !llvm.access.group !{i8 0} ret void }";
    /// `!mmra` holds tags.
    MmraCheck [19..] rejects "define void @f() { fence acquire, !mmra !{i8 0} ret void }";
    /// `!noalias.addrspace` holds ranges.
    NoaliasAddrspaceCheck [20..] rejects "define void @f() { call void @f(), !noalias.addrspace !{} ret void }";
    /// `!nofree` is on an `inttoptr`.
    NofreeCheck [22..] rejects "define void @f() { call void @f(), !nofree !{} ret void }";
    /// `!captures` is on a `store`.
    CapturesCheck [22..] rejects "define void @f() { call void @f(), !captures !{} ret void }";
    /// `!callee_type` holds generalized types.
    CalleeTypeCheck [22..] rejects "define void @f() { call void @f(), !callee_type !{!{}} ret void }";
    /// `!alloc_token` holds a string and an integer.
    AllocTokenCheck [22..] rejects "define void @f() { call void @f(), !alloc_token !{} ret void }";
    /// An estimated trip count is one integer.
    TripCountCheck [22..] rejects r#"!a = !{!0} !0 = !{!"llvm.loop.estimated_trip_count"}"#;
    /// `!llvm.errno.tbaa` lists tags.
    ErrnoTbaaCheck [22..] rejects "!llvm.errno.tbaa = !{}";
    /// `!memprof` and `!callsite` are well formed.
    MemprofCheck [15..] rejects "define void @f() { call void @f(), !memprof !{} ret void }";
    /// A block of `!memprof` may end in a total size.
    MemprofTotalSize [19..=19] accepts r#"define void @f() { call void @f(), !memprof !{!{!{i8 0}, !"cold", i8 0}} ret
        void }"#;
    /// A block of `!memprof` may end in pairs of a context and a size.
    MemprofContextSizes [20..] accepts r#"define void @f() { call void @f(), !memprof !{!{!{i8 0}, !"cold", !{i8 0, i8
        0}}} ret void }"#;
    /// A block of `!memprof` has one string.
    MemprofSingleTagCheck [22..] rejects r#"define void @f() { call void @f(), !memprof !{!{!{i8 0}, !"cold", !"cold"}}
        ret void }"#;
    /// Branch weights on a `callbr`.
    CallbrWeights [16..] accepts r#"define void @f() { callbr void asm "", ""() to label %b [], !prof
        !{!"branch_weights", i8 0} b: ret void }"#;
    /// `!"expected"` before branch weights.
    WeightOrigins [19..] accepts r#"define void @f() { br i1 0, label %b, label %b, !prof !{!"branch_weights",
        !"expected", i8 0, i8 0} b: ret void }"#;
    /// A `!prof` is of a known kind, and a value profile is well formed.
    ProfileKindCheck [21..] rejects r#"define void @f() { br i1 0, label %b, label %b, !prof !{!"?", i8 0} b: ret void
        }"#;
    /// The profile `!"unknown"`, with nothing after it.
    UnknownProfiles [21..=21] accepts r#"define void @f() { br i1 0, label %b, label %b, !prof !{!"unknown"} b: ret void
        }"# now "add the name of a pass";
    /// The profile `!"unknown"`, with the name of a pass, also on a function.
    NamedUnknownProfiles [22..] accepts r#"define void @f() { br i1 0, label %b, label %b, !prof !{!"unknown", !"pass"}
        b: ret void }"#;
    /// The behaviour `Min` of a module flag, which the flags for branch protection are given.
    MinModuleFlags [15..] accepts r#"!llvm.module.flags = !{!0} !0 = !{i32 8, !"a", i32 0}"#;
    /// The two flags of the pointer authentication ABI come together.
    PauthAbiCheck [19..] rejects r#"!llvm.module.flags = !{!0} !0 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 0}"#;

    // Upgrades. LLVM drops a function that it upgrades, body and all, so a definition shows whether it does

    /// A call to an old intrinsic takes the type of the new one.
    RetypedCalls [..=15] accepts "declare i8 @llvm.x86.seh.recoverfp(i8*, i8*) define void @f() { call i8
        @llvm.x86.seh.recoverfp(i8* null, i8* null) ret void }";
    /// An intrinsic that returns a named or packed struct is upgraded to a literal one.
    LiteralIntrinsicStructs [15..] accepts "%t = type { i8, i1 } define %t @llvm.sadd.with.overflow.i8(i8, i8) {
        unreachable }";
    /// A call whose result becomes a literal struct keeps its attributes.
    StructCallsKeepAttributes [20..] rejects "%t = type { i8, i1 } declare %t @llvm.sadd.with.overflow.i8(i8, i8) define
        void @f() { call %t @llvm.sadd.with.overflow.i8(i8 nonnull 0, i8 0) ret void }";
    /// An old `memcpy` or `memset` keeps the attributes of its call.
    TransfersKeepAttributes [15..] rejects "declare void @llvm.memset.p0i8.i8(i8*, i8, i8, i32, i1) define void @f() {
        call void @llvm.memset.p0i8.i8(i8* null, i8 nonnull 0, i8 0, i32 1, i1 0) ret void }";
    /// A misnamed `llvm.ptr.annotation` keeps its call as it is.
    PointerAnnotationsAreRenamed [15..] rejects "declare i8* @llvm.ptr.annotation(i8*, i8*, i8*, i32, i8*) define void
        @f() { call i8* @llvm.ptr.annotation(i8* null, i8* null, i8* null, i32 nonnull 0, i8* null) ret void }";
    /// `llvm.var.annotation` takes pointers into any address space. A misnamed one keeps its call as it is.
    OverloadedAnnotations [16..] accepts "declare void @llvm.var.annotation(i8 addrspace(1)*, i8*, i8*, i32, i8*) define
        void @f() { call void @llvm.var.annotation(i8 addrspace(1)* null, i8* null, i8* null, i32 0, i8* null) ret void
        }";
    /// A misnamed `llvm.ctlz` or `llvm.cttz` keeps its call as it is.
    BitCountsAreRenamed [22..] rejects "declare i8 @llvm.ctlz(i8, i1) define void @f() { call i8 @llvm.ctlz(i8 0, i1
        undef) ret void }";
    /// The markers of memory and the masked accesses are made anew if they are misnamed, whatever their types.
    RebuildsMisnamedAccesses [..=17] accepts "define i8 @llvm.lifetime.end.x(i8, i8*) { unreachable }";
    /// `llvm.objectsize` is made anew if it is misnamed, whatever its types.
    RebuildsMisnamedObjectsize [..=20] accepts "define i8 @llvm.objectsize.x(i8*, i8, i8, i8) { unreachable }";
    /// `llvm.dbg.addr` becomes `llvm.dbg.value`.
    RetiredDbgAddr [17..] accepts "define void @llvm.dbg.addr() { unreachable }";
    /// `llvm.coro.end` gains a token.
    CoroEndResults [18..] accepts "define i1 @llvm.coro.end(i8*, i1) { unreachable }";
    /// `llvm.thread.pointer` gains a suffix.
    OverloadedThreadPointer [21..] accepts "define i8* @llvm.thread.pointer() { unreachable }";
    /// `llvm.vector.splice` becomes `left` or `right`.
    DirectedSplices [22..] accepts "define void @llvm.vector.splice.v1i8() { unreachable }";
    /// The intrinsics of AVX512-BF16 take `bfloat`.
    RetiredX86Bfloats [16..] accepts "define void @llvm.x86.avx512bf16.cvtneps2bf16.256() { unreachable }";
    /// The dot products of VNNI take bytes and words.
    RetiredX86DotProducts [22..] accepts "define void @llvm.x86.avx512.vpdpbusd.128(i8, i8, i8) { unreachable }";
    /// The tuples of SVE become vectors, and its `bfloat` lanes `i32`.
    RetiredSveTuples [16..] accepts "define void @llvm.aarch64.sve.bfdot.lane() { unreachable }";
    /// The conversions of SVE to `bfloat` take another predicate.
    RetiredSveConversions [20..] accepts "define void @llvm.aarch64.sve.fcvt.bf16f32() { unreachable }";
    /// `llvm.aarch64.sve.rev` becomes `llvm.vector.reverse`.
    RetiredSveReverse [22..] accepts "define <vscale x 1 x i8> @llvm.aarch64.sve.rev.nxv1i8(<vscale x 1 x i8>, i8) {
        unreachable }";
    /// The conversions of NEON to `bfloat` become `fptrunc`.
    RetiredNeonConversions [20..] accepts "define void @llvm.aarch64.neon.bfcvt() { unreachable }";
    /// `llvm.arm.neon.vclz` and `vcnt` are upgraded whatever follows in their names.
    LooseNeonCountNames [..=17] accepts "define i8 @llvm.arm.neon.vcnt(i8) { unreachable }";
    /// `llvm.arm.neon.vrint*` become the common intrinsics.
    RetiredNeonRounding [21..] accepts "define float @llvm.arm.neon.vrinta.x(float, i8) { unreachable }";
    /// `llvm.arm.mve.vrintn` becomes `llvm.roundeven`.
    RetiredMveRounding [21..] accepts "define float @llvm.arm.mve.vrintn.v(float, i8) { unreachable }";
    /// The old predicates of MVE are upgraded where pointers are opaque too.
    RetiredOpaqueMvePredicates [17..] accepts "define void
        @llvm.arm.mve.vldr.gather.offset.predicated.v2i64.p0.v2i64.v4i1() { unreachable }";
    /// RISC-V's cryptography intrinsics work on `i32`.
    RetiredRiscvCrypto [17..] accepts "define i64 @llvm.riscv.sm3p0() { unreachable }";
    /// `llvm.amdgcn.atomic.inc` and `dec` become `atomicrmw`.
    RetiredAmdgpuIncrements [17..] accepts "define void @llvm.amdgcn.atomic.inc.x() { unreachable }";
    /// `llvm.amdgcn.ldexp` becomes `llvm.ldexp`.
    RetiredAmdgpuLdexp [18..] accepts "define float @llvm.amdgcn.ldexp.x(i8, i32) { unreachable }";
    /// `llvm.amdgcn.ds.fadd` and its kin become `atomicrmw`.
    RetiredAmdgpuLocalAtomics [19..] accepts "define void @llvm.amdgcn.ds.fadd() { unreachable }";
    /// `llvm.amdgcn.global.atomic.fadd` and its kin become `atomicrmw`.
    RetiredAmdgpuGlobalAtomics [20..] accepts "define void @llvm.amdgcn.global.atomic.fadd() { unreachable }";
    /// `llvm.amdgcn.atomic.cond.sub` and `csub` become `atomicrmw`.
    RetiredAmdgpuSubtractions [22..] accepts "define void @llvm.amdgcn.atomic.cond.sub() { unreachable }";
    /// Two matrix intrinsics of AMD GPUs gain a flag.
    ClampedWmma [22..] accepts "define <1 x i8> @llvm.amdgcn.wmma.i32.16x16x64.iu8(i8, <1 x i8>, i8, i8, i8, i8, i8) {
        unreachable }";
    /// NVIDIA's `bf16` intrinsics take `bfloat`.
    RetiredNvvmBfloats [17..] accepts "define void @llvm.nvvm.neg.bf16() { unreachable }";
    /// Five more of NVIDIA's `bf16` intrinsics, which were overlooked at first, are upgraded to take `bfloat`.
    RetiredNvvmFlushingBfloats [18..] accepts "define void @llvm.nvvm.fma.rn.ftz.bf16() { unreachable }";
    /// NVIDIA's casts, rotations and `ldg` become instructions and common intrinsics.
    RetiredNvvmCasts [20..] accepts "define void @llvm.nvvm.bitcast.f2i() { unreachable }";
    /// `llvm.nvvm.max.s` and its kin are upgraded like those on wider integers.
    RetiredNvvmShortExtrema [18..=21] accepts "define void @llvm.nvvm.max.s() { unreachable }";
    /// An upgrade that wants an integer takes any other type of that size.
    UpgradesBitcastToIntegers [..=17] accepts "declare <2 x i64> @llvm.x86.xop.vprotqi(<2 x i64>, double) define void
        @f(double %x) { call <2 x i64> @llvm.x86.xop.vprotqi(<2 x i64> undef, double %x) ret void }";
    /// `llvm.nvvm.swap.lo.hi.b64` becomes a rotation.
    RetiredNvvmSwap [21..] accepts "define void @llvm.nvvm.swap.lo.hi.b64() { unreachable }";
    /// `llvm.nvvm.ptr.gen.to.param` and its inverse become `addrspacecast`.
    RetiredNvvmParamCasts [21..] accepts "define void @llvm.nvvm.ptr.gen.to.param() { unreachable }";
    /// `llvm.nvvm.atomic.load.inc` and `dec` become `atomicrmw`.
    RetiredNvvmIncrements [21..] accepts "define void @llvm.nvvm.atomic.load.inc.32.p() { unreachable }";
    /// NVIDIA's absolute values of floats become `llvm.nvvm.fabs`.
    RetiredNvvmAbs [21..] accepts "define void @llvm.nvvm.fabs.f() { unreachable }";
    /// NVIDIA's barriers become `llvm.nvvm.barrier.cta.*`.
    RetiredNvvmBarriers [21..] accepts "define void @llvm.nvvm.barrier0() { unreachable }";
    /// NVIDIA's cluster memory has an address space of its own.
    NvvmClusterMemory [21..] accepts "define i8 addrspace(3)* @llvm.nvvm.mapa.shared.cluster() { unreachable }";
    /// `llvm.nvvm.barrier0.popc` and its kin become `llvm.nvvm.barrier.cta.red.*`.
    RetiredNvvmReductions [22..] accepts "define void @llvm.nvvm.barrier0.popc() { unreachable }";
    /// `llvm.nvvm.ex2.approx.*` and `tanh.approx.f32` are overloaded.
    RetiredNvvmApproximations [22..] accepts "define void @llvm.nvvm.tanh.approx.f32() { unreachable }";
    /// `llvm.nvvm.max.*` and `min.*` become `llvm.smax` and its kin, and no longer a `select`.
    NvvmExtremaAsIntrinsics [22..] rejects "define void @llvm.nvvm.max.i() { unreachable }";
    /// What `!nvvm.annotations` says of a function moves to that function.
    NvvmAnnotationUpgrade [21..] accepts r#"!nvvm.annotations = !{!0} !0 = !{i8 0, !"llvm.x", !DIBasicType(tag: 1)}
        !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32 3}"#;
    /// The flag `"PIC Level"` gets the behaviour `Min`.
    MinPicLevel [16..] rejects r#"!llvm.module.flags = !{!0} !0 = !{i32 1, !"PIC Level", i32 -1}"#;
    /// The flag `"amdgpu_code_object_version"` is renamed.
    RenamedCodeObjectFlag [19..] accepts r#"!llvm.module.flags = !{!0, !1} !0 = !{i32 1, !"amdgpu_code_object_version",
        i32 1} !1 = !{i32 3, !"b", !{!"amdhsa_code_object_version", i32 1}}"#;
    /// The flags for branch protection become attributes of each function.
    BranchProtectionUpgrade [22..] rejects r#"target triple = "aarch64" define void @f() { ret void } !llvm.module.flags
        = !{!0, !1} !0 = !{i32 1, !"sign-return-address", i32 1} !1 = !{i32 3, !"b", !{!"sign-return-address", i32
        1}}"#;
    /// A misnamed load of NEON is made anew.
    RebuildsNeonLoads [..=14] accepts "declare <8 x i8> @llvm.arm.neon.vld1.v8i8(i8*, i32) define void @f() { call <8 x
        i8> @llvm.arm.neon.vld1.v8i8(i8* null, i32 nonnull 1) ret void }";
    /// The pointer of a retired load or store is cast to address space 0.
    RetiredCallsCastPointers [..=19] rejects "declare void @llvm.x86.sse.storeu.ps(i8 addrspace(1)*, i8) define void
        @f(i8 addrspace(1)* %p) { call void @llvm.x86.sse.storeu.ps(i8 addrspace(1)* %p, i8 0) ret void }";
    /// `"grid_constant"` moves from `!nvvm.annotations` to the parameters.
    NvvmGridConstantUpgrade [22..] accepts r#"declare void @f(i8*) !nvvm.annotations = !{!0} !0 = !{void (i8*)* @f,
        !"grid_constant", !DIExpression(DW_OP_swap)} !llvm.module.flags = !{!9} !9 = !{i32 1, !"Debug Info Version", i32
        3}"#;
}
