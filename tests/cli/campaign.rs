//! `fuzz` and `generate`: finding a gap, and doing so the same way on any number of machines.

use crate::sandbox::{DOMINANCE_CASES, Sandbox};

#[test]
fn a_missing_rule_is_found_minimized_and_reproducible() {
    let (sandbox, id) = Sandbox::with_finding();
    let finding = &sandbox.findings("corpus")[&id];
    assert_eq!((finding["kind"].as_str(), finding["seed"].as_u64()), (Some("wrongly-accepted"), Some(1)));
    assert!(sandbox.read(&format!("corpus/findings/{id}/minimized.ll")).lines().count() <= 12);
    sandbox.run_shell(1, finding["reproduce"].as_str().unwrap()).says("Instruction does not dominate all uses!");

    let case = finding["case"].as_u64().unwrap();
    sandbox.run(0, &format!("generate {} --out cases", DOMINANCE_CASES.replace("--cases", "--count")));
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
fn the_summary_accounts_for_every_case_and_seeds_are_kept() {
    let sandbox = Sandbox::new();
    let summary = sandbox.run(1, "fuzz --allow ssa --seed 2 --cases 1000 --format json").json().pop().unwrap();
    let shares =
        ["valid", "refused_by_reader", "refused_by_verifier", "llvm_failed"].map(|key| summary[key].as_u64().unwrap());
    assert_eq!((summary["cases"].as_u64(), shares.iter().sum::<u64>()), (Some(1000), 1000));
    assert!(shares[..3].iter().all(|&share| share > 0), "{shares:?}");
    assert!(summary["unproven_rules"].as_array().unwrap().contains(&"ssa.dominance".into()));
    assert_eq!(Some(sandbox.snapshot("corpus/seeds").len() as u64), summary["seeds"].as_u64().filter(|&it| it > 20));
}

#[test]
fn a_run_that_judges_no_case_is_no_success() {
    let sandbox = Sandbox::new();
    for options in ["--cases 0", "--cases 2 --shard 3/4", "--time 0s"] {
        sandbox.run(2, &format!("fuzz {options}")).says("no case was judged");
    }
}

#[test]
fn the_longest_time_is_no_limit() {
    let line = format!("fuzz --time {} --seed 1 --cases 20 --faults none --format json", u64::MAX);
    assert_eq!(Sandbox::new().run(0, &line).json()[0]["cases"], 20);
}

#[test]
fn features_are_listed_and_restrict_the_cases() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(0, "features --format json").json().iter().any(|feature| feature["name"] == "phi"));
    let cases = |options: &str| {
        sandbox.run(0, &format!("generate --seed 1 --count 200 --out cases {options}"));
        String::from_utf8_lossy(&sandbox.snapshot("cases").into_values().flatten().collect::<Vec<_>>()).into_owned()
    };
    let holds = |text: String| [" = phi ", " = select ", " = load "].map(|opcode| text.contains(opcode));
    assert_eq!(holds(cases("")), [true, true, true]);
    assert_eq!(holds(cases("--without phi,select")), [false, false, true]);
    assert_eq!(holds(cases("--only phi,select --without select")), [true, false, false]);
    sandbox.run(2, "fuzz --without phis").says("no such feature");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_timed_run_is_guided_and_the_next_starts_from_its_seeds() {
    let sandbox = Sandbox::new();
    let summary = |options: &str| {
        sandbox.run_shell(0, &format!("llvet fuzz --format json {options}; test $? -le 1")).json().remove(0)
    };
    let first = summary("--seed 1 --time 6s");
    assert!(first["blocks"].as_u64() > Some(10_000) && first["blocks"].as_u64() < first["blocks_watched"].as_u64());
    sandbox.run(0, "merge --corpus tomorrow corpus");
    let second = summary("--seed 2 --time 4s --only phi --corpus tomorrow");
    assert!(second["blocks"].as_u64() >= first["blocks"].as_u64(), "{first}\n{second}");
    sandbox.run(0, "report --out report --corpus tomorrow");
    assert!(sandbox.read("report/index.html").contains("<code>Verifier::visitIntrinsicCall</code>"));
    assert_eq!(summary("--time 2s --unguided")["blocks_watched"], 0);
}

#[test]
fn four_shards_merged_hold_what_one_run_finds() {
    let sandbox = Sandbox::new();
    let fuzz = "fuzz --allow ssa,call,attribute --faults aimed --without intrinsics,metadata \
        --seed 3 --cases 1200 --format json";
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
    // A case that breaks two rules joins the finding of one of them only if that was there first.
    let causes = |corpus| {
        let findings = sandbox.findings(corpus);
        ids(corpus).iter().map(|id| findings[id]["cause"].to_string()).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(causes("forward"), causes("whole"));
    assert_eq!(ids("forward"), ids("backward"));
    sandbox.run(0, "report --corpus forward --out report");
    assert!(sandbox.read("report/summary.md").contains("shards 0, 1, 2, 3 of 4 of seed 3"));
    sandbox.run(0, "merge --corpus partial shard0 shard2");
    sandbox.run(2, "report --corpus partial --out report").says("missing 2 of 4 shards: 1, 3");
    sandbox.run(2, "report --corpus forward --out report --seed 4 --shards 4").says("missing 4 of 4 shards");
    assert!(
        sandbox.read("report/summary.md").contains("No run is recorded")
            && sandbox.read("report/junit.xml").contains("<error")
    );

    let merged = sandbox.snapshot("forward");
    assert!(merged == sandbox.snapshot("backward"));
    sandbox.run(0, "merge --corpus forward shard2 shard0 backward forward");
    assert!(merged == sandbox.snapshot("forward"));
    sandbox.run(2, "merge --corpus forward shard0 shard9").says("shard9");
}
