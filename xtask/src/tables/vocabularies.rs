//! The named numbers of debug info, from the DWARF and debug-info headers.

use std::fmt::Write;

use anyhow::Result;

use super::llvm::{Llvm, constant, enumerators};
use super::releases::{ranges, union};

const DWARF: &str = "BinaryFormat/Dwarf.def";
const FLAGS: &str = "IR/DebugInfoFlags.def";

/// Each table's name, the prefix of its words, and the header and macro that list them.
const TABLES: &[(&str, &str, &str, &str)] = &[
    ("TAGS", "DW_TAG_", DWARF, "HANDLE_DW_TAG("),
    ("ENCODINGS", "DW_ATE_", DWARF, "HANDLE_DW_ATE("),
    ("LANGUAGES", "DW_LANG_", DWARF, "HANDLE_DW_LANG("),
    ("LANGUAGE_NAMES", "DW_LNAME_", DWARF, "HANDLE_DW_LNAME("),
    ("CALLING_CONVENTIONS", "DW_CC_", DWARF, "HANDLE_DW_CC("),
    ("VIRTUALITIES", "DW_VIRTUALITY_", DWARF, "HANDLE_DW_VIRTUALITY("),
    ("MACINFO_TYPES", "DW_MACINFO_", DWARF, "HANDLE_DW_MACINFO("),
    ("ENUM_KINDS", "DW_APPLE_ENUM_KIND_", DWARF, "HANDLE_DW_APPLE_ENUM_KIND("),
    ("OPERATIONS", "DW_OP_", DWARF, "HANDLE_DW_OP("),
    ("FLAGS", "DIFlag", FLAGS, "HANDLE_DI_FLAG("),
    ("SUBPROGRAM_FLAGS", "DISPFlag", FLAGS, "HANDLE_DISP_FLAG("),
];

pub(super) fn table() -> Result<String> {
    let mut code = String::new();
    for &(table, prefix, header, list) in TABLES {
        let mut words = union(|llvm| words(llvm, prefix, header, list))?;
        words.sort_by_key(|((name, _), _)| name.len());
        writeln!(code, "static {table}: &[Word] = &[")?;
        for ((name, value), versions) in words {
            writeln!(code, "    ({name:?}, {value:#x}, versions!{}),", ranges(versions))?;
        }
        code += "];\n";
    }
    Ok(code)
}

fn words(llvm: Llvm, prefix: &str, header: &str, list: &str) -> Result<Vec<(String, u64)>> {
    let listing = llvm.header(header)?;
    let listed = listing.lines().filter_map(|line| {
        let mut arguments = line.strip_prefix(list)?.split(',');
        let value = constant(arguments.next()?)?;
        let name = arguments.next()?.split(')').next()?.trim();
        // The reader takes a zero flag for an unknown one, and `Largest` only bounds the C++ enum.
        (!["Zero", "Largest"].contains(&name)).then(|| (format!("{prefix}{name}"), value))
    });
    // Macro record types and LLVM's own operations are plain enumerators.
    let dwarf = llvm.header("BinaryFormat/Dwarf.h")?;
    let is_word = |name: &str| name.starts_with("DW_OP_LLVM_") || name.starts_with("DW_MACINFO_");
    let enumerated = enumerators(&dwarf).filter(|(name, _)| name.starts_with(prefix) && is_word(name));
    Ok(listed.chain(enumerated.map(|(name, value)| (name.to_owned(), value))).collect())
}
