//! Telling text from bitcode.

/// Starts a bitstream.
pub(crate) const MAGIC: [u8; 4] = *b"BC\xc0\xde";

/// Starts the header that Apple's tools put before bitcode.
pub(crate) const WRAPPER_MAGIC: [u8; 4] = 0x0b17_c0de_u32.to_le_bytes();

/// The two forms of a file of LLVM IR.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Form {
    /// A `.ll` file.
    #[default]
    Text,
    /// A `.bc` file.
    Bitcode,
}

impl Form {
    /// The form of a file, which its first bytes tell.
    pub fn of(file: &[u8]) -> Form {
        if file.starts_with(&MAGIC) || file.starts_with(&WRAPPER_MAGIC) { Form::Bitcode } else { Form::Text }
    }

    /// The form that an extension stands for.
    pub fn from_extension(extension: &str) -> Option<Form> {
        [Form::Text, Form::Bitcode].into_iter().find(|form| form.extension() == extension)
    }

    /// `ll` or `bc`.
    pub fn extension(self) -> &'static str {
        match self {
            Form::Text => "ll",
            Form::Bitcode => "bc",
        }
    }
}
