//! A sample: one case of a finding, with the answers on it and where it came from.

use std::borrow::Cow;

use llvet_ir::{Version, bitcode};
use serde::{Deserialize, Serialize};

use crate::disassembly::disassembly;
use crate::needs::Needs;
use crate::{Comparison, panics};

/// One minimized case of a finding.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sample {
    /// The case after reduction.
    #[serde(skip)]
    pub minimized: Vec<u8>,
    /// The case as it was generated.
    #[serde(skip)]
    pub original: Vec<u8>,
    /// Both answers on the minimized case.
    #[serde(flatten)]
    pub answers: Comparison,
    /// The version of the LLVM that answered.
    pub llvm_version: String,
    /// The first lines that LLVM printed.
    pub(crate) llvm_output: Vec<String>,
    /// The name or command of the subject, unless it was our verifier.
    pub subject_command: Option<String>,
    /// The seed of the campaign and the number of the case, unless libFuzzer made it.
    pub seed: Option<u64>,
    /// See [`Sample::seed`].
    pub case: Option<u64>,
    /// The fault that the generator planted.
    pub fault: Option<String>,
    /// Whether the reduction ran to its end.
    pub minimal: bool,
    /// Whether the answers came only now and then on the same bytes.
    #[serde(default)]
    pub unstable: bool,
    /// The strict rule that forbids it, if LLVM accepts it and then fails. That makes it a gap in LLVM's verifier.
    #[serde(default)]
    pub explained_by: Option<String>,
    /// What it needs to show the bug. Format 1 did not record that.
    #[serde(default)]
    pub(crate) needs: Option<Needs>,
    /// The program that has the subject built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) program: Option<String>,
    /// The options that choose the same judges.
    pub(crate) flags: Vec<String>,
    /// The command that reproduced it where it was found.
    pub(crate) reproduce: String,
    /// Samples of one variety are likely to show the same bug.
    pub(crate) variety: String,
    /// When it was known to reproduce. The latest comes first, since an earlier one may have been fixed meanwhile.
    pub(crate) promoted: u64,
}

impl Sample {
    /// A name that follows from its texts.
    pub(crate) fn name(&self) -> String {
        let parts = [blake3::hash(&self.minimized), blake3::hash(&self.original)];
        blake3::hash(format!("{parts:?} {}", self.minimal).as_bytes()).to_hex()[..12].to_owned()
    }

    /// Among samples that reproduce, the lowest is the best.
    pub(crate) fn rank(&self) -> (bool, usize) {
        (!self.minimal, self.minimized.len())
    }

    pub(crate) fn llvm_major(&self) -> Option<u32> {
        self.llvm_version.split('.').next()?.parse().ok()
    }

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
