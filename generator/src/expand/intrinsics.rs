//! Calls to intrinsics: fills the slots of a signature from the table, declares it, and supplies arguments.

use llvet_ir::facts::{Intrinsic, IntrinsicAttr, Overload, TypePattern};
use smol_str::format_smolstr;

use super::{Expander, Text};
use crate::Features;
use crate::choose::Choose;
use crate::grammar::Template;
use crate::spelling::{self, length, like, resized, scalar, scalar_width, with_width};

impl<'a> Expander<'a, '_, '_> {
    /// An intrinsic by its name without `llvm.`, or any allowed one of the group that `*name` stands for.
    pub(super) fn intrinsic(&mut self, name: &str) -> Option<Intrinsic> {
        let catalogue = &self.language.intrinsics;
        let found = match catalogue.group(name) {
            _ if self.is_stuck => None,
            Some(group) => group.pick(self.allowed, self.u),
            None => catalogue.named(name).or_else(|| self.bad_recipe(format_args!("there is no intrinsic `{name}`"))),
        };
        self.is_stuck = found.is_none();
        found
    }

    /// The result type, and the call from that type on. `callee` is `name` or `name[slot, ...]`. An argument is written
    /// without its type, unless it is variadic. Slots and arguments that are `_` or left out are made up.
    pub(super) fn intrinsic_call(&mut self, callee: &'a Template, arguments: &'a [Template]) -> Option<(Text, Text)> {
        let callee = self.text(callee);
        let (name, given) = callee.strip_suffix(']').and_then(|rest| rest.split_once('[')).unwrap_or((&callee, ""));
        let intrinsic = self.intrinsic(name)?;
        let slots = self.fill_slots(intrinsic, given);
        let result = self.instantiate(intrinsic.result(), &slots);
        let parameters: Vec<_> = intrinsic.parameters().map(|pattern| self.instantiate(pattern, &slots)).collect();

        let write_name = |out: &mut String| {
            out.extend([" @", intrinsic.name()]);
            for slot in &slots {
                out.push('.');
                spelling::mangle(slot, out);
            }
        };
        let write_signature = |out: &mut String| {
            let types = parameters.iter().map(Text::as_str).chain(intrinsic.is_variadic().then_some("..."));
            out.push('(');
            out.extend(types.flat_map(|ty| [", ", ty]).skip(1));
            out.push(')');
        };
        let declaration = self.capture(|this| {
            this.out.extend(["declare ", &result]);
            write_name(&mut this.out);
            write_signature(&mut this.out);
        });
        self.declare_intrinsic(declaration);
        let call = self.capture(|this| {
            this.out.push_str(&result);
            if intrinsic.is_variadic() {
                this.out.push(' ');
                write_signature(&mut this.out);
            }
            write_name(&mut this.out);
            this.write_arguments(intrinsic, &parameters, arguments);
        });
        Some((result, call))
    }

    pub(super) fn declare_intrinsic(&mut self, declaration: Text) {
        if self.is_restricted {
            self.require(Features::used_by(declaration.as_bytes(), self.language.dialect.version));
        }
        self.hoist(declaration);
    }

    fn write_arguments(&mut self, intrinsic: Intrinsic, parameters: &[Text], arguments: &'a [Template]) {
        self.out.push('(');
        for index in 0..parameters.len().max(arguments.len()) {
            let written = arguments.get(index).map_or(Text::new_static("_"), |argument| self.text(argument));
            self.out.push_str(if index > 0 && !written.is_empty() { ", " } else { "" });
            match (parameters.get(index), written.strip_suffix('_')) {
                (Some(ty), Some(attributes)) => {
                    self.out.extend([ty, " ", attributes]);
                    self.make_up_argument(intrinsic, index, ty.clone());
                }
                (Some(ty), None) => self.out.extend([ty, " ", &written]),
                (None, _) => self.out.push_str(&written),
            }
        }
        self.out.push(')');
    }

    fn make_up_argument(&mut self, intrinsic: Intrinsic, index: usize, ty: Text) {
        if !intrinsic.is_immediate(index) {
            return self.value(ty);
        }
        let range = intrinsic.parameter_attrs(index).find_map(|attribute| match attribute {
            IntrinsicAttr::Range(low, high) => Some([low, high - 1, low.midpoint(high - 1)]),
            _ => None,
        });
        match range.map(|range| self.u.one_of(range)) {
            Some(number) => self.write_number(number),
            None => self.apply(self.language.grammar.rule("immediate"), [ty]),
        }
    }

    fn fill_slots(&mut self, intrinsic: Intrinsic, given: &str) -> Vec<Text> {
        let mut leaves = Vec::new();
        [intrinsic.result()].into_iter().chain(intrinsic.parameters()).for_each(|it| collect_leaves(it, &mut leaves));
        let mut given = spelling::items(given);
        let mut slots: Vec<Text> = Vec::new();
        for leaf in &leaves {
            let rule = match **leaf {
                TypePattern::Any(slot, Overload::Integer | Overload::Any) if is_immediate(intrinsic, slot) => {
                    "machine_integer"
                }
                TypePattern::Any(slot, kind) => slot_rule(kind, leaves.iter().any(|leaf| takes_apart(leaf, slot))),
                TypePattern::AnyPointersLike(..) | TypePattern::AnyPointerToElementOf(..) => "",
                _ => continue,
            };
            slots.push(match given.next().filter(|&ty| ty != "_") {
                Some(ty) => ty.into(),
                None if rule.is_empty() => "".into(),
                None => self.ask(rule, []),
            });
        }
        for leaf in leaves {
            if let TypePattern::AnyPointersLike(slot, model) = *leaf
                && slots[usize::from(slot)].is_empty()
            {
                let model = slots[usize::from(model)].clone();
                slots[usize::from(slot)] = like(&model, &self.pointer(0, scalar(&model)));
            } else if let TypePattern::AnyPointerToElementOf(slot, model) = *leaf
                && slots[usize::from(slot)].is_empty()
            {
                slots[usize::from(slot)] = self.pointer(0, scalar(&slots[usize::from(model)]));
            }
        }
        slots
    }

    fn pointer(&self, space: u32, pointee: &str) -> Text {
        spelling::pointer(space, pointee, self.language.dialect)
    }

    fn instantiate(&self, pattern: &TypePattern, slots: &[Text]) -> Text {
        let slot = |slot: u8| &*slots[usize::from(slot)];
        let of = |pattern| self.instantiate(pattern, slots);
        let rescaled = |ty, times: u32, parts: u32| with_width(ty, scalar_width(ty) * times / parts);
        match *pattern {
            TypePattern::Void => "void".into(),
            TypePattern::Half => "half".into(),
            TypePattern::BFloat => "bfloat".into(),
            TypePattern::Float => "float".into(),
            TypePattern::Double => "double".into(),
            TypePattern::Fp128 => "fp128".into(),
            TypePattern::PpcFp128 => "ppc_fp128".into(),
            TypePattern::Token => "token".into(),
            TypePattern::Metadata => "metadata".into(),
            TypePattern::X86Mmx => "x86_mmx".into(),
            TypePattern::X86Amx => "x86_amx".into(),
            TypePattern::AArch64SvCount => "target(\"aarch64.svcount\")".into(),
            TypePattern::Any(n, _)
            | TypePattern::AnyPointersLike(n, _)
            | TypePattern::AnyPointerToElementOf(n, _)
            | TypePattern::Same(n) => slots[usize::from(n)].clone(),
            TypePattern::Int(width) => format_smolstr!("i{width}"),
            TypePattern::Pointer(space, pointee) => self.pointer(space, &pointee.map_or("i8".into(), of)),
            TypePattern::Vector(length, element) => format_smolstr!("<{length} x {}>", of(element)),
            TypePattern::ScalableVector(length, element) => format_smolstr!("<vscale x {length} x {}>", of(element)),
            TypePattern::Struct(fields) => {
                format_smolstr!("{{ {} }}", fields.iter().map(of).collect::<Vec<_>>().join(", "))
            }
            TypePattern::Extended(n) => like(slot(n), &rescaled(slot(n), 2, 1)),
            TypePattern::Truncated(n) => like(slot(n), &rescaled(slot(n), 1, 2)),
            TypePattern::Fraction(n, parts) => resized(slot(n), length(slot(n)) / u64::from(parts), scalar(slot(n))),
            TypePattern::Subdivided(n, parts) => {
                resized(slot(n), length(slot(n)) * u64::from(parts), &rescaled(slot(n), 1, parts.into()))
            }
            TypePattern::ElementOf(n) => scalar(slot(n)).into(),
            TypePattern::IntegerVectorLike(n) => like(slot(n), &format_smolstr!("i{}", scalar_width(slot(n)))),
            TypePattern::ShapedLike(n, element) => like(slot(n), &of(element)),
            TypePattern::PointerTo(n) => self.pointer(0, slot(n)),
            TypePattern::PointerToElementOf(n) => self.pointer(0, scalar(slot(n))),
        }
    }
}

fn collect_leaves(pattern: &'static TypePattern, leaves: &mut Vec<&'static TypePattern>) {
    match *pattern {
        TypePattern::Struct(fields) => fields.iter().for_each(|field| collect_leaves(field, leaves)),
        TypePattern::Pointer(_, Some(inner)) | TypePattern::ShapedLike(_, inner) => collect_leaves(inner, leaves),
        _ => leaves.push(pattern),
    }
}

/// Whether some `immarg` parameter has the slot's type.
fn is_immediate(intrinsic: Intrinsic, slot: u8) -> bool {
    intrinsic.parameters().enumerate().any(|(index, pattern)| {
        matches!(*pattern, TypePattern::Any(n, _) | TypePattern::Same(n) if n == slot) && intrinsic.is_immediate(index)
    })
}

/// Whether a pattern splits, widens or looks into a slot's type, which must then be a vector that allows it.
fn takes_apart(pattern: &TypePattern, slot: u8) -> bool {
    use TypePattern::*;
    matches!(*pattern, Extended(n) | Truncated(n) | Fraction(n, _) | Subdivided(n, _) | ElementOf(n)
        | IntegerVectorLike(n) | PointerToElementOf(n) | AnyPointersLike(_, n) if n == slot)
}

/// The rule that makes up a type for a slot.
fn slot_rule(kind: Overload, is_taken_apart: bool) -> &'static str {
    match (kind, is_taken_apart) {
        (Overload::Pointer, _) => "pointer",
        (Overload::Float, true) => "divisible_floats",
        (_, true) => "divisible_integers",
        (Overload::Any, _) => "primitive",
        (Overload::Integer, _) => "integers",
        (Overload::Float, _) => "floats",
        (Overload::Vector, _) => "vector",
    }
}
