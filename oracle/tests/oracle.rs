//! Each kind of judge, on modules that it accepts, refuses, and dies of.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use llvet_oracle::{Failure, Oracle, Request, Stage, Verdict};

const VALID: &str = "define void @f() {\n  ret void\n}\n";
const UNREADABLE: &str = "define void @f() {\n  ret i32 %x\n}\n";
const UNVERIFIABLE: &str = "define void @f() {\n  %x = add i32 %x, 1\n  ret void\n}\n";
const CRASHES: &str = "define void @f(ptr %p) {\n  load i8, ptr %p, !range !{null, null}\n  ret void\n}\n";
const EXHAUSTS_MEMORY: &str = "@g = global <4000000000 x ptr> splat (ptr @g)\n";
const HANGS: &str = "define void @f() !dbg !0 {\n  ret void, !dbg !DILocation(scope: !1)\n}\n\
    !0 = distinct !DISubprogram(name: \"f\", spFlags: DISPFlagDefinition, unit: !2)\n\
    !1 = distinct !DILexicalBlock(scope: !1)\n\
    !2 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: \"a\", directory: \"\"))\n";

fn failure(verdict: &Verdict) -> Option<Failure> {
    match verdict {
        Verdict::Failed { failure, .. } => Some(*failure),
        _ => None,
    }
}

fn refusal(verdict: &Verdict) -> Option<(Stage, &str)> {
    match verdict {
        Verdict::Invalid { stage, message, .. } => Some((*stage, message)),
        _ => None,
    }
}

fn check_llvm_22(llvm: &Oracle) {
    let batch = [VALID, CRASHES, UNREADABLE, HANGS, UNVERIFIABLE, EXHAUSTS_MEMORY, VALID];
    let verdicts = llvm.judge_all(&batch, Duration::from_secs(1)).unwrap();
    assert_eq!(verdicts[0], Verdict::Valid);
    assert_eq!(failure(&verdicts[1]), Some(Failure::Crash));
    assert_eq!(refusal(&verdicts[2]), Some((Stage::Reader, "value doesn't match function result type 'void'")));
    assert_eq!(failure(&verdicts[3]), Some(Failure::Timeout));
    assert_eq!(refusal(&verdicts[4]), Some((Stage::Verifier, "Only PHI nodes may reference their own value!")));
    assert_eq!(failure(&verdicts[5]), Some(Failure::OutOfMemory));
    assert_eq!(verdicts[6], Verdict::Valid);
    assert_eq!(llvm.judge_afresh(CRASHES.as_bytes(), Oracle::TIME_LIMIT).unwrap(), verdicts[1]);
}

#[test]
fn a_failure_of_the_toolchains_llvm_costs_one_case() {
    check_llvm_22(&Oracle::find_in_toolchain(22).unwrap());
}

#[test]
#[ignore = "needs opt-22"]
fn a_failure_of_opt_costs_one_case() {
    check_llvm_22(&Oracle::open(Path::new("opt-22")).unwrap());
}

#[test]
fn a_crash_names_its_place() {
    let verdict = Oracle::find_in_toolchain(22).unwrap().judge(CRASHES.as_bytes()).unwrap();
    assert!(verdict.to_string().contains("Verifier::verifyRangeLikeMetadata"), "{verdict}");
}

#[test]
fn a_crash_that_the_worker_survives_reads_like_one_that_killed_it() {
    let llvm = Oracle::find_in_toolchain(22).unwrap();
    let verdicts = llvm.judge_all(&[CRASHES, VALID, UNVERIFIABLE].repeat(20), Oracle::TIME_LIMIT).unwrap();
    assert_eq!(verdicts[..3].iter().map(Verdict::is_valid).collect::<Vec<_>>(), [None, Some(true), Some(false)]);
    assert!(verdicts.chunks(3).all(|round| *round == verdicts[..3]), "{verdicts:?}");
}

#[test]
fn a_judge_is_not_broken_because_a_module_has_ruined_one_of_its_processes() {
    let is_ruined = AtomicBool::new(false);
    let verify = move |text: &[u8]| {
        is_ruined.fetch_or(text == b"ruin", Relaxed);
        if is_ruined.load(Relaxed) { Err("ruined".to_owned()) } else { Ok(()) }
    };
    let judge = Oracle::function("frail", Arc::new(verify)).unwrap();
    let verdicts = judge.judge_all(&["ruin", VALID], Oracle::TIME_LIMIT).unwrap();
    assert_eq!(verdicts[1].is_valid(), Some(false));
    judge.check(&Request::within(Oracle::TIME_LIMIT)).unwrap();
}

#[test]
fn a_triple_implies_its_layout_even_without_a_back_end() {
    let llvm = Oracle::find(22).unwrap();
    for (triple, valid) in [("x86_64-linux", true), ("avr", false), ("spirv64-intel", false), ("nonesuch", true)] {
        let text = format!("target triple = \"{triple}\"\n@p = global ptr @f\ndeclare void @f()\n");
        assert_eq!(llvm.judge(text.as_bytes()).unwrap().is_valid(), Some(valid), "{triple}");
    }
}

#[test]
fn a_missing_llvm_is_explained() {
    let error = Oracle::find(3).unwrap_err().to_string();
    assert!(error.contains("the Rust toolchains") && error.contains("apt-get install llvm-3"), "{error}");
    for path in ["/nonexistent/libLLVM.so", "/nonexistent/opt", "true"] {
        assert!(Oracle::open(Path::new(path)).unwrap_err().to_string().starts_with("cannot use"), "{path}");
    }
}

#[test]
fn a_command_can_refuse_crash_hang_and_flood() {
    let script = "f() { case $(cat $1) in no) echo \"$1:1:2: error: no\"; exit 1;; crash) kill -SEGV $$;; \
                  hang) sleep 60;; flood) exec yes;; odd) exit 7;; esac; }; f";
    let command = Oracle::command(script).unwrap();
    let verdicts = command.judge_all(&["yes", "no", "crash", "odd", "flood"], Duration::from_secs(60)).unwrap();
    let verdicts: Vec<String> = verdicts.iter().map(ToString::to_string).collect();
    assert_eq!(verdicts, ["valid", "invalid: no", "crash: signal 11", "crash: exit status 7", "endless output"]);
    assert_eq!(command.judge_afresh(b"hang", Duration::from_millis(100)).unwrap().to_string(), "timeout");
}

/// Holds an oracle against each `labels.tsv` under the folder in `LLVET_CASES`.
fn check_labels(llvm: &Oracle, folders: &[&str]) {
    let root = PathBuf::from(std::env::var_os("LLVET_CASES").expect("LLVET_CASES names the labelled cases"));
    let mut wrong = Vec::new();
    for folder in folders.iter().map(|folder| root.join(folder)) {
        for row in std::fs::read_to_string(folder.join("labels.tsv")).unwrap().lines() {
            let fields: Vec<&str> = row.split('\t').collect();
            let verdict = llvm.judge(&std::fs::read(folder.join(fields[0])).unwrap()).unwrap();
            if fields[1] != "none" && verdict.is_valid() != Some(fields[1] == "valid") {
                wrong.push(format!("{row}: {verdict}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{llvm} differs on:\n{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs every LLVM from 14 to 22"]
fn each_library_infers_the_layouts_that_its_opt_does() {
    for major in 14..=22 {
        let library = Oracle::find(major).unwrap();
        let opt = Oracle::open(format!("opt-{major}").as_ref()).unwrap();
        assert!(library.is_library(), "{library}");
        for triple in ["x86_64-linux", "avr", "nonesuch"] {
            let text = format!("target triple = \"{triple}\"\n@p = global void ()* @f\ndeclare void @f()\n");
            let [ours, theirs] = [&library, &opt].map(|llvm| llvm.judge(text.as_bytes()).unwrap().is_valid());
            assert_eq!(ours, theirs, "{library} on {triple}");
        }
    }
}

#[test]
#[ignore = "needs LLVET_CASES"]
fn the_worker_gives_the_labelled_verdicts_of_llvm_22() {
    check_labels(&Oracle::find_in_toolchain(22).unwrap(), &["llvm-tests", "front-ends", "reports", "edges"]);
}

#[test]
#[ignore = "needs LLVET_CASES and LLVM 14"]
fn the_worker_gives_the_labelled_verdicts_of_llvm_14() {
    check_labels(&Oracle::find(14).unwrap(), &["typed-pointers"]);
}
