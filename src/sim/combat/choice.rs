//! Each fighter's choice of act, and its price.

use bevy::prelude::{Query, ResMut, Single};

use super::{
    Act, Arena, Battle, Casting, CombatEvent, Company, HERO, LinesFollowed, Orders, SEATS, Side,
    TacticSets, Tactics, Usefulness,
    abilities::{interrupt, pay_for_ability, perform},
    damage::fumble,
    tactician::{Deliberation, Tactician},
    targets::usual_target,
};
use crate::{
    content::{Ability, Id, Move},
    rules::Outcome,
    sim::{
        city::Policies,
        journal::Tally,
        magic::{Repertoire, Supplies, activate, pay_and_learn},
        skills::{SkillData, Skills, StudyData},
    },
};

type Written<'a> = (&'a Tactics, &'a TacticSets, &'a Company);

/// Each fighter follows their tactics, and pays for what they choose.
#[expect(clippy::too_many_arguments, reason = "a system names all that it touches")]
pub(super) fn choose_acts(
    arena: Arena,
    mut acts: Query<&mut Act>,
    mut orders: ResMut<Orders>,
    hero: Single<(SkillData, Written, &Repertoire, &Policies)>,
    studies: Query<StudyData>,
    mut supplies: Supplies,
    mut tally: ResMut<Tally>,
    mut followed: ResMut<LinesFollowed>,
) {
    let (battle, (skills, written, repertoire, policies)) = (&mut arena.open(), *hero);
    let (catalog, skills) = (battle.catalog, Skills::new(battle.catalog, &studies, skills));
    let (overrule, mut focus) = (orders.overrule.take(), None);
    for seat in 0..SEATS {
        let Some(mut act) =
            battle.sides.get(seat).and_then(|_| acts.get_mut(battle.sides[seat].entity).ok())
        else {
            continue;
        };
        if let Some(forced) = forced_act(battle, seat) {
            *act = forced;
            continue;
        }
        *act = Act::Nothing;
        let pointed_out = focus.filter(|_| Side::of(seat) == Side::Hero);
        let Some(target) = pointed_out.or_else(|| usual_target(battle, seat)) else { continue };
        let mut turn = Deliberation::new(seat, target, overrule.filter(|_| seat == HERO));
        let chosen = loop {
            let kit = supplies.kit(catalog);
            let judge = Usefulness { scene: battle.scene(), pack: kit.pack };
            let tactician = Tactician { judge, skills, kit, written, repertoire, policies };
            match tactician.choose(&mut turn, |line| followed.count(line)) {
                Act::Swift(id, at) if judge.ability_does_good(seat, at, id) => {
                    use_swiftly(battle, seat, id, at)
                }
                Act::Swift(..) => {}
                chosen => break chosen,
            }
        };
        if seat == HERO {
            focus = turn.focus();
            count_round(battle, &mut tally, chosen, turn.is_dry);
            *act = pay_as_hero(battle, skills, &mut supplies, chosen);
        } else {
            pay_as_creature(battle, seat, chosen);
            *act = chosen;
        }
        if let Some(ability) = chosen.ability() {
            pay_for_ability(battle, seat, ability);
        }
    }
}

fn use_swiftly(battle: &mut Battle, seat: usize, ability: Id<Ability>, target: usize) {
    pay_for_ability(battle, seat, ability);
    perform(battle, seat, ability, target);
}

/// What a fighter does in place of choosing, if they have no choice in this round.
fn forced_act(battle: &mut Battle, seat: usize) -> Option<Act> {
    let opening = battle.expedition.fight().filter(|fight| fight.round == 0);
    if !battle.sides.is_standing(seat)
        || opening.is_some_and(|fight| fight.surprised == Some(Side::of(seat)))
    {
        return Some(Act::Nothing);
    }
    let winding = battle.at(seat).tempo.winding;
    if winding.is_some_and(|winding| winding.breaks_after.is_none()) {
        return Some(Act::Release);
    }
    let hindered = hindered_by_condition(battle, seat).or_else(|| hindered_by_status(battle, seat));
    if hindered.is_some() {
        interrupt(battle, seat);
    }
    hindered.or(winding.map(|_| Act::Release))
}

fn hindered_by_condition(battle: &mut Battle, seat: usize) -> Option<Act> {
    (0..).map_while(|index| battle.sides.at(seat).effects.conditions().nth(index)).find_map(
        |condition| {
            let rules = &battle.catalog.rules.combat.conditions[condition];
            let (falters, turns) =
                (battle.rolls.dice.chance(rules.falters), battle.rolls.dice.chance(rules.turns));
            (falters || turns).then(|| {
                let who = battle.sides.at(seat).who();
                battle.round.events.push(CombatEvent::Faltered(who, condition));
                let friend =
                    battle.sides.standing(Side::of(seat)).find(|&other| other != seat && !falters);
                friend.map_or(Act::Nothing, Act::Strike)
            })
        },
    )
}

fn hindered_by_status(battle: &mut Battle, seat: usize) -> Option<Act> {
    let (fighter, dice) = (battle.sides.at(seat), &mut battle.rolls.dice);
    let (status, _) =
        fighter.effects.statuses().find(|&(id, _)| dice.chance(battle.catalog[id].falters))?;
    battle.round.events.push(CombatEvent::Hindered(fighter.who(), status));
    Some(Act::Nothing)
}

fn count_round(battle: &mut Battle, tally: &mut Tally, chosen: Act, is_dry: bool) {
    match (chosen.casting(), battle.expedition.fight_mut()) {
        (Some(Casting { device: None, .. }), _) => tally.casting_rounds += 1,
        (None, Some(fight)) if is_dry => {
            tally.dry_rounds += 1;
            fight.dry_rounds = fight.dry_rounds.saturating_add(1);
        }
        _ => {}
    }
}

/// Returns the act, or nothing if its scroll or wand failed.
fn pay_as_hero(battle: &mut Battle, skills: Skills, supplies: &mut Supplies, chosen: Act) -> Act {
    match chosen.casting() {
        Some(Casting { device: Some(device), .. }) => {
            let maneuver = activate(battle, skills, supplies, device);
            let outcome = maneuver.outcome;
            battle.log(CombatEvent::Device(device, maneuver));
            if outcome == Outcome::SpectacularFailure {
                fumble(battle, HERO, true);
            }
            if !outcome.succeeded() {
                return Act::Nothing;
            }
        }
        Some(Casting { cast, .. }) => pay_and_learn(battle, skills, cast.spell, battle.grade()),
        None => {}
    }
    chosen
}

fn pay_as_creature(battle: &mut Battle, seat: usize, chosen: Act) {
    let (catalog, fighter) = (battle.catalog, &mut battle.sides[seat]);
    match (chosen, chosen.casting()) {
        (Act::Consume(item), _) | (_, Some(Casting { device: Some(item), .. })) => {
            fighter.tempo.rest(Move::Use(item), u16::MAX)
        }
        (_, Some(Casting { cast, .. })) => {
            fighter.pools[catalog.realm_of(cast.spell)].lose(catalog[cast.spell].number.into())
        }
        _ => {}
    }
}
