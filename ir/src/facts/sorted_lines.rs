//! Binary search in a table that is plain text: sorted lines, each a key, a space and a value.

/// The key and value of the first line whose key starts with `prefix`.
pub(super) fn first_with_prefix(table: &'static str, prefix: &[u8]) -> Option<(&'static str, &'static str)> {
    let bytes = table.as_bytes();
    let (mut low, mut high) = (0, bytes.len());
    while low < high {
        let start = memchr::memrchr(b'\n', &bytes[..low.midpoint(high)]).map_or(0, |newline| newline + 1);
        let end = start + memchr::memchr(b'\n', &bytes[start..])?;
        if &bytes[start..end] < prefix {
            low = end + 1;
        } else {
            high = start;
        }
    }
    table[low..].lines().next()?.split_once(' ').filter(|(key, _)| key.as_bytes().starts_with(prefix))
}
