//! Every change in hits has a line in the fight's log.

use crate::play::prepared::*;

/// Each change in hits that the beats tell of, in order, with its seat.
pub fn changes(beats: &[Beat]) -> Vec<(usize, i64)> {
    let (mut changes, mut struck) = (Vec::new(), HERO);
    for beat in beats {
        let lost = |seat: usize, damage: u64| (seat, -(damage as i64));
        changes.push(match *beat {
            Beat::Attack { by, at, damage, .. } => {
                struck = if by.seat == HERO { at.seat } else { struck };
                lost(at.seat, damage)
            }
            Beat::Technique { damage, .. } => lost(struck, damage),
            Beat::Resist { who, damage, .. }
            | Beat::Critical { on: who, damage, .. }
            | Beat::Fumble { by: who, damage, .. }
            | Beat::Hurt { who, damage, .. } => lost(who.seat, damage),
            Beat::Healed { who, hits, .. } | Beat::Revived(who, hits) => (who.seat, hits as i64),
            Beat::Resized(change) => (HERO, change),
            _ => continue,
        });
    }
    changes
}

/// Plays a round, and holds its lines to the hits of all who stood through it.
#[track_caller]
pub fn audited_round(game: &mut Game) -> Vec<Beat> {
    let before = game.hero().fighters.map(|it| (it.seat.creature, i64::from(it.hits.current())));
    let beats = game.round();
    for (seat, after) in game.hero().fighters.iter().enumerate() {
        let fell = |beat: &Beat| matches!(beat, Beat::Fell(who) | Beat::Revived(who, _) if who.seat == seat);
        let (creature, had) = before[seat];
        if had > 0 && creature == after.seat.creature && !beats.iter().any(fell) {
            let told: i64 = changes(&beats).iter().filter(|it| it.0 == seat).map(|it| it.1).sum();
            assert_eq!(had + told, i64::from(after.hits.current()), "seat {seat}: {beats:#?}");
        }
    }
    beats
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
    let mut beats = Vec::new();
    for _ in 0..80 {
        beats.extend(audited_round(&mut game));
    }
    let told = |is: fn(&Beat) -> bool| beats.iter().any(is);
    assert!(told(|it| matches!(it, Beat::Hurt { element: Element::Poison, damage: 1.., .. })));
    assert!(told(|it| matches!(it, Beat::Hurt { reason: Reason::Thorns(_), damage: 1.., .. })));
    assert!(told(|it| matches!(it, Beat::Healed { reason: Reason::Effect(_), hits: 5, .. })));
    assert!(told(|it| matches!(it, Beat::Healed { reason: Reason::Mending, .. })));
    assert!(told(|it| matches!(it, Beat::Critical { damage: 1.., .. })));
}

#[test]
fn healing_in_the_city_fills_no_log() {
    let potion = good("healing_potion");
    let mut game = a("monk").carrying(potion.item, 1).game();
    let most = game.hits(HERO);
    game.hero().fighters[HERO].hits.lose((most - 1).into());
    game.ask(Intent::Use(potion));
    assert!(game.hits(HERO) > 1 && game.hero().round.beats.is_empty());
}
