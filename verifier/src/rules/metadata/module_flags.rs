//! `!llvm.module.flags`

use llvet_ir::{Feature, Metadata, NodeId, Symbol};
use rustc_hash::FxHashMap;

use crate::analysis::flag_behavior::*;
use crate::context::Context;

rules! {
    SHAPE "module-flag.shape": "A module flag holds a behaviour's number, a name and a value.";
    VALUE "module-flag.value": "The value of a module flag is one that its behaviour can merge.";
    UNIQUE "module-flag.unique": "No two module flags have one name, unless they are requirements.";
    REQUIREMENT "module-flag.requirement": "A flag that is required is there, with the required value.";
    KNOWN "module-flag.known": "A module flag that LLVM knows has the value that it expects.";
    CALL_GRAPH "module-flag.call-graph": "Each edge of `\"CG Profile\"` holds two functions and a count.";
    POINTER_AUTH "module-flag.pauthabi" with PauthAbiCheck:
        "The platform and the version of the AArch64 pointer authentication ABI come together.";
}

struct Flag {
    node: NodeId,
    behaviour: u64,
    name: Symbol,
    value: Metadata,
}

pub(crate) fn check(cx: &Context<'_>) {
    let flags: Vec<Flag> = cx.named_nodes("llvm.module.flags").iter().filter_map(|&node| parse(cx, node)).collect();
    let mut by_name = FxHashMap::default();
    for flag in &flags {
        value_suits_behaviour(cx, flag);
        value_suits_name(cx, flag);
        if let Some(earlier) = (flag.behaviour != REQUIRE).then(|| by_name.insert(flag.name, flag)).flatten() {
            report!(cx, UNIQUE @ flag.node, "there are two module flags called {}", flag.name)
                .note(earlier.node, "the other one");
        }
    }
    for flag in flags.iter().filter(|flag| flag.behaviour == REQUIRE) {
        let Some((name, wanted)) = requirement(cx, flag) else { continue };
        match by_name.get(&name) {
            None => fail!(cx, REQUIREMENT @ flag.node, "the flag {} is required, but is not there", name),
            Some(found) if found.value == wanted => {}
            Some(found) => {
                _ = report!(cx, REQUIREMENT @ found.node, "the flag {} must be {}", name, wanted)
                    .note(flag.node, "required here")
            }
        }
    }
    let [platform, version] = [&b"aarch64-elf-pauthabi-platform"[..], b"aarch64-elf-pauthabi-version"]
        .map(|name| flags.iter().rfind(|flag| cx[flag.name] == *name && cx.integer(flag.value).is_some()))
        .map(|flag| flag.filter(|flag| cx.truncated(flag.value) != Some(u64::MAX)));
    if let Some(lone) = platform.xor(version) {
        fail!(cx, POINTER_AUTH @ lone.node,
            "{} needs its companion: the platform and the version come together", lone.name);
    }
}

fn parse(cx: &Context<'_>, node: NodeId) -> Option<Flag> {
    let [behaviour, name, value] = cx.elements(node)[..] else {
        fail!(cx, SHAPE @ node, "a module flag holds three things: a behaviour, a name and a value");
        return None;
    };
    let last = if cx.has(Feature::MinModuleFlags) { MIN } else { MAX };
    let number = cx.integer(behaviour).filter(|number| (1..=last).contains(number));
    let Some(behaviour) = number else {
        fail!(cx, SHAPE @ node, "the behaviour of a module flag is a number from 1 to {last}, not {}", behaviour);
        return None;
    };
    let Some(name) = name.as_string() else {
        fail!(cx, SHAPE @ node, "the name of a module flag is a string, not {}", name);
        return None;
    };
    Some(Flag { node, behaviour, name, value })
}

fn requirement(cx: &Context<'_>, flag: &Flag) -> Option<(Symbol, Metadata)> {
    if let [Metadata::String(name), value] = cx.elements(cx.node(flag.value)?)[..] { Some((name, value)) } else { None }
}

fn value_suits_behaviour(cx: &Context<'_>, flag: &Flag) {
    let number = flag.value.as_value().and_then(|value| cx.as_int(value.value));
    let (fits, wanted) = match flag.behaviour {
        REQUIRE => (requirement(cx, flag).is_some(), "a pair of a flag's name and its value"),
        APPEND | APPEND_UNIQUE => (cx.node(flag.value).is_some(), "a node"),
        MAX => (number.is_some(), "an integer"),
        MIN => (number.is_some_and(|number| !number.is_negative()), "an integer that is not negative"),
        _ => return,
    };
    ensure!(cx, fits, VALUE @ flag.node,
        "with behaviour {}, the value of {} must be {wanted}, not {}", flag.behaviour, flag.name, flag.value);
}

fn value_suits_name(cx: &Context<'_>, flag: &Flag) {
    match &cx[flag.name] {
        b"wchar_size" | b"SemanticInterposition" => {
            ensure!(cx, cx.integer(flag.value).is_some(), KNOWN @ flag.node,
                "{} must be an integer, not {}", flag.name, flag.value);
        }
        b"Linker Options" => {
            let is_superseded = cx.named_metadata("llvm.linker.options").is_some();
            ensure!(cx, is_superseded, KNOWN @ flag.node, "{} is obsolete; use `!llvm.linker.options`", flag.name);
        }
        b"CG Profile" => {
            let Some(edges) = cx.node(flag.value) else {
                return fail!(cx, CALL_GRAPH @ flag.node, "{} must be a list of edges", flag.name);
            };
            let is_function = |end: Metadata| {
                end.is_null()
                    || end.as_value().is_some_and(|end| cx.function_named(cx.strip_casts(end.value)).is_some())
            };
            for edge in cx.elements(edges) {
                let parts = cx.node(edge).map(|edge| cx.elements(edge)).unwrap_or_default();
                let is_count = |count: Metadata| count.as_value().is_some_and(|count| cx.is_int(count.ty));
                let fits =
                    matches!(parts[..], [from, to, count] if is_function(from) && is_function(to) && is_count(count));
                ensure!(cx, fits, CALL_GRAPH @ cx.node(edge).unwrap_or(edges),
                    "an edge holds two functions and a count, and {} does not", edge);
            }
        }
        _ => {}
    }
}
