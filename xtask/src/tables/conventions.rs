//! Calling conventions: their numbers from `CallingConv.h`, and their keywords from how `opt` prints them.

use std::fmt::Write;

use anyhow::Result;

use super::llvm::{Llvm, enumerators};
use super::releases::{ranges, union};

pub(super) fn table() -> Result<String> {
    let mut code = String::from("conventions! {\n");
    for ((number, name), _) in union(named)? {
        writeln!(code, "    {name} = {number};")?;
    }
    code += "}\n\nstatic KEYWORDS: &[(&str, u32, Versions)] = &[\n";
    for ((number, keyword), versions) in union(keywords)? {
        writeln!(code, "    ({keyword:?}, {number}, versions!{}),", ranges(versions))?;
    }
    Ok(code + "];\n")
}

fn named(llvm: Llvm) -> Result<Vec<(u64, String)>> {
    let header = llvm.header("IR/CallingConv.h")?;
    let conventions = enumerators(&header).filter(|(name, _)| !["FirstTargetCC", "MaxID"].contains(name));
    Ok(conventions.map(|(name, number)| (number, upper_snake_case(name))).collect())
}

fn keywords(llvm: Llvm) -> Result<Vec<(u64, String)>> {
    let module: String = (1..256).map(|number| format!("declare cc {number} void @f{number}()\n")).collect();
    let printed = llvm.reprint(&module)?;
    let spellings = printed.lines().filter_map(|line| line.strip_prefix("declare ")?.split(' ').next());
    let keywords = (1..).zip(spellings).filter(|(_, spelling)| !spelling.starts_with("cc"));
    Ok(keywords.chain([(0, "ccc")]).map(|(number, keyword)| (number, keyword.to_owned())).collect())
}

fn upper_snake_case(name: &str) -> String {
    let mut result = String::new();
    for (at, letter) in name.char_indices() {
        let follows_word = name[..at].ends_with(char::is_lowercase);
        if follows_word && letter.is_uppercase() && name[at + 1..].starts_with(char::is_lowercase) {
            result.push('_');
        }
        result.push(letter.to_ascii_uppercase());
    }
    result
}
