//! The module flags that LLVM renames, adds, or merges differently than it used to.

use llvet_ir::{Field, Metadata, Module, NodeId, TypeId, Version};

use crate::rules::metadata::module_flags::{ERROR, MAX, MIN, OVERRIDE};

pub(super) fn upgrade(module: &mut Module) {
    let flags = all(module);
    for &flag in &flags {
        rewrite(module, flag);
    }
    let has = |module: &Module, wanted: &[u8]| flags.iter().any(|&flag| name(module, flag) == Some(wanted));
    if has(module, b"Objective-C Image Info Version") && !has(module, b"Objective-C Class Properties") {
        add(module, flags[0], OVERRIDE, "Objective-C Class Properties", TypeId::I32, 0);
    }
}

/// The value of `"Debug Info Version"`.
pub(super) fn debug_info_version(module: &Module) -> Option<u32> {
    let value = all(module).into_iter().find_map(|flag| match module.fields(flag) {
        [behaviour, _, value, ..] if name(module, flag) == Some(b"Debug Info Version") => {
            integer(module, behaviour).is_some_and(|behaviour| (ERROR..=MAX).contains(&behaviour)).then_some(value)
        }
        _ => None,
    })?;
    low_word(module, value).map(|version| version as u32)
}

pub(super) fn all(module: &Module) -> Vec<NodeId> {
    module.named_metadata("llvm.module.flags").map(|flags| flags.nodes.clone()).unwrap_or_default()
}

pub(super) fn name(module: &Module, flag: NodeId) -> Option<&[u8]> {
    Some(&module[module.fields(flag).get(1)?.metadata().as_string()?])
}

pub(super) fn integer(module: &Module, field: &Field) -> Option<u64> {
    module.as_unsigned(field.metadata().as_value()?.value)
}

pub(super) fn low_word(module: &Module, field: &Field) -> Option<u64> {
    module.low_word(field.metadata().as_value()?.value)
}

fn rewrite(module: &mut Module, flag: NodeId) {
    let (&[behaviour, _, value], Some(name)) = (module.fields(flag), name(module, flag)) else { return };
    let is_recent = module.version() >= Version::V22;
    let is_protection = name == b"branch-target-enforcement" || name.starts_with(b"sign-return-address");
    let new_behaviour = match (name, integer(module, &behaviour)) {
        (b"PIC Level", Some(ERROR | MAX)) if is_recent => MIN,
        (b"PIC Level" | b"PIE Level", Some(ERROR)) => MAX,
        (_, Some(ERROR)) if is_recent && is_protection => MIN,
        (b"amdgpu_code_object_version", _) if is_recent => {
            let name = Metadata::String(module.symbol("amdhsa_code_object_version"));
            return set(module, flag, 1, name);
        }
        (b"Objective-C Image Info Section", _) if let Some(section) = value.metadata().as_string() => {
            let section: Vec<u8> = module[section].iter().copied().filter(|&byte| byte != b' ').collect();
            let section = Metadata::String(module.symbol(section));
            return set(module, flag, 2, section);
        }
        (b"Objective-C Garbage Collection", _) if value.metadata().as_value().is_some_and(|it| it.ty != TypeId::I8) => {
            unpack_swift_versions(module, flag, low_word(module, &value).unwrap_or(0) as u32);
            ERROR
        }
        _ => return,
    };
    let behaviour = Metadata::Value(module.int(TypeId::I32, new_behaviour as i64));
    set(module, flag, 0, behaviour);
}

/// Swift once kept its versions in the upper bytes of the garbage collection flag.
fn unpack_swift_versions(module: &mut Module, flag: NodeId, packed: u32) {
    let [major, minor, abi, collection] = packed.to_be_bytes();
    let collection = Metadata::Value(module.int(TypeId::I8, collection.into()));
    set(module, flag, 2, collection);
    if [major, minor, abi] != [0; 3] {
        add(module, flag, ERROR, "Swift ABI Version", TypeId::I32, abi);
        add(module, flag, ERROR, "Swift Major Version", TypeId::I8, major);
        add(module, flag, ERROR, "Swift Minor Version", TypeId::I8, minor);
    }
}

pub(super) fn set(module: &mut Module, flag: NodeId, index: usize, element: Metadata) {
    module[flag].fields = module.edit_list(module[flag].fields, |fields| fields[index] = element.into());
}

/// Reports about the new flag point at `cause`.
fn add(module: &mut Module, cause: NodeId, behaviour: u64, name: &str, ty: TypeId, value: u8) {
    let (behaviour, value) = (module.int(TypeId::I32, behaviour as i64), module.int(ty, value.into()));
    let name = Metadata::String(module.symbol(name));
    let flag = module.new_tuple(&[Metadata::Value(behaviour), name, Metadata::Value(value)]);
    (module[flag].at, module[flag].number) = (module[cause].at, module[cause].number);
    module.add_named_metadata("llvm.module.flags", &[flag]);
}
