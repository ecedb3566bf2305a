//! The terms that explain what is written from the game's data.

use super::Term;
use crate::{
    content::{Ability, Aspect, Catalog, Delivery, Effect, Modifier},
    rules::Outcome,
    sim::{city::Good, journal::Event, plan::Until},
};

impl Term {
    pub fn of_outcome(outcome: Outcome) -> Self {
        match outcome {
            Outcome::AbsoluteSuccess => Self::AbsoluteSuccess,
            Outcome::CompleteSuccess => Self::CompleteSuccess,
            Outcome::PartialSuccess => Self::PartialSuccess,
            Outcome::Failure | Outcome::AbsoluteFailure | Outcome::SpectacularFailure => {
                Self::Failure
            }
        }
    }

    pub fn of_aspect(aspect: Aspect) -> Option<Self> {
        Some(match aspect {
            Aspect::Skill(_) | Aspect::Category(_) | Aspect::Casting => Self::Bonus,
            Aspect::Evasion => Self::Evasion,
            Aspect::Brace => Self::WindUp,
            Aspect::Reach => Self::Reach,
            Aspect::Protection(_) | Aspect::Absorption => Self::Protection,
            Aspect::Learning(_) => Self::Xp,
            Aspect::Attack => Self::Attack,
            Aspect::Defence | Aspect::Parry => Self::Defence,
            Aspect::Will => Self::Resistance,
            Aspect::Damage
            | Aspect::Charge
            | Aspect::Fury
            | Aspect::Opportunism
            | Aspect::Flurry => Self::Damage,
            Aspect::Hits | Aspect::Mending => Self::Hits,
            Aspect::Regeneration | Aspect::Economy => Self::Pp,
            Aspect::Plunder => Self::Gold,
            _ => return None,
        })
    }

    pub fn of_modifiers(modifiers: &[Modifier]) -> impl Iterator<Item = Self> {
        modifiers.iter().filter_map(|&(aspect, _)| Self::of_aspect(aspect))
    }

    pub fn of_effects(effects: &[Effect]) -> impl Iterator<Item = Self> {
        effects.iter().filter_map(|effect| match *effect {
            Effect::Damage(..)
            | Effect::Drain(..)
            | Effect::Wound(..)
            | Effect::Ward(_)
            | Effect::Thorns(..)
            | Effect::Brand(..) => Some(Self::Damage),
            Effect::Heal(_) | Effect::Regenerate(_) | Effect::Revive(_) => Some(Self::Hits),
            Effect::Restore(_) => Some(Self::Pp),
            Effect::Grant(..) | Effect::Afflict(..) | Effect::Lift(_) => Some(Self::Status),
            Effect::Interrupt => Some(Self::WindUp),
            Effect::Skip(_) => Some(Self::Floor),
            Effect::Modify(aspect, _) => Self::of_aspect(aspect),
            _ => None,
        })
    }

    /// For the words that say what an ability does.
    pub fn of_ability(ability: &Ability) -> Vec<Self> {
        let roll = match ability.delivery {
            Delivery::Sure => None,
            Delivery::Blow(_) => Some(Self::Attack),
            Delivery::Resisted => Some(Self::Resistance),
        };
        let kinds =
            [ability.wind_up.map(|_| Self::WindUp), ability.swift.then_some(Self::Swift), roll];
        let effects = Self::of_effects(&ability.effects).chain(Self::of_effects(&ability.own));
        kinds.into_iter().flatten().chain(effects).chain([Self::Round]).collect()
    }

    /// For the line that says what a good does.
    pub fn of_good(catalog: &Catalog, good: Good) -> Vec<Self> {
        let gear = catalog[good.item].gear.as_ref();
        let weapon = gear.and_then(|gear| gear.weapon).map(|_| Self::Damage);
        let worn = gear.into_iter().flat_map(|gear| Self::of_modifiers(&gear.modifiers));
        let charged = gear.and(catalog[good.item].spell()).map(|_| Self::Charge);
        let used = Self::of_effects(catalog.effects_of(good.item));
        weapon.into_iter().chain(charged).chain(worn).chain(used).collect()
    }

    pub fn of_event(event: Event) -> &'static [Self] {
        match event {
            Event::Rank(..) | Event::ApprenticeRank(..) => &[Self::Rank],
            Event::Level(_) => &[Self::Level, Self::Dp],
            Event::Licensed(_) => &[Self::Licence],
            Event::Cleared(..) => &[Self::Floor],
            Event::Technique(..) => &[Self::Value],
            Event::Researched { .. } | Event::CourseFailed(..) => &[Self::SmallDice],
            _ => &[],
        }
    }

    pub fn of_end(until: Until) -> Option<Self> {
        matches!(until, Until::Rank(_)).then_some(Self::Rank)
    }
}
