//! Passes on bytes, lines and tokens, for what cannot be read as a module or does not survive printing.
//!
//! They offer the end of the text first, because a use has to go before its definition can.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::picker::Picker;

pub(crate) type Pass = fn(&[u8], &mut Picker) -> Vec<u8>;

/// Passes whose edits can be made together.
pub(crate) const COARSE: &[Pass] = &[entities, comments, lines];

/// Passes whose edits overlap.
pub(crate) const FINE: &[Pass] = &[
    list_items,
    bracket_contents,
    token_runs::<4>,
    token_runs::<3>,
    token_runs::<2>,
    token_runs::<1>,
    types,
    vectors,
    scalars,
    atomics,
    string_items,
    long_tokens,
];

const SCALAR_TYPES: &str = "half bfloat float double x86_fp80 fp128 ppc_fp128";
const ATOMIC_WORDS: &str = "atomic unordered monotonic acquire release seq_cst";

/// A token longer than this is worth cutting down.
const LONG_TOKEN: usize = 24;

/// Brackets inside this many others are not offered. A pass scans each one's contents, which would be quadratic.
const DEEPEST: usize = 64;

/// Lines, with each function's body joined to its header.
fn entities(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let mut entities: Vec<Range<usize>> = Vec::new();
    let mut in_body = false;
    for line in line_ranges(text) {
        let words = text[line.clone()].trim_ascii();
        match entities.last_mut() {
            Some(function) if in_body && !words.starts_with(b"define") => function.end = line.end,
            _ => entities.push(line),
        }
        in_body = (in_body || words.starts_with(b"define")) && !words.ends_with(b"}");
    }
    delete(text, entities, picker)
}

fn lines(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    delete(text, line_ranges(text).collect(), picker)
}

fn comments(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let mut ends = llvet_ir::tokens(text).map(|token| token.end).peekable();
    let comments = line_ranges(text).filter_map(|line| {
        let code_end = std::iter::from_fn(|| ends.next_if(|&end| end <= line.end)).last().unwrap_or(line.start);
        let rest = text[code_end..line.end].trim_ascii_end();
        rest.trim_ascii_start().starts_with(b";").then(|| code_end..code_end + rest.len())
    });
    delete(text, comments.collect(), picker)
}

/// An item of a list, with the comma before or after it.
fn list_items(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let tokens = tokens(text);
    let mut items = Vec::new();
    let mut nesting = 0usize;
    for (index, first) in tokens.iter().enumerate() {
        let opens = is_opener(&text[first.clone()]);
        nesting = (nesting + usize::from(opens)).saturating_sub(is_closer(&text[first.clone()]).into());
        if nesting > DEEPEST || (!opens && text[first.clone()] != *b",") {
            continue;
        }
        let mut depth = 0;
        let mut end = first.end;
        for token in &tokens[index + 1..] {
            let word = &text[token.clone()];
            if depth == 0 && (word == b"," || is_closer(word) || text[end..token.start].contains(&b'\n')) {
                end = if opens && word == b"," { token.end } else { end };
                break;
            }
            depth += i32::from(is_opener(word)) - i32::from(is_closer(word));
            end = token.end;
        }
        items.push(if opens { first.end } else { first.start }..end);
    }
    delete(text, items, picker)
}

/// What is between brackets, and then a bracket with the word before it, as in `captures(none)`.
fn bracket_contents(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let with_word = |group: &Range<usize>| {
        text[..group.start].iter().rposition(u8::is_ascii_whitespace).unwrap_or(group.start)..group.end
    };
    let ranges = groups(text).into_iter().flat_map(|group| [group.start + 1..group.end - 1, with_word(&group)]);
    delete(text, ranges.collect(), picker)
}

fn token_runs<const LENGTH: usize>(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let tokens = tokens(text);
    let runs = tokens.windows(LENGTH).map(|run| {
        let start = run[0].start;
        let end = run[LENGTH - 1].end;
        let is_between_spaces = text[..start].ends_with(b" ") && text.get(end).is_none_or(|b| b" \n,".contains(b));
        start - usize::from(is_between_spaces)..end
    });
    delete(text, runs.collect(), picker)
}

/// Turns a composite type into `i8` everywhere at once, so that its uses still agree.
fn types(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let mut groups = groups(text);
    groups.retain(|group| text[group.start] != b'(' && !text[group.clone()].contains(&b'\n'));
    let chosen = choose_spellings(text, &groups, picker);
    replace(text, groups.iter().filter(|&group| chosen.contains(&&text[group.clone()])).cloned().collect(), b"i8")
}

/// Turns a vector type into its element everywhere at once.
fn vectors(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let vectors: Vec<_> = groups(text).into_iter().filter(|group| text[group.start] == b'<').collect();
    let chosen = choose_spellings(text, &vectors, picker);
    let around_element = |group: &Range<usize>| {
        let element = text[group.clone()].windows(3).rposition(|window| window == b" x ")? + 3;
        Some([group.start..group.start + element, group.end - 1..group.end])
    };
    let ranges = vectors.iter().filter(|&group| chosen.contains(&&text[group.clone()])).filter_map(around_element);
    replace(text, ranges.flatten().collect(), b"")
}

/// Turns a scalar type into `i8` everywhere at once, and its literals into 0. What is left then is what matters.
fn scalars(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let is_scalar = |token: &Range<usize>| match &text[token.clone()] {
        [b'i', width @ ..] if width.len() > 1 && width.iter().all(u8::is_ascii_digit) => true,
        word => SCALAR_TYPES.split(' ').any(|name| name.as_bytes() == word),
    };
    let tokens = tokens(text);
    let chosen = choose_spellings(text, &tokens.iter().filter(|it| is_scalar(it)).cloned().collect::<Vec<_>>(), picker);
    let mut result = Vec::with_capacity(text.len());
    let mut done = 0;
    let mut is_retyped = false;
    for token in tokens {
        let word = &text[token.clone()];
        let gap = &text[done..token.start];
        let is_literal = word[0].is_ascii_digit() || word[0] == b'-';
        let is_chosen = chosen.contains(&word);
        result.extend_from_slice(gap);
        result.extend_from_slice(if is_chosen {
            b"i8"
        } else if is_retyped && is_literal {
            b"0"
        } else {
            word
        });
        done = token.end;
        is_retyped = is_chosen || (is_retyped && (is_literal || word == b","));
    }
    [&result, &text[done..]].concat()
}

/// Makes the atomic access on a line a plain one.
fn atomics(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let is_atomic = |word: &[u8]| ATOMIC_WORDS.split(' ').any(|name| name.as_bytes() == word);
    let words: Vec<_> = tokens(text).into_iter().filter(|token| is_atomic(&text[token.clone()])).collect();
    let pairs = words.windows(2).filter(|pair| text[pair[0].clone()] == *b"atomic" && picker.take());
    replace(text, pairs.flatten().map(|word| word.start.saturating_sub(1)..word.end).collect(), b"")
}

/// An item of a list in a string, as of target features, with the comma after it.
fn string_items(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let strings = tokens(text).into_iter().filter(|token| token.len() > 2 && text[token.start] == b'"');
    let items = strings.filter(|string| text[string.clone()].contains(&b',')).flat_map(|string| {
        let mut start = string.start + 1;
        text[start..string.end - 1].split_inclusive(|&byte| byte == b',').map(move |item| {
            start += item.len();
            // The last item takes the comma before it.
            start - item.len() - usize::from(!item.ends_with(b","))..start
        })
    });
    delete(text, items.collect(), picker)
}

/// Offers each distinct spelling among `ranges`, and returns those that are picked.
fn choose_spellings<'a>(text: &'a [u8], ranges: &[Range<usize>], picker: &mut Picker) -> Vec<&'a [u8]> {
    let mut seen = FxHashSet::default();
    ranges.iter().map(|range| &text[range.clone()]).filter(|spelling| seen.insert(*spelling) && picker.take()).collect()
}

/// Cuts the middle out of a long name or string, everywhere at once.
fn long_tokens(text: &[u8], picker: &mut Picker) -> Vec<u8> {
    let mut tokens = tokens(text);
    tokens.retain(|token| token.len() > LONG_TOKEN && !is_llvm_name(&text[token.clone()]));
    let chosen = choose_spellings(text, &tokens, picker);
    let middles = tokens.iter().filter(|&token| chosen.contains(&&text[token.clone()]));
    replace(text, middles.map(|token| token.start + 6..token.end - 4).collect(), b"")
}

fn is_llvm_name(token: &[u8]) -> bool {
    token[1..].starts_with(b"llvm.")
}

fn tokens(text: &[u8]) -> Vec<Range<usize>> {
    llvet_ir::tokens(text).collect()
}

fn line_ranges(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    text.split_inclusive(|&byte| byte == b'\n').scan(0, |end, line| {
        *end += line.len();
        Some(*end - line.len()..*end)
    })
}

/// Each pair of brackets, with what is between them.
fn groups(text: &[u8]) -> Vec<Range<usize>> {
    let mut open = Vec::new();
    let mut groups = Vec::new();
    for token in llvet_ir::tokens(text) {
        if is_opener(&text[token.clone()]) {
            open.push(token.start);
        } else if is_closer(&text[token.clone()]) {
            groups.extend(open.pop().filter(|_| open.len() < DEEPEST).map(|start| start..token.end));
        }
    }
    groups
}

fn is_opener(token: &[u8]) -> bool {
    matches!(token, b"(" | b"[" | b"{" | b"<")
}

fn is_closer(token: &[u8]) -> bool {
    matches!(token, b")" | b"]" | b"}" | b">")
}

fn delete(text: &[u8], offers: Vec<Range<usize>>, picker: &mut Picker) -> Vec<u8> {
    replace(text, offers.into_iter().rev().filter(|offer| !offer.is_empty() && picker.take()).collect(), b"")
}

fn replace(text: &[u8], mut ranges: Vec<Range<usize>>, with: &[u8]) -> Vec<u8> {
    ranges.sort_by_key(|range| range.start);
    let mut result = Vec::with_capacity(text.len());
    let mut done = 0;
    for range in ranges {
        if range.start >= done {
            result.extend_from_slice(&text[done..range.start]);
            result.extend_from_slice(with);
        }
        done = done.max(range.end);
    }
    result.extend_from_slice(&text[done..]);
    result
}
