//! An installed LLVM release: its headers and its tools.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use llvet_ir::Version;
use serde_json::Value;

/// A major release, as Debian's `llvm-N` and `llvm-N-dev` or conda-forge's `llvm-tools` and `llvmdev` install it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Llvm(pub(super) Version);

impl Llvm {
    /// The folder that has its `bin`, `include` and `lib`, found by following `opt-N` from the `PATH`.
    fn prefix(self) -> Result<PathBuf> {
        let (name, path) = (format!("opt-{}", self.0), env::var_os("PATH").unwrap_or_default());
        let opt = env::split_paths(&path).find_map(|folder| folder.join(&name).canonicalize().ok());
        let prefix = opt.as_deref().and_then(|opt| opt.ancestors().nth(2));
        prefix.map(Path::to_owned).with_context(|| format!("there is no {name} on the PATH; see docs/releases.md"))
    }

    fn includes(self) -> Result<String> {
        Ok(self.prefix()?.join("include").display().to_string())
    }

    /// The text of a header, named from below `llvm/`.
    pub(super) fn header(self, name: &str) -> Result<String> {
        let path = format!("{}/llvm/{name}", self.includes()?);
        fs::read_to_string(&path).with_context(|| format!("cannot read {path}; install the headers of LLVM {}", self.0))
    }

    /// The records of a TableGen file, named from below `llvm/`.
    pub(super) fn records(self, name: &str) -> Result<Records> {
        let file = format!("{}/llvm/{name}", self.includes()?);
        let json = self.run("llvm-tblgen", &["--dump-json", "-I", &self.includes()?, &file], "")?;
        Ok(Records(serde_json::from_str(&json)?))
    }

    /// A module as `opt` prints it after reading it.
    pub(super) fn reprint(self, module: &str) -> Result<String> {
        self.run("opt", &["-S", "-disable-verify"], module)
    }

    /// Builds a C++ program that uses the library, and returns what gives its output for an input.
    pub(super) fn program(self, source: &str) -> Result<impl Fn(&str) -> Result<String> + use<>> {
        let (folder, libraries) = (tempfile::tempdir()?, self.prefix()?.join("lib").display().to_string());
        let (library, search) = (format!("{libraries}/libLLVM-{}.so", self.0), format!("-Wl,-rpath,{libraries}"));
        let flags = ["-std=c++17", "-I", &self.includes()?, "-xc++", "-", "-xnone", &library, &search, "-o"];
        output_of(Command::new("c++").args(flags).arg(folder.path().join("program")), source)?;
        Ok(move |input: &str| output_of(&mut Command::new(folder.path().join("program")), input))
    }

    fn run(self, tool: &str, arguments: &[&str], input: &str) -> Result<String> {
        output_of(Command::new(self.prefix()?.join("bin").join(tool)).args(arguments), input)
    }
}

fn output_of(command: &mut Command, input: &str) -> Result<String> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let name = command.get_program().display().to_string();
    let output = command.stdin(stdin).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The output of `llvm-tblgen --dump-json`.
pub(super) struct Records(Value);

impl Records {
    pub(super) fn of_class(&self, class: &str) -> impl Iterator<Item = Record<'_>> {
        items(&self.0["!instanceof"][class]).map(|name| self.named(name))
    }

    fn named(&self, name: &Value) -> Record<'_> {
        Record { records: self, fields: &self.0[name.as_str().unwrap_or_default()] }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    records: &'a Records,
    fields: &'a Value,
}

impl<'a> Record<'a> {
    pub(super) fn records(self) -> &'a Records {
        self.records
    }

    pub(super) fn has(self, field: &str) -> bool {
        !self.fields[field].is_null()
    }

    pub(super) fn name(self) -> &'a str {
        self.text("!name")
    }

    pub(super) fn is_a(self, class: &str) -> bool {
        items(&self.fields["!superclasses"]).any(|name| name == class)
    }

    /// The class that the record was made from, or its own name if it has one.
    pub(super) fn kind(self) -> &'a str {
        if self.fields["!anonymous"] == true { self.class() } else { self.name() }
    }

    pub(super) fn class(self) -> &'a str {
        items(&self.fields["!superclasses"]).last().and_then(Value::as_str).unwrap_or_default()
    }

    pub(super) fn text(self, field: &str) -> &'a str {
        self.fields[field].as_str().unwrap_or_default()
    }

    pub(super) fn number(self, field: &str) -> i64 {
        self.fields[field].as_i64().unwrap_or_default()
    }

    pub(super) fn numbers(self, field: &str) -> Vec<i64> {
        items(&self.fields[field]).filter_map(Value::as_i64).collect()
    }

    pub(super) fn record(self, field: &str) -> Record<'a> {
        self.records.named(&self.fields[field]["def"])
    }

    pub(super) fn list(self, field: &str) -> impl Iterator<Item = Record<'a>> + use<'a> {
        items(&self.fields[field]).map(move |item| self.records.named(&item["def"]))
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The `NAME = NUMBER` lines of a C++ header.
pub(super) fn enumerators(header: &str) -> impl Iterator<Item = (&str, u64)> {
    header.lines().filter_map(|line| {
        let (name, value) = line.split([',', '/']).next()?.split_once(" = ")?;
        Some((name.trim(), constant(value)?))
    })
}

/// The value of a C constant made of numbers, `<<` and `|`.
pub(super) fn constant(text: &str) -> Option<u64> {
    let number = |text: &str| {
        let digits = text.trim_matches([' ', '(', ')', 'u']);
        digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| u64::from_str_radix(hex, 16)).ok()
    };
    text.split('|').try_fold(0, |value, term| match term.split_once("<<") {
        Some((base, shift)) => Some(value | number(base)? << number(shift)?),
        None => Some(value | number(term)?),
    })
}
