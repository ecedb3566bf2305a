//! The terms of a roll in a fight. The roll adds their sum, and the log keeps them to be shown.

use enum_map::{Enum, EnumMap};

use crate::{content::Aspect, sim::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Term {
    /// The skill of whoever rolls.
    Skill,
    Level,
    /// Their gear, perks, traits and effects.
    Modifiers,
    /// What Strike adds when it sweeps a guard aside.
    Sweep,
    /// The target's own defence.
    Defence,
    /// What the target's gear, perks, traits and effects add to it.
    Guard,
    Parry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms(pub EnumMap<Term, i32>);

impl Terms {
    pub fn total(&self) -> i32 {
        self.0.values().sum()
    }
}

impl Hero<'_> {
    /// The terms of a weapon blow, or with a cast of a bolt.
    pub fn attack_terms(&self, seat: usize, target: usize, cast: Option<Cast>) -> Terms {
        let ((bonus, stats), aspect) = match cast {
            Some(cast) => (cast.aim, Aspect::Casting),
            None => (self.weapon_bonus(seat), Aspect::Attack),
        };
        let mut terms = self.terms_against((bonus, stats), target);
        terms.0[Term::Modifiers] = self.fighters[seat].aspect(aspect);
        terms.0[Term::Skill] -= terms.0[Term::Modifiers];
        terms
    }

    /// What is added to the roll of an attack with this bonus and number of stats.
    pub fn attack_modifier(&self, aim: (i32, usize), target: usize) -> i32 {
        self.terms_against(aim, target).total()
    }

    fn terms_against(&self, (bonus, stats): (i32, usize), target: usize) -> Terms {
        let (defender, mut terms) = (&self.fighters[target], Terms::default());
        terms.0[Term::Skill] = bonus;
        terms.0[Term::Defence] = -defender.own_defence(stats);
        terms.0[Term::Guard] = -defender.guard(self.catalog);
        if self.standing(Side::of(target).other()).nth(1).is_some() {
            terms.0[Term::Parry] = -defender.aspect(Aspect::Parry);
        }
        terms
    }
}

impl Fighter<'_> {
    pub fn resistance_terms(&self) -> Terms {
        let mut terms = Terms::default();
        terms.0[Term::Skill] = self.prowess.will;
        terms.0[Term::Level] = self.prowess.level;
        terms.0[Term::Modifiers] = self.aspect(Aspect::Will);
        terms
    }
}
