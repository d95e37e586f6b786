//! Embeds every file in `assets/locales`, so that a new language needs no code.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let mut entries = Vec::new();
    for entry in fs::read_dir("assets/locales")? {
        let path = entry?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            entries.push(format!("({tag:?}, {:?})", fs::read_to_string(&path)?));
        }
    }
    entries.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), format!("&[{}]", entries.join(",")))?)
}
