//! The families of retired intrinsics in `recipes/retired-intrinsics.txt`, which explains its own notation.

use arbitrary::Unstructured;
use smol_str::format_smolstr;

use super::{Expander, Injector, Text};
use crate::choose::Choose;
use crate::dialect::Dialect;
use crate::features::{self, Features};
use crate::grammar::{Location, Template};
use crate::spelling::{self, find_outside_brackets, scalar_width, split_outside_brackets};

const TABLE: &str = include_str!("../../recipes/retired-intrinsics.txt");

/// The names of a large family share most of LLVM's code, so its weight stops growing.
const HIGHEST_WEIGHT: usize = 16;

pub(super) struct Family {
    location: Location,
    prefix: &'static str,
    pattern: &'static str,
    signature: &'static str,
    needs: Features,
    weight: usize,
    /// Only a module that has a fault already may use it.
    is_mutant: bool,
}

pub(super) fn families(dialect: Dialect) -> Vec<Family> {
    let (mut families, mut prefix, mut is_in_dialect) = (Vec::new(), "", true);
    for (line, number) in TABLE.lines().zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
        let location = Location::new("retired-intrinsics.txt", number);
        if let Some(start) = line.strip_prefix('=') {
            (prefix, is_in_dialect) = (start.trim(), true);
            continue;
        }
        if let Some(mark) = line.strip_prefix('?') {
            is_in_dialect = mark.is_empty() || dialect.has(mark).unwrap_or_else(|error| panic!("{location}: {error}"));
            continue;
        }
        let (is_mutant, line) = line.strip_prefix("~ ").map_or((false, line), |rest| (true, rest));
        let (pattern, signature) = line.split_once(' ').unwrap_or((line, ""));
        if is_in_dialect {
            let (needs, weight) = (features::of_intrinsic(prefix.as_bytes()), 2 + count(pattern).min(HIGHEST_WEIGHT));
            families.push(Family { location, prefix, pattern, signature, needs, weight, is_mutant });
        }
    }
    families
}

/// The text before a pattern's first bracket, whether that binds, its options, and the text after it.
fn first_choice(pattern: &str) -> Option<(&str, bool, impl Iterator<Item = &str>, &str)> {
    let (before, rest) = pattern.split_at(pattern.find(['{', '['])?);
    let (inside, after) = rest[1..].split_at(find_outside_brackets(&rest[1..], |_| false)?);
    Some((before, rest.starts_with('['), split_outside_brackets(inside, |byte| byte == b','), &after[1..]))
}

/// How many names a pattern has.
fn count(pattern: &str) -> usize {
    first_choice(pattern).map_or(1, |(_, _, options, after)| options.map(count).sum::<usize>() * count(after))
}

/// One intrinsic of a family.
pub(super) struct Retired {
    name: String,
    result: Text,
    parameters: Vec<(Text, Argument)>,
}

#[derive(Clone, Copy)]
enum Argument {
    Any,
    Below(usize),
    Exactly(usize),
}

/// What the options of a name stand for.
struct Bindings {
    dialect: Dialect,
    types: Vec<Text>,
    widths: Vec<u32>,
}

impl Family {
    /// The member of this index, which is less than [`count`] of the pattern.
    fn member(&self, index: usize, dialect: Dialect) -> Retired {
        let mut bindings = Bindings { dialect, types: Vec::new(), widths: Vec::new() };
        let mut name = format!("llvm.{}", self.prefix);
        let member = bindings.write_name(self.pattern, index, &mut name).and_then(|()| {
            let mut words = self.signature.split_ascii_whitespace();
            let result = bindings.ty(words.next()?)?;
            Some(Retired { name, result, parameters: words.map(|it| bindings.parameter(it)).collect::<Option<_>>()? })
        });
        member.unwrap_or_else(|| panic!("{}: a type or a width is malformed or unbound", self.location))
    }
}

impl Bindings {
    fn write_name(&mut self, pattern: &str, index: usize, name: &mut String) -> Option<()> {
        let Some((before, binds, mut options, after)) = first_choice(pattern) else {
            name.push_str(pattern);
            return Some(());
        };
        name.push_str(before);
        let (mut within, later) = (index / count(after), index % count(after));
        let option = options.find(|option| within.checked_sub(count(option)).map(|rest| within = rest).is_none())?;
        if binds {
            let (text, meaning) = option.split_once('=').unwrap_or((option, option));
            name.push_str(text);
            self.bind(meaning)?;
        } else {
            self.write_name(option, within, name)?;
        }
        self.write_name(after, later, name)
    }

    fn bind(&mut self, meaning: &str) -> Option<()> {
        let meaning = match meaning {
            "b" | "qi" => "i8",
            "w" | "hi" => "i16",
            "d" | "si" => "i32",
            "q" | "di" => "i64",
            "ps" | "ss" | "sf" => "f32",
            "pd" | "sd" | "df" => "f64",
            "sse2" | "sse41" => "128",
            "avx2" => "256",
            "avx512" => "512",
            other => other,
        };
        match meaning.parse() {
            Ok(width) => self.widths.push(width),
            Err(_) => self.types.push(self.ty(meaning)?),
        }
        Some(())
    }

    fn parameter(&self, word: &str) -> Option<(Text, Argument)> {
        let (ty, argument) = match (word.split_once('#'), word.split_once('=')) {
            (Some((ty, "")), _) => (ty, Argument::Below(256)),
            (Some((ty, bound)), _) => (ty, Argument::Below(bound.parse().ok()?)),
            (_, Some((ty, number))) => (ty, Argument::Exactly(number.parse().ok()?)),
            _ => (word, Argument::Any),
        };
        Some((self.ty(ty)?, argument))
    }

    fn ty(&self, word: &str) -> Option<Text> {
        let width = self.widths.first().copied().unwrap_or(128);
        let lanes = || Some(width / scalar_width(self.types.first()?));
        if let Some((size, element)) = word.split_once('/') {
            let element = self.ty(element)?;
            let bits = match size {
                "W" => width,
                "N" => (lanes()? * scalar_width(&element)).max(128),
                bits => bits.parse().ok()?,
            };
            return Some(format_smolstr!("<{} x {element}>", bits / scalar_width(&element)));
        }
        if let Some(rest) = word.strip_prefix("nxv").or(word.strip_prefix('v')).filter(|_| word != "void") {
            let (length, element) = rest.split_at(rest.find(|it: char| it.is_ascii_lowercase())?);
            let length = if length == "N" { lanes()? } else { length.parse().ok()? };
            let scale = if word.starts_with('n') { "vscale x " } else { "" };
            return Some(format_smolstr!("<{scale}{length} x {}>", self.ty(element)?));
        }
        Some(match word.as_bytes() {
            b"E" => self.types.first()?.clone(),
            b"F" => self.types.get(1)?.clone(),
            b"V" => self.ty("W/E")?,
            b"I" => format_smolstr!("<{} x i{}>", lanes()?, width / lanes()?),
            b"M" => format_smolstr!("i{}", lanes()?.max(8)),
            b"f16" => "half".into(),
            b"bf16" => "bfloat".into(),
            b"f32" => "float".into(),
            b"f64" => "double".into(),
            b"void" | [b'i', ..] => word.into(),
            [b'p', ..] => spelling::pointer(word[1..].parse().ok()?, "i8", self.dialect),
            [b'{', .., b'}'] => {
                let fields = spelling::items(&word[1..word.len() - 1]).map(|field| self.ty(field));
                format_smolstr!("{{ {} }}", fields.collect::<Option<Vec<_>>>()?.join(", "))
            }
            _ => return None,
        })
    }
}

fn pick<'a>(open: impl Iterator<Item = &'a Family> + Clone, dialect: Dialect, u: &mut Unstructured) -> Option<Retired> {
    let family = u.pick_weighted(open, |family| family.weight)?;
    Some(family.member(u.below(count(family.pattern)), dialect))
}

impl<'a> Expander<'a, '_, '_> {
    /// Declares a retired intrinsic, and writes `body` with its `Name`, what it `Returns` and what it `Takes`.
    pub(super) fn with_retired(&mut self, body: &'a Template) {
        let (language, allowed, has_fault) = (self.language, self.allowed, matches!(self.injector, Injector::Done(_)));
        let open = language.retired.iter().filter(|it| allowed.contains_all(it.needs) && (has_fault || !it.is_mutant));
        let Some(mut retired) = pick(open, language.dialect, self.u) else {
            return self.is_stuck = true;
        };
        for ty in retired.parameters.iter_mut().map(|(ty, _)| ty).chain([&mut retired.result]) {
            *ty = self.ask("retired_type", [ty.clone()]);
        }
        let takes = retired.parameters.iter().map(|(ty, _)| ty.as_str()).collect::<Vec<_>>().join(", ");
        self.declare_intrinsic(format_smolstr!("declare {} @{}({takes})", retired.result, retired.name));
        let outer = self.shadowed.len();
        for (variable, text) in [("Name", &*retired.name), ("Returns", &retired.result), ("Takes", &takes)] {
            self.bind(language.grammar.variables[variable], text.into());
        }
        let enclosing = self.retired.replace(retired);
        self.write(body);
        self.retired = enclosing;
        self.unbind(outer);
    }

    /// The arguments of a call to the intrinsic of the enclosing `$retired`.
    pub(super) fn retired_arguments(&mut self) {
        let parameters = self.retired.as_ref().map(|retired| retired.parameters.clone()).unwrap_or_default();
        for (index, (ty, argument)) in parameters.into_iter().enumerate() {
            self.out.push_str(if index > 0 { ", " } else { "" });
            let number = match argument {
                Argument::Any => None,
                Argument::Below(bound) => Some(self.u.below(bound)),
                Argument::Exactly(number) => Some(number),
            };
            let number = number.map_or(Text::default(), |number| format_smolstr!("{number}"));
            self.apply(self.language.grammar.rule("retired_argument"), [ty, number]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A module that passes parameters where it may, and otherwise the highest constant.
    fn caller(Retired { name, result, parameters }: Retired) -> String {
        let list = |item: &dyn Fn(usize, &Text, Argument) -> String| {
            parameters.iter().enumerate().map(|(index, it)| item(index, &it.0, it.1)).collect::<Vec<_>>().join(", ")
        };
        let formal = list(&|index, ty, _| format!("{ty} %a{index}"));
        let actual = list(&|index, ty, argument| match argument {
            Argument::Any => format!("{ty} %a{index}"),
            Argument::Below(bound) => format!("{ty} {}", bound - 1),
            Argument::Exactly(number) => format!("{ty} {number}"),
        });
        let (named, returned) = if result == "void" { ("", "") } else { ("%r =", "%r") };
        format!(
            "define {result} @f({formal}) {{\n\
            {named} call {result} @{name}({actual})\nret {result} {returned}\n}}\n\
            declare {result} @{name}({formal})\n"
        )
    }

    fn every_member_is_valid(dialect: Dialect) {
        let llvm = llvet_oracle::Oracle::find(dialect.version.major()).unwrap();
        let mut refused = Vec::new();
        for family in families(dialect).into_iter().filter(|family| !family.is_mutant) {
            let mut members = (0..count(family.pattern)).map(|index| caller(family.member(index, dialect)));
            refused.extend(members.find_map(|text| {
                let verdict = llvm.judge(text.as_bytes()).unwrap();
                (verdict.is_valid() != Some(true)).then(|| format!("{}: {verdict}\n{text}", family.location))
            }));
        }
        assert!(refused.is_empty(), "{dialect:?}: {}", refused.concat());
    }

    #[test]
    fn every_member_is_valid_in_the_newest_llvm() {
        every_member_is_valid(Dialect::NEWEST);
    }

    #[test]
    #[ignore = "needs every LLVM from 14 to 22"]
    fn every_member_is_valid_in_each_llvm() {
        llvet_ir::Version::ALL.iter().copied().flat_map(Dialect::all_of).for_each(every_member_is_valid);
    }

    #[test]
    fn a_name_binds_the_types_of_its_signature() {
        let pattern = "{a.[b,w],c[=ps]}.[128,512]";
        let (location, needs) = (Location::NOWHERE, Features::NONE);
        let family =
            Family { location, prefix: "x.", pattern, signature: "V M N/i64", needs, weight: 1, is_mutant: false };
        let spelled = |index| {
            let Retired { name, result, parameters } = family.member(index, Dialect::NEWEST);
            format!("{name} {result} {} {}", parameters[0].0, parameters[1].0)
        };
        assert_eq!(count(pattern), 6);
        assert_eq!(spelled(3), "llvm.x.a.w.512 <32 x i16> i32 <32 x i64>");
        assert_eq!(spelled(4), "llvm.x.c.128 <4 x float> i8 <4 x i64>");
    }
}
