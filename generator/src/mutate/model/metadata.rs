//! Blind edits to metadata: any field or element to anything, and any node on anything.

use llvet_ir::facts::Vocabulary;
use llvet_ir::{
    Attachment, Field, FieldClass, FieldValue, GlobalId, InstId, Key, List, Metadata, NodeId, NodeKind, Symbol,
};

use super::Editor;
use crate::choose::Choose;

const INSTRUCTION_KINDS: &str = "dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias \
    nontemporal nonnull dereferenceable dereferenceable_or_null invariant.group align llvm.loop callees \
    llvm.access.group noundef annotation memprof callsite DIAssignID mmra noalias.addrspace callee_type nofree \
    captures alloc_token heapallocsite custom";
const GLOBAL_KINDS: &str = "dbg prof type associated absolute_symbol kcfi_type implicit.ref callback";
const NAMED_LISTS: &str = "llvm.module.flags llvm.ident llvm.commandline llvm.dbg.cu llvm.dbg.sp llvm.errno.tbaa";

/// Sets a field of a debug-info node, written or not, to something that the reader allows there, or to the node itself.
pub(super) fn set_field(editor: &mut Editor) -> Option<()> {
    let node = editor.node(|kind| !kind.fields().is_empty())?;
    let (kind, version) = (editor.module[node].kind, editor.module.version());
    let holds_node =
        |class| matches!(class, FieldClass::Metadata | FieldClass::NonNullMetadata | FieldClass::SignedOrMetadata(_));
    let any = editor.u.one_in(2);
    let spec = editor.u.pick_from(
        kind.fields().iter().filter(|it| it.versions().contains(version) && (any || holds_node(it.class))),
    )?;
    let old = editor.module.field(node, spec.key).copied();
    let new = if old.is_some() && !spec.required && editor.u.one_in(4) {
        None
    } else {
        Some(editor.field_value(spec.class, old)?)
    };
    let is_node = matches!(new, Some(FieldValue::Metadata(Metadata::Node(_))));
    let new = if is_node && editor.u.one_in(12) { Some(FieldValue::Metadata(Metadata::Node(node))) } else { new };
    editor.module.set_field(node, spec.key, new);
    Some(())
}

/// Sets an element of a tuple or an expression.
pub(super) fn set_element(editor: &mut Editor) -> Option<()> {
    let node = editor.node(|kind| matches!(kind, NodeKind::Tuple | NodeKind::Expression))?;
    let mut fields = editor.module.fields(node).to_vec();
    let index = editor.u.below(fields.len() + usize::from(fields.len() < 2));
    let old = fields.get(index).copied();
    let class = match old.map(|old| old.value) {
        _ if editor.module[node].kind == NodeKind::Tuple => FieldClass::Metadata,
        Some(FieldValue::Unsigned(_)) => FieldClass::Unsigned(u64::MAX),
        _ => FieldClass::Name(Vocabulary::Operation),
    };
    fields.splice(
        index..fields.len().min(index + 1),
        [Field { key: Key::Element, value: editor.field_value(class, old)? }],
    );
    editor.module[node].fields = editor.module.list(&fields);
    Some(())
}

pub(super) fn reshape(editor: &mut Editor) -> Option<()> {
    let node = editor.node(|kind| matches!(kind, NodeKind::Tuple | NodeKind::Expression))?;
    let mut fields = editor.module.fields(node).to_vec();
    editor.reshape(&mut fields, 1)?;
    editor.module[node].fields = editor.module.list(&fields);
    Some(())
}

/// Repeats the last elements of a tuple, or of many, until it is long. LLVM stores long ones in another way.
pub(super) fn grow(editor: &mut Editor) -> Option<()> {
    for _ in 0..editor.u.one_of([1, 1, 4]) {
        let node = editor.node(|kind| kind == NodeKind::Tuple)?;
        let mut fields = editor.module.fields(node).to_vec();
        let last =
            fields.get(fields.len().saturating_sub(editor.u.one_of([1, 1, 2, 3]))..).filter(|it| !it.is_empty())?;
        let added = last.repeat(editor.u.one_of([2, 3, 4, 5, 16, 16, 17, 18]));
        let place = if editor.u.one_in(4) { editor.u.below(fields.len()) } else { fields.len() };
        fields.splice(place..place, added);
        editor.module[node].fields = editor.module.list(&fields);
    }
    Some(())
}

/// Makes a node distinct or not, or another kind of node with the fields that the two kinds share.
pub(super) fn change_kind(editor: &mut Editor) -> Option<()> {
    let node = editor.node(|kind| kind != NodeKind::ArgList)?;
    if editor.u.one_in(2) {
        editor.module[node].distinct ^= true;
        return Some(());
    }
    let has = |key| editor.module.field(node, key).is_some();
    let can_become =
        |kind: &&NodeKind| !kind.fields().is_empty() && kind.fields().iter().all(|it| !it.required || has(it.key));
    let kind = *editor.u.pick_from(NodeKind::ALL.iter().filter(can_become))?;
    let fields = editor.module.edit_list(editor.module[node].fields, |fields| {
        fields.retain(|field| kind.fields().iter().any(|spec| spec.key == field.key));
    });
    (editor.module[node].kind, editor.module[node].fields) = (kind, fields);
    Some(())
}

/// Attaches any node as any kind, or one that is attached already to something else as well.
pub(super) fn attach(editor: &mut Editor) -> Option<()> {
    let (holder, kinds) = match editor.u.below(4) {
        0 => (Holder::Global(editor.global()?), GLOBAL_KINDS),
        choice => (
            Holder::Inst(
                editor
                    .site(|it| {
                        !it.opcode.is_debug_record() && (choice == 1 || it.opcode.is_call() || it.access().is_some())
                    })?
                    .inst,
            ),
            INSTRUCTION_KINDS,
        ),
    };
    let attachment = match editor.attachment() {
        Some((_, existing)) if editor.u.one_in(3) => existing,
        _ => Attachment { kind: editor.word(kinds)?, node: editor.any_node() },
    };
    let is_first = editor.u.one_in(2);
    editor.edit_attachments(holder, |all| all.insert(if is_first { 0 } else { all.len() }, attachment));
    Some(())
}

/// Drops an attachment, or gives it another node.
pub(super) fn change_attachment(editor: &mut Editor) -> Option<()> {
    let (holder, old) = editor.attachment()?;
    let new = (!editor.u.one_in(3)).then(|| Attachment { node: editor.any_node(), ..old });
    editor.edit_attachments(holder, |attachments| {
        attachments.retain(|attachment| *attachment != old);
        attachments.extend(new);
    });
    Some(())
}

pub(super) fn change_named_list(editor: &mut Editor) -> Option<()> {
    if editor.u.one_in(2) {
        let (name, node) = (editor.u.pick_from(NAMED_LISTS.split(' '))?, editor.any_node());
        editor.module.add_named_metadata(name, &[node]);
        return Some(());
    }
    let index = editor.u.below(editor.module.top.named_metadata.len());
    let mut nodes = editor.module.top.named_metadata.get(index)?.nodes.clone();
    editor.reshape(&mut nodes, 1)?;
    editor.module.top.named_metadata[index].nodes = nodes;
    Some(())
}

#[derive(Clone, Copy)]
pub(super) enum Holder {
    Inst(InstId),
    Global(GlobalId),
}

impl Editor<'_, '_> {
    fn word(&mut self, words: &str) -> Option<Symbol> {
        self.u.pick_from(words.split(' ')).map(|word| self.module.symbol(word))
    }

    fn node(&mut self, wanted: impl Fn(NodeKind) -> bool) -> Option<NodeId> {
        let nodes: Vec<_> = self.module.node_ids().filter(|&node| wanted(self.module[node].kind)).collect();
        self.u.pick(&nodes).copied()
    }

    /// One of the module's nodes, or a new short tuple.
    fn any_node(&mut self) -> NodeId {
        match self.node(|kind| kind != NodeKind::ArgList) {
            Some(node) if !self.u.one_in(3) => node,
            _ => {
                let elements: Vec<_> = (0..self.u.below(4)).map(|_| self.metadata_near(Metadata::Null)).collect();
                self.module.new_tuple(&elements)
            }
        }
    }

    /// Other metadata, as often as not of the same kind.
    pub(super) fn metadata_near(&mut self, old: Metadata) -> Metadata {
        match (old, self.u.below(12)) {
            (Metadata::String(text), 0..=4) => Metadata::String(self.string_near(text)),
            (Metadata::Value(operand), 0..=4) => match self.module.as_int(operand.value).and_then(|int| int.to_i64()) {
                Some(number) => {
                    let number = self.number_near(number);
                    Metadata::Value(self.module.int(operand.ty, number))
                }
                None => Metadata::Value(self.constant(operand.ty)),
            },
            (_, 5) => Metadata::Null,
            (_, 6) => Metadata::String(self.module.symbol("edited")),
            (_, 7 | 8) | (Metadata::Null, 0..=2) => Metadata::Value(self.any_constant()),
            (_, 9) => {
                let inner = Some(old).filter(|old| old.as_value().is_none_or(|it| !it.value.is_local()));
                Metadata::Node(self.module.new_tuple(inner.as_slice()))
            }
            _ => {
                let node = self.node(|kind| kind != NodeKind::ArgList);
                Metadata::Node(node.unwrap_or_else(|| self.module.new_tuple(&[])))
            }
        }
    }

    fn field_value(&mut self, class: FieldClass, old: Option<Field>) -> Option<FieldValue> {
        let old_metadata = old.map_or(Metadata::Null, |old| old.metadata());
        let old_number = old.and_then(|old| old.number()).unwrap_or(0);
        Some(match class {
            FieldClass::Bool => FieldValue::Bool(old_number == 0 && old.is_some() || self.u.one_in(2)),
            FieldClass::String | FieldClass::NonEmptyString => FieldValue::Metadata(Metadata::String(
                self.string_near(old_metadata.as_string().unwrap_or(Symbol::EMPTY)),
            )),
            FieldClass::Word(vocabulary, _) | FieldClass::Name(vocabulary) | FieldClass::Flags(vocabulary) => {
                let (_, word) = self.u.pick_from(vocabulary.entries(self.module.version()))?;
                let kept = if let FieldClass::Flags(_) = class { old_number } else { 0 };
                FieldValue::Word(vocabulary, kept ^ word)
            }
            FieldClass::Metadata | FieldClass::NonNullMetadata | FieldClass::Operands => {
                FieldValue::Metadata(self.metadata_near(old_metadata))
            }
            FieldClass::SignedOrMetadata(_) | FieldClass::UnsignedOrMetadata if !self.u.one_in(3) => {
                FieldValue::Metadata(self.metadata_near(old_metadata))
            }
            _ => match self.number_near(old_number as i64) {
                number @ 0.. => FieldValue::Unsigned(number as u64),
                number => FieldValue::Negative(number),
            },
        })
    }

    pub(super) fn attachments(&self, holder: Holder) -> List<Attachment> {
        match holder {
            Holder::Inst(id) => self.module[id].attachments,
            Holder::Global(id) => self.module[id].attachments,
        }
    }

    fn attachment(&mut self) -> Option<(Holder, Attachment)> {
        let insts = self.sites.iter().map(|site| Holder::Inst(site.inst));
        let holders = insts.chain(self.module.top.globals.iter().copied().map(Holder::Global));
        let all: Vec<_> =
            holders.flat_map(|it| self.module[self.attachments(it)].iter().map(move |&one| (it, one))).collect();
        self.u.pick(&all).copied()
    }

    pub(super) fn edit_attachments(&mut self, holder: Holder, edit: impl FnOnce(&mut Vec<Attachment>)) {
        let edited = self.module.edit_list(self.attachments(holder), edit);
        match holder {
            Holder::Inst(id) => self.module[id].attachments = edited,
            Holder::Global(id) => self.module[id].attachments = edited,
        }
    }
}
