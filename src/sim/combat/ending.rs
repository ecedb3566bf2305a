//! How a round closes, and how a fight ends.

use bevy::prelude::{Commands, Component, MessageWriter, Query, Res, ResMut, Single};
use serde::{Deserialize, Serialize};

use super::{
    Act, Active, CombatEvent, DelveExit, Effects, Expedition, Fight, HERO, Hits, Orders, Roster,
    Round, Seat, Side, Source, defence_skill,
};
use crate::{
    content::{Catalog, Content, Deed, Dungeon, Id, Monster, Occasion, Slot},
    rules::{Millis, SECOND},
    sim::{
        character::{AspectData, Did, FloorsCleared},
        city::Equipment,
        engine::{Clock, ReviewDue},
        journal::{Event, Tally},
        plan::{CurrentAction, Setback},
        skills::{Checks, Lesson, Rolls, SkillData, Skills, StudyData},
    },
};

/// Why a fight was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defeat {
    /// Where the hero fell.
    pub dungeon: Id<Dungeon>,
    /// The floor, counted from 0.
    pub depth: u16,
    /// The room of that floor.
    pub room: u8,
    /// The monsters that were fought.
    pub foes: Vec<Id<Monster>>,
    /// The fight's counts as it ended.
    pub fight: Fight,
    /// What the defeat cost.
    pub gold_lost: u64,
}

/// Kept until the player dismisses it.
#[derive(Clone, Debug, Default, Component)]
pub struct LastDefeat(pub Option<Defeat>);

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Won,
    Lost,
    Fled,
}

pub(super) fn learn_from_defending(
    content: Res<Content>,
    hero: Single<(SkillData, AspectData, &Equipment)>,
    studies: Query<StudyData>,
    round: Res<Round>,
    expedition: Res<Expedition>,
    mut rolls: Rolls,
) {
    let (catalog, (skills, aspects, equipment)): (&Catalog, _) = (&content, *hero);
    let checks = Checks::sheltered(Skills::new(catalog, &studies, skills), aspects.into());
    let (key, grade) = (&catalog.rules.skills, expedition.grade(catalog));
    // Hits and defence grow in every round, so that a hero who kills quickly is not left frail.
    rolls.learn(Lesson::of_round(catalog, key.hits, grade));
    rolls.learn(Lesson::of_round(catalog, defence_skill(checks, equipment), grade));
    if round.attacked {
        rolls.learn_on(catalog, Occasion::Defending, grade);
        if let Some(shield) = equipment.skill_worn_with(catalog, Slot::Shield) {
            rolls.learn(Lesson::of_round(catalog, shield, grade));
        }
    }
    if round.resisted {
        rolls.learn(Lesson::new(catalog, key.will, grade, catalog.round()));
        rolls.learn_on(catalog, Occasion::Resisting, grade);
    } else {
        rolls.learn(Lesson::in_passing(catalog, key.will, grade));
    }
    rolls.did(Deed::Actions);
}

type Combatant<'a> = (&'a Seat, &'a Hits, &'a Act);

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
    let mut standing = fighters.iter().filter(|(_, hits, _)| !hits.is_empty());
    let ending = match standing.clone().find(|(seat, ..)| seat.index == HERO) {
        None => Ending::Lost,
        Some(_) if !standing.any(|(seat, ..)| Side::of(seat.index) == Side::Foes) => Ending::Won,
        Some((.., act))
            if round.escaped
                || matches!(act, Act::Flee)
                || fight.round >= content.rules.combat.most_rounds.get() =>
        {
            round.events.push(CombatEvent::Fled);
            Ending::Fled
        }
        Some(_) => return,
    };
    commands.run_system_cached(end_fight);
    match ending {
        Ending::Won => commands.run_system_cached(win_room),
        Ending::Lost => commands.run_system_cached(suffer_defeat),
        Ending::Fled => commands.run_system_cached(flee),
    }
}

/// Harm done by foes ends with the fight. The price of one's own spells and potions does not.
fn end_fight(
    content: Res<Content>,
    fighters: Query<(&Seat, &mut Effects)>,
    mut orders: ResMut<Orders>,
) {
    let inflicted = |active: &Active| match active.source {
        Source::Spell(spell) => content[spell].is_hostile(),
        Source::Item(_) | Source::Blessing(_) => false,
        Source::Technique(_) | Source::Critical(_) | Source::Fumble | Source::Blow => true,
    };
    for (seat, mut effects) in fighters {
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
    roster: Res<Roster>,
    seats: Query<&Seat>,
    hero: Single<(&mut Hits, &mut LastDefeat)>,
    mut tally: ResMut<Tally>,
) {
    let (mut hits, mut last) = hero.into_inner();
    let foe = |seat| Some(seats.get(roster.get(seat)?).ok()?.creature?.monster);
    if let Some(delve) = &mut exit.expedition.0 {
        let (fight, haul) =
            (delve.fight.take().unwrap_or_default(), std::mem::take(&mut delve.haul));
        let foes = Side::Foes.seats().filter_map(foe).collect();
        last.0 = Some(Defeat {
            dungeon: delve.dungeon,
            depth: delve.depth,
            room: delve.room,
            foes,
            fight,
            gold_lost: haul.gold,
        });
    }
    exit.leave(0);
    tally.delves_lost += 1;
    hits.refill();
    let commands = &mut exit.commands;
    commands.write_message(Did(Deed::Defeats, 1));
    roster.dismiss(HERO + 1..Side::Hero.seats().end, commands);
    let length = Millis::from(content.rules.seconds.defeat.get()) * SECOND;
    commands.insert_resource(CurrentAction::setback(Setback::Fallen, clock.now, length));
}
