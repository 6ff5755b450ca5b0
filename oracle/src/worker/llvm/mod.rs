//! The few calls into libLLVM that together do what `opt -passes=verify` does.

mod api;
mod header;
mod layouts;
mod targets;

use std::ffi::{CStr, CString, OsStr};
use std::io;

use self::api::{Api, Handle};
use self::layouts::Layouts;
use super::judge::Judge;
use super::recovery;
use crate::process::{LLVM_MEMORY, MemoryCap};

/// Only the first message matters.
const ERRORS_KEPT: usize = 1024;

pub(super) struct Llvm {
    api: Api,
    layouts: Option<Layouts>,
}

impl Llvm {
    pub(super) fn load(path: &OsStr) -> io::Result<Llvm> {
        let api = Api::load(path)?;
        let llvm = Llvm { layouts: Layouts::load(&api), api };
        // Releases that lack this option ignore it.
        llvm.set_option(c"-disable-auto-upgrade-debug-info");
        Ok(llvm)
    }

    fn set_option(&self, option: &'static CStr) {
        let arguments = [c"opt".as_ptr(), option.as_ptr()];
        // SAFETY: there are two arguments, and all three strings are static.
        unsafe { self.api.LLVMParseCommandLineOptions(2, arguments.as_ptr(), c"".as_ptr()) };
    }

    /// Bitcode cannot be given its layout beforehand, as text is. Its reader hardly looks at it.
    ///
    /// # Safety
    /// `module` must be alive.
    unsafe fn supply_layout(&mut self, module: Handle) {
        let (api, Some(layouts)) = (&self.api, &mut self.layouts) else { return };
        // SAFETY: the module owns its two strings.
        unsafe {
            let triple = CStr::from_ptr(api.LLVMGetTarget(module));
            if !triple.is_empty() && CStr::from_ptr(api.LLVMGetDataLayoutStr(module)).is_empty() {
                let layout = CString::new(layouts.of(api, triple.to_bytes())).unwrap_or_default();
                api.LLVMSetDataLayout(module, layout.as_ptr());
            }
        }
    }
}

impl Judge for Llvm {
    fn address(&self) -> usize {
        self.api.address()
    }

    fn memory(&self) -> MemoryCap {
        LLVM_MEMORY
    }

    /// Prints what `opt --version` prints. Before LLVM 16 there is no call that returns the version.
    fn introduce(&self) {
        self.set_option(c"--version");
    }

    fn accepts(&mut self, text: &[u8], errors: &mut Vec<u8>) -> Option<bool> {
        let completed = header::supply(text, |triple| Some(self.layouts.as_mut()?.of(&self.api, triple)));
        let text = completed.as_deref().unwrap_or(text);
        // SAFETY: the context takes the module. The job holds only raw pointers while LLVM reads and verifies.
        let is_valid = unsafe {
            recovery::attempt(|| {
                let context = self.api.LLVMContextCreate();
                let is_valid = self.api.parse(context, text, errors).is_some_and(|module| {
                    self.supply_layout(module);
                    self.api.verify(module, errors)
                });
                self.api.LLVMContextDispose(context);
                is_valid
            })
        };
        errors.truncate(ERRORS_KEPT);
        is_valid
    }
}
