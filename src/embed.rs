//! A campaign on someone's own verifier, as a test or as a libFuzzer target.

use std::fmt::Display;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use clap::Parser;
use llvet_campaign::{Corpus, Finding, Function, Harness, Judges, Setup, printable};

use crate::cli::{Cli, Command, Fuzz};
use crate::commands::fuzz::{campaign, setup};
use crate::output::{counted, describe};

/// What a test tries unless it says otherwise. It is the same on every run.
const TEST_CASES: u64 = 3000;
const TEST_SEED: u64 = 1;
/// A failed test shows this many findings.
const SHOWN: usize = 5;

/// Runs a campaign on `verify`, for use in a `#[test]`. `options` are those of `llvet fuzz`.
///
/// By default it tries the first 3,000 cases of seed 1, on a temporary corpus. With `--corpus DIR`, the findings stay,
/// and those that are marked as known pass.
///
/// ```should_panic
/// // This verifier accepts anything.
/// llvet::test("lax", "--cases 50 --only phi", |_text| Ok::<(), String>(()));
/// ```
///
/// # Panics
/// With the minimized modules, if `verify` disagrees with LLVM or fails; or if the campaign cannot be run.
#[track_caller]
pub fn test<T, E: Display>(name: &str, options: &str, verify: impl Fn(&[u8]) -> Result<T, E> + Send + Sync + 'static) {
    let run = || {
        let (mut args, setup) = prepare(options, Function::new(name, verify)?)?;
        args.cases = args.cases.or(args.time.is_none().then_some(TEST_CASES));
        args.source.seed.get_or_insert(TEST_SEED);
        let scratch = tempfile::tempdir()?;
        let corpus = Corpus::open(args.store.corpus.as_deref().unwrap_or(scratch.path()))?;
        let summary = campaign(&args, &setup, || Ok(corpus))?.run(|_| {})?;
        let mut failing: Vec<&Finding> = summary.findings.iter().map(|seen| &seen.finding).collect();
        failing.retain(|finding| setup.is_failed_by(finding));
        failing.sort_by_key(|finding| finding.sample().minimized.len());
        if !failing.is_empty() {
            let shown: String = failing.iter().take(SHOWN).map(|it| format!("\n{}", describe(it, None))).collect();
            let hint = summary.run.without_option().map(|it| format!("\nTo leave out what it lacks: {it}"));
            bail!("{}, the smallest first:\n{shown}{}", counted(failing.len(), "finding"), hint.unwrap_or_default());
        }
        summary.damaged.into_iter().next().map_or(Ok(()), |damage| Err(damage).context("a finding is damaged"))
    };
    if let Err(error) = run() {
        panic!("{name} against LLVM: {}", printable(format!("{error:#}")));
    }
}

/// The differential test of a verifier, as the body of a `libfuzzer-sys` target.
pub struct FuzzTarget {
    harness: Harness,
    corpus: Corpus,
}

impl FuzzTarget {
    /// A target for `verify`. Of the `options` of `llvet fuzz`, it takes those for the judges, the features, the form
    /// and the corpus, where findings are saved.
    ///
    /// # Panics
    /// If the options are wrong, or the judges or the corpus cannot be opened.
    #[track_caller]
    pub fn new<T, E: Display>(
        name: &str,
        options: &str,
        verify: impl Fn(&[u8]) -> Result<T, E> + Send + Sync + 'static,
    ) -> FuzzTarget {
        let open = || -> Result<FuzzTarget> {
            let (args, setup) = prepare(options, Function::new(name, verify)?)?;
            let &[form] = args.source.form else { bail!("a target takes one `--form`, text or bitcode") };
            let judges = Judges::open(&setup)?;
            let corpus = args.store.create()?;
            let mut harness = Harness::new(judges, corpus.clone())?;
            harness.features = args.source.features();
            harness.form = form;
            Ok(FuzzTarget { harness, corpus })
        };
        open().unwrap_or_else(|error| panic!("{error:#}"))
    }

    /// Makes a module of libFuzzer's `bytes`, and has both sides judge it.
    ///
    /// # Panics
    /// On a finding that is not marked as known, once it is minimized and saved. That is how libFuzzer is told.
    pub fn check(&self, bytes: &[u8]) {
        if let Some(finding) = self.harness.check(bytes).unwrap_or_else(|error| panic!("{error}")) {
            panic!("\n{}", describe(&finding, Some(&self.corpus)));
        }
    }
}

fn prepare(options: &str, subject: Function) -> Result<(Fuzz, Setup)> {
    let words = shlex::split(options).context("the options have a quote that is not closed")?;
    let Command::Fuzz(args) = Cli::try_parse_from(["llvet".into(), "fuzz".into()].into_iter().chain(words))?.command
    else {
        bail!("these are not options of `fuzz`");
    };
    let setup = setup(&args, args.judges.setup(Some(Arc::new(subject)))?);
    Ok((args, setup))
}
