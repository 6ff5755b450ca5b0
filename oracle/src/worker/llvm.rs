//! The few calls into libLLVM that together do what `opt -passes=verify` does.

use std::collections::HashMap;
use std::ffi::{CStr, CString, OsStr, c_char, c_int, c_void};
use std::{io, ptr};

use libloading::Library;

use super::judge::Judge;
use super::{layout, recovery};
use crate::process::{LLVM_MEMORY, MemoryCap};

type Handle = *mut c_void;
type Message = *mut c_char;

/// Only the first message matters.
const ERRORS_KEPT: usize = 1024;

/// `LLVMReturnStatusAction`.
const RETURN_STATUS: c_int = 2;

pub(super) struct Llvm {
    parse_options: unsafe extern "C" fn(c_int, *const *const c_char, *const c_char),
    create_context: unsafe extern "C" fn() -> Handle,
    dispose_context: unsafe extern "C" fn(Handle),
    create_buffer: unsafe extern "C" fn(*const u8, usize, *const c_char) -> Handle,
    parse: unsafe extern "C" fn(Handle, Handle, *mut Handle, *mut Message) -> c_int,
    verify: unsafe extern "C" fn(Handle, c_int, *mut Message) -> c_int,
    dispose_message: unsafe extern "C" fn(Message),
    triples: Option<Triples>,
    layouts: HashMap<Vec<u8>, Vec<u8>>,
    _library: Library,
}

impl Llvm {
    pub(super) fn load(path: &OsStr) -> io::Result<Llvm> {
        // SAFETY: the user vouches for the library, and each field has the type that LLVM's C API gives it.
        let llvm = unsafe {
            let library = Library::new(path).map_err(io::Error::other)?;
            Llvm {
                parse_options: function(&library, "LLVMParseCommandLineOptions")?,
                create_context: function(&library, "LLVMContextCreate")?,
                dispose_context: function(&library, "LLVMContextDispose")?,
                create_buffer: function(&library, "LLVMCreateMemoryBufferWithMemoryRangeCopy")?,
                parse: function(&library, "LLVMParseIRInContext")?,
                verify: function(&library, "LLVMVerifyModule")?,
                dispose_message: function(&library, "LLVMDisposeMessage")?,
                triples: Triples::load(&library).ok(),
                layouts: HashMap::new(),
                _library: library,
            }
        };
        // Releases that lack this option ignore it.
        llvm.set_option(c"-disable-auto-upgrade-debug-info");
        Ok(llvm)
    }

    fn set_option(&self, option: &'static CStr) {
        let arguments = [c"opt".as_ptr(), option.as_ptr()];
        // SAFETY: there are two arguments, and all three strings are static.
        unsafe { (self.parse_options)(2, arguments.as_ptr(), c"".as_ptr()) };
    }
}

impl Judge for Llvm {
    fn address(&self) -> usize {
        self.verify as usize
    }

    fn memory(&self) -> MemoryCap {
        LLVM_MEMORY
    }

    /// Prints what `opt --version` prints. Before LLVM 16 there is no call that returns the version.
    fn introduce(&self) {
        self.set_option(c"--version");
    }

    fn accepts(&mut self, text: &[u8], errors: &mut Vec<u8>) -> Option<bool> {
        let completed = layout::supply(text, |triple| {
            let triples = self.triples.as_ref()?;
            Some(self.layouts.entry(triple.to_vec()).or_insert_with(|| triples.layout(triple)).clone())
        });
        let text = completed.as_deref().unwrap_or(text);
        let (mut module, mut message) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: the parser takes the buffer, the context takes the module, and the message is ours to free.
        // The job holds only raw pointers.
        unsafe {
            recovery::attempt(|| {
                let context = (self.create_context)();
                let buffer = (self.create_buffer)(text.as_ptr(), text.len(), c"<stdin>".as_ptr());
                let valid = (self.parse)(context, buffer, &raw mut module, &raw mut message) == 0
                    && (self.verify)(module, RETURN_STATUS, &raw mut message) == 0;
                if !message.is_null() {
                    errors.extend(CStr::from_ptr(message).to_bytes().chunks(ERRORS_KEPT).next().unwrap_or_default());
                    (self.dispose_message)(message);
                }
                (self.dispose_context)(context);
                valid
            })
        }
    }
}

/// # Safety
/// `T` must be the type of the function.
unsafe fn function<T: Copy>(library: &Library, name: &str) -> io::Result<T> {
    // SAFETY: passed on to the caller.
    unsafe { library.get::<T>(name.as_bytes()) }.map(|symbol| *symbol).map_err(io::Error::other)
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
    fn load(library: &Library) -> io::Result<Triples> {
        // SAFETY: a mangled name spells out its parameters.
        unsafe {
            Ok(Triples {
                construct: function(library, "_ZN4llvm6TripleC1ERKNS_5TwineE")?,
                compute_layout: function(library, "_ZNK4llvm6Triple17computeDataLayoutB5cxx11ENS_9StringRefE")?,
            })
        }
    }

    /// The layout, or nothing for an unknown target. Two strings leak for each distinct triple.
    fn layout(&self, name: &[u8]) -> Vec<u8> {
        const C_STRING: u8 = 3;
        const EMPTY: u8 = 1;
        let name = CString::new(name.iter().map(|&byte| byte.max(1)).collect::<Vec<u8>>()).unwrap_or_default();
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
