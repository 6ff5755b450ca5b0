//! Finds the features of a text from its tokens alone, so that it also works on what no reader accepts.

use std::sync::LazyLock;

use llvet_ir::facts::{AttrKind, AttrPosition, CallingConv, Intrinsic};
use llvet_ir::{Opcode, Predicate, Version};
use rustc_hash::FxHashMap;

use super::table::ROWS;
use super::{Feature, Features};

/// What a keyword tells, and how it bears on the tokens after it.
#[derive(Clone, Copy)]
struct Keyword {
    features: Features,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    None,
    /// Starts a constant expression if a parenthesis follows.
    Operation,
    /// May stand between an operation and its parenthesis.
    Modifier,
}

struct Tables {
    keywords: FxHashMap<&'static [u8], Keyword>,
    /// By the first part of an intrinsic's name.
    intrinsic_groups: FxHashMap<&'static [u8], Features>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let (mut keywords, mut intrinsic_groups) = (FxHashMap::default(), FxHashMap::default());
    let mut add = |word: &'static str, features, role| {
        let keyword = keywords.entry(word.as_bytes()).or_insert(Keyword { features, role });
        keyword.features |= features;
        keyword.role = if role == Role::None { keyword.role } else { role };
    };
    for row in ROWS {
        let is_flag = matches!(row.feature, Feature::InstructionFlags | Feature::FastMath);
        for word in row.keywords.split_ascii_whitespace() {
            match word.strip_prefix('@') {
                Some(group) => _ = intrinsic_groups.insert(group.as_bytes(), row.feature.with_needs()),
                None => add(word, row.feature.with_needs(), if is_flag { Role::Modifier } else { Role::None }),
            }
        }
    }
    for &kind in AttrKind::ALL.iter().filter(|&&kind| kind != AttrKind::Alignment) {
        let suits_function = Version::ALL.iter().any(|&version| kind.applies_to(AttrPosition::Function, version));
        let feature = if suits_function { Feature::Attributes } else { Feature::ParameterAttributes };
        add(kind.name(), feature.with_needs(), Role::None);
    }
    for (_, word) in Version::ALL.iter().flat_map(|&version| CallingConv::all(version)) {
        add(word, Feature::CallingConventions.with_needs(), Role::None);
    }
    Opcode::ALL.iter().for_each(|opcode| add(opcode.keyword(), Features::NONE, Role::Operation));
    Predicate::ALL.iter().for_each(|predicate| add(predicate.keyword(), Features::NONE, Role::Modifier));
    Tables { keywords, intrinsic_groups }
});

pub(super) fn in_module(text: &[u8], version: Version) -> Features {
    scan(text, Some(version))
}

/// The features in a part of a recipe, where the name of an intrinsic may be cut short.
pub(crate) fn in_fragment(text: &str) -> Features {
    scan(text.as_bytes(), None)
}

/// The features of an intrinsic by its name, less `llvm.`.
pub(crate) fn of_intrinsic(name: &[u8]) -> Features {
    let name = name.strip_prefix(b"experimental.").unwrap_or(name);
    let group = name.split(|&byte| byte == b'.').next().and_then(|first| TABLES.intrinsic_groups.get(first));
    Feature::Intrinsics.with_needs() | group.copied().unwrap_or(Features::NONE)
}

fn scan(text: &[u8], version: Option<Version>) -> Features {
    let mut scanner = Scanner { version, tables: &TABLES, found: Features::NONE, previous: b"", state: State::Plain };
    let mut opener = b'[';
    let mut tokens = llvet_ir::tokens(text).map(|range| &text[range]).peekable();
    while let Some(token) = tokens.next() {
        match token {
            &[bracket @ (b'<' | b'[')] => opener = bracket,
            b"x" => scanner.add(if opener == b'<' { Feature::Vectors } else { Feature::Arrays }),
            _ => {}
        }
        scanner.token(token, tokens.peek().copied().unwrap_or_default());
        scanner.previous = token;
    }
    scanner.found
}

/// Where a word does not mean what it usually does.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Plain,
    /// After an opcode and its flags.
    AfterOperation,
    /// Before the operation of an `atomicrmw`, which is spelled like an opcode.
    BeforeAtomicOperation,
    /// Among the classes of `nofpclass`, such as `sub` and `ninf`.
    InFloatClasses,
}

struct Scanner<'a> {
    version: Option<Version>,
    tables: &'static Tables,
    found: Features,
    previous: &'a [u8],
    state: State,
}

impl Scanner<'_> {
    fn add(&mut self, feature: Feature) {
        self.found |= feature.with_needs();
    }

    fn token(&mut self, token: &[u8], next: &[u8]) {
        let state = std::mem::replace(&mut self.state, State::Plain);
        let feature = match token {
            [b'(' | b'a'..=b'z', ..] if state == State::InFloatClasses => return self.state = state,
            [b'"', .., b':'] => Feature::QuotedNames,
            [b'0'..=b'9', .., b':'] => Feature::NumberedValues,
            [.., b':'] | b"i1" | b"i8" | b"i16" | b"i32" | b"i64" => return,
            [b'i', b'0'..=b'9', ..] | [b'u' | b's', b'0', b'x', ..] => Feature::OddIntegers,
            [b'a'..=b'z', ..] => return self.word(token, next, state),
            [b'%' | b'@', b'0'..=b'9', ..] => Feature::NumberedValues,
            [b'@', name @ ..] => return self.global(name, next),
            [b'$', b'"', ..] => return self.found |= Feature::QuotedNames.with_needs().with(Feature::Comdats),
            [b'%', b'"', ..] => Feature::QuotedNames,
            [b'$', _, ..] => Feature::Comdats,
            [b'!', name @ ..] => return self.metadata(name),
            [b'#', _, ..] => Feature::AttributeGroups,
            [b'^', _, ..] => Feature::Summaries,
            [b'"', _, ..] => return self.string(next),
            b"(" if state == State::AfterOperation => Feature::ConstantExpressions,
            b"{" if self.opens_struct(next) => Feature::Structs,
            b"*" => Feature::Pointers,
            b"..." => Feature::Varargs,
            _ => return,
        };
        self.add(feature);
    }

    fn word(&mut self, word: &[u8], next: &[u8], state: State) {
        match (word, self.previous) {
            (b"volatile", _) if state == State::BeforeAtomicOperation => {
                self.state = state;
                return self.add(Feature::InstructionFlags);
            }
            _ if state == State::BeforeAtomicOperation => return,
            (b"weak", b"cmpxchg") | (b"alignstack", b"asm" | b"sideeffect") => return,
            (b"external", b"define" | b"declare") => return self.add(Feature::Linkage),
            (b"target", _) if next == b"(" => return self.add(Feature::TargetTypes),
            ([b'c', b'c', b'0'..=b'9', ..], _) => return self.add(Feature::CallingConventions),
            _ => {}
        }
        let Some(keyword) = self.tables.keywords.get(word) else { return };
        self.found |= keyword.features;
        self.state = match (word, keyword.role) {
            (b"atomicrmw", _) => State::BeforeAtomicOperation,
            (b"nofpclass", _) => State::InFloatClasses,
            (_, Role::Operation) => State::AfterOperation,
            (_, Role::Modifier) if state == State::AfterOperation => state,
            _ => State::Plain,
        };
    }

    fn global(&mut self, mut name: &[u8], next: &[u8]) {
        if let [b'"', inside @ .., b'"'] = name {
            self.add(Feature::QuotedNames);
            name = inside;
        }
        let Some(short) = name.strip_prefix(b"llvm.") else { return };
        let is_of_variable = matches!(short, b"used" | b"compiler.used") || short.starts_with(b"global_");
        if next == b"=" || is_of_variable && next != b"(" {
            return self.add(Feature::SpecialGlobals);
        }
        self.found |= of_intrinsic(short);
        if self.version.is_some_and(|version| Intrinsic::lookup(name, version).is_none()) {
            self.add(Feature::RetiredIntrinsics);
        }
    }

    fn metadata(&mut self, name: &[u8]) {
        self.add(match name {
            b"llvm.module.flags" => Feature::ModuleFlags,
            b"dbg" | b"GenericDINode" | [b'D', b'I', ..] => Feature::DebugInfo,
            _ if name.starts_with(b"llvm.dbg.") => Feature::DebugInfo,
            _ => Feature::Metadata,
        });
        if name.contains(&b'\\') {
            self.add(Feature::QuotedNames);
        }
    }

    /// A string is an attribute unless the token before it asks for one.
    fn string(&mut self, next: &[u8]) {
        match self.previous {
            b"c" => self.add(Feature::Strings),
            b"[" if next == b"(" => self.add(Feature::OperandBundles),
            _ if next == b"=" => self.add(Feature::StringAttributes),
            b"" | b"!" | b"=" | b"," | b"(" | b"[" | [.., b':'] => {}
            b"section" | b"partition" | b"code_model" | b"gc" => {}
            b"asm" | b"sideeffect" | b"alignstack" | b"inteldialect" | b"unwind" => {}
            _ => self.add(Feature::StringAttributes),
        }
    }

    /// Braces also hold bodies, attribute groups, use-list orders and the operands of metadata.
    fn opens_struct(&self, next: &[u8]) -> bool {
        match (self.previous, next) {
            (b"!" | b"=" | [.., b':'], _) | (_, [.., b':']) => false,
            (_, [b'i', b'0'..=b'9', ..] | b"<" | b"[" | b"{" | b"}") => true,
            (_, b"ptr" | b"half" | b"bfloat" | b"float" | b"double" | b"x86_fp80" | b"fp128" | b"ppc_fp128") => true,
            // A named type implies structures anyway.
            (_, next) => matches!(next, b"void" | b"token" | b"target" | b"x86_mmx" | b"x86_amx"),
        }
    }
}
