//! Flat storage behind typed ids. Every store can be wound back to an earlier length.

mod arena;
mod interner;
mod pool;

pub(crate) use arena::{Arena, ArenaMark};
pub(crate) use interner::{Interner, SliceInterner};
pub use pool::List;
pub(crate) use pool::Pool;

/// A dense index into one of a module's stores.
pub(crate) trait Id: Copy {
    fn from_index(index: usize) -> Self;
    fn to_index(self) -> usize;
}

/// Declares typed ids.
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) u32);

        impl $name {
            /// A small number, unique among ids of this type in one module, for use in side tables.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl $crate::store::Id for $name {
            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            fn to_index(self) -> usize {
                self.index()
            }
        }
    )*};
}
pub(crate) use ids;
