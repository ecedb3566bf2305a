//! Casts any spell at any monster many times, through the real rounds, on a copy of the hero.

use enum_map::EnumMap;

use crate::{
    content::{Id, Monster, Move, Spell},
    rules::{Outcome, Pool, Resistance},
    sim::*,
};

#[derive(Clone, Debug)]
pub struct SpellTrial {
    pub spell: Id<Spell>,
    pub monster: Id<Monster>,
    pub monster_hits: u32,
    /// For each cast, the damage that it dealt in its round, or the hits that it healed. Lowest first.
    pub amounts: Vec<u64>,
    pub outcomes: EnumMap<Outcome, u32>,
    pub resistance: EnumMap<Resistance, u32>,
}

impl SpellTrial {
    pub const CASTS: usize = 2000;

    pub fn run(game: &mut Game, spell: Id<Spell>, monster: Id<Monster>) -> Self {
        let content = game.content().clone();
        let mut hero = game.hero().snapshot();
        let study = hero.lists.entry(content[spell].list).or_default();
        study.ranks.practice = study.ranks.practice.max(content[spell].number);
        study.licence.number = study.licence.number.max(content[spell].number);
        (hero.plan, hero.orders, hero.dice) = (Plan::default(), Orders::default(), Dice::seeded(1));
        // Techniques and runes would add damage of their own.
        hero.hall.readied.clear();
        hero.equipment.worn.values_mut().for_each(|good| good.rune = None);
        let mut copy = Game::restore(&content, hero);
        copy.hero().lessons.frozen = true;

        let (outcomes, resistance) = Default::default();
        let mut trial =
            Self { spell, monster, monster_hits: 0, amounts: Vec::new(), outcomes, resistance };
        (0..Self::CASTS).for_each(|_| trial.cast(&mut copy));
        trial.amounts.sort_unstable();
        trial
    }

    fn cast(&mut self, copy: &mut Game) {
        let (mut hero, foe) = (copy.hero(), Side::Foes.seats().start);
        let (spell, round) = (&hero.catalog[self.spell], hero.catalog.round());
        hero.stage_fight(self.monster);
        self.monster_hits = hero.fighters[foe].hits.max();
        hero.fighters[HERO].pools[hero.catalog.realm_of(self.spell)] =
            Pool::full(hero.spell_cost(self.spell));
        let hostile = spell.is_hostile();
        if !hostile {
            let hits = &mut hero.fighters[HERO].hits;
            let all_but_one = hits.max() - 1;
            hits.lose(all_but_one.into());
        }
        hero.orders.overrule = Some(Move::Cast(self.spell));
        copy.advance_by(round);

        let round = copy.hero().round;
        self.amounts.push(if hostile { round.damage[foe] } else { round.healing[HERO] });
        for beat in &round.beats {
            match beat {
                Beat::Attack { by, maneuver, .. } if by.seat == HERO => {
                    self.outcomes[maneuver.outcome] += 1
                }
                Beat::Resist { who, result, .. } if who.seat == foe => {
                    self.resistance[*result] += 1
                }
                _ => {}
            }
        }
    }
}
