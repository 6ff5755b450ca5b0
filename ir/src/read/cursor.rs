//! Taking tokens.

use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::{Symbol, limits};

impl<'a> Reader<'a> {
    /// The byte offset of the current token.
    #[inline]
    pub(super) fn at(&self) -> u32 {
        self.lexer.start as u32
    }

    #[inline]
    pub(super) fn token(&self) -> Token {
        self.lexer.token
    }

    #[inline]
    pub(super) fn advance(&mut self) {
        self.lexer.advance();
    }

    /// The current token if it is a word, and otherwise nothing.
    #[inline]
    pub(super) fn word(&self) -> &'a [u8] {
        if self.token() == Token::Word { self.lexer.text } else { &[] }
    }

    #[inline]
    pub(super) fn sees(&self, punctuation: u8) -> bool {
        self.token() == Token::Punct(punctuation)
    }

    #[inline]
    pub(super) fn eat_if(&mut self, found: bool) -> bool {
        if found {
            self.advance();
        }
        found
    }

    #[inline]
    pub(super) fn eat(&mut self, punctuation: u8) -> bool {
        self.eat_if(self.sees(punctuation))
    }

    #[inline]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.eat_if(self.word() == word.as_bytes())
    }

    /// Takes the current word if `parse` knows it.
    #[inline]
    pub(super) fn eat_keyword<T>(&mut self, parse: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let keyword = (self.token() == Token::Word).then(|| parse(self.lexer.text))??;
        self.advance();
        Some(keyword)
    }

    #[inline]
    pub(super) fn expect(&mut self, punctuation: u8) -> Result<()> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected_punctuation(punctuation)) }
    }

    #[inline]
    pub(super) fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(format_args!("`{word}`"))) }
    }

    #[inline]
    pub(super) fn expect_keyword<T>(&mut self, what: &str, parse: impl FnOnce(&[u8]) -> Option<T>) -> Result<T> {
        self.eat_keyword(parse).ok_or_else(|| self.expected(what))
    }

    /// Reads items between commas, up to and including `close`. There may be none.
    #[inline]
    pub(super) fn separated(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if self.eat(close) {
                return Ok(());
            }
            if !self.eat(b',') {
                return Err(self.expected(format_args!("`,` or `{}`", char::from(close))));
            }
        }
    }

    #[inline]
    pub(super) fn parenthesized<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(b'(')?;
        let value = inner(self)?;
        self.expect(b')')?;
        Ok(value)
    }

    /// Reads something that can contain more of its own kind.
    #[inline]
    pub(super) fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::NESTING {
            let message = format!("the nesting here is deeper than the limit of {} levels", limits::NESTING);
            return Err(self.error(ReadErrorKind::Limit, message));
        }
        self.depth += 1;
        let value = if self.depth < 32 { inner(self) } else { stacker::maybe_grow(1 << 16, 1 << 20, || inner(self)) };
        self.depth -= 1;
        value
    }

    /// Takes the text of the current token.
    #[inline]
    pub(super) fn take_symbol(&mut self) -> Symbol {
        let symbol = self.module.symbol(self.lexer.unescaped());
        self.advance();
        symbol
    }

    #[inline]
    pub(super) fn string(&mut self) -> Result<Symbol> {
        if self.token() == Token::String { Ok(self.take_symbol()) } else { Err(self.expected("a string")) }
    }

    /// `word "string"`, if the word is there.
    pub(super) fn string_after(&mut self, word: &str) -> Result<Option<Symbol>> {
        self.eat_word(word).then(|| self.string()).transpose()
    }
}

/// The flag whose name is `word` in upper case.
pub(super) fn flag_named<F: bitflags::Flags + Copy>(word: &[u8]) -> Option<F> {
    let spells =
        |name: &str| name.len() == word.len() && name.bytes().zip(word).all(|(a, &b)| a.to_ascii_lowercase() == b);
    F::FLAGS.iter().find(|flag| spells(flag.name())).map(|flag| *flag.value())
}
