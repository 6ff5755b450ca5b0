//! Judges saved findings again, and brings their status up to date.

use std::collections::BTreeSet;

use llvet_ir::Version;
use rayon::prelude::*;

use crate::judges::Patience;
use crate::{Corpus, Error, Finding, Judges, Kind, OracleChoice, Outcome, Setup, Status};

/// A finding after it was judged again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replayed {
    /// The finding as it stands now.
    pub finding: Finding,
    /// Its status before.
    pub before: Status,
    /// Why it could not be judged, if it was not.
    pub skipped: Option<String>,
}

/// Judges `findings` again, each by the LLVM release that it was found with, and saves what has changed.
///
/// A finding against a command is judged only if `setup` names a command: one that a corpus names is never run.
/// That command may be a mended one with another name, unless the findings are against several.
///
/// # Errors
/// If the corpus cannot be written, or `setup` asks for judges that cannot be had, or no judges can be had at all.
pub fn replay(corpus: &Corpus, findings: Vec<Finding>, setup: &Setup) -> Result<Vec<Replayed>, Error> {
    let is_pinned = setup.llvm.is_some() || setup.oracle != OracleChoice::Auto;
    let mut setups = vec![setup.clone()];
    if !is_pinned {
        let releases: BTreeSet<_> =
            findings.iter().filter_map(|it| Version::from_major(it.sample().llvm_major()?)).collect();
        setups = releases.into_iter().map(|release| Setup { llvm: Some(release), ..setup.clone() }).collect();
    }
    let (mut panel, mut missing) = (Vec::new(), None);
    for setup in &setups {
        match Judges::open(setup) {
            Ok(judges) => panel.push(judges),
            Err(error) => missing = Some(error),
        }
    }
    if let Some(error) = missing.filter(|_| panel.is_empty()) {
        return Err(error);
    }
    let commands: BTreeSet<_> = findings.iter().filter_map(|it| it.sample().subject_command.clone()).collect();
    let replay = |finding: Finding| {
        let sample = finding.sample();
        let judges = panel.iter().find(|judges| Some(judges.llvm_major()) == sample.llvm_major());
        let skipped = match (judges, &sample.subject_command) {
            (None, _) => format!("needs LLVM {}", sample.llvm_major().unwrap_or_default()),
            (_, Some(command)) if setup.subject.as_ref().is_none_or(|given| given != command && commands.len() > 1) => {
                format!("needs --subject (it was `{command}`)")
            }
            (_, None) if setup.subject.is_some() && finding.kind.blames_subject() => {
                "not found with --subject".to_owned()
            }
            (Some(judges), _) => return replay_one(corpus, judges, finding),
        };
        Ok(Replayed { before: finding.status(), finding, skipped: Some(skipped) })
    };
    findings.into_par_iter().map(replay).collect()
}

/// A finding is fixed once none of its samples shows a fault on the same side, for whatever cause.
pub(crate) fn replay_one(corpus: &Corpus, judges: &Judges, finding: Finding) -> Result<Replayed, Error> {
    let (mut reproducing, mut undecided) = (None, None);
    for (index, sample) in finding.samples().iter().enumerate() {
        let reproduces = if finding.kind.blames_subject() {
            let both = judges.compare(&sample.minimized)?;
            // A subject that no longer fails is mended, whatever LLVM does. Any other finding needs both verdicts.
            let is_decided = both.subject.verdict != Outcome::Skipped
                && (both.llvm.verdict != Outcome::Failed || finding.kind == Kind::SubjectFailed);
            if !is_decided {
                undecided = Some(format!("no two verdicts (subject: {}; LLVM: {})", both.subject, both.llvm));
            }
            both.kind().is_some_and(Kind::blames_subject)
        } else {
            judges.ask_llvm(&sample.minimized, Patience::Probe)?.details.failure.is_some()
        };
        if reproduces {
            reproducing = Some(index);
            break;
        }
    }
    let before = finding.status();
    let finding = match reproducing {
        None if undecided.is_some() => return Ok(Replayed { finding, before, skipped: undecided }),
        None if before == Status::Fixed => finding,
        Some(0) if before != Status::Fixed => finding,
        None => corpus.update(&finding.id, Finding::mark_fixed)?,
        Some(index) => corpus.update(&finding.id, |saved| {
            saved.mark_reproducing();
            if index > 0 {
                saved.promote(finding.samples()[index].clone());
            }
        })?,
    };
    Ok(Replayed { finding, before, skipped: None })
}
