//! Casts any spell at any monster many times, through the real rounds, on a copy of the hero.

use enum_map::EnumMap;

use crate::{
    content::{Id, Monster, Move, Spell},
    rules::{Outcome, Pool, Resistance},
    sim::{
        Game,
        combat::{CombatEvent, HERO, Hits, Orders, Round, Side, stage_fight},
        engine::hero_mut,
        magic::PowerPools,
        saved::{SavedDice, SavedOrders, SavedPlan},
    },
};

/// What many casts of one spell came to.
#[derive(Clone, Debug)]
pub struct SpellTrial {
    /// What was cast.
    pub spell: Id<Spell>,
    /// What it was cast at, or in front of.
    pub monster: Id<Monster>,
    /// That monster's hits when unhurt.
    pub monster_hits: u32,
    /// For each cast, the damage that it dealt in its round, or the hits that it healed. Lowest first.
    pub amounts: Vec<u64>,
    /// How often the hero's attack roll had each outcome.
    pub outcomes: EnumMap<Outcome, u32>,
    /// How often the monster's Resistance Roll had each result.
    pub resistance: EnumMap<Resistance, u32>,
}

impl SpellTrial {
    /// How many times the spell is cast.
    pub const CASTS: usize = 2000;

    /// The hero need not know the spell, and is left as they are.
    pub fn run(game: &Game, spell: Id<Spell>, monster: Id<Monster>) -> Self {
        let content = game.content().clone();
        let mut hero = game.hero().snapshot();
        let study = hero.lists.entry(content[spell].list).or_default();
        study.ranks.practice = study.ranks.practice.max(content[spell].number);
        study.licence.number = study.licence.number.max(content[spell].number);
        (hero.plan, hero.orders, hero.dice) =
            (SavedPlan::default(), SavedOrders::default(), SavedDice::seeded(1));
        // Techniques and runes would add damage of their own.
        hero.hall.readied.clear();
        hero.equipment.worn.values_mut().for_each(|good| good.rune = None);
        let mut copy = Game::restore(&content, hero);
        copy.freeze();

        let (outcomes, resistance) = Default::default();
        let mut trial =
            Self { spell, monster, monster_hits: 0, amounts: Vec::new(), outcomes, resistance };
        (0..Self::CASTS).for_each(|_| trial.cast(&mut copy));
        trial.amounts.sort_unstable();
        trial
    }

    fn cast(&mut self, copy: &mut Game) {
        let (content, foe) = (copy.content().clone(), Side::Foes.seats().start);
        stage_fight(copy.world_mut(), self.monster);
        let hero = copy.hero();
        self.monster_hits = hero.fighters[foe].hits.max();
        let (cost, world) = (hero.spellbook().spell_cost(self.spell), copy.world_mut());
        hero_mut::<PowerPools>(world)[content.realm_of(self.spell)] = Pool::full(cost);
        let hostile = content[self.spell].is_hostile();
        if !hostile {
            hero_mut::<Hits>(world).wound(u64::MAX);
        }
        world.resource_mut::<Orders>().overrule = Some(Move::Cast(self.spell));
        copy.advance_by(content.round());

        let round = copy.world().resource::<Round>();
        self.amounts.push(if hostile { round.damage[foe] } else { round.healing[HERO] });
        for event in &round.events {
            match event {
                CombatEvent::Attack { by, maneuver, .. } if by.seat == HERO => {
                    self.outcomes[maneuver.outcome] += 1
                }
                CombatEvent::Resist { who, result, .. } if who.seat == foe => {
                    self.resistance[*result] += 1
                }
                _ => {}
            }
        }
    }
}
