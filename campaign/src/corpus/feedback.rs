//! The cases that are kept to be mutated: `feedback/DIALECT/HASH.ll`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use llvet_ir::Version;

use super::Corpus;
use super::files::{Writer, create_untracked, is_hex, names_in};
use crate::Error;
use crate::error::At;

/// The most cases kept in each dialect, and the largest. Together they bound the folder.
pub(crate) const KEPT_CASES: usize = 4096;
pub(crate) const KEPT_BYTES: usize = 16 << 10;

/// How many hexadecimal digits a hash has.
pub(crate) const HASH_DIGITS: usize = 16;

/// Cases by the hash of the message or rule that each was first to draw.
pub(crate) type Feedback = BTreeMap<String, Vec<u8>>;

/// The hashes of the cases in a folder, in order. Files that we did not write are none of our business.
fn hashes_in(folder: &Path) -> Result<Vec<String>, Error> {
    let hash = |name: String| name.strip_suffix(".ll").filter(|hash| is_hex(hash, HASH_DIGITS)).map(str::to_owned);
    Ok(names_in(folder)?.into_iter().filter_map(hash).collect())
}

impl Corpus {
    fn feedback_folder(&self, dialect: Version) -> PathBuf {
        self.root.join("feedback").join(dialect.to_string())
    }

    pub(crate) fn feedback(&self, dialect: Version) -> Result<Feedback, Error> {
        let folder = self.feedback_folder(dialect);
        let read = |hash: String| fs::read(folder.join(format!("{hash}.ll"))).ok().map(|text| (hash, text));
        Ok(hashes_in(&folder)?.into_iter().filter_map(read).collect())
    }

    /// Keeps the smaller case for each hash, and then the lowest hashes.
    pub(crate) fn save_feedback(&self, dialect: Version, cases: &Feedback) -> Result<(), Error> {
        if cases.is_empty() {
            return Ok(());
        }
        let (writer, folder) = (Writer::lock(&self.root)?, self.feedback_folder(dialect));
        create_untracked(&self.root.join("feedback"))?;
        for (hash, text) in cases {
            let path = folder.join(format!("{hash}.ll"));
            if !fs::read(&path).is_ok_and(|old| (old.len(), &old) <= (text.len(), text)) {
                writer.write_lazily(&path, text)?;
            }
        }
        let mut surplus = hashes_in(&folder)?.into_iter().skip(KEPT_CASES);
        surplus.try_for_each(|hash| fs::remove_file(folder.join(format!("{hash}.ll")))).at(&folder)
    }
}
