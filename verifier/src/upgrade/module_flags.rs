//! The module flags that LLVM renames, adds, or merges differently than it used to.

use llvet_ir::{Feature, Metadata, Module, NodeId, TypeId};

use crate::analysis::elements;
use crate::analysis::flag_behavior::{ERROR, MAX, MIN, OVERRIDE};

const LIST: &str = "llvm.module.flags";

/// An entry of the list that has a name and a value.
pub(super) struct Flag {
    position: usize,
    node: NodeId,
    behaviour: Metadata,
    key: Metadata,
    pub(super) value: Metadata,
    /// Whether it has those three parts and no more.
    pub(super) is_exact: bool,
}

impl Flag {
    pub(super) fn all(module: &Module) -> Vec<Flag> {
        let nodes = module.named_metadata(LIST).map_or(&[][..], |flags| &flags.nodes);
        let read = |(position, &node): (usize, &NodeId)| match elements(module, node)[..] {
            [behaviour, key @ Metadata::String(_), value, ref rest @ ..] => {
                Some(Flag { position, node, behaviour, key, value, is_exact: rest.is_empty() })
            }
            _ => None,
        };
        nodes.iter().enumerate().filter_map(read).collect()
    }

    pub(super) fn name<'a>(&self, module: &'a Module) -> &'a [u8] {
        self.key.as_string().map_or(&[], |name| &module[name])
    }

    /// The low 64 bits of its value.
    pub(super) fn number(&self, module: &Module) -> Option<u64> {
        module.low_word(self.value.as_value()?.value)
    }

    fn behaviour(&self, module: &Module) -> Option<u64> {
        module.as_unsigned(self.behaviour.as_value()?.value)
    }

    /// Gives it another behaviour, and as its value a number of type `ty`.
    pub(super) fn set(&self, module: &mut Module, behaviour: u64, ty: TypeId, value: u64) {
        let parts = [integer(module, TypeId::I32, behaviour), self.key, integer(module, ty, value)];
        self.replace(module, parts);
    }

    /// Puts a new node in its place in the list. Whatever else holds the old one keeps it.
    fn replace(&self, module: &mut Module, parts: [Metadata; 3]) {
        let (node, name) = (self.derive(module, parts), module.symbol(LIST));
        if let Some(list) = module.top.named_metadata.iter_mut().find(|list| list.name == name) {
            list.nodes[self.position] = node;
        }
    }

    /// Adds a flag that this one calls for.
    fn add(&self, module: &mut Module, behaviour: u64, name: &str, ty: TypeId, value: u8) {
        let name = Metadata::String(module.symbol(name));
        let parts = [integer(module, TypeId::I32, behaviour), name, integer(module, ty, value.into())];
        let node = self.derive(module, parts);
        module.add_named_metadata(LIST, &[node]);
    }

    /// A new node, whose reports point at this flag.
    fn derive(&self, module: &mut Module, parts: [Metadata; 3]) -> NodeId {
        let node = module.new_tuple(&parts);
        module.inherit_origin(node, self.node);
        module[node].number = module[self.node].number;
        node
    }
}

fn integer(module: &mut Module, ty: TypeId, value: u64) -> Metadata {
    Metadata::Value(module.int(ty, value as i64))
}

pub(super) fn upgrade(module: &mut Module) {
    let flags: Vec<Flag> = Flag::all(module).into_iter().filter(|flag| flag.is_exact).collect();
    flags.iter().for_each(|flag| rewrite(module, flag));
    let find = |wanted: &[u8]| flags.iter().find(|flag| flag.name(module) == wanted);
    if let (Some(version), None) = (find(b"Objective-C Image Info Version"), find(b"Objective-C Class Properties")) {
        version.add(module, OVERRIDE, "Objective-C Class Properties", TypeId::I32, 0);
    }
}

/// The value of `"Debug Info Version"`.
pub(super) fn debug_info_version(module: &Module) -> Option<u32> {
    let last = if module.has(Feature::MinModuleFlags) { MIN } else { MAX };
    let is_known = |flag: &Flag| flag.behaviour(module).is_some_and(|behaviour| (ERROR..=last).contains(&behaviour));
    let flag =
        Flag::all(module).into_iter().find(|flag| flag.name(module) == b"Debug Info Version" && is_known(flag))?;
    flag.number(module).map(|version| version as u32)
}

fn rewrite(module: &mut Module, flag: &Flag) {
    let name = flag.name(module);
    let is_protection = name == b"branch-target-enforcement" || name.starts_with(b"sign-return-address");
    let mut parts = [flag.behaviour, flag.key, flag.value];
    match (name, flag.behaviour(module)) {
        (b"PIC Level", Some(ERROR | MAX)) if module.has(Feature::MinPicLevel) => {
            parts[0] = integer(module, TypeId::I32, MIN)
        }
        (b"PIC Level" | b"PIE Level", Some(ERROR)) => parts[0] = integer(module, TypeId::I32, MAX),
        (_, Some(ERROR)) if module.has(Feature::MinModuleFlags) && is_protection => {
            parts[0] = integer(module, TypeId::I32, MIN)
        }
        (b"amdgpu_code_object_version", _) if module.has(Feature::RenamedCodeObjectFlag) => {
            parts[1] = Metadata::String(module.symbol("amdhsa_code_object_version"))
        }
        (b"Objective-C Image Info Section", _) if let Some(section) = flag.value.as_string() => {
            let section: Vec<u8> = module[section].iter().copied().filter(|&byte| byte != b' ').collect();
            parts[2] = Metadata::String(module.symbol(section));
        }
        (b"Objective-C Garbage Collection", _) if flag.value.as_value().is_some_and(|it| it.ty != TypeId::I8) => {
            return unpack_swift_versions(module, flag);
        }
        _ => return,
    }
    flag.replace(module, parts);
}

/// Swift once kept its versions in the upper bytes of the garbage collection flag.
fn unpack_swift_versions(module: &mut Module, flag: &Flag) {
    let [major, minor, abi, collection] = (flag.number(module).unwrap_or(0) as u32).to_be_bytes();
    flag.set(module, ERROR, TypeId::I8, collection.into());
    if [major, minor, abi] != [0; 3] {
        flag.add(module, ERROR, "Swift ABI Version", TypeId::I32, abi);
        flag.add(module, ERROR, "Swift Major Version", TypeId::I8, major);
        flag.add(module, ERROR, "Swift Minor Version", TypeId::I8, minor);
    }
}
