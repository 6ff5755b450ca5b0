//! The rules that the reader enforces. It stops at the first that fails, and none can be switched off.

use llvet_ir::{ReadError, ReadErrorKind};

use crate::Diagnostic;
use crate::diagnostic::Mark;

rules! {
    ENCODING "syntax.encoding": "A file is whole bitcode, or plain text: not UTF-16, and with no byte-order mark.";
    TOKEN "syntax.token": "Outside strings and comments, every character is part of a token.";
    GRAMMAR "syntax.grammar": "The tokens follow the grammar of LLVM IR, and each record has the form of its kind.";
    DIALECT "syntax.dialect": "The syntax is that of the chosen LLVM version.";
    NUMBER "syntax.number": "A width, length, alignment or other number is in the range that its place allows.";
    ATTRIBUTE "syntax.attribute":
        "The arguments of an attribute are well formed, and a group holds function attributes.";
    FIELD "syntax.field": "A debug-info node has its required fields, once each, and no others.";
    DATA_LAYOUT "syntax.data-layout": "The data layout string is well formed.";
    UNDEFINED "name.undefined": "Every name or number that is used is defined.";
    REDEFINED "name.redefined": "No name is defined twice.";
    NUMBERING "name.numbering": "Unnamed values and blocks are numbered in rising order.";
    MISUSED "name.misused": "A name stands for the kind of thing that its place needs, and only results are named.";
}

pub(crate) fn diagnose(error: &ReadError) -> Diagnostic {
    let rule = match error.kind() {
        ReadErrorKind::Encoding => ENCODING,
        ReadErrorKind::Token => TOKEN,
        ReadErrorKind::Dialect => DIALECT,
        ReadErrorKind::Number => NUMBER,
        ReadErrorKind::Attribute => ATTRIBUTE,
        ReadErrorKind::Field => FIELD,
        ReadErrorKind::DataLayout => DATA_LAYOUT,
        ReadErrorKind::Undefined => UNDEFINED,
        ReadErrorKind::Redefined => REDEFINED,
        ReadErrorKind::Numbering => NUMBERING,
        ReadErrorKind::Misnamed => MISUSED,
        _ => GRAMMAR,
    };
    let earlier = error.earlier().map(|span| Mark { span, label: "first defined here".into(), ..Mark::default() });
    let primary = Mark { span: error.span(), ..Mark::default() };
    let mut diagnostic = Diagnostic {
        rule,
        feature: error.feature(),
        message: error.to_string(),
        primary,
        notes: earlier.into_iter().collect(),
        omitted: Vec::new(),
        is_undefined: error.leaves_llvm_undefined(),
    };
    diagnostic.escape_controls();
    diagnostic
}
