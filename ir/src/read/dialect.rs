//! What only some dialects read. The reader knows the syntax of them all, so that it can say which would take it.

use super::lexer::{Lexer, Token};
use super::{ReadError, ReadErrorKind, Reader, Result};
use crate::{Feature, Versions};

/// Whether a `*` comes before any `ptr`, which is how a release that has both kinds of pointer picks one.
pub(super) fn starts_with_typed_pointer(text: &[u8]) -> bool {
    let mut lexer = Lexer::new(text, 0, false);
    loop {
        match lexer.token {
            Token::Punct(b'*') => return true,
            Token::Word if lexer.text == b"ptr" => return false,
            Token::End => return false,
            _ => lexer.advance(),
        }
    }
}

impl Reader<'_> {
    #[inline]
    pub(super) fn has(&self, feature: Feature) -> bool {
        self.version.has(feature)
    }

    /// Refuses the current token unless the dialect has the feature, if there is one.
    #[inline]
    pub(super) fn require(&self, feature: impl Into<Option<Feature>>) -> Result<()> {
        feature.into().map_or(Ok(()), |feature| self.require_as(feature, self.at(), ""))
    }

    /// Refuses the token at `at` unless the dialect has the feature. `role` says what about the token needs it.
    #[inline]
    pub(super) fn require_as(&self, feature: Feature, at: u32, role: &str) -> Result<()> {
        if self.keeps_to(feature.versions()) {
            return Ok(());
        }
        Err(self.wrong_dialect(at, role, feature.versions(), Some(feature)))
    }

    /// Refuses the current token, a word from one of the generated tables, unless the dialect is one of `versions`.
    #[inline]
    pub(super) fn require_word(&self, versions: Versions) -> Result<()> {
        if self.keeps_to(versions) { Ok(()) } else { Err(self.wrong_dialect(self.at(), "", versions, None)) }
    }

    /// Returns `error` if the dialect has a feature that is a check.
    #[inline]
    pub(super) fn refuse_with(&self, check: Feature, error: impl FnOnce() -> ReadError) -> Result<()> {
        let accepted_by = check.versions().complement();
        if self.keeps_to(accepted_by) { Ok(()) } else { Err(self.with_hint(error(), accepted_by, Some(check))) }
    }

    /// Whether the dialect is one of `versions`. If so, no other will be suggested for this text.
    #[inline]
    fn keeps_to(&self, versions: Versions) -> bool {
        let is_one = versions.contains(self.version);
        if is_one {
            self.readable_by.set(self.readable_by.get().intersection(versions));
        }
        is_one
    }

    #[cold]
    fn wrong_dialect(&self, at: u32, role: &str, accepted_by: Versions, feature: Option<Feature>) -> ReadError {
        let problem = format!("{role} is not in LLVM {}", self.version);
        self.with_hint(self.complain_at(at, ReadErrorKind::Dialect, problem.trim_start()), accepted_by, feature)
    }

    /// Adds which releases accept what this one does not, and how it is written now.
    #[cold]
    pub(super) fn with_hint(&self, mut error: ReadError, accepted_by: Versions, feature: Option<Feature>) -> ReadError {
        let is_gone = accepted_by.iter().all(|other| other < self.version);
        if let Some(advice) = feature.and_then(Feature::advice).filter(|_| is_gone) {
            error.0.message += &format!(": {advice}");
        }
        let verb = if accepted_by.iter().count() == 1 { "accepts" } else { "accept" };
        error.0.message += &format!("; LLVM {accepted_by} {verb} it");
        let candidates = accepted_by.intersection(self.readable_by.get()).iter();
        error.0.message += &match candidates.min_by_key(|other| other.major().abs_diff(self.version.major())) {
            Some(nearest) => format!(" (`--llvm {nearest}`)"),
            None => ", but not all that comes before it".to_owned(),
        };
        error.0.feature = feature;
        error
    }
}
