//! A verifier for LLVM IR. It gives the verdict of `opt -passes=verify`, with every error of a module in one run.
//!
//! ```
//! use llvet_ir::Version;
//! use llvet_verifier::{Options, Source, verify_text};
//!
//! let text = b"define i32 @f() {\n  ret i64 0\n}\n";
//! let diagnostics = verify_text(text, &Options::new(Version::V22)).unwrap();
//! assert_eq!(diagnostics[0].rule().id(), "cfg.return-type");
//! assert_eq!(Source::new("f.ll", text).position(&diagnostics[0]), (2, 3));
//! ```

#![forbid(unsafe_code)]

#[macro_use]
mod report;
#[macro_use]
mod rule;

mod analysis;
mod context;
mod diagnostic;
mod options;
mod passes;
mod rules;
mod source;
mod upgrade;

pub use diagnostic::Diagnostic;
use llvet_ir::{Module, ReadErrorKind};
pub use options::{Options, UnknownRule};
pub use rule::Rule;
pub use source::Source;

/// A text is past one of [`llvet_ir::limits`], so it gets no verdict.
#[derive(Clone, Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct LimitExceeded {
    line: usize,
    message: String,
}

/// Reads and verifies a text. It is valid if there are no diagnostics; they come in the order of the text.
pub fn verify_text(text: &[u8], options: &Options) -> Result<Vec<Diagnostic>, LimitExceeded> {
    match llvet_ir::read(text, options.version()) {
        Ok(mut module) => {
            let mut diagnostics = passes::run(&mut module, options);
            diagnostic::locate(&mut diagnostics, &module, text);
            Ok(diagnostics)
        }
        Err(error) if error.kind() == ReadErrorKind::Limit => {
            let line = memchr::memchr_iter(b'\n', &text[..error.span().start]).count() + 1;
            Err(LimitExceeded { line, message: error.to_string() })
        }
        Err(error) => Ok(vec![rules::syntax::diagnose(&error)]),
    }
}

/// Verifies a module in its own dialect. With no text to look at, each span is empty, at the entity's offset.
pub fn verify(module: &Module, options: &Options) -> Vec<Diagnostic> {
    passes::run(&mut module.clone(), options)
}
