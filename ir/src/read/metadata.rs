//! Metadata: tuples, named lists, and debug-info nodes by their schema.

use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::facts::Vocabulary;
use crate::{Attachment, ConstantKind, Field, FieldClass, FieldSpec, FieldValue, Key, List, Metadata, Name};
use crate::{Feature, NamedMetadata, Node, NodeId, NodeKind, TypeId, Value};

/// `DISPFlagDefinition`
const DEFINITION_FLAG: u64 = 8;

impl Reader<'_> {
    /// `!0 = ...`
    pub(super) fn node_definition(&mut self) -> Result<()> {
        let at = self.at();
        self.advance();
        let number = self.u32()?;
        self.expect(b'=')?;
        let distinct = self.eat_word("distinct");
        let node = match self.token() {
            Token::MetadataName => self.specialized_node(distinct)?,
            _ if self.eat(b'!') => self.tuple()?,
            _ => return Err(self.expected("a node such as `!{}`")),
        };
        let node = Node { distinct, number: Some(number), ..node };
        let expected = self.claim(self.nodes.get(Name::Number(number)), at)?;
        let id = expected.unwrap_or_else(|| self.module.nodes.push(node));
        self.module[id] = node;
        self.module.set_offset(id, at);
        self.nodes.define(Name::Number(number), id, at, expected.is_some());
        self.module.top.nodes.push(id);
        Ok(())
    }

    /// `!name = !{...}`
    pub(super) fn named_metadata(&mut self) -> Result<()> {
        let (at, name) = (self.at(), self.take_symbol());
        b"=!{".iter().try_for_each(|&punctuation| self.expect(punctuation))?;
        let module = &mut self.module;
        let index = *self.named_metadata.entry(name).or_insert_with(|| {
            module.set_offset(crate::Entity::NamedMetadata(name), at);
            module.top.named_metadata.push(NamedMetadata { name, nodes: Vec::new() });
            module.top.named_metadata.len() - 1
        });
        self.separated(b'}', |this| {
            let at = this.at();
            let is_expression = this.token() == Token::MetadataName && this.lexer.text == b"DIExpression";
            let node = if is_expression {
                this.node()?
            } else {
                this.expect(b'!').and_then(|()| this.node_number_after_mark(at))?
            };
            this.module.top.named_metadata[index].nodes.push(node);
            Ok(())
        })
    }

    /// `!kind !node`
    #[inline]
    pub(super) fn attachment(&mut self) -> Result<Attachment> {
        if self.token() != Token::MetadataName {
            return Err(self.expected("metadata such as `!dbg !0`"));
        }
        let known = self.dbg.filter(|_| self.lexer.text == b"dbg");
        let kind = known.inspect(|_| self.advance()).unwrap_or_else(|| self.take_symbol());
        self.dbg = self.dbg.or((self.module[kind] == *b"dbg").then_some(kind));
        Ok(Attachment { kind, node: self.node()? })
    }

    /// A node, by number or written in place.
    #[inline]
    pub(super) fn node(&mut self) -> Result<NodeId> {
        let at = self.at();
        if let Some(number) = self.lexer.node_number() {
            return Ok(self.numbered_node(number, at));
        }
        if self.token() == Token::MetadataName {
            return self.node_in_place(at, |this| this.specialized_node(false));
        }
        if !self.eat(b'!') {
            return Err(self.expected("a metadata node"));
        }
        self.node_after_mark(at)
    }

    #[inline]
    fn node_after_mark(&mut self, at: u32) -> Result<NodeId> {
        if self.sees(b'{') { self.node_in_place(at, Self::tuple) } else { self.node_number_after_mark(at) }
    }

    fn node_in_place(&mut self, at: u32, read: impl FnOnce(&mut Self) -> Result<Node>) -> Result<NodeId> {
        let id = self.nested(read).map(|node| self.module.nodes.push(node))?;
        self.module.set_offset(id, at);
        Ok(id)
    }

    #[inline]
    fn node_number_after_mark(&mut self, at: u32) -> Result<NodeId> {
        self.u32().map(|number| self.numbered_node(number, at))
    }

    #[inline]
    fn numbered_node(&mut self, number: u32, at: u32) -> NodeId {
        if let Some(entry) = self.nodes.get(Name::Number(number)) {
            return entry.value;
        }
        let id = self.module.nodes.push(blank_node(NodeKind::Tuple));
        self.nodes.expect(Name::Number(number), id, at);
        id
    }

    /// Any metadata but `null`. It may be or list local values only if it is an operand `in_function`.
    pub(super) fn metadata(&mut self, in_function: bool) -> Result<Metadata> {
        let at = self.at();
        if let Some(number) = self.lexer.node_number() {
            return Ok(Metadata::Node(self.numbered_node(number, at)));
        }
        if self.eat(b'!') {
            return match self.token() {
                Token::String => Ok(Metadata::String(self.take_symbol())),
                _ => self.node_after_mark(at).map(Metadata::Node),
            };
        }
        if self.token() != Token::MetadataName {
            return self.value_as_metadata(in_function);
        }
        let node = match self.lexer.text {
            b"DIArgList" => self.node_in_place(at, |this| this.argument_list(in_function))?,
            _ => self.node()?,
        };
        Ok(Metadata::Node(node))
    }

    fn value_as_metadata(&mut self, in_function: bool) -> Result<Metadata> {
        match (self.at(), self.ty()?) {
            (at, TypeId::METADATA) => {
                Err(self.complain_at(at, ReadErrorKind::Grammar, "is not written inside metadata"))
            }
            (_, ty) if in_function => self.value(ty).map(Metadata::Value),
            (_, ty) => self.constant(ty).map(Metadata::Value),
        }
    }

    #[inline]
    fn metadata_or_null(&mut self) -> Result<Metadata> {
        if self.eat_word("null") { Ok(Metadata::Null) } else { self.metadata(false) }
    }

    /// Reads the fields of a node between `open` and `close`. `read` pushes each on the field stack.
    #[inline]
    fn fields(
        &mut self,
        node: Node,
        [open, close]: [u8; 2],
        read: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<Node> {
        let start = self.field_stack.len();
        self.expect(open)?;
        self.separated(close, read)?;
        let fields = self.module.fields.add(&self.field_stack[start..]);
        self.field_stack.truncate(start);
        Ok(Node { fields, ..node })
    }

    fn tuple(&mut self) -> Result<Node> {
        self.fields(blank_node(NodeKind::Tuple), *b"{}", |this| {
            this.metadata_or_null().map(|element| this.field_stack.push(element.into()))
        })
    }

    fn argument_list(&mut self, in_function: bool) -> Result<Node> {
        let node = blank_node(NodeKind::ArgList);
        self.advance();
        self.fields(node, *b"()", |this| {
            this.value_as_metadata(in_function).map(|element| this.field_stack.push(element.into()))
        })
    }

    fn specialized_node(&mut self, distinct: bool) -> Result<Node> {
        let kind = NodeKind::from_keyword(&self.lexer.unescaped()).filter(|&kind| kind != NodeKind::Tuple);
        let kind = kind.ok_or_else(|| self.complain(ReadErrorKind::Grammar, "is not a kind of debug-info node"))?;
        self.require(kind.feature())?;
        if kind == NodeKind::ArgList {
            self.require_as(Feature::ArgListNodes, self.at(), "outside a debug record or a call")?;
            return self.argument_list(false);
        }
        let (at, node) = (self.at(), Node { distinct, ..blank_node(kind) });
        self.advance();
        if kind == NodeKind::Expression {
            return self.fields(node, *b"()", Self::expression_element);
        }
        let (specs, mut seen, mut next) = (kind.fields(), 0u64, 0);
        let node = self.fields(node, *b"()", |this| {
            let index = this.field_label(kind, next)?;
            if seen >> index & 1 == 1 {
                return Err(this.complain(ReadErrorKind::Field, "is given twice"));
            }
            this.require(specs[index].feature)?;
            this.advance();
            (seen, next) = (seen | 1 << index, index + 1);
            this.field(&specs[index])
        })?;
        let is_missing = |&(index, spec): &(usize, &FieldSpec)| spec.required && seen >> index & 1 == 0;
        if let Some((_, spec)) = specs.iter().enumerate().find(is_missing) {
            return Err(self.complain_at(at, ReadErrorKind::Field, format_args!("needs a `{}:` field", spec.key)));
        }
        self.require_field_values(&node, at)?;
        match self.field_conflict(&node) {
            Some(problem) => Err(self.complain_at(at, ReadErrorKind::Field, problem)),
            None => Ok(node),
        }
    }

    /// The index of the current label among the fields of `kind`. They usually come in order, so start at `next`.
    #[inline]
    fn field_label(&self, kind: NodeKind, next: usize) -> Result<usize> {
        if self.token() != Token::Label {
            return Err(self.expected("a field such as `name:`"));
        }
        let (specs, key) = (kind.fields(), Key::from_keyword(&self.lexer.unescaped()));
        let index = (next..specs.len()).chain(0..next).find(|&index| Some(specs[index].key) == key);
        index.ok_or_else(|| self.complain(ReadErrorKind::Field, format_args!("is not a field of `!{kind}`")))
    }

    #[inline]
    fn field(&mut self, spec: &FieldSpec) -> Result<()> {
        let is_number = self.sees_integer();
        let value = match spec.class {
            FieldClass::NonNullMetadata | FieldClass::SignedOrMetadata(-1) if self.word() == b"null" => {
                return Err(self.error(ReadErrorKind::Field, format!("`{}:` cannot be null", spec.key)));
            }
            FieldClass::NonEmptyString if self.token() == Token::String && self.lexer.text.is_empty() => {
                return Err(self.error(ReadErrorKind::Field, format!("`{}:` cannot be empty", spec.key)));
            }
            FieldClass::String | FieldClass::NonEmptyString => FieldValue::Metadata(Metadata::String(self.string()?)),
            FieldClass::Bool => {
                let truth = |word: &[u8]| matches!(word, b"true" | b"false").then_some(word == b"true");
                FieldValue::Bool(self.expect_keyword("`true` or `false`", truth)?)
            }
            FieldClass::Unsigned(limit) => FieldValue::Unsigned(self.unsigned(limit)?),
            FieldClass::UnsignedOrMetadata if is_number => FieldValue::Unsigned(self.unsigned(u64::MAX)?),
            FieldClass::UnsignedOrMetadata => {
                let (at, metadata) = (self.at(), self.metadata_or_null()?);
                self.require_as(Feature::DynamicSizes, at, "in place of a number")?;
                FieldValue::Metadata(metadata)
            }
            FieldClass::Signed(low, high) => self.signed_field(low, high)?,
            FieldClass::SignedOrMetadata(low) if is_number => self.signed_field(low, i64::MAX)?,
            FieldClass::Integer => self.integer_field()?,
            FieldClass::Word(_, limit) if is_number => FieldValue::Unsigned(self.unsigned(limit.into())?),
            FieldClass::Word(vocabulary, _) | FieldClass::Name(vocabulary) => {
                FieldValue::Word(vocabulary, self.vocabulary_word(vocabulary)?)
            }
            FieldClass::Flags(vocabulary) => FieldValue::Word(vocabulary, self.flags_field(vocabulary)?),
            FieldClass::Operands => {
                self.expect(b'{')?;
                return self.separated(b'}', |this| {
                    let value = FieldValue::Metadata(this.metadata_or_null()?);
                    this.field_stack.push(Field { key: spec.key, value });
                    Ok(())
                });
            }
            _ => FieldValue::Metadata(self.metadata_or_null()?),
        };
        self.field_stack.push(Field { key: spec.key, value });
        Ok(())
    }

    fn signed_field(&mut self, low: i64, high: i64) -> Result<FieldValue> {
        let (at, number) = (self.at(), self.integer()?.to_i64().filter(|number| (low..=high).contains(number)));
        let number = number.ok_or_else(|| self.out_of_range(at, low, high))?;
        Ok(u64::try_from(number).map_or(FieldValue::Negative(number), FieldValue::Unsigned))
    }

    fn integer_field(&mut self) -> Result<FieldValue> {
        let (zero_width, is_signed_hex) = (self.width_of_hex_zero(), self.lexer.text.starts_with(b"s0x"));
        let digits = self.lexer.text.get(3..).filter(|_| is_signed_hex && self.sees_integer());
        let signed_width =
            digits.and_then(|it| u64::from_str_radix(str::from_utf8(it).ok()?, 16).ok()?.checked_ilog2());
        let number = self.integer()?;
        let width = signed_width.map_or(zero_width, |highest| u64::from(highest) + 1);
        let is_padded = width > number.significant_bits();
        let plain = number.to_u64().map(FieldValue::Unsigned).or(number.to_i64().map(FieldValue::Negative));
        if let Some(value) = plain.filter(|_| !is_padded) {
            return Ok(value);
        }
        let ty = self.module.int_type(if is_padded { width } else { number.significant_bits() + 1 } as u32);
        let Value::Constant(id) = self.module.constant(ty, ConstantKind::Int(number)).value else { unreachable!() };
        Ok(FieldValue::Wide(id))
    }

    fn flags_field(&mut self, vocabulary: Vocabulary) -> Result<u64> {
        let mut flags = 0;
        loop {
            flags |= if self.sees_integer() { self.u32()?.into() } else { self.vocabulary_word(vocabulary)? };
            if !self.eat(b'|') {
                return Ok(flags);
            }
        }
    }

    fn vocabulary_word(&mut self, vocabulary: Vocabulary) -> Result<u64> {
        let version = self.version;
        if let Some(value) = self.eat_keyword(|word| vocabulary.value(word, version)) {
            return Ok(value);
        }
        let versions = vocabulary.versions_of(self.word());
        if !versions.is_empty() {
            self.require_word(versions)?;
        }
        let example = vocabulary.entries(version).next().map_or("", |entry| entry.0);
        Err(self.expected(format_args!("a known name such as `{example}`")))
    }

    fn expression_element(&mut self) -> Result<()> {
        let vocabulary = if self.word().starts_with(b"DW_ATE_") { Vocabulary::Encoding } else { Vocabulary::Operation };
        let value = match self.sees_integer() {
            true => FieldValue::Unsigned(self.unsigned(u64::MAX)?),
            false => FieldValue::Word(vocabulary, self.vocabulary_word(vocabulary)?),
        };
        self.field_stack.push(Field { key: Key::Element, value });
        Ok(())
    }

    /// Refuses what a field says, or that it is left out, in a dialect that does not allow it.
    #[inline]
    fn require_field_values(&self, node: &Node, at: u32) -> Result<()> {
        let field = |key| self.module[node.fields].iter().find(|field| field.key == key);
        match node.kind {
            NodeKind::CompileUnit if field(Key::NameTableKind).and_then(Field::number) > Some(2) => {
                self.require_as(Feature::AppleNameTables, at, "with `nameTableKind: Apple`")
            }
            NodeKind::GlobalVariable if field(Key::Name).is_none() => {
                self.require_as(Feature::UnnamedGlobalVariables, at, "with no `name:`")
            }
            _ => Ok(()),
        }
    }

    /// What is wrong with the combination of a node's fields, as far as LLVM's reader cares.
    fn field_conflict(&self, node: &Node) -> Option<&'static str> {
        let field = |key| self.module[node.fields].iter().find(|field| field.key == key);
        let has = |key| field(key).is_some();
        let number = |key| field(key).and_then(Field::number);
        Some(match node.kind {
            NodeKind::AssignId | NodeKind::CompileUnit if !node.distinct => "must be `distinct`",
            NodeKind::CompileUnit if has(Key::Language) == has(Key::SourceLanguageName) => {
                "needs `language:` or `sourceLanguageName:`, but not both"
            }
            NodeKind::CompileUnit if has(Key::SourceLanguageVersion) && has(Key::Language) => {
                "can have `sourceLanguageVersion:` only with `sourceLanguageName:`"
            }
            NodeKind::Subprogram if !node.distinct => {
                let flagged = number(Key::SpFlags).map(|flags| flags & DEFINITION_FLAG != 0);
                flagged
                    .unwrap_or(number(Key::IsDefinition) != Some(0))
                    .then_some("is a definition, so it must be `distinct`")?
            }
            NodeKind::File if has(Key::ChecksumKind) != has(Key::Checksum) => {
                "needs both `checksumkind:` and `checksum:`, or neither"
            }
            NodeKind::Enumerator if number(Key::IsUnsigned) == Some(1) => {
                let is_negative = match field(Key::Value)?.value {
                    FieldValue::Wide(id) => self.module.as_int(Value::Constant(id))?.is_negative(),
                    value => matches!(value, FieldValue::Negative(_)),
                };
                is_negative.then_some("is unsigned, so its value cannot be negative")?
            }
            _ => return None,
        })
    }
}

fn blank_node(kind: NodeKind) -> Node {
    Node { kind, distinct: false, number: None, fields: List::EMPTY }
}
