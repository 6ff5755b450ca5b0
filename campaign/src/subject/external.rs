//! Another program as the subject: a command for each module, or a server.

use llvet_oracle::{Oracle, Request};

use super::Subject;
use crate::{Answer, Error};

#[derive(Debug)]
pub(crate) struct External {
    judge: Oracle,
    flag: &'static str,
    line: String,
}

impl External {
    pub(crate) fn command(line: &str, request: &Request) -> Result<External, Error> {
        Ok(External { judge: Oracle::command_until(line, request)?, flag: "--subject", line: line.to_owned() })
    }

    pub(crate) fn server(line: &str, request: &Request) -> Result<External, Error> {
        Ok(External { judge: Oracle::server(line, request)?, flag: "--subject-server", line: line.to_owned() })
    }
}

impl Subject for External {
    fn name(&self) -> &str {
        &self.line
    }

    fn judge(&self, texts: &[&[u8]], request: &Request) -> Result<Vec<Answer>, Error> {
        super::ask(&self.judge, texts, request)
    }

    fn trivial(&self) -> &[u8] {
        self.judge.trivial()
    }

    fn flags(&self) -> Vec<String> {
        vec![self.flag.to_owned(), self.line.clone()]
    }
}
