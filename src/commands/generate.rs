//! `generate`: the cases of a campaign, as files.

use std::fs;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};
use llvet_campaign::{Cases, Corpus, OutputFile};
use llvet_ir::{Form, Version};
use rayon::prelude::*;
use serde_json::json;

use crate::cli::{CaseOptions, Format, Generate};
use crate::exit::Exit;
use crate::inputs;
use crate::output::{counted, note, say};

/// The cases that `options` describe, which are also those of `fuzz`.
pub(super) fn cases(options: &CaseOptions, dialect: Version) -> Result<Cases> {
    // Short enough to type, and to be exact as a JSON number.
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 24);
    let mut cases = Cases::new(dialect, options.faults, seed);
    cases.restrict(options.features());
    cases.set_forms(options.form);
    let mut unused = 0;
    for file in options.seeds.iter().flat_map(|folder| inputs::files(folder)) {
        unused += usize::from(!cases.add_module(&inputs::read(&file?)?));
    }
    if unused > 0 {
        note(format_args!("warning: left out {} that cannot be cut down to a few kB", counted(unused, "seed")));
    }
    Ok(cases)
}

pub(super) fn generate(args: &Generate) -> Result<Exit> {
    let mut cases = cases(&args.source, args.dialect.llvm.unwrap_or_default())?;
    if let Some(corpus) = &args.corpus {
        cases.add_feedback(&Corpus::open_existing(corpus)?)?;
    }
    let out = args.out.display().to_string();
    fs::create_dir_all(&args.out).context(out.clone())?;
    (0..args.count).into_par_iter().try_for_each(|number| {
        let case = cases.case(number).text;
        OutputFile::new(&args.out.join(format!("{number:08}.{}", Form::of(&case).extension()))).write(&case)
    })?;
    say(match args.output.format {
        Format::Human => format!("{out}: {} of seed {}", counted(args.count as usize, "case"), cases.seed()),
        Format::Json => json!({ "out": out, "cases": args.count, "seed": cases.seed() }).to_string(),
    })?;
    Ok(Exit::Fine)
}
