//! `!nvvm.annotations`, some of which LLVM moves onto the function that they are about.

use llvet_ir::facts::{AttrKind, CallingConv};
use llvet_ir::{Attribute, Feature, GlobalId, Metadata, Module};

use super::pattern;
use crate::analysis::elements;

/// The keys whose pairs leave the list, so that their values are never checked.
const MOVED: [&str; 2] = [
    "{kernel,align,grid_constant,maxclusterrank,cluster_max_blocks,minctasm,maxnreg}",
    "{maxntid,reqntid,cluster_dim_}{x,y,z}",
];

pub(super) fn upgrade(module: &mut Module) {
    let name = module.find_symbol("nvvm.annotations").filter(|_| module.has(Feature::NvvmAnnotationUpgrade));
    let Some(index) = module.top.named_metadata.iter().position(|list| Some(list.name) == name) else { return };
    // An entry that is about no global is dropped unchecked.
    for node in std::mem::take(&mut module.top.named_metadata[index].nodes) {
        let elements = elements(module, node);
        let Some((subject, pairs)) = elements.split_first() else { continue };
        let Some(function) = subject.as_value().and_then(|subject| subject.value.as_global()) else { continue };
        let mut kept = vec![*subject];
        for pair in pairs.chunks_exact(2) {
            let is_grid_constant = pair[0].as_string().is_some_and(|key| module[key] == *b"grid_constant");
            if is_grid_constant && !module.has(Feature::NvvmGridConstantUpgrade) {
                kept.extend(pair);
                continue;
            }
            annotate(module, function, pair[0], pair[1]);
            if !pair[0].as_string().is_some_and(|key| MOVED.iter().any(|keys| pattern::matches(keys, &module[key]))) {
                kept.extend(pair);
            }
        }
        let rest = module.new_tuple(&kept);
        module.inherit_origin(rest, node);
        module[rest].number = module[node].number;
        module.top.named_metadata[index].nodes.push(rest);
    }
}

fn annotate(module: &mut Module, id: GlobalId, key: Metadata, value: Metadata) -> Option<()> {
    // LLVM reads any other constant as an integer too, and gets part of an address.
    let number = |module: &Module, it: Metadata| Some(module.low_word(it.as_value()?.value).unwrap_or(0x5555_5550));
    let key = key.as_string()?;
    match &module[key] {
        b"kernel" if number(module, value)? != 0 => {
            module[id].as_function_mut()?.calling_conv = CallingConv::PTX_KERNEL
        }
        b"align" => {
            // Its upper half is a position.
            let packed = number(module, value)?;
            let alignment = Attribute::Int(AttrKind::StackAlignment, packed & 0xffff);
            add_at(module, id, (packed >> 16) as u32, alignment);
        }
        b"grid_constant" => {
            for position in elements(module, value.as_node()?) {
                let mark = Attribute::String(module.symbol("nvvm.grid_constant"), llvet_ir::Symbol::EMPTY);
                add_at(module, id, number(module, position)? as u32, mark);
            }
        }
        _ => {}
    }
    Some(())
}

/// Position 0 is the result and the highest is the function, where any attribute does. Any past the last parameter is
/// as wrong as the first such.
fn add_at(module: &mut Module, id: GlobalId, position: u32, attribute: Attribute) -> Option<()> {
    let index = position.checked_sub(1).filter(|_| position != u32::MAX)? as usize;
    let function = module[id].as_function()?;
    let (list, index) = (function.attributes, index.min(function.arguments.len()));
    let set = module.with_attribute(module.param_attributes(list, index), attribute);
    module[id].as_function_mut()?.attributes = module.with_param_attributes(list, index, set);
    Some(())
}
