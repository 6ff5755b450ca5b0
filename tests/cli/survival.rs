//! Signals, kills and a full disk lose nothing, and leave no process behind.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{DOMINANCE_CASES, MARKER, Sandbox, VALID};

/// With these switched off, findings come many a second.
const GAPS: &str = "--allow ssa,call,attribute,debug-info,metadata";

/// Starts a campaign, and returns once it has its judges and its signal handlers.
fn start(sandbox: &Sandbox, arguments: &str) -> Child {
    let mut command = sandbox.shell(&format!("exec llvet fuzz {GAPS} {arguments}"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stderr.take().unwrap()).read_line(&mut line).unwrap();
    assert!(line.starts_with("fuzzing"), "{line}");
    child
}

/// The live workers of this sandbox.
fn workers(sandbox: &Sandbox) -> Vec<Pid> {
    processes(sandbox, "llvet-worker")
}

fn processes(sandbox: &Sandbox, name: &str) -> Vec<Pid> {
    let marker = format!("{MARKER}={}\0", sandbox.path("").display());
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let holds = |path, text: &str| fs::read(path).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(text));
    let ours =
        processes.filter(|it| holds(it.path().join("environ"), &marker) && holds(it.path().join("cmdline"), name));
    ours.filter_map(|process| Pid::from_raw(process.file_name().to_str()?.parse().ok()?)).collect()
}

#[track_caller]
fn eventually(what: &str, condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(60), "never true: {what}");
        sleep(Duration::from_millis(10));
    }
}

/// The signals that end a run. Under `nohup` a child would inherit that one is ignored, which a handler here undoes.
fn ending_signals() -> [Signal; 3] {
    signal_hook::flag::register(Signal::HUP.as_raw(), Default::default()).unwrap();
    [Signal::INT, Signal::TERM, Signal::HUP]
}

fn saved(sandbox: &Sandbox) -> usize {
    fs::read_dir(sandbox.path("corpus/findings")).unwrap().count()
}

#[test]
fn sigkill_at_any_moment_leaves_a_whole_corpus_and_no_worker() {
    let sandbox = Sandbox::new();
    for round in 0..6u64 {
        let mut campaign = start(&sandbox, &format!("--time 1h --seed {round}"));
        // Timed from a save, so that the kill lands among writes however slow the machine is.
        let before = saved(&sandbox);
        eventually("a finding is saved", || saved(&sandbox) > before);
        sleep(Duration::from_micros(round.wrapping_mul(0x9e37_79b9_7f4a_7c15) % 150_000));
        campaign.kill().unwrap();
        campaign.wait().unwrap();
        eventually("no worker is left", || workers(&sandbox).is_empty());

        let replayed = sandbox.run_shell(0, &format!("llvet replay --format json {GAPS}; test $? -le 1"));
        assert!(!replayed.stderr.contains("damaged"), "{}", replayed.stderr);
        assert_eq!(replayed.json().len(), saved(&sandbox));
        // Some of LLVM's own crashes come and go with the layout of memory.
        let is_sound = |finding: &serde_json::Value| finding["status"] == "new" || finding["kind"] == "llvm-failed";
        assert!(replayed.json().iter().all(is_sound), "{}", replayed.stdout);
    }
}

#[test]
fn signals_end_a_campaign_with_a_summary() {
    for signal in ending_signals() {
        let sandbox = Sandbox::new();
        let campaign = start(&sandbox, "--time 1h --seed 1");
        eventually("a finding is saved", || sandbox.findings("corpus").values().any(|it| it["kind"] != "llvm-failed"));
        kill_process(Pid::from_child(&campaign), signal).unwrap();
        let output = campaign.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stdout).unwrap().contains("new or regressed"));
        eventually("no worker is left", || workers(&sandbox).is_empty());
    }
}

#[test]
fn signals_stop_a_running_test_save_the_best_so_far_and_clean_up() {
    let commands = ["reduce in.ll -o out.ll --test 'sh slow'", "diff --subject 'sh slow' in.ll"];
    for (signal, command) in ending_signals().into_iter().flat_map(|it| commands.map(|line| (it, line))) {
        let sandbox = Sandbox::new();
        sandbox.write("in.ll", format!("@unused = global i8 0\n{}", VALID.replace("add", "udiv")));
        let is_reducing = command.starts_with("reduce");
        let after_a_gain = "[ -e gain ] && sleep 600; grep -q udiv \"$1\" && (grep -q unused \"$1\" || :> gain)";
        sandbox.script("slow", if is_reducing { after_a_gain } else { "! grep -q udiv \"$1\" || sleep 600" });
        let mut child = sandbox
            .shell(&format!("mkdir tmp; TMPDIR=tmp exec llvet {command}"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        eventually("the test stalls", || !processes(&sandbox, "sleep\0").is_empty());
        (0..2).for_each(|_| kill_process(Pid::from_child(&child), signal).unwrap());
        assert_eq!(child.wait().unwrap().code(), Some(if is_reducing { 0 } else { 2 }));
        eventually("no child is left", || processes(&sandbox, "").is_empty());
        assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
        assert!(
            !is_reducing || (sandbox.read("out.ll").contains("udiv") && !sandbox.read("out.ll").contains("unused"))
        );
    }
}

#[test]
fn a_suspended_campaign_reports_no_hang() {
    let sandbox = Sandbox::new();
    let campaign = start(&sandbox, "--time 9s --faults none --format json");
    eventually("there are workers", || workers(&sandbox).len() > 3);
    let everyone = processes(&sandbox, "llvet");
    for signal in [Signal::STOP, Signal::CONT] {
        // A worker may have retired since it was listed.
        everyone.iter().for_each(|&process| _ = kill_process(process, signal));
        sleep(Duration::from_secs(if signal == Signal::STOP { 6 } else { 0 }));
    }
    let output = campaign.wait_with_output().unwrap();
    assert!(output.status.success() && String::from_utf8(output.stdout).unwrap().contains("\"findings\":[]"));
}

#[test]
fn a_finding_that_another_process_closes_meanwhile_still_fails_the_run() {
    let (sandbox, id) = Sandbox::with_finding();
    let endless = DOMINANCE_CASES.replace("--cases 300", "--time 1h");
    let campaign =
        sandbox.shell(&format!("exec llvet fuzz --allow ssa.dominance {endless}")).stdout(Stdio::null()).spawn();
    let mut campaign = campaign.unwrap();
    eventually("it has started", || sandbox.snapshot("corpus/runs").len() > 2);
    sleep(Duration::from_secs(3));
    sandbox.run_shell(0, "llvet replay; test $? -le 1");
    assert_eq!(sandbox.findings("corpus")[&id]["status"], "fixed");
    kill_process(Pid::from_child(&campaign), Signal::TERM).unwrap();
    assert_eq!(
        (campaign.wait().unwrap().code(), &sandbox.findings("corpus")[&id]["status"]),
        (Some(1), &"regressed".into())
    );
}

#[test]
fn an_overflow_of_llvms_stack_is_the_same_crash_under_any_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("deep.ll", format!("@g = external global {}i8{}", "{".repeat(200_000), "}".repeat(200_000)));
    for limit in ["1024", "$(ulimit -H -s)"] {
        let line = format!("ulimit -S -s {limit}; llvet diff --subject true deep.ll");
        sandbox.run_shell(0, &line).says("crash: recursion in LLParser::");
    }
}

#[test]
fn a_killed_worker_is_replaced_and_blames_nobody() {
    let sandbox = Sandbox::new();
    let campaign = start(&sandbox, "--time 1h --seed 1 --faults none --format json");
    for round in 0..6 {
        eventually("there are workers", || workers(&sandbox).len() > 1);
        let victims = workers(&sandbox);
        // It may have been replaced since it was listed.
        let _ = victims.get(round % 2).map(|&victim| kill_process(victim, Signal::KILL));
        sleep(Duration::from_millis(200));
    }
    kill_process(Pid::from_child(&campaign), Signal::TERM).unwrap();
    let output = campaign.wait_with_output().unwrap();
    let summary = String::from_utf8(output.stdout).unwrap();
    assert!(summary.contains("\"llvm_failed\":0") && !summary.contains("-failed"), "{summary}");
}

#[test]
fn two_campaigns_share_a_corpus() {
    let sandbox = Sandbox::new();
    let campaigns = [1, 1].map(|seed| start(&sandbox, &format!("--seed {seed} --cases 300 --format json")));
    let outputs = campaigns.map(|campaign| campaign.wait_with_output().unwrap());
    let saved = sandbox.findings("corpus");
    for output in outputs {
        assert_eq!(output.status.code(), Some(1));
        let summary: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(
            summary["findings"].as_array().unwrap().iter().all(|it| saved.contains_key(it["id"].as_str().unwrap()))
        );
    }
}

#[test]
#[ignore = "needs the right to mount a tmpfs in a new namespace"]
fn a_full_disk_ends_the_run_and_the_next_goes_on() {
    let sandbox = Sandbox::new();
    let fuzz = format!("llvet fuzz {GAPS} --seed 1 --corpus disk/corpus");
    sandbox.script(
        "fill",
        &format!(
            "mount -t tmpfs -o size=96k none disk || exit 9\n{fuzz}\nstatus=$?\ncp -r disk/corpus .\nexit $status"
        ),
    );
    sandbox.run_shell(2, "mkdir disk && unshare --mount --map-root-user sh fill").says("No space left");
    let before = sandbox.findings("corpus").len();
    sandbox.run(1, &format!("fuzz {GAPS} --seed 1 --cases 500"));
    assert!(0 < before && before < sandbox.findings("corpus").len());
}
