//! The wall clock's time is credited exactly once, whatever the clock and the window do.

use std::time::Duration;

use skara_brae::{
    content::Deed,
    rules::{DAY, HOUR, MINUTE, SECOND},
    save::{LONGEST_ABSENCE, SaveSlots, Session},
    sim::prelude::*,
};

use super::{hamlet::*, stores::*};
use crate::support::hash;

fn playing(game: Game) -> (SaveSlots, Session) {
    let slots = Memory::default().slots();
    let session = sit_down(&slots, game);
    (slots, session)
}

fn hash_after(mut game: Game, span: u64) -> String {
    game.advance_by(span);
    hash(&game)
}

#[test]
fn eight_hours_away_equal_eight_hours_watched() {
    let digger = || {
        let mut game = witch();
        plan(&mut game, &[(Activity::Pray(id("vigour")), Until::Times(1))]);
        plan(&mut game, &[(work("dig"), Until::Forever)]);
        game
    };
    let (slots, left) = playing(digger());
    let mut away = reopen(&slots, left.key(), NOON + 8 * HOUR);
    catch_up(&mut away, NOON + 8 * HOUR);
    let (_, mut watched) = playing(digger());
    for frame in 1..=8 * HOUR / 4800 {
        catch_up(&mut watched, NOON + frame * 4800);
    }
    assert_eq!(hash(&away.game), hash(&watched.game));
    assert!(watched.absence.is_none());

    let absence = away.absence.unwrap();
    let (before, after) = (absence.before, absence.after.unwrap());
    let ranks = |hero: &Snapshot| hero.skills[&id("digging")].ranks.practice;
    assert!(ranks(&after) >= ranks(&before) + 3);
    assert_eq!(after.record.count(Deed::Blessings), 1);
    assert_eq!(away.game.hero().body().effects.end_of(Source::Blessing(id("vigour"))), None);
    assert!(absence.ledger.best.is_some() && !absence.cut_short);
}

#[test]
fn a_reload_in_mid_fight_with_a_ward_up_changes_nothing() {
    let (slots, first) = playing(witch_mid_fight());
    let mut reloaded = reopen(&slots, first.key(), NOON);
    assert_eq!(hash(&reloaded.game), hash(&witch_mid_fight()));
    catch_up(&mut reloaded, NOON + HOUR);
    assert_eq!(hash(&reloaded.game), hash_after(witch_mid_fight(), HOUR));
}

#[test]
fn a_hidden_tab_is_credited_its_ten_minutes() {
    let (_, mut session) = playing(busy_witch());
    catch_up(&mut session, NOON + 10 * MINUTE);
    assert_eq!(session.game.now(), 10 * MINUTE);
    assert_eq!(hash(&session.game), hash_after(busy_witch(), 10 * MINUTE));
}

#[test]
fn hiding_showing_and_reloading_credit_each_second_once() {
    let (slots, mut session) = playing(busy_witch());
    catch_up(&mut session, NOON + 10 * MINUTE);
    // These three seconds are played but never saved.
    catch_up(&mut session, NOON + 10 * MINUTE + 3 * SECOND);
    let mut session = reopen(&slots, session.key(), NOON + 11 * MINUTE);
    catch_up(&mut session, NOON + 11 * MINUTE);
    assert_eq!(hash(&session.game), hash_after(busy_witch(), 11 * MINUTE));
}

#[test]
fn closing_during_a_catch_up_neither_loses_nor_repeats_time() {
    let (slots, mut session) = playing(busy_witch());
    session.tick(NOON + 5 * HOUR, Duration::ZERO);
    assert!((1..5 * HOUR).contains(&session.owed()), "a frame plays only a part");
    session.save();
    let mut session = reopen(&slots, session.key(), NOON + 6 * HOUR);
    catch_up(&mut session, NOON + 6 * HOUR);
    assert_eq!(hash(&session.game), hash_after(busy_witch(), 6 * HOUR));
}

#[test]
fn a_click_during_a_catch_up_applies_from_the_present() {
    let (_, mut session) = playing(busy_witch());
    session.tick(NOON + 3 * HOUR, Duration::ZERO);
    session.decide(Start(work("busk")));
    while session.owed() > 0 {
        session.tick(NOON + 3 * HOUR, Duration::ZERO);
    }
    let mut expected = busy_witch();
    expected.advance_by(3 * HOUR);
    expected.apply(Start(work("busk"))).unwrap();
    assert_eq!(hash(&session.game), hash(&expected));
}

#[test]
fn a_decision_is_saved_at_once_and_a_refusal_is_told() {
    let (slots, mut session) = playing(witch());
    session.decide(CityIntent::Buy(id("ore"), 3));
    catch_up(&mut session, NOON + 1);
    assert_eq!(slots.load(&HAMLET, session.key()).unwrap().hero.pack.goods.count(id("ore")), 3);
    session.decide(CityIntent::Sell(good("ore"), 4));
    assert_eq!(session.tick(NOON + 2, Duration::MAX), Some(Refusal::Materials(id("ore"), 4)));
}

#[test]
fn a_clock_set_back_a_day_loses_nothing_and_play_goes_on_at_once() {
    let (slots, mut session) = playing(busy_witch());
    catch_up(&mut session, NOON + MINUTE);
    catch_up(&mut session, NOON - DAY);
    assert_eq!(session.game.now(), MINUTE);
    catch_up(&mut session, NOON - DAY + SECOND);
    assert_eq!(session.game.now(), MINUTE + SECOND);

    session.save();
    let mut session = reopen(&slots, session.key(), NOON - 2 * DAY);
    catch_up(&mut session, NOON - 2 * DAY + SECOND);
    assert_eq!(hash(&session.game), hash_after(busy_witch(), MINUTE + 2 * SECOND));
}

#[test]
fn a_clock_set_back_a_day_during_a_catch_up_leaves_the_absence_whole() {
    let (_, mut session) = playing(busy_witch());
    session.tick(NOON + 2 * HOUR, Duration::ZERO);
    catch_up(&mut session, NOON - DAY);
    assert_eq!(session.game.now(), 2 * HOUR);
}

#[test]
fn a_clock_ten_years_fast_and_then_right_again_lets_play_go_on_at_once() {
    for closed_between in [false, true] {
        let (slots, mut session) = playing(busy_witch());
        session.tick(NOON + 3650 * DAY, Duration::ZERO);
        let played = session.game.now();
        if closed_between {
            session.save();
            session = reopen(&slots, session.key(), NOON + MINUTE);
        }
        session.tick(NOON + MINUTE, Duration::ZERO);
        assert_eq!(session.owed(), 0);
        catch_up(&mut session, NOON + MINUTE + SECOND);
        assert_eq!(hash(&session.game), hash_after(busy_witch(), played + SECOND));
    }
}

#[test]
fn an_absence_is_credited_up_to_a_year_and_the_report_says_so() {
    assert_eq!(LONGEST_ABSENCE, 365 * DAY);
    let (_, mut session) = playing(witch());
    session.tick(NOON + 365 * DAY, Duration::ZERO);
    assert_eq!(session.game.now() + session.owed(), 365 * DAY);
    assert!(!session.absence.unwrap().cut_short);

    let (_, mut session) = playing(Game::new(&HAMLET, "Idle", id("brute"), 1));
    catch_up(&mut session, NOON + 3650 * DAY);
    assert_eq!(session.game.now(), 365 * DAY);
    assert!(session.absence.unwrap().cut_short);
}

#[test]
fn time_passes_when_every_step_is_blocked_or_met_and_the_report_says_why() {
    let mut game = witch();
    game.apply(PlanEdit::Loop(true)).unwrap();
    plan(&mut game, &[(work("forge"), Until::Times(5)), (work("dig"), Until::Rank(1))]);
    let (_, mut session) = playing(game);
    catch_up(&mut session, NOON + DAY);
    assert_eq!(session.game.now(), DAY);
    assert_eq!(session.game.hero().deeds.count(Deed::Actions), 0);
    let stops = session.absence.unwrap().ledger.stops;
    assert_eq!(stops, [(work("forge"), Refusal::Materials(id("ore"), 2))]);
}

#[test]
fn a_held_fight_goes_on_when_the_player_leaves() {
    let (_, mut session) = playing(witch_mid_fight());
    session.decide(CombatIntent::TurnByTurn(true));
    catch_up(&mut session, NOON);
    catch_up(&mut session, NOON + 30 * SECOND);
    assert!(session.game.hero().current.held);
    let won = session.game.hero().deeds.count(Deed::FightsWon);
    catch_up(&mut session, NOON + HOUR);
    assert!(session.game.hero().deeds.count(Deed::FightsWon) > won);
}
