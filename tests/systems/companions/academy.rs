//! Karma, talents, courses and the Pit, with the worked examples of their rules.

use super::{regular::*, techniques::outcome};

fn buy(talent: &str) -> AnyIntent {
    AcademyRequest::BuyTalent(id(talent)).any()
}

#[test]
fn each_venue_refuses_a_newcomer_and_opens_once_with_a_line_in_the_chronicle() {
    let mut game = a("mage").game();
    game.advance_by(game_hour());
    for &venue in Venue::VARIANTS {
        assert!(
            matches!(game.hero().visitor().may_visit(venue), Err(Refusal::Needs(_))),
            "{venue:?}"
        );
    }
    let mut game = a("mage").at_grade(grade(10)).game();
    game.ask(Start(Activity::Drill(id("spark"))));
    game.advance_by(3 * game_hour());
    for &venue in Venue::VARIANTS {
        let hero = game.hero();
        let told = hero.chronicle.iter().filter(|(_, told)| *told == Event::Venue(venue));
        assert_eq!(told.count(), 1, "{venue:?}");
    }
}

#[test]
fn an_aptitude_goes_from_3_to_4_for_400_karma_and_advantage_costs_10() {
    let mut game = regular("monk").with(|hero| hero.academy.aptitudes[Aptitude::Muse] = 3).game();
    let karma = game.hero().karma();
    game.ask(AcademyRequest::Raise(Aptitude::Muse));
    assert_eq!(game.hero().academy().aptitudes[Aptitude::Muse], 4);
    assert_eq!(game.hero().karma(), karma - 400);
    game.ask(AcademyRequest::BuyAdvantage);
    assert_eq!(game.hero().karma(), karma - 410);
}

#[test]
fn a_talent_needs_its_karma_and_prerequisite_and_wakes_after_a_sleep() {
    assert!(CONTENT.talents.iter().all(|(_, talent)| (100..=500).contains(&talent.karma.get())));
    assert_eq!(a("monk").welcomed().game().apply(buy("armoring")), Err(Refusal::Karma(100)));
    let mut game = regular("monk").game();
    let (karma, unmet) = (game.hero().karma(), Refusal::Needs(Requirement::Talent(id("armoring"))));
    game.ask(buy("armoring"));
    game.advance_by(DAY / 24);
    assert_eq!(game.hero().karma(), karma - 100);
    assert_eq!(game.apply(buy("armoring")), Err(Refusal::AlreadyDone));
    assert_eq!(game.apply(buy("enhanced_metal")), Err(unmet));
    assert_eq!(game.apply(enrol("enhanced_metal", false)), Err(unmet));
    game.ask(Start(Activity::Sleep));
    game.play_out();
    game.ask(buy("enhanced_metal"));
}

#[test]
fn a_course_of_100_karma_takes_100_days_or_50_with_a_mentor_and_grants_dp() {
    for (mentored, days) in [(false, 100), (true, 50)] {
        let mut game = regular("monk").game();
        let (karma, dp) = (game.hero().karma(), game.hero().dp);
        game.ask(enrol("fieldwork", mentored));
        assert_eq!(game.gold() < RICH, mentored);
        game.advance_by(days * 24 * game_hour() - 1);
        assert!(game.hero().academy().talents.is_empty());
        game.advance_by(1);
        let hero = game.hero();
        assert!(hero.academy().talents.contains(&id("fieldwork")));
        assert!(hero.dp > dp && hero.karma() == karma);
    }
}

#[test]
fn the_muse_check_is_8_at_200_karma_and_12_at_300_and_a_failure_eases_it_by_2() {
    let least_die = |hero: Prepared, key| {
        let game = hero.game();
        (1..=20).find(|&die| {
            game.hero().academy().passes_course(
                game.hero().catalog,
                &academy().courses,
                id(key),
                die,
            )
        })
    };
    let hero = regular("monk");
    assert_eq!(least_die(hero.clone(), "fighting_style"), Some(1));
    assert_eq!(least_die(hero.clone(), "locksmith"), Some(8));
    assert_eq!(least_die(hero.clone(), "axioms"), Some(12));
    let inspired = hero.clone().with(|hero| hero.academy.aptitudes[Aptitude::Muse] = 3);
    assert_eq!(least_die(inspired, "axioms"), Some(9));
    let failed = (0..20).find_map(|seed| {
        let mut game = hero.clone().seed(seed).talents(&["scholarship"]).game();
        game.ask(enrol("axioms", false));
        skip_the_wait(&mut game);
        Some(game.hero().snapshot()).filter(|hero| !hero.academy.talents.contains(&id("axioms")))
    });
    let failed = failed.expect("one of twenty fails");
    assert_eq!(failed.career.dp, hero.0.career.dp);
    assert_eq!(least_die(Prepared(failed), "axioms"), Some(10));
}

#[test]
fn each_fighting_talent_is_a_die_up_to_five_and_bonus_dice_go_beyond() {
    let talents = [
        ("melee_fighting", 1),
        ("fighting_style", 2),
        ("weapon_forte", 3),
        ("ring_craft", 4),
        ("second_wind", 5),
        ("battle_casting", 5),
        ("crowds_darling", 6),
    ];
    let (mut hero, bout) = (regular("warrior"), pursue(Pursuit::Bout(id("wee_dod"))));
    assert_eq!(hero.clone().game().apply(bout.clone()), Err(Refusal::NoPitTalent));
    for (talent, dice) in talents {
        hero = hero.talents(&[talent]);
        let mut game = hero.clone().game();
        game.ask(AcademyRequest::BuyAdvantage);
        game.ask(bout.clone());
        assert_eq!(next_throw(&mut game).volleys[0].faces.len(), dice + 1, "{talent}");
        assert_eq!(next_throw(&mut game).volleys[0].faces.len(), dice, "{talent}");
    }
}

#[test]
fn rivals_are_met_in_order_and_only_with_the_ranks_of_their_grade() {
    let hero = regular("warrior").talents(&["melee_fighting"]);
    let bout = |key| pursue(Pursuit::Bout(id(key)));
    assert_eq!(hero.clone().game().apply(bout("fishwife")), Err(Refusal::Unbeaten(id("wee_dod"))));
    let mut game = hero.with(|hero| hero.academy.rivals_beaten.extend(CONTENT.rivals.ids())).game();
    game.ask(bout("fishwife"));
    assert!(matches!(game.apply(bout("old_champion")), Err(Refusal::Ranks(..))));
}

#[test]
fn a_locksmith_has_the_d100s_worth_of_3_on_a_d20() {
    let bonus = |hero: Prepared| hero.game().hero().checks.skill_bonus(skill("lockpicking"));
    let picker = regular("rogue").talents(&["lock_picking"]);
    assert_eq!(bonus(picker.clone().talents(&["locksmith"])) - bonus(picker), 3 * 5);
}

#[test]
fn some_work_cannot_be_tried_without_its_talent() {
    let gated = [
        ("rekey_the_treasury", "locksmith"),
        ("fold_a_helm", "enhanced_metal"),
        ("wake_a_hauberk", "enchanted_metal"),
    ];
    for (work, talent) in gated {
        let hero = regular("warrior").at_grade(grade(16)).supplied(job(work), 20);
        let refusal = Refusal::Needs(Requirement::Talent(id(talent)));
        let unschooled = hero.clone().with(|hero| hero.academy.talents.clear());
        assert_eq!(unschooled.game().apply(Start(task(work))), Err(refusal));
        assert_eq!(hero.talents(&[talent]).game().try_once(job(work)).trial, Trial::Task(id(work)));
    }
}

#[test]
fn every_talent_changes_an_outcome_by_each_of_its_modifiers() {
    for (_, talent) in CONTENT.talents.iter() {
        assert!(!talent.modifiers.is_empty(), "{}", talent.id);
        for &(aspect, _) in &talent.modifiers {
            let without = outcome(aspect, |hero| hero);
            let with = outcome(aspect, |hero| hero.talents(&[&talent.id]));
            assert!(with > without, "{}, {aspect:?}: {without} became {with}", talent.id);
        }
    }
}
