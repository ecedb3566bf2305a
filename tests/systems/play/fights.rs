//! Attacks and Resistance Rolls, against the odds that the screen shows.

use super::prepared::*;

const ROUNDS: usize = 4000;

/// Has no perks, and hits enough to outlast any one round.
fn fighter(class: &str) -> Prepared {
    a(class).stats(200).ranks(skill("constitution"), 50).fighting_by(&[])
}

fn assert_outcomes(outcomes: &[Outcome], modifier: i32) {
    for (outcome, chance) in CONTENT.odds(modifier).0 {
        assert_rate(outcomes.iter().filter(|&&it| it == outcome).count(), outcomes.len(), chance);
    }
}

/// The combat events of many rounds, each fought from the same start.
fn sample(game: &mut Game) -> Vec<Vec<CombatEvent>> {
    let rounds = (0..ROUNDS).map(|_| {
        game.patch_up();
        game.round()
    });
    rounds.collect()
}

#[test]
fn blows_land_as_often_as_shown_on_both_sides() {
    let mut game = fighter("warrior").facing(&[Creature { skill: 70, ..foe("lost_reveller") }]);
    let hero = game.hero();
    let shown = [(HERO, FOE), (FOE, HERO)]
        .map(|(by, at)| hero.scene().attack_modifier(hero.scene().weapon_bonus(by), at));
    let rounds = sample(&mut game);

    let own: Vec<_> = rounds.iter().map(|events| attack_by(HERO, events).unwrap().0).collect();
    // The foe strikes second, so a critical or fumble of the hero's may change its roll.
    let undisturbed = rounds.iter().filter(|events| !events.get(1).is_some_and(is_mishap));
    let theirs: Vec<_> = undisturbed.map(|events| attack_by(FOE, events).unwrap().0).collect();
    for (rolls, shown) in [own, theirs].into_iter().zip(shown) {
        assert!(rolls.iter().all(|roll| roll.modifier == shown));
        assert_outcomes(&rolls.iter().map(|roll| roll.outcome).collect::<Vec<_>>(), shown);
    }
}

#[test]
fn bolts_land_as_often_as_shown() {
    let spark = id("spark");
    let mage = fighter("mage").fighting_by(&[Tactic::new(When::Always, Move::Cast(spark))]);
    let mut game = mage.facing(&[Creature { skill: 110, ..foe("lost_reveller") }]);
    let hero = game.hero();
    let aim = hero.spellbook().cast(spark).aim;
    assert_eq!(aim.0, hero.checks.skill_bonus(skill("directed_spells")));
    let shown = hero.scene().attack_modifier(aim, FOE);
    let rounds = sample(&mut game);
    let outcomes: Vec<_> =
        rounds.iter().map(|events| attack_by(HERO, events).unwrap().0.outcome).collect();
    assert_outcomes(&outcomes, shown);
}

#[test]
fn each_target_of_a_ball_resists_for_itself_as_often_as_shown() {
    let ball: Id<Spell> = id("fire_ball");
    let mage =
        fighter("mage").knowing(ball).fighting_by(&[Tactic::new(When::Always, Move::Cast(ball))]);
    let mut game = mage.facing(&[10, 70].map(|skill| Creature { skill, ..foe("cellar_rat") }));
    let hero = game.hero();
    let cast = hero.spellbook().cast(ball);
    let casting_bonus =
        hero.checks.skill_bonus(skill("essence_lists")) + i32::from(hero.career.level);
    assert_eq!(cast.level(hero.catalog), 50 + i32::from(CONTENT[ball].number) + casting_bonus);
    let shown = [FOE, FOE + 1].map(|seat| (seat, hero.scene().resistance_odds(seat, cast)));
    let full = raised(
        percent(cast.might, CONTENT[ball].effects[0].power().unwrap()),
        -hero.scene().protection(FOE, Element::Burn),
    );
    let rounds = sample(&mut game);

    for (seat, odds) in shown {
        let mut results = Vec::new();
        for (events, index) in
            rounds.iter().flat_map(|events| (0..events.len()).map(move |at| (events, at)))
        {
            let CombatEvent::Resist { who, roll, terms, against, result, damage, .. } =
                &events[index]
            else {
                continue;
            };
            if who.seat == seat {
                results.push(*result);
                let halves = 2 - *result as u64;
                assert!(damage.abs_diff(full * halves / 2) <= 2, "{result:?}: {damage} of {full}");
                let critical = matches!(events.get(index + 1), Some(CombatEvent::Critical { .. }));
                assert_eq!(critical, roll.total + terms.total() - against <= -50);
            }
        }
        assert_eq!(results.len(), ROUNDS);
        for (result, chance) in odds {
            assert_rate(results.iter().filter(|&&it| it == result).count(), ROUNDS, chance);
        }
    }
    let fumbled =
        |event: &CombatEvent| matches!(event, CombatEvent::Fumble { by, .. } if by.seat == HERO);
    assert!(!rounds.iter().flatten().any(fumbled), "a ball cannot fumble");
}

#[test]
fn a_partial_glances_an_absolute_adds_a_critical_by_margin_and_a_spectacular_fumbles() {
    let combat = &CONTENT.rules.combat;
    let mut game = fighter("warrior").facing(&[Creature { skill: 90, ..foe("lost_reveller") }]);
    let (element, blow) = game.hero().body().combat.blow;
    let mut severities = Vec::new();
    for events in sample(&mut game) {
        let (maneuver, damage) = attack_by(HERO, &events).unwrap();
        let share = match maneuver.outcome {
            Outcome::AbsoluteSuccess | Outcome::CompleteSuccess => 100,
            Outcome::PartialSuccess => combat.glancing_share,
            _ => 0,
        };
        assert_eq!(damage, percent(blow, share));
        match (maneuver.outcome, &events[1.min(events.len() - 1)]) {
            (
                Outcome::AbsoluteSuccess,
                &CombatEvent::Critical { on, element: table, severity, .. },
            ) => {
                let reached = combat
                    .severities
                    .iter()
                    .rfind(|(_, from)| maneuver.total() - 80 >= i32::from(**from));
                assert_eq!((on.seat, table, severity), (FOE, element, reached.unwrap().0));
                severities.push(severity);
            }
            (Outcome::SpectacularFailure, CombatEvent::Fumble { by, magical: false, .. }) => {
                assert_eq!(by.seat, HERO)
            }
            (Outcome::AbsoluteSuccess | Outcome::SpectacularFailure, other) => panic!("{other:?}"),
            (_, next) => assert!(!is_mishap(next)),
        }
    }
    assert!(Severity::VARIANTS.iter().all(|severity| severities.contains(severity)));
}

#[test]
fn a_critical_or_fumble_does_what_its_entry_says() {
    let spark = id("spark");
    for order in [Move::Strike, Move::Cast(spark)] {
        let hero = fighter("mage").fighting_by(&[Tactic::new(When::Always, order)]);
        let mut game = hero.facing(&[Creature { skill: 100, ..foe("cellar_rat") }]);
        let mut seen = [0; 2];
        for _ in 0..ROUNDS {
            game.patch_up();
            game.catch_foes_napping();
            let events = game.round();
            let (entry, seat, source) = match events.last() {
                Some(&CombatEvent::Critical { element, severity, result, .. }) => (
                    &CONTENT.criticals_of(element, severity)[result],
                    FOE,
                    Source::Critical(element),
                ),
                Some(&CombatEvent::Fumble { magical, result, .. }) => {
                    assert_eq!(magical, order != Move::Strike);
                    (&CONTENT.fumbles.of(magical)[result], HERO, Source::Fumble)
                }
                _ => continue,
            };
            seen[usize::from(seat == HERO)] += 1;
            let (hero, from_the_blow) = (game.hero(), attack_by(HERO, &events).unwrap().1);
            for &effect in &entry.effects {
                if effect.lasts() && Millis::from(entry.seconds) * SECOND >= CONTENT.round() {
                    let mut held = hero.fighters[seat].effects.iter();
                    assert!(
                        held.any(|held| (held.source, held.effect) == (source, effect)),
                        "{effect:?}"
                    );
                } else if effect.damage().is_some() {
                    assert!(hero.round.damage[seat] > from_the_blow);
                }
            }
        }
        assert!(seen[0] > 20 && seen[1] > 20, "{seen:?}");
    }
}

#[test]
fn each_of_nine_tables_has_twenty_criticals_over_five_severities() {
    assert_eq!(Element::VARIANTS.len(), 9);
    for &element in Element::VARIANTS {
        let counts = Severity::VARIANTS.iter().map(|&it| CONTENT.criticals_of(element, it).len());
        assert!(counts.clone().all(|count| count > 0) && counts.sum::<usize>() >= 20, "{element}");
    }
}

#[test]
fn defence_is_25_and_the_better_of_armour_and_gymnastics_and_gear() {
    for (armour, dodge) in [(10, 4), (4, 10)] {
        let hero = a("cleric")
            .stats(10)
            .ranks(skill("medium_armor"), armour)
            .ranks(skill("gymnastics"), dodge);
        let game = hero.game();
        let hero = game.hero();
        let better = hero
            .checks
            .skill_bonus(skill("medium_armor"))
            .max(hero.checks.skill_bonus(skill("gymnastics")));
        assert_eq!(hero.body().defence(&CONTENT, 1), 25 + better + hero.aspect(Aspect::Defence));
    }
}

#[test]
fn a_monsters_defence_is_its_challenge_give_or_take_its_traits() {
    for (id, monster) in CONTENT.monsters.iter().step_by(7) {
        let game = a("monk").facing(&[foe(CONTENT.key(id))]);
        let hero = game.hero();
        for stats in 1..=3 {
            let traits = hero.fighters[FOE].aspect(Aspect::Defence);
            assert_eq!(
                hero.fighters[FOE].defence(&CONTENT, stats),
                CONTENT.challenge(monster.grade, stats) + traits
            );
        }
    }
}

#[test]
fn an_immunity_or_the_wrong_kin_stops_a_spell() {
    for (key, monster, takes) in [
        ("lullaby", "cellar_rat", true),
        ("lullaby", "walking_tun", false),
        ("hold_undead", "walled_up_taster", true),
        ("hold_undead", "cellar_rat", false),
    ] {
        let mut game = fighter("bard").stats(1 << 40).knowing(id(key)).facing(&[foe(monster)]);
        // A foe that struck back might fumble, and stun itself.
        game.catch_foes_napping();
        game.ask(CombatIntent::Order(Some(Move::Cast(id(key)))));
        game.round();
        assert_eq!(game.hero().deeds.count(Deed::Casts), 1);
        let hindered = game.hero().fighters[FOE].effects.conditions().next().is_some();
        assert_eq!(hindered, takes, "{key} on {monster}");
    }
}
