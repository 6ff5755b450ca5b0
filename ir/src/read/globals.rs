//! Variables, aliases, ifuncs and the headers of functions.

use super::attributes::GroupUser;
use super::constants::Untyped;
use super::cursor::flag_named;
use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::facts::{AttrKind, CallingConv};
use crate::{Argument, AttrSet, AttributeList, CodeModel, DllStorage, Function, Global, GlobalKind, Linkage, Name};
use crate::{Feature, Sanitizers, Symbol, ThreadLocal, TypeId, UnnamedAddr, Value, Variable, Visibility};

/// A parameter as written in a function's header or type.
pub(super) struct Parameter {
    pub(super) ty: TypeId,
    pub(super) attributes: AttrSet,
    pub(super) name: Name,
    pub(super) at: u32,
}

impl Reader<'_> {
    /// The keywords that every kind of global starts with, and whether a linkage is among them.
    fn linkage_keywords(&mut self) -> (Global, bool) {
        let blank =
            Global::new(Name::Unnamed, TypeId::UNKNOWN, TypeId::UNKNOWN, GlobalKind::Variable(Variable::default()));
        let linkage = self.eat_keyword(Linkage::from_keyword);
        let global = Global {
            linkage: linkage.unwrap_or_default(),
            dso_local: !self.eat_word("dso_preemptable") && self.eat_word("dso_local"),
            visibility: self.eat_keyword(Visibility::from_keyword).unwrap_or_default(),
            dll_storage: self.eat_keyword(DllStorage::from_keyword),
            ..blank
        };
        (global, linkage.is_some())
    }

    /// `@name = ...`
    pub(super) fn global(&mut self) -> Result<()> {
        let (at, name) = (self.at(), self.take_name());
        self.expect(b'=')?;
        let (mut global, has_linkage) = self.linkage_keywords();
        global.name = name;
        global.thread_local = self.thread_local()?;
        global.unnamed_addr = self.eat_keyword(UnnamedAddr::from_keyword);
        match self.word() {
            b"alias" | b"ifunc" => self.indirect_symbol(&mut global)?,
            _ => self.variable(&mut global, has_linkage, at)?,
        }
        let id = self.define_global(global, at)?;
        self.module.set_offset(id, at);
        self.groups.claim(GroupUser::Global(id));
        Ok(())
    }

    fn thread_local(&mut self) -> Result<Option<ThreadLocal>> {
        if !self.eat_word("thread_local") {
            return Ok(None);
        }
        if !self.sees(b'(') {
            return Ok(Some(ThreadLocal::GeneralDynamic));
        }
        let model = |word: &[u8]| ThreadLocal::from_keyword(word).filter(|&model| model != ThreadLocal::GeneralDynamic);
        self.parenthesized(|this| this.expect_keyword("`localdynamic`, `initialexec` or `localexec`", model)).map(Some)
    }

    fn variable(&mut self, global: &mut Global, has_linkage: bool, at: u32) -> Result<()> {
        let address_space = self.address_space()?.unwrap_or(0);
        let mut variable =
            Variable { externally_initialized: self.eat_word("externally_initialized"), ..Variable::default() };
        variable.is_constant = self.eat_word("constant");
        if !variable.is_constant && !self.eat_word("global") {
            return Err(self.expected("`global` or `constant`"));
        }
        global.value_type = self.ty()?;
        global.ty = self.module.pointer_type(global.value_type, address_space);
        if !(has_linkage && global.linkage.is_external()) {
            variable.initializer = Some(self.constant(global.value_type)?);
        } else if self.sees_literal() {
            let (name, linkage) = (self.quote(at), global.linkage);
            let message = format!("{name} is `{linkage}`, which makes it a declaration, so it takes no initializer");
            return Err(self.error(ReadErrorKind::Grammar, message));
        }
        let mut attachments = Vec::new();
        while self.eat(b',') {
            if self.token() == Token::MetadataName {
                attachments.push(self.attachment()?);
            } else {
                self.variable_property(global, &mut variable)?;
            }
        }
        global.attachments = self.module.list(&attachments);
        variable.attributes = self.function_attributes(false)?;
        global.kind = GlobalKind::Variable(variable);
        Ok(())
    }

    fn sees_literal(&self) -> bool {
        let is_number = matches!(self.token(), Token::Natural | Token::Integer | Token::Decimal | Token::HexFloat(_));
        let is_word =
            matches!(self.word(), b"zeroinitializer" | b"null" | b"undef" | b"poison" | b"c" | b"true" | b"false");
        is_number || is_word || matches!(self.token(), Token::Punct(b'[' | b'{' | b'<'))
    }

    fn variable_property(&mut self, global: &mut Global, variable: &mut Variable) -> Result<()> {
        let at = self.at();
        if let Some(section) = self.string_after("section")? {
            global.section = Some(section);
        } else if let Some(partition) = self.string_after("partition")? {
            global.partition = Some(partition);
        } else if self.eat_word("align") {
            global.align = Some(self.alignment(false)?);
        } else if let Some(comdat) = self.comdat_reference(global.name)? {
            global.comdat = Some(comdat);
        } else if self.eat_word("code_model") {
            self.require_as(Feature::GlobalCodeModel, at, "")?;
            let (at, name) = (self.at(), self.string()?);
            let unknown = || self.complain_at(at, ReadErrorKind::Grammar, "is not a code model");
            variable.code_model = Some(CodeModel::from_keyword(&self.module[name]).ok_or_else(unknown)?);
        } else {
            variable.sanitizers |=
                self.expect_keyword("a property of a variable, such as `align`", flag_named::<Sanitizers>)?;
            self.require_as(Feature::GlobalSanitizers, at, "on a variable")?;
        }
        Ok(())
    }

    /// `comdat` or `comdat($name)`, if it is there.
    fn comdat_reference(&mut self, owner: Name) -> Result<Option<Symbol>> {
        let mut at = self.at();
        if !self.eat_word("comdat") {
            return Ok(None);
        }
        let name = match owner {
            _ if self.sees(b'(') => self.parenthesized(|this| {
                at = this.at();
                if this.token() == Token::Comdat { Ok(this.take_symbol()) } else { Err(this.expected("a `$name`")) }
            })?,
            Name::Text(name) if name != Symbol::EMPTY => name,
            _ => return Err(self.complain_at(at, ReadErrorKind::Misnamed, "needs a name, since this global has none")),
        };
        if self.comdats.get(Name::Text(name)).is_none() {
            self.comdats.expect(Name::Text(name), (), at);
        }
        Ok(Some(name))
    }

    fn indirect_symbol(&mut self, global: &mut Global) -> Result<()> {
        let is_alias = self.word() == b"alias";
        self.advance();
        global.value_type = self.ty()?;
        self.expect(b',')?;
        let target = match self.word() {
            b"bitcast" | b"getelementptr" | b"addrspacecast" | b"inttoptr" => match self.untyped_constant()? {
                Untyped::Value(value) => self.module.operand(value),
                other => self.give_type(other, TypeId::UNKNOWN),
            },
            _ => self.constant_operand()?,
        };
        global.ty = self.module.pointer_type(global.value_type, self.module.address_space(target.ty).unwrap_or(0));
        global.kind = if is_alias { GlobalKind::Alias(target) } else { GlobalKind::IFunc(target) };
        let mut attachments = Vec::new();
        while self.eat(b',') {
            if !is_alias && self.token() == Token::MetadataName {
                self.require_as(Feature::IfuncMetadata, self.at(), "on an ifunc")?;
                let start = self.lexer.start;
                attachments.push(self.attachment()?);
                self.refuse_mention(global.name, start)?;
            } else {
                self.expect_word("partition")?;
                global.partition = Some(self.string()?);
            }
        }
        global.attachments = self.module.list(&attachments);
        Ok(())
    }

    /// Reads the tokens since `start` again. LLVM has not listed an ifunc yet when it reads its attachments, and never
    /// resolves a use that it finds there.
    fn refuse_mention(&mut self, ifunc: Name, start: usize) -> Result<()> {
        let end = self.lexer.start;
        self.lexer.end = start;
        self.advance();
        while self.lexer.start < end {
            let at = self.at();
            if !matches!(self.token(), Token::Global | Token::GlobalNumber) {
                self.advance();
            } else if self.take_name() == ifunc {
                let problem = "cannot be named in its own attachment; give that node a line of its own";
                return Err(self.complain_at(at, ReadErrorKind::Undefined, problem));
            }
        }
        Ok(())
    }

    /// `define ...` or `declare ...`
    pub(super) fn function(&mut self) -> Result<()> {
        let (at, has_body) = (self.at(), self.word() == b"define");
        self.advance();
        let mut attachments = Vec::new();
        while !has_body && self.token() == Token::MetadataName {
            attachments.push(self.attachment()?);
        }
        let (mut global, _) = self.linkage_keywords();
        let mut function = Box::new(Function { calling_conv: self.calling_conv()?, ..Function::default() });
        let (result_attributes, result) = (self.value_attributes()?, self.type_or_void()?);
        if !matches!(self.token(), Token::Global | Token::GlobalNumber) {
            return Err(self.expected("the name of the function"));
        }
        let name_at = self.at();
        global.name = self.take_name();
        let (params, vararg) = self.parameters()?;
        let (types, sets): (Vec<_>, Vec<_>) = params.iter().map(|param| (param.ty, param.attributes)).unzip();
        global.value_type = self.module.function_type(result, &types, vararg);
        global.unnamed_addr = self.eat_keyword(UnnamedAddr::from_keyword);
        let address_space = self.address_space()?.unwrap_or(self.layout.program_space());
        global.ty = self.module.pointer_type(global.value_type, address_space);
        let (set, params_list) = (self.function_attributes(false)?, self.module.list(&sets));
        // In a group, it is left to the verifier.
        if self.module.has_attribute(set, AttrKind::Builtin) {
            return Err(self.complain_at(name_at, ReadErrorKind::Attribute, "cannot be `builtin`, which is for calls"));
        }
        function.attributes = AttributeList { function: set, result: result_attributes, params: params_list };
        self.function_properties(&mut global, &mut function)?;
        self.locals.clear();
        for Parameter { ty, name, at, .. } in params {
            // The numbers in a declaration have been checked, and name nothing.
            let name = if has_body || matches!(name, Name::Text(_)) { name } else { Name::Unnamed };
            let is_blank = has_body && name == Name::Text(Symbol::EMPTY);
            let (name, _) = self.claim_local(name, at)?;
            let argument = self.module.arguments.push(Argument { name, ty });
            self.module.top.blank_parameters.extend(is_blank.then_some(argument));
            self.module.set_offset(argument, at);
            self.locals.define(name, Value::Argument(argument), at, false);
            function.arguments.push(argument);
        }
        let id = self.define_global(Global { kind: GlobalKind::Function(function), ..global }, name_at)?;
        self.module.set_offset(id, at);
        self.groups.claim(GroupUser::Global(id));
        while has_body && self.token() == Token::MetadataName {
            attachments.push(self.attachment()?);
        }
        self.module[id].attachments = self.module.list(&attachments);
        if has_body { self.body(id, vararg) } else { Ok(()) }
    }

    fn function_properties(&mut self, global: &mut Global, function: &mut Function) -> Result<()> {
        global.section = self.string_after("section")?;
        global.partition = self.string_after("partition")?;
        global.comdat = self.comdat_reference(global.name)?;
        global.align = self.eat_word("align").then(|| self.alignment(false)).transpose()?;
        function.gc = self.string_after("gc")?.filter(|&name| name != Symbol::EMPTY);
        let mut constant_after = |word| self.eat_word(word).then(|| self.constant_operand()).transpose();
        function.prefix = constant_after("prefix")?;
        function.prologue = constant_after("prologue")?;
        function.personality = constant_after("personality")?;
        Ok(())
    }

    /// A parameter list, and whether it ends in `...`.
    pub(super) fn parameters(&mut self) -> Result<(Vec<Parameter>, bool)> {
        let (mut params, mut vararg, mut next_number) = (Vec::new(), false, 0);
        self.expect(b'(')?;
        self.separated(b')', |this| {
            if this.eat_if(this.token() == Token::Ellipsis) {
                vararg = true;
                return if this.sees(b')') { Ok(()) } else { Err(this.expected("`)`")) };
            }
            let (mut at, ty, attributes) = (this.at(), this.ty()?, this.value_attributes()?);
            let mut name = Name::Unnamed;
            if matches!(this.token(), Token::Local | Token::LocalNumber) {
                (at, name) = (this.at(), this.take_name());
            }
            // Where numbers have no gaps, LLVM checks them as if a first parameter with no name were not there, and
            // then ignores them.
            let is_old = !this.has(Feature::SparseLocalNumbers);
            if !(matches!(name, Name::Text(_)) || is_old && params.is_empty() && name == Name::Unnamed) {
                (_, next_number) = this.numbered(name, next_number, at, Feature::SparseLocalNumbers)?;
            }
            if is_old && matches!(name, Name::Number(_)) {
                name = Name::Unnamed;
            }
            params.push(Parameter { ty, attributes, name, at });
            Ok(())
        })?;
        Ok((params, vararg))
    }

    #[inline]
    pub(super) fn calling_conv(&mut self) -> Result<CallingConv> {
        // Every keyword has one of these in it, and the common attributes and types do not.
        let word = self.word();
        if word.starts_with(b"cc") || word.ends_with(b"cc") || word.contains(&b'_') {
            return self.named_calling_conv(word);
        }
        Ok(CallingConv::C)
    }

    fn named_calling_conv(&mut self, word: &[u8]) -> Result<CallingConv> {
        let version = self.version;
        if word == b"riscv_vls_cc" {
            self.require_word(CallingConv::versions_of(b"riscv_vls_cc(128)"))?;
            let at = self.at();
            self.advance();
            let length = if self.sees(b'(') {
                self.parenthesized(Self::u32)?
            } else {
                // Without a length, LLVM skips whatever token comes next.
                self.advance();
                128
            };
            let convention = CallingConv::from_keyword(format!("riscv_vls_cc({length})").as_bytes(), version);
            let problem = "takes a power of two from 32 to 65536";
            return convention.ok_or_else(|| self.complain_at(at, ReadErrorKind::Number, problem));
        }
        if let Some(convention) = self.eat_keyword(|word| CallingConv::from_keyword(word, version)) {
            return Ok(convention);
        }
        if !word.starts_with(b"cc") {
            let versions = CallingConv::versions_of(word);
            if !versions.is_empty() {
                self.require_word(versions)?;
            }
            return Ok(CallingConv::C);
        }
        // `cc10` is `cc 10`, and LLVM keeps ten bits of the number.
        self.lexer.end = self.lexer.start + 2;
        self.advance();
        Ok(CallingConv(self.u32()? & 0x3ff))
    }
}
