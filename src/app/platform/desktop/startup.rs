//! Bevy reports a missing display or GPU by panicking. The player gets a sentence instead.

use std::panic::{self, AssertUnwindSafe};

pub fn attempt(what_is_wrong: &str, step: impl FnOnce()) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(step));
    panic::set_hook(usual_hook);
    outcome
        .map_err(|_| format!("{what_is_wrong}, but you can play in this terminal with `silk2048-cli play`."))
}
