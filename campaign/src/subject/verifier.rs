//! Our own verifier as the subject. It runs in workers like any other, so that its hangs and aborts are findings too.

use llvet_ir::Version;
use llvet_oracle::{Oracle, Request, Verify};
use llvet_verifier::{Options, Rule, verify_text};

use super::Subject;
use crate::{Answer, Error, Outcome};

/// Ends the ids of the rules that fired, in what a worker answers. The first error's message follows.
const END_OF_RULES: char = '\t';

/// Goes before the id of a rule that fired on a fault which leaves LLVM undefined.
const UNDEFINED: char = '?';

#[derive(Debug)]
pub(crate) struct OurVerifier {
    judge: Oracle,
    options: Options,
    allow: Vec<String>,
}

impl OurVerifier {
    pub(crate) const NAME: &str = "llvet";

    pub(crate) fn options(dialect: Version, allow: &[String]) -> Result<Options, Error> {
        let allow_one = |options: Options, name: &String| options.allow(name).map_err(|e| Error::Usage(e.to_string()));
        allow.iter().try_fold(Options::new(dialect), allow_one)
    }

    pub(crate) fn start(dialect: Version, allow: &[String], is_strict: bool) -> Result<OurVerifier, Error> {
        let options = OurVerifier::options(dialect, allow)?.strict(is_strict);
        let argument = format!("{dialect} {is_strict} {}", allow.join(" "));
        let judge = Oracle::made_function(OurVerifier::NAME, in_worker, &argument)?;
        Ok(OurVerifier { judge, options, allow: allow.to_vec() })
    }
}

/// The verifier for a dialect, whether it is strict, and the names to allow, which the client has checked.
fn in_worker(argument: &str) -> Box<Verify> {
    let words: Vec<String> = argument.split_whitespace().map(str::to_owned).collect();
    let dialect = words[0].parse().ok().and_then(Version::from_major).unwrap_or_default();
    let options = OurVerifier::options(dialect, &words[2..]).unwrap_or_default().strict(words[1] == "true");
    Box::new(move |text| {
        let diagnostics = verify_text(text, &options).map_err(|limit| format!("-{END_OF_RULES}{limit}"))?;
        let Some(first) = diagnostics.first() else { return Ok(()) };
        let mut rules = Vec::new();
        for id in diagnostics.iter().map(|diagnostic| diagnostic.rule().id()) {
            if !rules.contains(&id) {
                rules.push(id);
            }
        }
        let undefined = diagnostics.iter().find(|diagnostic| diagnostic.leaves_llvm_undefined());
        let undefined = undefined.map(|it| format!(" {UNDEFINED}{}", it.rule())).unwrap_or_default();
        Err(format!("{}{undefined}{END_OF_RULES}{}", rules.join(" "), first.message()))
    })
}

fn with_rules(answer: Answer) -> Answer {
    let Some((ids, message)) = answer.message.split_once(END_OF_RULES) else { return answer };
    let rules: Vec<_> = ids.split(' ').filter_map(|id| Some(Rule::from_id(id)?.id())).collect();
    let mut answer = Answer::new(if rules.is_empty() { Outcome::Skipped } else { Outcome::Invalid }, message);
    answer.details.undefined_by = ids.split_once(UNDEFINED).and_then(|(_, id)| Some(Rule::from_id(id)?.id()));
    answer.rule = rules.first().map(ToString::to_string);
    answer.details.rules = rules;
    answer
}

impl Subject for OurVerifier {
    fn name(&self) -> &str {
        OurVerifier::NAME
    }

    fn judge(&self, texts: &[&[u8]], request: &Request) -> Result<Vec<Answer>, Error> {
        Ok(super::ask(&self.judge, texts, request)?.into_iter().map(with_rules).collect())
    }

    fn flags(&self) -> Vec<String> {
        self.allow.iter().flat_map(|name| ["--allow".to_owned(), name.clone()]).collect()
    }

    fn may_use_llvm(&self) -> bool {
        false
    }

    fn run_in_process(&self, text: &[u8]) {
        let _ = verify_text(text, &self.options);
    }
}
