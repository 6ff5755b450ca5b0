//! The data layout. LLVM adds to it what a target has gained since the file was written, and so does this, as far as
//! a verdict depends on it.

use super::Reader;
use crate::bitcode::error::{Result, fault};
use crate::facts::{Architecture, DataLayout};
use crate::{Feature, Module, ReadErrorKind, Symbol};

const I64: &[u8] = b"-i64:64";
const I128: &[u8] = b"-i128:128";

impl Reader<'_> {
    /// From here on, the triple and the layout cannot change.
    pub(super) fn settle_layout(&mut self) -> Result<&DataLayout> {
        let layout = match self.layout.take() {
            Some(layout) => layout,
            None => {
                if let Some(upgraded) = self.module.upgraded_layout() {
                    self.module.top.data_layout = Some(self.module.symbol(upgraded));
                }
                self.module.layout().map_err(|error| fault(ReadErrorKind::DataLayout, error.to_string()))?
            }
        };
        Ok(self.layout.insert(layout))
    }
}

impl Module {
    /// The layout that LLVM's bitcode reader puts in the place of the written one, if that is another.
    pub(in crate::bitcode) fn upgraded_layout(&self) -> Option<Vec<u8>> {
        let (written, version) = (&self[self.top.data_layout.unwrap_or(Symbol::EMPTY)], self.version());
        let mut parts: Vec<&[u8]> = written.split(|&byte| byte == b'-').filter(|_| !written.is_empty()).collect();
        let lacks = |start: &str| !written.split(|&byte| byte == b'-').any(|part| part.starts_with(start.as_bytes()));
        let triple = &self[self.top.triple.unwrap_or(Symbol::EMPTY)];
        let is_spir = triple.starts_with(b"spir") && !triple.starts_with(b"spirv-") && triple != b"spirv";
        let architecture = self.triple().architecture();
        let has_global_space = matches!(architecture, Architecture::AmdGcn | Architecture::R600)
            || is_spir && version.has(Feature::SpirGlobalsUpgrade);
        parts.extend((has_global_space && lacks("G")).then_some(&b"G1"[..]));
        match architecture {
            Architecture::AmdGcn if version.has(Feature::BufferPointersUpgrade) => {
                let resource =
                    if version.has(Feature::NarrowResourceUpgrade) { "p8:128:128:128:48" } else { "p8:128:128" };
                parts.iter_mut().filter(|part| **part == b"p8:128:128").for_each(|part| *part = resource.as_bytes());
                let added = [("p7", "p7:160:256:256:32"), ("p8", resource), ("p9", "p9:192:256:256:32")];
                let added = [("ni", "ni:7:8:9")].into_iter().chain(added).filter(|&(start, _)| lacks(start));
                parts.extend(added.map(|(_, part)| part.as_bytes()));
            }
            Architecture::X86 if lacks("p270") && parts.get(1).is_some_and(|part| part.starts_with(b"m:")) => {
                let place = if parts.get(2) == Some(&&b"p:32:32"[..]) { 3 } else { 2 };
                parts.splice(place..place, (place < parts.len()).then_some(&b"p270:32:32-p271:32:32-p272:64:64"[..]));
            }
            _ => {}
        }
        let mut upgraded = parts.join(&b'-');
        let find = |part: &[u8]| written.windows(part.len()).position(|window| window == part);
        let gains_i128 = version.has(Feature::WideIntegerUpgrade) && self.triple().aligns_i128(find(b"m:m").is_some());
        if let Some(start) = find(I64).filter(|_| gains_i128 && find(I128).is_none()) {
            // If `i64` has a preferred alignment, that ends up with `i128`, and may be too small for it.
            upgraded.splice(start + I64.len()..start + I64.len(), I128.iter().copied());
        }
        Some(upgraded).filter(|upgraded| upgraded != written)
    }
}
