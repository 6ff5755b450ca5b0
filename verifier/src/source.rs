//! Showing a diagnostic beside the text that it is about.

use std::cell::OnceCell;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use llvet_ir::bitcode::is_bitcode;

use crate::diagnostic::Mark;
use crate::text::{blank_controls, escape, line_starts};
use crate::{Diagnostic, disassembly};

/// How much of a long line is shown on each side of a mark's start, in bytes.
const REACH: usize = 400;

/// Marks whose lines are no further apart than this share a snippet.
const NEARBY: usize = 16 * REACH;

/// The bytes of a file and its name, for rendering its diagnostics.
#[derive(Debug)]
pub struct Source<'a> {
    path: String,
    text: &'a [u8],
    line_starts: OnceCell<Vec<usize>>,
}

impl<'a> Source<'a> {
    /// The source `text`, to be called `path`.
    pub fn new(path: &'a str, text: &'a [u8]) -> Source<'a> {
        let mut path = path.to_owned();
        escape(&mut path);
        Source { path, text, line_starts: OnceCell::new() }
    }

    /// The line and the column where a diagnostic starts, both from 1. Like LLVM's, the column counts bytes. Bitcode
    /// has no lines, so there both are 0.
    pub fn position(&self, diagnostic: &Diagnostic) -> (usize, usize) {
        self.position_of(diagnostic.span().start)
    }

    /// The same for the byte at `offset`.
    pub fn position_of(&self, offset: usize) -> (usize, usize) {
        if is_bitcode(self.text) {
            return (0, 0);
        }
        let (line, bounds) = self.line(offset);
        (line, offset.saturating_sub(bounds.start) + 1)
    }

    /// The diagnostic as a compiler would print it, with no final newline. No control character of the text gets
    /// into it.
    pub fn render(&self, diagnostic: &Diagnostic, color: bool) -> String {
        if is_bitcode(self.text) {
            return disassembly::render(diagnostic, &self.path, color);
        }
        let mut excerpts = vec![Excerpt::new(self, &diagnostic.primary)];
        for note in &diagnostic.notes {
            let excerpt = Excerpt::new(self, note);
            match excerpts.iter_mut().find(|other| other.is_near(&excerpt)) {
                Some(other) => other.absorb(excerpt),
                None => excerpts.push(excerpt),
            }
        }
        let texts: Vec<String> =
            excerpts.iter().map(|excerpt| blank_controls(&self.text[excerpt.bytes.clone()])).collect();
        let snippets = excerpts.iter().zip(&texts).map(|(excerpt, text)| {
            let annotations = excerpt.marks.iter().map(|&mark| {
                let is_primary = std::ptr::eq(mark, &diagnostic.primary);
                let kind = if is_primary { AnnotationKind::Primary } else { AnnotationKind::Context };
                let place = |offset: usize| text.floor_char_boundary(offset.saturating_sub(excerpt.bytes.start));
                let label = Some(mark.label.as_str()).filter(|label| !label.is_empty());
                kind.span(place(mark.span.start)..place(mark.span.end)).label(label)
            });
            Snippet::source(text).path(&self.path).line_start(excerpt.first_line).annotations(annotations)
        });
        let title = Level::ERROR.primary_title(diagnostic.message()).id(diagnostic.rule().id());
        let renderer = if color { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[title.elements(snippets)])
    }

    /// The number and the bytes of the line that holds `offset`.
    fn line(&self, offset: usize) -> (usize, Range<usize>) {
        let starts = self.line_starts.get_or_init(|| [0].into_iter().chain(line_starts(self.text)).collect());
        let line = starts.partition_point(|&start| start <= offset);
        (line, starts[line - 1]..starts.get(line).map_or(self.text.len(), |next| next - 1))
    }
}

/// A stretch of the text, with the marks in it.
struct Excerpt<'a> {
    first_line: usize,
    bytes: Range<usize>,
    marks: Vec<&'a Mark>,
}

impl<'a> Excerpt<'a> {
    fn new(source: &Source<'_>, mark: &'a Mark) -> Excerpt<'a> {
        let offset = mark.span.start.min(source.text.len());
        let (first_line, line) = source.line(offset);
        let start = if offset - line.start > NEARBY { offset - REACH } else { line.start };
        let end = line.end.min(offset + REACH);
        let end = end - usize::from(end > offset && source.text[end - 1] == b'\r');
        Excerpt { first_line, bytes: start..end, marks: vec![mark] }
    }

    fn is_near(&self, other: &Excerpt<'_>) -> bool {
        self.bytes.end.max(other.bytes.end) - self.bytes.start.min(other.bytes.start) <= NEARBY
    }

    fn absorb(&mut self, other: Excerpt<'a>) {
        self.first_line = self.first_line.min(other.first_line);
        self.bytes = self.bytes.start.min(other.bytes.start)..self.bytes.end.max(other.bytes.end);
        self.marks.extend(other.marks);
    }
}
