//! The attributes that have a keyword, and where each may stand, from `Attributes.td`.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;

use super::{Llvm, RELEASES, versions};

const POSITIONS: [&str; 3] = ["FnAttr", "ParamAttr", "RetAttr"];

#[derive(Default)]
struct Attribute {
    keyword: String,
    takes_type: bool,
    known_to: Vec<Llvm>,
    allowed_in: [Vec<Llvm>; POSITIONS.len()],
}

pub(super) fn table() -> Result<String> {
    let mut attributes = BTreeMap::<String, Attribute>::new();
    for llvm in RELEASES {
        let records = llvm.records("IR/Attributes.td")?;
        for record in records.of_class("Attr").filter(|record| !record.class().contains("Str")) {
            let attribute = attributes.entry(record.name().to_owned()).or_default();
            attribute.keyword = record.text("AttrString").to_owned();
            attribute.takes_type = record.is_a("TypeAttr");
            attribute.known_to.push(llvm);
            for (position, releases) in POSITIONS.iter().zip(&mut attribute.allowed_in) {
                if record.list("Properties").any(|property| property.name() == *position) {
                    releases.push(llvm);
                }
            }
        }
    }
    let mut code = String::from("attributes! {\n");
    for (name, Attribute { keyword, takes_type, known_to, allowed_in }) in attributes {
        let positions = allowed_in.iter().map(|releases| versions(releases)).collect::<Result<Vec<_>>>()?.join(", ");
        writeln!(code, "    {name} b{keyword:?} {takes_type} {}, [{positions}];", versions(&known_to)?)?;
    }
    Ok(code + "}\n")
}
