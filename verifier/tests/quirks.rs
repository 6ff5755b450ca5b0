//! The modules of `cases/quirks.txt`, whose verdicts follow from how LLVM happens to work and from no rule. Each is a
//! paragraph that starts with `; DIALECT VERDICT: why`.

use llvet_ir::Version;
use llvet_oracle::Oracle;
use llvet_verifier::{Options, verify_text};

fn check(version: Version, judge: impl Fn(&[u8]) -> Option<bool>) {
    let heading = format!("; {version} ");
    let modules = include_str!("cases/quirks.txt").split("\n\n");
    let quirks: Vec<_> =
        modules.filter_map(|text| Some((text, text.strip_prefix(&heading)?.starts_with("valid")))).collect();
    assert!(!quirks.is_empty());
    let wrong = quirks.into_iter().filter(|&(text, is_valid)| judge(text.as_bytes()) != Some(is_valid));
    assert_eq!(wrong.map(|quirk| quirk.0).collect::<Vec<_>>(), [""; 0]);
}

fn confirm(version: Version) {
    let llvm = Oracle::find(version.major()).unwrap();
    check(version, |text| llvm.judge(text).unwrap().is_valid());
}

#[test]
fn our_verifier_follows_them() {
    for version in [Version::V14, Version::V22] {
        check(version, |text| Some(verify_text(text, &Options::new(version)).ok()?.is_empty()));
    }
}

#[test]
fn llvm_22_has_them() {
    confirm(Version::V22);
}

#[test]
#[ignore = "needs llvm-14"]
fn llvm_14_has_them() {
    confirm(Version::V14);
}
