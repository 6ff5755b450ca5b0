//! The tables of facts find what LLVM finds. Expected values are what `opt` of each release answers.

use llvet_ir::Version::{self, V14, V22};
use llvet_ir::facts::{AttrKind, AttrPosition, CallingConv, DataLayout, Intrinsic, Triple, Vocabulary};

#[test]
fn every_intrinsic_is_found_by_its_name() {
    for &version in Version::ALL {
        for intrinsic in Intrinsic::all(version) {
            assert_eq!(Intrinsic::lookup(intrinsic.name().as_bytes(), version), Some(intrinsic));
        }
    }
    assert_eq!(Intrinsic::all(V22).count(), 16_123);
}

#[test]
fn a_suffix_matches_only_an_overloaded_intrinsic() {
    let found = |name: &str| Intrinsic::lookup(name.as_bytes(), V22).map(Intrinsic::name);
    assert_eq!(found("llvm.memcpy.p0.p0.i64"), Some("llvm.memcpy"));
    assert_eq!(found("llvm.memcpy.inline.anything"), Some("llvm.memcpy.inline"));
    for unknown in ["llvm.memcpy.i", "llvm.trap.i32", "llvm.memcpyx", "llvm.", "llvm.zzz", "memcpy"] {
        assert_eq!(found(unknown), None, "{unknown}");
    }
}

#[test]
fn words_belong_to_their_dialects() {
    assert!(AttrKind::ALL.iter().all(|&kind| AttrKind::from_name(kind.name().as_bytes()) == Some(kind)));
    assert!(AttrKind::ReadNone.applies_to(AttrPosition::Function, V14));
    assert!(!AttrKind::ReadNone.applies_to(AttrPosition::Function, V22));
    assert_eq!(CallingConv::from_keyword(b"graalcc", V22), Some(CallingConv::GRAAL));
    assert_eq!(CallingConv::GRAAL.keyword(V14), None);
    for vocabulary in [Vocabulary::Tag, Vocabulary::Operation, Vocabulary::Flag, Vocabulary::NameTableKind] {
        for (name, value) in vocabulary.entries(V22) {
            assert_eq!(vocabulary.value(name.as_bytes(), V22), Some(value), "{name}");
        }
    }
    assert_eq!(Vocabulary::Flag.value(b"DIFlagZero", V22), None);
}

#[test]
fn layouts_are_accepted_as_each_release_does() {
    let layouts = [
        ("", true, true),
        ("e-m:e-p270:32:32-i64:64-n8:16-S128-ni:1:2", true, true),
        ("e-", false, false),
        ("i32:24", false, false),
        ("p:32:64:32", false, false),
        ("ni:0", false, false),
        ("i8:16", true, false),
        ("S0", true, false),
        ("p:32:32:32:64", true, false),
        ("i32:32:32:32", true, false),
        ("pe1(heap):64:64", false, true),
    ];
    for (text, in_14, in_22) in layouts {
        let accepted = |version| DataLayout::parse(text.as_bytes(), version).is_ok();
        assert_eq!((accepted(V14), accepted(V22)), (in_14, in_22), "{text}");
    }
}

#[test]
fn a_triple_implies_a_layout() {
    let layout = |triple: &str| {
        let text = Triple::parse(triple.as_bytes()).inferred_layout(V22)?;
        DataLayout::parse(text.as_bytes(), V22).ok()
    };
    assert_eq!(layout("amdgcn-amd-amdhsa").unwrap().alloca_space(), 5);
    assert_eq!(layout("avr").unwrap().program_space(), 1);
    assert_eq!(layout("x86_64-pc-linux-gnux32").unwrap().pointer_width(0), 32);
    assert_eq!(layout("thumbv7em-none-eabi").unwrap().pointer_width(0), 32);
    assert_eq!(layout("spir-unknown-unknown").unwrap().pointer_width(0), 64);
    assert_eq!(layout("kalimba"), None);
    assert_eq!(Triple::parse(b"avr").inferred_layout(V14), None);
}
