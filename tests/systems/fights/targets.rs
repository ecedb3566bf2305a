//! Conditions, aims and ranks.

use super::yard::*;
use crate::play::prepared::*;

const FOES: [&str; 3] = ["dummy", "post", "archer"];

/// Which of `FOES` a round of these lines is aimed at.
fn hit_by(game: Game) -> Option<usize> {
    let mut game = against(game, &FOES);
    let swung = game.round().into_iter().find_map(|event| match event {
        CombatEvent::Attack { at, .. } => Some(at.seat - FOE),
        _ => None,
    });
    swung.or(game.hero().round.damage[FOE..].iter().position(|&damage| damage > 0))
}

#[test]
fn conditions_combine() {
    let game = bout("", &FOES);
    let cases = [
        ("All([Foe(Caster), Foe(Behind), FoesAtLeast(3)])", true),
        ("All([Foe(Caster), Foe(Boss)])", false),
        ("Any([Foe(Boss), Me(HitsBelow(101))])", true),
        ("Not(Any([Friend(Is(Folk)), Me(Armoured), Foe(WeakTo(Shock)), Foe(Wounded)]))", true),
        (r#"Target(Named("y_post"))"#, false),
        (r#"Target(Named("y_dummy"))"#, true),
    ];
    for (when, holds) in cases {
        assert_eq!(game.hero().scene().holds(HERO, FOE, &written(when)), holds, "{when}");
    }
}

#[test]
fn an_aim_picks_its_foe_or_passes_the_line_over() {
    let aims =
        [("Usual", Some(0)), ("Strongest", Some(1)), ("Foe(Caster)", Some(2)), ("Foe(Boss)", None)];
    for (aim, foe) in aims {
        let lines = format!(r#"(Always, Do("y_jab"), {aim}), (Always, Do("y_dawdle"))"#);
        assert_eq!(hit_by(novice(&lines)), foe, "{aim}");
    }
}

#[test]
fn the_first_focus_that_finds_anyone_aims_the_lines_below() {
    let lines = "(Always, Focus, Foe(Boss)), (Always, Focus, Strongest), (Always, Focus, Weakest)";
    assert_eq!(hit_by(novice(lines)), Some(1));
}

#[test]
fn a_covered_rank_is_struck_only_with_reach() {
    let game = || novice("(Always, Focus, Foe(Behind)), (Always, Strike)");
    let pike = (Slot::Weapon, Good::plain(y("pike")));
    let armed = edited(game(), |hero| hero.equipment.worn.extend([pike]));
    assert_eq!([hit_by(game()), hit_by(armed)], [Some(0), Some(2)]);
}

#[test]
fn cover_lasts_while_the_front_rank_stands() {
    let mut game = bout(r#"(Always, Do("y_jab"))"#, &["pawn", "archer"]);
    let cover = |game: &Game| game.hero().scene().attack_terms(HERO, FOE + 1, None).0[Term::Cover];
    assert_eq!(cover(&game), -i32::from(YARD.rules.combat.cover));
    game.round();
    assert!(cover(&game) == 0 && game.hero().scene().reaches(HERO, FOE + 1));
}
