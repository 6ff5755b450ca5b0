//! What LLVM can go on to do with a module that it has accepted.

use std::fmt;
use std::str::FromStr;

use crate::Verdict;

/// A stage after LLVM's verifier. If it cannot handle a module, the verifier may have a gap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LaterStage {
    /// The module prints, reads back, and prints the same.
    Print,
    /// It is written as bitcode, reads back, and prints the same.
    Bitcode,
    /// It goes through this pipeline, in the notation of `opt -passes`, and the result verifies. With none, the
    /// caller draws one for each module.
    Passes(Option<String>),
    /// It is compiled for this triple, or else for its own, or else for the host.
    Codegen(Option<String>),
}

impl LaterStage {
    /// Its name, without a pipeline or a triple.
    pub fn name(&self) -> &'static str {
        match self {
            LaterStage::Print => "print",
            LaterStage::Bitcode => "bitcode",
            LaterStage::Passes(_) => "passes",
            LaterStage::Codegen(_) => "codegen",
        }
    }
}

impl fmt::Display for LaterStage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LaterStage::Passes(Some(detail)) | LaterStage::Codegen(Some(detail)) => {
                write!(f, "{}={detail}", self.name())
            }
            _ => f.write_str(self.name()),
        }
    }
}

impl FromStr for LaterStage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<LaterStage, &'static str> {
        let (name, detail) = text.split_once('=').map_or((text, None), |(name, detail)| (name, Some(detail)));
        match (name, detail.map(str::to_owned)) {
            (_, Some(detail)) if detail.is_empty() || detail.contains('\0') => Err("nothing usable follows the `=`"),
            ("print", None) => Ok(LaterStage::Print),
            ("bitcode", None) => Ok(LaterStage::Bitcode),
            ("passes", pipeline) => Ok(LaterStage::Passes(pipeline)),
            ("codegen", triple) => Ok(LaterStage::Codegen(triple)),
            _ => Err("the stages are print, bitcode, passes[=PIPELINE] and codegen[=TRIPLE]"),
        }
    }
}

/// How a module fared in a [`LaterStage`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StageResult {
    /// It came through. Passes leave the text of their result.
    Survived(Option<Vec<u8>>),
    /// LLVM said in an orderly way that it cannot do this, as when a back end lacks an instruction.
    Unsupported(String),
    /// LLVM crashed or hung, or its result is wrong. This is a [`Verdict::Failed`].
    Failed(Verdict),
}
