//! What bears on a roll, and that the hero is told all of it.

use super::prepared::*;

fn term(game: &Game, check: Check, wanted: impl Fn(Origin) -> bool) -> i32 {
    game.hero()
        .explanations()
        .explain(check)
        .iter()
        .filter(|term| wanted(term.0))
        .map(|term| term.1)
        .sum()
}

fn in_weather(key: &str) -> Prepared {
    a("monk").travelled().at_hour(12).under(lasting(Effect::Weather(id(key)), 0))
}

#[test]
fn the_terms_of_every_check_add_up_to_its_modifier() {
    for class in CLASSES {
        let hero = a(class).at_grade(grade(12)).travelled().gold(RICH).knowing(id("forge_heat"));
        let mut game = hero.carrying(id("cutpurse_liniment"), 1).frozen();
        game.ask(Start(Activity::Pray(id("orrs_shoulder"))));
        game.play_out();
        game.ask(MagicIntent::Cast(id("forge_heat")));
        game.ask(CityIntent::Use(good("cutpurse_liniment")));
        for _ in 0..4 {
            let hero = game.hero();
            for check in CONTENT.tasks.ids().map(|task| job_of(task).check(&CONTENT)) {
                let sum: i32 = hero.explanations().explain(check).iter().map(|term| term.1).sum();
                assert_eq!(sum, hero.checks.modifier(check), "{class}: {check:?}");
            }
            game.advance_by(5 * game_hour());
        }
    }
}

#[test]
fn the_roll_is_made_with_the_modifier_that_was_shown() {
    let job = job("sweep_roofs");
    let mut game = a("paladin").game();
    game.ask(Start(Activity::Task(job)));
    for _ in 0..300 {
        game.play_until(|hero| hero.current.action == Action::Task(job));
        let ends = game.hero().current.ends;
        game.advance_to(ends - 1);
        let shown = game.hero().checks.modifier(job.check(&CONTENT));
        let maneuver = game.next_attempt().maneuver;
        // The hour, and with it night and weather, may turn in that last millisecond.
        assert!(maneuver.modifier == shown || ends.is_multiple_of(game_hour()));
        assert_eq!(maneuver.outcome, CONTENT.rules.maneuver.outcome(maneuver.total()));
    }
}

#[test]
fn a_blessing_a_song_and_a_potion_all_apply_each_by_its_source() {
    let (blessing, song, potion) = (id("merry_dancers"), id("hauling_shanty"), id("midnight_oil"));
    let (tang, aspects) = (id("tangs_patience"), [Aspect::Haste(id("craft"))]);
    let hero = a("bard").level(30).gold(RICH).travelled().knowing(song).carrying(potion, 1);
    let mut game = hero.frozen();
    let job = job("draw_nails");
    let (length, modifier) =
        (CONTENT[job.task].length(), game.hero().checks.modifier(job.check(&CONTENT)));
    for blessing in [blessing, tang] {
        game.ask(Start(Activity::Pray(blessing)));
        game.play_out();
    }
    game.ask(MagicIntent::Cast(song));
    game.ask(CityIntent::Use(Good::plain(potion)));

    let haste = game.hero().explanations().sources_of(&aspects);
    let origins: Vec<_> = haste.iter().map(|term| term.0).collect();
    assert_eq!(origins, [Source::Spell(song), Source::Item(potion)].map(Origin::Effect));
    let blessed = Origin::Effect(Source::Blessing(tang));
    let points = term(&game, job.check(&CONTENT), |origin| origin == blessed);
    assert!(points > 0);

    let began = game.now();
    let attempt = game.try_once(job);
    assert_eq!(attempt.maneuver.modifier, modifier + points);
    assert_eq!(attempt.at - began, eased(length, haste[0].1 + haste[1].1));
}

#[test]
fn three_sources_of_one_bonus_add_and_one_source_only_refreshes() {
    let (blessing, song) = (id("skerrys_blind_eye"), id("sentrys_eyes"));
    let hero = a("bard").level(30).gold(RICH).travelled().knowing(song).stats(1000);
    let mut game = hero.carrying(id("cutpurse_liniment"), 2).frozen();
    let (sneaking, subterfuge) = (skill("hiding"), [Aspect::Category(id("subterfuge"))]);
    let before = game.hero().checks.skill_bonus(sneaking);
    game.ask(Start(Activity::Pray(blessing)));
    game.play_out();
    for _ in 0..2 {
        game.advance_by(SECOND);
        game.ask(MagicIntent::Cast(song));
        game.ask(CityIntent::Use(good("cutpurse_liniment")));

        let hero = game.hero();
        let sources = hero.explanations().sources_of(&subterfuge);
        assert_eq!(sources.len(), 3);
        assert_eq!(
            hero.checks.skill_bonus(sneaking),
            before + sources.iter().map(|term| term.1).sum::<i32>()
        );
        let ends = hero.now + spell_duration(hero.catalog, hero.sheet.aspects, song);
        assert_eq!(hero.body().effects.end_of(Source::Spell(song)), Some(ends));
    }
    game.advance_by(DAY);
    assert_eq!(game.hero().checks.skill_bonus(sneaking), before);
}

#[test]
fn night_helps_a_thief_raises_prices_and_locks_nothing() {
    let [mut noon, mut midnight] =
        [12, 0].map(|hour| a("rogue").at_hour(hour).travelled().frozen());
    assert!(!noon.hero().sky.calendar.is_night() && midnight.hero().sky.calendar.is_night());
    for task in CONTENT.tasks.ids().map(|task| Activity::Task(job_of(task))) {
        assert_eq!(noon.hero().means.may_begin(task), midnight.hero().means.may_begin(task));
    }
    let sword = id("notched_sword");
    assert!(
        midnight.hero().prices().buying_price(sword) > noon.hero().prices().buying_price(sword)
    );

    let job = job("cellar_door");
    let cover = term(&midnight, job.check(&CONTENT), |origin| origin == Origin::Night);
    assert!(cover > 0);
    assert_eq!(
        midnight.try_once(job).maneuver.modifier,
        noon.try_once(job).maneuver.modifier + cover
    );
}

#[test]
fn weather_bears_on_outdoor_work_alone() {
    let modifier =
        |weather, task| in_weather(weather).frozen().try_once(job(task)).maneuver.modifier;
    assert!(modifier("blizzard", "pick_slag_heap") < modifier("snow", "pick_slag_heap"));
    assert!(modifier("clear", "pick_slag_heap") > modifier("snow", "pick_slag_heap"));
    assert_eq!(modifier("blizzard", "split_inn_logs"), modifier("clear", "split_inn_logs"));
}

#[test]
fn each_weather_of_the_season_comes_as_often_as_its_weight_and_draws_nothing_from_the_dice() {
    let finale = CONTENT.rules.finale;
    for (season, floors) in [(Season::Winter, 0), (Season::Spring, CONTENT[finale].depths())] {
        let mut game =
            a("monk").with(|hero| hero.record.floors_cleared.extend([(finale, floors)])).game();
        let (dice, spells) = (game.world().resource::<Dice>().clone(), 1000);
        let seen: Vec<_> = (0..spells)
            .map(|_| {
                game.advance_by(
                    u64::from(CONTENT.rules.calendar.hours_of_weather.get()) * game_hour(),
                );
                game.hero().sky.weather()
            })
            .collect();
        let weight =
            |weather: &Weather| if weather.season == season { weather.weight.get() } else { 0 };
        let total: u32 = CONTENT.weather.iter().map(|(_, weather)| weight(weather)).sum();
        for (id, weather) in CONTENT.weather.iter() {
            let count = seen.iter().filter(|&&seen| seen == id).count();
            assert_rate(count, spells, f64::from(weight(weather)) / f64::from(total));
        }
        assert_eq!(*game.world().resource::<Dice>(), dice);
    }
}

#[test]
fn armour_hampers_a_thief_and_skill_in_it_eases_that() {
    let (cuirass, check) = (id("dented_cuirass"), job("cellar_door").check(&CONTENT));
    let penalty = |ranks| {
        let game = a("rogue").wearing(cuirass).ranks(skill("heavy_armor"), ranks).game();
        term(&game, check, |origin| origin == Origin::Gear(cuirass))
    };
    assert_eq!((penalty(0), penalty(30)), (-15, -8));
}

#[test]
fn quality_raises_a_pieces_bonuses_and_leaves_its_penalties() {
    let game = a("rogue").game();
    let hero = game.hero();
    let legendary = Good { quality: Quality::Legendary, ..good("dented_cuirass") };
    let strength = i32::from(CONTENT.rules.quality.0[Quality::Legendary].strength);
    let plain = hero.sources().gear_modifiers(good("dented_cuirass"));
    for ((_, plain), (_, fine)) in plain.zip(hero.sources().gear_modifiers(legendary)) {
        assert_eq!(fine, if plain > 0 { plain * strength / 100 } else { plain });
    }
}
