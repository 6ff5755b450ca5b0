//! A dialect's intrinsics, by name and in the groups that recipes pick from.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::sync::OnceLock;

use arbitrary::Unstructured;
use llvet_ir::Version;
use llvet_ir::facts::{Intrinsic, IntrinsicAttr, Overload, TypePattern};
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use crate::choose::Choose;
use crate::features::{self, Feature, Features};

/// The starts of the names of intrinsics that need more than a matching signature. Recipes write their valid uses.
const PARTICULAR: &str = include_str!("../../recipes/particular-intrinsics.txt");

const TARGETS: &str = "aarch64 amdgcn arm bpf dx hexagon loongarch mips nvvm ppc r600 riscv s390 spv ve wasm x86 xcore";

#[derive(Default)]
pub(super) struct Catalogue {
    by_name: FxHashMap<&'static str, Intrinsic>,
    particular: Group,
    /// Those of the rest that belong to no target. They are few, and would be lost among the others.
    portable: Group,
    targeted: Group,
    /// Those of older dialects that have since gone or changed, which LLVM's reader may upgrade.
    outdated: Group,
}

impl Catalogue {
    pub(super) fn new(version: Version) -> Catalogue {
        let lines = PARTICULAR.lines().filter(|line| !line.starts_with('#'));
        let mut particular: Vec<_> = lines.flat_map(str::split_whitespace).collect();
        particular.sort_unstable();
        let targets: Vec<_> = TARGETS.split(' ').collect();
        let (mut catalogue, mut attribute_lists) = (Catalogue::default(), FxHashSet::default());
        for intrinsic in Intrinsic::all(version) {
            let name = intrinsic.short_name();
            catalogue.by_name.insert(name, intrinsic);
            // No constant may be passed as a tile.
            let takes_tile = intrinsic.parameters().any(|pattern| *pattern == TypePattern::X86Amx);
            let nearest_start = particular[..particular.partition_point(|&start| start <= name)].last();
            let group = if takes_tile || nearest_start.is_some_and(|start| name.starts_with(start)) {
                &mut catalogue.particular
            } else if name.split_once('.').is_some_and(|(first, _)| targets.contains(&first)) {
                &mut catalogue.targeted
            } else {
                &mut catalogue.portable
            };
            group.members.push(intrinsic);
            if attribute_lists.insert(hash_of_attributes(intrinsic)) {
                group.unlike.push(intrinsic);
            }
        }
        let older = Version::ALL.iter().filter(|&&other| other < version).flat_map(|&other| Intrinsic::all(other));
        let has_changed = |old: &Intrinsic| {
            let outline = |it: &Intrinsic| (it.parameters().len(), it.is_overloaded(), discriminant(it.result()));
            catalogue.by_name.get(old.short_name()).map(outline) != Some(outline(old))
        };
        catalogue.outdated.members = older.filter(has_changed).collect();
        catalogue
    }

    /// By its name without `llvm.`. A mutation may lead to a recipe of another dialect, so those are searched too.
    pub(super) fn named(&self, name: &str) -> Option<Intrinsic> {
        self.by_name.get(name).copied().or_else(|| {
            let name = format!("llvm.{name}");
            Version::ALL.iter().find_map(|&version| Intrinsic::lookup(name.as_bytes(), version))
        })
    }

    pub(super) fn group(&self, name: &str) -> Option<&Group> {
        Some(match name {
            "*particular" => &self.particular,
            "*portable" => &self.portable,
            "*outdated" if !self.outdated.members.is_empty() => &self.outdated,
            "*targeted" | "*outdated" => &self.targeted,
            _ => return None,
        })
    }
}

#[derive(Default)]
pub(super) struct Group {
    members: Vec<Intrinsic>,
    /// One member for each list of attributes. Thousands share a few lists, and would crowd out the rest.
    unlike: Vec<Intrinsic>,
    /// The members by the features that they need. There are few such classes, so a pick can look at them all.
    classes: OnceLock<Vec<(Features, Vec<Intrinsic>)>>,
}

impl Group {
    pub(super) fn pick(&self, allowed: Features, u: &mut Unstructured) -> Option<Intrinsic> {
        if allowed == Features::ALL {
            let is_unlike = !self.unlike.is_empty() && u.one_in(3);
            return u.pick(if is_unlike { &self.unlike } else { &self.members }).copied();
        }
        let classes = self.classes.get_or_init(|| {
            let mut members: Vec<_> = self.members.iter().map(|&member| (needs(member), member)).collect();
            members.sort_by_key(|&(needs, _)| needs);
            let classes = members.chunk_by(|one, other| one.0 == other.0);
            classes.map(|class| (class[0].0, class.iter().map(|&(_, member)| member).collect())).collect()
        });
        // Going by class gives a target of ten intrinsics a fair share beside one of thousands.
        let (_, class) = u.pick_from(classes.iter().filter(|&&(needs, _)| allowed.contains_all(needs)))?;
        u.pick(class).copied()
    }
}

fn hash_of_attributes(intrinsic: Intrinsic) -> u64 {
    let (mut hasher, memory) = (FxHasher::default(), intrinsic.memory());
    (intrinsic.function_attrs(), memory.reads, memory.writes, discriminant(&memory.reach)).hash(&mut hasher);
    let of_parameters = (0..intrinsic.parameters().len()).flat_map(|index| intrinsic.parameter_attrs(index));
    for attribute in intrinsic.result_attrs().chain(of_parameters) {
        match attribute {
            IntrinsicAttr::Range(low, high) => (low, high).hash(&mut hasher),
            IntrinsicAttr::Flag(kind) => kind.hash(&mut hasher),
            IntrinsicAttr::Align(bytes) | IntrinsicAttr::Dereferenceable(bytes) => bytes.hash(&mut hasher),
        }
    }
    hasher.finish()
}

fn needs(intrinsic: Intrinsic) -> Features {
    let of_name = features::of_intrinsic(intrinsic.short_name().as_bytes());
    let of_types = intrinsic.parameters().chain([intrinsic.result()]).fold(of_name, |all, it| all | of_pattern(it));
    if intrinsic.is_variadic() { of_types.with(Feature::Varargs) } else { of_types }
}

fn of_pattern(pattern: &TypePattern) -> Features {
    use TypePattern::*;
    let (feature, parts) = match *pattern {
        Int(1 | 8 | 16 | 32 | 64) => return Features::NONE,
        Int(_) => (Feature::OddIntegers, &[][..]),
        Float | Double | Any(_, Overload::Float) => (Feature::Floats, &[][..]),
        Half | BFloat | Fp128 | PpcFp128 => (Feature::UnusualFloats, &[][..]),
        Token => (Feature::Tokens, &[][..]),
        Metadata => (Feature::Metadata, &[][..]),
        X86Mmx | X86Amx | AArch64SvCount => (Feature::TargetTypes, &[][..]),
        Pointer(0, _) | Any(_, Overload::Pointer) | AnyPointersLike(..) => (Feature::Pointers, &[][..]),
        Pointer(..) => (Feature::AddressSpaces, &[][..]),
        Any(_, Overload::Vector) => (Feature::Vectors, &[][..]),
        Vector(_, element) => (Feature::Vectors, std::slice::from_ref(element)),
        ScalableVector(_, element) => (Feature::ScalableVectors, std::slice::from_ref(element)),
        Struct(fields) => (Feature::Structs, fields),
        _ => return Features::NONE,
    };
    parts.iter().fold(feature.with_needs(), |all, part| all | of_pattern(part))
}
