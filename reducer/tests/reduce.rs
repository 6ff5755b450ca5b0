//! The reducer on valid, invalid and unreadable text, with predicates that need no verifier.

use std::time::{Duration, Instant};

use llvet_ir::Version;
use llvet_reducer::{Limits, reduce, reduce_in_batches};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MODULE: &str = r#"source_filename = "a.c"
%pair = type { i32, [4 x i64] }
$pick = comdat any
@table = internal constant [2 x ptr] [ptr @pick, ptr blockaddress(@pick, %done)], align 8
declare i32 @personality(...)
declare void @effect(ptr noundef, i32) nounwind

define linkonce_odr i32 @pick(i32 noundef %n, ptr %out) comdat personality ptr @personality {
entry:
  %slot = alloca %pair, align 8
  switch i32 %n, label %loop [ i32 0, label %done
                               i32 1, label %risky ]
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  %quotient = udiv exact i32 %next, %n
  store volatile i32 %quotient, ptr %out, align 4, !nontemporal !0
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
risky:
  invoke void @effect(ptr %slot, i32 %n) [ "deopt"(i32 1) ] to label %done unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught
done:
  %result = phi i32 [ 0, %entry ], [ %quotient, %loop ], [ 7, %risky ]
  ret i32 %result
}

!notes = !{!1}
!0 = !{i32 1}
!1 = !{!"outer", !2, !0}
!2 = !{!"inner"}
"#;

const WORDS: &[&str] = &[
    "udiv exact",
    "phi",
    "landingpad",
    "switch",
    "\"deopt\"",
    "inner",
    "blockaddress",
    "volatile",
    "nounwind",
    "%pair",
    "!nontemporal",
];

fn keeping(text: &str, words: &[&str]) -> String {
    let has_words = |text: &[u8]| words.iter().all(|word| String::from_utf8_lossy(text).contains(word));
    let reduction = reduce(text.as_bytes(), Version::V22, &Limits::default(), has_words);
    assert!(reduction.finished && has_words(&reduction.text));
    String::from_utf8(reduction.text).unwrap()
}

#[test]
fn a_readable_module_shrinks_to_a_readable_one() {
    let reduced = keeping(MODULE, &["udiv"]);
    assert!(llvet_ir::read(reduced.as_bytes(), Version::V22).is_ok());
    assert!(reduced.lines().count() <= 5 && reduced.len() < 90, "{reduced}");
}

#[test]
fn an_undeclared_intrinsic_stays_the_callee() {
    let text = MODULE.replace("udiv exact i32 %next, %n", "call i32 @llvm.umax.i32(i32 %next, i32 %n)");
    let reduced = llvet_ir::read(keeping(&text, &["umax"]).as_bytes(), Version::V22).unwrap();
    assert_eq!(reduced.insts().filter(|&inst| !reduced[inst].opcode.is_terminator()).count(), 1);
    assert_eq!(reduced.top.globals.len(), 1);
}

#[test]
fn text_that_cannot_be_read_shrinks_by_lines_and_tokens() {
    assert_eq!(keeping(&MODULE.replace("udiv", "wibble"), &["wibble"]).trim(), "wibble");
}

#[test]
fn what_printing_would_lose_is_kept() {
    assert_eq!(keeping(&MODULE.replace("udiv exact", "udiv   exact"), &["udiv   exact"]).trim(), "udiv   exact");
}

#[test]
fn with_no_time_the_text_stays() {
    let mut limits = Limits::default();
    limits.time = Some(Duration::ZERO);
    let reduction = reduce(MODULE.as_bytes(), Version::V22, &limits, |_| true);
    assert!(!reduction.finished && reduction.text == MODULE.as_bytes());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn reducing_is_deterministic_and_idempotent(
        words in prop::sample::subsequence(WORDS, 1..4),
        cut in 0..2 * MODULE.len(),
    ) {
        // Half the modules lose a byte, which leaves many invalid or unreadable.
        let text: String = MODULE.char_indices().filter(|(at, _)| *at != cut).map(|(_, c)| c).collect();
        prop_assume!(words.iter().all(|word| text.contains(word)));
        let once = keeping(&text, &words);
        prop_assert_eq!(&once, &keeping(&text, &words));
        prop_assert_eq!(&once, &keeping(&once, &words));
        let has_words = |text: &&[u8]| words.iter().all(|word| String::from_utf8_lossy(text).contains(word));
        let limits = Limits::default();
        let batch_size = (2 + cut % 7).try_into().unwrap();
        let batched = reduce_in_batches(text.as_bytes(), Version::V22, &limits, batch_size, |batch| {
            batch.iter().position(has_words)
        });
        prop_assert_eq!(once.as_bytes(), batched.text);
    }
}

#[test]
fn what_does_not_matter_about_an_instruction_is_made_plain() {
    for access in ["store atomic half 1.0, ptr %p release, align 2", "store <2 x i16> poison, ptr %p"] {
        let text = format!("define void @f(ptr %p) {{\n  {access}\n  ret void\n}}\n");
        let stores = |text: &[u8]| {
            let holds = |word| String::from_utf8_lossy(text).contains(word);
            llvet_ir::read(text, Default::default()).is_ok() && holds("store") && holds("atomic") == holds("release")
        };
        let reduced = llvet_reducer::reduce(text.as_bytes(), Default::default(), &Default::default(), stores).text;
        assert!(String::from_utf8_lossy(&reduced).contains("store i8 "), "{}", String::from_utf8_lossy(&reduced));
    }
}

#[test]
fn the_result_is_defined_where_the_test_allows() {
    let division = keeping(&MODULE.replace("i32 %next, %n\n  store", "i32 %next, poison\n  store"), &["udiv"]);
    assert!(division.contains(" 0, 1"), "{division}");
    let poisoned = MODULE.replace("i32 %quotient, ptr %out", "i32 poison, ptr undef");
    for text in [MODULE, &poisoned] {
        let reduced = keeping(text, &["store"]);
        assert!(["poison", "undef", "null", "unreachable"].iter().all(|word| !reduced.contains(word)), "{reduced}");
    }
}

#[test]
fn a_value_that_must_be_used_is_returned() {
    let text = "define void @f(ptr %p, i64 %n) {\n  %c = trunc i64 %n to i8\n  store i8 %c, ptr %p\n  ret void\n}\n";
    let reduced = keeping(text, &["trunc", "i8 %c"]);
    assert!(reduced.contains("ret i8 %c") && reduced.lines().count() == 4, "{reduced}");
}

#[test]
fn what_only_connects_two_parts_goes() {
    let through_memory = "define i8 @f(i8 %a) {\n  %p = alloca i8\n  %b = mul i8 %a, %a\n  store i8 %b, ptr %p\n  \
        %c = load i8, ptr %p\n  %d = udiv i8 %c, %a\n  ret i8 %d\n}\n";
    let through_a_call = "define i8 @g(i8 %x) {\n  %y = mul i8 %x, %x\n  ret i8 %y\n}\n\
        define i8 @f(i8 %a) {\n  %c = call i8 @g(i8 %a)\n  %d = udiv i8 %c, %a\n  ret i8 %d\n}\n";
    for text in [through_memory, through_a_call] {
        let is_connected = |text: &[u8]| {
            let text = String::from_utf8_lossy(text);
            let product = text.lines().find_map(|line| line.trim().split_once(" = mul")).map(|(name, _)| name);
            let is_passed_on = |name| ["udiv", "store", "ret"].map(|it| text.contains(&format!("{it} i8 {name}")));
            let is_fetched = (text.contains("load") || text.contains("call i8 @g")) && text.contains("udiv i8 %c");
            product
                .map(is_passed_on)
                .is_some_and(|[directly, stored, returned]| directly || ((stored || returned) && is_fetched))
        };
        let reduced = String::from_utf8(reduce(text.as_bytes(), Version::V22, &Limits::default(), is_connected).text);
        assert_eq!(reduced.as_ref().unwrap().matches(" = ").count(), 2, "{reduced:?}");
    }
}

#[test]
fn lists_keep_only_the_item_that_matters() {
    let text = "@a = global i8 0\n@b = global i8 0\n@c = alias i8, ptr @b\n\
        @llvm.used = appending global [2 x ptr] [ptr @a, ptr @c]\ndeclare void @f() \"features\"=\"+sse,+avx,+bmi\"\n";
    assert!(keeping(text, &["+avx", "declare"]).contains("\"+avx\""));
    let reduced = keeping(text, &["llvm.used", "ptr] [ptr @", "@b = global"]);
    assert!(reduced.contains("[1 x ptr]") && !reduced.contains("alias"), "{reduced}");
}

#[test]
fn deep_nesting_keeps_to_the_time_limit() {
    let text = format!("@g = external global {}i8{}", "{".repeat(200_000), "}".repeat(200_000));
    let mut limits = Limits::default();
    limits.time = Some(Duration::from_secs(1));
    let started = Instant::now();
    reduce(text.as_bytes(), Version::V22, &limits, |_| false);
    assert!(started.elapsed() < Duration::from_secs(20));
}
