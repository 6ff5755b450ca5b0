//! What real compilers make of `sources/` is valid, in strict mode too, and means the same once we have printed it.

use std::fs;
use std::path::Path;
use std::process::Command;

use llvet_ir::Version;
use llvet_verifier::{Options, Source, verify_text};
use rayon::prelude::*;

/// A source, and the flags that choose its target and its features.
const CLANG_BUILDS: &[(&str, &str)] = &[
    ("features.c", "--target=x86_64-linux-gnu"),
    ("features.c", "--target=x86_64-linux-gnu -ffp-model=strict"),
    ("features.c", "--target=x86_64-linux-gnu -fsanitize=address,undefined"),
    ("features.c", "--target=aarch64-linux-gnu -march=armv9-a"),
    ("features.c", "--target=riscv64-linux-gnu -march=rv64gcv"),
    ("features.c", "--target=armv7-none-eabi"),
    ("features.c", "--target=powerpc64le-linux-gnu"),
    ("exceptions.cpp", "--target=x86_64-linux-gnu -fstrict-vtable-pointers"),
    ("exceptions.cpp", "--target=arm64e-apple-macos14"),
    ("exceptions.cpp", "--target=x86_64-windows-msvc"),
    ("exceptions.cpp", "--target=i686-windows-msvc"),
    ("exceptions.cpp", "--target=wasm32-wasi -fwasm-exceptions"),
    ("coroutine.cpp", "--target=x86_64-linux-gnu -std=c++20"),
    ("coroutine.cpp", "--target=x86_64-linux-gnu -std=c++20 -Xclang -disable-llvm-passes"),
    ("coroutine.cpp", "--target=x86_64-windows-msvc -std=c++20 -Xclang -disable-llvm-passes"),
    ("arc.m", "--target=arm64-apple-macos14 -fobjc-arc"),
    ("arc.m", "--target=x86_64-apple-macos14 -fobjc-arc"),
    ("openmp.c", "--target=x86_64-linux-gnu -fopenmp"),
    ("kernel.cl", "--target=amdgcn-amd-amdhsa -nogpulib"),
    ("kernel.cl", "--target=nvptx64-nvidia-cuda -nogpulib"),
    ("kernel.cl", "--target=spirv64"),
];

fn output_of(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// The module as LLVM prints it. The comments go, as they list predecessors in the order in which they were read.
fn normal_form(text: &[u8]) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let printed = output_of(Command::new("opt-22").arg("-S").stdin(file.reopen().unwrap()));
    String::from_utf8(printed).unwrap().lines().map(|line| line.split("; preds =").next().unwrap().into()).collect()
}

fn check(compiler: &str, source: &str, flags: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sources");
    let mut command = Command::new(compiler);
    let text = output_of(command.current_dir(folder).args(flags.split_whitespace()).args([source, "-o", "-"]));

    let mut options = Options::new(Version::V22).strict(true);
    if flags.contains("i686-windows") {
        // A true fault: clang invokes `_CxxThrowException` without the `x86_stdcallcc` that it declares it with.
        options = options.allow("call.callee-convention").unwrap();
    }
    let (diagnostics, rendering) = (verify_text(&text, &options), Source::new(source, &text));
    let report: Vec<String> = diagnostics.unwrap().iter().map(|found| rendering.render(found, false)).collect();
    assert!(report.is_empty(), "{command:?}\n{}", report.join("\n"));

    let (original, ours) = (normal_form(&text), normal_form(&llvet_ir::read(&text, Version::V22).unwrap().print()));
    assert_eq!(original.iter().zip(&ours).find(|(original, ours)| original != ours), None, "{command:?}");
    assert_eq!(original.len(), ours.len(), "{command:?}");
}

#[test]
#[ignore = "needs clang-22 and opt-22"]
fn clang_output_is_valid_and_survives_printing() {
    CLANG_BUILDS.par_iter().for_each(|(source, flags)| {
        for level in ["-O0", "-O0 -g", "-O2", "-O2 -g"] {
            check("clang-22", source, &format!("-S -emit-llvm {flags} {level}"));
        }
    });
}

#[test]
#[ignore = "needs opt-22"]
fn rustc_output_is_valid_and_survives_printing() {
    for level in ["-Copt-level=0", "-Copt-level=0 -g", "-Copt-level=2", "-Copt-level=2 -g"] {
        check("rustc", "library.rs", &format!("--edition=2024 --crate-type=lib --emit=llvm-ir {level}"));
    }
}
