//! What differs between LLVM's releases in asking them, in telling them apart, and in getting them.

/// A Rust toolchain that ships each release.
const TOOLCHAINS: [(u32, &str); 9] = [
    (14, "1.64.0"),
    (15, "1.69.0"),
    (16, "1.72.1"),
    (17, "1.77.2"),
    (18, "1.81.0"),
    (19, "1.86.0"),
    (20, "1.90.0"),
    (21, "1.94.0"),
    (22, "1.95.0"),
];

/// The flags with which `opt` of this release reads a module as the reference verdict has it.
pub fn reading_flags(major: u32) -> &'static [&'static str] {
    match major {
        ..=16 => &["-disable-debug-info-type-map"],
        _ => &["-disable-auto-upgrade-debug-info", "-disable-debug-info-type-map"],
    }
}

/// The flag with which `opt` of this release only verifies.
pub fn verify_flag(major: u32) -> &'static str {
    if major <= 14 { "-verify" } else { "-passes=verify" }
}

/// Whether `opt` gives a module that names only a triple the data layout of that target.
pub(crate) fn infers_layouts(major: u32) -> bool {
    major >= 18
}

/// The commands that install a release where the search finds it.
pub(crate) fn how_to_install(major: u32) -> String {
    let toolchain = TOOLCHAINS.iter().find(|(release, _)| *release == major);
    let commands = [
        toolchain.map(|(_, rust)| format!("rustup toolchain install {rust} --profile minimal")),
        Some(format!("apt-get install llvm-{major}")),
        Some(format!("conda install -c conda-forge llvm-tools={major}")),
    ];
    let commands: String = commands.into_iter().flatten().map(|command| format!("\n  {command}")).collect();
    format!("give an `opt` or a libLLVM by its path, or get one with any of:{commands}")
}

/// The number in a line such as `Debian LLVM version 14.0.6`.
pub(crate) fn parse_version(banner: &str) -> Option<String> {
    let (_, rest) = banner.split_once("LLVM version ")?;
    let version = rest.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    major_of(version).map(|_| version.to_owned())
}

pub(crate) fn major_of(version: &str) -> Option<u32> {
    version.split('.').next()?.parse().ok()
}
