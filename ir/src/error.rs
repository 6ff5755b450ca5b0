//! Why a file could not be read.

use std::ops::Range;

use crate::Feature;

/// The first place where a file is not LLVM IR, or a name in it does not resolve.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub struct ReadError(pub(crate) Box<Details>);

#[derive(Clone, Debug)]
pub(crate) struct Details {
    pub(crate) kind: ReadErrorKind,
    pub(crate) message: String,
    pub(crate) span: Range<usize>,
    pub(crate) earlier: Option<Range<usize>>,
    pub(crate) feature: Option<Feature>,
    pub(crate) is_unchecked: bool,
}

/// What kind of mistake a [`ReadError`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The bytes are neither plain text nor whole bitcode: UTF-16, say, or blocks that are cut short.
    Encoding,
    /// Some characters make no token.
    Token,
    /// A token cannot stand where it does, or a record is malformed.
    Grammar,
    /// The syntax belongs to another release of LLVM.
    Dialect,
    /// A number is out of range for its place.
    Number,
    /// The arguments of an attribute are malformed.
    Attribute,
    /// A debug-info node lacks a field, or has one that it must not.
    Field,
    /// The data layout string is malformed.
    DataLayout,
    /// A name is used but never defined.
    Undefined,
    /// A name is defined twice.
    Redefined,
    /// Numbered values are out of order.
    Numbering,
    /// A name stands for the wrong kind of thing, or names something that cannot have one.
    Misnamed,
    /// The file is past one of the [`limits`](crate::limits). It may well be valid.
    Limit,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, message: String, span: Range<usize>) -> ReadError {
        ReadError(Box::new(Details { kind, message, span, earlier: None, feature: None, is_unchecked: false }))
    }

    pub(crate) fn unchecked(mut self, is_unchecked: bool) -> ReadError {
        self.0.is_unchecked = is_unchecked;
        self
    }

    /// Whether LLVM's bitcode reader does not check this, and goes on to read stray memory.
    #[doc(hidden)]
    pub fn leaves_llvm_undefined(&self) -> bool {
        self.0.is_unchecked
    }

    /// What kind of mistake it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// The bytes at fault.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// The feature that makes it a mistake in this dialect and not in some other.
    pub fn feature(&self) -> Option<Feature> {
        self.0.feature
    }

    /// For a name defined twice, the first definition.
    pub fn earlier(&self) -> Option<Range<usize>> {
        self.0.earlier.clone()
    }
}
