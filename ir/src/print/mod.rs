//! Writes a module as text. Whatever the model holds is written as it stands, valid or not.

mod attribute;
mod constant;
mod display;
mod global;
mod instruction;
mod metadata;
mod numbering;
mod order;
mod types;

use std::fmt::Display;
use std::io::Write;

use crate::{AttrSet, Module, Name, Symbol};
use numbering::Numbering;

impl Module {
    /// The module as the text of a `.ll` file, with unnamed values and nodes numbered afresh. For a module that
    /// was read, the verdict on it is the same as on the original.
    pub fn print(&self) -> Vec<u8> {
        let mut printer = Printer::new(self, Some(Numbering::of(self)), crate::limits::TEXT_BYTES);
        printer.out.reserve(256 + 48 * (self.counts().insts + self.counts().nodes + self.counts().globals));
        printer.program_space = self.layout().map_or(0, |layout| layout.program_space());
        printer.module();
        printer.out
    }
}

struct Printer<'m> {
    module: &'m Module,
    out: Vec<u8>,
    /// Without one, entities keep the numbers that they had in the text.
    numbering: Option<Numbering>,
    /// Past this length, nested types and constants are left out.
    limit: usize,
    /// The address space of functions and calls that name none.
    program_space: u32,
    /// The attribute groups used so far, by number, and the number of each.
    groups: Vec<AttrSet>,
    group_numbers: rustc_hash::FxHashMap<AttrSet, usize>,
}

impl<'m> Printer<'m> {
    fn new(module: &'m Module, numbering: Option<Numbering>, limit: usize) -> Printer<'m> {
        let (groups, group_numbers) = Default::default();
        Printer { module, out: Vec::new(), numbering, limit, program_space: 0, groups, group_numbers }
    }

    #[inline]
    fn text(&mut self, text: &str) -> &mut Self {
        self.out.extend_from_slice(text.as_bytes());
        self
    }

    #[inline]
    fn text_if(&mut self, wanted: bool, text: &str) -> &mut Self {
        if wanted { self.text(text) } else { self }
    }

    /// A keyword and a space, if there is a keyword.
    fn keyword(&mut self, keyword: Option<&str>) -> &mut Self {
        match keyword {
            Some(keyword) => self.text(keyword).text(" "),
            None => self,
        }
    }

    /// The name of a bit flag, which is its keyword in upper case.
    fn flag_name(&mut self, name: &str) -> &mut Self {
        self.out.extend(name.bytes().map(|byte| byte.to_ascii_lowercase()));
        self
    }

    fn show(&mut self, value: impl Display) -> &mut Self {
        _ = write!(self.out, "{value}");
        self
    }

    fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            if self.out.len() > self.limit {
                break;
            }
            write(self.text_if(index > 0, separator), item);
        }
        self
    }

    fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        self.separated(", ", items, write)
    }

    /// Writes a part of a type or a constant, which may nest deeper than the stack.
    fn nested(&mut self, write: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        if self.out.len() > self.limit {
            return self;
        }
        stacker::maybe_grow(64 << 10, 1 << 20, || write(self))
    }

    fn escaped(&mut self, bytes: &[u8], is_plain: impl Fn(u8) -> bool) -> &mut Self {
        for &byte in bytes.iter().take(self.limit) {
            if is_plain(byte) {
                self.out.push(byte);
            } else {
                self.show(format_args!("\\{byte:02X}"));
            }
        }
        self
    }

    fn quoted(&mut self, symbol: Symbol) -> &mut Self {
        let bytes = &self.module[symbol];
        // A message shows accents as their author sees them.
        let keeps_unicode = self.numbering.is_none() && str::from_utf8(bytes).is_ok();
        let is_plain =
            |byte| matches!(byte, b' '..=b'~' if byte != b'"' && byte != b'\\') || keeps_unicode && byte > 127;
        self.text("\"").escaped(bytes, is_plain).text("\"")
    }

    /// A name without its sigil, in quotes if it needs them.
    fn identifier(&mut self, symbol: Symbol) -> &mut Self {
        let bytes = &self.module[symbol];
        if bytes.first().is_some_and(|first| !first.is_ascii_digit()) && bytes.iter().copied().all(is_name_byte) {
            self.out.extend_from_slice(bytes);
            return self;
        }
        self.quoted(symbol)
    }

    /// A name without its sigil, or else the entity's number.
    fn name(&mut self, name: Name, fresh: impl FnOnce(&Numbering) -> Option<u32>) -> &mut Self {
        match (name, self.numbering.as_ref()) {
            (Name::Text(symbol), _) => self.identifier(symbol),
            (Name::Number(number), None) => self.number(number),
            (Name::Unnamed, None) => self.text("<unnamed>"),
            (_, Some(numbering)) => match fresh(numbering) {
                Some(number) => self.number(number),
                None => self.text("\"<not in the module>\""),
            },
        }
    }

    fn address_space(&mut self, space: u32) -> &mut Self {
        self.text("addrspace(").number(space).text(")")
    }
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_')
}
