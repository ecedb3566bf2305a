//! Rewards follow results.

use proptest::{prop_assert, proptest};

use super::yard::*;
use crate::play::prepared::*;

/// The XP of one delve by a hero whose every blow is sure.
fn xp_of_delve(dungeon: &str, lines: &str) -> u64 {
    let mut game = novice(lines);
    game.freeze();
    game.ask(Start(Activity::Delve(y(dungeon), 0)));
    game.play_until(|hero| {
        hero.tally.delves_cleared + hero.tally.delves_fled + hero.tally.delves_lost > 0
    });
    game.hero().tally.xp
}

const JAB: &str = r#"(Always, Do("y_jab"))"#;

#[test]
fn a_long_fight_pays_what_a_short_one_does() {
    let (short, long) = (xp_of_delve("short", JAB), xp_of_delve("long", JAB));
    assert!(short > 0);
    assert_eq!(long, short);
}

#[test]
fn a_floor_that_is_lost_pays_only_the_part_that_was_not_at_stake() {
    let two_rooms = xp_of_delve("short", JAB) * 2 / 3;
    let (kept, lost) =
        (percent(two_rooms, 100 - YARD.rules.practice.at_stake), xp_of_delve("fatal", JAB));
    assert!(lost.abs_diff(kept) <= two_rooms / 50, "{lost}, not {kept}");
}

#[test]
fn foes_who_were_called_in_pay_nothing() {
    assert_eq!(xp_of_delve("nest", JAB), 0);
}

#[test]
fn no_dungeon_waits_on_a_level() {
    let mut needs = CONTENT.dungeons.iter().flat_map(|(_, dungeon)| &dungeon.needs);
    assert!(needs.all(|need| matches!(need, Requirement::Cleared(..))));
}

proptest! {
    #![proptest_config(seeded_cases(60))]

    #[test]
    fn a_failure_teaches_at_most_half_of_a_plain_success_at_ones_own_grade(
        own in 0..20usize,
        tried in 0..25usize,
        daring in 100..1000u32,
    ) {
        let game = a("rogue").at_grade(grade(own)).game();
        let lesson = |step| Lesson::new(&CONTENT, skill("climbing"), grade(step), 4 * SECOND);
        let xp = |lesson| game.hero().checks.xp_of(lesson);
        let failures = [Outcome::Failure, Outcome::AbsoluteFailure, Outcome::SpectacularFailure];
        let taught = failures.map(|outcome| xp(Lesson { daring, ..lesson(tried) }.after(&CONTENT, outcome)));
        prop_assert!(taught[0] * 2 <= xp(lesson(own)));
        prop_assert!(taught.is_sorted_by(|better, worse| better > worse));
    }
}
