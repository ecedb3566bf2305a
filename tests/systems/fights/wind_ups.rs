//! What shows a round ahead, and can be guarded against or broken.

use skara_brae::save::Save;

use super::yard::*;
use crate::play::prepared::*;

const DAWDLE: &str = r#"(Always, Do("y_dawdle"))"#;

fn taken_in_two_rounds(answer: &str, foe: &str) -> [u64; 2] {
    let mut game = bout(&format!("(Foe(WindingUp), {answer}), {DAWDLE}"), &[foe]);
    [(); 2].map(|()| damage_in_round(&mut game)[HERO])
}

#[test]
fn a_wind_up_shows_for_a_round_and_then_lands() {
    let mut game = bout(DAWDLE, &["slammer"]);
    assert_eq!(damage_in_round(&mut game)[HERO], 0);
    assert_eq!(game.hero().fighters[FOE].tempo.winding.unwrap().ability, y("slam"));
    assert_eq!(damage_in_round(&mut game)[HERO], 5 * might());
}

#[test]
fn a_guard_takes_off_its_share() {
    let guarding: &Status = &YARD[YARD.find::<Status>("guarding").unwrap()];
    let &(_, brace) = guarding.modifiers.iter().find(|it| it.0 == Aspect::Brace).unwrap();
    let through = percent(5 * might(), 100 - brace);
    let [_, taken] = taken_in_two_rounds(r#"Do("guard")"#, "slammer");
    assert!(taken > 0 && taken.abs_diff(through) <= 1, "{taken}, not {through}");
}

#[test]
fn an_interruption_breaks_only_what_is_not_steady() {
    assert_eq!(taken_in_two_rounds(r#"Do("y_kick")"#, "chanter"), [0, 0]);
    assert_eq!(taken_in_two_rounds(r#"Do("y_kick")"#, "slammer"), [0, 5 * might()]);
}

#[test]
fn enough_damage_breaks_it_and_too_little_does_not() {
    let second_round = |blow| {
        let lines = format!(r#"(Always, Do("y_whet")), (Foe(WindingUp), Do("{blow}")), {DAWDLE}"#);
        let mut game = bout(&lines, &["chanter"]);
        game.round();
        damage_in_round(&mut game)[HERO]
    };
    assert_eq!([second_round("y_jab"), second_round("y_finish")], [5 * might(), 0]);
}

#[test]
fn a_lost_round_breaks_it_too() {
    let mut game = bout(DAWDLE, &["chanter"]);
    game.round();
    game.fighter_mut::<Effects>(FOE).add(&YARD, lasting(Effect::Inflict(Condition::Stun), 0));
    assert!(game.round().iter().any(|event| matches!(event, CombatEvent::Broken { .. })));
    assert_eq!(lost(&game, HERO), 0);
}

#[test]
fn a_save_made_during_a_wind_up_plays_on_the_same() {
    let mut game =
        bout(r#"(Always, Do("y_whet")), (Always, Do("y_finish"))"#, &["slammer", "chanter"]);
    game.round();
    let text = Save::new(game.hero().snapshot(), 0).to_text(&YARD);
    let mut loaded = Save::read(&YARD, "a save", text.as_bytes()).unwrap().play(&YARD);
    loaded.freeze();
    assert_eq!(loaded.round(), game.round());
    assert_eq!(hash(&loaded), hash(&game));
}

#[test]
fn a_defeat_names_what_did_the_harm_and_the_bestiary_keeps_it() {
    let mut game = bout(DAWDLE, &["tyrant"]);
    game.play_until(|hero| hero.last_defeat.is_some());
    let (hero, source) = (game.hero(), Some(Source::Ability(y("slam"))));
    let defeat = hero.last_defeat.unwrap();
    assert_eq!(
        defeat.fight.injuries,
        [Injury { by: Some(y("tyrant")), source, hits: 15 * might() as u32 }]
    );
    assert_eq!((defeat.fled, defeat.foes_left), (false, 100));
    assert!(hero.bestiary.seen.contains(&y("slam")));
}

#[test]
fn a_flight_gets_an_account_only_from_a_boss() {
    let account = |foe| {
        let mut game = bout("(Always, Flee)", &[foe]);
        game.round();
        game.hero().last_defeat.map(|defeat| defeat.fled)
    };
    assert_eq!([account("tyrant"), account("slammer")], [Some(true), None]);
}
