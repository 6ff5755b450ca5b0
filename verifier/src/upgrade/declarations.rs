//! The declarations that take the place of old ones.

use llvet_ir::facts::Intrinsic;
use llvet_ir::{GlobalId, InstId, Module, Name, TypeId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::instance::{self, NewType};
use crate::analysis::mangling::right_name;

/// The declarations that an upgrade adds or can use, by name and type.
#[derive(Default)]
pub(super) struct Declarations {
    pub(super) added: FxHashMap<(Name, TypeId), GlobalId>,
    pub(super) intrinsics: Vec<Option<Intrinsic>>,
    /// For each call to an old lifetime marker, its pointer without casts.
    pub(super) marked: FxHashMap<InstId, Value>,
    /// The functions with reserved names that may be in the way of a successor.
    pub(super) written: FxHashMap<Name, GlobalId>,
    /// The misnamed functions whose right name is that of an old intrinsic.
    pub(super) upgraded_twice: FxHashSet<GlobalId>,
}

impl Declarations {
    /// A function with the name and place of `like`, so that messages speak of what the user wrote, which is the
    /// `intrinsic` if there is one.
    pub(super) fn declare(
        &mut self,
        module: &mut Module,
        like: GlobalId,
        ty: TypeId,
        intrinsic: Option<Intrinsic>,
    ) -> GlobalId {
        let key = intrinsic.map_or(module[like].name, |intrinsic| module.name(intrinsic.name()));
        *self.added.entry((key, ty)).or_insert_with(|| {
            let id = module.add_function(module[like].name, ty, module.address_space(module[like].ty).unwrap_or(0));
            module.inherit_origin(id, like);
            self.intrinsics.resize(id.index() + 1, None);
            self.intrinsics[id.index()] = intrinsic;
            id
        })
    }

    /// Whether a function of another type has the name of the successor to `old`. LLVM then calls that function.
    pub(super) fn is_taken(&self, module: &Module, old: GlobalId, new: Intrinsic, ty: TypeId) -> bool {
        let name = module.signature(ty).and_then(|own| module.find_symbol(right_name(module, new, own)?));
        name.and_then(|name| self.written.get(&Name::Text(name))).is_some_and(|&holder| {
            // One further up that is not one of today's has been replaced by now.
            let is_there = self.intrinsics[holder.index()].is_some() || module.is_further_down(holder, old);
            is_there && module[holder].value_type != ty
        })
    }

    /// Declares the successor of `old`. Only one that is merely renamed keeps its calling convention.
    pub(super) fn replace(&mut self, module: &mut Module, old: GlobalId, new: Intrinsic, how: &NewType) -> GlobalId {
        let ty = instance::new_type(module, new, how, module[old].value_type);
        let id = self.declare(module, old, ty, Some(new));
        let convention = module[old].as_function().map(|function| function.calling_conv);
        if let (NewType::Same, Some(function), Some(convention)) = (how, module[id].as_function_mut(), convention) {
            function.calling_conv = convention;
        }
        id
    }
}
