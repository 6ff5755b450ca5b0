//! Intrinsics from `Intrinsics.td`: a sorted list of names, and the signatures and attributes that they share.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;

use anyhow::{Context, Result, bail};
use llvet_ir::Feature;

use super::llvm::Record;
use super::{Llvm, union};

/// The list of names, the Rust tables that its numbers index, and the constants for well-known names.
pub(super) fn tables() -> Result<[String; 3]> {
    let (mut shapes, mut owners) = (Shapes::default(), BTreeSet::new());
    let intrinsics = union(|llvm| {
        let records = llvm.records("IR/Intrinsics.td")?;
        let defaults: Vec<_> = records.of_class("IntrinsicProperty").filter(|it| it.number("IsDefault") == 1).collect();
        owners.extend(records.of_class("Intrinsic").map(|it| (name(it), !it.text("TargetPrefix").is_empty())));
        records.of_class("Intrinsic").map(|record| Ok((name(record), shapes.add(record, &defaults, llvm)?))).collect()
    })?;

    let (mut names, mut forms) = (String::new(), Pool::default());
    for namesakes in intrinsics.chunk_by(|one, other| one.0.0 == other.0.0) {
        let runs = namesakes.iter().flat_map(|((_, shape), versions)| versions.ranges().map(move |run| (run, shape)));
        let mut rows: Vec<_> = runs.map(|(run, shape)| format!("({},{},{shape})", run.start(), run.end())).collect();
        rows.sort();
        writeln!(names, "{} {} {}", namesakes[0].0.0, forms.add(rows.join(","), rows.len()), rows.len())?;
    }
    let arrays = [
        ("PATTERNS", "TypePattern", shapes.patterns),
        ("SIGNATURES", "u16", shapes.signatures),
        ("FUNCTION_ATTRS", "(MemoryAccess, &[AttrKind])", shapes.function_attrs),
        ("VALUE_ATTRS", "&[(u8, IntrinsicAttr)]", shapes.value_attrs),
        ("FORMS", "Form", forms),
    ];
    let code = arrays.map(|(name, ty, pool)| format!("pub(super) static {name}: &[{ty}] = &[\n{}];\n", pool.rows));
    Ok([names, code.join("\n"), super::names::table(&owners)?])
}

/// What intrinsics have in common, across all releases.
#[derive(Default)]
struct Shapes {
    patterns: Pool,
    signatures: Pool,
    function_attrs: Pool,
    value_attrs: Pool,
}

impl Shapes {
    /// The indices of an intrinsic's signature and of its two sets of attributes.
    fn add(&mut self, record: Record, defaults: &[Record], llvm: Llvm) -> Result<String> {
        let signature = Signature::of(record, llvm).with_context(|| format!("{} of LLVM {}", name(record), llvm.0))?;
        let mut row = vec![usize::from(!signature.slots.is_empty()), usize::from(signature.variadic)];
        row.push(signature.types.len());
        row.extend(signature.types.into_iter().map(|pattern| self.patterns.add(pattern, 1)));
        let numbers: Vec<_> = row.iter().map(usize::to_string).collect();
        let signature = self.signatures.add(numbers.join(","), row.len());
        let (function, values) = attributes(record, defaults);
        Ok(format!("{signature},{},{}", self.function_attrs.add(function, 1), self.value_attrs.add(values, 1)))
    }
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

/// The rows of `FUNCTION_ATTRS` and `VALUE_ATTRS`. In the latter, the result is 0 and the parameters count from 1.
fn attributes(record: Record, defaults: &[Record]) -> (String, String) {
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
    let function = format!("(memory({reads}, {writes}, Reach::{reach}), &[{}])", function.join(", "));
    (function, format!("&[{}]", values.join(", ")))
}
