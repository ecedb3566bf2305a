//! Values as PostgreSQL reads them.

use std::fmt::Display;

/// A value that its column cannot hold. PostgreSQL would refuse the whole script for it.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    /// Text over the length of a `VARCHAR`.
    #[error("{text:?} is longer than the {limit} characters that its column holds")]
    TooLong {
        /// The whole of it.
        text: String,
        /// In characters.
        limit: usize,
    },
    /// Text with a NUL character.
    #[error("{0:?} holds a NUL character, which PostgreSQL cannot store")]
    Nul(String),
    /// A number over the range of an `INT`.
    #[error("{0} is more than its column holds")]
    TooLarge(u32),
}

pub(super) fn text(text: &str) -> Result<String, Unfit> {
    if text.contains('\0') {
        return Err(Unfit::Nul(text.to_owned()));
    }
    // An E string reads the same whatever `standard_conforming_strings` is.
    let prefix = if text.contains('\\') { "E" } else { "" };
    Ok(format!("{prefix}'{}'", text.replace('\\', "\\\\").replace('\'', "''")))
}

pub(super) fn varchar(value: &str, limit: usize) -> Result<String, Unfit> {
    if value.chars().count() > limit {
        return Err(Unfit::TooLong { text: value.to_owned(), limit });
    }
    text(value)
}

/// One of the game's own words, such as a realm.
pub(super) fn word(word: impl Display) -> Result<String, Unfit> {
    text(&word.to_string().to_lowercase())
}

pub(super) fn int(value: u32) -> Result<String, Unfit> {
    i32::try_from(value).map(|value| value.to_string()).map_err(|_| Unfit::TooLarge(value))
}
