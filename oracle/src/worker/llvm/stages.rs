//! The later stages, in a worker. An error is worded as LLVM's own tools would print it.

use std::collections::HashSet;
use std::ffi::{CStr, CString};
use std::{ptr, slice};

use super::Llvm;
use super::api::{Api, Handle};
use super::targets::Machine;
use crate::LaterStage;
use crate::output::stage::BROKEN;
use crate::stock::IGNORED_COMMENT;

/// The text of a result, or of an error.
type Outcome = Result<Vec<u8>, Vec<u8>>;

/// A module, with the context that owns it.
pub(super) struct Module<'a> {
    api: &'a Api,
    context: Handle,
    handle: Handle,
}

impl Llvm {
    pub(super) fn run_stage(&self, stage: &LaterStage, text: &[u8]) -> Outcome {
        let module = self.module(text)?;
        let c_string = |text: &str| CString::new(text).unwrap_or_default();
        match stage {
            LaterStage::Print => self.reads_back(&module, &module.print()),
            LaterStage::Bitcode => self.reads_back(&module, &module.bitcode()),
            LaterStage::Passes(pipeline) => module.optimize(&c_string(pipeline.as_deref().unwrap_or("verify"))),
            LaterStage::Codegen(triple) => module.compile(triple.as_deref().map(c_string)),
        }
    }

    fn module(&self, text: &[u8]) -> Result<Module<'_>, Vec<u8>> {
        let api = &self.api;
        let mut errors = Vec::new();
        // SAFETY: the context lives as long as the result.
        unsafe {
            let mut module = Module { api, context: api.LLVMContextCreate(), handle: ptr::null_mut() };
            module.handle = self.read(module.context, &self.complete(text), &mut errors).ok_or(errors)?;
            Ok(module)
        }
    }

    fn reads_back(&self, module: &Module, written: &[u8]) -> Outcome {
        let again = self.module(written)?;
        again.verify()?;
        let prints = [module.print(), again.print()];
        let [first, second] = prints.each_ref().map(|text| {
            let lines = text.split(|&byte| byte == b'\n');
            lines.filter(|line| memchr::memmem::find(line, IGNORED_COMMENT.as_bytes()).is_none()).collect::<Vec<_>>()
        });
        if first == second {
            return Ok(Vec::new());
        }
        // This is the form of `diff`. Lines that have only moved are told by the first that is out of place.
        let place = first.iter().zip(&second).take_while(|(a, b)| a == b).count();
        let has_only_moved = first.iter().collect::<HashSet<_>>() == second.iter().collect();
        let only_in = |mark: &[u8], lines: &[&[u8]], others: &[&[u8]]| -> Vec<u8> {
            let others: HashSet<_> = others.iter().collect();
            let lone =
                lines.iter().enumerate().filter(|(at, line)| !others.contains(line) || has_only_moved && *at == place);
            lone.flat_map(|(_, line)| [mark, line, b"\n"].concat()).collect()
        };
        Err([only_in(b"< ", &first, &second), only_in(b"> ", &second, &first)].concat())
    }
}

impl Module<'_> {
    fn verify(&self) -> Result<(), Vec<u8>> {
        let mut errors = Vec::new();
        // SAFETY: the module is alive.
        let is_valid = unsafe { self.api.verify(self.handle, &mut errors) };
        if is_valid { Ok(()) } else { Err(errors) }
    }

    fn print(&self) -> Vec<u8> {
        let mut text = Vec::new();
        // SAFETY: the string is ours to free.
        unsafe { self.api.take(self.api.LLVMPrintModuleToString(self.handle), &mut text) };
        text
    }

    fn bitcode(&self) -> Vec<u8> {
        // SAFETY: the buffer is ours to free, once it is copied.
        unsafe {
            let buffer = self.api.LLVMWriteBitcodeToMemoryBuffer(self.handle);
            let bytes = slice::from_raw_parts(self.api.LLVMGetBufferStart(buffer), self.api.LLVMGetBufferSize(buffer));
            let bytes = bytes.to_vec();
            self.api.LLVMDisposeMemoryBuffer(buffer);
            bytes
        }
    }

    fn triple(&self) -> CString {
        // SAFETY: the module owns the string.
        unsafe { CStr::from_ptr(self.api.LLVMGetTarget(self.handle)) }.to_owned()
    }

    /// Like `opt`, this tells the passes about the module's target if there is a back end for it.
    fn optimize(&self, pipeline: &CStr) -> Outcome {
        let api = self.api;
        let machine = Machine::new(self.api, &self.triple());
        // SAFETY: the machine may be null, and the options, the error and its message are ours to free.
        unsafe {
            let options = api.LLVMCreatePassBuilderOptions();
            let machine = machine.as_ref().map(Machine::handle);
            let error = api.LLVMRunPasses(self.handle, pipeline.as_ptr(), machine.unwrap_or_default(), options);
            api.LLVMDisposePassBuilderOptions(options);
            if !error.is_null() {
                let message = api.LLVMGetErrorMessage(error);
                let words = CStr::from_ptr(message).to_bytes().to_vec();
                api.LLVMDisposeErrorMessage(message);
                return Err(words);
            }
        }
        self.verify().map_err(|errors| [&errors[..], b"\n", BROKEN.as_bytes()].concat())?;
        Ok(self.print())
    }

    /// Like `llc`, this gives the module the target's own layout, and verifies it again.
    fn compile(&self, triple: Option<CString>) -> Outcome {
        let triple = triple.or(Some(self.triple()).filter(|own| !own.is_empty()));
        let triple = Machine::full_triple(self.api, triple.as_deref());
        let machine = Machine::new(self.api, &triple).ok_or(b"error: there is no back end for this triple")?;
        // SAFETY: the module copies both strings.
        unsafe {
            self.api.LLVMSetTarget(self.handle, triple.as_ptr());
            self.api.LLVMSetDataLayout(self.handle, CString::new(machine.layout()).unwrap_or_default().as_ptr());
        }
        self.verify().map_err(|_| b"error: the module is not valid for this target")?;
        // SAFETY: the module is alive, and has the machine's layout.
        unsafe { machine.compile(self.handle) }.map(|()| Vec::new())
    }
}

impl Drop for Module<'_> {
    fn drop(&mut self) {
        // SAFETY: nothing else holds the context or its module.
        unsafe { self.api.LLVMContextDispose(self.context) }
    }
}
