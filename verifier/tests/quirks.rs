//! The modules of `cases/quirks.txt`, whose verdicts follow from how LLVM happens to work and from no rule. Each is a
//! paragraph that starts with `; DIALECT VERDICT: why`.

use llvet_ir::Version;
use llvet_oracle::Oracle;
use llvet_verifier::{Options, verify_text};

fn quirks() -> impl Iterator<Item = &'static str> {
    include_str!("cases/quirks.txt").split("\n\n")
}

/// The dialect and the verdict in its heading.
fn claim(quirk: &str) -> (Version, bool) {
    let (major, verdict) = quirk.strip_prefix("; ").and_then(|heading| heading.split_once(' ')).expect(quirk);
    (Version::from_major(major.parse().unwrap()).unwrap(), verdict.starts_with("valid"))
}

fn we_accept(quirk: &str, version: Version) -> bool {
    verify_text(quirk.as_bytes(), &Options::new(version)).unwrap().is_empty()
}

/// Holds a release to the quirks that name it, and us to that release on all the others.
fn confirm(version: Version) {
    let llvm = Oracle::find(version.major()).unwrap();
    let wrong = quirks().filter(|&quirk| match (claim(quirk), llvm.judge(quirk.as_bytes()).unwrap().is_valid()) {
        ((named, is_valid), verdict) if named == version => verdict != Some(is_valid),
        (_, verdict) => verdict.is_some_and(|is_valid| is_valid != we_accept(quirk, version)),
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0], "LLVM {version}");
}

#[test]
fn our_verifier_follows_them() {
    let wrong = quirks().filter(|quirk| we_accept(quirk, claim(quirk).0) != claim(quirk).1);
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_toolchains_llvm_has_them() {
    confirm(Version::default());
}

#[test]
#[ignore = "needs every release of LLVM"]
fn the_other_releases_have_them() {
    Version::ALL.iter().copied().filter(|&version| version != Version::default()).for_each(confirm);
}

#[test]
fn a_fault_on_which_llvm_reads_stray_memory_says_so() {
    let address = "declare void @llvm.dbg.addr(metadata, metadata, metadata)\ndefine void @f() {\n\
        call void @llvm.dbg.addr(metadata ptr null, metadata !{}, metadata !{})\nret void }";
    let taken = "declare i8 @llvm.ctlz.i8.x(i8)\ndeclare i8 @llvm.ctlz.i8(i8, i8)\n\
        define void @f() { call i8 @llvm.ctlz.i8.x(i8 0) ret void }";
    let is_undefined = |text: &str| {
        let found = verify_text(text.as_bytes(), &Options::new(Version::V18).strict(true)).unwrap();
        found.iter().any(|fault| fault.leaves_llvm_undefined())
    };
    let twice = "declare i16 @llvm.nvvm.neg.bf16(i16)\ndefine i16 @f() { %a = call i16 @llvm.nvvm.neg.bf16(i16 0)\n\
        %b = call i16 @llvm.nvvm.neg.bf16(i16 0) %c = add i16 %a, %b ret i16 %c }";
    let unsized_shift = "declare <8 x i16> @llvm.x86.avx512.mask.psrav8()\ndefine void @f(<8 x i16> %v) {\n\
        call <8 x i16> @llvm.x86.avx512.mask.psrav8(<8 x i16> %v, <8 x i16> %v, <8 x i16> %v, i8 0) ret void }";
    let misread = "!a = !{!0} !0 = !DIGlobalVariableExpression(var: !{}, expr: !DIExpression())";
    for text in [address, taken, twice, unsized_shift, misread, "define void @f(i8 %\"\") { ret void }"] {
        assert!(is_undefined(text), "{text}");
    }
    assert!(!is_undefined("define i8 @f() { ret void }"));
}
