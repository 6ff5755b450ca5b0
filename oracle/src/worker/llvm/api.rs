//! The functions of LLVM's C interface that a worker calls, under their own names.

#![allow(non_snake_case, clippy::too_many_arguments)]

use std::ffi::{CStr, OsStr, c_char, c_int, c_uint, c_void};
use std::{io, ptr};

use libloading::Library;

pub(super) type Handle = *mut c_void;
/// A string that LLVM has allocated and that is ours to free.
pub(super) type Message = *mut c_char;
type Text = *const c_char;

macro_rules! api {
    ($(fn $name:ident($($parameter:ident: $ty:ty),*) $(-> $result:ty)?;)*) => {
        pub(super) struct Api {
            $($name: unsafe extern "C" fn($($ty),*) $(-> $result)?,)*
            parser: Parse,
            borrows_buffer: bool,
            library: Library,
        }

        impl Api {
            pub(super) fn load(path: &OsStr) -> io::Result<Api> {
                // SAFETY: the user vouches for the library, and each function has the type that LLVM's headers give it.
                unsafe {
                    let library = Library::new(path).map_err(io::Error::other)?;
                    let successor = function(&library, "LLVMParseIRInContext2");
                    Ok(Api {
                        $($name: function(&library, stringify!($name))?,)*
                        borrows_buffer: successor.is_ok(),
                        parser: successor.or_else(|_| function(&library, "LLVMParseIRInContext"))?,
                        library,
                    })
                }
            }

            $(pub(super) unsafe fn $name(&self, $($parameter: $ty),*) $(-> $result)? {
                // SAFETY: passed on to the caller.
                unsafe { (self.$name)($($parameter),*) }
            })*
        }
    };
}

api! {
    fn LLVMParseCommandLineOptions(count: c_int, arguments: *const Text, overview: Text);
    fn LLVMDisposeMessage(message: Message);
    fn LLVMContextCreate() -> Handle;
    fn LLVMContextDispose(context: Handle);
    fn LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes: *const u8, length: usize, name: Text) -> Handle;
    fn LLVMDisposeMemoryBuffer(buffer: Handle);
    fn LLVMVerifyModule(module: Handle, action: c_int, message: *mut Message) -> c_int;
    fn LLVMGetTarget(module: Handle) -> Text;
    fn LLVMGetDataLayoutStr(module: Handle) -> Text;
    fn LLVMSetDataLayout(module: Handle, layout: Text);
    fn LLVMGetTargetFromTriple(triple: Text, target: *mut Handle, message: *mut Message) -> c_int;
    fn LLVMCreateTargetMachine(
        target: Handle, triple: Text, cpu: Text, features: Text, level: c_int, relocation: c_int, model: c_int
    ) -> Handle;
    fn LLVMDisposeTargetMachine(machine: Handle);
    fn LLVMCreateTargetDataLayout(machine: Handle) -> Handle;
    fn LLVMCopyStringRepOfTargetData(layout: Handle) -> Message;
    fn LLVMDisposeTargetData(layout: Handle);
    fn LLVMSetTarget(module: Handle, triple: Text);
    fn LLVMGetDefaultTargetTriple() -> Message;
    fn LLVMNormalizeTargetTriple(triple: Text) -> Message;
    fn LLVMTargetMachineEmitToMemoryBuffer(
        machine: Handle, module: Handle, kind: c_int, message: *mut Message, buffer: *mut Handle
    ) -> c_int;
    fn LLVMPrintModuleToString(module: Handle) -> Message;
    fn LLVMWriteBitcodeToMemoryBuffer(module: Handle) -> Handle;
    fn LLVMGetBufferStart(buffer: Handle) -> *const u8;
    fn LLVMGetBufferSize(buffer: Handle) -> usize;
    fn LLVMCreatePassBuilderOptions() -> Handle;
    fn LLVMDisposePassBuilderOptions(options: Handle);
    fn LLVMRunPasses(module: Handle, pipeline: Text, machine: Handle, options: Handle) -> Handle;
    fn LLVMGetErrorMessage(error: Handle) -> Message;
    fn LLVMDisposeErrorMessage(message: Message);
}

type Parse = unsafe extern "C" fn(Handle, Handle, *mut Handle, *mut Message) -> c_int;

/// # Safety
/// `T` must be the type of the function.
unsafe fn function<T: Copy>(library: &Library, name: &str) -> io::Result<T> {
    // SAFETY: passed on to the caller.
    unsafe { library.get::<T>(name.as_bytes()) }.map(|symbol| *symbol).map_err(io::Error::other)
}

impl Api {
    /// A function that only some releases or builds have.
    ///
    /// # Safety
    /// `T` must be its type.
    pub(super) unsafe fn optional<T: Copy>(&self, name: &str) -> Option<T> {
        // SAFETY: passed on to the caller.
        unsafe { function(&self.library, name).ok() }
    }

    /// The major release, which LLVM 14 and 15 do not tell.
    pub(super) fn major(&self) -> Option<u32> {
        let [mut major, mut minor, mut patch] = [0; 3];
        // SAFETY: the function writes three numbers.
        unsafe {
            let get: unsafe extern "C" fn(*mut c_uint, *mut c_uint, *mut c_uint) = self.optional("LLVMGetVersion")?;
            get(&raw mut major, &raw mut minor, &raw mut patch);
        }
        Some(major)
    }

    pub(super) fn address(&self) -> usize {
        self.LLVMVerifyModule as usize
    }

    /// Reads text or bitcode into a module, which the context owns.
    ///
    /// # Safety
    /// `context` must be alive.
    pub(super) unsafe fn parse(&self, context: Handle, bytes: &[u8], errors: &mut Vec<u8>) -> Option<Handle> {
        let mut module = ptr::null_mut();
        let mut message = ptr::null_mut();
        // SAFETY: the deprecated parser takes the buffer, and its successor does not.
        unsafe {
            let buffer =
                self.LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes.as_ptr(), bytes.len(), c"<stdin>".as_ptr());
            let failed = (self.parser)(context, buffer, &raw mut module, &raw mut message) != 0;
            if self.borrows_buffer {
                self.LLVMDisposeMemoryBuffer(buffer);
            }
            self.take(message, errors);
            (!failed).then_some(module)
        }
    }

    /// # Safety
    /// `module` must be alive.
    pub(super) unsafe fn verify(&self, module: Handle, errors: &mut Vec<u8>) -> bool {
        const RETURN_STATUS: c_int = 2;
        let mut message = ptr::null_mut();
        // SAFETY: passed on to the caller.
        unsafe {
            let is_valid = self.LLVMVerifyModule(module, RETURN_STATUS, &raw mut message) == 0;
            self.take(message, errors);
            is_valid
        }
    }

    /// Moves a message to the end of `bytes`.
    ///
    /// # Safety
    /// `message` must be null, or ours to free.
    pub(super) unsafe fn take(&self, message: Message, bytes: &mut Vec<u8>) {
        if !message.is_null() {
            // SAFETY: passed on to the caller.
            unsafe {
                bytes.extend(CStr::from_ptr(message).to_bytes());
                self.LLVMDisposeMessage(message);
            }
        }
    }
}
