//! Splicing, stacked mutations, the dictionary and twins.

mod common;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use common::{cases, sample, verdicts};
use llvet_generator::{Case, Faults, Feature, Features, Generator, Version};
use llvet_oracle::Oracle;

static BROKEN: LazyLock<Generator> = LazyLock::new(|| Generator::new(Version::V22, Faults::All));

const HOST: &[u8] = b"define i32 @host(ptr %p) {\n  %v = load i32, ptr %p, !custom !0\n  ret i32 %v\n}\n!0 = !{i8 1}\n";
const DONOR: &[u8] = b"define i32 @donor(ptr dereferenceable(77) %p) {\n  %v = load i32, ptr %p, !tbaa !0\n  \
    fence seq_cst\n  ret i32 4321\n}\n!0 = !{!1, !1, i64 0}\n!1 = !{!\"int\", !2}\n!2 = !{!\"root\"}\n";

fn text(case: &Case) -> String {
    String::from_utf8_lossy(&case.text).into()
}

#[test]
fn a_splice_carries_over_one_thing_and_what_it_needs() {
    let spliced = sample(400, |u| BROKEN.splice_within(HOST, DONOR, Features::ALL, u));
    for (fault, mark) in [
        ("splice attributes", "dereferenceable(77)"),
        ("splice attachment", "!\"root\""),
        ("splice field", "!\"root\""),
        ("splice instruction", "fence"),
        ("splice constant", "4321"),
        ("splice functions", "donor"),
    ] {
        let texts: Vec<_> = spliced.iter().filter(|case| case.fault == Some(fault)).map(text).collect();
        assert!(texts.iter().any(|text| text.contains(mark)), "no `{fault}` has {mark}");
        for text in texts {
            assert!(llvet_ir::read(text.as_bytes(), Version::V22).is_ok(), "{text}");
            assert!(text.contains("@host") && text.contains("define i32 @_donor") == (mark == "donor"), "{text}");
        }
    }
}

#[test]
fn a_splice_keeps_to_the_allowed_features() {
    let allowed = Features::ALL.without(Feature::Atomics).without(Feature::Attributes);
    let spliced = sample(300, |u| text(&BROKEN.splice_within(HOST, DONOR, allowed, u)));
    assert!(spliced.iter().all(|text| !text.contains(" fence ") && !text.contains(" dereferenceable(")));
    assert!(spliced.iter().any(|text| text.contains("!\"root\"")));
}

#[test]
fn mutants_can_be_mutated_and_spliced_without_end() {
    for version in [Version::V14, Version::V22] {
        let generator = Generator::new(version, Faults::All);
        let mut pool: Vec<_> = cases(&generator, 50).into_iter().map(|case| case.text).collect();
        let faults = sample(3000, |u| {
            let [one, other, turn] = [0; 3].map(|_| u.choose_index(pool.len()).unwrap());
            let case = match turn % 3 {
                0 => generator.splice_within(&pool[one], &pool[other], Features::ALL, u),
                _ => generator.mutate(&pool[one], u),
            };
            assert!(case.text.len() < 200_000, "{:?} made {} bytes", case.fault, case.text.len());
            if llvet_ir::read(&case.text, version).is_ok() {
                pool[other] = case.text;
            }
            case.fault
        });
        let faults: BTreeSet<_> = faults.into_iter().flatten().collect();
        assert!(faults.contains("stacked mutations") && faults.len() > 40, "{faults:?}");
    }
}

#[test]
fn added_words_appear_whatever_their_order() {
    let mutants = |words: [&str; 3]| {
        let mut generator = Generator::new(Version::V22, Faults::Blind);
        generator.add_words(words.map(String::from));
        sample(2000, |u| text(&generator.mutate(DONOR, u)))
    };
    let texts = mutants(["zebra", "Two Words", "a message that no token could ever be"]);
    for form in ["!zebra", "@zebra", "\"Two Words\"", " zebra"] {
        assert!(texts.iter().any(|text| text.contains(form)), "{form}");
    }
    assert!(!texts.iter().any(|text| text.contains("message")));
    assert_eq!(texts, mutants(["Two Words", "zebra", "zebra"]));
}

/// A twin tells something only if LLVM gets as far as comparing the two, and often finds either answer.
#[test]
fn llvm_finds_some_twins_equal_and_others_not() {
    let (all, llvm) = (cases(&Generator::new(Version::V22, Faults::Aimed), 5000), Oracle::find(22).unwrap());
    for (fault, complaint) in [("constant twin", "has multiple entries"), ("node twin", "invalid requirement")] {
        let twins: Vec<_> = all.iter().filter(|case| case.fault == Some(fault)).cloned().collect();
        let verdicts = verdicts(&llvm, &twins);
        let equal = verdicts.iter().filter(|verdict| verdict.is_valid() == Some(true)).count();
        let unequal = verdicts.iter().filter(|verdict| verdict.to_string().contains(complaint)).count();
        assert!(equal > 20 && unequal > 20, "{fault}: {equal} equal and {unequal} not");
        assert!(equal + unequal > twins.len() * 3 / 4, "{fault}: {equal} and {unequal} of {}", twins.len());
    }
}
