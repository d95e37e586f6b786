//! Lists the folders of `assets/locales` as the game's languages, so that a new one needs no list edited.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/fonts");
    // Paths stay relative to the package, since clones that share a target folder also share this script's output.
    let assets = Path::new("assets");
    let has_only_english =
        env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" || env::var("CARGO_FEATURE_LANGUAGES").is_err();

    let mut languages = Vec::new();
    for folder in sorted_entries(&assets.join("locales"))?.iter().filter(|entry| entry.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let files = files_ending(folder, "ftl")?;
        let messages = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n");
        let name = messages.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or_else(|| format!("{tag} needs the message language-name"))?;

        let is_built_in = !has_only_english || tag == "en";
        let mut fonts = String::new();
        if is_built_in {
            for font in files_ending(&assets.join("fonts").join(&*tag), "otf")? {
                fonts += &format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {font:?})),"#);
            }
        }
        let built_in = is_built_in.then_some(&messages);
        let code = format!(
            "Language {{ tag: {tag:?}, name: {name:?}, messages: {built_in:?}, fonts: &[{fonts}] }},"
        );
        languages.push((name.to_owned(), code));
    }
    languages.sort();
    let list: String = languages.into_iter().map(|(_, code)| code).collect();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{list}]"))?;
    Ok(())
}

/// None if there is no such folder.
fn files_ending(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut files = if folder.is_dir() { sorted_entries(folder)? } else { Vec::new() };
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    Ok(files)
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
