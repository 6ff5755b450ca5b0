//! A constant for the name of each well-known intrinsic, so that a misspelled one does not compile.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

/// Every intrinsic of no particular target is well known. Of the 16,000 others, these are.
const OF_TARGETS: &str = "\
    aarch64.ldaxr aarch64.ldxr aarch64.prefetch aarch64.range.prefetch aarch64.stlxr aarch64.stxr \
    amdgcn.call.whole.wave amdgcn.cs.chain amdgcn.init.exec.from.input amdgcn.kill amdgcn.s.prefetch.data \
    amdgcn.set.inactive.chain.arg amdgcn.swmmac.i32.16x16x128.iu8 amdgcn.unreachable amdgcn.wmma.i32.16x16x64.iu8 \
    arm.ldaex arm.ldrex arm.stlex arm.strex nvvm.setmaxnreg.dec.sync.aligned.u32 \
    nvvm.setmaxnreg.inc.sync.aligned.u32 wasm.rethrow wasm.throw";

/// `intrinsics` has each full name, and whether it belongs to a target.
pub(super) fn table(intrinsics: &BTreeSet<(String, bool)>) -> Result<String> {
    let mut wanted: BTreeSet<&str> = OF_TARGETS.split(' ').collect();
    let short = intrinsics.iter().filter_map(|(name, of_target)| Some((name.strip_prefix("llvm.")?, of_target)));
    let constant = |name: &str| format!("pub const {}: &str = {name:?};\n", name.to_uppercase().replace('.', "_"));
    let code = short.filter(|&(name, of_target)| wanted.remove(name) || !of_target).map(|it| constant(it.0)).collect();
    ensure!(wanted.is_empty(), "no release has the intrinsics {wanted:?}");
    Ok(code)
}
