//! Passes on attributes.

use llvet_ir::{AttrSet, AttributeList, CallParts, GlobalKind, Module};

use crate::edit::all_insts;
use crate::picker::Picker;

pub(super) fn sets(module: &mut Module, picker: &mut Picker) {
    map_sets(module, |_, set| if set != AttrSet::EMPTY && picker.take() { AttrSet::EMPTY } else { set });
}

pub(super) fn singles(module: &mut Module, picker: &mut Picker) {
    map_sets(module, |module, set| module.filter_attributes(set, |_, _| !picker.take()));
}

fn map_sets(module: &mut Module, mut map: impl FnMut(&mut Module, AttrSet) -> AttrSet) {
    for id in module.top.globals.clone() {
        let mut kind = module[id].kind.clone();
        match &mut kind {
            GlobalKind::Function(function) => function.attributes = map_list(module, function.attributes, &mut map),
            GlobalKind::Variable(variable) => variable.attributes = map(module, variable.attributes),
            _ => {}
        }
        module[id].kind = kind;
    }
    for inst in all_insts(module) {
        if let Some(mut call) = module.call_site(inst).map(CallParts::from) {
            call.attributes = map_list(module, call.attributes, &mut map);
            module.set_call(inst, &call);
        }
    }
}

fn map_list(
    module: &mut Module,
    list: AttributeList,
    map: &mut impl FnMut(&mut Module, AttrSet) -> AttrSet,
) -> AttributeList {
    let function = map(module, list.function);
    let result = map(module, list.result);
    let mut params = module[list.params].to_vec();
    params.iter_mut().for_each(|set| *set = map(module, *set));
    AttributeList { function, result, params: module.list(&params) }
}
