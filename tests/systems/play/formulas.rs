//! The design's formulas and tables, against values that were worked out apart from this code.

use super::prepared::*;

#[test]
fn ranks_give_diminishing_returns() {
    for (ranks, bonus) in [
        (0, 0),
        (1, 5),
        (10, 50),
        (11, 53),
        (20, 80),
        (21, 82),
        (30, 100),
        (31, 101),
        (50, 120),
        (51, 121),
        (52, 121),
        (53, 122),
        (100, 145),
    ] {
        assert_eq!(CONTENT.rules.rank_bands.bonus(ranks), bonus, "{ranks} ranks");
    }
}

#[test]
fn a_stat_gives_ten_points_for_each_doubling() {
    for (stat, bonus) in [
        (10, 0),
        (11, 1),
        (20, 10),
        (56, 24),
        (57, 25),
        (80, 30),
        (10_000, 99),
        (10_239, 99),
        (10_240, 100),
        (1_000_000, 166),
        (10_485_759, 199),
        (10_485_760, 200),
        (1_000_000_000, 265),
        (1_017_180_169, 265),
        (1_017_180_170, 266),
        (9_223_372_036_854_775_807, 596),
    ] {
        assert_eq!(
            a("monk").stats(stat).game().hero().skills.stat_bonus(Stat::Wisdom),
            bonus,
            "{stat}"
        );
    }
}

#[test]
fn the_next_step_of_a_stat_is_the_least_value_with_a_higher_bonus() {
    for (stat, next) in [(56, 57), (10_000, 10_240), (1_000_000_000, 1_017_180_170)] {
        assert_eq!(
            a("monk").stats(stat).game().hero().skills.stat_bonuses.next_step(Stat::Wisdom),
            next
        );
    }
}

#[test]
fn practised_and_bought_ranks_are_added_before_they_are_rounded() {
    let bow = skill("bow");
    let ranks = SavedRanks { practice: 26, bought: 26 };
    let hero = a("mage").stats(10).with(|hero| hero.skills.entry(bow).or_default().ranks = ranks);
    assert_eq!(hero.game().hero().checks.skill_bonus(bow), 121);
}

#[test]
fn a_further_die_chains_only_when_it_is_high() {
    let rolls: [(&[u8], i32); 8] = [
        (&[97, 3], 100),
        (&[3, 98, 40], -135),
        (&[95], 95),
        (&[6], 6),
        (&[96, 95], 191),
        (&[5, 5], 0),
        (&[100, 96, 1], 197),
        (&[1, 100, 100, 2], -201),
    ];
    for (dice, total) in rolls {
        let mut left = dice.iter();
        let roll = CONTENT.rules.open_ended.roll(|| *left.next().expect("no further die"));
        assert_eq!((roll.total, roll.dice.len()), (total, dice.len()), "{dice:?}");
    }
}

#[test]
fn the_nine_difficulties_run_from_plus_thirty_to_minus_seventy() {
    let modifiers = Difficulty::VARIANTS.iter().map(|&tier| CONTENT.rules.maneuver.modifier(tier));
    assert_eq!(modifiers.collect::<Vec<_>>(), [30, 20, 10, 0, -10, -20, -30, -50, -70]);
}

#[test]
fn each_outcome_holds_to_both_ends_of_its_band() {
    let bands = [(80, 999), (21, 79), (0, 20), (-20, -1), (-80, -21), (-999, -81)];
    for (&outcome, (low, high)) in Outcome::VARIANTS.iter().zip(bands) {
        assert_eq!([low, high].map(|total| CONTENT.rules.maneuver.outcome(total)), [outcome; 2]);
    }
}

#[test]
fn maneuver_odds_are_exact() {
    let table = [
        (-200, [0.000425, 0.001475, 0.000524, 0.007076, 0.03, 0.9605]),
        (-100, [0.0095, 0.0295, 0.0104, 0.1606, 0.6, 0.19]),
        (-70, [0.0245, 0.0755, 0.21, 0.2, 0.4465, 0.0435]),
        (-50, [0.0345, 0.2655, 0.21, 0.2, 0.2565, 0.0335]),
        (-25, [0.047, 0.503, 0.21, 0.19, 0.029, 0.021]),
        (-10, [0.11, 0.59, 0.21, 0.0465, 0.03, 0.0135]),
        (0, [0.21, 0.59, 0.1515, 0.01, 0.03, 0.0085]),
        (30, [0.51, 0.446, 0.0105, 0.01, 0.021375, 0.002125]),
        (74, [0.95, 0.028, 0.0105, 0.00901, 0.001465, 0.001025]),
        (100, [0.9615, 0.0295, 0.006625, 0.0005, 0.0015, 0.000375]),
        (200, [0.998125, 0.001475, 0.00028375, 0.000025, 0.000075, 0.00001625]),
    ];
    for (modifier, chances) in table {
        for ((outcome, chance), exact) in CONTENT.odds(modifier).0.into_iter().zip(chances) {
            assert!((chance - exact).abs() < 1e-11, "{outcome} at {modifier}: {chance}");
        }
    }
}

#[test]
fn resistance_odds_are_exact() {
    let table = [
        ([0, 1, 1, 0], [0.49, 0.21, 0.3]),
        ([20, 5, 10, 30], [0.64, 0.21, 0.15]),
        ([60, 12, 4, 25], [0.06, 0.21, 0.73]),
        ([10, 3, 12, 120], [0.985, 0.0105, 0.0045]),
        ([250, 40, 8, 200], [0.0325, 0.0105, 0.957]),
    ];
    let rules = CONTENT.rules.resistance;
    for ([will, level, number, casting], chances) in table {
        let odds = rules.odds(&CONTENT.rolls, will + level, rules.spell_level(number, casting));
        for ((result, chance), exact) in odds.into_iter().zip(chances) {
            assert!((chance - exact).abs() < 1e-11, "{result:?} with Will {will}: {chance}");
        }
    }
}

#[test]
fn a_margin_of_nothing_to_twenty_halves_a_spell() {
    use Resistance::*;
    let results = [-1, 0, 20, 21].map(|margin| CONTENT.rules.resistance.result(margin));
    assert_eq!(results, [Full, Half, Half, Resisted]);
}

#[test]
fn a_million_real_rolls_agree_with_the_exact_odds() {
    let mut dice = Dice::seeded(1);
    let totals: Vec<_> =
        (0..1_000_000).map(|_| dice.roll(CONTENT.rules.open_ended).total).collect();
    for modifier in [-200, -70, 0, 30, 100] {
        let mut counts = [0; 6];
        for total in &totals {
            counts[CONTENT.rules.maneuver.outcome(total + modifier) as usize] += 1;
        }
        for (outcome, chance) in CONTENT.odds(modifier).0 {
            assert_rate(counts[outcome as usize], totals.len(), chance);
        }
    }
}

#[test]
fn a_hero_at_grade_passes_medium_76_times_in_100_however_many_stats_a_skill_links() {
    for grade in CONTENT.grades().filter(|&grade| CONTENT[grade].mercy == 0) {
        let bare = a("cleric").at_grade(grade).with(|hero| hero.equipment.worn.clear());
        let game = bare.game();
        let hero = game.hero();
        for skill in ["lifting", "polearms", "unarmed"].map(skill) {
            let check = Check::plain(skill, grade);
            assert_eq!(hero.checks.modifier(check), -25, "grade {grade}");
            assert!((hero.checks.odds(check).success() - 0.76).abs() < 1e-9);
        }
    }
}

#[test]
fn challenge_never_scales_to_the_hero() {
    let check = Check::plain(skill("lockpicking"), grade(5));
    let step = &CONTENT[grade(5)];
    let challenge = step.rank_bonus + 2 * step.stat_bonus + 25 - i32::from(step.mercy);
    for hero in [a("rogue"), a("rogue").at_grade(grade(20))] {
        assert!(
            hero.game()
                .hero()
                .explanations()
                .explain(check)
                .contains(&(Origin::Challenge, -challenge))
        );
    }
}

#[test]
fn the_designs_sample_skills_keep_their_stats() {
    use Stat::*;
    let links: [(&str, &[Stat]); 12] = [
        ("one_handed_edged", &[Strength, Agility]),
        ("bow", &[Agility]),
        ("sneaking", &[Agility]),
        ("lockpicking", &[Agility, Intelligence]),
        ("blacksmithing", &[Strength, Intelligence]),
        ("alchemy", &[Intelligence, Wisdom]),
        ("persuasion", &[Charisma]),
        ("tracking", &[Wisdom, Intelligence]),
        ("meditation", &[Wisdom, Constitution]),
        ("unarmed", &[Strength, Constitution, Agility]),
        ("martial_arts", &[Strength, Constitution, Agility]),
        ("runereading", &[Intelligence]),
    ];
    for (key, stats) in links {
        assert_eq!(&CONTENT[skill(key)].stats[..], stats, "{key}");
    }
    assert_eq!((CONTENT.skills.ids().len(), CONTENT.categories.ids().len()), (86, 21));
}
