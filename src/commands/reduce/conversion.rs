//! For `reduce` from one form to the other. Few faults depend on the form, so mostly the module is converted first.

use anyhow::{Context, Result};
use llvet_ir::{Form, Version};

use crate::cli::Reduce;
use crate::commands::convert;
use crate::inputs;
use crate::output::note;

/// The input in the form of the output, if that is another.
pub(super) fn of_input(args: &Reduce, dialect: Version, file: &[u8]) -> Result<Option<Vec<u8>>> {
    let converted = other_form(args, file).map(|form| in_form(dialect, file, form)).transpose();
    converted.with_context(|| {
        format!("{} can be reduced only to a .{} file", inputs::name(&args.file), Form::of(file).extension())
    })
}

/// What to write for the `result`.
pub(super) fn of_result(args: &Reduce, dialect: Version, result: &[u8]) -> Result<Vec<u8>> {
    let Some(form) = other_form(args, result) else { return Ok(result.to_vec()) };
    note(format_args!("warning: what was kept shows only in a .{} file", Form::of(result).extension()));
    in_form(dialect, result, form).context("the result cannot be converted")
}

fn other_form(args: &Reduce, file: &[u8]) -> Option<Form> {
    inputs::form_by_name(&args.out).filter(|&form| form != Form::of(file))
}

fn in_form(dialect: Version, file: &[u8], form: Form) -> Result<Vec<u8>> {
    convert::write(&llvet_ir::read(file, dialect)?, form)
}
