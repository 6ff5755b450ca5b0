//! Shrinks a module of LLVM IR while a predicate holds.
//!
//! The module may be invalid. If it can be read, and printing it keeps the predicate, it is shrunk by its
//! structure; otherwise by lines and tokens. Passes run until none makes progress, so that for a predicate that
//! depends on the text alone, the result is always the same and reducing it again changes nothing.
//!
//! ```
//! use std::time::Duration;
//!
//! let text = b"define i32 @f(i32 %a) {\n  %b = add i32 %a, 1\n  %c = udiv i32 %b, 7\n  ret i32 %c\n}\n";
//! let divides = |text: &[u8]| String::from_utf8_lossy(text).contains("udiv");
//! let reduced = llvet_reducer::reduce(text, llvet_ir::Version::V22, Duration::from_secs(60), divides);
//! assert!(divides(&reduced.text) && !String::from_utf8_lossy(&reduced.text).contains("add"));
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod mend;
mod passes;
mod picker;
mod search;
mod text;

use std::time::Duration;

use llvet_ir::Version;

/// The outcome of [`reduce`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reduction {
    /// The smallest text found.
    pub text: Vec<u8>,
    /// How often the predicate was asked.
    pub tests: usize,
    /// Whether no pass can shrink the text further. If not, the time ran out.
    pub finished: bool,
}

/// Shrinks `text` for at most `time`, keeping it `interesting`.
///
/// `text` itself is taken to be interesting. The predicate is never asked twice about one text.
pub fn reduce(text: &[u8], version: Version, time: Duration, mut interesting: impl FnMut(&[u8]) -> bool) -> Reduction {
    search::Search::new(text, version, time, &mut interesting).run()
}
