//! When a hero gets something new (a rank, spell, place or gear), and the waits between.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Life, days};
use crate::{
    content::Unit,
    rules::{HOUR, Millis},
    sim::{Hero, city::Good, journal::Event, skills::Subject},
};

/// The time between two visits. A shorter wait passes unseen.
const LONG: Millis = 8 * HOUR;

pub(super) struct Novelties {
    times: BTreeSet<Millis>,
    looked: Millis,
    bought: u32,
    ever_worn: BTreeSet<Good>,
}

impl Novelties {
    pub fn new(hero: &Hero) -> Self {
        let ever_worn = hero.equipment.worn.values().copied().collect();
        Self { times: BTreeSet::new(), looked: hero.now, bought: ranks_bought(hero), ever_worn }
    }

    pub fn look(&mut self, hero: &Hero) {
        let told = hero.chronicle.iter().rev().take_while(|&&(at, _)| at >= self.looked);
        self.times.extend(told.filter(|(_, event)| is_new(event)).map(|&(at, _)| at));
        // The chronicle leaves out purchases. They are made on a visit, just after the last look.
        let before = (self.bought, self.ever_worn.len());
        self.bought = ranks_bought(hero);
        self.ever_worn.extend(hero.equipment.worn.values());
        if before != (self.bought, self.ever_worn.len()) {
            self.times.insert(self.looked);
        }
        self.looked = hero.now;
    }

    pub fn times(self) -> Vec<Millis> {
        self.times.into_iter().collect()
    }
}

fn is_new(event: &Event) -> bool {
    matches!(
        event,
        Event::Rank(..)
            | Event::Licensed(_)
            | Event::Opened(_)
            | Event::Cleared(..)
            | Event::Pulled(_)
            | Event::Inscribed(_)
            | Event::Venue(_)
            | Event::Talent(_)
            | Event::Teacher(_)
            | Event::Sailed(_)
    )
}

fn ranks_bought(hero: &Hero) -> u32 {
    let skills = hero.catalog.skills.ids().map(Subject::Skill);
    let subjects = skills.chain(hero.catalog.lists.ids().map(Subject::List));
    subjects.map(|subject| u32::from(hero.skills.study(subject).ranks.bought)).sum()
}

/// A stretch of a career with nothing new, longer than the time between visits.
#[derive(Clone, Debug, Serialize)]
pub struct Wait {
    /// Its style, class and seed.
    pub career: String,
    /// The hero's age as it began.
    pub from_day: f64,
    /// How long it lasted.
    pub hours: f64,
    /// False if the career ended first.
    pub ended: bool,
}

/// The start and end of each stretch with nothing new, up to `end`.
pub(super) fn waits(life: &Life, end: Millis) -> impl Iterator<Item = (Millis, Millis)> {
    let times = life.novelties.iter().copied().take_while(move |&time| time < end);
    std::iter::once(0).chain(times.clone()).zip(times.chain([end]))
}

pub(super) fn long_waits(life: &Life) -> impl Iterator<Item = Wait> {
    let end = life.entrant.span;
    waits(life, end).filter(|(from, to)| to - from > LONG).map(move |(from, to)| Wait {
        career: life.entrant.to_string(),
        from_day: days(from),
        hours: Unit::Hours.count(to - from),
        ended: to < end,
    })
}

/// How many of the visits after `from` find nothing new. What a visit buys counts for that visit.
pub(super) fn empty_visits(life: &Life, from: Millis, every: Millis, to: Millis) -> usize {
    let empty = |visit: &Millis| {
        let next = life.novelties.partition_point(|&time| time <= visit - every);
        life.novelties.get(next).is_none_or(|time| time > visit)
    };
    (1..).map(|count| from + count * every).take_while(|&visit| visit <= to).filter(empty).count()
}
