//! Turns a panic into a value, so that a bug on one case does not end a campaign.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The result of `job`, or a line on where and why it panicked. Nothing is printed.
pub(crate) fn catch<T>(job: impl FnOnce() -> T) -> Result<T, String> {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !CATCHING.get() {
                return usual(panic);
            }
            // The folder differs between machines, and the place goes into a finding's id.
            let place = panic.location().map(|at| (Path::new(at.file()).file_name().unwrap_or_default(), at.line()));
            let place = place.map(|(file, line)| format!("{}:{line}", file.display())).unwrap_or_default();
            let message = panic.payload_as_str().unwrap_or_default().lines().next().unwrap_or_default();
            CAUGHT.set(Some(format!("panic at {place} {message}")));
        }));
    });
    let outer = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(job));
    CATCHING.set(outer);
    result.map_err(|_| CAUGHT.take().unwrap_or_else(|| "panic".to_owned()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn says_where_and_why() {
        let caught = super::catch(|| panic!("index {}", 7)).unwrap_err();
        assert_eq!(llvet_oracle::generalize(&caught), "panic at panics.rs:N index N");
    }
}
