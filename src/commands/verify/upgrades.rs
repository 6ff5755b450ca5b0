//! `verify --upgrades`: what LLVM's reader repairs in silence.

use llvet_campaign::printable;
use llvet_verifier::{Options, Repair, Source};

/// Nothing is repaired in a file that cannot be read.
pub(super) fn of(text: &[u8], options: &Options) -> Vec<Repair> {
    llvet_ir::read(text, options.version()).map(|module| llvet_verifier::repairs(module, options)).unwrap_or_default()
}

pub(super) fn render(file: &str, source: &Source, repair: &Repair) -> String {
    let place = match source.position_of(repair.offset) {
        (0, _) => format!("{}, byte {}", printable(file), repair.offset),
        (line, column) => format!("{}:{line}:{column}", printable(file)),
    };
    let now: String = repair.now.iter().map(|line| format!("    {line}\n")).collect();
    format!(
        "{place}: upgrade: {}; LLVM {}\n{now}",
        repair.message,
        if now.is_empty() { "drops it" } else { "reads it as" }
    )
}

pub(super) fn sentence(repair: &Repair) -> String {
    match &repair.now[..] {
        [] => format!("{}; LLVM drops it", repair.message),
        lines => format!("{}; LLVM reads it as `{}`", repair.message, lines.join("; ")),
    }
}
