//! Shrinks a module of LLVM IR while a predicate holds.
//!
//! The module may be invalid. If it can be read, and printing it keeps the predicate, it is shrunk by its
//! structure; otherwise by lines and tokens. Passes run until none makes progress, so that for a predicate that
//! depends on the text alone, the result is always the same and reducing it again changes nothing.
//!
//! ```
//! use llvet_reducer::{Limits, Version, reduce};
//!
//! let text = b"define i32 @f(i32 %a) {\n  %b = add i32 %a, 1\n  %c = udiv i32 %b, 7\n  ret i32 %c\n}\n";
//! let divides = |text: &[u8]| String::from_utf8_lossy(text).contains("udiv");
//! let reduced = reduce(text, Version::V22, &Limits::default(), divides);
//! assert!(divides(&reduced.text) && !String::from_utf8_lossy(&reduced.text).contains("add"));
//! ```

#![forbid(unsafe_code)]

mod bitcode;
mod edit;
mod passes;
mod picker;
mod reduction;
mod repair;
mod search;
mod signature;
mod stand_in;
mod text;
mod undefined;

use std::num::NonZero;

use llvet_ir::Form;
pub use llvet_ir::Version;
pub use reduction::{Limits, Reduction};

/// Shrinks `text`, keeping it `interesting`. If it is bitcode, so is every candidate.
///
/// `text` itself is taken to be interesting. The predicate is never asked twice about one text.
pub fn reduce(text: &[u8], version: Version, limits: &Limits, mut interesting: impl FnMut(&[u8]) -> bool) -> Reduction {
    reduce_in_batches(text, version, limits, NonZero::<usize>::MIN, |batch| interesting(batch[0]).then_some(0))
}

/// Like [`reduce`], and with the same result, for a predicate that can try `batch_size` texts side by side. It gives
/// the place of the first that is interesting.
pub fn reduce_in_batches(
    text: &[u8],
    version: Version,
    limits: &Limits,
    batch_size: NonZero<usize>,
    mut first_interesting: impl FnMut(&[&[u8]]) -> Option<usize>,
) -> Reduction {
    match Form::of(text) {
        Form::Text => search::Search::new(text, version, limits, batch_size, &mut first_interesting).run(),
        Form::Bitcode => bitcode::reduce(text, version, limits, batch_size, &mut first_interesting),
    }
}
