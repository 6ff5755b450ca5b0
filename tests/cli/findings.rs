//! A finding's life from night to night, and what becomes of a corpus that was tampered with.

use crate::sandbox::{DOMINANCE_CASES, Sandbox};

/// Runs whose one case is valid: they fail or pass on their memory alone.
const WITHOUT_GAP: &str = "fuzz --cases 1 --faults none";
const WITH_GAP: &str = "fuzz --cases 1 --faults none --allow ssa.dominance";

fn status(sandbox: &Sandbox, corpus: &str, id: &str) -> String {
    sandbox.findings(corpus)[id]["status"].as_str().unwrap().to_owned()
}

#[test]
fn a_new_finding_goes_on_failing_runs() {
    let (sandbox, id) = Sandbox::with_finding();
    let before = sandbox.snapshot("corpus/findings");
    sandbox.run(1, WITH_GAP).says(&id);
    sandbox.run(1, "replay --allow ssa.dominance");
    assert_eq!(status(&sandbox, "corpus", &id), "new");
    assert_eq!(before, sandbox.snapshot("corpus/findings"));
}

#[test]
fn a_known_finding_passes_and_is_pointed_out_when_it_stops_reproducing() {
    let (sandbox, id) = Sandbox::with_finding();
    sandbox.run(0, &format!("triage {} --known 'next week'", &id[id.len() - 8..]));
    sandbox.run(0, WITH_GAP);
    sandbox.run(0, &format!("triage {id}")).says("known").says("next week").says("llvet diff");
    sandbox.run(0, &format!("triage {id} --reopen"));
    sandbox.run(1, WITH_GAP);
    sandbox.run(0, &format!("triage {id} --known again"));
    sandbox.run(0, WITHOUT_GAP).says("was known, and no longer reproduces");
    sandbox.run(2, "triage nonesuch").says("no finding `nonesuch`");
}

#[test]
fn a_fixed_finding_passes_until_it_regresses() {
    let (sandbox, id) = Sandbox::with_finding();
    sandbox.run(0, "replay").says("(was new)");
    assert_eq!(status(&sandbox, "corpus", &id), "fixed");
    sandbox.run(0, WITHOUT_GAP);
    sandbox.run(1, WITH_GAP).says("(was fixed)");
    assert_eq!(status(&sandbox, "corpus", &id), "regressed");
    sandbox.run(1, "replay --allow ssa.dominance");
    sandbox.run(0, "replay");
}

#[test]
fn a_merge_keeps_a_triage_and_reveals_a_regression() {
    let (sandbox, id) = Sandbox::with_finding();
    sandbox.run_shell(0, "cp -r corpus known && cp -r corpus fixed");
    sandbox.run(0, &format!("triage --corpus known {id} --known 'on purpose'"));
    sandbox.run(0, "replay --corpus fixed");
    sandbox.run(0, "merge --corpus fixed corpus");
    assert_eq!(status(&sandbox, "fixed", &id), "fixed");

    sandbox.run(1, &format!("fuzz --corpus later --allow ssa.dominance {DOMINANCE_CASES}"));
    for (corpus, expected) in [("known", "known"), ("fixed", "regressed")] {
        sandbox.run(0, &format!("merge --corpus {corpus} later"));
        assert_eq!(status(&sandbox, corpus, &id), expected);
    }
}

#[test]
fn a_corpus_of_format_1_opens_whole_with_its_ids_and_marks() {
    let (sandbox, source) = (Sandbox::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
    sandbox.run_shell(0, &format!("cp -r '{source}/corpus-format-1' old && cp '{source}'/subjects/crash-on-store ."));
    let saved = |corpus: &str| -> Vec<_> {
        let findings = sandbox.findings(corpus).into_iter();
        findings.map(|(id, it)| (id, it["status"].clone(), it["history"]["reason"].clone())).collect()
    };
    let before = saved("old");
    for (id, status, _) in &before {
        assert!(sandbox.read(&format!("old/findings/{id}/finding.json")).contains(&format!("\"status\": {status}")));
    }
    assert_eq!((before.len(), before.iter().filter(|it| it.1 == "known").count()), (4, 2));
    sandbox.run(0, "merge --corpus corpus old");
    assert_eq!((saved("corpus"), sandbox.snapshot("corpus/seeds").len()), (before.clone(), 3));
    sandbox.run(0, "report --out report");

    // The marks go on covering what they were made for.
    sandbox.run(0, &format!("fuzz --corpus old --allow ssa.dominance {DOMINANCE_CASES}")).says("known");
    let crashes = "fuzz --corpus old --faults none --only load-store --cases 20 --seed 1 --subject";
    sandbox.run(0, &format!("{crashes} 'sh crash-on-store'")).says("crash-signal-11-65bdcc76");
    assert!(before.iter().filter(|it| it.1 == "known").all(|it| saved("old").contains(it)));
}

#[test]
fn a_mistyped_corpus_is_refused_and_not_created() {
    let sandbox = Sandbox::new();
    for command in ["replay", "report --out report", "triage", "generate --count 1 --out cases"] {
        sandbox.run(2, &format!("{command} --corpus typo")).says("no corpus at typo");
    }
    assert!(!sandbox.path("typo").exists());
}

#[test]
fn every_mark_is_made_before_any_is_printed() {
    let sandbox = Sandbox::new();
    sandbox.run(1, &format!("fuzz --allow ssa,phi,cfg {DOMINANCE_CASES}"));
    let ids: Vec<String> = sandbox.findings("corpus").into_keys().collect();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    sandbox.shell(&format!("llvet triage --known all {}", ids.join(" "))).stdout(writer).status().unwrap();
    assert!(ids.len() > 3 && sandbox.findings("corpus").values().all(|finding| finding["status"] == "known"));
}

#[test]
fn a_damaged_finding_is_an_error_after_all_other_work_and_a_newer_one_refused() {
    let (sandbox, id) = Sandbox::with_finding();
    sandbox.write("corpus/findings/torn/finding.json", "{\"format\": 1, \"id\"");
    sandbox.run(2, "replay --allow ssa.dominance").says("damaged").says("findings/torn").says(&id);
    for command in [WITHOUT_GAP, "triage", "report --out report", "merge --corpus copy corpus"] {
        sandbox.run(2, command).says("findings/torn");
    }
    assert_eq!(status(&sandbox, "copy", &id), "fixed");
    assert!(sandbox.read("report/summary.md").contains("torn"));

    sandbox.write("corpus/findings/torn/finding.json", "{\"format\": 3}");
    for command in ["replay", WITH_GAP, "report --out report", "merge --corpus other corpus"] {
        sandbox.run(2, command).says("format 3").says("upgrade");
    }
}

#[test]
fn a_finding_that_llvm_has_no_verdict_on_stays_open() {
    let (sandbox, id) = Sandbox::with_finding();
    let crashes = "define void @f(ptr %p) { load i8, ptr %p, !range !{null, null} ret void }";
    sandbox.write(&format!("corpus/findings/{id}/minimized.ll"), crashes);
    sandbox.run(2, "replay").says("no two verdicts");
    assert_eq!(status(&sandbox, "corpus", &id), "new");
}

#[test]
fn files_that_llvet_did_not_write_are_left_alone() {
    let (sandbox, id) = Sandbox::with_finding();
    let mut foreign: Vec<_> = (0..300).map(|number| format!("corpus/runs/0-{number}.json")).collect();
    foreign.push(format!("corpus/findings/{id}/samples/notes.txt"));
    foreign.iter().for_each(|name| sandbox.write(name, "mine"));
    sandbox.run(0, WITHOUT_GAP);
    assert!(foreign.iter().all(|name| sandbox.read(name) == "mine"));
}

#[test]
fn each_finding_that_the_project_keeps_gets_llvms_verdict_or_at_least_one() {
    let sandbox = Sandbox::new();
    sandbox.run(0, concat!("merge '", env!("CARGO_MANIFEST_DIR"), "/corpus'"));
    let findings = sandbox.findings("corpus");
    assert!(findings.values().filter(|finding| finding["kind"] == "llvm-failed").count() >= 15);
    for (id, finding) in findings {
        let dialect = finding["llvm_version"].as_str().unwrap().split('.').next().unwrap();
        let verify = format!("llvet verify --llvm {dialect} corpus/findings/{id}/minimized.ll");
        let expected = match finding["llvm"]["verdict"].as_str().unwrap() {
            "valid" => "-eq 0",
            "invalid" => "-eq 1",
            _ => "-le 1",
        };
        sandbox.run_shell(0, &format!("{verify}; test $? {expected}"));
    }
}
