//! Weapon blows and bolts: maneuvers with the target's defence subtracted.

use super::{
    Act, Active, Acts, Arena, Battle, Casting, CombatEvent, CombatStats, Fighter, HERO, LandedBlow,
    Line, Payload, Reason, Source, Term,
    abilities::{perform, release, wind_up},
    damage::{fumble, strike_for},
    delivery::{deliver_instant, deliver_lasting},
    hurt, inflict_critical,
    resistance::{Resisted, resist_thorns, roll_resistance},
    triggers::{announce_cast, react},
};
use crate::{
    content::{Ability, Aspect, Condition, Cue, Effect, EffectKind, Element, Id, Occasion},
    rules::{Outcome, percent},
    sim::{engine::Phase, magic::Cast, skills::Lesson},
};

/// Each bolt is an attack with Directed Spells. What rides on it may then be resisted.
pub fn resolve_bolts(acts: Acts, arena: Arena) {
    let battle = &mut arena.open();
    for (seat, act) in acts.in_phase(Phase::Bolts) {
        if let Act::Bolt(Casting { cast, device, target }) = act
            && battle.may_act(seat)
            && let Some(target) = battle.retarget(seat, target)
        {
            let (catalog, outcome) = (battle.catalog, loose_bolt(battle, seat, target, cast));
            if seat == HERO && device.is_none() {
                let lesson = Lesson::of_round(catalog, catalog.rules.skills.bolts, battle.grade());
                battle.rolls.learn(lesson.after(catalog, outcome));
            }
            announce_cast(battle, seat, target);
        }
    }
}

/// Weapons strike, abilities go at foes, and wind-ups begin or are let go. The hero's side is first.
pub fn resolve_strikes(acts: Acts, arena: Arena) {
    let battle = &mut arena.open();
    for (seat, act) in acts.in_phase(Phase::Strikes) {
        match act {
            _ if !battle.may_act(seat) => {}
            Act::Strike(target) => strike(battle, seat, target),
            Act::Assail(ability, target) => perform(battle, seat, ability, target),
            Act::WindUp(ability, target) => wind_up(battle, seat, ability, target),
            Act::Release => release(battle, seat),
            _ => {}
        }
    }
}

/// Once, or in a flurry twice.
fn strike(battle: &mut Battle, seat: usize, wanted: usize) {
    for _ in 0..1 + u8::from(battle.chance_by(seat, Aspect::Flurry)) {
        match battle.scene().within_reach(seat, wanted).filter(|_| battle.may_act(seat)) {
            Some(target) => _ = swing(battle, seat, target, None),
            None => break,
        }
    }
}

struct Rolled {
    outcome: Outcome,
    /// How far it went past an Absolute Success.
    margin: i32,
    /// The percent of its damage that lands.
    share: u8,
    line: Line,
}

fn roll_attack(
    battle: &mut Battle,
    seat: usize,
    target: usize,
    (cast, ability): (Option<Cast>, Option<Id<Ability>>),
) -> Rolled {
    let catalog = battle.catalog;
    let swept = battle
        .rules_of(seat)
        .filter(|_| cast.is_none())
        .find_map(|rule| rule.sweep_guard(battle, seat, target));
    let mut terms = battle.scene().attack_terms(seat, target, cast);
    terms.0[Term::Sweep] = swept.unwrap_or(0);
    let maneuver = battle.rolls.dice.maneuver(catalog, terms.total());
    let (outcome, margin) = (
        maneuver.outcome,
        maneuver.total() - catalog.rules.maneuver.floor(Outcome::AbsoluteSuccess),
    );
    battle.count_attack(seat, outcome.succeeded());
    battle.round.attacked |= target == HERO;
    let blocked = outcome.succeeded()
        && swept.is_none()
        && (battle.chance_by(target, Aspect::Block)
            || (cast.is_some()
                && battle.rules_of(target).any(|rule| rule.blocks_bolt(battle, target))));
    let share = match outcome {
        Outcome::PartialSuccess => catalog.rules.combat.glancing_share,
        _ if outcome.succeeded() => 100,
        _ => 0,
    };
    let (by, at, spell) =
        (battle.at(seat).who(), battle.at(target).who(), cast.map(|cast| cast.spell));
    let line = battle.log(CombatEvent::Attack {
        by,
        at,
        spell,
        ability,
        maneuver,
        terms,
        blocked,
        damage: 0,
    });
    if outcome == Outcome::SpectacularFailure {
        fumble(battle, seat, cast.is_some());
    }
    Rolled { outcome, margin, share: if blocked { share / 2 } else { share }, line }
}

fn loose_bolt(battle: &mut Battle, seat: usize, target: usize, cast: Cast) -> Outcome {
    let (catalog, spell) = (battle.catalog, &battle.catalog[cast.spell]);
    let Rolled { outcome, margin, share, line } =
        roll_attack(battle, seat, target, (Some(cast), None));
    if share == 0 || battle.is_spared(target, battle.scene().immunity(spell, target)) {
        return outcome;
    }
    let payload = Payload::of_spell(catalog, battle.at(seat), cast).share(share).told_in(line);
    deliver_instant(battle, payload, target);
    let lasting = spell.effects.iter().filter(|effect| effect.lasts());
    if battle.sides.is_standing(target)
        && lasting.clone().next().is_some()
        && !battle.is_spared(target, battle.scene().immunity_to_all(lasting, target))
    {
        let Resisted { share, .. } =
            roll_resistance(battle, target, Source::Spell(cast.spell), cast.level(catalog));
        if share > 0 {
            deliver_lasting(battle, payload.share(share), target);
        }
    }
    if let Some(element) = spell.element() {
        inflict_critical(battle, seat, target, (element, cast.might), margin);
    }
    outcome
}

/// One weapon blow, plain or at an ability's percent of its damage. Returns the percent that landed.
pub(super) fn swing(
    battle: &mut Battle,
    seat: usize,
    target: usize,
    ability: Option<(Id<Ability>, u16)>,
) -> u8 {
    let rolled = roll_attack(battle, seat, target, (None, ability.map(|(id, _)| id)));
    if let Some(skill) = battle.at(seat).combat.weapon_skill {
        let (catalog, grade) = (battle.catalog, battle.grade());
        battle.rolls.learn(Lesson::of_round(catalog, skill, grade).after(catalog, rolled.outcome));
        battle.rolls.learn_on(catalog, Occasion::Striking, grade);
    }
    let landed = rolled.share > 0;
    if landed {
        land_blow(battle, seat, target, &rolled, ability.map_or(100, |(_, power)| power));
    }
    if battle.sides.is_standing(seat) {
        react(battle, seat, Some(target), |cue| {
            cue == Cue::Swings || (landed && cue == Cue::Lands)
        });
    }
    if battle.sides.is_standing(target) {
        let befell = if landed { Cue::Struck } else { Cue::Missed };
        react(battle, target, Some(seat), |cue| cue == befell);
    }
    rolled.share
}

fn land_blow(battle: &mut Battle, seat: usize, target: usize, rolled: &Rolled, power: u16) {
    let &Rolled { outcome, margin, share, line } = rolled;
    let &CombatStats { blow: (element, blow), might, .. } = battle.sides[seat].combat;
    let blow = percent(blow, power);
    let mut dealt = strike_for(battle, seat, target, (element, percent(blow, share)), line);
    for index in 0.. {
        let Some((element, brand)) = harm_by(battle.at(seat), EffectKind::Brand, index) else {
            break;
        };
        dealt += strike_for(battle, seat, target, (element, percent(brand.amount, share)), line);
    }
    for rule in battle.rules_of(seat) {
        rule.follow_through(battle, seat, LandedBlow { target, outcome, dealt });
    }
    poison_or_stun(battle, seat, target);
    inflict_critical(battle, seat, target, (element, might), margin);
    for index in 0.. {
        let Some((element, thorns)) = harm_by(battle.at(target), EffectKind::Thorns, index) else {
            break;
        };
        let share = resist_thorns(battle, seat, target);
        if share > 0 {
            hurt(
                battle,
                Some(target),
                seat,
                (element, percent(thorns.amount, share)),
                Line::New(Reason::Thorns(thorns.source)),
            );
        }
    }
}

/// One of a fighter's brands or thorns. Going by index leaves it free to change.
fn harm_by(fighter: Fighter, kind: EffectKind, index: usize) -> Option<(Element, Active)> {
    let active = *fighter.effects.of_kind(kind).nth(index)?;
    Some((active.effect.element()?, active))
}

fn poison_or_stun(battle: &mut Battle, seat: usize, target: usize) {
    let combat = &battle.catalog.rules.combat;
    let riders = [
        (Aspect::Venom, Effect::Wound(Element::Poison, combat.venom.0), combat.venom.1),
        (Aspect::Stunning, Effect::Inflict(Condition::Stun), combat.stunning_seconds),
    ];
    for (aspect, effect, seconds) in riders {
        if battle.chance_by(seat, aspect) {
            deliver_lasting(
                battle,
                Payload::new(battle.at(seat), Source::Blow, &[effect], seconds.into()),
                target,
            );
        }
    }
}
