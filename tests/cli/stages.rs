//! What LLVM goes on to do with a module that it has accepted.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, VALID};

/// LLVM 22 writes this attribute and cannot read it back.
const UNREADABLE: &str = "@g = global i8 0\ndeclare void @f() hybrid_patchable\n";

/// Breaks a strict rule, and crashes whatever asks for the count.
const BAD_COUNT: &str = "define void @f() !prof !0 {\n  ret void\n}\n!0 = !{!\"function_entry_count\", ptr poison}\n";

/// Crashes the scalarizer in one place whatever lies on the heap, which a reduction needs of each candidate.
const FAR_LANE: &str =
    "define i8 @f(<3 x i8> %v) {\n  %e = extractelement <3 x i8> %v, i32 2000000000\n  ret i8 %e\n}\n";

fn answer(sandbox: &Sandbox, status: i32, options: &str, text: &str) -> Value {
    sandbox.write("case.ll", text);
    sandbox.run(status, &format!("diff --format json {options} case.ll")).json().remove(0)
}

fn check_each_stage(oracle: &str) {
    let sandbox = Sandbox::new();
    let all = format!("{oracle} --then print --then bitcode --then passes --then 'passes=default<O2>' --then codegen");
    assert_eq!(answer(&sandbox, 0, &all, VALID)["stage"], Value::Null);

    let unreadable = answer(&sandbox, 0, &all, UNREADABLE);
    assert_eq!((&unreadable["kind"], &unreadable["stage"]), (&json!("llvm-failed"), &json!("bitcode")));
    assert!(unreadable["llvm"]["message"].as_str().unwrap().contains("does not read back"), "{unreadable}");
    answer(&sandbox, 1, &format!("{all} --fail-on llvm"), UNREADABLE);

    let foreign = "define void @f() {\n  call void @llvm.x86.sse2.pause()\n  ret void\n}\n";
    let unsupported = answer(&sandbox, 0, &format!("{oracle} --then codegen=riscv64 --fail-on llvm"), foreign);
    assert_eq!(unsupported["kind"], Value::Null);
    assert!(unsupported["unsupported"].as_str().unwrap().contains("Cannot select"), "{unsupported}");

    for mistyped in ["passes=nonesuch", "codegen=nonesuch"] {
        sandbox.run(2, &format!("diff {oracle} --then {mistyped} case.ll")).says("fails on a trivial module");
    }
}

#[test]
fn a_module_goes_through_each_stage_in_the_library() {
    check_each_stage("");
}

#[test]
#[ignore = "needs opt-22 and llc-22"]
fn a_module_goes_through_each_stage_in_the_stock_tools() {
    check_each_stage("--oracle opt-22");
}

#[test]
fn reduce_shrinks_the_pipeline_and_the_module() {
    let sandbox = Sandbox::new();
    sandbox.write("case.ll", format!("@unused = global i8 0\n{FAR_LANE}"));
    let ran =
        sandbox.run(0, "reduce case.ll -o small.ll --then 'passes=globaldce,function(scalarizer),strip' --format json");
    let stage = ran.json()[0]["stage"].as_str().unwrap().to_owned();
    assert_eq!(stage, "passes=function(scalarizer)");
    assert!(!sandbox.read("small.ll").contains("unused"));
    sandbox.run(1, &format!("diff small.ll --then '{stage}' --fail-on llvm"));
}

/// A sandbox whose corpus has the failure that the mutants of `seed` show in `stage`, with the run's summary.
fn campaign(seed: &str, stage: &str, status: i32, options: &str) -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    sandbox.write("seeds/seed.ll", seed);
    let line = format!("fuzz --then '{stage}' --seeds seeds --faults blind --seed 1 --cases 300 --format json");
    let summary = sandbox.run(status, &format!("{line} {options}")).json().remove(0);
    (sandbox, summary)
}

#[test]
fn a_failure_in_a_stage_is_saved_and_fails_the_run_only_on_request() {
    let (sandbox, summary) = campaign(UNREADABLE, "bitcode", 1, "--fail-on llvm");
    assert!(summary["stage_failed"].as_u64() > Some(0));
    let is_it = |it: &(String, Value)| it.1["cause"].as_str().unwrap().contains("attribute kind");
    let (id, finding) = sandbox.findings("corpus").into_iter().find(is_it).unwrap();
    assert_eq!((&finding["stage"], &finding["minimal"]), (&json!("bitcode"), &json!(true)));
    assert_eq!(finding["explained_by"], Value::Null);
    assert_eq!(sandbox.read(&format!("corpus/findings/{id}/minimized.ll")).lines().count(), 1);
    sandbox.run_shell(0, finding["reproduce"].as_str().unwrap()).says("llvm-failed");
    assert_eq!(sandbox.run(0, &format!("replay {id} --format json")).json()[0]["status"], "new");
    sandbox.run(1, &format!("replay {id} --fail-on llvm"));

    let failing = sandbox.findings("corpus").values().filter(|it| it["status"] == "new").count();
    assert_eq!(sandbox.run(0, "report --out report --format json").json()[0]["failing"], failing);
    assert!(sandbox.read("report/junit.xml").contains("<failure type=\"llvm-failed\""));
    assert!(sandbox.read("report/index.html").contains(&format!("New and regressed ({failing})")));
    assert!(sandbox.read("report/summary.md").contains("### new llvm-failed"));
}

#[test]
fn a_failure_that_a_strict_rule_explains_is_a_gap_and_its_like_is_spared() {
    let stage = "passes=function(tailcallelim)";
    let (sandbox, _) = campaign(BAD_COUNT, stage, 0, "");
    assert!(sandbox.findings("corpus").values().any(|it| it["stage"] == stage && it["explained_by"].is_string()));
    assert_eq!(sandbox.run(0, "report --out report --format json").json()[0]["failing"], 0);
    let again = format!("fuzz --then '{stage}' --seeds seeds --faults blind --seed 2 --cases 100 --format json");
    assert!(sandbox.run(0, &again).json()[0]["omissions"]["known_gaps"].as_u64() > Some(0));
}

#[test]
#[ignore = "needs every LLVM from 14 to 22"]
fn a_report_has_a_command_that_fails_and_the_releases_that_do() {
    let (sandbox, _) = campaign(UNREADABLE, "bitcode", 0, "");
    let id = sandbox.findings("corpus").into_keys().find(|id| id.contains("does-not-read")).unwrap();
    let report = sandbox.run(0, &format!("triage {id} --issue")).stdout;
    let block = |language: &str| report.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap();
    sandbox.write("case.ll", block("llvm"));
    sandbox.run_shell(1, block("sh")).says("Unknown attribute kind");
    assert!(report.contains("- LLVM 14 to 18: invalid"), "{report}");

    let releases = sandbox.run(0, &format!("triage {id} --releases --format json")).json().remove(0);
    assert_eq!((&releases["valid_in"], &releases["missing"]), (&json!([19, 20, 21, 22]), &json!([])));
    assert!(releases["failed_in"].as_array().unwrap().contains(&json!(22)));
}
