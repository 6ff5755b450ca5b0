//! `llvet fuzz --then` beside a loop around `opt`.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;

use super::fuzz::rate;
use super::{Bench, LLVM, Target, under};
use crate::project::succeed;

const CASES_FOR_OPT: usize = 600;

pub(super) fn rows(bench: &mut Bench) -> Result<()> {
    for (cases, faults, target) in [("", "all", Target::AtLeast(10.0)), (" on valid cases", "none", Target::None)] {
        // The first run saves the common findings and uses up the common breakpoints.
        let fuzz = format!("fuzz --then passes=default<O2> --faults {faults} --corpus stages --time 30s --seed");
        rate(bench.llvet(&fuzz).arg("1"))?;
        let ours = rate(bench.llvet(&fuzz).arg("2"))?;

        let generate = format!("generate --faults {faults} --corpus stages --seed 2 --count {CASES_FOR_OPT} --out");
        succeed(bench.llvet(&generate).arg(faults).stdout(Stdio::null()))?;
        let started = Instant::now();
        (0..CASES_FOR_OPT).into_par_iter().try_for_each(|number| {
            let mut opt = Command::new(format!("opt-{LLVM}"));
            opt.args(["-O2", "-disable-output"]).arg(bench.path(&format!("{faults}/{number:08}.ll")));
            // The cap keeps one hang from flattering us.
            under(&["timeout", "0.5"], &opt).env("LLVM_DISABLE_SYMBOLIZATION", "1").output().map(drop)
        })?;
        let opt = CASES_FOR_OPT as f64 / started.elapsed().as_secs_f64();
        let work = format!("`fuzz --then passes=default<O2>`{cases}, against an `opt -O2` for each case");
        bench.row(&work, &format!("{ours:.0}/s"), &format!("{opt:.0}/s"), ours / opt, target);
    }
    Ok(())
}
