//! The Masters' Hall, the market and the temple, with the worked examples of their rules.

use super::regular::*;

fn session(key: &str) -> AnyIntent {
    pursue(Pursuit::Session(id(key)))
}

fn with_leave(hero: Prepared) -> Prepared {
    hero.with(|hero| hero.hall.leave = Rarity::Rare)
}

/// The damage of the first blow to which a technique adds, and that of so many points.
fn added_and_points(key: &str, value: u8, points: u8) -> (u64, u64) {
    let mut game = regular("warrior").technique(key, value).facing(&[foe("cellar_rat")]);
    let share = u16::from(points) * u16::from(hall().point_share);
    let points = percent(game.hero().body().combat.blow.1, share);
    let added = |event| match event {
        CombatEvent::Technique { damage, .. } => Some(damage),
        _ => None,
    };
    let mut rounds = (0..20).flat_map(|_| {
        game.patch_up();
        game.round()
    });
    (rounds.find_map(added).expect("it told"), points)
}

#[test]
fn the_mastery_gate_of_18_is_rank_25() {
    let at = |ranks| {
        let hero = with_leave(regular("monk")).ranks(skill("meditation"), ranks);
        hero.game().apply(session("self_heal"))
    };
    assert_eq!((at(24), at(25)), (Err(Refusal::Ranks(skill("meditation"), 25)), Ok(())));
}

#[test]
fn uncommon_and_rare_techniques_each_need_the_guilds_leave() {
    let mut game = regular("warrior").stocked().game();
    for (key, rarity) in [("fortitude", Rarity::Uncommon), ("mighty_blow", Rarity::Rare)] {
        assert_eq!(game.apply(session(key)), Err(Refusal::NoLeave(rarity)));
        let gold = game.gold();
        game.ask(HallRequest::AskLeave);
        assert_eq!(game.gold(), gold - hall().leaves[rarity].1.gold);
        game.ask(session(key));
    }
}

#[test]
fn a_1_always_succeeds_and_a_20_always_fails() {
    assert!(d20::rolls_under(1, -5) && d20::rolls_under(16, 16));
    assert!(!d20::rolls_under(20, 28) && !d20::rolls_under(17, 16));
}

#[test]
fn an_experience_roll_must_pass_the_value_or_make_a_modified_20() {
    // With +3: at 12 a 10 gains, at 19 a 17 does, and so it does past 20 or when it is difficult.
    let cases = [("yell", 12, 10), ("yell", 19, 17), ("yell", 25, 17), ("missile_parry", 2, 17)];
    for (key, value, least) in cases {
        let hero = with_leave(regular("warrior")).stats(stat_for(3)).technique(key, value);
        let mut game = hero.frozen();
        let mut faces = std::collections::BTreeSet::new();
        while faces.len() < 20 {
            game.ask(session(key));
            let (gold, fee) = (game.gold(), game.hero().masters().session_fee(id(key)));
            let (die, _) = next_throw(&mut game).volleys[0].faces[0];
            let after = hero_mut::<Hall>(game.world_mut()).values.insert(id(key), value).unwrap();
            assert_eq!(after, value + u8::from(die >= least), "{key} at {value}, with a {die}");
            assert_eq!(game.gold(), gold - fee);
            faces.insert(die);
        }
    }
}

#[test]
fn sessions_stop_at_the_highest_value_and_only_so_many_techniques_are_in_hand() {
    let mut game = regular("warrior").technique("yell", hall().highest - 1).game();
    game.plan(Activity::Pursuit(Pursuit::Session(id("yell"))), Until::Times(500));
    game.play_out();
    assert_eq!(game.hero().hall().technique(id("yell")), i32::from(hall().highest));
    hero_mut::<Hall>(game.world_mut())
        .values
        .extend(CONTENT.techniques.ids().map(|technique| (technique, 5)));
    for technique in CONTENT.techniques.ids() {
        game.apply(HallRequest::Ready(technique, true)).ok();
    }
    assert_eq!(game.hero().hall().readied.len(), usize::from(hall().most_readied));
}

#[test]
fn strike_turns_31_against_23_into_8_against_0_and_does_nothing_to_a_better_guard() {
    assert_eq!((d20::strike(31, 23), d20::strike(23, 31)), ((8, 0), (23, 31)));
    let TechniqueEffect::Strike(worth) = CONTENT[id::<Technique>("strike")].effect else {
        panic!()
    };
    let knight = foe("tomb_knight");
    let best = |hero: Prepared| {
        let mut game = hero.facing(&[knight]);
        let modifiers = (0..20).map(|_| {
            game.patch_up();
            attack_by(HERO, &game.round()).unwrap().0.modifier
        });
        modifiers.max().unwrap()
    };
    let guard = value_of_ranks(&CONTENT, CONTENT[CONTENT[knight.monster].grade].ranks);
    for (goal, left) in [(8, 8), (-2, 0)] {
        let hero = regular("warrior").valued(skill("one_handed_edged"), guard + goal);
        assert_eq!(
            best(hero.clone().technique("strike", 20)) - best(hero),
            left * i32::from(worth)
        );
    }
}

#[test]
fn mighty_blow_at_25_adds_5_points_and_precision_at_21_adds_2() {
    for (key, value, points) in [("mighty_blow", 25, 5), ("precision_strike", 21, 2)] {
        let (added, points) = added_and_points(key, value, points);
        assert!(added == points && added > 0, "{key}: {added} against {points}");
    }
}

#[test]
fn fortitude_at_21_is_four_steps_and_sprint_is_one_for_each_ten() {
    let haste = Aspect::Haste(id("gathering"));
    for (key, aspect, one, steps) in [("fortitude", Aspect::Hits, 5, 4), ("sprint", haste, 10, 2)] {
        let at = |value| regular("monk").technique(key, value).game().hero().aspect(aspect);
        assert!(at(one) > at(one - 1));
        assert_eq!(at(21) - at(0), steps * (at(one) - at(0)), "{key}");
    }
}

#[test]
fn a_related_skill_has_at_least_half_the_others_rank_bonus() {
    for &(one, other) in &hall().related {
        for (known, kin) in [(one, other), (other, one)] {
            let floor = |ranks| {
                let game = regular("monk").ranks(known, 30).ranks(kin, ranks).game();
                let terms = game.hero().explanations().explain_skill(kin).into_iter();
                terms
                    .filter(|term| term.0 == Origin::Related(known))
                    .map(|term| term.1)
                    .sum::<i32>()
            };
            // Thirty ranks give 100, four give 20 and ten give 50.
            assert_eq!([0, 4, 10, 30].map(floor), [50, 30, 0, 0]);
        }
    }
}

#[test]
fn haggling_with_a_foreigner_is_capped_at_twice_the_language() {
    let value = |merchant, norn| {
        let hero = regular("bard").valued(hall().haggling.skill, 20).technique("norn", norn);
        hero.game().hero().market().haggling_value(&hall().haggling, id(merchant))
    };
    assert_eq!([0, 6, 15].map(|norn| value("captain_ylva", norn)), [0, 12, 20]);
    assert_eq!(value("mother_grice", 0), 20);
}

#[test]
fn a_margin_wins_a_quarter_a_half_or_three_quarters_of_the_spread_and_15_a_gift() {
    let (grice, item) = (id::<Merchant>("mother_grice"), id("iron_bar"));
    let (gift, trade) = (CONTENT[grice].gift, &CONTENT.rules.trade);
    let hero = a("warrior").level(20).welcomed().at_hour(9).valued(hall().haggling.skill, 1);
    let mut game = hero.game();
    let goal = 1 - i32::from(CONTENT[grice].value);
    let (usual, mut seen) =
        (game.hero().prices().buying_price(item), std::collections::BTreeSet::new());
    let mut master = regular("bard").valued(hall().haggling.skill, 20).game();
    for _ in 0..300 {
        for (game, goal) in [(&mut game, goal), (&mut master, goal + 19)] {
            hero_mut::<Hall>(game.world_mut()).bargains.clear();
            let held = game.hero().pack.count(gift.0);
            game.ask(haggle("mother_grice"));
            let hero = game.hero();
            let dice = &hero.last_throw().unwrap().volleys;
            let margin = goal - i32::from(dice[0].faces[0].0) + i32::from(dice[1].faces[0].0);
            let share = match margin {
                ..=0 => 0,
                1..=4 => 25,
                5..=9 => 50,
                10.. => 75,
            };
            assert_eq!(hero.market().bargain_with(grice).unwrap().share, share, "{margin}");
            assert_eq!(hero.pack.count(gift.0) > held, margin >= 15, "{margin}");
            seen.insert((share, margin >= 15));
        }
    }
    assert_eq!(seen.len(), 5);
    hero_mut::<Hall>(game.world_mut()).bargains.values_mut().for_each(|bargain| bargain.share = 50);
    let worth = f64::from(CONTENT[CONTENT[item].grade].gold) * f64::from(CONTENT[item].worth) / 1e4;
    let halfway = worth * f64::from(trade.asking + trade.least_asking) / 2.0;
    let price = game.hero().prices().buying_price(item);
    assert!(price < usual && (price as f64 - halfway).abs() < 1.0, "{price} against {halfway}");
}

#[test]
fn a_merchant_haggles_once_a_restock_and_the_bargain_ends_with_it() {
    let mut game = regular("bard").game();
    game.ask(haggle("quartermaster"));
    game.advance_by(u64::from(hall().haggling.restock_hours.get()) * game_hour() - 1);
    assert_eq!(game.apply(haggle("quartermaster")), Err(Refusal::NotYet(1)));
    game.advance_by(1);
    assert!(game.hero().market().bargain_with(id("quartermaster")).is_none());
    game.ask(haggle("quartermaster"));
}

#[test]
fn a_manual_by_15_17_and_21_is_15_and_helps_an_apprentice_of_14_or_less() {
    let subject = skill("mining");
    let author = regular("bard").stocked().technique("teaching", 15).technique("letters", 17);
    let taught = |schooling, written: bool| {
        let mut game = author.clone().valued(subject, 21).game();
        if written {
            game.ask(HallRequest::WriteManual(subject));
            assert_eq!(game.hero().hall().manuals[&subject], 15);
        }
        hero_mut::<Hall>(game.world_mut()).schooling.insert(subject, schooling);
        game.ask(CityIntent::Hire(subject));
        game.advance_by(game_hour());
        game.hero().skills.study(subject).xp.0
    };
    assert_eq!(taught(14, true), raised(taught(14, false), hall().manuals.learning.into()));
    assert!(taught(15, true) == taught(15, false) && taught(15, true) > 0);
}

#[test]
fn an_exorcist_of_19_with_power_5_rolls_under_16_against_a_spirit_of_8() {
    let (temple, case) = (&hall().temple, id::<Case>("drowned_lodger"));
    let mut game = regular("cleric").stats(stat_for(5)).technique("exorcism", 19).frozen();
    // Of acolytes at 3, 6, 9 and 12, only the last has half of 19.
    assert_eq!((CONTENT[case].power, game.hero().temple().acolytes_power(temple)), (8, 1));
    assert_eq!(game.hero().temple().case_value(temple, case), 16 + 1);
    game.ask(pursue(Pursuit::Case(case)));
    let mut wounded = 0;
    for _ in 0..100 {
        game.fighter_mut::<Hits>(HERO).refill();
        let throw = next_throw(&mut game);
        for volley in &throw.volleys {
            let (die, succeeded) = volley.faces[0];
            assert_eq!(succeeded, die <= if volley.ours { 17 } else { 8 });
        }
        let struck = throw.volleys.iter().any(|volley| !volley.ours && volley.successes() > 0);
        assert_eq!(game.hero().body().hits.is_full(), !struck);
        wounded += usize::from(struck);
    }
    assert!(wounded > 10);
}

#[test]
fn a_brew_is_as_potent_as_its_brewer_and_a_wrong_antidote_half_as() {
    let (temple, case) = (&hall().temple, id::<Case>("spider_bite"));
    let brewer = regular("cleric").valued(temple.brewing, 20);
    let refusal = Refusal::Materials(id("surgeons_syrup"), 1);
    assert_eq!(brewer.clone().game().apply(pursue(Pursuit::Case(case))), Err(refusal));
    for (dose, potency) in [("surgeons_syrup", 20), ("smelling_salts", 10)] {
        let mut game = brewer.clone().carrying(id(dose), 2).game();
        let pursuit =
            if potency == 20 { Pursuit::Case(case) } else { Pursuit::Makeshift(case, id(dose)) };
        assert_eq!(
            game.hero().temple().potency_against(temple, Treatment::of(pursuit).unwrap()),
            potency
        );
        game.ask(pursue(pursuit));
        next_throw(&mut game);
        assert_eq!(game.count(dose), 1);
    }
}
