//! The lines of a module, and the short ones among them.

use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::facts::DataLayout;
use crate::{Comdat, Feature, Name, Operand, Selection, Symbol, UseListOrder, Version, Versions};

impl Reader<'_> {
    pub(super) fn entities(&mut self) -> Result<()> {
        self.header()?;
        self.entities_in_parallel()?;
        self.entities_before(usize::MAX)
    }

    /// Reads those that start before the byte `end`.
    pub(super) fn entities_before(&mut self, end: usize) -> Result<()> {
        while self.lexer.start < end {
            match self.token() {
                Token::End => break,
                Token::Punct(b'!') => self.node_definition()?,
                Token::MetadataName => self.named_metadata()?,
                Token::Local | Token::LocalNumber => self.type_definition()?,
                Token::Global | Token::GlobalNumber => self.global()?,
                Token::Comdat => self.comdat_definition()?,
                Token::Summary => self.summary_entry()?,
                _ => self.keyword_entity()?,
            }
        }
        Ok(())
    }

    fn keyword_entity(&mut self) -> Result<()> {
        match self.word() {
            b"define" | b"declare" => return self.function(),
            b"uselistorder" | b"uselistorder_bb" => {
                let order = self.use_list_order()?;
                self.module.top.use_list_orders.push(order);
            }
            b"attributes" => {
                self.advance();
                self.group_definition()?;
            }
            b"module" => {
                self.advance();
                self.expect_word("asm")?;
                let line = self.string()?;
                self.module.top.assembly.push(line);
            }
            b"target" | b"source_filename" => {
                return Err(self.complain(ReadErrorKind::Grammar, "must come before everything else in the module"));
            }
            _ => return Err(self.expected("a definition or a declaration")),
        }
        Ok(())
    }

    /// `source_filename`, `target triple` and `target datalayout`, which only the start of a module can hold.
    fn header(&mut self) -> Result<()> {
        let mut layout_at = 0;
        loop {
            if self.eat_word("source_filename") {
                self.module.top.source_filename = Some(self.assigned_string()?);
            } else if !self.eat_word("target") {
                return self.load_layout(layout_at);
            } else if self.eat_word("triple") {
                self.module.top.triple = Some(self.assigned_string()?);
            } else if self.eat_word("datalayout") {
                self.expect(b'=')?;
                layout_at = self.at();
                self.module.top.data_layout = Some(self.string()?);
                if !self.has(Feature::LastLayoutOnly) {
                    self.load_layout(layout_at)?;
                }
            } else {
                return Err(self.expected("`triple` or `datalayout`"));
            }
        }
    }

    fn assigned_string(&mut self) -> Result<Symbol> {
        self.expect(b'=')?;
        self.string()
    }

    fn load_layout(&mut self, at: u32) -> Result<()> {
        self.layout = self.module.layout().map_err(|error| {
            let text = &self.module[self.module.top.data_layout.unwrap_or(Symbol::EMPTY)];
            let accepts = |&version: &Version| DataLayout::parse(text, version).is_ok();
            let accepted_by: Versions = Version::ALL.iter().copied().filter(accepts).collect();
            let error = self.error_at(at, ReadErrorKind::DataLayout, error.to_string());
            if accepted_by.is_empty() { error } else { self.with_hint(error, accepted_by, layout_feature(accepted_by)) }
        })?;
        Ok(())
    }

    fn comdat_definition(&mut self) -> Result<()> {
        let (at, name) = (self.at(), self.take_symbol());
        self.expect(b'=')?;
        self.expect_word("comdat")?;
        let selection = self.expect_keyword("a selection kind such as `any`", Selection::from_keyword)?;
        let expected = self.claim(self.comdats.get(Name::Text(name)), at)?;
        self.comdats.define(Name::Text(name), (), at, expected.is_some());
        self.module.top.comdats.push(Comdat { name, selection });
        Ok(())
    }

    pub(super) fn use_list_order(&mut self) -> Result<UseListOrder> {
        let at = self.at();
        let (function, target) = if self.function.is_none() && self.eat_word("uselistorder_bb") {
            let (function_at, function) = (self.at(), self.global_reference()?);
            if self.module[function].is_declaration() {
                return Err(self.complain_at(function_at, ReadErrorKind::Misnamed, "must be defined further up"));
            }
            self.expect(b',')?;
            (Some(function), Operand::from(self.block_reference(function)?))
        } else {
            self.expect_word("uselistorder")?;
            (None, self.operand()?)
        };
        self.expect(b',')?;
        self.expect(b'{')?;
        let mut indexes = Vec::new();
        self.separated(b'}', |this| this.u32().map(|index| indexes.push(index)))?;
        Ok(UseListOrder { function, target, indexes, entity: crate::Entity::Text(at) })
    }

    /// `^0 = kind: ...`. With no summary index to fill, `opt` only matches the parentheses.
    fn summary_entry(&mut self) -> Result<()> {
        let start = self.lexer.start;
        // LLVM never turns this off again, so labels after a summary entry do not read.
        self.lexer.bare_colons = true;
        self.advance();
        self.expect(b'=')?;
        let is_number =
            self.expect_keyword("`gv`, `module`, `typeid`, `flags` or `blockcount`", |word| match word {
                b"flags" | b"blockcount" => Some(true),
                b"gv" | b"module" | b"typeid" => Some(false),
                _ => None,
            })?;
        self.expect(b':')?;
        let mut end = self.lexer.end;
        if is_number {
            self.saturating_u64()?;
        } else {
            self.expect(b'(')?;
            let mut depth = 1;
            while depth > 0 {
                // A string or a comment that is never closed takes the rest of the text.
                let is_open = matches!(self.lexer.source[self.lexer.start..self.lexer.end], [.., b'"'] | [b'/', b'*']);
                if self.token() == Token::End || self.token() == Token::Invalid && is_open {
                    return Err(self.expected("`)`"));
                }
                depth += i32::from(self.sees(b'(')) - i32::from(self.sees(b')'));
                end = self.lexer.end;
                self.advance();
            }
        }
        let entry = self.module.symbol(&self.lexer.source[start..end]);
        self.module.top.summaries.push(entry);
        Ok(())
    }
}

/// The feature that makes these releases, and no others, accept a data layout.
fn layout_feature(accepted_by: Versions) -> Option<Feature> {
    use Feature::*;
    [NaturalByteAlignment, NarrowIndexWidth, LenientLayouts, DescribedAddressSpaces].into_iter().find(|feature| {
        accepted_by == if feature.accepts_example() { feature.versions() } else { feature.versions().complement() }
    })
}
