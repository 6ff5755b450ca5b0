//! The printer, on what the generator's round trips do not cover: numbering, odd names, broken and huge modules.

use llvet_ir::{List, Module, Type, TypeId, Value, Version, read};

fn reprinted(text: &str) -> String {
    String::from_utf8(read(text.as_bytes(), Version::V22).unwrap().print()).unwrap()
}

#[test]
fn unnamed_values_and_nodes_are_numbered_afresh() {
    let text =
        "define i8 @7(i8 %3) {\n  %9 = add i8 %3, 1, !note !40\n  br label %12\n12:\n  ret i8 %9\n}\n!40 = !{!{}}";
    let expected = "define i8 @0(i8 %0) {\n  %2 = add i8 %0, 1, !note !0\n  br label %3\n3:\n  ret i8 %2\n}\n\
        !0 = !{!{}}\n";
    assert_eq!(reprinted(text), expected);
}

#[test]
fn odd_names_and_attributes_keep_their_meaning() {
    let text = "@\"1 \\22\\C3\\A9\" = global i8 0\ndeclare void @f() #0\nattributes #0 = { builtin }\n!\\31st = !{}\n";
    assert_eq!(reprinted(text), text);
}

#[test]
fn an_instruction_without_its_operands_is_still_printed() {
    let text = "define void @f(ptr %p) {\n  %a = load i8, ptr %p\n  %b = add i8 %a, %a\n  switch i8 %b, label %0 []\n}";
    let mut module = read(text.as_bytes(), Version::V22).unwrap();
    for inst in module.insts_of(module.top.globals[0]).collect::<Vec<_>>() {
        module[inst].operands = List::EMPTY;
    }
    let printed = String::from_utf8(module.print()).unwrap();
    assert!(["%a = load i8", "%b = add", "switch"].iter().all(|part| printed.contains(part)), "{printed}");
}

#[test]
fn messages_keep_the_authors_names_and_numbers() {
    let module = read("@\"é\" = global i8 0\n@5 = global i8 0".as_bytes(), Version::V22).unwrap();
    let shown: Vec<_> =
        module.top.globals.iter().map(|&id| module.display_value(Value::Global(id)).to_string()).collect();
    assert_eq!(shown, ["@\"é\"", "@5"]);
}

#[test]
fn a_type_that_doubles_at_each_level_is_cut_short() {
    let mut module = Module::new(Version::V22);
    let ty = (0..100_000)
        .fold(TypeId::I8, |ty, _| module.intern_type(Type::Struct { fields: [ty, ty].into(), packed: false }));
    let shown = module.display_type(ty).to_string();
    assert!(shown.len() < 200 && shown.ends_with("..."), "{shown}");
}
