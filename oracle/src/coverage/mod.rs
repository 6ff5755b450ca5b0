//! Finds the basic blocks of LLVM's reader, verifier and later stages in an unmodified libLLVM.
//!
//! Even a stripped library has each function's extent, in `.eh_frame`. Those that matter are the ones that the
//! entry points of the C interface reach by direct calls, jumps and taken addresses.

mod image;

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::Path;

use object::{Architecture, Object, ObjectSymbol};

use self::image::Image;
use crate::LaterStage;

/// The starts of the names of the entry points for a verdict.
const ENTRY_POINTS: &[&str] = &["LLVMParseIRInContext", "LLVMVerifyModule"];

/// Code that no text reaches, and code that only prints a module once it is refused. Unless the run needs them,
/// they are not even followed.
const BITCODE: &[&str] = &["Bitcode", "Bitstream"];
const PRINTER: &[&str] = &["AssemblyWriter", "SlotTracker", "5print", "printAsOperand"];
const SYSTEM: &[&str] = &["3sys"];

/// Containers and streams, whose blocks tell how large a module is or where it lies in memory, and nothing else.
const PLUMBING: &[&str] = &[
    "DenseMap",
    "DenseSet",
    "SmallVector",
    "SmallPtrSet",
    "SmallSet",
    "SetVector",
    "MapVector",
    "StringMap",
    "FoldingSet",
    "BumpPtr",
    "raw_",
    "hash",
    "xxh",
    "std::",
    "__gnu_cxx",
    "DomTreeBuilder",
    "SourceMgr",
];

/// The blocks that [`Oracle::instrument`](crate::Oracle::instrument) watches, numbered from 0.
#[derive(Debug)]
pub struct Coverage {
    /// The offset of each block in the loaded library, in order.
    offsets: Vec<u32>,
    /// The first block of each function, in order, and the function's name or address.
    functions: Vec<(u32, String)>,
    words: BTreeSet<String>,
}

impl Coverage {
    pub(crate) fn of(library: &Path, stages: &[LaterStage], reads_bitcode: bool) -> io::Result<Coverage> {
        // SAFETY: the library is loaded as well, so it cannot change without worse coming of it.
        let bytes = unsafe { memmap2::Mmap::map(&File::open(library)?)? };
        let file = object::File::parse(&*bytes).map_err(io::Error::other)?;
        if !cfg!(target_os = "linux") || file.architecture() != Architecture::X86_64 {
            return Err(io::Error::other("blocks can be watched only on x86-64 Linux"));
        }
        let mut image = Image::new(&file).map_err(|error| io::Error::other(error.to_string()))?;
        let has = |names: &[&str]| stages.iter().any(|stage| names.contains(&stage.name()));
        let unless = |names, code| if has(names) { &[][..] } else { code };
        let bitcode = if reads_bitcode { &[] } else { unless(&["bitcode"], BITCODE) };
        let beyond = [bitcode, unless(&["print", "bitcode"], PRINTER), SYSTEM].concat();
        if has(&["passes", "codegen"]) {
            image.follow_virtual_calls(&file);
        }
        let entries = stages.iter().flat_map(entry_points).chain(ENTRY_POINTS);
        let is_entry = |name: &str| entries.clone().any(|start| name.starts_with(start));
        let entries = file.dynamic_symbols().filter(|symbol| symbol.name().is_ok_and(is_entry));
        let reached = image.reach(entries.map(|symbol| symbol.address()).collect(), &beyond);

        let mut coverage = Coverage { offsets: Vec::new(), functions: Vec::new(), words: BTreeSet::new() };
        for (start, body) in reached {
            let name = image.name(start);
            if !PLUMBING.iter().any(|part| name.contains(part)) {
                coverage.functions.push((coverage.offsets.len() as u32, name));
                coverage.offsets.extend(body.blocks.iter().map(|&address| address as u32));
                coverage.words.extend(body.references.iter().filter_map(|&address| image.word_at(address)));
            }
        }
        if coverage.offsets.is_empty() {
            Err(io::Error::other("the library has no table of functions"))
        } else {
            Ok(coverage)
        }
    }

    /// Where each block starts in the library. Unlike its number, that stays the same from one llvet to the next.
    pub fn offsets(&self) -> &[u32] {
        &self.offsets
    }

    /// Each function's name and blocks. A function that the linker has split comes once for each part.
    pub fn functions(&self) -> impl Iterator<Item = (&str, Range<u32>)> {
        let ends = self.functions.iter().skip(1).map(|(first, _)| *first).chain([self.offsets.len() as u32]);
        self.functions.iter().zip(ends).map(|((first, name), end)| (name.as_str(), *first..end))
    }

    /// The keywords, names and prefixes that this code refers to.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }
}

fn entry_points(stage: &LaterStage) -> &'static [&'static str] {
    match stage {
        LaterStage::Print => &["LLVMPrintModuleToString"],
        LaterStage::Bitcode => &["LLVMPrintModuleToString", "LLVMWriteBitcodeToMemoryBuffer"],
        LaterStage::Passes(_) => &["LLVMRunPasses"],
        // A back end is reached through the constructor that it registers.
        LaterStage::Codegen(_) => &["LLVMTargetMachineEmitToMemoryBuffer", "LLVMInitialize"],
    }
}
