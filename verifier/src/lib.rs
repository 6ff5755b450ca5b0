//! A verifier for LLVM IR. It gives the verdict of `opt -passes=verify`, with every error of a module in one run.
//!
//! ```
//! use llvet_verifier::{Options, Source, Version, verify_text};
//!
//! let text = b"define i32 @f() {\n  ret i64 0\n}\n";
//! let diagnostics = verify_text(text, &Options::new(Version::V22)).unwrap();
//! assert_eq!(diagnostics[0].rule().id(), "cfg.return-type");
//! assert_eq!(Source::new("f.ll", text).position(&diagnostics[0]), (2, 3));
//! assert!(Source::new("f.ll", text).render(&diagnostics[0], false).starts_with("error[cfg.return-type]"));
//!
//! let lax = Options::new(Version::V22).allow("cfg").unwrap();
//! assert!(verify_text(text, &lax).unwrap().is_empty());
//! ```
//!
//! The functions of a large module are checked on the current `rayon` pool.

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

pub use diagnostic::{Diagnostic, Note};
pub use llvet_ir::Version;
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

impl LimitExceeded {
    /// The line on which the limit is passed, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

/// Reads and verifies a text. It is valid if there are no diagnostics; they come in the order of the text.
///
/// # Errors
/// If the text is past one of [`llvet_ir::limits`].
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

/// Verifies a module that has been built or edited, in its own dialect whatever that of `options` is.
///
/// With no text to look at, each span is empty, and equal faults in entities that were never read count as one. For
/// positions, print the module and use [`verify_text`].
///
/// ```
/// use llvet_ir::{Module, Name, Opcode, TypeId, Version};
///
/// let mut module = Module::new(Version::V22);
/// let (name, signature) = (module.name("f"), module.function_type(TypeId::I32, &[], false));
/// let function = module.add_function(name, signature, 0);
/// let entry = module.add_block(function, Name::Unnamed);
/// module.add_inst(entry, Opcode::Ret, TypeId::VOID, &[]);
/// assert_eq!(llvet_verifier::verify(&module, &Default::default())[0].rule().id(), "cfg.return-type");
/// ```
pub fn verify(module: &Module, options: &Options) -> Vec<Diagnostic> {
    passes::run(&mut module.clone(), options)
}
