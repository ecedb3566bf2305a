//! One borrow of everything that a rule may touch.
//!
//! An event opens it several times, so it takes whole columns, which costs a fraction of taking
//! entities one by one. Nothing in the simulation reads change ticks, so none are written.

use bevy::{
    ecs::{change_detection::ContiguousMut, system::SystemParam},
    prelude::*,
};
use itertools::izip;

use super::*;
use crate::{
    content::{Catalog, Content},
    rules::Millis,
};

/// The content that a hero plays by, with any list of their own.
#[derive(Component, Deref)]
pub(super) struct Rulebook(pub Content);

type Sheet = (
    (&'static Rulebook, &'static Clock, &'static Identity),
    (&'static mut Dice, &'static mut Journal, &'static mut Lessons, &'static mut Round),
    (&'static mut Stats, &'static mut Career, &'static mut Record, &'static mut Derived),
    (&'static mut Pack, &'static mut Equipment, &'static mut Apprentices),
    (&'static mut Orders, &'static mut Plan, &'static mut Doing, &'static mut Venture),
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
    hero: Query<'w, 's, (Sheet, Body)>,
    others: Query<'w, 's, Body, Without<Identity>>,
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
    pub(super) skills: StudyColumns<'a>,
    pub(super) lists: StudyColumns<'a>,
    pub(super) licences: &'a mut [Licence],
}

/// In the catalog's order, which is the order of spawning.
#[derive(Default)]
pub(super) struct StudyColumns<'a> {
    pub ranks: &'a mut [Ranks],
    pub xp: &'a mut [PracticeXp],
}

#[inline(always)]
fn column<T>(column: ContiguousMut<'_, T>) -> &mut [T] {
    ContiguousMut::bypass_change_detection_split(column).0
}

#[inline(always)]
fn only<T>(rows: ContiguousMut<'_, T>) -> &mut T {
    &mut column(rows)[0]
}

impl<'w> HeroParam<'w, '_> {
    pub(super) fn open(self) -> Hero<'w> {
        const DENSE: &str = "every component is stored in tables";
        let ((fixed, event, character, goods, work, companions), own) =
            self.hero.contiguous_iter_inner().expect(DENSE).next().expect("a game has a hero");
        let others =
            self.others.contiguous_iter_inner().expect(DENSE).next().expect("it has seats");
        let mut others = izip!(
            &mut column(others.0)[..SEATS - 1],
            &mut column(others.1)[..SEATS - 1],
            &mut column(others.2)[..SEATS - 1],
            &mut column(others.3)[..SEATS - 1],
            &mut column(others.4)[..SEATS - 1],
        );
        let mut own = Some((only(own.0), only(own.1), only(own.2), only(own.3), only(own.4)));
        let (mut skills, mut lists) = (StudyColumns::default(), StudyColumns::default());
        let mut licences: &mut [Licence] = &mut [];
        for (ranks, xp, licensed) in self.studies.contiguous_iter_inner().expect(DENSE) {
            let columns = StudyColumns { ranks: column(ranks), xp: column(xp) };
            match licensed {
                None => skills = columns,
                Some(licensed) => (lists, licences) = (columns, column(licensed)),
            }
        }
        Hero {
            catalog: &fixed.0[0],
            clock: &fixed.1[0],
            now: fixed.1[0].now,
            identity: &fixed.2[0],
            dice: only(event.0),
            journal: only(event.1),
            lessons: only(event.2),
            round: only(event.3),
            stats: only(character.0),
            career: only(character.1),
            record: only(character.2),
            derived: only(character.3),
            pack: only(goods.0),
            equipment: only(goods.1),
            apprentices: only(goods.2),
            orders: only(work.0),
            plan: only(work.1),
            doing: only(work.2),
            venture: only(work.3),
            scriptorium: only(companions.0),
            hall: only(companions.1),
            academy: only(companions.2),
            harbor: only(companions.3),
            fighters: std::array::from_fn(|_| {
                let (seat, hits, pools, effects, prowess) =
                    own.take().or_else(|| others.next()).expect("every seat has an entity");
                Fighter { seat, hits, pools, effects, prowess }
            }),
            skills,
            lists,
            licences,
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
