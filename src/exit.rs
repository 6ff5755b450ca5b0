//! The exit statuses.

/// How a command ended. Of several files, the worst counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Fine = 0,
    /// Invalid IR, or a disagreement.
    Fault = 1,
    /// The job could not be done.
    Trouble = 2,
}

impl Exit {
    pub(crate) fn fault_if(condition: bool) -> Exit {
        if condition { Exit::Fault } else { Exit::Fine }
    }

    pub(crate) fn trouble_if(condition: bool) -> Exit {
        if condition { Exit::Trouble } else { Exit::Fine }
    }
}
