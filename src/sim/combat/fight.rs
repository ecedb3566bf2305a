//! How a fight begins and ends.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Act;
use crate::{
    content::{Aspect, Deed, EffectKind, Element, Group, Id, Monster, Occasion, Slot},
    sim::*,
};

/// A fight in progress, with what is needed to explain losing it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    /// Counted from 0.
    pub round: u16,
    /// The side that loses the first round.
    pub surprised: Option<Side>,
    pub hits_at_start: u32,
    pub taken: enum_map::EnumMap<Element, u32>,
    pub last_blow: Option<Id<Monster>>,
    pub swings: u16,
    pub landed: u16,
    pub dry_rounds: u16,
}

pub(in crate::sim) fn close_round(hero: HeroParam) {
    let mut hero = hero.open();
    hero.learn_from_defending();
    hero.record.add(Deed::Actions, 1);
    hero.journal.ledger.tally.rounds += 1;
    let (most_rounds, fleeing) = (
        hero.catalog.rules.combat.most_rounds.get(),
        matches!(hero.act_of(HERO), Some((Act::Flee, _))),
    );
    let Some(fight) = hero.fight_mut() else { return };
    fight.round = fight.round.saturating_add(1);
    let dragging = fight.round >= most_rounds;
    if !hero.body().is_standing() {
        hero.suffer_defeat();
    } else if hero.standing(Side::Foes).next().is_none() {
        hero.record.add(Deed::FightsWon, 1);
        hero.win_room();
    } else if hero.round.escaped || fleeing || dragging {
        hero.round.beats.push(Beat::Fled);
        hero.flee(hero.round.escaped);
    }
}

/// While the player holds a round, nothing in the fight moves on.
pub(in crate::sim) fn hold_fight(
    hero: Single<(&mut Doing, &Clock)>,
    fighters: Query<&mut Effects>,
) {
    let (mut doing, clock) = hero.into_inner();
    doing.began += clock.elapsed;
    doing.ends += clock.elapsed;
    for mut effects in fighters {
        effects.postpone(clock.elapsed);
    }
}

impl Hero<'_> {
    pub fn fight(&self) -> Option<&Fight> {
        self.delve()?.fight.as_ref()
    }

    fn fight_mut(&mut self) -> Option<&mut Fight> {
        self.delve_mut()?.fight.as_mut()
    }

    /// Seats a group, with what its floor adds to each. No fight begins.
    pub fn seat_foes(&mut self, group: &Group, added: i32) {
        let catalog = self.catalog;
        self.clear_foes();
        for (seat, &monster) in Side::Foes.seats().zip(group) {
            let grade = &catalog[catalog[monster].grade];
            let skill = (grade.bonus() + added).try_into().unwrap_or(i16::MAX);
            self.fighters[seat].take_seat(
                catalog,
                Creature { monster, skill, level: grade.level, summoned: false },
            );
        }
    }

    pub(super) fn start_fight(&mut self, group: &Group, added: i32) {
        self.round.reset(self.now);
        self.seat_foes(group, added);
        let surprised = self.roll_surprise();
        self.round.beats.extend(surprised.map(Beat::Surprised));
        let fight =
            Fight { surprised, hits_at_start: self.body().hits.current(), ..Fight::default() };
        self.delve_mut().expect("fights are in delves").fight = Some(fight);
        self.journal.ledger.tally.fights += 1;
        self.wake_runes();
        self.open_with_knacks();
    }

    fn roll_surprise(&mut self) -> Option<Side> {
        let stealth = self
            .standing(Side::Foes)
            .map(|seat| self.fighters[seat].aspect(Aspect::Surprise))
            .max();
        if !self.dice.chance(stealth.unwrap_or(0)) {
            return self.dice.chance(self.aspect(Aspect::Surprise)).then_some(Side::Foes);
        }
        let mut rolled = None;
        if !self.heed_warning() {
            let check = self.ambush_check();
            let maneuver =
                self.roll(check, self.lesson(check.skill, check.grade, self.catalog.round()));
            if !maneuver.outcome.succeeded() {
                return Some(Side::Hero);
            }
            rolled = Some(maneuver);
        }
        self.round.beats.push(Beat::AmbushAverted(rolled));
        None
    }

    pub fn ambush_check(&self) -> Check {
        Check::plain(self.catalog.rules.skills.wariness, self.fight_grade())
    }

    /// Uses up one warning, if the hero has any.
    pub(super) fn heed_warning(&mut self) -> bool {
        self.body_mut().effects.spend(1, EffectKind::Forewarn) > 0
    }

    pub(super) fn clear_foes(&mut self) {
        self.fighters[Side::Foes.seats()].iter_mut().for_each(Fighter::vacate);
    }

    /// Harm done by foes ends with the fight. The price of one's own spells and potions does not.
    pub(super) fn end_fight(&mut self) -> Option<Fight> {
        let catalog = self.catalog;
        let inflicted = |active: &Active| match active.source {
            Source::Spell(spell) => catalog[spell].is_hostile(),
            Source::Item(_) | Source::Blessing(_) => false,
            Source::Technique(_) | Source::Critical(_) | Source::Fumble | Source::Blow => true,
        };
        for fighter in &mut self.fighters[Side::Hero.seats()] {
            fighter.effects.remove(catalog, inflicted);
        }
        self.orders.overrule = None;
        self.delve_mut()?.fight.take()
    }

    fn learn_from_defending(&mut self) {
        let (skills, grade) = (&self.catalog.rules.skills, self.fight_grade());
        // Hits and defence grow in every round, so that a hero who kills quickly is not left frail.
        self.learn(self.round_lesson(skills.hits, grade));
        self.learn(self.round_lesson(self.defence_skill(), grade));
        if self.round.attacked {
            self.learn_on(Occasion::Defending, grade);
            if let Some(shield) = self.skill_worn_with(Slot::Shield) {
                self.learn(self.round_lesson(shield, grade));
            }
        }
        if self.round.resisted {
            self.learn(self.lesson(skills.will, grade, self.catalog.round()));
            self.learn_on(Occasion::Resisting, grade);
        } else {
            self.learn_a_little(skills.will.into(), grade);
        }
    }

    pub(super) fn note_harm(&mut self, maker: Option<usize>, element: Element, taken: u64) {
        let monster = maker.and_then(|seat| self.fighters[seat].who().monster);
        if let Some(fight) = self.fight_mut() {
            fight.taken[element] =
                fight.taken[element].saturating_add(taken.try_into().unwrap_or(u32::MAX));
            fight.last_blow = monster;
        }
    }

    pub(super) fn note_swing(&mut self, landed: bool) {
        if let Some(fight) = self.fight_mut() {
            fight.swings = fight.swings.saturating_add(1);
            fight.landed = fight.landed.saturating_add(landed.into());
        }
    }

    pub(super) fn note_dry_round(&mut self) {
        self.journal.ledger.tally.dry_rounds += 1;
        if let Some(fight) = self.fight_mut() {
            fight.dry_rounds = fight.dry_rounds.saturating_add(1);
        }
    }
}
