//! The table of features: each with its name, what it needs, its summary, and the keywords that give it away.
//!
//! A keyword that starts with `@` is the first part of an intrinsic's name. What takes more than a keyword to
//! recognize is in `scan.rs`.

use super::Features;

pub(super) struct Row {
    pub(super) feature: Feature,
    pub(super) name: &'static str,
    needs: &'static [Feature],
    pub(super) summary: &'static str,
    pub(super) keywords: &'static str,
}

macro_rules! features {
    ($($feature:ident $name:literal [$($needs:ident)*] $summary:literal $keywords:literal;)*) => {
        /// A part of LLVM IR that the generator can do without.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Feature { $(#[doc = $summary] $feature,)* }

        pub(super) const ROWS: &[Row] = &[$(Row {
            feature: Feature::$feature,
            name: $name,
            needs: &[$(Feature::$needs),*],
            summary: $summary,
            keywords: $keywords,
        },)*];
    };
}

features! {
    OddIntegers "odd-integers" [] "integer types other than i1, i8, i16, i32 and i64, and hexadecimal integers" "";
    Floats "floats" [] "floating-point types" "float double";
    UnusualFloats "unusual-floats" [Floats] "half, bfloat and the floats wider than double"
        "half bfloat x86_fp80 fp128 ppc_fp128";
    Pointers "pointers" [] "pointer types" "ptr";
    AddressSpaces "address-spaces" [Pointers] "address spaces and casts between them" "addrspace addrspacecast";
    Vectors "vectors" [] "vector types" "";
    ScalableVectors "scalable-vectors" [Vectors] "vectors whose length is a multiple of vscale" "vscale";
    Arrays "arrays" [] "array types" "";
    Structs "structs" [] "structure types" "";
    NamedTypes "named-types" [Structs] "named and opaque structure types" "type opaque";
    TargetTypes "target-types" [] "target extension types, x86_amx and x86_mmx" "x86_amx x86_mmx";

    Declarations "declarations" [] "function declarations" "declare";
    GlobalVariables "global-variables" [] "global variables and constants" "global constant externally_initialized";
    Aliases "aliases" [Pointers] "global aliases" "alias";
    IFuncs "ifuncs" [Pointers] "indirect functions" "ifunc";
    Comdats "comdats" [] "comdats" "comdat";
    Linkage "linkage" [] "linkage, visibility, DLL storage, dso_local and unnamed_addr"
        "private internal available_externally linkonce linkonce_odr weak weak_odr common appending extern_weak \
        default hidden protected dllimport dllexport dso_local dso_preemptable unnamed_addr local_unnamed_addr";
    ThreadLocal "thread-local" [GlobalVariables] "thread-local storage" "thread_local";
    Sections "sections" [] "sections, partitions, code models, and prefix and prologue data"
        "section partition code_model prefix prologue";
    Alignment "alignment" [] "explicit alignment" "align";
    CallingConventions "calling-conventions" [] "calling conventions" "cc riscv_vls_cc";
    GarbageCollection "garbage-collection" [] "garbage collectors of functions" "gc";
    SpecialGlobals "special-globals" [GlobalVariables Arrays Linkage] "llvm.used, llvm.global_ctors and their like" "";
    SourceFilename "source-filename" [] "source_filename" "source_filename";
    Triples "triples" [] "target triples" "triple";
    DataLayouts "data-layouts" [] "data layouts" "datalayout";
    UseListOrders "use-list-orders" [] "uselistorder directives" "uselistorder uselistorder_bb";
    Summaries "summaries" [] "ThinLTO summary entries" "";

    IntegerArithmetic "integer-arithmetic" [] "integer arithmetic, shifts and bitwise operations"
        "add sub mul udiv sdiv urem srem shl lshr ashr and or xor";
    FloatArithmetic "float-arithmetic" [Floats] "floating-point arithmetic" "fneg fadd fsub fmul fdiv frem";
    Comparisons "comparisons" [] "icmp and fcmp" "icmp fcmp";
    Select "select" [] "select" "select";
    Freeze "freeze" [] "freeze" "freeze";
    Casts "casts" [] "conversions between types"
        "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast";
    InstructionFlags "instruction-flags" [IntegerArithmetic] "nuw, nsw, exact, inbounds, volatile and their like"
        "nuw nsw nusw exact disjoint nneg samesign inbounds volatile";
    FastMath "fast-math" [FloatArithmetic] "fast-math flags" "fast nnan ninf nsz arcp contract afn reassoc";
    Alloca "alloca" [Pointers] "alloca" "alloca";
    LoadStore "load-store" [Pointers] "load and store" "load store";
    GetElementPtr "getelementptr" [Pointers] "getelementptr" "getelementptr";
    Atomics "atomics" [] "atomic loads and stores, atomicrmw, cmpxchg and fence"
        "atomic atomicrmw cmpxchg fence syncscope";
    VectorInstructions "vector-instructions" [Vectors] "extractelement, insertelement and shufflevector"
        "extractelement insertelement shufflevector";
    AggregateInstructions "aggregate-instructions" [Structs] "extractvalue and insertvalue"
        "extractvalue insertvalue";
    Varargs "varargs" [] "variadic functions and va_arg" "va_arg";
    Branches "branches" [] "br" "br";
    Switch "switch" [Branches] "switch" "switch";
    IndirectBr "indirectbr" [Branches Pointers] "indirectbr" "indirectbr";
    Unreachable "unreachable" [] "unreachable" "unreachable";
    Phi "phi" [Branches] "PHI nodes" "phi";
    Calls "calls" [] "calls" "call";
    TailCalls "tail-calls" [Calls] "tail, musttail and notail" "tail musttail notail";
    Exceptions "exceptions" [Calls Branches Pointers Declarations] "personalities, invoke, landingpad and resume"
        "personality invoke landingpad resume";
    Funclets "funclets" [Exceptions] "catchswitch, catchpad, cleanuppad and their returns"
        "catchswitch catchpad cleanuppad catchret cleanupret";
    InlineAsm "inline-asm" [] "inline and module-level assembly" "asm";
    CallBr "callbr" [Calls Branches InlineAsm] "callbr" "callbr";
    OperandBundles "operand-bundles" [Calls] "operand bundles" "";
    Tokens "tokens" [Calls] "the token type, which only intrinsics, pads and bundles can use" "token";

    Undef "undef" [] "undef and poison" "undef poison";
    ZeroInitializer "zeroinitializer" [] "the constant zeroinitializer" "zeroinitializer";
    Strings "strings" [Arrays] "arrays of bytes written as text" "";
    Splats "splats" [Vectors] "vector constants written as splat" "splat";
    ConstantExpressions "constant-expressions" [Casts] "constant expressions" "inrange";
    BlockAddresses "block-addresses" [Pointers Branches] "blockaddress" "blockaddress";
    SpecialPointers "special-pointers" [Pointers] "dso_local_equivalent, no_cfi and ptrauth constants"
        "dso_local_equivalent no_cfi ptrauth";
    NumberedValues "numbered-values" [] "values, blocks, types and globals that have a number for a name" "";
    QuotedNames "quoted-names" [] "names in quotes or with escapes" "";

    Attributes "attributes" [] "attributes of any kind"
        "no_sanitize_address no_sanitize_hwaddress sanitize_address_dyninit";
    ParameterAttributes "parameter-attributes" [Attributes] "attributes that only parameters and results have" "";
    AbiAttributes "abi-attributes" [ParameterAttributes Pointers] "byval, sret, inalloca, swifterror and their like"
        "byval byref sret inalloca preallocated elementtype nest swiftself swiftasync swifterror";
    StringAttributes "string-attributes" [Attributes] "attributes written as strings" "";
    AttributeGroups "attribute-groups" [Attributes] "attribute groups" "attributes";

    Metadata "metadata" [] "metadata of any kind" "metadata distinct";
    ModuleFlags "module-flags" [Metadata] "llvm.module.flags" "";
    DebugInfo "debug-info" [ModuleFlags] "debug info" "@dbg";
    DebugRecords "debug-records" [DebugInfo] "#dbg_value and the other debug records"
        "dbg_value dbg_declare dbg_declare_value dbg_assign dbg_label";

    Intrinsics "intrinsics" [Declarations Calls] "intrinsics of any kind" "";
    ArithmeticIntrinsics "arithmetic-intrinsics" [Intrinsics] "intrinsics for integer and floating-point arithmetic"
        "@abs @acos @arithmetic @asin @atan @atan2 @bitreverse @bswap @canonicalize @ceil @clmul @convert @copysign \
        @cos @cosh @ctlz @ctpop @cttz @exp @exp10 @exp2 @fabs @floor @fma @fmuladd @fptosi @fptoui @fptrunc @frexp \
        @fshl @fshr @ldexp @llrint @llround @log @log10 @log2 @lrint @lround @maximum @maximumnum @maxnum @minimum \
        @minimumnum @minnum @modf @nearbyint @pow @powi @rint @round @roundeven @sadd @scmp @sdiv @sin @sincos \
        @sincospi @sinh @smax @smin @smul @sqrt @sshl @ssub @tan @tanh @trunc @uadd @ucmp @udiv @umax @umin @umul \
        @ushl @usub";
    ConstrainedIntrinsics "constrained-intrinsics" [Intrinsics Floats Metadata] "constrained floating-point intrinsics"
        "@constrained";
    MemoryIntrinsics "memory-intrinsics" [Intrinsics Pointers] "memcpy, memset, lifetime markers and their like"
        "@memcpy @memmove @memset @lifetime @invariant @launder @strip @objectsize @prefetch @ptrmask";
    VectorIntrinsics "vector-intrinsics" [Intrinsics Vectors] "llvm.vector.*, llvm.masked.* and llvm.matrix.*"
        "@vector @masked @matrix @stepvector";
    PredicatedIntrinsics "predicated-intrinsics" [Intrinsics Vectors] "llvm.vp.*" "@vp";
    CoroutineIntrinsics "coroutine-intrinsics" [Intrinsics] "llvm.coro.*" "@coro";
    GcIntrinsics "gc-intrinsics" [Intrinsics Pointers GarbageCollection] "statepoints, roots and barriers"
        "@gc @gcroot @gcread @gcwrite";
    RetiredIntrinsics "retired-intrinsics" [Intrinsics] "intrinsics that the release upgrades or does not know" "";
    AArch64Intrinsics "aarch64-intrinsics" [Intrinsics] "llvm.aarch64.*" "@aarch64";
    AmdGpuIntrinsics "amdgpu-intrinsics" [Intrinsics] "llvm.amdgcn.* and llvm.r600.*" "@amdgcn @r600";
    ArmIntrinsics "arm-intrinsics" [Intrinsics] "llvm.arm.*" "@arm";
    BpfIntrinsics "bpf-intrinsics" [Intrinsics] "llvm.bpf.*" "@bpf";
    DirectXIntrinsics "directx-intrinsics" [Intrinsics] "llvm.dx.*" "@dx";
    HexagonIntrinsics "hexagon-intrinsics" [Intrinsics] "llvm.hexagon.*" "@hexagon";
    LoongArchIntrinsics "loongarch-intrinsics" [Intrinsics] "llvm.loongarch.*" "@loongarch";
    MipsIntrinsics "mips-intrinsics" [Intrinsics] "llvm.mips.*" "@mips";
    NvvmIntrinsics "nvvm-intrinsics" [Intrinsics] "llvm.nvvm.*" "@nvvm";
    PowerPcIntrinsics "powerpc-intrinsics" [Intrinsics] "llvm.ppc.*" "@ppc";
    RiscVIntrinsics "riscv-intrinsics" [Intrinsics] "llvm.riscv.*" "@riscv";
    S390Intrinsics "s390-intrinsics" [Intrinsics] "llvm.s390.*" "@s390";
    SpirVIntrinsics "spirv-intrinsics" [Intrinsics] "llvm.spv.*" "@spv";
    VeIntrinsics "ve-intrinsics" [Intrinsics] "llvm.ve.*" "@ve";
    WasmIntrinsics "wasm-intrinsics" [Intrinsics] "llvm.wasm.*" "@wasm";
    X86Intrinsics "x86-intrinsics" [Intrinsics] "llvm.x86.*" "@x86";
    XCoreIntrinsics "xcore-intrinsics" [Intrinsics] "llvm.xcore.*" "@xcore";
}

/// What each feature needs, directly or not.
pub(super) static NEEDS: [Features; ROWS.len()] = {
    let mut all = [Features::NONE; ROWS.len()];
    let mut row = 0;
    while row < ROWS.len() {
        let mut needs = ROWS[row].needs;
        while let [needed, rest @ ..] = needs {
            assert!((*needed as usize) < row, "a feature comes after those that it needs");
            all[row].0 |= all[*needed as usize].with(*needed).0;
            needs = rest;
        }
        row += 1;
    }
    all
};
