//! Target triples, as far as a verdict depends on them.

use super::sorted_lines;
use crate::Version;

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
    vendor: &'a str,
    system: &'a str,
    environment: &'a str,
}

#[derive(PartialEq)]
enum ObjectFormat {
    Coff,
    MachO,
    Other,
}

impl<'a> Triple<'a> {
    /// Any text is a triple: what is not recognized is unknown.
    pub fn parse(text: &'a [u8]) -> Triple<'a> {
        let mut parts = text.splitn(4, |&byte| byte == b'-');
        let architecture = str::from_utf8(parts.next().unwrap_or_default()).map_or("", usual_spelling);
        // The other parts are known by how they start.
        let mut next = || parts.next().and_then(|part| part.utf8_chunks().next()).map_or("", |chunk| chunk.valid());
        Triple { architecture, vendor: next(), system: next(), environment: next() }
    }

    /// The family of its architecture.
    pub fn architecture(&self) -> Architecture {
        match self.architecture {
            "aarch64" | "aarch64_32" | "aarch64_be" => Architecture::AArch64,
            "amdgcn" => Architecture::AmdGcn,
            "arm" | "armeb" | "armv7k" | "armv7m" => Architecture::Arm,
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

    /// Whether its object files are COFF. LLVM 14 does not know UEFI.
    pub fn is_coff(&self, version: Version) -> bool {
        self.object_format() == ObjectFormat::Coff && (version >= Version::V22 || !self.runs_on(&["uefi"]))
    }

    /// The layout that `opt` gives a module with this triple and no layout of its own. LLVM 14 infers none.
    pub fn inferred_layout(&self, version: Version) -> Option<&'static str> {
        let table = match version {
            Version::V14 => return None,
            _ if self.architecture.is_empty() => return None,
            Version::V22 => include_str!("tables/layouts_22.txt"),
        };
        let layout = |key: &str| sorted_lines::first_with_prefix(table, key.as_bytes()).filter(|row| row.0 == key);
        let special = self.platforms().find_map(|platform| layout(&format!("{}/{platform}", self.architecture)));
        special.or_else(|| layout(self.architecture)).map(|row| row.1)
    }

    fn runs_on(&self, systems: &[&str]) -> bool {
        systems.iter().any(|system| self.system.starts_with(system))
    }

    fn is_windows(&self) -> bool {
        self.runs_on(&["windows", "win32"])
    }

    fn object_format(&self) -> ObjectFormat {
        let named = |format| self.environment.ends_with(format);
        let follows_system = matches!(self.architecture(), Architecture::AArch64 | Architecture::X86)
            || ["arm", "armv7k", "armv7m", ""].contains(&self.architecture);
        if ["xcoff", "elf", "goff", "wasm", "spirv"].into_iter().any(named) {
            ObjectFormat::Other
        } else if named("coff") {
            ObjectFormat::Coff
        } else if named("macho") {
            ObjectFormat::MachO
        } else if follows_system && (self.is_windows() || self.runs_on(&["uefi"])) {
            ObjectFormat::Coff
        } else if self.runs_on(&["darwin", "macos", "ios", "tvos", "watchos", "xros", "visionos", "driverkit"]) {
            ObjectFormat::MachO
        } else {
            ObjectFormat::Other
        }
    }

    /// The platforms of the layout table that it belongs to, the most decisive first.
    fn platforms(&self) -> impl Iterator<Item = &'static str> {
        let environment = |name| self.environment.starts_with(name);
        let is_gnu_windows = self.is_windows() && (environment("gnu") || environment("cygnus"));
        let platforms = [
            ("macho", self.object_format() == ObjectFormat::MachO),
            ("mingw", is_gnu_windows),
            ("msvc", self.is_windows()),
            ("coff", self.object_format() == ObjectFormat::Coff),
            ("ilp32", environment("gnu_ilp32")),
            ("x32", environment("gnux32") || environment("muslx32")),
            ("n32", environment("gnuabin32") || environment("muslabin32")),
            ("musl", environment("musl")),
            ("aix", self.runs_on(&["aix"])),
            ("emscripten", self.runs_on(&["emscripten"])),
            ("freebsd", self.runs_on(&["freebsd"])),
            ("iamcu", self.runs_on(&["elfiamcu"])),
            ("netbsd", self.runs_on(&["netbsd"]) && !self.environment.contains("eabi")),
            ("ps3", self.runs_on(&["lv2"])),
            ("vulkan", self.runs_on(&["vulkan"])),
            ("zos", self.runs_on(&["zos"])),
            ("amd", self.vendor == "amd" && self.runs_on(&["amdhsa"])),
        ];
        platforms.into_iter().filter_map(|(name, belongs)| belongs.then_some(name))
    }
}

/// Reduces an alias or a sub-architecture to its usual name, and an unknown name to nothing.
fn usual_spelling(name: &str) -> &str {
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
        | "bpfel" | "csky" | "dxil" | "hexagon" | "hsail" | "hsail64" | "kalimba" | "lanai" | "loongarch32"
        | "loongarch64" | "m68k" | "mips" | "mips64" | "mips64el" | "mipsel" | "msp430" | "nvptx" | "nvptx64"
        | "powerpc" | "powerpc64" | "powerpc64le" | "powerpcle" | "r600" | "renderscript32" | "renderscript64"
        | "riscv32" | "riscv32be" | "riscv64" | "riscv64be" | "s390x" | "shave" | "sparc" | "sparcel" | "sparcv9"
        | "spir" | "spir64" | "spirv" | "spirv32" | "spirv64" | "tce" | "tcele" | "ve" | "wasm32" | "wasm64"
        | "xcore" | "xtensa" => name,
        _ => versioned_architecture(name).unwrap_or_default(),
    }
}

fn versioned_architecture(name: &str) -> Option<&'static str> {
    let Some(version) = name.strip_prefix("arm").or(name.strip_prefix("thumb")) else {
        let families =
            [("spirv1.", "spirv"), ("spirv32v1.", "spirv32"), ("spirv64v1.", "spirv64"), ("dxilv1.", "dxil")];
        let is_minor = |rest: &str| matches!(rest.as_bytes(), [b'0'..=b'9']);
        return families.iter().find(|(prefix, _)| name.strip_prefix(prefix).is_some_and(is_minor)).map(|it| it.1);
    };
    let big_endian = version.strip_prefix("eb").or(version.strip_suffix("eb"));
    match big_endian.unwrap_or(version).as_bytes() {
        [] | [b'v', b'0'..=b'9', ..] if big_endian.is_some() => Some("armeb"),
        b"v7k" => Some("armv7k"),
        [b'v', b'0'..=b'9', profile @ ..] if profile.contains(&b'm') => Some("armv7m"),
        [] | [b'v', b'0'..=b'9', ..] => Some("arm"),
        _ => None,
    }
}
