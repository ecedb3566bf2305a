//! What a programmer who knows Bevy may do to the game from outside.

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::{
        Add, App, AssetApp, AssetPlugin, AssetServer, Commands, Component, Entity,
        IntoScheduleConfigs, MinimalPlugins, On, Query, Single, Update, With, World,
    },
};
use skara_brae::{
    content::{Aspect, Deed},
    rules::{HOUR, MINUTE},
    save::{Save, state_hash},
    sim::prelude::*,
};

use crate::support::{CONTENT, hash, id, newcomer};

#[derive(Component)]
struct Badge;

fn veteran() -> Snapshot {
    let bytes = include_bytes!("../fixtures/format-1/mage-mid-fight.ron");
    Save::read(&CONTENT, "veteran", bytes).unwrap().hero
}

/// Moves every other study and fighter to another table.
fn pin_badges(app: &mut App) {
    app.add_observer(|added: On<Add, (Studied, Seat)>, mut commands: Commands| {
        if added.entity.index_u32().is_multiple_of(2) {
            commands.entity(added.entity).insert(Badge);
        }
    });
}

#[test]
fn a_strangers_component_on_skills_and_fighters_changes_nothing() {
    let mut games =
        [Game::restore(&CONTENT, veteran()), Game::restore_with(&CONTENT, veteran(), pin_badges)];
    games.iter_mut().for_each(|game| game.advance_by(2 * HOUR));
    let world = games[1].world_mut();
    assert!(world.query::<&Badge>().iter(world).count() > 40);
    assert!(games[1].hero().tally.fights > 100);
    assert_eq!(hash(&games[0]), hash(&games[1]));
}

#[test]
fn foes_are_spawned_and_despawned() {
    let mut game = newcomer("warrior", 1);
    let fighters = |game: &mut Game| {
        let world = game.world_mut();
        world.query_filtered::<Entity, With<Seat>>().iter(world).collect::<Vec<_>>()
    };
    let alone = fighters(&mut game);
    assert_eq!(alone.len(), 1);
    game.apply(Start(Activity::Delve(id("wine_cellar"), 0))).unwrap();
    while game.hero().fight().is_none() {
        game.advance_to(game.hero().current.ends);
    }
    let foe = fighters(&mut game).into_iter().find(|fighter| *fighter != alone[0]).unwrap();
    game.advance_by(10 * MINUTE);
    assert!(game.world().get_entity(foe).is_err());
}

#[test]
fn a_change_to_a_component_reaches_all_that_is_derived_from_it() {
    let mut game = newcomer("mage", 1);
    let measure = |game: &Game| {
        let (hero, body) = (game.hero(), game.hero().body());
        (body.combat.bolts.0, body.hits.max(), body.pools[hero.class().realm.unwrap()].max())
    };
    let before = measure(&game);
    let bolts = game.hero().skills.entity(CONTENT.rules.skills.bolts).unwrap();
    game.world_mut().get_mut::<Ranks>(bolts).unwrap().practice += 1;
    settle(game.world_mut());
    assert_eq!(measure(&game), (before.0 + 5, before.1, before.2));

    hero_mut::<Stats>(game.world_mut()).values.values_mut().for_each(|stat| *stat *= 100);
    settle(game.world_mut());
    let after = measure(&game);
    assert!(after.0 > before.0 + 5 && after.1 > before.1 && after.2 > before.2);
}

#[derive(Clone, Debug, PartialEq)]
struct WearBadge;

impl Intent for WearBadge {
    fn check(&self, hero: &Hero) -> Verdict {
        require(!hero.entity.contains::<Badge>(), Refusal::AlreadyDone)
    }

    fn carry_out(self, world: &mut World) {
        let hero = world.resource::<Roster>().hero();
        world.entity_mut(hero).insert(Badge);
    }
}

#[test]
fn a_plugin_brings_an_intent_and_a_bonus_that_the_odds_explain() {
    const ORIGIN: Origin = Origin::Rule("Badge");
    let skill = CONTENT.rules.skills.exams;
    let grant = move |wearers: Query<&mut Grants, bevy::prelude::Added<Badge>>| {
        for mut grants in wearers {
            grants.insert("badge", vec![(ORIGIN, Aspect::Skill(skill), 7)]);
        }
    };
    let plugin = move |app: &mut App| _ = app.add_systems(Rebuild::Grant, grant);
    let mut game = Game::restore_with(&CONTENT, newcomer("bard", 1).hero().snapshot(), plugin);
    let before = game.hero().checks.skill_bonus(skill);
    assert_eq!(game.apply(WearBadge), Ok(()));
    assert_eq!(game.apply(WearBadge.any()), Err(Refusal::AlreadyDone));
    assert_eq!(game.hero().checks.skill_bonus(skill), before + 7);
    assert!(game.hero().explanations().explain_skill(skill).contains(&(ORIGIN, 7)));
}

#[test]
fn a_system_in_a_public_set_changes_regeneration() {
    let still =
        |mut rates: Single<&mut RecoveryRates>| rates.power.values_mut().for_each(|rate| *rate = 0);
    let plugin =
        move |app: &mut App| _ = app.add_systems(Step::Elapse, still.in_set(Elapsing::Adjust));
    let mut drained = newcomer("mage", 1).hero().snapshot();
    drained
        .fighters
        .get_mut(&HERO)
        .unwrap()
        .pools
        .values_mut()
        .for_each(|pool| pool.lose(u64::MAX));
    let games =
        [Game::restore(&CONTENT, drained.clone()), Game::restore_with(&CONTENT, drained, plugin)];
    let full = games.map(|mut game| {
        game.advance_by(HOUR);
        game.hero().body().pools.are_full()
    });
    assert_eq!(full, [true, false]);
}

#[test]
fn the_game_runs_in_a_host_app_that_has_its_own_assets_and_frames() {
    let source = || Box::new(MemoryAssetReader { root: Dir::default() }) as _;
    let mut app = App::new();
    app.register_asset_source(AssetSourceId::Default, AssetSourceBuilder::new(source))
        .add_plugins((MinimalPlugins, AssetPlugin::default(), SkaraBraePlugin(CONTENT.clone())))
        .add_systems(Update, |world: &mut World| {
            advance_to(world, world.resource::<Clock>().now + MINUTE)
        });
    veteran().spawn(app.world_mut());
    (0..30).for_each(|_| app.update());

    let mut game = Game::restore(&CONTENT, veteran());
    game.advance_by(30 * MINUTE);
    let hosted = Hero::of(app.world());
    assert_eq!(state_hash(hosted.catalog, &hosted.snapshot()), hash(&game));
    assert!(app.world().contains_resource::<AssetServer>());
}

#[test]
fn the_core_plays_without_the_companion_systems_and_keeps_their_state() {
    let (mut app, before) = (App::new(), veteran());
    app.add_plugins(CorePlugin(CONTENT.clone()));
    before.clone().spawn(app.world_mut());
    advance_to(app.world_mut(), before.clock.now + HOUR);

    let hero = Hero::of(app.world());
    assert!(hero.deeds.count(Deed::FightsWon) > before.record.count(Deed::FightsWon));
    assert_eq!(hero.hall().values, before.hall.values);
    assert!(!before.hall.values.is_empty() && hero.get::<FightRules>().is_empty());
    let session = Pursuit::Session(*before.hall.values.keys().next().unwrap());
    assert_eq!(hero.allows(&Start(Activity::Pursuit(session))), Err(Refusal::Unavailable));
}

#[test]
fn a_game_goes_on_in_another_thread() {
    let [mut here, mut sent] = [(); 2].map(|()| Game::restore(&CONTENT, veteran()));
    here.advance_by(10 * MINUTE);
    sent.advance_by(5 * MINUTE);
    let thread = std::thread::spawn(move || {
        sent.advance_by(5 * MINUTE);
        sent
    });
    assert_eq!(hash(&thread.join().unwrap()), hash(&here));
}
