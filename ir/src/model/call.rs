//! Call sites: `call`, `invoke` and `callbr`.

use super::ids::CallId;
use super::{AttributeList, Detail, Inst, InstId, Module, Opcode, Operand, Symbol, TypeId};
use crate::facts::CallingConv;
use crate::store::{Id, List};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    pub(crate) function_type: TypeId,
    pub(crate) calling_conv: CallingConv,
    pub(crate) attributes: AttributeList,
    pub(crate) argument_count: u32,
    /// The tag of each bundle, and how many inputs it has.
    pub(crate) bundles: List<(Symbol, u32)>,
}

/// A call site taken apart. Its operands are the callee, the arguments, the bundles' inputs and the destinations.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CallSite<'a> {
    /// The type that the callee is called as.
    pub function_type: TypeId,
    /// The calling convention.
    pub calling_conv: CallingConv,
    /// The attributes written at the call.
    pub attributes: AttributeList,
    /// The callee. Its type gives the address space of the call.
    pub callee: Operand,
    /// The arguments.
    pub arguments: &'a [Operand],
    /// For `invoke`, the normal and the unwind block; for `callbr`, the default block and then the others.
    pub destinations: &'a [Operand],
    bundle_sizes: &'a [(Symbol, u32)],
    bundle_inputs: &'a [Operand],
}

impl<'a> CallSite<'a> {
    /// The tag and the inputs of each operand bundle.
    pub fn bundles(&self) -> impl ExactSizeIterator<Item = (Symbol, &'a [Operand])> + use<'a> {
        let mut rest = self.bundle_inputs;
        self.bundle_sizes.iter().map(move |&(tag, len)| (tag, rest.split_off(..len as usize).unwrap_or_default()))
    }
}

/// The parts of a call site, owned so that they can be built up or changed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CallParts {
    /// The type that the callee is called as.
    pub function_type: TypeId,
    /// The calling convention.
    pub calling_conv: CallingConv,
    /// The attributes written at the call.
    pub attributes: AttributeList,
    /// The callee.
    pub callee: Operand,
    /// The arguments.
    pub arguments: Vec<Operand>,
    /// The tag and the inputs of each operand bundle.
    pub bundles: Vec<(Symbol, Vec<Operand>)>,
    /// As in [`CallSite::destinations`].
    pub destinations: Vec<Operand>,
}

impl CallParts {
    /// A plain call with the C convention.
    pub fn new(function_type: TypeId, callee: Operand, arguments: Vec<Operand>) -> CallParts {
        CallParts {
            function_type,
            calling_conv: CallingConv::C,
            attributes: AttributeList::default(),
            callee,
            arguments,
            bundles: Vec::new(),
            destinations: Vec::new(),
        }
    }
}

impl From<CallSite<'_>> for CallParts {
    fn from(site: CallSite<'_>) -> CallParts {
        CallParts {
            function_type: site.function_type,
            calling_conv: site.calling_conv,
            attributes: site.attributes,
            callee: site.callee,
            arguments: site.arguments.to_vec(),
            bundles: site.bundles().map(|(tag, inputs)| (tag, inputs.to_vec())).collect(),
            destinations: site.destinations.to_vec(),
        }
    }
}

impl Module {
    /// The parts of a `call`, `invoke` or `callbr`.
    #[inline]
    pub fn call_site(&self, inst: InstId) -> Option<CallSite<'_>> {
        let Detail::Call(id) = self[inst].detail else { return None };
        let call = &self.calls[id.index()];
        let bundle_sizes = &self.bundles.items[call.bundles.range()];
        let (&callee, rest) = self.operands(inst).split_first()?;
        let (arguments, rest) = rest.split_at_checked(call.argument_count as usize)?;
        let (bundle_inputs, destinations) = rest.split_at_checked(bundle_sizes.iter().map(|b| b.1 as usize).sum())?;
        let Call { function_type, calling_conv, attributes, .. } = *call;
        Some(CallSite {
            function_type,
            calling_conv,
            attributes,
            callee,
            arguments,
            destinations,
            bundle_sizes,
            bundle_inputs,
        })
    }

    /// Makes a `call`, `invoke` or `callbr` that is in no block yet.
    pub fn new_call(&mut self, opcode: Opcode, parts: &CallParts) -> InstId {
        let inst = self.insts.push(Inst::new(opcode, TypeId::VOID));
        self.set_call(inst, parts);
        inst
    }

    /// Replaces the parts of a call site, and with them its result type.
    pub fn set_call(&mut self, inst: InstId, parts: &CallParts) {
        let start = self.operands.items.len();
        self.operands.items.push(parts.callee);
        self.operands.items.extend(&parts.arguments);
        self.operands.items.extend(parts.bundles.iter().flat_map(|(_, inputs)| inputs));
        self.operands.items.extend(&parts.destinations);
        let sizes: Vec<_> = parts.bundles.iter().map(|(tag, inputs)| (*tag, inputs.len() as u32)).collect();
        let CallParts { function_type, calling_conv, attributes, .. } = *parts;
        let (argument_count, bundles) = (parts.arguments.len() as u32, self.bundles.add(&sizes));
        let detail = self.add_call(Call { function_type, calling_conv, attributes, argument_count, bundles });
        let ty = self.signature(function_type).map_or(TypeId::UNKNOWN, |signature| signature.result);
        self[inst] = Inst { ty, operands: self.operands.since(start), detail, ..self[inst] };
    }

    pub(crate) fn add_call(&mut self, call: Call) -> Detail {
        self.calls.push(call);
        Detail::Call(CallId::from_index(self.calls.len() - 1))
    }
}
