//! Turns the paths on the command line into files, and reads them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use llvet_ir::Form;
use llvet_ir::limits::TEXT_BYTES;
use walkdir::WalkDir;

use crate::output::note;

pub(crate) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The form that the extension of a file stands for.
pub(crate) fn form_by_name(path: &Path) -> Option<Form> {
    Form::from_extension(path.extension()?.to_str()?)
}

/// The files that a path means: itself, or the `.ll` and `.bc` files below a folder, in order.
pub(crate) fn files(path: &Path) -> Vec<Result<PathBuf>> {
    if is_dash(path) || !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_module = |path: &Path| form_by_name(path).is_some();
    let choose = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
        Ok(entry) if entry.file_type().is_dir() || !is_module(entry.path()) => None,
        Ok(entry) if entry.file_type().is_file() => Some(Ok(entry.into_path())),
        // Opening a pipe would wait for a writer.
        Ok(entry) => Some(Err(anyhow!("{}: this is not a regular file", entry.path().display()))),
        // The files behind a link to a folder above are judged there.
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) if error.path().is_some_and(|link| link.is_symlink() && !link.exists() && !is_module(link)) => {
            note(format_args!("warning: passed over a link that leads nowhere: {}", error.path()?.display()));
            None
        }
        Err(error) => Some(Err(anyhow!("{error}"))),
    };
    let files: Vec<_> =
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_map(choose).collect();
    if files.is_empty() {
        vec![Err(anyhow!("{}: there are no .ll or .bc files in this folder", path.display()))]
    } else {
        files
    }
}

pub(crate) fn name(path: &Path) -> String {
    if is_dash(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// An open file, or stdin.
pub(crate) struct Input {
    pub(crate) file: File,
    /// Zero for a pipe.
    pub(crate) size: u64,
}

impl Input {
    pub(crate) fn open(path: &Path) -> Result<Input> {
        let file = if is_dash(path) { stdin()? } else { File::open(path)? };
        Ok(Input { size: file.metadata()?.len(), file })
    }

    pub(crate) fn read(self) -> Result<Vec<u8>> {
        let too_large = || anyhow!("this is larger than the limit of {} MiB", TEXT_BYTES >> 20);
        ensure!(self.size <= TEXT_BYTES as u64, too_large());
        let mut text = Vec::new();
        text.try_reserve_exact(self.size as usize).map_err(|_| anyhow!("there is not enough memory to read this"))?;
        ensure!(self.file.take(TEXT_BYTES as u64 + 1).read_to_end(&mut text)? <= TEXT_BYTES, too_large());
        Ok(text)
    }
}

fn stdin() -> io::Result<File> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from);
    #[cfg(windows)]
    return std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from);
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    Input::open(path).and_then(Input::read).with_context(|| name(path))
}
