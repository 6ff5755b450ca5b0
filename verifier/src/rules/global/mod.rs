//! Globals: linkage and the other properties that all of them have.

mod function;
mod indirect;
mod variable;

pub(super) use function::check_arguments;
use llvet_ir::{DllStorage, Feature, Form, Global, GlobalId, GlobalKind, Linkage, Type, Visibility};

use super::cfg;
use crate::Rule;
use crate::context::Context;

pub(super) const FILES: &[&[Rule]] = &[RULES, function::RULES, indirect::RULES, variable::RULES];

rules! {
    DECLARATION "linkage.declaration": "A declaration is `external` or `extern_weak`.";
    KIND "linkage.kind":
        "A global has a linkage that its kind can have; only arrays are `appending`, and only variables `common`.";
    LOCAL "linkage.local":
        "A `private` or `internal` global has default visibility, and is neither imported nor exported.";
    DLL_EXPORT "linkage.dllexport" with DllVisibilityCheck: "A `dllexport` global is not `hidden`.";
    DLL_IMPORT "linkage.dllimport": "A `dllimport` global is defined elsewhere, visible, and not `dso_local`.";
    COMDAT_DECLARATION "comdat.declaration": "Only a global that is defined for the linker is in a comdat.";
    COMDAT_PRIVATE "comdat.private": "In COFF, the global that gives a comdat its name is not `private`.";
}

pub(super) fn check(cx: &Context<'_>, id: GlobalId) {
    let global = &cx[id];
    if linkage_suits_kind(cx, id, global) {
        visibility_suits_linkage(cx, id, global);
    }
    match &global.kind {
        GlobalKind::Variable(variable) => variable::check(cx, id, variable),
        GlobalKind::Function(function) => function::check(cx, id, function),
        GlobalKind::Alias(aliasee) => indirect::alias(cx, id, *aliasee),
        GlobalKind::IFunc(resolver) => indirect::ifunc(cx, id, *resolver),
    }
    let fits = global.comdat.is_none() || !is_declaration_for_linker(global);
    ensure!(cx, fits, COMDAT_DECLARATION @ "comdat", "{} is not defined here, so it cannot be in a comdat", id);
}

pub(super) fn check_module(cx: &Context<'_>) {
    cfg::entry_addresses_are_not_taken(cx);
    variable::special_globals_are_unused(cx);
    if !cx.top.comdats.is_empty() && cx.triple().is_coff(cx.version()) {
        let comdats: rustc_hash::FxHashSet<_> =
            cx.top.comdats.iter().map(|comdat| llvet_ir::Name::Text(comdat.name)).collect();
        for &id in
            cx.top.globals.iter().filter(|&&id| cx[id].linkage == Linkage::Private && comdats.contains(&cx[id].name))
        {
            fail!(cx, COMDAT_PRIVATE @ id,
                "{} gives a comdat its name, so COFF needs it to have a symbol; it cannot be `private`", id);
        }
    }
}

fn is_declaration_for_linker(global: &Global) -> bool {
    global.is_declaration() || global.linkage == Linkage::AvailableExternally
}

/// What LLVM's reader checks of a function, before an upgrade may replace it.
pub(crate) fn check_as_written(cx: &Context<'_>, id: GlobalId) {
    linkage_suits_kind(cx, id, &cx[id]);
    local_is_not_shared(cx, id, &cx[id]);
    let fits = cx[id].dll_storage != Some(DllStorage::Import) || !cx[id].dso_local;
    ensure!(cx, fits, DLL_IMPORT, "{} is `dllimport`, so it cannot be `dso_local`", id);
}

fn linkage_suits_kind(cx: &Context<'_>, id: GlobalId, global: &Global) -> bool {
    use Linkage::*;
    let linkage = global.linkage;
    if global.is_declaration() {
        return passes!(cx, linkage.is_external(), DECLARATION @ linkage.keyword(),
            "{} is only declared, so it cannot be `{linkage}`; give it a body, or drop the linkage", id);
    }
    let (fits, kind) = match global.kind {
        GlobalKind::Variable(_) if linkage == Appending => {
            (matches!(cx[global.value_type], Type::Array { .. }), "not an array")
        }
        GlobalKind::Variable(_) => (linkage != ExternWeak, "defined here"),
        GlobalKind::Function(_) => (!matches!(linkage, ExternWeak | Common | Appending), "a function with a body"),
        GlobalKind::Alias(_) => (!matches!(linkage, ExternWeak | Common | Appending | AvailableExternally), "an alias"),
        GlobalKind::IFunc(_) => (!matches!(linkage, ExternWeak | Common | Appending | AvailableExternally), "an ifunc"),
    };
    if linkage == ExternWeak && matches!(global.kind, GlobalKind::Variable(_) | GlobalKind::Function(_)) {
        assume!(cx, fits, KIND @ linkage.keyword(), "{} is {kind}, so it cannot be `{linkage}`", id);
        return cx.form() == Form::Bitcode || !cx.enforces(KIND);
    }
    let rule = match global.kind {
        GlobalKind::Alias(_) if linkage == AvailableExternally => KIND.without(Feature::AvailableExternallyAliases),
        GlobalKind::IFunc(_) => KIND.with(Feature::IfuncDefinitionCheck),
        _ => KIND,
    };
    passes!(cx, fits, rule @ linkage.keyword(), "{} is {kind}, so it cannot be `{linkage}`", id)
}

fn local_is_not_shared(cx: &Context<'_>, id: GlobalId, global: &Global) -> bool {
    let visibility = Some(global.visibility).filter(|&visibility| visibility != Visibility::Default);
    let (storage, rule) =
        (global.dll_storage, if visibility.is_some() { LOCAL } else { LOCAL.with(Feature::LocalDllStorageCheck) });
    let Some(keyword) = visibility.map(Visibility::keyword).or(storage.map(DllStorage::keyword)) else { return true };
    let linkage = global.linkage;
    passes!(cx, !linkage.is_local(), rule @ keyword, "{} is `{linkage}`, so it cannot be `{keyword}`", id)
}

fn visibility_suits_linkage(cx: &Context<'_>, id: GlobalId, global: &Global) {
    let &Global { linkage, visibility, .. } = global;
    if !local_is_not_shared(cx, id, global) {
        return;
    }
    let is_unchecked = matches!(global.kind, GlobalKind::IFunc(_)) && !cx.has(Feature::IfuncStorageCheck);
    let problem = match global.dll_storage {
        Some(DllStorage::Import) if global.dso_local => "`dso_local`",
        _ if is_unchecked => return,
        Some(DllStorage::Export) => {
            return ensure!(cx, visibility != Visibility::Hidden, DLL_EXPORT @ "hidden",
                "{} is `dllexport`, so it cannot be `hidden`", id);
        }

        Some(DllStorage::Import)
            if visibility != Visibility::Default
                && (cx.has(Feature::DllVisibilityCheck) || linkage != Linkage::ExternWeak) =>
        {
            "`hidden` or `protected`"
        }
        Some(DllStorage::Import) if !is_declaration_for_linker(global) => "defined here",
        _ => return,
    };
    fail!(cx, DLL_IMPORT @ "dllimport", "{} is `dllimport`, so it cannot be {problem}", id);
}
