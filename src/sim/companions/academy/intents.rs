//! What the player can ask of the Academy.

use bevy::prelude::World;

use super::{Academy, courses::enrol};
use crate::{
    content::{AcademyRules, Aptitude, Id, Talent},
    sim::{
        Hero,
        companions::{
            Venues,
            view::{has_karma, spend_karma},
        },
        engine::{Intent, Refusal, Verdict, hero_mut, require, run_once},
        magic::Advantage,
    },
};

/// An intent at the Academy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AcademyRequest {
    /// Spends karma on a talent.
    BuyTalent(Id<Talent>),
    /// Spends karma on the next level of an aptitude.
    Raise(Aptitude),
    /// Spends karma on a second roll in an exam, or another die in the Pit.
    BuyAdvantage,
    /// With or without a mentor.
    Enrol(Id<Talent>, bool),
    /// Gives up the course under way.
    Withdraw,
}

impl AcademyRequest {
    fn karma_price(self, hero: &Hero, rules: &AcademyRules) -> u64 {
        match self {
            Self::BuyTalent(talent) => hero.catalog[talent].karma.get().into(),
            Self::Raise(aptitude) => hero.tutors().aptitude_price(rules, aptitude),
            Self::BuyAdvantage => rules.advantage_price.into(),
            Self::Enrol(..) | Self::Withdraw => 0,
        }
    }
}

impl Intent for AcademyRequest {
    fn check(&self, hero: &Hero) -> Verdict {
        let (academy, tutors) = (hero.academy(), hero.tutors());
        let rules = tutors.academy_rules()?;
        match *self {
            Self::BuyTalent(talent) => tutors.may_learn(talent),
            Self::Raise(aptitude) => require(
                academy.aptitudes[aptitude] < rules.highest_aptitude,
                Refusal::Limit(rules.highest_aptitude.into()),
            ),
            Self::BuyAdvantage => require(!tutors.advantage.0, Refusal::AlreadyDone),
            Self::Enrol(talent, mentored) => {
                tutors.may_learn(talent)?;
                require(academy.course.is_none(), Refusal::Limit(1))?;
                hero.purse.affords(tutors.course_terms(&rules.courses, talent, mentored).1)
            }
            Self::Withdraw => require(academy.course.is_some(), Refusal::Unavailable),
        }?;
        has_karma(hero, self.karma_price(hero, rules))
    }

    fn carry_out(self, world: &mut World) {
        let hero = Hero::of(world);
        let Ok(rules) = hero.tutors().academy_rules() else { return };
        let price = self.karma_price(&hero, rules);
        match self {
            Self::BuyTalent(talent) => _ = hero_mut::<Academy>(world).dormant.insert(talent),
            Self::Raise(aptitude) => hero_mut::<Academy>(world).aptitudes[aptitude] += 1,
            Self::BuyAdvantage => hero_mut::<Advantage>(world).0 = true,
            Self::Enrol(talent, mentored) => {
                let (hours, fee) = hero.tutors().course_terms(&rules.courses, talent, mentored);
                let ends = hero.sky.calendar.hours_on(hours);
                run_once(world, enrol, (talent, ends, fee));
            }
            Self::Withdraw => hero_mut::<Academy>(world).course = None,
        }
        spend_karma(world, price);
    }
}
