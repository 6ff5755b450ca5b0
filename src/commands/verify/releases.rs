//! `verify --llvm all`: which releases accept a module, and why the others do not.

use anyhow::Result;
use llvet_campaign::printable;
use llvet_ir::{Version, Versions};
use llvet_verifier::{Diagnostic, Options, Source, verify_text};
use serde_json::{Value, json};

use super::sarif;

/// The first error of some releases in a row.
struct Refusal {
    releases: Versions,
    error: Diagnostic,
}

/// Each release's verdict on one module.
pub(super) struct Verdicts {
    valid_in: Versions,
    refusals: Vec<Refusal>,
}

impl Verdicts {
    /// There is one of `options` for each release, oldest first.
    pub(super) fn of(text: &[u8], options: &[Options]) -> Result<Verdicts> {
        let first_error = |options: &Options| Ok((options.version(), verify_text(text, options)?.into_iter().next()));
        let errors: Vec<(Version, Option<Diagnostic>)> = options.iter().map(first_error).collect::<Result<_>>()?;
        // A message may name its own release.
        let fault = |error: &Option<Diagnostic>| error.as_ref().map(|it| (it.rule(), it.span(), it.feature()));
        let refusal = |run: &[(Version, Option<Diagnostic>)]| {
            let releases = run.iter().map(|(release, _)| *release).collect();
            let error = run.last()?.1.clone()?;
            Some(Refusal { releases, error })
        };
        Ok(Verdicts {
            valid_in: errors.iter().filter(|(_, error)| error.is_none()).map(|(release, _)| *release).collect(),
            refusals: errors.chunk_by(|a, b| fault(&a.1) == fault(&b.1)).filter_map(refusal).collect(),
        })
    }

    pub(super) fn are_all_valid(&self) -> bool {
        self.refusals.is_empty()
    }

    pub(super) fn render(&self, file: &str, text: &[u8], color: bool) -> String {
        let file = printable(file);
        let source = Source::new(&file, text);
        let refusal = |Refusal { releases, error }: &Refusal| {
            let feature = error.feature().map(|it| format!(", by the feature `{it}` of LLVM {}", it.versions()));
            let error = source.render(error, color);
            format!("\ninvalid in LLVM {releases}{}:\n{}\n", feature.unwrap_or_default(), error.trim_end())
        };
        let heading = match self.valid_in.is_empty() {
            true => format!("{file}: valid in no release from LLVM {}\n", Versions::ALL),
            false => format!("{file}: valid in LLVM {}\n", self.valid_in),
        };
        [heading].into_iter().chain(self.refusals.iter().map(refusal)).collect()
    }

    pub(super) fn to_sarif(&self, results: &sarif::Results) -> String {
        self.refusals.iter().map(|it| results.of_diagnostic(&it.error, &format!("LLVM {}: ", it.releases))).collect()
    }

    pub(super) fn to_json(&self, file: &str, text: &[u8]) -> String {
        let source = Source::new(file, text);
        let majors = |it: Versions| Vec::from_iter(it.iter().map(Version::major));
        let refusal = |Refusal { releases, error }: &Refusal| {
            let mut json = super::json::diagnostic(&source, error);
            json["llvm"] = json!(majors(*releases));
            json["feature"] = json!(error.feature().map(|feature| feature.to_string()));
            json
        };
        let verdict = if self.are_all_valid() { "valid" } else { "invalid" };
        let diagnostics: Vec<Value> = self.refusals.iter().map(refusal).collect();
        let line =
            json!({ "file": file, "verdict": verdict, "valid_in": majors(self.valid_in), "diagnostics": diagnostics });
        format!("{line}\n")
    }
}
