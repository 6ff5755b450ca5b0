//! Writes a file of results whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;
use crate::error::At;

/// A file that is to be written.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    /// Where the path leads, so that a link stays a link.
    target: PathBuf,
}

/// New contents that lie beside their file. Dropping this removes them.
#[derive(Debug)]
pub struct Staged<'a> {
    file: &'a OutputFile,
    aside: Option<NamedTempFile>,
    bytes: &'a [u8],
}

impl OutputFile {
    /// The file at `path`, which need not exist.
    pub fn new(path: &Path) -> OutputFile {
        let dangling = || Some(path.parent()?.join(path.read_link().ok()?));
        OutputFile { path: path.to_owned(), target: path.canonicalize().ok().or_else(dangling).unwrap_or(path.into()) }
    }

    /// Finds out now, before any work is done, whether it can be written.
    ///
    /// # Errors
    /// If it cannot.
    pub fn check(self) -> Result<OutputFile, Error> {
        self.stage(b"\n")?;
        Ok(self)
    }

    /// Replaces the file.
    ///
    /// # Errors
    /// If that fails. The file is then as it was.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        self.stage(bytes)?.commit()
    }

    /// Does all of writing that can run out of room, without touching the file.
    ///
    /// # Errors
    /// If there is no room, or no right to write to the file or in its folder.
    pub fn stage<'a>(&'a self, bytes: &'a [u8]) -> Result<Staged<'a>, Error> {
        let old = self.path.metadata().ok();
        // A device or a pipe cannot be replaced, and holds nothing to lose.
        let is_stream = old.as_ref().is_some_and(|old| !old.is_file() && !old.is_dir());
        let aside = if is_stream { None } else { Some(self.write_aside(old, bytes).at(&self.path)?) };
        Ok(Staged { file: self, aside, bytes })
    }

    fn write_aside(&self, old: Option<Metadata>, bytes: &[u8]) -> io::Result<NamedTempFile> {
        if old.is_some() {
            // A rename asks only for the folder's rights, and would replace a read-only file.
            File::options().append(true).open(&self.path)?;
        }
        let folder = self.target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Unlike a temporary file, this gets the usual permissions.
        let create = |path: &Path| File::create_new(path);
        let mut aside = tempfile::Builder::new().prefix(".llvet-").make_in(folder, create)?;
        if let Some(old) = &old {
            aside.as_file().set_permissions(old.permissions())?;
        }
        aside.as_file_mut().write_all(bytes)?;
        if old.is_some() {
            // Old contents are given up only for new ones that are on the disk.
            aside.as_file().sync_data()?;
        }
        Ok(aside)
    }
}

impl Staged<'_> {
    /// Puts the new contents in place.
    ///
    /// # Errors
    /// If that fails. The file is then as it was.
    pub fn commit(self) -> Result<(), Error> {
        let OutputFile { path, target } = self.file;
        match self.aside {
            Some(aside) => aside.persist(target).map(drop).map_err(|failed| failed.error).at(path),
            None => fs::write(path, self.bytes).at(path),
        }
    }
}
