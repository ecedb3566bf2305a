//! What the hero has of the Scriptorium, and what can be asked there.

use std::collections::BTreeSet;

use bevy::prelude::{Changed, Component, DetectChangesMut, Query, Res, World};
use enum_map::EnumMap;

use super::{Research, research::begin_research, teachers::gain_teacher};
use crate::{
    content::{Class, Content, Design, Id, Pace, ScriptoriumRules, Teacher, Venue},
    rules::{Millis, Realm},
    sim::{
        Hero,
        character::{Identity, Sheet},
        combat::Bestiary,
        companions::{
            Venues, Visitor,
            view::{has_karma, spend_karma},
            visitor::{held, pay},
        },
        engine::{Intent, Refusal, Verdict, hero_mut, require, run_once},
        magic::{BonusPower, Renewal},
        plan::Means,
        skills::{Discount, Tuition},
    },
};

/// The hero's books, teachers and research.
#[derive(Clone, Debug, Default, Component)]
pub struct Scriptorium {
    /// Those bound here. A caster brings the book of their own realm.
    pub books: EnumMap<Realm, bool>,
    /// The PP bought for each realm's pool.
    pub points: EnumMap<Realm, u16>,
    /// Those who have been won over.
    pub teachers: BTreeSet<Id<Teacher>>,
    /// What is under way, if anything.
    pub research: Option<Research>,
    /// No research may begin before this time on the game clock.
    pub barred_until: Millis,
}

impl Scriptorium {
    fn has_book(&self, class: &Class, realm: Realm) -> bool {
        class.realm == Some(realm) || self.books[realm]
    }
}

/// The Scriptorium's terms for one character.
#[derive(Clone, Copy)]
pub struct Scribes<'a> {
    pub(super) scriptorium: &'a Scriptorium,
    pub(super) bestiary: &'a Bestiary,
    pub(super) visitor: Visitor<'a>,
}

impl<'a> Scribes<'a> {
    pub(crate) fn of(means: &Means<'a>) -> Self {
        Self { scriptorium: held(means), bestiary: held(means), visitor: Visitor::of(means) }
    }

    /// The Scriptorium's rules, or why it cannot be visited.
    pub fn scriptorium_rules(&self) -> Result<&'a ScriptoriumRules, Refusal> {
        self.visitor.rules(Venue::Scriptorium, &self.visitor.sheet.catalog.companions.scriptorium)
    }

    /// Whether the realm's book was bound here, or came with the class.
    pub fn owns_book(&self, realm: Realm) -> bool {
        let Sheet { catalog, skills, .. } = self.visitor.sheet;
        self.scriptorium.has_book(&catalog[skills.class], realm)
    }

    /// How many more points karma can add to a pool.
    pub fn room_for_points(&self, realm: Realm) -> u16 {
        let a_level = self.scriptorium_rules().map_or(0, |rules| rules.points_a_level);
        self.visitor
            .sheet
            .skills
            .career
            .level
            .saturating_mul(a_level.into())
            .saturating_sub(self.scriptorium.points[realm])
    }
}

/// An intent at the Scriptorium.
#[derive(Clone, Debug, PartialEq)]
pub enum ScriptoriumRequest {
    /// Pays to have a realm's book bound.
    Bind(Realm),
    /// Buys this many PP for a realm's pool.
    BuyPoints(Realm, u16),
    /// Hands in what a teacher asked for.
    FinishQuest(Id<Teacher>),
    /// Begins research on a list of the player's design.
    Research(Box<Design>, Pace),
}

impl Intent for ScriptoriumRequest {
    fn check(&self, hero: &Hero) -> Verdict {
        let (scribes, funds) = (hero.scribes(), hero.means.funds);
        let rules = scribes.scriptorium_rules()?;
        match *self {
            Self::Bind(realm) => require(!scribes.owns_book(realm), Refusal::AlreadyDone)
                .and(funds.may_pay(&rules.books[realm].1)),
            Self::BuyPoints(realm, points) => {
                require(points > 0 && hero.body().pools[realm].max() > 0, Refusal::Unavailable)?;
                let room = scribes.room_for_points(realm);
                require(points <= room, Refusal::Limit(room.into()))
                    .and(has_karma(hero, points.into()))
            }
            Self::FinishQuest(teacher) => {
                scribes.quest_price(teacher).and_then(|price| funds.may_pay(price))
            }
            Self::Research(ref design, _) => scribes.may_research(&rules.research, design),
        }
    }

    fn carry_out(self, world: &mut World) {
        let scribes = Hero::of(world).scribes();
        let Ok(rules) = scribes.scriptorium_rules() else { return };
        match self {
            Self::Bind(realm) => {
                run_once(world, pay, rules.books[realm].1.clone());
                hero_mut::<Scriptorium>(world).books[realm] = true;
            }
            Self::BuyPoints(realm, points) => {
                spend_karma(world, points.into());
                hero_mut::<Scriptorium>(world).points[realm] += points;
            }
            Self::FinishQuest(teacher) => {
                let Ok(price) = scribes.quest_price(teacher) else { return };
                run_once(world, pay, price.clone());
                run_once(world, gain_teacher, teacher);
            }
            Self::Research(design, pace) => {
                let (hours, value) = scribes.research_terms(&rules.research, pace);
                let ends = scribes.visitor.sheet.sky.calendar.hours_on(hours);
                run_once(world, pay, rules.research.price.clone());
                run_once(world, begin_research, (*design, ends, value));
            }
        }
    }
}

type Granted<'a> =
    (&'a Scriptorium, &'a Identity, &'a mut BonusPower, &'a mut Renewal, &'a mut Tuition);

pub(super) fn grant_learning(content: Res<Content>, heroes: Query<Granted, Changed<Scriptorium>>) {
    for (scriptorium, identity, mut power, mut renewal, mut tuition) in heroes {
        power.set_if_neq(BonusPower(scriptorium.points));
        let Some(rules) = &content.companions.scriptorium else { continue };
        let share = |realm| {
            if scriptorium.has_book(&content[identity.class], realm) {
                100
            } else {
                rules.bookless_share
            }
        };
        // The Watch allows no books in the cells.
        *renewal =
            Renewal { at_liberty: EnumMap::from_fn(share), in_the_cells: rules.bookless_share };
        let taught = scriptorium.teachers.iter().flat_map(|&teacher| &content[teacher].teaches);
        tuition.0 = taught
            .map(|&(list, highest_circle)| Discount {
                list,
                highest_circle,
                share: rules.taught_share,
            })
            .collect();
    }
}
