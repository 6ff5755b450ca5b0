//! Bytes to tokens, without copying.

use std::borrow::Cow;
use std::ops::Range;

use crate::FloatType;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    End,
    /// Characters that make no token.
    Invalid,
    Word,
    /// `iN`
    IntType,
    /// A decimal integer that is not negative and fits in `Lexer::number`.
    Natural,
    /// Any other integer.
    Integer,
    Decimal,
    /// `0x...`, with the format that its prefix gives.
    HexFloat(FloatType),
    String,
    Label,
    LabelNumber,
    Local,
    LocalNumber,
    Global,
    GlobalNumber,
    Comdat,
    /// `!name`
    MetadataName,
    /// `#0`
    Group,
    /// `^0`
    Summary,
    Ellipsis,
    /// A single character.
    Punct(u8),
}

const DIGIT: u8 = 1;
const HEX: u8 = 2;
/// A character of a keyword.
const WORD: u8 = 4;
/// A character of a name or a label.
const NAME: u8 = 8;
const SPACE: u8 = 16;
const BACKSLASH: u8 = 32;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'0'..=b'9' => DIGIT | HEX | WORD | NAME,
            b'a'..=b'f' | b'A'..=b'F' => HEX | WORD | NAME,
            b'g'..=b'z' | b'G'..=b'Z' | b'_' => WORD | NAME,
            b'-' | b'$' | b'.' => NAME,
            b' ' | b'\t' | b'\n' | b'\r' | 0 => SPACE,
            b'\\' => BACKSLASH,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
fn is(byte: u8, class: u8) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

/// The current token, and the place to go on from.
pub(super) struct Lexer<'a> {
    pub(super) source: &'a [u8],
    pub(super) token: Token,
    pub(super) start: usize,
    pub(super) end: usize,
    /// The token without its sigil, quotes or colon. Escapes are not yet resolved.
    pub(super) text: &'a [u8],
    /// Whether `text` may hold escapes.
    pub(super) escaped: bool,
    /// The value of a token that holds a number.
    pub(super) number: u64,
    /// Whether `word:` is a word and a colon, and not a label.
    pub(super) bare_colons: bool,
    pub(super) block_comments: bool,
}

impl<'a> Lexer<'a> {
    /// A lexer whose current token is the first at or after `start`.
    pub(super) fn new(source: &'a [u8], start: usize, block_comments: bool) -> Lexer<'a> {
        let (token, end, text) = (Token::End, start, &[][..]);
        let mut lexer =
            Lexer { source, token, start, end, text, escaped: false, number: 0, bare_colons: false, block_comments };
        lexer.advance();
        lexer
    }

    /// The byte at `index`, or past the end, one that is in no class.
    #[inline(always)]
    fn byte(&self, index: usize) -> u8 {
        self.source.get(index).copied().unwrap_or(0xff)
    }

    #[inline(always)]
    fn skip(&self, mut index: usize, class: u8) -> usize {
        while is(self.byte(index), class) {
            index += 1;
        }
        index
    }

    /// Mangled names run to hundreds of bytes, so they are tested a vector at a time.
    #[inline]
    fn skip_long_name(&self, start: usize) -> usize {
        let is_plain = |byte: u8| ((byte | 0x20).wrapping_sub(b'a') < 26) | byte.is_ascii_digit() | (byte == b'_');
        let are_plain = |chunk: &&[u8; 16]| chunk.iter().fold(true, |all, &byte| all & is_plain(byte));
        self.skip(start + 16 * self.source[start..].as_chunks().0.iter().take_while(are_plain).count(), NAME)
    }

    /// Reads digits into `number`, and returns where they end.
    #[inline(always)]
    fn digits(&mut self, start: usize) -> usize {
        let (mut index, mut number) = (start, 0u64);
        while let digit @ 0..=9 = self.byte(index).wrapping_sub(b'0') {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            index += 1;
        }
        self.number = if index - start < 20 { number } else { overflowing(&self.source[start..index]) };
        index
    }

    #[inline(always)]
    fn emit(&mut self, token: Token, end: usize) {
        (self.token, self.end) = (token, end);
    }

    #[inline(always)]
    fn emit_text(&mut self, token: Token, text: Range<usize>, end: usize) {
        (self.text, self.escaped) = (&self.source[text], false);
        self.emit(token, end);
    }

    pub(super) fn advance(&mut self) {
        let mut start = self.end;
        loop {
            start = self.skip(start, SPACE);
            self.start = start;
            return match self.byte(start) {
                byte @ (b',' | b'=' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' | b'*' | b'|' | b':') => {
                    self.emit(Token::Punct(byte), start + 1)
                }
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => self.word(start),
                b'0'..=b'9' | b'-' | b'+' => self.number(start),
                b'%' => self.name(start, Token::Local, Token::LocalNumber),
                b'@' => self.name(start, Token::Global, Token::GlobalNumber),
                b'!' => self.metadata_name(start),
                b'"' => self.string(start),
                b';' => {
                    let rest = &self.source[start..];
                    start += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
                    continue;
                }
                b'/' if self.block_comments && self.byte(start + 1) == b'*' => {
                    let Some(end) = self.comment_end(start + 2) else { return self.emit(Token::Invalid, start + 2) };
                    start = end;
                    continue;
                }
                _ => self.rare(start),
            };
        }
    }

    /// Takes the current `!` and the number that touches it, if that is short and plain.
    #[inline(always)]
    pub(super) fn node_number(&mut self) -> Option<u32> {
        (self.token == Token::Punct(b'!')).then_some(())?;
        let end = self.digits(self.end);
        let (number, next) = (self.number as u32, self.byte(end));
        ((1..10).contains(&(end - self.end)) && !is(next, NAME) && next != b':').then(|| {
            self.end = end;
            self.advance();
            number
        })
    }

    /// LLVM skips the character after each `*`, so `**/` does not end a comment.
    fn comment_end(&self, mut index: usize) -> Option<usize> {
        loop {
            index += memchr::memchr(b'*', self.source.get(index..)?)? + 2;
            if self.byte(index - 1) == b'/' {
                return Some(index);
            }
        }
    }

    fn rare(&mut self, start: usize) {
        let next_is_digit = is(self.byte(start + 1), DIGIT);
        match self.byte(start) {
            _ if start >= self.source.len() => self.emit(Token::End, start),
            b'#' if next_is_digit => self.id(start, Token::Group),
            b'^' if next_is_digit => self.id(start, Token::Summary),
            b'#' => self.emit(Token::Punct(b'#'), start + 1),
            b'$' | b'.' if self.label(start) => {}
            b'$' => self.name(start, Token::Comdat, Token::Invalid),
            b'.' if self.source[start..].starts_with(b"...") => self.emit(Token::Ellipsis, start + 3),
            _ => {
                let continuations = self.source[start + 1..].iter().take(3).take_while(|&&byte| byte & 0xc0 == 0x80);
                self.emit(Token::Invalid, start + 1 + continuations.count());
            }
        }
    }

    /// Emits a label if one starts here.
    fn label(&mut self, start: usize) -> bool {
        let end = self.skip(start, NAME);
        let is_label = self.byte(end) == b':';
        if is_label {
            self.emit_text(Token::Label, start..end, end + 1);
        }
        is_label
    }

    #[inline(always)]
    fn word(&mut self, start: usize) {
        let end = self.skip(start + 1, WORD);
        match self.byte(end) {
            b':' if !self.bare_colons => return self.emit_text(Token::Label, start..end, end + 1),
            b'-' | b'$' | b'.' if !self.bare_colons && self.label(start) => return,
            _ => {}
        }
        if is(self.byte(start + 1), DIGIT) {
            match self.source[start..end] {
                [b'i', ..] => {
                    let end = self.digits(start + 1);
                    return self.emit(Token::IntType, end);
                }
                [b'u' | b's', b'0', b'x', digit, ..] if is(digit, HEX) => {
                    let end = self.skip(start, NAME);
                    let token = if self.skip(start + 3, HEX) == end { Token::Integer } else { Token::Invalid };
                    return self.emit_text(token, start..end, end);
                }
                _ => {}
            }
        }
        self.emit_text(Token::Word, start..end, end);
    }

    #[inline(always)]
    fn number(&mut self, start: usize) {
        let end = self.digits(start);
        let next = self.byte(end);
        if (1..20).contains(&(end - start)) && !is(next, NAME) && next != b':' {
            return self.emit(Token::Natural, end);
        }
        self.unusual_number(start);
    }

    fn unusual_number(&mut self, start: usize) {
        let first = self.byte(start);
        let digits = start + usize::from(!is(first, DIGIT));
        let end = self.digits(digits);
        if is(first, DIGIT) && self.byte(end) == b':' {
            return self.emit(Token::LabelNumber, end + 1);
        }
        if first != b'+' && self.label(start) {
            return;
        }
        if end == digits || first == b'+' && self.byte(end) != b'.' {
            return self.emit(Token::Invalid, start + 1);
        }
        if self.byte(end) == b'.' {
            let mut end = self.skip(end + 1, DIGIT);
            let exponent = end + 1 + usize::from(matches!(self.byte(end + 1), b'+' | b'-'));
            if matches!(self.byte(end), b'e' | b'E') && is(self.byte(exponent), DIGIT) {
                end = self.skip(exponent, DIGIT);
            }
            return self.emit_text(Token::Decimal, start..end, end);
        }
        if self.source[start..].starts_with(b"0x") {
            return self.hex_float(start);
        }
        let fits = first != b'-' && str::from_utf8(&self.source[start..end]).is_ok_and(|s| s.parse::<u64>().is_ok());
        self.emit_text(if fits { Token::Natural } else { Token::Integer }, start..end, end);
    }

    fn hex_float(&mut self, start: usize) {
        let (format, digits) = match self.byte(start + 2) {
            b'H' => (FloatType::Half, start + 3),
            b'R' => (FloatType::BFloat, start + 3),
            b'K' => (FloatType::X86Fp80, start + 3),
            b'L' => (FloatType::Fp128, start + 3),
            b'M' => (FloatType::PpcFp128, start + 3),
            _ => (FloatType::Double, start + 2),
        };
        let end = self.skip(digits, HEX);
        self.emit_text(if end > digits { Token::HexFloat(format) } else { Token::Invalid }, digits..end, end);
    }

    #[inline(always)]
    fn id(&mut self, start: usize, token: Token) {
        let end = self.digits(start + 1);
        self.emit(token, end);
    }

    #[inline(always)]
    fn name(&mut self, start: usize, named: Token, numbered: Token) {
        match self.byte(start + 1) {
            b'0'..=b'9' => self.id(start, numbered),
            b'"' => {
                self.quoted(start + 1, named);
                self.refuse_nul();
            }
            _ => {
                let end =
                    if named == Token::Global { self.skip_long_name(start + 1) } else { self.skip(start + 1, NAME) };
                self.emit_text(if end > start + 1 { named } else { Token::Invalid }, start + 1..end, end);
            }
        }
    }

    #[inline(always)]
    fn metadata_name(&mut self, start: usize) {
        let first = self.byte(start + 1);
        if is(first, DIGIT) || !is(first, NAME | BACKSLASH) {
            return self.emit(Token::Punct(b'!'), start + 1);
        }
        let plain_end = self.skip(start + 1, NAME);
        let end = self.skip(plain_end, NAME | BACKSLASH);
        self.emit_text(Token::MetadataName, start + 1..end, end);
        self.escaped = end != plain_end;
    }

    fn string(&mut self, start: usize) {
        self.quoted(start, Token::String);
        if self.token == Token::String && self.byte(self.end) == b':' {
            self.emit(Token::Label, self.end + 1);
            self.refuse_nul();
        }
    }

    fn quoted(&mut self, quote: usize, token: Token) {
        let rest = &self.source[quote + 1..];
        let stop = memchr::memchr2(b'"', b'\\', rest);
        let escaped = stop.is_some_and(|stop| rest[stop] == b'\\');
        match if escaped { memchr::memchr(b'"', rest) } else { stop } {
            Some(length) => self.emit_text(token, quote + 1..quote + 1 + length, quote + length + 2),
            None => self.emit_text(Token::Invalid, quote..quote, quote + 1),
        }
        self.escaped = escaped;
    }

    fn refuse_nul(&mut self) {
        if self.unescaped().contains(&0) {
            self.token = Token::Invalid;
        }
    }

    /// `text`, with `\\` and `\XX` resolved. Any other backslash stands for itself.
    #[inline]
    pub(super) fn unescaped(&self) -> Cow<'a, [u8]> {
        if self.escaped { Cow::Owned(unescape(self.text)) } else { Cow::Borrowed(self.text) }
    }
}

/// LLVM takes a number as 0 once a digit makes it smaller, and misses any other overflow.
#[cold]
fn overflowing(digits: &[u8]) -> u64 {
    let append = |number: u64, digit: &u8| {
        Some(number.wrapping_mul(10).wrapping_add((digit - b'0').into())).filter(|&longer| longer >= number)
    };
    digits.iter().try_fold(0, append).unwrap_or(0)
}

fn unescape(mut text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    loop {
        let (byte, length) = match *text {
            [] => return bytes,
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if is(high, HEX) && is(low, HEX) => (hex_value(high) << 4 | hex_value(low), 3),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        text = &text[length..];
    }
}

pub(super) fn hex_value(digit: u8) -> u8 {
    char::from(digit).to_digit(16).unwrap_or(0) as u8
}

/// The byte range of each token of `text`, comments aside. Characters that make no token count as one, and so does
/// a reference such as `!12`.
pub fn tokens(text: &[u8]) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut lexer = Lexer::new(text, 0, true);
    std::iter::from_fn(move || {
        let start = (lexer.token != Token::End).then_some(lexer.start)?;
        if lexer.token == Token::Punct(b'!') && is(lexer.byte(lexer.end), DIGIT) {
            lexer.advance();
        }
        let end = lexer.end;
        lexer.advance();
        Some(start..end)
    })
}
