//! Phases, reinforcements, and the moves that monsters share with heroes.

use super::yard::*;
use crate::play::prepared::*;

const JAB: &str = r#"(Always, Do("y_jab"))"#;

#[test]
fn a_phase_begins_once_with_its_ability_and_brings_its_own_tactics() {
    let mut game = bout(JAB, &["changeling"]);
    let rounds = [(); 4].map(|()| used_by(FOE, &game.round()));
    assert_eq!(
        rounds,
        [vec!["dawdle"], vec!["dawdle", "second_wind"], vec!["answer"], vec!["answer"]]
    );
    assert_eq!((game.hero().fighters[FOE].tempo.phase, lost(&game, FOE)), (1, 2 * might()));
}

#[test]
fn one_who_calls_for_help_in_falling_leaves_the_fight_unwon() {
    let mut game = bout(JAB, &["splitter"]);
    game.round();
    assert_eq!(game.hero().fight().unwrap().foes_called, 1);
    game.round();
    assert!(game.hero().fight().is_none());
    assert_eq!(Vec::from_iter(game.hero().bestiary.kills.keys()), [&y("splitter")]);
}

#[test]
fn a_monster_that_flees_is_gone_and_leaves_nothing() {
    let mut game = bout(JAB, &["coward", "post"]);
    assert!(
        game.round().iter().any(|event| matches!(event, CombatEvent::Ran(who) if who.seat == FOE))
    );
    let hero = game.hero();
    assert!(hero.fighters.get(FOE).is_none() && hero.delve().unwrap().haul.items.is_empty());
}

#[test]
fn a_monster_casts_the_best_of_its_lists_that_its_level_allows() {
    let events = bout(JAB, &["scholar"]).round();
    let cast = events.iter().find_map(|event| match *event {
        CombatEvent::Attack { by, spell, .. } if by.seat == FOE => spell,
        _ => None,
    });
    assert_eq!(cast, YARD.find("spark"));
}

#[test]
fn a_monster_has_one_of_what_it_uses() {
    let mut game = bout(JAB, &["drinker"]);
    game.fighter_mut::<Hits>(FOE).lose(9000);
    let drank =
        [(); 3].map(|()| game.round().iter().any(|it| matches!(it, CombatEvent::Consumed(..))));
    assert_eq!(drank, [true, false, false]);
    assert!(game.hero().fight().unwrap().foes_mended > 0);
}
