//! Levels, development points, and what they buy.

use super::prepared::*;

fn with_dp(class: &str, dp: u32) -> Prepared {
    a(class).with(|hero| hero.career.dp = dp)
}

/// The DP that comes with the next level, which is one action away.
fn dp_from_a_level(hero: Prepared) -> u32 {
    let level = hero.0.career.level;
    let needed = hero.clone().game().hero().career.xp_for_next_level(&CONTENT).unwrap();
    let mut game = hero.with(|hero| (hero.career.xp, hero.career.dp) = (needed - 1, 0)).game();
    game.try_once(job("split_inn_logs"));
    assert!(game.has_chronicled(Event::Level(level + 1)));
    game.hero().dp
}

#[test]
fn a_level_brings_five_dp_and_the_intelligence_bonus() {
    for (stat, dp) in [(10, 5), (20, 15), (80, 35), (10_000, 104)] {
        assert_eq!(dp_from_a_level(a("warrior").stats(stat)), dp);
    }
}

#[test]
fn endowing_the_guild_makes_a_patron_who_gets_two_dp_more() {
    let price = CONTENT.rules.guild.endowment;
    assert!(matches!(
        a("warrior").gold(price).game().apply(CityIntent::Endow),
        Err(Refusal::Needs(_))
    ));
    let veteran = a("warrior").stats(20).level(30);
    assert_eq!(veteran.clone().gold(0).game().apply(CityIntent::Endow), Err(Refusal::Gold(price)));

    let mut game = veteran.gold(price).game();
    game.ask(CityIntent::Endow);
    assert_eq!(game.gold(), 0);
    assert_eq!(game.apply(CityIntent::Endow), Err(Refusal::AlreadyDone));
    assert_eq!(dp_from_a_level(Prepared(game.hero().snapshot())), 17);
}

/// Each class's Favored and Unfavored categories and single skills. The rest are Normal.
#[rustfmt::skip]
const AFFINITIES: [(&str, &str, &str); 8] = [
    ("warrior", "armor weapon_melee weapon_ranged body_development combat_maneuvers", "spells mental"),
    ("rogue", "subterfuge special_attacks urban awareness weapon_melee", "self_control"),
    ("mage", "essence_lists lore magic_lore directed_spells enchanting alchemy", "armor weapon_melee subterfuge"),
    ("bard", "mentalism_lists influence lore urban self_control mental", "heavy_armor body_development"),
    ("cleric", "channeling_lists influence self_control lore", "weapon_ranged subterfuge"),
    ("ranger", "weapon_ranged outdoor awareness gathering channeling_lists", "urban influence"),
    ("paladin", "armor weapon_melee channeling_lists self_control influence", "subterfuge mental"),
    ("monk", "unarmed martial_arts athletic self_control body_development special_attacks", "heavy_armor spells"),
];

#[test]
fn every_class_pays_its_own_price_for_every_skill_and_gets_ten_points_in_the_favored() {
    for (class, favored, unfavored) in AFFINITIES {
        let mut game = with_dp(class, 1000).game();
        for (id, skill) in CONTENT.skills.iter() {
            let keys = [CONTENT.key(id), CONTENT.key(skill.category)];
            let named = |names: &str| names.split(' ').any(|name| keys.contains(&name));
            let price = match (named(favored), named(unfavored)) {
                (true, _) => 1,
                (_, true) => 4,
                _ => 2,
            };
            let (dp, ranks) = (game.hero().dp, game.hero().skills.ranks(id));
            game.ask(BuyRank(id.into()));

            let hero = game.hero();
            assert_eq!(
                (dp - hero.dp, hero.skills.ranks(id)),
                (price, ranks + 1),
                "{class}: {keys:?}"
            );
            let profession = hero
                .explanations()
                .explain_skill(id)
                .into_iter()
                .find(|term| term.0 == Origin::Profession);
            assert_eq!(profession.map(|term| term.1), (price == 1).then_some(10));
        }
    }
}

#[test]
fn a_rank_is_refused_without_the_dp() {
    let mut game = with_dp("mage", 3).game();
    assert_eq!(game.apply(BuyRank(skill("polearms").into())), Err(Refusal::Dp(4)));
    assert_eq!((game.hero().dp, game.hero().skills.ranks(skill("polearms"))), (3, 0));
}

#[test]
fn bought_ranks_are_limited_by_level() {
    let (rules, buy) = (&CONTENT.rules.development, BuyRank(skill("bow").into()));
    for level in [1, 2, 9, 20] {
        let limit = u16::from(rules.bought_ranks_base) + level / rules.levels_a_bought_rank.get();
        let mut game = with_dp("ranger", 1000).level(level).game();
        (0..limit).for_each(|_| game.ask(buy));
        assert_eq!(game.apply(buy), Err(Refusal::BoughtLimit(limit)));
    }
}

#[test]
fn the_last_ranks_below_the_limit_cost_more_each_until_levels_catch_up() {
    let (rules, cooking) = (&CONTENT.rules.development, Subject::from(skill("cooking")));
    let (plain, times) = (rules.plain_limit(24), u32::from(rules.surcharge.get()));
    let mut game = with_dp("ranger", 1000).level(24).game();
    for price in (0..plain).map(|_| 2).chain([2 * times, 2 * times * times]) {
        let dp = game.hero().dp;
        game.ask(BuyRank(cooking));
        assert_eq!(dp - game.hero().dp, price);
    }
    let later = Prepared(game.hero().snapshot()).level(36).game();
    assert_eq!(later.hero().development().rank_price(cooking), 2);
}

#[test]
fn a_career_never_has_the_dp_for_all_that_is_on_offer() {
    let rules = &CONTENT.rules.development;
    let mut income = 0;
    for level in 1..=CONTENT.rules.practice.xp_for_level.len() as u16 + 1 {
        // A Patron whose Intelligence is that of the first grade meant for this level or a higher.
        let grade = CONTENT.grades().find(|&grade| CONTENT[grade].level >= level);
        let grade = grade.or(CONTENT.grades().last()).unwrap();
        income += rules.dp_for_level(CONTENT[grade].stat_bonus, true);
        // As if every skill were Favored, and there were no lists.
        let a_skill: u32 =
            (0..rules.bought_limit(level)).map(|bought| rules.price(1, bought, level)).sum();
        assert!(income < a_skill * CONTENT.skills.ids().len() as u32, "level {level}");
    }
}

#[test]
fn weapons_and_spells_stop_at_a_hundred_ranks_and_the_rest_at_fifty() {
    let caps =
        [("bow", 100), ("polearms", 100), ("essence_lists", 100), ("cooking", 50), ("shield", 50)];
    for (key, cap) in caps {
        let buy = BuyRank(skill(key).into());
        let mut game = with_dp("warrior", 100).ranks(skill(key), cap - 1).game();
        game.ask(buy);
        assert_eq!(game.apply(buy), Err(Refusal::RankCap(cap)));
    }
}

#[test]
fn practice_stops_when_practised_and_bought_ranks_reach_the_cap_together() {
    let woodcutting = skill("woodcutting");
    let study = SavedStudy {
        ranks: SavedRanks { practice: 44, bought: 5 },
        xp: u64::MAX / 2,
        ..Default::default()
    };
    let mut game = a("warrior").with(|hero| hero.skills.extend([(woodcutting, study)])).game();
    game.plan(task("split_inn_logs"), Until::Times(5));
    game.play_out();
    assert_eq!(game.hero().skills.study(woodcutting).ranks, Ranks { practice: 45, bought: 5 });
    assert_eq!(game.hero().skills.rank_progress(woodcutting.into()), None);
}
