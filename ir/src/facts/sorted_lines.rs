//! Binary search in a table that is plain text: sorted lines, each a key, a space and a value.

/// A line's key and value.
pub(super) type Row = (&'static str, &'static str);

fn line_start(table: &str, at: usize) -> usize {
    table.as_bytes()[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1)
}

/// Where the first row starts that does not sort before `key`.
fn first_from(table: &str, key: &[u8]) -> usize {
    let (mut low, mut high) = (0, table.len());
    while low < high {
        let middle = low.midpoint(high);
        let start = line_start(table, middle);
        // The space after a key sorts before anything that could go on with it.
        let differing = table.as_bytes()[start..].iter().zip(key).find(|(own, wanted)| own != wanted);
        if differing.is_some_and(|(own, wanted)| own < wanted) { low = middle + 1 } else { high = start }
    }
    high
}

/// The rows that sort before `key`, nearest first, and the rows that do not.
pub(super) fn around(table: &'static str, key: &[u8]) -> (impl Iterator<Item = Row>, impl Iterator<Item = Row>) {
    let (before, after) = table.split_at(first_from(table, key));
    let row = |line: &'static str| line.split_once(' ');
    (before.lines().rev().filter_map(row), after.lines().filter_map(row))
}

/// The values of the rows that have this key.
pub(super) fn values(table: &'static str, key: &str) -> impl Iterator<Item = &'static str> {
    let rows = table[first_from(table, key.as_bytes())..].lines();
    rows.map_while(move |row| row.strip_prefix(key)?.strip_prefix(' '))
}
