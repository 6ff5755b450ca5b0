//! The findings as JUnit XML: a test case for each, failed if it fails the night.

use maud::{PreEscaped, html};

use super::overview::Report;
use super::printable::printable;
use crate::{Finding, Status};

pub(super) fn xml(report: &Report) -> String {
    let findings = &report.contents.findings;
    let problems = report.problems();
    let is_skipped = |finding: &Finding| !report.night.is_failed_by(finding) && finding.status() != Status::Fixed;
    // The campaign is a test case itself, since CI systems take an empty suite for an error.
    let tests = 1 + findings.len() + problems.len();
    let failures = report.failing().count();
    let skipped = findings.iter().filter(|it| is_skipped(it)).count();
    let errors = problems.len();
    let seconds = format!("{:.3}", report.night.total.seconds);
    let xml = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        testsuites tests=(tests) failures=(failures) errors=(errors) {
            testsuite name="llvet" tests=(tests) failures=(failures) errors=(errors) skipped=(skipped) time=(seconds) {
                testcase classname="llvet" name="campaign" time=(seconds) {
                    system-out { (printable(report.effort())) }
                }
                @for finding in findings {
                    testcase classname={ "llvet." (finding.kind) } name=(printable(&finding.id)) {
                        @let reason = finding.reason().unwrap_or(&finding.cause);
                        @let message = printable(format!("{}: {reason}", finding.status()));
                        @if report.night.is_failed_by(finding) {
                            failure type=(finding.kind) message=(message) {
                                (report.verdicts(finding)) "\n" (printable(finding.sample().readable()))
                            }
                        } @else if is_skipped(finding) {
                            skipped message=(message) {}
                        }
                    }
                    "\n"
                }
                @for problem in problems.iter().map(printable) {
                    testcase classname="llvet.night" name=(problem) { error message=(problem) {} }
                }
            }
        }
        "\n"
    };
    xml.into_string()
}
