//! The skyship's crew and voyages, with the worked examples of their rules.

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::regular::*;

const PLENTY: u64 = 100_000;

fn train(key: &str) -> AnyIntent {
    HarborRequest::Train(id(key)).any()
}

fn captain(levels: &[(&str, u8)]) -> Game {
    let sailed = |hero: &mut Snapshot| hero.harbor.sailed.extend(CONTENT.voyages.ids());
    regular("ranger")
        .level(40)
        .stocked()
        .crew(levels)
        .with(sailed)
        .with(|hero| hero.harbor.cp = PLENTY)
        .game()
}

/// The CP spent so far, after each purchase.
fn spent(game: &mut Game, keys: &[&str]) -> Vec<u64> {
    let buy = |key: &&str| {
        game.ask(train(key));
        PLENTY - game.hero().harbor().cp
    };
    keys.iter().map(buy).collect()
}

#[test]
fn the_ship_is_bought_once_and_comes_with_a_crew() {
    let mut game = regular("ranger").stocked().game();
    assert_eq!(game.apply(order("skerries")), Err(Refusal::NoShip));
    game.ask(HarborRequest::BuyShip);
    assert_eq!(game.gold(), RICH - harbor().ship.gold);
    assert_eq!(game.hero().crew().crew_level(id("physique")), 1);
    assert_eq!(game.apply(HarborRequest::BuyShip), Err(Refusal::AlreadyDone));
    let unsailed = Refusal::Needs(Requirement::Sailed(id("skerries")));
    assert_eq!(game.apply(order("mainland_fair")), Err(unsailed));
}

#[test]
fn ten_levels_cost_1_3_6_up_to_55_and_an_attribute_five_times_that() {
    let totals = [1, 3, 6, 10, 15, 21, 28, 36, 45, 55];
    assert_eq!(spent(&mut captain(&[("physique", 10)]), &["melee"; 10]), totals);
    let mut game = captain(&[]);
    assert_eq!(spent(&mut game, &["smarts"; 10]), totals.map(|total| total * 5));
    assert_eq!(game.apply(train("smarts")), Err(Refusal::Limit(10)));
    let titles = &harbor().titles;
    assert_eq!([&*titles[0], &*titles[5], &*titles[9]], ["Hobbyist", "Expert", "Unmatched"]);
}

#[test]
fn specializations_and_arcane_skills_cost_double_and_one_more_for_each_further_one() {
    for keys in [["dextrous", "big", "fit"], ["ether", "force", "life"]] {
        // One at ×2, two at ×3, three at ×4.
        assert_eq!(spent(&mut captain(&[("magic", 1)]), &keys), [2, 6, 12]);
    }
    assert_eq!(spent(&mut captain(&[]), &["dextrous", "friendly"]), [2, 4]);
}

#[test]
fn the_order_of_training_never_changes_its_price() {
    let mut keys =
        ["ether", "force", "void", "big", "fit", "dextrous", "gunnery", "smarts"].repeat(3);
    let totals = (0..30).map(|seed| {
        keys.shuffle(&mut Pcg32::seed_from_u64(seed));
        spent(&mut captain(&[("magic", 3), ("physique", 3)]), &keys).pop().unwrap()
    });
    // Each is worth 6: three Arcane skills and three specializations at ×4, one ×2 and one ×5.
    assert_eq!(totals.collect::<Vec<_>>(), [6 * (12 + 12 + 2 + 5); 30]);
}

#[test]
fn a_skill_cannot_pass_its_attribute_and_specialization() {
    let mut game = captain(&[("physique", 2), ("dextrous", 1), ("big", 4)]);
    spent(&mut game, &["melee"; 3]);
    assert_eq!(game.apply(train("melee")), Err(Refusal::Unfounded));
    assert_eq!(game.apply(train("ether")), Err(Refusal::Unfounded));
}

#[test]
fn a_sword_rolls_physique_dextrous_and_melee_and_mana_goes_to_the_first_hazards() {
    let crew = [("physique", 3), ("dextrous", 2), ("melee", 4), ("force", 1), ("life", 1)];
    let hazard_dice = |magic| {
        let game = captain(&[&crew[..], &[("magic", magic)]].concat());
        game.hero().crew().hazard_dice(harbor(), id("wreckers_roost"))
    };
    let [lights, _, swords] = hazard_dice(1)[..] else { panic!("there are three hazards") };
    assert_eq!((swords.crew, swords.target, lights.target), (9, 6, 7));
    let arcane = |magic| hazard_dice(magic).iter().map(|roster| roster.arcane).collect::<Vec<_>>();
    assert_eq!((arcane(1), arcane(2)), (vec![0, 2, 0], vec![0, 3, 3]));
}

#[test]
fn the_heros_skills_and_weather_ways_lend_dice() {
    let lent = |hero: Prepared, voyage| {
        hero.game().hero().crew().hazard_dice(harbor(), id(voyage))[0].hero
    };
    let reader = |value| regular("ranger").valued(skill("weather_reading"), value);
    assert_eq!([7, 8, 16].map(|value| lent(reader(value), "skerries")), [0, 1, 2]);
    let caller = |rank| regular("ranger").studied(list("weather_ways"), rank, rank);
    assert_eq!([2, 3, 7].map(|rank| lent(caller(rank), "mainland_fair")), [0, 1, 2]);
}

#[test]
fn scale_turns_one_success_into_four_or_needs_two_for_one() {
    assert_eq!([(1, 400), (1, 50), (2, 50)].map(|(n, scale)| pools::scaled(n, scale)), [4, 0, 1]);
    // The ballista needs 8 at ×4, and flying under the trebuchets 2 at ×0.5.
    for (voyage, place, successes) in [("wreckers_roost", 1, 2), ("siege", 0, 4)] {
        let (mut game, mut seen) = (captain(&[("smarts", 6), ("physique", 3)]), [0; 2]);
        for _ in 0..200 {
            hero_mut::<Harbor>(game.world_mut()).away = None;
            game.ask(order(voyage));
            let passage = game.hero().harbor().away.clone().unwrap();
            let Some(faces) = passage.faces.get(place) else { continue };
            let passed = usize::from(passage.passed) > place;
            assert_eq!(passed, faces.iter().filter(|&&face| face >= 6).count() >= successes);
            seen[usize::from(passed)] += 1;
        }
        assert!(seen.iter().all(|&count| count > 5), "{voyage}: {seen:?}");
    }
}

#[test]
fn a_voyage_earns_cp_by_the_hazard_brings_cargo_only_if_it_gets_through_and_sails_again() {
    let voyage = &CONTENT[id::<Voyage>("skerries")];
    let novice = a("ranger").welcomed().gold(RICH).crew(&[("physique", 1), ("smarts", 1)]);
    let (mut game, mut seen) = (novice.game(), [false; 3]);
    game.ask(order("skerries"));
    for sailings in 1..30 {
        assert_eq!(game.gold(), RICH - sailings * voyage.supplies.gold);
        let (item, count) = voyage.cargo[0];
        let (cp, held) = (game.hero().harbor().cp, game.hero().pack.count(item));
        game.advance_by(u64::from(voyage.hours.get()) * game_hour());
        let hero = game.hero();
        let passed = hero.harbor().last.as_ref().unwrap().passed;
        assert_eq!(hero.harbor().cp - cp, u64::from(voyage.cp * (passed + 1)));
        assert_eq!(hero.pack.count(item) - held, if passed == 2 { count.into() } else { 0 });
        seen[usize::from(passed)] = true;
    }
    assert_eq!(seen, [true; 3]);
}

#[test]
fn a_ship_without_supplies_waits_in_port_until_there_are_some() {
    let mut game = regular("ranger").gold(0).crew(&[]).game();
    game.ask(order("skerries"));
    game.advance_by(3 * game_hour());
    assert!(game.hero().harbor().away.is_none());
    hero_mut::<Purse>(game.world_mut()).gold = RICH;
    game.advance_by(game_hour());
    assert!(game.hero().harbor().away.is_some());
}
