//! A campaign and a merge are killed at every write, rename and removal in turn.

#![cfg(target_os = "linux")]

use std::os::unix::process::ExitStatusExt;

use crate::sandbox::Sandbox;

/// Crashes in silence on a `load`, so that its finding is provisional and is then regrouped. It refuses a `store` only
/// until there is a file `fixed`.
const SUBJECT: &str = "read -r -d '' text < \"$1\"\n\
    if [[ $text = *' = load '* ]]; then kill -SEGV $$; fi\n\
    if [[ $text = *' store '* && ( ! -e fixed || $text = *volatile* ) ]]; then echo 'no stores'; exit 1; fi";
const JUDGE: &str = "--subject 'bash subject'";

/// Runs `line` on a new copy of the corpus `before`, killed at each of its changes in turn, and checks the result.
fn kill_at_each_change(sandbox: &Sandbox, line: &str, check: impl Fn()) {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/kill_at.c");
    sandbox.run_shell(0, &format!("cc -shared -fPIC -o kill_at.so '{source}' -ldl"));
    for change in 1.. {
        sandbox.run_shell(0, "rm -rf corpus && cp -r before corpus && : > renamed");
        let line = format!("LD_PRELOAD=./kill_at.so KILL_AT={change} exec llvet {line}");
        if sandbox.shell(&line).output().unwrap().status.signal().is_none() {
            return assert!(change > 10, "it made only {change} changes");
        }
        check();
    }
}

/// The causes of the findings, all of which must reproduce from the file that people read.
fn reproducing_causes(sandbox: &Sandbox) -> Vec<String> {
    let replayed = sandbox.run(1, &format!("replay --format json {JUDGE}")).json();
    assert!(replayed.iter().all(|it| it["status"] == "new" && it["skipped"].is_null()), "{replayed:?}");
    let findings = sandbox.findings("corpus");
    let files: Vec<String> = findings.keys().map(|id| format!("corpus/findings/{id}/minimized.ll")).collect();
    let answers = sandbox.run(1, &format!("diff --format json {JUDGE} {}", files.join(" "))).json();
    assert!(answers.iter().all(|it| it["kind"].is_string()), "{answers:?}");
    findings.values().map(|it| it["cause"].as_str().unwrap().to_owned()).collect()
}

/// Fills `corpus` by a campaign that finds both faults, and gives its command. The seed depends on the recipes.
fn find_both(sandbox: &Sandbox, corpus: &str, options: &str) -> String {
    let finds_both = |fuzz: &String| {
        sandbox.run_shell(0, &format!("rm -rf {corpus} && mkdir -p {corpus}/findings; llvet {fuzz} || true"));
        sandbox.findings(corpus).len() == 2
    };
    let fuzz = |seed| format!("fuzz {JUDGE} --faults none --only {options} --seed {seed} --jobs 1 --corpus {corpus}");
    (1..100).map(fuzz).find(finds_both).unwrap()
}

/// A sandbox whose corpus `before` has a finding on stores that stops reproducing with a fix, and whose corpus `other`
/// has a larger sample of it that does not.
fn partly_fixed() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.script("subject", SUBJECT);
    find_both(&sandbox, "before", "load-store --cases 4");
    sandbox.write("fixed", "");
    find_both(&sandbox, "other", "load-store,instruction-flags --cases 100");
    sandbox
}

#[test]
fn a_merge_that_is_killed_loses_no_finding_and_keeps_the_sample_that_reproduces() {
    let sandbox = partly_fixed();
    kill_at_each_change(&sandbox, "merge other", || {
        assert_eq!(sandbox.findings("corpus").len(), 2);
        sandbox.run(0, "merge other");
        assert_eq!(reproducing_causes(&sandbox), ["crash: signal 11", "no stores"]);
    });
    let stores = sandbox.findings("corpus").into_keys().find(|id| id.starts_with("no-stores")).unwrap();
    assert!(sandbox.read(&format!("corpus/findings/{stores}/minimized.ll")).contains("volatile"));
}

#[test]
fn a_campaign_that_is_killed_loses_no_finding_that_it_had_saved() {
    let sandbox = Sandbox::new();
    sandbox.script("subject", SUBJECT);
    sandbox.run_shell(0, "mkdir -p before/findings");
    let fuzz = find_both(&sandbox, "corpus", "load-store --cases 4");
    let had_both = std::cell::Cell::new(false);
    kill_at_each_change(&sandbox, &fuzz, || {
        // The reducer runs beside the job, so which changes come before the kill differs from run to run.
        let renamed = sandbox.read("renamed");
        let saved = [("findings/crash-signal-11", "crash: signal 11"), ("findings/no-stores", "no stores")];
        let saved: Vec<_> = saved.into_iter().filter(|(folder, _)| renamed.contains(folder)).collect();
        if !sandbox.findings("corpus").is_empty() || !saved.is_empty() {
            let causes = reproducing_causes(&sandbox);
            assert!(saved.iter().all(|(_, cause)| causes.iter().any(|it| it == cause)), "{causes:?}\n{renamed}");
        }
        had_both.set(had_both.get() || saved.len() == 2);
        sandbox.run(1, &fuzz);
        assert_eq!(reproducing_causes(&sandbox), ["crash: signal 11", "no stores"]);
        assert!(sandbox.findings("corpus").values().all(|finding| finding["minimal"] == true));
    });
    assert!(had_both.get());
}
