//! Links to the web game. All that they carry is in the fragment, which no server sees.

use std::{fmt::Display, str::FromStr};

use super::{ShareError, code};
use crate::rules::excerpt;
use crate::{Opening, Record};

/// A link that opens `record` on the site at `site`.
pub fn link(site: &str, record: &Record) -> String {
    format!("{site}#game={}", code(record))
}

/// The address in `text` without its fragment, if `text` is one web address.
pub fn site_address(text: &str) -> Option<&str> {
    let address = text.trim().split('#').next()?;
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"))?;
    (!rest.is_empty() && rest.len() <= 200 && !rest.contains(char::is_whitespace)).then_some(address)
}

pub(super) fn read_flags(fragment: &str) -> Result<Opening, ShareError> {
    let mut opening = Opening::default();
    for (name, value) in form_urlencoded::parse(fragment.trim().as_bytes()) {
        match name.to_ascii_lowercase().as_str() {
            "size" => opening.size = Some(read_flag(&name, &value)?),
            "seed" => opening.seed = Some(read_flag(&name, value.trim())?),
            "board" => opening.board = Some(read_flag(&name, &value)?),
            "game" => return Err(ShareError::DamagedCode),
            _ => return Err(unknown_flag(&name)),
        }
    }
    Ok(opening)
}

fn read_flag<T: FromStr<Err: Display>>(name: &str, value: &str) -> Result<T, ShareError> {
    value.parse().map_err(|cause: T::Err| ShareError::Link { name: name.into(), cause: cause.to_string() })
}

fn unknown_flag(name: &str) -> ShareError {
    let cause = format!("{:?} is none of size, seed, board and game", excerpt(name));
    ShareError::Link { name: "ending".into(), cause }
}
