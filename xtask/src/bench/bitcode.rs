//! `llvet verify` beside `opt` on bitcode.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::{Bench, Target, milliseconds, peak_memory, race, succeed, under};

/// Needs the `clang.ll` of the rows for text.
pub(super) fn rows(bench: &mut Bench) -> Result<()> {
    succeed(Command::new("llvm-as-22").arg(bench.path("clang.ll")))?;
    let work = format!("`verify`, {} MB of bitcode", fs::metadata(bench.path("clang.bc"))?.len() / 1_000_000);
    let commands = [bench.llvet("verify clang.bc"), bench.opt("clang.bc")];
    let [ours, peer] = race(commands.each_ref().map(|command| under(&["taskset", "-c", "0,1"], command)), 5)?;
    bench.row(&format!("{work}, 2 cores"), &milliseconds(ours), &milliseconds(peer), peer / ours, Target::AtLeast(3.0));
    let [ours, peer] = [peak_memory(&commands[0])?, peak_memory(&commands[1])?];
    let [shown, peer_shown] = [ours, peer].map(|memory| format!("{memory:.0} MiB"));
    bench.row(&format!("{work}, peak memory"), &shown, &peer_shown, ours / peer, Target::AtMost(1.0));
    Ok(())
}
