//! Scrolls, wands, runes and potions.

use super::prepared::*;

fn device_roll(events: &[CombatEvent]) -> Option<Maneuver> {
    events.iter().find_map(|event| match event {
        CombatEvent::Device(_, maneuver) => Some(maneuver.clone()),
        _ => None,
    })
}

fn warrior() -> Prepared {
    a("warrior").ranks(skill("constitution"), 50)
}

#[test]
fn anyone_can_read_a_scroll_which_only_a_plain_failure_spares() {
    let scroll = id("scroll_of_fire_bolt");
    let hero = warrior()
        .carrying(scroll, 1000)
        .fighting_by(&[Tactic::new(When::Always, Move::Use(scroll))]);
    let mut game = hero.facing(&[foe("cellar_rat")]);
    let check = device_check(game.hero().catalog, scroll);
    assert_eq!(check.skill, skill("scrolls"));
    let mut seen = Vec::new();
    for _ in 0..1000 {
        game.patch_up();
        let (before, modifier) =
            (game.count("scroll_of_fire_bolt"), game.hero().checks.modifier(check));
        let events = game.round();
        let roll = device_roll(&events).unwrap();
        assert_eq!(roll.modifier, modifier);
        assert_eq!(
            before - game.count("scroll_of_fire_bolt"),
            u64::from(roll.outcome != Outcome::Failure)
        );
        assert_eq!(attack_by(HERO, &events).is_some(), roll.outcome.succeeded());
        let fumbled = matches!(events.get(1), Some(CombatEvent::Fumble { magical: true, .. }));
        assert_eq!(fumbled, roll.outcome == Outcome::SpectacularFailure);
        seen.push(roll.outcome);
    }
    assert!(Outcome::VARIANTS.iter().all(|outcome| seen.contains(outcome)));
}

#[test]
fn a_scroll_is_read_in_the_city_only_if_it_would_do_some_good() {
    let (heal, bolt) = (good("scroll_of_minor_heal"), good("scroll_of_fire_bolt"));
    let mut game = warrior().stats(1 << 40).carrying(heal.item, 1).carrying(bolt.item, 1).frozen();
    assert_eq!(game.apply(CityIntent::Use(bolt)), Err(Refusal::NeedsFoe));
    assert_eq!(game.apply(CityIntent::Use(heal)), Err(Refusal::NoEffect));
    let hits = game.hits(HERO);
    game.lose_hits((hits - 1).into());
    let might = game.hero().spellbook().device_cast(heal.item, id("minor_heal")).might;
    game.ask(CityIntent::Use(heal));
    let healed = percent(might, CONTENT.effects_of(heal.item)[0].power().unwrap());
    assert_eq!((u64::from(game.hits(HERO)), game.count("scroll_of_minor_heal")), (1 + healed, 0));
}

#[test]
fn a_wand_is_charged_from_its_bearers_pp_and_spends_a_charge_a_cast() {
    let wand = good("wand_of_sparks");
    let Some(Magic::Charged(_, most)) = CONTENT[wand.item].magic else { panic!("it is no wand") };
    let mut game = warrior().stats(1 << 40).carrying(wand.item, 1).frozen();
    game.ask(CityIntent::Equip(wand));
    assert_eq!(
        (game.pp(Realm::Essence), game.hero().kit().has_ready(wand.item)),
        (0, Err(Refusal::NoCharges))
    );
    game.ask(Start(Activity::Sleep));
    game.play_out();
    assert_eq!(game.hero().charges.of(Slot::Wand), most.get());
    let mut mage = a("mage").carrying(wand.item, 1).frozen();
    let full = mage.pp(Realm::Essence);
    mage.ask(CityIntent::Equip(wand));
    assert_eq!(mage.pp(Realm::Essence), full - u32::from(most.get()));

    let mut game = Prepared(game.hero().snapshot()).facing(&[foe("cellar_rat")]);
    for left in (0..most.get()).rev() {
        game.ask(CombatIntent::Order(Some(Move::Use(wand.item))));
        assert!(device_roll(&game.round()).is_some());
        assert_eq!(game.hero().charges.of(Slot::Wand), left);
    }
    assert_eq!(
        game.apply(CombatIntent::Order(Some(Move::Use(wand.item)))),
        Err(Refusal::NoCharges)
    );
}

#[test]
fn a_rune_is_inscribed_on_worn_gear_stays_with_it_and_wakes_as_a_fight_begins() {
    let rune = id("rune_of_warding");
    let hero = warrior().stats(1 << 40).carrying(rune, 2);
    let bare = hero.clone().with(|hero| hero.equipment.worn.clear());
    assert_eq!(
        bare.game().apply(MagicIntent::Inscribe(rune)),
        Err(Refusal::NothingWorn(Slot::Armour))
    );

    let mut game = hero.frozen();
    game.ask(MagicIntent::Inscribe(rune));
    game.play_out();
    assert_eq!(game.count("rune_of_warding"), 1);
    assert_eq!(game.apply(MagicIntent::Inscribe(rune)), Err(Refusal::AlreadyDone));
    game.ask(CityIntent::Unequip(Slot::Armour));
    game.ask(CityIntent::Equip(Good { rune: Some(rune), ..good("patched_mail") }));

    game.ask(Start(Activity::Delve(id("wine_cellar"), 0)));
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
            warrior().stats(1 << 40).with(|hero| hero.pack.goods.extend([(plain, 1), (fine, 1)]));
        let mut game =
            hero.fighting_by(&[Tactic::new(When::Always, Move::Use(plain.item))]).frozen();
        game.lose_hits(700);
        game
    };
    let healed = |potion| {
        let mut game = hurt();
        game.ask(CityIntent::Use(potion));
        game.hero().round.healing[HERO]
    };
    assert_eq!(
        healed(fine),
        percent(healed(plain), CONTENT.rules.quality.0[Quality::Legendary].strength)
    );

    let mut game = Prepared(hurt().hero().snapshot()).facing(&[foe("cellar_rat")]);
    assert!(
        game.round()
            .contains(&CombatEvent::Consumed(Who { seat: HERO, monster: None }, plain.item))
    );
    assert_eq!(game.hero().pack.stacks(plain.item).collect::<Vec<_>>(), [(fine, 1)]);
}

#[test]
fn a_tonic_restores_its_share_of_the_pool() {
    let tonic = good("scholars_tonic");
    let [Effect::Restore(share)] = CONTENT[tonic.item].effects[..] else { panic!("it restores") };
    let mut game = a("mage").carrying(tonic.item, 1).game();
    let full = game.pp(Realm::Essence);
    game.lose_pp(Realm::Essence, u64::MAX);
    game.ask(CityIntent::Use(tonic));
    assert_eq!(game.pp(Realm::Essence), full * u32::from(share) / 100);
}

#[test]
fn a_provision_is_used_again_as_it_wears_off() {
    let oil: Id<Item> = id("midnight_oil");
    let mut game = a("monk").carrying(oil, 5).frozen();
    game.ask(CityIntent::SetPolicy(oil, Policy::Use));
    game.ask(Start(task("draw_nails")));
    game.advance_by(Millis::from(CONTENT[oil].seconds) * SECOND * 5 / 2);
    assert_eq!(game.count("midnight_oil"), 2);
}
