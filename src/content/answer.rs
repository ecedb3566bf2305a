//! What the account of a defeat can suggest.

use serde::Deserialize;

use super::{Id, Monster, Tactic, Text};

/// Some lines of tactics, and the reason for trying them. It is offered to a hero who can follow them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// Unique in its table.
    pub id: Text,
    /// What to do, in a few words.
    pub name: Text,
    /// Why it might work.
    pub text: Text,
    /// The foes that it is meant for. Left out, any.
    #[serde(default)]
    pub against: Vec<Id<Monster>>,
    /// They go before the hero's own.
    pub lines: Vec<Tactic>,
}
