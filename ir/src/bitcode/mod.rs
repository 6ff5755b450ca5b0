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

#[doc(hidden)]
pub mod codes;
mod container;
mod encodings;
mod error;
mod node_layout;
mod read;
mod records;
mod stream;
mod write;

pub use container::{is_bitcode, split};
pub use error::WriteError;
pub(crate) use read::read;
pub use records::listing;
pub use stream::{Block, Item, Record, Tree};

use crate::{Form, Version};

/// A file as text: itself, or what its bitcode disassembles to. Nothing if that cannot be read.
pub fn as_text(file: &[u8], version: Version) -> Option<std::borrow::Cow<'_, [u8]>> {
    match Form::of(file) {
        Form::Text => Some(file.into()),
        Form::Bitcode => read(file, version).ok().map(|module| module.print().into()),
    }
}

/// A text as bitcode. Nothing if it cannot be read, or has a fault that bitcode cannot hold.
pub fn assemble(text: &[u8], version: Version) -> Option<Vec<u8>> {
    crate::read(text, version).ok()?.to_bitcode().ok()
}
