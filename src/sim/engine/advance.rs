//! The one path by which time passes. Live frames, time away and forecasts all come this way.

use bevy::{
    ecs::change_detection::Tick,
    prelude::{Entity, EntityRef, Messages, Schedule, Schedules, World},
};
use enum_map::EnumMap;

use super::{Clock, Rebuild, Step};
use crate::{
    content::Content,
    rules::Millis,
    sim::{
        character::Did,
        city::Equipment,
        combat::{Effects, Expedition, Hits, Roster},
        magic::PowerPools,
        plan::CurrentAction,
        skills::Lesson,
    },
};

/// Plays every event up to `time`, jumping from each to the next.
pub fn advance_to(world: &mut World, time: Millis) {
    let hour = world.resource::<Content>().rules.calendar.hour();
    let (mut now, mut driver) = (world.resource::<Clock>().now, Driver::new(world));
    while now < time {
        let current = *driver.world.resource::<CurrentAction>();
        let (effects, hits, pools) = driver.hero().components::<(&Effects, &Hits, &PowerPools)>();
        let (lapse, is_fresh) = (effects.next_end(), hits.is_full() && pools.are_full());
        let next_hour = (now / hour + 1).saturating_mul(hour);
        let due = if current.held { next_hour } else { next_hour.min(current.ends).min(lapse) };
        now = driver.world.resource_mut::<Clock>().move_to(due.clamp(now, time));
        if current.held {
            driver.run(Step::Hold);
        } else if !is_fresh {
            driver.run(Step::Elapse);
        }
        if now < due {
            break;
        }
        let ending = Step::ending(current.action).filter(|_| current.ends <= now && !current.held);
        for step in [ending, (now == next_hour).then_some(Step::Hour)].into_iter().flatten() {
            driver.run(step);
            if !step.is_routine() {
                driver.world.run_schedule(Rebuild::Grant);
            }
        }
        driver.settle();
    }
}

/// Brings the hero up to date with whatever has been changed, and lets them take up their work.
pub fn settle(world: &mut World) {
    world.run_schedule(Rebuild::Grant);
    Driver::new(world).settle();
}

/// Runs steps. It keeps each one's schedule until it is dropped, which saves two lookups an event.
struct Driver<'w> {
    world: &'w mut World,
    hero: Entity,
    schedules: EnumMap<Step, Option<Schedule>>,
}

impl<'w> Driver<'w> {
    fn new(world: &'w mut World) -> Self {
        Self { hero: world.resource::<Roster>().hero(), world, schedules: EnumMap::default() }
    }

    fn hero(&self) -> EntityRef<'_> {
        self.world.entity(self.hero)
    }

    fn run(&mut self, step: Step) {
        let take = || {
            self.world
                .resource_mut::<Schedules>()
                .remove(step)
                .expect("each step has a schedule, and is not under way")
        };
        self.schedules[step].get_or_insert_with(take).run(self.world);
    }

    fn settle(&mut self) {
        self.run(Step::Reckon);
        if self.world.resource::<Expedition>().fight().is_some() {
            return self.run(Step::FightOn);
        }
        let reckoned = self.world.increment_change_tick();
        self.run(Step::Choose);
        if self.has_news_since(reckoned) {
            self.run(Step::Reckon);
        }
    }

    /// A save holds no messages and no change ticks, so none may be left waiting when an event ends.
    fn has_news_since(&self, tick: Tick) -> bool {
        let (hero, now) = (self.hero(), self.world.read_change_tick());
        [hero.get_change_ticks::<Effects>(), hero.get_change_ticks::<Equipment>()]
            .iter()
            .flatten()
            .any(|ticks| ticks.is_changed(tick, now))
            || !self.world.resource::<Messages<Lesson>>().is_empty()
            || !self.world.resource::<Messages<Did>>().is_empty()
    }
}

impl Drop for Driver<'_> {
    fn drop(&mut self) {
        let mut schedules = self.world.resource_mut::<Schedules>();
        for schedule in self.schedules.values_mut().filter_map(Option::take) {
            schedules.insert(schedule);
        }
    }
}
