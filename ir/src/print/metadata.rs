//! Metadata: references to nodes, the nodes' own lines, and attachments.

use super::{Numbering, Printer, is_name_byte};
use crate::facts::Vocabulary;
use crate::{Attachment, Field, FieldClass, FieldValue, Key, List, Metadata, NodeId, NodeKind, Symbol, Value};

impl Printer<'_> {
    pub(super) fn metadata(&mut self, metadata: Metadata) -> &mut Self {
        match metadata {
            Metadata::Null => self.text("null"),
            Metadata::Node(node) => self.node_reference(node),
            Metadata::String(text) => self.text("!").quoted(text),
            Metadata::Value(operand) => self.operand(&operand),
        }
    }

    fn node_reference(&mut self, id: NodeId) -> &mut Self {
        let (module, node) = (self.module, self.module[id]);
        // One that refers to other nodes could refer to itself, so it is not written in place.
        let goes_in_place = || {
            let is_leaf = |field: &Field| {
                !matches!(
                    field.metadata(),
                    Metadata::Node(_) | Metadata::Value(crate::Operand { value: Value::Metadata(_), .. })
                )
            };
            matches!(node.kind, NodeKind::Expression | NodeKind::ArgList)
                && !node.distinct
                && module.fields(id).iter().all(is_leaf)
        };
        // With a line of its own, it would be read later than it was.
        let was_in_place = node.number.is_none() && module.offset(id) > 0 && !node.distinct;
        let number = match &mut self.numbering {
            Some(numbering) if numbering.has_node(id) => Some(numbering.node(id)),
            Some(numbering) => (!(goes_in_place() || was_in_place && numbering.place(id))).then(|| numbering.node(id)),
            None => node.number,
        };
        match number {
            Some(number) => self.text("!").number(number),
            None => self.nested(|this| this.node(id)),
        }
    }

    /// The name of a kind of attachment or of a named list. It has escapes but no quotes.
    pub(super) fn metadata_name(&mut self, name: Symbol) -> &mut Self {
        let bytes = &self.module[name];
        let (first, rest) = bytes.split_at(bytes.len().min(1));
        self.text("!").escaped(first, |byte| is_name_byte(byte) && !byte.is_ascii_digit()).escaped(rest, is_name_byte)
    }

    pub(super) fn attachments(&mut self, lead: &str, attachments: List<Attachment>) -> &mut Self {
        self.separated("", &self.module[attachments], |this, attachment| {
            this.text(lead).metadata_name(attachment.kind).text(" ").node_reference(attachment.node)
        })
    }

    pub(super) fn metadata_lines(&mut self) {
        for named in &self.module.top.named_metadata {
            self.metadata_name(named.name).text(" = !{").list(&named.nodes, |this, &node| {
                // No other kind can be written in place here.
                if let Some(numbering) =
                    this.numbering.as_mut().filter(|_| this.module[node].kind != NodeKind::Expression)
                {
                    numbering.node(node);
                }
                this.node_reference(node)
            });
            self.text("}\n");
        }
        while self.next_node_line() {}
    }

    /// Writes the line of the next numbered node, and says whether there is one.
    pub(super) fn next_node_line(&mut self) -> bool {
        let Some((number, node)) = self.numbering.as_mut().and_then(Numbering::next_line) else { return false };
        self.text("!").number(number).text(" = ").node(node).text("\n");
        true
    }

    pub(super) fn node(&mut self, id: NodeId) -> &mut Self {
        let (node, fields) = (self.module[id], self.module.fields(id));
        self.text_if(node.distinct, "distinct ").text("!").text(node.kind.keyword());
        let is_tuple = node.kind == NodeKind::Tuple;
        let runs = fields.chunk_by(|left, right| left.key == Key::Operands && right.key == Key::Operands);
        self.text_if(!is_tuple, "(").list(runs, |this, run| match run[0].key {
            Key::Element => this.field_value(run[0].value),
            Key::Operands => this.text("operands: {").list(run, |this, it| this.field_value(it.value)).text("}"),
            key => match (this.text(key.keyword()).text(": "), run[0].metadata()) {
                (this, Metadata::String(text)) if holds_plain_string(node.kind, key) => this.quoted(text),
                (this, _) => this.field_value(run[0].value),
            },
        });
        self.text(if is_tuple { "}" } else { ")" })
    }

    fn field_value(&mut self, value: FieldValue) -> &mut Self {
        match value {
            FieldValue::Metadata(metadata) => self.metadata(metadata),
            FieldValue::Unsigned(number) => self.number(number),
            FieldValue::Negative(number) => self.number(number),
            FieldValue::Wide(id)
                if let Some(padded @ ..=0) = self.module.as_int(Value::Constant(id)).and_then(|int| int.to_i64())
                    && let Some(bits) = self.module.int_width(self.module[id].ty) =>
            {
                match padded {
                    0 => self.text("u0x").text(&"0".repeat(bits.div_ceil(4) as usize)),
                    _ => self.text(&format!("s0x{:X}", padded as u64 & u64::MAX >> 64u32.saturating_sub(bits))),
                }
            }
            FieldValue::Wide(id) => self.separated("", self.module.as_int(Value::Constant(id)), Self::integer),
            FieldValue::Bool(flag) => self.show(flag),
            FieldValue::Word(vocabulary @ (Vocabulary::Flag | Vocabulary::SubprogramFlag), bits) if bits != 0 => {
                self.flag_words(vocabulary, bits)
            }
            FieldValue::Word(vocabulary, number) => match vocabulary.name(number, self.module.version()) {
                Some(name) => self.text(name),
                None => self.number(number),
            },
        }
    }

    fn flag_words(&mut self, vocabulary: Vocabulary, mut bits: u64) -> &mut Self {
        // Some words stand for two bits, and are preferred to those for one of them.
        let words = vocabulary.entries(self.module.version());
        while let Some((name, word)) = words.clone().filter(|word| word.1 & !bits == 0).max_by_key(|word| word.1) {
            bits &= !word;
            self.text(name).text_if(bits != 0, " | ");
        }
        if bits == 0 { self } else { self.number(bits) }
    }
}

fn holds_plain_string(kind: NodeKind, key: Key) -> bool {
    let class = kind.fields().iter().find(|spec| spec.key == key).map(|spec| spec.class);
    matches!(class, Some(FieldClass::String | FieldClass::NonEmptyString) | None)
}
