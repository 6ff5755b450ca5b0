//! Taking tokens, and saying what was expected when they are not there.

use std::fmt::Display;

use num_bigint::BigInt;

use super::error::Details;
use super::lexer::Token;
use super::{ReadError, ReadErrorKind, Reader, Result, UTF_16, tokens};
use crate::{Align, Integer, Symbol, Version, Versions, limits};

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

    pub(super) fn sees_integer(&self) -> bool {
        matches!(self.token(), Token::Natural | Token::Integer)
    }

    /// Whether the current integer is spelled as a signed one, which even `-0` is.
    pub(super) fn sees_signed(&self) -> bool {
        self.token() == Token::Integer && matches!(self.lexer.text[0], b'-' | b's')
    }

    #[inline]
    pub(super) fn integer(&mut self) -> Result<Integer> {
        let value = match self.token() {
            Token::Natural => Integer::from(i128::from(self.lexer.number)),
            Token::Integer => self.unusual_integer()?,
            _ => return Err(self.expected("an integer")),
        };
        self.advance();
        Ok(value)
    }

    fn unusual_integer(&self) -> Result<Integer> {
        let text = self.lexer.text;
        if text.len() > limits::INTEGER_DIGITS {
            let message = format!("this integer is longer than the limit of {} digits", limits::INTEGER_DIGITS);
            return Err(self.error(ReadErrorKind::Limit, message));
        }
        let parse = |digits, radix| BigInt::parse_bytes(digits, radix).unwrap_or_default();
        Ok(match text[0] {
            b'-' if text.len() < 20 => Integer::from(-(self.lexer.number as i64)),
            b'u' => Integer::from_big(parse(&text[3..], 16)),
            // The highest bit that is set counts as the sign.
            b's' => {
                let bits = parse(&text[3..], 16);
                let width = bits.bits() as u32;
                Integer::from_big(bits).wrap(width)
            }
            _ => Integer::from_big(parse(text, 10)),
        })
    }

    /// An integer from zero to `limit`.
    #[inline]
    pub(super) fn unsigned(&mut self, limit: u64) -> Result<u64> {
        if self.token() == Token::Natural && self.lexer.number <= limit {
            let number = self.lexer.number;
            self.advance();
            return Ok(number);
        }
        let (at, signed) = (self.at(), self.sees_signed());
        let number = self.integer()?.to_u64().filter(|&number| !signed && number <= limit);
        number.ok_or_else(|| self.out_of_range(at, 0, limit))
    }

    /// An unsigned integer. LLVM takes one too large for 64 bits as the largest that fits.
    pub(super) fn saturating_u64(&mut self) -> Result<u64> {
        if self.sees_signed() { self.unsigned(u64::MAX) } else { Ok(self.integer()?.to_u64().unwrap_or(u64::MAX)) }
    }

    #[inline]
    pub(super) fn u32(&mut self) -> Result<u32> {
        Ok(self.unsigned(u32::MAX.into())? as u32)
    }

    /// What follows `align`: a number, in parentheses if `may_wrap`.
    #[inline]
    pub(super) fn alignment(&mut self, may_wrap: bool) -> Result<Align> {
        let wrapped = may_wrap && self.eat(b'(');
        let at = self.at();
        let align = Align::new(self.saturating_u64()?).filter(|align| align.bytes() <= Align::MAX.bytes());
        if wrapped {
            self.expect(b')')?;
        }
        align.ok_or_else(|| {
            let message = format!("an alignment must be a power of two up to {}", Align::MAX.bytes());
            self.error_at(at, ReadErrorKind::Number, message)
        })
    }

    /// `addrspace(N)`, if it is there.
    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        if self.eat_word("addrspace") { self.parenthesized(Self::address_space_number).map(Some) } else { Ok(None) }
    }

    fn address_space_number(&mut self) -> Result<u32> {
        const LIMIT: u32 = (1 << 24) - 1;
        if self.version == Version::V14 {
            return self.u32();
        }
        if self.token() != Token::String {
            return Ok(self.unsigned(LIMIT.into())? as u32);
        }
        let space = self.layout.named_space(&self.lexer.unescaped());
        let space = space.ok_or_else(|| self.complain(ReadErrorKind::Undefined, "names no address space"))?;
        self.advance();
        Ok(space)
    }

    /// Refuses the current token unless the dialect is one of `versions`.
    #[inline]
    pub(super) fn require(&self, versions: Versions) -> Result<()> {
        if versions.contains(self.version) { Ok(()) } else { Err(self.wrong_dialect(versions, "")) }
    }

    #[cold]
    pub(super) fn wrong_dialect(&self, versions: Versions, role: &str) -> ReadError {
        let (this, other) = (self.version, versions.iter().next_back().unwrap_or_default());
        let problem = format!("{role}is not in LLVM {this}; it needs LLVM {other} (`--llvm {other}`)");
        self.complain(ReadErrorKind::Dialect, problem)
    }

    /// The token at `at` as the user wrote it, in backticks.
    pub(super) fn quote(&self, at: u32) -> String {
        let text = &self.lexer.source[self.span(at)];
        let shown = String::from_utf8_lossy(&text[..text.len().min(80)]).replace(char::is_control, "\u{fffd}");
        format!("`{shown}{}`", if text.len() > 80 { "..." } else { "" })
    }

    pub(super) fn span(&self, at: u32) -> std::ops::Range<usize> {
        let at = at as usize;
        at..at + tokens(&self.lexer.source[at..]).next().map_or(0, |token| token.end)
    }

    #[cold]
    pub(super) fn error_at(&self, at: u32, kind: ReadErrorKind, message: impl Into<String>) -> ReadError {
        ReadError(Box::new(Details { kind, message: message.into(), span: self.span(at), earlier: None }))
    }

    #[cold]
    pub(super) fn error(&self, kind: ReadErrorKind, message: impl Into<String>) -> ReadError {
        self.error_at(self.at(), kind, message)
    }

    /// An error whose message is the token at `at`, and then `problem`.
    #[cold]
    pub(super) fn complain_at(&self, at: u32, kind: ReadErrorKind, problem: impl Display) -> ReadError {
        self.error_at(at, kind, format!("{} {problem}", self.quote(at)))
    }

    #[cold]
    pub(super) fn complain(&self, kind: ReadErrorKind, problem: impl Display) -> ReadError {
        self.complain_at(self.at(), kind, problem)
    }

    #[cold]
    pub(super) fn out_of_range(&self, at: u32, low: impl Display, high: impl Display) -> ReadError {
        self.complain_at(at, ReadErrorKind::Number, format_args!("is out of range here: {low} to {high} is allowed"))
    }

    #[cold]
    fn expected_punctuation(&self, punctuation: u8) -> ReadError {
        self.expected(format_args!("`{}`", char::from(punctuation)))
    }

    #[cold]
    pub(super) fn expected(&self, what: impl Display) -> ReadError {
        // LLVM skips NUL, so UTF-16 with no byte-order mark shows only when it fails to parse.
        if let [1..=0x7f, 0, 1..=0x7f, 0, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] = self.lexer.source {
            return self.error_at(0, ReadErrorKind::Encoding, UTF_16);
        }
        match self.token() {
            Token::End => self.error(ReadErrorKind::Grammar, format!("expected {what}, but the text ends here")),
            Token::Invalid => self.error(ReadErrorKind::Token, self.describe_invalid_token()),
            _ => self.error(ReadErrorKind::Grammar, format!("expected {what}, found {}", self.quote(self.at()))),
        }
    }

    fn describe_invalid_token(&self) -> String {
        let text = &self.lexer.source[self.lexer.start..self.lexer.end];
        match text {
            b"/*" => "this comment is never closed".into(),
            [b'"'] | [_, b'"'] => "this string is never closed".into(),
            [.., b'"'] | [.., b'"', b':'] => "a name cannot hold a NUL byte".into(),
            [0..0x20 | 0x7f.., ..] => match str::from_utf8(text).ok().and_then(|text| text.chars().next()) {
                Some(stray) => format!("the character U+{:04X} is allowed only in quotes or a comment", stray as u32),
                None => format!("the byte {:#04x} is allowed only in quotes or a comment", text[0]),
            },
            _ => format!("{} is not a token of LLVM IR", self.quote(self.at())),
        }
    }
}

/// The flag whose name is `word` in upper case.
pub(super) fn flag_named<F: bitflags::Flags + Copy>(word: &[u8]) -> Option<F> {
    let spells =
        |name: &str| name.len() == word.len() && name.bytes().zip(word).all(|(a, &b)| a.to_ascii_lowercase() == b);
    F::FLAGS.iter().find(|flag| spells(flag.name())).map(|flag| *flag.value())
}
