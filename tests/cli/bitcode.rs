//! Bitcode on the command line: in files, objects and archives, as cases, and as findings.

use std::fs;

use llvet_ir::bitcode::codes::{block, function};
use llvet_ir::bitcode::{Tree, listing};

use crate::sandbox::{DOMINANCE_CASES, Sandbox, UNDOMINATED, VALID};

/// A sandbox with `good` and `bad`, each as `.ll` and as `.bc`.
fn with_modules() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("good.ll", VALID);
    sandbox.write("bad.ll", format!("@needless = global i8 1\n{UNDOMINATED}{}", VALID.replace("@f", "@other")));
    sandbox.run_shell(0, "llvet convert good.ll -o good.bc && llvet convert bad.ll -o bad.bc");
    sandbox
}

fn bytes(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    fs::read(sandbox.path(name)).unwrap()
}

#[test]
fn a_file_is_known_by_its_magic_number_and_converts_both_ways() {
    let sandbox = with_modules();
    sandbox.run(1, "verify .").says("4 files: 2 valid, 2 invalid").says("in @f").says("ret i32 %sum");
    sandbox.run(0, "verify - < good.bc");
    sandbox.run(0, "diff .").says("bad.bc: agreed");
    sandbox.run(1, "verify --llvm all good.bc").says("valid in LLVM 15 to 22").says("--llvm 22");
    assert_eq!(sandbox.run(0, "convert good.bc -o -").stdout, VALID);
    sandbox.run(2, "convert good.bc -o good.txt").says("must end in .ll or .bc");

    sandbox.write("cut.bc", &bytes(&sandbox, "good.bc")[..60]);
    sandbox.run(1, "convert cut.bc -o cut.ll").says("the file ends before its MODULE block does");
    sandbox.write("null.ll", "@g = global float null");
    sandbox.run(2, "convert null.ll -o null.bc").says("bitcode cannot hold `float null`");
    assert!(!sandbox.path("cut.ll").exists() && !sandbox.path("null.bc").exists());
}

#[test]
fn each_module_of_an_archive_an_object_or_a_joined_file_is_verified() {
    let sandbox = with_modules();
    sandbox.write("both.bc", [&bytes(&sandbox, "good.bc"), &bytes(&sandbox, "bad.bc")[4..]].concat());
    let verdicts = |file: &str| -> Vec<String> {
        let lines = sandbox.run(1, &format!("verify --format json {file}")).json();
        lines.iter().map(|it| format!("{} {}", it["file"], it["verdict"]).replace('"', "")).collect()
    };
    assert_eq!(verdicts("both.bc"), ["both.bc(module 1) valid", "both.bc(module 2) invalid"]);
    sandbox.run(2, "convert both.bc -o both.ll").says("holds 2 modules");

    let section = if cfg!(target_os = "macos") { "__LLVM,__bitcode" } else { ".llvmbc" };
    sandbox.write("bad.s", format!(".section {section}\n.incbin \"bad.bc\"\n"));
    sandbox.run_shell(0, "echo 'int x;' > plain.c && cc -c plain.c bad.s && ar rcS lib.a plain.o bad.o good.bc");
    assert_eq!(verdicts("bad.o"), ["bad.o invalid"]);
    assert_eq!(verdicts("lib.a"), ["lib.a(bad.o) invalid", "lib.a(good.bc) valid"]);
    sandbox.run(0, "diff lib.a").says("passed over 1 member without bitcode");
    sandbox.run(2, "verify plain.o").says("holds no bitcode");
    sandbox.run(0, "convert bad.o -o -").says("%sum = add");
}

#[test]
fn bitcode_is_reduced_to_either_form_and_by_records_if_it_does_not_read() {
    let sandbox = with_modules();
    for (from, to) in [("bad.bc", "a.bc"), ("bad.bc", "b.ll"), ("bad.ll", "c.bc")] {
        sandbox.run(0, &format!("reduce {from} -o {to}"));
        assert_eq!(bytes(&sandbox, to).starts_with(b"BC"), to.ends_with(".bc"));
        sandbox.run(1, &format!("verify {to}")).says("ssa.dominance");
        assert!(!sandbox.read(to).contains("needless") && !sandbox.read(to).contains("other"));
    }

    let mut tree = Tree::read(&bytes(&sandbox, "bad.bc")).unwrap();
    tree.for_each_block(|it| {
        let is_body = it.id == block::FUNCTION;
        it.records_mut().filter(|record| is_body && record.code == function::RET).for_each(|record| record.code = 99);
    });
    sandbox.write("damaged.bc", tree.to_bitcode());
    sandbox.run(2, "reduce damaged.bc -o small.ll").says("only to a .bc file");
    sandbox.run(0, "reduce damaged.bc -o small.bc");
    sandbox.run(1, "verify small.bc").says("record 99 of block FUNCTION");
    assert!(listing(&bytes(&sandbox, "small.bc")).lines().count() < tree.to_string().lines().count() / 2);
}

#[test]
#[ignore = "needs opt-14"]
fn a_reduction_is_converted_in_the_dialect_of_the_oracle() {
    let sandbox = with_modules();
    sandbox.run(0, "reduce bad.ll -o small.bc --oracle opt-14");
    sandbox.run(1, "verify --llvm 14 small.bc").says("ssa.dominance");
}

#[test]
fn the_library_infers_a_layout_from_the_whole_triple() {
    let sandbox = Sandbox::new();
    let body = "define void @f(ptr %p) {\n  call ptr @llvm.ptrmask.p0.i32(ptr %p, i32 1)\n  ret void\n}\n";
    for (triple, status) in [("mips", 0), ("mips\\00", 1), ("mips-unknown-linux", 0), ("mips\\00unknown-linux-gnu", 1)]
    {
        sandbox.write("in.ll", format!("target triple = \"{triple}\"\n{body}"));
        sandbox.run(0, "convert in.ll -o in.bc");
        sandbox.run(status, "verify in.bc");
        sandbox.run(0, "diff in.bc");
    }
}

#[test]
fn a_finding_keeps_its_bitcode_with_readable_files_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.run(1, &format!("fuzz --form bitcode --allow ssa.dominance {DOMINANCE_CASES}"));
    let id = sandbox.findings("corpus").into_keys().find(|id| id.starts_with("instruction-does-not-dominate")).unwrap();
    sandbox.run(1, &format!("verify corpus/findings/{id}/minimized.bc corpus/findings/{id}/minimized.ll"));
    assert!(sandbox.read(&format!("corpus/findings/{id}/minimized.txt")).contains("DECLAREBLOCKS"));
    sandbox.run(0, &format!("triage {id}")).says("minimized.bc").says("define ");
    sandbox.run(0, &format!("triage {id} --lit")).says("RUN: printf '\\102\\103").says("< \"%t.bc\"");
    sandbox.run(0, &format!("replay {id}")).says("fixed");

    assert!(sandbox.snapshot("corpus/seeds").keys().any(|path| path.extension().unwrap() == "bc"));
    sandbox.run(0, "generate --form both --corpus corpus --count 40 --seed 1 --out cases");
    let is_bitcode = |(path, file): (std::path::PathBuf, Vec<u8>)| {
        assert_eq!(path.extension().unwrap() == "bc", llvet_ir::bitcode::is_bitcode(&file));
        llvet_ir::bitcode::is_bitcode(&file)
    };
    assert!((10..30).contains(&sandbox.snapshot("cases").into_iter().map(is_bitcode).filter(|&it| it).count()));
}

#[test]
fn a_subject_may_read_nothing_but_bitcode() {
    let sandbox = Sandbox::new();
    sandbox.script("reader", "case $1 in *.bc) llvet verify \"$1\";; *) exit 1;; esac");
    sandbox.run(0, "fuzz --subject 'sh reader' --form bitcode --faults none --only phi --seed 1 --cases 5");
    sandbox.run(2, "fuzz --subject 'sh reader' --cases 5").says("--form bitcode");
}

#[test]
#[ignore = "needs every LLVM from 14 to 22"]
fn a_short_campaign_on_bitcode_against_each_release_finds_no_disagreement() {
    let sandbox = Sandbox::new();
    for major in 14..=22 {
        sandbox.run(0, &format!("fuzz --form bitcode --llvm {major} --seed 1 --cases 500"));
    }
}

#[test]
#[ignore = "needs clang 14, 19 and 22"]
fn the_bitcode_of_compilers_is_valid_in_their_release_and_in_the_newest() {
    let (sandbox, sources) = (Sandbox::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/verifier/tests/sources"));
    let builds = ["-emit-llvm -O0 -g", "-emit-llvm -O2", "-flto=thin -O2 -g -fsplit-lto-unit", "-fembed-bitcode"];
    for (major, flags) in [14, 19, 22].into_iter().flat_map(|major| builds.map(|flags| (major, flags))) {
        let compile = format!("clang-{major} -w -c {flags} '{sources}/exceptions.cpp' -o out");
        sandbox.run_shell(0, &format!("{compile} && llvet verify out && llvet verify --llvm {major} out"));
    }
    let rustc = "rustc --edition=2024 -g --crate-type=lib --emit=llvm-bc";
    sandbox.run_shell(0, &format!("{rustc} '{sources}/library.rs' -o out"));
    sandbox.run(0, "verify out \"$(rustc --print target-libdir)\"/libstd-*.rlib");
}
