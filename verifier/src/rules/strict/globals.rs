//! Globals, their metadata, and the metadata of the whole module.

use llvet_ir::{GlobalId, Key, Metadata, NodeId, NodeKind, TypeId};
use rustc_hash::FxHashMap;

use crate::context::Context;

rules! {
    SIZE "global.size" strict "Allocated Objects": "The size of a variable fits a signed index of its address space.";
    EXCLUDE "metadata.exclude" strict "'exclude' Metadata": "`!exclude` is on a variable with a section, and is empty.";
    ABSOLUTE "metadata.absolute-symbol" strict "'absolute_symbol' Metadata": "`!absolute_symbol` is on a declaration.";
    CALLBACK "metadata.callback" strict "'callback' Metadata":
        "`!callback` is on a function, and each entry holds positions of its parameters and then an `i1`.";
    SANITIZE "metadata.func-sanitize" strict "'func_sanitize' Metadata": "`!func_sanitize` holds two constants.";
    LINKER_OPTIONS "metadata.linker-options" strict "Automatic Linker Flags Named Metadata":
        "Each entry of `!llvm.linker.options` is a list of strings.";
    LIBRARIES "metadata.dependent-libraries" strict "Dependent Libs Named Metadata":
        "Each entry of `!llvm.dependent-libraries` is one string.";
    GC_ONLY "module-flag.objc-gc-only" strict "Objective-C Garbage Collection Module Flags Metadata":
        "The flag `Objective-C GC Only` is 6.";
    CODE_OBJECT "module-flag.code-object-version" strict "a crash in AMDGPU::getAMDHSACodeObjectVersion":
        "The flag `amdhsa_code_object_version` is an integer.";
    ENTRY_COUNT "metadata.entry-count-number" strict "a crash in Function::getEntryCount":
        "The count of a function's entries is an integer.";
    DECLARATION_NODE "debug-info.declaration-node" strict "a crash in DebugInfoFinder::processSubprogram":
        "The `!dbg` of a function's declaration is a subprogram.";
    SUBPROGRAM_TYPE "debug-info.subprogram-type" strict "DISubprogram":
        "The subprogram of a function with a body has a `type:`.";
    RETAINED_ARGUMENT "debug-info.retained-argument" strict "DILocalVariable":
        "No two variables that a subprogram retains are the same argument.";
}

pub(super) fn check_module(cx: &Context<'_>) {
    for &entry in cx.named_nodes("llvm.linker.options") {
        let fits = cx.elements(entry).iter().all(|option| option.as_string().is_some());
        ensure!(cx, fits, LINKER_OPTIONS @ entry, "an entry of `!llvm.linker.options` must hold only strings");
    }
    for &entry in cx.named_nodes("llvm.dependent-libraries") {
        let fits = matches!(cx.elements(entry)[..], [Metadata::String(_)]);
        ensure!(cx, fits, LIBRARIES @ entry, "an entry of `!llvm.dependent-libraries` must hold exactly one string");
    }
    for &flag in cx.named_nodes("llvm.module.flags") {
        if let [_, name, value] = cx.elements(flag)[..]
            && cx.text(name) == Some(b"amdhsa_code_object_version")
        {
            ensure!(cx, cx.integer_operand(value).is_some(), CODE_OBJECT @ flag, "this version must be an integer");
        }
        if let [_, name, value] = cx.elements(flag)[..]
            && cx.text(name) == Some(b"Objective-C GC Only")
        {
            // Clang writes it as a requirement on another flag, with the number in second place.
            let is_requirement = value.as_node().is_some();
            ensure!(cx, is_requirement || cx.integer(value) == Some(6), GC_ONLY @ flag,
                "the flag `Objective-C GC Only` must be 6");
        }
    }
}

pub(super) fn check(cx: &Context<'_>, id: GlobalId) {
    let global = &cx[id];
    if global.as_variable().is_some() && cx.is_sized(global.value_type) {
        fits_address_space(cx, id);
    }
    for attachment in &cx[global.attachments] {
        let node = attachment.node;
        match &cx[attachment.kind] {
            b"exclude" => {
                let has_section = global.as_variable().is_some() && global.section.is_some();
                ensure!(cx, has_section, EXCLUDE @ "!exclude", "`!exclude` belongs on a variable with a `section`");
                ensure!(cx, cx.fields(node).is_empty(), EXCLUDE @ "!exclude", "`!exclude` must hold nothing");
            }
            b"absolute_symbol" => {
                ensure!(cx, global.is_declaration(), ABSOLUTE @ "!absolute_symbol",
                    "`!absolute_symbol` belongs on a declaration, and {} is defined", id);
            }
            b"func_sanitize" => {
                let fits = matches!(cx.elements(node)[..], [Metadata::Value(_), Metadata::Value(_)]);
                ensure!(cx, fits, SANITIZE @ node, "`!func_sanitize` must hold two constants");
            }
            b"prof" if global.as_function().is_some() => {
                if let [name, Metadata::Value(count), ..] = cx.elements(node)[..]
                    && cx.text(name).is_some_and(|name| name.ends_with(b"function_entry_count"))
                {
                    ensure!(cx, cx.as_int(count.value).is_some(), ENTRY_COUNT @ node, "{} is not a count", count);
                }
            }
            b"dbg" if global.as_function().is_some() && global.is_declaration() => {
                ensure!(cx, cx[node].kind == NodeKind::Subprogram, DECLARATION_NODE @ "!dbg",
                    "the `!dbg` of {} must be a `!DISubprogram`", id);
            }
            b"callback" => callbacks(cx, id, node),
            b"dbg" if cx[node].kind == NodeKind::Subprogram && !global.is_declaration() => subprogram(cx, id, node),
            _ => {}
        }
    }
}

fn fits_address_space(cx: &Context<'_>, id: GlobalId) {
    let width = cx.facts.layout.index_width(cx.address_space(cx[id].ty).unwrap_or(0));
    let (bytes, most) = (cx.type_facts(cx[id].value_type).stride, u64::MAX >> (65 - width.clamp(2, 64)));
    ensure!(
        cx,
        bytes <= most,
        SIZE,
        "{} takes {bytes} bytes, and with {width}-bit indices an object has at most {most}",
        id
    );
}

fn callbacks(cx: &Context<'_>, broker: GlobalId, list: NodeId) {
    let Some(signature) = cx.signature(cx[broker].value_type) else {
        return fail!(cx, CALLBACK @ "!callback", "`!callback` belongs on a function");
    };
    let is_position = |element: Metadata, least: i64| {
        let number = cx.integer_operand(element).filter(|number| number.ty == TypeId::I64);
        let position = number.and_then(|number| cx.as_int(number.value)?.to_i64());
        position.is_some_and(|position| (least..signature.params.len() as i64).contains(&position))
    };
    for entry in cx.elements(list) {
        let fits = entry.as_node().is_some_and(|entry| match cx.elements(entry)[..] {
            [callee, ref passed @ .., forwards] => {
                is_position(callee, 0)
                    && passed.iter().all(|&argument| is_position(argument, -1))
                    && cx.integer_operand(forwards).is_some_and(|flag| flag.ty == TypeId::I1)
            }
            _ => false,
        });
        ensure!(cx, fits, CALLBACK @ entry.as_node().unwrap_or(list),
            "a callback must be a node of `i64` positions among the parameters of {}, counted from 0, and then an `i1`",
            broker);
    }
}

fn subprogram(cx: &Context<'_>, function: GlobalId, node: NodeId) {
    ensure!(cx, !cx.link(node, Key::Type).is_null(), SUBPROGRAM_TYPE @ node,
        "the subprogram of {} needs a `type:`, such as `!DISubroutineType(types: !{{null}})`", function);
    let Some(retained) = cx.link(node, Key::RetainedNodes).as_node() else { return };
    let mut arguments = FxHashMap::default();
    for variable in
        cx.elements(retained).into_iter().filter_map(|entry| cx.node_of_kind(entry, NodeKind::LocalVariable))
    {
        let number = cx.number(variable, Key::Arg);
        let first = *arguments.entry(number).or_insert(variable);
        if number != 0 && first != variable {
            report!(cx, RETAINED_ARGUMENT @ (variable, Key::Arg),
                "two variables are both argument {number} of {}", function)
            .note((first, Key::Arg), "the other one");
        }
    }
}
