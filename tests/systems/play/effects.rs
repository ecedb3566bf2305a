//! What conditions, wards and the other lasting effects do in a fight.

use super::prepared::*;

/// A foe that never misses, and one that never hits.
const DEADLY: i16 = 900;
const HOPELESS: i16 = -900;

fn rat(skill: i16) -> Creature {
    Creature { skill, ..foe("cellar_rat") }
}

fn sturdy() -> Prepared {
    a("warrior").stats(1 << 40).fighting_by(&[]).with(|hero| hero.equipment.worn.clear())
}

fn afflicted(game: Game, seat: usize, effect: Active) -> Prepared {
    Prepared(game.hero().snapshot())
        .with(|hero| hero.fighters.get_mut(&seat).unwrap().effects.push(effect))
}

#[test]
fn each_condition_costs_rounds_or_turns_blows_as_often_as_its_rules_say() {
    let tries = 150;
    for (condition, rules) in &CONTENT.rules.combat.conditions {
        let fight = sturdy().facing(&[rat(0); 2]);
        let staged = afflicted(fight, FOE, lasting(Effect::Inflict(condition), 0));
        let (mut lost, mut turned) = (0, 0);
        let game = staged.clone().frozen();
        for &(aspect, amount) in &rules.modifiers {
            let hero = game.hero();
            assert_eq!(
                hero.fighters[FOE].aspect(aspect) - hero.fighters[FOE + 1].aspect(aspect),
                i32::from(amount)
            );
        }
        for seed in 0..tries {
            let events = staged.clone().seed(seed as u64).frozen().round();
            let target = events.iter().find_map(|event| match event {
                CombatEvent::Attack { by, at, .. } if by.seat == FOE => Some(at.seat),
                _ => None,
            });
            lost += usize::from(target.is_none());
            turned += usize::from(target == Some(FOE + 1));
        }
        let [falters, turns] = [rules.falters, rules.turns].map(|chance| f64::from(chance) / 100.0);
        assert_rate(lost, tries, falters);
        assert_rate(turned, tries, (1.0 - falters) * turns);
    }
}

#[test]
fn a_sleeper_is_spared_while_others_stand_and_wakes_when_hurt() {
    let asleep = lasting(Effect::Inflict(Condition::Sleep), 0);
    let mut game = afflicted(sturdy().facing(&[rat(0); 2]), FOE, asleep).frozen();
    game.round();
    assert!(game.hero().fighters[FOE].effects.has(Condition::Sleep));

    let mut game = afflicted(sturdy().facing(&[rat(0)]), FOE, asleep).frozen();
    game.round();
    assert!(!game.hero().fighters[FOE].effects.has(Condition::Sleep));
}

#[test]
fn a_stun_of_one_round_costs_exactly_one() {
    let mut game = sturdy().facing(&[rat(HOPELESS)]);
    let ends = game.now() + CONTENT.round();
    let stun = Active { ends, ..lasting(Effect::Inflict(Condition::Stun), 0) };
    game = afflicted(game, HERO, stun).frozen();
    assert_eq!([(); 2].map(|()| attack_by(HERO, &game.round()).is_some()), [false, true]);
}

#[test]
fn every_wound_bleeds_each_round_even_the_one_after_the_wound_that_wakes_a_sleeper() {
    let held = [
        Effect::Inflict(Condition::Sleep),
        Effect::Wound(Element::Slash, 1),
        Effect::Wound(Element::Frost, 1),
    ];
    let idle = sturdy().under(lasting(Effect::Inflict(Condition::Hold), 0));
    let game = held.into_iter().fold(idle.facing(&[rat(0)]), |game, effect| {
        afflicted(game, FOE, lasting(effect, 7)).frozen()
    });
    let mut game = game;
    game.catch_foes_napping();
    game.round();
    assert_eq!(game.hero().round.damage[FOE], 14);
}

#[test]
fn regeneration_mends_each_round() {
    let mut game = sturdy().under(lasting(Effect::Regenerate(1), 9)).facing(&[rat(HOPELESS)]);
    game.lose_hits(500);
    for _ in 0..3 {
        game.round();
        assert_eq!(game.hero().round.healing[HERO], 9);
    }
}

#[test]
fn a_ward_soaks_up_its_strength_and_no_more() {
    let taken = |hero: Prepared| {
        let mut game = hero.facing(&[rat(DEADLY)]);
        game.round();
        game.hero().round.damage[HERO]
    };
    let bare = taken(sturdy());
    assert_eq!(taken(sturdy().under(lasting(Effect::Ward(1), 10))), bare - 10);
    assert_eq!(taken(sturdy().under(lasting(Effect::Ward(1), 10_000))), 0);
}

#[test]
fn protection_lessens_its_own_element_up_to_a_limit() {
    let blow = |element, amount| {
        let hero = sturdy().under(lasting(Effect::Modify(Aspect::Protection(element), amount), 0));
        attack_by(FOE, &hero.facing(&[rat(DEADLY)]).round()).unwrap().1
    };
    let full = blow(Element::Frost, 50);
    assert_eq!(blow(Element::Puncture, 50), full / 2);
    assert_eq!(blow(Element::Puncture, -50), full * 3 / 2);
    assert_eq!(
        blow(Element::Puncture, 500),
        percent(full, 100 - CONTENT.rules.combat.most_protection)
    );
}

#[test]
fn a_brand_adds_to_blows() {
    let dealt = |hero: Prepared| {
        let mut game = hero.facing(&[rat(0)]);
        game.round();
        game.hero().round.damage[FOE]
    };
    let brand = lasting(Effect::Brand(Element::Frost, 1), 20);
    assert_eq!(dealt(sturdy().under(brand)), dealt(sturdy()) + 20);
}

#[test]
fn thorns_answer_a_blow_unless_the_attacker_resists_the_bearers_will() {
    let (rules, tries) = (CONTENT.rules.resistance, 400);
    let held = sturdy().under(lasting(Effect::Inflict(Condition::Hold), 0));
    let thorny = held.under(lasting(Effect::Thorns(Element::Frost, 1), 20));
    let will = thorny.clone().game().hero().body().resistance();
    for goal in [-30, 0, 100] {
        let fight = thorny.clone().facing(&[rat((will + goal) as i16)]);
        let sure = lasting(Effect::Modify(Aspect::Attack, DEADLY), 0);
        let staged = afflicted(fight, FOE, sure);
        let bonus = staged.clone().game().hero().fighters[FOE].resistance();
        let dealt: Vec<_> = (0..tries as u64)
            .map(|seed| {
                let mut game = staged.clone().seed(seed).frozen();
                game.round();
                game.hero().round.damage[FOE]
            })
            .collect();
        let odds = rules.odds(&CONTENT.rolls, bonus, i32::from(rules.base) + will);
        for (damage, chance) in [20, 10, 0].into_iter().zip(odds.into_values()) {
            assert_rate(dealt.iter().filter(|&&it| it == damage).count(), tries, chance);
        }
    }
}

#[test]
fn a_revival_catches_one_fall() {
    let hero = sturdy().under(lasting(Effect::Revive(40), 40));
    let mut game = hero.under(lasting(Effect::Wound(Element::Slash, 1), 1 << 30)).facing(&[rat(0)]);
    let hits = game.hits(HERO);
    game.catch_foes_napping();
    game.round();
    assert_eq!((game.hits(HERO), game.hero().deeds.count(Deed::Defeats)), (hits * 40 / 100, 0));
    game.round();
    assert_eq!(game.hero().deeds.count(Deed::Defeats), 1);
}

#[test]
fn a_summoned_ally_fights_draws_blows_and_leaves_when_its_time_is_up() {
    let wolf: Id<Spell> = id("call_wolf");
    let mut game = a("mage").stats(1 << 40).knowing(wolf).fighting_by(&[]).facing(&[rat(0)]);
    game.ask(CombatIntent::Order(Some(Move::Cast(wolf))));
    game.round();
    let leaves = game.now() + spell_duration(game.hero().catalog, game.hero().sheet.aspects, wolf);
    let mut drew_a_blow = false;
    while game.now() < leaves {
        let events = game.round();
        assert!(attack_by(HERO + 1, &events).is_some());
        drew_a_blow |= events
            .iter()
            .any(|event| matches!(event, CombatEvent::Attack { at, .. } if at.seat == HERO + 1));
    }
    assert!(drew_a_blow && game.hero().fighters.get(HERO + 1).is_none());
}

#[test]
fn harm_done_by_foes_ends_with_the_fight_and_the_heros_own_spells_stay() {
    let bleeding = Active {
        source: Source::Critical(Element::Slash),
        ..lasting(Effect::Wound(Element::Slash, 1), 1)
    };
    let song = Active {
        source: Source::Spell(id("valor")),
        ..lasting(Effect::Modify(Aspect::Attack, 8), 0)
    };
    let mut game = sturdy().under(bleeding).under(song).facing(&[rat(0)]);
    game.fighter_mut::<Hits>(FOE).0 = Pool::full(1);
    game.round();
    assert_eq!(game.hero().body().effects.iter().copied().collect::<Vec<_>>(), [song]);
}
