//! Attributes and attribute groups.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cursor::flag_named;
use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::facts::{AttrKind, AttrPosition};
use crate::model::FLOAT_CLASSES;
use crate::{Align, AllocKind, AttrSet, Attribute, CallId, Captures, GlobalId, GlobalKind, Integer, MemoryEffects};
use crate::{Feature, MemoryLocation, ModRef};

/// Groups may be defined after their uses, so they are merged into them at the end.
#[derive(Default)]
pub(super) struct Groups {
    definitions: FxHashMap<u32, AttrSet>,
    uses: Vec<(GroupUser, u32)>,
    /// The groups named by the global or call that is being read.
    unclaimed: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum GroupUser {
    Global(GlobalId),
    Call(CallId),
}

impl Groups {
    pub(super) fn claim(&mut self, user: GroupUser) {
        self.uses.extend(self.unclaimed.drain(..).map(|group| (user, group)));
    }
}

impl Reader<'_> {
    /// The attributes of a parameter or a result.
    #[inline]
    pub(super) fn value_attributes(&mut self) -> Result<AttrSet> {
        if matches!(self.token(), Token::Word | Token::String) {
            self.some_value_attributes()
        } else {
            Ok(AttrSet::EMPTY)
        }
    }

    fn some_value_attributes(&mut self) -> Result<AttrSet> {
        let start = self.attribute_stack.len();
        loop {
            let attribute = match AttrKind::from_name(self.word()) {
                // It is still read, as `captures(none)`.
                Some(kind @ AttrKind::NoCapture) => self.eat_if(true).then_some(Attribute::Flag(kind)),
                Some(kind) => self.keyword_attribute(kind, false, false)?,
                None if self.token() == Token::String => Some(self.string_attribute()?),
                None => return Ok(self.finish_set(start)),
            };
            self.attribute_stack.extend(attribute);
        }
    }

    /// The attributes of a function, a call or a variable, or those `in_group`.
    pub(super) fn function_attributes(&mut self, in_group: bool) -> Result<AttrSet> {
        let start = self.attribute_stack.len();
        let mut legacy_effects: Option<MemoryEffects> = None;
        loop {
            if self.token() == Token::Group && !in_group {
                self.groups.unclaimed.push(self.lexer.number as u32);
                self.advance();
            } else if self.token() == Token::String {
                let attribute = self.string_attribute()?;
                self.attribute_stack.push(attribute);
            } else if let Some(kind) = AttrKind::from_name(self.word()) {
                if let Some(effects) =
                    MemoryEffects::of_old_attribute(kind).filter(|_| self.has(Feature::MemoryAttribute))
                {
                    legacy_effects = Some(legacy_effects.map_or(effects, |earlier| earlier.intersection(effects)));
                    self.advance();
                    continue;
                }
                // The verifier never sees a group that nothing uses.
                if in_group && kind != AttrKind::Alignment && !kind.applies_to(AttrPosition::Function, self.version) {
                    self.require_attribute(kind)?;
                    return Err(self.complain(ReadErrorKind::Attribute, "is not an attribute of functions"));
                }
                let attribute = self.keyword_attribute(kind, true, in_group)?;
                self.attribute_stack.extend(attribute);
            } else {
                self.attribute_stack.extend(legacy_effects.map(Attribute::Memory));
                return Ok(self.finish_set(start));
            }
        }
    }

    #[inline]
    fn finish_set(&mut self, start: usize) -> AttrSet {
        if self.attribute_stack.len() == start {
            return AttrSet::EMPTY;
        }
        let set = self.module.attribute_set(&self.attribute_stack[start..]);
        self.attribute_stack.truncate(start);
        set
    }

    fn string_attribute(&mut self) -> Result<Attribute> {
        let key = self.string()?;
        Ok(Attribute::String(key, if self.eat(b'=') { self.string()? } else { crate::Symbol::EMPTY }))
    }

    /// An attribute of this kind with its arguments, or nothing if they make it void.
    fn keyword_attribute(&mut self, kind: AttrKind, on_function: bool, in_group: bool) -> Result<Option<Attribute>> {
        self.require_attribute(kind)?;
        let at = self.at();
        self.advance();
        let checked = |this: &Self, attribute, holds, problem: &str| match holds {
            true => Ok(attribute),
            false => Err(this.complain_at(at, ReadErrorKind::Attribute, problem)),
        };
        Ok(Some(match kind {
            AttrKind::Alignment | AttrKind::StackAlignment if in_group => {
                self.expect(b'=')?;
                // `align=0` is an attribute all the same.
                let exponent = self.u32()?.checked_ilog2().or((kind == AttrKind::Alignment).then_some(0));
                return Ok(exponent.map(|exponent| Attribute::Int(kind, 1 << exponent)));
            }
            AttrKind::Alignment => Attribute::Int(kind, self.alignment(true)?.bytes()),
            AttrKind::StackAlignment => {
                let bytes = self.parenthesized(Self::u32)?;
                checked(self, Attribute::Int(kind, bytes.into()), bytes.is_power_of_two(), "takes a power of two")?
            }
            AttrKind::Dereferenceable | AttrKind::DereferenceableOrNull => {
                let bytes = self.parenthesized(Self::saturating_u64)?;
                checked(self, Attribute::Int(kind, bytes), bytes != 0, "takes at least 1 byte")?
            }
            AttrKind::AllocSize => {
                let (size, count) = self.one_or_two_numbers()?;
                let attribute = Attribute::AllocSize(size, count.filter(|&count| count != u32::MAX));
                checked(self, attribute, count != Some(size), "takes two different parameters")?
            }
            AttrKind::VScaleRange => match self.one_or_two_numbers()? {
                (0, None | Some(0)) if on_function => return Ok(None),
                (min, max) => Attribute::VScaleRange(min, max.unwrap_or(min)),
            },
            AttrKind::UWTable if self.sees(b'(') => {
                self.require_as(Feature::UnwindTableKinds, at, "with a kind")?;
                let number = |word: &[u8]| [&b"sync"[..], b"async"].iter().position(|&known| known == word);
                let table = self.parenthesized(|this| this.expect_keyword("`sync` or `async`", number))?;
                Attribute::Int(kind, table as u64 + 1)
            }
            AttrKind::AllocKind => {
                let words = self.parenthesized(Self::string)?;
                let kinds: Option<AllocKind> = self.module[words].split(|&b| b == b',').map(flag_named).collect();
                let problem = "takes some of alloc, realloc, free, uninitialized, zeroed and aligned, between commas";
                checked(self, Attribute::AllocKind(kinds.unwrap_or(AllocKind::empty())), kinds.is_some(), problem)?
            }
            AttrKind::Memory => self.with_bare_colons(Self::memory_effects)?,
            AttrKind::Captures => self.with_bare_colons(Self::captures)?,
            AttrKind::NoFPClass => Attribute::Int(kind, self.parenthesized(Self::float_classes)?),
            AttrKind::Range => self.parenthesized(Self::range)?,
            AttrKind::Initializes => {
                let ranges = self.parenthesized(Self::byte_ranges)?;
                let ordered = ranges.iter().flat_map(|&(start, end)| [start, end]).is_sorted_by(|a, b| a < b);
                let problem = "takes ranges that are not empty, are in order, and do not touch";
                checked(self, Attribute::Initializes(ranges.into()), ordered, problem)?
            }
            _ if kind.takes_type() => Attribute::Type(kind, self.parenthesized(Self::ty)?),
            _ => Attribute::Flag(kind),
        }))
    }

    #[inline]
    fn require_attribute(&self, kind: AttrKind) -> Result<()> {
        self.require(kind.feature())?;
        // These are still read, and turned into what replaced them.
        let is_upgraded = kind == AttrKind::NoCapture || MemoryEffects::of_old_attribute(kind).is_some();
        if is_upgraded && kind.versions().contains(self.version) { Ok(()) } else { self.require_word(kind.versions()) }
    }

    fn one_or_two_numbers(&mut self) -> Result<(u32, Option<u32>)> {
        self.parenthesized(|this| Ok((this.u32()?, this.eat(b',').then(|| this.u32()).transpose()?)))
    }

    fn with_bare_colons(&mut self, inner: fn(&mut Self) -> Result<Attribute>) -> Result<Attribute> {
        self.lexer.bare_colons = true;
        self.expect(b'(')?;
        let attribute = inner(self)?;
        self.lexer.bare_colons = false;
        self.expect(b')')?;
        Ok(attribute)
    }

    fn memory_effects(&mut self) -> Result<Attribute> {
        let (mut effects, mut seen_location) = (MemoryEffects::uniform(ModRef::None), false);
        loop {
            let (at, location) = (self.at(), self.eat_keyword(MemoryLocation::from_keyword));
            if let Some(location) = location {
                self.require_as(location.feature(), at, "")?;
                self.expect(b':')?;
            }
            let access = self.expect_keyword("`none`, `read`, `write` or `readwrite`", ModRef::from_keyword)?;
            effects = match location {
                Some(location) => effects.with(location, access),
                None if !seen_location => MemoryEffects::uniform(access),
                None => return Err(self.complain_at(at, ReadErrorKind::Attribute, "must come before any location")),
            };
            seen_location |= location.is_some();
            if !self.eat(b',') {
                return Ok(Attribute::Memory(effects));
            }
        }
    }

    fn captures(&mut self) -> Result<Attribute> {
        let other = if self.word() == b"ret" { Captures::empty() } else { self.capture_components(true)? };
        let mut returned = other;
        if self.eat_word("ret") {
            self.expect(b':')?;
            returned = self.capture_components(false)?;
        }
        Ok(Attribute::Captures { other, returned })
    }

    fn capture_components(&mut self, ret_may_follow: bool) -> Result<Captures> {
        let is_none = self.eat_word("none");
        let mut components = Captures::empty();
        loop {
            if !is_none {
                components |= self.expect_keyword("what is captured, such as `address`", flag_named::<Captures>)?;
            }
            if self.sees(b')') {
                return Ok(components);
            }
            self.expect(b',')?;
            if ret_may_follow && self.word() == b"ret" {
                return Ok(components);
            }
            if is_none {
                return Err(self.complain(ReadErrorKind::Attribute, "cannot follow `none`"));
            }
        }
    }

    fn float_classes(&mut self) -> Result<u64> {
        if self.sees_integer() {
            let (at, all) = (self.at(), FLOAT_CLASSES[0].1);
            // LLVM looks at the low 32 bits alone.
            return Some(self.saturating_u64()? & u64::from(u32::MAX))
                .filter(|mask| (1..=all).contains(mask))
                .ok_or_else(|| self.out_of_range(at, 1, all));
        }
        let class = |word: &[u8]| Some(FLOAT_CLASSES.iter().find(|class| class.0.as_bytes() == word)?.1);
        let mut mask = 0;
        while mask == 0 || !self.sees(b')') {
            mask |= self.expect_keyword("a class of floating-point numbers, such as `nan`", class)?;
        }
        Ok(mask)
    }

    fn range(&mut self) -> Result<Attribute> {
        let (at, ty) = (self.at(), self.ty()?);
        let bits = self.module.int_width(ty);
        let bits = bits.ok_or_else(|| self.error_at(at, ReadErrorKind::Attribute, "`range` takes an integer type"))?;
        let bound = |this: &mut Self| match (this.at(), this.width_of_hex_zero(), this.integer()?) {
            (_, least, bound) if bound.significant_bits().max(least) <= bits.into() => Ok(bound.wrap(bits)),
            (at, ..) => Err(this.complain_at(at, ReadErrorKind::Number, format_args!("does not fit in `i{bits}`"))),
        };
        let low = bound(self)?;
        self.expect(b',')?;
        let high = bound(self)?;
        if low == high && low != Integer::ZERO {
            return Err(self.error_at(
                at,
                ReadErrorKind::Attribute,
                "the bounds of a `range` must differ, or both be 0",
            ));
        }
        if low == high {
            self.require_as(Feature::EmptyRangeAttribute, at, "with an empty range")?;
        }
        Ok(Attribute::Range(ty, Box::new([low, high])))
    }

    fn byte_ranges(&mut self) -> Result<Vec<(i64, i64)>> {
        // Of a number that needs over 64 bits, LLVM keeps the address of its digits, or if it is negative, 0.
        let narrowed = |number: crate::Integer| {
            let garbled = if number.is_negative() { 0 } else { i64::MAX };
            number.to_i64().or(number.to_u64().map(u64::cast_signed)).unwrap_or(garbled)
        };
        let offset = |this: &mut Self| this.integer().map(narrowed);
        let mut ranges = Vec::new();
        while ranges.is_empty() || self.eat(b',') {
            ranges
                .push(self.parenthesized(|this| Ok((offset(this)?, this.expect(b',').and_then(|()| offset(this))?)))?);
        }
        Ok(ranges)
    }

    /// What follows `attributes`.
    pub(super) fn group_definition(&mut self) -> Result<()> {
        let (at, number) = (self.at(), self.lexer.number as u32);
        if !self.eat_if(self.token() == Token::Group) {
            return Err(self.expected("a group number such as `#0`"));
        }
        self.expect(b'=')?;
        self.expect(b'{')?;
        let set = self.function_attributes(true)?;
        if !self.eat(b'}') {
            return Err(self.expected("an attribute or `}`"));
        }
        if set == AttrSet::EMPTY {
            return Err(self.complain_at(at, ReadErrorKind::Attribute, "has no attributes"));
        }
        self.groups.definitions.insert(number, set);
        Ok(())
    }

    /// Merges each group into its users. Like LLVM, it ignores a group that is never defined.
    pub(super) fn resolve_groups(&mut self) {
        let module = &mut self.module;
        let mut merged = FxHashMap::default();
        for uses in self.groups.uses.chunk_by(|left, right| left.0 == right.0) {
            let user = uses[0].0;
            let Some(&mut own) = function_set(module, user) else { continue };
            let groups = || uses.iter().filter_map(|(_, group)| self.groups.definitions.get(group).copied());
            let mut merge = || {
                // Of a group that is named twice, only the last place counts.
                let mut seen = FxHashSet::default();
                let sets: Vec<_> = [own].into_iter().chain(groups()).rev().filter(|&set| seen.insert(set)).collect();
                module.attribute_set(&sets.iter().rev().flat_map(|&set| &module[set]).cloned().collect::<Vec<_>>())
            };
            let set = match uses {
                &[(_, group)] => *merged.entry((own, group)).or_insert_with(merge),
                _ => merge(),
            };
            if let Some(slot) = function_set(module, user) {
                *slot = set;
            }
        }
        // On a function, `align` is no attribute but the function's own alignment.
        for global in module.top.globals.clone() {
            let Some(set) = module[global].as_function().map(|function| function.attributes.function) else { continue };
            if let Some(&Attribute::Int(_, bytes)) = module.attribute(set, AttrKind::Alignment) {
                let rest = module.filter_attributes(set, |_, attribute| attribute.kind() != Some(AttrKind::Alignment));
                module[global].align = Align::new(bytes);
                if let Some(slot) = function_set(module, GroupUser::Global(global)) {
                    *slot = rest;
                }
            }
        }
    }
}

fn function_set(module: &mut crate::Module, user: GroupUser) -> Option<&mut AttrSet> {
    match user {
        GroupUser::Call(call) => Some(&mut module.calls[call.index()].attributes.function),
        GroupUser::Global(global) => match &mut module[global].kind {
            GlobalKind::Function(function) => Some(&mut function.attributes.function),
            GlobalKind::Variable(variable) => Some(&mut variable.attributes),
            GlobalKind::Alias(_) | GlobalKind::IFunc(_) => None,
        },
    }
}
