//! Floors and their loot, defeat, ambushes, obstacles, the bestiary and the forecast.

use skara_brae::workbench::{Forecaster, advice::fit};

use super::prepared::*;

fn cellar() -> Id<Dungeon> {
    id("wine_cellar")
}

fn champion() -> Prepared {
    a("warrior").stats(1 << 60).gold(0)
}

/// A fight with 1000 gold and a turnip at stake.
fn with_a_haul(hero: Prepared, foe: Creature) -> Game {
    let mut game = hero.gold(0).facing(&[foe]);
    game.delve_mut().haul = Haul { gold: 1000, items: vec![id("turnip")] };
    game
}

#[test]
fn there_are_eight_dungeons_with_a_boss_each_and_eighty_monsters() {
    assert!(CONTENT.dungeons.iter().filter(|(_, dungeon)| !dungeon.endless).count() >= 8);
    assert!(CONTENT.monsters.ids().len() >= 80);
    for (id, dungeon) in CONTENT.dungeons.iter() {
        let last_room = &dungeon.floors.last().unwrap().last_room;
        assert!(last_room.iter().any(|&monster| CONTENT[monster].boss), "{}", CONTENT.key(id));
    }
}

#[test]
fn clearing_a_floor_banks_its_loot_and_opens_the_next() {
    let mut game = champion().frozen();
    let second = Start(Activity::Delve(cellar(), 1));
    assert_eq!(game.hero().allows(&second), Err(Refusal::Needs(Requirement::Cleared(cellar(), 1))));
    game.plan(Activity::Delve(cellar(), 0), Until::Times(1));
    game.play_until(|hero| hero.delve().is_some_and(|delve| delve.haul.gold > 0));
    assert_eq!(game.gold(), 0);
    game.play_out();
    assert!(game.gold() > 0 && game.has_chronicled(Event::Cleared(cellar(), 0)));
    let rooms = CONTENT[cellar()].floors[0].rooms.get();
    assert_eq!(game.hero().deeds.count(Deed::FightsWon), u64::from(rooms) + 1);
    game.ask(second);
}

#[test]
fn defeat_costs_the_haul_is_explained_until_dismissed_and_the_plan_goes_on() {
    let mut game = with_a_haul(a("monk").fighting_by(&[]), foe("mangar"));
    let worn = game.hero().equipment.worn.clone();
    game.play_until(|hero| hero.last_defeat.is_some());
    let defeat = game.hero().last_defeat.unwrap().clone();
    assert_eq!((defeat.gold_lost, &defeat.foes[..]), (1000, &[id("mangar")][..]));
    assert!(defeat.fight.taken[Element::Frost] > 0);
    assert_eq!((game.gold(), game.count("turnip")), (0, 0));
    assert!(matches!(game.hero().current.action, Action::Setback(Setback::Fallen, _)));
    assert!(game.hero().body().hits.is_full() && game.hero().equipment.worn == worn);

    game.play_until(|hero| hero.fight().is_some());
    assert_eq!(game.hero().last_defeat, Some(&defeat));
    game.ask(CombatIntent::DismissDefeat);
    assert_eq!(game.hero().last_defeat, None);
}

#[test]
fn fleeing_keeps_the_goods_and_a_share_of_the_gold() {
    let mut game = with_a_haul(champion(), foe("cellar_rat"));
    game.ask(CombatIntent::Order(Some(Move::Flee)));
    game.round();
    assert_eq!(
        (game.gold(), game.count("turnip")),
        (percent(1000, CONTENT.rules.combat.fleeing_share), 1)
    );
}

#[test]
fn turning_to_other_work_sees_the_fight_through_and_keeps_the_haul() {
    let mut game = with_a_haul(champion(), foe("cellar_rat"));
    game.fighter_mut::<Hits>(FOE).0 = Pool::full(1);
    game.ask(Start(task("draw_nails")));
    game.round();
    assert_eq!(game.hero().current.action, Action::Task(job("draw_nails")));
    assert!(game.gold() > 1000 && game.hero().delve().is_none());
}

#[test]
fn a_fight_that_nobody_can_win_is_given_up() {
    let mut game = champion().facing(&[foe("cellar_rat")]);
    game.play_until(|hero| hero.fight().is_none());
    let tally = game.hero().tally;
    assert_eq!(
        (tally.rounds + 1, tally.delves_fled),
        (CONTENT.rules.combat.most_rounds.get().into(), 1)
    );
}

/// Counts the hero's ambushes, and those averted by a roll and by a warning, in 500 fights.
fn ambushes(hero: Prepared) -> [usize; 3] {
    let unwary = lasting(Effect::Modify(Aspect::Skill(skill("ambush_awareness")), -600), 0);
    let mut game = hero.under(unwary).frozen();
    game.ask(Start(Activity::Delve(cellar(), 0)));
    let mut counts = [0; 3];
    for _ in 0..500 {
        game.play_until(|hero| hero.fight().is_some());
        let opening = game.hero().round.events.first().cloned();
        match &opening {
            Some(CombatEvent::Surprised(Side::Hero)) => counts[0] += 1,
            Some(CombatEvent::AmbushAverted(roll)) => {
                counts[if roll.is_some() { 1 } else { 2 }] += 1
            }
            _ => {}
        }
        let struck = attack_by(HERO, &game.round()).is_some();
        assert_eq!(struck, opening != Some(CombatEvent::Surprised(Side::Hero)));
        game.play_until(|hero| hero.fight().is_none());
    }
    counts
}

#[test]
fn an_ambush_costs_the_first_round_unless_it_is_noticed_or_foretold() {
    let [ambushed, noticed, foretold] = ambushes(champion());
    assert!(ambushed > 0 && noticed > 0 && foretold == 0);
    let [ambushed, noticed, foretold] =
        ambushes(champion().under(lasting(Effect::Forewarn(1), 10_000)));
    assert!(ambushed == 0 && noticed == 0 && foretold > 0);
}

/// The obstacles that are rolled for in two hours.
fn obstacles_met(hero: Prepared) -> (Vec<ObstacleKind>, u64) {
    let mut game = hero.frozen();
    game.ask(Start(Activity::Delve(cellar(), 0)));
    let mut met = Vec::new();
    while game.now() < 2 * HOUR {
        let Action::Obstacle(index) = game.hero().current.action else {
            game.finish_action();
            continue;
        };
        let (obstacle, hero) = (&CONTENT[cellar()].obstacles[usize::from(index)], game.hero());
        let check = obstacle_check(hero.catalog, cellar(), 0, index);
        let (shown, haul) = (hero.checks.modifier(check), hero.delve().unwrap().haul.gold);
        let attempt = game.next_attempt();
        assert_eq!((check.skill, attempt.maneuver.modifier), (obstacle.skill, shown));
        assert_eq!(attempt.gold > 0, obstacle.gold > 0);
        assert_eq!(game.hero().delve().unwrap().haul.gold, haul + attempt.gold);
        met.push(obstacle.kind);
    }
    (met, game.hero().tally.fights)
}

#[test]
fn traps_locks_and_riddles_are_skill_rolls_and_a_warning_averts_only_traps() {
    use ObstacleKind::*;
    let (met, rooms) = obstacles_met(champion());
    assert_rate(met.len(), rooms as usize, f64::from(CONTENT.rules.combat.obstacle_chance) / 100.0);
    assert_eq!([Trap, Lock, Riddle].map(|kind| met.contains(&kind)), [true; 3]);
    let (met, _) = obstacles_met(champion().under(lasting(Effect::Forewarn(1), 10_000)));
    assert_eq!([Trap, Lock, Riddle].map(|kind| met.contains(&kind)), [false, true, true]);
}

#[test]
fn the_bestiary_counts_every_kill_and_drop_and_bats_come_only_by_night() {
    let (rat, bat) = (id::<Monster>("cellar_rat"), id::<Monster>("rafter_bat"));
    let mut game = champion().frozen();
    game.plan(Activity::Delve(cellar(), 0), Until::Times(200));
    let mut rats = 0;
    while game.hero().current.action != Action::Idle {
        let fighting = game.hero().fight().is_some();
        game.finish_action();
        let hero = game.hero();
        if fighting {
            let fell = |event: &&CombatEvent| matches!(event, CombatEvent::Fell(who) if who.monster == Some(rat));
            rats += hero.round.events.iter().filter(fell).count();
        } else if hero.fight().is_some() && hero.fighters[FOE].who().monster == Some(bat) {
            assert!(hero.sky.calendar.is_night());
        }
    }
    let (hero, (drop, chance)) = (game.hero(), CONTENT[rat].drops[0]);
    assert_eq!(hero.bestiary.kills[&rat], rats as u64);
    assert!(hero.bestiary.kills[&bat] > 0);
    assert_eq!(hero.bestiary.drops[&(rat, drop)], hero.pack.count(drop));
    assert_rate(hero.pack.count(drop) as usize, rats, f64::from(chance) / 100.0);
}

#[test]
fn the_endless_depth_comes_round_again_and_each_floor_is_harder() {
    let depth: Id<Dungeon> = id("endless_depth");
    assert!(a("monk").game().apply(Start(Activity::Delve(depth, 0))).is_err());
    let mut game = champion().travelled().frozen();
    for floor in 0..12 {
        game.plan(Activity::Delve(depth, floor), Until::Times(1));
        game.play_until(|hero| hero.fight().is_some());
        let foe = game.hero().fighters[FOE].seat.creature.unwrap();
        let added = i32::from(floor) * i32::from(CONTENT.rules.combat.endless_step);
        assert_eq!(i32::from(foe.skill), CONTENT[CONTENT[foe.monster].grade].bonus() + added);
        game.play_out();
    }
    assert_eq!(game.hero().requirements.floors_cleared.of(depth), 12);
    assert!(CONTENT.grade_at(depth, 11) > CONTENT.grade_at(depth, 0));
}

#[test]
fn a_forecast_leaves_the_hero_alone_and_agrees_with_the_delves_that_follow() {
    let mut game = a("warrior").at_grade(grade(1)).travelled().frozen();
    let before = hash(&game);
    let forecast = Forecaster::new(&CONTENT, game.hero().snapshot(), cellar(), 2, 3000).finish();
    assert_eq!(hash(&game), before);

    game.plan(Activity::Delve(cellar(), 2), Until::Times(300));
    game.play_out();
    let cleared = game.hero().tally.delves_cleared as f64 / 300.0;
    assert!((forecast.cleared() - cleared).abs() < 0.15, "{} for {cleared}", forecast.cleared());
}

#[test]
fn a_forecast_does_not_wait_for_a_player_who_goes_turn_by_turn() {
    let mut game = champion().game();
    game.ask(CombatIntent::TurnByTurn(true));
    let forecast = Forecaster::new(&CONTENT, game.hero().snapshot(), cellar(), 0, 20).finish();
    assert_eq!(forecast.cleared(), 1.0);
}

#[test]
fn the_fall_of_each_dungeons_boss_earns_a_medal() {
    for (id, dungeon) in CONTENT.dungeons.iter() {
        let last = dungeon.floors.len() as u16 - 1;
        let hero = champion().level(CONTENT[dungeon.floor(last).grade].level).travelled();
        let mut game = hero.with(|hero| hero.record.floors_cleared.extend([(id, last)])).frozen();
        game.ask(CombatIntent::SetTacticSets(fit(&game, (id, last), 10).sets));
        let fall = [Requirement::Cleared(id, last + 1)];
        let (medal, _) = CONTENT.medals.iter().find(|(_, it)| it.needs == fall).expect(&dungeon.id);
        game.plan(Activity::Delve(id, last), Until::Times(1));
        assert!(!game.hero().medals.contains(&medal));
        game.play_out();
        assert!(game.has_chronicled(Event::Medal(medal)), "{}", dungeon.id);
    }
}
