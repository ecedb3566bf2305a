//! The opening of a round: lingering effects, and each fighter's choice of move.

use bevy::prelude::{Component, Single};
use enum_map::{Enum, EnumMap};

use crate::{
    content::{Effect, EffectKind, Grade, Id, Item, Occasion, Target},
    rules::{Millis, Outcome},
    sim::*,
};

/// The round that is being resolved, or was last.
#[derive(Default, Component)]
pub struct Round {
    pub at: Millis,
    pub beats: Vec<Beat>,
    /// By seat.
    pub damage: [u64; SEATS],
    pub healing: [u64; SEATS],
    /// The hits that have come back to the hero by themselves since.
    pub(super) mended: u64,
    /// Each seat's act and its target.
    pub(super) acts: [Option<(Act, usize)>; SEATS],
    phases: EnumMap<Phase, bool>,
    pub(super) escaped: bool,
    pub(super) attacked: bool,
    pub(super) resisted: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Act {
    Strike,
    /// With the scroll or wand that it comes from, if any.
    Cast(Cast, Option<Id<Item>>),
    Consume(Id<Item>),
    Flee,
}

impl Round {
    pub(super) fn reset(&mut self, now: Millis) {
        let mut beats = std::mem::take(&mut self.beats);
        beats.clear();
        *self = Self { at: now, beats, ..Self::default() };
    }
}

/// The parts of a round, each of which resolves one kind of act.
#[derive(Clone, Copy, Debug, Enum)]
pub(in crate::sim) enum Phase {
    Support,
    Bolts,
    Balls,
    Strikes,
}

pub(in crate::sim) fn open_round(hero: HeroParam) {
    let mut hero = hero.open();
    hero.linger();
    hero.choose_moves();
    for &(act, _) in hero.round.acts.iter().flatten() {
        let phase = match act {
            Act::Cast(cast, _) if hero.catalog[cast.spell].is_bolt() => Phase::Bolts,
            Act::Cast(cast, _) if hero.catalog[cast.spell].is_hostile() => Phase::Balls,
            Act::Strike => Phase::Strikes,
            Act::Cast(..) | Act::Consume(_) | Act::Flee => Phase::Support,
        };
        hero.round.phases[phase] = true;
    }
}

/// A run condition: whether anyone acts in a phase. Most rounds use only one or two.
pub(in crate::sim) fn anyone(phase: Phase) -> impl Fn(Single<&Round>) -> bool {
    move |round| round.phases[phase]
}

enum Hindrance {
    None,
    Falters,
    Turns(usize),
}

impl Hero<'_> {
    fn choose_moves(&mut self) {
        let surprised =
            self.fight().filter(|fight| fight.round == 0).and_then(|fight| fight.surprised);
        let (overrule, quarry) = (self.orders.overrule.take(), self.quarry());
        for seat in 0..SEATS {
            if !self.fighters[seat].is_standing() || surprised == Some(Side::of(seat)) {
                continue;
            }
            let chosen = match self.hindrance(seat) {
                Hindrance::Falters => None,
                Hindrance::Turns(on) => Some((Act::Strike, on)),
                Hindrance::None => {
                    let target =
                        if Side::of(seat) == Side::Hero { quarry } else { self.pick_victim() };
                    target.map(|at| self.choose_move(seat, at, overrule.filter(|_| seat == HERO)))
                }
            };
            self.round.acts[seat] = chosen.filter(|&(act, _)| self.commit(seat, act));
        }
    }

    /// Wounds bleed and regeneration mends.
    fn linger(&mut self) {
        let mended = self.round.mended;
        self.round.reset(self.now);
        self.log_healing(HERO, Reason::Mending, mended);
        self.heal_by_knack();
        // Only these are counted, since a wound may end a sleep and so shift the effects after it.
        let lingers =
            |held: &&Active| matches!(held.effect, Effect::Wound(..) | Effect::Regenerate(_));
        for seat in 0..SEATS {
            let effects = &self.fighters[seat].effects;
            if !effects.any(EffectKind::Wound) && !effects.any(EffectKind::Regenerate) {
                continue;
            }
            let mut index = 0;
            while let Some(&Active { source, effect, amount, .. }) =
                self.fighters[seat].effects.iter().filter(lingers).nth(index)
            {
                match effect {
                    Effect::Wound(element, _) => {
                        self.hurt(None, seat, element, amount, Line::New(Reason::Effect(source)));
                    }
                    _ => self.heal(seat, amount, source),
                }
                index += 1;
            }
        }
    }

    fn hindrance(&mut self, seat: usize) -> Hindrance {
        let mut index = 0;
        while let Some(condition) = self.fighters[seat].effects.conditions().nth(index) {
            let rules = &self.catalog.rules.combat.conditions[condition];
            let (falters, turns) = (self.dice.chance(rules.falters), self.dice.chance(rules.turns));
            if falters || turns {
                let friend = self.standing(Side::of(seat)).find(|&other| other != seat && !falters);
                self.round.beats.push(Beat::Faltered(self.fighters[seat].who(), condition));
                return friend.map_or(Hindrance::Falters, Hindrance::Turns);
            }
            index += 1;
        }
        Hindrance::None
    }

    /// Pays for an act. False if it came to nothing.
    fn commit(&mut self, seat: usize, act: Act) -> bool {
        match act {
            Act::Cast(_, Some(device)) => {
                let maneuver = self.activate(device);
                let outcome = maneuver.outcome;
                self.round.beats.push(Beat::Device(device, maneuver));
                if outcome == Outcome::SpectacularFailure {
                    self.fumble(seat, true);
                }
                return outcome.succeeded();
            }
            Act::Cast(cast, None) if seat == HERO => {
                self.pay_for(cast.spell);
                self.learn_from_cast(cast.spell, self.fight_grade());
                self.journal.ledger.tally.casting_rounds += 1;
            }
            Act::Cast(cast, None) => {
                let (realm, cost) =
                    (self.catalog.realm_of(cast.spell), self.catalog[cast.spell].number);
                self.fighters[seat].pools[realm].lose(cost.into());
            }
            Act::Strike | Act::Consume(_) | Act::Flee => {}
        }
        true
    }

    /// The act of a fighter who is still standing, if the fight is still on.
    pub(super) fn act_of(&self, seat: usize) -> Option<(Act, usize)> {
        let fighting = self.body().is_standing() && !self.round.escaped;
        self.round.acts[seat].filter(|_| fighting && self.fighters[seat].is_standing())
    }

    /// The target, or another on its side if it has fallen meanwhile.
    pub(super) fn retarget(&self, by: usize, target: usize, aim: Target) -> Option<usize> {
        if aim == Target::Caster || self.fighters[target].is_standing() {
            return Some(target);
        }
        self.standing(Side::of(target)).find(|&seat| seat != by)
    }

    pub fn round_lesson(&self, subject: impl Into<Subject>, grade: Grade) -> Lesson {
        self.lesson(subject, grade, self.catalog.round())
            .share(self.catalog.rules.practice.combat_share)
    }

    /// Trains the skills that an occasion calls on without rolling them.
    pub(crate) fn learn_on(&mut self, occasion: Occasion, grade: Grade) {
        for index in 0..self.derived.trained_by[occasion].len() {
            self.learn_a_little(self.derived.trained_by[occasion][index].into(), grade);
        }
    }

    pub(super) fn learn_a_little(&mut self, subject: Subject, grade: Grade) {
        let lesson = self.lesson(subject, grade, self.catalog.round());
        self.learn(lesson.share(self.catalog.rules.practice.occasion_share));
    }
}
