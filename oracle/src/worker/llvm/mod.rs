//! The few calls into libLLVM that together do what `opt -passes=verify` does.

mod api;
mod header;
mod layouts;
mod stages;
mod targets;

use std::borrow::Cow;
use std::ffi::{CStr, CString, OsStr};
use std::io;

use self::api::{Api, Handle};
use self::layouts::Layouts;
use super::judge::Judge;
use super::recovery;
use crate::LaterStage;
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
        targets::register(&api);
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

    /// A text with the layout that `opt` would infer for it.
    fn complete<'a>(&self, text: &'a [u8]) -> Cow<'a, [u8]> {
        header::supply(text, |triple| Some(self.layouts.as_ref()?.of(&self.api, triple))).map_or(text.into(), Cow::from)
    }

    /// Reads a completed text, or bitcode. That gets its layout only afterwards, but its reader hardly looks at it.
    ///
    /// # Safety
    /// `context` must be alive.
    unsafe fn read(&self, context: Handle, bytes: &[u8], errors: &mut Vec<u8>) -> Option<Handle> {
        let api = &self.api;
        // SAFETY: the module owns its two strings.
        unsafe {
            let module = api.parse(context, bytes, errors)?;
            if CStr::from_ptr(api.LLVMGetDataLayoutStr(module)).is_empty()
                && let Some(layouts) = &self.layouts
                && let triple @ [_, ..] = layouts.triple_of(api, module)
            {
                api.LLVMSetDataLayout(module, CString::new(layouts.of(api, triple)).unwrap_or_default().as_ptr());
            }
            Some(module)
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
        let text = self.complete(text);
        // SAFETY: the context takes the module. The job holds only raw pointers while LLVM reads and verifies.
        let is_valid = unsafe {
            recovery::attempt(|| {
                let context = self.api.LLVMContextCreate();
                let is_valid = self.read(context, &text, errors).is_some_and(|module| self.api.verify(module, errors));
                self.api.LLVMContextDispose(context);
                is_valid
            })
        };
        errors.truncate(ERRORS_KEPT);
        is_valid
    }

    /// Passes and back ends keep global state, so no crash in a stage is survived.
    fn survives(&self, stage: &LaterStage, text: &[u8]) -> Result<Vec<u8>, Vec<u8>> {
        self.run_stage(stage, text)
    }
}
