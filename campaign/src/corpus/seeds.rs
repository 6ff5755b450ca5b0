//! The cases that are kept to be mutated: `seeds/DIALECT/HASH.ll` and `HASH.bc`.
//!
//! A seed is kept for its *keys*: the blocks of LLVM, the messages and the rules for which it is the smallest case
//! known. Its first line lists them, or for bitcode, `HASH.keys`. So two sets of seeds are joined and pruned to a
//! cover with no LLVM at hand, and with the same result in any order.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use llvet_ir::{Form, Version};

use super::Corpus;
use super::files::{Writer, is_hex, names_in, unless_missing};
use crate::Error;
use crate::error::At;

/// How many hexadecimal digits a seed's name has.
const NAME_DIGITS: usize = 16;
/// How a seed's first line starts, before it is minimized and after.
const HEADING: &str = "; reaches";
const MINIMIZED_HEADING: &str = "; minimized, reaches";

/// The hash of something that a case can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(u32);

impl Key {
    pub(crate) fn of(what: impl AsRef<[u8]>) -> Key {
        Key(u32::from_be_bytes(*blake3::hash(what.as_ref()).as_bytes().first_chunk().expect("a hash is longer")))
    }

    /// The key of a block, given that of its library.
    pub(crate) fn at(self, offset: u32) -> Key {
        Key(self.0.wrapping_add(offset))
    }

    /// The inverse of [`Key::at`].
    pub(crate) fn offset_from(self, library: Key) -> u32 {
        self.0.wrapping_sub(library.0)
    }

    fn parse(digits: &str) -> Option<Key> {
        u32::from_str_radix(digits, 16).ok().map(Key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Seed {
    pub(crate) text: Arc<[u8]>,
    pub(crate) is_minimized: bool,
}

/// For each key, the best seed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seeds(HashMap<Key, Seed>);

impl Seeds {
    pub(crate) fn contains(&self, key: Key) -> bool {
        self.0.contains_key(&key)
    }

    /// Keeps `text` for those of `keys` that have no better seed.
    pub(crate) fn offer(&mut self, text: &[u8], is_minimized: bool, keys: impl IntoIterator<Item = Key>) {
        let seed = Seed { text: text.into(), is_minimized };
        for key in keys {
            self.offer_for(key, &seed);
        }
    }

    fn offer_for(&mut self, key: Key, seed: &Seed) {
        let rank = |seed: &Seed| (!seed.is_minimized, seed.text.len(), Arc::clone(&seed.text));
        let best = self.0.entry(key).or_insert_with(|| seed.clone());
        if rank(seed) < rank(best) {
            *best = seed.clone();
        }
    }

    pub(crate) fn join(&mut self, other: &Seeds) {
        for (&key, seed) in &other.0 {
            self.offer_for(key, seed);
        }
    }

    /// Each seed with its keys, in an order that depends on nothing else.
    pub(crate) fn list(&self) -> BTreeMap<&Seed, Vec<Key>> {
        // Most keys share a seed, and telling that by its address spares comparing its text.
        let mut by_address = HashMap::<_, (&Seed, Vec<Key>)>::new();
        for (&key, seed) in &self.0 {
            by_address.entry(Arc::as_ptr(&seed.text)).or_insert((seed, Vec::new())).1.push(key);
        }
        let mut seeds = BTreeMap::<_, Vec<Key>>::new();
        for (seed, keys) in by_address.into_values() {
            seeds.entry(seed).or_default().extend(keys);
        }
        for keys in seeds.values_mut() {
            keys.sort_unstable();
        }
        seeds
    }

    /// Takes in a seed's file, and says whether it is one. Someone else may have written it.
    fn read(&mut self, file: &[u8]) -> bool {
        let Some(newline) = file.iter().position(|&byte| byte == b'\n') else { return false };
        let Ok(heading) = str::from_utf8(&file[..newline]) else { return false };
        let is_minimized = heading.starts_with(MINIMIZED_HEADING);
        let Some(keys) = heading.strip_prefix(if is_minimized { MINIMIZED_HEADING } else { HEADING }) else {
            return false;
        };
        self.offer(&file[newline + 1..], is_minimized, keys.split_whitespace().filter_map(Key::parse));
        true
    }
}

/// The files in a folder that are named as we name seeds, with their bytes. Others are none of our business.
fn hashed_files(folder: &Path, suffix: &str) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
    let is_hashed = |name: &String| name.strip_suffix(suffix).is_some_and(|stem| is_hex(stem, NAME_DIGITS));
    let mut files = Vec::new();
    for path in names_in(folder)?.into_iter().filter(is_hashed).map(|name| folder.join(name)) {
        // Another process may be pruning.
        if let Some(bytes) = unless_missing(fs::read(&path)).at(&path)? {
            files.push((path, bytes));
        }
    }
    Ok(files)
}

impl Corpus {
    fn seed_folder(&self, dialect: Version) -> PathBuf {
        self.root.join("seeds").join(dialect.to_string())
    }

    pub(crate) fn seeds(&self, dialect: Version) -> Result<Seeds, Error> {
        Ok(self.seeds_and_files(dialect)?.0)
    }

    fn seeds_and_files(&self, dialect: Version) -> Result<(Seeds, Vec<PathBuf>), Error> {
        let mut seeds = Seeds::default();
        let mut files = Vec::new();
        for (path, file) in hashed_files(&self.seed_folder(dialect), ".ll")? {
            if seeds.read(&file) {
                files.push(path);
            }
        }
        for (path, heading) in hashed_files(&self.seed_folder(dialect), ".keys")? {
            let bitcode = path.with_extension("bc");
            if let Some(seed) = unless_missing(fs::read(&bitcode)).at(&bitcode)?
                && seeds.read(&[heading, seed].concat())
            {
                files.extend([path, bitcode]);
            }
        }
        // Format 1 kept a case under the hash of its one key.
        for (path, text) in hashed_files(&self.root.join("feedback").join(dialect.to_string()), ".ll")? {
            seeds.offer(&text, false, Key::parse(&path.file_name().unwrap_or_default().to_string_lossy()[..8]));
            files.push(path);
        }
        Ok((seeds, files))
    }

    /// Joins `new` with the seeds on disk, and deletes those that are no longer the best for any key.
    pub(crate) fn save_seeds(&self, dialect: Version, new: &Seeds) -> Result<(), Error> {
        if new.0.is_empty() {
            return Ok(());
        }
        let writer = Writer::lock(&self.root)?;
        let (mut seeds, old_files) = self.seeds_and_files(dialect)?;
        seeds.join(new);
        let mut kept = HashSet::new();
        for (Seed { text, is_minimized }, keys) in seeds.list() {
            let heading = if *is_minimized { MINIMIZED_HEADING } else { HEADING };
            let name = blake3::Hasher::new().update(heading.as_bytes()).update(text).finalize().to_hex();
            let path = self.seed_folder(dialect).join(format!("{}.ll", &name[..NAME_DIGITS]));
            let keys: String = keys.iter().map(|key| format!(" {:x}", key.0)).collect();
            let heading = format!("{heading}{keys}\n").into_bytes();
            let files = match Form::of(text) {
                Form::Text => vec![(path, [&heading[..], text].concat())],
                Form::Bitcode => {
                    vec![(path.with_extension("bc"), text.to_vec()), (path.with_extension("keys"), heading)]
                }
            };
            for (path, bytes) in files {
                writer.write_lazily(&path, &bytes)?;
                kept.insert(path);
            }
        }
        for path in old_files.iter().filter(|path| !kept.contains(*path)) {
            fs::remove_file(path).at(path)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_are_pruned_to_a_cover_in_any_order_and_foreign_files_stay() {
        let offers = [(&b"long one"[..], [1, 2]), (b"a", [1, 3]), (b"bb", [2, 3])];
        for order in [[0, 1, 2], [2, 1, 0]] {
            let folder = tempfile::tempdir().unwrap();
            let corpus = Corpus::open(folder.path()).unwrap();
            let foreign = corpus.seed_folder(Version::V22).join("0123456789abcdef.ll");
            fs::create_dir_all(foreign.parent().unwrap()).unwrap();
            fs::write(&foreign, "; mine\n").unwrap();
            for (text, keys) in order.map(|index| offers[index]) {
                let mut seeds = Seeds::default();
                seeds.offer(text, false, keys.map(Key));
                corpus.save_seeds(Version::V22, &seeds).unwrap();
            }
            let files = hashed_files(&corpus.seed_folder(Version::V22), ".ll").unwrap();
            let mut texts: Vec<_> = files.into_iter().map(|(_, file)| String::from_utf8(file).unwrap()).collect();
            texts.sort();
            assert_eq!(texts, ["; mine\n", "; reaches 1 3\na", "; reaches 2\nbb"]);
        }
    }
}
