//! What every rule can look at, and where its reports go.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Deref;

use llvet_ir::facts::{Architecture, DataLayout, Intrinsic};
use llvet_ir::{AttrSet, BlockId, GlobalId, Key, Module, NodeId, TypeId, Value, Version};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::{Through, TypeTable, mangling};
use crate::rules::metadata::tbaa;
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
    /// The retired intrinsic that was called at each offset where the upgrade has put other instructions.
    pub(crate) expanded: FxHashMap<u32, GlobalId>,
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

/// A module under check. It derefs to the module, so that rules can say `cx[inst]`.
pub(crate) struct Context<'a> {
    pub(crate) module: &'a Module,
    pub(crate) facts: &'a Facts<'a>,
    /// The byte offset of the entity being checked, which is where a report points unless it says otherwise.
    pub(crate) at: Cell<u32>,
    pub(crate) diagnostics: RefCell<Vec<Diagnostic>>,
    cleared: RefCell<FxHashSet<Subject>>,
    /// The ends of the long chains of nodes that have been followed.
    pub(crate) chain_ends: RefCell<FxHashMap<(Key, NodeId), Option<NodeId>>>,
    /// The same for long chains of casts.
    pub(crate) stripped: RefCell<FxHashMap<(Through, Value), Value>>,
    pub(crate) tbaa_types: RefCell<tbaa::Types>,
    globals_by_name: OnceCell<FxHashMap<Vec<u8>, GlobalId>>,
}

/// Something that many entities share, and that need not be checked again once it has passed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    ValueAttributes(AttrSet, TypeId),
    FunctionAttributes(AttrSet, TypeId),
    Intrinsic(GlobalId),
    Aliasee(GlobalId),
    ExternalAliasee(GlobalId),
    /// A constant that leads to no alias of an alias.
    FreeOfChains(Value),
    AccessTag(NodeId),
    /// A TBAA type from whose start an offset of this width leads to a root.
    WayToRoot(NodeId, u32),
    ScopeList(NodeId),
    /// An edge that is the only way into the block that it leads to.
    OnlyWayIn(BlockId, BlockId),
}

impl<'a> Context<'a> {
    /// Runs `check`, and returns what it reports.
    pub(crate) fn collect(
        module: &'a Module,
        facts: &'a Facts<'a>,
        check: impl FnOnce(&Context<'a>),
    ) -> Vec<Diagnostic> {
        let (at, diagnostics, cleared, chain_ends, stripped, tbaa_types, globals_by_name) = Default::default();
        let cx = Context { module, facts, at, diagnostics, cleared, chain_ends, stripped, tbaa_types, globals_by_name };
        check(&cx);
        cx.diagnostics.into_inner()
    }

    /// Runs `check`, and says whether it reported nothing.
    #[inline]
    pub(crate) fn passes(&self, check: impl FnOnce()) -> bool {
        let before = self.diagnostics.borrow().len();
        check();
        self.diagnostics.borrow().len() == before
    }

    /// Runs `check` unless `subject` has passed it before, and says whether it passes.
    #[inline]
    pub(crate) fn once(&self, subject: Subject, check: impl FnOnce()) -> bool {
        self.has_cleared(subject) || self.passes(check) && self.mark_cleared(subject)
    }

    #[inline]
    pub(crate) fn mark_cleared(&self, subject: Subject) -> bool {
        self.cleared.borrow_mut().insert(subject);
        true
    }

    #[inline]
    pub(crate) fn has_cleared(&self, subject: Subject) -> bool {
        self.cleared.borrow().contains(&subject)
    }

    /// Runs `check` as if at the offset `at`, and says whether it would report nothing.
    pub(crate) fn would_pass(&self, at: u32, check: impl FnOnce(&Context<'_>)) -> bool {
        let trial = |cx: &Context<'_>| {
            cx.at.set(at);
            check(cx);
        };
        Context::collect(self.module, self.facts, trial).is_empty()
    }

    pub(crate) fn global_named(&self, name: &[u8]) -> Option<GlobalId> {
        let all = || self.top.globals.iter().map(|&id| (mangling::final_name(self, id), id)).collect();
        self.globals_by_name.get_or_init(all).get(name).copied()
    }

    /// Whether the dialect is `version` or a later one.
    #[inline]
    pub(crate) fn since(&self, version: Version) -> bool {
        self.version() >= version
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
