//! Bitcode: the binary form of LLVM IR. [`read`](crate::read()) knows it by its magic number, and
//! [`Module::to_bitcode`](crate::Module::to_bitcode) writes it.
//!
//! ```
//! use llvet_ir::{Form, Version, read};
//!
//! let text = b"define i32 @one() {\n  ret i32 1\n}\n";
//! let bitcode = read(text, Version::V22).unwrap().to_bitcode().unwrap();
//! assert!(llvet_ir::bitcode::is_bitcode(&bitcode));
//!
//! let module = read(&bitcode, Version::V22).unwrap();
//! assert_eq!((module.form(), module.print()), (Form::Bitcode, text.to_vec()));
//! ```

mod codes;
mod container;
mod encodings;
mod error;
mod node_layout;
mod read;
mod stream;
mod write;

pub use container::{Part, is_bitcode, parts};
pub use error::WriteError;
pub(crate) use read::read;
pub use stream::{Block, Item, Record, Tree};
