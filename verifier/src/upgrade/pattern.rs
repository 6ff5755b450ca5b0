//! Patterns for the names of intrinsics. `{a,b}` stands for either part, and a final `*` for any ending.

fn split(pattern: &str) -> Option<(&str, impl Iterator<Item = &str>, &str)> {
    let (stem, rest) = pattern.split_once('{')?;
    let (choices, rest) = rest.split_once('}')?;
    Some((stem, choices.split(','), rest))
}

pub(super) fn matches(pattern: &str, name: &[u8]) -> bool {
    // Most patterns differ from a name before they get to a choice.
    let difference = pattern.bytes().zip(name).find(|(own, other)| own != *other);
    if difference.is_some_and(|(own, _)| !matches!(own, b'{' | b'*')) {
        return false;
    }
    let Some((stem, mut choices, rest)) = split(pattern) else {
        return pattern.strip_suffix('*').map_or(name == pattern.as_bytes(), |stem| name.starts_with(stem.as_bytes()));
    };
    let Some(name) = name.strip_prefix(stem.as_bytes()) else { return false };
    choices.any(|choice| name.strip_prefix(choice.as_bytes()).is_some_and(|name| matches(rest, name)))
}

/// The names that a pattern stands for. A `*` stays as it is.
pub(super) fn spellings(pattern: &str) -> Vec<String> {
    let Some((stem, choices, rest)) = split(pattern) else { return vec![pattern.to_owned()] };
    choices.flat_map(|choice| spellings(&format!("{stem}{choice}{rest}"))).collect()
}

#[test]
fn a_pattern_matches_its_spellings_and_no_more() {
    assert_eq!(spellings("a{b,c}.{,d}"), ["ab.", "ab.d", "ac.", "ac.d"]);
    assert_eq!(
        ["ab.", "ac.d", "ac.dd", "a."].map(|it| matches("a{b,c}.{,d}", it.as_bytes())),
        [true, true, false, false]
    );
    assert_eq!(["b", "bcd", "c"].map(|it| matches("{a,b}*", it.as_bytes())), [true, true, false]);
}
