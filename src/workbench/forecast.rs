//! Plays a delve many times on a copy of the hero.

use crate::{
    content::{Content, Dungeon, Id},
    rules::{HOUR, MINUTE, Millis},
    sim::{
        Game,
        city::Good,
        combat::HERO,
        journal::Tally,
        plan::{Activity, Start},
        saved::{SavedDice, Snapshot},
    },
};

/// The copy has dice of its own, so a forecast neither uses up nor foretells the hero's.
const SEED: u64 = 0x5ca2_ab2a_e000;

/// The hero with nothing in hand, and with one of many streams of dice.
pub(super) fn understudy(mut hero: Snapshot, stream: u64) -> Snapshot {
    hero.dice = SavedDice::seeded(SEED + stream);
    (hero.plan, hero.doing, hero.venture, hero.orders.overrule) = Default::default();
    // Nothing that goes on beside the work should count as its yield.
    (hero.harbor, hero.academy.course, hero.scriptorium.research) = Default::default();
    hero.fighters.retain(|&seat, _| seat == HERO);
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
        let mut hero = understudy(hero, 0);
        let cleared = hero.record.floors_cleared.entry(dungeon).or_default();
        *cleared = depth.max(*cleared);
        let (began, gold_before) = (hero.clock.now, hero.pack.gold);
        let mut copy = Game::restore(content, hero);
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
