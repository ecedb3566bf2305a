//! Tactics, the player's own orders, and going turn by turn.

use std::num::NonZeroU8;

use super::prepared::*;

fn mage(tactics: &[Tactic]) -> Prepared {
    a("mage").stats(1 << 40).knowing(id("fire_ball")).fighting_by(tactics)
}

fn rats(count: usize) -> Vec<Creature> {
    vec![foe("cellar_rat"); count]
}

/// The spell that the hero casts in the coming round, if any.
fn next_cast(game: &mut Game) -> Option<Id<Spell>> {
    game.round().iter().find_map(|event| match *event {
        CombatEvent::Cast { by, spell } | CombatEvent::Attack { by, spell: Some(spell), .. }
            if by.seat == HERO =>
        {
            Some(spell)
        }
        _ => None,
    })
}

#[test]
fn the_first_tactic_whose_condition_holds_is_followed() {
    let (spark, frost) = (id("spark"), id("frost"));
    let third = When::Every(NonZeroU8::new(3).unwrap());
    type Setup = fn(&mut Game);
    let conditions: [(When, &[&str], Setup); 6] = [
        (When::FoesAtLeast(2), &["cellar_rat", "cellar_rat"], |_| {}),
        (When::Facing(Kin::Undead), &["walled_up_taster"], |_| {}),
        (When::FacingBoss, &["the_vintner"], |_| {}),
        (When::HitsBelow(50), &["cellar_rat"], |game| game.lose_hits(1000)),
        (When::PowerAbove(90), &["cellar_rat"], |game| game.patch_up()),
        (third, &["cellar_rat"], |game| game.fight_mut().round = 6),
    ];
    for (when, foes, bring_about) in conditions {
        let hero = mage(&[
            Tactic::new(when.clone(), Move::Cast(frost)),
            Tactic::new(When::Always, Move::Cast(spark)),
        ]);
        let foes: Vec<_> = foes.iter().map(|key| foe(key)).collect();
        let [mut unmet, mut met] = [rats(1), foes].map(|foes| {
            let mut game = hero.clone().facing(&foes);
            game.lose_pp(Realm::Essence, 200);
            game
        });
        bring_about(&mut met);
        assert_eq!(
            [next_cast(&mut unmet), next_cast(&mut met)],
            [Some(spark), Some(frost)],
            "{when:?}"
        );
    }
}

#[test]
fn a_move_that_would_do_no_good_is_passed_over() {
    let (cloak, spark) = (id("ember_cloak"), id("spark"));
    let tactics = [id("minor_heal"), id("inferno"), cloak, spark]
        .map(|it| Tactic::new(When::Always, Move::Cast(it)));
    let mut game = mage(&tactics).knowing(id("minor_heal")).facing(&rats(1));
    assert_eq!([(); 3].map(|()| next_cast(&mut game).unwrap()), [cloak, spark, spark]);
}

#[test]
fn the_best_bolt_is_the_one_that_the_foe_feels_most() {
    let tactics = [Tactic::new(When::Always, Move::Best(Role::Bolt))];
    for (monster, element) in [("spirit_imp", Element::Frost), ("walking_tun", Element::Burn)] {
        let hero = a("mage").stats(1000).knowing(id("ice_bolt"));
        let mut game = hero.fighting_by(&tactics).facing(&[foe(monster)]);
        assert_eq!(CONTENT[next_cast(&mut game).unwrap()].element(), Some(element), "{monster}");
    }
}

#[test]
fn a_caster_without_pp_strikes_and_the_dry_round_is_counted() {
    let mut game = a("mage")
        .fighting_by(&[Tactic::new(When::Always, Move::Best(Role::Bolt))])
        .facing(&rats(1));
    game.lose_pp(Realm::Essence, u64::MAX);
    assert_eq!(next_cast(&mut game), None);
    assert!(attack_by(HERO, &game.hero().round.events).is_some());
    assert_eq!(game.hero().fight().unwrap().dry_rounds, 1);
}

#[test]
fn an_order_overrules_one_round() {
    let (spark, ball) = (id("spark"), id("fire_ball"));
    let order = CombatIntent::Order(Some(Move::Cast(ball)));
    assert_eq!(mage(&[]).game().apply(order.clone()), Err(Refusal::NeedsFoe));
    let mut game = mage(&[Tactic::new(When::Always, Move::Cast(spark))]).facing(&rats(1));
    let unknown = id("inferno");
    assert_eq!(
        game.apply(CombatIntent::Order(Some(Move::Cast(unknown)))),
        Err(Refusal::NotCastable(unknown))
    );
    game.ask(order);
    assert_eq!([(); 2].map(|()| next_cast(&mut game).unwrap()), [ball, spark]);
}

#[test]
fn turn_by_turn_holds_the_fight_and_its_effects_but_not_the_city() {
    let cloak = id("ember_cloak");
    let mut game = mage(&[]).gold(RICH).facing(&rats(1));
    game.thaw();
    game.ask(CityIntent::Hire(skill("cooking")));
    game.ask(CombatIntent::TurnByTurn(true));
    game.ask(CombatIntent::Order(Some(Move::Cast(cloak))));
    game.round();
    let state = |game: &Game| {
        let hero = game.hero();
        let left = hero.body().effects.end_of(Source::Spell(cloak)).unwrap() - hero.now;
        (hero.fight().unwrap().round, hero.body().pools[Realm::Essence].current(), left)
    };
    let held = state(&game);
    game.advance_by(HOUR);
    assert_eq!(state(&game), held);
    assert!(game.hero().skills.ranks(skill("cooking")) > 0);

    game.ask(CombatIntent::Order(None));
    game.advance_by(MINUTE);
    assert_eq!(state(&game).0, held.0 + 1);
    game.ask(CombatIntent::TurnByTurn(false));
    game.advance_by(3 * CONTENT.round());
    assert_eq!(state(&game).0, held.0 + 4);
}

#[test]
fn a_held_fight_goes_on_by_tactics_once_the_player_has_left() {
    let mut game = mage(&[]).facing(&rats(1));
    game.ask(CombatIntent::TurnByTurn(true));
    let mut later = edited(game, |_| {});
    later.advance_by(3 * CONTENT.round());
    assert_eq!(later.hero().tally.rounds, 3);
}

#[test]
fn there_is_room_for_only_so_many_tactics() {
    let tactics =
        |count| CombatIntent::SetTactics(vec![Tactic::new(When::Always, Move::Strike); count]);
    let mut game = a("monk").game();
    game.ask(tactics(MOST_TACTICS));
    assert_eq!(game.apply(tactics(MOST_TACTICS + 1)), Err(Refusal::Limit(MOST_TACTICS)));
    assert_eq!(game.hero().tactics.0.len(), MOST_TACTICS);
}

#[test]
fn every_class_wins_a_fight_in_its_first_ten_minutes_by_its_own_tactics() {
    for class in CLASSES {
        let mut game = newcomer(class, 1);
        game.ask(Start(Activity::Delve(id("wine_cellar"), 0)));
        game.advance_by(10 * MINUTE);
        assert!(game.hero().deeds.count(Deed::FightsWon) > 0, "{class}");
    }
}

#[test]
fn a_class_with_a_summons_in_its_own_lists_calls_it_by_its_own_tactics() {
    let mut summoners = Vec::new();
    for key in CLASSES {
        let class: Id<Class> = id(key);
        let own = CONTENT.spells.iter().find(|(_, spell)| {
            spell.role() == Some(Role::Summon)
                && CONTENT[class].access(spell.list, &CONTENT[spell.list]) <= ListAccess::OwnClosed
                && spell.number <= CONTENT.list_terms(class, spell.list).rank_cap
        });
        if let Some((summons, _)) = own {
            let mut game = a(key).stats(1000).knowing(summons).facing(&rats(1));
            assert_eq!(next_cast(&mut game), Some(summons), "{key}");
            summoners.push(key);
        }
    }
    assert_eq!(summoners, ["mage", "bard", "cleric", "ranger", "paladin"]);
}
