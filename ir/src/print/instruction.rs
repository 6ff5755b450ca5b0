//! Instructions and debug records. None is assumed to have the operands that its opcode calls for.

use super::Printer;
use crate::{Access, Align, CallSite, Detail, Flags, Inst, InstId, Name, Opcode, Operand, Type, TypeId, Value};

impl Printer<'_> {
    /// `forwards_varargs` says that the enclosing function is variadic.
    pub(super) fn instruction(&mut self, id: InstId, forwards_varargs: bool) -> &mut Self {
        let module = self.module;
        let inst = &module[id];
        match (inst.ty, inst.name) {
            (TypeId::VOID, Name::Unnamed) => &mut *self,
            (TypeId::VOID, Name::Number(number)) => self.text("%").number(number).text(" = "),
            _ => self.value(Value::Inst(id)).text(" = "),
        };
        self.flags(inst.flags & (Flags::TAIL | Flags::MUSTTAIL | Flags::NOTAIL)).text(inst.opcode.keyword());
        let operands = module.operands(id);
        match inst.opcode {
            Opcode::Unreachable => &mut *self,
            opcode if opcode.is_debug_record() => {
                self.text("(").list(operands, |this, operand| this.value(operand.value)).text(")")
            }
            _ => match (self.text(" ").leading_flags(inst.flags), module.call_site(id)) {
                (this, Some(call)) => this.call(inst, call, forwards_varargs),
                (this, None) => this.operation(inst, operands),
            },
        };
        self.attachments(", ", inst.attachments)
    }

    /// The flags that follow the opcode, each with a space after it.
    pub(super) fn leading_flags(&mut self, flags: Flags) -> &mut Self {
        // `weak` is the first of those that have a place of their own.
        let leading = flags & Flags::from_bits_retain(Flags::WEAK.bits() - 1);
        if leading.contains(Flags::FAST) {
            self.flags(leading - Flags::FAST).text("fast ")
        } else {
            self.flags(leading)
        }
    }

    fn flags(&mut self, flags: Flags) -> &mut Self {
        if flags.is_empty() {
            return self;
        }
        self.separated("", flags.iter_names(), |this, (name, _)| this.flag_name(name).text(" "))
    }

    /// What follows the opcode and its flags.
    fn operation(&mut self, inst: &Inst, operands: &[Operand]) -> &mut Self {
        let (first, rest) = operands.split_at(operands.len().min(1));
        match (inst.opcode, inst.detail) {
            (_, Detail::Access(access)) => self.access(inst, access, operands),
            (_, Detail::Predicate(predicate)) => self.text(predicate.keyword()).text(" ").sharing_a_type(first, rest),
            (_, Detail::Alloca(ty, align)) => self.alloca(inst, ty, align, operands),
            (_, Detail::Gep(source)) => self.ty(source).text(", ").operands(operands),
            (_, Detail::Indices(indices)) => {
                let indices = &self.module[indices];
                self.operands(operands).indices(indices)
            }
            (Opcode::Load, _) => self.access(inst, Access::default(), operands),
            (Opcode::Ret, _) if operands.is_empty() => self.text("void"),
            (Opcode::Switch, _) => {
                let (head, cases) = operands.split_at(operands.len().min(2));
                self.operands(head).text(" [");
                self.separated("", cases.chunks(2), |this, case| this.text("\n    ").operands(case));
                self.text_if(!cases.is_empty(), "\n  ").text("]")
            }
            (Opcode::IndirectBr, _) => self.operands(first).text(", [").operands(rest).text("]"),
            (Opcode::Phi, _) => {
                self.ty(inst.ty).text_if(!operands.is_empty(), " ");
                self.list(operands.chunks(2), |this, entry| this.text("[ ").values(entry).text(" ]"))
            }
            (Opcode::VAArg, _) => self.operands(operands).text(", ").ty(inst.ty),
            (Opcode::LandingPad, _) => self.landing_pad(inst, operands),
            (Opcode::CatchSwitch, _) => {
                let unwinds = usize::from(inst.flags.contains(Flags::UNWINDS));
                let (handlers, unwind) = rest.split_at(rest.len().saturating_sub(unwinds));
                self.within(first, handlers).unwind(unwind)
            }
            (Opcode::CatchPad | Opcode::CleanupPad, _) => self.within(first, rest),
            (Opcode::CatchRet, _) => self.text("from ").values(first).text(" to ").operands(rest),
            (Opcode::CleanupRet, _) => self.text("from ").values(first).unwind(rest),
            (opcode, _) if opcode.is_cast() => self.operands(operands).text(" to ").ty(inst.ty),
            (opcode, _) if opcode.is_binary() => self.sharing_a_type(first, rest),
            _ => self.operands(operands),
        }
    }

    fn values(&mut self, operands: &[Operand]) -> &mut Self {
        self.list(operands, |this, operand| this.value(operand.value))
    }

    fn sharing_a_type(&mut self, first: &[Operand], rest: &[Operand]) -> &mut Self {
        self.operands(first).text(", ").values(rest)
    }

    fn within(&mut self, parent: &[Operand], operands: &[Operand]) -> &mut Self {
        self.text("within ").values(parent).text(" [").operands(operands).text("]")
    }

    fn unwind(&mut self, destination: &[Operand]) -> &mut Self {
        self.text(" unwind ").text_if(destination.is_empty(), "to caller").operands(destination)
    }

    fn landing_pad(&mut self, inst: &Inst, clauses: &[Operand]) -> &mut Self {
        self.ty(inst.ty).text_if(inst.flags.contains(Flags::CLEANUP), " cleanup");
        self.separated("", clauses, |this, clause| {
            let is_filter = matches!(this.module[clause.ty], Type::Array { .. });
            this.text(if is_filter { " filter " } else { " catch " }).operand(clause)
        })
    }

    pub(super) fn alignment(&mut self, lead: &str, align: Option<Align>) -> &mut Self {
        self.separated("", align, |this, align| this.text(lead).text("align ").number(align.bytes()))
    }

    fn alloca(&mut self, inst: &Inst, ty: TypeId, align: Option<Align>, count: &[Operand]) -> &mut Self {
        let space = self.module.address_space(inst.ty).filter(|&space| space != 0);
        self.flags(inst.flags & (Flags::INALLOCA | Flags::SWIFTERROR)).ty(ty);
        self.text_if(!count.is_empty(), ", ").operands(count).alignment(", ", align);
        self.separated("", space, |this, space| this.text(", ").address_space(space))
    }

    fn access(&mut self, inst: &Inst, access: Access, operands: &[Operand]) -> &mut Self {
        let is_plain_unless_marked = matches!(inst.opcode, Opcode::Load | Opcode::Store);
        self.text_if(is_plain_unless_marked && access.ordering.is_some(), "atomic ");
        self.flags(inst.flags & (Flags::WEAK | Flags::VOLATILE)).keyword(access.operation.map(|it| it.keyword()));
        if inst.opcode == Opcode::Load {
            self.ty(inst.ty).text(", ");
        }
        self.operands(operands);
        if operands.is_empty() {
            self.out.pop();
        }
        self.separated("", access.scope, |this, scope| this.text(" syncscope(").quoted(scope).text(")"));
        let orderings = [access.ordering, access.failure_ordering].into_iter().flatten();
        self.separated("", orderings, |this, it| this.text(" ").text(it.keyword())).alignment(", ", access.align)
    }

    fn call(&mut self, inst: &Inst, call: CallSite, forwards_varargs: bool) -> &mut Self {
        let module = self.module;
        self.calling_conv(call.calling_conv).value_attributes(call.attributes.result);
        // A `callbr` cannot name an address space.
        let space = module.address_space(call.callee.ty).filter(|_| inst.opcode != Opcode::CallBr);
        if let Some(space) = space.filter(|&space| space != self.program_space) {
            self.address_space(space).text(" ");
        }
        self.ty(self.written_type(&call)).text(" ").value(call.callee.value).text("(");
        self.list(call.arguments.iter().enumerate(), |this, (index, argument)| {
            let attributes = module.param_attributes(call.attributes, index);
            this.ty(argument.ty).text(" ").value_attributes(attributes).value(argument.value)
        });
        self.ellipsis(forwards_varargs && inst.flags.contains(Flags::MUSTTAIL), call.arguments.len()).text(")");
        self.function_attributes(call.attributes.function);
        if call.bundles().len() > 0 {
            self.text(" [ ");
            self.list(call.bundles(), |this, (tag, inputs)| this.quoted(tag).text("(").operands(inputs).text(")"));
            self.text(" ]");
        }
        let (normal, others) = call.destinations.split_at(call.destinations.len().min(1));
        match inst.opcode {
            Opcode::Invoke => self.text(" to ").operands(normal).text(" unwind ").operands(others),
            Opcode::CallBr => self.text(" to ").operands(normal).text(" [").operands(others).text("]"),
            _ => self,
        }
    }

    /// The result type alone, if the arguments imply the rest of the function type.
    fn written_type(&self, call: &CallSite) -> TypeId {
        let signature = self.module.signature(call.function_type).filter(|signature| {
            let is_implied = signature.params.iter().eq(call.arguments.iter().map(|argument| &argument.ty));
            is_implied && !signature.vararg && self.module.signature(signature.result).is_none()
        });
        signature.map_or(call.function_type, |signature| signature.result)
    }
}
