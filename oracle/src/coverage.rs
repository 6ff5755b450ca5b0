//! Finds the basic blocks of LLVM's reader and verifier in an unmodified libLLVM.
//!
//! Even a stripped library has each function's extent, in `.eh_frame`. Those that matter are the ones that the
//! entry points of the C interface reach by direct calls, jumps and taken addresses.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::Path;

use gimli::{BaseAddresses, CieOrFde, EhFrame, UnwindSection};
use iced_x86::{Code, Decoder, DecoderOptions, FlowControl, Instruction, Mnemonic};
use object::{Architecture, Object, ObjectSection, ObjectSymbol, SectionKind};

use crate::output::bare_name;

const ENTRY_POINTS: [&str; 3] = ["LLVMParseIRInContext", "LLVMParseIRInContext2", "LLVMVerifyModule"];

/// Code that no text reaches, or that only prints a module once it is refused. It is not even followed.
const BEYOND: &[&str] = &["Bitcode", "Bitstream", "AssemblyWriter", "SlotTracker", "5print", "printAsOperand", "3sys"];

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

/// The lengths of the strings that can be a keyword or a name.
const WORD_LENGTHS: Range<usize> = 3..80;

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
    pub(crate) fn of(library: &Path) -> io::Result<Coverage> {
        // SAFETY: the library is loaded as well, so it cannot change without worse coming of it.
        let bytes = unsafe { memmap2::Mmap::map(&File::open(library)?)? };
        let file = object::File::parse(&*bytes).map_err(io::Error::other)?;
        if !cfg!(target_os = "linux") || file.architecture() != Architecture::X86_64 {
            return Err(io::Error::other("blocks can be watched only on x86-64 Linux"));
        }
        let image = Image::new(&file).map_err(|error| io::Error::other(error.to_string()))?;
        let is_entry = |symbol: &object::Symbol| symbol.name().is_ok_and(|name| ENTRY_POINTS.contains(&name));
        let reached = image.reach(file.dynamic_symbols().filter(is_entry).map(|symbol| symbol.address()).collect());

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

/// What is needed of a library's file.
struct Image<'a> {
    /// Each section of code or constants, with its address.
    sections: Vec<(u64, &'a [u8], SectionKind)>,
    /// In order.
    functions: Vec<Range<u64>>,
    symbols: HashMap<u64, &'a str>,
}

/// What decoding a function shows.
#[derive(Default)]
struct Body {
    /// Where its blocks start, in order.
    blocks: Vec<u64>,
    /// The addresses outside it that it calls, jumps to or takes.
    references: Vec<u64>,
}

impl<'a> Image<'a> {
    fn new(file: &object::File<'a>) -> Result<Image<'a>, Box<dyn std::error::Error>> {
        let section = file.section_by_name(".eh_frame").ok_or("the library has no table of functions")?;
        let frames = EhFrame::new(section.data()?, gimli::LittleEndian);
        let bases = BaseAddresses::default().set_eh_frame(section.address());
        let (mut entries, mut functions) = (frames.entries(&bases), Vec::new());
        while let Some(entry) = entries.next()? {
            if let CieOrFde::Fde(partial) = entry {
                let entry = partial.parse(EhFrame::cie_from_offset)?;
                functions.push(entry.initial_address()..entry.end_address());
            }
        }
        functions.sort_unstable_by_key(|function| function.start);
        let symbols = file.dynamic_symbols().chain(file.symbols()).filter(|it| it.kind() == object::SymbolKind::Text);
        let symbols = symbols.filter_map(|symbol| Some((symbol.address(), symbol.name().ok()?))).collect();
        let sections = file.sections().filter(|section| section.address() != 0 && section.name() != Ok(".plt"));
        let sections = sections.filter_map(|it| Some((it.address(), it.data().ok()?, it.kind()))).collect();
        Ok(Image { sections, functions, symbols })
    }

    /// The functions that `pending` leads to, by their address.
    fn reach(&self, mut pending: Vec<u64>) -> BTreeMap<u64, Body> {
        let (mut reached, mut side_entries) = (BTreeMap::new(), Vec::new());
        while let Some(address) = pending.pop() {
            let before = self.functions.partition_point(|function| function.start <= address).checked_sub(1);
            let Some(function) = before.map(|at| &self.functions[at]).filter(|it| it.contains(&address)) else {
                continue;
            };
            let is_beyond = |name: &&str| BEYOND.iter().any(|part| name.contains(part));
            if !reached.contains_key(&function.start) && !self.symbols.get(&function.start).is_some_and(is_beyond) {
                let body = self.decode(function);
                pending.extend(&body.references);
                reached.insert(function.start, body);
            }
            side_entries.push((function.start, address));
        }
        // The cold part of a function is entered in the middle, from its hot part.
        for (start, address) in side_entries.into_iter().filter(|(start, address)| start != address) {
            if let Some(Body { blocks, .. }) = reached.get_mut(&start)
                && let Err(at) = blocks.binary_search(&address)
                && at > 0
                && self.starts_instruction(blocks[at - 1], address)
            {
                blocks.insert(at, address);
            }
        }
        reached
    }

    fn instructions(&self, range: &Range<u64>) -> impl Iterator<Item = Instruction> {
        let code = self.bytes_at(range.start, SectionKind::Text);
        let code = &code[..code.len().min((range.end - range.start) as usize)];
        let decoder = Decoder::with_ip(64, code, range.start, DecoderOptions::NONE);
        decoder.into_iter().take_while(|instruction| instruction.code() != Code::INVALID)
    }

    fn starts_instruction(&self, block: u64, address: u64) -> bool {
        self.instructions(&(block..address)).any(|instruction| instruction.next_ip() == address)
    }

    /// A block starts at a jump's target and after a jump, which also finds the cases of a jump table.
    fn decode(&self, function: &Range<u64>) -> Body {
        let is_padding = |it: &Instruction| matches!(it.mnemonic(), Mnemonic::Nop | Mnemonic::Int3);
        let instructions: Vec<Instruction> = self.instructions(function).filter(|it| !is_padding(it)).collect();
        let target = |it: &Instruction| match it.is_ip_rel_memory_operand() {
            true => Some(it.ip_rel_memory_address()),
            false => Some(it.near_branch_target()).filter(|&target| target != 0),
        };
        let (mut inside, references): (Vec<u64>, _) =
            instructions.iter().filter_map(target).partition(|target| function.contains(target));
        inside.sort_unstable();
        let (mut blocks, mut follows_jump) = (Vec::new(), true);
        for instruction in &instructions {
            if follows_jump || inside.binary_search(&instruction.ip()).is_ok() {
                blocks.push(instruction.ip());
            }
            let flow = instruction.flow_control();
            follows_jump = !matches!(flow, FlowControl::Next | FlowControl::Call | FlowControl::IndirectCall);
        }
        Body { blocks, references }
    }

    fn bytes_at(&self, address: u64, kind: SectionKind) -> &'a [u8] {
        let within = |&(start, bytes, _): &(u64, &'a [u8], _)| bytes.get(address.checked_sub(start)? as usize..);
        self.sections.iter().filter(|section| section.2 == kind).find_map(within).unwrap_or_default()
    }

    fn name(&self, function: u64) -> String {
        let Some(symbol) = self.symbols.get(&function) else { return format!("{function:#x}") };
        // A linker or an optimizer adds the likes of `.cold` and `.llvm.1234`.
        let symbol = symbol.split('.').next().unwrap_or_default();
        bare_name(&backtrace::SymbolName::new(symbol.as_bytes()).to_string())
    }

    fn word_at(&self, address: u64) -> Option<String> {
        let kinds = [SectionKind::ReadOnlyData, SectionKind::ReadOnlyString];
        let bytes = kinds.iter().map(|&kind| self.bytes_at(address, kind)).find(|bytes| !bytes.is_empty())?;
        let length = bytes.iter().position(|byte| !byte.is_ascii_alphanumeric() && !b"._-".contains(byte))?;
        (bytes[length] == 0 && WORD_LENGTHS.contains(&length)).then(|| String::from_utf8_lossy(&bytes[..length]).into())
    }
}
