//! Hirelings: who may be led, what they do, and what they take.

use bevy::prelude::Command;

use super::yard::*;
use crate::play::prepared::*;

const FIRST: usize = COMPANY.start;

fn leader(lines: &str, hired: &[&str]) -> Game {
    let rules = YARD.rules.company.as_ref().unwrap();
    let mut game = edited(novice(lines), |hero| {
        hero.skills.entry(rules.skill).or_default().ranks.practice = rules.ranks[1];
    });
    hired.iter().for_each(|key| game.ask(CombatIntent::Enlist(y(key))));
    game.freeze();
    game
}

fn facing(mut game: Game, foe: &str) -> Game {
    game.ask(Start(Activity::Delve(y("short"), 0)));
    game.play_until(|hero| hero.fight().is_some());
    SeatFoes { group: [y(foe)].into_iter().collect(), added: 0 }.apply(game.world_mut());
    game
}

#[test]
fn leadership_allows_each_further_hireling() {
    let rules = YARD.rules.company.as_ref().unwrap();
    let needs = |place: usize| Err(Refusal::Ranks(rules.skill, rules.ranks[place]));
    assert_eq!(novice("").apply(CombatIntent::Enlist(y("porter"))), needs(0));
    let mut game = leader("", &["porter"]);
    assert_eq!(game.apply(CombatIntent::Enlist(y("porter"))), Err(Refusal::AlreadyDone));
    assert_eq!(game.apply(CombatIntent::Enlist(y("post"))), Err(Refusal::Unavailable));
    game.ask(CombatIntent::Enlist(y("nurse")));
}

#[test]
fn a_hireling_tends_the_most_hurt_until_told_otherwise() {
    let mut game = facing(leader(r#"(Always, Do("y_dawdle"))"#, &["nurse"]), "post");
    game.lose_hits(50);
    game.round();
    assert_eq!(game.hero().round.healing[HERO], might());
    game.ask(CombatIntent::Instruct(y("nurse"), written(r#"[(Always, Do("y_jab"))]"#)));
    assert_eq!(used_by(FIRST, &game.round()), ["jab"]);
    let borrowed = CombatIntent::Instruct(y("nurse"), written(r#"[(Always, Cast("fire_ball"))]"#));
    assert_eq!(game.apply(borrowed), Err(Refusal::Unavailable));
}

#[test]
fn hirelings_follow_the_heros_focus() {
    let mut game = leader(r#"(Always, Focus, Strongest), (Always, Do("y_dawdle"))"#, &["porter"]);
    game.ask(CombatIntent::Instruct(y("porter"), written(r#"[(Always, Do("y_jab"))]"#)));
    let mut game = facing(game, "post");
    SeatFoes { group: [y("dummy"), y("post")].into_iter().collect(), added: 0 }
        .apply(game.world_mut());
    assert_eq!(damage_in_round(&mut game)[FOE..FOE + 2], [0, might()]);
}

#[test]
fn monsters_share_out_their_blows_by_rank_and_threat() {
    const ROUNDS: usize = 2000;
    let cases =
        [("y_dawdle", Row::Front, 0.5), ("y_shout", Row::Front, 0.75), ("y_shout", Row::Back, 0.0)];
    for (order, row, share) in cases {
        let lines = format!(r#"(Always, Do("{order}")), (Always, Do("y_dawdle"))"#);
        let mut game = leader(&lines, &["porter"]);
        game.ask(CombatIntent::Stand(row));
        let mut game = facing(game, "swinger");
        let at_hero = (0..ROUNDS).filter(|_| {
            game.patch_up();
            game.round()
                .iter()
                .any(|it| matches!(it, CombatEvent::Attack { at, .. } if at.seat == HERO))
        });
        assert_rate(at_hero.count(), ROUNDS, share);
    }
}

#[test]
fn a_wage_is_a_share_of_the_gold_and_the_practice() {
    let earned = |hired: &[&str]| {
        let mut game = leader(r#"(Always, Do("y_jab"))"#, hired);
        game.ask(Start(Activity::Delve(y("short"), 0)));
        game.play_until(|hero| hero.fight().is_some());
        game.fight_mut().lessons.push(Lesson::new(&YARD, skill("climbing"), grade(0), 8 * SECOND));
        game.play_until(|hero| hero.fight().is_none());
        let delve = game.hero().delve().unwrap().clone();
        [delve.haul.gold, delve.lessons[0].weight.into()]
    };
    for (alone, led) in earned(&[]).into_iter().zip(earned(&["nurse"])) {
        assert!(led.abs_diff(alone * 3 / 4) <= 1 && led < alone, "{led} of {alone}");
    }
}

#[test]
fn a_fallen_hireling_stays_down_until_the_next_delve() {
    let mut game = facing(leader(r#"(Always, Do("y_jab"))"#, &["porter"]), "dummy");
    game.fighter_mut::<Hits>(FIRST).lose(u64::MAX);
    game.play_until(|hero| {
        hero.delve().is_some_and(|delve| delve.room == 1 && delve.fight.is_some())
    });
    assert!(!game.hero().fighters.is_standing(FIRST));
    game.play_until(|hero| hero.tally.delves_cleared == 1 && hero.fight().is_some());
    assert!(game.hero().fighters.is_standing(FIRST));
}
