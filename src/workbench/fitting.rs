//! What putting on a piece of gear would change, found by putting it on a copy of the hero and
//! facing the foes of a real floor.

use bevy::prelude::Command;
use enum_map::{Enum, EnumMap};
use strum::Display;

use super::{
    Forecaster,
    forecast::{lend, understudy},
};
use crate::{
    content::{Aspect, Dungeon, Id},
    sim::{
        Game, Hero,
        city::{CityIntent, Good},
        combat::{CombatIntent, HERO, SeatFoes, Side},
        plan::Activity,
    },
};

/// How a fight goes, against one foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display)]
pub enum Measure {
    /// The chance that the hero's weapon hits.
    #[strum(to_string = "Your blows land")]
    Landing,
    /// The damage of the hero's blow, with no critical.
    #[strum(to_string = "A plain hit deals")]
    Dealt,
    /// The chance that the first bolt the hero knows hits, or 0 with none.
    #[strum(to_string = "Your bolts land")]
    Bolts,
    /// The chance that the foe hits the hero.
    #[strum(to_string = "Their blows land")]
    Struck,
    /// The chance that the hero blocks.
    #[strum(to_string = "You block")]
    Block,
    /// The damage of the foe's blow, with no critical.
    #[strum(to_string = "Their plain hit deals")]
    Taken,
    /// The hero's bonus to Resistance Rolls.
    Resistance,
    /// The hero's hits when unhurt.
    Hits,
}

impl Measure {
    /// Whether it runs from 0 to 1, and is not an amount.
    pub fn is_chance(self) -> bool {
        matches!(self, Self::Landing | Self::Bolts | Self::Struck | Self::Block)
    }

    /// Whether the hero gains when it falls.
    pub fn is_better_lower(self) -> bool {
        matches!(self, Self::Struck | Self::Taken)
    }

    fn of(self, hero: &Hero, foe: usize) -> f64 {
        match self {
            Self::Landing => hero.moves().chance_to_strike(foe),
            Self::Dealt => hero.scene().blow_from(HERO, Some(foe)) as f64,
            Self::Bolts => {
                let bolt = hero.skills.known_spells().find(|&spell| hero.catalog[spell].is_bolt());
                bolt.map_or(0.0, |bolt| {
                    hero.scene().attack_odds(HERO, foe, Some(hero.spellbook().cast(bolt))).success()
                })
            }
            Self::Struck => hero.scene().attack_odds(foe, HERO, None).success(),
            Self::Block => f64::from(hero.aspect(Aspect::Block).clamp(0, 100)) / 100.0,
            Self::Taken => hero.scene().blow_from(foe, Some(HERO)) as f64,
            Self::Resistance => hero.body().resistance().into(),
            Self::Hits => hero.body().hits.max().into(),
        }
    }
}

/// How fights would go with a piece of gear, and without.
#[derive(Clone, Debug)]
pub struct Fitting {
    /// The dungeon and depth whose foes were faced.
    pub floor: (Id<Dungeon>, u16),
    /// Each before and after, as a mean over the floor's foes.
    pub measures: EnumMap<Measure, [f64; 2]>,
    /// What it would take off, in any slot.
    pub displaced: Vec<Good>,
}

/// The floor that is being delved or is planned, or else the deepest that is open.
fn proving_ground(hero: &Hero) -> (Id<Dungeon>, u16) {
    let catalog = hero.catalog;
    let planned = || {
        hero.plan.steps.iter().rev().find_map(|step| match step.activity {
            Activity::Delve(dungeon, depth) => {
                hero.means.may_begin(step.activity).ok().map(|()| (dungeon, depth))
            }
            _ => None,
        })
    };
    let deepest = || {
        let open = catalog
            .dungeons
            .ids()
            .rfind(|&id| hero.means.may_begin(Activity::Delve(id, 0)).is_ok());
        let id = open.or(catalog.dungeons.ids().next()).unwrap_or(catalog.rules.finale);
        (id, hero.requirements.floors_cleared.of(id).min(catalog[id].depths() - 1))
    };
    hero.delve().map(|delve| (delve.dungeon, delve.depth)).or_else(planned).unwrap_or_else(deepest)
}

fn measure(game: &mut Game, (dungeon, depth): (Id<Dungeon>, u16)) -> EnumMap<Measure, f64> {
    let (catalog, mut sums, mut foes) =
        (game.content().clone(), EnumMap::<Measure, f64>::default(), 0.0);
    for group in catalog[dungeon].floor(depth).all_groups() {
        SeatFoes { group: group.clone(), added: catalog.added_at(dungeon, depth) }
            .apply(game.world_mut());
        let hero = game.hero();
        for foe in hero.fighters.standing(Side::Foes) {
            sums.iter_mut().for_each(|(measure, sum)| *sum += measure.of(&hero, foe));
            foes += 1.0;
        }
    }
    sums.map(|_, sum| sum / f64::max(foes, 1.0))
}

/// With a forecast of so many fights on the floor, before and after. The hero need not own the piece.
pub fn try_on(game: &Game, good: Good, fights: u64) -> (Fitting, [Forecaster; 2]) {
    let (content, original) = (game.content(), game.hero());
    let (floor, mut hero) = (proving_ground(&original), understudy(original.snapshot(), 0));
    // A copy that is hurt would count its fury.
    hero.fighters.values_mut().for_each(|body| body.hits.refill());
    lend(&mut hero, good, 1);
    let mut copies = [(); 2].map(|()| Game::restore(content, hero.clone()));
    // Both are asked something, so that both cast whatever the hero keeps up.
    copies[0].apply(CombatIntent::DismissDefeat).ok();
    copies[1].apply(CityIntent::Equip(good)).ok();
    let heroes = copies.each_ref().map(|copy| copy.hero().snapshot());
    let [had, has] = heroes.each_ref().map(|hero| &hero.equipment.worn);
    let displaced = had.iter().filter(|&(slot, worn)| has.get(slot) != Some(worn));
    let displaced = displaced.map(|(_, &worn)| worn).collect();
    let [before, after] = copies.each_mut().map(|copy| measure(copy, floor));
    let measures = before.map(|measure, before| [before, after[measure]]);
    let forecasters = heroes.map(|hero| Forecaster::new(content, hero, floor.0, floor.1, fights));
    (Fitting { floor, measures, displaced }, forecasters)
}
