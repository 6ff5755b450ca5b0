//! Cases as text, for people and for what goes by tokens.

use std::borrow::Cow;

use llvet_ir::{Version, bitcode};

use crate::{Sample, panics};

/// A case as text, unless it is bitcode that cannot be read. The case may be one on which our reader panics.
pub(crate) fn disassembly(case: &[u8], dialect: Version) -> Option<Cow<'_, [u8]>> {
    panics::catch(|| bitcode::as_text(case, dialect)).ok().flatten()
}

impl Sample {
    /// The minimized case for people to read: its text, or the records of bitcode that does not disassemble.
    pub fn readable(&self) -> Cow<'_, [u8]> {
        disassembly(&self.minimized, self.dialect()).unwrap_or_else(|| self.records().into())
    }

    pub(crate) fn records(&self) -> Vec<u8> {
        panics::catch(|| bitcode::listing(&self.minimized)).unwrap_or_else(|panic| panic).into()
    }

    pub(crate) fn dialect(&self) -> Version {
        self.llvm_major().and_then(Version::from_major).unwrap_or_default()
    }

    /// A shell command that prints the minimized case, for a report or a test that cannot hold bitcode as it is.
    pub(crate) fn printing_command(&self) -> String {
        format!("printf '{}'", self.minimized.iter().map(|byte| format!("\\{byte:o}")).collect::<String>())
    }
}
