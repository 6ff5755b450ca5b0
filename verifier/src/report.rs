//! Reporting: the macros that rules are written with, and how things are named and pointed at.
//!
//! In each macro, `RULE @ place` points the report at a [`Place`] other than the entity being checked, and each `{}`
//! in the message is filled through [`Show`]. A check that depends on the release is reported as `RULE.with(CHECK)`
//! or `RULE.without(CONSTRUCT)`, which also tells the user which releases would accept it.

use std::fmt::{self, Display};

use llvet_ir::facts::AttrKind;
use llvet_ir::{
    ArgumentId, Attribute, BlockId, Feature, GlobalId, InstId, Key, Metadata, Module, Name, NodeId, NodeKind, Version,
    Versions,
};
use llvet_ir::{Entity, Form, Opcode, Operand, Symbol, TypeId, Value};

use crate::context::{Context, Sink};
use crate::diagnostic::{Mark, keep_first};
use crate::{Diagnostic, Rule};

/// Formats a message.
macro_rules! message {
    ($cx:expr, $format:literal $(, $arg:expr)* $(,)?) => {
        format!($format $(, $crate::report::Shown($cx.module, &$arg))*)
    };
}

/// Reports that a rule does not hold. Its value is a [`Report`], to add notes to.
macro_rules! report {
    ($cx:expr, $($rule:ident)::+ $(.$gate:ident($feature:expr))? $(@ $place:expr)?, $($message:tt)*) => {
        $cx.report($($rule)::+$(.$gate($feature))?, &($($place)?), || message!($cx, $($message)*))
    };
}

/// Reports that a rule does not hold.
macro_rules! fail {
    ($($report:tt)*) => {{
        report!($($report)*);
    }};
}

/// Reports unless a condition holds.
macro_rules! ensure {
    ($cx:expr, $holds:expr, $($report:tt)*) => {{
        let holds: bool = $holds;
        if !holds {
            fail!($cx, $($report)*);
        }
    }};
}

/// Like `ensure!`, for what only LLVM's text reader checks: see [`Context::assumed`].
macro_rules! assume {
    ($cx:ident, $holds:expr, $($report:tt)*) => {{
        let holds: bool = $holds;
        if !holds {
            $cx.assumed(|$cx| fail!($cx, $($report)*));
        }
    }};
}

/// Like `ensure!`, and its value is whether the condition holds or the rule is switched off.
macro_rules! passes {
    ($cx:expr, $holds:expr, $($rule:ident)::+ $(.$gate:ident($feature:expr))? $(@ $place:expr)?, $($message:tt)*) => {{
        let passes: bool = $holds || !$cx.enforces($($rule)::+$(.$gate($feature))?);
        ensure!($cx, passes, $($rule)::+$(.$gate($feature))? $(@ $place)?, $($message)*);
        passes
    }};
}

/// The diagnostic just reported, to add to it. It does nothing if the rule is switched off.
pub(crate) struct Report<'a>(Option<&'a Context<'a>>);

impl<'a> Context<'a> {
    #[cold]
    pub(crate) fn report(&'a self, rule: Rule, place: &dyn Place, message: impl FnOnce() -> String) -> Report<'a> {
        if !self.enforces(rule) {
            return Report(None);
        }
        match self.sink {
            Sink::DryRun(has_failed) => has_failed.set(true),
            Sink::Diagnostics(diagnostics) => {
                let (mut message, cause) = (message(), rule.cause());
                message.extend(cause.map(|(feature, others)| hint(feature, others, self.version())));
                let (rule, feature) = (Rule(rule.0, None), cause.map(|cause| cause.0));
                let (primary, notes) = (place.mark(self), Vec::new());
                let diagnostic = Diagnostic {
                    rule,
                    feature,
                    message,
                    primary,
                    notes,
                    is_undefined: self.is_assumed,
                    omitted: Vec::new(),
                };
                let diagnostics = &mut *diagnostics.borrow_mut();
                if let Some(count) = self.facts.options.most_kept
                    && diagnostics.len() / 8 > count.get()
                {
                    keep_first(diagnostics, self.module, count.get());
                }
                diagnostics.push(diagnostic);
            }
        }
        Report(Some(self))
    }

    /// Makes checks that only LLVM's text reader makes. Of bitcode, LLVM takes them for granted, so there they are
    /// strict, and their faults leave LLVM undefined.
    #[inline]
    pub(crate) fn assumed(&self, check: impl FnOnce(&Context<'_>)) {
        match self.form() {
            Form::Text => check(self),
            Form::Bitcode if self.facts.options.is_strict() => check(&Context { is_assumed: true, ..*self }),
            Form::Bitcode => {}
        }
    }

    pub(crate) fn enforces(&self, rule: Rule) -> bool {
        rule.versions().contains(self.version()) && self.facts.options.enforces(rule)
    }
}

/// What to add to a message about something that the `others` let pass.
fn hint(feature: Feature, others: Versions, version: Version) -> String {
    let advice = feature.advice().filter(|_| others.iter().all(|other| other < version));
    let advice = advice.map_or(String::new(), |advice| format!(": {advice}"));
    let verb = match (feature.accepts_example(), others.iter().count()) {
        (true, 1) => "accepts it",
        (true, _) => "accept it",
        (false, 1) => "does not check this",
        (false, _) => "do not check this",
    };
    format!("{advice}; LLVM {others} {verb}")
}

impl Report<'_> {
    fn amend(self, change: impl FnOnce(&Context<'_>, &mut Diagnostic)) -> Self {
        if let Some(cx) = self.0
            && let Sink::Diagnostics(diagnostics) = cx.sink
            && let Some(diagnostic) = diagnostics.borrow_mut().last_mut()
        {
            change(cx, diagnostic);
        }
        self
    }

    /// Says more, under the place at fault.
    pub(crate) fn label(self, label: impl Into<String>) -> Self {
        self.amend(|_, diagnostic| diagnostic.primary.label = label.into())
    }

    /// Says that LLVM's own behaviour is undefined on this fault.
    pub(crate) fn undefined(self) -> Self {
        self.amend(|_, diagnostic| diagnostic.is_undefined = true)
    }

    /// Points at the other end of the problem.
    pub(crate) fn note(self, place: impl Place, label: impl Into<String>) -> Self {
        self.amend(|cx, diagnostic| diagnostic.notes.push(Mark { label: label.into(), ..place.mark(cx) }))
    }
}

/// Something that a report can point at. An id stands for a definition, and anything else for a token in the entity
/// being checked.
pub(crate) trait Place {
    fn mark(&self, cx: &Context<'_>) -> Mark;
}

fn mark(entity: impl Into<Entity>, token: Option<String>) -> Mark {
    Mark { entity: entity.into(), token, ..Mark::default() }
}

fn first_token(spelling: impl Display) -> Option<String> {
    let spelling = spelling.to_string();
    Some(spelling.get(llvet_ir::tokens(spelling.as_bytes()).next()?)?.to_owned())
}

macro_rules! places {
    ($($ty:ty: |$cx:ident, $this:pat_param| $mark:expr,)*) => {$(
        impl Place for $ty {
            fn mark(&self, $cx: &Context<'_>) -> Mark {
                let $this = *self;
                $mark
            }
        }
    )*};
}

places! {
    (): |cx, ()| mark(cx.entity, None),
    Entity: |_cx, entity| mark(entity, None),
    &str: |cx, token| mark(cx.entity, Some(token.to_owned())),
    AttrKind: |cx, kind| kind.name().mark(cx),
    Symbol: |cx, string| mark(cx.entity, Some(format!("\"{}\"", cx[string].escape_ascii()))),
    Value: |cx, value| mark(cx.entity, first_token(cx.display_value(value))),
    Operand: |cx, operand| operand.value.mark(cx),
    InstId: |_cx, inst| mark(inst, None),
    BlockId: |_cx, block| mark(block, None),
    GlobalId: |_cx, global| mark(global, None),
    ArgumentId: |cx, argument| mark(argument, first_token(cx.display_value(Value::Argument(argument)))),
    NodeId: |_cx, node| mark(node, None),
    (NodeId, Key): |_cx, (node, key)| mark(node, Some(format!("{key}:"))),
}

/// Something that a message can name.
pub(crate) trait Show {
    fn show(&self, module: &Module, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

pub(crate) struct Shown<'a>(pub(crate) &'a Module, pub(crate) &'a dyn Show);

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.show(self.0, f)
    }
}

macro_rules! shows {
    ($($ty:ty: |$module:ident, $this:ident, $f:ident| $show:expr,)*) => {$(
        impl Show for $ty {
            fn show(&self, $module: &Module, $f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let $this = self;
                $show
            }
        }
    )*};
}

shows! {
    &str: |_module, text, f| f.write_str(text),
    String: |_module, text, f| f.write_str(text),
    usize: |_module, number, f| write!(f, "{number}"),
    u64: |_module, number, f| write!(f, "{number}"),
    &[u8]: |_module, text, f| write!(f, "`\"{}\"`", text[..text.len().min(80)].escape_ascii()),
    Symbol: |module, symbol, f| (&module[*symbol]).show(module, f),
    Opcode: |_module, opcode, f| write!(f, "`{opcode}`"),
    Key: |_module, key, f| write!(f, "`{key}:`"),
    AttrKind: |_module, kind, f| write!(f, "`{}`", kind.name()),
    &Attribute: |module, attribute, f| write!(f, "`{}`", module.display_attribute(attribute)),
    TypeId: |module, ty, f| write!(f, "`{}`", module.display_type(*ty)),
    Value: |module, value, f| write!(f, "`{}`", module.display_value(*value)),
    Operand: |module, operand, f| operand.value.show(module, f),
    BlockId: |module, block, f| Value::Block(*block).show(module, f),
    GlobalId: |module, global, f| Value::Global(*global).show(module, f),
    ArgumentId: |module, argument, f| Value::Argument(*argument).show(module, f),
    InstId: |module, inst, f| match module[*inst].name {
        Name::Unnamed => write!(f, "the `{}`", module[*inst].opcode),
        _ => Value::Inst(*inst).show(module, f),
    },
    NodeId: |module, node, f| match (module[*node].number, module[*node].kind) {
        (Some(number), NodeKind::Tuple) => write!(f, "the tuple `!{number}`"),
        (Some(number), kind) => write!(f, "the {kind} `!{number}`"),
        (None, NodeKind::Tuple) => f.write_str("a tuple"),
        (None, kind) => write!(f, "a {kind}"),
    },
    Metadata: |module, metadata, f| match *metadata {
        Metadata::Null => f.write_str("null"),
        Metadata::Node(node) => node.show(module, f),
        Metadata::String(string) => write!(f, "the string {}", Shown(module, &string)),
        Metadata::Value(Operand { ty, value }) => {
            write!(f, "`{} {}`", module.display_type(ty), module.display_value(value))
        }
    },
}

/// `1 thing` or `2 things`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
