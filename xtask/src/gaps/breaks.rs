//! Breaks single conditions of the verifier, and counts how many of the breaks a short campaign notices.
//!
//! One copy of the verifier is built with a switch on every sampled condition, and one campaign is run on it with all
//! of them whole. A break is noticed if it changes the verdict on a case of that campaign, since LLVM's would stay.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, fs, panic};

use anyhow::{Context, Result};
use clap::Args;
use llvet_campaign::{Answer, Campaign, Cases, Corpus, Faults, Judges, Outcome, Request, Setup, Subject};
use llvet_verifier::{Options as Rules, Source, verify_text};
use rayon::prelude::*;

use super::{conditions, switch};
use crate::project::{root, succeed};

/// The verifier's own logic. Strict rules are left out, since LLVM does not check them.
const BROKEN_FOLDERS: [&str; 3] = ["verifier/src/rules", "verifier/src/analysis", "verifier/src/upgrade"];
/// The modules that tell whether a break that went unnoticed can change a verdict at all, beside `LLVET_CASES`.
const WITNESSES: [&str; 3] = ["verifier/tests/cases", "verifier/rules", "corpus/findings"];

#[derive(Args)]
pub(crate) struct Options {
    /// How many conditions to break
    #[arg(long, default_value = "200")]
    count: usize,
    /// The seed of the sample and of the campaign
    #[arg(long, default_value = "1")]
    seed: u64,
    /// How long the campaign runs, from the project's seeds
    #[arg(long, default_value = "60s", value_parser = humantime::parse_duration)]
    time: Duration,
    /// This is the broken copy, and the file describes its breaks
    #[arg(long, hide = true)]
    planted: Option<PathBuf>,
}

pub(super) fn run(options: &Options) -> Result<()> {
    if let Some(list) = &options.planted {
        return measure(options, &fs::read_to_string(list)?.lines().collect::<Vec<_>>());
    }
    let copy = super::check_out("HEAD", "breaks")?;
    let list = copy.join("breaks.txt");
    fs::write(&list, plant(&copy, options)?.join("\n"))?;
    succeed(
        Command::new(super::build(&copy, "xtask", "xtask")?).args(env::args_os().skip(1)).arg("--planted").arg(list),
    )
}

fn files_below(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.map(walkdir::DirEntry::into_path).filter(|path| path.extension() == Some(extension.as_ref())).collect()
}

/// Puts a switch on each condition of the sample, and describes them in the order of their numbers.
fn plant(copy: &Path, options: &Options) -> Result<Vec<String>> {
    let mut all: Vec<(blake3::Hash, PathBuf, Range<usize>)> = Vec::new();
    let files = BROKEN_FOLDERS.iter().flat_map(|folder| files_below(&copy.join(folder), "rs"));
    for file in files.filter(|file| !file.starts_with(copy.join("verifier/src/rules/strict"))) {
        for range in conditions::find(&fs::read_to_string(&file)?).with_context(|| file.display().to_string())? {
            all.push((blake3::hash(format!("{} {}", options.seed, all.len()).as_bytes()), file.clone(), range));
        }
    }
    println!("Breaking {} of {} conditions.", options.count.min(all.len()), all.len());
    all.sort_by_key(|(hash, ..)| *hash.as_bytes());

    let (mut descriptions, mut insertions) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (number, (hash, file, range)) in all.iter().take(options.count).enumerate() {
        let (source, stuck_at) = (fs::read_to_string(file)?, hash.as_bytes()[31] % 2 == 0);
        let (line, words) = (source[..range.start].lines().count(), source[range.clone()].split_whitespace());
        let (file_name, words) = (file.strip_prefix(copy)?.display(), words.collect::<Vec<_>>().join(" "));
        descriptions.push(format!("{file_name}:{line}: always {stuck_at}: {words}"));
        let opening = format!("crate::switch::condition({number}, {stuck_at}, ");
        // Of two conditions that start together, the longer opens first.
        let edits = [(range.start, usize::MAX - range.end, opening), (range.end, 0, ")".to_owned())];
        insertions.entry(file).or_default().extend(edits);
    }
    for (file, mut edits) in insertions {
        let mut source = fs::read_to_string(file)?;
        edits.sort();
        edits.iter().rev().for_each(|(at, _, text)| source.insert_str(*at, text));
        fs::write(file, source)?;
    }
    let (switch, library) = (copy.join("xtask/src/gaps/switch.rs"), copy.join("verifier/src/lib.rs"));
    fs::rename(&switch, library.with_file_name("switch.rs"))?;
    fs::write(switch, "pub(super) use llvet_verifier::switch::with_broken;\n")?;
    fs::write(&library, fs::read_to_string(&library)? + "pub mod switch;\n")?;
    Ok(descriptions)
}

/// The whole verifier, which remembers what it is asked.
#[derive(Debug, Default)]
struct Recorder(Mutex<Vec<Vec<u8>>>);

impl Subject for Recorder {
    fn name(&self) -> &str {
        "recorder"
    }

    fn judge(&self, texts: &[&[u8]], _: &Request) -> Result<Vec<Answer>, llvet_campaign::Error> {
        self.0.lock().expect("nothing panics here").extend(texts.iter().map(|text| text.to_vec()));
        let answer = |text: &&[u8]| match switch::with_broken(None, || lines_at_fault(text)).0.map(|it| it.is_empty()) {
            Some(true) => Answer::new(Outcome::Valid, ""),
            Some(false) => Answer::new(Outcome::Invalid, "breaks a rule"),
            None => Answer::new(Outcome::Failed, "panic"),
        };
        Ok(texts.iter().map(answer).collect())
    }
}

/// Nothing after a panic.
fn lines_at_fault(text: &[u8]) -> Option<BTreeSet<usize>> {
    let diagnostics = panic::catch_unwind(|| verify_text(text, &Rules::default()).unwrap_or_default()).ok()?;
    let source = Source::new("", text);
    Some(diagnostics.iter().map(|diagnostic| source.position(diagnostic).0).collect())
}

/// Marks each break that changes what `observe` sees of some text.
fn try_breaks<T: PartialEq>(texts: &[Vec<u8>], is_seen: &[AtomicBool], observe: impl Fn(&[u8]) -> T + Sync) {
    texts.par_iter().for_each(|text| {
        let (whole, mattered) = switch::with_broken(None, || observe(text));
        for number in mattered.into_iter().filter(|&number| !is_seen[number].load(Relaxed)) {
            is_seen[number].fetch_or(switch::with_broken(Some(number), || observe(text)).0 != whole, Relaxed);
        }
    });
}

fn measure(options: &Options, descriptions: &[&str]) -> Result<()> {
    let (recorder, mut setup) = (Arc::new(Recorder::default()), Setup::default());
    setup.own_subject = Some(recorder.clone());
    let judges = Judges::open(&setup)?;
    let cases = Cases::new(judges.dialect(), Faults::All, options.seed);
    let mut campaign = Campaign::new(judges, cases, Corpus::open(&root().join("corpus"))?);
    campaign.time = Some(options.time);
    let judged = campaign.run(|_| {})?.run.cases;

    panic::set_hook(Box::new(|_| {}));
    let is_seen: Vec<AtomicBool> = descriptions.iter().map(|_| AtomicBool::new(false)).collect();
    let verdict =
        |text: &[u8]| panic::catch_unwind(|| verify_text(text, &Rules::default()).is_ok_and(|it| it.is_empty())).ok();
    try_breaks(&recorder.0.lock().expect("nothing panics here"), &is_seen, verdict);
    let is_noticed: Vec<bool> = is_seen.iter().map(|it| it.load(Relaxed)).collect();

    let read = |folder: PathBuf| files_below(&folder, "ll").into_iter().map(fs::read).collect::<Result<Vec<_>, _>>();
    let folders =
        WITNESSES.iter().map(|folder| root().join(folder)).chain(env::var_os("LLVET_CASES").map(PathBuf::from));
    let mut witnesses = folders.map(read).collect::<Result<Vec<_>, _>>()?.concat();
    let quirks = fs::read_to_string(root().join("verifier/tests/cases/quirks.txt"))?;
    witnesses.extend(quirks.split("\n\n").map(|quirk| quirk.as_bytes().to_vec()));
    try_breaks(&witnesses, &is_seen, verdict);
    // A rule's example has one fault on each of several lines, each of which decides a verdict when it is alone.
    try_breaks(&read(root().join("verifier/rules"))?, &is_seen, lines_at_fault);

    let matters = |number: &usize| is_seen[*number].load(Relaxed);
    let (noticed, missed): (Vec<usize>, Vec<usize>) =
        (0..descriptions.len()).filter(matters).partition(|&it| is_noticed[it]);
    let (noticed, changing) = (noticed.len(), noticed.len() + missed.len());
    let share = 100.0 * noticed as f64 / changing.max(1) as f64;
    println!(
        "{changing} of {} breaks change a verdict. {judged} cases noticed {noticed} ({share:.1}%).",
        descriptions.len()
    );
    missed.iter().for_each(|&number| println!("missed: {}", descriptions[number]));
    Ok(())
}
