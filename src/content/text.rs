//! Words, icons and colours, checked as they are read.

use std::{collections::HashMap, fmt, ops::Deref, sync::LazyLock};

use serde::Deserialize;

/// Trimmed text that is never empty.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Text(String);

impl TryFrom<String> for Text {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.trim() {
            "" => Err("this text is empty"),
            trimmed => Ok(Self(trimmed.to_owned())),
        }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A glyph of the icon font, written in files by its game-icons.net name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Icon(pub char);

static GLYPHS: LazyLock<HashMap<&str, char>> = LazyLock::new(|| {
    let glyph = |line: &'static str| {
        let (name, code) = line.split_once(' ')?;
        Some((name, char::from_u32(u32::from_str_radix(code, 16).ok()?)?))
    };
    include_str!("../../assets/fonts/icons.txt").lines().filter_map(glyph).collect()
});

impl TryFrom<String> for Icon {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        GLYPHS.get(name.trim()).map(|&glyph| Self(glyph)).ok_or_else(|| {
            format!("the icon \"{name}\" is not in the font; fonts/icons.txt lists those that are")
        })
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Colour(pub u8, pub u8, pub u8);
