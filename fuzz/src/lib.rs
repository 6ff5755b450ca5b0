//! What the libFuzzer targets do with one input, as plain functions that `cargo test` runs too.
//! Each panics on what it finds, which is how libFuzzer is told.

use std::path::{Path, PathBuf};

use llvet_campaign::{Corpus, Harness, Judges, OracleChoice, Setup};
use llvet_ir::Version;
use llvet_ir::bitcode::{self, Tree};
use llvet_verifier::{Options, Source, verify_text};

/// The differential harness. libFuzzer owns the command line, so `variable` gives the options: `LLVET_LLVM`,
/// `LLVET_ORACLE`, `LLVET_ALLOW` (names joined by commas) and `LLVET_CORPUS`.
pub fn harness(variable: impl Fn(&str) -> Option<String>) -> Harness {
    let dialect = |major: String| major.parse().ok().and_then(Version::from_major).expect("LLVET_LLVM names a dialect");
    let mut setup = Setup::default();
    setup.llvm = variable("LLVET_LLVM").map(dialect);
    setup.oracle = variable("LLVET_ORACLE").map_or(OracleChoice::Auto, |choice| PathBuf::from(choice).into());
    setup.allow = variable("LLVET_ALLOW").iter().flat_map(|names| names.split(',')).map(str::to_owned).collect();
    let corpus = variable("LLVET_CORPUS").unwrap_or_else(|| "corpus".to_owned());
    let open = || Harness::new(Judges::open(&setup)?, Corpus::open(Path::new(&corpus))?);
    open().unwrap_or_else(|error| panic!("{error}"))
}

/// Both verifiers agree on the case that `bytes` generate.
pub fn differential(harness: &Harness, bytes: &[u8]) {
    if let Some(finding) = harness.check(bytes).unwrap_or_else(|error| panic!("{error}")) {
        let minimized = llvet_campaign::printable(finding.sample().readable());
        panic!("{} finding {} is saved in the corpus:\n{minimized}", finding.kind, finding.id);
    }
}

/// Any text gets a verdict whose errors can be shown, and a valid module prints as a valid module.
pub fn reader(text: &[u8]) {
    for &version in Version::ALL {
        let options = Options::new(version).strict(true);
        let Ok(diagnostics) = verify_text(text, &options) else { continue };
        let source = Source::new("input.ll", text);
        diagnostics.iter().take(4).for_each(|diagnostic| assert!(!source.render(diagnostic, false).is_empty()));
        let Ok(module) = llvet_ir::read(text, version) else { continue };
        let printed = module.print();
        if diagnostics.is_empty() {
            let errors = verify_text(&printed, &options).expect("printing keeps a module within the limits");
            let first = errors.first().map(|error| Source::new("printed.ll", &printed).render(error, false));
            assert!(first.is_none(), "printing broke a valid LLVM {version} module:\n{}", first.unwrap_or_default());
        }
    }
}

/// Any bitcode gets a verdict whose errors can be shown, and its records survive being written again. Bytes that lack
/// the magic number are given it.
pub fn bitcode(bytes: &[u8]) {
    let file = if bitcode::is_bitcode(bytes) { bytes.to_vec() } else { [b"BC\xc0\xde", bytes].concat() };
    if let Ok(tree) = Tree::read(&file) {
        assert_eq!(Tree::read(&tree.to_bitcode()).expect("what we write is whole"), tree);
    }
    for &version in Version::ALL {
        let Ok(diagnostics) = verify_text(&file, &Options::new(version).strict(true)) else { continue };
        let source = Source::new("input.bc", &file);
        diagnostics.iter().take(4).for_each(|diagnostic| assert!(!source.render(diagnostic, false).is_empty()));
        // A module with an error may be one that no text and no bitcode can hold, but trying does not panic.
        _ = llvet_ir::read(&file, version).map(|module| (module.print(), module.to_bitcode()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_differential_target_saves_the_gap_of_a_missing_rule() {
        let corpus = tempfile::tempdir().unwrap();
        let harness = harness(|name| match name {
            "LLVET_ALLOW" => Some("ssa.dominance".to_owned()),
            "LLVET_CORPUS" => Some(corpus.path().display().to_string()),
            _ => None,
        });
        let bytes = |input: u64| {
            (0..2048u64).map(move |at| ((input << 16 | at).pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8)
        };
        let mut findings = (0..20_000).filter_map(|input| harness.check(&bytes(input).collect::<Vec<_>>()).unwrap());
        let finding = findings.find(|finding| finding.cause.contains("dominate")).unwrap();
        assert!(corpus.path().join("findings").join(finding.id).join("minimized.ll").is_file());
    }

    #[test]
    fn the_reader_target_takes_every_prefix_of_a_module() {
        let text =
            b"@g = global [1 x i8] c\"\xff\"\ndefine i8 @f(i8 %a) {\n  %b = add i8 %a, 1, !n !{}\n  ret i8 %b\n}\n";
        (0..=text.len()).for_each(|end| reader(&text[..end]));
    }

    #[test]
    fn the_bitcode_target_takes_a_module_with_any_byte_changed() {
        let file = bitcode::assemble(b"define i8 @f(i8 %a) {\n  ret i8 %a, !n !{}\n}\n", Version::V22).unwrap();
        for at in 0..file.len() {
            bitcode(&[&file[..at], &[!file[at]], &file[at + 1..]].concat());
        }
    }
}
