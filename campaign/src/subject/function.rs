//! A Rust closure as the subject.

use std::fmt;
use std::sync::Arc;

use llvet_oracle::{Oracle, Request, Verify};

use super::Subject;
use crate::{Answer, Error};

/// A verifier that is a closure: `Ok` accepts a module, and `Err` refuses it with a message.
///
/// The closure runs in forks of the process as it stands when this is made. So a panic, an abort, a stack overflow or
/// a hang is a finding like any other; and it cannot use a thread, pipe or socket that was opened before.
pub struct Function {
    name: String,
    judge: Oracle,
    verify: Arc<Verify>,
    /// The program whose command line has it built in, for the command that reproduces a finding.
    pub program: Option<String>,
}

impl Function {
    /// A subject called `name`.
    ///
    /// # Errors
    /// If `verify` does not accept a trivially valid module, or no process can be started.
    pub fn new<T, E: fmt::Display>(
        name: &str,
        verify: impl Fn(&[u8]) -> Result<T, E> + Send + Sync + 'static,
    ) -> Result<Function, Error> {
        let verify: Arc<Verify> = Arc::new(move |text| verify(text).map(drop).map_err(|error| error.to_string()));
        Ok(Function {
            name: name.to_owned(),
            judge: Oracle::function(name, Arc::clone(&verify))?,
            verify,
            program: None,
        })
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Function").field(&self.name).finish()
    }
}

impl Subject for Function {
    fn name(&self) -> &str {
        &self.name
    }

    fn judge(&self, texts: &[&[u8]], request: &Request) -> Result<Vec<Answer>, Error> {
        super::ask(&self.judge, texts, request)
    }

    fn trivial(&self) -> &[u8] {
        self.judge.trivial()
    }

    fn program(&self) -> Option<String> {
        self.program.clone()
    }

    fn run_in_process(&self, text: &[u8]) {
        let _ = (self.verify)(text);
    }
}
