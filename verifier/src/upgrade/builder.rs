//! Builds the instructions that take the place of a call to a retired intrinsic.
//!
//! Like LLVM's builder it checks no types, and folds what is constant. The ordinary rules then judge the result. No
//! rule asks which lanes a shuffle picks or which way a comparison goes, so those are not kept.

use std::cell::{Cell, RefCell};

use llvet_ir::facts::Intrinsic;
use llvet_ir::{
    Access, Align, AtomicOrdering, Brackets, CallParts, ConstantKind, Detail, Expr, ExprDetail, Feature, FloatType,
    GlobalId, Inst, Name,
};
use llvet_ir::{InstId, Lanes, Module, Opcode, Operand, Predicate, RmwOp, Signature, Type, TypeId, Value};

use super::declarations::Declarations;
use super::instance::instance;
use super::today;
use super::typing::{self, bits_of};

/// Its methods take `&self`, so that their calls can nest as the instructions do.
pub(super) struct Builder<'a> {
    module: RefCell<&'a mut Module>,
    declarations: RefCell<&'a mut Declarations>,
    built: RefCell<Vec<InstId>>,
    /// The first thing that LLVM takes for granted and that is not so.
    fault: RefCell<Option<String>>,
    is_ill_typed: Cell<bool>,
    callee: GlobalId,
    /// The callee's name, without `llvm.`.
    pub(super) name: String,
    /// The callee's type. The call may have another.
    pub(super) declared: Signature,
    pub(super) args: Vec<Operand>,
    /// How many operands the call has in all, with its callee and the inputs of its bundles.
    pub(super) operand_count: usize,
    pub(super) result: TypeId,
    /// Whether LLVM gets to this call before the callee's others.
    pub(super) is_first: bool,
    is_named: bool,
}

pub(super) struct Expansion {
    /// The instructions in order.
    pub(super) built: Vec<InstId>,
    /// What stands for the call's result.
    pub(super) value: Operand,
    /// Whether some step would have failed one of LLVM's assertions, even if it has been folded away.
    pub(super) is_ill_typed: bool,
}

impl<'a> Builder<'a> {
    pub(super) fn new(
        module: &'a mut Module,
        declarations: &'a mut Declarations,
        callee: GlobalId,
        args: Vec<Operand>,
        call: &Inst,
        is_first: bool,
    ) -> Option<Builder<'a>> {
        let name = String::from_utf8_lossy(module.global_name(callee).strip_prefix(b"llvm.")?).into_owned();
        let declared = module.signature(module[callee].value_type)?.clone();
        let (module, declarations, (built, fault, is_ill_typed)) =
            (module.into(), declarations.into(), Default::default());
        Some(Builder {
            module,
            declarations,
            built,
            fault,
            is_ill_typed,
            callee,
            name,
            declared,
            args,
            operand_count: call.operands.len(),
            result: call.ty,
            is_first,
            is_named: matches!(call.name, Name::Text(_)),
        })
    }

    /// Runs a recipe. If LLVM's behaviour is undefined on this call, it says what the call needs.
    pub(super) fn build(self, recipe: fn(&Builder<'_>) -> Operand) -> Result<Expansion, String> {
        let value = recipe(&self);
        let is_ill_typed = self.is_ill_typed.get() || value.ty != self.result;
        self.fault.into_inner().map_or(Ok(Expansion { built: self.built.into_inner(), value, is_ill_typed }), Err)
    }

    /// Notes something that holds of every call with the types that the intrinsic had.
    pub(super) fn assume(&self, holds: bool) {
        self.is_ill_typed.update(|was| was || !holds);
    }

    fn note_types(&self, opcode: Opcode, ty: TypeId, operands: &[Operand]) {
        self.assume(self.with(|module| typing::fit(module, opcode, ty, operands)));
    }

    pub(super) fn with<T>(&self, work: impl FnOnce(&mut Module) -> T) -> T {
        work(&mut self.module.borrow_mut())
    }

    /// What is `found`. If nothing is, the call lacks what is `wanted`, and the rest of the recipe runs for nothing.
    pub(super) fn need<T>(&self, found: Option<T>, stand_in: T, wanted: impl FnOnce() -> String) -> T {
        found.unwrap_or_else(|| {
            self.fault.borrow_mut().get_or_insert_with(wanted);
            stand_in
        })
    }

    /// Gives up on a call that lacks what is `wanted`.
    pub(super) fn lacks(&self, wanted: &str) -> Operand {
        self.need(None, self.nothing(), || wanted.to_owned())
    }

    /// A new call that takes the old one's name, which it can only if it has a result.
    pub(super) fn inherits_name(&self, call: Operand) -> Operand {
        if self.is_named && call.ty == TypeId::VOID { self.lacks("its result to have no name") } else { call }
    }

    pub(super) fn arg(&self, index: usize) -> Operand {
        self.need(self.args.get(index).copied(), self.nothing(), || format!("an argument {}", index + 1))
    }

    /// The argument that has `others` after it.
    pub(super) fn arg_from_end(&self, others: usize) -> Operand {
        self.arg(self.args.len().checked_sub(others + 1).unwrap_or(others))
    }

    pub(super) fn first_args<const N: usize>(&self) -> [Operand; N] {
        std::array::from_fn(|index| self.arg(index))
    }

    /// All the arguments, with the one at `index` changed.
    pub(super) fn args_with(&self, index: usize, change: impl FnOnce(Operand) -> Operand) -> Vec<Operand> {
        let (changed, mut args) = (change(self.arg(index)), self.args.clone());
        args.iter_mut().skip(index).take(1).for_each(|slot| *slot = changed);
        args
    }

    /// The number that an argument stands for. LLVM reads a variable as a constant too, and gets part of an address.
    /// That shows in its verdict only where a large number would.
    pub(super) fn immediate(&self, index: usize) -> u64 {
        const SOME_ADDRESS: u64 = 0x5555_5555_5550;
        let argument = self.arg(index).value;
        let number = self.with(|module| module.low_word(argument)).or(argument.is_local().then_some(SOME_ADDRESS));
        self.need(number, 0, || format!("a number as argument {}", index + 1))
    }

    pub(super) fn parameter(&self, index: usize) -> TypeId {
        self.need(self.declared.params.get(index).copied(), TypeId::VOID, || format!("a parameter {}", index + 1))
    }

    fn spelled(&self, ty: TypeId) -> String {
        self.with(|module| format!("`{}`", module.display_type(ty)))
    }

    /// The lanes of what must be a vector, and a `scalable` one or not.
    pub(super) fn lanes_if(&self, ty: TypeId, scalable: bool) -> u32 {
        let lanes = self.with(|module| module.lanes(ty)).filter(|lanes| lanes.scalable == scalable && lanes.count > 0);
        let kind = if scalable { "scalable" } else { "fixed" };
        self.need(lanes.map(|lanes| lanes.count), 1, || format!("a {kind} vector in place of {}", self.spelled(ty)))
    }

    pub(super) fn lanes(&self, ty: TypeId) -> u32 {
        self.lanes_if(ty, false)
    }

    /// The element type of what must be a vector.
    pub(super) fn element(&self, ty: TypeId) -> TypeId {
        let element = self.with(|module| module.lanes(ty).map(|_| module.scalar_type(ty)));
        self.need(element, TypeId::VOID, || format!("a vector in place of {}", self.spelled(ty)))
    }

    /// The size of what must be made of numbers.
    pub(super) fn bits(&self, ty: TypeId) -> u32 {
        let bits = self.with(|module| bits_of(module, ty)).filter(|&bits| bits > 0);
        self.need(bits, 1, || format!("numbers in place of {}", self.spelled(ty)))
    }

    /// A value whose size is the alignment of its store.
    pub(super) fn aligned_to_size(&self, value: Operand) -> Operand {
        let bytes = Some(self.bits(value.ty) / 8).filter(|&bytes| bytes > 0);
        self.assume(bytes.is_none_or(u32::is_power_of_two));
        self.need(bytes.map(|_| value), value, || format!("at least a byte in place of {}", self.spelled(value.ty)))
    }

    /// The width of what must be an integer.
    pub(super) fn width(&self, ty: TypeId) -> u32 {
        self.need(self.with(|module| module.int_width(ty)), 1, || {
            format!("an integer in place of {}", self.spelled(ty))
        })
    }

    pub(super) fn int(&self, bits: u32) -> TypeId {
        self.with(|module| module.int_type(bits))
    }

    pub(super) fn bfloat(&self) -> TypeId {
        self.with(|module| module.intern_type(Type::Float(FloatType::BFloat)))
    }

    pub(super) fn vector(&self, count: u32, element: TypeId) -> TypeId {
        self.with(|module| module.with_lanes(element, Some(Lanes::fixed(count))))
    }

    /// `element`, in as many lanes as `ty` has.
    pub(super) fn shaped_like(&self, ty: TypeId, element: TypeId) -> TypeId {
        self.with(|module| module.with_lanes(element, module.lanes(ty)))
    }

    pub(super) fn pointer(&self, address_space: u32) -> TypeId {
        self.with(|module| module.pointer_type(TypeId::I8, address_space))
    }

    /// What a recipe gives when no value stands for the call's.
    pub(super) fn nothing(&self) -> Operand {
        self.poison(TypeId::VOID)
    }

    pub(super) fn poison(&self, ty: TypeId) -> Operand {
        self.with(|module| module.constant(ty, ConstantKind::Poison))
    }

    pub(super) fn zero(&self, ty: TypeId) -> Operand {
        self.with(|module| module.zero(ty))
    }

    /// An integer, or a vector with it in each lane.
    pub(super) fn number(&self, ty: TypeId, value: u64) -> Operand {
        self.with(|module| {
            let scalar = module.int(module.scalar_type(ty), value as i64);
            let splat = if scalar.ty == ty { scalar } else { module.constant(ty, ConstantKind::Splat(scalar)) };
            module.fold(splat)
        })
    }

    fn emit(&self, opcode: Opcode, ty: TypeId, operands: &[Operand], detail: Detail) -> Operand {
        self.note_types(opcode, ty, operands);
        let inst = self.with(|module| module.new_inst(opcode, ty, operands, detail));
        self.built.borrow_mut().push(inst);
        Operand { ty, value: Value::Inst(inst) }
    }

    fn operation(&self, opcode: Opcode, ty: TypeId, operands: &[Operand], predicate: Option<Predicate>) -> Operand {
        self.note_types(opcode, ty, operands);
        let mut expr = Expr::new(opcode, operands);
        expr.detail = predicate.map_or(ExprDetail::None, ExprDetail::Predicate);
        let folded = self.with(|module| module.fold_operation(expr, ty));
        folded.unwrap_or_else(|| self.emit(opcode, ty, operands, predicate.map_or(Detail::None, Detail::Predicate)))
    }

    pub(super) fn cast(&self, opcode: Opcode, value: Operand, ty: TypeId) -> Operand {
        use Opcode::*;
        if value.ty != ty {
            self.note_types(opcode, ty, &[value]);
        }
        let [(from_lanes, from_bits), (to_lanes, to_bits)] =
            [value.ty, ty].map(|ty| self.with(|module| (module.lanes(ty), bits_of(module, ty))));
        let fits_any_type = self.with(|module| module.is_zero(value.value) || module.is_undef(value.value));
        // The verifier of most releases looks only into the constant expressions that are pointers.
        let is_unchecked =
            self.with(|module| !module.has(Feature::DeepConstantCheck) && module.is_constant(value.value));
        let is_any_size = is_unchecked && self.with(|module| module.has(Feature::ConstantAndOr))
            || to_lanes.is_none() && self.is_number(value)
            || self.with(|module| module.is_all_ones(value));
        match opcode {
            _ if value.ty == ty && opcode != UIToFP => value,
            BitCast if from_lanes == to_lanes && self.with(|module| keeps_integers(module, value, ty)) => value,
            // LLVM makes a number of any size from a number, or from bits that are all set.
            BitCast if from_bits != to_bits && to_bits.is_some() && is_any_size => self.zero(ty),
            // It stays an expression, which nothing folds.
            BitCast if from_bits != to_bits && is_unchecked && !fits_any_type => {
                self.emit(Freeze, ty, &[self.zero(ty)], Detail::None)
            }
            BitCast if from_bits != to_bits && !fits_any_type => self.emit(opcode, ty, &[value], Detail::None),
            // Only LLVM's reader compares the lanes of these.
            Trunc | ZExt | SExt | FPTrunc | FPExt if from_lanes.zip(to_lanes).is_some_and(|(from, to)| from != to) => {
                let lanewise = self.cast(opcode, value, self.shaped_like(value.ty, self.element(ty)));
                self.emit(Freeze, ty, &[lanewise], Detail::None)
            }
            AddrSpaceCast if from_lanes.is_none() && to_lanes.is_some() => {
                self.emit(Freeze, ty, &[self.cast(opcode, value, self.element(ty))], Detail::None)
            }
            _ => self.operation(opcode, ty, &[value], None),
        }
    }

    pub(super) fn bitcast(&self, value: Operand, ty: TypeId) -> Operand {
        self.cast(Opcode::BitCast, value, ty)
    }

    /// A cast to a narrower or a wider integer.
    pub(super) fn resize(&self, value: Operand, ty: TypeId) -> Operand {
        let [from, to] = [value.ty, ty].map(|ty| self.with(|module| bits_of(module, module.scalar_type(ty))));
        let may_bitcast = self.with(|module| module.has(Feature::UpgradesBitcastToIntegers));
        let same_size = if may_bitcast { Opcode::BitCast } else { Opcode::ZExt };
        let opcode = [Opcode::ZExt, same_size, Opcode::Trunc][(from.cmp(&to) as isize + 1) as usize];
        self.cast(opcode, value, ty)
    }

    pub(super) fn binary(&self, opcode: Opcode, left: Operand, right: Operand) -> Operand {
        self.note_types(opcode, left.ty, &[left, right]);
        if opcode.is_float_arithmetic() && self.is_number(left) && self.is_number(right) {
            return left;
        }
        self.operation(opcode, left.ty, &[left, right], None)
    }

    /// LLVM folds these whatever their types, and no rule asks which number comes of it.
    fn is_number(&self, value: Operand) -> bool {
        self.with(|module| {
            let kind = module.as_constant(value.value).map(|constant| &constant.kind);
            matches!(kind, Some(ConstantKind::Int(_) | ConstantKind::Float(_)))
        })
    }

    pub(super) fn not(&self, value: Operand) -> Operand {
        self.binary(Opcode::Xor, value, self.number(value.ty, u64::MAX))
    }

    pub(super) fn negate(&self, value: Operand) -> Operand {
        self.operation(Opcode::FNeg, value.ty, &[value], None)
    }

    pub(super) fn compare(&self, predicate: Predicate, left: Operand, right: Operand) -> Operand {
        self.operation(Opcode::ICmp, self.shaped_like(left.ty, TypeId::I1), &[left, right], Some(predicate))
    }

    pub(super) fn select(&self, condition: Operand, yes: Operand, no: Operand) -> Operand {
        self.operation(Opcode::Select, yes.ty, &[condition, yes, no], None)
    }

    pub(super) fn first_lane(&self, vector: Operand) -> Operand {
        self.operation(Opcode::ExtractElement, self.element(vector.ty), &[vector, self.zero(TypeId::I64)], None)
    }

    pub(super) fn with_first_lane(&self, vector: Operand, element: Operand) -> Operand {
        self.operation(Opcode::InsertElement, vector.ty, &[vector, element, self.zero(TypeId::I64)], None)
    }

    /// `count` lanes out of the first `reach` of two vectors.
    pub(super) fn shuffle(&self, left: Operand, right: Operand, count: u32, reach: u32) -> Operand {
        // LLVM lists the lanes in an array that has room for the longest vector that these ever had.
        self.assume(count <= 64);
        let (ty, last) = (self.vector(count, TypeId::I32), u64::from(reach.saturating_sub(1)));
        let takes_both = self.with(|module| module.lanes(left.ty).is_some_and(|lanes| reach > lanes.count));
        let mask = if takes_both && (2..=64).contains(&count) {
            let lanes = (0..count).map(|lane| self.number(TypeId::I32, if lane % 2 == 0 { last } else { 0 })).collect();
            self.with(|module| module.constant(ty, ConstantKind::Aggregate(Brackets::Vector, lanes)))
        } else {
            self.number(ty, last)
        };
        self.operation(Opcode::ShuffleVector, self.vector(count, self.element(left.ty)), &[left, right, mask], None)
    }

    /// The first `count` lanes of a vector.
    pub(super) fn first_lanes(&self, vector: Operand, count: u32) -> Operand {
        self.shuffle(vector, vector, count, count)
    }

    pub(super) fn splat(&self, count: u32, element: Operand) -> Operand {
        let single = self.with_first_lane(self.poison(self.vector(count, element.ty)), element);
        self.shuffle(single, single, count, 1)
    }

    pub(super) fn member(&self, aggregate: Operand, index: u32) -> Operand {
        let (ty, indices) = self.with(|module| (module.member_type(aggregate.ty, index), module.list(&[index])));
        self.emit(Opcode::ExtractValue, ty.unwrap_or(TypeId::VOID), &[aggregate], Detail::Indices(indices))
    }

    /// A pointer through which a `pointee` can be reached. Later releases make no cast.
    pub(super) fn pointer_to(&self, pointer: Operand, pointee: TypeId) -> Operand {
        let typed =
            self.with(|module| module.has(Feature::RetiredCallsCastPointers).then(|| module.pointer_type(pointee, 0)));
        typed.map_or(pointer, |ty| self.bitcast(pointer, ty))
    }

    fn access(&self, opcode: Opcode, ty: TypeId, operands: &[Operand], operation: Option<RmwOp>) -> Operand {
        let mut access = Access::default();
        (access.align, access.operation) = (Align::new(1), operation);
        access.ordering = operation.map(|_| AtomicOrdering::SeqCst);
        self.emit(opcode, ty, operands, Detail::Access(access))
    }

    pub(super) fn load(&self, ty: TypeId, pointer: Operand) -> Operand {
        self.access(Opcode::Load, ty, &[self.pointer_to(pointer, ty)], None)
    }

    pub(super) fn store(&self, value: Operand, pointer: Operand) -> Operand {
        self.access(Opcode::Store, TypeId::VOID, &[value, self.pointer_to(pointer, value.ty)], None)
    }

    pub(super) fn atomic(&self, operation: RmwOp, pointer: Operand, value: Operand) -> Operand {
        self.access(Opcode::AtomicRmw, value.ty, &[pointer, value], Some(operation))
    }

    /// Today's intrinsic `llvm.NAME` with these types in its slots, and the type that it then has.
    pub(super) fn intrinsic(&self, name: &str, slots: &[TypeId]) -> Option<(Intrinsic, Signature)> {
        self.with(|module| {
            let intrinsic = today(module, name).filter(|intrinsic| intrinsic.short_name() == name)?;
            let ty = instance(module, intrinsic, slots)?;
            Some((intrinsic, module.signature(ty)?.clone()))
        })
    }

    pub(super) fn call(&self, name: &str, slots: &[TypeId], args: &[Operand]) -> Operand {
        let Some((intrinsic, own)) = self.intrinsic(name, slots) else {
            return self.lacks(&format!("a name and types that lead to an intrinsic, which `llvm.{name}` is not"));
        };
        self.assume(args.iter().map(|argument| &argument.ty).eq(&own.params));
        let inst = self.with(|module| {
            let ty = module.function_type(own.result, &own.params, own.vararg);
            let is_taken = self.declarations.borrow().is_taken(module, self.callee, intrinsic, ty);
            self.assume(!is_taken);
            let callee = self.declarations.borrow_mut().declare(module, self.callee, ty, Some(intrinsic));
            module.new_call(Opcode::Call, &CallParts::new(ty, module.operand(Value::Global(callee)), args.to_vec()))
        });
        self.built.borrow_mut().push(inst);
        Operand { ty: own.result, value: Value::Inst(inst) }
    }

    /// A call to an intrinsic that is overloaded on the type of its first argument.
    pub(super) fn call_on(&self, name: &str, args: &[Operand]) -> Operand {
        self.call(name, &[args[0].ty], args)
    }

    /// A call in which the arguments that `recasts` picks are cast to the types of their parameters.
    pub(super) fn call_recast(&self, name: &str, args: &[Operand], recasts: impl Fn(usize, TypeId) -> bool) -> Operand {
        let params = self.intrinsic(name, &[]).map(|(_, own)| own.params).unwrap_or_default();
        let recast = |(index, &argument): (usize, &Operand)| match params.get(index) {
            Some(&ty) if recasts(index, argument.ty) => self.bitcast(argument, ty),
            _ => argument,
        };
        self.call(name, &[], &args.iter().enumerate().map(recast).collect::<Vec<_>>())
    }
}

/// Whether a `bitcast` to `ty` gives back `value`, a list of numbers that is not all zeros or all ones.
fn keeps_integers(module: &Module, value: Operand, ty: TypeId) -> bool {
    let lanes = module.as_constant(value.value).map_or(&[][..], |constant| constant.kind.operands());
    module.has(Feature::IntegerBitcastsVanish)
        && module.int_width(module.scalar_type(ty)).is_some()
        && module.as_expr(value.value).is_none()
        && !module.is_all_ones(value)
        && !lanes.is_empty()
        && lanes.iter().all(|lane| module.as_int(lane.value).is_some())
}
