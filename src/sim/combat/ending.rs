//! How a round closes, and how a fight ends.

use bevy::prelude::{Commands, Entity, MessageWriter, Query, Res, ResMut, Single, With};

use super::{
    Act, Active, Bestiary, CombatEvent, DelveExit, Effects, Expedition, HERO, Hits, Orders, Round,
    Seat, Side, Source, Tempo, Who, defeat::record_defeat, fighter::SUMMONED,
    practice::pay_lessons,
};
use crate::{
    content::{Content, Deed, Effect},
    rules::{Millis, SECOND},
    sim::{
        character::{Did, FloorsCleared, Player},
        engine::{Clock, ReviewDue},
        journal::{Event, Tally},
        plan::{CurrentAction, Setback},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Won,
    Lost,
    Fled,
}

type Combatant<'a> = (&'a Seat, &'a Hits, &'a Act, Entity);

pub(super) fn close_round(
    content: Res<Content>,
    fighters: Query<Combatant>,
    mut round: ResMut<Round>,
    mut expedition: ResMut<Expedition>,
    mut tally: ResMut<Tally>,
    mut commands: Commands,
) {
    round.is_open = false;
    tally.rounds += 1;
    let Some(fight) = expedition.fight_mut() else { return };
    fight.round = fight.round.saturating_add(1);
    let standing = fighters.iter().filter(|(_, hits, ..)| !hits.is_empty());
    let runs = |&(seat, _, act, _): &Combatant| seat.index != HERO && matches!(act, Act::Flee);
    let mut running: Vec<_> = standing.clone().filter(runs).collect();
    running.sort_by_key(|(seat, ..)| seat.index);
    for (seat, .., entity) in running {
        let monster = seat.creature.map(|creature| creature.monster);
        round.events.push(CombatEvent::Ran(Who { seat: seat.index, monster }));
        commands.entity(entity).despawn();
    }
    let mut standing = standing.filter(|fighter| !runs(fighter));
    let ending = match standing.clone().find(|(seat, ..)| seat.index == HERO) {
        None => Ending::Lost,
        Some(_) if !standing.any(|(seat, ..)| Side::of(seat.index) == Side::Foes) => Ending::Won,
        Some((_, _, act, _))
            if round.escaped
                || matches!(act, Act::Flee)
                || fight.round >= content.rules.combat.most_rounds.get() =>
        {
            round.events.push(CombatEvent::Fled);
            Ending::Fled
        }
        Some(_) => return,
    };
    commands.run_system_cached(pay_lessons);
    commands.run_system_cached(end_fight);
    if ending != Ending::Won {
        commands.run_system_cached(record_defeat);
    }
    match ending {
        Ending::Won => commands.run_system_cached(win_room),
        Ending::Lost => commands.run_system_cached(suffer_defeat),
        Ending::Fled => commands.run_system_cached(flee),
    }
}

/// Statuses, and harm done by foes, end with the fight. The price of one's own spells and potions does not.
fn end_fight(
    content: Res<Content>,
    expedition: Res<Expedition>,
    fighters: Query<(&Seat, &mut Effects, &mut Tempo)>,
    mut bestiary: Single<&mut Bestiary>,
    mut orders: ResMut<Orders>,
) {
    let inflicted = |active: &Active| match active.source {
        _ if active.effect.status().is_some() => true,
        // A beast that an ability called is left to lapse, which is what sends it away.
        Source::Ability(_) => !matches!(active.effect, Effect::Summon(_)),
        Source::Spell(spell) => content[spell].is_hostile(),
        Source::Item(_) | Source::Blessing(_) => false,
        Source::Technique(_) | Source::Critical(_) | Source::Fumble | Source::Blow => true,
    };
    bestiary.seen.extend(expedition.fight().iter().flat_map(|fight| &fight.seen));
    for (seat, mut effects, mut tempo) in fighters {
        *tempo = Tempo::default();
        if Side::of(seat.index) == Side::Hero && effects.iter().any(inflicted) {
            effects.remove(&content, inflicted);
        }
    }
    orders.overrule = None;
}

fn win_room(
    content: Res<Content>,
    mut exit: DelveExit,
    mut cleared: Single<&mut FloorsCleared>,
    mut tally: ResMut<Tally>,
    mut deeds: MessageWriter<Did>,
) {
    deeds.write(Did(Deed::FightsWon, 1));
    let Some(delve) = &mut exit.expedition.0 else { return };
    let (dungeon, depth) = (delve.dungeon, delve.depth);
    delve.fight = None;
    if delve.room < content[dungeon].floor(depth).rooms.get() {
        delve.go_to_next_room();
        if delve.leaving {
            exit.leave(100);
        }
        return;
    }
    tally.delves_cleared += 1;
    if cleared.of(dungeon) <= depth {
        cleared.insert(dungeon, depth + 1);
        exit.commands.write_message(ReviewDue);
        exit.commands.queue(Event::Cleared(dungeon, depth));
    }
    exit.leave(100);
}

fn flee(content: Res<Content>, round: Res<Round>, mut exit: DelveExit, mut tally: ResMut<Tally>) {
    tally.delves_fled += 1;
    exit.leave(if round.escaped { 100 } else { content.rules.combat.fleeing_share });
}

fn suffer_defeat(
    content: Res<Content>,
    clock: Res<Clock>,
    mut exit: DelveExit,
    mut hits: Single<&mut Hits, With<Player>>,
    mut tally: ResMut<Tally>,
) {
    if let Some(delve) = &mut exit.expedition.0 {
        delve.haul = Default::default();
    }
    exit.leave(0);
    tally.delves_lost += 1;
    hits.refill();
    let commands = &mut exit.commands;
    commands.write_message(Did(Deed::Defeats, 1));
    exit.roster.dismiss(SUMMONED, commands);
    let length = Millis::from(content.rules.seconds.defeat.get()) * SECOND;
    commands.insert_resource(CurrentAction::setback(Setback::Fallen, clock.now, length));
}
