//! The modules in `cases/`. Each folder's `labels.tsv` has the verdict of `opt`, or `none` where it crashes or hangs.
//! Beside each faulty module of `reports/` is what we print for it; `UPDATE_EXPECT=1` rewrites those files.

use std::fs;
use std::path::{Path, PathBuf};

use expect_test::expect_file;
use llvet_ir::Version;
use llvet_verifier::{Options, Source, verify_text};

struct Case {
    path: PathBuf,
    name: String,
    text: Vec<u8>,
    label: String,
}

fn cases(folder: &str) -> Vec<Case> {
    labelled(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder))
}

fn labelled(folder: &Path) -> Vec<Case> {
    let case = |line: &str| {
        let mut columns = line.split('\t');
        let (name, label) = columns.next().zip(columns.next()).unwrap();
        let path = folder.join(name);
        Case { text: fs::read(&path).unwrap(), path, name: name.into(), label: label.into() }
    };
    let cases: Vec<Case> = fs::read_to_string(folder.join("labels.tsv")).unwrap().lines().map(case).collect();
    assert!(!cases.is_empty());
    cases
}

impl Case {
    fn report(&self, options: &Options) -> String {
        let source = Source::new(&self.name, &self.text);
        verify_text(&self.text, options).unwrap().iter().map(|found| source.render(found, false) + "\n").collect()
    }
}

fn check_verdicts(folder: &str, cases: Vec<Case>) {
    let version = if folder == "typed-pointers" { Version::V14 } else { Version::V22 };
    for case in cases {
        let report = case.report(&Options::new(version));
        let verdict = if report.is_empty() { "valid" } else { "invalid" };
        assert!(case.label == verdict || case.label == "none", "{} is {}\n{report}", case.name, case.label);
    }
}

#[test]
fn verdicts_are_those_of_llvm() {
    for folder in ["reports", "edges", "corners", "typed-pointers"] {
        check_verdicts(folder, cases(folder));
    }
}

#[test]
#[ignore = "needs LLVET_CASES"]
fn verdicts_on_the_labelled_public_files_are_those_of_llvm() {
    let root = PathBuf::from(std::env::var_os("LLVET_CASES").expect("LLVET_CASES names the labelled cases"));
    for folder in ["llvm-tests", "front-ends", "typed-pointers"] {
        check_verdicts(folder, labelled(&root.join(folder)));
    }
}

#[test]
fn a_diagnostic_points_at_both_ends_whatever_ends_the_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let text = ["define i8 @f() {", "%a = add i8 %b, 1", "%b = add i8 1, 1", "ret i8 %a }"].join(end);
        let found = &verify_text(text.as_bytes(), &Options::default()).unwrap()[0];
        assert_eq!(Source::new("f.ll", text.as_bytes()).position(found), (2, 13));
        assert_eq!(found.notes().map(|note| &text[note.span][..2]).collect::<Vec<_>>(), ["%b", "%b"]);
        assert!(found.to_string().starts_with("ssa.dominance: `%b`"));
    }
}

fn rendered(text: &str) -> String {
    let case = Case { path: PathBuf::new(), name: "f.ll".into(), text: text.into(), label: String::new() };
    case.report(&Options::default())
}

#[test]
fn a_report_is_the_same_whatever_ends_the_lines() {
    let lines = ["define i8 @f() {", "a:", "%a = add i8 %b, 1", "%b = add i8 1, 1", "ret i16 0", "}"];
    for ends in [["\r", "\r"], ["\r\n", "\r\n"], ["\n", "\r"], ["\r", "\r\n"]] {
        let text: String = lines.iter().zip(ends.iter().cycle()).flat_map(|(line, end)| [*line, end]).collect();
        assert_eq!(rendered(&text), rendered(&lines.join("\n")), "{ends:?}");
    }
    let deep = format!("\r\r\n@g = global {}", "[1 x ".repeat(5000));
    assert_eq!(verify_text(deep.as_bytes(), &Options::default()).unwrap_err().line(), 3);
}

#[test]
fn no_control_character_gets_into_a_report() {
    let controls = ('\u{1}'..='\u{9f}').filter(|it| it.is_control() && !"\n\r\t".contains(*it));
    for control in controls.chain("\u{61c}\u{200f}\u{2028}\u{202e}\u{2066}".chars()) {
        for text in
            ["@\"a#\" = internal global i8 null ; #", "@g = global ptr @\"#\"", "target datalayout = \"#\"", "#"]
        {
            let report = rendered(&text.replace('#', &control.to_string()));
            assert!(report.starts_with("error") && !report.contains(control), "{report:?}");
        }
    }
}

#[test]
fn reports_read_as_recorded() {
    for case in cases("reports") {
        let (report, recorded) =
            (case.report(&Options::new(Version::V22).strict(true)), case.path.with_extension("txt"));
        if !report.is_empty() || recorded.exists() {
            assert!(!case.name.ends_with(".ok.ll"), "{report}");
            expect_file![recorded].assert_eq(&report);
        }
    }
}

#[test]
fn typed_pointer_output_is_clean_in_strict_mode() {
    for case in cases("typed-pointers") {
        for &version in Version::ALL {
            let is_valid = case.report(&Options::new(version)).is_empty();
            assert!(is_valid || version != Version::V14);
            assert!(!is_valid || case.report(&Options::new(version).strict(true)).is_empty(), "{}", case.name);
        }
    }
}

#[test]
fn an_old_form_of_an_intrinsic_is_no_strict_fault() {
    let text = b"declare void @llvm.lifetime.start.p0i8(i64, i8*)\ndeclare void @llvm.lifetime.end.p0i8(i64, i8*)";
    assert!(verify_text(text, &Options::default().strict(true)).unwrap().is_empty());
}

fn first_message(text: &str, version: Version) -> String {
    verify_text(text.as_bytes(), &Options::new(version)).unwrap()[0].message().to_owned()
}

#[test]
fn syntax_of_the_other_dialect_names_that_dialect() {
    let recent = [
        "declare void @f(ptr)",
        "declare void @f() memory(none)",
        "define i32 @f(i32 %a) {\n  %b = or disjoint i32 %a, 1\n  ret i32 %b\n}",
    ];
    let old = [
        "@g = global i8 0\n@h = global i128 zext (i64 ptrtoint (i8* @g to i64) to i128)",
        "@g = global i8 0\n@h = global i1 icmp eq (i8* @g, i8* null)",
        "declare void @f(x86_mmx)",
    ];
    for (texts, wrong, right) in [(recent, Version::V14, Version::V22), (old, Version::V22, Version::V14)] {
        for text in texts {
            let message = first_message(text, wrong);
            let (_, suggested) = message.split_once("--llvm ").expect(&message);
            let suggested = Version::from_major(suggested[..2].parse().unwrap()).unwrap();
            assert!(llvet_ir::read(text.as_bytes(), suggested).is_ok(), "{text}: {message}");
            assert!(verify_text(text.as_bytes(), &Options::new(right)).unwrap().is_empty(), "{text}");
        }
    }
}

#[test]
fn syntax_of_no_dialect_names_none() {
    for text in ["declare void @f(pointer)", "@g = global i8", "define void @f() {\n  retrun void\n}"] {
        for version in [Version::V14, Version::V22] {
            assert!(!first_message(text, version).contains("--llvm"), "{text}");
        }
    }
}
