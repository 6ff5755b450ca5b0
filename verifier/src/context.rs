//! What every rule can look at, and where its reports go.

use std::cell::{Cell, RefCell};
use std::ops::Deref;

use llvet_ir::facts::{Architecture, DataLayout, Intrinsic};
use llvet_ir::{Entity, GlobalId, InstId, Module};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::memo::{Memo, Subject};
use crate::type_table::TypeTable;
use crate::{Diagnostic, Options};

/// What is worked out once for a module, and shared by all threads.
pub(crate) struct Facts<'a> {
    pub(crate) options: &'a Options,
    pub(crate) layout: DataLayout,
    pub(crate) architecture: Architecture,
    pub(crate) types: TypeTable,
    /// By global: the intrinsic that it is. The upgrade fills this.
    pub(crate) intrinsics: Vec<Option<Intrinsic>>,
    /// The declarations that the upgrade has replaced.
    pub(crate) replaced: FxHashSet<GlobalId>,
    /// The callee of each call to a retired intrinsic that the upgrade has replaced by other instructions.
    pub(crate) expanded: FxHashMap<InstId, GlobalId>,
    /// How many globals there are before the upgrade adds its own.
    pub(crate) written_globals: usize,
}

impl<'a> Facts<'a> {
    pub(crate) fn new(module: &Module, options: &'a Options) -> Facts<'a> {
        let layout = module.layout().unwrap_or_default();
        let mut types = TypeTable::default();
        types.extend(module, &layout);
        Facts {
            options,
            layout,
            architecture: module.triple().architecture(),
            types,
            intrinsics: Vec::new(),
            replaced: FxHashSet::default(),
            expanded: FxHashMap::default(),
            written_globals: module.counts().globals,
        }
    }
}

/// One entity of a module under check. It derefs to the module, so that rules can say `cx[inst]`.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) module: &'a Module,
    pub(crate) facts: &'a Facts<'a>,
    /// What is being checked. A report points at it, unless it names another place.
    pub(crate) entity: Entity,
    pub(crate) sink: Sink<'a>,
    pub(crate) memo: &'a Memo,
    /// Whether LLVM takes for granted what is being checked, so that a fault leaves it undefined.
    pub(crate) is_assumed: bool,
}

/// Where reports go. No rule can read them back.
#[derive(Clone, Copy)]
pub(crate) enum Sink<'a> {
    Diagnostics(&'a RefCell<Vec<Diagnostic>>),
    /// A dry run, which only learns that there would be a report.
    DryRun(&'a Cell<bool>),
}

impl<'a> Context<'a> {
    /// Runs `check`, and returns what it reports.
    pub(crate) fn collect(module: &Module, facts: &Facts<'_>, check: impl FnOnce(&Context<'_>)) -> Vec<Diagnostic> {
        let (diagnostics, memo) = Default::default();
        let sink = Sink::Diagnostics(&diagnostics);
        check(&Context { module, facts, entity: Entity::Module, sink, memo: &memo, is_assumed: false });
        diagnostics.into_inner()
    }

    /// The context for checking another entity.
    #[inline]
    pub(crate) fn at(&self, entity: impl Into<Entity>) -> Context<'a> {
        Context { entity: entity.into(), ..*self }
    }

    /// Says whether `check` finds nothing wrong, and reports nothing either way.
    #[inline]
    pub(crate) fn would_pass(&self, check: impl FnOnce(&Context<'_>)) -> bool {
        let has_failed = Cell::new(false);
        check(&Context { sink: Sink::DryRun(&has_failed), ..*self });
        !has_failed.get()
    }

    /// Checks something that entities share. If it is sound, that is done once; if not, each of them is told.
    #[inline]
    pub(crate) fn check_shared(&self, subject: Subject, check: impl Fn(&Context<'_>)) {
        if !(self.has_cleared(subject) || self.would_pass(&check) && self.mark_cleared(subject)) {
            check(self);
        }
    }

    /// Whether nothing has come to `subject` before. It is for a node that answers for its own faults.
    #[inline]
    pub(crate) fn is_first_visit(&self, subject: Subject) -> bool {
        self.memo.cleared.borrow_mut().insert(subject)
    }

    #[inline]
    pub(crate) fn mark_cleared(&self, subject: Subject) -> bool {
        self.memo.cleared.borrow_mut().insert(subject);
        true
    }

    #[inline]
    pub(crate) fn has_cleared(&self, subject: Subject) -> bool {
        self.memo.cleared.borrow().contains(&subject)
    }

    /// The intrinsic that a global is.
    #[inline]
    pub(crate) fn intrinsic(&self, global: GlobalId) -> Option<Intrinsic> {
        *self.facts.intrinsics.get(global.index())?
    }

    /// Whether a global is a function with a name that is reserved for intrinsics, known or not.
    #[inline]
    pub(crate) fn has_intrinsic_name(&self, global: GlobalId) -> bool {
        self.has_reserved_name(global) && self[global].as_function().is_some()
    }
}

impl Deref for Context<'_> {
    type Target = Module;

    #[inline]
    fn deref(&self) -> &Module {
        self.module
    }
}
