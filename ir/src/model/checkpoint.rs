//! Undoing edits.

use super::{Module, TopLevel};
use crate::store::ArenaMark;

macro_rules! checkpoint {
    (journaled: $($arena:ident),*; append_only: $($name:ident = $($store:ident).+),*;) => {
        /// A state of a module to go back to. Checkpoints nest: close the newest first.
        #[derive(Debug)]
        #[must_use = "pass it to `rollback` or `commit`"]
        pub struct Checkpoint {
            top: TopLevel,
            $($arena: ArenaMark,)*
            $($name: usize,)*
        }

        impl Module {
            /// Starts to record edits, so that they can be undone.
            pub fn checkpoint(&mut self) -> Checkpoint {
                Checkpoint { top: self.top.clone(), $($arena: self.$arena.mark(),)* $($name: self.$($store).+.len(),)* }
            }

            /// Undoes every edit since `checkpoint`. Ids and lists made since then must not be used again.
            pub fn rollback(&mut self, checkpoint: Checkpoint) {
                self.top = checkpoint.top;
                $(self.$arena.rollback(checkpoint.$arena);)*
                $(self.$($store).+.truncate(checkpoint.$name);)*
            }

            /// Keeps the edits since `checkpoint`. An older checkpoint can still undo them.
            pub fn commit(&mut self, checkpoint: Checkpoint) {
                $(self.$arena.commit(checkpoint.$arena);)*
            }
        }
    };
}

checkpoint! {
    journaled: structs, globals, arguments, blocks, insts, nodes;
    append_only:
        symbols = symbols,
        types = types,
        constants = constants,
        attribute_sets = attribute_sets,
        attribute_kinds = attribute_kinds,
        calls = calls,
        metadata_values = metadata_values,
        operands = operands.items,
        fields = fields.items,
        attachments = attachments.items,
        param_attributes = param_attributes.items,
        indices = indices.items,
        bundles = bundles.items;
}
