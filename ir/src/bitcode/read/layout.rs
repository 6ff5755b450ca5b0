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
        // Logical SPIR-V has no width in its name.
        let is_spir = triple.starts_with(b"spir")
            && triple.strip_prefix(b"spirv").is_none_or(|rest| rest.starts_with(b"32") || rest.starts_with(b"64"));
        let architecture = self.triple().architecture();
        let has_global_space = matches!(architecture, Architecture::AmdGcn | Architecture::R600)
            || is_spir && version.has(Feature::SpirGlobalsUpgrade);
        if has_global_space && lacks("G") {
            // What is meant for the last part then lands on this one, which does not parse.
            let is_spoilt = architecture == Architecture::AmdGcn
                && version.has(Feature::LateNonIntegralUpgrade)
                && (written.ends_with(b"ni:7") || written.ends_with(b"ni:7:8"));
            parts.push(if is_spoilt { b"G1:9" } else { b"G1" });
        }
        match architecture {
            Architecture::AmdGcn if version.has(Feature::BufferPointersUpgrade) => {
                let resource =
                    if version.has(Feature::NarrowResourceUpgrade) { "p8:128:128:128:48" } else { "p8:128:128" };
                let outer = usize::from(!version.has(Feature::OuterResourceUpgrade));
                let count = written.split(|&byte| byte == b'-').count();
                for part in parts.iter_mut().take(count - outer).skip(outer).filter(|it| **it == b"p8:128:128") {
                    *part = resource.as_bytes();
                }
                let added = [("p7", "p7:160:256:256:32"), ("p8", resource), ("p9", "p9:192:256:256:32")];
                let added = [("ni", "ni:7:8:9")].into_iter().chain(added).filter(|&(start, _)| lacks(start));
                parts.extend(added.map(|(_, part)| part.as_bytes()));
            }
            Architecture::X86 => {
                add_mixed_pointers(&mut parts);
                if version.has(Feature::X86WideIntegerUpgrade) && !triple.ends_with(b"elfiamcu") {
                    add_i128(&mut parts);
                }
            }
            Architecture::AArch64 if version.has(Feature::Aarch64PointersUpgrade) => add_mixed_pointers(&mut parts),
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

fn add_mixed_pointers(parts: &mut Vec<&[u8]>) {
    let place = if parts.get(2) == Some(&&b"p:32:32"[..]) { 3 } else { 2 };
    if place < parts.len() && parts[1].starts_with(b"m:") && !parts.iter().any(|part| part.starts_with(b"p270")) {
        parts.insert(place, b"p270:32:32-p271:32:32-p272:64:64");
    }
}

/// It follows the parts for mangling, pointers and integers, if those come first.
fn add_i128(parts: &mut Vec<&[u8]>) {
    let comes_first = |part: &&[u8]| matches!(part, [b'm' | b'p' | b'i', ..]);
    let place = 1 + parts.iter().skip(1).take_while(|part| comes_first(part)).count();
    let is_in_order = parts.first() == Some(&&b"e"[..]) && !parts[place..].iter().any(comes_first);
    if is_in_order && !parts.iter().any(|part| part.starts_with(&I128[1..])) {
        parts.insert(place, &I128[1..]);
    }
}
