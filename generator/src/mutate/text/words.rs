//! Mutations that put in a word from a dictionary, such as a string that LLVM's own code compares against.

use super::{Class, Text};
use crate::choose::Choose;

const LONGEST_WORD: usize = 80;

/// The longest key of a module flag has this many spaces. Text with more is a message.
const MOST_SPACES: usize = 3;

/// Words by where they can stand. Each list is sorted and holds all of the one before it.
#[derive(Default)]
pub(crate) struct Dictionary {
    keywords: Vec<String>,
    names: Vec<String>,
    strings: Vec<String>,
}

impl Dictionary {
    pub(crate) fn extend(&mut self, words: impl IntoIterator<Item = String>) {
        let fits_in_quotes = |word: &String| {
            (1..=LONGEST_WORD).contains(&word.len())
                && word.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"\"\\".contains(&byte))
                && word.matches(' ').count() <= MOST_SPACES
        };
        self.strings.extend(words.into_iter().filter(fits_in_quotes));
        self.strings.sort_unstable();
        self.strings.dedup();
        let made_of = |others: &[u8]| {
            let fits = |word: &&String| word.bytes().all(|byte| byte.is_ascii_alphanumeric() || others.contains(&byte));
            self.strings.iter().filter(fits).cloned().collect()
        };
        (self.keywords, self.names) = (made_of(b"_"), made_of(b"_.-"));
    }
}

/// Puts a word in the place of a keyword, a string or a name, or adds it as a string attribute.
pub(super) fn substitute(text: &mut Text) -> Option<Vec<u8>> {
    let Dictionary { keywords, names, strings } = text.dictionary;
    let choice = text.u.below(6);
    let word = text.u.pick([keywords, strings, strings, strings, names, names][choice])?.as_bytes();
    match choice {
        0 => {
            let token = text.token(|class| matches!(class, Class::Word | Class::Label))?;
            let colon = if text.bytes[token.end - 1] == b':' { ":" } else { "" };
            let place = if colon.is_empty() && text.u.one_in(2) { token.end..token.end } else { token };
            text.with(place, &[b" ", word, colon.as_bytes()])
        }
        1 | 2 => {
            let token = text.token(|class| class == Class::Sigil(b'"'))?;
            text.with_everywhere(&text.bytes[token], &[b"\"", word, b"\""].concat())
        }
        3 => {
            let ends = text.tokens.iter().filter(|token| text.bytes[token.start..].starts_with(b")\n"));
            let end = text.u.pick_from(ends)?.end;
            let value = text.u.one_of(["", "=\"true\"", "=\"0\"", "=\"x\"", "=\"1,2\"", "=\"\""]);
            text.with(end..end, &[b" \"", word, b"\"", value.as_bytes()])
        }
        4 => {
            let token = text.token(|class| class == Class::Sigil(b'!'))?;
            text.with(token, &[b"!", word])
        }
        _ => {
            // LLVM takes the name of an intrinsic apart at its dots, so its words are mostly parts of names.
            let token = text.token(|class| class == Class::Sigil(b'@'))?;
            let old = &text.bytes[token];
            let cuts = (1..=old.len()).filter(|&cut| old[cut - 1] == b'.' || cut == 1 && !old.starts_with(b"@llvm."));
            let cut = text.u.pick_from(cuts)?;
            let rest = old[cut..].splitn(2, |&byte| byte == b'.').nth(1).filter(|_| text.u.one_in(2));
            let dot: &[u8] = if rest.is_none() || word.ends_with(b".") { b"" } else { b"." };
            text.with_everywhere(old, &[&old[..cut], word, dot, rest.unwrap_or_default()].concat())
        }
    }
}
