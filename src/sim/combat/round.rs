//! The opening of a round: lingering effects, and each fighter's choice of act.

use bevy::prelude::{Query, Res, ResMut, Resource, Single};

use super::{
    Act, Active, Arena, Battle, Casting, CombatEvent, Effects, HERO, Line, Reason, SEATS, Side,
    Tactics, Usefulness,
    damage::{fumble, log_healing},
    heal, hurt,
    tactician::Tactician,
};
use crate::{
    content::{Content, Effect, Move},
    rules::Outcome,
    sim::{
        city::Policies,
        engine::Clock,
        journal::Tally,
        magic::{Repertoire, Supplies, activate, pay_and_learn},
        plan::{Action, CurrentAction},
        skills::{SkillData, Skills, StudyData},
    },
};

/// The player's say in a fight.
#[derive(Clone, Debug, Default, Resource)]
pub struct Orders {
    /// The player's move for the coming round.
    pub overrule: Option<Move>,
    /// Each round waits for the player. It is not saved: nothing waits on an absent player.
    pub turn_by_turn: bool,
}

pub(super) fn begin_next_round(
    mut current: ResMut<CurrentAction>,
    clock: Res<Clock>,
    orders: Res<Orders>,
    content: Res<Content>,
) {
    if current.is_over(clock.now) {
        *current = CurrentAction {
            held: orders.turn_by_turn,
            ..CurrentAction::new(Action::Round, clock.now, content.round())
        };
    }
}

/// While the player holds a round, nothing in the fight moves on.
pub(super) fn hold_fight(
    clock: Res<Clock>,
    mut current: ResMut<CurrentAction>,
    fighters: Query<&mut Effects>,
) {
    current.began += clock.elapsed;
    current.ends += clock.elapsed;
    for mut effects in fighters {
        effects.postpone(clock.elapsed);
    }
}

/// Wounds bleed and regeneration mends.
pub(super) fn begin_round(arena: Arena) {
    let battle = &mut arena.open();
    let mended = battle.round.mended;
    battle.round.reset(battle.now);
    battle.round.is_open = true;
    log_healing(battle, HERO, Reason::Mending, mended);
    // Only these are counted, since a wound may end a sleep and so shift the effects after it.
    let lingers = |held: &&Active| matches!(held.effect, Effect::Wound(..) | Effect::Regenerate(_));
    for seat in 0..SEATS {
        if !battle.sides.is_standing(seat) {
            continue;
        }
        for rule in battle.rules_of(seat) {
            rule.as_round_opens(battle, seat);
        }
        let mut index = 0;
        while let Some(&Active { source, effect, amount, .. }) =
            battle.at(seat).effects.iter().filter(lingers).nth(index)
        {
            match effect {
                Effect::Wound(element, _) => {
                    _ = hurt(
                        battle,
                        None,
                        seat,
                        (element, amount),
                        Line::New(Reason::Effect(source)),
                    )
                }
                _ => heal(battle, seat, amount, source),
            }
            index += 1;
        }
    }
}

/// Each fighter follows their tactics, and pays for what they choose.
pub(super) fn choose_acts(
    arena: Arena,
    mut acts: Query<&mut Act>,
    mut orders: ResMut<Orders>,
    hero: Single<(SkillData, &Tactics, &Repertoire, &Policies)>,
    studies: Query<StudyData>,
    mut supplies: Supplies,
    mut tally: ResMut<Tally>,
) {
    let (battle, (skills, tactics, repertoire, policies)) = (&mut arena.open(), *hero);
    let (catalog, skills) = (battle.catalog, Skills::new(battle.catalog, &studies, skills));
    let surprised = battle
        .expedition
        .fight()
        .filter(|fight| fight.round == 0)
        .and_then(|fight| fight.surprised);
    let (overrule, quarry) = (orders.overrule.take(), battle.scene().quarry());
    for seat in 0..SEATS {
        let Some(mut act) =
            battle.sides.get(seat).and_then(|_| acts.get_mut(battle.sides[seat].entity).ok())
        else {
            continue;
        };
        *act = Act::Nothing;
        if !battle.sides.is_standing(seat) || surprised == Some(Side::of(seat)) {
            continue;
        }
        if let Some(forced) = hindrance(battle, seat) {
            *act = forced;
            continue;
        }
        let Some(target) =
            (if Side::of(seat) == Side::Hero { quarry } else { pick_victim(battle) })
        else {
            continue;
        };
        let kit = supplies.kit(catalog);
        let tactician = Tactician {
            judge: Usefulness { scene: battle.scene(), pack: kit.pack },
            skills,
            kit,
            tactics,
            repertoire,
            policies,
        };
        let (chosen, is_dry) = tactician.choose(seat, target, overrule.filter(|_| seat == HERO));
        if let Some(fight) = battle.expedition.fight_mut().filter(|_| is_dry && seat == HERO) {
            tally.dry_rounds += 1;
            fight.dry_rounds = fight.dry_rounds.saturating_add(1);
        }
        *act = chosen;
        match chosen.casting() {
            Some(Casting { device: Some(device), .. }) => {
                let maneuver = activate(battle, skills, &mut supplies, device);
                let outcome = maneuver.outcome;
                battle.log(CombatEvent::Device(device, maneuver));
                if outcome == Outcome::SpectacularFailure {
                    fumble(battle, seat, true);
                }
                if !outcome.succeeded() {
                    *act = Act::Nothing;
                }
            }
            Some(Casting { cast, .. }) if seat == HERO => {
                pay_and_learn(battle, skills, cast.spell, battle.grade());
                tally.casting_rounds += 1;
            }
            Some(Casting { cast, .. }) => battle.sides[seat].pools[catalog.realm_of(cast.spell)]
                .lose(catalog[cast.spell].number.into()),
            None => {}
        }
    }
}

/// What a condition makes a fighter do in place of choosing, if it takes hold in this round.
fn hindrance(battle: &mut Battle, seat: usize) -> Option<Act> {
    (0..).map_while(|index| battle.sides.at(seat).effects.conditions().nth(index)).find_map(
        |condition| {
            let rules = &battle.catalog.rules.combat.conditions[condition];
            let (falters, turns) =
                (battle.rolls.dice.chance(rules.falters), battle.rolls.dice.chance(rules.turns));
            (falters || turns).then(|| {
                battle
                    .round
                    .events
                    .push(CombatEvent::Faltered(battle.sides.at(seat).who(), condition));
                let friend =
                    battle.sides.standing(Side::of(seat)).find(|&other| other != seat && !falters);
                friend.map_or(Act::Nothing, Act::Strike)
            })
        },
    )
}

/// Whom a foe attacks.
fn pick_victim(battle: &mut Battle) -> Option<usize> {
    let count = battle.sides.standing(Side::Hero).count();
    let drawn = if count > 1 { battle.rolls.dice.below(count) } else { 0 };
    battle.sides.standing(Side::Hero).nth(drawn)
}
