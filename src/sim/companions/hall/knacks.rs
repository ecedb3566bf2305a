//! What techniques do. Each rolls its own d20, and its damage is added, never multiplied.

use crate::{
    content::{Aspect, Condition, Element, Id, Knack, Technique},
    rules::{Outcome, d20, percent},
    sim::*,
};

/// The die of a technique that throws for damage.
const DAMAGE_DIE: u8 = 6;

/// The techniques in hand with their values, and what those that need no roll add up to.
#[derive(Debug, Default)]
pub(crate) struct Knacks {
    in_hand: Vec<(Id<Technique>, i32)>,
    /// Eases the walk between rooms.
    pub march: i32,
    /// More wards for tactics to choose from.
    pub wards: usize,
    /// The allies whom a spell on oneself reaches.
    pub reach: usize,
    /// More spells kept up.
    pub maintained: usize,
}

impl<'a> Hero<'a> {
    /// The technique in hand at a place, with its value. Going by place leaves the hero free to change.
    fn in_hand(&self, place: usize) -> Option<(Id<Technique>, &'a Knack, i32)> {
        let &(id, value) = self.derived.knacks.in_hand.get(place)?;
        Some((id, &self.catalog[id].knack, value))
    }

    /// Rolls each technique in hand that `applies`, until one succeeds.
    fn try_knack(
        &mut self,
        applies: impl Fn(&Knack) -> bool,
    ) -> Option<(&'a Knack, Id<Technique>)> {
        (0..self.derived.knacks.in_hand.len()).find_map(|place| {
            let (id, knack, value) = self.in_hand(place).filter(|(_, knack, _)| applies(knack))?;
            let die = self.d20();
            d20::rolls_under(die, value).then(|| {
                self.round.beats.push(Beat::Technique { id, die: Some(die), damage: 0 });
                (knack, id)
            })
        })
    }

    pub(crate) fn knacks(&self) -> Knacks {
        let in_hand = self.hall.readied.iter().map(|&id| (id, self.technique(id))).collect();
        let mut knacks = Knacks { in_hand, ..Knacks::default() };
        for (id, &value) in &self.hall.values {
            match self.catalog[*id].knack {
                Knack::March(share) if self.hall.readied.contains(id) => {
                    knacks.march += i32::from(value) * i32::from(share)
                }
                Knack::Capacity(step) => knacks.wards += usize::from(value / step),
                Knack::Distance(step) => knacks.reach += usize::from(value / step),
                Knack::Maintain(step) => knacks.maintained += usize::from(value / step),
                _ => {}
            }
        }
        knacks
    }

    pub(crate) fn each_hall_modifier(&self, visit: &mut impl FnMut(Origin, Aspect, i32)) {
        let Ok(rules) = self.hall_rules() else { return };
        for (&id, &value) in &self.hall.values {
            match self.catalog[id].knack {
                Knack::Standing(ref modifiers, step) if self.hall.readied.contains(&id) => {
                    for &(aspect, amount) in modifiers {
                        visit(
                            Origin::Technique(id),
                            aspect,
                            i32::from(amount) * i32::from(value / step),
                        );
                    }
                }
                Knack::Time(from, share) => {
                    visit(
                        Origin::Technique(id),
                        Aspect::Sustain,
                        i32::from(value.saturating_sub(from)) * i32::from(share),
                    );
                }
                _ => {}
            }
        }
        let bonus = |skill| self.catalog.rules.rank_bands.bonus(self.ranks(skill));
        for (skill, kin) in
            rules.related.iter().flat_map(|&(one, other)| [(one, other), (other, one)])
        {
            let floor = bonus(kin) * i32::from(rules.related_share) / 100;
            visit(Origin::Related(kin), Aspect::Skill(skill), (floor - bonus(skill)).max(0));
        }
    }

    fn points(&self, points: i32) -> u64 {
        let share = self.catalog.companions.hall.as_ref().map_or(0, |rules| rules.point_share);
        percent(self.body().prowess.blow.1, points * i32::from(share))
    }

    /// What the hero's weapon skill has left over, if it is enough to sweep a foe's guard aside.
    fn edge_over(&self, target: usize) -> Option<i32> {
        let foe = self.fighters[target].monster(self.catalog)?;
        let (attack, defence) = d20::strike(
            self.value(self.weapon().skill),
            self.value_of_ranks(self.catalog[foe.grade].ranks),
        );
        (defence == 0).then_some(attack)
    }

    /// The chance of each Strike in hand, in the order that they are tried, and what it adds.
    pub(crate) fn sweeps(&self, target: usize) -> impl DoubleEndedIterator<Item = (f64, i32)> {
        self.derived.knacks.in_hand.iter().filter_map(move |&(id, value)| {
            let Knack::Strike(worth) = self.catalog[id].knack else { return None };
            Some((d20::chance_under(value), self.edge_over(target)? * i32::from(worth)))
        })
    }

    /// What Strike adds to the coming blow, if it sweeps the foe's guard aside.
    pub(crate) fn sweep_guard(&mut self, target: usize) -> Option<i32> {
        let edge = self.derived.knacks.in_hand.first().and_then(|_| self.edge_over(target))?;
        match self.try_knack(|knack| matches!(knack, Knack::Strike(_)))? {
            (&Knack::Strike(worth), _) => Some(edge * i32::from(worth)),
            _ => None,
        }
    }

    /// Adds what techniques add to a weapon blow that landed.
    pub(crate) fn follow_through(&mut self, target: usize, outcome: Outcome, dealt: u64) {
        let element = self.body().prowess.blow.0;
        for place in 0..self.derived.knacks.in_hand.len() {
            let Some((id, knack, value)) =
                self.in_hand(place).filter(|_| self.fighters[target].is_standing())
            else {
                return;
            };
            let (die, damage) = match *knack {
                Knack::MightyBlow => (None, self.points(d20::surplus(value))),
                Knack::ArrowRain(step, points) if self.shoots() => {
                    let arrows = (0..value / i32::from(step.get()))
                        .filter(|_| d20::rolls_under(self.d20(), value / 2));
                    let arrows = arrows.count() as i32;
                    (None, self.points(arrows * i32::from(points)))
                }
                Knack::SneakAttack if outcome == Outcome::CompleteSuccess => {
                    if self.try_knack(|other| other == knack).is_some() {
                        self.inflict_critical(HERO, target, element, 0, self.body().prowess.might);
                    }
                    continue;
                }
                _ => match self.rolled_damage(knack, value, (target, element, dealt)) {
                    Some((die, damage)) => (Some(die), damage),
                    None => continue,
                },
            };
            if damage > 0 {
                let line = self.log(Beat::Technique { id, die, damage: 0 });
                self.hurt(Some(HERO), target, element, damage, line);
            }
        }
    }

    fn shoots(&self) -> bool {
        let missiles = self.catalog.companions.hall.as_ref().map(|rules| rules.missiles);
        Some(self.catalog[self.weapon().skill].category) == missiles
    }

    /// The die and the damage of a technique that must first be rolled under.
    fn rolled_damage(
        &mut self,
        knack: &Knack,
        value: i32,
        (target, element, dealt): (usize, Element, u64),
    ) -> Option<(u8, u64)> {
        let protection = self.protection(target, element).clamp(0, 99);
        let applies = match *knack {
            Knack::Precision(_) => true,
            Knack::Flurry(_) => !self.shoots(),
            Knack::BetterDie { missile } => missile == self.shoots(),
            Knack::DeathStrike => protection > 0,
            _ => false,
        };
        let die = applies.then(|| self.d20()).filter(|&die| d20::rolls_under(die, value))?;
        let damage = match *knack {
            Knack::Precision(step) => self.points(value / i32::from(step.get())),
            Knack::Flurry(points) => self.points(points.into()),
            Knack::BetterDie { .. } => {
                let (first, second) = (self.dice.die(DAMAGE_DIE), self.dice.die(DAMAGE_DIE));
                self.points(second.saturating_sub(first).into())
            }
            _ => {
                self.spend_any_power();
                // Protection will take its share of this too.
                let through = u64::from((100 - protection).unsigned_abs());
                percent(dealt.saturating_mul(10_000) / (through * through), protection) / 2
            }
        };
        Some((die, damage))
    }

    /// One PP from any pool. False if there was none.
    fn spend_any_power(&mut self) -> bool {
        self.body_mut()
            .pools
            .values_mut()
            .find(|pool| !pool.is_empty())
            .map(|pool| pool.lose(1))
            .is_some()
    }

    pub(crate) fn open_with_knacks(&mut self) {
        for place in 0..self.derived.knacks.in_hand.len() {
            if let (Some((id, knack @ Knack::Opening(effects, seconds), _)), Some(foe)) =
                (self.in_hand(place), self.quarry())
                && self.try_knack(|other| std::ptr::eq(other, knack)).is_some()
            {
                self.deliver(
                    self.payload(HERO, Source::Technique(id), effects, (*seconds).into()),
                    foe,
                );
            }
        }
    }

    pub(crate) fn parries_missile(&mut self) -> bool {
        self.try_knack(|knack| *knack == Knack::MissileParry).is_some()
    }

    pub(crate) fn shrugs_off(&mut self, condition: Condition) -> bool {
        self.try_knack(|knack| *knack == Knack::Shrug(condition)).is_some()
    }

    pub(crate) fn heal_by_knack(&mut self) {
        let body = self.body();
        let able = !self.hall.readied.is_empty()
            && !body.hits.is_full()
            && body.pools.values().any(|pool| !pool.is_empty());
        if able
            && let Some((_, id)) = self.try_knack(|knack| *knack == Knack::SelfHeal)
            && self.spend_any_power()
        {
            self.heal(HERO, self.points(1).max(1), Source::Technique(id));
        }
    }
}
