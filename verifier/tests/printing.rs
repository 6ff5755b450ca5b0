//! A module and its printed text get one verdict.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::Path;

use arbitrary::Unstructured;
use llvet_generator::{Faults, Generator};
use llvet_ir::{Detail, GlobalKind, Module, Name, Opcode, Type, TypeId, Value, Version, read};
use llvet_verifier::{Options, Rule, verify, verify_text};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};

fn is_valid(text: &[u8], version: Version) -> bool {
    verify_text(text, &Options::new(version)).unwrap().is_empty()
}

fn keeps_verdict(text: &[u8], version: Version) -> bool {
    read(text, version).map_or(true, |module| is_valid(&module.print(), version) == is_valid(text, version))
}

fn files_below(folder: &Path) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let texts = |path: std::path::PathBuf| match path.extension() {
        None => files_below(&path),
        Some(extension) => Vec::from_iter((extension == "ll").then(|| fs::read(&path).unwrap())),
    };
    paths.flat_map(texts).collect()
}

#[test]
fn printing_keeps_the_verdict_on_every_example() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let quirks = include_str!("cases/quirks.txt");
    let written = quirks.split("\n\n").chain(Rule::all().map(Rule::example)).map(Vec::from);
    let changed: Vec<_> = (written.chain(files_below(&cases)))
        .filter(|text| !Version::ALL.iter().all(|&version| keeps_verdict(text, version)))
        .map(|text| String::from_utf8_lossy(&text).into_owned())
        .collect();
    assert!(changed.is_empty(), "{}", changed.join("\n\n"));
}

#[test]
fn what_an_edit_adds_can_use_a_struct_that_was_read() {
    let text = b"source_filename = \"a\"\n%T = type { i32 }\ndefine void @f() {\n  ret void\n}";
    let mut module = read(text, Version::V22).unwrap();
    for edit in [0, 1] {
        apply(&mut module, edit, 0, 0);
        assert!(verify(&module, &Options::default()).is_empty(), "{}", module.print().escape_ascii());
    }
    assert!(String::from_utf8(module.print()).unwrap().contains("alloca %T"));
}

/// Makes one edit of the kind `edit`, at the places that the two numbers pick.
fn apply(module: &mut Module, edit: u8, one: usize, other: usize) -> Option<()> {
    fn pick<T: Copy>(items: &[T], index: usize) -> Option<T> {
        items.get(index.checked_rem(items.len())?).copied()
    }
    let blocks: Vec<_> = module.functions().flat_map(|(_, function)| function.blocks.clone()).collect();
    let insts: Vec<_> = module.insts().collect();
    let ty = pick(&module.top.structs, other).map_or(TypeId::I8, |id| module.intern_type(Type::Named(id)));
    match edit {
        0 => {
            let (block, pointer) = (pick(&blocks, one)?, module.pointer_type(ty, 0));
            let slot = module.new_inst(Opcode::Alloca, pointer, &[], Detail::Alloca(ty, None));
            module[block].insts.insert(0, slot);
        }
        1 => {
            let (id, zero) =
                (module.add_global(Name::Unnamed, ty, 0, GlobalKind::Variable(Default::default())), module.zero(ty));
            module[id].as_variable_mut()?.initializer = Some(zero);
        }
        2 => _ = module[pick(&blocks, one)?].insts.pop(),
        3 => {
            let (block, copy) = (pick(&blocks, one)?, module.copy_inst(pick(&insts, other)?));
            module[block].insts.insert(0, copy);
        }
        4 => module.replace_uses(Value::Inst(pick(&insts, one)?), module.operand(Value::Inst(pick(&insts, other)?))),
        _ => module.top.globals.reverse(),
    }
    Some(())
}

thread_local! {
    static GENERATORS: RefCell<HashMap<(Version, bool), Generator>> = RefCell::default();
}

fn generated(version: Version, faults: Faults, seed: [u8; 16]) -> Vec<u8> {
    let mut bytes = vec![0; Generator::ENTROPY];
    TestRng::from_seed(RngAlgorithm::XorShift, &seed).fill_bytes(&mut bytes);
    // A generator builds its seeds on first use, which takes longer than many cases.
    GENERATORS.with_borrow_mut(|generators| {
        let generator =
            generators.entry((version, faults == Faults::None)).or_insert_with(|| Generator::new(version, faults));
        generator.case(&mut Unstructured::new(&bytes)).text
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Default::default()
    })]

    #[test]
    fn printing_keeps_the_verdict_in_any_order_of_the_lines(
        version in prop::sample::select(&[Version::V14, Version::V22]),
        seed in any::<[u8; 16]>(),
        cut in any::<prop::sample::Index>(),
    ) {
        let text = generated(version, Faults::All, seed);
        prop_assert!(keeps_verdict(&text, version), "{}", text.escape_ascii());
        // The entities after the cut go first, so that they are used before they are defined.
        let is_start = |&at: &usize| at == 0 || matches!(text[at - 1..=at], [b'\n', b'@' | b'!' | b'%']);
        let starts: Vec<_> = (0..text.len()).filter(is_start).collect();
        if let Some(&[first, ..]) = starts.get(1..) {
            let cut = starts[1..][cut.index(starts.len() - 1)];
            let text = [&text[..first], &text[cut..], &text[first..cut]].concat();
            prop_assert!(keeps_verdict(&text, version), "{}", text.escape_ascii());
        }
    }

    #[test]
    fn an_edited_module_has_the_verdict_of_its_text(
        version in prop::sample::select(&[Version::V14, Version::V22]),
        seed in any::<[u8; 16]>(),
        edits in prop::collection::vec((0..6u8, any::<usize>(), any::<usize>()), 1..4),
    ) {
        let mut module = read(&generated(version, Faults::None, seed), version).unwrap();
        for (edit, one, other) in edits {
            apply(&mut module, edit, one, other);
            prop_assert_eq!(verify(&module, &Options::default()).is_empty(), is_valid(&module.print(), version));
        }
    }
}
