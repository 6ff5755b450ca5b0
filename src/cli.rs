//! The commands and their options, which are also the text of `--help`.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use llvet_campaign::{Corpus, LaterStage, Setup, Shard, Subject};
use llvet_generator::{Faults, Feature, Features};
use llvet_ir::{Form, Version, Versions};

/// A verifier for LLVM IR, and the differential fuzzer that holds it against LLVM.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  llvet verify out.ll       check a module
  llvet fuzz                look for disagreements with LLVM for a minute
  llvet triage              list what was found

Exit status: 0 all is well; 1 invalid IR, or a disagreement; 2 the job could not be done."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

// Building the options of every command would be a tenth of the time that a small file takes.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Check modules with the Rust verifier alone
    #[command(after_help = "\
Examples:
  llvet verify out.ll
  clang -S -emit-llvm -o - a.c | llvet verify --strict -
  llvet verify --llvm all out.ll
  llvet verify out.bc libstd.rlib
  llvet verify --llvm 14 --allow debug-info --format json build/")]
    Verify(Verify),
    /// Look for modules on which the verifier and LLVM disagree
    #[command(after_help = "\
Examples:
  llvet fuzz --time 8h --corpus nightly
  llvet fuzz --seed 7 --cases 1000000 --shard 0/4
  llvet fuzz --subject './my-verifier --quiet' --seeds tests/
  llvet fuzz --subject-server 'python3 server.py' --without vectors,debug-info
  llvet fuzz --form bitcode --subject 'llvm-dis -o /dev/null'
  llvet fuzz --then bitcode --then 'passes=default<O2>' --fail-on llvm")]
    Fuzz(Fuzz),
    /// Write the cases that `fuzz` would try
    #[command(after_help = "Example:\n  llvet generate --out cases --count 1000 --seed 7 --faults none")]
    Generate(Generate),
    /// Show both verdicts on existing files
    #[command(after_help = "Examples:\n  llvet diff out.ll\n  llvet diff --oracle opt-14 tests/")]
    Diff(Diff),
    /// Shrink a module, keeping its disagreement, its first error, or the success of a test
    #[command(after_help = "\
Examples:
  llvet reduce broken.ll -o small.ll
  llvet reduce broken.bc -o small.bc
  llvet reduce big.ll -o small.ll --test ./still-crashes.sh")]
    Reduce(Reduce),
    /// Turn text into bitcode or back, without verifying it
    #[command(after_help = "\
Examples:
  llvet convert broken.bc -o broken.ll
  llvet convert --llvm 14 old.ll -o old.bc")]
    Convert(Convert),
    /// Judge the saved findings again and update their status
    #[command(after_help = "Examples:\n  llvet replay\n  llvet replay --corpus nightly --subject ./my-verifier")]
    Replay(Replay),
    /// List or show findings, mark them as known, date them, or export one as a lit test or a bug report
    #[command(after_help = "\
Examples:
  llvet triage
  llvet triage 3fa9c2d1
  llvet triage 3fa9c2d1 --known 'waits for the new parser'
  llvet triage 3fa9c2d1 --releases
  llvet triage 3fa9c2d1 --issue > report.md
  llvet triage 3fa9c2d1 --lit > test/Verifier/dominance.ll")]
    Triage(Triage),
    /// Write index.html, junit.xml and summary.md for a corpus
    #[command(after_help = "Example:\n  llvet report --corpus nightly --out report")]
    Report(Report),
    /// Join other corpora into this one
    #[command(after_help = "Example:\n  llvet merge --corpus nightly shards/*")]
    Merge(Merge),
    /// List the rules, or explain one with an example
    #[command(after_help = "Examples:\n  llvet rules\n  llvet rules ssa\n  llvet rules ssa.dominance")]
    Rules(Rules),
    /// List the features that the generator can use, for --without and --only
    #[command(after_help = "Example:\n  llvet features")]
    Features(Output),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  llvet completions bash > ~/.local/share/bash-completion/completions/llvet")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(crate) struct Verify {
    /// Modules, objects or archives that hold bitcode, folders of .ll and .bc files, or - for stdin
    #[arg(required = true, value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,
    /// Add the rules that the Language Reference states and LLVM does not check
    #[arg(long)]
    pub(crate) strict: bool,
    /// Verify stdin under this name, for another process of this program
    #[arg(long, hide = true)]
    pub(crate) alone: Option<String>,
    /// Colour the errors, for a process whose stdout is a terminal
    #[arg(long, hide = true)]
    pub(crate) color: bool,
    /// The dialect of LLVM IR, or `all` to learn which releases accept a file [default: 22]
    #[arg(long, value_name = "14..22|all", value_parser = dialects)]
    pub(crate) llvm: Option<Versions>,
    #[command(flatten)]
    pub(crate) rules: RuleOptions,
    /// List what LLVM's reader repairs in silence, with its present form
    #[arg(long)]
    pub(crate) upgrades: bool,
    /// How results are printed. JSON comes as one object a line, and SARIF as one log for all files
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: VerifyFormat,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum VerifyFormat {
    #[default]
    Human,
    Json,
    Sarif,
}

#[derive(Args)]
pub(crate) struct Fuzz {
    /// How long to run, as in 90s, 20m or 8h [default: 60s, or no limit with --cases]
    #[arg(long, value_parser = duration)]
    pub(crate) time: Option<Duration>,
    /// Try the cases numbered below N, which are the same for any number of jobs or shards
    #[arg(long, value_name = "N")]
    pub(crate) cases: Option<u64>,
    /// How many cores to use [default: all]
    #[arg(long, short, value_name = "N")]
    pub(crate) jobs: Option<NonZero<usize>>,
    /// Take only part I of N of the cases, counting from 0
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    pub(crate) shard: Shard,
    #[command(flatten)]
    pub(crate) source: CaseOptions,
    #[command(flatten)]
    pub(crate) judges: JudgeOptions,
    /// Give the subject only the modules that LLVM accepts. A flag such as -O2 in its command implies this
    #[arg(long)]
    pub(crate) valid_only: bool,
    /// Steer by LLVM's messages alone, and not by the blocks of its code that run
    #[arg(long)]
    pub(crate) unguided: bool,
    #[command(flatten)]
    pub(crate) store: Store,
    #[command(flatten)]
    pub(crate) output: Output,
}

#[derive(Args)]
pub(crate) struct Generate {
    /// The folder to write to
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) out: PathBuf,
    /// How many cases
    #[arg(long, value_name = "N")]
    pub(crate) count: u64,
    #[command(flatten)]
    pub(crate) source: CaseOptions,
    #[command(flatten)]
    pub(crate) dialect: Dialect,
    /// Also mutate the seeds of this corpus, as `fuzz --cases` on it would
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) corpus: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) output: Output,
}

#[derive(Args)]
pub(crate) struct Diff {
    /// Modules, objects or archives that hold bitcode, folders of .ll and .bc files, or - for stdin
    #[arg(required = true, value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) judges: JudgeOptions,
    #[command(flatten)]
    pub(crate) output: Output,
}

#[derive(Args)]
pub(crate) struct Reduce {
    /// The module, or - for stdin
    pub(crate) file: PathBuf,
    /// Where to write the result, or - for stdout. The extension .ll or .bc sets its form
    #[arg(short, long, value_name = "OUT")]
    pub(crate) out: PathBuf,
    /// Shrink while `CMD FILE` exits 0. A valid module stays valid
    #[arg(long, value_name = "CMD", conflicts_with_all = ["subject", "subject_server", "oracle", "then"])]
    pub(crate) test: Option<String>,
    /// Settle for the best so far after this long
    #[arg(long, value_parser = duration, default_value = "10m")]
    pub(crate) time: Duration,
    /// How many candidates to try side by side, which does not change the result. A command must allow for that
    #[arg(short, long, value_name = "N", default_value = "1")]
    pub(crate) jobs: NonZero<usize>,
    #[command(flatten)]
    pub(crate) judges: JudgeOptions,
    #[command(flatten)]
    pub(crate) output: Output,
}

#[derive(Args)]
pub(crate) struct Convert {
    /// The module, an object file that holds it, or - for stdin
    #[arg(value_name = "IN")]
    pub(crate) file: PathBuf,
    /// A .ll or a .bc file to write, or - for text on stdout
    #[arg(short, long, value_name = "OUT")]
    pub(crate) out: PathBuf,
    #[command(flatten)]
    pub(crate) dialect: Dialect,
}

#[derive(Args)]
pub(crate) struct Replay {
    /// The findings to judge [default: all]
    #[arg(value_name = "ID")]
    pub(crate) ids: Vec<String>,
    /// Judge the findings of the subject of this name: the one given is a fixed or renamed copy of it
    #[arg(long, value_name = "NAME")]
    pub(crate) instead_of: Option<String>,
    #[command(flatten)]
    pub(crate) judges: JudgeOptions,
    #[command(flatten)]
    pub(crate) store: Store,
    #[command(flatten)]
    pub(crate) output: Output,
}

#[derive(Args)]
pub(crate) struct Triage {
    /// Findings, each by its id or by a unique start or end of it [default: list all]
    #[arg(value_name = "ID")]
    pub(crate) ids: Vec<String>,
    /// Mark them as known, so that they no longer fail a run
    #[arg(long, value_name = "REASON", group = "action", requires = "ids")]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    pub(crate) known: Option<String>,
    /// Take that mark away
    #[arg(long, group = "action", requires = "ids")]
    pub(crate) reopen: bool,
    /// Print one finding as a lit test
    #[arg(long, group = "action", requires = "ids")]
    pub(crate) lit: bool,
    /// Print one finding as a bug report in Markdown, with a stock command that has just been run
    #[arg(long, group = "action", requires = "ids")]
    pub(crate) issue: bool,
    /// Show what each installed release of LLVM makes of them
    #[arg(long, group = "action", requires = "ids")]
    pub(crate) releases: bool,
    #[command(flatten)]
    pub(crate) store: Store,
    #[command(flatten)]
    pub(crate) output: Output,
}

#[derive(Args)]
pub(crate) struct Report {
    /// The folder to write to
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) out: PathBuf,
    /// Report on the night of this seed, and fail if it is missing [default: the latest night]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// How many shards that night had
    #[arg(long, value_name = "N", default_value = "1", requires = "seed")]
    pub(crate) shards: NonZero<u64>,
    #[command(flatten)]
    pub(crate) store: Store,
    #[command(flatten)]
    pub(crate) output: Output,
}

#[derive(Args)]
pub(crate) struct Merge {
    /// The other corpora, which are left as they are
    #[arg(required = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) others: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) store: Store,
    #[command(flatten)]
    pub(crate) output: Output,
}

#[derive(Args)]
pub(crate) struct Rules {
    /// A rule to explain, or a family to list
    pub(crate) id: Option<String>,
    #[command(flatten)]
    pub(crate) dialect: Dialect,
    #[command(flatten)]
    pub(crate) output: Output,
}

#[derive(Args)]
pub(crate) struct Dialect {
    /// The dialect of LLVM IR [default: 22, or that of the oracle that is given or found]
    #[arg(long, value_name = "14..22", value_parser = dialect)]
    pub(crate) llvm: Option<Version>,
}

#[derive(Args)]
pub(crate) struct RuleOptions {
    /// Switch off a rule or a family. `debug-info` forgives what plain `opt` forgives
    #[arg(long, value_name = "RULE|FAMILY", value_delimiter = ',')]
    allow: Vec<String>,
}

#[derive(Args)]
pub(crate) struct JudgeOptions {
    #[command(flatten)]
    dialect: Dialect,
    #[command(flatten)]
    rules: RuleOptions,
    /// Where LLVM's verdict comes from: any LLVM found, the Rust toolchain's, or this `opt` or libLLVM
    #[arg(long, value_name = "auto|rustc|PATH", default_value = "auto")]
    oracle: PathBuf,
    /// Test another verifier in place of ours: `CMD FILE` exits 0 for valid and 1 for invalid
    #[arg(long, value_name = "CMD", conflicts_with = "allow")]
    subject: Option<String>,
    /// Test a verifier that stays up: for each path on its stdin, it prints `valid` or `invalid MESSAGE`
    #[arg(long, value_name = "CMD", conflicts_with_all = ["allow", "subject"])]
    subject_server: Option<String>,
    /// Go on with each module that LLVM accepts: print, bitcode, passes[=PIPELINE] or codegen[=TRIPLE]
    #[arg(long, value_name = "STAGE")]
    then: Vec<LaterStage>,
    /// Also exit 1 on a new failure of LLVM itself
    #[arg(long, value_name = "llvm", value_parser = ["llvm"], hide_possible_values = true)]
    fail_on: Option<String>,
}

#[derive(Args)]
pub(crate) struct CaseOptions {
    /// The seed from which the cases follow [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Also plant faults in the .ll and .bc files below this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) seeds: Vec<PathBuf>,
    /// How cases are broken
    #[arg(long, default_value = "all")]
    #[arg(value_parser = PossibleValuesParser::new(["all", "none", "aimed", "blind"]).map(faults))]
    pub(crate) faults: Faults,
    /// What kind of file a case is
    #[arg(long, default_value = "text")]
    #[arg(value_parser = PossibleValuesParser::new(["text", "bitcode", "both"]).map(forms))]
    pub(crate) form: &'static [Form],
    /// Keep these features out of every case; `llvet features` lists them
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = feature)]
    without: Vec<Feature>,
    /// Use no features but these, and those that they need
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = feature)]
    only: Vec<Feature>,
}

#[derive(Args)]
pub(crate) struct Store {
    /// The folder of findings and seeds, which only `fuzz` and `merge` create [default: corpus]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) corpus: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Output {
    /// How results are printed. JSON comes as one object a line
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Human,
    Json,
}

impl RuleOptions {
    pub(crate) fn setup(&self) -> Setup {
        let mut setup = Setup::default();
        setup.allow.clone_from(&self.allow);
        setup
    }
}

impl JudgeOptions {
    /// `own` is the subject that this program has built in, unless that is our verifier.
    pub(crate) fn setup(&self, own: Option<Arc<dyn Subject>>) -> anyhow::Result<Setup> {
        let mut setup = self.rules.setup();
        anyhow::ensure!(own.is_none() || setup.allow.is_empty(), "--allow is for the rules of llvet's own verifier");
        setup.llvm = self.dialect.llvm;
        setup.oracle = self.oracle.clone().into();
        setup.subject = self.subject.clone();
        setup.subject_server = self.subject_server.clone();
        setup.own_subject = own;
        setup.then = self.then.clone();
        setup.fail_on_llvm = self.fail_on.is_some();
        Ok(setup)
    }
}

impl CaseOptions {
    pub(crate) fn features(&self) -> Features {
        let only = self.only.iter().map(|feature| feature.with_needs()).reduce(|all, more| all | more);
        only.unwrap_or(Features::ALL) - self.without.iter().copied().collect()
    }
}

impl Store {
    fn path(&self) -> &Path {
        self.corpus.as_deref().unwrap_or(Path::new("corpus"))
    }

    pub(crate) fn create(&self) -> Result<Corpus, llvet_campaign::Error> {
        Corpus::open(self.path())
    }

    pub(crate) fn open(&self) -> Result<Corpus, llvet_campaign::Error> {
        Corpus::open_existing(self.path())
    }
}

fn feature(name: &str) -> Result<Feature, &'static str> {
    Feature::named(name.trim()).ok_or("there is no such feature; `llvet features` lists them")
}

fn dialect(text: &str) -> Result<Version, String> {
    text.parse().ok().and_then(Version::from_major).ok_or_else(|| format!("the dialects are {}", Versions::ALL))
}

fn dialects(text: &str) -> Result<Versions, String> {
    if text == "all" { Ok(Versions::ALL) } else { dialect(text).map(|only| Versions::between(only, only)) }
}

/// A bare number is seconds.
fn duration(text: &str) -> Result<Duration, humantime::DurationError> {
    text.parse().map(Duration::from_secs).or_else(|_| humantime::parse_duration(text))
}

fn forms(name: String) -> &'static [Form] {
    match &*name {
        "text" => &[Form::Text],
        "bitcode" => &[Form::Bitcode],
        _ => &[Form::Text, Form::Bitcode],
    }
}

fn faults(name: String) -> Faults {
    match &*name {
        "none" => Faults::None,
        "aimed" => Faults::Aimed,
        "blind" => Faults::Blind,
        _ => Faults::All,
    }
}
