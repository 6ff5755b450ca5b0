//! The functions of a library's file, their basic blocks, and what leads from one to another.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use gimli::{BaseAddresses, CieOrFde, EhFrame, UnwindSection};
use iced_x86::{Code, Decoder, DecoderOptions, FlowControl, Instruction, Mnemonic};
use object::{Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, RelocationTarget, SectionKind};

use crate::output::bare_name;

/// The lengths of the strings that can be a keyword or a name.
const WORD_LENGTHS: Range<usize> = 3..80;

const POINTER: u64 = 8;

/// What is needed of a library's file.
pub(super) struct Image<'a> {
    /// Each section of code or constants, with its address.
    sections: Vec<(u64, &'a [u8], SectionKind)>,
    /// In order.
    functions: Vec<Range<u64>>,
    symbols: HashMap<u64, &'a str>,
    /// What the loader writes to each slot of a table. Empty unless virtual calls are followed.
    pointers: HashMap<u64, u64>,
    /// The global offset table, whose slots have nothing to do with one another.
    offset_table: Range<u64>,
}

/// What decoding a function shows.
#[derive(Default)]
pub(super) struct Body {
    /// Where its blocks start, in order.
    pub(super) blocks: Vec<u64>,
    /// The addresses outside it that it calls, jumps to or takes.
    pub(super) references: Vec<u64>,
}

impl<'a> Image<'a> {
    pub(super) fn new(file: &object::File<'a>) -> Result<Image<'a>, Box<dyn std::error::Error>> {
        let section = file.section_by_name(".eh_frame").ok_or("the library has no table of functions")?;
        let frames = EhFrame::new(section.data()?, gimli::LittleEndian);
        let bases = BaseAddresses::default().set_eh_frame(section.address());
        let mut entries = frames.entries(&bases);
        let mut functions = Vec::new();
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
        Ok(Image { sections, functions, symbols, pointers: HashMap::new(), offset_table: 0..0 })
    }

    /// From now on, taking the address of a table of virtual functions leads to them all.
    pub(super) fn follow_virtual_calls(&mut self, file: &object::File) {
        let symbols = file.dynamic_symbol_table();
        let target = |(slot, relocation): (u64, object::Relocation)| {
            let base = match relocation.target() {
                RelocationTarget::Symbol(index) => symbols.as_ref()?.symbol_by_index(index).ok()?.address(),
                _ => 0,
            };
            Some((slot, base.wrapping_add_signed(relocation.addend())))
        };
        self.pointers = file.dynamic_relocations().into_iter().flatten().filter_map(target).collect();
        self.offset_table = file.section_by_name(".got").map_or(0..0, |it| it.address()..it.address() + it.size());
    }

    fn function_at(&self, address: u64) -> Option<&Range<u64>> {
        let before = self.functions.partition_point(|function| function.start <= address).checked_sub(1)?;
        Some(&self.functions[before]).filter(|function| function.contains(&address))
    }

    /// What the table at `address` leads to. That of a class opens with two slots that hold no function.
    fn table_at(&self, address: u64) -> Vec<u64> {
        if self.offset_table.contains(&address) {
            return Vec::from_iter(self.pointers.get(&address).copied());
        }
        let function = |slot: u64| {
            self.pointers.get(&address.wrapping_add(slot * POINTER)).filter(|&&it| self.function_at(it).is_some())
        };
        (if function(0).is_some() { 0 } else { 2 }..).map_while(function).copied().collect()
    }

    /// The functions that `pending` leads to, by address, without passing those with one of `beyond` in their name.
    pub(super) fn reach(&self, mut pending: Vec<u64>, beyond: &[&str]) -> BTreeMap<u64, Body> {
        let mut reached = BTreeMap::new();
        let mut side_entries = Vec::new();
        let mut tables = HashSet::new();
        while let Some(address) = pending.pop() {
            let Some(function) = self.function_at(address) else {
                if tables.insert(address) {
                    pending.extend(self.table_at(address));
                }
                continue;
            };
            let is_beyond = |name: &&str| beyond.iter().any(|part| name.contains(part));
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
        let mut blocks = Vec::new();
        let mut follows_jump = true;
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

    pub(super) fn name(&self, function: u64) -> String {
        let Some(symbol) = self.symbols.get(&function) else { return format!("{function:#x}") };
        // A linker or an optimizer adds the likes of `.cold` and `.llvm.1234`.
        let symbol = symbol.split('.').next().unwrap_or_default();
        bare_name(&backtrace::SymbolName::new(symbol.as_bytes()).to_string())
    }

    pub(super) fn word_at(&self, address: u64) -> Option<String> {
        let kinds = [SectionKind::ReadOnlyData, SectionKind::ReadOnlyString];
        let bytes = kinds.iter().map(|&kind| self.bytes_at(address, kind)).find(|bytes| !bytes.is_empty())?;
        let length = bytes.iter().position(|byte| !byte.is_ascii_alphanumeric() && !b"._-".contains(byte))?;
        (bytes[length] == 0 && WORD_LENGTHS.contains(&length)).then(|| String::from_utf8_lossy(&bytes[..length]).into())
    }
}
