//! Text from an LLVM that no dialect covers. It is recognised by the line on which reading has failed.

use super::{ReadError, ReadErrorKind, tokens};
use crate::Version;

/// The surroundings of a fault.
struct Spot<'a> {
    /// The tokens before it on its line.
    before: Vec<&'a [u8]>,
    /// The text from it on.
    rest: &'a [u8],
}

/// What gives a release away, and what to write instead.
type Sign = (fn(&Spot<'_>) -> bool, &'static str);

const OLDER: &[Sign] = &[
    (|spot| spot.lacks_value_type_of("alias"), "write the type of the value and a comma after `alias`"),
    (|spot| spot.lacks_value_type_of("load"), "write the loaded type and a comma before the pointer"),
    (|spot| spot.lacks_value_type_of("getelementptr"), "write the element type and a comma before the pointer"),
    (|spot| spot.follows("alias") && spot.is("internal private weak"), "write the linkage before `alias`"),
    (|spot| spot.follows("byval sret inalloca") && !spot.is("("), "write the pointee's type after it, in parentheses"),
    (|spot| spot.is("metadata") && spot.follows("="), "leave out the type `metadata` in metadata"),
    (|spot| spot.is("personality") && spot.is_in("landingpad"), "move `personality` to the function"),
    (|spot| spot.is("singlethread"), "write `syncscope(\"singlethread\")`"),
    (|spot| spot.is("linker_private linker_private_weak"), "write `private`"),
    (|spot| spot.is("!MDLocation"), "write `!DILocation`"),
    (|spot| spot.is("subprograms:") && spot.is_in("!DICompileUnit"), "give each subprogram a `unit:`"),
    (|spot| spot.is("variables:") && spot.is_in("!DISubprogram"), "write `retainedNodes:`"),
    (|spot| spot.is("function:") && spot.is_in("!DISubprogram"), "attach it to the function as `!dbg`"),
    (|spot| spot.is("variable:") && spot.is_in("!DIGlobalVariable"), "attach it to the variable as `!dbg`"),
    (|spot| spot.is("tag:") && spot.is_in("!DILocalVariable"), "leave out the tag"),
];

const NEWER: &[Sign] = &[
    (|spot| spot.rest.starts_with(b"f0x"), "write the bits of the equal `double` after `0x`"),
    (|spot| spot.is("+inf -inf"), "write the bits, as in `0x7FF0000000000000`"),
    (|spot| spot.is("+qnan -qnan +nan -nan +snan -snan"), "write the bits, as in `0x7FF8000000000000`"),
    (|spot| spot.is("denormal_fpenv"), "write the attribute `\"denormal-fp-math\"`"),
    (|spot| spot.is("b8 b16 b32 b64 b128"), "write an integer type for a byte type"),
];

/// Adds to the message of `error` if the syntax at fault is that of a release before or after those that are known.
#[cold]
pub(super) fn recognize(mut error: ReadError, text: &[u8]) -> ReadError {
    use ReadErrorKind::{Attribute, Field, Grammar, Token};
    if !matches!(error.kind(), Token | Grammar | Attribute | Field) {
        return error;
    }
    let spot = Spot::new(text, error.span().start);
    let advice = |signs: &[Sign]| signs.iter().find(|(is_shown, _)| is_shown(&spot)).map(|&(_, advice)| advice);
    error.0.message += &if let Some(advice) = advice(OLDER) {
        format!("; this is the syntax of an LLVM older than {}, which llvet does not read: {advice}", Version::OLDEST)
    } else if let Some(advice) = advice(NEWER) {
        format!("; this is the syntax of LLVM {}, which llvet does not read yet: {advice}", Version::NEWEST.major() + 1)
    } else {
        return error;
    };
    error.0.kind = ReadErrorKind::Dialect;
    error
}

impl<'a> Spot<'a> {
    fn new(text: &'a [u8], at: usize) -> Spot<'a> {
        let (head, rest) = text.split_at(at);
        let line = head.rsplit(|&byte| byte == b'\n').next().unwrap_or(head);
        Spot { before: tokens(line).map(|token| &line[token]).collect(), rest }
    }

    /// Whether the text at fault starts with one of `words`, whole.
    fn is(&self, words: &str) -> bool {
        let mut ends = words.split(' ').filter_map(|word| Some((word, self.rest.strip_prefix(word.as_bytes())?)));
        let is_in_word = |byte: Option<&u8>| byte.is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        ends.any(|(word, after)| !is_in_word(word.as_bytes().last()) || !is_in_word(after.first()))
    }

    fn follows(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.before.last() == Some(&word.as_bytes()))
    }

    fn is_in(&self, word: &str) -> bool {
        self.before.contains(&word.as_bytes())
    }

    /// Whether the fault is the first operand of `keyword`, and has only its own pointer type before it.
    fn lacks_value_type_of(&self, keyword: &str) -> bool {
        let Some(start) = self.before.iter().rposition(|&token| token == keyword.as_bytes()) else { return false };
        let mut depth = 0;
        let has_comma = self.before[start + 1..].iter().enumerate().any(|(index, &token)| {
            match token {
                // The parenthesis of a constant expression encloses its operands, and not a part of a type.
                b"(" if index == 0 || self.before[start + index] == b"inbounds" => {}
                b"(" | b"{" => depth += 1,
                b")" | b"}" => depth -= 1,
                _ => {}
            }
            token == b"," && depth == 0
        });
        self.follows("*") && !has_comma && !self.is(",")
    }
}
