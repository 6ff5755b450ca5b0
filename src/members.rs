//! Finds the modules of a file that is not just one: an object file, an archive, or bitcode with several.

use std::borrow::Cow;

use anyhow::{Context, Result, bail, ensure};
use llvet_ir::bitcode::{self, is_bitcode};
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSection};

use crate::exit::Exit;
use crate::output::{counted, note};

/// Where `-fembed-bitcode` and rustc put it, where `-ffat-lto-objects` does, and where Mach-O has it.
const SECTIONS: [&str; 3] = [".llvmbc", ".llvm.lto", "__bitcode"];

/// A module, and what follows the name of its file in a message, such as `(main.o)`.
type Member<'a> = (String, Cow<'a, [u8]>);

/// Joins what `judge` makes of each module of a file. The worst outcome counts.
pub(crate) fn judge_each(
    file: &str,
    bytes: &[u8],
    judge: impl Fn(&str, &[u8]) -> Result<(Exit, String)>,
) -> Result<(Exit, String)> {
    let mut worst = Exit::Fine;
    let mut reports = String::new();
    for (suffix, module) in members(file, bytes)? {
        let judged = judge(&format!("{file}{suffix}"), &module);
        let (exit, report) = if suffix.is_empty() { judged } else { judged.context(suffix) }?;
        worst = worst.max(exit);
        reports += &report;
    }
    Ok((worst, reports))
}

/// The one module of a file.
pub(crate) fn only_module<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>> {
    let mut members = members(file, bytes).context(file.to_owned())?;
    ensure!(
        members.len() == 1,
        "{file} holds {} modules; take one out with `ar x` or `llvm-modextract`",
        members.len()
    );
    Ok(members.remove(0).1)
}

/// The bitcode in an object file, or else the file as it is, with however many modules.
pub(crate) fn embedded_module(file: &str, bytes: Vec<u8>) -> Result<Vec<u8>> {
    if is_bitcode(&bytes) { Ok(bytes) } else { only_module(file, &bytes).map(Vec::from) }
}

fn members<'a>(file: &str, bytes: &'a [u8]) -> Result<Vec<Member<'a>>> {
    if bytes.starts_with(&object::archive::MAGIC) || bytes.starts_with(&object::archive::THIN_MAGIC) {
        return of_archive(file, bytes);
    } else if !is_object(bytes) {
        return Ok(modules("", bytes));
    }
    let hint = "this object file holds no bitcode; compile with `-flto` or `-fembed-bitcode`";
    Ok(modules("", embedded(bytes)?.context(hint)?))
}

fn of_archive<'a>(file: &str, bytes: &'a [u8]) -> Result<Vec<Member<'a>>> {
    let archive = ArchiveFile::parse(bytes).context("this archive is damaged")?;
    ensure!(!archive.is_thin(), "this is a thin archive; name its members instead");
    let mut found = Vec::new();
    let mut others = 0;
    for member in archive.members() {
        let member = member.and_then(|it| Ok((it.name(), it.data(bytes)?))).context("this archive is damaged");
        let (name, data) = member.map(|(name, data)| (format!("({})", String::from_utf8_lossy(name)), data))?;
        match if is_object(data) { embedded(data).context(name.clone())? } else { is_bitcode(data).then_some(data) } {
            Some(bitcode) => found.extend(modules(&name, bitcode)),
            None => others += 1,
        }
    }
    if found.is_empty() {
        bail!("no member of this archive holds bitcode");
    } else if others > 0 {
        note(format_args!("note: {file}: passed over {} without bitcode", counted(others, "member")));
    }
    Ok(found)
}

/// The magic number of COFF is two letters, with which a text could start too. No text has a zero so soon after.
fn is_object(bytes: &[u8]) -> bool {
    object::FileKind::parse(bytes).is_ok() && bytes.iter().take(16).any(|&byte| byte == 0)
}

fn embedded(object: &[u8]) -> Result<Option<&[u8]>> {
    let object = object::File::parse(object).context("this object file cannot be read")?;
    let sections = object.sections().filter(|section| section.name().is_ok_and(|name| SECTIONS.contains(&name)));
    let contents = sections.map(|section| section.data()).collect::<Result<Vec<_>, _>>();
    // `-fembed-bitcode=marker` leaves the section empty, or with one byte.
    Ok(contents.context("this object file is damaged")?.into_iter().find(|data| is_bitcode(data)))
}

fn modules<'a>(suffix: &str, bytes: &'a [u8]) -> Vec<Member<'a>> {
    let numbered = |(number, module): (usize, Vec<u8>)| (format!("{suffix}(module {number})"), module.into());
    let several = is_bitcode(bytes).then(|| bitcode::split(bytes)).flatten();
    several.map_or_else(|| vec![(suffix.to_owned(), bytes.into())], |all| (1..).zip(all).map(numbered).collect())
}
