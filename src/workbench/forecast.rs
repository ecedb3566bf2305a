//! Plays a delve many times on a copy of the hero.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Single, With};

use crate::{
    content::{Catalog, Content, Dungeon, Id, Requirement},
    rules::{HOUR, MINUTE, Millis, Pool},
    sim::{
        Game,
        character::Player,
        city::Good,
        combat::{Expedition, HERO, Hits, LinesFollowed},
        engine::{Choosing, Step},
        journal::Tally,
        magic::PowerPools,
        plan::{Activity, Start},
        saved::{SavedDice, Snapshot},
    },
};

/// The fights in a forecast that is shown to the player.
pub const FORECAST_FIGHTS: u64 = 1000;
/// The copy has dice of its own, so a forecast neither uses up nor foretells the hero's.
const SEED: u64 = 0x5ca2_ab2a_e000;

/// The hero with nothing in hand, and with one of many streams of dice.
pub(super) fn understudy(mut hero: Snapshot, stream: u64) -> Snapshot {
    hero.dice = SavedDice::seeded(SEED + stream);
    (hero.plan, hero.doing, hero.venture, hero.orders.overrule) = Default::default();
    // Nothing that goes on beside the work should count as its yield.
    (hero.harbor, hero.academy.course, hero.scriptorium.research) = Default::default();
    hero.fighters.retain(|&seat, _| seat == HERO);
    for body in hero.fighters.values_mut() {
        body.tempo = Default::default();
        body.effects.retain(|active| active.effect.status().is_none());
    }
    hero
}

/// Gives a copy goods that the hero need not own.
pub(super) fn lend(copy: &mut Snapshot, good: Good, count: u64) {
    copy.pack.goods.put_in(good, count);
}

/// What many delves of one floor came to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// The fights, rounds and delves that were played.
    pub tally: Tally,
    /// How often each line of the tactics was followed.
    pub followed: LinesFollowed,
    /// What the purse gained.
    pub gold: u64,
    /// How long it all took, rests included.
    pub span: Millis,
}

impl Forecast {
    fn of_delves(&self, count: u64) -> f64 {
        count as f64 / self.delves().max(1) as f64
    }

    /// How many ended, in any way.
    pub fn delves(&self) -> u64 {
        self.tally.delves_cleared + self.tally.delves_fled + self.tally.delves_lost
    }

    /// The share of delves that were cleared.
    pub fn cleared(&self) -> f64 {
        self.of_delves(self.tally.delves_cleared)
    }

    /// The share of delves that were fled.
    pub fn fled(&self) -> f64 {
        self.of_delves(self.tally.delves_fled)
    }

    /// The share of delves that ended in defeat.
    pub fn lost(&self) -> f64 {
        self.of_delves(self.tally.delves_lost)
    }

    /// The share cleared, with part marks for how far the foes were worn down in the rest. It tells
    /// two ways of losing apart.
    pub fn promise(&self) -> f64 {
        let unbeaten = self.tally.delves_fled + self.tally.delves_lost;
        self.cleared()
            + (self.of_delves(unbeaten) - self.of_delves(self.tally.foes_left) / 100.0) / 2.0
    }

    /// By the real hour, rests included.
    pub fn gold_an_hour(&self) -> f64 {
        self.gold as f64 * HOUR as f64 / self.span.max(1) as f64
    }

    /// In whole XP by the real hour, rests included.
    pub fn xp_an_hour(&self) -> f64 {
        self.tally.xp as f64 / 100.0 * HOUR as f64 / self.span.max(1) as f64
    }

    /// The share of rounds in which a spell was wanted and the PP was gone.
    pub fn dry(&self) -> f64 {
        self.tally.dry_rounds as f64 / self.tally.rounds.max(1) as f64
    }

    /// The share of rounds in which a spell was cast.
    pub fn casting(&self) -> f64 {
        self.tally.casting_rounds as f64 / self.tally.rounds.max(1) as f64
    }

    /// The share of the time spent resting and meditating.
    pub fn recovering(&self) -> f64 {
        self.tally.recovering as f64 / self.span.max(1) as f64
    }
}

/// A forecast that is worked out a little at a time, so that it never stalls the screen.
pub struct Forecaster {
    copy: Game,
    fights: u64,
    began: Millis,
    gold_before: u64,
}

impl Forecaster {
    /// The copy learns nothing, so every delve is by the hero as they are now.
    pub fn new(
        content: &Content,
        hero: Snapshot,
        dungeon: Id<Dungeon>,
        depth: u16,
        fights: u64,
    ) -> Self {
        Self::begin(content, hero, (dungeon, depth), fights, |_| {})
    }

    /// Only the floor's last room, again and again, with the hero rested before each try.
    /// [`Forecast::cleared`] is then the chance of beating whatever waits there.
    pub fn of_last_room(
        content: &Content,
        hero: Snapshot,
        dungeon: Id<Dungeon>,
        depth: u16,
        fights: u64,
    ) -> Self {
        Self::begin(content, hero, (dungeon, depth), fights, |app| {
            app.add_systems(
                Step::Choose,
                hurry_to_last_room.after(Choosing::Action).before(Choosing::Spells),
            );
        })
    }

    fn begin(
        content: &Content,
        hero: Snapshot,
        (dungeon, depth): (Id<Dungeon>, u16),
        fights: u64,
        plugin: fn(&mut App),
    ) -> Self {
        let mut hero = understudy(hero, 0);
        open_the_way(content, &mut hero, dungeon, depth);
        let (began, gold_before) = (hero.clock.now, hero.pack.gold);
        let mut copy = Game::restore_with(content, hero, plugin);
        copy.freeze();
        let started = copy.apply(Start(Activity::Delve(dungeon, depth)));
        Self { copy, fights: if started.is_ok() { fights } else { 0 }, began, gold_before }
    }

    /// Plays a few fights. False once there have been enough.
    pub fn step(&mut self) -> bool {
        let (tally, span) = (self.copy.world().resource::<Tally>(), self.copy.now() - self.began);
        // Fights take seconds; the bound is for content in which they never come.
        let more = tally.fights < self.fights && span < self.fights * 10 * MINUTE;
        if more {
            self.copy.advance_by(2 * MINUTE);
        }
        more
    }

    /// What the fights played until now come to.
    pub fn so_far(&self) -> Forecast {
        let hero = self.copy.hero();
        Forecast {
            tally: *hero.tally,
            followed: *hero.world().resource(),
            gold: hero.purse.gold.saturating_sub(self.gold_before),
            span: hero.now - self.began,
        }
    }

    /// Plays all the fights that are left.
    pub fn finish(mut self) -> Forecast {
        while self.step() {}
        self.so_far()
    }
}

fn hurry_to_last_room(
    content: Res<Content>,
    mut expedition: ResMut<Expedition>,
    hero: Single<(&mut Hits, &mut PowerPools), With<Player>>,
) {
    let (mut hits, mut pools) = hero.into_inner();
    hits.refill();
    pools.values_mut().for_each(Pool::refill);
    if let Some(delve) = &mut expedition.0 {
        delve.room = content[delve.dungeon].floor(delve.depth).rooms.get();
    }
}

/// A floor that is still shut can be forecast too.
fn open_the_way(catalog: &Catalog, hero: &mut Snapshot, dungeon: Id<Dungeon>, depth: u16) {
    let earlier = catalog[dungeon].needs.iter().filter_map(|need| match *need {
        Requirement::Cleared(other, floors) => Some((other, floors)),
        _ => None,
    });
    for (dungeon, floors) in earlier.chain([(dungeon, depth)]) {
        let cleared = hero.record.floors_cleared.entry(dungeon).or_default();
        *cleared = floors.max(*cleared);
    }
}
