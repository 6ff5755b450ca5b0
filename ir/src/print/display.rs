//! Single types, values and attributes for messages: as their author wrote them, and cut short when huge.

use std::fmt::{self, Display};

use super::Printer;
use crate::{Attribute, Entity, Module, TypeId, Value};

const LONGEST: usize = 120;

/// The same for a whole line.
const LONGEST_LINE: usize = 400;

impl Module {
    /// A type, for a message.
    pub fn display_type(&self, ty: TypeId) -> impl Display {
        self.display(LONGEST, move |printer| _ = printer.ty(ty))
    }

    /// A value without its type, for a message. A numbered value keeps the number that it had in the text.
    pub fn display_value(&self, value: Value) -> impl Display {
        self.display(LONGEST, move |printer| _ = printer.value(value))
    }

    /// An attribute with its arguments, for a message.
    pub fn display_attribute(&self, attribute: &Attribute) -> impl Display {
        self.display(LONGEST, move |printer| _ = printer.attribute(attribute))
    }

    /// The line of an entity, for a report on a module that has no text. A function is shown without its body.
    pub fn display_entity(&self, entity: Entity) -> impl Display {
        self.display(LONGEST_LINE, move |printer| {
            match entity {
                Entity::Struct(id) => printer.struct_definition(id),
                Entity::Global(id) => printer.global_heading(id),
                Entity::Argument(id) => _ = printer.operand(&self.operand(Value::Argument(id))),
                Entity::Block(id) => _ = printer.value_name(Value::Block(id)).text(":"),
                Entity::Inst(id) => _ = printer.instruction(id, false),
                Entity::Node(id) => {
                    printer
                        .separated("", self[id].number, |it, number| it.text("!").number(number).text(" = "))
                        .node(id);
                }
                Entity::NamedMetadata(name) => _ = printer.metadata_name(name),
                Entity::Module | Entity::Text(_) => {}
            }
            printer.out.truncate(printer.out.trim_ascii_end().len());
        })
    }

    fn display(&self, longest: usize, write: impl Fn(&mut Printer)) -> impl Display {
        fmt::from_fn(move |f| {
            let mut printer = Printer::new(self, None, longest);
            write(&mut printer);
            let text = String::from_utf8_lossy(&printer.out);
            let shown = &text[..text.floor_char_boundary(longest)];
            write!(f, "{shown}{}", if shown.len() < text.len() { "..." } else { "" })
        })
    }
}
