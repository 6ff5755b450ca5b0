//! Reports on a corpus: a page for people, JUnit XML and Markdown for CI, and `lit` tests.

mod html;
mod issue;
mod junit;
mod lit;
mod markdown;
mod night;
mod overview;
mod plot;
mod printable;
mod scorecard;

use std::fs;
use std::path::Path;

pub use self::issue::issue_report;
pub(crate) use self::lit::lines_to_check;
pub use self::lit::lit_test;
pub use self::night::Night;
use self::overview::Report;
pub use self::printable::{counted, printable};
use crate::error::At;
use crate::{Contents, Corpus, Error, OutputFile};

/// Writes `index.html`, `junit.xml` and `summary.md` into the folder `out`, which is created if need be. They show the
/// corpus's latest night.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// let corpus = llvet_campaign::Corpus::open(&folder.path().join("corpus"))?;
/// llvet_campaign::write_report(&corpus, &corpus.contents()?, &folder.path().join("report"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the corpus cannot be read or a file cannot be written. The files are then all as they were.
pub fn write_report(corpus: &Corpus, contents: &Contents, out: &Path) -> Result<(), Error> {
    write_report_on(corpus, contents, &Night::latest(corpus)?, out)
}

/// Like [`write_report`], on a given night.
///
/// # Errors
/// As for [`write_report`].
pub fn write_report_on(corpus: &Corpus, contents: &Contents, night: &Night, out: &Path) -> Result<(), Error> {
    let report = Report { corpus, contents, night };
    fs::create_dir_all(out).at(out)?;
    let file =
        |name: &str, write: fn(&Report) -> String| Ok((OutputFile::new(&out.join(name)).check()?, write(&report)));
    let files = [file("index.html", html::page), file("junit.xml", junit::xml), file("summary.md", markdown::summary)];
    let files = files.into_iter().collect::<Result<Vec<_>, Error>>()?;
    let staged = files.iter().map(|(file, text)| file.stage(text.as_bytes())).collect::<Result<Vec<_>, _>>()?;
    staged.into_iter().try_for_each(|file| file.commit())
}
