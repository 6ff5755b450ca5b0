//! `llvet reduce` on planted faults, and beside `llvm-reduce` on a valid module.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::{Bench, Target, median, seconds};

/// Each fault replaces the middle occurrence of some text.
const FAULTS: [(&str, &str); 10] = [
    ("  ret void, !dbg", "  ret i8 0, !dbg"),
    ("  %4 = alloca ptr", "  %early = load i8, ptr %4\n  %4 = alloca ptr"),
    ("  br label %", "  %own = add i8 %own, 1\n  br label %"),
    ("= icmp ne ptr", "= fcmp une ptr"),
    ("= load i64, ptr", "= load i32, ptr"),
    ("          cleanup, !dbg", "          , !dbg"),
    ("(ptr noundef nonnull align 8", "(ptr noundef zeroext nonnull align 8"),
    ("define linkonce_odr dso_local", "define common dso_local"),
    ("(tag: DW_TAG_member,", "(tag: DW_TAG_subprogram,"),
    (", !DIExpression(), ", ", !DIExpression(DW_OP_stack_value, DW_OP_deref), "),
];

/// What a test of a valid module looks for, as a stand-in for a crash: in the text, or after a pass.
const TESTS: [(&str, &str); 2] = [
    ("grep", "grep -q ' = srem ' \"$1\""),
    ("opt", "opt-22 -S -passes=sroa,early-cse \"$1\" 2> /dev/null | grep -q ' = srem i64 %'"),
];

pub(super) fn rows(bench: &mut Bench) -> Result<()> {
    bench.compile(None, "-g -DCOPIES=1", "valid.ll")?;
    let module = fs::read_to_string(bench.path("valid.ll"))?;
    let (mut sizes, mut slowest) = (Vec::new(), 0f64);
    for (old, new) in FAULTS {
        let places: Vec<_> = module.match_indices(old).collect();
        let (at, _) = places.get(places.len() / 2).with_context(|| format!("the module has no `{old}`"))?;
        fs::write(bench.path("broken.ll"), [&module[..*at], new, &module[at + old.len()..]].concat())?;
        slowest = slowest.max(seconds(bench.llvet("reduce broken.ll -o reduced.ll").stderr(Stdio::null()))?);
        sizes.push(fs::read_to_string(bench.path("reduced.ll"))?.lines().count() as f64);
    }
    let work = format!("`reduce`, ten faults in {} lines", module.lines().count());
    let all: Vec<_> = sizes.iter().map(f64::to_string).collect();
    bench.row(&format!("{work}, median lines left"), &all.join(", "), "", median(sizes), Target::AtMost(20.0));
    bench.row(&format!("{work}, slowest"), &format!("{slowest:.1} s"), "", slowest, Target::AtMost(10.0));

    for (name, test) in TESTS {
        fs::write(bench.path("test"), format!("#!/bin/sh\n{test}\n"))?;
        fs::set_permissions(bench.path("test"), fs::Permissions::from_mode(0o755))?;
        let mut peer = Command::new("llvm-reduce-22");
        peer.args(["--test=./test", "valid.ll", "-o", "peer.ll"]).current_dir(bench.path("")).stderr(Stdio::null());
        let (ours, peer) =
            (seconds(&mut bench.llvet("reduce valid.ll -o ours.ll --test ./test"))?, seconds(&mut peer)?);
        let work = format!("`reduce --test` with `{name}`, against `llvm-reduce`");
        bench.row(
            &format!("{work}, time"),
            &format!("{ours:.1} s"),
            &format!("{peer:.1} s"),
            ours / peer,
            Target::AtMost(1.0),
        );
        let (ours, peer) = (instructions(bench, "ours.ll")?, instructions(bench, "peer.ll")?);
        bench.row(
            &format!("{work}, instructions left"),
            &ours.to_string(),
            &peer.to_string(),
            ours / peer,
            Target::AtMost(1.0),
        );
    }
    Ok(())
}

fn instructions(bench: &Bench, file: &str) -> Result<f64> {
    let output = Command::new("opt-22").arg("-S").arg(bench.path(file)).output()?;
    ensure!(output.status.success(), "{file} is not valid");
    let is_instruction = |line: &&str| line.strip_prefix("  ").is_some_and(|rest| !rest.starts_with([' ', ']']));
    Ok(String::from_utf8_lossy(&output.stdout).lines().filter(is_instruction).count() as f64)
}
