//! Calls to intrinsics: fills the slots of a signature from the table, declares it, and supplies arguments.

use arbitrary::Unstructured;
use llvet_ir::Version;
use llvet_ir::facts::{Intrinsic, IntrinsicAttr, Overload, TypePattern};

use super::{Expander, Text};
use crate::choose::Choose;
use crate::grammar::Template;
use crate::spelling::{self, length, like, resized, scalar, scalar_width, with_width};

/// The starts of the names of intrinsics that need more than a matching signature. Recipes write their valid uses.
const PARTICULAR: &str = include_str!("../../recipes/particular-intrinsics.txt");

/// The names of a dialect's intrinsics, less `llvm.`, in the groups that recipes draw from.
#[derive(Default)]
pub(super) struct Catalogue {
    particular: Vec<&'static str>,
    /// The others, of which there are far fewer than of the targets'.
    portable: Vec<&'static str>,
    plain: Vec<&'static str>,
}

impl Catalogue {
    pub(super) fn new(version: Version) -> Catalogue {
        const TARGETS: &str = "aarch64 amdgcn arm bpf dx hexagon loongarch mips nvvm ppc r600 riscv s390 spv ve wasm \
                               x86 xcore";
        let particular: Vec<_> =
            PARTICULAR.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect();
        let targets: Vec<_> = TARGETS.split(' ').collect();
        let mut catalogue = Catalogue::default();
        for intrinsic in Intrinsic::all(version) {
            let name = &intrinsic.name()["llvm.".len()..];
            // No constant may be passed as a tile.
            let takes_tile = intrinsic.parameters().any(|pattern| *pattern == TypePattern::X86Amx);
            if takes_tile || particular.iter().any(|start| name.starts_with(start)) {
                catalogue.particular.push(name);
            } else if name.split_once('.').is_some_and(|(first, _)| targets.contains(&first)) {
                catalogue.plain.push(name);
            } else {
                catalogue.portable.push(name);
            }
        }
        catalogue
    }

    pub(super) fn name(&self, group: &str, u: &mut Unstructured) -> &'static str {
        let names = match group {
            "particular" => &self.particular,
            "portable" => &self.portable,
            _ => &self.plain,
        };
        names[u.below(names.len())]
    }
}

impl<'a> Expander<'a, '_, '_> {
    /// The result type, and the call from that type on. `callee` is `name` or `name[slot, ...]`. An argument is written
    /// without its type, unless it is variadic. Slots and arguments that are `_` or left out are made up.
    pub(super) fn intrinsic_call(&mut self, callee: &'a Template, arguments: &'a [Template]) -> (Text, String) {
        let callee = self.text(callee);
        let (name, given) = callee.strip_suffix(']').and_then(|rest| rest.split_once('[')).unwrap_or((&callee, ""));
        let mut name = format!("llvm.{name}");
        let mut dialects = [self.book.version].into_iter().chain(Version::ALL.iter().copied());
        let intrinsic = dialects.find_map(|version| Intrinsic::lookup(name.as_bytes(), version));
        let intrinsic = intrinsic.unwrap_or_else(|| panic!("a recipe calls the unknown `{name}`"));

        let slots = self.fill_slots(intrinsic, given);
        slots.iter().for_each(|slot| name.extend([".", &spelling::mangled(slot)]));
        let result = self.instantiate(intrinsic.result(), &slots);
        let parameters: Vec<_> = intrinsic.parameters().map(|pattern| self.instantiate(pattern, &slots)).collect();
        let mut signature = parameters.join(", ");
        if intrinsic.is_variadic() {
            signature += if parameters.is_empty() { "..." } else { ", ..." };
        }
        self.hoist(format!("declare {result} @{name}({signature})").into());

        let mut call = if intrinsic.is_variadic() {
            format!("{result} ({signature}) @{name}(")
        } else {
            format!("{result} @{name}(")
        };
        for index in 0..parameters.len().max(arguments.len()) {
            let written = arguments.get(index).map(|argument| self.text(argument));
            let written = written.as_deref().unwrap_or("_");
            call += if index > 0 && !written.is_empty() { ", " } else { "" };
            match (parameters.get(index), written.strip_suffix('_')) {
                (Some(ty), Some(attributes)) => {
                    call.extend([ty, " ", attributes, &self.argument(intrinsic, index, ty)])
                }
                (Some(ty), None) => call.extend([ty, " ", written]),
                (None, _) => call += written,
            }
        }
        (result, call + ")")
    }

    fn argument(&mut self, intrinsic: Intrinsic, index: usize, ty: &Text) -> Text {
        if !intrinsic.is_immediate(index) {
            return self.capture(|this| this.value(ty.clone()));
        }
        let range = intrinsic.parameter_attrs(index).find_map(|attribute| match attribute {
            IntrinsicAttr::Range(low, high) => Some([low, high - 1, low.midpoint(high - 1)]),
            _ => None,
        });
        match range {
            Some(range) => self.u.one_of(range).to_string().into(),
            None => self.ask("immediate", [ty.clone()]),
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
                TypePattern::AnyPointersLike(..) => "",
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
                slots[usize::from(slot)] = like(&model, &self.pointer(0, scalar(&model))).into();
            }
        }
        slots
    }

    fn pointer(&self, space: u32, pointee: &str) -> String {
        match (self.book.version.has_typed_pointers(), space) {
            (true, 0) => format!("{pointee}*"),
            (true, _) => format!("{pointee} addrspace({space})*"),
            (false, 0) => "ptr".to_owned(),
            (false, _) => format!("ptr addrspace({space})"),
        }
    }

    fn instantiate(&self, pattern: &TypePattern, slots: &[Text]) -> Text {
        let slot = |slot: u8| &*slots[usize::from(slot)];
        let of = |pattern| self.instantiate(pattern, slots);
        let rescaled = |ty, times: u32, parts: u32| with_width(ty, scalar_width(ty) * times / parts);
        Text::from(match *pattern {
            TypePattern::Void => return "void".into(),
            TypePattern::Half => return "half".into(),
            TypePattern::BFloat => return "bfloat".into(),
            TypePattern::Float => return "float".into(),
            TypePattern::Double => return "double".into(),
            TypePattern::Fp128 => return "fp128".into(),
            TypePattern::PpcFp128 => return "ppc_fp128".into(),
            TypePattern::Token => return "token".into(),
            TypePattern::Metadata => return "metadata".into(),
            TypePattern::X86Mmx => return "x86_mmx".into(),
            TypePattern::X86Amx => return "x86_amx".into(),
            TypePattern::AArch64SvCount => return "target(\"aarch64.svcount\")".into(),
            TypePattern::Any(n, _) | TypePattern::AnyPointersLike(n, _) | TypePattern::Same(n) => {
                return slots[usize::from(n)].clone();
            }
            TypePattern::Int(width) => format!("i{width}"),
            TypePattern::Pointer(space, pointee) => self.pointer(space, &pointee.map_or("i8".into(), of)),
            TypePattern::Vector(length, element) => format!("<{length} x {}>", of(element)),
            TypePattern::ScalableVector(length, element) => format!("<vscale x {length} x {}>", of(element)),
            TypePattern::Struct(fields) => format!("{{ {} }}", fields.iter().map(of).collect::<Vec<_>>().join(", ")),
            TypePattern::Extended(n) => like(slot(n), &rescaled(slot(n), 2, 1)),
            TypePattern::Truncated(n) => like(slot(n), &rescaled(slot(n), 1, 2)),
            TypePattern::Fraction(n, parts) => resized(slot(n), length(slot(n)) / u64::from(parts), scalar(slot(n))),
            TypePattern::Subdivided(n, parts) => {
                resized(slot(n), length(slot(n)) * u64::from(parts), &rescaled(slot(n), 1, parts.into()))
            }
            TypePattern::ElementOf(n) => scalar(slot(n)).to_owned(),
            TypePattern::IntegerVectorLike(n) => like(slot(n), &format!("i{}", scalar_width(slot(n)))),
            TypePattern::ShapedLike(n, element) => like(slot(n), &of(element)),
            TypePattern::PointerTo(n) => self.pointer(0, slot(n)),
            TypePattern::PointerToElementOf(n) => self.pointer(0, scalar(slot(n))),
        })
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
