//! Holds a verifier of LLVM IR against LLVM: compares the verdicts, groups the disagreements, confirms and
//! minimizes them, and keeps them in a corpus from one night to the next.
//!
//! ```
//! use llvet_campaign::{Judges, Kind, Setup};
//!
//! // Our verifier with one rule switched off stands in for a verifier with a gap.
//! let mut setup = Setup::default();
//! setup.allow.push("ssa.dominance".to_owned());
//! let judges = Judges::open(&setup)?;
//!
//! let text = b"define void @f() {\n  %a = add i8 %b, 1\n  %b = add i8 1, 1\n  ret void\n}\n";
//! assert_eq!(judges.compare(text)?.kind(), Some(Kind::WronglyAccepted));
//! # Ok::<(), llvet_campaign::Error>(())
//! ```
//!
//! [`Campaign`] does that for millions of generated cases, with any [`Subject`].
//!
//! To catch a panic of the generator or the reducer quietly, this crate wraps the process's panic hook. Other panics
//! are passed on.

#![forbid(unsafe_code)]

mod cases;
mod comparison;
mod corpus;
mod disassembly;
mod error;
mod fuzz;
mod judges;
mod minimize;
mod needs;
mod output_file;
mod panics;
mod replay;
mod report;
mod setup;
mod signature;
mod subject;
mod survey;
mod terms;
mod timeouts;
mod triage;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use cases::Cases;
pub use comparison::{Answer, Comparison, Kind, Outcome};
pub use corpus::{Contents, Corpus, Finding, Merged, Omissions, Run, Sample, Status};
pub use error::Error;
pub use fuzz::{Campaign, Event, Harness, Shard, Sighting, Summary};
pub use judges::Judges;
pub use llvet_generator::{Case, Faults, Feature, Features};
pub use llvet_ir::Version;
pub use llvet_oracle::{LaterStage, Process, Request};
pub use llvet_reducer::{Limits, Reduction};
#[doc(hidden)]
pub use minimize::{Checked, reduce_checked};
#[doc(hidden)]
pub use output_file::OutputFile;
pub use replay::{Replayed, replay, replay_as};
pub use report::{Night, issue_report, lit_test, write_report, write_report_on};
#[doc(hidden)]
pub use report::{counted, printable};
pub use setup::{OracleChoice, Setup};
pub use subject::{Function, Subject};
#[doc(hidden)]
pub use survey::describe_survey;
pub use survey::{Surveyed, survey};

/// A panic while a lock is held is a bug that ends the run, and what is behind the lock is still worth saving.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
