//! What the order of a text means. LLVM's text reader knows only what it has read so far, while bitcode declares every
//! type and global ahead of its uses.

use rustc_hash::FxHashMap;

use crate::{Entity, Form, Module, StructId, Value};

impl Entity {
    /// The end of a text, where everything has been defined.
    #[doc(hidden)]
    pub const END: Entity = Entity::Text(u32::MAX);
}

#[doc(hidden)]
impl Module {
    /// Whether a reader that is at `user` has yet to get to `definition`.
    #[inline]
    pub fn is_further_down(&self, definition: impl Into<Entity>, user: impl Into<Entity>) -> bool {
        self.form() == Form::Text && self.offset(definition) > self.offset(user)
    }

    /// Whether a reader that is at `user` has left `definition` behind, so that nothing waits for it any more.
    #[inline]
    pub fn is_further_up(&self, definition: impl Into<Entity>, user: impl Into<Entity>) -> bool {
        self.form() == Form::Text && self.offset(definition) < self.offset(user)
    }

    /// A key that sorts entities in the order in which they are read.
    #[inline]
    pub fn reading_order(&self, entity: impl Into<Entity>) -> u32 {
        self.offset(entity)
    }

    /// The user of each value that is read first.
    pub fn first_users(&self) -> FxHashMap<Value, Entity> {
        let mut firsts = FxHashMap::default();
        self.for_each_operand(|operand, user| {
            let first = firsts.entry(operand.value).or_insert(user);
            *first = std::cmp::min_by_key(*first, user, |&entity| self.offset(entity));
        });
        firsts
    }

    /// The first entity that can use a type for more than to define another.
    pub fn first_user_of_types(&self) -> Entity {
        let top = &self.top;
        let firsts = [
            top.globals.first().map(|&id| Entity::Global(id)),
            top.nodes.first().map(|&id| Entity::Node(id)),
            top.dropped_types.first().map(|dropped| dropped.1),
        ];
        firsts.into_iter().flatten().min_by_key(|&entity| self.offset(entity)).unwrap_or_default()
    }

    /// Whether a struct is defined only after the first global, so that some users may find it opaque.
    pub fn is_defined_late(&self, id: StructId) -> bool {
        self.top.globals.first().is_some_and(|&first| self.is_further_down(id, first))
    }
}
