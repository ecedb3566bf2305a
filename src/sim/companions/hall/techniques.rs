//! What techniques do in a fight. Each rolls its own d20, and its damage is added, never multiplied.

use super::Hall;
use crate::{
    content::{Catalog, Condition, Id, Technique, TechniqueEffect},
    rules::{Outcome, d20, percent},
    sim::{
        character::Sheet,
        combat::{
            Battle, CombatEvent, CombatStats, FightRule, Fighter, LandedBlow, Payload, Source,
            deliver, heal, hurt, inflict_critical,
        },
        companions::value_of_ranks,
    },
};

/// The die of a technique that throws for damage.
const DAMAGE_DIE: u8 = 6;

/// The readied techniques with their values, and the weapon that they are used with.
pub(super) struct InHand {
    techniques: Vec<(Id<Technique>, i32)>,
    weapon_value: i32,
    shoots: bool,
}

impl InHand {
    pub fn of(hall: &Hall, Sheet { catalog, skills, equipment, .. }: Sheet) -> Option<Self> {
        let skill = equipment.weapon(catalog).skill;
        (!hall.readied.is_empty()).then(|| Self {
            techniques: hall.readied.iter().map(|&id| (id, hall.technique(id))).collect(),
            weapon_value: value_of_ranks(catalog, skills.ranks(skill)),
            shoots: catalog
                .companions
                .hall
                .as_ref()
                .is_some_and(|rules| rules.missiles == catalog[skill].category),
        })
    }

    /// Rolls each technique that `applies`, until one succeeds.
    fn try_each(
        &self,
        battle: &mut Battle,
        applies: impl Fn(Id<Technique>, &TechniqueEffect) -> bool,
    ) -> Option<Id<Technique>> {
        let catalog = battle.catalog;
        self.techniques.iter().filter(|&&(id, _)| applies(id, &catalog[id].effect)).find_map(
            |&(id, value)| {
                let die =
                    Some(battle.rolls.dice.d20()).filter(|&die| d20::rolls_under(die, value))?;
                battle.log(CombatEvent::Technique { id, die: Some(die), damage: 0 });
                Some(id)
            },
        )
    }

    fn succeeds(&self, battle: &mut Battle, effect: &TechniqueEffect) -> Option<Id<Technique>> {
        self.try_each(battle, |_, other| other == effect)
    }

    /// What the weapon skill has left over, if it is enough to sweep a foe's guard aside.
    fn edge_over(&self, catalog: &Catalog, foe: Fighter) -> Option<i32> {
        let (attack, defence) = d20::strike(
            self.weapon_value,
            value_of_ranks(catalog, catalog[foe.monster(catalog)?.grade].ranks),
        );
        (defence == 0).then_some(attack)
    }

    /// The die and the damage of a technique that must first be rolled under.
    fn rolled_damage(
        &self,
        battle: &mut Battle,
        seat: usize,
        (effect, value): (&TechniqueEffect, i32),
        blow: LandedBlow,
    ) -> Option<(u8, u64)> {
        let protection =
            battle.scene().protection(blow.target, battle.at(seat).combat.blow.0).clamp(0, 99);
        let applies = match *effect {
            TechniqueEffect::Precision(_) => true,
            TechniqueEffect::Flurry(_) => !self.shoots,
            TechniqueEffect::BetterDie { missile } => missile == self.shoots,
            TechniqueEffect::DeathStrike => protection > 0,
            _ => false,
        };
        let die =
            applies.then(|| battle.rolls.dice.d20()).filter(|&die| d20::rolls_under(die, value))?;
        let damage = match *effect {
            TechniqueEffect::Precision(step) => points(battle, seat, value / i32::from(step.get())),
            TechniqueEffect::Flurry(count) => points(battle, seat, count.into()),
            TechniqueEffect::BetterDie { .. } => {
                let (first, second) =
                    (battle.rolls.dice.die(DAMAGE_DIE), battle.rolls.dice.die(DAMAGE_DIE));
                points(battle, seat, second.saturating_sub(first).into())
            }
            _ => {
                spend_any_power(battle, seat);
                // Protection will take its share of this too.
                let through = u64::from((100 - protection).unsigned_abs());
                percent(blow.dealt.saturating_mul(10_000) / (through * through), protection) / 2
            }
        };
        Some((die, damage))
    }
}

impl FightRule for InHand {
    fn as_fight_opens(&self, battle: &mut Battle, seat: usize) {
        for &(id, _) in &self.techniques {
            if let TechniqueEffect::Opening(effects, seconds) = &battle.catalog[id].effect
                && let Some(foe) = battle.scene().quarry()
                && self.try_each(battle, |other, _| other == id).is_some()
            {
                deliver(
                    battle,
                    Payload::new(
                        battle.at(seat),
                        Source::Technique(id),
                        effects,
                        (*seconds).into(),
                    ),
                    foe,
                );
            }
        }
    }

    fn as_round_opens(&self, battle: &mut Battle, seat: usize) {
        let body = battle.at(seat);
        if !body.hits.is_full()
            && body.pools.values().any(|pool| !pool.is_empty())
            && let Some(id) = self.succeeds(battle, &TechniqueEffect::SelfHeal)
        {
            spend_any_power(battle, seat);
            heal(battle, seat, points(battle, seat, 1).max(1), Source::Technique(id));
        }
    }

    fn sweep_guard(&self, battle: &mut Battle, _: usize, target: usize) -> Option<i32> {
        let edge = self.edge_over(battle.catalog, battle.at(target))?;
        let id = self.try_each(battle, |_, effect| matches!(effect, TechniqueEffect::Strike(_)))?;
        let TechniqueEffect::Strike(worth) = battle.catalog[id].effect else { return None };
        Some(edge * i32::from(worth))
    }

    fn sweeps(&self, catalog: &Catalog, target: Fighter) -> Vec<(f64, i32)> {
        let sweep = |&(id, value): &(Id<Technique>, i32)| {
            let TechniqueEffect::Strike(worth) = catalog[id].effect else { return None };
            Some((d20::chance_under(value), self.edge_over(catalog, target)? * i32::from(worth)))
        };
        self.techniques.iter().filter_map(sweep).collect()
    }

    fn follow_through(&self, battle: &mut Battle, seat: usize, blow: LandedBlow) {
        let &CombatStats { blow: (element, _), might, .. } = battle.sides[seat].combat;
        for &(id, value) in &self.techniques {
            let (die, damage) = match &battle.catalog[id].effect {
                _ if !battle.sides.is_standing(blow.target) => return,
                TechniqueEffect::MightyBlow => (None, points(battle, seat, d20::surplus(value))),
                &TechniqueEffect::ArrowRain(step, each) if self.shoots => {
                    let arrows = (0..value / i32::from(step.get()))
                        .filter(|_| d20::rolls_under(battle.rolls.dice.d20(), value / 2))
                        .count();
                    (None, points(battle, seat, arrows as i32 * i32::from(each)))
                }
                effect @ TechniqueEffect::SneakAttack
                    if blow.outcome == Outcome::CompleteSuccess =>
                {
                    if self.succeeds(battle, effect).is_some() {
                        inflict_critical(battle, seat, blow.target, (element, might), 0);
                    }
                    continue;
                }
                effect => match self.rolled_damage(battle, seat, (effect, value), blow) {
                    Some((die, damage)) => (Some(die), damage),
                    None => continue,
                },
            };
            if damage > 0 {
                let line = battle.log(CombatEvent::Technique { id, die, damage: 0 });
                hurt(battle, Some(seat), blow.target, (element, damage), line);
            }
        }
    }

    fn blocks_bolt(&self, battle: &mut Battle, _: usize) -> bool {
        self.succeeds(battle, &TechniqueEffect::MissileParry).is_some()
    }

    fn shrugs_off(&self, battle: &mut Battle, _: usize, condition: Condition) -> bool {
        self.succeeds(battle, &TechniqueEffect::Shrug(condition)).is_some()
    }
}

/// The damage of so many points, each a share of the weapon's blow.
fn points(battle: &Battle, seat: usize, count: i32) -> u64 {
    let share = battle.catalog.companions.hall.as_ref().map_or(0, |rules| rules.point_share);
    percent(battle.at(seat).combat.blow.1, count * i32::from(share))
}

/// One PP from any pool that has one.
fn spend_any_power(battle: &mut Battle, seat: usize) {
    if let Some(pool) = battle.sides[seat].pools.values_mut().find(|pool| !pool.is_empty()) {
        pool.lose(1);
    }
}
