//! Writes `docs/llvm-gaps.md` from the failures of LLVM that the project's corpus holds.

use std::fmt::Write;
use std::fs;

use anyhow::{Result, ensure};
use llvet_campaign::{Corpus, Finding, Kind, LaterStage};

use crate::project::root;

const PAGE: &str = "docs/llvm-gaps.md";

const INTRODUCTION: &str = "\
Inputs on which LLVM 22 gives no verdict, or which it accepts and then [fails on](stages.md). Campaigns found and
minimized each, and CI reproduces each with a stock `opt` or `llc` command of Debian's 22.1.8. They differ in where LLVM
fails, so two may share a root. They were not looked up in LLVM's tracker, and any may be known or fixed there.

`llvet triage HASH --issue` prints one with its command, ready to file, and `llvet replay` marks those that a newer
LLVM 22 has fixed. A [strict rule](verifier.md#strict-rules) beside a failure forbids the module, which makes it a gap
in LLVM's verifier and not a bug in the stage. `cargo xtask llvm-gaps` writes this page.
";

/// The name of each stage, or none for reading and verifying, with its heading.
const SECTIONS: [(Option<&str>, &str); 5] = [
    (None, "Reading and verifying"),
    (Some("print"), "Printing and reading back"),
    (Some("bitcode"), "The round trip through bitcode"),
    (Some("passes"), "Passes"),
    (Some("codegen"), "Code generation"),
];

pub(crate) fn write() -> Result<()> {
    Ok(fs::write(root().join(PAGE), page(&failures()?)?)?)
}

pub(crate) fn failures() -> Result<Vec<Finding>> {
    let contents = Corpus::open_existing(&root().join("corpus"))?.contents()?;
    ensure!(contents.damaged.is_empty(), "the corpus is damaged: {:?}", contents.damaged);
    let mut failures: Vec<_> = contents.findings.into_iter().filter(|it| it.kind == Kind::LlvmFailed).collect();
    failures.sort_by_cached_key(|it| (it.sample().explained_by.clone(), it.cause.clone(), it.id.clone()));
    Ok(failures)
}

fn stage(finding: &Finding) -> Option<&LaterStage> {
    finding.sample().answers.stage.as_ref()
}

fn page(failures: &[Finding]) -> Result<String> {
    let mut page = format!("# LLVM's own gaps\n\n{INTRODUCTION}");
    for (name, heading) in SECTIONS {
        let rows: Vec<String> = failures.iter().filter(|it| stage(it).map(LaterStage::name) == name).map(row).collect();
        if !rows.is_empty() {
            let head = "| failure | input | file |\n| --- | --- | --- |";
            write!(page, "\n## {heading} ({})\n\n{head}\n{}", rows.len(), rows.concat())?;
        }
    }
    Ok(page)
}

fn row(finding: &Finding) -> String {
    let code = |text: &str| format!("`{}`", text.replace('`', "'").replace('|', "\\|"));
    let notes = [
        finding.reason().map(|reason| reason.trim_start_matches("LLVM: ").to_owned()),
        stage(finding).map(ToString::to_string).filter(|stage| stage.contains('=')).map(|stage| code(&stage)),
        finding.sample().explained_by.as_ref().map(|rule| format!("breaks {}", code(rule))),
    ];
    let (id, notes) = (&finding.id, notes.into_iter().flatten().collect::<Vec<_>>().join("; "));
    let hash = id.rsplit('-').next().unwrap_or(id);
    format!("| {} | {notes} | [`{hash}`](../corpus/findings/{id}/minimized.ll) |\n", code(&finding.cause))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::process::Command;

    use llvet_oracle::{STOCK_INPUT, StockTools};
    use rayon::prelude::*;

    use super::*;

    /// Whether stray memory brings a crash depends on the machine, so glibc is made to lay out and fill it anew.
    const HEAPS: [&str; 4] = [
        "",
        "glibc.malloc.perturb=90",
        "glibc.malloc.tcache_count=0",
        "glibc.malloc.tcache_count=0:glibc.malloc.perturb=165",
    ];

    #[test]
    fn the_page_is_current() {
        let is_current = fs::read_to_string(root().join(PAGE)).unwrap() == page(&failures().unwrap()).unwrap();
        assert!(is_current, "run `cargo xtask llvm-gaps`");
    }

    #[test]
    fn the_failures_are_many_distinct_and_short() {
        let failures = failures().unwrap();
        assert!(failures.iter().map(|it| &it.cause).collect::<HashSet<_>>().len() >= 100);
        for failure in failures {
            assert!(String::from_utf8_lossy(&failure.sample().minimized).lines().count() <= 25, "{}", failure.id);
        }
    }

    #[test]
    #[ignore = "needs opt-22 and llc-22"]
    fn each_stock_command_shows_its_failure() {
        let shows = |finding: &Finding, heap: &str| {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(STOCK_INPUT), &finding.sample().minimized).unwrap();
            let line = StockTools { opt: "opt-22", llc: "llc-22", major: 22 }.command(stage(finding));
            let mut shell = Command::new("timeout");
            shell.args(["3", "sh", "-c", &format!("ulimit -c 0; ulimit -v 2000000; {line}")]);
            shell.env("LLVM_DISABLE_SYMBOLIZATION", "1").env("GLIBC_TUNABLES", heap);
            let status = shell.current_dir(&folder).output().unwrap().status;
            // Refusing a module is a failure only in a stage, which it has reached by being valid.
            match status.code() {
                Some(0 | 125..=127) => false,
                Some(1) => stage(finding).is_some(),
                _ => true,
            }
        };
        let failures = failures().unwrap();
        let missing = failures.par_iter().filter(|failure| !HEAPS.iter().any(|heap| shows(failure, heap)));
        assert_eq!(missing.map(|failure| &failure.id).collect::<Vec<_>>(), Vec::<&String>::new());
    }
}
