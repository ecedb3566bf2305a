//! One jump, any slices and a reload all give the same hero.

use proptest::prelude::*;

use super::prepared::*;

/// Goes through text, so that whatever a save leaves out is really lost.
fn reloaded(game: Game) -> Game {
    let hero = game.hero().snapshot();
    let text = CONTENT.with_ids(|| ron::to_string(&hero)).unwrap();
    Game::restore(&CONTENT, CONTENT.with_ids(|| ron::from_str(&text)).unwrap())
}

/// Has spells to keep up, a rune, a wand, provisions and an apprentice, and is close to many ranks.
fn busy(class: &str, seed: u64) -> Game {
    let kept = ["ember_cloak", "forge_heat", "call_stoat"].map(id::<Spell>);
    let hero = a(class).seed(seed).at_grade(grade(1)).level(6).gold(20_000).travelled();
    let hero = kept.iter().fold(hero, |hero, &spell| hero.knowing(spell));
    let provisions =
        ["healing_potion", "cutpurse_liniment", "scroll_of_minor_heal"].map(id::<Item>);
    let hero = provisions.iter().fold(hero, |hero, &item| hero.carrying(item, 5));
    let hero = hero.supplied(job("brew_healing_potion"), 20).carrying(id("rune_of_warding"), 2);
    let mut game = hero.wearing(id("worn_jerkin")).wearing(id("wand_of_mending")).game();
    kept.iter().for_each(|&spell| game.ask(MagicIntent::KeepUp(spell, true)));
    provisions.iter().for_each(|&item| game.ask(CityIntent::SetPolicy(item, Policy::Use)));
    game.ask(CityIntent::Hire(skill("cooking")));
    game.ask(MagicIntent::Inscribe(id("rune_of_warding")));
    game
}

fn activities() -> Vec<Activity> {
    let tasks =
        ["draw_nails", "sweep_roofs", "knucklebones", "brew_healing_potion", "sleeping_drunk"];
    let others = [
        Activity::Heist(id("rent_box"), 3),
        Activity::Delve(id("wine_cellar"), 0),
        Activity::Delve(id("wine_cellar"), 2),
        Activity::Delve(id("sewers"), 2),
        Activity::Drill(id("spark")),
        Activity::Pray(id("hearth_blessing")),
        Activity::Meditate,
        Activity::Sleep,
    ];
    tasks.map(task).into_iter().chain(others).collect()
}

fn any_step() -> impl Strategy<Value = (Activity, Until)> {
    let until =
        prop_oneof![(1..20u32).prop_map(Until::Times), (1..5 * MINUTE).prop_map(Until::For)];
    (prop::sample::select(activities()), until)
}

proptest! {
    #![proptest_config(seeded_cases(64))]

    #[test]
    fn a_plan_ends_the_same_in_one_jump_in_slices_and_across_reloads(
        class in prop::sample::select(&CLASSES[..]),
        seed: u64,
        steps in prop::collection::vec(any_step(), 1..6),
        slices in prop::collection::vec(prop_oneof![1..3 * SECOND, 1..3 * MINUTE], 10..40),
    ) {
        let [mut jumped, mut sliced, mut saved] = [(); 3].map(|()| {
            let mut game = busy(class, seed);
            game.ask(PlanEdit::Loop(true));
            steps.iter().for_each(|&(activity, until)| game.plan(activity, until));
            game
        });
        jumped.advance_by(slices.iter().sum());
        for &slice in &slices {
            sliced.advance_by(slice);
            saved.advance_by(slice);
            saved = reloaded(saved);
        }
        prop_assert_eq!(hash(&sliced), hash(&jumped));
        prop_assert_eq!(hash(&saved), hash(&jumped));
    }
}

#[test]
fn a_reload_in_every_round_with_a_ward_up_changes_nothing() {
    let [mut kept, mut saved] = [(); 2].map(|()| {
        let mut game = busy("mage", 1);
        game.ask(Start(Activity::Delve(id("wine_cellar"), 2)));
        game
    });
    let mut warded_rounds = 0;
    for _ in 0..200 {
        kept.advance_by(1700);
        saved.advance_by(1700);
        saved = reloaded(saved);
        assert_eq!(hash(&saved), hash(&kept));
        let hero = saved.hero();
        let warded = hero.body().effects.iter().any(|held| matches!(held.effect, Effect::Ward(_)));
        warded_rounds += usize::from(warded && hero.fight().is_some());
    }
    assert!(warded_rounds > 10);
}

#[test]
fn what_a_kept_spell_teaches_survives_a_reload() {
    let forge_heat = id("forge_heat");
    let mut game = a("mage").knowing(forge_heat).game();
    game.ask(MagicIntent::KeepUp(forge_heat, true));
    game.ask(Start(task("draw_nails")));
    let saved = reloaded(game);
    assert!(saved.hero().skills.study(list("fire_law")).xp.0 > 0);
    assert!(saved.hero().medals.contains(&id("first_spark")));
}

#[test]
fn eight_hours_away_cross_ranks_and_a_blessings_end_as_eight_hours_watched_do() {
    let [mut away, mut watched] = [(); 2].map(|()| {
        let mut game = a("ranger").level(3).gold(100).travelled().game();
        game.plan(Activity::Pray(id("orrs_shoulder")), Until::Times(1));
        game.plan(task("split_inn_logs"), Until::Forever);
        game
    });
    away.advance_by(8 * HOUR);
    (0..8 * HOUR / 750).for_each(|_| watched.advance_by(750));
    assert_eq!(hash(&away), hash(&watched));
    let hero = away.hero();
    assert!(hero.skills.ranks(skill("woodcutting")) > 3);
    assert_eq!((hero.deeds.count(Deed::Blessings), hero.body().effects.iter().len()), (1, 0));
}

#[test]
fn a_time_in_the_past_changes_nothing() {
    let mut game = busy("bard", 1);
    game.advance_by(HOUR);
    let before = hash(&game);
    game.advance_to(MINUTE);
    assert_eq!((game.now(), hash(&game)), (HOUR, before));
}
