//! How the operands of records stand for keywords and flags. The reader and the writer share each table.

use crate::facts::AttrKind;
use crate::{AtomicOrdering, CodeModel, DllStorage, Flags, FloatType, Linkage, MemoryLocation, Opcode, Predicate};
use crate::{RmwOp, Selection, ThreadLocal, UnnamedAddr, Visibility};

use super::codes::ty;

/// Items that are numbered in a row.
pub(super) struct Table<T: 'static> {
    first: u64,
    items: &'static [T],
}

impl<T: Copy + PartialEq> Table<T> {
    /// LLVM looks only at the low 32 bits.
    #[inline]
    pub(super) fn decode(&self, code: u64) -> Option<T> {
        self.items.get(u64::from(code as u32).checked_sub(self.first)? as usize).copied()
    }

    /// The code of an item. In most tables 0 stands for none.
    pub(super) fn encode(&self, item: impl Into<Option<T>>) -> u64 {
        let item = item.into();
        self.items.iter().position(|&other| Some(other) == item).map_or(0, |index| self.first + index as u64)
    }
}

macro_rules! tables {
    ($($(#[$doc:meta])* $name:ident: $item:ident from $first:literal { $($variant:ident),* $(,)? })*) => {$(
        $(#[$doc])*
        pub(super) const $name: Table<$item> = Table { first: $first, items: &[$($item::$variant),*] };
    )*};
}

tables! {
    VISIBILITIES: Visibility from 0 { Default, Hidden, Protected }
    DLL_STORAGES: DllStorage from 1 { Import, Export }
    THREAD_MODELS: ThreadLocal from 1 { GeneralDynamic, LocalDynamic, InitialExec, LocalExec }
    UNNAMED_ADDRS: UnnamedAddr from 1 { Global, Local }
    CODE_MODELS: CodeModel from 1 { Tiny, Small, Kernel, Medium, Large }
    SELECTIONS: Selection from 1 { Any, ExactMatch, Largest, NoDeduplicate, SameSize }
    ORDERINGS: AtomicOrdering from 1 { Unordered, Monotonic, Acquire, Release, AcqRel, SeqCst }
    CASTS: Opcode from 0 {
        Trunc, ZExt, SExt, FPToUI, FPToSI, UIToFP, SIToFP, FPTrunc, FPExt, PtrToInt, IntToPtr, BitCast, AddrSpaceCast,
        PtrToAddr,
    }
    /// A floating-point operation has the code of its twin in [`FLOAT_TWINS`].
    BINARY_OPERATIONS: Opcode from 0 { Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor }
    RMW_OPERATIONS: RmwOp from 0 {
        Xchg, Add, Sub, And, Nand, Or, Xor, Max, Min, UMax, UMin, FAdd, FSub, FMax, FMin, UIncWrap, UDecWrap, USubCond,
        USubSat, FMaximum, FMinimum,
    }
    FLOAT_PREDICATES: Predicate from 0 {
        False, Oeq, Ogt, Oge, Olt, Ole, One, Ord, Uno, Ueq, Ugt, Uge, Ult, Ule, Une, True,
    }
    INTEGER_PREDICATES: Predicate from 32 { Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle }
    ATTRIBUTES: AttrKind from 1 {
        Alignment, AlwaysInline, ByVal, InlineHint, InReg, MinSize, Naked, Nest, NoAlias, NoBuiltin, NoCapture,
        NoDuplicate, NoImplicitFloat, NoInline, NonLazyBind, NoRedZone, NoReturn, NoUnwind, OptimizeForSize, ReadNone,
        ReadOnly, Returned, ReturnsTwice, SExt, StackAlignment, StackProtect, StackProtectReq, StackProtectStrong,
        StructRet, SanitizeAddress, SanitizeThread, SanitizeMemory, UWTable, ZExt, Builtin, Cold, OptimizeNone,
        InAlloca, NonNull, JumpTable, Dereferenceable, DereferenceableOrNull, Convergent, SafeStack, ArgMemOnly,
        SwiftSelf, SwiftError, NoRecurse, InaccessibleMemOnly, InaccessibleMemOrArgMemOnly, AllocSize, WriteOnly,
        Speculatable, StrictFP, SanitizeHWAddress, NoCfCheck, OptForFuzzing, ShadowCallStack, SpeculativeLoadHardening,
        ImmArg, WillReturn, NoFree, NoSync, SanitizeMemTag, Preallocated, NoMerge, NullPointerIsValid, NoUndef, ByRef,
        MustProgress, NoCallback, Hot, NoProfile, VScaleRange, SwiftAsync, NoSanitizeCoverage, ElementType,
        DisableSanitizerInstrumentation, NoSanitizeBounds, AllocAlign, AllocatedPointer, AllocKind, PresplitCoroutine,
        FnRetThunkExtern, SkipProfile, Memory, NoFPClass, OptimizeForDebugging, Writable, CoroDestroyOnlyWhenComplete,
        DeadOnUnwind, Range, SanitizeNumericalStability, Initializes, HybridPatchable, SanitizeRealtime,
        SanitizeRealtimeBlocking, CoroElideSafe, NoExt, NoDivergenceSource, SanitizeType, Captures, DeadOnReturn,
        SanitizeAllocToken, NoCreateUndefOrPoison,
    }
}

pub(super) const FLOAT_TWINS: [(Opcode, Opcode); 5] = {
    use Opcode::*;
    [(Add, FAdd), (Sub, FSub), (Mul, FMul), (SDiv, FDiv), (SRem, FRem)]
};

pub(super) const FLOAT_TYPES: [(u32, FloatType); 7] = {
    use FloatType::*;
    [
        (ty::HALF, Half),
        (ty::BFLOAT, BFloat),
        (ty::FLOAT, Float),
        (ty::DOUBLE, Double),
        (ty::X86_FP80, X86Fp80),
        (ty::FP128, Fp128),
        (ty::PPC_FP128, PpcFp128),
    ]
};

/// The codes of each linkage, today's first. Any other code is `external`.
pub(super) const LINKAGES: [(Linkage, &[u64]); 11] = [
    (Linkage::External, &[0]),
    (Linkage::Appending, &[2]),
    (Linkage::Internal, &[3]),
    (Linkage::ExternWeak, &[7]),
    (Linkage::Common, &[8]),
    (Linkage::Private, &[9, 13, 14]),
    (Linkage::AvailableExternally, &[12]),
    (Linkage::Weak, &[16, 1]),
    (Linkage::WeakOdr, &[17, 10]),
    (Linkage::LinkOnce, &[18, 4]),
    (Linkage::LinkOnceOdr, &[19, 11]),
];

/// What each pair of bits in `memory(...)` is for, from the lowest. Nothing stands for all other memory.
pub(super) fn memory_locations(has_errno: bool) -> &'static [Option<MemoryLocation>] {
    use MemoryLocation::*;
    match has_errno {
        true => &[Some(Arguments), Some(Inaccessible), Some(Errno), None, Some(Target0), Some(Target1)],
        false => &[Some(Arguments), Some(Inaccessible), None],
    }
}

/// The bit from which `memory(...)` says which of those two lists it follows.
pub(super) const MEMORY_REVISION: u32 = 56;

/// The index of the attributes of a function as a whole. Those of its result have 0, and its parameters follow.
pub(super) const FUNCTION_INDEX: u32 = u32::MAX;

/// What comes before each attribute of a group.
pub(super) mod shape {
    pub(crate) const FLAG: u64 = 0;
    pub(crate) const INTEGER: u64 = 1;
    pub(crate) const KEY: u64 = 3;
    pub(crate) const KEY_AND_VALUE: u64 = 4;
    pub(crate) const NO_TYPE: u64 = 5;
    pub(crate) const TYPE: u64 = 6;
    pub(crate) const RANGE: u64 = 7;
    pub(crate) const RANGE_LIST: u64 = 8;
}

/// The bits beside the calling convention of a call.
pub(super) mod marker {
    pub(crate) const TAIL: u64 = 1;
    pub(crate) const INVOKE_HAS_TYPE: u64 = 1 << 13;
    pub(crate) const MUST_TAIL: u64 = 1 << 14;
    pub(crate) const HAS_TYPE: u64 = 1 << 15;
    pub(crate) const NO_TAIL: u64 = 1 << 16;
    pub(crate) const HAS_FAST_MATH: u64 = 1 << 17;
    pub(crate) const LARGEST_CONVENTION: u64 = 0x3ff;
    /// In an operand bundle, this comes before an input that is metadata.
    pub(crate) const METADATA_INPUT: u64 = 1 << 31;
}

/// The bits between the low five and the high three of the alignment of an `alloca`.
pub(super) mod alloca {
    pub(crate) const INALLOCA: u64 = 1 << 5;
    pub(crate) const HAS_TYPE: u64 = 1 << 6;
    pub(crate) const SWIFTERROR: u64 = 1 << 7;
}

/// The flag that each bit stands for after an opcode, from the lowest.
fn flag_bits(opcode: Opcode) -> &'static [Flags] {
    use Opcode::*;
    match opcode {
        Add | Sub | Mul | Shl | Trunc => &[Flags::NUW, Flags::NSW],
        UDiv | SDiv | LShr | AShr => &[Flags::EXACT],
        Or => &[Flags::DISJOINT],
        ZExt | UIToFP => &[Flags::NNEG],
        ICmp => &[Flags::SAMESIGN],
        GetElementPtr => &[Flags::INBOUNDS, Flags::NUSW, Flags::NUW],
        _ => &[
            Flags::FAST,
            Flags::NNAN,
            Flags::NINF,
            Flags::NSZ,
            Flags::ARCP,
            Flags::CONTRACT,
            Flags::AFN,
            Flags::REASSOC,
        ],
    }
}

#[inline]
pub(super) fn decode_flags(opcode: Opcode, bits: u64) -> Flags {
    let set = flag_bits(opcode).iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
    let flags = set.fold(Flags::empty(), |flags, (_, &flag)| flags | flag);
    // `inbounds` says all that `nusw` does.
    if flags.contains(Flags::INBOUNDS) { flags - Flags::NUSW } else { flags }
}

pub(super) fn encode_flags(opcode: Opcode, flags: Flags) -> u64 {
    let set = flag_bits(opcode).iter().enumerate().filter(|&(_, &flag)| flags.contains(flag) && flag != Flags::FAST);
    set.map(|(bit, _)| 1 << bit).sum()
}

/// A signed number has its sign in the lowest bit. What would be minus zero is the lowest number.
#[inline]
pub(super) fn decode_signed(code: u64) -> i64 {
    match (code >> 1) as i64 {
        magnitude if code & 1 == 0 => magnitude,
        0 => i64::MIN,
        magnitude => -magnitude,
    }
}

pub(super) fn encode_signed(number: i64) -> u64 {
    number.unsigned_abs() << 1 | u64::from(number < 0)
}
