//! The verifier under test. A campaign knows it only as a [`Subject`].

mod external;
mod function;
mod verifier;

use std::fmt;

use llvet_oracle::Request;

pub(crate) use self::external::External;
pub use self::function::Function;
pub(crate) use self::verifier::OurVerifier;
use crate::{Answer, Error};

/// A verifier to hold against LLVM. Threads share it.
///
/// An implementation must outlive whatever a module does to the verifier, and keep to the request's timeout.
/// [`Function`] does that for any closure.
pub trait Subject: fmt::Debug + Send + Sync {
    /// Its name, to which its findings belong.
    fn name(&self) -> &str;

    /// Its answer on each module, in order. A crash or a hang on a module is an answer.
    ///
    /// # Errors
    /// If it cannot be run at all, or the request is stopped.
    fn judge(&self, texts: &[&[u8]], request: &Request) -> Result<Vec<Answer>, Error>;

    /// A module that it accepts for as long as it works. It is bitcode only if the subject reads no text.
    fn trivial(&self) -> &[u8] {
        llvet_oracle::Oracle::TRIVIAL
    }

    /// The program whose `diff` command tests it, unless that is `llvet`.
    fn program(&self) -> Option<String> {
        None
    }

    /// The options that choose it on that command line.
    fn flags(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether it may be built on LLVM. If so, it is spared the modules that LLVM itself fails on.
    fn may_use_llvm(&self) -> bool {
        true
    }

    /// Runs it on this thread, if it is part of this program, so that an engine such as libFuzzer sees its coverage.
    /// The module is one that it has just given a verdict on.
    fn run_in_process(&self, _text: &[u8]) {}
}

fn ask(judge: &llvet_oracle::Oracle, texts: &[&[u8]], request: &Request) -> Result<Vec<Answer>, Error> {
    Ok(judge.ask(texts, request)?.into_iter().map(|judgement| judgement.verdict.into()).collect())
}
