//! Lists the places where an LLVM of a given release may be installed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

/// The libLLVMs of the Rust toolchains: the active toolchain first, then the others that rustup holds.
pub(crate) fn toolchain_libraries(major: u32) -> impl Iterator<Item = PathBuf> {
    toolchain_folders().flat_map(move |folder| libraries_in(&folder, major))
}

/// The Rust toolchains and the releases that they ship, for an error.
pub(crate) fn describe_toolchains() -> String {
    let majors: BTreeSet<u32> =
        toolchain_folders().flat_map(|folder| entries(&folder)).filter_map(|path| release_of(&path)).collect();
    let shipped: Vec<String> = majors.iter().map(|major| format!("LLVM {major}")).collect();
    match &shipped[..] {
        [] => "the Rust toolchains".to_owned(),
        shipped => format!("the Rust toolchains, which ship {}", shipped.join(", ")),
    }
}

fn toolchain_folders() -> impl Iterator<Item = PathBuf> {
    static ACTIVE: LazyLock<Option<PathBuf>> = LazyLock::new(active_sysroot);
    let rustup = env::var_os("RUSTUP_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".rustup")));
    let installed = rustup.into_iter().flat_map(|rustup| entries(&rustup.join("toolchains")));
    ACTIVE.clone().into_iter().chain(installed).map(|sysroot| sysroot.join("lib"))
}

/// The libLLVMs of system and conda packages, or one that was shipped beside the executable.
pub(crate) fn system_libraries(major: u32) -> impl Iterator<Item = PathBuf> {
    let mut folders = search_path("LD_LIBRARY_PATH");
    folders.extend(env::current_exe().ok().map(|executable| executable.with_file_name("")));
    folders.extend(env::var_os("CONDA_PREFIX").map(|prefix| Path::new(&prefix).join("lib")));
    folders.extend(opts(major).filter_map(|opt| Some(opt.canonicalize().ok()?.parent()?.with_file_name("lib"))));
    folders.extend(
        [
            format!("/usr/lib/llvm-{major}/lib"),
            format!("/usr/lib/{}-linux-gnu", env::consts::ARCH),
            format!("/usr/lib64/llvm{major}/lib64"),
            format!("/usr/lib/llvm{major}/lib"),
        ]
        .map(PathBuf::from),
    );
    folders.extend(["/usr/lib64", "/usr/lib", "/usr/local/lib"].map(PathBuf::from));
    folders.into_iter().flat_map(move |folder| libraries_in(&folder, major))
}

/// The `opt`s on the `PATH` that may be of this release.
pub(crate) fn opts(major: u32) -> impl Iterator<Item = PathBuf> {
    [format!("opt-{major}"), "opt".to_owned()].into_iter().filter_map(|name| on_path(Path::new(&name)))
}

/// The `llc` that goes with an `opt`. A script around `opt` has none beside it, and gets the one on the `PATH`.
pub(crate) fn llc_beside(opt: &Path, major: u32) -> PathBuf {
    let beside = opt.canonicalize().map(|opt| opt.with_file_name("llc")).ok().filter(|llc| llc.is_file());
    beside.or_else(|| on_path(format!("llc-{major}").as_ref())).unwrap_or_else(|| "llc".into())
}

pub(crate) fn on_path(name: &Path) -> Option<PathBuf> {
    let name = if name.extension().is_none() { name.with_extension(env::consts::EXE_EXTENSION) } else { name.into() };
    search_path("PATH").into_iter().map(|folder| folder.join(&name)).find(|path| path.is_file())
}

pub(crate) fn is_library(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.contains(".so.") || name.ends_with(".so") || name.ends_with(".dylib")
}

fn active_sysroot() -> Option<PathBuf> {
    let mut rustc = Command::new("rustc");
    // Asking must not make rustup download the toolchain that the current folder pins.
    rustc.args(["--print", "sysroot"]).env("RUSTUP_AUTO_INSTALL", "0").stdin(Stdio::null());
    let output = rustc.output().ok().filter(|output| output.status.success())?;
    Some(PathBuf::from(String::from_utf8_lossy(&output.stdout).trim_end()))
}

fn libraries_in(folder: &Path, major: u32) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|path| release_of(path) == Some(major)).collect()
}

/// The release in a name such as `libLLVM.so.22.1` or `libLLVM-14.so`, if the file is a library.
fn release_of(path: &Path) -> Option<u32> {
    let name = path.file_name()?.to_str()?;
    let version = name.strip_prefix("libLLVM.so.").or_else(|| name.strip_prefix("libLLVM-"))?;
    // A toolchain keeps a linker script of a few bytes under a library's name.
    let is_real = is_library(path) && path.metadata().is_ok_and(|file| file.len() > 4096);
    version.split(['.', '-']).next()?.parse().ok().filter(|_| is_real)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn search_path(variable: &str) -> Vec<PathBuf> {
    env::split_paths(&env::var_os(variable).unwrap_or_default()).filter(|folder| folder.is_absolute()).collect()
}
