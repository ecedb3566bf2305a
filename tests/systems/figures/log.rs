//! Every change in hits has a line in the fight's log.

use crate::play::prepared::*;

/// Each change in hits that the combat events tell of, in order, with its seat.
pub fn changes(events: &[CombatEvent]) -> Vec<(usize, i64)> {
    let (mut changes, mut struck) = (Vec::new(), HERO);
    for event in events {
        let lost = |seat: usize, damage: u64| (seat, -(damage as i64));
        changes.push(match *event {
            CombatEvent::Attack { by, at, damage, .. } => {
                struck = if by.seat == HERO { at.seat } else { struck };
                lost(at.seat, damage)
            }
            CombatEvent::Technique { damage, .. } => lost(struck, damage),
            CombatEvent::Resist { who, damage, .. }
            | CombatEvent::Critical { on: who, damage, .. }
            | CombatEvent::Fumble { by: who, damage, .. }
            | CombatEvent::Hurt { who, damage, .. } => lost(who.seat, damage),
            CombatEvent::Healed { who, hits, .. } | CombatEvent::Revived(who, hits) => {
                (who.seat, hits as i64)
            }
            CombatEvent::Resized(change) => (HERO, change),
            _ => continue,
        });
    }
    changes
}

/// Plays a round, and holds its lines to the hits of all who stood through it.
#[track_caller]
pub fn audited_round(game: &mut Game) -> Vec<CombatEvent> {
    let seated = |game: &Game| -> [_; SEATS] {
        let fighters = game.hero().fighters;
        std::array::from_fn(|seat| {
            fighters.get(seat).map(|it| (it.seat.creature, i64::from(it.hits.current())))
        })
    };
    let before = seated(game);
    let events = game.round();
    for (seat, pair) in before.into_iter().zip(seated(game)).enumerate() {
        let (Some((creature, had)), Some((same, has))) = pair else { continue };
        let fell = |event: &CombatEvent| matches!(event, CombatEvent::Fell(who) | CombatEvent::Revived(who, _) if who.seat == seat);

        if had > 0 && creature == same && !events.iter().any(fell) {
            let told: i64 = changes(&events).iter().filter(|it| it.0 == seat).map(|it| it.1).sum();
            assert_eq!(had + told, has, "seat {seat}: {events:#?}");
        }
    }
    events
}

#[test]
fn poison_thorns_healing_mending_and_criticals_all_have_lines() {
    let hero = a("warrior").at_grade(grade(8)).fighting_by(&[]);
    let mut game = hero.facing(&[Creature { skill: 50, ..foe("cellar_rat") }]);
    let effects = [
        (Effect::Wound(Element::Poison, 10), 9),
        (Effect::Regenerate(10), 5),
        (Effect::Thorns(Element::Burn, 10), 7),
    ];
    game = edited(game, |hero| {
        let body = hero.fighters.get_mut(&HERO).unwrap();
        body.effects.extend(effects.map(|(effect, amount)| lasting(effect, amount)));
        // A foe who lands its blows, and does not resist the thorns.
        let keen = lasting(Effect::Modify(Aspect::Attack, 120), 0);
        hero.fighters.get_mut(&FOE).unwrap().effects.push(keen);
    });
    let mut events = Vec::new();
    for _ in 0..80 {
        events.extend(audited_round(&mut game));
    }
    let told = |is: fn(&CombatEvent) -> bool| events.iter().any(is);
    assert!(told(|it| matches!(
        it,
        CombatEvent::Hurt { element: Element::Poison, damage: 1.., .. }
    )));
    assert!(told(|it| matches!(
        it,
        CombatEvent::Hurt { reason: Reason::Thorns(_), damage: 1.., .. }
    )));
    assert!(told(|it| matches!(
        it,
        CombatEvent::Healed { reason: Reason::Effect(_), hits: 5, .. }
    )));
    assert!(told(|it| matches!(it, CombatEvent::Healed { reason: Reason::Mending, .. })));
    assert!(told(|it| matches!(it, CombatEvent::Critical { damage: 1.., .. })));
}

#[test]
fn healing_in_the_city_fills_no_log() {
    let potion = good("healing_potion");
    let mut game = a("monk").carrying(potion.item, 1).game();
    let most = game.hits(HERO);
    game.lose_hits((most - 1).into());
    game.ask(CityIntent::Use(potion));
    assert!(game.hits(HERO) > 1 && game.hero().round.events.is_empty());
}
