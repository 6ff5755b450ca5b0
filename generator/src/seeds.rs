//! Real modules to make faults in, cut down to a size at which LLVM judges thousands a second.

use std::sync::OnceLock;

use arbitrary::Unstructured;
use llvet_ir::{ConstantKind, GlobalId, GlobalKind, Key, Linkage, List, Module, NodeKind, Value, Version};
use rustc_hash::FxHashSet;

use crate::Features;
use crate::choose::Choose;

/// A seed of up to this many bytes is used as it is, and a piece of a larger one may be twice as long.
const SMALL: usize = 3000;

/// How many functions of one module become seeds.
const MOST_PIECES: usize = 64;

/// How many seeds are looked at for one that keeps to the allowed features.
const MOST_TRIED: usize = 64;

pub(crate) struct Seeds {
    version: Version,
    /// Each with its features, which are found when they first matter.
    pieces: Vec<(Vec<u8>, OnceLock<Features>)>,
}

impl Seeds {
    pub(crate) fn empty(version: Version) -> Seeds {
        Seeds { version, pieces: Vec::new() }
    }

    pub(crate) fn built_in(version: Version) -> Seeds {
        let pieces = built_in(version).flat_map(|seed| pieces(seed, version));
        // No release upgrades the `asm goto` that lists its destinations among its arguments.
        let is_outdated = |piece: &Vec<u8>| {
            let holds = |word: &str| String::from_utf8_lossy(piece).contains(word);
            version.has(llvet_ir::Feature::AsmLabelCheck) && holds("callbr") && holds("blockaddress")
        };
        Seeds { version, pieces: pieces.filter(|it| !is_outdated(it)).map(|it| (it, OnceLock::new())).collect() }
    }

    /// Says whether anything was left of the module.
    pub(crate) fn add(&mut self, text: &[u8]) -> bool {
        let before = self.pieces.len();
        self.pieces.extend(pieces(text, self.version).into_iter().map(|piece| (piece, OnceLock::new())));
        self.pieces.len() > before
    }

    pub(crate) fn pick(&self, allowed: Features, u: &mut Unstructured) -> Option<&[u8]> {
        let (earlier, later) = self.pieces.split_at(u.below(self.pieces.len()));
        let is_allowed = |(text, features): &&(Vec<u8>, OnceLock<Features>)| {
            allowed == Features::ALL
                || allowed.contains_all(*features.get_or_init(|| Features::used_by(text, self.version)))
        };
        later.iter().chain(earlier).take(MOST_TRIED).find(is_allowed).map(|(text, _)| &text[..])
    }
}

macro_rules! seeds {
    ($($file:literal),*) => { &[$(include_bytes!(concat!("../seeds/", $file, ".ll"))),*] };
}

const TYPED: &[&[u8]] = seeds!["typed/c", "typed/exceptions", "typed/funclets", "typed/objc"];
const OPAQUE: &[&[u8]] = seeds!["opaque/c", "opaque/exceptions", "opaque/funclets", "opaque/objc", "opaque/kernel"];

/// Those that are valid in a release. The ones with typed pointers are old enough for any.
fn built_in(version: Version) -> impl Iterator<Item = &'static [u8]> {
    let has_new_markers = version.has(llvet_ir::Feature::LifetimeWithoutSize);
    TYPED.iter().chain(OPAQUE.iter().filter(move |_| has_new_markers)).copied()
}

/// A small seed itself, or else each of its functions with what that needs.
fn pieces(text: &[u8], version: Version) -> Vec<Vec<u8>> {
    if text.len() <= SMALL {
        return vec![text.to_vec()];
    }
    let Ok(mut module) = llvet_ir::read(text, version) else {
        // A seed that the reader refuses can still be edited as text.
        return Vec::from_iter((text.len() <= 2 * SMALL).then(|| text.to_vec()));
    };
    // Comments are often most of a file.
    if let Some(printed) = (text.len() <= 16 * SMALL).then(|| module.print()).filter(|printed| printed.len() <= SMALL) {
        return vec![printed];
    }
    let is_short = |&id: &GlobalId| (1..SMALL / 20).contains(&module.insts_of(id).count());
    let functions: Vec<_> = module.top.globals.iter().copied().filter(is_short).collect();
    forget_the_whole(&mut module);
    let spread = functions.iter().step_by(functions.len().div_ceil(MOST_PIECES).max(1));
    let pieces = spread.map(|&function| {
        let checkpoint = module.checkpoint();
        let piece = cut_down_to(&mut module, function);
        module.rollback(checkpoint);
        piece
    });
    pieces.filter(|piece| piece.len() <= 2 * SMALL).collect()
}

/// Drops the lists through which everything can be reached from anything.
fn forget_the_whole(module: &mut Module) {
    module.top.nodes.clear();
    module.top.summaries.clear();
    module.top.use_list_orders.clear();
    let kept = ["llvm.dbg.cu", "llvm.module.flags"].map(|name| module.find_symbol(name));
    module.top.named_metadata.retain(|list| kept.contains(&Some(list.name)));
    for node in module.node_ids() {
        if module[node].kind == NodeKind::CompileUnit {
            for key in [Key::Enums, Key::RetainedTypes, Key::Globals, Key::Imports, Key::Macros] {
                module.set_field(node, key, None);
            }
        }
    }
}

fn cut_down_to(module: &mut Module, function: GlobalId) -> Vec<u8> {
    module.top.globals = vec![function];
    restore_needed_globals(module);
    let text = module.print();
    if text.len() <= 2 * SMALL {
        return text;
    }
    // The members of classes are what makes debug info large.
    for node in module.live_nodes() {
        if module.field(node, Key::Identifier).is_some() {
            [Key::Elements, Key::TemplateParams].into_iter().for_each(|key| module.set_field(node, key, None));
        }
    }
    module.print()
}

/// Lists the globals that the listed ones need, mostly as declarations, and drops unused comdats and types.
pub(crate) fn restore_needed_globals(module: &mut Module) {
    while let missing @ [_, ..] = &*missing_globals(module) {
        for &(global, must_be_defined) in missing {
            module.top.globals.push(global);
            if !must_be_defined {
                make_declaration(module, global);
            }
        }
    }
    let comdats: Vec<_> = module.top.globals.iter().filter_map(|&global| module[global].comdat).collect();
    module.top.comdats.retain(|comdat| comdats.contains(&comdat.name));
    module.remove_unused_structs(|| true);
}

/// The globals that are used and not yet listed, and whether an alias or a block address needs their definition.
fn missing_globals(module: &Module) -> Vec<(GlobalId, bool)> {
    let is_indirect = |id: &&GlobalId| matches!(module[**id].kind, GlobalKind::Alias(_) | GlobalKind::IFunc(_));
    let targets: Vec<_> = module.top.globals.iter().filter(is_indirect).flat_map(|&id| module[id].operands()).collect();
    let (mut listed, mut missing): (FxHashSet<_>, _) = (module.top.globals.iter().copied().collect(), Vec::new());
    module.for_each_operand(|operand, _| {
        let used = match (operand.value, module.as_constant(operand.value).map(|constant| &constant.kind)) {
            (Value::Global(global), _) => Some((global, targets.contains(&operand))),
            (_, Some(&ConstantKind::BlockAddress(function, _))) => Some((function, true)),
            (_, kind) => kind.and_then(ConstantKind::named_global).map(|global| (global, false)),
        };
        missing.extend(used.filter(|&(global, _)| listed.insert(global)));
    });
    missing
}

fn make_declaration(module: &mut Module, id: GlobalId) {
    let global = &mut module[id];
    match &mut global.kind {
        GlobalKind::Variable(variable) => variable.initializer = None,
        GlobalKind::Function(function) => (function.blocks, function.personality) = (Vec::new(), None),
        GlobalKind::Alias(_) | GlobalKind::IFunc(_) => return,
    }
    (global.linkage, global.comdat, global.attachments) = (Linkage::External, None, List::EMPTY);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces_stay_valid(version: Version) {
        let llvm = llvet_oracle::Oracle::find(version.major()).unwrap();
        assert!(built_in(version).all(|seed| !pieces(seed, version).is_empty()));
        for (piece, _) in Seeds::built_in(version).pieces {
            let verdict = llvm.judge(&piece).unwrap();
            assert_eq!(verdict.is_valid(), Some(true), "{version}: {verdict}\n{}", String::from_utf8_lossy(&piece));
        }
    }

    #[test]
    fn pieces_stay_valid_in_the_newest_llvm() {
        pieces_stay_valid(Version::NEWEST);
    }

    #[test]
    #[ignore = "needs every LLVM from 14 to 22"]
    fn pieces_stay_valid_in_each_llvm() {
        Version::ALL.iter().copied().for_each(pieces_stay_valid);
    }
}
