//! Intrinsics from `Intrinsics.td`: a sorted list of names, and the signatures and attributes that they share.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;

use anyhow::{Context, Result};

use super::llvm::{Llvm, Record};
use super::releases::union;
use super::signatures::Signature;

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
