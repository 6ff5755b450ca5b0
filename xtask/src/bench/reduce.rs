//! `llvet reduce` beside `llvm-reduce`, on the same valid modules and tests, each with two jobs.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use llvet_campaign::{Finding, LaterStage};

use super::{Bench, Target, median, seconds};
use crate::llvm_gaps;
use crate::project::succeed;

/// A source, its flags, a pipeline, and what must be in the pipeline's result, as a stand-in for a miscompilation.
const PATTERNS: [(&str, &str, &str, &str); 10] = [
    ("sample.cpp", "-g", "verify", " = srem "),
    ("sample.cpp", "-g", "sroa,early-cse", " = srem i64 %"),
    ("sample.cpp", "-O2", "instcombine", " = shl .*i64 %"),
    ("features.c", "-g", "sroa", " = phi "),
    ("features.c", "-O2", "verify", "cmpxchg\\|atomicrmw"),
    ("exceptions.cpp", "-g", "simplifycfg", "landingpad"),
    ("exceptions.cpp", "-O1", "function-attrs", "invoke "),
    ("coroutine.cpp", "-std=c++20 -Xclang -disable-llvm-passes", "verify", "call .*@llvm.coro.suspend"),
    ("openmp.c", "-fopenmp -g", "sroa,instcombine", " = select \\| = phi "),
    ("openmp.c", "-fopenmp -O2", "gvn", " = icmp .* %"),
];

/// How many more of the cases are crashes of the corpus, each hidden in a compiled program.
const CRASHES: usize = 10;
/// A crash must show this often in a row, since one on stray memory would mislead either reducer.
const STEADY: usize = 10;

/// Each reducer's seconds, and the instructions that it leaves.
struct Race {
    seconds: [f64; 2],
    instructions: [usize; 2],
}

pub(super) fn rows(bench: &mut Bench) -> Result<()> {
    let mut races = Vec::new();
    for (source, flags, pipeline, pattern) in PATTERNS {
        compile(bench, source, flags)?;
        let test = format!("opt-22 -S -passes='{pipeline}' \"$1\" 2> /dev/null | grep -q '{pattern}'");
        races.push(race(bench, &format!("{source} {flags}, {pipeline}"), &test, &["--test=./test"])?);
    }
    // Backwards, so that those in passes come first.
    for failure in llvm_gaps::failures()?.iter().rev() {
        if races.len() < PATTERNS.len() + CRASHES {
            races.extend(race_on_crash(bench, failure)?);
        }
    }
    ensure!(races.len() == PATTERNS.len() + CRASHES, "the corpus has too few crashes in later stages");

    let no_larger = races.iter().filter(|race| race.instructions[0] <= race.instructions[1]).count();
    let total = |side: usize| races.iter().map(|race| race.instructions[side]).sum::<usize>().to_string();
    let work = format!("`reduce` on {} modules, instructions left; no larger on", races.len());
    bench.row(&work, &total(0), &total(1), no_larger as f64, Target::AtLeast(18.0));
    let (tests, crashes) = races.split_at(PATTERNS.len());
    for (work, races, target) in [
        ("`reduce`, median time", &races[..], Target::AtLeast(5.0)),
        ("of those, with `--test`", tests, Target::None),
        ("of those, with `--then`", crashes, Target::None),
    ] {
        let middle = |value: fn(&Race) -> f64| median(races.iter().map(value).collect());
        let [ours, peer] = [middle(|it| it.seconds[0]), middle(|it| it.seconds[1])].map(|time| format!("{time:.1} s"));
        bench.row(work, &ours, &peer, middle(|it| it.seconds[1] / it.seconds[0]), target);
    }
    Ok(())
}

fn compile(bench: &Bench, source: &str, flags: &str) -> Result<()> {
    let folder = if source == "sample.cpp" { "xtask/src/bench" } else { "verifier/tests/sources" };
    let mut clang = Command::new("clang-22");
    // Without `optnone`, which would keep the passes away.
    clang.args(["-w", "-S", "-emit-llvm", "-DCOPIES=1", "-Xclang", "-disable-O0-optnone"]).args(flags.split(' '));
    succeed(clang.arg(bench.root.join(folder).join(source)).arg("-o").arg(bench.path("valid.ll")))
}

/// Nothing if the failure is not a crash of a pass or a back end, or does not survive being linked into a program.
fn race_on_crash(bench: &Bench, failure: &Finding) -> Result<Option<Race>> {
    let Some(stage) = &failure.sample().answers.stage else { return Ok(None) };
    let tool = match stage {
        LaterStage::Passes(Some(pipeline)) => format!("opt-22 -disable-output -passes='{pipeline}'"),
        LaterStage::Codegen(None) => "llc-22 -o /dev/null".to_owned(),
        _ => return Ok(None),
    };
    compile(bench, "exceptions.cpp", "-g")?;
    fs::write(bench.path("crash.ll"), &failure.sample().minimized)?;
    let mut link = Command::new("llvm-link-22");
    link.args(["-S", "valid.ll", "crash.ll", "-o", "valid.ll"]).current_dir(bench.path("")).stderr(Stdio::null());
    let test = format!("{tool} \"$1\" 2> /dev/null; test $? = 139");
    let mut script = write_test(bench, &test)?;
    script.arg("valid.ll");
    let crashes = |_| script.output().is_ok_and(|it| it.status.success());
    if !(failure.cause.contains("crash") && link.status()?.success() && (0..STEADY).all(crashes)) {
        return Ok(None);
    }
    let race = race(bench, &failure.id, &test, &[&format!("--then={stage}")]);
    Ok(race.inspect_err(|error| eprintln!("passed over, since a reducer gave up: {error:#}")).ok())
}

fn write_test(bench: &Bench, line: &str) -> Result<Command> {
    fs::write(bench.path("test"), format!("#!/bin/sh\nulimit -c 0\nexport LLVM_DISABLE_SYMBOLIZATION=1\n{line}\n"))?;
    fs::set_permissions(bench.path("test"), fs::Permissions::from_mode(0o755))?;
    let mut test = Command::new(bench.path("test"));
    test.current_dir(bench.path(""));
    Ok(test)
}

fn race(bench: &Bench, name: &str, test: &str, our_options: &[&str]) -> Result<Race> {
    write_test(bench, test)?;
    let mut peer = Command::new("llvm-reduce-22");
    peer.args(["-j=2", "--test=./test", "valid.ll", "-o", "peer.ll"]).current_dir(bench.path(""));
    let mut ours = bench.llvet("reduce -j2 valid.ll -o ours.ll");
    let time = |command: &mut Command| seconds(command.stderr(Stdio::null())).context(name.to_owned());
    let seconds = [time(ours.args(our_options))?, time(&mut peer)?];
    let instructions = [instructions(bench, "ours.ll")?, instructions(bench, "peer.ll")?];
    eprintln!("{name}: {seconds:.2?} s, {instructions:?} instructions");
    Ok(Race { seconds, instructions })
}

fn instructions(bench: &Bench, file: &str) -> Result<usize> {
    let module = llvet_ir::read(&fs::read(bench.path(file))?, llvet_ir::Version::V22).context(file.to_owned())?;
    Ok(module.insts().count())
}
