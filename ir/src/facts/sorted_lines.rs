//! Binary search in a table that is plain text: sorted lines, each a key, a space and a value.

/// A line's key and value.
pub(super) type Row = (&'static str, &'static str);

/// The last row that sorts before `key` and the first that does not.
pub(super) fn around(table: &'static str, key: &[u8]) -> [Option<Row>; 2] {
    let bytes = table.as_bytes();
    let line_start = |at: usize| bytes[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
    let (mut low, mut high) = (0, bytes.len());
    while low < high {
        let middle = low.midpoint(high);
        let start = line_start(middle);
        // The space after a key sorts before anything that could go on with it.
        let differing = bytes[start..].iter().zip(key).find(|(own, wanted)| own != wanted);
        if differing.is_some_and(|(own, wanted)| own < wanted) { low = middle + 1 } else { high = start }
    }
    let row = |start: usize| {
        let until = |from: usize, end: u8| Some(from + bytes[from..].iter().position(|&byte| byte == end)?);
        let space = until(start, b' ')?;
        Some((&table[start..space], &table[space + 1..until(space, b'\n')?]))
    };
    [high.checked_sub(1).and_then(|newline| row(line_start(newline))), row(high)]
}

/// The first row whose key starts with `prefix`.
pub(super) fn first_with_prefix(table: &'static str, prefix: &[u8]) -> Option<Row> {
    around(table, prefix)[1].filter(|(key, _)| key.as_bytes().starts_with(prefix))
}
