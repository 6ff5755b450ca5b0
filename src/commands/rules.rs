//! `rules`: the list of rules, and the page for one.

use anyhow::{Result, ensure};
use llvet_ir::Version;
use llvet_verifier::{Options, Rule, Source, verify_text};
use serde_json::{Value, json};

use crate::cli::{Format, Rules};
use crate::exit::Exit;
use crate::output::{say, use_color};

pub(super) fn rules(args: &Rules) -> Result<Exit> {
    let id = args.id.as_deref();
    let dialect = args.dialect.llvm;
    if let Some(rule) = id.and_then(Rule::from_id) {
        explain(rule, dialect.unwrap_or_default(), args.output.format)?;
        return Ok(Exit::Fine);
    }
    let mut rules: Vec<Rule> = Rule::all().filter(|rule| id.is_none_or(|family| rule.family() == family)).collect();
    ensure!(!rules.is_empty(), "there is no rule or family `{}`; `llvet rules` lists them", id.unwrap_or_default());
    // Without --llvm, the list is that of the default dialect, as everywhere else.
    let dialect = dialect.unwrap_or_default();
    rules.retain(|rule| rule.versions().contains(dialect));
    ensure!(!rules.is_empty(), "LLVM {dialect} has no rule of the family `{}`", id.unwrap_or_default());
    rules.sort_by_key(|rule| rule.id());
    let width = rules.iter().map(|rule| rule.id().len()).max().unwrap_or(0);
    for rule in rules {
        let strict = if rule.is_strict() { " (strict)" } else { "" };
        match args.output.format {
            Format::Human => say(format_args!("{:<width$}  {}{strict}", rule.id(), rule.summary()))?,
            Format::Json => say(to_json(rule))?,
        }
    }
    Ok(Exit::Fine)
}

fn to_json(rule: Rule) -> Value {
    let versions: Vec<u32> = rule.versions().iter().map(Version::major).collect();
    json!({
        "id": rule.id(), "summary": rule.summary(), "strict": rule.is_strict(),
        "family": rule.family(), "llvm": versions, "citation": rule.citation(),
    })
}

fn explain(rule: Rule, preferred: Version, format: Format) -> Result<()> {
    if format == Format::Json {
        let mut json = to_json(rule);
        json["example"] = json!(rule.example());
        return Ok(say(json)?);
    }
    let strict = if rule.is_strict() { ", with --strict only: LLVM does not check it" } else { "" };
    say(format_args!("{}: {}\n\nHolds for LLVM {}{strict}.", rule.id(), rule.summary(), rule.versions()))?;
    if let Some(citation) = rule.citation() {
        say(format_args!("Source: {citation}"))?;
    }
    let example = rule.example();
    say(format_args!("\nThis module breaks it. A comment marks each fault, with `fix: OLD => NEW` for its cure:\n"))?;
    example.lines().try_for_each(|line| say(format!("    {line}").trim_end()))?;
    let fires = |version| {
        let diagnostics = verify_text(example.as_bytes(), &Options::new(version).strict(true)).ok()?;
        diagnostics.into_iter().find(|diagnostic| diagnostic.rule() == rule)
    };
    if let Some(diagnostic) = [preferred].into_iter().chain(rule.versions().iter()).find_map(fires) {
        say(format_args!(
            "\n{}",
            Source::new("example.ll", example.as_bytes()).render(&diagnostic, use_color()).trim_end()
        ))?;
    }
    Ok(())
}
