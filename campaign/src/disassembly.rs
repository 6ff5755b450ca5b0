//! Cases as text, for people and for what goes by tokens.

use std::borrow::Cow;

use llvet_ir::{Version, bitcode};

use crate::panics;

/// A case as text, unless it is bitcode that cannot be read. The case may be one on which our reader panics.
pub(crate) fn disassembly(case: &[u8], dialect: Version) -> Option<Cow<'_, [u8]>> {
    panics::catch(|| bitcode::as_text(case, dialect)).ok().flatten()
}
