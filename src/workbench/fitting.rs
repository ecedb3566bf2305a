//! What putting on a piece of gear would change, found by putting it on a copy of the hero.

use enum_map::{Enum, EnumMap};
use strum::Display;

use crate::{
    content::Aspect,
    rules::raised,
    sim::{Game, Good, HERO, Hero, Intent},
};

/// A number that a fight turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display)]
pub enum Figure {
    Attack,
    #[strum(to_string = "A plain blow")]
    Blow,
    Defence,
    Resistance,
    Bolts,
    Hits,
}

impl Figure {
    pub fn of(self, hero: &Hero) -> i64 {
        let body = hero.body();
        match self {
            Self::Attack => hero.weapon_bonus(HERO).0.into(),
            Self::Blow => raised(body.prowess.blow.1, hero.aspect(Aspect::Damage)) as i64,
            Self::Defence => body.defence(hero.catalog, 1).into(),
            Self::Resistance => body.resistance().into(),
            Self::Bolts => (body.prowess.bolts.0 + hero.aspect(Aspect::Casting)).into(),
            Self::Hits => body.hits.max().into(),
        }
    }
}

/// Each figure before and after.
pub type Fitting = EnumMap<Figure, (i64, i64)>;

/// The hero need not own the piece.
pub fn try_on(game: &mut Game, good: Good) -> Fitting {
    let mut hero = game.hero().snapshot();
    // With nothing to do, the copy casts no spell and takes up no loadout meanwhile.
    (hero.plan, hero.doing, hero.venture) = Default::default();
    hero.pack.add(good, 1);
    let mut copy = Game::restore(game.content(), hero);
    let before = EnumMap::from_fn(|figure: Figure| figure.of(&copy.hero()));
    copy.apply(Intent::Equip(good)).ok();
    before.map(|figure, before| (before, figure.of(&copy.hero())))
}
