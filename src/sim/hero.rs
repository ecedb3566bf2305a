//! One borrow of everything that a rule may touch.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::*;
use crate::{
    content::{Catalog, Content},
    rules::Millis,
};

type Sheet = (
    &'static Identity,
    &'static Studies,
    &'static mut Stats,
    &'static mut Career,
    &'static mut Record,
    &'static mut Derived,
    &'static mut Pack,
    &'static mut Equipment,
    &'static mut Apprentices,
    &'static mut Orders,
    &'static mut Plan,
    &'static mut Doing,
    &'static mut Venture,
    (&'static mut Scriptorium, &'static mut Hall, &'static mut Academy, &'static mut Harbor),
);

type Body = (
    &'static mut Seat,
    &'static mut Hits,
    &'static mut PowerPools,
    &'static mut Effects,
    &'static mut Prowess,
);

type Study = (&'static mut Ranks, &'static mut PracticeXp, Option<&'static mut Licence>);

#[derive(SystemParam)]
pub(super) struct HeroParam<'w, 's> {
    content: Res<'w, Content>,
    clock: Res<'w, Clock>,
    dice: ResMut<'w, Dice>,
    journal: ResMut<'w, Journal>,
    lessons: ResMut<'w, Lessons>,
    round: ResMut<'w, Round>,
    sheet: Single<'w, 's, Sheet>,
    bodies: Query<'w, 's, Body>,
    studies: Query<'w, 's, Study>,
}

/// The hero's components, with those of their skills, lists, allies and foes.
pub struct Hero<'a> {
    pub catalog: &'a Catalog,
    pub clock: &'a Clock,
    pub now: Millis,
    pub dice: &'a mut Dice,
    pub journal: &'a mut Journal,
    pub lessons: &'a mut Lessons,
    pub round: &'a mut Round,
    pub identity: &'a Identity,
    pub stats: &'a mut Stats,
    pub career: &'a mut Career,
    pub record: &'a mut Record,
    pub derived: &'a mut Derived,
    pub pack: &'a mut Pack,
    pub equipment: &'a mut Equipment,
    pub apprentices: &'a mut Apprentices,
    pub orders: &'a mut Orders,
    pub plan: &'a mut Plan,
    pub doing: &'a mut Doing,
    pub venture: &'a mut Venture,
    pub scriptorium: &'a mut Scriptorium,
    pub hall: &'a mut Hall,
    pub academy: &'a mut Academy,
    pub harbor: &'a mut Harbor,
    /// By seat: the hero, then allies, then foes.
    pub fighters: [Fighter<'a>; SEATS],
    pub(super) study_entities: &'a Studies,
    pub(super) studies: Query<'a, 'a, Study>,
}

impl<'w, 's> HeroParam<'w, 's> {
    pub(super) fn open<'a>(self) -> Hero<'a>
    where
        'w: 'a,
        's: 'a,
    {
        let sheet = self.sheet.into_inner();
        let mut seated = [const { None }; SEATS];
        for (seat, hits, pools, effects, prowess) in self.bodies {
            let index = seat.index;
            seated[index] = Some(Fighter {
                seat: seat.into_inner(),
                hits: hits.into_inner(),
                pools: pools.into_inner(),
                effects: effects.into_inner(),
                prowess: prowess.into_inner(),
            });
        }
        let clock = self.clock.into_inner();
        Hero {
            catalog: self.content.into_inner(),
            clock,
            now: clock.now,
            dice: self.dice.into_inner(),
            journal: self.journal.into_inner(),
            lessons: self.lessons.into_inner(),
            round: self.round.into_inner(),
            identity: sheet.0,
            study_entities: sheet.1,
            stats: sheet.2.into_inner(),
            career: sheet.3.into_inner(),
            record: sheet.4.into_inner(),
            derived: sheet.5.into_inner(),
            pack: sheet.6.into_inner(),
            equipment: sheet.7.into_inner(),
            apprentices: sheet.8.into_inner(),
            orders: sheet.9.into_inner(),
            plan: sheet.10.into_inner(),
            doing: sheet.11.into_inner(),
            venture: sheet.12.into_inner(),
            scriptorium: sheet.13.0.into_inner(),
            hall: sheet.13.1.into_inner(),
            academy: sheet.13.2.into_inner(),
            harbor: sheet.13.3.into_inner(),
            fighters: seated.map(|fighter| fighter.expect("every seat has an entity")),
            studies: self.studies,
        }
    }
}

impl<'a> Hero<'a> {
    /// The hero as a fighter: hits, PP and lasting effects.
    pub fn body(&self) -> &Fighter<'a> {
        &self.fighters[HERO]
    }

    pub(super) fn body_mut(&mut self) -> &mut Fighter<'a> {
        &mut self.fighters[HERO]
    }
}
