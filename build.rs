//! Embeds every file in `assets/locales/<tag>`, so that a new language or feature needs no list edited.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let mut languages = Vec::new();
    for folder in sorted_entries(Path::new("assets/locales"))?.iter().filter(|entry| entry.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let mut messages = String::new();
        for file in sorted_entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                messages += &fs::read_to_string(file)?;
                messages += "\n";
            }
        }
        languages.push(format!("({tag:?}, {messages:?})"));
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), format!("&[{}]", languages.join(",")))?;
    Ok(())
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
