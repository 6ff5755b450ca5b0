//! LLVM's back ends.

use std::ffi::{CStr, CString, c_int};
use std::ptr;

use super::api::{Api, Handle};

/// A build of LLVM has some of these.
const TARGETS: &str = "AArch64 AMDGPU ARC ARM AVR BPF CSKY DirectX Hexagon Lanai LoongArch M68k MSP430 Mips NVPTX \
    PowerPC RISCV SPIRV Sparc SystemZ VE WebAssembly X86 XCore Xtensa";

/// Makes the library's back ends known to it, as `opt` does when it starts.
pub(super) fn register(api: &Api) {
    for part in ["TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"] {
        for target in TARGETS.split(' ') {
            // SAFETY: these functions take nothing, and may be called at any time.
            unsafe {
                let initialize: Option<unsafe extern "C" fn()> = api.optional(&format!("LLVMInitialize{target}{part}"));
                if let Some(initialize) = initialize {
                    initialize();
                }
            }
        }
    }
}

/// A back end, set up for one triple.
pub(super) struct Machine<'a> {
    api: &'a Api,
    handle: Handle,
}

impl<'a> Machine<'a> {
    /// Nothing, if no registered back end takes the triple.
    pub(super) fn new(api: &'a Api, triple: &CStr) -> Option<Machine<'a>> {
        const DEFAULT_LEVEL: c_int = 2;
        let mut target = ptr::null_mut();
        let mut message = ptr::null_mut();
        let none = c"".as_ptr();
        // SAFETY: the strings outlive the calls, and 0 is the default relocation and code model.
        unsafe {
            let is_missing = api.LLVMGetTargetFromTriple(triple.as_ptr(), &raw mut target, &raw mut message) != 0;
            api.take(message, &mut Vec::new());
            if is_missing {
                return None;
            }
            let handle = api.LLVMCreateTargetMachine(target, triple.as_ptr(), none, none, DEFAULT_LEVEL, 0, 0);
            if handle.is_null() { None } else { Some(Machine { api, handle }) }
        }
    }

    /// A triple with all its parts, or with none given, that of the host.
    pub(super) fn full_triple(api: &Api, triple: Option<&CStr>) -> CString {
        let mut bytes = Vec::new();
        // SAFETY: either string is ours to free.
        unsafe {
            let full = triple.map(|triple| api.LLVMNormalizeTargetTriple(triple.as_ptr()));
            api.take(full.unwrap_or_else(|| api.LLVMGetDefaultTargetTriple()), &mut bytes);
        }
        CString::new(bytes).unwrap_or_default()
    }

    pub(super) fn handle(&self) -> Handle {
        self.handle
    }

    /// Writes assembly, and drops it.
    ///
    /// # Safety
    /// `module` must be alive.
    pub(super) unsafe fn compile(&self, module: Handle) -> Result<(), Vec<u8>> {
        const ASSEMBLY: c_int = 0;
        let api = self.api;
        let mut message = ptr::null_mut();
        let mut buffer = ptr::null_mut();
        let mut errors = Vec::new();
        // SAFETY: the message and the buffer are ours to free.
        unsafe {
            let status = api.LLVMTargetMachineEmitToMemoryBuffer(
                self.handle,
                module,
                ASSEMBLY,
                &raw mut message,
                &raw mut buffer,
            );
            api.take(message, &mut errors);
            api.LLVMDisposeMemoryBuffer(buffer);
            if status == 0 { Ok(()) } else { Err(errors) }
        }
    }

    pub(super) fn layout(&self) -> Vec<u8> {
        let mut text = Vec::new();
        // SAFETY: the layout and its string are ours to free.
        unsafe {
            let layout = self.api.LLVMCreateTargetDataLayout(self.handle);
            self.api.take(self.api.LLVMCopyStringRepOfTargetData(layout), &mut text);
            self.api.LLVMDisposeTargetData(layout);
        }
        text
    }
}

impl Drop for Machine<'_> {
    fn drop(&mut self) {
        // SAFETY: nothing else holds the handle.
        unsafe { self.api.LLVMDisposeTargetMachine(self.handle) }
    }
}
