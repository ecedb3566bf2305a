//! Scrolls, wands, runes and potions.

use super::prepared::*;

fn device_roll(beats: &[Beat]) -> Option<Maneuver> {
    beats.iter().find_map(|beat| match beat {
        Beat::Device(_, maneuver) => Some(maneuver.clone()),
        _ => None,
    })
}

fn warrior() -> Prepared {
    a("warrior").ranks(skill("constitution"), 50)
}

#[test]
fn anyone_can_read_a_scroll_which_only_a_plain_failure_spares() {
    let scroll = id("scroll_of_fire_bolt");
    let hero = warrior().carrying(scroll, 1000).fighting_by(&[(When::Always, Move::Use(scroll))]);
    let mut game = hero.facing(&[foe("cellar_rat")]);
    let check = game.hero().device_check(scroll);
    assert_eq!(check.skill, skill("scrolls"));
    let mut seen = Vec::new();
    for _ in 0..1000 {
        game.patch_up();
        let (before, modifier) = (game.count("scroll_of_fire_bolt"), game.hero().modifier(check));
        let beats = game.round();
        let roll = device_roll(&beats).unwrap();
        assert_eq!(roll.modifier, modifier);
        assert_eq!(
            before - game.count("scroll_of_fire_bolt"),
            u64::from(roll.outcome != Outcome::Failure)
        );
        assert_eq!(attack_by(HERO, &beats).is_some(), roll.outcome.succeeded());
        let fumbled = matches!(beats.get(1), Some(Beat::Fumble { magical: true, .. }));
        assert_eq!(fumbled, roll.outcome == Outcome::SpectacularFailure);
        seen.push(roll.outcome);
    }
    assert!(Outcome::VARIANTS.iter().all(|outcome| seen.contains(outcome)));
}

#[test]
fn a_scroll_is_read_in_the_city_only_if_it_would_do_some_good() {
    let (heal, bolt) = (good("scroll_of_minor_heal"), good("scroll_of_fire_bolt"));
    let mut game = warrior().stats(1 << 40).carrying(heal.item, 1).carrying(bolt.item, 1).frozen();
    assert_eq!(game.apply(Intent::Use(bolt)), Err(Refusal::NeedsFoe));
    assert_eq!(game.apply(Intent::Use(heal)), Err(Refusal::NoEffect));
    let hits = game.hits(HERO);
    game.hero().fighters[HERO].hits.lose((hits - 1).into());
    let might = game.hero().device_cast(heal.item, id("minor_heal")).might;
    game.ask(Intent::Use(heal));
    let healed = percent(might, CONTENT.effects_of(heal.item)[0].power().unwrap());
    assert_eq!((u64::from(game.hits(HERO)), game.count("scroll_of_minor_heal")), (1 + healed, 0));
}

#[test]
fn a_wand_is_charged_from_its_bearers_pp_and_spends_a_charge_a_cast() {
    let wand = good("wand_of_sparks");
    let Some(Magic::Charged(_, most)) = CONTENT[wand.item].magic else { panic!("it is no wand") };
    let mut game = warrior().stats(1 << 40).carrying(wand.item, 1).frozen();
    game.ask(Intent::Equip(wand));
    assert_eq!(
        (game.pp(Realm::Essence), game.hero().has_ready(wand.item)),
        (0, Err(Refusal::NoCharges))
    );
    game.ask(Intent::Start(Activity::Sleep));
    game.play_out();
    assert_eq!(game.hero().equipment.charges(Slot::Wand), most.get());
    let mut mage = a("mage").carrying(wand.item, 1).frozen();
    let full = mage.pp(Realm::Essence);
    mage.ask(Intent::Equip(wand));
    assert_eq!(mage.pp(Realm::Essence), full - u32::from(most.get()));

    let mut game = Prepared(game.hero().snapshot()).facing(&[foe("cellar_rat")]);
    for left in (0..most.get()).rev() {
        game.ask(Intent::Order(Some(Move::Use(wand.item))));
        assert!(device_roll(&game.round()).is_some());
        assert_eq!(game.hero().equipment.charges(Slot::Wand), left);
    }
    assert_eq!(game.apply(Intent::Order(Some(Move::Use(wand.item)))), Err(Refusal::NoCharges));
}

#[test]
fn a_rune_is_inscribed_on_worn_gear_stays_with_it_and_wakes_as_a_fight_begins() {
    let rune = id("rune_of_warding");
    let hero = warrior().stats(1 << 40).carrying(rune, 2);
    let bare = hero.clone().with(|hero| hero.equipment.worn.clear());
    assert_eq!(bare.game().apply(Intent::Inscribe(rune)), Err(Refusal::NothingWorn(Slot::Armour)));

    let mut game = hero.frozen();
    game.ask(Intent::Inscribe(rune));
    game.play_out();
    assert_eq!(game.count("rune_of_warding"), 1);
    assert_eq!(game.apply(Intent::Inscribe(rune)), Err(Refusal::AlreadyDone));
    game.ask(Intent::Unequip(Slot::Armour));
    game.ask(Intent::Equip(Good { rune: Some(rune), ..good("patched_mail") }));

    game.ask(Intent::Start(Activity::Delve(id("wine_cellar"), 0)));
    assert_eq!(game.hero().body().effects.end_of(Source::Item(rune)), None);
    game.play_until(|hero| hero.fight().is_some());
    let ends = game.now() + Millis::from(CONTENT[rune].seconds) * SECOND;
    assert_eq!(game.hero().body().effects.end_of(Source::Item(rune)), Some(ends));
}

#[test]
fn a_finer_potion_heals_more_and_the_plainest_is_drunk_first() {
    let plain = good("healing_potion");
    let fine = Good { quality: Quality::Legendary, ..plain };
    let hurt = || {
        let hero =
            warrior().stats(1 << 40).with(|hero| [plain, fine].map(|it| hero.pack.add(it, 1))[0]);
        let mut game = hero.fighting_by(&[(When::Always, Move::Use(plain.item))]).frozen();
        game.hero().fighters[HERO].hits.lose(700);
        game
    };
    let healed = |potion| {
        let mut game = hurt();
        game.ask(Intent::Use(potion));
        game.hero().round.healing[HERO]
    };
    assert_eq!(
        healed(fine),
        percent(healed(plain), CONTENT.rules.quality.0[Quality::Legendary].strength)
    );

    let mut game = Prepared(hurt().hero().snapshot()).facing(&[foe("cellar_rat")]);
    assert!(game.round().contains(&Beat::Consumed(plain.item)));
    assert_eq!(game.hero().pack.stacks(plain.item).collect::<Vec<_>>(), [(fine, 1)]);
}

#[test]
fn a_tonic_restores_its_share_of_the_pool() {
    let tonic = good("scholars_tonic");
    let [Effect::Restore(share)] = CONTENT[tonic.item].effects[..] else { panic!("it restores") };
    let mut game = a("mage").carrying(tonic.item, 1).game();
    let full = game.pp(Realm::Essence);
    game.hero().fighters[HERO].pools[Realm::Essence].lose(u64::MAX);
    game.ask(Intent::Use(tonic));
    assert_eq!(game.pp(Realm::Essence), full * u32::from(share) / 100);
}

#[test]
fn a_provision_is_used_again_as_it_wears_off() {
    let oil: Id<Item> = id("midnight_oil");
    let mut game = a("monk").carrying(oil, 5).frozen();
    game.ask(Intent::SetPolicy(oil, Policy::Use));
    game.ask(Intent::Start(task("draw_nails")));
    game.advance_by(Millis::from(CONTENT[oil].seconds) * SECOND * 5 / 2);
    assert_eq!(game.count("midnight_oil"), 2);
}
