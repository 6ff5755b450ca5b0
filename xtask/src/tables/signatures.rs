//! An intrinsic's types, from its TableGen record.

use anyhow::{Context, Result, bail};
use llvet_ir::Feature;

use super::llvm::{Llvm, Record};

/// A signature's types as `TypePattern` expressions, the result first.
pub(super) struct Signature {
    llvm: Llvm,
    pub(super) types: Vec<String>,
    pub(super) variadic: bool,
    /// For each overloaded type, whether TableGen counts it when one type refers to another.
    pub(super) slots: Vec<bool>,
}

impl Signature {
    pub(super) fn of(record: Record, llvm: Llvm) -> Result<Signature> {
        let mut signature = Signature { llvm, types: Vec::new(), variadic: false, slots: Vec::new() };
        // A type may refer to a later one, so the slots are numbered first.
        for mut ty in record.list("RetTypes").chain(record.list("ParamTypes")) {
            while ty.record("VT").name() == "iPTR" && ty.record("ElTy").is_a("LLVMType") {
                ty = ty.record("ElTy");
            }
            if ty.number("isAny") == 1 || ty.is_a("LLVMVectorOfAnyPointersToElt") || ty.is_a("LLVMAnyPointerToElt") {
                signature.slots.push(ty.number("isAny") == 1);
            }
        }
        let mut next_slot = 0;
        let results = signature.patterns(record.list("RetTypes"), &mut next_slot)?;
        let mut parameters = signature.patterns(record.list("ParamTypes"), &mut next_slot)?;
        signature.variadic = parameters.pop_if(|last| last == "Void").is_some();
        signature.types = match results.len() {
            0 if record.list("RetTypes").count() == 0 || parameters.is_empty() => vec!["Void".to_owned()],
            0 | 1 => results,
            _ => vec![format!("Struct(&[{}])", results.join(", "))],
        };
        signature.types.append(&mut parameters);
        Ok(signature)
    }

    fn patterns<'a>(&self, types: impl Iterator<Item = Record<'a>>, next_slot: &mut usize) -> Result<Vec<String>> {
        // LLVM's own table has no code for `exnref` and skips it, so that the next type takes its place.
        types.filter(|ty| ty.record("VT").name() != "exnref").map(|ty| self.pattern(ty, next_slot)).collect()
    }

    fn pattern(&self, ty: Record, next_slot: &mut usize) -> Result<String> {
        if ty.is_a("LLVMMatchType") {
            return self.derived(ty, next_slot);
        }
        let mut any = |kind: &str| {
            *next_slot += 1;
            format!("Any({}, Overload::{kind})", *next_slot - 1)
        };
        Ok(match ty.record("VT").name() {
            "Any" => any("Any"),
            "iAny" => any("Integer"),
            "fAny" => any("Float"),
            "vAny" => any("Vector"),
            "pAny" | "iPTRAny" => any("Pointer"),
            "iPTR" if !ty.has("ElTy") => self.pointer(ty.numbers("Sig").get(1).copied().unwrap_or(0), ""),
            "iPTR" => self.pointer(ty.number("AddrSpace"), &self.pattern(ty.record("ElTy"), next_slot)?),
            fixed => self.fixed(fixed)?,
        })
    }

    /// The slot that TableGen means by a number.
    fn slot(&self, number: i64) -> Result<usize> {
        let mut counted = (0..self.slots.len()).filter(|&slot| self.slots[slot]);
        counted.nth(number as usize).context("a type refers to no overloaded type")
    }

    fn derived(&self, ty: Record, next_slot: &mut usize) -> Result<String> {
        let slot = self.slot(ty.number("Number"))?;
        Ok(match ty.class() {
            "LLVMMatchType" => format!("Same({slot})"),
            "LLVMExtendedType" => format!("Extended({slot})"),
            "LLVMTruncatedType" => format!("Truncated({slot})"),
            "LLVMVectorElementType" => format!("ElementOf({slot})"),
            "LLVMHalfElementsVectorType" => format!("Fraction({slot}, 2)"),
            "LLVMOneNthElementsVectorType" => format!("Fraction({slot}, {})", ty.numbers("Sig")[2]),
            "LLVMSubdivide2VectorType" => format!("Subdivided({slot}, 2)"),
            "LLVMSubdivide4VectorType" => format!("Subdivided({slot}, 4)"),
            "LLVMVectorOfBitcastsToInt" => format!("IntegerVectorLike({slot})"),
            "LLVMPointerTo" => format!("PointerTo({slot})"),
            "LLVMPointerToElt" => format!("PointerToElementOf({slot})"),
            "LLVMScalarOrSameVectorWidth" => format!("ShapedLike({slot}, &{})", self.element(ty)?),
            "LLVMVectorOfAnyPointersToElt" => {
                *next_slot += 1;
                format!("AnyPointersLike({}, {slot})", *next_slot - 1)
            }
            "LLVMAnyPointerToElt" => {
                *next_slot += 1;
                format!("AnyPointerToElementOf({}, {slot})", *next_slot - 1)
            }
            other => bail!("unknown type class {other}"),
        })
    }

    /// The element of an `LLVMScalarOrSameVectorWidth`, which later releases keep only in encoded form.
    fn element(&self, ty: Record) -> Result<String> {
        let encoded = ty.numbers("Sig");
        let Some([number, rest @ ..]) = encoded.get(2..) else { return self.fixed(ty.record("ElTy").name()) };
        let code = ty.records().of_class("IIT_Base").find(|code| code.number("Number") == *number);
        match (code.context("an element has no encoding")?, rest) {
            (code, []) if code.name() == "IIT_PTR" => Ok(self.pointer(0, "")),
            (code, []) => self.fixed(code.list("VTs").next().context("an element has no type")?.name()),
            (code, [reference]) if code.name() == "IIT_VEC_ELEMENT" => {
                Ok(format!("ElementOf({})", self.slot(reference & 0xff)?))
            }
            _ => bail!("unknown element encoding {encoded:?}"),
        }
    }

    fn pointer(&self, space: i64, pointee: &str) -> String {
        let is_typed = self.llvm.0.has(Feature::TypedPointers);
        format!("Pointer({space}, {})", if is_typed { format!("Some(&{pointee})") } else { "None".to_owned() })
    }

    fn fixed(&self, name: &str) -> Result<String> {
        let simple = match name {
            "isVoid" => "Void",
            "OtherVT" => "Struct(&[])",
            "f16" => "Half",
            "bf16" => "BFloat",
            "f32" => "Float",
            "f64" => "Double",
            "f128" => "Fp128",
            "ppcf128" => "PpcFp128",
            "token" => "Token",
            "MetadataVT" => "Metadata",
            "x86amx" => "X86Amx",
            "aarch64svcount" => "AArch64SvCount",
            "x86mmx" if !self.llvm.0.has(Feature::X86Mmx) => "Vector(1, &Int(64))",
            "x86mmx" => "X86Mmx",
            "externref" => return Ok(self.pointer(10, "Struct(&[])")),
            "funcref" => return Ok(self.pointer(20, "Int(8)")),
            _ => return self.integer_or_vector(name),
        };
        Ok(simple.to_owned())
    }

    fn integer_or_vector(&self, name: &str) -> Result<String> {
        let (kind, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
        let (count, element) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        Ok(match kind {
            "i" => format!("Int({count})"),
            "v" => format!("Vector({count}, &{})", self.fixed(element)?),
            "nxv" => format!("ScalableVector({count}, &{})", self.fixed(element)?),
            _ => bail!("unknown value type {name}"),
        })
    }
}
