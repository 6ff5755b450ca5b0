//! `llvet verify` on modules that grow tenfold in one direction.

use std::fs;

use anyhow::Result;

use super::{Bench, Target, milliseconds, peak_memory, race, under};

/// A name, the smaller size, and the module of a size.
type Shape = (&'static str, usize, fn(usize) -> String);

const SHAPES: [Shape; 11] = [
    ("functions", 20_000, functions),
    ("blocks in a function", 20_000, blocks),
    ("instructions in a block", 50_000, instructions),
    ("PHI and switch arms", 20_000, arms),
    ("metadata chain", 50_000, metadata_chain),
    ("types that double", 10_000, doubling_types),
    ("uses of one large node", 20_000, large_node),
    ("attribute groups on one function", 20_000, many_groups),
    ("users of one large group", 20_000, large_group),
    ("convergence in irreducible cycles", 10_000, irreducible_nest),
    ("dominance errors", 100_000, dominance_errors),
];

pub(super) fn rows(bench: &mut Bench) -> Result<()> {
    for (name, size, module) in SHAPES {
        fs::write(bench.path("1.ll"), module(size))?;
        fs::write(bench.path("10.ll"), module(10 * size))?;
        let commands = [bench.llvet("verify 1.ll"), bench.llvet("verify 10.ll")];
        let memory = [peak_memory(&commands[0])?, peak_memory(&commands[1])?];
        // The exit status says whether the module is valid, which is not the point here.
        let [small, large] =
            race(commands.each_ref().map(|it| under(&["sh", "-c", "\"$@\"; test $? -le 1", "sh"], it)), 7)?;
        let work = format!("{name}, {} against {size}", 10 * size);
        bench.row(
            &format!("{work}, time"),
            &milliseconds(large),
            &milliseconds(small),
            large / small,
            Target::AtMost(12.0),
        );
        let [small, large] = memory;
        bench.row(
            &format!("{work}, memory"),
            &format!("{large:.0} MiB"),
            &format!("{small:.0} MiB"),
            large / small,
            Target::AtMost(12.0),
        );
    }
    Ok(())
}

fn each(size: usize, line: impl Fn(usize) -> String) -> String {
    (1..=size).map(|n| line(n) + "\n").collect()
}

fn functions(size: usize) -> String {
    let function = |n| format!("define i32 @f{n}(i32 %a) {{\n  %b = call i32 @f{}(i32 %a)\n  ret i32 %b\n}}", n - 1);
    format!("declare i32 @f0(i32)\n{}", each(size, function))
}

/// A ladder of loops, whose dominator tree is as deep as it is long.
fn blocks(size: usize) -> String {
    let block = |n| {
        format!("b{n}:\n  %v{n} = xor i1 %v{}, %v0\n  br i1 %v{n}, label %b{}, label %b{}", n / 2, n + 1, n / 2 + 1)
    };
    format!("define void @f(i1 %v0) {{\n  br label %b1\n{}b{}:\n  ret void\n}}\n", each(size, block), size + 1)
}

fn instructions(size: usize) -> String {
    let add = |n| format!("  %v{n} = add i32 %v{}, %v{}", n - 1, n / 2);
    format!("define i32 @f(i32 %v0) {{\n{}  ret i32 %v{size}\n}}\n", each(size, add))
}

fn arms(size: usize) -> String {
    let cases = each(size, |n| format!("    i32 {n}, label %b{n}"));
    let blocks = each(size, |n| format!("b{n}:\n  br label %end"));
    let entries = each(size, |n| format!("    , [ {n}, %b{n} ]"));
    format!(
        "define i32 @f(i32 %a) {{\nentry:\n  switch i32 %a, label %end [\n{cases}  ]\n{blocks}\
         end:\n  %r = phi i32 [ 0, %entry ]\n{entries}  ret i32 %r\n}}\n"
    )
}

fn metadata_chain(size: usize) -> String {
    format!("!chain = !{{!1}}\n{}!{} = !{{}}\n", each(size, |n| format!("!{n} = !{{!{}}}", n + 1)), size + 1)
}

fn doubling_types(size: usize) -> String {
    let level = |n| format!("%t{n} = type {{ %t{0}, %t{0} }}", n - 1);
    format!("%t0 = type {{ i8 }}\n{}@g = external global %t{size}\n", each(size, level))
}

fn large_node(size: usize) -> String {
    let loads = each(size, |n| format!("  %v{n} = load i32, ptr %p, !range !0"));
    let ranges = each(size, |n| format!(", i32 {}, i32 {}", 2 * n, 2 * n + 1));
    format!("define void @f(ptr %p) {{\n{loads}  ret void\n}}\n!0 = !{{i32 0, i32 1{ranges}}}\n")
}

fn many_groups(size: usize) -> String {
    let groups = each(size, |n| format!("attributes #{n} = {{ \"k{n}\" }}"));
    format!("declare void @f()\n{}{groups}", each(size, |n| format!("  #{n}")))
}

fn large_group(size: usize) -> String {
    let users = each(size, |n| format!("declare void @f{n}() #0"));
    format!("{users}attributes #0 = {{\n{}}}\n", each(size, |n| format!("  \"k{n}\"")))
}

/// Cycles within one another, and the entry branches into the middle of each.
fn irreducible_nest(size: usize) -> String {
    let sides = each(size, |n| format!("    i32 {n}, label %latch{n}"));
    let level = |n| {
        let inner = n + 1;
        let outer = n - 1;
        format!("head{n}:\n  br label %head{inner}\nlatch{n}:\n  br i1 %c, label %head{n}, label %latch{outer}")
    };
    format!(
        "define void @f(i32 %a, i1 %c) convergent {{\n  %t = call token @llvm.experimental.convergence.entry()\n  \
         switch i32 %a, label %latch0 [\n{sides}    i32 0, label %head1\n  ]\n{}\
         head{}:\n  br label %latch{size}\nlatch0:\n  ret void\n}}\n",
        each(size, level),
        size + 1
    )
}

fn dominance_errors(size: usize) -> String {
    let uses = each(size, |n| format!("  %v{n} = add i32 %late, 1"));
    format!("define void @f() {{\n{uses}  %late = add i32 1, 1\n  ret void\n}}\n")
}
