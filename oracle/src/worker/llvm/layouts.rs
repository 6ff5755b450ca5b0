//! The data layout that `opt` infers for a module that names only a triple.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{CStr, CString, c_char};
use std::ptr;

use super::api::{Api, Handle};
use super::targets;
use crate::release;

pub(super) struct Layouts {
    /// Without these, `opt` asks a back end.
    triples: Option<Triples>,
    known: RefCell<HashMap<Vec<u8>, Vec<u8>>>,
}

impl Layouts {
    /// Nothing, if this release infers none.
    pub(super) fn load(api: &Api) -> Option<Layouts> {
        if !release::infers_layouts(api.major()?) {
            return None;
        }
        Some(Layouts { triples: Triples::load(api), known: RefCell::default() })
    }

    /// The triple of a module. The C API ends it at a NUL, so its length is taken from the `std::string` that holds it.
    ///
    /// # Safety
    /// `module` must outlive the result.
    pub(super) unsafe fn triple_of<'a>(&self, api: &Api, module: Handle) -> &'a [u8] {
        /// Fewer than an `llvm::Module` has, and more than precede its triple.
        const WORDS: usize = 64;
        // SAFETY: `triples` shows that strings are a `CxxString`, in which the length follows the pointer.
        unsafe {
            let start = api.LLVMGetTarget(module);
            let length = self.triples.as_ref().and_then(|_| {
                let mut fields = (0..WORDS).map(|index| module.cast::<usize>().add(index).read_volatile());
                fields.find(|&field| field == start.addr())?;
                fields.next()
            });
            length.map_or(CStr::from_ptr(start).to_bytes(), |length| std::slice::from_raw_parts(start.cast(), length))
        }
    }

    /// The layout, which is empty for an unknown target.
    pub(super) fn of(&self, api: &Api, triple: &[u8]) -> Vec<u8> {
        let infer = || {
            let name = CString::new(triple.iter().map(|&byte| byte.max(1)).collect::<Vec<u8>>()).unwrap_or_default();
            match &self.triples {
                Some(triples) => triples.layout(&name),
                None => targets::Machine::new(api, &name).map(|machine| machine.layout()).unwrap_or_default(),
            }
        };
        self.known.borrow_mut().entry(triple.to_vec()).or_insert_with(infer).clone()
    }
}

/// `Triple::computeDataLayout`, by which `opt` 22 infers a layout. The C API can only ask a back end, and `opt`
/// knows layouts for targets that have none.
struct Triples {
    construct: unsafe extern "C" fn(*mut Triple, *const Twine),
    compute_layout: unsafe extern "C" fn(*const Triple, *const u8, usize) -> CxxString,
}

/// Room to spare for an `llvm::Triple`, which is a string and six enums.
type Triple = [usize; 32];

/// An `llvm::Twine` whose left child is a C string.
#[repr(C)]
struct Twine {
    left: *const c_char,
    unused: [usize; 3],
    kinds: [u8; 2],
}

/// The `std::string` of libstdc++, which the mangled name below pins.
#[repr(C)]
struct CxxString {
    heap: *const u8,
    length: usize,
    inline: [u8; 16],
}

impl Triples {
    fn load(api: &Api) -> Option<Triples> {
        // SAFETY: a mangled name spells out its parameters.
        unsafe {
            Some(Triples {
                construct: api.optional("_ZN4llvm6TripleC1ERKNS_5TwineE")?,
                compute_layout: api.optional("_ZNK4llvm6Triple17computeDataLayoutB5cxx11ENS_9StringRefE")?,
            })
        }
    }

    /// Two strings leak for each distinct triple.
    fn layout(&self, name: &CStr) -> Vec<u8> {
        const C_STRING: u8 = 3;
        const EMPTY: u8 = 1;
        let twine = Twine { left: name.as_ptr(), unused: [0; 3], kinds: [C_STRING, EMPTY] };
        let mut triple: Triple = [0; _];
        // SAFETY: the types mirror LLVM's. A short string is read from its own bytes, since it may have moved.
        unsafe {
            (self.construct)(&raw mut triple, &raw const twine);
            let layout = (self.compute_layout)(&raw const triple, ptr::null(), 0);
            let bytes = if layout.length < layout.inline.len() { layout.inline.as_ptr() } else { layout.heap };
            std::slice::from_raw_parts(bytes, layout.length).to_vec()
        }
    }
}
