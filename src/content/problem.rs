//! What is wrong with a file, and where.

use std::fmt;

use bevy::prelude::Resource;
use serde::Serialize;

/// One fault in a content file or a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// The name of the file that has it.
    pub file: String,
    /// Counted from 1, if the parser found it.
    pub line: Option<usize>,
    /// The entry at fault, if a later check found it.
    pub id: Option<String>,
    /// What is wrong, in words for a designer.
    pub cause: String,
}

impl Problem {
    /// A fault in a file as a whole.
    pub fn new(file: &str, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), line: None, id: None, cause: cause.to_string() }
    }

    /// A fault in the entry with this id.
    pub fn about(file: &str, id: &str, cause: impl ToString) -> Self {
        Self { id: Some(id.to_owned()), ..Self::new(file, cause) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.file)?;
        if let Some(line) = self.line {
            write!(out, ", line {line}")?;
        }
        if let Some(id) = &self.id {
            write!(out, ", \"{id}\"")?;
        }
        write!(out, ": {}", self.cause)
    }
}

impl std::error::Error for Problem {}

/// Why the content could not be loaded.
#[derive(Clone, Debug, Resource, thiserror::Error)]
#[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Problems(pub Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl Problems {
    /// Fails if there are any.
    pub(super) fn check(problems: &mut Vec<Problem>) -> Result<(), Self> {
        if problems.is_empty() { Ok(()) } else { Err(Self(std::mem::take(problems))) }
    }
}
