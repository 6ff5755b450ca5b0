//! The command lines by which LLVM's own tools do what a worker does.

use crate::{LaterStage, reading_flags, verify_flag};

/// Where a stock command expects the module.
pub const STOCK_INPUT: &str = "case.ll";
/// Where passes leave their result.
pub(crate) const STOCK_RESULT: &str = "result.ll";

/// The order of a block's predecessors, which this comment lists, is that of the uses in memory.
pub(crate) const IGNORED_COMMENT: &str = "; preds = ";

/// The `opt` and `llc` of one release.
#[derive(Clone, Copy, Debug)]
pub struct StockTools<'a> {
    /// The name or path of `opt`.
    pub opt: &'a str,
    /// That of `llc`.
    pub llc: &'a str,
    /// Their major release.
    pub major: u32,
}

impl StockTools<'_> {
    /// A shell line that fails if LLVM does on the module in [`STOCK_INPUT`]: in verifying it, or in `stage`.
    pub fn command(&self, stage: Option<&LaterStage>) -> String {
        let join = |words: &[&str]| shlex::Quoter::new().allow_nul(true).join(words.to_vec()).unwrap_or_default();
        let opt = join(&[&[self.opt], reading_flags(self.major)].concat());
        let compare = |second: &str| {
            format!(
                "{opt} -S < {STOCK_INPUT} > first.ll && {second} > second.ll \
                 && diff -I '{IGNORED_COMMENT}' first.ll second.ll"
            )
        };
        match stage {
            None | Some(LaterStage::Passes(None)) => {
                format!("{opt} {} -disable-output < {STOCK_INPUT}", verify_flag(self.major))
            }
            Some(LaterStage::Print) => compare(&format!("{opt} -S < first.ll")),
            Some(LaterStage::Bitcode) => compare(&format!("{opt} < {STOCK_INPUT} > case.bc && {opt} -S < case.bc")),
            Some(LaterStage::Passes(Some(pipeline))) => {
                format!("{opt} -passes={} -S -o {STOCK_RESULT} < {STOCK_INPUT}", join(&[pipeline]))
            }
            Some(LaterStage::Codegen(triple)) => {
                let shared = reading_flags(self.major).iter().filter(|flag| flag.contains("upgrade")).copied();
                let llc = join(&[self.llc].into_iter().chain(shared).collect::<Vec<_>>());
                let triple = triple.as_ref().map(|it| format!(" -mtriple={}", join(&[it]))).unwrap_or_default();
                format!("{llc}{triple} -o /dev/null < {STOCK_INPUT}")
            }
        }
    }
}

#[test]
fn a_pipeline_stays_one_word() {
    let tools = StockTools { opt: "/a b/opt", llc: "llc", major: 16 };
    assert_eq!(
        tools.command(Some(&LaterStage::Passes(Some("default<O2>; ls".to_owned())))),
        "'/a b/opt' -disable-debug-info-type-map -passes='default<O2>; ls' -S -o result.ll < case.ll"
    );
}
