//! Abilities, statuses and triggers.

use super::yard::*;
use crate::play::prepared::*;

#[test]
fn a_status_stacks_to_its_limit_and_each_stack_counts() {
    let mut game = bout(r#"(Always, Do("y_whet")), (Always, Do("y_jab"))"#, &["post"]);
    for held in [1, 2, 3, 3] {
        assert!(used_by(HERO, &game.round()).contains(&"jab"), "a swift ability takes no round");
        assert_eq!(stacks(&game, HERO, "keen"), held);
        assert_eq!(game.hero().aspect(Aspect::Attack), 7 * i32::from(held));
    }
}

#[test]
fn only_the_first_swift_line_that_applies_is_followed() {
    let lines = r#"(Always, Do("y_shout")), (Always, Do("y_whet")), (Always, Do("y_jab"))"#;
    assert_eq!(used_by(HERO, &bout(lines, &["post"]).round()), ["shout", "jab"]);
}

#[test]
fn an_ability_waits_for_its_price_and_then_for_its_rest() {
    let lines = r#"(Always, Do("y_whet")), (Always, Do("y_finish")), (Always, Do("y_jab"))"#;
    let mut game = bout(lines, &["post"]);
    let blows = [(); 6].map(|()| damage_in_round(&mut game)[FOE] / might());
    assert_eq!(blows, [1, 3, 1, 1, 1, 3]);
    assert_eq!(stacks(&game, HERO, "keen"), 1);
    assert_eq!(game.hero().scene().bar_to(HERO, FOE, y("finish")), Some(Bar::Resting(3)));
    assert!(game.apply(CombatIntent::Order(Some(Move::Do(y("finish"))))).is_err());
}

#[test]
fn a_hero_uses_no_ability_that_is_not_yet_theirs() {
    let lines = r#"(Always, Do("y_late")), (Always, Do("y_answer")), (Always, Do("y_jab"))"#;
    assert_eq!(used_by(HERO, &bout(lines, &["post"]).round()), ["jab"]);
    let grown = edited(novice(lines), |hero| hero.career.level = 9);
    assert_eq!(used_by(HERO, &against(grown, &["post"]).round()), ["late"]);
}

#[test]
fn a_status_lapses_after_its_rounds_and_changes_damage_until_then() {
    let mut game = bout(r#"(Always, Do("y_zap"))"#, &["post"]);
    game.ask(CombatIntent::Order(Some(Move::Do(y("douse")))));
    assert_eq!([(); 4].map(|()| damage_in_round(&mut game)[FOE] / might()), [0, 2, 2, 1]);
}

#[test]
fn one_status_turns_into_another_by_its_own_trigger() {
    let lines = r#"(Target(Has("y_wet")), Do("y_chill")), (Always, Do("y_douse"))"#;
    let mut game = bout(lines, &["jabber"]);
    game.round();
    game.round();
    assert_eq!([stacks(&game, FOE, "wet"), stacks(&game, FOE, "iced")], [0, 1]);
    let events = game.round();
    assert!(events.iter().any(|event| matches!(event, CombatEvent::Hindered(..))));
    assert!(used_by(FOE, &events).is_empty());
}

#[test]
fn triggers_that_answer_each_other_come_to_an_end() {
    let mut game = novice(r#"(Always, Do("y_jab"))"#);
    game.ask(CombatIntent::FollowPath(y("spiteful")));
    let events = against(game, &["mirror"]).round();
    let answers = |seat| used_by(seat, &events).iter().filter(|&&name| name == "answer").count();
    assert_eq!([answers(FOE), answers(HERO)], [2, 1]);
}

#[test]
fn nothing_of_a_status_or_a_rest_outlasts_the_fight() {
    let mut game = bout(
        r#"(Always, Do("y_whet")), (Always, Do("y_finish")), (Always, Do("y_jab"))"#,
        &["dummy"],
    );
    game.play_until(|hero| hero.fight().is_none());
    assert_eq!(stacks(&game, HERO, "keen"), 0);
    assert!(game.hero().body().tempo.is_fresh());
}

#[test]
fn the_odds_shown_for_an_ability_are_those_rolled() {
    const TRIES: usize = 3000;
    for key in ["lunge", "glare"] {
        let mut game = bout(&format!(r#"(Always, Do("y_{key}"))"#), &["post"]);
        let (_, shown) = game.hero().scene().ability_prospects(HERO, FOE, y(key)).next().unwrap();
        let landed = (0..TRIES).filter(|_| {
            game.patch_up();
            game.round().iter().any(|event| match event {
                CombatEvent::Attack { maneuver, .. } => maneuver.outcome.succeeded(),
                CombatEvent::Resist { result, .. } => *result == Resistance::Full,
                _ => false,
            })
        });
        let chance = match shown {
            Prospect::Attack(odds) => odds.success(),
            Prospect::Resistance(odds) => odds[Resistance::Full],
            other => panic!("{other:?}"),
        };
        assert_rate(landed.count(), TRIES, chance);
    }
}

#[test]
fn a_path_takes_the_place_of_the_one_before_with_its_lines() {
    let mut game = novice(r#"(HitsBelow(10), Flee), (Always, Strike)"#);
    let refusal = Refusal::Needs(Requirement::Level(2));
    assert_eq!(game.apply(CombatIntent::FollowPath(y("noisy"))), Err(refusal));
    let mut game = edited(game, |hero| hero.career.level = 2);
    game.ask(CombatIntent::FollowPath(y("spiteful")));
    game.ask(CombatIntent::FollowPath(y("noisy")));
    let (hero, lines) =
        (game.hero(), r#"[(HitsBelow(10), Flee), (Always, Do("y_shout")), (Always, Strike)]"#);
    assert_eq!(hero.tactics.0, written::<Vec<Tactic>>(lines));
    assert!(
        hero.body().style.triggers.is_empty() && hero.body().style.abilities.contains(&y("call"))
    );
}
