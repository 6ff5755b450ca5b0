//! The data layout that `opt` infers from a triple, found by asking it about each architecture and platform.

use anyhow::Result;
use rayon::prelude::*;

use super::Llvm;

/// The canonical spellings that `Triple` reduces an architecture to.
const ARCHITECTURES: &str = "aarch64 aarch64_32 aarch64_be amdgcn arm armeb armv7k armv7m avr bpfeb bpfel csky dxil \
    hexagon i386 lanai loongarch32 loongarch64 m68k mips mips64 mips64el mipsel msp430 nvptx nvptx64 powerpc \
    powerpc64 powerpc64le powerpcle r600 riscv32 riscv32be riscv64 riscv64be s390x sparc sparcel sparcv9 spirv \
    spirv32 spirv64 ve wasm32 wasm64 x86_64 xcore xtensa";

/// Each platform that changes some layout: the name that `Triple` gives it, and a sample of it.
const PLATFORMS: &[(&str, &str)] = &[
    ("aix", "ibm-aix"),
    ("amd", "amd-amdhsa"),
    ("coff", "unknown-unknown-coff"),
    ("emscripten", "unknown-emscripten"),
    ("freebsd", "unknown-freebsd"),
    ("iamcu", "unknown-elfiamcu"),
    ("ilp32", "unknown-linux-gnu_ilp32"),
    ("macho", "apple-darwin"),
    ("mingw", "pc-windows-gnu"),
    ("msvc", "pc-windows-msvc"),
    ("musl", "unknown-linux-musl"),
    ("n32", "unknown-linux-gnuabin32"),
    ("netbsd", "unknown-netbsd"),
    ("ps3", "scei-lv2"),
    ("vulkan", "unknown-vulkan"),
    ("x32", "unknown-linux-gnux32"),
    ("zos", "ibm-zos"),
];

/// Sorted lines of `ARCHITECTURE LAYOUT`, and of `ARCHITECTURE/PLATFORM LAYOUT` where that differs.
pub(super) fn table(llvm: Llvm) -> Result<String> {
    let architectures: Vec<_> = ARCHITECTURES.split(' ').collect();
    let rows = architectures.par_iter().flat_map_iter(|architecture| {
        let usual = inferred(llvm, &format!("{architecture}-unknown-linux"));
        let mut rows = Vec::from_iter(usual.as_ref().map(|layout| format!("{architecture} {layout}\n")));
        for (platform, sample) in PLATFORMS.iter().filter(|_| usual.is_some()) {
            let layout = inferred(llvm, &format!("{architecture}-{sample}"));
            let special = layout.filter(|layout| Some(layout) != usual.as_ref());
            rows.extend(special.map(|layout| format!("{architecture}/{platform} {layout}\n")));
        }
        rows
    });
    let mut rows: Vec<_> = rows.collect();
    anyhow::ensure!(!rows.is_empty(), "opt inferred no layout; install llvm-{}", llvm.0);
    rows.sort();
    Ok(rows.concat())
}

/// `opt` fails on a back end that it lacks, and on some pairings that make no sense.
fn inferred(llvm: Llvm, triple: &str) -> Option<String> {
    let printed = llvm.reprint(&format!("target triple = \"{triple}\"\n")).ok()?;
    printed.lines().find_map(|line| Some(line.strip_prefix("target datalayout = ")?.trim_matches('"').to_owned()))
}
