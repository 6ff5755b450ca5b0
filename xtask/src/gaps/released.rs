//! Takes the verifier of an old commit as the subject, and counts the gaps that campaigns find in it.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::Value;

use crate::project::build_release;

/// The old verifier as a server. Like our own as a subject, it names the rule that fired, and no more.
const SERVER: &str = r#"//! A server.
fn main() {
    for path in std::io::stdin().lines() {
        match llvet_verifier::verify_text(&std::fs::read(path.unwrap()).unwrap(), &Default::default()).as_deref() {
            Ok([]) => println!("valid"),
            Ok([first, ..]) => println!("invalid breaks {}", first.rule().id().replace('.', " ")),
            Err(_) => println!("invalid past a limit"),
        }
    }
}"#;

#[derive(Args)]
pub(crate) struct Options {
    /// The commit whose verifier is the subject
    #[arg(long, default_value = "5591e8a")]
    commit: String,
    /// The times at which the gaps are counted. Each of the two campaigns runs for the longest
    #[arg(long, value_delimiter = ',', default_value = "1,10,60")]
    minutes: Vec<u64>,
    /// How many cores a campaign uses
    #[arg(long, default_value = "2")]
    jobs: usize,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let checkout = super::check_out(&options.commit, "released")?;
    fs::create_dir(checkout.join("verifier/src/bin"))?;
    fs::write(checkout.join("verifier/src/bin/server.rs"), SERVER)?;
    let (server, llvet) = (super::build(&checkout, "llvet-verifier", "server")?, build_release()?);
    let longest = options.minutes.iter().max().context("no time is given")?;

    let columns: String = options.minutes.iter().map(|minutes| format!(" {minutes} min |")).collect();
    println!("| campaign | cases |{columns}\n| --- | --- |{}", " --- |".repeat(options.minutes.len()));
    for (name, flags) in [("guided", &[][..]), ("unguided", &["--unguided"])] {
        let corpus = checkout.join(name);
        let json = |arguments: &[&str]| -> Result<Vec<Value>> {
            let mut command = Command::new(&llvet);
            command.args(arguments).args(["--format", "json", "--corpus"]).arg(&corpus).stderr(Stdio::null());
            let output = command.current_dir(server.parent().context("no folder")?).output()?;
            ensure!(output.status.code().is_some_and(|code| code <= 1), "{command:?} failed");
            Ok(serde_json::Deserializer::from_slice(&output.stdout).into_iter().collect::<Result<_, _>>()?)
        };
        let (time, jobs) = (format!("--time={longest}m"), format!("--jobs={}", options.jobs));
        let started = std::time::UNIX_EPOCH.elapsed()?.as_millis() as u64;
        let summary = json(&[&["fuzz", "--subject-server", "./server", &time, &jobs], flags].concat())?;
        let is_gap = |finding: &&Value| finding["kind"] != "llvm-failed" && finding["provisional"] == false;
        let findings = json(&["triage"])?;
        let times: Vec<u64> =
            findings.iter().filter(is_gap).filter_map(|it| it["history"]["first_seen"].as_u64()).collect();
        let count = |minutes: &u64| times.iter().filter(|&&time| time <= started + 60_000 * minutes).count();
        let counts: String = options.minutes.iter().map(|minutes| format!(" {} |", count(minutes))).collect();
        println!("| {name} | {} |{counts}", summary[0]["cases"]);
    }
    println!("\nThe findings are in {}.", checkout.display());
    Ok(())
}
