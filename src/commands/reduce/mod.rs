//! `reduce`: shrinks one file.

mod answers;
mod conversion;
mod test;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use llvet_campaign::{Checked, Judges, LaterStage, OutputFile, Setup};
use llvet_ir::{Form, bitcode};
use llvet_reducer::{Limits, Reduction};
use serde_json::json;

use self::test::Test;
use crate::cli::{Format, Reduce};
use crate::exit::Exit;
use crate::output::{counted, note, say};
use crate::{inputs, members};

/// What must hold of each candidate.
enum Predicate<'a> {
    /// The user's command succeeds on it.
    Test(Test<'a>),
    /// Both judges answer as they did on the input.
    Answers(Box<Judges>),
}

pub(super) fn reduce(args: &Reduce, setup: impl FnOnce() -> Result<Setup>) -> Result<Exit> {
    let input = members::embedded_module(&inputs::name(&args.file), inputs::read(&args.file)?)?;
    let out = (!inputs::is_dash(&args.out)).then(|| OutputFile::new(&args.out).check()).transpose()?;
    let setup = setup()?;
    let started = Instant::now();
    let mut limits = Limits::default();
    limits.time = Some(args.time);
    limits.stop = setup.stop.clone();
    let predicate = match &args.test {
        Some(line) => Predicate::Test(Test::new(line, &limits)),
        None => Predicate::Answers(Box::new(Judges::open(&setup)?)),
    };
    let dialect = match &predicate {
        Predicate::Test(_) => setup.llvm.unwrap_or_default(),
        Predicate::Answers(judges) => judges.dialect(),
    };
    let text = match (conversion::of_input(args, dialect, &input)?, &predicate) {
        (Some(converted), Predicate::Test(test)) if test.passes(&converted)? => converted,
        (Some(converted), Predicate::Answers(judges)) if answers::are_alike(judges, &input, &converted)? => converted,
        _ => input,
    };
    let (checked, stage, timeouts) = match &predicate {
        Predicate::Test(test) => (test.reduce(args, &setup.options(dialect)?, &text)?, None, test.timeouts()),
        Predicate::Answers(judges) => {
            let (checked, stage) = answers::reduce(args, judges, &text, &limits)?;
            (checked, stage, 0)
        }
    };
    let Checked { reduction, holds, was_misled, breakdown } = checked;
    ensure!(holds || !was_misled, "the test is flaky: it no longer passes on {} itself", inputs::name(&args.file));
    if was_misled {
        note("warning: the test is flaky; the result is the last that passed it every time");
    }
    if timeouts > 0 {
        note(format_args!(
            "warning: the test timed out on {}, which count as failing it",
            counted(timeouts, "candidate")
        ));
    }
    if !reduction.finished {
        note("warning: stopped early; reducing the result may shrink it further");
    }
    let result =
        conversion::of_result(args, dialect, &reduction.text).map_err(|error| rescue(&reduction.text, &error))?;
    match &out {
        None => io::stdout().write_all(&result)?,
        Some(out) => {
            out.write(&result).map_err(|error| rescue(&result, &error))?;
            say(summary(args, &text, &reduction, stage, timeouts, started.elapsed()))?;
        }
    }
    breakdown.map_or(Ok(Exit::Fine), |error| Err(error).context("the result is only the best so far"))
}

/// The error for a result that could not be written, which is put elsewhere if possible.
fn rescue(text: &[u8], error: &dyn std::fmt::Display) -> anyhow::Error {
    let save = || {
        let suffix = format!(".{}", Form::of(text).extension());
        let mut file = tempfile::Builder::new().prefix("llvet-reduced-").suffix(&suffix).tempfile()?;
        file.write_all(text)?;
        io::Result::Ok(file.keep()?.1)
    };
    anyhow!("{error:#}{}", save().map(|path| format!("; the result is in {}", path.display())).unwrap_or_default())
}

fn summary(
    args: &Reduce,
    text: &[u8],
    reduction: &Reduction,
    stage: Option<LaterStage>,
    timeouts: usize,
    time: Duration,
) -> String {
    let (noun, lines): (_, fn(&[u8]) -> usize) = match Form::of(text) {
        Form::Text => ("line", |text| text.split_inclusive(|&byte| byte == b'\n').count()),
        Form::Bitcode => {
            ("record", |file| bitcode::listing(file).lines().filter(|it| !it.ends_with(['{', '}'])).count())
        }
    };
    let before = lines(text);
    let after = lines(&reduction.text);
    let seconds = time.as_secs_f64();
    let out = inputs::name(&args.out);
    let Reduction { tests, finished, .. } = reduction;
    match args.output.format {
        Format::Human => {
            let after = counted(after, noun);
            let tests = counted(*tests, "test");
            format!("{out}: {after} from {before}, after {tests} in {seconds:.1} s")
        }
        Format::Json => json!({
            "file": out, "lines": after, "lines_before": before, "stage": stage.map(|it| it.to_string()),
            "tests": tests, "timeouts": timeouts, "seconds": seconds, "finished": finished,
        })
        .to_string(),
    }
}
