//! Several releases of LLVM: which accept a file, and finding the one that is installed.

use serde_json::json;

use crate::sandbox::{Sandbox, UNDOMINATED, VALID};

#[test]
fn verify_says_which_releases_accept_a_file_and_why_the_others_do_not() {
    let sandbox = Sandbox::new();
    sandbox.write("some.ll", "@p = global ptr null\n@g = global i8 select (i1 true, i8 1, i8 2)\n");
    sandbox.write("all.ll", VALID);
    sandbox.write("none.ll", UNDOMINATED);
    sandbox.run(0, "verify --llvm all all.ll").says("valid in LLVM 14 to 22");
    sandbox.run(1, "verify --llvm all none.ll").says("invalid in LLVM 14 to 22:\nerror[ssa.dominance]");
    sandbox.run(1, "verify --llvm all some.ll").says("valid in LLVM 15 and 16").says("17 to 22, by the feature");
    let line = sandbox.run(1, "verify --llvm all --format json some.ll").json().remove(0);
    assert_eq!((&line["verdict"], &line["valid_in"]), (&json!("invalid"), &json!([15, 16])));
    let features: Vec<_> = line["diagnostics"].as_array().unwrap().iter().map(|it| it["feature"].clone()).collect();
    assert_eq!(features, ["opaque_pointers", "constant_select"]);

    sandbox.write("large.ll", format!("{}\n{}", ";".repeat(3 << 20), sandbox.read("some.ll")));
    assert_eq!(sandbox.run(1, "verify --llvm all --format json large.ll").json()[0]["valid_in"], json!([15, 16]));
    sandbox.run(0, "verify --llvm 16 large.ll");
}

#[test]
#[ignore = "needs every LLVM from 14 to 22"]
fn a_short_campaign_against_each_release_finds_no_disagreement_and_one_corpus_holds_them_all() {
    let sandbox = Sandbox::new();
    for major in 14..=22 {
        let summary = sandbox.run(0, &format!("fuzz --llvm {major} --seed 1 --cases 2000 --format json")).json();
        assert!(summary[0]["llvm_version"].as_str().unwrap().starts_with(&major.to_string()));
    }
    let releases = sandbox.findings("corpus").into_values().map(|it| it["llvm_version"].as_str().unwrap().to_owned());
    assert_eq!(releases.collect::<std::collections::BTreeSet<_>>().len(), 9);
    assert!(sandbox.run(0, "replay --format json").json().iter().all(|line| line["skipped"].is_null()));
}

#[test]
#[ignore = "needs every LLVM from 14 to 22"]
fn replay_says_why_a_release_that_is_installed_cannot_be_used() {
    let (sandbox, id) = Sandbox::with_finding();
    sandbox.run_shell(0, &format!("cp -r corpus/findings/{id} corpus/findings/old"));
    let mut old = sandbox.findings("corpus").remove("old").unwrap();
    old["llvm_version"] = json!("14.0.6");
    sandbox.write("corpus/findings/old/finding.json", old.to_string());
    // LLVM 14 has no such pass.
    let lines = sandbox.run(1, "replay --allow ssa.dominance --then passes=kcfi --format json").json();
    let skipped = |id: &str| &lines.iter().find(|line| line["id"] == id).unwrap()["skipped"];
    assert!(skipped(&id).is_null());
    let why = skipped("old").as_str().unwrap();
    assert!(why.starts_with("with LLVM 14: ") && why.contains("`passes=kcfi` fails on a trivial module"), "{why}");
}

#[test]
fn a_toolchain_that_is_ahead_gives_way_to_an_older_one_or_says_how_to_get_one() {
    let sandbox = Sandbox::new();
    sandbox.write("rustup/toolchains/next/lib/libLLVM.so.23.1-rust-1.99.0-stable", [0; 5000]);
    let line =
        concat!("RUSTUP_HOME=rustup PATH=/none '", env!("CARGO_BIN_EXE_llvet"), "' fuzz --cases 20 --oracle rustc");
    sandbox.run_shell(2, line).says("which ship LLVM 23").says("rustup toolchain install 1.95.0");
    sandbox.run_shell(0, "ln -s \"$(rustc --print sysroot)\" rustup/toolchains/old");
    sandbox.run_shell(0, line).says("against LLVM 22");
}

#[test]
#[ignore = "needs llvm-19"]
fn with_no_release_named_the_newest_that_is_installed_is_the_oracle() {
    let sandbox = Sandbox::new();
    let folder = "rustup/toolchains/old/lib";
    sandbox.run_shell(0, &format!("mkdir -p {folder} && ln -s /usr/lib/*-linux-gnu/libLLVM.so.19.1 {folder}"));
    let line = concat!("RUSTUP_HOME=rustup PATH=/none '", env!("CARGO_BIN_EXE_llvet"), "' fuzz --oracle rustc");
    sandbox.run_shell(0, &format!("{line} --cases 20 --faults none")).says("against LLVM 19");
    sandbox.run_shell(2, &format!("{line} --llvm 22")).says("found no usable LLVM 22");
}
