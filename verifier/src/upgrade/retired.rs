//! The target intrinsics that LLVM rewrites into other instructions, as `retired.txt` lists them.

use std::sync::LazyLock;

use llvet_ir::{Module, Signature};

use super::renamed::matches;

struct Row {
    since: u32,
    condition: &'static str,
    prefix: &'static str,
    endings: Vec<&'static str>,
}

static RETIRED: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let mut words = line.split(' ');
        let (since, condition, prefix) = (words.next()?.parse().ok()?, words.next()?, words.next()?);
        Some(Row { since, condition, prefix, endings: words.collect() })
    };
    let lines = include_str!("retired.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| row(line).expect("a line has a dialect, a condition and a prefix")).collect()
});

/// Why the calls to a function are rewritten.
#[derive(PartialEq)]
pub(super) enum Retirement {
    Gone,
    /// The name is still in use, with another signature.
    Changed,
}

pub(super) fn of(module: &Module, name: &[u8], own: &Signature) -> Option<Retirement> {
    let targets = ["x86.", "nvvm.", "aarch64.", "arm.", "riscv."];
    targets.iter().find(|target| name.starts_with(target.as_bytes()))?;
    RETIRED.iter().filter(|row| row.since <= module.version().major()).find_map(|row| {
        let rest = name.strip_prefix(row.prefix.as_bytes())?;
        row.endings.iter().find(|ending| matches(ending, rest))?;
        match row.condition {
            "gone" => Some(Retirement::Gone),
            condition => is_old_form(module, own, condition).then_some(Retirement::Changed),
        }
    })
}

/// Evaluates a condition such as `1!=i8`.
fn is_old_form(module: &Module, own: &Signature, condition: &str) -> bool {
    let (place, wanted) = condition.split_once('=').unwrap_or_default();
    let (place, is_negated) = place.strip_suffix('!').map_or((place, false), |place| (place, true));
    let ty = match place {
        "count" => return (wanted.parse() == Ok(own.params.len())) != is_negated,
        "result" => Some(&own.result),
        _ => place.parse().ok().and_then(|index: isize| {
            own.params.get(if index < 0 { own.params.len().checked_add_signed(index)? } else { index as usize })
        }),
    };
    let is_spelled = |ty, wanted: &str| module.display_type(ty).to_string().replace(' ', "_") == wanted;
    ty.is_some_and(|&ty| {
        let element = wanted.strip_prefix("vector_of_").filter(|_| module.lanes(ty).is_some()).unwrap_or(wanted);
        (is_spelled(ty, wanted) || is_spelled(module.scalar_type(ty), element)) != is_negated
    })
}
