//! Single systems in a bare `App`, with no plugin of the game's: a few components, and the number.

use std::collections::BTreeSet;

use bevy::prelude::{App, Bundle, Component, Entity, IntoScheduleConfigs, Update};
use enum_map::EnumMap;

use super::prepared::*;

/// More than any spell here can take.
const STURDY: u32 = 10_000;
const MIGHT: u64 = 200;

fn bare_app() -> App {
    let mut app = App::new();
    app.insert_resource(CONTENT.clone());
    app
}

fn part<C: Component>(app: &App, entity: Entity) -> &C {
    app.world().get(entity).expect("it has this component")
}

/// A first-level Mage with no bonus from stats or gear, and their study of one skill.
fn spawn_student(app: &mut App, key: &str, practice: u16, more: impl Bundle) -> (Entity, Entity) {
    let identity = Identity { name: "Isolde".into(), class: id("mage"), playtest: false };
    let bonuses = (StatBonuses::default(), Modifiers::default(), Effects::default());
    let career = Career { level: 1, school: None };
    let hero = app.world_mut().spawn((identity, career, bonuses, StudyIndex::default(), more)).id();
    let study = (StudyOf(hero), Studied(skill(key).into()), Ranks { practice, bought: 0 });
    (hero, app.world_mut().spawn(study).id())
}

/// A smith with 20 in each stat, after so many four-second actions at the first grade.
/// Each is worth 10 XP, and 0.27 of a point in Strength and Intelligence.
fn smith_after(actions: usize, ranks: u16, level_xp: u64) -> (App, Entity, Entity) {
    let mut app = bare_app();
    app.init_resource::<Tally>().add_message::<Lesson>().add_message::<Did>();
    // The system's commands write a new rank or level in the chronicle.
    app.init_resource::<Clock>().init_resource::<Chronicle>();
    app.add_systems(Update, award_practice_xp);
    let stats = Stats::new(EnumMap::from_fn(|_| 20));
    let learner = (Player, stats, Deeds::default(), LevelXp(level_xp), DevelopmentPoints(0));
    let (hero, study) = spawn_student(&mut app, "blacksmithing", ranks, learner);
    let lesson = Lesson::new(&CONTENT, skill("blacksmithing"), grade(0), 4 * SECOND);
    app.world_mut().write_message_batch(vec![lesson; actions]);
    app.update();
    (app, hero, study)
}

#[test]
fn a_lesson_gives_its_grades_xp_to_the_skill_and_to_the_level() {
    let (app, hero, study) = smith_after(1, 0, 0);
    assert_eq!(part::<PracticeXp>(&app, study).0, 10 * 100);
    assert_eq!(part::<LevelXp>(&app, hero).0, 10 * 100);
}

#[test]
fn thirty_xp_make_the_first_rank_and_each_rank_past_the_grade_takes_a_twentieth_off() {
    let (app, _, study) = smith_after(4, 0, 0);
    assert_eq!(part::<Ranks>(&app, study).practice, 1);
    assert_eq!(part::<PracticeXp>(&app, study).0, 10 * 95);

    let (app, _, study) = smith_after(1, 6, 0);
    assert_eq!(part::<PracticeXp>(&app, study).0, 10 * (100 - 6 * 5));
}

#[test]
fn practice_trains_the_skills_own_stats_and_no_other() {
    let (app, hero, _) = smith_after(5, 0, 0);
    let stats = part::<Stats>(&app, hero);
    for (stat, &value) in &stats.values {
        let gained = if matches!(stat, Stat::Strength | Stat::Intelligence) { 5 * 5 } else { 0 };
        assert_eq!(value * 1000 + i64::from(stats.thousandths[stat]), 20_000 + gained, "{stat:?}");
    }
}

#[test]
fn the_second_level_takes_350_xp_and_brings_five_dp_and_the_intelligence_bonus() {
    let (app, hero, _) = smith_after(1, 0, 344 * 100);
    assert_eq!((part::<Career>(&app, hero).level, part::<LevelXp>(&app, hero).0), (2, 4 * 100));
    assert_eq!(part::<DevelopmentPoints>(&app, hero).0, 5 + 10);
}

/// The PP that come back to an empty pool of 1000.
fn regained(meditation_ranks: u16, action: Action, elapsed: Millis) -> u32 {
    let mut app = bare_app();
    app.insert_resource(Clock { now: elapsed, elapsed, weather_seed: 0 });
    app.insert_resource(CurrentAction::new(action, 0, elapsed));
    app.add_systems(Update, (set_recovery_rates, regenerate_power).chain());
    let mut pools = PowerPools::default();
    pools[Realm::Essence] = Pool::full(1000);
    pools[Realm::Essence].lose(1000);
    let caster = (pools, Renewal::default(), RecoveryRates::default());
    let (hero, _) = spawn_student(&mut app, "meditation", meditation_ranks, caster);
    app.update();
    part::<PowerPools>(&app, hero)[Realm::Essence].current()
}

#[test]
fn a_tenth_of_a_pool_returns_each_game_hour_until_it_is_full() {
    let hours = [1, 3, 11].map(|hours| regained(0, Action::Idle, hours * game_hour()));
    assert_eq!(hours, [100, 300, 1000]);
}

#[test]
fn each_point_of_meditations_bonus_adds_a_hundredth_to_regeneration() {
    for (ranks, bonus) in [(1, 5), (10, 50), (20, 80)] {
        assert_eq!(regained(ranks, Action::Idle, game_hour()), 100 + bonus);
    }
}

#[test]
fn meditating_multiplies_regeneration_by_eight() {
    assert_eq!(regained(10, Action::Meditate, game_hour() / 2), 8 * (100 + 50) / 2);
}

/// A fight in which the hero has chosen to cast at the first of these foes, and a clone of its dice.
fn casting_at(cast: Cast, foes: Vec<CombatStats>, seed: u64) -> (App, Vec<Entity>, Dice) {
    let (mut app, dice) = (bare_app(), Dice::seeded(seed));
    let mut delve = Delve::new(id("wine_cellar"), 0);
    delve.fight = Some(Fight::default());
    app.insert_resource(dice.clone()).insert_resource(Expedition(Some(delve)));
    app.init_resource::<Clock>().init_resource::<Round>();
    app.add_message::<Lesson>().add_message::<Did>();
    let fighter = |index, creature| (Seat { index, creature }, Hits(Pool::full(STURDY)));
    let world = app.world_mut();
    world.spawn((fighter(HERO, None), Act::cast(&CONTENT, cast, None, FOE)));
    let spawn = |(seat, stats)| world.spawn((fighter(seat, Some(foe("cellar_rat"))), stats)).id();
    let foes = (FOE..).zip(foes).map(spawn).collect();
    (app, foes, dice)
}

/// The hits that a fighter has lost to the spell itself, and whether a critical came with it.
fn harm_to(app: &App, fighter: Entity) -> (u64, bool) {
    let seat = part::<Seat>(app, fighter).index;
    let critical = app.world().resource::<Round>().events.iter().find_map(|event| match *event {
        CombatEvent::Critical { on, damage, .. } if on.seat == seat => Some(damage),
        _ => None,
    });
    let lost = u64::from(STURDY - part::<Hits>(app, fighter).current());
    (lost - critical.unwrap_or(0), critical.is_some())
}

#[test]
fn a_bolt_is_a_roll_plus_directed_spells_less_defence_and_strikes_only_its_target() {
    let (directed_spells, defence) = (45, 55);
    let spark =
        Cast { spell: id("spark"), skill: 0, might: MIGHT, force: 0, aim: (directed_spells, 1) };
    let full = MIGHT * 114 / 100;
    let mut seen = BTreeSet::new();
    for seed in 0..100 {
        let foes = [(); 2].map(|()| CombatStats { defence, ..CombatStats::default() });
        let (mut app, foes, mut dice) = casting_at(spark, foes.into(), seed);
        app.add_systems(Update, resolve_bolts).update();

        let expected = match dice.roll(CONTENT.rules.open_ended).total + directed_spells - defence {
            ..0 => (0, false),
            0..=20 => (full / 2, false),
            21..80 => (full, false),
            80.. => (full, true),
        };
        assert_eq!(harm_to(&app, foes[0]), expected, "seed {seed}");
        assert_eq!(harm_to(&app, foes[1]), (0, false), "seed {seed}");
        seen.insert(expected);
    }
    assert_eq!(seen.len(), 4, "a miss, a glance, a hit and a critical were all seen");
}

#[test]
fn each_foe_rolls_will_and_level_against_fifty_plus_a_balls_number_and_force() {
    let (force, level, wills) = (30, 4, [10, 45]);
    let ball = Cast { spell: id("fire_ball"), skill: 0, might: MIGHT, force, aim: (0, 1) };
    let (against, full) = (50 + i32::from(CONTENT[ball.spell].number) + force, MIGHT * 97 / 100);
    let mut seen = BTreeSet::new();
    for seed in 0..100 {
        let foes = wills.map(|will| CombatStats { will, level, ..CombatStats::default() });
        let (mut app, foes, mut dice) = casting_at(ball, foes.into(), seed);
        app.add_systems(Update, resolve_balls).update();

        for (foe, will) in foes.into_iter().zip(wills) {
            let margin = dice.roll(CONTENT.rules.open_ended).total + will + level - against;
            let expected @ (_, critical) = match margin {
                ..=-50 => (full, true),
                -49..0 => (full, false),
                0..=20 => (full / 2, false),
                21.. => (0, false),
            };
            assert_eq!(harm_to(&app, foe), expected, "seed {seed}, Will {will}");
            seen.insert((will, expected));
            // A critical draws dice of its own, so the clone no longer tells the next roll.
            if critical {
                break;
            }
        }
    }
    assert_eq!(seen.len(), 2 * 4, "each foe met each of the four results");
}
