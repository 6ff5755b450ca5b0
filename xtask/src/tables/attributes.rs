//! The attributes that have a keyword, where each may stand, and the known strings, from `Attributes.td`.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use llvet_ir::Version;

use super::llvm::Llvm;
use super::releases::{ranges, releases, union};

const POSITIONS: [&str; 3] = ["FnAttr", "ParamAttr", "RetAttr"];

#[derive(Default)]
struct Attribute {
    keyword: String,
    takes_type: bool,
    known_to: Vec<Version>,
    allowed_in: [Vec<Version>; POSITIONS.len()],
}

pub(super) fn table() -> Result<String> {
    let mut attributes = BTreeMap::<String, Attribute>::new();
    for llvm in releases() {
        let records = llvm.records("IR/Attributes.td")?;
        for record in records.of_class("Attr").filter(|record| !record.class().contains("Str")) {
            let attribute = attributes.entry(record.name().to_owned()).or_default();
            attribute.keyword = record.text("AttrString").to_owned();
            attribute.takes_type = record.is_a("TypeAttr");
            attribute.known_to.push(llvm.0);
            for (position, releases) in POSITIONS.iter().zip(&mut attribute.allowed_in) {
                if record.list("Properties").any(|property| property.name() == *position) {
                    releases.push(llvm.0);
                }
            }
        }
    }
    let mut code = String::from("attributes! {\n");
    for (name, Attribute { keyword, takes_type, known_to, allowed_in }) in attributes {
        let spelled = |versions: Vec<Version>| ranges(versions.into_iter().collect());
        let positions = allowed_in.map(spelled).join(", ");
        writeln!(code, "    {name} b{keyword:?} {takes_type} {} {positions};", spelled(known_to))?;
    }
    code += "}\n\nstatic STRINGS: &[(&str, StringAttr, Versions)] = &[\n";
    for ((key, kind), versions) in union(strings)? {
        writeln!(code, "    ({key:?}, StringAttr::{kind}, versions!{}),", ranges(versions))?;
    }
    Ok(code + "];\n")
}

fn strings(llvm: Llvm) -> Result<Vec<(String, &'static str)>> {
    let records = llvm.records("IR/Attributes.td")?;
    let strings = records.of_class("Attr").filter(|record| record.class().contains("Str"));
    let kind = |is_boolean| if is_boolean { "Boolean" } else { "Other" };
    Ok(strings.map(|record| (record.text("AttrString").to_owned(), kind(record.is_a("StrBoolAttr")))).collect())
}
