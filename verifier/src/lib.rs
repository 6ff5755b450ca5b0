//! A verifier for LLVM IR, as text or as bitcode. It gives the verdict of `opt -passes=verify`, with every error of a
//! module in one run.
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
mod disassembly;
mod locate;
mod memo;
mod options;
mod parallel;
mod passes;
mod registry;
mod repairs;
mod rules;
mod source;
mod text;
mod type_table;
mod upgrade;

pub use diagnostic::{Diagnostic, Disassembly, Note};
pub use llvet_ir::{Feature, Version, Versions};
use llvet_ir::{Form, Module, ReadError, ReadErrorKind};
pub use options::Options;
pub use registry::UnknownRule;
pub use repairs::{Repair, repairs};
pub use rule::Rule;
pub use source::Source;

/// A file is past one of [`llvet_ir::limits`], so it gets no verdict.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct LimitExceeded {
    line: usize,
    message: String,
}

impl LimitExceeded {
    /// The line on which the limit is passed, from 1. For bitcode it is 0.
    pub fn line(&self) -> usize {
        self.line
    }

    fn new(error: &ReadError, file: &[u8]) -> LimitExceeded {
        if Form::of(file) == Form::Bitcode {
            return LimitExceeded { line: 0, message: error.to_string() };
        }
        let line = text::line_starts(file).take_while(|&start| start <= error.span().start).count() + 1;
        LimitExceeded { line, message: format!("line {line}: {error}") }
    }
}

/// Reads and verifies the bytes of a file: text, or bitcode, which is known by its magic number. It is valid if there
/// are no diagnostics; they come in the order of the file.
///
/// # Errors
/// If the file is past one of [`llvet_ir::limits`].
pub fn verify_text(file: &[u8], options: &Options) -> Result<Vec<Diagnostic>, LimitExceeded> {
    match llvet_ir::read(file, options.version()) {
        Ok(module) => Ok(check(module, file, options)),
        Err(error) if error.kind() == ReadErrorKind::Limit => Err(LimitExceeded::new(&error, file)),
        Err(error) => Ok(vec![rules::syntax::diagnose(&error)]),
    }
}

fn check(mut module: Module, file: &[u8], options: &Options) -> Vec<Diagnostic> {
    let mut diagnostics = passes::run(&mut module, options);
    match module.form() {
        Form::Text => locate::in_text(&mut diagnostics, &module, file),
        Form::Bitcode => disassembly::locate(&mut diagnostics, &module),
    }
    diagnostic::count_omitted(&mut diagnostics);
    diagnostics.iter_mut().for_each(Diagnostic::escape_controls);
    parallel::discard(module);
    diagnostics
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
    let text = module.print();
    let read = llvet_ir::read(&text, module.version());
    read.map_or_else(|error| vec![rules::syntax::diagnose(&error)], |module| check(module, &text, options))
}
