//! The autoplayer uses every system, and does better with each than the same seed does without.
//!
//! A career's XP turns on which floors it happens to dare, so each system is measured by what it
//! is for, in a style of play that keeps the rest steady.

use std::sync::LazyLock;

use skara_brae::workbench::{Autoplayer, Forecaster, Style};

use super::regular::*;

/// Past a fifth visit, and a mentored course.
const SPAN: Millis = 41 * HOUR;

/// From mid career and past the attentive hour, keeping to the venues given.
fn career(class: &str, style: Style, venues: &[Venue], span: Millis) -> Game {
    let hero = a(class).at_grade(grade(9)).gold(2_000_000).with(|hero| {
        hero.clock.now = HOUR;
        hero.record.tasks_done.extend(CONTENT.tasks.ids().step_by(3));
        hero.record.kills.insert(id("drain_witch"), 1);
        for dungeon in ["wine_cellar", "sewers", "catacombs"].map(id::<Dungeon>) {
            hero.record.floors_cleared.insert(dungeon, CONTENT[dungeon].depths());
        }
    });
    let mut player = Autoplayer::new(&CONTENT, "Isolde", id(class), 1, style);
    player.game = hero.game();
    player.shunned.extend(Venue::VARIANTS.iter().filter(|venue| !venues.contains(venue)));
    player.play_to(span);
    player.game
}

/// The fights that a warrior gets through in an hour on one floor, and the ranks that DP bought.
fn warrior(venues: &[Venue]) -> (f64, u16) {
    let hero = career("warrior", Style::Delver, venues, SPAN).hero().snapshot();
    let bought = hero.skills.values().map(|study| study.ranks.bought).sum();
    let forecast = Forecaster::new(&CONTENT, hero, id("mine"), 2, 3000).finish();
    (forecast.tally.fights as f64 * HOUR as f64 / forecast.span as f64, bought)
}

static UNAIDED: LazyLock<(f64, u16)> = LazyLock::new(|| warrior(&[]));

#[track_caller]
fn assert_gain(with: f64, without: f64, percent: f64) {
    println!("{with:.0} against {without:.0}");
    let gain = (with / without - 1.0) * 100.0;
    assert!((percent..100.0).contains(&gain), "it should help, and less than double: {gain:.1}%");
}

#[test]
fn the_academy_makes_a_quicker_fighter_with_more_ranks() {
    let (pace, bought) = warrior(&[Venue::Academy]);
    assert_gain(pace, UNAIDED.0, 1.5);
    assert!(bought > UNAIDED.1, "{bought} against {}", UNAIDED.1);
}

#[test]
fn the_hall_makes_a_quicker_fighter() {
    assert_gain(warrior(&[Venue::Hall]).0, UNAIDED.0, 1.5);
}

#[test]
fn the_scriptorium_gives_a_mage_more_power() {
    let power = |venues| {
        let game = career("mage", Style::Delver, venues, SPAN);
        f64::from(game.hero().body().pools[Realm::Essence].max())
    };
    assert_gain(power(&[Venue::Scriptorium]), power(&[]), 5.0);
}

#[test]
fn the_skyship_makes_an_artisan_richer_after_its_costs() {
    let wealth = |venues| {
        let game = career("ranger", Style::Artisan, venues, SPAN);
        let hero = game.hero();
        let goods =
            hero.pack.goods.iter().map(|(&good, &count)| hero.prices().selling_price(good, count));
        (hero.purse.gold + goods.sum::<u64>()) as f64
    };
    assert_gain(wealth(&[Venue::Harbor]), wealth(&[]), 5.0);
}

#[test]
fn the_autoplayer_uses_every_part_of_every_system() {
    use Deed::*;
    // Long enough for research to fail once and be tried again.
    let game = career("mage", Style::Balanced, Venue::VARIANTS, 5 * DAY);
    let hero = game.hero();
    for deed in
        [ListsResearched, Sessions, BargainsWon, CasesCured, CoursesPassed, BoutsWon, Voyages]
    {
        assert!(hero.deeds.count(deed) > 0, "{deed:?}");
    }
    assert!(hero.academy().talents.len() as u64 > hero.deeds.count(CoursesPassed));
    assert!(
        hero.skills.castable(CONTENT.own_list()) > 0 && !hero.scriptorium().teachers.is_empty()
    );
    assert!(hero.hall().leave > Rarity::Common && !hero.hall().manuals.is_empty());
    assert!(hero.harbor().sailed.len() > 1 && hero.harbor().crew.values().any(|&level| level > 1));
}

#[test]
fn it_leaves_alone_what_it_shuns() {
    let hero = career("mage", Style::Balanced, &[], 9 * HOUR).hero().snapshot();
    assert_eq!(hero.record.venues.len(), Venue::VARIANTS.len());
    assert!(hero.academy.karma_spent == 0 && hero.academy.course.is_none());
    assert!(hero.hall.values.is_empty() && hero.hall.bargains.is_empty());
    assert!(hero.scriptorium.teachers.is_empty() && !hero.harbor.has_ship);
}
