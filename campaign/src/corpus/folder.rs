//! The layout of one finding on disk: `findings/ID/`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use llvet_ir::Form;
use serde::{Deserialize, Serialize};

use super::files::{Writer, names_in, read_json, to_json, unless_missing};
use super::finding::History;
use super::{FORMAT, Finding, Sample, Status};
use crate::disassembly::disassembly;
use crate::error::At;
use crate::{Error, Kind};

const CASES: [&str; 2] = ["minimized", "original"];
/// A case is its `.bc` file if there is one. Then the `.ll` file is what that disassembles to, and the `.txt` file
/// lists its records.
const EXTENSIONS: [&str; 3] = ["ll", "txt", "bc"];

/// `finding.json`
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    format: u64,
    id: String,
    kind: Kind,
    status: Status,
    cause: String,
    /// That of the best sample.
    #[serde(default)]
    name: String,
    #[serde(flatten)]
    sample: Sample,
    #[serde(default)]
    provisional: bool,
    #[serde(default)]
    absorbed: BTreeSet<String>,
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
            name: finding.sample().name(),
            sample: finding.sample().clone(),
            provisional: finding.is_provisional,
            absorbed: finding.absorbed.clone(),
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

/// The files that the minimized and the original case may have: of the best sample, or of the other with this name.
fn possible_files(folder: &Path, name: Option<&str>) -> [[PathBuf; 3]; 2] {
    let path = |file: String| match name {
        Some(name) => folder.join("samples").join(format!("{}.{file}", name.replace(['/', '.'], "_"))),
        None => folder.join(file),
    };
    CASES.map(|case| EXTENSIONS.map(|extension| path(format!("{case}.{extension}"))))
}

/// Those of them that hold the two cases.
fn case_files(folder: &Path, name: Option<&str>) -> [PathBuf; 2] {
    possible_files(folder, name).map(|[text, _, bitcode]| if bitcode.exists() { bitcode } else { text })
}

pub(super) fn read(folder: &Path, id: &str) -> Result<Finding, Error> {
    let record: Record = read_json(&folder.join("finding.json"))?;
    let with_cases = |sample: Sample, files: [PathBuf; 2]| {
        let [minimized, original] = files.map(|path| fs::read(&path).at(&path));
        Ok::<_, Error>(Sample { minimized: minimized?, original: original?, ..sample })
    };
    // The best sample is in `samples/` for as long as the files beside the record may be those of another.
    let in_transit = Some(case_files(folder, Some(&record.name))).filter(|files| files.iter().all(|it| it.exists()));
    let is_half_written = in_transit.is_some();
    let mut samples = vec![with_cases(record.sample, in_transit.unwrap_or_else(|| case_files(folder, None)))?];
    for OtherSample { name, sample } in record.other_samples {
        samples.push(with_cases(sample, case_files(folder, Some(&name)))?);
    }
    let Record { kind, cause, history, provisional: is_provisional, absorbed, .. } = record;
    let id = id.to_owned();
    let mut finding = Finding { id, kind, cause, history, samples, is_provisional, absorbed, is_half_written };
    if record.format == 1 {
        finding.migrate_from_format_1();
    }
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

/// Makes a new finding's files, in a folder that nobody reads yet.
pub(super) fn create(writer: &Writer, folder: &Path, finding: &Finding) -> Result<(), Error> {
    for (index, sample) in finding.samples.iter().enumerate() {
        write_sample(writer, folder, sample, (index > 0).then(|| sample.name()).as_deref())?;
    }
    writer.write(&folder.join("finding.json"), &to_json(finding))
}

/// Changes a finding, such that after a kill at any step the record names samples that are all there.
pub(super) fn replace(writer: &Writer, folder: &Path, old: &Finding, new: &Finding) -> Result<(), Error> {
    let keeps_best = old.sample().name() == new.sample().name() && !old.is_half_written;
    for sample in &new.samples[usize::from(keeps_best)..] {
        write_sample(writer, folder, sample, Some(&sample.name()))?;
    }
    writer.write(&folder.join("finding.json"), &to_json(new))?;
    write_sample(writer, folder, new.sample(), None)?;
    let others = new.samples[1..].iter().flat_map(|it| possible_files(folder, Some(&it.name())));
    let wanted: Vec<PathBuf> = others.flatten().collect();
    for path in sample_files(folder)?.iter().filter(|path| !wanted.contains(path)) {
        fs::remove_file(path).at(path)?;
    }
    Ok(())
}

/// Deletes a finding. A folder that holds anything else, such as notes, stays under a hidden name.
pub(super) fn remove(folder: &Path) -> Result<(), Error> {
    let name = folder.file_name().unwrap_or_default().display();
    let aside = &folder.with_file_name(format!(".regrouped-{}-{name}", super::now()));
    if unless_missing(fs::rename(folder, aside)).at(folder)?.is_some() {
        let files = possible_files(aside, None).into_iter().flatten();
        let files = files.chain([aside.join("finding.json")]).chain(sample_files(aside)?);
        for file in files {
            unless_missing(fs::remove_file(file)).at(aside)?;
        }
        let _ = fs::remove_dir(aside.join("samples"));
        let _ = fs::remove_dir(aside);
    }
    Ok(())
}

fn write_sample(writer: &Writer, folder: &Path, sample: &Sample, name: Option<&str>) -> Result<(), Error> {
    let [minimized, original] = possible_files(folder, name);
    for (paths, case, is_shown) in [(minimized, &sample.minimized, name.is_none()), (original, &sample.original, false)]
    {
        let contents = match Form::of(case) {
            Form::Text => [Some(case.into()), None, None],
            Form::Bitcode if is_shown => {
                [disassembly(case, sample.dialect()), Some(sample.records().into()), Some(case.into())]
            }
            Form::Bitcode => [None, None, Some(case.into())],
        };
        for (path, bytes) in paths.iter().zip(contents) {
            match bytes {
                Some(bytes) => writer.write(path, &bytes)?,
                None => _ = unless_missing(fs::remove_file(path)).at(path)?,
            }
        }
    }
    Ok(())
}

fn sample_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let samples = folder.join("samples");
    let is_sample = |name: &String| {
        let parts: Vec<&str> = name.split('.').collect();
        matches!(parts[..], [.., _, case, extension] if CASES.contains(&case) && EXTENSIONS.contains(&extension))
    };
    Ok(names_in(&samples)?.into_iter().filter(is_sample).map(|name| samples.join(name)).collect())
}
