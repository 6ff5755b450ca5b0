//! A Rust function of this program, run in workers so that nothing it does can end the program.

use std::io;

use super::Engine;
use crate::output::subject::Boilerplate;
use crate::output::{Ending, Transcript};
use crate::worker::Workers;
use crate::{Request, Stage, Verdict};

#[derive(Debug)]
pub(crate) struct Function(pub(crate) Workers);

impl Engine for Function {
    fn run(&self, texts: &[&[u8]], request: &Request) -> io::Result<Vec<Transcript>> {
        self.0.run(texts, request)
    }

    fn verdict(&self, Transcript { ending, output, reply, .. }: &Transcript, text: &[u8]) -> Verdict {
        match ending {
            Ending::Accepted => Verdict::Valid,
            Ending::Refused => {
                let message = reply.trim_start().lines().next().unwrap_or_default().to_owned();
                Verdict::Invalid { stage: Stage::Verifier, message }
            }
            _ => Boilerplate::default().failure(*ending, output, text),
        }
    }
}
