//! The odds and amounts that are shown are those that are rolled, whoever fights with whatever.

use std::collections::BTreeMap;

use proptest::{prelude::*, sample::select};

use super::log::audited_round;
use crate::play::prepared::*;

const ROUNDS: usize = 250;

fn gear() -> impl Strategy<Value = Good> {
    let all = CONTENT.items.iter().filter(|(_, item)| item.gear.is_some()).map(|(id, _)| id);
    (select(all.collect::<Vec<_>>()), select(Quality::VARIANTS))
        .prop_map(|(item, quality)| Good { quality, ..Good::plain(item) })
}

fn spells(hostile: bool) -> impl Strategy<Value = Id<Spell>> {
    let all = CONTENT.spells.iter().filter(|(_, spell)| spell.is_hostile() == hostile);
    select(all.map(|(id, _)| id).collect::<Vec<_>>())
}

prop_compose! {
    /// A fight's saved state, and a hostile spell that its hero knows.
    fn fights()(
        class in select(&CLASSES[..]),
        step in 4..16usize,
        worn in prop::collection::vec(gear(), 0..8),
        spell in spells(true),
        foes in prop::collection::vec((select(CONTENT.monsters.ids().collect::<Vec<_>>()), -30..30i16), 1..4),
        seed: u64,
    ) -> (Snapshot, Id<Spell>) {
        let hero = a(class).at_grade(grade(step)).knowing(spell).fighting_by(&[]).seed(seed);
        // A medal that is won on the way would shift the odds.
        let hero = hero.with(|hero| hero.record.medals.extend(CONTENT.medals.ids()));
        let mut game = hero.with(|hero| worn.iter().for_each(|&good| _ = hero.pack.goods.put_in(good, 1))).game();
        worn.into_iter().for_each(|good| game.ask(CityIntent::Equip(good)));
        let hero = Prepared(game.hero().snapshot());
        let matched = CONTENT[grade(step)].bonus() as i16;
        let foes: Vec<_> = foes.into_iter().map(|(monster, edge)| Creature { skill: matched + edge, ..foe(CONTENT.key(monster)) }).collect();
        (hero.facing(&foes).hero().snapshot(), spell)
    }
}

/// Makes every fighter fresh, for a round that the foes sit out and in which no trigger adds rolls.
fn rewind(game: &mut Game, order: Move) {
    game.patch_up();
    let world = game.world_mut();
    world.query::<&mut FightingStyle>().iter_mut(world).for_each(|mut it| it.triggers.clear());
    game.catch_foes_napping();
    game.ask(CombatIntent::Order(Some(order)));
}

/// How often each seat took a spell in full, in part and not at all.
type Counts = BTreeMap<usize, [usize; 3]>;

fn shares(prospect: Prospect) -> [f64; 3] {
    match prospect {
        Prospect::Attack(odds) => {
            let glancing = odds.0[Outcome::PartialSuccess];
            [odds.success() - glancing, glancing, 1.0 - odds.success()]
        }
        Prospect::Resistance(odds) => odds.into_array(),
        Prospect::Sure => [1.0, 0.0, 0.0],
        Prospect::Nothing(_) => [0.0, 0.0, 1.0],
    }
}

/// Holds a roll's damage to the amount shown: all of it, or half but for rounding.
#[track_caller]
fn assert_share(damage: u64, shown: u64, part: usize) {
    match part {
        0 => assert_eq!(damage, shown),
        1 => assert!(damage.abs_diff(shown / 2) <= 3 + shown / 20, "{damage} of {shown}"),
        _ => assert_eq!(damage, 0),
    }
}

fn part_of(outcome: Outcome) -> usize {
    usize::from(outcome >= Outcome::PartialSuccess) + usize::from(!outcome.succeeded())
}

proptest! {
    #![proptest_config(seeded_cases(48))]

    #[test]
    fn a_spell_lands_on_whom_it_says_as_often_and_as_hard((start, spell) in fights()) {
        let mut game = Prepared(start).frozen();
        rewind(&mut game, Move::Cast(spell));
        let hero = game.hero();
        let cast = hero.spellbook().cast(spell);
        let shown: BTreeMap<_, _> = hero.moves().prospects(cast).map(|(foe, prospect)| {
            let doses: Vec<_> = hero.scene().foretell(Payload::of_spell(hero.catalog, hero.body(), cast), Some(foe)).collect();
            (foe, (prospect, doses))
        }).collect();
        let mut counts = Counts::new();
        for _ in 0..ROUNDS {
            rewind(&mut game, Move::Cast(spell));
            let events = audited_round(&mut game);
            let mut in_full = BTreeMap::new();
            for event in &events {
                let (seat, part, damage) = match *event {
                    CombatEvent::Attack { at, ref maneuver, terms, damage, blocked, .. } => {
                        prop_assert_eq!(terms.total(), maneuver.modifier);
                        (at.seat, part_of(maneuver.outcome), (!blocked).then_some(damage))
                    }
                    CombatEvent::Resist { who, result, damage, .. } => (who.seat, result as usize, Some(damage)),
                    _ => continue,
                };
                let (prospect, doses) = &shown[&seat];
                *in_full.entry(seat).or_insert(true) &= part == 0 && damage.is_some();
                if let Prospect::Nothing(_) = prospect {
                    prop_assert!(matches!(event, CombatEvent::Attack { damage: 0, .. }), "{:?}", event);
                    in_full.remove(&seat);
                } else if matches!(event, CombatEvent::Attack { .. }) == CONTENT[spell].is_bolt() {
                    counts.entry(seat).or_default()[part] += 1;
                    let at_once = doses.iter().filter(|dose| dose.effect.damage().is_some());
                    damage.inspect(|&damage| assert_share(damage, at_once.map(|dose| dose.amount).sum(), part));
                }
            }
            // A wound that was taken in full bleeds by what was shown.
            let wounds = |seat| shown[seat].1.iter().filter(|it: &&Dose| matches!(it.effect, Effect::Wound(..)));
            let wounded = in_full.iter().find(|&(seat, &full)| full && wounds(seat).next().is_some());
            if let Some((seat, _)) = wounded.filter(|_| !events.iter().any(is_mishap)) {
                game.catch_foes_napping();
                let ticks = audited_round(&mut game).into_iter().filter_map(|event| match event {
                    CombatEvent::Hurt { who, reason, damage, .. } if (who.seat, reason) == (*seat, Reason::Effect(Source::Spell(spell))) => Some(damage),
                    _ => None,
                });
                prop_assert_eq!(ticks.sum::<u64>(), wounds(seat).map(|dose| dose.amount).sum::<u64>());
            }
        }
        for (seat, &(prospect, _)) in shown.iter().filter(|(_, it)| !matches!(it.0, Prospect::Nothing(_))) {
            prop_assert_eq!(counts[seat].iter().sum::<usize>(), ROUNDS);
            for (count, chance) in counts[seat].into_iter().zip(shares(prospect)) {
                assert_rate(count, ROUNDS, chance.clamp(0.0, 1.0));
            }
        }
    }

    #[test]
    fn a_blow_lands_as_often_and_as_hard_as_shown((start, _) in fights()) {
        let mut game = Prepared(start).frozen();
        rewind(&mut game, Move::Strike);
        let hero = game.hero();
        let foe = hero.scene().within_reach(HERO, hero.scene().quarry().unwrap()).unwrap();
        let (chance, shown, mut landed) = (hero.moves().chance_to_strike(foe), hero.scene().blow_from(HERO, Some(foe)), 0);
        for _ in 0..ROUNDS {
            rewind(&mut game, Move::Strike);
            let events = audited_round(&mut game);
            let CombatEvent::Attack { at, ref maneuver, terms, blocked, damage, .. } = events[0] else { panic!("{events:?}") };
            prop_assert_eq!((at.seat, terms.total()), (foe, maneuver.modifier));
            landed += usize::from(maneuver.outcome.succeeded());
            if !blocked {
                assert_share(damage, shown, part_of(maneuver.outcome));
            }
        }
        assert_rate(landed, ROUNDS, chance);
    }

    #[test]
    fn the_log_of_any_fight_adds_up((start, spell) in fights(), ward in spells(false)) {
        let tactics = [Tactic::new(When::Always, Move::Cast(ward)), Tactic::new(When::PowerAbove(50), Move::Cast(spell))];
        let hero = Prepared(start).knowing(ward).fighting_by(&tactics);
        let mut game = hero.with(|hero| {
            for foe in hero.fighters.values_mut().skip(1) {
                foe.pools.values_mut().for_each(|pool| *pool = Pool::full(100));
            }
        }).game();
        for _ in 0..40 {
            if game.hero().fight().is_some() {
                audited_round(&mut game);
            }
        }
    }
}
