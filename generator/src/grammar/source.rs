//! The recipe files, split into headings and recipes that know where they stand.

use std::fmt;
use std::sync::LazyLock;

macro_rules! recipes {
    ($($file:literal)*) => {
        [$((concat!($file, ".recipe"), include_str!(concat!("../../recipes/", $file, ".recipe")))),*]
    };
}

pub(super) static BUILT_IN: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let files = recipes!(
        "attributes" "calls" "constants" "control" "debug-info" "exceptions" "folding" "functions" "globals"
        "instructions" "intrinsics" "metadata" "module" "protocols" "sizes" "summaries" "targets" "types" "upgrades"
    );
    files.into_iter().flat_map(|(file, source)| entries(file, source)).collect()
});

/// The line on which a heading or a recipe starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Location {
    file: &'static str,
    line: usize,
}

impl Location {
    pub(crate) const NOWHERE: Location = Location::new("", 0);

    pub(crate) const fn new(file: &'static str, line: usize) -> Location {
        Location { file, line }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "generator/recipes/{}:{}", self.file, self.line)
    }
}

/// A heading or a recipe, with its indented continuation lines.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) location: Location,
    pub(super) text: &'static str,
}

/// Leaks the entries whose lines it has to join, so call it once for a file.
pub(super) fn entries(file: &'static str, mut source: &'static str) -> Vec<Entry> {
    const JOINT: &str = "\\\n    ";
    let (mut entries, mut line) = (Vec::new(), 1);
    while !source.is_empty() {
        let mut ends = source.match_indices('\n').map(|(at, _)| at + 1).zip(1..);
        let (end, lines) = ends.find(|&(end, _)| !source[end..].starts_with(' ')).unwrap_or((source.len(), 1));
        let text = source[..end].trim_end();
        if !text.is_empty() && !text.starts_with('#') {
            let text = if lines > 1 && text.contains(JOINT) { text.replace(JOINT, "").leak() } else { text };
            entries.push(Entry { location: Location { file, line }, text });
        }
        (source, line) = (&source[end..], line + lines);
    }
    entries
}
