//! For `reduce` from one form to the other. Few faults depend on the form, so mostly the module is converted first.

use anyhow::{Context, Result};
use llvet_campaign::{Comparison, Judges, Setup};
use llvet_ir::Form;
use llvet_oracle::TestCommand;

use super::convert;
use crate::cli::Reduce;
use crate::inputs;
use crate::output::note;

/// What to reduce: `file` in the form of the result, if that shows the same.
pub(super) fn before(args: &Reduce, setup: &Setup, file: Vec<u8>) -> Result<Vec<u8>> {
    let Some(form) = other_form(args, &file) else { return Ok(file) };
    let own = Form::of(&file).extension();
    let converted = in_form(setup, &file, form)
        .with_context(|| format!("{} can be reduced only to a .{own} file", inputs::name(&args.file)))?;
    let shows_the_same = match &args.test {
        Some(line) => TestCommand::new(line).succeeds(&converted, args.time)?,
        None => {
            let judges = Judges::open(setup)?;
            let gist = |it: Comparison| (it.kind(), it.llvm.verdict, it.subject.verdict, it.subject.rule);
            gist(judges.compare(&file)?) == gist(judges.compare(&converted)?)
        }
    };
    Ok(if shows_the_same { converted } else { file })
}

/// What to write for the `result`.
pub(super) fn after(args: &Reduce, setup: &Setup, result: &[u8]) -> Result<Vec<u8>> {
    let Some(form) = other_form(args, result) else { return Ok(result.to_vec()) };
    note(format_args!("warning: what was kept shows only in a .{} file", Form::of(result).extension()));
    in_form(setup, result, form).context("the result cannot be converted")
}

fn other_form(args: &Reduce, file: &[u8]) -> Option<Form> {
    inputs::form_by_name(&args.out).filter(|&form| form != Form::of(file))
}

fn in_form(setup: &Setup, file: &[u8], form: Form) -> Result<Vec<u8>> {
    convert::write(&llvet_ir::read(file, setup.llvm.unwrap_or_default())?, form)
}
