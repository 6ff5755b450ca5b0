//! The corpus: a folder of findings, seeds and run records, which several processes may share.

mod files;
mod finding;
mod folder;
mod omissions;
mod run;
mod sample;
mod seeds;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use llvet_ir::{Form, Version};

use self::files::{Writer, names_in, to_json, unless_missing};
pub use self::finding::{Finding, Status};
pub(crate) use self::finding::{SAMPLES, now};
pub use self::omissions::Omissions;
pub use self::run::Run;
pub(crate) use self::run::{Check, Ending, Moment, Unreached};
pub use self::sample::Sample;
pub(crate) use self::seeds::{Key, Seeds};
use crate::Error;
use crate::error::At;

/// The version of the layout on disk.
pub(crate) const FORMAT: u64 = 2;

/// A folder that holds what campaigns have found.
#[derive(Clone, Debug)]
pub struct Corpus {
    root: PathBuf,
}

/// The findings of a corpus.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Contents {
    /// Those that could be read: the ones that need attention first.
    pub findings: Vec<Finding>,
    /// What is wrong with each of the others.
    pub damaged: Vec<Error>,
}

/// What [`Corpus::merge`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Merged {
    /// How many findings were added or changed.
    pub changed: usize,
    /// What is wrong with each finding that was skipped.
    pub damaged: Vec<Error>,
}

impl Corpus {
    /// Opens the corpus at `root`, creating it if it is missing.
    ///
    /// # Errors
    /// If it cannot be created.
    pub fn open(root: &Path) -> Result<Corpus, Error> {
        fs::create_dir_all(root.join("findings")).at(root)?;
        Ok(Corpus { root: root.to_owned() })
    }

    /// Opens a corpus that must be there already.
    ///
    /// # Errors
    /// If `root` is no corpus.
    pub fn open_existing(root: &Path) -> Result<Corpus, Error> {
        if !root.try_exists().at(root)? {
            return Err(Error::Usage(format!("there is no corpus at {}", root.display())));
        }
        // Archives and git drop empty folders, so any one of these may be all that is left.
        if !["findings", "runs", "seeds", "feedback"].iter().any(|part| root.join(part).is_dir()) {
            return Err(Error::Usage(format!("{} is not a corpus: it has no `findings` folder", root.display())));
        }
        Ok(Corpus { root: root.to_owned() })
    }

    /// The folder of a finding.
    pub fn folder(&self, id: &str) -> PathBuf {
        self.root.join("findings").join(id)
    }

    /// A shell command that shows both verdicts on a finding.
    pub fn reproduce(&self, finding: &Finding) -> String {
        let name = format!("minimized.{}", Form::of(&finding.sample().minimized).extension());
        let file = self.folder(&finding.id).join(name).display().to_string();
        let program = finding.sample().program.as_deref().unwrap_or("llvet");
        let words = [program, "diff"].into_iter().chain(finding.sample().flags.iter().map(String::as_str));
        shlex::Quoter::new().allow_nul(true).join(words.chain([file.as_str()])).unwrap_or_default()
    }

    /// Reads every finding.
    ///
    /// # Errors
    /// If the corpus cannot be listed, or holds a finding of a newer format.
    pub fn contents(&self) -> Result<Contents, Error> {
        let mut contents = Contents::default();
        for id in names_in(&self.root.join("findings"))?.iter().filter(|id| !self.folder(id).is_file()) {
            // A second try, because another process may have been replacing a sample.
            match self.read(id).or_else(|_| self.read(id)) {
                Ok(finding) => contents.findings.push(finding),
                Err(newer @ Error::NewerFormat { .. }) => return Err(newer),
                // It was provisional, and has just joined another.
                Err(_) if self.folder(id).symlink_metadata().is_err() => {}
                Err(damage) => contents.damaged.push(damage),
            }
        }
        let is_absorbed = absorbed_by(&contents.findings);
        contents.findings.retain(|finding| !is_absorbed(finding));
        contents.findings.sort_by_cached_key(|finding| (!finding.fails_campaign(), finding.status(), finding.kind));
        Ok(contents)
    }

    /// The finding with this id, or the only one whose id starts or ends with it.
    ///
    /// # Errors
    /// If there is no such finding, or more than one, or it cannot be read.
    pub fn find(&self, id: &str) -> Result<Finding, Error> {
        let mut ids = names_in(&self.root.join("findings"))?;
        let is_exact = ids.iter().any(|other| other == id);
        ids.retain(|other| if is_exact { other == id } else { other.starts_with(id) || other.ends_with(id) });
        match &ids[..] {
            [id] => self.read(id),
            [] => Err(Error::Usage(format!("{} has no finding `{id}`", self.root.display()))),
            _ => Err(Error::Usage(format!("`{id}` could mean any of:\n  {}", ids.join("\n  ")))),
        }
    }

    /// Marks a finding as known for a reason, or with none, takes the mark away.
    ///
    /// # Errors
    /// If the finding is fixed, or cannot be read or written.
    pub fn triage(&self, finding: &Finding, reason: Option<&str>) -> Result<Finding, Error> {
        if finding.status() == Status::Fixed {
            return Err(Error::Usage(format!("`{}` is fixed, so there is nothing to mark", finding.id)));
        }
        self.update(&finding.id, |finding| finding.triage(reason.map(str::to_owned)))
    }

    /// Joins another corpus into this one. Neither the order of merges nor a repeat affects the result.
    ///
    /// # Errors
    /// If either corpus cannot be read, or this one cannot be written.
    pub fn merge(&self, other: &Corpus) -> Result<Merged, Error> {
        let Contents { findings, mut damaged } = other.contents()?;
        let ours = self.contents()?.findings;
        let is_absorbed = absorbed_by(ours.iter().chain(&findings));
        let mut changed = 0;
        for finding in findings.into_iter().filter(|finding| !is_absorbed(finding)) {
            let (_, has_changed) = self.join(finding, Finding::merge)?;
            changed += usize::from(has_changed);
        }
        for finding in ours.iter().filter(|finding| is_absorbed(finding)) {
            self.remove(&finding.id)?;
        }
        for &dialect in Version::ALL {
            self.save_seeds(dialect, &other.seeds(dialect)?)?;
        }
        let (runs, damaged_runs) = other.runs()?;
        for run in &runs {
            self.save_run(run)?;
        }
        damaged.extend(damaged_runs);
        Ok(Merged { changed, damaged })
    }

    pub(crate) fn read(&self, id: &str) -> Result<Finding, Error> {
        folder::read(&self.folder(id), id)
    }

    /// Changes a finding as it stands on disk now, which another process may have changed since we read it.
    pub(crate) fn update(&self, id: &str, edit: impl FnOnce(&mut Finding)) -> Result<Finding, Error> {
        let writer = Writer::lock(&self.root)?;
        Ok(self.change(&writer, self.read(id)?, edit)?.0)
    }

    /// Saves cases that have just reproduced, as a finding or as more samples of one.
    pub(crate) fn record(&self, mut finding: Finding) -> Result<Finding, Error> {
        let command = self.reproduce(&finding);
        for sample in &mut finding.samples {
            sample.reproduce.clone_from(&command);
        }
        Ok(self.join(finding, Finding::record)?.0)
    }

    pub(crate) fn remove(&self, id: &str) -> Result<(), Error> {
        let _writer = Writer::lock(&self.root)?;
        folder::remove(&self.folder(id))
    }

    /// Saves `new`, joined with the finding of the same id if there is one. Also says whether that changed anything.
    fn join(&self, new: Finding, join: impl FnOnce(&mut Finding, Finding)) -> Result<(Finding, bool), Error> {
        let writer = Writer::lock(&self.root)?;
        match self.read(&new.id) {
            Ok(saved) => self.change(&writer, saved, |saved| join(saved, new)),
            Err(error) if !is_damage(&error) => Err(error),
            Err(_) => {
                // What is left of a damaged finding may hold someone's notes, so it is set aside.
                let path = self.folder(&new.id);
                let aside = path.with_file_name(format!(".damaged-{}-{}", now(), new.id));
                unless_missing(fs::rename(&path, aside)).at(&path)?;
                writer.create_folder(&path, |staged| folder::create(&writer, staged, &new))?;
                Ok((Finding { is_half_written: false, ..new }, true))
            }
        }
    }

    fn change(&self, writer: &Writer, old: Finding, edit: impl FnOnce(&mut Finding)) -> Result<(Finding, bool), Error> {
        let mut new = Finding { is_half_written: false, ..old.clone() };
        edit(&mut new);
        let has_changed = to_json(&new) != to_json(&old);
        if has_changed || old.is_half_written {
            folder::replace(writer, &self.folder(&old.id), &old, &new)?;
        }
        Ok((new, has_changed))
    }
}

/// Tells the provisional findings that have joined one of `findings`. The same case, found again later, has not.
fn absorbed_by<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Box<dyn Fn(&Finding) -> bool> {
    let mut latest = HashMap::<String, u64>::new();
    for finding in findings {
        for id in &finding.absorbed {
            let time = latest.entry(id.clone()).or_default();
            *time = finding.sample().promoted.max(*time);
        }
    }
    Box::new(move |it| it.is_provisional && latest.get(&it.id).is_some_and(|&time| it.history.first_seen <= time))
}

/// Whether an error is about what a finding's folder holds, and not about the moment or our rights.
fn is_damage(error: &Error) -> bool {
    use io::ErrorKind::{InvalidData, IsADirectory, NotADirectory, NotFound, UnexpectedEof};
    let Error::Io { error, .. } = error else { return false };
    matches!(error.kind(), NotFound | InvalidData | UnexpectedEof | IsADirectory | NotADirectory)
}
