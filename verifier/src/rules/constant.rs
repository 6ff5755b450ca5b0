//! Each constant suits the type that is written before it.

use llvet_ir::{
    Brackets, Constant, ConstantId, ConstantKind, Expr, ExprDetail, Feature, FloatLiteral, FloatType, InRange, Lanes,
    Version,
};
use llvet_ir::{Entity, Form, Opcode, Operand, Type, TypeId, Value};

use super::instruction::{self, Operation};
use super::use_type;
use crate::context::Context;
use crate::parallel;
use crate::report::count;

rules! {
    LITERAL "constant.literal": "A literal such as `1`, `null` or `undef` has a type that can have that value.";
    FLOAT "constant.float": "A floating-point literal is exact in its type, and has that type's spelling.";
    AGGREGATE "constant.aggregate": "An array, vector, struct or string constant has the elements that its type lists.";
    GLOBAL_REFERENCE "constant.global-reference":
        "`blockaddress`, `dso_local_equivalent` and `no_cfi` have the type of their global.";
    PTRAUTH "constant.ptrauth" with PtrauthConstants:
        "`ptrauth` takes a pointer, an `i32` key, an `i64` and two more pointers.";
    CONSTANT_GEP "constant.getelementptr" with InrangeOffsets:
        "A constant `getelementptr` is not scalable, and its `inrange` is not empty.";
}

/// Looks at each constant once. Only if one is at fault does it search the module for where that one is written.
pub(super) fn check_all(cx: &Context<'_>) {
    for &global in &cx.top.globals {
        let cx = &cx.at(global);
        cx[global].operands().for_each(|operand| use_type::has_written_type(cx, operand));
    }
    let module = cx.module;
    let is_mistyped =
        |field: &llvet_ir::Field| field.metadata().as_value().is_some_and(|o| module.type_of(o.value) != o.ty);
    if parallel::map_nodes(module, |node| module.fields(node).iter().any(is_mistyped)).contains(&true) {
        for node in cx.live_nodes() {
            let cx = &cx.at(node);
            cx.fields(node)
                .iter()
                .filter_map(|field| field.metadata().as_value())
                .for_each(|o| use_type::has_written_type(cx, o));
        }
    }
    let depends_on_place = |id: ConstantId| match &cx[id].kind {
        ConstantKind::DsoLocalEquivalent(_) => true,
        kind => kind.operands().iter().any(|operand| cx.type_of(operand.value) != operand.ty),
    };
    let all_pass = |user: Entity, only: &dyn Fn(ConstantId) -> bool| {
        cx.at(user).would_pass(|cx| cx.constant_ids().filter(|&id| only(id)).for_each(|id| check(cx, id)))
    };
    if all_pass(cx.first_user_of_types(), &|_| true) && all_pass(Entity::END, &depends_on_place) {
        return;
    }
    let mut sites = Vec::new();
    cx.for_each_operand(|operand, user| {
        if let Value::Constant(id) = operand.value {
            sites.push((user, id));
        }
    });
    sites.sort_by_key(|&(user, id)| (cx.reading_order(user), id));
    let mut passed = vec![false; cx.constant_ids().len()];
    for (user, id) in sites {
        let cx = &cx.at(user);
        passed[id.index()] = passed[id.index()] || cx.would_pass(|cx| check(cx, id));
        if !passed[id.index()] {
            check(cx, id);
        }
    }
}

/// What LLVM's reader leaves to its verifier, which sees only the constants that code and data use after folding.
pub(super) fn check_used(cx: &Context<'_>) {
    let is_bitcode = cx.form() == Form::Bitcode;
    let check = |cx: &Context<'_>, value: Value| match cx.as_constant(value) {
        Some(Constant { kind: ConstantKind::Expr(expr), ty }) if is_bitcode && expr.opcode == Opcode::BitCast => {
            expr.operands.iter().for_each(|source| instruction::check_bitcast(cx, source.ty, *ty));
        }
        Some(Constant { kind: ConstantKind::PtrAuth(operands), ty }) => {
            if is_bitcode {
                signs_a_pointer(cx, *ty, operands);
            }
            if let Some(&symbol) =
                operands.get(4).filter(|symbol| symbol.value.as_global().is_none() && !cx.is_zero(symbol.value))
            {
                fail!(cx, PTRAUTH @ symbol, "the deactivation symbol of a `ptrauth` must be a global or null");
            }
        }
        Some(Constant { kind: ConstantKind::Expr(expr), ty }) if expr.opcode == Opcode::PtrToAddr => {
            expr.operands.iter().for_each(|pointer| instruction::gives_address_width(cx, pointer.ty, *ty));
        }
        _ => {}
    };
    if !cx.would_pass(|cx| cx.constant_ids().for_each(|id| check(cx, Value::Constant(id)))) {
        cx.for_each_real_use(false, |cx, operand| check(cx, operand.value));
    }
}

/// Checks one constant, but not those inside it.
pub(crate) fn check(cx: &Context<'_>, id: ConstantId) {
    let (Constant { ty, kind }, value) = (&cx[id], Value::Constant(id));
    let ty = *ty;
    kind.operands().iter().for_each(|&operand| use_type::has_written_type(cx, operand));
    let has_values = || cx.is_first_class(ty) && ty != TypeId::LABEL;
    let suits = match kind {
        ConstantKind::Int(_) => cx.is_int(ty),
        ConstantKind::Null => cx.is_pointer(ty),
        ConstantKind::None => ty == TypeId::TOKEN,
        ConstantKind::Undef | ConstantKind::Poison => has_values(),
        ConstantKind::Zero => has_values() && (!matches!(cx[ty], Type::Target { .. }) || cx.type_facts(ty).target.zero),
        ConstantKind::Float(literal) => {
            cx.float_type(ty).inspect(|&format| is_exact(cx, value, *literal, format)).is_some()
        }
        ConstantKind::Splat(element) => cx.is_vector(ty) && cx.scalar_type(ty) == element.ty,
        ConstantKind::Bytes(bytes) => {
            let len = cx[*bytes].len();
            let fits = cx[ty] == Type::Array { element: TypeId::I8, len: len as u64 };
            return ensure!(cx, fits, AGGREGATE @ "c",
                "this string is a `[{len} x i8]`, but its type is written {}", ty);
        }
        ConstantKind::Aggregate(brackets, elements) => return matches_its_type(cx, ty, *brackets, elements),
        ConstantKind::PtrAuth(operands) => return signs_a_pointer(cx, ty, operands),
        ConstantKind::Expr(expr) => return expression(cx, ty, expr),
        _ => return refers_to_global(cx, ty, kind),
    };
    ensure!(cx, suits, LITERAL @ value, "{} is not a value of type {}", value, ty);
}

fn is_exact(cx: &Context<'_>, value: Value, literal: FloatLiteral, format: FloatType) {
    let advice = || advice_on_decimal(literal, format);
    // The bits of the significand after the point, and of the exponent.
    let (precision, exponent_bits) = match (literal.format, format) {
        _ if literal.format == format => return,
        (FloatType::Double, FloatType::Half) => (10, 5),
        (FloatType::Double, FloatType::BFloat) => (7, 8),
        (FloatType::Double, FloatType::Float) => (23, 8),
        _ => {
            return fail!(cx, FLOAT @ value,
                "{} is spelled as a `{}`, not a `{format}`{}", value, literal.format.keyword(), advice());
        }
    };
    // The literal is a double. It fits if its exponent is in range and the bits that the format lacks are zero.
    const POINT: i32 = f64::MANTISSA_DIGITS as i32 - 1;
    let (bits, largest) = (literal.bits as u64, (1 << (exponent_bits - 1)) - 1);
    let exponent = (bits << 1 >> (POINT + 1)) as i32 - (f64::MAX_EXP - 1);
    let zeros = (bits | 1 << POINT).trailing_zeros() as i32;
    let lost_as_subnormal = (1 - largest - exponent).max(0);
    let (is_zero, is_finite) = (f64::from_bits(bits) == 0.0, f64::from_bits(bits).is_finite());
    let is_exact = is_zero || (exponent <= largest || !is_finite) && zeros >= POINT - precision + lost_as_subnormal;
    ensure!(cx, is_exact, FLOAT @ value, "a `{format}` cannot hold {} exactly{}", value, advice());
}

/// What to add to a message about a short decimal, which the release after the newest prints and rounds to its type.
fn advice_on_decimal(literal: FloatLiteral, format: FloatType) -> String {
    let number = f64::from_bits(literal.bits as u64);
    if literal.format != FloatType::Double || format!("{number:.8e}").parse() != Ok(number) {
        return String::new();
    }
    let advice = match format {
        FloatType::Float => format!("write `0x{:016X}`", f64::from(number as f32).to_bits()),
        _ => "write its bits in hexadecimal".to_owned(),
    };
    format!("; LLVM {} prints such decimals, but llvet does not read it yet: {advice}", Version::NEWEST.major() + 1)
}

fn matches_its_type(cx: &Context<'_>, ty: TypeId, brackets: Brackets, elements: &[Operand]) {
    let (len, is_struct) = (elements.len(), matches!(brackets, Brackets::Struct | Brackets::PackedStruct));
    let fields = cx.struct_fields(ty).map(|fields| if cx.is_opaque_here(ty) { &[] } else { fields });
    let expected = match (&cx[ty], brackets) {
        (&Type::Array { len, .. }, Brackets::Array) => Some(len),
        (&Type::Vector { lanes: Lanes { count, scalable: false }, .. }, Brackets::Vector) => Some(count.into()),
        _ if is_struct && (brackets == Brackets::PackedStruct) == (cx.is_packed(ty) && !cx.is_opaque_here(ty)) => {
            fields.map(|fields| fields.len() as u64)
        }
        _ => None,
    };
    let Some(expected) = expected else {
        return fail!(cx, AGGREGATE, "a constant of type {} is not written in these brackets", ty);
    };
    if expected != len as u64 {
        return fail!(cx, AGGREGATE, "this constant has {}, but {} has {expected}", count(len, "element"), ty);
    }
    for (index, element) in elements.iter().enumerate() {
        let wanted = cx.member_type(ty, index as u32).unwrap_or(cx.scalar_type(ty));
        if element.ty != wanted {
            return fail!(cx, AGGREGATE @ *element, "element {index} of {} must be {}, not {}", ty, wanted, element.ty);
        }
    }
    let is_scalar = |element: &Operand| cx.class(element.ty).is_some();
    let fits = brackets != Brackets::Vector || elements.iter().all(is_scalar);
    ensure!(cx, fits, AGGREGATE, "a constant of type {} cannot be written element by element", ty);
}

fn refers_to_global(cx: &Context<'_>, ty: TypeId, kind: &ConstantKind) {
    let Some(global) = kind.named_global() else { return };
    let (place, own) = (Value::Global(global), cx[global].ty);
    if let ConstantKind::BlockAddress(..) = kind {
        let fits = cx.address_space(ty) == cx.address_space(own) && cx.points_to(ty, TypeId::I8);
        return ensure!(cx, fits, GLOBAL_REFERENCE @ place, "the address of a block of {} is not a {}", global, ty);
    }
    // Until it has read the function, LLVM stands a variable in for it.
    if matches!(kind, ConstantKind::DsoLocalEquivalent(_)) && cx.is_further_down(global, cx.entity) {
        report!(cx, GLOBAL_REFERENCE.without(Feature::ForwardEquivalents) @ place,
            "`dso_local_equivalent` needs {} to be declared further up", global)
        .undefined();
        let space = cx.facts.layout.globals_space();
        ensure!(cx, cx.address_space(ty) == Some(space), GLOBAL_REFERENCE @ place,
            "{} is declared further down, so here it is in `addrspace({space})`", global);
    } else {
        ensure!(cx, ty == own, GLOBAL_REFERENCE @ place, "{} is a {}, but is used as a {}", global, own, ty);
    }
    let is_callable = cx.signature(cx[global].value_type).is_some() || matches!(kind, ConstantKind::NoCfi(_));
    ensure!(cx, is_callable, GLOBAL_REFERENCE @ place,
        "`dso_local_equivalent` takes a function, and {} is none", global);
}

fn signs_a_pointer(cx: &Context<'_>, ty: TypeId, operands: &[Operand]) {
    for (index, &operand) in operands.iter().enumerate() {
        let is_integer = |ty| operand.ty == ty && cx.as_int(operand.value).is_some();
        let (fits, role, wanted) = match index {
            0 => (cx.is_pointer(operand.ty) && operand.ty == ty, "pointer", "a pointer of the type written before it"),
            1 => (is_integer(TypeId::I32), "key", "an `i32` number"),
            2 => (is_integer(TypeId::I64), "discriminator", "an `i64` number"),
            3 => (cx.is_pointer(operand.ty), "address discriminator", "a pointer"),
            _ => (cx.is_pointer(operand.ty), "deactivation symbol", "a pointer"),
        };
        ensure!(cx, fits, PTRAUTH @ operand, "the {role} of a `ptrauth` must be {wanted}");
    }
}

fn expression(cx: &Context<'_>, ty: TypeId, expr: &Expr) {
    let mut operation = Operation { opcode: expr.opcode, ty, operands: &expr.operands, source: None, indices: &[] };
    match &expr.detail {
        ExprDetail::Indices(indices) => operation.indices = indices,
        &ExprDetail::Gep(source, ref in_range) => {
            operation.source = Some(source);
            let place = Opcode::GetElementPtr.keyword();
            let is_scalable = cx.type_facts(source).scalable;
            ensure!(cx, !is_scalable, CONSTANT_GEP.with(Feature::ScalableConstantGepCheck) @ place,
                "a constant `getelementptr` cannot index the scalable {}", source);
            if let (Some(InRange::Offsets(start, end)), Some(space)) = (in_range, cx.address_space(cx.scalar_type(ty)))
            {
                let [start, end] = [start, end].map(|bound| bound.clone().wrap(cx.facts.layout.index_width(space)));
                ensure!(cx, start < end, CONSTANT_GEP @ "inrange", "`inrange` must end after it starts");
            }
        }
        // At first LLVM folded this to a fixed vector.
        _ if let (Opcode::ShuffleVector, &[_, _, mask]) = (expr.opcode, &*expr.operands) => {
            let fits = !cx.is_undef(mask.value) || cx.lanes(ty).is_none_or(|lanes| !lanes.scalable);
            ensure!(cx, fits, LITERAL.without(Feature::ScalableUndefMasks) @ mask,
                "{} cannot be the mask of a constant scalable `shufflevector`", mask);
        }
        _ => {}
    }
    instruction::check_operation(cx, &operation);
}
