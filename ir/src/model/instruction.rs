//! Instructions and blocks. Every instruction has the same shape, so that an edit can be made to any of them.

use super::ids::{BlockId, InstId};
use super::{Attachment, CallId, Module, Name, Operand, Symbol, TypeId, keywords};
use crate::store::List;
use crate::{Feature, Version, Versions};

keywords! {
    /// What an instruction does. Where operands are not simply in the order written, they are listed.
    pub enum Opcode {
        Ret = "ret",
        Br = "br",
        /// condition, default, then a value and a block for each case
        Switch = "switch",
        IndirectBr = "indirectbr",
        /// see [`CallSite`](super::CallSite)
        Invoke = "invoke",
        /// see [`CallSite`](super::CallSite)
        CallBr = "callbr",
        Resume = "resume",
        /// parent, handlers, then with [`Flags::UNWINDS`] the unwind block
        CatchSwitch = "catchswitch",
        CatchRet = "catchret",
        /// pad, then the unwind block unless it unwinds to the caller
        CleanupRet = "cleanupret",
        Unreachable = "unreachable",
        FNeg = "fneg",
        Add = "add",
        Sub = "sub",
        Mul = "mul",
        UDiv = "udiv",
        SDiv = "sdiv",
        URem = "urem",
        SRem = "srem",
        Shl = "shl",
        LShr = "lshr",
        AShr = "ashr",
        And = "and",
        Or = "or",
        Xor = "xor",
        FAdd = "fadd",
        FSub = "fsub",
        FMul = "fmul",
        FDiv = "fdiv",
        FRem = "frem",
        Trunc = "trunc",
        ZExt = "zext",
        SExt = "sext",
        FPTrunc = "fptrunc",
        FPExt = "fpext",
        FPToUI = "fptoui",
        FPToSI = "fptosi",
        UIToFP = "uitofp",
        SIToFP = "sitofp",
        PtrToInt = "ptrtoint",
        PtrToAddr = "ptrtoaddr",
        IntToPtr = "inttoptr",
        BitCast = "bitcast",
        AddrSpaceCast = "addrspacecast",
        /// the element count, if one is written
        Alloca = "alloca",
        Load = "load",
        Store = "store",
        Fence = "fence",
        CmpXchg = "cmpxchg",
        AtomicRmw = "atomicrmw",
        GetElementPtr = "getelementptr",
        ExtractElement = "extractelement",
        InsertElement = "insertelement",
        ShuffleVector = "shufflevector",
        ExtractValue = "extractvalue",
        InsertValue = "insertvalue",
        ICmp = "icmp",
        FCmp = "fcmp",
        /// a value and a block for each entry
        Phi = "phi",
        Select = "select",
        Freeze = "freeze",
        /// see [`CallSite`](super::CallSite)
        Call = "call",
        VAArg = "va_arg",
        /// the clauses: one of array type is a `filter`, and any other a `catch`
        LandingPad = "landingpad",
        /// parent, then the arguments
        CatchPad = "catchpad",
        /// parent, then the arguments
        CleanupPad = "cleanuppad",
        /// value, variable, expression, location
        DbgValue = "#dbg_value",
        /// address, variable, expression, location
        DbgDeclare = "#dbg_declare",
        /// value, variable, expression, location
        DbgDeclareValue = "#dbg_declare_value",
        /// value, variable, expression, assignment id, address, address expression, location
        DbgAssign = "#dbg_assign",
        /// label, location
        DbgLabel = "#dbg_label",
    }
}

impl Opcode {
    /// Whether it ends a block.
    #[inline]
    pub fn is_terminator(self) -> bool {
        self <= Opcode::Unreachable
    }

    /// Whether it is arithmetic or logic on two operands of one type.
    #[inline]
    pub fn is_binary(self) -> bool {
        (Opcode::Add..=Opcode::FRem).contains(&self)
    }

    /// Whether it is `fneg` or a binary operation on floating-point numbers.
    pub fn is_float_arithmetic(self) -> bool {
        self == Opcode::FNeg || (Opcode::FAdd..=Opcode::FRem).contains(&self)
    }

    /// Whether it is written `opcode T v to U`.
    #[inline]
    pub fn is_cast(self) -> bool {
        (Opcode::Trunc..=Opcode::AddrSpaceCast).contains(&self)
    }

    /// Whether it is `call`, `invoke` or `callbr`.
    #[inline]
    pub fn is_call(self) -> bool {
        matches!(self, Opcode::Call | Opcode::Invoke | Opcode::CallBr)
    }

    /// Whether it begins a block that handles exceptions.
    #[inline]
    pub fn is_pad(self) -> bool {
        matches!(self, Opcode::LandingPad | Opcode::CatchPad | Opcode::CleanupPad | Opcode::CatchSwitch)
    }

    /// Whether it is a debug record, which stands among the instructions without being one.
    #[inline]
    pub fn is_debug_record(self) -> bool {
        self >= Opcode::DbgValue
    }

    /// The dialects that have it as an instruction.
    pub fn versions(self) -> Versions {
        self.feature().map_or(Versions::ALL, Feature::versions)
    }

    /// The feature that brings it as an instruction, unless every dialect has it.
    #[inline]
    pub(crate) fn feature(self) -> Option<Feature> {
        match self {
            Opcode::PtrToAddr => Some(Feature::Ptrtoaddr),
            Opcode::DbgDeclareValue => Some(Feature::DeclareValueRecords),
            _ => self.is_debug_record().then_some(Feature::DebugRecords),
        }
    }

    /// The feature that brings it as a constant expression, if some dialects have that and others do not.
    pub(crate) fn constant_feature(self) -> Option<Feature> {
        use Opcode::*;
        Some(match self {
            ExtractValue | InsertValue => Feature::ConstantMembers,
            UDiv | SDiv | URem | SRem => Feature::ConstantDivision,
            FAdd | FSub | FMul | FDiv | FRem => Feature::ConstantFloatArithmetic,
            FNeg => Feature::ConstantFneg,
            Select => Feature::ConstantSelect,
            And | Or => Feature::ConstantAndOr,
            LShr | AShr => Feature::ConstantRightShifts,
            ZExt | SExt | FPTrunc | FPExt | FPToUI | FPToSI | UIToFP | SIToFP => Feature::ConstantConversions,
            Shl => Feature::ConstantShl,
            ICmp | FCmp => Feature::ConstantComparisons,
            Mul => Feature::ConstantMul,
            PtrToAddr => Feature::Ptrtoaddr,
            _ => return None,
        })
    }

    /// Whether a dialect has it as a constant expression.
    pub fn is_constant_expression(self, version: Version) -> bool {
        use Opcode::*;
        match self.constant_feature() {
            Some(feature) => version.has(feature),
            None if self.is_binary() || self.is_cast() => true,
            None => matches!(self, GetElementPtr | ExtractElement | InsertElement | ShuffleVector),
        }
    }

    /// The flags that may be written straight after it: those of every dialect, and those that a feature adds.
    #[inline]
    pub(crate) fn leading_flags(self) -> (Flags, Option<(Flags, Feature)>) {
        use Opcode::*;
        let added = |flags, feature| (Flags::empty(), Some((flags, feature)));
        match self {
            Add | Sub | Mul | Shl => (Flags::NUW | Flags::NSW, None),
            UDiv | SDiv | LShr | AShr => (Flags::EXACT, None),
            FNeg | FAdd | FSub | FMul | FDiv | FRem | FCmp | Phi | Select | Call => (Flags::FAST, None),
            GetElementPtr => (Flags::INBOUNDS, Some((Flags::NUSW | Flags::NUW, Feature::NoWrapGep))),
            Or => added(Flags::DISJOINT, Feature::DisjointOr),
            Trunc => added(Flags::NUW | Flags::NSW, Feature::NoWrapTrunc),
            ZExt => added(Flags::NNEG, Feature::NonNegativeZext),
            UIToFP => added(Flags::NNEG, Feature::NonNegativeUitofp),
            FPTrunc | FPExt => added(Flags::FAST, Feature::FastMathCasts),
            ICmp => added(Flags::SAMESIGN, Feature::SameSignIcmp),
            _ => (Flags::empty(), None),
        }
    }
}

bitflags::bitflags! {
    /// The optional keywords of an instruction. The reader takes their names for their spellings.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        /// `inbounds`
        const INBOUNDS = 1;
        /// `nusw`
        const NUSW = 1 << 1;
        /// `nuw`
        const NUW = 1 << 2;
        /// `nsw`
        const NSW = 1 << 3;
        /// `exact`
        const EXACT = 1 << 4;
        /// `disjoint`
        const DISJOINT = 1 << 5;
        /// `nneg`
        const NNEG = 1 << 6;
        /// `samesign`
        const SAMESIGN = 1 << 7;
        /// `reassoc`
        const REASSOC = 1 << 8;
        /// `nnan`
        const NNAN = 1 << 9;
        /// `ninf`
        const NINF = 1 << 10;
        /// `nsz`
        const NSZ = 1 << 11;
        /// `arcp`
        const ARCP = 1 << 12;
        /// `contract`
        const CONTRACT = 1 << 13;
        /// `afn`
        const AFN = 1 << 14;
        /// All the fast-math flags.
        const FAST = 0x7f << 8;
        /// `weak`
        const WEAK = 1 << 15;
        /// `volatile`
        const VOLATILE = 1 << 16;
        /// `inalloca`
        const INALLOCA = 1 << 17;
        /// `swifterror`
        const SWIFTERROR = 1 << 18;
        /// `cleanup`
        const CLEANUP = 1 << 19;
        /// `tail`
        const TAIL = 1 << 20;
        /// `musttail`
        const MUSTTAIL = 1 << 21;
        /// `notail`
        const NOTAIL = 1 << 22;
        /// No keyword: the last operand of a `catchswitch` is its unwind block.
        const UNWINDS = 1 << 23;
    }
}

keywords! {
    /// The condition of a comparison. `icmp` and `fcmp` share the spellings `ugt`, `uge`, `ult` and `ule`.
    pub enum Predicate {
        Eq = "eq",
        Ne = "ne",
        Sgt = "sgt",
        Sge = "sge",
        Slt = "slt",
        Sle = "sle",
        Ugt = "ugt",
        Uge = "uge",
        Ult = "ult",
        Ule = "ule",
        Ueq = "ueq",
        Une = "une",
        Uno = "uno",
        Oeq = "oeq",
        One = "one",
        Ogt = "ogt",
        Oge = "oge",
        Olt = "olt",
        Ole = "ole",
        Ord = "ord",
        True = "true",
        False = "false",
    }
}

impl Predicate {
    /// Whether it may follow `icmp`.
    pub fn is_for_integers(self) -> bool {
        self <= Predicate::Ule
    }

    /// Whether it may follow `fcmp`.
    pub fn is_for_floats(self) -> bool {
        self >= Predicate::Ugt
    }
}

keywords! {
    /// The ordering of an atomic operation.
    pub enum AtomicOrdering {
        Unordered = "unordered",
        Monotonic = "monotonic",
        Acquire = "acquire",
        Release = "release",
        AcqRel = "acq_rel",
        SeqCst = "seq_cst",
    }
}

keywords! {
    /// The operation of an `atomicrmw`.
    pub enum RmwOp {
        Xchg = "xchg",
        Add = "add",
        Sub = "sub",
        And = "and",
        Nand = "nand",
        Or = "or",
        Xor = "xor",
        Max = "max",
        Min = "min",
        UMax = "umax",
        UMin = "umin",
        FAdd = "fadd",
        FSub = "fsub",
        FMax = "fmax",
        FMin = "fmin",
        FMaximum = "fmaximum",
        FMinimum = "fminimum",
        UIncWrap = "uinc_wrap",
        UDecWrap = "udec_wrap",
        USubCond = "usub_cond",
        USubSat = "usub_sat",
    }
}

impl RmwOp {
    /// Whether it is floating-point arithmetic.
    pub fn is_float(self) -> bool {
        (RmwOp::FAdd..=RmwOp::FMinimum).contains(&self)
    }

    /// The dialects that have it.
    pub fn versions(self) -> Versions {
        self.feature().map_or(Versions::ALL, Feature::versions)
    }

    pub(crate) fn feature(self) -> Option<Feature> {
        match self {
            RmwOp::FMax | RmwOp::FMin => Some(Feature::AtomicFmax),
            RmwOp::UIncWrap | RmwOp::UDecWrap => Some(Feature::AtomicWrap),
            RmwOp::USubCond | RmwOp::USubSat => Some(Feature::AtomicUsub),
            RmwOp::FMaximum | RmwOp::FMinimum => Some(Feature::AtomicFmaximum),
            _ => None,
        }
    }
}

/// An alignment, held as its base-2 logarithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(u8);

impl Align {
    /// The largest that LLVM allows, 4 GiB.
    pub const MAX: Align = Align(32);

    /// The alignment of `bytes`, if that is a power of two.
    pub fn new(bytes: u64) -> Option<Align> {
        bytes.is_power_of_two().then_some(Align(bytes.trailing_zeros() as u8))
    }

    /// The alignment in bytes.
    pub fn bytes(self) -> u64 {
        1 << self.0
    }
}

/// How `load`, `store`, `fence`, `cmpxchg` and `atomicrmw` touch memory.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Access {
    /// `align N`
    pub align: Option<Align>,
    /// The ordering. A `load` or `store` that has one is `atomic`.
    pub ordering: Option<AtomicOrdering>,
    /// The ordering of a `cmpxchg` that fails.
    pub failure_ordering: Option<AtomicOrdering>,
    /// `syncscope("name")`
    pub scope: Option<Symbol>,
    /// The operation of an `atomicrmw`.
    pub operation: Option<RmwOp>,
}

/// What an instruction takes besides operands and flags.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Detail {
    /// Nothing.
    None,
    /// For `icmp` and `fcmp`.
    Predicate(Predicate),
    /// For the instructions that touch memory.
    Access(Access),
    /// For `alloca`: the type allocated. The address space is that of the result.
    Alloca(TypeId, Option<Align>),
    /// For `getelementptr`: the type indexed.
    Gep(TypeId),
    /// For `extractvalue` and `insertvalue`.
    Indices(List<u32>),
    /// For `call`, `invoke` and `callbr`. Read it through [`Module::call_site`].
    Call(CallId),
}

/// An instruction or a debug record.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Inst {
    /// What it does.
    pub opcode: Opcode,
    /// Its optional keywords.
    pub flags: Flags,
    /// The name of its result.
    pub name: Name,
    /// The type of its result: `void` if it has none.
    pub ty: TypeId,
    /// Every value that it uses, blocks included.
    pub operands: List<Operand>,
    /// What else it takes.
    pub detail: Detail,
    /// `, !kind !node`
    pub attachments: List<Attachment>,
}

const _: () = assert!(size_of::<Inst>() <= 52, "a module is mostly instructions, so their size sets its speed");

impl Inst {
    /// An unnamed instruction with nothing but its opcode and result type.
    pub const fn new(opcode: Opcode, ty: TypeId) -> Inst {
        Inst {
            opcode,
            flags: Flags::empty(),
            name: Name::Unnamed,
            ty,
            operands: List::EMPTY,
            detail: Detail::None,
            attachments: List::EMPTY,
        }
    }

    /// How it touches memory, if it is one of the instructions that do.
    pub fn access(&self) -> Option<&Access> {
        if let Detail::Access(access) = &self.detail { Some(access) } else { None }
    }
}

/// A basic block. Nothing makes it end in a terminator.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Block {
    /// Its label.
    pub name: Name,
    /// Its instructions and debug records, in order.
    pub insts: Vec<InstId>,
}

impl Module {
    /// The operands of an instruction.
    #[inline]
    pub fn operands(&self, inst: InstId) -> &[Operand] {
        &self[self[inst].operands]
    }

    /// The last instruction of a block, if it is a terminator.
    #[inline]
    pub fn terminator(&self, block: BlockId) -> Option<InstId> {
        self[block].insts.last().copied().filter(|&last| self[last].opcode.is_terminator())
    }

    /// The blocks that a block's terminator can branch to, once for each edge.
    pub fn successors(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        let targets = self.terminator(block).map_or(&[][..], |terminator| match self.call_site(terminator) {
            Some(call) => call.destinations,
            None => self.operands(terminator),
        });
        targets.iter().filter_map(|target| target.value.as_block())
    }
}
