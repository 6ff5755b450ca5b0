//! LLVM IR as data: a model that can hold any module that reads, valid or not, with readers and writers of its
//! text and its bitcode.
//!
//! ```
//! use llvet_ir::{Opcode, Version, read};
//!
//! let mut module = read(b"define i32 @f(i32 %a) {\n  ret i32 %a\n}\n", Version::V22).unwrap();
//! let ret = module.insts_of(module.top.globals[0]).next().unwrap();
//! assert_eq!(module[ret].opcode, Opcode::Ret);
//!
//! let checkpoint = module.checkpoint();
//! let seven = module.int(module.operands(ret)[0].ty, 7);
//! module.set_operand(ret, 0, seven);
//! assert!(module.print().ends_with(b"ret i32 7\n}\n"));
//!
//! module.rollback(checkpoint);
//! assert!(module.print().ends_with(b"ret i32 %a\n}\n"));
//! ```
//!
//! A module can also be built from nothing:
//!
//! ```
//! use llvet_ir::{Module, Name, Opcode, TypeId, Version};
//!
//! let mut module = Module::new(Version::V22);
//! let (name, signature) = (module.name("seven"), module.function_type(TypeId::I32, &[], false));
//! let function = module.add_function(name, signature, 0);
//! let (entry, seven) = (module.add_block(function, Name::Unnamed), module.int(TypeId::I32, 7));
//! module.add_inst(entry, Opcode::Ret, TypeId::VOID, &[seven]);
//! assert_eq!(module.print(), b"define i32 @seven() {\n  ret i32 7\n}\n");
//! ```
//!
//! # What stays as it is
//!
//! Everything documented here does. What a new LLVM may add to is `#[non_exhaustive]`. The order of an enum's
//! variants, the bits behind a flag and the numbers behind ids may change.

#![forbid(unsafe_code)]

pub mod bitcode;
mod control_flow;
mod error;
pub mod facts;
mod features;
mod fold;
mod form;
pub mod limits;
mod model;
mod print;
mod read;
mod store;
mod version;

pub use control_flow::ControlFlow;
pub use error::{ReadError, ReadErrorKind};
pub use features::Feature;
pub use form::Form;
pub use model::{
    Access, Align, AllocKind, Argument, ArgumentId, AtomicOrdering, Attachment, AttrSet, Attribute, AttributeList,
    Block, BlockId, Brackets, CallId, CallParts, CallSite, Captures, Checkpoint, CodeModel, Comdat, Constant,
    ConstantId, ConstantKind, Detail, DllStorage, Entity, Expr, ExprDetail, Field, FieldValue, Flags, FloatLiteral,
    FloatType, Function, Global, GlobalId, GlobalKind, InRange, InlineAsm, Inst, InstId, Integer, Key, Lanes, Linkage,
    MemoryEffects, MemoryLocation, Metadata, MetadataId, ModRef, Module, Name, NamedMetadata, Node, NodeId, NodeKind,
    Opcode, Operand, Pooled, Predicate, RmwOp, Sanitizers, Selection, Signature, StructDef, StructId, Symbol,
    ThreadLocal, TopLevel, Type, TypeId, UnnamedAddr, UseListOrder, Value, Variable, Visibility,
};
#[doc(hidden)]
pub use model::{Counts, FieldClass, FieldSpec};
#[doc(hidden)]
pub use read::tokens;
pub use store::List;
pub use version::{Version, Versions};

/// Reads LLVM IR, text or [bitcode], as the release `version` does. The module may be invalid.
///
/// ```
/// use llvet_ir::{Version, read};
///
/// let module = read(b"define i32 @one() { ret i32 1 }", Version::V22).unwrap();
/// assert_eq!(module.functions().count(), 1);
///
/// let error = read(b"@address = global ptr @nowhere", Version::V22).unwrap_err();
/// assert_eq!(error.to_string(), "`@nowhere` is used but never defined");
/// ```
///
/// # Errors
/// At the first fault of syntax or of naming, or past one of the [`limits`].
pub fn read(file: &[u8], version: Version) -> Result<Module, ReadError> {
    match Form::of(file) {
        Form::Text => read::read_text(file, version),
        Form::Bitcode => bitcode::read(file, version),
    }
}
