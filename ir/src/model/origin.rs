//! Where each entity came from. The readers fill this side table, and a module that is built needs none.

use rustc_hash::FxHashMap;

use super::{Entity, Module};
use crate::Form;

#[derive(Clone, Debug, Default)]
pub(crate) struct Origins {
    pub(crate) form: Form,
    /// The byte offsets of the entities that have dense ids, by [`slot`].
    dense: [Vec<u32>; 6],
    sparse: FxHashMap<Entity, u32>,
    /// For an entity that an upgrade has made, the one in the file whose place it takes.
    originals: FxHashMap<Entity, Entity>,
}

/// The table and the index of an entity that has a dense id.
#[inline]
fn slot(entity: Entity) -> Option<(usize, usize)> {
    Some(match entity {
        Entity::Struct(id) => (0, id.index()),
        Entity::Global(id) => (1, id.index()),
        Entity::Argument(id) => (2, id.index()),
        Entity::Block(id) => (3, id.index()),
        Entity::Inst(id) => (4, id.index()),
        Entity::Node(id) => (5, id.index()),
        Entity::Module | Entity::NamedMetadata(_) | Entity::Text(_) => return None,
    })
}

impl Module {
    /// The form that it was read from. One that was built counts as text, which is how it prints.
    #[inline]
    pub fn form(&self) -> Form {
        self.origins.form
    }

    /// The byte offset of an entity in the file that it was read from, or 0 for one that an edit has made.
    #[inline]
    pub fn offset(&self, entity: impl Into<Entity>) -> u32 {
        let entity = entity.into();
        match (entity, slot(entity)) {
            (_, Some((table, index))) => self.origins.dense[table].get(index).copied().unwrap_or(0),
            (Entity::Text(offset), _) => offset,
            _ => self.origins.sparse.get(&entity).copied().unwrap_or(0),
        }
    }

    #[inline]
    pub(crate) fn set_offset(&mut self, entity: impl Into<Entity>, offset: u32) {
        let entity = entity.into();
        let Some((table, index)) = slot(entity) else {
            self.origins.sparse.insert(entity, offset);
            return;
        };
        let table = &mut self.origins.dense[table];
        if index >= table.len() {
            table.resize((index + 1).next_multiple_of(64), 0);
        }
        table[index] = offset;
    }

    /// Records that `new` takes the place of `old`. No checkpoint can undo it.
    #[doc(hidden)]
    pub fn inherit_origin(&mut self, new: impl Into<Entity>, old: impl Into<Entity>) {
        let (new, original) = (new.into(), self.original(old.into()));
        self.set_offset(new, self.offset(original));
        self.origins.originals.insert(new, original);
    }

    /// The entity of the file whose place `entity` takes, which is mostly that entity itself.
    #[doc(hidden)]
    pub fn original(&self, entity: impl Into<Entity>) -> Entity {
        let entity = entity.into();
        self.origins.originals.get(&entity).copied().unwrap_or(entity)
    }
}
