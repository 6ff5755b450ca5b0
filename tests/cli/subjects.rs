//! `--subject` and `--subject-server`: other verifiers, well-behaved or not. Some of them are in `tests/subjects`.

use serde_json::Value;

use crate::sandbox::{Sandbox, VALID};

/// Few and small cases, since each costs a process.
const SMALL: &str = "--valid-only --faults none --seed 1 --cases 30 --only phi,select,load-store";

fn subject(name: &str) -> String {
    format!("\"'{}/tests/subjects/{name}'\"", env!("CARGO_MANIFEST_DIR"))
}

/// The findings against subjects, each with its minimized case.
fn findings(sandbox: &Sandbox) -> Vec<(Value, String)> {
    let against_subjects = sandbox.findings("corpus").into_iter().filter(|(_, it)| it["kind"] != "llvm-failed");
    against_subjects.map(|(id, it)| (it, sandbox.read(&format!("corpus/findings/{id}/minimized.ll")))).collect()
}

fn causes(sandbox: &Sandbox) -> Vec<String> {
    findings(sandbox).iter().map(|(finding, _)| finding["cause"].as_str().unwrap().to_owned()).collect()
}

fn mark_all_known(sandbox: &Sandbox) {
    sandbox.run(
        0,
        &format!("triage --known seen {}", sandbox.findings("corpus").into_keys().collect::<Vec<_>>().join(" ")),
    );
}

#[test]
fn a_finding_is_judged_only_by_its_own_subject() {
    let sandbox = Sandbox::new();
    sandbox
        .script("picky", "if grep -q ' = phi ' \"$1\"; then echo \"$1:$$:1: error: no phi in '%$$'\" >&2; exit 1; fi");
    sandbox.run(1, &format!("fuzz --subject 'sh picky' {SMALL}"));
    assert_eq!(causes(&sandbox), ["no phi in '_'"]);
    let finding = &findings(&sandbox)[0].0;
    sandbox.run_shell(1, finding["reproduce"].as_str().unwrap()).says("wrongly-rejected");

    sandbox.run(2, "replay").says("needs --subject");
    sandbox.run(2, "replay --subject true").says("needs --subject");
    sandbox.run(2, &format!("replay --subject true {}", finding["id"])).says("needs --subject");
    sandbox.run(0, &format!("fuzz --subject true {SMALL}"));
    sandbox.run(1, "replay --subject 'sh picky'");
    sandbox.run(0, "replay --subject true --instead-of 'sh picky'").says("fixed");
}

#[test]
fn a_message_that_differs_each_time_is_one_finding() {
    let sandbox = Sandbox::new();
    sandbox.run(1, &format!("fuzz --subject {} {SMALL}", subject("temp-path")));
    assert!(matches!(&findings(&sandbox)[..], [(finding, case)] if case.contains("phi") && finding["minimal"] == true));

    let sandbox = Sandbox::new();
    let token = "$(tr -dc a-z < /dev/urandom | head -c 9)";
    sandbox.script("tagged", &format!("if grep -q ' = phi ' \"$1\"; then echo \"job {token} has a phi\"; exit 1; fi"));
    sandbox.run(1, &format!("fuzz --subject 'sh tagged' {SMALL}"));
    assert_eq!(causes(&sandbox), ["job _ has a phi"]);
}

#[test]
fn a_slow_refusal_is_a_refusal() {
    let sandbox = Sandbox::new();
    sandbox.run(1, &format!("fuzz --subject {} {SMALL} --time 4s", subject("slow-refusal")));
    let found = findings(&sandbox);
    assert!(matches!(&found[..], [(it, case)] if case.contains("select") && it["cause"] == "unsupported select"));
}

#[test]
fn the_replay_is_part_of_the_time_and_what_it_leaves_is_counted() {
    let sandbox = Sandbox::new();
    sandbox.script("picky", "! grep -q ' = phi ' \"$1\" || { [ -e slow ] && sleep 0.2; echo 'no phi'; exit 1; }");
    sandbox.run(1, &format!("fuzz --subject 'sh picky' {SMALL}"));
    sandbox.run_shell(0, "touch slow; cd corpus/findings; for n in $(seq 200); do cp -r no-phi-* copy-$n; done");
    let summary =
        sandbox.run(1, "fuzz --subject 'sh picky' --only select --faults none --time 2s --format json").json();
    assert!(summary[0]["omissions"]["not_replayed"].as_u64() > Some(100) && summary[0]["cases"].as_u64() > Some(0));
}

#[test]
fn what_one_run_leaves_to_minimize_the_next_finishes() {
    let sandbox = Sandbox::new();
    sandbox.script("frail", "! grep -q ' = load ' \"$1\" || { [ -e slow ] && sleep 0.7; kill -SEGV $$; }");
    let fuzz = "fuzz --subject 'sh frail' --only load-store --faults none --seed 1 --format json";
    sandbox.write("slow", "");
    assert_eq!(sandbox.run(1, &format!("{fuzz} --time 2s")).json()[0]["omissions"]["not_minimized"], 1);
    sandbox.run_shell(0, "rm slow && cp -r corpus before");
    sandbox.run(1, &format!("{fuzz} --cases 1"));
    // The provisional finding is gone for good.
    sandbox.run(0, "merge before");
    assert!(matches!(&findings(&sandbox)[..], [(it, _)] if it["minimal"] == true && it["needs"][0] == "load"));
}

#[test]
fn a_banner_does_not_merge_refusals() {
    let sandbox = Sandbox::new();
    sandbox.run(1, &format!("fuzz --subject {} {SMALL}", subject("banner")));
    assert_eq!(causes(&sandbox), ["bad select condition", "a phi needs a type"]);
}

#[test]
#[ignore = "needs python3"]
fn three_exceptions_are_three_findings() {
    let sandbox = Sandbox::new();
    // Few cases have a store and no load, and which seeds make one depends on the recipes.
    for seed in 1..20 {
        let options = SMALL.replace("--seed 1", &format!("--seed {seed}"));
        sandbox.run(1, &format!("fuzz --subject {} {options}", subject("three-exceptions")));
        if causes(&sandbox).len() >= 3 {
            break;
        }
    }
    let places = [
        "IndexError at three-exceptions:11",
        "KeyError at three-exceptions:7",
        "ZeroDivisionError at three-exceptions:9",
    ];
    assert_eq!(causes(&sandbox), places.map(|place| format!("crash: {place}")));
}

#[test]
fn a_known_mark_hides_no_other_bug() {
    let refuse = "echo 'cannot lower this'; exit 1";
    for (first, second) in [("kill -SEGV $$", "kill -SEGV $$"), (refuse, refuse)] {
        let sandbox = Sandbox::new();
        let on_load = format!("if grep -q ' = load ' \"$1\"; then {first}; fi");
        let fuzz = format!("fuzz --subject 'sh frail' {SMALL}");
        sandbox.script("frail", &on_load);
        sandbox.run(1, &fuzz);
        mark_all_known(&sandbox);
        sandbox.run(0, &fuzz.replace("--seed 1", "--seed 2").replace("phi", "floats,vectors,atomics"));
        assert_eq!(findings(&sandbox).len(), 1);

        sandbox.script("frail", &format!("{on_load}\nif grep -q '^ *store ' \"$1\"; then {second}; fi"));
        sandbox.run(1, &fuzz);
        let new: Vec<_> = findings(&sandbox).into_iter().filter(|(finding, _)| finding["status"] == "new").collect();
        assert!(matches!(&new[..], [(_, case)] if case.contains("store") && !case.contains("load")), "{new:?}");
    }
}

#[test]
fn what_does_not_repeat_is_saved_as_unstable_and_stays_open() {
    let sandbox = Sandbox::new();
    sandbox.script("moody", "if grep -q ' = phi ' \"$1\" && mkdir once 2> /dev/null; then echo 'bad luck'; exit 1; fi");
    let summary = sandbox.run(1, &format!("fuzz --subject 'sh moody' {SMALL} --format json")).json().remove(0);
    assert_eq!((&summary["omissions"]["unstable"], &summary["findings"][0]["unstable"]), (&1.into(), &true.into()));
    sandbox.run(1, "replay --subject 'sh moody'").says("(unstable)");
}

#[test]
fn a_subject_that_cannot_work_is_refused_at_the_start() {
    let sandbox = Sandbox::new();
    sandbox.run(2, "fuzz --subject ./missing").says("cannot use `./missing`").says("not found");
    sandbox.run(2, "fuzz --subject false").says("trivially valid module was `invalid");
    sandbox.run(2, "fuzz --subject 'yes'").says("endless output");
    sandbox.run(2, "fuzz --subject 'sleep 600 #'").says("timeout");
    sandbox.run(2, "fuzz --subject-server ./missing").says("cannot use `./missing`").says("not found");
    sandbox.run(2, "fuzz --subject-server 'yes valid'").says("more than one answer");
    assert!(!sandbox.path("corpus").exists());
}

#[test]
fn a_subject_that_breaks_down_is_a_broken_tool_and_no_finding() {
    for breakdown in ["rm frail; exit 127", "echo 'licence expired'; exit 1"] {
        let sandbox = Sandbox::new();
        sandbox.script("frail", &format!("echo >> calls; if [ $(wc -l < calls) -gt 20 ]; then {breakdown}; fi"));
        sandbox.run(2, &format!("fuzz --subject 'sh frail' {SMALL}")).says("cannot use `sh frail`");
        assert_eq!(findings(&sandbox), []);
        sandbox.run(2, "report --out report").says("failed: cannot use");
    }
}

#[test]
#[ignore = "needs opt-22"]
fn an_oracle_that_breaks_down_is_named() {
    let sandbox = Sandbox::new();
    let oracle = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/subjects/opt-that-breaks");
    let line = format!("touch calls && CALLS=calls llvet fuzz --oracle '{oracle}' --cases 100");
    sandbox.run_shell(2, &line).says("cannot use").says("opt-that-breaks");
    assert!(sandbox.findings("corpus").is_empty());
}

#[test]
fn a_subject_that_fails_on_one_module_is_a_finding() {
    let sandbox = Sandbox::new();
    let faults = "case $(cat \"$1\") in *crash*) kill -SEGV $$;; *hang*) sleep 600;; *flood*) exec yes;; \
        *lost*) exit 127;; esac";
    sandbox.script("frail", faults);
    sandbox.script(
        "server",
        &format!("echo starting; judge() {{ {faults}; }}; while read -r it; do judge \"$it\"; echo valid; done"),
    );
    let failures = [("crash", "crash: signal 11"), ("hang", "timeout"), ("flood", "endless output"), ("lost", "127")];
    for (name, words) in failures {
        sandbox.write("case.ll", VALID.replace("@f", &format!("@{name}")));
        sandbox.run(1, "diff --subject 'sh frail' case.ll").says("subject-failed").says(words);
        if name != "flood" {
            sandbox.run(1, "diff --subject-server 'sh server' case.ll").says("subject-failed").says(words);
        }
    }
}

#[test]
fn a_server_is_restarted_when_it_dies_or_retires() {
    let sandbox = Sandbox::new();
    let judge = "if grep -q ' = load ' \"$it\"; then kill -SEGV $$; elif grep -q ' = phi ' \"$it\"; \
        then echo \"invalid $it:3: no phi\"; else echo valid; fi";
    sandbox.script("server", &format!("for _ in 1 2 3 4 5 6 7; do read -r it || exit; {judge}; done"));
    let summary = sandbox.run(1, &format!("fuzz --subject-server 'sh server' {SMALL} --format json")).json().remove(0);
    assert_eq!(
        (summary["cases"].as_u64(), causes(&sandbox)),
        (Some(30), vec!["crash: signal 11".into(), "no phi".into()])
    );
    sandbox.run_shell(1, findings(&sandbox)[1].0["reproduce"].as_str().unwrap()).says("wrongly-rejected");
}

#[test]
fn a_server_may_replace_the_file_that_it_is_given() {
    let sandbox = Sandbox::new();
    let judge = "if grep -q udiv \"$it\"; then echo invalid no division; else echo valid; fi";
    let replace = "cp \"$it\" \"$it.new\"; mv \"$it.new\" \"$it\"";
    sandbox.script("server", &format!("while read -r it; do {replace}; {judge}; done"));
    sandbox.write("case.ll", VALID.replace("add", "udiv"));
    sandbox.run(1, "diff --subject-server 'sh server' case.ll").says("no division");
}

#[test]
fn what_a_subject_lacks_is_learned_and_used_rarely_the_same_way_on_any_number_of_jobs() {
    let sandbox = Sandbox::new();
    let judge =
        "if grep -qE '[^\"]![0-9{]|@llvm[.]|<[0-9]+ x ' \"$it\"; then echo invalid no idea; else echo valid; fi";
    sandbox.script("server", &format!("while read -r it; do {judge}; done"));
    let fuzz = "fuzz --subject-server 'sh server' --faults none --seed 1 --cases 200 --format json";
    let [one, two] =
        [1, 2].map(|jobs| sandbox.run(1, &format!("{fuzz} --jobs {jobs} --corpus c{jobs}")).json().remove(0));
    assert!(one["subject_accepts_valid"].as_f64() > Some(0.7), "{one}");
    assert_eq!((&one["subject_accepts_valid"], &one["probes"]), (&two["subject_accepts_valid"], &two["probes"]));
    let lacks = one["subject_lacks"].as_array().unwrap();
    assert!(["metadata", "intrinsics", "vectors"].iter().all(|&name| lacks.contains(&name.into())), "{lacks:?}");
    assert!(!lacks.contains(&"phi".into()), "{lacks:?}");
}

#[test]
#[ignore = "needs python3"]
fn the_fault_behind_what_a_subject_lacks_is_found() {
    let sandbox = Sandbox::new();
    let fuzz = format!("fuzz --valid-only --subject-server {} --seed 1 --cases 10000", subject("server-small-subset"));
    sandbox.run(1, &fuzz).says("--without").says("too-many-incoming-values");
}

#[test]
fn the_scorecard_shows_each_miss_with_its_module_and_its_rule() {
    let sandbox = Sandbox::new();
    sandbox.script("lax", "llvet verify --allow ssa.dominance \"$1\" > /dev/null || { echo refused; exit 1; }");
    sandbox.run(1, "fuzz --subject 'sh lax' --only phi,integer-arithmetic --faults aimed --seed 1 --cases 150");
    sandbox.run(0, "report --out report");
    assert!(sandbox.read("report/summary.md").contains("misses 1 and never got to"));
    let page = sandbox.read("report/index.html");
    let miss = page.split_once(">missed<").unwrap().1.split_once("</details>").unwrap().0;
    assert!(miss.contains("ssa.dominance") && miss.contains("define ") && miss.contains("does not dominate"), "{miss}");
    assert!(!page.contains("Enforced (0)"));
}

#[test]
#[ignore = "needs llvm-22-dev, and a python3 with llvmlite"]
fn the_example_servers_work() {
    let (sandbox, examples) = (Sandbox::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/examples"));
    sandbox.run_shell(
        0,
        &format!("cc -Wall -Werror '{examples}/server.c' $(llvm-config-22 --cflags --ldflags --libs) -o server"),
    );
    sandbox.write("good.ll", VALID);
    sandbox.write("bad.ll", crate::sandbox::UNDOMINATED);
    for server in ["./server".to_owned(), format!("\"python3 '{examples}/server.py'\"")] {
        sandbox
            .run(0, &format!("diff --subject-server {server} good.ll bad.ll"))
            .says("subject: invalid: Instruction does not");
        let fuzz = format!(
            "llvet fuzz --subject-server {server} --seed 1 --cases 1000 --time 20s --format json; test $? -le 1"
        );
        assert!(sandbox.run_shell(0, &fuzz).json()[0]["subject_accepts_valid"].as_f64() > Some(0.5));
    }
}
