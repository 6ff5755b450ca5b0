//! Names the place where a process died, from its last words and LLVM's stack dump.

use std::cmp::Reverse;

use super::message::generalize;

/// A function that fills this many frames of a dump overflowed the stack.
const RECURSION: usize = 12;

struct Frame {
    /// A function, or for a stripped one the part of its address that survives address randomization.
    name: String,
    has_symbol: bool,
}

/// Where a crash happened: the running pass, then the failed assertion or the innermost functions.
pub(super) fn site(output: &str) -> Option<String> {
    let place = last_words(output).or_else(|| innermost(&frames(output)));
    match (running_pass(output), place) {
        (Some(pass), Some(place)) => Some(format!("pass {pass}: {place}")),
        (pass, place) => place.or(pass.map(|pass| format!("pass {pass}"))),
    }
}

/// Where time or memory ran out. The parser does not loop forever but expands something huge, and how far it got
/// with that depends on the limit, so there only the parser's own function counts.
pub(super) fn busy_site(output: &str) -> Option<String> {
    let names: Vec<String> = frames(output).into_iter().filter(|it| it.has_symbol).map(|frame| frame.name).collect();
    names.iter().find(|name| name.starts_with("LLParser::")).or(names.first()).cloned()
}

fn last_words(output: &str) -> Option<String> {
    output.lines().find_map(|line| {
        let assertion = line.find("Assertion `").or_else(|| line.find("UNREACHABLE executed"));
        line.starts_with("LLVM ERROR: ").then(|| generalize(line)).or(assertion.map(|at| line[at..].to_owned()))
    })
}

fn running_pass(output: &str) -> Option<&str> {
    let (_, rest) = output.rsplit_once("\tRunning pass ")?;
    rest.get(1..)?.split(['"', '\'', '<', '(']).next()
}

fn innermost(frames: &[Frame]) -> Option<String> {
    let repeats = |name: &str| frames.iter().filter(|frame| frame.name == name).count();
    let recursive = frames.iter().filter(|frame| repeats(&frame.name) >= RECURSION);
    if let Some(frame) = recursive.max_by_key(|frame| (frame.has_symbol, Reverse(&frame.name))) {
        return Some(format!("recursion in {}", frame.name));
    }
    let top = frames.first()?;
    Some(match frames.iter().find(|frame| frame.has_symbol && frame.name != top.name) {
        Some(caller) => format!("{} < {}", top.name, caller.name),
        None => top.name.clone(),
    })
}

/// The frames of lines like `4  libLLVM.so 0x00007ff2a469080d llvm::verifyModule(...) + 93`, innermost first.
fn frames(output: &str) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut in_handler = false;
    for line in output.lines() {
        let mut words = line.split_whitespace();
        let (Some(index), Some(module), Some(address)) = (words.next(), words.next(), words.next()) else { continue };
        let (Ok(_), Some(address)) = (index.parse::<u32>(), parse_address(address)) else { continue };
        let symbol = words.collect::<Vec<_>>().join(" ");
        let is_system = ["libc.", "libstdc++", "libgcc", "libpthread"].iter().any(|name| module.starts_with(name));
        // The dump opens with its own signal handler, which the C library called.
        in_handler = !is_system && (in_handler || symbol.contains("PrintStackTrace"));
        if !in_handler && !is_system && !is_rust_runtime(&symbol) {
            let has_symbol = !symbol.is_empty();
            let name = if has_symbol { bare_name(&symbol) } else { format!("0x{:03x}", address & 0xfff) };
            frames.push(Frame { name, has_symbol });
        }
    }
    frames
}

/// The frames around a Rust function that is under test, and those by which it aborts.
fn is_rust_runtime(symbol: &str) -> bool {
    let path = symbol.trim_start_matches('<');
    ["std::", "core::", "alloc::", "__rust", "stacker::", "psm::", "llvet_oracle::"]
        .iter()
        .any(|it| path.starts_with(it))
}

fn parse_address(word: &str) -> Option<u64> {
    u64::from_str_radix(word.strip_prefix("0x")?, 16).ok()
}

/// A function's name without its result, template arguments, parameters and outer namespace.
pub(crate) fn bare_name(symbol: &str) -> String {
    // Rust writes a method as `<Type as Trait>::name` or `<Type>::name`.
    if let Some((owner, method)) = symbol.strip_prefix('<').and_then(|rest| rest.rsplit_once(">::")) {
        return format!("{}::{}", owner.split([' ', '<']).next().unwrap_or_default(), bare_name(method));
    }
    let mut name = String::new();
    let mut depth = 0u32;
    for c in symbol.replace("(anonymous namespace)::", "").replace("llvm::", "").chars() {
        match c {
            '<' => depth += 1,
            '>' => depth = depth.saturating_sub(1),
            '(' | '.' | '+' | '[' if depth == 0 => break,
            _ if depth == 0 => name.push(c),
            _ => {}
        }
    }
    name.split_whitespace().last().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skips_the_signal_handler_and_ignores_address_randomization() {
        let dump = "1.\tRunning pass \"function<eager-inv>(sroa)\" on module \"a.ll\"\n\
                    2.\tRunning pass \"sroa<modify-cfg>\" on function \"f\"\n\
                    0  libLLVM.so.22.1 0x00007ff2a44b8786 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) + 54\n\
                    1  libLLVM.so.22.1 0x00007ff2a44b94f4\n\
                    2  libc.so.6       0x00007ff29f05b050\n\
                    3  libLLVM.so.22.1 0x00007ff2a4699588\n\
                    4  libLLVM.so.22.1 0x00007ff2a46ac804\n\
                    5  libLLVM.so.22.1 0x00007ff2a469080d bool llvm::Set<llvm::Use*>::has(llvm::Use*) const + 93\n";
        assert_eq!(site(dump).unwrap(), "pass sroa: 0x588 < Set::has");
    }

    #[test]
    fn a_stack_overflow_is_named_by_its_cycle_wherever_it_ends() {
        let cycle = "1 lib 0x10 even(int)\n2 lib 0x20 odd(int)\n".repeat(20);
        assert_eq!(site(&cycle).unwrap(), "recursion in even");
        assert_eq!(site(&format!("0 lib 0x30 leaf()\n0 lib 0x20 odd(int)\n{cycle}")).unwrap(), "recursion in even");
    }
}
