//! Features: each can be switched off, appears when it is on, and leaves valid cases valid.

mod common;

use std::borrow::Cow;
use std::sync::LazyLock;

use common::{cases, sample, verdicts};
use llvet_generator::{Case, Faults, Feature, Features, Generator, Unstructured, Version};
use llvet_oracle::Oracle;
use regex::bytes::{Regex, RegexBuilder};

static VALID: LazyLock<Generator> = LazyLock::new(|| Generator::new(Version::V22, Faults::None));
static BROKEN: LazyLock<Generator> = LazyLock::new(|| Generator::new(Version::V22, Faults::All));

fn regex(pattern: &str) -> Regex {
    RegexBuilder::new(pattern).unicode(false).build().unwrap()
}

fn pattern(feature: Feature) -> Regex {
    let mut lines = include_str!("feature-patterns.txt").lines();
    let pattern = lines.find_map(|line| line.strip_prefix(feature.name())?.strip_prefix(' '));
    let pattern = pattern.unwrap_or_else(|| panic!("{feature} has no pattern"));
    let opened = regex(r"(^|[|])~").replace_all(pattern.as_bytes(), &br"$1(?:^|[\s(\[<{])"[..]).into_owned();
    regex(&String::from_utf8(opened).unwrap().replace('~', r"[\s(),\]>}]"))
}

fn without_strings(case: &Case) -> Cow<'_, [u8]> {
    static STRING_OR_COMMENT: LazyLock<Regex> = LazyLock::new(|| regex(r#"(")[^"]*"|;.*|/\*.*?\*/"#));
    STRING_OR_COMMENT.replace_all(&case.text, &b"$1$1"[..])
}

fn named(names: &str) -> Features {
    names.split(' ').map(|name| Feature::named(name).unwrap()).collect()
}

/// From a third of the features to nearly all.
fn any_set(u: &mut Unstructured) -> Features {
    let share = *u.choose(&[80, 160, 220, 245]).unwrap();
    Feature::all().filter(|_| u.arbitrary::<u8>().unwrap() < share).collect()
}

fn assert_valid(llvm: &Oracle, cases: &[Case]) {
    for (case, verdict) in cases.iter().zip(verdicts(llvm, cases)) {
        assert_eq!(verdict.is_valid(), Some(true), "{verdict}\n{}", String::from_utf8_lossy(&case.text));
    }
}

#[test]
fn a_feature_that_is_off_never_appears() {
    let parents = cases(&VALID, 40);
    for feature in Feature::all() {
        let (allowed, pattern) = (Features::ALL.without(feature), pattern(feature));
        let mut parents = parents.iter().cycle();
        let mut all = sample(120, |u| BROKEN.case_within(allowed, u));
        all.extend(sample(40, |u| BROKEN.mutate_within(&parents.next().unwrap().text, allowed, u)));
        // Among few others it would be most likely to slip in.
        all.extend(sample(40, |u| BROKEN.case_within(feature.needs(), u)));
        for case in all {
            // A mutation may break a token, which the pattern cannot know.
            let is_found =
                pattern.is_match(&without_strings(&case)) && llvet_ir::read(&case.text, Version::V22).is_ok();
            assert!(!is_found, "{feature} in\n{}", String::from_utf8_lossy(&case.text));
            assert!(!Features::used_by(&case.text, Version::V22).contains(feature));
        }
    }
}

#[test]
fn a_feature_is_common_when_few_others_are_on() {
    for feature in Feature::all() {
        let company = if feature == Feature::Tokens { Feature::Intrinsics.with_needs() } else { Features::NONE };
        let (cases, pattern) =
            (sample(200, |u| VALID.case_within(feature.with_needs() | company, u)), pattern(feature));
        let showing: Vec<_> = cases.iter().filter(|case| pattern.is_match(&without_strings(case))).collect();
        assert!(showing.len() >= 10, "{feature} is in {} cases of 200", showing.len());
        for case in showing {
            let used = Features::used_by(&case.text, Version::V22);
            assert!(used.contains(feature), "{feature} not found in\n{}", String::from_utf8_lossy(&case.text));
        }
    }
}

fn valid_cases_stay_valid(version: Version) {
    let (llvm, generator) = (Oracle::find(version.major()).unwrap(), Generator::new(version, Faults::None));
    for feature in Feature::all() {
        assert_valid(&llvm, &sample(25, |u| generator.case_within(Features::ALL.without(feature), u)));
        assert_valid(&llvm, &sample(25, |u| generator.case_within(feature.with_needs(), u)));
    }
    assert_valid(&llvm, &sample(2000, |u| generator.case_within(any_set(u), u)));
}

#[test]
fn valid_cases_stay_valid_in_llvm_22() {
    valid_cases_stay_valid(Version::V22);
}

#[test]
#[ignore = "needs every LLVM from 14 to 22"]
fn valid_cases_stay_valid_in_each_llvm() {
    Version::ALL.iter().copied().for_each(valid_cases_stay_valid);
}

#[test]
fn with_no_feature_functions_of_integers_are_left() {
    let core = regex(r"^(define (void|i\d+) @\w+\([\w %,]*\) \{\n(entry:\n)?  ret [\w %-]+\n\}\n)+$");
    for case in sample(200, |u| VALID.case_within(Features::NONE, u)) {
        assert!(core.is_match(&case.text), "{}", String::from_utf8_lossy(&case.text));
    }
}

#[test]
fn what_remains_is_still_rich() {
    let off = named("vectors floats intrinsics metadata atomics exceptions inline-asm address-spaces comdats aliases");
    let (wide_phi, switch) = (regex(r"= phi .*\],.*\],.*\]"), pattern(Feature::Switch));
    let cases = sample(1000, |u| VALID.case_within(Features::ALL - off, u));
    let both = cases.iter().filter(|case| wide_phi.is_match(&case.text) && switch.is_match(&case.text)).count();
    assert!(both >= 30, "{both} of 1000 have a switch and a PHI of three entries");
}

#[test]
fn a_word_counts_by_its_place() {
    let used = |text: &str| Features::used_by(text.as_bytes(), Version::V22);
    assert_eq!(used("define void @float(i8 %ptr) {\nphi: ; call\n ret void }"), Features::NONE);
    assert_eq!(used("atomicrmw add ptr %p, i8 1 seq_cst"), named("atomics pointers"));
    assert_eq!(used("nofpclass(sub ninf)"), named("attributes parameter-attributes"));
    assert_eq!(used("!0 = !{i32 1, !\"alias\"}"), named("metadata"));
    assert_eq!(used("{ [2 x <2 x i8>] } \u{0} \"never closed"), named("structs arrays vectors"));
    assert_eq!(used("add nsw (i8"), named("integer-arithmetic instruction-flags constant-expressions casts"));
    assert!(used("@llvm.x86.sse2.pmaxs.w(").contains_all(named("retired-intrinsics x86-intrinsics")));
    assert!(!used("@llvm.x86.sse2.pause(").contains(Feature::RetiredIntrinsics));
}

#[test]
fn sets_and_names() {
    assert!(Feature::all().all(|feature| Feature::named(&feature.to_string()) == Some(feature)));
    assert_eq!(Features::ALL.iter().collect::<Vec<_>>(), Feature::all().collect::<Vec<_>>());
    assert_eq!(Feature::DebugRecords.needs(), named("debug-info module-flags metadata"));
    assert_eq!((named("phi select") - named("phi")) | (named("calls phi") & named("calls")), named("select calls"));
}
