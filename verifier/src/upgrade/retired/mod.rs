//! The intrinsics whose calls LLVM rewrites into other instructions, each with a recipe for those instructions.

mod arm;
mod gpu;
mod riscv;
mod x86;
mod x86_masks;
mod x86_recipes;

use llvet_ir::{Feature, Operand, TypeId, Versions};

use super::builder::Builder;
use super::candidate::Declaration;
use super::pattern;

pub(super) type Recipe = fn(&Builder<'_>) -> Operand;

/// Some intrinsics that share a recipe. The first row that fits a declaration counts.
struct Row {
    /// Patterns for what follows the table's prefix, with spaces between them.
    names: &'static str,
    versions: Versions,
    /// Tells the old form from today's, where the name is still in use.
    is_old: fn(&Declaration<'_>) -> bool,
    recipe: Recipe,
}

const fn row(names: &'static str, recipe: Recipe) -> Row {
    Row { names, versions: Versions::ALL, is_old: |_| true, recipe }
}

impl Row {
    const fn with(self, feature: Feature) -> Row {
        Row { versions: feature.versions(), ..self }
    }

    const fn without(self, feature: Feature) -> Row {
        Row { versions: feature.versions().complement(), ..self }
    }

    const fn when(self, is_old: fn(&Declaration<'_>) -> bool) -> Row {
        Row { is_old, ..self }
    }
}

const GENERIC: &[Row] = &[
    row("stackprotectorcheck", |b| b.nothing()),
    row("{,experimental.}vector.splice*", splice)
        .with(Feature::DirectedSplices)
        .when(|old| !pattern::matches("vector.splice.{left,right}*", old.name)),
];

/// The sign of the offset picks the direction.
fn splice(b: &Builder<'_>) -> Operand {
    let bits = b.width(b.arg(2).ty).min(64);
    let offset = (b.immediate(2) << (64 - bits)) as i64 >> (64 - bits);
    let name = if offset < 0 { "vector.splice.right" } else { "vector.splice.left" };
    b.call(name, &[b.result], &[b.arg(0), b.arg(1), b.number(TypeId::I32, offset.unsigned_abs())])
}

const TABLES: &[(&str, &[Row])] = &[
    ("aarch64.", arm::AARCH64),
    ("amdgcn.", gpu::AMDGCN),
    ("arm.", arm::ARM),
    ("nvvm.", gpu::NVVM),
    ("riscv.", riscv::ROWS),
    ("x86.", x86::ROWS),
    ("", GENERIC),
];

/// The recipe for the calls to a function, if that is retired.
pub(super) fn recipe(old: &Declaration<'_>) -> Option<Recipe> {
    let Declaration { module, name, .. } = *old;
    let (rest, rows) = TABLES.iter().find_map(|&(prefix, rows)| Some((name.strip_prefix(prefix.as_bytes())?, rows)))?;
    let fits = |row: &&Row| {
        row.versions.contains(module.version())
            && row.names.split(' ').any(|names| pattern::matches(names, rest))
            && (row.is_old)(old)
    };
    rows.iter().find(fits).map(|row| row.recipe)
}
