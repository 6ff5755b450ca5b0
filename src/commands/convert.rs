//! `convert`: text to bitcode or back, valid or not.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use llvet_campaign::OutputFile;
use llvet_ir::{Form, Module, ReadErrorKind, limits};
use llvet_verifier::{Options, Source, verify_text};

use crate::cli::Convert;
use crate::exit::Exit;
use crate::output::note;
use crate::{inputs, members};

pub(super) fn convert(args: &Convert) -> Result<Exit> {
    let name = inputs::name(&args.file);
    let version = args.dialect.llvm.unwrap_or_default();
    let form = inputs::is_dash(&args.out).then_some(Form::Text).or(inputs::form_by_name(&args.out));
    let form = form.with_context(|| format!("{}: the name must end in .ll or .bc", args.out.display()))?;
    let bytes = inputs::read(&args.file)?;
    let file = members::only_module(&name, &bytes)?;
    let module = match llvet_ir::read(&file, version) {
        Ok(module) => module,
        Err(error) if error.kind() == ReadErrorKind::Limit => return Err(error).context(name),
        Err(_) => {
            let errors = verify_text(&file, &Options::new(version))?;
            errors.iter().for_each(|error| note(Source::new(&name, &file).render(error, false)));
            return Ok(Exit::Fault);
        }
    };
    let converted = write(&module, form).context(name)?;
    if form == Form::Bitcode && !module.top.summaries.is_empty() {
        note("warning: the summary for link-time optimization is left out");
    }
    match inputs::is_dash(&args.out) {
        true => io::stdout().write_all(&converted)?,
        false => OutputFile::new(&args.out).write(&converted)?,
    }
    Ok(Exit::Fine)
}

/// A module as a file of either form.
pub(super) fn write(module: &Module, form: Form) -> Result<Vec<u8>> {
    let file = if form == Form::Text { module.print() } else { module.to_bitcode()? };
    ensure!(
        file.len() <= limits::TEXT_BYTES,
        "the result is larger than the limit of {} MiB",
        limits::TEXT_BYTES >> 20
    );
    Ok(file)
}
