//! The intrinsics whose calls LLVM rewrites into other instructions, each with a recipe for those instructions.

mod arm;
mod gpu;
mod riscv;
mod x86;
mod x86_masks;
mod x86_recipes;

use llvet_ir::{Feature, FloatType, Module, Operand, Signature, TypeId, Versions};

use super::builder::Builder;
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

struct Declaration<'a> {
    module: &'a Module,
    /// Without `llvm.`.
    name: &'a [u8],
    own: &'a Signature,
}

impl Declaration<'_> {
    fn parameter(&self, index: usize) -> TypeId {
        self.own.params.get(index).copied().unwrap_or(TypeId::VOID)
    }

    /// The parameter that has `others` after it.
    fn parameter_from_end(&self, others: usize) -> TypeId {
        self.parameter(self.own.params.len().wrapping_sub(others + 1))
    }

    fn is_vector_of(&self, ty: TypeId, element: TypeId) -> bool {
        ty != element && self.module.scalar_type(ty) == element
    }

    fn holds_bfloats(&self, ty: TypeId) -> bool {
        self.module.float_type(self.module.scalar_type(ty)) == Some(FloatType::BFloat)
    }

    fn has_lanes(&self, ty: TypeId, count: u32) -> bool {
        self.module.lanes(ty) == Some(llvet_ir::Lanes::fixed(count))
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

/// The recipe for the calls to a function called `llvm.NAME`, if that is retired.
pub(super) fn recipe(module: &Module, name: &[u8], own: &Signature) -> Option<Recipe> {
    let (rest, rows) = TABLES.iter().find_map(|&(prefix, rows)| Some((name.strip_prefix(prefix.as_bytes())?, rows)))?;
    let fits = |row: &&Row| {
        row.versions.contains(module.version())
            && row.names.split(' ').any(|names| pattern::matches(names, rest))
            && (row.is_old)(&Declaration { module, name, own })
    };
    rows.iter().find(fits).map(|row| row.recipe)
}
