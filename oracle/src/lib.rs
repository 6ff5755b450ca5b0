//! An outside verdict on LLVM IR: from a libLLVM, from `opt`, or from any verifier as a command, a server or a closure.
//!
//! The judge always runs in another process, under caps on time and memory, so a crash or a hang is one more
//! [`Verdict`]. A libLLVM is loaded by a second copy of the running executable, which this crate takes over
//! before `main` if that executable itself has started it for the purpose. Tests and fuzz targets therefore need no
//! helper binary, and nothing but the Rust toolchain.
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

mod coverage;
mod discovery;
mod engine;
mod error;
mod later_stage;
mod oracle;
mod origin;
mod output;
#[cfg(unix)]
mod pool;
mod process;
mod release;
mod request;
#[cfg_attr(unix, path = "signals/unix.rs")]
#[cfg_attr(windows, path = "signals/windows.rs")]
mod signals;
mod stock;
mod test_command;
mod verdict;
#[cfg_attr(windows, path = "worker/in_process.rs")]
mod worker;

pub use coverage::Coverage;
pub use error::Error;
pub use later_stage::{LaterStage, StageResult};
pub use oracle::{Judgement, Oracle};
pub use origin::Verify;
#[doc(hidden)]
pub use output::message::{anonymize, defines, generalize, is_specific};
#[doc(hidden)]
pub use release::{reading_flags, verify_flag};
pub use request::{Process, Request};
#[doc(hidden)]
pub use signals::{stop_on_signals, survive_file_size_limit};
#[doc(hidden)]
pub use stock::{STOCK_INPUT, StockTools};
pub use test_command::TestCommand;
pub use verdict::{Failure, Stage, Verdict};
