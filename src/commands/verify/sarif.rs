//! `verify --format sarif`: diagnostics as a SARIF 2.1.0 log, which code review tools show beside the lines.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::Result;
use llvet_ir::Form;
use llvet_verifier::{Diagnostic, Repair, Rule, Source};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::upgrades;

const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');
/// Past this many bytes into a line, a place has no column.
const LONGEST_LINE: usize = 4096;
/// The id of what `--upgrades` lists.
const REPAIR: &str = "upgrade";

/// The results of one module, a line each, so that they can come from another process.
pub(super) struct Results<'a> {
    pub(super) file: &'a str,
    pub(super) text: &'a [u8],
    pub(super) source: &'a Source<'a>,
}

impl Results<'_> {
    pub(super) fn of_diagnostic(&self, diagnostic: &Diagnostic, prefix: &str) -> String {
        let related = diagnostic.notes().enumerate().map(
            |(id, note)| json!({ "id": id, "physicalLocation": self.place(note.span), "message": message(note.text) }),
        );
        let result = json!({
            "ruleId": diagnostic.rule().id(), "level": "error",
            "message": message(&format!("{prefix}{}", diagnostic.message())),
            "locations": [{ "physicalLocation": self.place(diagnostic.span()) }],
            "relatedLocations": related.collect::<Vec<_>>(),
        });
        format!("{result}\n")
    }

    pub(super) fn of_repair(&self, repair: &Repair) -> String {
        let result = json!({
            "ruleId": REPAIR, "level": "note", "message": message(&upgrades::sentence(repair)),
            "locations": [{ "physicalLocation": self.place(repair.offset..repair.offset) }],
        });
        format!("{result}\n")
    }

    fn place(&self, span: Range<usize>) -> Value {
        let position = |offset: usize| {
            let (line, column) = self.source.position_of(offset);
            let before = self.text.get(offset + 1 - column..offset).unwrap_or_default();
            // Counting characters again for each error in one huge line would be quadratic.
            (line, (before.len() < LONGEST_LINE).then(|| String::from_utf8_lossy(before).chars().count() + 1))
        };
        let region = match Form::of(self.text) {
            Form::Bitcode => json!({ "byteOffset": span.start }),
            Form::Text => match [span.start, span.end].map(position) {
                [(line, Some(column)), (end_line, Some(end_column))] => {
                    json!({ "startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column })
                }
                [(line, _), _] => json!({ "startLine": line }),
            },
        };
        json!({ "artifactLocation": artifact(self.file), "region": region })
    }
}

/// The whole log, from the lines of [`Results`] and each file that could not be judged, with why.
pub(super) fn log(results: &str, errors: &[(String, String)]) -> Result<Value> {
    let results: Vec<Value> = results.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let ids: BTreeSet<&str> = results.iter().filter_map(|result| result["ruleId"].as_str()).collect();
    let describe = |id: &str| {
        let summary = Rule::from_id(id).map_or("LLVM's reader changes this before it verifies.", Rule::summary);
        json!({ "id": id, "shortDescription": { "text": summary } })
    };
    let notify = |(file, error): &(String, String)| {
        let locations = [json!({ "physicalLocation": { "artifactLocation": artifact(file) } })];
        json!({ "level": "error", "message": message(error), "locations": locations })
    };
    let (rules, notifications): (Vec<_>, Vec<_>) =
        (ids.into_iter().map(describe).collect(), errors.iter().map(notify).collect());
    let run = json!({
        "tool": { "driver": { "name": "llvet", "version": env!("CARGO_PKG_VERSION"), "rules": rules } },
        "invocations": [{ "executionSuccessful": errors.is_empty(), "toolExecutionNotifications": notifications }],
        "columnKind": "unicodeCodePoints",
        "results": results,
    });
    Ok(json!({ "version": "2.1.0", "runs": [run] }))
}

fn artifact(file: &str) -> Value {
    let is_absolute = Path::new(file).is_absolute();
    let path = file.replace(MAIN_SEPARATOR, "/");
    let root = if is_absolute { "file:///" } else { "" };
    let path = utf8_percent_encode(path.trim_start_matches("./").trim_start_matches('/'), ESCAPED_IN_PATH);
    json!({ "uri": format!("{root}{path}") })
}

/// SARIF reads `[text](target)` as a link.
fn message(text: &str) -> Value {
    json!({ "text": if text.contains("](") { text.replace('[', "\\[").replace(']', "\\]") } else { text.to_owned() } })
}
