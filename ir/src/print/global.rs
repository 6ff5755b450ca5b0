//! The top level of a module: its target, types, comdats and globals, and the bodies of functions.

use super::Printer;
use super::order::{self, Line};
use crate::{Comdat, StructId, Type, TypeId, Value, Variable, Visibility};
use crate::{Function, Global, GlobalId, GlobalKind, Linkage, Name, Operand, Symbol, ThreadLocal, UseListOrder};

impl Printer<'_> {
    pub(super) fn module(&mut self) {
        let (module, top) = (self.module, &self.module.top);
        self.setting("source_filename = ", top.source_filename);
        self.setting("target datalayout = ", top.data_layout);
        self.setting("target triple = ", top.triple);
        top.assembly.iter().for_each(|&line| self.setting("module asm ", Some(line)));
        for line in order::lines(module) {
            match line {
                Line::Struct(id) => self.struct_definition(id),
                Line::DroppedType(ty) => self.dropped_type(ty),
                Line::Comdats => top.comdats.iter().for_each(|comdat| self.comdat_definition(comdat)),
                Line::Global(id) => self.global(id),
                Line::UseListOrder(order) => self.use_list_order(order),
                Line::Node => _ = self.next_node_line(),
            }
        }
        self.attribute_groups();
        self.metadata_lines();
        for &summary in &top.summaries {
            self.out.extend_from_slice(&module[summary]);
            self.text("\n");
        }
    }

    pub(super) fn struct_definition(&mut self, id: StructId) {
        let definition = &self.module[id];
        self.struct_name(id).text(" = type ");
        match &definition.fields {
            Some(fields) => self.struct_body(fields, definition.packed).text("\n"),
            None => self.text("opaque\n"),
        };
    }

    /// An alias that nothing uses.
    fn dropped_type(&mut self, ty: TypeId) {
        let mut name = format!("unused.{}", ty.index());
        while self.module.find_symbol(&name).is_some() {
            name.push('_');
        }
        self.text("%").text(&name).text(" = type ");
        // In an array, a struct is not taken for the body of a definition.
        match self.module[ty] {
            Type::Struct { .. } => self.text("[0 x ").ty(ty).text("]\n"),
            _ => self.ty(ty).text("\n"),
        };
    }

    fn comdat_definition(&mut self, comdat: &Comdat) {
        self.text("$").identifier(comdat.name).text(" = comdat ").text(comdat.selection.keyword()).text("\n");
    }

    fn setting(&mut self, lead: &str, value: Option<Symbol>) {
        if value.is_some() {
            self.labelled(lead, value).text("\n");
        }
    }

    fn labelled(&mut self, label: &str, text: Option<Symbol>) -> &mut Self {
        self.separated("", text, |this, text| this.text(label).quoted(text))
    }

    fn global(&mut self, id: GlobalId) {
        let global = &self.module[id];
        match &global.kind {
            GlobalKind::Function(function) => self.function(id, function),
            GlobalKind::Variable(variable) => self.named_prefix(id).variable(global, variable),
            GlobalKind::Alias(aliasee) => self.named_prefix(id).text("alias ").indirection(global, aliasee),
            GlobalKind::IFunc(resolver) => self.named_prefix(id).text("ifunc ").indirection(global, resolver),
        };
        self.text("\n");
    }

    /// A global without the body that it may have.
    pub(super) fn global_heading(&mut self, id: GlobalId) {
        match self.module[id].as_function().filter(|function| !function.blocks.is_empty()) {
            Some(function) => _ = self.definition(id, function),
            None => self.global(id),
        }
    }

    fn linkage_to_storage(&mut self, global: &Global) -> &mut Self {
        let is_implied =
            global.linkage == Linkage::External && !(global.as_variable().is_some() && global.is_declaration());
        self.keyword((!is_implied).then_some(global.linkage.keyword())).text_if(global.dso_local, "dso_local ");
        self.keyword((global.visibility != Visibility::Default).then_some(global.visibility.keyword()));
        self.keyword(global.dll_storage.map(|storage| storage.keyword()))
    }

    /// What a variable, an alias and an ifunc all start with.
    fn named_prefix(&mut self, id: GlobalId) -> &mut Self {
        let global = &self.module[id];
        self.value(Value::Global(id)).text(" = ").linkage_to_storage(global);
        match global.thread_local {
            None => &mut *self,
            Some(ThreadLocal::GeneralDynamic) => self.text("thread_local "),
            Some(model) => self.text("thread_local(").text(model.keyword()).text(") "),
        };
        self.keyword(global.unnamed_addr.map(|kind| kind.keyword()))
    }

    fn indirection(&mut self, global: &Global, target: &Operand) -> &mut Self {
        self.ty(global.value_type).text(", ").operand(target);
        self.labelled(", partition ", global.partition).attachments(", ", global.attachments)
    }

    fn comdat(&mut self, lead: &str, global: &Global) -> &mut Self {
        match global.comdat {
            None => self,
            Some(name) if global.name == Name::Text(name) => self.text(lead).text("comdat"),
            Some(name) => self.text(lead).text("comdat($").identifier(name).text(")"),
        }
    }

    fn variable(&mut self, global: &Global, variable: &Variable) -> &mut Self {
        if let Some(space @ 1..) = self.module.address_space(global.ty) {
            self.address_space(space).text(" ");
        }
        self.text_if(variable.externally_initialized, "externally_initialized ");
        self.text(if variable.is_constant { "constant " } else { "global " }).ty(global.value_type);
        self.separated("", variable.initializer, |this, initializer| this.text(" ").value(initializer.value));
        self.labelled(", section ", global.section).labelled(", partition ", global.partition);
        self.separated("", variable.code_model, |this, it| this.text(", code_model \"").text(it.keyword()).text("\""));
        self.separated("", variable.sanitizers.iter_names(), |this, (name, _)| this.text(", ").flag_name(name));
        self.comdat(", ", global).alignment(", ", global.align).attachments(", ", global.attachments);
        self.function_attributes(variable.attributes)
    }

    fn is_variadic(&self, function: GlobalId) -> bool {
        self.module.signature(self.module[function].value_type).is_some_and(|signature| signature.vararg)
    }

    fn definition(&mut self, id: GlobalId, function: &Function) -> &mut Self {
        let attachments = self.module[id].attachments;
        self.text("define ").header(id, function).attachments(" ", attachments)
    }

    fn function(&mut self, id: GlobalId, function: &Function) -> &mut Self {
        let (attachments, is_variadic) = (self.module[id].attachments, self.is_variadic(id));
        if function.blocks.is_empty() {
            return self.text("declare").attachments(" ", attachments).text(" ").header(id, function);
        }
        self.definition(id, function).text(" {\n");
        for (index, &block) in function.blocks.iter().enumerate() {
            let insts = &self.module[block].insts;
            if index > 0 || insts.is_empty() || matches!(self.module[block].name, Name::Text(_)) {
                self.value_name(Value::Block(block)).text(":\n");
            }
            self.separated("", insts, |this, &inst| this.text("  ").instruction(inst, is_variadic).text("\n"));
        }
        function.use_list_orders.iter().for_each(|order| self.text("  ").use_list_order(order));
        self.text("}")
    }

    fn header(&mut self, id: GlobalId, function: &Function) -> &mut Self {
        let (module, global) = (self.module, &self.module[id]);
        self.linkage_to_storage(global)
            .calling_conv(function.calling_conv)
            .value_attributes(function.attributes.result);
        self.ty(module.signature(global.value_type).map_or(global.value_type, |signature| signature.result));
        self.text(" ").value(Value::Global(id)).text("(");
        self.list(function.arguments.iter().enumerate(), |this, (index, &argument)| {
            this.ty(module[argument].ty)
                .text(" ")
                .value_attributes(module.param_attributes(function.attributes, index));
            if !function.blocks.is_empty() || matches!(module[argument].name, Name::Text(_)) {
                return this.value(Value::Argument(argument));
            }
            this.out.pop();
            this
        });
        self.ellipsis(self.is_variadic(id), function.arguments.len()).text(")");
        self.separated("", global.unnamed_addr, |this, kind| this.text(" ").text(kind.keyword()));
        if let Some(space) = module.address_space(global.ty).filter(|&space| space != self.program_space) {
            self.text(" ").address_space(space);
        }
        self.function_attributes(function.attributes.function);
        self.labelled(" section ", global.section).labelled(" partition ", global.partition).comdat(" ", global);
        self.alignment(" ", global.align).labelled(" gc ", function.gc);
        let data =
            [(" prefix ", function.prefix), (" prologue ", function.prologue), (" personality ", function.personality)];
        self.separated("", data, |this, (label, operand)| match operand {
            Some(operand) => this.text(label).operand(&operand),
            None => this,
        })
    }

    fn use_list_order(&mut self, order: &UseListOrder) {
        match order.function {
            Some(id) => self.text("uselistorder_bb ").value(Value::Global(id)).text(", ").value(order.target.value),
            None => self.text("uselistorder ").operand(&order.target),
        };
        self.text(", { ").list(order.indexes.iter().copied(), Self::number).text(" }\n");
    }
}
