//! Target triples, as far as a verdict depends on them.

use super::sorted_lines;
use crate::{Feature, Version};

/// A family of architectures that some rule singles out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Architecture {
    AArch64,
    AmdGcn,
    /// ARM and Thumb.
    Arm,
    Dxil,
    Nvptx,
    R600,
    RiscV,
    SpirV,
    Wasm,
    X86,
    /// Any other, or none.
    #[default]
    Other,
}

/// A `target triple`. Like LLVM, it goes by position, so `x86_64-windows` names a vendor and no system.
///
/// ```
/// use llvet_ir::Version;
/// use llvet_ir::facts::{Architecture, Triple};
///
/// let triple = Triple::parse(b"i686-pc-windows-msvc");
/// assert!(triple.architecture() == Architecture::X86 && triple.is_coff(Version::V22));
/// assert!(triple.inferred_layout(Version::V22).unwrap().contains("-p:32:32"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Triple<'a> {
    /// The usual spelling, as in the table of layouts.
    architecture: &'a str,
    written_architecture: &'a [u8],
    vendor: &'a [u8],
    system: &'a [u8],
    environment: &'a [u8],
}

impl<'a> Triple<'a> {
    /// Any text is a triple: what is not recognized is unknown.
    pub fn parse(text: &'a [u8]) -> Triple<'a> {
        let mut parts = text.splitn(4, |&byte| byte == b'-');
        let architecture = parts.next().unwrap_or_default();
        let mut next = || parts.next().unwrap_or_default();
        let (vendor, system, environment) = (next(), next(), next());
        // Only when it stands alone does this architecture imply its ABI.
        let is_n32 = text == architecture && text.starts_with(b"mipsn32");
        let environment = if is_n32 { b"gnuabin32" } else { environment };
        Triple {
            architecture: usual_spelling(architecture),
            written_architecture: architecture,
            vendor,
            system,
            environment,
        }
    }

    /// The family of its architecture.
    pub fn architecture(&self) -> Architecture {
        match self.architecture {
            "aarch64" | "aarch64_32" | "aarch64_be" => Architecture::AArch64,
            "amdgcn" => Architecture::AmdGcn,
            "arm" | "armeb" | "armebv7k" | "armebv7m" | "armv7k" | "armv7m" => Architecture::Arm,
            "dxil" => Architecture::Dxil,
            "nvptx" | "nvptx64" => Architecture::Nvptx,
            "r600" => Architecture::R600,
            "riscv32" | "riscv32be" | "riscv64" | "riscv64be" => Architecture::RiscV,
            "spirv" | "spirv32" | "spirv64" => Architecture::SpirV,
            "wasm32" | "wasm64" => Architecture::Wasm,
            "i386" | "x86_64" => Architecture::X86,
            _ => Architecture::Other,
        }
    }

    /// Whether it is one of the targets that came to align `i128` together. MIPS did not for its O32 ABI.
    pub(crate) fn aligns_i128(&self, is_o32: bool) -> bool {
        let is = |family: &str| self.architecture.starts_with(family);
        is("sparc") || is("powerpc64") || is("wasm") || is("mips64") && !is_o32
    }

    /// Whether its object files are COFF.
    pub fn is_coff(&self, version: Version) -> bool {
        let mut parts = vec![self.system];
        if version.has(Feature::NormalizedTriples) {
            parts.extend([self.vendor].into_iter().chain(self.environment.split(|&byte| byte == b'-')));
        }
        let runs_on = |system: &str| parts.iter().any(|part| part.starts_with(system.as_bytes()));
        let is_windows =
            runs_on("windows") || runs_on("win32") || parts.len() > 1 && (runs_on("mingw") || runs_on("cygwin"));
        // An architecture that the release does not know follows the system.
        let follows_system = !self.is_known_to(version)
            || matches!(self.architecture, "aarch64" | "aarch64_32" | "arm" | "armv7k" | "armv7m" | "i386" | "x86_64");
        // Normalizing takes that format for granted on Windows, and drops it.
        let is_dropped =
            is_windows && version.has(Feature::NormalizedTriples) && parts.last().is_some_and(|&last| last == b"coff");
        match if is_dropped { "" } else { self.named_format() } {
            "spirv" if version.has(Feature::DxilAndLoongarch) => false,
            "" | "spirv" if follows_system => is_windows || runs_on("uefi") && version.has(Feature::UefiCoff),
            "" => is_windows && self.architecture == "mipsel" && version.has(Feature::MipsCoff),
            format => format == "coff",
        }
    }

    /// Whether a release knows its architecture.
    fn is_known_to(&self, version: Version) -> bool {
        let is_versioned = self.written_architecture.contains(&b'.');
        version.has(match self.architecture {
            "" if matches!(self.written_architecture, b"le32" | b"le64") => Feature::LeArchitectures,
            "" => return false,
            "dxil" if is_versioned => Feature::VersionedDxil,
            "dxil" | "loongarch32" | "loongarch64" => Feature::DxilAndLoongarch,
            "riscv32be" | "riscv64be" => Feature::BigEndianRiscv,
            "spirv" => Feature::LogicalSpirv,
            "spirv32" | "spirv64" if is_versioned => Feature::VersionedSpirv,
            "xtensa" => Feature::Xtensa,
            _ => return true,
        })
    }

    /// The layout that `opt` gives a module with this triple and no layout of its own, less the parts that no verdict
    /// depends on.
    pub fn inferred_layout(&self, version: Version) -> Option<&'static str> {
        (version.has(Feature::InferredLayouts) && self.is_known_to(version)).then_some(())?;
        let vendor = if matches!(self.vendor, b"amd" | b"intel") { self.vendor } else { b"" };
        let rows = sorted_lines::values(include_str!("tables/layouts.txt"), self.architecture).filter_map(|row| {
            let (first, (last, rest)) =
                row.split_once(' ').and_then(|(first, rest)| Some((first, rest.split_once(' ')?)))?;
            (first.parse().ok()?..=last.parse().ok()?).contains(&version.major()).then_some(rest)
        });
        let mut rows: Vec<&str> = rows.collect();
        for part in [self.named_format().as_bytes(), self.system, self.environment, vendor] {
            let fit = |row: &str| {
                let names = row.split(' ').next()?.split('|').map(|name| name.trim_matches('*'));
                names.filter(|name| part.starts_with(name.as_bytes())).map(str::len).max()
            };
            let best = rows.iter().map(|row| fit(row)).max()?;
            rows = rows.iter().filter(|row| fit(row) == best).filter_map(|row| Some(row.split_once(' ')?.1)).collect();
        }
        rows.pop()
    }

    /// The object format that ends the environment, if one does.
    fn named_format(&self) -> &'static str {
        let formats = ["xcoff", "coff", "elf", "goff", "macho", "wasm", "spirv"];
        formats.into_iter().find(|format| self.environment.ends_with(format.as_bytes())).unwrap_or_default()
    }
}

/// Reduces an alias or a sub-architecture to its usual name, and an unknown name to nothing.
fn usual_spelling(bytes: &[u8]) -> &str {
    let name = str::from_utf8(bytes).unwrap_or_default();
    match name {
        "i386" | "i486" | "i586" | "i686" | "i786" | "i886" | "i986" => "i386",
        "amd64" | "x86_64" | "x86_64h" => "x86_64",
        "arm64" | "arm64e" | "arm64ec" | "aarch64_lfi" => "aarch64",
        "arm64_32" => "aarch64_32",
        "ppc" | "ppc32" | "powerpcspe" => "powerpc",
        "ppcle" | "ppc32le" => "powerpcle",
        "ppc64" | "ppu" => "powerpc64",
        "ppc64le" => "powerpc64le",
        "mipseb" | "mipsallegrex" | "mipsisa32r6" | "mipsr6" => "mips",
        "mipsallegrexel" | "mipsisa32r6el" | "mipsr6el" => "mipsel",
        "mips64eb" | "mipsn32" | "mipsisa64r6" | "mips64r6" | "mipsn32r6" => "mips64",
        "mipsn32el" | "mipsisa64r6el" | "mips64r6el" | "mipsn32r6el" => "mips64el",
        "bpf" | "bpf_le" => "bpfel",
        "bpf_be" => "bpfeb",
        "systemz" => "s390x",
        "sparc64" => "sparcv9",
        "xscale" => "arm",
        "xscaleeb" => "armeb",
        "aarch64" | "aarch64_32" | "aarch64_be" | "amdgcn" | "amdil" | "amdil64" | "arc" | "avr" | "bpfeb"
        | "bpfel" | "csky" | "dxil" | "hexagon" | "hsail" | "hsail64" | "lanai" | "loongarch32" | "loongarch64"
        | "m68k" | "mips" | "mips64" | "mips64el" | "mipsel" | "msp430" | "nvptx" | "nvptx64" | "powerpc"
        | "powerpc64" | "powerpc64le" | "powerpcle" | "r600" | "renderscript32" | "renderscript64" | "riscv32"
        | "riscv32be" | "riscv64" | "riscv64be" | "s390x" | "shave" | "sparc" | "sparcel" | "sparcv9" | "spir"
        | "spir64" | "spirv" | "spirv32" | "spirv64" | "tce" | "tcele" | "ve" | "wasm32" | "wasm64" | "xcore"
        | "xtensa" => name,
        "spirv1.5" | "spirv1.6" => "spirv",
        _ => versioned_architecture(bytes).or_else(|| arm_architecture(bytes)).unwrap_or_default(),
    }
}

fn versioned_architecture(name: &[u8]) -> Option<&'static str> {
    match (name.split_last()?, name.starts_with(b"kalimba")) {
        (_, true) => Some("kalimba"),
        ((b'0'..=b'6', b"spirv32v1."), _) => Some("spirv32"),
        ((b'0'..=b'6', b"spirv64v1."), _) => Some("spirv64"),
        ((b'0'..=b'9', b"dxilv1."), _) => Some("dxil"),
        _ => None,
    }
}

/// An ARM name is a family, a version, and `eb` before or after the version if it is big-endian. LLVM takes as a
/// version any one character, and anything that starts with `v` and a digit.
fn arm_architecture(name: &[u8]) -> Option<&'static str> {
    let families = ["arm64_32", "arm64e", "arm64", "aarch64_32", "aarch64_be", "aarch64", "arm", "thumb"];
    let (family, rest) = families.into_iter().find_map(|it| Some((it, name.strip_prefix(it.as_bytes())?)))?;
    let has_eb = |text: &[u8]| text.windows(2).any(|pair| pair == b"eb");
    let version = rest.strip_prefix(b"eb").or(rest.strip_suffix(b"eb")).unwrap_or(rest);
    // The `e` of `arm64eb` counts twice.
    let version = if name == b"arm64eb" { b"" } else { version };
    let is_version = matches!(version, [] | [_] | [b'v', b'0'..=b'9', ..]) && !has_eb(version);
    let predates_thumb = family == "thumb" && matches!(version, [b'v', b'2' | b'3', ..]);
    if !is_version || predates_thumb || matches!(family, "aarch64" | "aarch64_be") && has_eb(name) {
        return None;
    }
    let is_big = match family {
        "arm" | "thumb" => version.len() < rest.len(),
        _ => family == "aarch64_be" || family.starts_with("arm") && name.ends_with(b"eb"),
    };
    let [little, big] = match (family, version) {
        (_, b"m" | b"v6m" | b"v6sm") => ["armv7m", "armebv7m"],
        ("arm" | "thumb", b"v7m" | b"v7em" | b"v8m.base" | b"v8m.main" | b"v8.1m.main") => ["armv7m", "armebv7m"],
        ("arm" | "thumb", b"v7k") => ["armv7k", "armebv7k"],
        ("arm" | "thumb", _) => ["arm", "armeb"],
        _ => ["aarch64", "aarch64_be"],
    };
    Some(if is_big { big } else { little })
}
