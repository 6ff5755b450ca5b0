//! The data model. It records what was written, whether or not LLVM would accept it.

mod attribute;
mod call;
mod checkpoint;
mod constant;
mod debug_schema;
mod edit;
mod entity;
mod global;
mod ids;
mod instruction;
mod integer;
mod metadata;
mod module;
mod origin;
mod result_type;
mod types;
mod use_list;
mod value;
mod walk;

pub use attribute::*;
pub use call::*;
pub use checkpoint::Checkpoint;
pub use constant::*;
pub use debug_schema::*;
pub use entity::Entity;
pub use global::*;
pub use ids::*;
pub use instruction::*;
pub use integer::Integer;
pub use metadata::*;
pub use module::*;
pub use types::*;
pub use use_list::UseListOrder;
pub use value::*;

/// Declares an enum whose variants are spelled by keywords.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$attr:meta])* $variant:ident = $text:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        $(#[$meta])*
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] $(#[$attr])* $variant,)*
        }

        impl $name {
            /// Every variant.
            pub const ALL: &[$name] = &[$($name::$variant),*];

            /// How it is spelled.
            pub const fn keyword(self) -> &'static str {
                match self {
                    $($name::$variant => $text,)*
                }
            }

            /// The variant that `word` spells.
            pub fn from_keyword(word: &[u8]) -> Option<$name> {
                $(if word == $text.as_bytes() {
                    return Some($name::$variant);
                })*
                None
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.keyword())
            }
        }
    };
}
pub(crate) use keywords;
