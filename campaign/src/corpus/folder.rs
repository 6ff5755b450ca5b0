//! The layout of one finding on disk: `findings/ID/`.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{Writer, names_in, read_json, to_json};
use super::finding::History;
use super::{FORMAT, Finding, Sample, Status};
use crate::error::At;
use crate::{Error, Kind};

const CASE_FILES: [&str; 2] = ["minimized.ll", "original.ll"];

/// `finding.json`
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    format: u64,
    id: String,
    kind: Kind,
    status: Status,
    cause: String,
    #[serde(flatten)]
    sample: Sample,
    history: History,
    other_samples: Vec<OtherSample>,
}

#[derive(Serialize, Deserialize)]
struct OtherSample {
    name: String,
    #[serde(flatten)]
    sample: Sample,
}

impl From<&Finding> for Record {
    fn from(finding: &Finding) -> Record {
        let other = |sample: &Sample| OtherSample { name: sample.name(), sample: sample.clone() };
        Record {
            format: FORMAT,
            id: finding.id.clone(),
            kind: finding.kind,
            status: finding.status(),
            cause: finding.cause.clone(),
            sample: finding.sample().clone(),
            history: finding.history.clone(),
            other_samples: finding.samples[1..].iter().map(other).collect(),
        }
    }
}

/// A finding serializes as its `finding.json`.
impl Serialize for Finding {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::from(self).serialize(serializer)
    }
}

/// The files of the minimized and the original case: of the best sample, or of the other sample with this name.
fn case_files(folder: &Path, name: Option<&str>) -> [PathBuf; 2] {
    CASE_FILES.map(|file| match name {
        Some(name) => folder.join("samples").join(format!("{}.{file}", name.replace(['/', '.'], "_"))),
        None => folder.join(file),
    })
}

pub(super) fn read(folder: &Path, id: &str) -> Result<Finding, Error> {
    let record: Record = read_json(&folder.join("finding.json"))?;
    let with_cases = |sample: Sample, name: Option<&str>| {
        let [minimized, original] = case_files(folder, name).map(|path| fs::read(&path).at(&path));
        Ok::<_, Error>(Sample { minimized: minimized?, original: original?, ..sample })
    };
    let mut samples = vec![with_cases(record.sample, None)?];
    for OtherSample { name, sample } in record.other_samples {
        samples.push(with_cases(sample, Some(&name))?);
    }
    let mut finding =
        Finding { id: id.to_owned(), kind: record.kind, cause: record.cause, history: record.history, samples };
    // The status is there to be read, but someone who edits it means it.
    match record.status {
        status if status == finding.status() => {}
        Status::Fixed => finding.mark_fixed(),
        status => {
            finding.mark_reproducing();
            finding.triage((status == Status::Known).then(|| "marked in finding.json".to_owned()));
        }
    }
    Ok(finding)
}

/// Says whether anything changed. The record goes last, so that it never names a file that is not there.
pub(super) fn write(writer: &Writer, folder: &Path, finding: &Finding) -> Result<bool, Error> {
    let mut changed = false;
    let mut written = Vec::new();
    for (index, sample) in finding.samples.iter().enumerate().rev() {
        let files = case_files(folder, (index > 0).then(|| sample.name()).as_deref());
        changed |= writer.write(&files[0], &sample.minimized)? | writer.write(&files[1], &sample.original)?;
        written.extend(files);
    }
    changed |= writer.write(&folder.join("finding.json"), &to_json(finding))?;
    let samples = folder.join("samples");
    let is_sample = |name: &String| CASE_FILES.iter().any(|file| name.ends_with(&format!(".{file}")));
    let saved = names_in(&samples)?.into_iter().filter(is_sample).map(|name| samples.join(name));
    for path in saved.filter(|path| !written.contains(path)) {
        fs::remove_file(&path).at(&path)?;
    }
    Ok(changed)
}
