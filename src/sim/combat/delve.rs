//! A floor of a dungeon, room by room, with its loot at stake until the end.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Aspect, Deed, Dungeon, Floor, Grade, Id, Monster, ObstacleKind, Requirement},
    rules::{Millis, Outcome, SECOND, percent, raised},
    sim::*,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delve {
    pub dungeon: Id<Dungeon>,
    pub depth: u16,
    /// The rooms behind the hero.
    pub room: u8,
    pub haul: Haul,
    pub fight: Option<Fight>,
    /// Whether the way to this room has had its chance of an obstacle, and of a short cut.
    way_tested: bool,
    skipped: bool,
    /// The player has turned to something else, so the delve ends with this fight.
    pub leaving: bool,
}

impl Delve {
    fn new(dungeon: Id<Dungeon>, depth: u16) -> Self {
        let haul = Haul::default();
        Self {
            dungeon,
            depth,
            room: 0,
            haul,
            fight: None,
            way_tested: false,
            skipped: false,
            leaving: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defeat {
    pub dungeon: Id<Dungeon>,
    pub depth: u16,
    pub room: u8,
    pub foes: Vec<Id<Monster>>,
    pub fight: Fight,
    pub gold_lost: u64,
}

pub(in crate::sim) fn advance_delve(hero: HeroParam) {
    let mut hero = hero.open();
    let Some(&Delve { dungeon, depth, room, .. }) = hero.delve() else { return };
    match hero.doing.action {
        Action::Obstacle(index) => hero.face_obstacle(dungeon, depth, index),
        _ => hero.enter_room(dungeon, depth, room),
    }
}

impl<'a> Hero<'a> {
    pub fn delve(&self) -> Option<&Delve> {
        if let Venture::Delve(delve) = &*self.venture { Some(delve) } else { None }
    }

    pub(super) fn delve_mut(&mut self) -> Option<&mut Delve> {
        if let Venture::Delve(delve) = &mut *self.venture { Some(delve) } else { None }
    }

    fn floor(&self) -> Option<&'a Floor> {
        self.delve().map(|delve| self.catalog[delve.dungeon].floor(delve.depth))
    }

    pub(crate) fn fight_grade(&self) -> Grade {
        self.delve()
            .map_or_else(Grade::default, |delve| self.catalog.grade_at(delve.dungeon, delve.depth))
    }

    pub(crate) fn may_delve(&self, dungeon: Id<Dungeon>, depth: u16) -> Verdict {
        self.meets(&self.catalog[dungeon].needs)
            .and(self.meets(&[Requirement::Cleared(dungeon, depth)]))
    }

    pub(crate) fn next_in_delve(&mut self, dungeon: Id<Dungeon>, depth: u16) -> Action {
        if self.delve().is_none() {
            *self.venture = Venture::Delve(Delve::new(dungeon, depth));
            self.clear_foes();
        }
        let tested =
            self.delve_mut().is_some_and(|delve| std::mem::replace(&mut delve.way_tested, true));
        let obstacles = &self.catalog[dungeon].obstacles;
        if tested
            || obstacles.is_empty()
            || !self.dice.chance(self.catalog.rules.combat.obstacle_chance)
        {
            return Action::Walk;
        }
        let index = self.dice.below(obstacles.len());
        let averted = obstacles[index].kind == ObstacleKind::Trap && self.heed_warning();
        if averted { Action::Walk } else { Action::Obstacle(index as u8) }
    }

    /// Puts the hero, fresh and alone, in the first round of a fight with one monster.
    pub fn stage_fight(&mut self, monster: Id<Monster>) {
        *self.venture = Venture::Delve(Delve::new(self.catalog.rules.finale, 0));
        self.fighters[Side::Hero.seats()][1..].iter_mut().for_each(Fighter::vacate);
        let body = self.body_mut();
        body.effects.clear();
        body.hits.refill();
        body.pools.values_mut().for_each(|pool| pool.refill());
        self.start_fight(&[monster].into_iter().collect(), 0);
        if let Some(delve) = self.delve_mut() {
            delve.fight = Some(Fight::default());
        }
        self.begin(Action::Round);
    }

    pub fn obstacle_check(&self, dungeon: Id<Dungeon>, depth: u16, index: u8) -> Check {
        let obstacle = &self.catalog[dungeon].obstacles[usize::from(index)];
        Check {
            difficulty: obstacle.difficulty,
            ..Check::plain(obstacle.skill, self.catalog.grade_at(dungeon, depth))
        }
    }

    fn face_obstacle(&mut self, dungeon: Id<Dungeon>, depth: u16, index: u8) {
        let (catalog, check) = (self.catalog, self.obstacle_check(dungeon, depth, index));
        let obstacle = &catalog[dungeon].obstacles[usize::from(index)];
        let maneuver = self.roll_action(check);
        let (outcome, consequence) =
            (maneuver.outcome, &catalog[obstacle.consequences].outcomes[maneuver.outcome]);
        let mut attempt = self.attempt(Trial::Obstacle(dungeon, index), maneuver);
        attempt.gold = raised(
            percent(catalog.gold(check.grade, obstacle.gold), consequence.reward),
            self.aspect(Aspect::Plunder),
        );
        let find = obstacle.find.filter(|_| outcome == Outcome::AbsoluteSuccess);
        attempt.goods.extend(find.map(|item| (Good::plain(item), 1)));
        attempt.harm = self.suffer(consequence, check.grade);
        if let Some(delve) = self.delve_mut() {
            delve.haul.add(attempt.gold, find);
        }
        self.report(attempt);
    }

    fn enter_room(&mut self, dungeon: Id<Dungeon>, depth: u16, room: u8) {
        let floor = self.catalog[dungeon].floor(depth);
        let nightly = if self.is_night() { floor.night_groups.len() } else { 0 };
        let group = if room >= floor.rooms.get() {
            &floor.last_room
        } else {
            floor
                .all_groups()
                .nth(self.dice.below(floor.groups.len() + nightly))
                .unwrap_or(&floor.last_room)
        };
        self.start_fight(group, self.catalog.added_at(dungeon, depth));
    }

    pub(super) fn may_skip_rooms(&self) -> bool {
        let open = |delve: &Delve| !delve.skipped && delve.fight.is_none();
        self.delve()
            .zip(self.floor())
            .is_some_and(|(delve, floor)| open(delve) && delve.room < floor.rooms.get())
    }

    pub(super) fn skip_rooms(&mut self, rooms: u8) {
        let last = self.floor().filter(|_| self.may_skip_rooms()).map(|floor| floor.rooms.get());
        if let Some((last, delve)) = last.zip(self.delve_mut()) {
            (delve.room, delve.skipped) = (delve.room.saturating_add(rooms).min(last), true);
        }
    }

    pub(super) fn loot(&mut self, id: Id<Monster>) {
        let (catalog, monster) = (self.catalog, &self.catalog[id]);
        let gold = percent(
            catalog.gold(self.fight_grade(), catalog.rules.combat.monster_gold),
            monster.hits.get(),
        );
        let gold = raised(gold, self.aspect(Aspect::Plunder)).max(1);
        let Venture::Delve(delve) = &mut *self.venture else { return };
        delve.haul.add(gold, None);
        count_one(self.record.kills.entry(id).or_default());
        for &(item, chance) in &monster.drops {
            if self.dice.chance(chance) {
                delve.haul.add(0, Some(item));
                count_one(self.record.drops.entry((id, item)).or_default());
            }
        }
    }

    pub(super) fn win_room(&mut self) {
        self.end_fight();
        let Some((floor, delve)) = self.floor().zip(self.delve_mut()) else { return };
        let (dungeon, depth, leaving) = (delve.dungeon, delve.depth, delve.leaving);
        if delve.room < floor.rooms.get() {
            (delve.room, delve.way_tested, delve.skipped) = (delve.room + 1, false, false);
            if leaving {
                self.leave_delve(100);
            }
            return;
        }
        self.journal.ledger.tally.delves_cleared += 1;
        if self.record.cleared(dungeon) <= depth {
            self.record.floors_cleared.insert(dungeon, depth + 1);
            self.record.unreviewed = true;
            self.chronicle(Event::Cleared(dungeon, depth));
        }
        self.leave_delve(100);
    }

    pub(super) fn flee(&mut self, by_magic: bool) {
        self.end_fight();
        self.journal.ledger.tally.delves_fled += 1;
        self.leave_delve(if by_magic { 100 } else { self.catalog.rules.combat.fleeing_share });
    }

    pub(super) fn suffer_defeat(&mut self) {
        let foes =
            self.fighters[Side::Foes.seats()].iter().filter_map(|foe| foe.who().monster).collect();
        if let Some((fight, delve)) = self.end_fight().zip(self.delve_mut()) {
            let (Delve { dungeon, depth, room, .. }, haul) =
                (delve.clone(), std::mem::take(&mut delve.haul));
            self.record.last_defeat =
                Some(Defeat { dungeon, depth, room, foes, fight, gold_lost: haul.gold });
        }
        self.leave_delve(0);
        self.record.add(Deed::Defeats, 1);
        self.journal.ledger.tally.delves_lost += 1;
        self.fighters[Side::Hero.seats()][1..].iter_mut().for_each(Fighter::vacate);
        self.body_mut().hits.refill();
        self.begin(Action::Setback(
            Setback::Fallen,
            Millis::from(self.catalog.rules.seconds.defeat.get()) * SECOND,
        ));
    }

    /// Ends the delve, keeping its goods and this percent of its gold.
    fn leave_delve(&mut self, share: u8) {
        if let Venture::Delve(delve) = std::mem::take(self.venture) {
            self.bank(Haul { gold: percent(delve.haul.gold, share), ..delve.haul });
            if !delve.leaving {
                self.plan.count_repeat();
            }
        }
    }

    /// Between rooms the hero walks out. In a fight they see it through first.
    pub(crate) fn abandon_delve(&mut self) {
        let Some(delve) = self.delve_mut() else { return };
        delve.leaving = true;
        if delve.fight.is_none() {
            self.leave_delve(100);
        }
    }
}

fn count_one(tally: &mut u64) {
    *tally = tally.saturating_add(1);
}
