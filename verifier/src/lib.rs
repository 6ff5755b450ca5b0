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
mod text;
mod upgrade;

pub use diagnostic::{Diagnostic, Note};
pub use llvet_ir::{Feature, Version, Versions};
use llvet_ir::{Module, ReadError, ReadErrorKind};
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
    check(text, options.version(), options).or_else(|error| match error.kind() {
        ReadErrorKind::Limit => {
            let line = text::line_starts(text).take_while(|&start| start <= error.span().start).count() + 1;
            Err(LimitExceeded { line, message: error.to_string() })
        }
        _ => Ok(vec![rules::syntax::diagnose(&error)]),
    })
}

fn check(text: &[u8], version: Version, options: &Options) -> Result<Vec<Diagnostic>, ReadError> {
    let mut module = llvet_ir::read(text, version)?;
    let mut diagnostics = passes::run(&mut module, options);
    diagnostic::locate(&mut diagnostics, &module, text);
    diagnostics.iter_mut().for_each(Diagnostic::escape_controls);
    Ok(diagnostics)
}

/// Verifies a module that has been built or edited, in its own dialect whatever that of `options` is.
///
/// LLVM's verdict depends on how a module is written, so this is the verdict on [`Module::print`], and the spans point
/// into that text. A text past one of [`llvet_ir::limits`] counts as one that cannot be read.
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
    check(&module.print(), module.version(), options).unwrap_or_else(|error| vec![rules::syntax::diagnose(&error)])
}
