//! The debug-info nodes that describe units, scopes, variables and macros.

use llvet_ir::{Feature, Key, NodeId, NodeKind};

use super::{expression, fields, types};
use crate::analysis::dwarf::*;
use crate::context::Context;
use crate::rules::syntax::FIELD;

rules! {
    NAME "debug-info.name": "A module, a macro and the file of a compile unit have names.";
    CHECKSUM "debug-info.checksum": "The checksum of a file is as many hexadecimal digits as its kind gives.";
    LINE "debug-info.line": "A subprogram with a line has a file, and a block with a column has a line.";
    DEFINITION "debug-info.definition":
        "A subprogram that is a definition has a unit; a declaration has no unit and no declaration.";
    DECLARATION_AS_SCOPE "debug-info.declaration-as-scope":
        "A location or a block is in a subprogram that is a definition.";
    RETAINED "debug-info.retained-node" with RetainedScopeCheck:
        "What a subprogram retains is local to that subprogram.";
    GLOBAL_VARIABLE "debug-info.global-variable":
        "A global variable expression has a variable, and a defined variable has a type.";
    MACRO "debug-info.macro": "A macro is a define or an undef, and a macro file starts a file.";
    EMBEDDED_SOURCE "debug-info.embedded-source" with EmbeddedSourceCheck:
        "Either every file of a compile unit embeds its source, or none does.";
}

#[inline]
pub(super) fn check(cx: &Context<'_>, node: NodeId) {
    let has = |key| !cx.link(node, key).is_null();
    match cx[node].kind {
        NodeKind::Location | NodeKind::LexicalBlockFile => is_in_a_definition(cx, node),
        NodeKind::LexicalBlock => {
            is_in_a_definition(cx, node);
            let fits = cx.number(node, Key::Line) != 0 || cx.number(node, Key::Column) == 0;
            ensure!(cx, fits, LINE @ (node, Key::Column), "{} has a column but no line", node);
        }
        NodeKind::Subprogram => subprogram(cx, node),
        NodeKind::File => checksum(cx, node),
        NodeKind::CompileUnit => {
            let is_named =
                cx.link(node, Key::File).as_node().is_some_and(|file| !cx.link(file, Key::Filename).is_null());
            ensure!(cx, is_named, NAME @ (node, Key::File), "the file of {} has no name", node);
            let kind = cx.number(node, Key::EmissionKind);
            ensure!(cx, kind <= 3, FIELD @ (node, Key::EmissionKind), "there is no kind of emission {kind}");
        }
        NodeKind::Module => ensure!(cx, has(Key::Name), NAME @ (node, Key::Name), "{} has no name", node),
        NodeKind::Macro => {
            ensure!(cx, has(Key::Name), NAME @ (node, Key::Name), "{} has no name", node);
            let fits = matches!(cx.number(node, Key::Type), DEFINE | UNDEFINE);
            ensure!(cx, fits, MACRO @ (node, Key::Type), "{} must be `DW_MACINFO_define` or `DW_MACINFO_undef`", node);
        }
        NodeKind::MacroFile => {
            let fits = cx.field(node, Key::Type).is_none_or(|field| field.number() == Some(START_FILE));
            ensure!(cx, fits, MACRO @ (node, Key::Type), "{} must be `DW_MACINFO_start_file`", node);
        }
        NodeKind::GlobalVariable => {
            let fits = has(Key::Type) || !cx.is_not_false(node, Key::IsDefinition);
            ensure!(cx, fits, GLOBAL_VARIABLE, "{} is a definition, so it needs a `type:`", node);
        }
        NodeKind::GlobalVariableExpression => global_variable_expression(cx, node),
        _ => {}
    }
}

#[inline]
fn is_in_a_definition(cx: &Context<'_>, node: NodeId) {
    if let Some(scope) =
        cx.node_of_kind(cx.link(node, Key::Scope), NodeKind::Subprogram).filter(|&scope| !cx.is_definition(scope))
    {
        fail!(cx, DECLARATION_AS_SCOPE @ (node, Key::Scope),
            "{} cannot be in {}, which is only a declaration", node, scope);
    }
}

fn checksum(cx: &Context<'_>, file: NodeId) {
    let digits = match cx.number(file, Key::ChecksumKind) {
        0 => return,
        1 => 32,
        2 => 40,
        3 => 64,
        kind => return fail!(cx, CHECKSUM @ (file, Key::ChecksumKind), "there is no kind of checksum {kind}"),
    };
    let fits = cx
        .text(cx.link(file, Key::Checksum))
        .is_some_and(|sum| sum.len() == digits && sum.iter().all(u8::is_ascii_hexdigit));
    ensure!(cx, fits, CHECKSUM @ (file, Key::Checksum), "a checksum of this kind is {digits} hexadecimal digits");
}

fn subprogram(cx: &Context<'_>, node: NodeId) {
    let [file, unit, declaration, retained] =
        [Key::File, Key::Unit, Key::Declaration, Key::RetainedNodes].map(|key| cx.link(node, key).as_node());
    ensure!(cx, file.is_some() || cx.number(node, Key::Line) == 0, LINE @ (node, Key::Line),
        "{} has a line but no file", node);
    types::has_one_reference_flag(cx, node);
    if let Some(declaration) = declaration.filter(|&declaration| cx.is_definition(declaration)) {
        fail!(cx, DEFINITION @ (node, Key::Declaration),
            "the `declaration:` of {} is {}, a definition", node, declaration);
    }
    if cx.is_definition(node) {
        let Some(unit) = unit else {
            return fail!(cx, DEFINITION, "{} is a definition, so it needs a `unit:`", node);
        };
        if let Some((file, main)) =
            file.zip(cx.link(unit, Key::File).as_node()).filter(|_| cx.has(Feature::EmbeddedSourceCheck))
        {
            let counts = |text: &[u8]| !text.is_empty() || !cx.has(Feature::EmptySourceIsNone);
            let has_source = |file| cx.text(cx.link(file, Key::Source)).is_some_and(counts);
            let fits = has_source(file) == has_source(main);
            ensure!(cx, fits, EMBEDDED_SOURCE @ (node, Key::File),
                "only one of {} and its unit's {} has a `source:`", file, main);
        }
    } else {
        let describes_calls = cx.number(node, Key::Flags) & FLAG_ALL_CALLS_DESCRIBED != 0;
        let has_declaration = declaration.is_some() && cx.has(Feature::NestedDeclarationCheck);
        for (key, is_there) in
            [(Key::Unit, unit.is_some()), (Key::Declaration, has_declaration), (Key::Flags, describes_calls)]
        {
            let what = if key == Key::Flags { "`DIFlagAllCallsDescribed`".into() } else { format!("a `{key}:`") };
            ensure!(cx, !is_there, DEFINITION @ (node, key),
                "{} is only a declaration, so it cannot have {what}", node);
        }
    }
    let retained = retained.filter(|_| cx.has(Feature::RetainedScopeCheck)).map_or(&[][..], |list| cx.fields(list));
    for local in retained.iter().filter_map(|field| field.metadata().as_node()) {
        let owner =
            fields::is_local_scope(cx, cx.link(local, Key::Scope)).then(|| cx.enclosing_subprogram(local)).flatten();
        if owner != Some(node) {
            report!(cx, RETAINED @ (node, Key::RetainedNodes), "{} retains {}, which is not local to it", node, local)
                .note((local, Key::Scope), "its scope is elsewhere");
        }
    }
}

/// A variable's `!dbg` leads no further than this, so it checks the variable and the expression itself.
fn global_variable_expression(cx: &Context<'_>, node: NodeId) {
    let Some(variable) = cx.link(node, Key::Var).as_node() else {
        return fail!(cx, GLOBAL_VARIABLE @ (node, Key::Var), "{} has no variable", node);
    };
    if let Some(expr) = cx.node_of_kind(cx.link(node, Key::Expr), NodeKind::Expression) {
        expression::check(cx, expr);
        expression::fragment_is_inside(cx, expr, variable);
    }
    if cx[variable].kind == NodeKind::GlobalVariable {
        super::check_node(cx, variable, &mut super::Unit::default());
    }
}
