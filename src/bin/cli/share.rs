use std::fmt;

use serde::Serialize;
use silk2048::{share, store::Store};

use crate::{Outcome, report, show};

#[derive(Serialize)]
struct Shareable {
    code: String,
    /// Present once the game's settings name a site.
    link: Option<String>,
}

pub fn run(args: show::Args, json: bool) -> Outcome {
    let record = args.record()?;
    let site =
        Store::in_data_folder().and_then(|store| store.settings()).ok().and_then(|settings| settings.site);
    let link = site.map(|site| share::link(&site, &record));
    report::print(&Shareable { code: share::code(&record), link }, json)
}

impl fmt::Display for Shareable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.link.as_ref().unwrap_or(&self.code))
    }
}
