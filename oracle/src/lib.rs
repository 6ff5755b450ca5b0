//! An outside verdict on LLVM IR: from a libLLVM, from `opt`, or from any verifier command.
//!
//! The judge always runs in another process, under caps on time and memory, so a crash or a hang is one more
//! [`Verdict`]. A libLLVM is loaded by a second copy of the running executable, which this crate takes over
//! before `main` when `LLVET_WORKER_LIBRARY` is set. Tests and fuzz targets therefore need no helper binary, and
//! nothing but the Rust toolchain.
//!
//! ```
//! use llvet_oracle::{Oracle, Stage, Verdict};
//!
//! let llvm = Oracle::find(22)?;
//! assert_eq!(llvm.judge(b"define void @f() { ret void }")?, Verdict::Valid);
//!
//! let verdict = llvm.judge(b"define void @f() { entry: br label %entry }")?;
//! assert!(matches!(verdict, Verdict::Invalid { stage: Stage::Verifier, .. }));
//! # Ok::<(), llvet_oracle::Error>(())
//! ```

mod crash;
mod discovery;
mod message;
mod oracle;
mod process;
mod transcript;
mod verdict;
mod worker;

#[doc(hidden)]
pub use message::generalize;
pub use oracle::{Error, Oracle};
pub use process::TestCommand;
pub use verdict::{Failure, Stage, Verdict};
