//! What holds whatever the player asks, however time is sliced and whenever the game is reloaded.

use std::{collections::HashSet, hash::Hash, mem::discriminant};

use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use skara_brae::{
    content::{Aim, Deed, Id, Move, Role, Row, Slot, Table, Tactic, Test, When},
    rules::{Difficulty, MINUTE, SECOND},
    sim::prelude::*,
};
use strum::VariantArray;

use super::hamlet::{busy_witch, in_repository, read, saved};
use crate::{
    companions::{
        keeping::busy,
        requests::{self, random_pursuit, random_request},
        village::villager,
    },
    support::{CONTENT, edited, hash},
};

const KINDS_OF_INTENT: usize = 30;

pub fn pick<T>(dice: &mut Pcg32, choices: impl IntoIterator<Item = T>) -> T {
    choices.into_iter().choose(dice).unwrap()
}

/// Mostly one of the `likely`, so that many intents are accepted.
fn any<T>(dice: &mut Pcg32, table: &Table<T>, likely: impl Iterator<Item = Id<T>>) -> Id<T> {
    let likely = likely.choose(dice).filter(|_| dice.random_ratio(4, 5));
    likely.unwrap_or_else(|| pick(dice, table.ids()))
}

pub fn count(dice: &mut Pcg32) -> u64 {
    pick(dice, [0, 1, 1, 1, 2, 3, 7, 1000, u64::MAX])
}

fn random_activity(dice: &mut Pcg32, hero: &Hero) -> Activity {
    let catalog = hero.catalog;
    let mut draw = || {
        Some(match dice.random_range(0..12) {
            0..3 => {
                let job = Job::suggested(hero.sheet, catalog.tasks.ids().choose(dice)?);
                let daring = Job { difficulty: *pick(dice, Difficulty::VARIANTS), ..job };
                let regraded = Job { grade: pick(dice, catalog.grades()), ..job };
                Activity::Task(pick(dice, [job, job, daring, regraded]))
            }
            3 | 4 => Activity::Heist(catalog.heists.ids().choose(dice)?, count(dice) as u8),
            5 | 6 => Activity::Delve(pick(dice, catalog.dungeons.ids()), count(dice) as u16 / 2),
            7 => Activity::Drill(any(dice, &catalog.spells, hero.skills.known_spells())),
            8 => Activity::Pray(catalog.blessings.ids().choose(dice)?),
            9 | 10 => Activity::Pursuit(random_pursuit(dice, catalog)?),
            _ => pick(dice, [Activity::Meditate, Activity::Sleep]),
        })
    };
    let drawn: Vec<_> = (0..3).filter_map(|_| draw()).collect();
    let open = drawn.iter().find(|&&activity| hero.means.may_begin(activity).is_ok());
    *open.or(drawn.first()).unwrap_or(&Activity::Sleep)
}

fn random_edit(dice: &mut Pcg32, hero: &Hero) -> PlanEdit {
    let n = count(dice);
    let step = hero.plan.steps.get(count(dice) as usize).map_or(usize::MAX, |step| step.id);
    let until = [Until::Times(n as u32), Until::For(n.saturating_mul(SECOND)), Until::Have(n)];
    let until =
        pick(dice, until.into_iter().chain([Until::Rank(n as u16), Until::Full, Until::Forever]));
    match dice.random_range(0..14) {
        0 => PlanEdit::Remove(step),
        1 => PlanEdit::Lower(step),
        2 => PlanEdit::SetUntil(step, until),
        3 => PlanEdit::SetLoadout(step, Some(n as u8)),
        4 => PlanEdit::GoTo(step),
        5 | 6 => PlanEdit::Loop(dice.random_ratio(3, 4)),
        7 => PlanEdit::Clear,
        _ => PlanEdit::Add(random_activity(dice, hero), until),
    }
}

fn random_orders(dice: &mut Pcg32, hero: &Hero, moves: &[Move]) -> CombatIntent {
    let (catalog, n) = (hero.catalog, count(dice));
    let tests = [Test::WindingUp, Test::Caster, Test::Behind, Test::HitsBelow(n as u8)];
    let lines = Vec::from_iter((0..n.min(20)).map(|_| {
        let test = pick(dice, tests);
        let whens = [When::Always, When::PowerAbove(n as u8), When::Not(When::Foe(test).into())];
        let aims = [Aim::Usual, Aim::Usual, Aim::Strongest, Aim::Foe(test), Aim::MostHurtFriend];
        Tactic { when: pick(dice, whens), order: *pick(dice, moves), aim: pick(dice, aims) }
    }));
    let for_hire = catalog.monsters.ids().filter(|&id| catalog[id].hire.is_some());
    let who = any(dice, &catalog.monsters, for_hire);
    let hired = hero.company.0.first().map_or(who, |member| member.who);
    let paths = catalog.paths.ids().filter(|&id| catalog[id].class == hero.identity.class);
    match dice.random_range(0..8) {
        0 => {
            let tie = Tie::Floor(pick(dice, catalog.dungeons.ids()), n as u16);
            let set = TacticSet { name: "A set".into(), tie, lines, loadout: Some(n as u8) };
            CombatIntent::SetTacticSets(vec![set])
        }
        1 => CombatIntent::Instruct(hired, lines),
        2 | 3 => CombatIntent::Enlist(who),
        4 => CombatIntent::Discharge(hired),
        5 => CombatIntent::Stand(*pick(dice, Row::VARIANTS)),
        6 => paths.choose(dice).map_or(CombatIntent::DismissDefeat, CombatIntent::FollowPath),
        _ => CombatIntent::SetTactics(lines),
    }
}

/// Any intent at all, sensible or not.
pub fn random_intent(dice: &mut Pcg32, hero: &Hero) -> AnyIntent {
    let (catalog, n) = (hero.catalog, count(dice));
    let held = hero.pack.goods.keys().copied().choose(dice).filter(|_| dice.random_ratio(4, 5));
    let good = held.unwrap_or_else(|| Good::plain(pick(dice, catalog.items.ids())));
    let spell = any(dice, &catalog.spells, hero.skills.known_spells());
    let (skill, list) = (pick(dice, catalog.skills.ids()), catalog[spell].list);
    let role = *pick(dice, Role::VARIANTS);
    let ability = catalog.abilities.ids().choose(dice).map_or(Move::Focus, Move::Do);
    let own =
        hero.body().style.abilities.iter().copied().choose(dice).map_or(Move::Focus, Move::Do);
    let moves = [
        Move::Strike,
        Move::Flee,
        Move::Cast(spell),
        Move::Use(good.item),
        Move::Best(role),
        ability,
        own,
    ];
    match dice.random_range(0..47) {
        0 => CityIntent::PressOn.any(),
        1 => CityIntent::Bank.any(),
        2 => BuyRank(skill.into()).any(),
        3 => BuyRank(list.into()).any(),
        4 => MagicIntent::SitExams(list, n as u16).any(),
        5 => catalog
            .schools
            .ids()
            .choose(dice)
            .map_or(CityIntent::Bank.any(), |school| MagicIntent::Focus(school).any()),
        6 => MagicIntent::ClaimArchmage.any(),
        7 => MagicIntent::Cast(spell).any(),
        8 => MagicIntent::KeepUp(spell, dice.random_ratio(3, 4)).any(),
        9 | 41..46 => random_orders(dice, hero, &moves).any(),
        10 => CombatIntent::Order(Some(pick(dice, moves)).filter(|_| dice.random())).any(),
        11 => CombatIntent::TurnByTurn(dice.random_ratio(1, 4)).any(),
        12 => CombatIntent::DismissDefeat.any(),
        13..16 => {
            let stocked = catalog.items.ids().filter(|&item| catalog[item].shop.is_some());
            CityIntent::Buy(any(dice, &catalog.items, stocked), n).any()
        }
        16 => CityIntent::Sell(good, n).any(),
        17 => CityIntent::Use(good).any(),
        18 => MagicIntent::Inscribe(good.item).any(),
        19 => CityIntent::SetPolicy(good.item, *pick(dice, Policy::VARIANTS)).any(),
        20 | 21 => CityIntent::Equip(good).any(),
        22 => CityIntent::Unequip(*pick(dice, Slot::VARIANTS)).any(),
        23 => CityIntent::SaveLoadout(n as u8).any(),
        24 => CityIntent::WearLoadout(n as u8).any(),
        25 => CityIntent::Hire(skill).any(),
        26 => CityIntent::Assign(n as usize, skill).any(),
        27 => CityIntent::Endow.any(),
        28..31 => Start(random_activity(dice, hero)).any(),
        31..37 => random_request(dice, hero),
        _ => random_edit(dice, hero).any(),
    }
}

/// Tells apart each intent of the city, of magic and of combat, and the others by their type.
fn kind_of(intent: &AnyIntent) -> impl Eq + Hash + use<> {
    let types = [
        intent.get::<Start>().is_some(),
        intent.get::<PlanEdit>().is_some(),
        intent.get::<BuyRank>().is_some(),
        intent.get::<ScriptoriumRequest>().is_some(),
        intent.get::<HallRequest>().is_some(),
        intent.get::<AcademyRequest>().is_some(),
        intent.get::<HarborRequest>().is_some(),
    ];
    (
        types,
        intent.get::<CityIntent>().map(discriminant),
        intent.get::<MagicIntent>().map(discriminant),
        intent.get::<CombatIntent>().map(discriminant),
    )
}

fn assert_grew(game: &Game, before: &Snapshot) {
    let hero = game.hero();
    assert!(before.stats.values.iter().all(|(stat, &value)| hero.stats.values[stat] >= value));
    assert!(hero.career.level >= before.career.level);
    let skills = before.skills.iter().map(|(&id, was)| (hero.skills.study(id), was));
    for (is, was) in
        skills.chain(before.lists.iter().map(|(&id, was)| (hero.skills.study(id), was)))
    {
        assert!(is.ranks.practice >= was.ranks.practice && is.ranks.bought >= was.ranks.bought);
        assert!(is.licence.number >= was.licence.number);
    }
    for fighter in (0..SEATS).filter_map(|seat| hero.fighters.get(seat)) {
        let mut pools = fighter.pools.values().chain([&fighter.hits.0]);
        assert!(pools.all(|pool| pool.current() <= pool.max()));
    }
    for (id, list) in hero.catalog.lists.iter() {
        assert!(hero.skills.licence(id).number <= hero.skills.ranks(id).min(list.last_number()));
        assert!(
            list.spells.iter().map(|&spell| hero.skills.knows(spell)).is_sorted_by(|a, b| a >= b)
        );
    }
}

/// Applies an intent, and checks that it costs just what the screens would have shown.
fn apply_and_account(game: &mut Game, intent: &AnyIntent) -> Result<(), Refusal> {
    let before = hash(game);
    let hero = game.hero();
    let (verdict, dp, level) = (hero.allows(intent), hero.dp, hero.career.level);
    let price = match (intent.get(), intent.get()) {
        _ if verdict.is_err() => 0,
        (Some(&CityIntent::Buy(item, count)), _) => hero.prices().buying_price(item) * count,
        (Some(&CityIntent::Hire(_)), _) => hero.guild().apprentice_price().unwrap(),
        (_, Some(&MagicIntent::Focus(_))) => hero.schools().focus_fee(),
        (Some(&CityIntent::Endow), _) => hero.catalog.rules.guild.endowment,
        _ => requests::gold_price(&hero, intent),
    };
    let dp_price = if let Some(&BuyRank(subject)) = intent.get() {
        hero.development().rank_price(subject)
    } else {
        0
    };
    let sale = if let Some(&CityIntent::Sell(good, count)) = intent.get() {
        Some(hero.prices().selling_price(good, count))
    } else {
        None
    };
    let (unspent, earned) = (unspent_gold(&hero), hero.deeds.count(Deed::GoldEarned));
    assert_eq!(game.apply(intent.clone()), verdict);
    if verdict.is_err() {
        assert_eq!(hash(game), before, "{intent:?} was refused");
        return verdict;
    }
    let hero = game.hero();
    assert_eq!(unspent_gold(&hero), unspent - i128::from(price), "{intent:?}");
    assert!(sale.is_none_or(|sale| hero.deeds.count(Deed::GoldEarned) == earned + sale));
    assert!(hero.career.level > level || hero.dp == dp - dp_price, "{intent:?}");
    verdict
}

/// The purse and what the Board holds on account, less all that was ever earned.
fn unspent_gold(hero: &Hero) -> i128 {
    let credit: u64 = hero.catalog.lists.ids().map(|list| hero.skills.study(list).credit.0).sum();
    i128::from(hero.purse.gold + credit) - i128::from(hero.deeds.count(Deed::GoldEarned))
}

/// Time may cost gold, but makes none that is not recorded, and gives DP only with levels and courses.
fn advance_and_account(game: &mut Game, span: u64) {
    let hero = game.hero();
    let (unspent, level, dp, least) =
        (unspent_gold(&hero), hero.career.level, hero.dp, hero.development().dp_a_level());
    let course = hero.academy().course;
    game.advance_by(span);
    let hero = game.hero();
    let passed = course.filter(|course| hero.academy().talents.contains(&course.talent));
    let taught = passed.map_or(0, |course| {
        hero.tutors().academy_rules().unwrap().courses.dp_for(&hero.catalog[course.talent])
    });
    assert!(unspent_gold(&hero) <= unspent);
    let levels = u32::from(hero.career.level - level);
    let gained = hero.dp - dp - taught;
    assert!((levels * least..=levels * hero.development().dp_a_level()).contains(&gained));
}

/// Plays the same intents on two copies: one straight through, one in slices and with reloads.
fn live_twice(seed: u64, start: impl Fn() -> Game) {
    let (mut straight, mut broken) = (start(), start());
    let (mut dice, mut kinds, mut accepted) = (Pcg32::seed_from_u64(seed), HashSet::new(), 0);
    for turn in 0..400 {
        let before = straight.hero().snapshot();
        let intent = random_intent(&mut dice, &straight.hero());
        kinds.insert(kind_of(&intent));
        let verdict = apply_and_account(&mut straight, &intent);
        assert_eq!(broken.apply(intent.clone()), verdict, "seed {seed}, turn {turn}: {intent:?}");
        accepted += usize::from(verdict.is_ok());

        let longest = pick(&mut dice, [0, SECOND, 5 * SECOND, 20 * SECOND, 4 * MINUTE]);
        advance_and_account(&mut straight, dice.random_range(0..=longest));
        loop {
            // Holding a fight is not saved: nothing waits on an absent player.
            if dice.random_ratio(1, 12) && !broken.hero().orders.turn_by_turn {
                let save = saved(&broken);
                broken = Game::restore(straight.content(), read(straight.content(), save).hero);
            }
            if broken.now() == straight.now() {
                break;
            }
            broken
                .advance_by(dice.random_range(1..=longest / 2).min(straight.now() - broken.now()));
        }
        assert_grew(&straight, &before);
        let (expected, found) = (saved(&straight), saved(&broken));
        let difference = expected.lines().zip(found.lines()).find(|(a, b)| a != b);
        assert_eq!(difference, None, "seed {seed}, turn {turn}, after {intent:?}");
    }
    assert_eq!(hash(&straight), hash(&broken));
    assert!(accepted > 80 && kinds.len() >= KINDS_OF_INTENT - 1, "{accepted} of {}", kinds.len());
}

#[test]
fn the_invariants_hold_for_a_newcomer_of_every_class() {
    for (class, seed) in CONTENT.classes.ids().zip(0..) {
        live_twice(seed, || {
            edited(Game::new(&CONTENT, "Isolde", class, seed), |hero| hero.pack.gold = seed * 3000)
        });
    }
}

#[test]
fn the_invariants_hold_for_a_veteran() {
    let save = std::fs::read(in_repository("tests/fixtures/version-1.ron")).unwrap();
    for seed in 100..104 {
        live_twice(seed, || Game::restore(&CONTENT, read(&CONTENT, &save).hero));
    }
}

#[test]
fn the_invariants_hold_where_nearly_everything_is_within_reach() {
    (200..212).for_each(|seed| live_twice(seed, busy_witch));
}

#[test]
fn the_invariants_hold_with_all_four_companion_systems_running() {
    (300..308).for_each(|seed| live_twice(seed, villager));
    (310..312).for_each(|seed| live_twice(seed, || busy(seed)));
}
