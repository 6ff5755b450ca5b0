//! `llvet reduce` on planted faults, which `llvm-reduce` refuses to read.

use std::fs;
use std::process::Stdio;

use anyhow::{Context, Result};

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

pub(super) fn rows(bench: &mut Bench) -> Result<()> {
    bench.compile(None, "-g -DCOPIES=1", "valid.ll")?;
    let module = fs::read_to_string(bench.path("valid.ll"))?;
    let mut sizes = Vec::new();
    let mut slowest = 0f64;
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
    Ok(())
}
