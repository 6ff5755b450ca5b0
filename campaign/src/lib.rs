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
//! [`Campaign`] does that for millions of generated cases.
//!
//! To catch a panic of the verifier quietly, this crate wraps the process's panic hook. Other panics are passed on.

#![forbid(unsafe_code)]

mod cases;
mod comparison;
mod corpus;
mod error;
mod fuzz;
mod judges;
mod minimize;
mod panics;
mod replay;
mod report;

pub use cases::Cases;
pub use comparison::{Answer, Comparison, Kind, Outcome};
pub use corpus::{Contents, Corpus, Finding, Merged, Run, Sample, Status};
pub use error::Error;
pub use fuzz::{Campaign, Event, Harness, Shard, Sighting, Summary};
pub use judges::{Judges, OracleChoice, Setup};
pub use llvet_generator::{Case, Faults};
pub use llvet_ir::Version;
pub use llvet_reducer::{Limits, Reduction};
pub use replay::{Replayed, replay};
#[doc(hidden)]
pub use report::printable;
pub use report::{lit_test, write_report};
