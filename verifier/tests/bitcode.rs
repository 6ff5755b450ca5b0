//! Bitcode: what we write reads back, means to LLVM what its text does, and gets LLVM's verdict however it is damaged.
//! `LLVET_SAMPLES` sets how many generated modules each test takes.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use arbitrary::Unstructured;
use llvet_generator::{Faults, Features, Generator};
use llvet_ir::bitcode::codes::{block, constant, module, ty};
use llvet_ir::bitcode::{self, Block, Item, Tree, assemble};
use llvet_ir::{Version, read};
use llvet_oracle::{LaterStage, Oracle, Request, StageResult};
use llvet_verifier::{Options, Source, verify_text};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// What `make` gives for each of some fixed strings of bytes.
fn sample<T>(usual: usize, mut make: impl FnMut(&mut Unstructured) -> T) -> impl Iterator<Item = T> {
    let count = std::env::var("LLVET_SAMPLES").map_or(usual, |count| count.parse().unwrap());
    let (mut rng, mut bytes) = (TestRng::deterministic_rng(RngAlgorithm::XorShift), [0; Generator::ENTROPY]);
    (0..count).map(move |_| {
        rng.fill_bytes(&mut bytes);
        make(&mut Unstructured::new(&bytes))
    })
}

fn rendered(file: &[u8], options: &Options) -> Vec<String> {
    verify_text(file, options).unwrap().iter().map(|it| Source::new("a.bc", file).render(it, false)).collect()
}

/// The first round spells out what text may leave implied. From then on nothing changes.
#[test]
fn writing_and_then_reading_is_the_identity() {
    for &version in Version::ALL {
        let generator = Generator::new(version, Faults::None);
        for text in sample(150, |u| generator.case(u).text) {
            let (original, shown) = (read(&text, version).unwrap(), String::from_utf8_lossy(&text));
            let Ok(file) = original.to_bitcode() else {
                // LLVM 14 has no operand for this, and its own writer drops it.
                assert!(version == Version::V14 && shown.contains("alloca"), "LLVM {version}:\n{shown}");
                continue;
            };
            let first = match read(&file, version) {
                Ok(module) => module,
                Err(error) if error.to_string().contains("LLVM writes `hybrid_patchable`") => continue,
                Err(error) => panic!("LLVM {version}: {error}\n{shown}"),
            };
            assert!(original.insts().map(|it| original[it].opcode).eq(first.insts().map(|it| first[it].opcode)));
            let second = read(&first.to_bitcode().unwrap(), version).unwrap();
            let [first, second] = [first, second].map(|it| String::from_utf8(it.print()).unwrap());
            let lines = |text: &str| text.lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
            assert_eq!(lines(&first), lines(&second), "LLVM {version}:\n{shown}");
        }
    }
}

#[test]
fn abbreviations_change_no_record() {
    let generator = Generator::new(Version::V22, Faults::None);
    for (plain, abbreviated) in sample(100, |u| {
        let case = generator.bitcode_within(Features::ALL, &mut Unstructured::new(u.bytes(1024).unwrap()));
        let tree = Tree::read(&case.text).unwrap();
        let abbreviated = tree.to_abbreviated_bitcode(|bound| u.choose_index(bound).unwrap_or(0));
        (tree, abbreviated)
    }) {
        assert_ne!(plain.to_bitcode(), abbreviated);
        assert_eq!(Tree::read(&abbreviated).unwrap(), plain);
    }
}

#[test]
fn llvm_prints_our_bitcode_as_it_prints_our_text() {
    let (llvm, generator) = (Oracle::find(22).unwrap(), Generator::new(Version::V22, Faults::None));
    let through = |stage, file: &[u8]| llvm.run_stages(&[(stage, file)], &Request::within(Oracle::TIME_LIMIT)).unwrap();
    let printed = |file: &[u8]| match through(LaterStage::Passes(None), file).remove(0).0 {
        StageResult::Survived(Some(text)) => {
            let text = String::from_utf8_lossy(&text).into_owned();
            // Where a text has no layout and bitcode needs one, we write only the parts that decide a verdict.
            let lines = text.lines().filter(|line| !(line.starts_with("target datalayout") && line.contains("-G1")));
            lines.map(|line| line.split("; preds =").next().unwrap().trim_end().to_owned()).collect()
        }
        other => vec![format!("{other:?}")],
    };
    // LLVM's two readers upgrade old intrinsics in different orders, which shows in their places and in new names.
    let unordered = |lines: &[String]| {
        let mut lines: Vec<_> = lines.iter().map(|it| it.replace(|c: char| c.is_ascii_digit(), "")).collect();
        lines.sort();
        lines
    };
    let [mut same, mut once_inferred, mut reordered, mut changed_by_llvm] = [0; 4];
    let mut wrong = Vec::new();
    for text in sample(400, |u| generator.case(u).text) {
        let [of_text, of_bitcode]: [Vec<String>; 2] =
            [&text, &assemble(&text, Version::V22).unwrap()].map(|it| printed(it));
        // `opt` infers a missing layout before it reads bitcode, and a libLLVM only afterwards.
        let with_layout = || {
            let layout = of_text.iter().find(|line| line.starts_with("target datalayout"))?;
            Some(printed(&assemble(&[layout.as_bytes(), &text].concat(), Version::V22)?))
        };
        if of_text == of_bitcode {
            same += 1;
        } else if with_layout().as_ref() == Some(&of_text) {
            once_inferred += 1;
        } else if matches!(through(LaterStage::Bitcode, &text)[0].0, StageResult::Failed(_)) {
            changed_by_llvm += 1;
        } else if text.windows(6).any(|it| it == b"@llvm.") && unordered(&of_text) == unordered(&of_bitcode) {
            reordered += 1;
        } else {
            let lone = |own: &[String], other: &[String]| own.iter().find(|line| !other.contains(line)).cloned();
            wrong.push((lone(&of_text, &of_bitcode), lone(&of_bitcode, &of_text)));
        }
    }
    println!("{same} same, {once_inferred} once the layout is inferred");
    println!("{reordered} reordered by an upgrade, {changed_by_llvm} changed by LLVM's own bitcode too");
    assert!(wrong.is_empty(), "{} differ: {:#?}", wrong.len(), &wrong[..wrong.len().min(30)]);
    assert!(same > 4 * (reordered + changed_by_llvm));
}

#[test]
fn any_mutant_gets_a_verdict_or_a_refusal_and_can_be_printed() {
    let generator = Generator::new(Version::V22, Faults::Blind);
    let (mut file, mut versions, mut counts) = (Vec::new(), Version::ALL.iter().cycle(), [0; 3]);
    let mutate = |u: &mut Unstructured| {
        file = match file.is_empty() || u.ratio(1, 6).unwrap() {
            true => generator.bitcode_within(Features::ALL, u).text,
            false => generator.mutate_bitcode_within(&file, None, Features::ALL, u).text,
        };
        file.clone()
    };
    for file in sample(4000, mutate) {
        let version = *versions.next().filter(|_| file.len() % 8 == 0).unwrap_or(&Version::V22);
        let Ok(diagnostics) = verify_text(&file, &Options::new(version).strict(true)) else {
            counts[2] += 1;
            continue;
        };
        counts[usize::from(!diagnostics.is_empty())] += 1;
        diagnostics.iter().take(2).for_each(|it| assert!(Source::new("a.bc", &file).render(it, false).len() < 5000));
        _ = bitcode::as_text(&file, version);
    }
    println!("{} valid, {} invalid, {} past a limit", counts[0], counts[1], counts[2]);
    assert!(counts[0] > 0 && counts[1] > 100 * counts[2]);
}

/// Files on which we once were wrong, each with its release and its verdict: `valid/22/NAME.bc`.
fn saved_files() -> impl Iterator<Item = (PathBuf, Version, bool)> {
    let files_in = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bitcode");
    let folders = Version::ALL.iter().flat_map(|&version| [(version, "valid"), (version, "invalid")]);
    folders.flat_map(move |(version, verdict)| {
        files_in(root.join(verdict).join(version.to_string())).map(move |path| (path, version, verdict == "valid"))
    })
}

#[test]
fn the_saved_files_get_the_verdict_of_their_folder() {
    assert!(saved_files().count() > 20);
    for (path, version, is_valid) in saved_files() {
        let errors = rendered(&fs::read(&path).unwrap(), &Options::new(version));
        assert_eq!(errors.is_empty(), is_valid, "{path:?}: {errors:?}");
    }
}

#[test]
#[ignore = "needs every release of LLVM"]
fn llvm_gives_the_saved_files_the_verdict_of_their_folder() {
    let oracles: HashMap<_, _> = Version::ALL.iter().map(|&it| (it, Oracle::find(it.major()).unwrap())).collect();
    for (path, version, is_valid) in saved_files() {
        assert_eq!(oracles[&version].judge(&fs::read(&path).unwrap()).unwrap().is_valid(), Some(is_valid), "{path:?}");
    }
}

#[test]
fn each_of_very_many_faults_that_llvm_takes_for_granted_is_marked() {
    let text = format!("define void @f() {{ {} ret void }}", "alloca x86_amx ".repeat(1000));
    let options = Options::default().strict(true).at_most(100.try_into().unwrap());
    let found = verify_text(&assemble(text.as_bytes(), Version::V22).unwrap(), &options).unwrap();
    assert_eq!(found.iter().filter(|it| it.leaves_llvm_undefined()).count(), 100);
}

#[test]
fn a_release_mends_in_bitcode_what_it_rejects_in_text() {
    let range = "declare void @f(i32 range(i8 1, 0))";
    let resolver = "@i = ifunc void (), ptr addrspace(1) @r define ptr @r() addrspace(1) { ret ptr null }";
    let cases = [(range, Version::V19, false), (range, Version::V20, true), (resolver, Version::V15, true)];
    for (text, version, is_mended) in cases {
        let options = Options::new(version);
        assert!(!rendered(text.as_bytes(), &options).is_empty(), "LLVM {version}: {text}");
        let errors = rendered(&assemble(text.as_bytes(), version).unwrap(), &options);
        assert_eq!(errors.is_empty(), is_mended, "LLVM {version}: {text}: {errors:?}");
    }
}

#[test]
fn an_error_shows_the_instruction_its_function_and_its_source_line() {
    let text = br#"define void @f() !dbg !1 {
          %x = add i8 %x, 1, !dbg !DILocation(line: 7, column: 3, scope: !1)
          ret void
        }
        !llvm.dbg.cu = !{!0}
        !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
        !1 = distinct !DISubprogram(file: !2, unit: !0, spFlags: DISPFlagDefinition)
        !2 = !DIFile(filename: "a.c", directory: "")"#;
    let [error] = &rendered(&assemble(text, Version::V22).unwrap(), &Options::default())[..] else { panic!() };
    assert!(error.contains("in @f, from a.c:7:3") && error.contains("%x = add i8 %x, 1"), "{error}");
}

fn module_of(types: Block, rest: impl FnOnce(&mut Block)) -> Vec<u8> {
    let mut module = Block::new(block::MODULE);
    module.record(module::VERSION, [2]);
    module.items.push(Item::Block(types));
    rest(&mut module);
    Tree { items: vec![Item::Block(module)] }.to_bitcode()
}

#[test]
fn a_size_that_is_only_claimed_is_not_allocated_and_the_error_names_its_place() {
    let mut types = Block::new(block::TYPE);
    types.record(ty::NUMENTRY, [1 << 60]);
    types.record(ty::INTEGER, [0]);
    let errors = rendered(&module_of(types, |_| ()), &Options::default());
    assert!(errors[0].contains("record INTEGER of block TYPE, byte "), "{errors:?}");
}

#[test]
fn what_bitcode_shares_is_not_expanded() {
    const DEPTH: u64 = 200;
    let (mut types, mut constants) = (Block::new(block::TYPE), Block::new(block::CONSTANTS));
    types.record(ty::NUMENTRY, [DEPTH + 1]);
    types.record(ty::INTEGER, [32]);
    constants.record(constant::INTEGER, [2]);
    for level in 0..DEPTH {
        types.record(ty::STRUCT_ANON, [0, level, level]);
        constants.record(constant::SETTYPE, [level + 1]);
        constants.record(constant::AGGREGATE, [level + 1, level + 1]);
    }
    let file = module_of(types, |module| {
        module.record(module::GLOBALVAR, [0, 0, DEPTH, 2, DEPTH + 2, 0, 0, 0]);
        module.items.push(Item::Block(constants));
    });
    assert_eq!(rendered(&file, &Options::default().strict(true)), [""; 0]);
}

#[test]
fn what_llvm_takes_for_granted_of_bitcode_is_strict_there() {
    let text = b"@g = external global { i8, label }";
    let file = assemble(text, Version::V22).unwrap();
    assert!(!rendered(text, &Options::default()).is_empty() && rendered(&file, &Options::default()).is_empty());
    assert!(verify_text(&file, &Options::default().strict(true)).unwrap()[0].leaves_llvm_undefined());
}
