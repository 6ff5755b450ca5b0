//! The order of the work. Like LLVM, it checks some things as they are written, then folds constants and upgrades
//! what is old, and checks the rest on the result.

use llvet_ir::{GlobalId, Module, Value};
use rayon::prelude::*;

use crate::analysis::Index;
use crate::context::{Context, Facts};
use crate::{Diagnostic, Options, rules, upgrade};

/// Below this many instructions and nodes, starting threads costs more than it saves.
const PARALLEL_SIZE: usize = 20_000;

pub(crate) fn run(module: &mut Module, options: &Options) -> Vec<Diagnostic> {
    let mut facts = Facts::new(module, options);
    let mut diagnostics = Context::collect(module, &facts, rules::types::check);
    upgrade::fold_constants(module, &facts);
    facts.types.extend(module, &facts.layout);
    diagnostics.extend(Context::collect(module, &facts, rules::check_as_written));
    diagnostics.extend(upgrade::run(module, &mut facts));

    let (module, facts) = (&*module, &facts);
    let index = &Index::new(module);
    let whole = || Context::collect(module, facts, rules::check_module);
    let some = |globals: &[GlobalId]| Context::collect(module, facts, |cx| rules::check_globals(cx, index, globals));
    let globals = &module.top.globals;
    let (in_module, in_globals) = if module.counts().insts + module.counts().nodes < PARALLEL_SIZE {
        (whole(), some(globals))
    } else {
        rayon::join(whole, || globals.par_chunks(globals.len() / 16 + 1).flat_map_iter(some).collect())
    };
    diagnostics.extend(in_globals.into_iter().chain(in_module));
    for diagnostic in diagnostics.iter_mut().filter(|diagnostic| diagnostic.rule != upgrade::OLD_OPERAND) {
        if let Some(&callee) = facts.expanded.get(&(diagnostic.primary.span.start as u32)) {
            let callee = module.display_value(Value::Global(callee));
            diagnostic.primary.label = format!("`{callee}` is retired, and LLVM checks what it rewrites this call to");
        }
    }
    // A fault in something shared, such as a node, is found once for each user.
    diagnostics.sort_by_key(|diagnostic| diagnostic.primary.span.start);
    diagnostics.dedup_by(|a, b| a.rule == b.rule && a.primary.span == b.primary.span && a.message == b.message);
    diagnostics
}
