//! Single types, values and attributes for messages: as their author wrote them, and cut short when huge.

use std::fmt::{self, Display};

use super::Printer;
use crate::{Attribute, Module, TypeId, Value};

const LONGEST: usize = 120;

impl Module {
    /// A type, for a message.
    pub fn display_type(&self, ty: TypeId) -> impl Display {
        self.display(move |printer| _ = printer.ty(ty))
    }

    /// A value without its type, for a message. A numbered value keeps the number that it had in the text.
    pub fn display_value(&self, value: Value) -> impl Display {
        self.display(move |printer| _ = printer.value(value))
    }

    /// An attribute with its arguments, for a message.
    pub fn display_attribute(&self, attribute: &Attribute) -> impl Display {
        self.display(move |printer| _ = printer.attribute(attribute))
    }

    fn display(&self, write: impl Fn(&mut Printer)) -> impl Display {
        fmt::from_fn(move |f| {
            let mut printer = Printer::new(self, None, LONGEST);
            write(&mut printer);
            let text = String::from_utf8_lossy(&printer.out);
            let shown = &text[..text.floor_char_boundary(LONGEST)];
            write!(f, "{shown}{}", if shown.len() < text.len() { "..." } else { "" })
        })
    }
}
