//! A report accounts for everything that came and went.

use std::collections::BTreeMap;

use proptest::prelude::*;
use skara_brae::save::Save;

use crate::play::prepared::*;

/// What is carried and worn, whatever is inscribed on it.
fn owned(hero: &Snapshot) -> BTreeMap<Good, i128> {
    let carried = hero.pack.goods.iter().map(|(&good, &count)| (good, count.into()));
    summed(carried.chain(hero.equipment.worn.values().map(|&good| (good, 1))))
}

fn summed(counts: impl Iterator<Item = (Good, i128)>) -> BTreeMap<Good, i128> {
    let mut sums = BTreeMap::new();
    for (good, count) in counts {
        *sums.entry(Good { rune: None, ..good }).or_default() += count;
    }
    sums.retain(|_, count| *count != 0);
    sums
}

fn net(flow: Flow) -> i128 {
    i128::from(flow.gained) - i128::from(flow.lost)
}

/// A hero who has played a month, and so has a ship, provisions, kept spells and loot to sell.
fn veteran(class: &str) -> Snapshot {
    let path = format!("{}/tests/fixtures/format-1/{class}-month.ron", env!("CARGO_MANIFEST_DIR"));
    Save::read(&CONTENT, &path, &std::fs::read(&path).unwrap()).unwrap().hero
}

fn pick<T>(all: impl Iterator<Item = T>, draw: usize) -> T {
    let mut all: Vec<_> = all.collect();
    all.swap_remove(draw % all.len())
}

fn activity(kind: u8, draw: usize) -> Activity {
    match kind {
        0..=3 => Activity::Task(job_of(pick(CONTENT.tasks.ids(), draw))),
        4 | 5 => Activity::Delve(pick(CONTENT.dungeons.ids(), draw), 0),
        6 => Activity::Heist(pick(CONTENT.heists.ids(), draw), 2),
        7 => Activity::Pray(pick(CONTENT.blessings.ids(), draw)),
        _ => Activity::Pursuit(Pursuit::Bout(pick(CONTENT.rivals.ids(), draw))),
    }
}

proptest! {
    #![proptest_config(seeded_cases(32))]

    #[test]
    fn gains_less_losses_are_the_change_in_the_hero(
        class in prop::sample::select(&CLASSES[..]),
        seed: u64,
        steps in prop::collection::vec((0..9u8, 0..9999usize, 0..9999usize), 3..7),
    ) {
        let mut hero = Prepared(veteran(class)).seed(seed);
        for &(kind, draw, _) in &steps {
            if let Activity::Task(job) = activity(kind, draw) {
                hero = hero.supplied(job, 15);
            }
        }
        let before = hero.0.clone();
        let mut game = hero.game();
        for (kind, draw, other) in steps {
            let (activity, item) = (activity(kind, draw), pick(CONTENT.items.ids(), other));
            let held = pick(game.hero().pack.goods.keys().copied().chain([Good::plain(item)]), other);
            let sold = activity.product(game.hero().catalog).filter(|_| other % 2 == 0).unwrap_or(item);
            let intents = [
                CityIntent::SetPolicy(sold, Policy::Sell).any(),
                CityIntent::SetPolicy(held.item, Policy::Use).any(),
                CityIntent::Buy(item, 3).any(),
                CityIntent::Equip(held).any(),
                MagicIntent::Inscribe(held.item).any(),
                CityIntent::Sell(held, 1).any(),
                Start(activity).any(),
            ];
            // Those that are refused must change nothing either.
            intents.into_iter().for_each(|intent| _ = game.apply(intent));
            game.advance_by(4 * MINUTE);
        }

        let (after, ledger) = (game.hero().snapshot(), game.hero().ledger());
        let gold = Flow::of_all(ledger.gold.values());
        prop_assert_eq!(net(gold), i128::from(after.pack.gold) - i128::from(before.pack.gold));
        let earned = |hero: &Snapshot| hero.record.count(Deed::GoldEarned);
        prop_assert_eq!(gold.gained, earned(&after) - earned(&before));
        prop_assert!(!ledger.goods.is_empty());
        let moved = ledger.goods.iter().map(|(&good, &flow)| (good, net(flow)));
        prop_assert_eq!(summed(owned(&before).into_iter().chain(moved)), owned(&after));
    }
}

#[test]
fn what_is_bought_and_then_used_up_is_told_both_ways() {
    let (job, mut game) = (job("brew_healing_potion"), a("mage").travelled().gold(RICH).game());
    let potion = good("healing_potion");
    let price = game.hero().prices().buying_price(potion.item);
    game.ask(CityIntent::Buy(potion.item, 5));
    game.ask(CityIntent::Sell(potion, 5));
    let ledger = &game.hero().ledger();
    assert_eq!(ledger.flow_of(CONTENT[job.task].makes.unwrap().0), Flow { gained: 5, lost: 5 });
    assert_eq!(ledger.gold[&Account::Purchases], Flow { gained: 0, lost: 5 * price });
    assert!(ledger.gold[&Account::Sales].gained > 0);
}

#[test]
fn goods_that_are_sold_as_they_come_are_told() {
    let logs = job("split_inn_logs");
    let (wood, mut game) = (CONTENT[logs.task].makes.unwrap().0, a("warrior").game());
    game.ask(CityIntent::SetPolicy(wood, Policy::Sell));
    game.ask(Start(Activity::Task(logs)));
    game.advance_by(5 * MINUTE);
    let flow = game.hero().ledger().flow_of(wood);
    assert!(flow.gained > 0 && flow.lost == flow.gained, "{flow:?}");
}

#[test]
fn changing_gear_is_neither_gain_nor_loss() {
    let mut game = a("warrior").game();
    let weapon = game.hero().equipment.worn(Slot::Weapon).unwrap();
    game.clear_ledger();
    game.ask(CityIntent::Unequip(Slot::Weapon));
    game.ask(CityIntent::Equip(weapon));
    assert!(game.hero().ledger().goods.is_empty());
}
