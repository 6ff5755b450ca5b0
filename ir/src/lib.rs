//! LLVM IR as data: a model that can hold any module that reads, valid or not, with a reader and a printer.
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

#![forbid(unsafe_code)]

mod control_flow;
pub mod facts;
mod fold;
pub mod limits;
mod model;
mod print;
mod read;
mod store;
mod version;

pub use control_flow::ControlFlow;
pub use model::*;
pub use read::{ReadError, ReadErrorKind, read, tokens};
pub use store::List;
pub use version::{Version, Versions};
