//! The file tests in `rules/`, one for each rule, which are also its examples.
//!
//! A line at fault ends in `; error: RULE, fix: OLD => NEW`. Replacing `OLD` by `NEW`, on that line or else where
//! it first occurs, fixes that fault. Each fault is tested alone, with all the others fixed: it must give exactly
//! that error on that line, and LLVM must reject it too. With every fault fixed, both must accept the module. A file
//! that starts with `; llvm: N` is in that dialect. In every other, we must give each variant the verdict of LLVM.

use std::process::ExitCode;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use libtest_mimic::{Arguments, Failed, Trial};
use llvet_ir::Version;
use llvet_oracle::Oracle;
use llvet_verifier::{Options, Rule, Source, verify_text};

struct Fault {
    /// From 0.
    line: usize,
    old: &'static str,
    new: &'static str,
}

struct Example {
    rule: Rule,
    version: Version,
    lines: Vec<&'static str>,
    faults: Vec<Fault>,
}

impl Example {
    fn new(rule: Rule) -> Example {
        let marker = format!("; error: {rule}, fix: ");
        let (mut lines, mut faults) = (Vec::new(), Vec::new());
        for (line, text) in rule.example().lines().enumerate() {
            let (code, fix) = text.split_once(&marker).unzip();
            lines.push(code.unwrap_or(text));
            if let Some(fix) = fix {
                let (old, new) = fix.split_once(" =>").expect("a fix has the form `OLD => NEW`");
                faults.push(Fault { line, old, new: new.trim() });
            }
        }
        let major = lines.first().and_then(|first| first.strip_prefix("; llvm: ")?.parse().ok());
        let version = major.and_then(Version::from_major).unwrap_or_default();
        Example { rule, version, lines, faults }
    }

    /// The text with every fault fixed but the one on the line `kept`.
    fn text(&self, kept: Option<usize>) -> Vec<u8> {
        let mut lines: Vec<String> = self.lines.iter().map(|&line| line.to_owned()).collect();
        for Fault { line, old, new } in self.faults.iter().filter(|fault| Some(fault.line) != kept) {
            let target = [*line].into_iter().chain(0..lines.len()).find(|&line| lines[line].contains(old));
            let target = target.unwrap_or_else(|| panic!("`{old}` is not in the file"));
            lines[target] = lines[target].replacen(old, new, 1);
        }
        lines.join("\n").into_bytes()
    }

    /// The line of the fault that is left, if any, and the text.
    fn variants(&self) -> impl Iterator<Item = (Option<usize>, Vec<u8>)> {
        self.faults.iter().map(|fault| Some(fault.line)).chain([None]).map(|kept| (kept, self.text(kept)))
    }

    fn check_ours(&self) -> Result<(), Failed> {
        if self.faults.is_empty() {
            return Err("the file shows no fault".into());
        }
        let options = Options::new(self.version).strict(self.rule.is_strict());
        for (kept, text) in self.variants() {
            let (diagnostics, source) = (verify_text(&text, &options)?, Source::new(self.rule.id(), &text));
            let mut found: Vec<_> =
                diagnostics.iter().map(|found| (found.rule(), source.position(found).0 - 1)).collect();
            found.dedup();
            if found != Vec::from_iter(kept.map(|line| (self.rule, line))) {
                let rendered: Vec<_> = diagnostics.iter().map(|found| source.render(found, false)).collect();
                return Err(format!("{}, we report:\n{}", describe(kept), rendered.join("\n")).into());
            }
        }
        Ok(())
    }

    fn check_llvm(&self, llvm: &Oracle) -> Result<(), Failed> {
        let (kept, texts): (Vec<_>, Vec<_>) = self.variants().unzip();
        for (kept, verdict) in kept.into_iter().zip(llvm.judge_all(&texts, Duration::from_secs(1))?) {
            let is_valid = kept.is_none() || self.rule.is_strict();
            // This rule stands where LLVM would hang.
            let expected = Some(is_valid).filter(|_| is_valid || self.rule.id() != "debug-info.cycle");
            if verdict.is_valid() != expected {
                return Err(format!("{}, LLVM says: {verdict}", describe(kept)).into());
            }
        }
        Ok(())
    }
}

/// Holds us to one release on every variant of every example that LLVM does not hang on.
fn agree_with(llvm: &Oracle, version: Version) -> Result<(), Failed> {
    let examples = Rule::all().filter(|rule| rule.id() != "debug-info.cycle").map(Example::new);
    let (names, texts): (Vec<_>, Vec<_>) = examples
        .flat_map(|example| {
            example
                .variants()
                .map(|(kept, text)| (format!("{}, {}", example.rule, describe(kept)), text))
                .collect::<Vec<_>>()
        })
        .unzip();
    let mut wrong = Vec::new();
    for ((name, text), verdict) in names.iter().zip(&texts).zip(llvm.judge_all(&texts, Duration::from_secs(1))?) {
        if verdict.is_valid() == Some(!verify_text(text, &Options::new(version))?.is_empty()) {
            wrong.push(format!("{name}, LLVM says: {verdict}"));
        }
    }
    if wrong.is_empty() { Ok(()) } else { Err(wrong.join("\n").into()) }
}

fn describe(kept: Option<usize>) -> String {
    kept.map_or("with every fault fixed".into(), |line| format!("with only the fault on line {}", line + 1))
}

/// A file of rules that is left out of its folder's list would otherwise lose its tests in silence.
fn each_file_has_its_rule() -> Result<(), Failed> {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/rules"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        name.strip_suffix(".ll").and_then(Rule::from_id).ok_or(format!("`{name}` is no rule's example"))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let mut trials = Vec::new();
    let examples: Vec<_> = Rule::all().map(Example::new).map(Arc::new).collect();
    for &version in Version::ALL {
        let llvm = Arc::new(LazyLock::new(move || Oracle::find(version.major()).map_err(|error| error.to_string())));
        // Only the default is sure to be there, in the toolchain.
        let is_extra = version != Version::default();
        let by = if is_extra { format!("LLVM {version}, which must be installed") } else { "LLVM".to_owned() };
        for example in examples.iter().filter(|example| example.version == version).cloned() {
            let (rule, ours, llvm) = (example.rule, example.clone(), llvm.clone());
            trials.push(Trial::test(format!("{rule}"), move || ours.check_ours()));
            let confirm = move || example.check_llvm(llvm.as_ref().as_ref()?);
            trials.push(Trial::test(format!("{rule}, confirmed by {by}"), confirm).with_ignored_flag(is_extra));
        }
        let agree = move || agree_with(llvm.as_ref().as_ref()?, version);
        trials.push(Trial::test(format!("every example has the verdict of {by}"), agree).with_ignored_flag(is_extra));
    }
    trials.push(Trial::test("each file is that of a rule", each_file_has_its_rule));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
