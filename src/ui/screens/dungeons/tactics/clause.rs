//! Takes a condition apart for the editor, and puts it together again.

use std::num::NonZeroU8;

use crate::content::{Test, When};

/// Conditions of which all must hold, or any.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub any: bool,
    pub parts: Vec<When>,
}

impl Group {
    pub fn of(when: &When) -> Self {
        match when {
            When::Always => Self { any: false, parts: Vec::new() },
            When::All(parts) => Self { any: false, parts: parts.clone() },
            When::Any(parts) => Self { any: true, parts: parts.clone() },
            plain => Self { any: false, parts: vec![plain.clone()] },
        }
    }

    /// As a line's whole condition, where a group of one is only that one.
    pub fn whole(mut self) -> When {
        if self.parts.len() > 1 { self.nested() } else { self.parts.pop().unwrap_or_default() }
    }

    fn nested(self) -> When {
        if self.any { When::Any(self.parts) } else { When::All(self.parts) }
    }
}

/// One part of a group.
#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub unless: bool,
    pub matter: Matter,
}

/// What a clause asks about.
#[derive(Clone, Debug, PartialEq)]
pub enum Matter {
    Me(Test),
    Friend(Test),
    Foe(Test),
    Target(Test),
    Foes(u8),
    Every(NonZeroU8),
    Group(Group),
}

impl Clause {
    pub fn of(when: &When) -> Self {
        let matter = match *when {
            When::Not(ref denied) => return Self::of(denied).denied(),
            When::PowerAbove(share) => {
                return Self::of(&When::Me(Test::PowerBelow(share))).denied();
            }
            When::HitsBelow(share) => Matter::Me(Test::HitsBelow(share)),
            When::Facing(kin) => Matter::Foe(Test::Is(kin)),
            When::FacingBoss => Matter::Foe(Test::Boss),
            When::Me(test) => Matter::Me(test),
            When::Friend(test) => Matter::Friend(test),
            When::Foe(test) => Matter::Foe(test),
            When::Target(test) => Matter::Target(test),
            When::FoesAtLeast(foes) => Matter::Foes(foes),
            When::Every(rounds) => Matter::Every(rounds),
            When::Always | When::All(_) | When::Any(_) => Matter::Group(Group::of(when)),
        };
        Self { unless: false, matter }
    }

    fn denied(self) -> Self {
        Self { unless: !self.unless, ..self }
    }

    pub fn written(self) -> When {
        let plain = match self.matter {
            Matter::Me(Test::PowerBelow(share)) if self.unless => return When::PowerAbove(share),
            Matter::Me(Test::HitsBelow(share)) => When::HitsBelow(share),
            Matter::Me(test) => When::Me(test),
            Matter::Friend(test) => When::Friend(test),
            Matter::Foe(test) => When::Foe(test),
            Matter::Target(test) => When::Target(test),
            Matter::Foes(foes) => When::FoesAtLeast(foes),
            Matter::Every(rounds) => When::Every(rounds),
            Matter::Group(group) => group.nested(),
        };
        if self.unless { When::Not(plain.into()) } else { plain }
    }
}
