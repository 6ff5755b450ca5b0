//! The order of the work. Like LLVM, it checks some things as they are written, then folds constants and upgrades
//! what is old, and checks the rest on the result. Only this file knows both the rules and the upgrades.

use std::num::NonZero;

use llvet_ir::{Entity, Feature, Form, GlobalId, Module, Value};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::analysis::{Index, calls_to, mangling};
use crate::context::{Context, Facts};
use crate::diagnostic::keep_first;
use crate::rules::as_written;
use crate::{Diagnostic, Options, parallel, rules, upgrade};

/// Gives diagnostics that point at entities, in no particular order.
pub(crate) fn run(module: &mut Module, options: &Options) -> Vec<Diagnostic> {
    let mut run = Run::new(module, options);
    run.check_and_canonicalize();
    run.upgrade();
    run.check_upgraded();
    run.finish()
}

/// Upgrades a module, with the names that LLVM gives intrinsics, and returns it as it was just before.
pub(crate) fn upgrade(module: &mut Module, options: &Options) -> Module {
    let mut run = Run::new(module, options);
    run.check_and_canonicalize();
    let before = run.module.clone();
    run.upgrade();
    let mut names = Vec::new();
    run.check(|cx| {
        let intrinsics = cx.top.globals.iter().filter(|&&id| cx.intrinsic(id).is_some());
        names.extend(intrinsics.map(|&id| (id, mangling::final_name(cx, id))));
    });
    names.into_iter().for_each(|(id, name)| module[id].name = module.name(name));
    before
}

struct Run<'a> {
    module: &'a mut Module,
    facts: Facts<'a>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Run<'a> {
    fn new(module: &'a mut Module, options: &'a Options) -> Run<'a> {
        Run { facts: Facts::new(module, options), module, diagnostics: Vec::new() }
    }

    /// Checks what is written, and puts constants and metadata in the form that LLVM holds them in.
    fn check_and_canonicalize(&mut self) {
        if self.module.form() == Form::Bitcode {
            upgrade::bitcode::upgrade(self.module, &self.facts, rules::attribute_suits);
            self.learn_new_types();
        }
        self.check(rules::types::check);
        upgrade::fold_constants(self.module, &self.facts, rules::constant::check);
        self.learn_new_types();
        self.check(as_written::check_module);
        if self.facts.options.is_strict() {
            self.check(rules::strict::check_as_written);
        }
        upgrade::merge_equal_nodes(self.module);
    }

    fn upgrade(&mut self) {
        self.upgrade_intrinsics();
        self.upgrade_metadata();
        self.learn_new_types();
    }

    fn check(&mut self, check: impl FnOnce(&Context<'_>)) {
        self.diagnostics.extend(Context::collect(self.module, &self.facts, check));
    }

    fn learn_new_types(&mut self) {
        self.facts.types.extend(self.module, &self.facts.layout);
    }

    fn upgrade_intrinsics(&mut self) {
        let mut intrinsics = upgrade::Intrinsics::new(self.module);
        self.diagnostics.extend(intrinsics.declare_missing(self.module, &self.facts));
        let functions = self.module.functions().map(|(id, _)| id);
        let reserved: Vec<_> = functions.filter(|&id| self.module.has_reserved_name(id)).collect();
        self.check(|cx| as_written::check_declarations(cx, &reserved));
        self.check(|cx| upgrade::have_their_types(cx, &reserved));
        let old = intrinsics.find_old(self.module, &reserved);
        let mut rewritten = FxHashSet::default();
        if !old.is_empty() {
            self.check_dropped_bodies(old);
            let calls = intrinsics.old_calls(self.module);
            rewritten.extend(calls.iter().map(|&(inst, _)| inst));
            self.check(|cx| as_written::check_calls(cx, &calls));
            self.check(|cx| as_written::results_are_used_as_written(cx, &calls));
            self.diagnostics.extend(intrinsics.rewrite(self.module, &mut self.facts, &calls));
        }
        let module = &*self.module;
        let is_for_debugging = |function| module.global_name(function).starts_with(b"llvm.dbg.");
        if module.has(Feature::DropsUnversionedDebugInfo) && module.functions().any(|(id, _)| is_for_debugging(id)) {
            // These calls may be about to go, with the rest of the debug info.
            let mut calls = calls_to(module, is_for_debugging);
            calls.retain(|(inst, _)| !rewritten.contains(inst));
            self.check(|cx| as_written::check_calls(cx, &calls));
        }
        intrinsics.finish(self.module, &mut self.facts);
    }

    /// The body of an old intrinsic goes with it, but LLVM's reader has checked it by then.
    fn check_dropped_bodies(&mut self, mut old: Vec<GlobalId>) {
        old.retain(|&id| !self.module[id].is_declaration());
        if !old.is_empty() {
            let index = Index::new(self.module);
            let mut all = Context::collect(self.module, &self.facts, |cx| rules::check_globals(cx, &index, &old));
            self.check(|cx| all.retain(|fault| as_written::is_found_on_reading(cx, fault)));
            self.diagnostics.extend(all);
        }
    }

    fn upgrade_metadata(&mut self) {
        if self.module.has(Feature::DropsUnversionedDebugInfo) && upgrade::keeps_debug_info(self.module) {
            // LLVM verifies such a module once before it upgrades the flags.
            self.check(rules::metadata::module_flags::check);
        }
        upgrade::upgrade_metadata(self.module);
        if self.module.form() == Form::Bitcode {
            self.learn_new_types();
            upgrade::bitcode::drop_unsuitable_table_attributes(self.module, &self.facts, rules::attribute_suits);
            upgrade::bitcode::drop_faulty_tbaa(self.module, &self.facts, rules::metadata::check_access_tags);
        }
    }

    fn check_upgraded(&mut self) {
        let (module, facts) = (&*self.module, &self.facts);
        let index = &Index::new(module);
        let whole = || Context::collect(module, facts, rules::check_module);
        let some = |ids: &[GlobalId]| Context::collect(module, facts, |cx| rules::check_globals(cx, index, ids));
        let globals = &module.top.globals;
        let (in_module, in_globals) = if parallel::pays_for(module) {
            rayon::join(whole, || globals.par_chunks(globals.len() / 32 + 1).flat_map_iter(some).collect())
        } else {
            (whole(), some(globals))
        };
        self.diagnostics.extend(in_globals.into_iter().chain(in_module));
    }

    /// Points each diagnostic at what the user wrote, and not at what an upgrade made of it.
    fn finish(self) -> Vec<Diagnostic> {
        let Run { module, facts, mut diagnostics } = self;
        for diagnostic in &mut diagnostics {
            diagnostic.marks_mut().for_each(|mark| mark.entity = module.original(mark.entity));
            if let Entity::Inst(call) = diagnostic.primary.entity
                && !upgrade::RULES.contains(&diagnostic.rule)
                && let Some(&callee) = facts.expanded.get(&call)
            {
                let name = module.display_value(Value::Global(callee));
                diagnostic.primary.label =
                    format!("`{name}` is retired, and LLVM checks what it rewrites this call to");
            }
        }
        keep_first(&mut diagnostics, module, facts.options.most_kept.map_or(usize::MAX, NonZero::get));
        diagnostics
    }
}
