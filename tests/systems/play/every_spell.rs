//! Casts every spell through the real systems, and looks for each effect that it declares.

use super::prepared::*;

#[test]
fn every_spell_does_all_that_it_declares() {
    let mage = a("mage").level(30).stats(1_000_000).travelled().with(|hero| hero.skills.clear());
    for (id, spell) in CONTENT.spells.iter() {
        let caster = mage.clone().knowing(id);
        // The spell's name is shown with any failure below.
        println!("{}", CONTENT.key(id));
        if spell.is_hostile() {
            cast_at_foes(caster, id);
        } else if spell.effects.contains(&Effect::Escape) {
            cast_to_escape(caster, id);
        } else {
            cast_on_oneself(caster, id);
        }
    }
}

/// What a curing effect needs to find on its target.
fn ailment(effect: Effect, friendly: bool) -> Option<Active> {
    let held = match effect {
        Effect::Cure(condition) => Effect::Inflict(condition),
        Effect::Staunch => Effect::Wound(Element::Slash, 1),
        Effect::Dispel => Effect::Modify(Aspect::Attack, if friendly { -1 } else { 1 }),
        _ => return None,
    };
    Some(Active { source: Source::Fumble, ..lasting(held, 1) })
}

/// Checks the effects that are the same on friend and foe.
fn assert_holds(hero: &Hero, seat: usize, cast: Cast, effect: Effect) {
    let (effects, spell) = (&hero.fighters[seat].effects, &CONTENT[cast.spell]);
    if let Some(cured) = ailment(effect, seat == HERO) {
        return assert!(effects.iter().all(|held| *held != cured), "{effect:?}");
    }
    if let Some((status, stacks)) = effect.status() {
        return assert_eq!(effects.stacks(status), stacks, "{effect:?}");
    }
    let source = Source::Spell(cast.spell);
    let held = effects.iter().find(|held| (held.source, held.effect) == (source, effect));
    let held = held.unwrap_or_else(|| panic!("{effect:?} is not on the target"));
    let listed = Millis::from(spell.seconds) * SECOND;
    assert!(listed > 0 && (held.ends - hero.now).abs_diff(listed) < CONTENT.round(), "{held:?}");
    match effect {
        Effect::Modify(aspect, amount) => {
            let others = effects.iter().filter(|other| other.source != source);
            let theirs = others.filter_map(|other| match other.effect {
                Effect::Modify(same, amount) if same == aspect => Some(i32::from(amount)),
                _ => None,
            });
            let conditions =
                effects.conditions().flat_map(|it| &CONTENT.rules.combat.conditions[it].modifiers);
            let imposed: i32 =
                conditions.filter(|it| it.0 == aspect).map(|it| i32::from(it.1)).sum();
            let statuses = effects.statuses().flat_map(|(it, _)| &CONTENT[it].modifiers);
            let held: i32 = statuses.filter(|it| it.0 == aspect).map(|it| i32::from(it.1)).sum();
            assert_eq!(
                effects.total(aspect),
                theirs.sum::<i32>() + imposed + held + i32::from(amount)
            );
            // A monster has no skills or trade, and its hits and PP costs are fixed.
            let tells = aspect.is_martial() && !matches!(aspect, Aspect::Hits | Aspect::Economy);
            assert!(seat == HERO || tells, "{aspect:?} does nothing to a foe");
        }
        Effect::Inflict(condition) => assert!(effects.has(condition)),
        Effect::Weather(weather) => assert_eq!(hero.sky.weather(), weather),
        Effect::Forewarn(uses) | Effect::Revive(uses) => assert_eq!(held.amount, u64::from(uses)),
        _ => assert_eq!(held.amount, percent(cast.might, effect.power().expect("it has power"))),
    }
}

fn cast_on_oneself(caster: Prepared, id: Id<Spell>) {
    let (spell, realm) = (&CONTENT[id], CONTENT.realm_of(id));
    let ailments = spell.effects.iter().filter_map(|&effect| ailment(effect, true));
    let mut game = ailments.fold(caster, Prepared::under).frozen();
    game.ask(Start(Activity::Delve(CONTENT.rules.finale, 3)));
    if spell.effects.iter().any(|effect| matches!(effect, Effect::Heal(_))) {
        let hits = game.hits(HERO);
        game.lose_hits((hits - 1).into());
    }
    let (cast, pp) = (game.hero().spellbook().cast(id), game.pp(realm));

    game.ask(MagicIntent::Cast(id));

    assert_eq!(game.pp(realm), pp - u32::from(spell.number));
    let hero = game.hero();
    for &effect in &spell.effects {
        match effect {
            Effect::Heal(power) => assert_eq!(hero.round.healing[HERO], percent(cast.might, power)),
            Effect::Skip(rooms) => assert_eq!(hero.delve().unwrap().room, rooms),
            Effect::Create(item, count) => {
                // It is a provision, so one may have been used already.
                let used = hero.body().effects.end_of(Source::Item(item)).is_some();
                assert_eq!(hero.pack.count(item) + u64::from(used), u64::from(count));
            }
            Effect::Summon(monster) => {
                let ally = hero.fighters[HERO + 1].seat.creature.expect("an ally came");
                assert_eq!((ally.monster, i32::from(ally.skill)), (monster, cast.skill));
                assert!(hero.fighters[HERO + 1].is_standing());
            }
            _ => assert_holds(&hero, HERO, cast, effect),
        }
    }
}

fn cast_to_escape(caster: Prepared, spell: Id<Spell>) {
    assert_eq!(CONTENT[spell].effects, [Effect::Escape]);
    let mut game = caster.gold(0).facing(&[foe("mangar")]);
    game.delve_mut().haul.gold = 1000;
    game.ask(CombatIntent::Order(Some(Move::Cast(spell))));
    assert!(game.round().contains(&CombatEvent::Fled));
    assert_eq!((game.gold(), attack_by(FOE, &game.hero().round.events)), (1000, None));
}

/// A monster that the spell can touch, and that neither shrugs off nor shortens any of it.
fn victim_of(spell: &Spell) -> Creature {
    let suits = |monster: &Monster| {
        spell.only.is_none_or(|kin| monster.kin == kin)
            && monster
                .immune
                .iter()
                .all(|&immune| !spell.effects.contains(&Effect::Inflict(immune)))
            && monster
                .traits
                .iter()
                .all(|(aspect, _)| !matches!(aspect, Aspect::Resolve | Aspect::Block))
    };
    let (monster, _) = CONTENT.monsters.iter().find(|(_, it)| suits(it)).expect("it has a victim");
    foe(CONTENT.key(monster))
}

/// Whether a round's every roll landed in full, with no critical to add effects of its own.
fn is_clean(events: &[CombatEvent]) -> bool {
    events.iter().all(|event| match event {
        CombatEvent::Attack { maneuver, .. } => maneuver.outcome == Outcome::CompleteSuccess,
        CombatEvent::Resist { result, .. } => *result == Resistance::Full,
        CombatEvent::Critical { .. } => false,
        _ => true,
    })
}

fn cast_at_foes(caster: Prepared, id: Id<Spell>) {
    let (spell, realm) = (&CONTENT[id], CONTENT.realm_of(id));
    let mut staged = caster.facing(&[victim_of(spell); 2]);
    staged.catch_foes_napping();
    staged.lose_hits(200);
    let hero = staged.hero();
    let (cast, pp) = (hero.spellbook().cast(id), hero.body().pools[realm].current());
    // The foes are matched to the caster, so that a clean hit is the likeliest result.
    let skill = hero.scene().attack_modifier(cast.aim, FOE);
    let will = cast.level(hero.catalog) - 75 - hero.fighters[FOE].resistance() - skill;
    let matched = Prepared(hero.snapshot()).with(|hero| {
        for foe in hero.fighters.values_mut().skip(1) {
            foe.creature.as_mut().unwrap().skill += skill as i16;
            foe.effects.push(lasting(Effect::Modify(Aspect::Will, will as i16), 0));
            foe.effects.extend(spell.effects.iter().filter_map(|&effect| ailment(effect, false)));
        }
    });
    let protection = matched.clone().game();

    let mut casts = (0..200).filter_map(|seed| {
        let mut game = matched.clone().seed(seed).frozen();
        game.ask(CombatIntent::Order(Some(Move::Cast(id))));
        is_clean(&game.round()).then_some(game)
    });
    let game = casts.next().expect("one cast in 200 is clean");

    assert_eq!(game.pp(realm), pp - u32::from(spell.number));
    let hero = game.hero();
    assert_eq!(attack_by(HERO, &hero.round.events).is_some(), spell.is_bolt());
    let targets = if spell.target == Target::AllFoes { 2 } else { 1 };
    let mut drained = 0;
    for seat in FOE..FOE + targets {
        let mut damage = 0;
        for &effect in &spell.effects {
            let Some((element, power)) = effect.damage() else {
                assert_holds(&hero, seat, cast, effect);
                continue;
            };
            let dealt = raised(
                percent(cast.might, power),
                -protection.hero().scene().protection(seat, element),
            );
            damage += dealt;
            drained += if matches!(effect, Effect::Drain(..)) { dealt / 2 } else { 0 };
        }
        let hits = hero.fighters[seat].hits.0;
        assert_eq!(u64::from(hits.max() - hits.current()), damage);
    }
    assert_eq!(hero.round.healing[HERO], drained);
    if targets == 1 {
        let bystander = &hero.fighters[FOE + 1];
        assert!(bystander.hits.is_full() && bystander.effects.end_of(Source::Spell(id)).is_none());
    }
}
