//! Measures llvet beside its peers in one run, and prints a table of ratios and targets.

mod bitcode;
mod faults;
mod fuzz;
mod reduce;
mod scaling;
mod stages;
mod verify;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use llvet_oracle::{reading_flags, verify_flag};
use tempfile::TempDir;

use crate::project::{build_release, root, succeed};

/// The release of the peers.
const LLVM: u32 = 22;

#[derive(Args)]
pub(crate) struct Options {
    /// The groups of rows to measure
    #[arg(default_values = ["verify", "fuzz", "stages", "reduce", "scaling"])]
    groups: Vec<Group>,
    /// C++ for the large module [default: a program of our own, repeated to about 85 MB of IR]
    #[arg(long, value_name = "FILE")]
    large: Option<PathBuf>,
    /// How long the campaign of the `soak` group runs
    #[arg(long, default_value = "30m", value_parser = humantime::parse_duration)]
    soak_time: Duration,
}

#[derive(Clone, Copy, ValueEnum)]
enum Group {
    Verify,
    Fuzz,
    Stages,
    Reduce,
    Scaling,
    Soak,
}

enum Target {
    None,
    AtLeast(f64),
    AtMost(f64),
}

struct Bench {
    root: PathBuf,
    llvet: PathBuf,
    scratch: TempDir,
    misses: usize,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut bench = Bench { root: root(), llvet: build_release()?, scratch: TempDir::new()?, misses: 0 };
    println!("| work | llvet | peer | result | target | met |\n| --- | --- | --- | --- | --- | --- |");
    for group in &options.groups {
        match group {
            Group::Verify => {
                verify::rows(&mut bench, options.large.as_deref()).and_then(|()| bitcode::rows(&mut bench))?
            }
            Group::Fuzz => fuzz::rows(&mut bench)?,
            Group::Stages => stages::rows(&mut bench)?,
            Group::Reduce => faults::rows(&mut bench).and_then(|()| reduce::rows(&mut bench))?,
            Group::Scaling => scaling::rows(&mut bench)?,
            Group::Soak => fuzz::soak(&mut bench, options.soak_time)?,
        }
    }
    ensure!(bench.misses == 0, "targets missed: {}", bench.misses);
    Ok(())
}

impl Bench {
    fn row(&mut self, work: &str, ours: &str, peer: &str, result: f64, target: Target) {
        let (is_met, target) = match target {
            Target::None => (true, "none".to_owned()),
            Target::AtLeast(least) => (result >= least, format!("at least {least}")),
            Target::AtMost(most) => (result <= most, format!("at most {most}")),
        };
        self.misses += usize::from(!is_met);
        println!("| {work} | {ours} | {peer} | {result:.2} | {target} | {} |", if is_met { "yes" } else { "NO" });
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// `llvet` with these words as arguments, in the scratch folder.
    fn llvet(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.llvet);
        command.args(arguments.split(' ')).current_dir(self.scratch.path());
        command
    }

    /// The command whose verdict is the reference.
    fn opt(&self, file: impl AsRef<Path>) -> Command {
        let mut command = Command::new(format!("opt-{LLVM}"));
        command.args([verify_flag(LLVM), "-disable-output"]).args(reading_flags(LLVM));
        command.arg(file.as_ref()).current_dir(self.scratch.path());
        command
    }

    /// Compiles C++, by default our own sample, into the scratch folder.
    fn compile(&self, source: Option<&Path>, flags: &str, out: &str) -> Result<()> {
        let sample = self.root.join("xtask/src/bench/sample.cpp");
        let mut clang = Command::new(format!("clang++-{LLVM}"));
        clang.args(["-w", "-S", "-emit-llvm"]).args(flags.split(' ')).arg(source.unwrap_or(&sample));
        succeed(clang.arg("-o").arg(self.path(out)))
    }
}

/// The wall-clock time of a command that must succeed.
fn seconds(command: &mut Command) -> Result<f64> {
    let started = Instant::now();
    succeed(command.stdout(Stdio::null()))?;
    Ok(started.elapsed().as_secs_f64())
}

/// The median time of each command. They take turns, so that a change in the machine's load falls on all.
fn race<const N: usize>(mut commands: [Command; N], rounds: usize) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            times.push(seconds(command)?);
        }
    }
    Ok(times.map(median))
}

/// A command's peak resident memory in MiB. GNU time starts it, since a child of ours would inherit our own peak.
fn peak_memory(command: &Command) -> Result<f64> {
    let output =
        under(&["time", "--format=%M"], command).stdout(Stdio::null()).output().context("cannot run GNU time")?;
    Ok(String::from_utf8_lossy(&output.stderr).lines().last().unwrap_or_default().parse::<f64>()? / 1024.0)
}

fn under(wrapper: &[&str], command: &Command) -> Command {
    let mut wrapped = Command::new(wrapper[0]);
    wrapped.args(&wrapper[1..]).arg(command.get_program()).args(command.get_args());
    wrapped.current_dir(command.get_current_dir().unwrap_or(Path::new(".")));
    wrapped
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

fn milliseconds(seconds: f64) -> String {
    format!("{:.1} ms", 1000.0 * seconds)
}
