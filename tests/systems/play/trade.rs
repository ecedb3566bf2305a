//! Buying, selling, and what is worn.

use proptest::prelude::*;

use super::prepared::*;

/// Has every discount and premium that there is.
fn merchant() -> Prepared {
    let boons =
        [Aspect::Buying, Aspect::Selling].map(|aspect| lasting(Effect::Modify(aspect, 900), 0));
    boons.into_iter().fold(a("bard").at_grade(grade(20)).travelled(), Prepared::under)
}

fn stocked() -> Vec<Id<Item>> {
    CONTENT.items.iter().filter(|(_, item)| item.shop.is_some()).map(|(id, _)| id).collect()
}

#[test]
fn nothing_in_a_shop_can_be_resold_at_a_profit() {
    for hero in [a("monk").travelled(), merchant().at_hour(12), merchant().at_hour(0)] {
        let mut game = hero.gold(1000 * RICH).game();
        for (item, count) in stocked().into_iter().flat_map(|item| [(item, 1), (item, 999)]) {
            let before = game.gold();
            game.ask(CityIntent::Buy(item, count));
            game.ask(CityIntent::Sell(Good::plain(item), count));
            assert!(game.gold() < before, "{}", CONTENT.key(item));
        }
    }
}

#[derive(Clone, Debug)]
enum Deal {
    Buy(Id<Item>, u64),
    Craft(Id<Task>),
    Conjure(Id<Spell>),
    SellAutomatically(Id<Item>),
    Wear(prop::sample::Index),
    Sell(prop::sample::Index, u64),
}

fn any_deal() -> impl Strategy<Value = Deal> {
    let crafts = CONTENT.tasks.iter().filter(|(_, task)| !task.uses.is_empty());
    let creations = CONTENT[list("creations")].spells.clone();
    prop_oneof![
        3 => (prop::sample::select(stocked()), 1..200u64).prop_map(|(item, count)| Deal::Buy(item, count)),
        1 => prop::sample::select(crafts.map(|(id, _)| id).collect::<Vec<_>>()).prop_map(Deal::Craft),
        1 => prop::sample::select(creations).prop_map(Deal::Conjure),
        1 => prop::sample::select(stocked()).prop_map(Deal::SellAutomatically),
        1 => any::<prop::sample::Index>().prop_map(Deal::Wear),
        3 => (any::<prop::sample::Index>(), 1..200u64).prop_map(|(index, count)| Deal::Sell(index, count)),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(128))]

    #[test]
    fn no_run_of_buying_crafting_and_selling_makes_gold_in_no_time(
        deals in prop::collection::vec(any_deal(), 1..120),
        skilled: bool,
    ) {
        let hero = if skilled { merchant() } else { a("bard").travelled() };
        let hero = hero.gold(RICH).studied(list("creations"), 10, 10);
        let mut game = hero.with(|hero| hero.equipment.worn.clear()).game();
        for deal in deals {
            let owned: Vec<_> = game.hero().pack.goods.0.clone().into_iter().collect();
            let intent = match deal {
                Deal::Buy(item, count) => CityIntent::Buy(item, count).any(),
                Deal::Craft(task) => Start(Activity::Task(job_of(task))).any(),
                Deal::Conjure(spell) => MagicIntent::Cast(spell).any(),
                Deal::SellAutomatically(item) => CityIntent::SetPolicy(item, Policy::Sell).any(),
                Deal::Wear(_) | Deal::Sell(..) if owned.is_empty() => continue,
                Deal::Wear(index) => CityIntent::Equip(index.get(&owned).0).any(),
                Deal::Sell(index, count) => CityIntent::Sell(index.get(&owned).0, count.min(index.get(&owned).1)).any(),
            };
            game.apply(intent).ok();
        }
        for &slot in Slot::VARIANTS {
            game.apply(CityIntent::Unequip(slot)).ok();
        }
        let left = game.hero().pack.goods.clone();
        for (good, count) in left.0 {
            game.apply(CityIntent::Sell(good, count)).ok();
        }
        prop_assert!(game.gold() <= RICH);
    }
}

#[test]
fn seven_billion_gold_buys_the_right_amount() {
    let (gold, vial) = (7_000_000_000, id("vial"));
    let mut game = a("monk").gold(gold).game();
    let price = game.hero().prices().buying_price(vial);
    assert!(matches!(game.apply(CityIntent::Buy(vial, gold / price + 1)), Err(Refusal::Gold(_))));
    assert!(matches!(game.apply(CityIntent::Buy(vial, u64::MAX)), Err(Refusal::Gold(_))));
    game.ask(CityIntent::Buy(vial, gold / price));
    assert_eq!((game.count("vial"), game.gold()), (gold / price, gold % price));

    let worth = game.hero().prices().selling_price(good("vial"), 100) * (gold / price / 100);
    game.ask(CityIntent::Sell(good("vial"), gold / price / 100 * 100));
    assert_eq!(game.gold(), gold % price + worth);
}

#[test]
fn only_what_is_on_offer_or_in_the_pack_changes_hands() {
    let mut game = a("monk").gold(RICH).carrying(id("vial"), 2).game();
    let before = hash(&game);
    assert_eq!(game.apply(CityIntent::Buy(id("allheal"), 1)), Err(Refusal::Unavailable));
    assert_eq!(game.apply(CityIntent::Buy(id("vial"), 0)), Err(Refusal::Unavailable));
    assert!(matches!(game.apply(CityIntent::Buy(id("healing_potion"), 1)), Err(Refusal::Needs(_))));
    assert_eq!(
        game.apply(CityIntent::Sell(good("vial"), 3)),
        Err(Refusal::Materials(id("vial"), 3))
    );
    assert_eq!(game.apply(CityIntent::Equip(good("vial"))), Err(Refusal::Unavailable));
    assert_eq!(hash(&game), before);
}

#[test]
fn auto_sell_turns_goods_into_gold_as_they_come() {
    let mut game = a("monk").stats(1 << 60).gold(0).frozen();
    game.ask(CityIntent::SetPolicy(id("firewood"), Policy::Sell));
    let (wood, count) = game.try_once(job("split_inn_logs")).goods[0];
    assert_eq!(
        (game.count("firewood"), game.gold()),
        (0, game.hero().prices().selling_price(wood, count))
    );
}

#[test]
fn auto_sell_of_plain_goods_keeps_the_rare() {
    let (job, potion) = (job("brew_healing_potion"), id("healing_potion"));
    let mut game = a("monk").gold(0).supplied(job, 300).frozen();
    game.ask(CityIntent::SetPolicy(potion, Policy::SellPlain));
    game.ask(Start(Activity::Task(job)));
    game.play_out();
    let kept: Vec<_> = game.hero().pack.stacks(potion).map(|(good, _)| good.quality).collect();
    assert_eq!(kept, [Quality::Rare]);
    assert!(game.hero().deeds.count(Deed::GoldEarned) > 0);
}

#[test]
fn a_two_handed_weapon_and_a_shield_displace_each_other() {
    let mut game = a("warrior").carrying(id("walking_staff"), 1).game();
    game.ask(CityIntent::Equip(good("walking_staff")));
    assert_eq!((game.count("barrel_lid"), game.count("notched_sword")), (1, 1));
    game.ask(CityIntent::Equip(good("barrel_lid")));
    assert_eq!(game.hero().equipment.worn(Slot::Weapon), Err(Refusal::NothingWorn(Slot::Weapon)));
    assert_eq!(game.count("walking_staff"), 1);
}

#[test]
fn a_loadout_changes_everything_at_once_and_loses_nothing() {
    let spares = ["walking_staff", "threadbare_robe"];
    let mut game = spares.iter().fold(a("warrior"), |hero, key| hero.carrying(id(key), 1)).game();
    let kit = |game: &Game| (game.hero().equipment.worn.clone(), game.hero().pack.goods.clone());
    let first = kit(&game);
    game.ask(CityIntent::SaveLoadout(0));
    spares.iter().for_each(|key| game.ask(CityIntent::Equip(good(key))));
    let second = kit(&game);
    game.ask(CityIntent::SaveLoadout(1));

    for (number, expected) in [(0, &first), (0, &first), (1, &second)] {
        game.ask(CityIntent::WearLoadout(number));
        assert_eq!(&kit(&game), expected);
    }
    assert_eq!(game.apply(CityIntent::WearLoadout(2)), Err(Refusal::Unavailable));
}

#[test]
fn a_loadout_whose_piece_was_sold_takes_the_best_of_its_kind() {
    let rare = Good { quality: Quality::Rare, ..good("notched_sword") };
    let mut game = a("warrior").with(|hero| _ = hero.pack.goods.put_in(rare, 1)).game();
    game.ask(CityIntent::SaveLoadout(0));
    game.ask(CityIntent::Unequip(Slot::Weapon));
    game.ask(CityIntent::Sell(good("notched_sword"), 1));
    game.ask(CityIntent::WearLoadout(0));
    assert_eq!(game.hero().equipment.worn(Slot::Weapon), Ok(rare));
}
