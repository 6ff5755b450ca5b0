//! Building a module in memory, editing it, and taking edits back.

use llvet_ir::{Metadata, Module, Opcode, TypeId, Value, Version, read};

const DOUBLE: &str = "define i32 @double(i32 %x, i32 %y) {\nentry:\n  %sum = add i32 %x, %x\n  ret i32 %sum\n}";

fn parsed(text: &str) -> Module {
    read(text.as_bytes(), Version::V22).unwrap()
}

fn printed(module: &Module) -> String {
    String::from_utf8(module.print()).unwrap()
}

/// Makes `@double` add `%y` to itself.
fn swap_arguments(module: &mut Module) {
    let arguments = module.functions().next().unwrap().1.arguments.clone();
    module.replace_uses(Value::Argument(arguments[0]), module.operand(Value::Argument(arguments[1])));
}

/// Adds a function, a type, a name and a node.
fn add_things(module: &mut Module) {
    let (name, wide) = (module.name("extra"), module.int_type(77));
    let ty = module.function_type(wide, &[], false);
    module.add_function(name, ty, 0);
    let node = module.new_tuple(&[Metadata::Null]);
    module.add_named_metadata("notes", &[node]);
}

#[test]
fn a_built_module_prints_as_one_that_was_read() {
    let mut module = Module::new(Version::V22);
    let [double, x, y, entry, sum] = ["double", "x", "y", "entry", "sum"].map(|name| module.name(name));
    let ty = module.function_type(TypeId::I32, &[TypeId::I32; 2], false);
    let function = module.add_function(double, ty, 0);
    let arguments = module[function].as_function().unwrap().arguments.clone();
    module[arguments[0]].name = x;
    module[arguments[1]].name = y;
    let block = module.add_block(function, entry);
    let add = module.add_inst(block, Opcode::Add, TypeId::I32, &[module.operand(Value::Argument(arguments[0])); 2]);
    module[add].name = sum;
    module.add_inst(block, Opcode::Ret, TypeId::VOID, &[module.operand(Value::Inst(add))]);
    assert_eq!(printed(&module), printed(&parsed(DOUBLE)));
}

#[test]
fn a_rollback_undoes_changes_and_additions() {
    let mut module = parsed(DOUBLE);
    let (before, types) = (printed(&module), module.type_ids().len());
    // The second round finds out whether the first left anything behind in the tables of names and types.
    for _ in 0..2 {
        let checkpoint = module.checkpoint();
        swap_arguments(&mut module);
        add_things(&mut module);
        let edited = printed(&module);
        assert!(
            ["add i32 %y, %y", "declare i77 @extra()", "!notes"].iter().all(|part| edited.contains(part)),
            "{edited}"
        );
        module.rollback(checkpoint);
        assert_eq!((printed(&module), module.type_ids().len()), (before.clone(), types));
        assert_eq!(module.find_symbol("extra"), None);
    }
}

#[test]
fn checkpoints_nest() {
    let mut module = parsed(DOUBLE);
    let outer = module.checkpoint();
    let kept = module.checkpoint();
    swap_arguments(&mut module);
    module.commit(kept);
    let undone = module.checkpoint();
    add_things(&mut module);
    module.rollback(undone);
    assert_eq!(printed(&module), printed(&parsed(&DOUBLE.replace("%x, %x", "%y, %y"))));
    module.rollback(outer);
    assert_eq!(printed(&module), printed(&parsed(DOUBLE)));
}
