//! Spell points, books, teachers and research, with the worked examples of their rules.

use super::regular::*;

fn pool(hero: Prepared) -> u32 {
    hero.game().hero().body().pools[Realm::Essence].max()
}

/// Plays for a teacher as a player would.
fn win(hero: Prepared, teacher: Id<Teacher>) -> Prepared {
    let mut game = hero.stocked().stats(1 << 50).frozen();
    match CONTENT[teacher].won_by {
        Winning::Grimoire(owner) => {
            let unlock = pursue(Pursuit::Unlock(teacher));
            assert_eq!(game.apply(unlock.clone()), Err(Refusal::Unslain(owner)));
            hero_mut::<Bestiary>(game.world_mut()).kills.insert(owner, 1);
            game.ask(unlock);
            game.play_out();
        }
        Winning::Quest(_, ref price) => {
            let (item, count) = price.goods[0];
            let held = game.hero().pack.count(item);
            game.ask(ScriptoriumRequest::FinishQuest(teacher));
            assert_eq!(game.hero().pack.count(item), held - u64::from(count));
        }
    }
    assert!(game.has_chronicled(Event::Teacher(teacher)));
    Prepared(game.hero().snapshot())
}

/// The DP and the fee of a list's rank, for one who has the rank before.
fn tuition(hero: &Prepared, list: Id<SpellList>, rank: u16) -> (u32, u64) {
    let game = hero.clone().studied(list, rank - 1, rank - 1).game();
    let hero = game.hero();
    (
        hero.development().rank_price(list.into()),
        hero.board().exam_fee(CONTENT[list].spell(rank).unwrap()),
    )
}

/// Has no other discount, and pays an even number of DP for every list.
fn outsider() -> Prepared {
    a("warrior").level(30).gold(RICH).travelled().welcomed()
}

#[test]
fn circle_3_gives_6_points_and_circles_3_and_4_give_16() {
    let hero = a("warrior").stats(10);
    let base = u32::from(CONTENT[id::<Class>("warrior")].base_pp);
    let one = hero.studied(list("fire_law"), 6, 6);
    assert_eq!(pool(one.clone()), base + 6);
    assert_eq!(pool(one.studied(list("ice_law"), 7, 7)), base + 16);
}

#[test]
fn a_stat_of_65_adds_12_for_three_lists_and_a_fourth_adds_4_and_1() {
    let mage = &CONTENT[id::<Class>("mage")];
    let own = percent(CONTENT.rules.stat_curve.bonus(65) as u64, mage.pp_multiplier) as u32;
    let hero = a("mage").stats(65);
    assert_eq!(pool(hero.clone()), u32::from(mage.base_pp) + own + 3 + 12);
    assert_eq!(pool(hero.clone().studied(list("earth_law"), 1, 1)) - pool(hero), 4 + 1);
}

#[test]
fn a_pool_renews_at_half_without_its_book_both_waking_and_asleep() {
    let regained = |bound: bool, asleep: bool| {
        let hero = a("cleric").stats(10).level(20).gold(RICH).stocked().welcomed();
        let hero = hero.ranks(skill("meditation"), 0).knowing(id("spark"));
        let mut game = hero.with(|hero| hero.scriptorium.points[Realm::Essence] = 1000).frozen();
        if bound {
            game.ask(ScriptoriumRequest::Bind(Realm::Essence));
        }
        if asleep {
            game.ask(Start(Activity::Sleep));
            game.advance_by(8 * game_hour() - 1);
        }
        game.lose_pp(Realm::Essence, u64::MAX);
        game.ask(CombatIntent::DismissDefeat);
        game.advance_by(if asleep { 1 } else { game_hour() });
        let pool = game.hero().body().pools[Realm::Essence];
        f64::from(pool.current()) / f64::from(pool.max())
    };
    assert_eq!(regained(true, true), 1.0);
    for asleep in [false, true] {
        let ratio = regained(false, asleep) / regained(true, asleep);
        assert!((ratio - 0.5).abs() < 0.01, "{ratio}");
    }
}

#[test]
fn karma_buys_points_one_for_one_up_to_a_cap_and_only_for_a_pool_that_is_there() {
    let buy = |realm, points| ScriptoriumRequest::BuyPoints(realm, points);
    let mut game = regular("mage").game();
    let cap = 20 * u16::from(scriptorium().points_a_level);
    let (karma, points) = (game.hero().karma(), game.pp(Realm::Essence));
    game.ask(buy(Realm::Essence, cap));
    assert_eq!(game.hero().karma(), karma - u64::from(cap));
    assert_eq!(game.pp(Realm::Essence), points + u32::from(cap));
    assert_eq!(game.apply(buy(Realm::Essence, 1)), Err(Refusal::Limit(0)));
    assert_eq!(game.apply(buy(Realm::Mentalism, 1)), Err(Refusal::Unavailable));
}

#[test]
fn every_teacher_can_be_won_and_halves_the_circles_that_it_knows_and_no_others() {
    let almanac = &CONTENT[id::<Teacher>("drain_witchs_almanac")];
    assert_eq!(almanac.teaches.iter().map(|taught| taught.1).collect::<Vec<_>>(), [2, 3, 4]);
    for (id, teacher) in CONTENT.teachers.iter() {
        let (alone, taught) = (outsider(), win(outsider(), id));
        let untaught = CONTENT.lists.ids().find(|&it| teacher.teaches.iter().all(|t| t.0 != it));
        for &(list, circle) in teacher.teaches.iter().chain([&(untaught.unwrap(), 0)]) {
            let last = 2 * u16::from(circle);
            let ranks =
                [1, last.max(1), last + 1].map(|rank| rank.min(CONTENT[list].last_number()));
            for rank in ranks {
                let (dp, fee) = tuition(&alone, list, rank);
                let halved = rank <= last || circle == CONTENT.rules.power.highest_circle;
                let expected = if halved { (dp / 2, fee / 2) } else { (dp, fee) };
                assert_eq!(tuition(&taught, list, rank), expected, "{}, {rank}", teacher.id);
            }
        }
    }
}

#[test]
fn a_grimoires_trap_hurts_a_novice_and_its_lock_holds() {
    let hero = outsider().with(|hero| hero.record.kills.extend([(id("mad_assayer"), 1)]));
    let mut game = hero.frozen();
    game.ask(pursue(Pursuit::Unlock(id("assay_ledger"))));
    let attempts: Vec<_> = (0..20).map(|_| game.next_attempt()).collect();
    assert!(attempts.iter().any(|it| matches!(it.trial, Trial::Trap(_)) && it.harm.wound > 0));
    assert!(game.hero().scriptorium().teachers.is_empty());
}

#[test]
fn research_takes_seven_and_a_half_weeks_or_half_at_half_skill_or_double_at_half_again() {
    let week = 7 * 24 * game_hour();
    let paces = [(Pace::Hasty, 15, 6), (Pace::Steady, 30, 12), (Pace::Patient, 60, 18)];
    for (pace, quarter_weeks, value) in paces {
        let mut game = regular("mage").stocked().valued(scriptorium().research.skill, 12).game();
        game.ask(research(design(), pace));
        let begun = game.hero().scriptorium().research.clone().unwrap();
        assert_eq!((begun.ends - begun.began, begun.value), (quarter_weeks * week / 4, value));
        assert_eq!(game.apply(research(design(), pace)), Err(Refusal::AlreadyDone));
    }
}

#[test]
fn failed_research_bars_more_for_twelve_weeks() {
    let mut game = regular("mage").stocked().valued(scriptorium().research.skill, 0).game();
    game.ask(research(design(), Pace::Hasty));
    skip_the_wait(&mut game);
    assert!(game.hero().get::<Published>().0.is_none());
    let bar = 12 * 7 * 24 * game_hour();
    assert_eq!(game.apply(research(design(), Pace::Hasty)), Err(Refusal::NotYet(bar)));
    game.advance_by(bar);
    game.ask(research(design(), Pace::Hasty));
}

#[test]
fn a_design_is_refused_for_its_budget_its_motifs_or_its_names() {
    let mut game = regular("mage").stocked().game();
    let faults = [
        (spell_of(&[("flame", 6), ("rime", 5)]), Refusal::OverBudget(2)),
        (spell_of(&[]), Refusal::Incoherent(2)),
        (spell_of(&[("flame", 0)]), Refusal::Incoherent(2)),
        (spell_of(&[("numb", 2)]), Refusal::Incoherent(2)),
        (spell_of(&[("numb", 1), ("numb", 1)]), Refusal::Incoherent(2)),
        (spell_of(&[("flame", 1), ("hail", 1)]), Refusal::Incoherent(2)),
        (SpellDesign { name: " ".into(), ..spell_of(&[("flame", 1)]) }, Refusal::Unnamed),
    ];
    for (spell, refusal) in faults {
        let mut design = design();
        design.spells[1] = spell;
        assert_eq!(game.apply(research(design, Pace::Steady)), Err(refusal));
    }
    let rambling = Design { name: "x".repeat(25), ..design() };
    assert_eq!(game.apply(research(rambling, Pace::Steady)), Err(Refusal::Unnamed));
}
