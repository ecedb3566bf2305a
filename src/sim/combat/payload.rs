//! The effects of a spell, potion or critical, at the size at which they are delivered.

use super::{Fighter, Line, Reason, Source};
use crate::{
    content::{Ability, Aspect, Catalog, Effect, Id, Spell, SpellDesign, Target},
    rules::{Millis, Realm, SECOND, percent, raised},
    sim::{
        character::Aspects,
        city::Good,
        magic::{Cast, spell_might},
    },
};

/// A status or an interruption comes whole or not at all. It needs this percent to get through.
const TAKES_HOLD: u8 = 50;

/// Effects on their way, with the numbers of whoever made them.
#[derive(Clone, Copy)]
pub struct Payload<'a> {
    /// A seat.
    pub maker: usize,
    /// What its lasting effects are tracked by.
    pub source: Source,
    /// As the content lists them, before scaling.
    pub effects: &'a [Effect],
    /// The hits that an effect's power is a percent of.
    pub might: u64,
    /// What a summoned creature fights with.
    pub skill: i32,
    /// How long its effects last.
    pub duration: Millis,
    /// Percent of each modifier.
    pub strength: u16,
    /// The percent that gets through.
    pub(super) share: u8,
    pub(super) line: Line,
}

/// One effect of a payload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dose {
    /// What it does.
    pub effect: Effect,
    /// Its power in hits, its uses or its stacks.
    pub amount: u64,
    /// How long it lasts.
    pub duration: Millis,
}

/// How long a spell lasts when this fighter casts it.
pub fn spell_duration(catalog: &Catalog, caster: Aspects, spell: Id<Spell>) -> Millis {
    prolonged(caster, catalog[spell].seconds, catalog[spell].is_hostile())
}

fn prolonged(caster: Aspects, seconds: u32, hostile: bool) -> Millis {
    raised(
        Millis::from(seconds) * SECOND,
        caster.of(if hostile { Aspect::Grip } else { Aspect::Sustain }),
    )
}

impl<'a> Payload<'a> {
    /// Effects at their maker's own might.
    pub fn new(maker: Fighter, source: Source, effects: &'a [Effect], seconds: u32) -> Self {
        let (might, duration) = (maker.combat.might, Millis::from(seconds) * SECOND);
        let line = Line::New(Reason::Effect(source));
        Self {
            maker: maker.seat.index,
            source,
            effects,
            might,
            skill: 0,
            duration,
            strength: 100,
            share: 100,
            line,
        }
    }

    /// A spell's effects, at the strength of this cast.
    pub fn of_spell(catalog: &'a Catalog, caster: Fighter, cast: Cast) -> Self {
        let payload = Self::new(caster, Source::Spell(cast.spell), &catalog[cast.spell].effects, 0);
        Self {
            might: cast.might,
            skill: cast.skill,
            duration: spell_duration(catalog, caster.aspects(), cast.spell),
            ..payload
        }
    }

    /// What an ability does to each of its targets.
    pub fn of_ability(catalog: &'a Catalog, user: Fighter, id: Id<Ability>) -> Self {
        let (ability, skill) = (&catalog[id], user.style.bonus(catalog[id].skill));
        Self {
            might: catalog.rules.combat.might(skill).into(),
            skill,
            ..Self::new(user, Source::Ability(id), &ability.effects, ability.seconds)
        }
    }

    /// A spell that is still being designed, as it would be cast.
    pub fn of_design(
        catalog: &Catalog,
        caster: Fighter,
        realm: Realm,
        design: &SpellDesign,
        effects: &'a [Effect],
    ) -> Self {
        let hostile = design.target(catalog).is_some_and(|target| target != Target::Caster);
        Self {
            might: spell_might(catalog, caster, caster.combat.lists[realm]),
            duration: prolonged(caster.aspects(), design.seconds(catalog), hostile),
            ..Self::new(caster, Source::Blow, effects, 0)
        }
    }

    /// A potion, meal or rune.
    pub fn of_item(catalog: &'a Catalog, user: Fighter, good: Good) -> Self {
        let item = &catalog[good.item];
        let (strength, skill) =
            (catalog.rules.quality.0[good.quality].strength, catalog[item.grade].bonus());
        let might = percent(catalog.rules.combat.might(skill).into(), strength);
        let digestion = if item.is_consumable() { user.aspect(Aspect::Digestion) } else { 0 };
        let duration = raised(Millis::from(item.seconds) * SECOND, digestion);
        Self {
            might,
            duration,
            strength,
            skill,
            ..Self::new(user, Source::Item(good.item), &item.effects, 0)
        }
    }

    /// What is left after a glancing hit or a half resistance.
    pub fn share(self, share: u8) -> Self {
        Self { share: percent(self.share.into(), share) as u8, ..self }
    }

    pub(super) fn takes_hold(&self) -> bool {
        self.share >= TAKES_HOLD
    }

    pub(super) fn told_in(self, line: Line) -> Self {
        Self { line, ..self }
    }

    /// A share lessens each effect once: in its power if it has any, and otherwise in its time.
    pub fn dose(&self, listed: Effect) -> Dose {
        let (amount, duration) = match listed.power() {
            Some(power) => (percent(percent(self.might, power), self.share), self.duration),
            None => (0, percent(self.duration, self.share)),
        };
        let mut dose = Dose { effect: listed, amount, duration };
        match &mut dose.effect {
            // Quality raises a bonus, and leaves a penalty as it is.
            Effect::Modify(_, points @ 1..) => {
                *points = percent(points.unsigned_abs().into(), self.strength)
                    .try_into()
                    .unwrap_or(i16::MAX)
            }
            Effect::Restore(share) => {
                *share = percent((*share).into(), self.strength).min(100) as u8
            }
            Effect::Grant(_, stacks) | Effect::Afflict(_, stacks) if self.takes_hold() => {
                dose.amount = (*stacks).into()
            }
            Effect::Forewarn(uses) | Effect::Revive(uses) => dose.amount = (*uses).into(),
            _ => {}
        }
        dose
    }
}
