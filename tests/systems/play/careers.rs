//! The autoplayer gets on in each of its styles, through the player's own intents.

use skara_brae::workbench::{Autoplayer, Milestone, Style};

use super::prepared::*;

fn career(class: &str, style: Style, span: Millis) -> Autoplayer {
    let mut player = Autoplayer::new(&CONTENT, "Isolde", id(class), 1, style);
    player.play_to(span);
    player
}

#[test]
fn every_class_gains_a_rank_wins_a_fight_and_visits_the_board_in_ten_minutes() {
    for class in CLASSES {
        let reached = career(class, Style::Balanced, 10 * MINUTE).milestones;
        for milestone in [Milestone::FirstRank, Milestone::FirstFight, Milestone::FirstBoard] {
            assert!(reached.contains_key(&milestone), "{class}: {milestone}");
        }
    }
}

#[test]
fn each_style_does_its_own_work_and_is_still_at_it_after_a_day() {
    let styles = [
        ("paladin", Style::Delver, Deed::FightsWon),
        ("ranger", Style::Artisan, Deed::Crafts),
        ("rogue", Style::Thief, Deed::HeistsBanked),
    ];
    for (class, style, deed) in styles {
        let mut player = career(class, style, DAY);
        let measure = |hero: Hero| (hero.deeds.count(deed), hero.career.level);
        let before = measure(player.game.hero());
        player.play_to(2 * DAY);
        let after = measure(player.game.hero());
        assert!(after.0 > before.0 && after.1 > before.1, "{style}: {before:?}, then {after:?}");
    }
}
