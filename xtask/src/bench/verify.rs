//! `llvet verify` beside `opt`, each as a whole process.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;

use super::{Bench, Target, milliseconds, peak_memory, race, succeed, under};

pub(super) fn rows(bench: &mut Bench, large: Option<&Path>) -> Result<()> {
    bench.compile(large, "-g -DCOPIES=90", "clang.ll")?;
    compile_rust(bench)?;
    for (compiler, file) in [("clang++ -g", "clang.ll"), ("rustc -g", "rustc.ll")] {
        let work = format!("`verify`, {} MB from `{compiler}`", fs::metadata(bench.path(file))?.len() / 1_000_000);
        let commands = [bench.llvet(&format!("verify {file}")), bench.opt(file)];
        for (cores, list, target) in [("2 cores", "0,1", Target::AtLeast(10.0)), ("1 core", "0", Target::None)] {
            let [ours, peer] = race(commands.each_ref().map(|command| under(&["taskset", "-c", list], command)), 5)?;
            bench.row(&format!("{work}, {cores}"), &milliseconds(ours), &milliseconds(peer), peer / ours, target);
        }
        let ours = peak_memory(&commands[0])?;
        let peer = peak_memory(&commands[1])?;
        bench.row(
            &format!("{work}, peak memory"),
            &format!("{ours:.0} MiB"),
            &format!("{peer:.0} MiB"),
            ours / peer,
            Target::AtMost(0.33),
        );
    }

    let function = |n| {
        format!(
            "define i32 @f{n}(ptr %p, i32 %a) {{\n  %b = load i32, ptr %p, align 4\n  \
            %c = add i32 %a, %b\n  ret i32 %c\n}}\n"
        )
    };
    fs::write(bench.path("small.ll"), (0..10).map(function).collect::<String>())?;
    let [ours, peer] = race([bench.llvet("verify small.ll"), bench.opt("small.ll")], 101)?;
    bench.row("`verify`, 1 kB", &milliseconds(ours), &milliseconds(peer), peer / ours, Target::AtLeast(10.0));

    fs::create_dir(bench.path("many"))?;
    let text: String = (0..40).map(function).collect();
    (0..10_000).try_for_each(|number| fs::write(bench.path(&format!("many/{number}.ll")), &text))?;
    let on = |cores| {
        let mut command = under(&["taskset", "-c", cores], &bench.llvet("verify many"));
        command.stderr(Stdio::null());
        command
    };
    let [two, one] = race([on("0,1"), on("0")], 5)?;
    let work = "`verify`, 10,000 files on 2 cores, against 1";
    bench.row(work, &milliseconds(two), &milliseconds(one), one / two, Target::AtLeast(1.6));
    Ok(())
}

/// Our own `llvet-ir`, unoptimized and as one module.
fn compile_rust(bench: &Bench) -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustc", "--quiet", "--package", "llvet-ir", "--lib", "--config", "profile.dev.opt-level=0"]);
    cargo.arg("--target-dir").arg(bench.path("target")).args(["--", "-g", "-Ccodegen-units=1"]);
    succeed(cargo.arg(format!("--emit=llvm-ir={}", bench.path("rustc.ll").display())).current_dir(&bench.root))
}
