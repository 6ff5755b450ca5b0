//! Intrinsics from `Intrinsics.td`: a sorted list of names, and the signatures and attributes that they share.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;

use anyhow::{Context, Result, bail};

use super::Llvm;
use super::llvm::Record;

/// The list of names, and the Rust tables that its numbers index.
pub(super) fn tables(llvm: Llvm) -> Result<(String, String)> {
    let records = llvm.records("IR/Intrinsics.td")?;
    let defaults: Vec<_> = records.of_class("IntrinsicProperty").filter(|it| it.number("IsDefault") == 1).collect();
    let mut intrinsics: Vec<_> = records.of_class("Intrinsic").map(|record| (name(record), record)).collect();
    intrinsics.sort_by(|a, b| a.0.cmp(&b.0));

    let (mut patterns, mut signatures, mut attribute_sets) = (Pool::default(), Pool::default(), Pool::default());
    let mut names = String::new();
    for (name, record) in intrinsics {
        let signature = Signature::of(record, llvm)?;
        let mut row = vec![usize::from(!signature.slots.is_empty()), usize::from(signature.variadic)];
        row.push(signature.types.len());
        row.extend(signature.types.into_iter().map(|pattern| patterns.add(pattern, 1)));
        let numbers: Vec<_> = row.iter().map(usize::to_string).collect();
        let signature = signatures.add(numbers.join(","), row.len());
        let attributes = attribute_sets.add(attributes(record, &defaults)?, 1);
        writeln!(names, "{name} {signature} {attributes}")?;
    }
    let code = format!(
        "static PATTERNS: &[TypePattern] = &[\n{}];\n\nstatic SIGNATURES: &[u16] = &[\n{}];\n\n\
         static ATTRIBUTES: &[Attributes] = &[\n{}];\n",
        patterns.rows, signatures.rows, attribute_sets.rows
    );
    Ok((names, code))
}

/// The rows of a Rust array, each written once.
#[derive(Default)]
struct Pool {
    rows: String,
    starts: HashMap<String, usize>,
    length: usize,
}

impl Pool {
    /// The index of the first of the row's `elements`.
    fn add(&mut self, row: String, elements: usize) -> usize {
        *self.starts.entry(row).or_insert_with_key(|row| {
            self.rows.extend([row, ",\n"]);
            self.length += elements;
            self.length - elements
        })
    }
}

fn name(record: Record) -> String {
    match record.text("LLVMName") {
        "" => record.name().replacen("int", "llvm", 1).replace('_', "."),
        name => name.to_owned(),
    }
}

/// A signature's types as `TypePattern` expressions, the result first.
struct Signature {
    llvm: Llvm,
    types: Vec<String>,
    variadic: bool,
    /// For each overloaded type, whether TableGen counts it when one type refers to another.
    slots: Vec<bool>,
}

impl Signature {
    fn of(record: Record, llvm: Llvm) -> Result<Signature> {
        let mut signature = Signature { llvm, types: Vec::new(), variadic: false, slots: Vec::new() };
        // A type may refer to a later one, so the slots are numbered first.
        for mut ty in record.list("RetTypes").chain(record.list("ParamTypes")) {
            while ty.record("VT").name() == "iPTR" && ty.record("ElTy").is_a("LLVMType") {
                ty = ty.record("ElTy");
            }
            if ty.number("isAny") == 1 || ty.is_a("LLVMVectorOfAnyPointersToElt") {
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
            "iPTR" if self.llvm.0 > 14 => self.pointer(ty.numbers("Sig").get(1).copied().unwrap_or(0), ""),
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
            other => bail!("unknown type class {other}"),
        })
    }

    /// The element of an `LLVMScalarOrSameVectorWidth`, which later releases keep only in encoded form.
    fn element(&self, ty: Record) -> Result<String> {
        self.fixed(match ty.numbers("Sig").get(2..) {
            None => ty.record("ElTy").name(),
            Some([1]) => "i1",
            Some([2]) => "i8",
            Some([3]) => "i16",
            Some([4]) => "i32",
            Some([5]) => "i64",
            Some([6]) => "f16",
            Some([7]) => "f32",
            Some([8]) => "f64",
            Some([14]) => return Ok(self.pointer(0, "")),
            Some([34, reference]) => return Ok(format!("ElementOf({})", self.slot(reference & 0xff)?)),
            Some(other) => bail!("unknown element encoding {other:?}"),
        })
    }

    fn pointer(&self, space: i64, pointee: &str) -> String {
        if self.llvm.0 > 14 { format!("Pointer({space}, None)") } else { format!("Pointer({space}, Some(&{pointee}))") }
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
            "x86mmx" if self.llvm.0 > 14 => "Vector(1, &Int(64))",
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

/// An `Attributes` expression.
fn attributes(record: Record, defaults: &[Record]) -> Result<String> {
    let defaults = if record.number("DisableDefaultAttributes") == 1 { &[] } else { defaults };
    let properties: Vec<_> = record.list("IntrProperties").chain(defaults.iter().copied()).collect();
    let has = |name: &str| properties.iter().any(|property| property.kind() == name);

    let mut function = BTreeSet::from_iter((!has("Throws")).then_some("NoUnwind"));
    let mut values = BTreeSet::new();
    for property in &properties {
        let mut add = |attribute: String| values.extend([(property.number("ArgNo"), attribute)]);
        match property.kind() {
            "Align" => add(format!("Align({})", property.number("Align"))),
            "Dereferenceable" => add(format!("Dereferenceable({})", property.number("Bytes"))),
            "Range" => add(format!("Range({}, {})", property.number("Lower"), property.number("Upper"))),
            "ArgInfo" | "Commutative" | "Throws" | "IntrHasSideEffects" | "IntrRead" | "IntrWrite" => {}
            memory if memory.ends_with("Mem") || memory.ends_with("MemOnly") => {}
            "IntrWillReturn" if has("IntrNoReturn") => {}
            flag => match flag.strip_prefix("Intr") {
                Some(flag) => function.extend([flag]),
                None => add(format!("Flag(K::{flag})")),
            },
        }
    }

    // Side effects are modelled as access to any memory.
    let no_access = has("IntrNoMem") && !has("IntrHasSideEffects");
    let only_inaccessible = has("IntrInaccessibleMemOnly") || has("IntrRead") || has("IntrWrite");
    let reach = match (has("IntrArgMemOnly"), only_inaccessible, has("IntrInaccessibleMemOrArgMemOnly")) {
        (true, true, _) | (_, _, true) => "ArgumentsAndInaccessible",
        (true, ..) => "Arguments",
        (_, true, _) => "Inaccessible",
        _ => "Anywhere",
    };
    let reads = !no_access && !has("IntrWriteMem");
    let writes = !no_access && !has("IntrReadMem");
    let function: Vec<_> = function.iter().map(|flag| format!("K::{flag}")).collect();
    let values: Vec<_> = values.iter().map(|(index, attribute)| format!("({index}, {attribute})")).collect();
    Ok(format!("(memory({reads}, {writes}, Reach::{reach}), &[{}], &[{}])", function.join(", "), values.join(", ")))
}
