//! Generated cases, held against LLVM and against our own reader and printer.

mod common;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use arbitrary::Unstructured;
use common::{cases, verdicts};
use llvet_generator::{Case, Faults, Generator};
use llvet_ir::facts::AttrKind;
use llvet_ir::{Linkage, Module, NodeKind, Opcode, RmwOp, Version, read};
use llvet_oracle::{Oracle, Stage, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

static LLVM_22: LazyLock<Oracle> = LazyLock::new(|| Oracle::find(22).unwrap());
/// A fault can corrupt the heap of a worker, and a later valid case must not pay for that.
static LLVM_22_FOR_VALID: LazyLock<Oracle> = LazyLock::new(|| Oracle::find(22).unwrap());
static VALID: LazyLock<Generator> = LazyLock::new(|| Generator::new(Version::V22, Faults::None));
static BROKEN: LazyLock<[(Version, Generator); 2]> =
    LazyLock::new(|| [Version::V14, Version::V22].map(|version| (version, Generator::new(version, Faults::All))));

fn llvm_accepts_unbroken_cases(llvm: &Oracle, version: Version) {
    let cases = cases(&Generator::new(version, Faults::None), 4000);
    for (case, verdict) in cases.iter().zip(verdicts(llvm, &cases)) {
        assert_eq!(verdict.is_valid(), Some(true), "{verdict}\n{}", String::from_utf8_lossy(&case.text));
    }
}

#[test]
fn llvm_22_accepts_unbroken_cases() {
    llvm_accepts_unbroken_cases(&LLVM_22_FOR_VALID, Version::V22);
}

#[test]
#[ignore = "needs every LLVM from 14 to 22"]
fn each_llvm_accepts_unbroken_cases() {
    for &version in Version::ALL {
        llvm_accepts_unbroken_cases(&Oracle::find(version.major()).unwrap(), version);
    }
}

/// Every opcode, attribute, linkage, atomic operation, kind of node and field that a dialect has.
fn vocabulary(version: Version) -> BTreeSet<String> {
    let opcodes = Opcode::ALL.iter().filter(|it| it.versions().contains(version)).map(|it| format!("{it:?}"));
    let attributes = AttrKind::ALL.iter().filter(|it| it.versions().contains(version)).map(|it| it.name().into());
    let linkages = Linkage::ALL.iter().map(Linkage::to_string);
    let operations = RmwOp::ALL.iter().filter(|it| it.versions().contains(version)).map(RmwOp::to_string);
    let kinds = NodeKind::ALL.iter().filter(|it| it.versions().contains(version));
    let fields = kinds.clone().flat_map(|kind| {
        kind.fields().iter().filter(|it| it.versions().contains(version)).map(move |it| format!("{kind}.{}", it.key))
    });
    opcodes
        .chain(attributes)
        .chain(linkages)
        .chain(operations)
        .chain(kinds.map(NodeKind::to_string))
        .chain(fields)
        .collect()
}

fn words_in(module: &Module) -> impl Iterator<Item = String> {
    let insts = || module.top.globals.iter().flat_map(|&global| module.insts_of(global)).map(|inst| &module[inst]);
    let opcodes = insts().map(|inst| format!("{:?}", inst.opcode));
    let attributes =
        module.attribute_set_ids().flat_map(|set| &module[set]).filter_map(|it| Some(it.kind()?.name().into()));
    let linkages = module.top.globals.iter().map(|&global| module[global].linkage.to_string());
    let operations = insts().filter_map(|inst| Some(inst.access()?.operation?.to_string()));
    let nodes = module.node_ids().flat_map(|node| {
        let kind = module[node].kind;
        module.fields(node).iter().map(move |field| format!("{kind}.{}", field.key)).chain([kind.to_string()])
    });
    opcodes.chain(attributes).chain(linkages).chain(operations).chain(nodes)
}

#[test]
fn unbroken_cases_use_the_whole_language() {
    for &version in Version::ALL {
        let mut unused = vocabulary(version);
        for case in cases(&Generator::new(version, Faults::None), 12_000) {
            words_in(&read(&case.text, version).unwrap()).for_each(|word| _ = unused.remove(&word));
        }
        assert!(unused.is_empty(), "LLVM {version}: {unused:?}");
    }
}

#[test]
fn faults_reach_llvms_verifier() {
    for faults in [Faults::Aimed, Faults::Blind] {
        let cases = cases(&Generator::new(Version::V22, faults), 2000);
        let messages = verdicts(&LLVM_22, &cases).into_iter().filter_map(|verdict| match verdict {
            Verdict::Invalid { stage: Stage::Verifier, message, .. } => Some(message),
            _ => None,
        });
        let distinct = messages.collect::<BTreeSet<_>>().len();
        assert!(distinct >= 150, "{faults:?} faults gave {distinct} distinct messages");
    }
}

#[test]
fn printing_keeps_llvms_verdict() {
    let reprint = |case: Case| {
        let mut printed = case.clone();
        printed.text = read(&case.text, Version::V22).ok()?.print();
        Some((case, printed))
    };
    let (written, printed): (Vec<_>, Vec<_>) = cases(&BROKEN[1].1, 3000).into_iter().filter_map(reprint).unzip();
    assert!(written.len() > 2000);
    let (mut compared, mut changed) = (0, Vec::new());
    for ((case, before), after) in written.iter().zip(verdicts(&LLVM_22, &written)).zip(verdicts(&LLVM_22, &printed)) {
        // Text that only our reader takes is a matter for a campaign, not for the printer.
        let was_read = !matches!(before, Verdict::Invalid { stage: Stage::Reader, .. });
        if let (true, Some(was_valid), Some(is_valid)) = (was_read, before.is_valid(), after.is_valid()) {
            compared += 1;
            if was_valid != is_valid {
                changed.push(format!("{before} became {after}\n{}", String::from_utf8_lossy(&case.text)));
            }
        }
    }
    assert!(compared > 2000);
    // After a few faults, such as `jumptable` on a call, LLVM answers from whatever is in memory.
    assert!(changed.len() <= compared / 500, "{}", changed.concat());
}

#[test]
fn a_large_seed_is_cut_down_to_a_function_and_what_it_needs() {
    let function = |n| {
        format!("%t{n} = type {{ i8 }}\n@g{n} = global %t{n} undef\ndefine ptr @marked{n}() {{\n  ret ptr @g{n}\n}}\n")
    };
    let mut generator = Generator::new(Version::V22, Faults::Blind);
    generator.add_seed((0..500).map(function).collect::<String>().as_bytes());
    let is_from_seed = |case: &Case| String::from_utf8_lossy(&case.text).contains("@marked");
    let from_seed: Vec<_> = cases(&generator, 300).into_iter().filter(is_from_seed).collect();
    assert!(from_seed.len() > 100);
    // A few are spliced with a generated module.
    assert!(from_seed.iter().filter(|case| case.text.len() < 500).count() > from_seed.len() * 9 / 10);
    let valid = verdicts(&LLVM_22, &from_seed).iter().filter(|verdict| verdict.is_valid() == Some(true)).count();
    assert!(valid > 20, "an edit often leaves a module valid, but only {valid} were");
}

fn entropy() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any::<u8>(), 0..Generator::ENTROPY)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_a_valid_module(bytes in entropy()) {
        let case = VALID.case(&mut Unstructured::new(&bytes));
        let verdict = LLVM_22_FOR_VALID.judge(&case.text).unwrap();
        prop_assert_eq!(verdict.is_valid(), Some(true), "{}\n{}", verdict, String::from_utf8_lossy(&case.text));
    }

    #[test]
    fn what_is_printed_reads_back_the_same(bytes in entropy()) {
        for (version, generator) in &*BROKEN {
            if let Ok(module) = read(&generator.case(&mut Unstructured::new(&bytes)).text, *version) {
                let printed = module.print();
                let again = read(&printed, *version).map(|module| String::from_utf8(module.print()));
                prop_assert_eq!(again.ok(), Some(String::from_utf8(printed)));
            }
        }
    }

    #[test]
    fn a_case_follows_from_its_bytes(bytes in entropy()) {
        static TWIN: LazyLock<Generator> = LazyLock::new(|| Generator::new(Version::V22, Faults::All));
        prop_assert_eq!(BROKEN[1].1.case(&mut Unstructured::new(&bytes)), TWIN.case(&mut Unstructured::new(&bytes)));
    }

    #[test]
    fn any_text_can_be_mutated(text in prop::collection::vec(any::<u8>(), 0..64), bytes in entropy()) {
        let case = BROKEN[1].1.mutate(&text, &mut Unstructured::new(&bytes));
        prop_assert_eq!(case.fault.is_some(), case.text != text);
    }
}
