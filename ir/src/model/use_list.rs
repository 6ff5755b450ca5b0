//! The order of a value's uses.

use super::{Entity, GlobalId, Operand};

/// `uselistorder T v, { 1, 0 }`, or with a function, `uselistorder_bb @function, %block, { 1, 0 }`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct UseListOrder {
    /// The function, for `uselistorder_bb`.
    pub function: Option<GlobalId>,
    /// The value whose uses are put in order.
    pub target: Operand,
    /// The new place of each use.
    pub indexes: Vec<u32>,
    /// Its line, if it was read from text.
    pub entity: Entity,
}

impl UseListOrder {
    /// A `uselistorder` line.
    pub fn new(target: Operand, indexes: Vec<u32>) -> UseListOrder {
        UseListOrder { function: None, target, indexes, entity: Entity::Module }
    }
}
