//! What the player can ask of the Board and of their spells.

use bevy::prelude::{Command, In, World};

use super::{KeptSpells, casting::cast_at_will, may_inscribe, school::focus_on};
use crate::{
    content::{Deed, Id, Item, School, Spell, SpellList, Target},
    sim::{
        Hero,
        character::Did,
        combat::{Arena, HERO},
        engine::{Intent, Refusal, Verdict, hero_mut, require, run_once},
        journal::Event,
        plan::{Errand, run_errand},
        skills::ReadSkills,
    },
};

/// An intent about exams, schools or spells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MagicIntent {
    /// Sits a list's exams in order, until one is failed or this number is licensed.
    SitExams(Id<SpellList>, u16),
    /// Makes a school the hero's focus.
    Focus(Id<School>),
    /// Takes the title, once the schools are mastered.
    ClaimArchmage,
    /// Casts a spell now, outside a fight.
    Cast(Id<Spell>),
    /// Whether a spell is recast whenever it lapses.
    KeepUp(Id<Spell>, bool),
    /// Books an errand to put a rune on worn gear.
    Inscribe(Id<Item>),
}

impl Intent for MagicIntent {
    fn check(&self, hero: &Hero) -> Verdict {
        match *self {
            Self::SitExams(list, _) => {
                require(!hero.is_being_examined(list), Refusal::AlreadyDone)?;
                hero.board().may_sit_exam(list, hero.purse).and(hero.plan.has_room_for_errand())
            }
            Self::Focus(school) => {
                hero.schools().may_focus(school).and(hero.purse.affords(hero.schools().focus_fee()))
            }
            Self::ClaimArchmage => hero.schools().may_claim_archmage(),
            Self::Cast(spell) => {
                hero.spellbook().may_cast(spell)?;
                require(hero.catalog[spell].target == Target::Caster, Refusal::NeedsFoe)?;
                require(hero.fight().is_none(), Refusal::NotInFight)?;
                let renews = hero.catalog[spell].effects.iter().any(|effect| effect.lasts());
                require(
                    renews || hero.usefulness().spell_does_good(HERO, HERO, spell),
                    Refusal::NoEffect,
                )
            }
            Self::KeepUp(_, false) => Ok(()),
            Self::KeepUp(spell, true) => {
                require(hero.skills.knows(spell), Refusal::NotCastable(spell))?;
                require(hero.catalog[spell].target == Target::Caster, Refusal::NeedsFoe)?;
                require(
                    hero.kept_spells.len() < hero.most_upkeep(),
                    Refusal::Limit(hero.most_upkeep()),
                )
            }
            Self::Inscribe(rune) => may_inscribe(hero.catalog, hero.pack, hero.equipment, rune)
                .and(hero.plan.has_room_for_errand()),
        }
    }

    fn carry_out(self, world: &mut World) {
        match self {
            Self::SitExams(list, up_to) => {
                let fees = Hero::of(world).board().fees_up_to(list, up_to);
                run_once(world, run_errand, (Errand::Exams(list, up_to), fees));
            }
            Self::Focus(school) => {
                let fee = Hero::of(world).schools().focus_fee();
                run_once(world, focus_on, (school, fee));
            }
            Self::ClaimArchmage => {
                world.write_message(Did(Deed::Archmage, 1));
                Event::Archmage.apply(world);
            }
            Self::Cast(spell) => run_once(world, cast_now, spell),
            Self::KeepUp(spell, kept) => {
                let spells = &mut hero_mut::<KeptSpells>(world).0;
                spells.retain(|&other| other != spell);
                spells.extend(kept.then_some(spell));
            }
            Self::Inscribe(rune) => run_once(world, run_errand, (Errand::Inscribe(rune), 0)),
        }
    }
}

fn cast_now(In(spell): In<Id<Spell>>, arena: Arena, skills: ReadSkills) {
    cast_at_will(&mut arena.open(), skills.get(), spell);
}
