//! Showing a diagnostic on bitcode, which has no text: each entity at fault is printed for the purpose.

use std::fmt::Write;
use std::ops::Range;

use annotate_snippets::renderer::{AnsiColor, Style};
use llvet_ir::{Entity, GlobalId, Key, Module, NodeId, Value};

use crate::diagnostic::{Diagnostic, Disassembly, Mark};
use crate::locate::token_in;
use crate::text::escape;

/// Gives each mark the offset of its entity's record, and the text of that entity.
pub(crate) fn locate(diagnostics: &mut [Diagnostic], module: &Module) {
    if diagnostics.is_empty() {
        return;
    }
    let owners = Owners::new(module);
    for mark in diagnostics.iter_mut().flat_map(Diagnostic::marks_mut) {
        let offset = module.offset(mark.entity) as usize;
        let mut text = module.display_entity(mark.entity).to_string().replace("\n   ", "").replace("\n ", "");
        let mut function = owners.of(module, mark.entity).map(|id| module.display_value(Value::Global(id)).to_string());
        let mut source = described_by(module, mark.entity).and_then(|node| source_line(module, node));
        [&mut text].into_iter().chain(&mut function).chain(&mut source).for_each(escape);
        let token = token_in(text.as_bytes(), mark.token.as_deref());
        (mark.span, mark.disassembly) = (offset..offset, Some(Box::new(Disassembly { text, function, source, token })));
    }
    diagnostics.sort_by_key(|diagnostic| diagnostic.primary.span.start);
}

/// The offsets at which the parameters and the bodies of functions start. An upgrade may have taken an instruction out
/// of its function, but not changed its offset.
struct Owners(Vec<(u32, GlobalId)>);

impl Owners {
    fn new(module: &Module) -> Owners {
        let bodies = module.functions().filter_map(|(id, it)| Some((module.offset(*it.blocks.first()?), id)));
        let mut starts: Vec<_> = bodies.chain(module.functions().map(|(id, _)| (module.offset(id), id))).collect();
        starts.sort_unstable();
        Owners(starts)
    }

    fn of(&self, module: &Module, entity: Entity) -> Option<GlobalId> {
        let is_local = matches!(entity, Entity::Argument(_) | Entity::Block(_) | Entity::Inst(_));
        let earlier = &self.0[..self.0.partition_point(|start| start.0 <= module.offset(entity))];
        earlier.last().filter(|_| is_local).map(|start| start.1)
    }
}

/// The debug-info node that has the line of an entity.
fn described_by(module: &Module, entity: Entity) -> Option<NodeId> {
    match entity {
        Entity::Inst(id) if module[id].opcode.is_debug_record() => {
            module.as_metadata(module.operands(id).last()?.value)?.as_node()
        }
        Entity::Inst(id) => module.attachment(module[id].attachments, "dbg"),
        Entity::Global(id) => {
            let node = module.attachment(module[id].attachments, "dbg")?;
            module.field(node, Key::Var).map_or(Some(node), |variable| variable.metadata().as_node())
        }
        Entity::Node(id) => Some(id),
        _ => None,
    }
}

fn source_line(module: &Module, node: NodeId) -> Option<String> {
    let link = |node, key| module.field(node, key)?.metadata().as_node();
    let number = |key| module.field(node, key)?.number().filter(|&number| number != 0);
    let file = link(node, Key::File).or_else(|| link(link(node, Key::Scope)?, Key::File))?;
    let name = &module[module.field(file, Key::Filename)?.metadata().as_string()?];
    let name = String::from_utf8_lossy(&name[name.len().saturating_sub(LONGEST_PATH)..]);
    let column = number(Key::Column).map(|column| format!(":{column}")).unwrap_or_default();
    Some(format!("{name}:{}{column}", number(Key::Line)?))
}

/// How many bytes are shown of the name of a source file.
const LONGEST_PATH: usize = 400;

/// The diagnostic in the style of one on text, with a place in words where that has a line number.
pub(crate) fn render(diagnostic: &Diagnostic, path: &str, color: bool) -> String {
    let style = |style: Style| if color { style.bold() } else { Style::new() };
    let (bold, red, blue) =
        (style(Style::new()), style(AnsiColor::BrightRed.on_default()), style(AnsiColor::BrightBlue.on_default()));
    let mut out = format!("{red}error[{}]{red:#}{bold}: {}{bold:#}", diagnostic.rule, diagnostic.message);
    for (index, mark) in [&diagnostic.primary].into_iter().chain(&diagnostic.notes).enumerate() {
        let (arrow, underline, tint) = if index == 0 { ("-->", "^", red) } else { (":::", "-", blue) };
        _ = write!(out, "\n {blue}{arrow}{blue:#} {path}{}", place(mark));
        if let Some(Disassembly { text, token, .. }) = mark.disassembly.as_deref().filter(|it| !it.text.is_empty()) {
            let width = |bytes: Range<usize>| String::from_utf8_lossy(&text.as_bytes()[bytes]).chars().count();
            let marker = format!("{} {}", underline.repeat(width(token.clone()).max(1)), mark.label);
            let (bar, indent) = (format!("\n  {blue}|{blue:#}"), " ".repeat(width(0..token.start)));
            _ = write!(out, "{bar}{bar} {text}{bar} {indent}{tint}{}{tint:#}", marker.trim_end());
        }
    }
    out
}

fn place(mark: &Mark) -> String {
    let Some(Disassembly { function, source, .. }) = mark.disassembly.as_deref() else { return String::new() };
    let part = |lead: &str, name: &Option<String>| name.as_ref().map(|it| format!(", {lead} {it}")).unwrap_or_default();
    format!(", byte {}{}{}", mark.span.start, part("in", function), part("from", source))
}
