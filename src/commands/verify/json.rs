//! `verify --format json`: a line for each module.

use llvet_verifier::{Diagnostic, Repair, Source};
use serde_json::{Value, json};

pub(super) fn verdict(file: &str, source: &Source, diagnostics: &[Diagnostic], repairs: Option<&[Repair]>) -> String {
    // As text at once: a million diagnostics would be a large tree.
    let each = diagnostics.iter().map(|it| diagnostic(source, it).to_string());
    let verdict = if diagnostics.is_empty() { "valid" } else { "invalid" };
    let repairs = repairs.map(|all| Value::from_iter(all.iter().map(|it| repair(source, it))));
    format!(
        "{{\"file\":{},\"verdict\":\"{verdict}\",\"diagnostics\":[{}]{}}}\n",
        json!(file),
        each.collect::<Vec<_>>().join(","),
        repairs.map(|list| format!(",\"upgrades\":{list}")).unwrap_or_default()
    )
}

pub(super) fn diagnostic(source: &Source, diagnostic: &Diagnostic) -> Value {
    let (line, column) = source.position(diagnostic);
    let mut json =
        json!({ "rule": diagnostic.rule().id(), "line": line, "column": column, "message": diagnostic.message() });
    // Only bitcode has no lines.
    if line == 0 {
        let shown = diagnostic.disassembly();
        json["offset"] = json!(diagnostic.span().start);
        json["function"] = json!(shown.and_then(|it| it.function.as_ref()));
        json["source"] = json!(shown.and_then(|it| it.source.as_ref()));
        json["text"] = json!(shown.map(|it| &it.text));
    }
    json
}

fn repair(source: &Source, repair: &Repair) -> Value {
    let (line, column) = source.position_of(repair.offset);
    json!({ "line": line, "column": column, "offset": repair.offset, "message": repair.message, "now": repair.now })
}
