//! What each field of each debug-info node may refer to, and which tags each node may have.

use llvet_ir::facts::Vocabulary;
use llvet_ir::{Feature, FieldClass, Key, Metadata, NodeId, NodeKind, Version};

use crate::Rule;
use crate::analysis::dwarf;
use crate::context::Context;

rules! {
    TAG "debug-info.tag": "A node has a tag that suits its kind.";
    SCOPE "debug-info.scope": "A `scope:` is a scope.";
    LOCAL_SCOPE "debug-info.local-scope":
        "The `scope:` of a location, a block, a local variable or a label is a subprogram or a block.";
    FILE "debug-info.file": "A `file:` is a `DIFile`.";
    TYPE "debug-info.type": "A field that names a type refers to one.";
    REFERENCE "debug-info.reference": "A field that refers to one kind of node refers to that kind.";
    LIST "debug-info.list": "A field that is a list is a tuple of the right kind of node.";
    BOUND "debug-info.bound": "A bound, count or stride is a constant, a variable or an expression.";
    SIZE "debug-info.size" with DynamicSizes:
        "A `size:` is a constant, or for some types, a variable or an expression.";
}

/// A set of the kinds of metadata.
#[derive(Clone, Copy)]
struct Kinds(u64);

impl Kinds {
    const NULL: Kinds = Kinds(1 << 63);
    const CONSTANT: Kinds = Kinds(1 << 62);
    const STRING: Kinds = Kinds(1 << 61);

    const fn of(kinds: &[NodeKind]) -> Kinds {
        match kinds {
            [] => Kinds(0),
            [first, rest @ ..] => Kinds(1 << *first as u8 | Kinds::of(rest).0),
        }
    }

    const fn or(self, other: Kinds) -> Kinds {
        Kinds(self.0 | other.0)
    }

    #[inline]
    fn holds(self, cx: &Context<'_>, metadata: Metadata) -> bool {
        let kind = match metadata {
            Metadata::Null => Kinds::NULL,
            Metadata::Node(node) => Kinds(1 << cx[node].kind as u8),
            Metadata::String(_) => Kinds::STRING,
            Metadata::Value(_) => Kinds::CONSTANT,
        };
        self.0 & kind.0 != 0
    }
}

use NodeKind as K;

const TYPES: Kinds = Kinds::of(&[
    K::BasicType,
    K::FixedPointType,
    K::StringType,
    K::SubrangeType,
    K::DerivedType,
    K::CompositeType,
    K::SubroutineType,
]);
const LOCAL_SCOPES: Kinds = Kinds::of(&[K::Subprogram, K::LexicalBlock, K::LexicalBlockFile]);
const SCOPES: Kinds =
    TYPES.or(LOCAL_SCOPES).or(Kinds::of(&[K::File, K::CompileUnit, K::Namespace, K::CommonBlock, K::Module]));
const TEMPLATE_PARAMETERS: Kinds = Kinds::of(&[K::TemplateTypeParameter, K::TemplateValueParameter]);
const VARIABLES: Kinds = Kinds::of(&[K::GlobalVariable, K::LocalVariable]);
const COMPUTED: Kinds = VARIABLES.or(Kinds::of(&[K::Expression]));
const ENTITIES: Kinds = SCOPES.or(VARIABLES).or(TEMPLATE_PARAMETERS).or(Kinds::of(&[
    K::Generic,
    K::Subrange,
    K::GenericSubrange,
    K::Enumerator,
    K::Label,
    K::ObjCProperty,
    K::ImportedEntity,
    K::AssignId,
]));

#[inline]
pub(super) fn is_type(kind: NodeKind) -> bool {
    TYPES.0 >> kind as u8 & 1 == 1
}

#[inline]
pub(super) fn is_local_scope(cx: &Context<'_>, metadata: Metadata) -> bool {
    LOCAL_SCOPES.holds(cx, metadata)
}

/// What a field may hold besides `null`.
enum Wanted {
    One(Rule, Kinds, &'static str),
    /// A tuple of these.
    List(Kinds, &'static str),
    Anything,
}

#[inline]
fn wanted(kind: NodeKind, key: Key, version: Version) -> Wanted {
    use Wanted::*;
    let only = |kind: NodeKind| Kinds(1 << kind as u8);
    let bound = COMPUTED.or(Kinds::CONSTANT);
    match (kind, key) {
        (K::Location | K::LexicalBlock | K::LexicalBlockFile | K::LocalVariable | K::Label, Key::Scope) => {
            One(LOCAL_SCOPE, LOCAL_SCOPES, "a subprogram or a lexical block")
        }
        (K::Module | K::SubrangeType, Key::Scope | Key::File) => Anything,
        (K::LexicalBlock | K::LexicalBlockFile | K::CommonBlock | K::ImportedEntity, Key::File) => Anything,
        (_, Key::Scope) => One(SCOPE, SCOPES, "a scope"),
        (_, Key::File) => One(FILE, only(K::File), "a DIFile"),
        (K::Subprogram, Key::Type) => One(TYPE, only(K::SubroutineType), "a DISubroutineType"),
        (K::LocalVariable, Key::Type) => {
            One(TYPE, Kinds(TYPES.0 & !only(K::SubroutineType).0), "a type other than a function's")
        }
        (_, Key::Type | Key::BaseType | Key::ContainingType | Key::VtableHolder) => One(TYPE, TYPES, "a type"),
        (_, Key::InlinedAt) => One(REFERENCE, only(K::Location), "a DILocation"),
        (_, Key::Unit) => One(REFERENCE, only(K::CompileUnit), "a DICompileUnit"),
        (_, Key::Var) => One(REFERENCE, only(K::GlobalVariable), "a DIGlobalVariable"),
        (_, Key::Expr) => One(REFERENCE, only(K::Expression), "a DIExpression"),
        (_, Key::Entity) => One(REFERENCE, ENTITIES, "a debug-info entity"),
        (K::Subprogram, Key::Declaration) => One(REFERENCE, only(K::Subprogram), "a DISubprogram"),
        (K::CommonBlock, Key::Declaration) => One(REFERENCE, only(K::GlobalVariable), "a DIGlobalVariable"),
        (K::GlobalVariable, Key::Declaration) | (K::CompositeType, Key::Discriminator) => {
            One(REFERENCE, only(K::DerivedType), "a DIDerivedType")
        }
        (K::CompositeType, Key::Elements) if !version.has(Feature::NullElementCheck) => List(Kinds(!0), "anything"),
        (K::CompositeType, Key::Elements) => List(Kinds(!Kinds::NULL.0), "anything but null"),
        (K::CompositeType | K::Subprogram, Key::TemplateParams) => List(TEMPLATE_PARAMETERS, "template parameters"),
        (_, Key::Types) => List(TYPES.or(Kinds::NULL), "types"),
        (_, Key::ThrownTypes) => List(TYPES, "types"),
        (_, Key::Enums) => List(only(K::CompositeType), "enumeration types"),
        (_, Key::RetainedTypes) => List(TYPES.or(only(K::Subprogram)), "types and declared subprograms"),
        (_, Key::Globals) => List(only(K::GlobalVariableExpression), "DIGlobalVariableExpression nodes"),
        (_, Key::Imports) => List(only(K::ImportedEntity), "DIImportedEntity nodes"),
        (_, Key::Macros | Key::Nodes) => List(Kinds::of(&[K::Macro, K::MacroFile]), "macros and macro files"),
        (_, Key::RetainedNodes) if !version.has(Feature::RetainedImports) => {
            List(Kinds::of(&[K::LocalVariable, K::Label]), "local variables and labels")
        }
        (_, Key::RetainedNodes) => {
            List(Kinds::of(&[K::LocalVariable, K::Label, K::ImportedEntity]), "local variables, labels and imports")
        }
        (K::GenericSubrange, _) => One(BOUND, COMPUTED, "a number, a variable or an expression"),
        (K::SubrangeType, Key::LowerBound | Key::UpperBound) if version.has(Feature::MemberBounds) => {
            One(BOUND, bound.or(only(K::DerivedType)), "a constant, a variable, an expression or a member")
        }
        (_, Key::Count | Key::LowerBound | Key::UpperBound | Key::Stride | Key::Bias) => {
            One(BOUND, bound, "a constant, a variable or an expression")
        }
        (K::DerivedType | K::CompositeType, Key::Size) => One(SIZE, bound, "a constant, a variable or an expression"),
        (K::BasicType | K::FixedPointType | K::SubrangeType, Key::Size) => One(SIZE, Kinds::CONSTANT, "a constant"),
        _ => Anything,
    }
}

/// Says whether each field holds the kind of thing that it should.
#[inline]
pub(super) fn check(cx: &Context<'_>, node: NodeId) -> bool {
    let (kind, mut all_do) = (cx[node].kind, true);
    for field in cx.fields(node) {
        all_do &= match (field.key, field.metadata()) {
            (Key::Tag, _) => has_fitting_tag(cx, node, field.number().unwrap_or(0)),
            (Key::Scope | Key::File, Metadata::Null) if !is_required(kind, field.key) => true,
            (key, Metadata::Null) if !matches!(key, Key::Scope | Key::File) => true,
            (Key::Expr, Metadata::Node(other)) if passes_as_empty_expression(cx, other) => true,
            (key, held) => match wanted(kind, key, cx.version()) {
                // LLVM reads these as they should be, without a look at their kind.
                Wanted::One(rule, kinds, what) if kind == K::GlobalVariableExpression && !kinds.holds(cx, held) => {
                    report!(cx, rule @ (node, key), "the {} of {} must be {what}, not {}", key, node, held).undefined();
                    !cx.enforces(rule)
                }
                Wanted::One(rule, kinds, what) => {
                    passes!(cx, kinds.holds(cx, held), rule @ (node, key),
                        "the {} of {} must be {what}, not {}", key, node, held)
                }
                Wanted::List(kinds, what) => is_list_of(cx, node, key, held, kinds, what),
                Wanted::Anything => true,
            },
        };
    }
    all_do
}

/// The reader refuses `null` in these, but an upgrade can leave one there.
fn is_required(kind: NodeKind, key: Key) -> bool {
    kind.fields().iter().any(|spec| spec.key == key && spec.class == FieldClass::NonNullMetadata)
}

/// LLVM takes any node as an `expr:` unchecked. It crashes on most, but finds no operations in a type with no numbers.
fn passes_as_empty_expression(cx: &Context<'_>, node: NodeId) -> bool {
    let numbers = [Key::Line, Key::Flags, Key::Encoding, Key::RuntimeLang, Key::Cc, Key::NumExtraInhabitants];
    is_type(cx[node].kind) && numbers.into_iter().all(|key| cx.number(node, key) == 0)
}

fn is_list_of(cx: &Context<'_>, node: NodeId, key: Key, held: Metadata, kinds: Kinds, what: &str) -> bool {
    let Some(list) = cx.node_of_kind(held, K::Tuple) else {
        return passes!(cx, false, LIST @ (node, key), "the {} of {} must be a tuple, not {}", key, node, held);
    };
    let fits = |element: Metadata| {
        kinds.holds(cx, element)
            && match (key, element.as_node()) {
                (Key::Enums, Some(ty)) => cx.number(ty, Key::Tag) == dwarf::ENUMERATION,
                (Key::RetainedTypes, Some(other)) => cx[other].kind != K::Subprogram || !cx.is_definition(other),
                _ => true,
            }
    };
    if let Some(stray) = cx.fields(list).iter().map(|field| field.metadata()).find(|&element| !fits(element)) {
        report!(cx, LIST @ (node, key), "the {} of {} may hold {what}, not {}", key, node, stray)
            .note(list, "the list");
        return !cx.enforces(LIST);
    }
    true
}

fn has_fitting_tag(cx: &Context<'_>, node: NodeId, tag: u64) -> bool {
    use dwarf::*;
    let is_static = || cx.number(node, Key::Flags) & FLAG_STATIC_MEMBER != 0;
    let rule = match (cx[node].kind, tag) {
        (K::DerivedType, PTRAUTH) => TAG.without(Feature::PtrauthTypes),
        (K::DerivedType, TEMPLATE_ALIAS) => TAG.without(Feature::TemplateAliases),
        (K::DerivedType, VARIABLE) if is_static() => TAG.without(Feature::StaticMemberVariables),
        (K::CompositeType, VARIANT) => TAG.without(Feature::VariantTypes),
        _ => TAG,
    };
    let fits = match cx[node].kind {
        K::BasicType => matches!(tag, BASE | UNSPECIFIED | STRING),
        K::FixedPointType => tag == BASE,
        K::StringType => tag == STRING,
        K::DerivedType => {
            matches!(tag, TYPEDEF | POINTER | POINTER_TO_MEMBER | REFERENCE | RVALUE_REFERENCE | MEMBER | INHERITANCE)
                || matches!(tag, FRIEND | SET | CONST | IMMUTABLE | VOLATILE | RESTRICT | ATOMIC)
        }
        K::CompositeType => {
            matches!(tag, ARRAY | STRUCTURE | UNION | ENUMERATION | CLASS | VARIANT_PART | NAMELIST)
        }
        K::TemplateValueParameter => matches!(tag, TEMPLATE_VALUE | TEMPLATE_TEMPLATE | TEMPLATE_PACK),
        K::ImportedEntity => matches!(tag, IMPORTED_MODULE | IMPORTED_DECLARATION),
        _ => tag != 0,
    };
    let name = || Vocabulary::Tag.name(tag, cx.version()).map_or(tag.to_string(), str::to_owned);
    passes!(cx, fits, rule @ (node, Key::Tag), "{} cannot have the tag `{}`", node, name())
}
