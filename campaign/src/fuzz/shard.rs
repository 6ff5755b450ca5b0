//! How a campaign's cases are shared out between machines.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// One of `count` disjoint parts of the cases: those whose number leaves the remainder `index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// All the cases.
    pub const WHOLE: Shard = Shard { index: 0, count: 1 };

    /// The number of its case at `position`.
    pub(super) fn case(self, position: u64) -> u64 {
        position.saturating_mul(self.count).saturating_add(self.index)
    }
}

impl FromStr for Shard {
    type Err = Error;

    /// Reads `I/N`.
    fn from_str(text: &str) -> Result<Shard, Error> {
        let usage = || Error::Usage("a shard is I/N, with I from 0 to N-1".to_owned());
        let (index, count) = text.split_once('/').ok_or_else(usage)?;
        match (index.parse(), count.parse()) {
            (Ok(index), Ok(count)) if index < count => Ok(Shard { index, count }),
            _ => Err(usage()),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
