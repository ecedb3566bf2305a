//! The game as a plugin for any `App`, and as a world of its own.

use bevy::{
    app::Plugins,
    prelude::{App, Plugin, World},
};

use super::{character, city, combat, engine, journal, magic, plan, skills};
use crate::{
    content::{Class, Content, Id},
    rules::Millis,
    sim::{
        Hero,
        character::{DevelopmentPoints, OpenDistricts},
        city::{Good, Pack, equip},
        combat::Roster,
        companions::CompanionsPlugin,
        engine::{
            Clock, Intent, ReviewDue, Verdict, advance_to, apply, hero_mut, run_once, settle,
        },
        saved::Snapshot,
        skills::Frozen,
    },
};

/// The rules without the companion systems, by this content.
///
/// It adds schedules of its own and nothing to any other, and it needs no other plugin. Spawn a
/// hero with [`begin_career`] or [`Snapshot::spawn`], then call [`advance_to`] and [`apply`].
pub struct CorePlugin(pub Content);

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.0.clone()).add_plugins((
            engine::plugin,
            journal::plugin,
            character::plugin,
            skills::plugin,
            magic::plugin,
            combat::plugin,
            city::plugin,
            plan::plugin,
        ));
    }
}

/// The whole game: [`CorePlugin`] and [`CompanionsPlugin`].
pub struct SkaraBraePlugin(pub Content);

impl Plugin for SkaraBraePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((CorePlugin(self.0.clone()), CompanionsPlugin));
    }
}

/// Spawns a new hero, with their class's gear and their first level's DP.
pub fn begin_career(world: &mut World, name: &str, class: Id<Class>, seed: u64) {
    let content = world.resource::<Content>().clone();
    Snapshot::newcomer(&content, name, class, seed).spawn(world);
    hero_mut::<DevelopmentPoints>(world).0 = Hero::of(world).development().dp_a_level();
    for good in content[class].gear.iter().copied().map(Good::plain) {
        hero_mut::<Pack>(world).goods.put_in(good, 1);
        run_once(world, equip, good);
    }
    // The districts that are open from the start are no news.
    let hero = Hero::of(world);
    let open = content
        .districts
        .ids()
        .filter(|&district| hero.requirements.may_enter(district).is_ok())
        .collect();
    hero_mut::<OpenDistricts>(world).0 = open;
    world.write_message(ReviewDue);
    settle(world);
}

/// A world that holds one hero. It can be sent to another thread.
pub struct Game {
    world: World,
}

impl Game {
    /// A new hero.
    pub fn new(content: &Content, name: &str, class: Id<Class>, seed: u64) -> Self {
        Self::build(content, (), |world| begin_career(world, name, class, seed))
    }

    /// A hero as they were saved.
    pub fn restore(content: &Content, hero: Snapshot) -> Self {
        Self::restore_with(content, hero, ())
    }

    /// The same, under further plugins.
    pub fn restore_with<M>(content: &Content, hero: Snapshot, plugins: impl Plugins<M>) -> Self {
        Self::build(content, plugins, |world| hero.spawn(world))
    }

    fn build<M>(
        content: &Content,
        plugins: impl Plugins<M>,
        spawn: impl FnOnce(&mut World),
    ) -> Self {
        let mut app = App::empty();
        app.add_plugins(SkaraBraePlugin(content.clone())).add_plugins(plugins);
        let mut world = std::mem::take(app.world_mut());
        spawn(&mut world);
        Self { world }
    }

    /// For queries and resources that [`Hero`] does not offer.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Whatever is changed here is noticed at the next event or intent.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// The content that the hero plays by, with any list of their own.
    pub fn content(&self) -> &Content {
        self.world.resource()
    }

    /// The read-only view, which screens use.
    pub fn hero(&self) -> Hero<'_> {
        Hero::of(&self.world)
    }

    /// The game clock's time.
    pub fn now(&self) -> Millis {
        self.world.resource::<Clock>().now
    }

    /// Does what the player asks, at the present moment, or says why not.
    pub fn apply(&mut self, intent: impl Intent) -> Verdict {
        apply(&mut self.world, intent)
    }

    /// Plays on for a span of milliseconds.
    pub fn advance_by(&mut self, span: Millis) {
        self.advance_to(self.now().saturating_add(span));
    }

    /// Plays every event up to `time`.
    pub fn advance_to(&mut self, time: Millis) {
        advance_to(&mut self.world, time);
    }

    /// From now on the hero learns nothing, so every roll is by the hero as they are now.
    pub fn freeze(&mut self) {
        let hero = self.world.resource::<Roster>().hero();
        self.world.entity_mut(hero).insert(Frozen);
    }
}
