//! A Rust closure as the subject: whatever it does to its process is a finding, and the campaign goes on.

use std::hint::black_box;
use std::panic;
use std::process::{Command, Stdio};
use std::sync::Arc;

use llvet::campaign::{Campaign, Cases, Corpus, Faults, Feature, Function, Judges, Kind, Setup, Version};

fn holds(text: &[u8], word: &str) -> bool {
    String::from_utf8_lossy(text).contains(word)
}

#[inline(never)]
fn recurse(depth: u64) -> u64 {
    if black_box(depth) == u64::MAX { 0 } else { black_box([recurse(depth + 1); 8])[0] }
}

#[inline(never)]
fn spin() {
    while black_box(true) {}
}

#[test]
fn a_panic_an_abort_an_overflow_an_exit_and_a_hang_are_five_findings() {
    let captured = String::from(" = select ");
    let frail = move |text: &[u8]| {
        assert!(!holds(text, &captured), "no selects");
        match () {
            () if holds(text, " = load ") => std::process::abort(),
            () if holds(text, " = phi ") => _ = recurse(0),
            () if holds(text, " = freeze ") => std::process::exit(1),
            () if holds(text, " = icmp ") => spin(),
            () => {}
        }
        Ok::<(), String>(())
    };
    let (mut setup, folder) = (Setup::default(), tempfile::tempdir().unwrap());
    setup.own_subject = Some(Arc::new(Function::new("frail", frail).unwrap()));
    let mut cases = Cases::new(Version::V22, Faults::None, 1);
    let features = ["select", "load-store", "pointers", "phi", "branches", "freeze", "comparisons"];
    cases.restrict(features.into_iter().filter_map(Feature::named).collect());
    let mut campaign = Campaign::new(Judges::open(&setup).unwrap(), cases, Corpus::open(folder.path()).unwrap());
    campaign.count = Some(50);

    let summary = campaign.run(|_| {}).unwrap();
    let found: Vec<_> = summary.findings.iter().map(|seen| (&seen.finding.cause, seen.finding.sample())).collect();
    let expected = [
        ("panic at embed.rs", "select"),
        ("", "load"),
        ("recursion in embed::recurse", "phi"),
        ("exit status 1", "freeze"),
        ("timeout", "icmp"),
    ];
    for (cause, opcode) in expected {
        assert!(
            found.iter().any(|it| it.0.contains(cause) && it.1.minimal && holds(&it.1.minimized, opcode)),
            "{opcode}: {found:?}"
        );
    }
    assert!(summary.findings.iter().all(|seen| seen.finding.kind == Kind::SubjectFailed));
    assert_eq!((summary.run.cases, found.len()), (50, 5), "{:?}", found.iter().map(|it| it.0).collect::<Vec<_>>());
}

#[test]
fn a_closure_that_sleeps_forever_hangs_too() {
    let sleepy = |text: &[u8]| {
        while holds(text, "@sleep") {
            std::thread::park();
        }
        Ok::<(), String>(())
    };
    let mut setup = Setup::default();
    setup.own_subject = Some(Arc::new(Function::new("sleepy", sleepy).unwrap()));
    let answers = Judges::open(&setup).unwrap().compare(b"declare void @sleep()").unwrap();
    assert!(answers.subject.message.starts_with("timeout"), "{answers:?}");
}

#[test]
fn a_test_passes_on_agreement_and_fails_with_the_minimized_module() {
    llvet::test("any", "--faults none --cases 50", |_| Ok::<(), String>(()));
    let picky = |text: &[u8]| if holds(text, " = udiv ") { Err("no division") } else { Ok(()) };
    let failure = panic::catch_unwind(|| llvet::test("picky", "--faults none --cases 300", picky)).unwrap_err();
    let message = failure.downcast_ref::<String>().unwrap();
    assert!(
        message.contains("no division") && message.contains(" = udiv ") && message.lines().count() < 20,
        "{message}"
    );
}

#[test]
fn a_fuzz_target_panics_on_a_finding_once_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let options = format!("--valid-only --only select --corpus '{}'", folder.path().display());
    let frail = |text: &[u8]| if holds(text, " = select ") { std::process::abort() } else { Ok::<(), String>(()) };
    let target = llvet::FuzzTarget::new("frail", &options, frail);
    let input = |seed: u32| {
        (0..2048u32).map(|at| ((at + seed).pow(2).wrapping_mul(0x9e37_79b9) >> 24) as u8).collect::<Vec<_>>()
    };
    let failure = panic::catch_unwind(panic::AssertUnwindSafe(|| (0..500).for_each(|seed| target.check(&input(seed)))));
    assert!(failure.unwrap_err().downcast_ref::<String>().unwrap().contains(" = select "));
    assert_eq!(Corpus::open(folder.path()).unwrap().contents().unwrap().findings.len(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn no_variable_makes_a_worker_of_a_program_that_another_has_started() {
    let (_ours, theirs) = std::os::unix::net::UnixStream::pair().unwrap();
    for stdin in [Stdio::null(), std::os::fd::OwnedFd::from(theirs).into()] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_llvet"));
        command.arg("--version").env("LLVET_WORKER", "1").env("LLVET_WORKER_LIBRARY", "missing.so").stdin(stdin);
        assert!(command.output().unwrap().stdout.starts_with(b"llvet "));
    }
}
