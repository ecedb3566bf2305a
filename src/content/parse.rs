//! Bytes to RON values: the one reader for content and saves.

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::Problem;

/// In bytes. Real files are tens of kilobytes.
pub const LARGEST_FILE: usize = 4 << 20;
/// Real files nest a quarter as deep.
const DEEPEST_NESTING: usize = 64;

/// The dialect of content and saves: `Some` may be left out, and nesting is limited.
pub fn ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(DEEPEST_NESTING)
}

/// Reads `bytes` as RON. `file` is the name to give in an error.
pub fn parse<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T, Problem> {
    if bytes.len() > LARGEST_FILE {
        return Err(Problem::new(
            file,
            format!("it is over the limit of {} MB", LARGEST_FILE >> 20),
        ));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        let problem = Problem::new(file, "this is not UTF-8 text; save the file as UTF-8");
        return Err(Problem { line: line.map(|index| index + 1), ..problem });
    }
    if text.trim().is_empty() {
        return Err(Problem::new(file, "this file is empty"));
    }
    ron_options().from_str(&text).map_err(|error| Problem {
        line: Some(error.span.end.line),
        ..Problem::new(file, in_plain_words(error.code))
    })
}

/// Rewords the errors that speak to a programmer.
fn in_plain_words(error: ron::Error) -> String {
    match error {
        ron::Error::ExceededRecursionLimit => {
            format!("it is nested past the limit of {DEEPEST_NESTING} levels")
        }
        ron::Error::Message(cause) if cause == "key not specified" => {
            "the table that ends here lacks one of its entries".to_owned()
        }
        other => other.to_string(),
    }
}
