//! Judges saved findings again, and brings their status up to date.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicBool;

use llvet_ir::Version;
use llvet_oracle::Process;
use rayon::prelude::*;

use crate::terms::{Terms, Timeout};
use crate::{Comparison, Corpus, Error, Finding, Judges, Kind, OracleChoice, Outcome, Sample, Setup, Status};

/// A finding is fixed only if fresh processes agree on that this many times, since its subject may be flaky.
const TRIES_TO_FIX: usize = 3;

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
    /// The samples that reproduce, with the answers on them now.
    pub(crate) reproducing: Vec<(Sample, Comparison)>,
}

/// Judges `findings` again, each by the LLVM release that it was found with, and saves what has changed.
///
/// A finding is judged only by the subject that it belongs to, which `setup` must name: a command that a corpus names
/// is never run.
///
/// ```
/// use llvet_campaign::{Corpus, Setup, replay};
///
/// # let folder = tempfile::tempdir()?;
/// let corpus = Corpus::open(folder.path())?;
/// for replayed in replay(&corpus, corpus.contents()?.findings, &Setup::default())? {
///     println!("{} is {}", replayed.finding.id, replayed.finding.status());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the corpus cannot be written, or `setup` asks for judges that cannot be had, or no judges can be had at all.
pub fn replay(corpus: &Corpus, findings: Vec<Finding>, setup: &Setup) -> Result<Vec<Replayed>, Error> {
    replay_as(corpus, findings, setup, setup.subject_name())
}

/// Like [`replay`], with the subject of `setup` in the place of the one called `owner`: a fixed copy of it, say.
///
/// # Errors
/// As for [`replay`].
pub fn replay_as(
    corpus: &Corpus,
    findings: Vec<Finding>,
    setup: &Setup,
    owner: Option<&str>,
) -> Result<Vec<Replayed>, Error> {
    let panel = Panel::open(&findings, setup)?;
    let replay = |finding: Finding| {
        let skipped = match (panel.judges_for(&finding), &finding.sample().subject_command) {
            (Err(why), _) => why,
            (Ok(judges), _) if belongs_to(&finding, owner) => {
                return replay_one(corpus, judges, finding, owner, &setup.stop);
            }
            (_, Some(subject)) => format!("needs --subject (it was `{subject}`)"),
            (_, None) => "it is against llvet's own verifier".to_owned(),
        };
        Ok(Replayed { before: finding.status(), finding, skipped: Some(skipped), reproducing: Vec::new() })
    };
    findings.into_par_iter().map(replay).collect()
}

/// The judges for each release that a replay needs.
#[derive(Default)]
struct Panel {
    judges: Vec<Judges>,
    /// Why the judges of a major release could not be opened.
    errors: BTreeMap<u32, Error>,
}

impl Panel {
    /// Opens the release that `setup` names, or else each that `findings` need. One of them must work.
    fn open(findings: &[Finding], setup: &Setup) -> Result<Panel, Error> {
        let mut panel = Panel::default();
        if setup.llvm.is_some() || setup.oracle != OracleChoice::Auto {
            panel.judges.push(Judges::open(setup)?);
            return Ok(panel);
        }
        let releases: BTreeSet<_> =
            findings.iter().filter_map(|it| Version::from_major(it.sample().llvm_major()?)).collect();
        for release in releases {
            match Judges::open(&Setup { llvm: Some(release), ..setup.clone() }) {
                Ok(judges) => panel.judges.push(judges),
                Err(error) if error.is_interrupted() => return Err(error),
                Err(error) => _ = panel.errors.insert(release.major(), error),
            }
        }
        if panel.judges.is_empty()
            && let Some((_, error)) = panel.errors.pop_last()
        {
            return Err(error);
        }
        Ok(panel)
    }

    /// The judges of a finding's release, or why there are none.
    fn judges_for(&self, finding: &Finding) -> Result<&Judges, String> {
        let major = finding.sample().llvm_major().unwrap_or_default();
        if let Some(judges) = self.judges.iter().find(|judges| judges.llvm_major() == major) {
            return Ok(judges);
        }
        Err(match self.errors.get(&major) {
            None | Some(Error::Oracle(llvet_oracle::Error::NotFound { .. })) => format!("needs LLVM {major}"),
            Some(error) => format!("with LLVM {major}: {error}"),
        })
    }
}

/// Whether a finding is about this subject. LLVM's failures are about any.
pub(crate) fn belongs_to(finding: &Finding, subject: Option<&str>) -> bool {
    !finding.kind.blames_subject() || finding.samples().iter().any(|it| it.subject_command.as_deref() == subject)
}

/// What the samples of a finding show now.
#[derive(Default)]
struct Evidence {
    /// The best first.
    reproducing: Vec<(Sample, Comparison)>,
    /// Why some sample shows nothing either way.
    undecided: Option<String>,
}

/// A finding is fixed once none of its samples shows a fault on the same side, for whatever cause.
pub(crate) fn replay_one(
    corpus: &Corpus,
    judges: &Judges,
    finding: Finding,
    owner: Option<&str>,
    stop: &AtomicBool,
) -> Result<Replayed, Error> {
    let before = finding.status();
    // Format 1 put the samples of different commands into one finding.
    let is_ours = |sample: &Sample| !finding.kind.blames_subject() || sample.subject_command.as_deref() == owner;
    let samples: Vec<&Sample> = finding.samples().iter().filter(|sample| is_ours(sample)).collect();
    let is_as_saved = |evidence: &Evidence| match evidence.reproducing.first() {
        Some((best, _)) => before != Status::Fixed && best.name() == samples[0].name(),
        None => before == Status::Fixed,
    };
    let mut evidence = judge(judges, finding.kind, &samples, Terms::quick(stop))?;
    if !is_as_saved(&evidence) {
        for _ in 0..TRIES_TO_FIX {
            evidence = judge(judges, finding.kind, &samples, Terms::reference(stop))?;
            if !evidence.reproducing.is_empty() || evidence.undecided.is_some() {
                break;
            }
        }
        judges.check_health(stop)?;
    }
    let is_as_saved = is_as_saved(&evidence);
    let Evidence { reproducing, undecided } = evidence;
    let skipped = undecided.filter(|_| reproducing.is_empty());
    if skipped.is_some() || (is_as_saved && !finding.is_half_written) || (finding.is_unstable() && !is_as_saved) {
        return Ok(Replayed { finding, before, skipped, reproducing });
    }
    let judged: Vec<String> = finding.samples().iter().map(Sample::name).collect();
    let finding = corpus.update(&finding.id, |saved| match &reproducing[..] {
        _ if is_as_saved => {}
        [_, ..] => {
            saved.mark_reproducing();
            saved.promote(reproducing.iter().map(|(sample, _)| sample.clone()).collect());
        }
        [] if !saved.samples.iter().all(is_ours) => saved.samples.retain(|sample| !is_ours(sample)),
        // Another process may just have added a sample.
        [] if saved.samples.iter().all(|sample| judged.contains(&sample.name())) => saved.mark_fixed(),
        [] => {}
    })?;
    Ok(Replayed { finding, before, skipped: None, reproducing })
}

fn judge(judges: &Judges, kind: Kind, samples: &[&Sample], terms: Terms) -> Result<Evidence, Error> {
    let mut evidence = Evidence::default();
    for &sample in samples {
        let stages: Vec<_> = sample.answers.stage.iter().chain(&judges.setup.then).cloned().collect();
        let terms = Terms { stages: Some(&stages), ..terms };
        let both = if kind.blames_subject() || !stages.is_empty() {
            judges.compare_one(&sample.minimized, terms)?
        } else {
            let terms = Terms { timeout: Timeout::Retry, process: Process::Fresh, ..terms };
            Comparison::new(sample.answers.subject.clone(), judges.ask_llvm(&[&sample.minimized], terms)?.remove(0))
        };
        let has_llvm_failed = both.llvm.verdict == Outcome::Failed;
        let reproduces =
            if kind.blames_subject() { both.kind().is_some_and(Kind::blames_subject) } else { has_llvm_failed };
        // A subject that no longer fails is fixed, whatever LLVM does. Any other finding needs both verdicts.
        let lacks_verdict =
            both.subject.verdict == Outcome::Skipped || (has_llvm_failed && kind != Kind::SubjectFailed);
        if reproduces {
            evidence.reproducing.push((sample.clone(), both));
        } else if kind.blames_subject() && lacks_verdict {
            evidence.undecided = Some(format!("no two verdicts (subject: {}; LLVM: {})", both.subject, both.llvm));
        }
    }
    evidence.reproducing.sort_by_key(|(sample, _)| sample.rank());
    Ok(evidence)
}
