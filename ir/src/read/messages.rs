//! Saying what is wrong at a place in the text.

use std::fmt::Display;

use super::lexer::Token;
use super::{ReadError, ReadErrorKind, Reader, UTF_16, tokens};
use crate::Feature;
use crate::error::Details;

impl Reader<'_> {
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
        ReadError(Box::new(Details {
            kind,
            message: message.into(),
            span: self.span(at),
            earlier: None,
            feature: None,
            is_unchecked: false,
        }))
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
    pub(super) fn expected_punctuation(&self, punctuation: u8) -> ReadError {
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
            Token::Invalid
                if self.lexer.source[self.lexer.start..].starts_with(b"/*") && !self.lexer.block_comments =>
            {
                let error = self.error(ReadErrorKind::Dialect, format!("`/*` is not in LLVM {}", self.version));
                self.with_hint(error, Feature::BlockComments.versions(), Some(Feature::BlockComments))
            }
            Token::Invalid => self.error(ReadErrorKind::Token, self.describe_invalid_token()),
            _ => self.error(ReadErrorKind::Grammar, format!("expected {what}, found {}", self.quote(self.at()))),
        }
    }

    fn describe_invalid_token(&self) -> String {
        let text = &self.lexer.source[self.lexer.start..self.lexer.end];
        match text {
            b"/*" => "this comment is never closed; LLVM takes only an odd run of `*` before `/` for its end".into(),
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
