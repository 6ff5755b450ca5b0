//! What x86's recipes share: AVX-512 masks, and the choice of a successor by the size of its vectors.

use llvet_ir::{Opcode, Operand, TypeId};

use super::{Builder, pattern};

/// The rounding argument that stands for the current mode.
const CURRENT_ROUNDING: u64 = 4;

impl Builder<'_> {
    fn is_all_ones(&self, mask: Operand) -> bool {
        self.with(|module| module.is_all_ones(mask))
    }

    /// An integer mask as a vector of `i1`. One for fewer than eight lanes is still a byte.
    pub(super) fn mask(&self, mask: Operand, lanes: u32) -> Operand {
        let bits = self.bitcast(mask, self.vector(self.width(mask.ty), TypeId::I1));
        if lanes <= 4 { self.first_lanes(bits, lanes) } else { bits }
    }

    /// A mask as a vector of `i1` for a vector of type `ty`, unless it lets every lane through.
    pub(super) fn mask_for(&self, mask: Operand, ty: TypeId) -> Option<Operand> {
        (!self.is_all_ones(mask)).then(|| self.mask(mask, self.lanes(ty)))
    }

    pub(super) fn blend(&self, mask: Operand, yes: Operand, no: Operand) -> Operand {
        self.mask_for(mask, yes.ty).map_or(yes, |mask| self.select(mask, yes, no))
    }

    /// The same for one lane.
    pub(super) fn blend_scalars(&self, mask: Operand, yes: Operand, no: Operand) -> Operand {
        if self.is_all_ones(mask) { yes } else { self.select(self.first_lane(self.mask(mask, u32::MAX)), yes, no) }
    }

    /// `value` under a mask. The argument at `index` fills the other lanes, and the next is the mask.
    pub(super) fn masked(&self, value: Operand, index: usize) -> Operand {
        self.blend(self.arg(index + 1), value, self.arg(index))
    }

    /// The same, if those are the last two arguments. The forms from before AVX-512 lack them.
    pub(super) fn maybe_masked(&self, value: Operand, index: usize) -> Operand {
        if self.args.len() == index + 2 { self.masked(value, index) } else { value }
    }

    /// What fills the other lanes by the name: zero for `maskz`, the third argument for `mask3`, or else the first.
    pub(super) fn filler(&self) -> Operand {
        match self.name.split('.').nth(2) {
            Some("maskz") => self.zero(self.result),
            Some("mask3") => self.arg(2),
            _ => self.arg(0),
        }
    }

    /// A vector of `i1` as an integer of at least a byte, after a mask if there is one.
    pub(super) fn to_mask(&self, truths: Operand, mask: Option<Operand>) -> Operand {
        let (lanes, mask) = (self.lanes(truths.ty), mask.and_then(|mask| self.mask_for(mask, truths.ty)));
        let mut truths = mask.map_or(truths, |mask| self.binary(Opcode::And, truths, mask));
        if lanes < 8 {
            truths = self.shuffle(truths, self.zero(truths.ty), 8, lanes + 1);
        }
        self.bitcast(truths, self.int(lanes.max(8)))
    }

    /// The last argument, if it is at `index` and asks for a rounding mode of its own.
    pub(super) fn rounding(&self, index: usize) -> Option<Operand> {
        self.assume(self.args.len() <= index + 1);
        let last = self.args.last().copied().filter(|_| self.args.len() == index + 1)?;
        (self.with(|module| module.low_word(last.value)) != Some(CURRENT_ROUNDING)).then_some(last)
    }

    /// Of the intrinsics `llvm.x86.FAMILY`, the one for vectors as large as `ty`, and with elements most like its own.
    pub(super) fn successor(&self, family: &str, ty: TypeId) -> String {
        let shape = |ty| {
            let element = self.with(|module| module.scalar_type(ty));
            (self.bits(ty), self.bits(element), element)
        };
        let (wanted, names) = (shape(ty), pattern::spellings(&format!("x86.{family}")));
        let ranked = names.into_iter().filter_map(|name| {
            let (_, own) = self.intrinsic(&name, &[])?;
            // One that gives a mask goes by what it takes.
            let own = shape(if self.element(own.result) == TypeId::I1 { own.params[0] } else { own.result });
            (own.0 == wanted.0).then_some(((own.1 == wanted.1, own.2 == wanted.2), name))
        });
        let best = ranked.max().map(|(_, name)| name);
        self.need(best, String::new(), || "vectors of a size that the instruction has".to_owned())
    }

    /// A call to the member of a family that gives the old call's result.
    pub(super) fn call_sized(&self, family: &str, args: &[Operand]) -> Operand {
        self.call(&self.successor(family, self.result), &[], args)
    }

    /// The same with all arguments but the last two, and then under the mask that those give.
    pub(super) fn unmasked(&self, family: &str) -> Operand {
        let index = self.args.len().saturating_sub(2);
        self.masked(self.call_sized(family, &self.args[..index]), index)
    }

    /// The part of the name after `avx512.mask.` and its kin.
    pub(super) fn operation_name(&self) -> &str {
        self.name.splitn(4, '.').last().unwrap_or_default()
    }
}
