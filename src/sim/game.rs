//! A hero's world, and the one path by which time passes in it.

use bevy::{ecs::system::SystemState, prelude::*};
use enum_map::EnumMap;

use super::*;
use crate::{
    content::{Class, Content, Id},
    rules::Millis,
};

/// What decides when the next event is, and whether the time until then changes anything.
type Pulse =
    (&'static mut Clock, &'static Doing, &'static Effects, &'static Hits, &'static PowerPools);

/// A headless Bevy app that holds one hero.
pub struct Game {
    app: App,
    /// Held outside the world, which saves a lookup on every event.
    schedules: EnumMap<Step, Schedule>,
    access: SystemState<HeroParam<'static, 'static>>,
    pulse: QueryState<Pulse>,
    hero: Entity,
    content: Content,
}

impl Game {
    pub fn new(content: &Content, name: &str, class: Id<Class>, seed: u64) -> Self {
        let mut game = Self::restore(content, Snapshot::newcomer(content, name, class, seed));
        game.hero().start_career();
        game.run(Step::Settle);
        game
    }

    pub fn restore(content: &Content, snapshot: Snapshot) -> Self {
        let content = &content.with_own_list(snapshot.scriptorium.published.as_ref());
        let mut app = App::empty();
        app.add_plugins((step::plugin, companions::plugin));
        let world = app.world_mut();
        let hero = snapshot.spawn(content, world);
        let mut declared = world.resource_mut::<Schedules>();
        let mut schedules = EnumMap::from_fn(|step| declared.remove(step).expect("it has systems"));
        // No system has commands to apply.
        schedules
            .values_mut()
            .for_each(|step: &mut Schedule| _ = step.set_apply_final_deferred(false));
        let (access, pulse) = (SystemState::new(world), world.query());
        let mut game = Self { app, schedules, access, pulse, hero, content: content.clone() };
        let mut hero = game.hero();
        hero.plan.name_steps();
        hero.release_unkeepable();
        hero.restore_derived();
        game
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The hero's components. The interface is handed only a shared borrow of this.
    pub fn hero(&mut self) -> Hero<'_> {
        self.access.get_mut(self.app.world_mut()).expect("a game has one hero").open()
    }

    pub fn now(&self) -> Millis {
        self.app.world().get::<Clock>(self.hero).expect("the hero has a clock").now
    }

    /// Does what the player asks, at the present moment, or says why not.
    pub fn apply(&mut self, intent: Intent) -> Result<(), Refusal> {
        let mut hero = self.hero();
        hero.allows(&intent)?;
        hero.obey(intent);
        self.settle();
        Ok(())
    }

    pub(super) fn settle(&mut self) {
        self.run(Step::Settle);
    }

    pub fn advance_by(&mut self, span: Millis) {
        self.advance_to(self.now().saturating_add(span));
    }

    /// Plays every event up to `time`. Live frames, time away and forecasts all come through here.
    pub fn advance_to(&mut self, time: Millis) {
        let hour = self.content.rules.calendar.hour();
        let mut now = self.now();
        while now < time {
            let (mut clock, &doing, effects, hits, pools) =
                self.pulse.get_mut(self.app.world_mut(), self.hero).expect("a game has a hero");
            let next_hour = (now / hour + 1).saturating_mul(hour);
            let due = if doing.held {
                next_hour
            } else {
                next_hour.min(doing.ends).min(effects.next_end())
            };
            let reached = due.clamp(now, time);
            (clock.elapsed, clock.now, now) = (reached - now, reached, reached);
            if doing.held {
                self.run(Step::Hold);
            } else if !(hits.is_full() && pools.are_full()) {
                self.run(Step::Elapse);
            }
            if now < due {
                break;
            }
            if let Some(step) =
                Step::ending(doing.action).filter(|_| doing.ends <= now && !doing.held)
            {
                self.run(step);
            }
            if now == next_hour {
                self.run(Step::Hour);
                self.list_research();
            }
            self.run(Step::Settle);
        }
    }

    /// Puts a list that has just been published into the hero's own catalog.
    fn list_research(&mut self) {
        let hero =
            self.access.get_mut(self.app.world_mut()).expect("it borrows no resource").open();
        if std::mem::take(&mut hero.scriptorium.unlisted) {
            hero.derived.stale = true;
            self.content = self.content.with_own_list(hero.scriptorium.published.as_ref());
            self.app.world_mut().entity_mut(self.hero).insert(Rulebook(self.content.clone()));
            self.hero().release_unkeepable();
        }
    }

    fn run(&mut self, step: Step) {
        self.schedules[step].run(self.app.world_mut());
    }
}
