//! `--subject`: other verifiers, well-behaved or not.

use serde_json::Value;

use crate::sandbox::{Sandbox, VALID};

#[test]
fn a_subjects_findings_are_grouped_by_message_and_replayed_only_on_request() {
    let sandbox = Sandbox::new();
    sandbox
        .script("picky", "if grep -q ' = xor ' \"$1\"; then echo \"$1:$$:1: error: no xor in '%$$'\" >&2; exit 1; fi");
    sandbox.run(1, "fuzz --subject 'sh picky' --faults none --seed 1 --cases 150");
    let findings: Vec<Value> =
        sandbox.findings("corpus").into_values().filter(|it| it["kind"] != "llvm-failed").collect();
    assert_eq!(findings.iter().map(|it| it["cause"].as_str().unwrap()).collect::<Vec<_>>(), ["no xor in '_'"]);
    sandbox.run_shell(1, findings[0]["reproduce"].as_str().unwrap()).says("wrongly-rejected");

    sandbox.run(2, "replay").says("needs --subject");
    sandbox.run(1, "replay --subject 'sh picky'");
    sandbox.run(0, "replay --subject true").says("fixed");
}

#[test]
fn a_subject_that_cannot_work_is_refused_at_the_start() {
    let sandbox = Sandbox::new();
    sandbox.run(2, "fuzz --subject ./missing").says("cannot use `./missing`").says("not found");
    sandbox.run(2, "fuzz --subject false").says("trivially valid module was `invalid");
    sandbox.run(2, "fuzz --subject 'yes'").says("endless output");
    sandbox.run(2, "fuzz --subject 'sleep 600 #'").says("timeout");
}

#[test]
fn a_subject_that_fails_on_one_module_is_a_finding() {
    let sandbox = Sandbox::new();
    sandbox.script(
        "frail",
        "case $(cat \"$1\") in *crash*) kill -SEGV $$;; *hang*) sleep 600;; *flood*) exec yes;; \
            *lost*) exit 127;; esac",
    );
    let failures = [("crash", "crash: signal 11"), ("hang", "timeout"), ("flood", "endless output"), ("lost", "127")];
    for (name, words) in failures {
        sandbox.write("case.ll", VALID.replace("@f", &format!("@{name}")));
        sandbox.run(1, "diff --subject 'sh frail' case.ll").says("subject-failed").says(words);
    }
}
