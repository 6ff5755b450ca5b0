//! Debug records, and in LLVM 14, the calls to `llvm.dbg.*` that do their job.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{Feature, Form, InstId, Key, Metadata, NodeId, NodeKind, Opcode};
use rustc_hash::FxHashMap;

use super::expression;
use crate::analysis::dwarf;
use crate::analysis::{Body, Call};
use crate::context::Context;

rules! {
    VALUE "debug-info.record-value": "A record describes a value, a list of values, or with `!{}`, nothing.";
    OPERAND "debug-info.record-operand":
        "The other operands of a record are the nodes that it needs: a variable, an expression, a location and so on.";
    DECLARE "debug-info.declare-address" with DeclareAddressCheck: "`#dbg_declare` describes a pointer or an integer.";
    SCOPE "debug-info.record-scope": "The variable or label of a record is in the same subprogram as its location.";
    ARGUMENT "debug-info.argument-number": "No two variables of a function claim the same `arg:` number.";
    ENTRY_VALUE "debug-info.entry-value": "An entry value describes only a `swiftasync` parameter.";
    ASSIGNMENT "debug-info.assignment-id" with AssignmentTracking:
        "A `!DIAssignID` is on an `alloca`, a `store` or an intrinsic, and used by `#dbg_assign` \
        in that function alone.";
}

/// A record's opcode, and its operands with the location last.
struct Record {
    opcode: Opcode,
    operands: [Metadata; 7],
    location: Metadata,
}

#[inline]
fn record(cx: &Context<'_>, inst: InstId) -> Option<Record> {
    let metadata = |operand: &llvet_ir::Operand| cx.as_metadata(operand.value).unwrap_or(Metadata::Null);
    let (opcode, operands, location) = match cx[inst].opcode {
        opcode if opcode.is_debug_record() => {
            cx.operands(inst).split_last().map(|(last, rest)| (opcode, rest, metadata(last)))?
        }
        Opcode::Call if !cx.has(Feature::DebugRecords) => {
            let call = cx.call(inst)?;
            let opcode = match call.name() {
                names::DBG_VALUE => Opcode::DbgValue,
                names::DBG_DECLARE | names::DBG_ADDR => Opcode::DbgDeclare,
                names::DBG_ASSIGN => Opcode::DbgAssign,
                names::DBG_LABEL => Opcode::DbgLabel,
                _ => return None,
            };
            (opcode, call.arguments, cx.attachment(cx[inst].attachments, "dbg").map_or(Metadata::Null, Metadata::Node))
        }
        _ => return None,
    };
    Some(Record {
        opcode,
        operands: std::array::from_fn(|index| operands.get(index).map_or(Metadata::Null, metadata)),
        location,
    })
}

pub(super) fn check_all(cx: &Context<'_>, body: &Body<'_>) {
    let mut arguments = FxHashMap::default();
    for (inst, record) in cx.insts_of(body.id).filter_map(|inst| Some((inst, record(cx, inst)?))) {
        let cx = &cx.at(inst);
        if record.opcode == Opcode::DbgLabel {
            label(cx, &record);
        } else if let Some(variable) = variable(cx, body, &record) {
            claims_argument_once(cx, body, inst, variable, &mut arguments);
        }
    }
}

fn operand(cx: &Context<'_>, metadata: Metadata, kind: NodeKind, role: &str) -> Option<NodeId> {
    let node = cx.node_of_kind(metadata, kind);
    ensure!(cx, node.is_some(), OPERAND, "the {role} of this record must be a {kind}, not {}", metadata);
    node
}

fn label(cx: &Context<'_>, record: &Record) {
    let Some(label) = operand(cx, record.operands[0], NodeKind::Label, "label") else { return };
    // LLVM lets any node pass as the location of a label.
    if record.location.as_node().is_none_or(|node| cx[node].kind == NodeKind::Location)
        && let Some(location) = operand(cx, record.location, NodeKind::Location, "location")
    {
        shares_subprogram(cx, label, location);
    }
}

fn is_value_or_nothing(cx: &Context<'_>, metadata: Metadata) -> bool {
    metadata.as_value().is_some() || cx.node(metadata).is_some_and(|node| cx.elements(node).is_empty())
}

/// Checks a record of a variable, and gives the variable if it is the function's own and not an inlined one's.
fn variable(cx: &Context<'_>, body: &Body<'_>, record: &Record) -> Option<NodeId> {
    let [value, variable, expr, id, address, address_expr, _] = record.operands;
    let fits = is_value_or_nothing(cx, value) || cx.node_of_kind(value, NodeKind::ArgList).is_some();
    if !fits {
        fail!(cx, VALUE, "a record describes a value, a `!DIArgList` or `!{{}}`, not {}", value);
        return None;
    }
    if let Some(address) = value.as_value().filter(|_| record.opcode == Opcode::DbgDeclare) {
        let fits = cx.is_pointer(address.ty) || cx.is_int(address.ty);
        ensure!(cx, fits, DECLARE @ address,
            "`#dbg_declare` gives an address, but {} is {}; use `#dbg_value`", address, address.ty);
    }
    let variable = operand(cx, variable, NodeKind::LocalVariable, "variable")?;
    let expr = operand(cx, expr, NodeKind::Expression, "expression")?;
    if record.opcode == Opcode::DbgAssign {
        operand(cx, id, NodeKind::AssignId, "assignment");
        operand(cx, address_expr, NodeKind::Expression, "address expression");
        ensure!(
            cx,
            is_value_or_nothing(cx, address),
            VALUE,
            "the address of a record is a value or `!{{}}`, not {}",
            address
        );
    }
    if !cx.fields(expr).is_empty() {
        if cx.number(variable, Key::Flags) & dwarf::FLAG_ARTIFICIAL == 0 {
            expression::fragment_is_inside(cx, expr, variable);
        }
        let rule = match value.as_value().map(|operand| operand.value) {
            Some(value) if cx.is_undef(value) => ENTRY_VALUE.without(Feature::UndefEntryValues),
            Some(value) if body.is_argument_with(value, AttrKind::SwiftAsync) => {
                ENTRY_VALUE.without(Feature::SwiftAsyncEntryValues)
            }
            _ => ENTRY_VALUE,
        };
        ensure!(cx, !expression::is_entry_value(cx, expr), rule @ "DW_OP_LLVM_entry_value",
            "an entry value cannot describe {}", value);
    }
    let location = operand(cx, record.location, NodeKind::Location, "location")?;
    (shares_subprogram(cx, variable, location) && cx.link(location, Key::InlinedAt).is_null()).then_some(variable)
}

fn shares_subprogram(cx: &Context<'_>, subject: NodeId, location: NodeId) -> bool {
    let Some((own, other)) = cx.enclosing_subprogram(subject).zip(cx.enclosing_subprogram(location)) else {
        return false;
    };
    if own != other {
        report!(cx, SCOPE, "{} is in {}, but the location of its record is in {}", subject, own, other)
            .note((location, Key::Scope), "the location");
        return false;
    }
    true
}

fn claims_argument_once(
    cx: &Context<'_>,
    body: &Body<'_>,
    inst: InstId,
    variable: NodeId,
    claims: &mut FxHashMap<u64, (NodeId, InstId)>,
) {
    let number = cx.number(variable, Key::Arg);
    if number == 0 || cx.subprogram(body.id).is_none() {
        return;
    }
    if let Some((other, earlier)) = claims.insert(number, (variable, inst)).filter(|&(other, _)| other != variable) {
        let [name, other_name] =
            [variable, other].map(|variable| cx.text(cx.link(variable, Key::Name)).unwrap_or_default());
        report!(
            cx,
            ARGUMENT,
            "the variables {} and {} both claim to be argument {number} of {}",
            other_name,
            name,
            body.id
        )
        .note(earlier, "the other is described here")
        .note((variable, Key::Arg), "its number");
    }
}

pub(crate) fn assignment_id(cx: &Context<'_>, inst: InstId) {
    let opcode = cx[inst].opcode;
    let call = cx.call(inst).filter(|_| opcode == Opcode::Call);
    let call = call.filter(|call| call.function.is_some_and(|callee| cx.has_intrinsic_name(callee)));
    let is_transfer = |call: &Call<'_>| {
        matches!(
            call.name(),
            names::MEMCPY | names::MEMCPY_INLINE | names::MEMMOVE | names::MEMSET | names::MEMSET_INLINE
        )
    };
    let fits = matches!(opcode, Opcode::Alloca | Opcode::Store) || call.as_ref().is_some_and(is_transfer);
    let rule = if call.is_some() { ASSIGNMENT.without(Feature::AssignmentsOnAnyIntrinsic) } else { ASSIGNMENT };
    ensure!(cx, fits, rule @ "!DIAssignID",
        "`!DIAssignID` belongs on what assigns to memory, not on this {}", opcode);
}

/// LLVM attaches each id as it reads that id's line, if that is further down, so the last one read stays.
fn attached_id(cx: &Context<'_>, inst: InstId) -> Option<NodeId> {
    let ids = cx[cx[inst].attachments].iter().filter(|attachment| cx[attachment.kind] == *b"DIAssignID");
    ids.map(|attachment| attachment.node)
        .filter(|&id| !cx.is_further_up(id, inst))
        .max_by_key(|&id| cx.reading_order(id))
}

pub(super) fn assignments_stay_in_their_function(cx: &Context<'_>) {
    if !cx.has(Feature::AssignmentTracking) || cx.find_symbol("DIAssignID").is_none() {
        return;
    }
    let insts = || cx.top.globals.iter().flat_map(|&function| cx.insts_of(function).map(move |inst| (function, inst)));
    // For each id, the first and the last function in which it is attached.
    let mut homes = FxHashMap::default();
    for (function, id) in insts().filter_map(|(function, inst)| Some((function, attached_id(cx, inst)?))) {
        homes.entry(id).or_insert([function; 2])[1] = function;
    }
    for (function, inst) in insts() {
        // The location of a record is no use of a node.
        let uses = cx.operands(inst).iter().rev().skip(usize::from(cx[inst].opcode.is_debug_record()));
        for id in uses.filter_map(|operand| cx.as_metadata(operand.value)?.as_node()) {
            let is_attached = cx[id].kind == NodeKind::AssignId || cx.form() == Form::Bitcode;
            let Some(&homes) = homes.get(&id).filter(|_| is_attached) else { continue };
            let is_assignment = record(cx, inst).is_some_and(|record| record.opcode == Opcode::DbgAssign);
            if !is_assignment {
                let report = report!(cx, ASSIGNMENT @ inst, "only a `#dbg_assign` can use {}", id);
                // LLVM looks for the records that use a node where only a `DIAssignID` keeps them.
                if cx[id].kind != NodeKind::AssignId && cx.has(Feature::DebugRecords) {
                    report.undefined();
                }
            }
            if let Some(home) = homes.into_iter().find(|&home| home != function) {
                fail!(cx, ASSIGNMENT @ inst, "{} is attached in {}, so it cannot be used in {}", id, home, function);
            }
        }
    }
}
