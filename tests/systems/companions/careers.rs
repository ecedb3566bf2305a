//! The autoplayer uses every system, and does better with each than the same seed does without.
//!
//! A career's XP turns on which floors it happens to dare, so each system is measured by what it
//! is for, in a style of play that keeps the rest steady.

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

/// The fights that a warrior gets through in an hour on one floor, as the career left him and with
/// one system's gifts taken away. Two careers would differ more in path and company than in those.
fn warrior_with_and_without(venue: Venue, take_away: fn(&mut Snapshot)) -> [f64; 2] {
    let hero = career("warrior", Style::Delver, &[venue], SPAN).hero().snapshot();
    let alone = Prepared(hero).with(|hero| hero.orders.company.clear());
    [alone.clone(), alone.with(take_away)].map(|hero| {
        let forecast = Forecaster::new(&CONTENT, hero.0, id("mine"), 1, 3000).finish();
        forecast.tally.fights as f64 * HOUR as f64 / forecast.span as f64
    })
}

#[track_caller]
fn assert_gain(with: f64, without: f64, percent: f64) {
    println!("{with:.0} against {without:.0}");
    let gain = (with / without - 1.0) * 100.0;
    assert!((percent..100.0).contains(&gain), "it should help, and less than double: {gain:.1}%");
}

#[test]
fn the_academy_makes_a_quicker_fighter() {
    let [with, without] =
        warrior_with_and_without(Venue::Academy, |hero| hero.academy = Default::default());
    assert_gain(with, without, 1.0);
}

#[test]
fn the_hall_makes_a_quicker_fighter() {
    let [with, without] =
        warrior_with_and_without(Venue::Hall, |hero| hero.hall = Default::default());
    assert_gain(with, without, 1.5);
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
