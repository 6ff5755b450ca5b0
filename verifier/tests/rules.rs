//! The file tests in `rules/`, one for each rule, which are also its examples.
//!
//! A line at fault ends in `; error: RULE, fix: OLD => NEW`. Replacing `OLD` by `NEW`, on that line or else where
//! it first occurs, fixes that fault. Each fault is tested alone, with all the others fixed: it must give exactly
//! that error on that line, and LLVM must reject it too. With every fault fixed, both must accept the module. A file
//! that starts with `; llvm: 14` is in that dialect.

use std::process::ExitCode;
use std::sync::Arc;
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
        let version = if lines.first() == Some(&"; llvm: 14") { Version::V14 } else { Version::V22 };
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
    let oracles = Arc::new(
        [Version::V22, Version::V14].map(|version| std::sync::LazyLock::new(move || Oracle::find(version.major()))),
    );
    for example in Rule::all().map(Example::new).map(Arc::new) {
        let (rule, is_old, ours, oracles) =
            (example.rule, example.version == Version::V14, example.clone(), oracles.clone());
        trials.push(Trial::test(format!("{rule}"), move || ours.check_ours()));
        let confirm = move || example.check_llvm(oracles[usize::from(is_old)].as_ref().map_err(ToString::to_string)?);
        let name = if is_old { "confirmed by LLVM 14, which must be installed" } else { "confirmed by LLVM" };
        trials.push(Trial::test(format!("{rule}, {name}"), confirm).with_ignored_flag(is_old));
    }
    trials.push(Trial::test("each file is that of a rule", each_file_has_its_rule));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
