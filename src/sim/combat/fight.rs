//! How a fight begins.

use std::collections::BTreeSet;

use bevy::prelude::{Command, Commands, In, Res, ResMut, Single, With, World};
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{
    Arena, Battle, CombatEvent, Creature, Delve, Effects, Expedition, HERO, Hits, Injury, Roster,
    SEATS, Side, triggers::react,
};
use crate::{
    content::{Ability, Aspect, Content, Cue, EffectKind, Element, Group, Id, Monster},
    rules::Pool,
    sim::{
        character::Player,
        engine::{Calendar, Clock, Dice, Step, run_once},
        journal::Tally,
        magic::PowerPools,
        plan::{Action, CurrentAction},
        skills::{Checks, Lesson, ReadSkills, Skills},
    },
};

/// A fight in progress, with what is needed to explain losing it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    /// Counted from 0.
    pub round: u16,
    /// The side that loses the first round.
    pub surprised: Option<Side>,
    /// The hero's hits as it began.
    pub hits_at_start: u32,
    /// The damage that the hero has taken, by element.
    pub taken: EnumMap<Element, u32>,
    /// The monster that last hurt the hero.
    pub last_blow: Option<Id<Monster>>,
    /// The attacks that the hero has made.
    pub swings: u16,
    /// How many of those hit.
    pub landed: u16,
    /// Rounds in which the hero wanted a spell and lacked the PP.
    pub dry_rounds: u16,
    /// The damage that the hero has taken, by its cause.
    #[serde(default)]
    pub injuries: Vec<Injury>,
    /// The hits that the foes have had back.
    #[serde(default)]
    pub foes_mended: u32,
    /// How many foes have been called in.
    #[serde(default)]
    pub foes_called: u16,
    /// The abilities that the foes have shown.
    #[serde(default)]
    pub seen: BTreeSet<Id<Ability>>,
    /// The foes beaten so far, as a percent of one with the usual hits.
    #[serde(default)]
    pub beaten: u32,
    /// What the hero has used, to be paid for as the fight ends.
    #[serde(default)]
    pub lessons: Vec<Lesson>,
}

/// Draws the room's group.
pub(super) fn enter_room(
    content: Res<Content>,
    clock: Res<Clock>,
    expedition: Res<Expedition>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let Some(Delve { dungeon, depth, room, .. }) = expedition.0 else { return };
    let floor = content[dungeon].floor(depth);
    let nightly =
        if Calendar::new(&content, clock.now).is_night() { floor.night_groups.len() } else { 0 };
    let drawn = (room < floor.rooms.get())
        .then(|| floor.all_groups().nth(dice.below(floor.groups.len() + nightly)));
    commands.queue(SeatFoes {
        group: drawn.flatten().unwrap_or(&floor.last_room).clone(),
        added: content.added_at(dungeon, depth),
    });
}

/// A command that spawns a group in place of any other foes. No fight begins.
pub struct SeatFoes {
    /// The monsters to spawn.
    pub group: Group,
    /// The points that their floor adds to each.
    pub added: i32,
}

impl Command for SeatFoes {
    type Out = ();

    fn apply(self, world: &mut World) {
        for seat in Side::Foes.seats() {
            if let Some(foe) = world.resource::<Roster>().get(seat) {
                world.despawn(foe);
            }
        }
        for (seat, monster) in Side::Foes.seats().zip(self.group) {
            let content = world.resource::<Content>();
            let foe = Creature::wild(content, monster, self.added).in_seat(content, seat);
            world.spawn(foe);
        }
    }
}

/// Settles who is caught unready, and with that the fight has begun.
pub(super) fn roll_surprise(arena: Arena, skills: ReadSkills, mut tally: ResMut<Tally>) {
    let battle = &mut arena.open();
    battle.round.reset(battle.now);
    let surprised = surprise(battle, skills.get());
    battle.round.events.extend(surprised.map(CombatEvent::Surprised));
    let fight =
        Fight { surprised, hits_at_start: battle.at(HERO).hits.current(), ..Fight::default() };
    if let Some(delve) = &mut battle.expedition.0 {
        delve.fight = Some(fight);
        tally.fights += 1;
    }
}

fn surprise(battle: &mut Battle, skills: Skills) -> Option<Side> {
    let stealth = battle
        .sides
        .standing(Side::Foes)
        .map(|seat| battle.at(seat).aspect(Aspect::Surprise))
        .max();
    if !battle.rolls.dice.chance(stealth.unwrap_or(0)) {
        return battle.chance_by(HERO, Aspect::Surprise).then_some(Side::Foes);
    }
    let mut rolled = None;
    if battle.sides[HERO].spend(1, EffectKind::Forewarn) == 0 {
        let catalog = battle.catalog;
        let check = battle.expedition.ambush_check(catalog);
        let lesson = Lesson::new(catalog, check.skill, check.grade, catalog.round());
        let maneuver = battle.rolls.check(
            Checks::sheltered(skills, battle.sides.at(HERO).aspects()),
            check,
            lesson,
        );
        if !maneuver.outcome.succeeded() {
            return Some(Side::Hero);
        }
        rolled = Some(maneuver);
    }
    battle.round.events.push(CombatEvent::AmbushAverted(rolled));
    None
}

pub(super) fn open_with_rules(arena: Arena) {
    let battle = &mut arena.open();
    for seat in 0..SEATS {
        for rule in battle.sides.get(seat).map(|_| battle.rules_of(seat)).into_iter().flatten() {
            rule.as_fight_opens(battle, seat);
        }
        if battle.sides.is_standing(seat) {
            react(battle, seat, None, |cue| cue == Cue::Opening);
        }
    }
}

/// Puts the hero, fresh and alone, in the first round of a fight with one monster.
pub fn stage_fight(world: &mut World, monster: Id<Monster>) {
    run_once(world, clear_the_stage, ());
    SeatFoes { group: [monster].into_iter().collect(), added: 0 }.apply(world);
    world.run_schedule(Step::Reckon);
}

type Body<'a> = (&'a mut Hits, &'a mut PowerPools, &'a mut Effects);

fn clear_the_stage(
    _: In<()>,
    content: Res<Content>,
    clock: Res<Clock>,
    roster: Res<Roster>,
    hero: Single<Body, With<Player>>,
    mut commands: Commands,
) {
    let (mut hits, mut pools, mut effects) = hero.into_inner();
    effects.clear();
    hits.refill();
    pools.values_mut().for_each(Pool::refill);
    roster.dismiss(HERO + 1..SEATS, &mut commands);
    let mut delve = Delve::new(content.rules.finale, 0);
    delve.fight = Some(Fight::default());
    commands.insert_resource(Expedition(Some(delve)));
    commands.insert_resource(CurrentAction::new(Action::Round, clock.now, content.round()));
}
