//! Whatever the text and the options, the answer is a verdict or a refusal: no panic, overflow or hang.

use std::fmt::Write;

use arbitrary::Unstructured;
use llvet_generator::{Faults, Generator};
use llvet_ir::{Version, limits};
use llvet_verifier::{Options, Rule, Source, verify_text};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

const LONG: usize = 100_000;

/// The rules that a text breaks, once the first and the last of its diagnostics have been rendered.
fn broken_with(text: &[u8], options: &Options) -> Vec<&'static str> {
    let (diagnostics, source) = (verify_text(text, options).unwrap(), Source::new("input.ll", text));
    for diagnostic in diagnostics.iter().take(8).chain(diagnostics.last()) {
        let rendered = source.render(diagnostic, false);
        assert!(rendered.contains(diagnostic.rule().id()) && rendered.len() < 50_000, "{rendered}");
    }
    diagnostics.iter().map(|diagnostic| diagnostic.rule().id()).collect()
}

fn broken(text: impl AsRef<[u8]>) -> Vec<&'static str> {
    broken_with(text.as_ref(), &Options::new(Version::V22).strict(true))
}

#[track_caller]
fn assert_valid(text: impl AsRef<[u8]>) {
    assert_eq!(broken(text), [""; 0]);
}

fn lines(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|index| line(index, index + 1) + "\n").collect()
}

fn nested(depth: usize) -> Vec<String> {
    let nest = |open: &str, core: &str, close: &str| open.repeat(depth) + core + &close.repeat(depth);
    vec![
        format!("@g = global {} zeroinitializer", nest("[1 x ", "i8", "]")),
        format!("@g = global {} zeroinitializer", nest("{", "i8", "}")),
        format!("@g = global ptr {}", nest("getelementptr (i8, ptr ", "@g", ", i64 1)")),
        format!("@g = global i64 {}", nest("add (i64 ", "ptrtoint (ptr @g to i64)", ", i64 1)")),
        format!("!named = !{{!0}}\n!0 = {}", nest("!{", "", "}")),
        format!("!named = !{{!0}}\n!0 = {}", nest("!DIDerivedType(tag: DW_TAG_const_type, baseType: ", "null", ")")),
    ]
}

#[test]
fn nesting_past_the_limit_is_refused() {
    for text in nested(LONG) {
        let refusal = verify_text(text.as_bytes(), &Options::default()).unwrap_err();
        assert!(refusal.to_string().contains(&limits::NESTING.to_string()), "{refusal}");
    }
}

#[test]
fn nesting_under_the_limit_is_verified_and_printed() {
    for text in nested(limits::NESTING as usize - 8) {
        assert_valid(&text);
        assert_valid(llvet_ir::read(text.as_bytes(), Version::V22).unwrap().print());
    }
}

#[test]
fn a_deep_type_is_cut_short_in_a_message() {
    let depth = limits::NESTING as usize - 8;
    let deep = "{".repeat(depth) + "i8" + &"}".repeat(depth);
    assert_eq!(broken(format!("define i8 @f() {{ ret {deep} undef }}")), ["cfg.return-type"]);
}

#[test]
fn a_long_chain_of_nodes_is_valid() {
    assert_valid(format!(
        "!named = !{{!0}}\n{}!{LONG} = !{{}}",
        lines(LONG, |this, next| format!("!{this} = !{{!{next}}}"))
    ));
}

#[test]
fn two_long_chains_of_nodes_merge_link_by_link() {
    let links = lines(LONG, |index, next| {
        format!("!{index} = !{{!{next}}}\n!{} = !{{!{}}}", 2 * LONG + index, 2 * LONG + next)
    });
    assert_valid(format!("!named = !{{!0, !{}}}\n{links}!{LONG} = !{{}}\n!{} = !{{}}", 2 * LONG, 3 * LONG));
}

#[test]
fn a_tuple_can_hold_many_equal_nodes_that_come_later() {
    let held = lines(LONG, |_, number| format!(", !{number}"));
    assert_valid(format!(
        "!named = !{{!0}}\n!0 = !{{null{held}}}\n{}",
        lines(LONG, |_, number| format!("!{number} = !{{}}"))
    ));
}

#[test]
fn a_long_chain_of_retired_calls_is_valid() {
    let calls = lines(LONG / 4, |index, next| {
        format!("%v{next} = call <4 x i32> @llvm.x86.sse2.pshuf.d(<4 x i32> %v{index}, i8 27)")
    });
    let declaration = "declare <4 x i32> @llvm.x86.sse2.pshuf.d(<4 x i32>, i8)";
    assert_valid(format!("{declaration}\ndefine void @f(<4 x i32> %v0) {{\n{calls}ret void\n}}"));
}

#[test]
fn a_retired_call_can_have_constants_of_any_types() {
    let zeros = ["i1", "i32", "float", "ptr", "<4 x i32>", "<vscale x 1 x i1>", "<4294967295 x i64>", "{}"];
    let constants = zeros.map(|ty| format!("{ty} zeroinitializer"));
    let constants = [&constants[..], &["i64 ptrtoint (ptr @f to i64)".into(), "<2 x i8> <i8 1, i8 2>".into()]].concat();
    for name in ["avx512.mask.cmp.d.512", "avx512.mask.padd.d.128", "avx512.mask.blend.d.128", "sse2.pmulu.dq"] {
        for (left, right) in constants.iter().flat_map(|left| constants.iter().map(move |right| (left, right))) {
            let call = format!("%r = call {{ i8 }} @llvm.x86.{name}({left}, {right}, {left}, i8 5)");
            let text = format!("define {{ i8 }} @f() {{ {call} ret {{ i8 }} %r }} declare void @llvm.x86.{name}()");
            assert_ne!(broken(&text), [""; 0], "{text}");
        }
    }
}

#[test]
fn an_instruction_can_have_many_attachments() {
    assert_valid(format!(
        "define void @f() {{ ret void {} }}\n!0 = !{{}}",
        lines(LONG, |index, _| format!(", !a{index} !0"))
    ));
}

#[test]
fn a_long_chain_of_structs_is_valid() {
    let chain = lines(LONG, |this, next| format!("%s{this} = type {{ %s{next} }}"));
    assert_valid(format!("{chain}%s{LONG} = type {{ i8 }}\n@g = global %s0 zeroinitializer"));
}

#[test]
fn a_long_chain_of_aliases_is_valid_unless_it_closes() {
    let chain = lines(LONG, |this, next| format!("@a{this} = alias i8, ptr @a{next}"));
    assert_valid(format!("{chain}@a{LONG} = global i8 0"));
    assert!(broken(format!("{chain}@a{LONG} = alias i8, ptr @a0")).contains(&"alias.cycle"));
    let external = chain.replace("alias", "available_externally alias");
    assert_valid(format!("{external}@a{LONG} = available_externally global i8 0"));
    let weak = chain.replace("alias", "weak alias");
    assert_eq!(broken(format!("{weak}@a{LONG} = global i8 0")).len(), LONG - 1);
}

#[test]
fn a_long_chain_of_scopes_is_valid() {
    let body = lines(LONG, |this, _| format!("fence acquire, !dbg !DILocation(scope: !{this})"));
    let scopes = lines(LONG, |this, next| format!("!{this} = distinct !DILexicalBlock(scope: !{next})"));
    assert_valid(format!(
        r#"define void @f() !dbg !{LONG} {{ {body} ret void }} {scopes}
        !{LONG} = distinct !DISubprogram(type: !DISubroutineType(types: !{{}}),
            spFlags: DISPFlagDefinition, unit: !900001)
        !900001 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "f.c", directory: ""))
        !900002 = !{{i32 2, !"Debug Info Version", i32 3}}
        !llvm.dbg.cu = !{{!900001}}
        !llvm.module.flags = !{{!900002}}"#
    ));
}

#[test]
fn a_long_chain_of_tbaa_types_is_valid() {
    let types = lines(LONG, |this, next| format!("!{this} = !{{!\"t{this}\", !{next}, i64 0}}"));
    let function = "define void @f(ptr %p) { load i8, ptr %p, !tbaa !{!0, !0, i64 0} ret void }";
    assert_valid(format!("{function}\n{types}!{LONG} = !{{!\"root\"}}"));
}

#[test]
fn each_field_of_a_wide_tbaa_struct_can_have_a_tag() {
    let loads = lines(LONG, |this, _| format!("load i8, ptr %p, !tbaa !{{!0, !1, i64 {this}}}"));
    let fields = lines(LONG, |this, _| format!(", !1, i64 {this}"));
    assert_valid(format!(
        r#"define void @f(ptr %p) {{ {loads} ret void }} !0 = !{{!"wide" {fields}}} !1 = !{{!"char", !{{!"root"}}}}"#
    ));
}

#[test]
fn a_long_chain_of_casts_can_be_called_at_each_link() {
    let casts = lines(LONG, |this, next| format!("%c{next} = bitcast ptr %c{this} to ptr call void %c{next}()"));
    assert_valid(format!("define void @f(ptr %c0) {{ {casts} ret void }}"));
}

#[test]
fn the_result_of_an_invoke_can_be_used_in_a_loop_with_many_latches() {
    let latches = lines(LONG, |this, next| format!("b{this}: br i1 %c, label %b0, label %b{next}"));
    assert_valid(format!(
        "declare i1 @g() define void @f() personality ptr @g {{
        %c = invoke i1 @g() to label %b0 unwind label %pad
        {latches} b{LONG}: ret void pad: landingpad i8 cleanup ret void }}"
    ));
}

#[test]
fn deeply_nested_funclets_are_valid() {
    let mut text = "declare void @g()\ndefine void @f() personality ptr @g {\n".to_owned();
    text += "invoke void @g() to label %end unwind label %b0\nb0: %p0 = cleanuppad within none []\n";
    for (outer, inner) in (0..LONG).zip(1..) {
        writeln!(text, "invoke void @g() [\"funclet\"(token %p{outer})] to label %end unwind label %b{inner}").unwrap();
        writeln!(text, "b{inner}: %p{inner} = cleanuppad within %p{outer} []").unwrap();
    }
    assert_valid(text + "unreachable\nend: unreachable\n}");
}

#[test]
fn deeply_nested_convergence_regions_are_valid() {
    let heart = |outer, inner| {
        let token = format!("call token @llvm.experimental.convergence.loop() [\"convergencectrl\"(token %t{outer})]");
        format!("br label %head{outer} head{outer}: %t{inner} = {token}")
    };
    let latch = |this, next| format!("latch{this}: br i1 %c, label %head{}, label %latch{next}", LONG - next);
    assert_valid(format!(
        "define void @f(i1 %c) {{ %t0 = call token @llvm.experimental.convergence.anchor()
        {} br label %latch0 {} latch{LONG}: ret void }}",
        lines(LONG, heart),
        lines(LONG, latch)
    ));
}

#[test]
fn many_allocators_can_name_their_zeroing_variants() {
    assert_valid(lines(LONG, |this, _| {
        format!(
            r#"declare ptr @plain{this}() "alloc-variant-zeroed"="zeroed{this}"
            declare ptr @zeroed{this}() allockind("alloc,zeroed")"#
        )
    }));
}

#[test]
fn huge_vectors_are_never_spelled_out() {
    let vector = "<1000000000 x i32>";
    assert_valid(format!(
        "@g = global {vector} splat (i32 7)
        @h = global {vector} add ({vector} splat (i32 1), {vector} splat (i32 2))
        define {vector} @f({vector} %v) {{
          %s = shufflevector {vector} %v, {vector} splat (i32 1), {vector} zeroinitializer
          ret {vector} %s
        }}"
    ));
}

#[test]
fn types_that_double_at_each_level_are_valid() {
    let levels = lines(1000, |this, next| format!("%t{next} = type {{ %t{this}, %t{this} }}"));
    let function =
        "define void @f(ptr %p) { %a = alloca %t1000 %v = load %t1000, ptr %p store %t1000 %v, ptr %a ret void }";
    assert_valid(format!("%t0 = type {{}}\n{levels}@g = global %t1000 zeroinitializer\n{function}"));
}

#[test]
fn a_million_errors_are_all_reported() {
    for separator in ["\n", " "] {
        let body = format!("fence monotonic{separator}").repeat(1_000_000);
        assert_eq!(broken(format!("define void @f() {{ {body} ret void }}")).len(), 1_000_000);
    }
}

#[test]
fn every_truncation_gets_a_verdict() {
    for example in ["debug-info.fragment", "funclet.unwind-agreement", "gc.relocate-index", "constant.ptrauth"] {
        let text = Rule::from_id(example).unwrap().example().as_bytes();
        let rejected = (0..text.len()).filter(|&end| !broken(&text[..end]).is_empty()).count();
        assert!(rejected > text.len() / 2, "{example}");
    }
}

fn random_bytes(count: usize, length: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    (0..count).map(move |_| {
        let mut bytes = vec![0; length];
        rng.fill_bytes(&mut bytes);
        bytes
    })
}

#[test]
fn random_bytes_are_rejected() {
    for bytes in random_bytes(2000, 2000) {
        assert_eq!(broken(bytes).len(), 1);
    }
}

#[test]
fn other_encodings_are_named_with_their_cure() {
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}@g = global i8 0").encode_utf16().flat_map(bytes).collect()
    };
    let files: [(Vec<u8>, _, _); 4] = [
        ("\u{feff}@g = global i8 0".into(), "byte-order mark", "without"),
        (utf16("\u{feff}", u16::to_le_bytes), "UTF-16", "UTF-8"),
        (utf16("\u{feff}", u16::to_be_bytes), "UTF-16", "UTF-8"),
        (utf16("", u16::to_le_bytes), "UTF-16", "UTF-8"),
    ];
    for (file, cause, cure) in files {
        let found = &verify_text(&file, &Options::default()).unwrap()[0];
        assert!(found.message().contains(cause) && found.message().contains(cure), "{file:?}: {}", found.message());
    }
}

/// A rule may lean on an earlier one only as far as is safe with that one switched off.
#[test]
fn any_rule_can_be_switched_off() {
    let mut families: Vec<_> = Rule::all().map(Rule::family).collect();
    families.dedup();
    for name in ["syntax", "name", "syntax.token", "name.undefined"] {
        assert!(Options::default().allow(name).unwrap_err().to_string().contains("cannot be read"));
        families.retain(|&family| family != name);
    }
    for version in [Version::V22, Version::V14] {
        let strict = Options::new(version).strict(true);
        let lax = families.iter().fold(strict.clone(), |options, family| options.allow(family).unwrap());
        let generator = Generator::new(version, Faults::All);
        let generated =
            random_bytes(1000, Generator::ENTROPY).map(|bytes| generator.case(&mut Unstructured::new(&bytes)).text);
        for text in generated.chain(Rule::all().map(|rule| rule.example().into())) {
            // The reader's rules stay on.
            if llvet_ir::read(&text, version).is_err() {
                continue;
            }
            assert_eq!(broken_with(&text, &lax), [""; 0]);
            let Some(&first) = broken_with(&text, &strict).first() else { continue };
            for name in [first, Rule::from_id(first).unwrap().family()] {
                assert!(!broken_with(&text, &strict.clone().allow(name).unwrap()).contains(&first));
            }
        }
    }
}
