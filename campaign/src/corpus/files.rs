//! Reads and writes a corpus's files, so that a kill or a full disk at any moment leaves each one whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::FORMAT;
use crate::Error;
use crate::error::At;

/// The sole right to change a corpus. The system takes it back when its process ends, in whatever way.
pub(super) struct Writer {
    staging: PathBuf,
    lock: File,
}

impl Writer {
    pub(super) fn lock(root: &Path) -> Result<Writer, Error> {
        let work = root.join(".work");
        create_untracked(&work)?;
        let path = work.join("lock");
        let lock = File::options().create(true).append(true).open(&path).at(&path)?;
        lock.lock().at(&path)?;
        // Whatever is here was left by a writer that died.
        let staging = work.join("staging");
        unless_missing(fs::remove_dir_all(&staging)).at(&staging)?;
        fs::create_dir(&staging).at(&staging)?;
        Ok(Writer { staging, lock })
    }

    /// Replaces a file in one step, unless it holds these bytes already.
    pub(super) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.replace(path, bytes, File::sync_data)
    }

    /// Like `write`, for a file that is not worth waiting for the disk.
    pub(super) fn write_lazily(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.replace(path, bytes, |_| Ok(()))
    }

    fn replace(&self, path: &Path, bytes: &[u8], sync: fn(&File) -> io::Result<()>) -> Result<(), Error> {
        if fs::read(path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        let staged = self.staging.join("file");
        let write = || {
            let mut file = File::create(&staged)?;
            file.write_all(bytes)?;
            sync(&file)?;
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            fs::rename(&staged, path)
        };
        write().at(path)
    }

    /// Makes a folder appear in one step, with all that `fill` writes into it.
    pub(super) fn create_folder(
        &self,
        path: &Path,
        fill: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let staged = self.staging.join("folder");
        fill(&staged)?;
        fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::rename(&staged, path)).at(path)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        // A process that another thread has forked meanwhile has the file open too, so closing it is not enough.
        let _ = self.lock.unlock();
    }
}

/// Creates a folder that git ignores.
pub(super) fn create_untracked(folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).at(folder)?;
    let ignore = folder.join(".gitignore");
    if ignore.metadata().is_ok_and(|file| file.len() > 0) { Ok(()) } else { fs::write(&ignore, "*\n").at(&ignore) }
}

/// The names in a folder, in order, without the hidden ones. A missing folder has none.
pub(super) fn names_in(folder: &Path) -> Result<Vec<String>, Error> {
    let entries = unless_missing(fs::read_dir(folder)).at(folder)?.into_iter().flatten();
    let names = entries.map(|entry| entry.map(|entry| entry.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>().at(folder)?;
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

pub(super) fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub(super) fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Reads a JSON file, unless it states a format from the future.
pub(super) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let value: serde_json::Value =
        serde_json::from_slice(&fs::read(path).at(path)?).map_err(io::Error::from).at(path)?;
    match value["format"].as_u64() {
        Some(format) if format > FORMAT => Err(Error::NewerFormat { path: path.to_owned(), format }),
        _ => serde_json::from_value(value).map_err(io::Error::from).at(path),
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Vec<u8> {
    let mut json = serde_json::to_vec_pretty(value).expect("our records have only strings for keys");
    json.push(b'\n');
    json
}
