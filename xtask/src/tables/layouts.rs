//! The data layout that `opt` infers from a triple, found by asking LLVM about every combination of the parts.

use anyhow::Result;
use llvet_ir::{Feature, Version};

use super::llvm::Llvm;
use super::releases::union;

/// The canonical spellings that `Triple` reduces an architecture to.
const ARCHITECTURES: &str = "aarch64 aarch64_32 aarch64_be amdgcn arc arm armeb armebv7k armebv7m armv7k armv7m avr \
    bpfeb bpfel csky dxil hexagon i386 lanai loongarch32 loongarch64 m68k mips mips64 mips64el mipsel msp430 nvptx \
    nvptx64 powerpc powerpc64 powerpc64le powerpcle r600 riscv32 riscv32be riscv64 riscv64be s390x sparc sparcel \
    sparcv9 spir spir64 spirv spirv32 spirv64 tce tcele ve wasm32 wasm64 x86_64 xcore xtensa";

/// The object formats, systems, environments and vendors to try, in the order of the table's columns. `*` is one
/// that LLVM does not know. A name comes after those that it starts with.
const COLUMNS: [&str; 4] = [
    "* coff elf goff macho spirv wasm xcoff",
    "* aix amdhsa amdpal bridgeos cheriotrtos cuda darwin dragonfly driverkit elfiamcu emscripten freebsd fuchsia \
     haiku hermit hurd ios kfreebsd linux liteos lv2 macos managarm mesa3d nacl netbsd nvcl openbsd ps4 ps5 rtems \
     serenity shadermodel solaris tvos uefi visionos vulkan wasi watchos win32 windows xros zos",
    "* amplification android anyhit callable closesthit code16 compute coreclr cygnus domain eabi eabihf geometry gnu \
     gnu_ilp32 gnuabi64 gnuabin32 gnueabi gnux32 hull intersection itanium library llvm macabi mesh miss mlibc msvc \
     musl muslabin32 musleabi muslx32 ohos opencl pauthtest pixel raygeneration rootsignature simulator vertex",
    "* amd intel",
];

/// The names to try in each column.
type Choices = [Vec<&'static str>; COLUMNS.len()];

/// Sorted lines of `ARCHITECTURE FIRST LAST FORMATS SYSTEMS ENVIRONMENTS VENDORS LAYOUT`, which hold from release
/// `FIRST` to `LAST`. In each column in turn, a triple follows the longest of the `|`-separated names that its part
/// starts with, or else `*`.
pub(super) fn table() -> Result<String> {
    let newest = layouts(Llvm(Version::NEWEST), &[])?;
    let facts = union(|llvm| match llvm.0 {
        Version::NEWEST => Ok(newest.clone()),
        version if version.has(Feature::InferredLayouts) => layouts(llvm, &newest),
        _ => Ok(Vec::new()),
    })?;
    let mut lines = Vec::new();
    for ((architecture, row), versions) in facts {
        lines.extend(versions.ranges().map(|run| format!("{architecture} {} {} {row}\n", run.start(), run.end())));
    }
    lines.sort();
    Ok(lines.concat())
}

/// Each architecture's rows in one release. `newest` has those of the newest.
fn layouts(llvm: Llvm, newest: &[(&str, String)]) -> Result<Vec<(&'static str, String)>> {
    let is_quick = llvm.header("TargetParser/Triple.h")?.contains("computeDataLayout");
    let define = if is_quick { "#define FROM_TRIPLE_ALONE\n" } else { "" };
    let program = llvm.program(&format!("{define}{}", include_str!("layouts.cpp")))?;
    let mut table = Vec::new();
    for architecture in ARCHITECTURES.split(' ') {
        let ask = |choices: &Choices| {
            let mut triples = String::new();
            write_triples(architecture, choices, &mut Vec::new(), &mut triples);
            program(&triples)
        };
        let mut choices = COLUMNS.map(|column| column.split(' ').collect::<Vec<_>>());
        // Starting a back end is slow, so a name is tried with others only if it matters alone, or does in the newest.
        for column in (0..choices.len()).filter(|_| !is_quick) {
            let answers = ask(&std::array::from_fn(|it| if it == column { choices[it].clone() } else { vec!["*"] }))?;
            let (usual, mut answers) = (answers.lines().next(), answers.lines());
            let rows = newest.iter().filter(|row| row.0 == architecture);
            let known: Vec<_> =
                rows.filter_map(|row| row.1.split(' ').nth(column)).flat_map(|it| it.split('|')).collect();
            choices[column].retain(|name| answers.next() != usual || known.contains(name));
        }
        table.extend(rows(&choices, &mut ask(&choices)?.lines()).into_iter().map(|row| (architecture, row)));
    }
    Ok(table)
}

fn write_triples(architecture: &str, choices: &Choices, chosen: &mut Vec<&str>, triples: &mut String) {
    if let [format, system, environment, vendor] = chosen[..] {
        return *triples += &format!("{architecture}-{vendor}-{system}-{environment}-{format}\n");
    }
    for name in &choices[chosen.len()] {
        chosen.push(name);
        write_triples(architecture, choices, chosen, triples);
        chosen.pop();
    }
}

/// The rows for the combinations of `columns`, whose layouts come next in `answers`.
fn rows<'a>(columns: &[Vec<&str>], answers: &mut impl Iterator<Item = &'a str>) -> Vec<String> {
    let [column, rest @ ..] = columns else { return vec![relevant_parts(answers.next().unwrap_or_default())] };
    let mut groups: Vec<(Vec<&str>, Vec<String>)> = Vec::new();
    for &name in column {
        let below = rows(rest, answers);
        // A name is left out if the one that it would fall back on leads to the same rows.
        let fit = |names: &[&str]| names.iter().filter(|&&other| name.starts_with(other)).map(|it| it.len()).max();
        let fallback = groups.iter().rev().max_by_key(|group| fit(&group.0));
        if fallback.is_none_or(|group| group.1 != below) {
            match groups.iter_mut().find(|group| group.1 == below) {
                Some(group) => group.0.push(name),
                None => groups.push((vec![name], below)),
            }
        }
    }
    groups.iter().flat_map(|(names, below)| below.iter().map(|row| format!("{} {row}", names.join("|")))).collect()
}

/// No verdict depends on mangling, on native widths, or on the alignment of the stack or of functions.
fn relevant_parts(layout: &str) -> String {
    let is_relevant = |part: &&str| part.starts_with("ni:") || !part.starts_with(['m', 'n', 'S', 'F']);
    layout.split('-').filter(is_relevant).collect::<Vec<_>>().join("-")
}
