//! Reads runs of `!0 = ...` lines on other threads. With debug info they are over half of a text, and need nothing of
//! what comes before them.
//!
//! A run is read on a guess, into a module of its own. It is adopted if the main reader gets to its first byte between
//! two entities, and is otherwise read again. Either way the module, and any error, is that of one thread.

use rayon::prelude::*;

use super::lexer::{Lexer, Token};
use super::{Reader, Result};
use crate::store::Id;
use crate::{
    ConstantId, ConstantKind, Field, FieldValue, GlobalId, Metadata, Name, Node, NodeId, Operand, Symbol, Type,
};
use crate::{TypeId, Value};

/// Each thread gets at least this many bytes.
const LEAST_SHARE: usize = 1 << 20;

/// What the ids of a run's own module come to in the main one.
struct Translation {
    symbols: Vec<Symbol>,
    types: Vec<TypeId>,
    constants: Vec<ConstantId>,
    globals: Vec<GlobalId>,
    nodes: Vec<NodeId>,
}

impl<'a> Reader<'a> {
    /// Reads up to the end of the last run.
    pub(super) fn entities_in_parallel(&mut self) -> Result<()> {
        // Asking for the threads starts them.
        match self.lexer.source.len() / LEAST_SHARE {
            ..2 => Ok(()),
            most => self.entities_in_shares(most.min(rayon::current_num_threads())).map(drop),
        }
    }

    /// Says how many runs were adopted.
    fn entities_in_shares(&mut self, shares: usize) -> Result<usize> {
        let text = self.lexer.source;
        let Some(nodes) = next_node(text, text.len() / shares / 2) else { return Ok(0) };
        // The main reader has all that comes before the nodes, which is slower to read than they are.
        let extra = nodes / 2;
        let start = |share: usize| ((text.len() + extra) / shares * share).saturating_sub(extra).max(nodes - 1);
        let mut starts: Vec<usize> = (1..shares).filter_map(|share| next_node(text, start(share))).collect();
        starts.dedup();
        let Some(&first) = starts.first() else { return Ok(0) };
        let ends = starts[1..].iter().copied().chain([text.len()]);
        let runs: Vec<_> = starts.iter().zip(ends).map(|(&start, end)| (self.fork(start), end)).collect();
        let read = |(mut run, end): (Reader<'a>, usize)| (run.lexer.start, run.nodes_before(end).ok().map(|()| run));
        let (own, runs): (_, Vec<_>) =
            rayon::join(|| self.entities_before(first), || runs.into_par_iter().map(read).collect());
        own?;
        let mut adopted = 0;
        for (start, run) in runs {
            self.entities_before(start)?;
            let is_in_step = self.lexer.start == start && !self.lexer.bare_colons;
            adopted += usize::from(run.filter(|_| is_in_step).and_then(|run| self.adopt(run)).is_some());
        }
        Ok(adopted)
    }

    fn fork(&self, start: usize) -> Reader<'a> {
        let mut run = Reader::new(&[], self.version);
        run.lexer = Lexer::new(self.lexer.source, start, self.lexer.block_comments);
        (run.layout, run.module.typed_pointers) = (self.layout.clone(), self.module.typed_pointers);
        run
    }

    fn nodes_before(&mut self, end: usize) -> Result<()> {
        while self.lexer.start < end && self.token() == Token::Punct(b'!') {
            self.node_definition()?;
        }
        Ok(())
    }

    /// Nothing if the run defines a node again, or holds more than numbers and globals that are known.
    fn adopt(&mut self, mut run: Reader<'a>) -> Option<()> {
        let is_new = |&node: &NodeId| {
            run.module[node].number.and_then(|it| self.nodes.get(Name::Number(it))).is_none_or(|entry| !entry.defined)
        };
        let globals = run.is_plain().then(|| self.globals_of(&run))??;
        run.module.top.nodes.iter().all(is_new).then_some(())?;
        let translation = self.translate(&run, globals);

        let mut fields = std::mem::take(&mut run.module.fields);
        fields.items.par_iter_mut().with_min_len(1 << 14).for_each(|field| translation.apply(field));
        let own_count = self.module.fields.items.len();
        // The larger pool stays where it is, since copying it would double the peak of memory.
        let shift = if fields.items.len() > own_count {
            for node in self.module.node_ids() {
                self.module[node].fields = self.module[node].fields.shifted(fields.items.len());
            }
            std::mem::swap(&mut self.module.fields, &mut fields);
            0
        } else {
            own_count
        };
        self.module.fields.items.append(&mut fields.items);
        for (old, &new) in run.module.node_ids().zip(&translation.nodes) {
            // Only the nodes that the run defines have a place in it.
            if let at @ 1.. = run.module.offset(old) {
                self.module[new] = Node { fields: run.module[old].fields.shifted(shift), ..run.module[old] };
                self.module.set_offset(new, at);
            }
        }
        self.module.top.nodes.extend(run.module.top.nodes.iter().map(|node| translation.nodes[node.index()]));
        self.readable_by.set(self.readable_by.get().intersection(run.readable_by.get()));
        self.lexer = run.lexer;
        Some(())
    }

    /// Whether no type or constant of this reader's module has parts.
    fn is_plain(&self) -> bool {
        let module = &self.module;
        let is_plain_type = |ty: TypeId| {
            let mut has_parts = matches!(module[ty], Type::Named(_) | Type::Target { .. });
            module[ty].for_each_part(|_| has_parts = true);
            !has_parts
        };
        let is_literal = |id: ConstantId| {
            use ConstantKind::*;
            matches!(module[id].kind, Int(_) | Float(_) | Null | Undef | Poison | Zero)
        };
        module.top.dropped_types.is_empty()
            && module.type_ids().all(is_plain_type)
            && module.constant_ids().all(is_literal)
    }

    fn globals_of(&self, run: &Reader<'_>) -> Option<Vec<GlobalId>> {
        let own = |index| {
            let name = match run.module[GlobalId::from_index(index)].name {
                Name::Text(symbol) => Name::Text(self.module.find_symbol(&run.module[symbol])?),
                name => name,
            };
            Some(self.globals.get(name)?.value)
        };
        (0..run.module.counts().globals).map(own).collect()
    }

    /// Makes what is missing, in the order in which reading the run here would have.
    fn translate(&mut self, run: &Reader<'_>, globals: Vec<GlobalId>) -> Translation {
        let (own, other) = (&mut self.module, &run.module);
        let symbols = (0..other.symbols.len()).map(|index| own.symbol(&other[Symbol::from_index(index)])).collect();
        let types: Vec<_> = other.type_ids().map(|ty| own.intern_type(other[ty].clone())).collect();
        let constant =
            |id: ConstantId| crate::Constant { ty: types[other[id].ty.index()], kind: other[id].kind.clone() };
        let constants = other.constant_ids().map(|id| own.constants.intern(constant(id))).collect();

        let mut entries = vec![None; other.counts().nodes];
        run.nodes
            .numbered()
            .for_each(|(number, entry)| entries[entry.value.index()] = Some((number, entry.at, entry.defined)));
        let node = |(old, entry): (NodeId, Option<(u32, u32, bool)>)| {
            let Some((number, at, is_defined)) = entry else { return own.nodes.push(other[old]) };
            let (name, known) = (Name::Number(number), self.nodes.get(Name::Number(number)));
            let new = known.map_or_else(|| own.nodes.push(other[old]), |entry| entry.value);
            match known {
                _ if is_defined => self.nodes.define(name, new, at, known.is_some()),
                None => self.nodes.expect(name, new, at),
                Some(_) => {}
            }
            new
        };
        Translation { symbols, types, constants, globals, nodes: other.node_ids().zip(entries).map(node).collect() }
    }
}

impl Translation {
    #[inline]
    fn apply(&self, field: &mut Field) {
        match &mut field.value {
            FieldValue::Metadata(Metadata::Node(node)) => *node = self.nodes[node.index()],
            FieldValue::Metadata(Metadata::String(symbol)) => *symbol = self.symbols[symbol.index()],
            FieldValue::Metadata(Metadata::Value(Operand { ty, value })) => {
                *ty = self.types[ty.index()];
                *value = match *value {
                    Value::Constant(id) => Value::Constant(self.constants[id.index()]),
                    Value::Global(id) => Value::Global(self.globals[id.index()]),
                    other => other,
                };
            }
            FieldValue::Wide(id) => *id = self.constants[id.index()],
            _ => {}
        }
    }
}

/// The start of the first line after `from` that looks like the definition of a node.
fn next_node(text: &[u8], from: usize) -> Option<usize> {
    let mut marks = memchr::memmem::find_iter(&text[from..], b"\n!").map(|index| from + index + 1);
    marks.find(|&mark| text.get(mark + 1).is_some_and(u8::is_ascii_digit))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Version;

    const START: &str = "@g = global i8 0\ndefine void @f() {\n  ret void, !a !3, !b !{!90, i8 1}\n}\n!list = !{!1}\n";

    /// The module or the error, with the offset of each node, and how many runs were adopted.
    fn read(text: &str, shares: usize) -> (String, usize) {
        let mut reader = Reader::new(text.as_bytes(), Version::V22);
        let adopted = reader.entities_in_shares(shares);
        let count = *adopted.as_ref().unwrap_or(&0);
        let whole = adopted.and_then(|_| reader.entities_before(usize::MAX)).and_then(|()| reader.all_names_defined());
        let module = &reader.module;
        let nodes: Vec<_> = module.node_ids().map(|node| (module.offset(node), module.fields(node))).collect();
        (format!("{:?}", whole.map(|()| (String::from_utf8(module.print()), nodes))), count)
    }

    #[test]
    fn any_number_of_shares_gives_the_module_or_the_error_of_one() {
        let line = |n: usize| match n % 4 {
            0 => format!("!{n} = distinct !{{!{}, !{n}, !\"s{}\", !{{i{} 7}}}}\n", (n * 7 + 1) % 100, n % 9, n + 1),
            1 => format!("!{n} = !DIEnumerator(name: \"e{n}\", value: 1{n:030})\n"),
            2 => format!("!{n} = !{{ptr @g, ptr null, double 1.0, !DIExpression(DW_OP_deref)}}\n"),
            _ => format!("!{n} = !DILocation(line: {n}, scope: !{})\n", n / 2),
        };
        let lines: Vec<String> = (0..100).map(line).collect();
        let intruders = [
            "!5 = !{}\n",
            "!200 = !{!300}\n",
            "!200 = !{ptr @nowhere}\n",
            "!200 = !{ptr @late}\n@late = global i8 0\n",
            "!200 = !{[1 x i8] c\"a\", %T zeroinitializer}\n%T = type {}\n",
            "!200 = !DIFile(wrong: 1)\n",
            "^0 = flags: 1\n",
            "/*\n!200 = !{}\n!201 = !{}\n!202 = !{}\n*/\n",
            "!200 = !{!\"\n!201 = !{}\n!202 = !{}\n\"}\n",
        ];
        assert_eq!(read(&format!("{START}{}", lines.concat()), 5).1, 4);
        for (intruder, at) in intruders.into_iter().chain([""]).flat_map(|it| [0, 30, 55, 100].map(|at| (it, at))) {
            let text = format!("{START}{}{intruder}{}", lines[..at].concat(), lines[at..].concat());
            for shares in [2, 3, 7, 500] {
                assert_eq!(read(&text, shares).0, read(&text, 1).0, "{shares} shares of {text}");
            }
        }
    }
}
