//! What each installed release of LLVM makes of a finding, which dates a crash.

use llvet_ir::{Version, Versions};
use llvet_oracle::{Oracle, Process, Request};
use rayon::prelude::*;

use crate::{Answer, Comparison, Error, Outcome, Sample};

/// One release's answer on a module.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Surveyed {
    /// The release.
    pub release: Version,
    /// Its answer, unless it is not installed. That is a failure if it fails in the finding's later stage.
    pub answer: Option<Answer>,
    /// Whether its verifier accepts the module.
    pub accepts: bool,
}

/// Asks every release that llvet knows about a sample's minimized module, oldest first.
///
/// # Errors
/// If one that is installed cannot be run.
pub fn survey(sample: &Sample) -> Result<Vec<Surveyed>, Error> {
    let ask = |&release: &Version| {
        let both = Oracle::find(release.major()).ok().map(|llvm| ask_afresh(&llvm, sample)).transpose()?;
        let accepts = both.as_ref().is_some_and(|it| it.llvm.verdict == Outcome::Valid || it.stage.is_some());
        let answer = both.map(|both| both.unsupported.map_or(both.llvm, |why| Answer::new(Outcome::Skipped, why)));
        Ok(Surveyed { release, answer, accepts })
    };
    Version::ALL.par_iter().map(ask).collect()
}

/// One LLVM's answer on a sample, and in its later stage if it has one.
pub(crate) fn ask_afresh(llvm: &Oracle, sample: &Sample) -> Result<Comparison, Error> {
    let text = &sample.minimized[..];
    let request = Request::within(Oracle::TIME_LIMIT).to(Process::Fresh);
    let mut both = Comparison::of_llvm(Answer::from_judgement(llvm.ask(&[text], &request)?.remove(0)));
    if let Some(stage) = sample.answers.stage.as_ref().filter(|_| both.llvm.verdict == Outcome::Valid) {
        both.add(stage, Answer::from_fate(llvm.run_stages(&[(stage.clone(), text)], &request)?.remove(0)));
    }
    Ok(both)
}

/// A line for each run of releases that answer alike.
pub fn describe_survey(survey: &[Surveyed]) -> Vec<String> {
    // Where a release crashes is named differently by each build.
    let outcome = |it: &Surveyed| match &it.answer {
        None => "not installed".to_owned(),
        Some(answer) if answer.verdict == Outcome::Failed => answer.message.split(':').take(1).collect(),
        Some(answer) => answer.to_string(),
    };
    let line = |run: &[Surveyed]| {
        format!("LLVM {}: {}", run.iter().map(|it| it.release).collect::<Versions>(), outcome(&run[0]))
    };
    survey.chunk_by(|a, b| outcome(a) == outcome(b)).map(line).collect()
}
