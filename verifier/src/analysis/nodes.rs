//! Reading metadata as LLVM holds it.

use llvet_ir::{Feature, Key, Metadata, Module, NodeId, NodeKind, Operand};

use super::SHORT_CHAIN;
use crate::context::Context;

const FIXED_SUBPROGRAM_OPERANDS: usize = 8;

impl<'a> Context<'a> {
    /// The node that `metadata` is. In later releases, a `DIArgList` is not one.
    #[inline]
    pub(crate) fn node(&self, metadata: Metadata) -> Option<NodeId> {
        metadata.as_node().filter(|&node| self[node].kind != NodeKind::ArgList || self.has(Feature::ArgListNodes))
    }

    /// The node that `metadata` is, if it is of this kind.
    #[inline]
    pub(crate) fn node_of_kind(&self, metadata: Metadata, kind: NodeKind) -> Option<NodeId> {
        metadata.as_node().filter(|&node| self[node].kind == kind)
    }

    pub(crate) fn elements(&self, node: NodeId) -> Vec<Metadata> {
        elements(self, node)
    }

    #[inline]
    pub(crate) fn link(&self, node: NodeId, key: Key) -> Metadata {
        link(self, node, key)
    }

    /// The number in a field, or 0.
    #[inline]
    pub(crate) fn number(&self, node: NodeId, key: Key) -> u64 {
        self.field(node, key).and_then(|field| field.number()).unwrap_or(0)
    }

    /// The text of a metadata string.
    pub(crate) fn text(&self, metadata: Metadata) -> Option<&'a [u8]> {
        Some(&self.module[metadata.as_string()?])
    }

    /// The integer constant that `metadata` wraps.
    pub(crate) fn integer_operand(&self, metadata: Metadata) -> Option<Operand> {
        metadata.as_value().filter(|operand| self.as_int(operand.value).is_some())
    }

    /// The unsigned value of the integer constant that `metadata` wraps.
    pub(crate) fn integer(&self, metadata: Metadata) -> Option<u64> {
        self.as_unsigned(metadata.as_value()?.value)
    }

    /// The low 64 bits of the integer constant that `metadata` wraps.
    pub(crate) fn truncated(&self, metadata: Metadata) -> Option<u64> {
        self.low_word(metadata.as_value()?.value)
    }

    /// The nodes of the named metadata `name`.
    pub(crate) fn named_nodes(&self, name: &str) -> &'a [NodeId] {
        self.module.named_metadata(name).map_or(&[], |named| &named.nodes)
    }

    /// The value of the first module flag called `name`.
    pub(crate) fn module_flag(&self, name: &str) -> Option<Metadata> {
        self.named_nodes("llvm.module.flags").iter().find_map(|&flag| match self.fields(flag) {
            [_, key, value, ..] if self.text(key.metadata()) == Some(name.as_bytes()) => Some(value.metadata()),
            _ => None,
        })
    }

    /// The last node of the chain that starts at `start` and follows the field `key` of each node that `is_link`
    /// accepts. There is none if the chain is a cycle.
    #[inline]
    pub(crate) fn chain_end(&self, start: NodeId, key: Key, is_link: impl Fn(NodeId) -> bool) -> Option<NodeId> {
        self.follow(start, key, |node| is_link(node).then(|| self.link(node, key).as_node()).flatten())
    }

    /// The last node that `next` leads to from `start`. One `key` must always go with the same `next`.
    #[inline]
    pub(crate) fn follow(&self, start: NodeId, key: Key, next: impl Fn(NodeId) -> Option<NodeId>) -> Option<NodeId> {
        let mut node = start;
        for _ in 0..SHORT_CHAIN {
            let Some(following) = next(node) else { return Some(node) };
            node = following;
        }
        // The chain is long, so remember its end. Until that is known, each link is marked as part of a cycle.
        let mut ends = self.memo.chain_ends.borrow_mut();
        let mut path = Vec::new();
        let end = loop {
            if let Some(&end) = ends.get(&(key, node)) {
                break end;
            }
            let Some(following) = next(node) else { break Some(node) };
            ends.insert((key, node), None);
            path.push(std::mem::replace(&mut node, following));
        };
        ends.extend(path.into_iter().map(|link| ((key, link), end)));
        end
    }
}

/// The operands of a node. A rule that wants a tuple sees these whatever kind of node it is given.
pub(crate) fn elements(module: &Module, node: NodeId) -> Vec<Metadata> {
    match module[node].kind {
        NodeKind::Tuple => module.fields(node).iter().map(|field| field.metadata()).collect(),
        NodeKind::Generic => {
            let operands = module.fields(node).iter().filter(|field| field.key == Key::Operands);
            [link(module, node, Key::Header)].into_iter().chain(operands.map(|field| field.metadata())).collect()
        }
        kind => {
            let keys = operand_keys(kind, module.version());
            let mut operands: Vec<_> = keys.iter().map(|&key| link(module, node, key)).collect();
            // A node drops the optional operands at its end that are null.
            let least = match kind {
                NodeKind::Location => 1,
                NodeKind::Subprogram => FIXED_SUBPROGRAM_OPERANDS,
                _ => operands.len(),
            };
            operands.truncate(
                operands.iter().rposition(|operand| !operand.is_null()).map_or(0, |last| last + 1).max(least),
            );
            operands
        }
    }
}

/// The metadata in a field. An empty string, a number and a field that is not written are all `Null`.
#[inline]
fn link(module: &Module, node: NodeId, key: Key) -> Metadata {
    match module.field(node, key).map_or(Metadata::Null, |field| field.metadata()) {
        Metadata::String(llvet_ir::Symbol::EMPTY) if is_string_field(module[node].kind, key) => Metadata::Null,
        metadata => metadata,
    }
}

fn is_string_field(kind: NodeKind, key: Key) -> bool {
    kind.fields().iter().any(|spec| spec.key == key && spec.class == llvet_ir::FieldClass::String)
}

/// The fields that LLVM holds as a debug-info node's operands, in its order. `Element` stands for an unused one.
fn operand_keys(kind: NodeKind, version: llvet_ir::Version) -> Vec<Key> {
    use Key::*;
    let size: &[Key] = if version.has(Feature::DynamicSizes) { &[Size, Offset] } else { &[] };
    let of_type = |rest: &[Key]| [&[File, Scope, Name], size, rest].concat();
    match kind {
        NodeKind::Location => vec![Scope, InlinedAt],
        NodeKind::GlobalVariableExpression => vec![Var, Expr],
        NodeKind::Subrange | NodeKind::GenericSubrange => vec![Count, LowerBound, UpperBound, Stride],
        NodeKind::Enumerator => vec![Name],
        NodeKind::BasicType | NodeKind::FixedPointType => of_type(&[]),
        NodeKind::StringType => of_type(&[StringLength, StringLengthExpression, StringLocationExpression]),
        NodeKind::SubrangeType => of_type(&[BaseType, LowerBound, UpperBound, Stride, Bias]),
        NodeKind::DerivedType => of_type(&[BaseType, ExtraData, Annotations]),
        NodeKind::SubroutineType => of_type(&[Types]),
        NodeKind::CompositeType => of_type(&[
            BaseType,
            Elements,
            VtableHolder,
            TemplateParams,
            Identifier,
            Discriminator,
            DataLocation,
            Associated,
            Allocated,
            Rank,
            Annotations,
            Specification,
            BitStride,
        ]),
        NodeKind::File => vec![Filename, Directory, Checksum, Source],
        NodeKind::CompileUnit => {
            vec![
                File,
                Producer,
                Flags,
                SplitDebugFilename,
                Enums,
                RetainedTypes,
                Globals,
                Imports,
                Macros,
                Sysroot,
                Sdk,
            ]
        }
        NodeKind::Subprogram => vec![
            File,
            Scope,
            Name,
            LinkageName,
            Type,
            Unit,
            Declaration,
            RetainedNodes,
            ContainingType,
            TemplateParams,
            ThrownTypes,
            Annotations,
            TargetFuncName,
        ],
        NodeKind::LexicalBlock | NodeKind::LexicalBlockFile => vec![File, Scope],
        NodeKind::CommonBlock => vec![Scope, Declaration, Name, File],
        NodeKind::Namespace => vec![Element, Scope, Name],
        NodeKind::Macro => vec![Name, Value],
        NodeKind::MacroFile => vec![File, Nodes],
        NodeKind::Module => vec![File, Scope, Name, ConfigMacros, IncludePath, ApiNotes],
        NodeKind::TemplateTypeParameter => vec![Name, Type],
        NodeKind::TemplateValueParameter => vec![Name, Type, Value],
        NodeKind::GlobalVariable => {
            vec![Scope, Name, File, Type, LinkageName, Declaration, TemplateParams, Annotations]
        }
        NodeKind::LocalVariable => vec![Scope, Name, File, Type, Annotations],
        NodeKind::Label => vec![Scope, Name, File],
        NodeKind::ObjCProperty => vec![Name, File, Getter, Setter, Type],
        NodeKind::ImportedEntity => vec![Scope, Entity, Name, File, Elements],
        _ => Vec::new(),
    }
}
