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
