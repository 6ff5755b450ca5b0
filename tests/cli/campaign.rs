//! `fuzz` and `generate`: finding a gap, and doing so the same way on any number of machines.

use crate::sandbox::Sandbox;

#[test]
fn a_missing_rule_is_found_minimized_and_reproducible() {
    let (sandbox, id) = Sandbox::with_finding();
    let finding = &sandbox.findings("corpus")[&id];
    assert_eq!((finding["kind"].as_str(), finding["seed"].as_u64()), (Some("wrongly-accepted"), Some(1)));
    assert!(sandbox.read(&format!("corpus/findings/{id}/minimized.ll")).lines().count() <= 12);
    sandbox.run_shell(1, finding["reproduce"].as_str().unwrap()).says("Instruction does not dominate all uses!");

    let case = finding["case"].as_u64().unwrap();
    sandbox.run(0, &format!("generate --seed 1 --count {} --out cases", case + 1));
    assert_eq!(
        sandbox.read(&format!("cases/{case:08}.ll")),
        sandbox.read(&format!("corpus/findings/{id}/original.ll"))
    );
}

#[test]
fn a_seed_fixes_the_cases_and_no_seed_explores() {
    let sandbox = Sandbox::new();
    let seed =
        |out: &str| sandbox.run(0, &format!("generate --count 20 --format json --out {out}")).json()[0]["seed"].clone();
    let (first, second) = (seed("first"), seed("second"));
    sandbox.run(0, &format!("generate --count 20 --seed {first} --out again"));
    assert_ne!(first, second);
    assert_ne!(sandbox.snapshot("first"), sandbox.snapshot("second"));
    assert_eq!(sandbox.snapshot("first"), sandbox.snapshot("again"));
}

#[test]
fn the_summary_accounts_for_every_case_and_feedback_stays_out_of_git() {
    let sandbox = Sandbox::new();
    let summary = sandbox.run(1, "fuzz --allow ssa --seed 2 --cases 1000 --format json").json().pop().unwrap();
    let shares =
        ["valid", "refused_by_reader", "refused_by_verifier", "llvm_failed"].map(|key| summary[key].as_u64().unwrap());
    assert_eq!((summary["cases"].as_u64(), shares.iter().sum::<u64>()), (Some(1000), 1000));
    assert!(shares[..3].iter().all(|&share| share > 0), "{shares:?}");
    assert!(summary["unproven_rules"].as_array().unwrap().contains(&"ssa.dominance".into()));
    assert!(sandbox.snapshot("corpus/feedback").len() > 20);
    assert_eq!(sandbox.read("corpus/feedback/.gitignore"), "*\n");
}

#[test]
fn four_shards_merged_hold_what_one_run_finds() {
    let sandbox = Sandbox::new();
    let fuzz = "fuzz --allow ssa --allow call --allow attribute --seed 3 --cases 1200 --format json";
    sandbox.run(1, &format!("{fuzz} --corpus whole"));
    for shard in 0..4 {
        let line = format!("llvet {fuzz} --corpus shard{shard} --shard {shard}/4 --jobs 1; test $? -le 1");
        assert_eq!(sandbox.run_shell(0, &line).json()[0]["cases"], 300);
    }
    sandbox.run(0, "merge --corpus forward shard0 shard1 shard2 shard3");
    sandbox.run(0, "merge --corpus backward shard3 shard2 shard1 shard0");
    // Whether LLVM crashes on stray memory depends on what its process judged before.
    let ids = |corpus| {
        let findings = sandbox.findings(corpus).into_iter();
        findings.filter(|(_, finding)| finding["kind"] != "llvm-failed").map(|(id, _)| id).collect::<Vec<_>>()
    };
    assert!(ids("whole").len() > 5);
    assert_eq!(ids("forward"), ids("whole"));

    let merged = sandbox.snapshot("forward");
    assert!(merged == sandbox.snapshot("backward"));
    sandbox.run(0, "merge --corpus forward shard2 shard0 backward forward");
    assert!(merged == sandbox.snapshot("forward"));
    sandbox.run(2, "merge --corpus forward shard0 shard9").says("shard9");
}
