//! Pipelines of passes: drawing one for a module, and finding the part of one that matters.

use llvet_oracle::LaterStage;

use crate::Error;

const CATALOGUE: &str = include_str!("passes.txt");

/// A drawn pipeline has at most this many passes.
const LONGEST: u8 = 6;
/// One in this many is among LLVM's own.
const STANDARD_ONCE_IN: u8 = 4;

/// What a standard pipeline runs early, to bring a module into the form that its later passes expect.
const PREPARATIONS: [&str; 4] =
    ["function(simplifycfg)", "function(sroa)", "function(instcombine<no-verify-fixpoint>)", "coro-early"];

/// The passes that an LLVM knows.
#[derive(Debug)]
pub(super) struct Pipelines {
    standard: Vec<String>,
    passes: Vec<String>,
}

pub(super) fn stage(pipeline: &str) -> LaterStage {
    LaterStage::Passes(Some(pipeline.to_owned()))
}

fn is_standard(pass: &str) -> bool {
    pass.contains("<O")
}

impl Pipelines {
    /// The passes of the catalogue that `works` passes.
    pub(super) fn probe(mut works: impl FnMut(&str) -> Result<bool, Error>) -> Result<Pipelines, Error> {
        let mut known = Vec::new();
        for line in CATALOGUE.lines().filter(|line| !line.starts_with('#')) {
            let Some((adaptor, names)) = line.split_once(": ") else { continue };
            for name in names.split(' ') {
                // An older release may know the pass and not its option.
                let plain = name.split('<').next().filter(|plain| *plain != name && !is_standard(name));
                for pass in [name].into_iter().chain(plain).map(|name| adaptor.replace('_', name)) {
                    if works(&pass)? {
                        known.push(pass);
                        break;
                    }
                }
            }
        }
        let (standard, passes): (Vec<_>, Vec<_>) = known.into_iter().partition(|pass| is_standard(pass));
        if standard.is_empty() || passes.is_empty() {
            return Err(Error::Usage("the oracle runs none of the passes that llvet knows".to_owned()));
        }
        Ok(Pipelines { standard, passes })
    }

    /// It follows from the module alone, so a case has the same in every run.
    pub(super) fn draw(&self, text: &[u8]) -> String {
        let hash = blake3::hash(text);
        let [kind, length, choices @ ..] = *hash.as_bytes();
        let (list, length) = match kind % STANDARD_ONCE_IN {
            0 => (&self.standard, 1),
            _ => (&self.passes, 1 + length % LONGEST),
        };
        let pick = |choice: &[u8; 2]| list[usize::from(u16::from_le_bytes(*choice)) % list.len()].as_str();
        choices.as_chunks().0.iter().take(length.into()).map(pick).collect::<Vec<_>>().join(",")
    }

    /// The shortest pipeline found for which `holds` does. A standard one gives way to a pass or two, if those will do.
    pub(super) fn minimize(
        &self,
        pipeline: &str,
        mut holds: impl FnMut(&str) -> Result<bool, Error>,
    ) -> Result<String, Error> {
        let mut parts = split(pipeline);
        for index in (0..parts.len()).rev() {
            let rest = [&parts[..index], &parts[index + 1..]].concat();
            if !rest.is_empty() && holds(&rest.join(","))? {
                parts = rest;
            }
        }
        if parts.iter().any(|part| is_standard(part)) {
            let starts = [String::new()].into_iter().chain(PREPARATIONS.map(|pass| format!("{pass},")));
            for candidate in starts.flat_map(|start| self.passes.iter().map(move |pass| format!("{start}{pass}"))) {
                if holds(&candidate)? {
                    return Ok(candidate);
                }
            }
        }
        Ok(parts.join(","))
    }
}

/// The parts between the commas that no bracket encloses.
fn split(pipeline: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_break = |c: char| {
        match c {
            '(' | '<' => depth += 1,
            ')' | '>' => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0
    };
    pipeline.split(is_break).collect()
}

#[test]
fn a_pipeline_comes_down_to_the_passes_that_matter() {
    let pipelines = Pipelines::probe(|_| Ok(true)).unwrap();
    let minimize = |pipeline: &str, needed: &[&str]| {
        let holds = |it: &str| Ok(is_standard(it) || needed.iter().all(|pass| it.contains(pass)));
        pipelines.minimize(pipeline, holds).unwrap()
    };
    assert_eq!(minimize("a,function(b,c),d,e", &["c", "e"]), "function(b,c),e");
    assert_eq!(minimize("default<O2>", &["licm"]), "function(loop-mssa(licm))");
    assert_eq!(minimize("default<O2>", &["(sroa)", "(gvn)"]), "function(sroa),function(gvn)");
    assert_eq!(minimize("default<O2>", &["no such pass"]), "default<O2>");
}
