//! The Review Board: exams, potency, schools and the Archmage.

use super::prepared::*;

/// A level at which every licence is open.
const SENIOR: u16 = 40;

fn fee(number: u16) -> u64 {
    CONTENT.rules.licences[usize::from(number) - 1].fee
}

/// A Mage who passes any exam.
fn scholar() -> Prepared {
    a("mage").level(SENIOR).gold(RICH).stats(1 << 62)
}

/// A Mage who fails nearly every exam for the last spell of Fire Law.
fn dunce() -> (Prepared, u16) {
    let last = CONTENT[list("fire_law")].last_number();
    (a("mage").level(SENIOR).gold(RICH).studied(list("fire_law"), last, last - 1), last)
}

#[test]
fn castable_is_the_lower_of_earned_and_licensed() {
    for (earned, licensed, castable) in [(5, 2, 2), (2, 5, 2), (4, 4, 4), (3, 0, 0)] {
        let mut game = a("mage").studied(list("fire_law"), earned, licensed).game();
        assert_eq!(game.hero().skills.castable(list("fire_law")), castable);
        let beyond = CONTENT[list("fire_law")].spell(castable + 1).unwrap();
        assert_eq!(game.apply(MagicIntent::Cast(beyond)), Err(Refusal::NotCastable(beyond)));
    }
}

#[test]
fn an_exam_needs_the_rank_the_level_and_the_fee() {
    let fire_law = list("fire_law");
    let refusal =
        |hero: Prepared| hero.game().apply(MagicIntent::SitExams(fire_law, 8)).unwrap_err();
    let ready = scholar().studied(fire_law, 8, 7);
    let level = CONTENT.rules.licences[7].level;
    assert_eq!(refusal(scholar().studied(fire_law, 7, 7)), Refusal::Unearned(8));
    assert_eq!(refusal(ready.clone().level(level - 1)), Refusal::Needs(Requirement::Level(level)));
    assert_eq!(refusal(ready.gold(fee(8) - 1)), Refusal::Gold(fee(8)));
    assert_eq!(refusal(scholar().studied(fire_law, 15, 15)), Refusal::ListComplete);
    assert_eq!(refusal(a("warrior").level(30).studied(fire_law, 5, 5)), Refusal::RankCap(5));
}

#[test]
fn a_passed_exam_licenses_one_number_for_its_fee() {
    let (fire_law, second) = (list("fire_law"), id::<Spell>("ember_cloak"));
    let mut game = scholar().studied(fire_law, 5, 1).frozen();
    let check = exam_check(game.hero().catalog, second);
    assert_eq!(check.skill, skill("magical_lore"));
    game.ask(MagicIntent::SitExams(fire_law, 2));
    assert_eq!(game.apply(MagicIntent::SitExams(fire_law, 2)), Err(Refusal::AlreadyDone));
    let modifier = game.hero().checks.modifier(check);
    assert_eq!(game.next_attempt().maneuver.modifier, modifier);
    game.play_out();
    assert_eq!((game.hero().skills.castable(fire_law), game.gold()), (2, RICH - fee(2)));
    game.ask(MagicIntent::Cast(second));
}

#[test]
fn several_exams_are_sat_in_a_row_and_the_work_then_carries_on() {
    let fire_law = list("fire_law");
    let mut game = scholar().studied(fire_law, 6, 1).frozen();
    game.ask(Start(task("split_inn_logs")));
    game.ask(MagicIntent::SitExams(fire_law, 15));
    game.play_until(|hero| matches!(hero.current.action, Action::Task(_)));
    assert_eq!(game.hero().skills.licence(fire_law).number, 6, "they stop at the earned rank");
    assert_eq!(game.gold(), RICH - (2..=6).map(fee).sum::<u64>());
}

#[test]
fn a_failed_exam_costs_time_and_its_fee_stands_as_credit() {
    let (fire_law, (hero, last)) = (list("fire_law"), dunce());
    let mut game = hero.frozen();
    for _ in 0..3 {
        game.ask(MagicIntent::SitExams(fire_law, last));
        assert!(!game.next_attempt().maneuver.outcome.succeeded());
        assert!(matches!(game.hero().current.action, Action::Setback(Setback::FailedExam, _)));
        game.play_out();
        let study = game.hero().skills.study(fire_law);
        assert_eq!((study.licence.number, study.credit), (last - 1, ExamCredit(fee(last))));
        assert_eq!(game.gold(), RICH - fee(last));
    }
}

#[test]
fn ranks_past_the_last_spell_add_strength_and_cost() {
    let (rules, white_heat) = (CONTENT.rules.power, id::<Spell>("white_heat"));
    let cast = |earned, licensed| {
        let game = scholar().studied(list("fire_law"), earned, licensed).game();
        let hero = game.hero();
        (
            hero.spellbook().cast(white_heat).might,
            u64::from(hero.spellbook().spell_cost(white_heat)),
        )
    };
    let (might, cost) = cast(15, 15);
    let potent = (
        raised(might, 10 * i32::from(rules.potency_strength)),
        raised(cost, 10 * i32::from(rules.potency_cost)),
    );
    assert_eq!(cast(25, 15), potent);
    assert_eq!(cast(25, 10), potent, "it does not wait for the last licence");
}

#[test]
fn a_focus_speeds_practice_and_lowers_fees_in_its_own_lists_alone() {
    let (focus, leap, blur) = (&CONTENT.rules.focus, id::<Spell>("leap"), id::<Spell>("blur"));
    let mut game = scholar().game();
    let terms = |game: &Game, spell| {
        let hero = game.hero();
        (hero.checks.xp_of(drill_lesson(hero.catalog, spell)), hero.board().exam_fee(spell))
    };
    let (inside, outside) = (terms(&game, leap), terms(&game, blur));
    game.ask(MagicIntent::Focus(id("wizard")));
    let favoured = (raised(inside.0, focus.practice.into()), percent(inside.1, focus.fee_share));
    assert_eq!((terms(&game, leap), terms(&game, blur)), (favoured, outside));
}

#[test]
fn the_first_focus_is_free_and_only_essence_has_schools() {
    let mut game = scholar().game();
    game.ask(MagicIntent::Focus(id("wizard")));
    assert_eq!(game.gold(), RICH);
    assert_eq!(game.apply(MagicIntent::Focus(id("wizard"))), Err(Refusal::AlreadyDone));
    game.ask(MagicIntent::Focus(id("conjurer")));
    assert_eq!(
        game.gold(),
        RICH - u64::from(SENIOR) * u64::from(CONTENT.rules.focus.change_fee_a_level)
    );
    assert_eq!(
        a("cleric").game().apply(MagicIntent::Focus(id("wizard"))),
        Err(Refusal::OtherRealm)
    );
}

#[test]
fn discounts_on_a_fee_never_stack() {
    let inferno = id("inferno");
    let price = |leadership, focused: bool| {
        let hero = scholar().ranks(skill("leadership"), leadership);
        let hero = hero.with(|hero| hero.career.school = focused.then(|| id("magician")));
        hero.game().hero().board().exam_fee(inferno)
    };
    assert!(price(29, false) < price(0, false));
    assert_eq!(price(29, true), price(29, false).min(price(0, true)));
}

#[test]
fn a_mage_who_sits_every_exam_becomes_archmage() {
    let essence = || CONTENT.lists.iter().filter(|(_, list)| list.realm == Realm::Essence);
    let earned =
        essence().fold(scholar(), |hero, (id, list)| hero.studied(id, list.last_number(), 0));
    let mut game = earned.frozen();
    for (list, _) in essence() {
        assert_eq!(game.apply(MagicIntent::ClaimArchmage), Err(Refusal::SchoolsUnmastered));
        let demand = game.hero().schools().archmage_demand(list);
        game.ask(MagicIntent::SitExams(list, demand));
        game.play_out();
    }
    game.advance_by(game_hour());
    let (casting, medals) = (game.hero().aspect(Aspect::Casting), game.hero().medals.len());

    game.ask(MagicIntent::ClaimArchmage);
    assert!(game.hero().deeds.is_archmage() && game.has_chronicled(Event::Archmage));
    assert_eq!(game.hero().aspect(Aspect::Casting), casting + 5);
    assert_eq!(game.hero().medals.len(), medals + 1);
    assert_eq!(game.apply(MagicIntent::ClaimArchmage), Err(Refusal::AlreadyDone));
}
