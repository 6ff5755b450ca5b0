//! An error that is caused by the release says which releases accept the text, and how it is written now.

use llvet_verifier::{Diagnostic, Feature, Options, Version, verify_text};

fn first_error(text: &str, version: Version) -> Diagnostic {
    verify_text(text.as_bytes(), &Options::new(version)).unwrap().remove(0)
}

#[track_caller]
fn assert_says(text: &str, version: Version, hint: &str) {
    let error = first_error(text, version);
    assert!(error.message().contains(hint), "{text}\nLLVM {version}: {}", error.message());
}

#[test]
fn the_release_that_is_suggested_reads_the_text() {
    let text = "@cell = global i8 0  @scaled = global i64 mul (i64 ptrtoint (ptr @cell to i64), i64 6)";
    assert_says(text, Version::V22, "use the instruction; LLVM 14 to 20 accept it (`--llvm 20`)");
    assert_says(text, Version::V14, "LLVM 15 to 22 accept it (`--llvm 15`)");
    assert_eq!(first_error(text, Version::V22).feature(), Some(Feature::ConstantMul));
    assert_eq!(first_error(text, Version::V14).feature(), Some(Feature::OpaquePointers));
}

#[test]
fn no_release_is_suggested_for_a_mixture() {
    let text = "declare void @f() memory(errnomem: read)  @g = global i64 mul (i64 ptrtoint (ptr @f to i64), i64 6)";
    assert_says(text, Version::V22, "LLVM 14 to 20 accept it, but not all that comes before it");
}

#[test]
fn a_data_layout_names_the_releases_that_take_it() {
    assert_says("target datalayout = \"i8:32\"", Version::V22, "LLVM 14 and 15 accept it (`--llvm 15`)");
}

#[test]
fn a_check_names_the_releases_that_lack_it() {
    let text = "define void @f() \"target-features\"=\"sse\" { ret void }";
    assert_says(text, Version::V22, "do not check this");
    assert_eq!(first_error(text, Version::V22).feature(), Some(Feature::TargetFeaturesCheck));
}

#[test]
fn older_syntax_is_recognised() {
    for text in [
        "@g = global i64 7\n@a = alias i8* bitcast (i64* @g to i8*)",
        "declare void @f(i8, i8)\n@a = alias void (i8, i8)* @f",
        "@g = global i8 7\n@a = alias internal i8* @g",
        "@g = global i8* getelementptr inbounds ([2 x i8]* null, i32 0, i32 0)",
        "define void @f({ i8, i8 }* %p) {\n%q = getelementptr { i8, i8 }* %p, i32 1\nret void }",
        "define void @f(i8* %p) {\n%v = load volatile i8* %p, align 1\nret void }",
        "define void @f(i8* %p) {\nfence singlethread acquire\nret void }",
        "define void @f() {\n%e = landingpad i8 personality i8* null cleanup\nret void }",
        "declare void @f(i8* byval align 4)",
        "declare void @f(i8* sret)",
        "@g = linker_private global i8 0",
        "!0 = metadata !{i32 1}",
        "!0 = !MDLocation(line: 1, scope: !0)",
        "!0 = distinct !DICompileUnit(language: 1, subprograms: !{})",
        "!0 = !DISubprogram(name: \"f\", variables: !{})",
        "!0 = !DISubprogram(name: \"f\", function: void ()* null)",
        "!0 = !DIGlobalVariable(name: \"g\", variable: i8* null)",
        "!0 = !DILocalVariable(tag: DW_TAG_auto_variable)",
    ] {
        Version::ALL.iter().for_each(|&version| assert_says(text, version, "an LLVM older than 14"));
    }
}

#[test]
fn newer_syntax_is_recognised() {
    for text in [
        "@g = global float f0x3DCCCCCD",
        "@g = global float +inf",
        "@g = global <2 x double> <double 1.0, double -inf>",
        "@g = global float +qnan",
        "@g = global float -snan(0x1)",
        "@g = global float 1.000000e-01",
        "@g = global fp128 1.500000e+00",
        "@g = global b8 0",
        "declare void @f() denormal_fpenv(preservesign)",
        "attributes #0 = { nounwind denormal_fpenv(preservesign) }",
    ] {
        Version::ALL.iter().for_each(|&version| assert_says(text, version, "LLVM 23"));
    }
    assert_says("@g = global float 0.1", Version::V22, "write `0x3FB99999A0000000`");
}

#[test]
fn a_plain_mistake_blames_no_release() {
    for text in [
        "define void @f(i8* %p) {\n%v = load i8, i8* oops\nret void }",
        "@g = global float 0x3FB9999999999991",
        "@g = global float +infinite",
        "declare void @f(i8* byval(oops))",
    ] {
        let error = first_error(text, Version::V22);
        let names_release = error.message().replace("LLVM IR", "").contains("LLVM");
        assert!(!names_release && error.feature().is_none(), "{}", error.message());
    }
}
