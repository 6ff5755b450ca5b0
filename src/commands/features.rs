//! `features`: what the generator can use.

use anyhow::Result;
use llvet_generator::Feature;
use serde_json::json;

use crate::cli::Format;
use crate::exit::Exit;
use crate::output::say;

pub(super) fn features(format: Format) -> Result<Exit> {
    let width = Feature::all().map(|feature| feature.name().len()).max().unwrap_or(0);
    for feature in Feature::all() {
        let needs: Vec<&str> = feature.needs().iter().map(Feature::name).collect();
        say(match format {
            Format::Json => json!({ "name": feature.name(), "summary": feature.summary(), "needs": needs }).to_string(),
            Format::Human if needs.is_empty() => format!("{feature:<width$}  {}", feature.summary()),
            Format::Human => format!("{feature:<width$}  {} (needs {})", feature.summary(), needs.join(", ")),
        })?;
    }
    Ok(Exit::Fine)
}
