//! Who can be reached, and whom an aim picks out.

use super::{AsFighter, Battle, Scene, Side};
use crate::content::{Ability, Aim, Aspect, Delivery, Id, Row, Scope};

/// A fighter's share of the foes' attention, before Threat.
const USUAL_NOTICE: i32 = 100;

impl<F: AsFighter> Scene<'_, F> {
    /// The foe whom the hero's side attacks: the weakest of those who are still a danger.
    pub fn quarry(&self) -> Option<usize> {
        self.weakest(self.sides.standing(Side::Foes))
    }

    /// Those who are hidden, or whom a blow would only wake or turn back, come last.
    fn weakest(&self, seats: impl Iterator<Item = usize>) -> Option<usize> {
        let conditions = &self.catalog.rules.combat.conditions;
        seats.min_by_key(|&seat| {
            let foe = self.sides.at(seat);
            let spared = foe
                .effects
                .conditions()
                .any(|held| conditions[held].ends_when_hurt || conditions[held].turns >= 100);
            (spared || self.notice_of(seat) == 0, foe.hits.current())
        })
    }

    fn most_hurt(&self, seats: impl Iterator<Item = usize>) -> Option<usize> {
        seats.min_by_key(|&seat| {
            let hits = self.sides.at(seat).hits;
            u64::from(hits.current()) * 1000 / u64::from(hits.max().max(1))
        })
    }

    fn notice_of(&self, seat: usize) -> usize {
        (USUAL_NOTICE + self.sides.at(seat).aspect(Aspect::Threat)).max(0) as usize
    }

    /// Whether a fighter is in the back rank, with a friend standing in the front.
    pub fn is_covered(&self, seat: usize) -> bool {
        let row = |seat| self.sides.at(seat).style.row;
        row(seat) == Row::Back
            && self.sides.standing(Side::of(seat)).any(|friend| row(friend) == Row::Front)
    }

    /// Whether one fighter's weapon can strike another.
    pub fn reaches(&self, seat: usize, target: usize) -> bool {
        !(self.is_covered(seat) || self.is_covered(target))
            || Side::of(seat) == Side::of(target)
            || self.sides.at(seat).aspect(Aspect::Reach) > 0
    }

    /// Whom a blow that is meant for `wanted` goes to: them, or else the weakest in reach.
    pub fn within_reach(&self, seat: usize, wanted: usize) -> Option<usize> {
        if self.sides.is_standing(wanted) && self.reaches(seat, wanted) {
            return Some(wanted);
        }
        let others = self.sides.standing(Side::of(wanted));
        self.weakest(others.filter(|&other| other != seat && self.reaches(seat, other)))
    }

    /// Whom an aim picks out for a fighter. The usual one is not settled here.
    pub fn aimed_at(&self, seat: usize, aim: Aim) -> Option<usize> {
        let friends = self.sides.standing(Side::of(seat));
        let foes = self.sides.standing(Side::of(seat).other());
        let foes = foes.filter(|&foe| self.notice_of(foe) > 0);
        let hits = |&foe: &usize| self.sides.at(foe).hits.current();
        match aim {
            Aim::Usual => None,
            Aim::Weakest => foes.min_by_key(hits),
            Aim::Strongest => foes.max_by_key(hits),
            Aim::Foe(test) => foes.filter(|&foe| self.is_true_of(foe, test)).min_by_key(hits),
            Aim::MostHurtFriend => self.most_hurt(friends),
            Aim::Friend(test) => self.most_hurt(friends.filter(|&at| self.is_true_of(at, test))),
        }
    }

    /// Whom an ability goes to when nothing names a target, and `foe` is the usual one.
    pub fn mark_for(&self, seat: usize, foe: usize, id: Id<Ability>) -> Option<usize> {
        match (self.catalog[id].scope, self.catalog[id].delivery) {
            (_, Delivery::Blow(_)) => self.within_reach(seat, foe),
            (Scope::Friend, _) => self.aimed_at(seat, Aim::MostHurtFriend),
            _ => Some(foe),
        }
    }

    /// The chance that a monster with no aim of its own goes for each of the hero's side, as weights.
    pub fn attention(&self, monster: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
        let standing = self.sides.standing(Side::Hero);
        let any_in_reach = standing.clone().any(|seat| self.reaches(monster, seat));
        let open = standing.filter(move |&seat| !any_in_reach || self.reaches(monster, seat));
        let all_hidden = open.clone().all(|seat| self.notice_of(seat) == 0);
        open.map(move |seat| (seat, if all_hidden { 1 } else { self.notice_of(seat) }))
    }
}

/// The seats that an ability covers, whether or not anyone stands in them.
pub(super) fn in_scope(scope: Scope, user: usize, aimed: usize) -> impl Iterator<Item = usize> {
    let seats = match scope {
        Scope::Own => user..user + 1,
        Scope::Foe | Scope::Friend => aimed..aimed + 1,
        Scope::AllFoes => Side::of(user).other().seats(),
        Scope::AllFriends | Scope::OtherFriends => Side::of(user).seats(),
    };
    seats.filter(move |&seat| scope != Scope::OtherFriends || seat != user)
}

/// Whom a fighter attacks when nothing says otherwise.
pub(super) fn usual_target(battle: &mut Battle, seat: usize) -> Option<usize> {
    if Side::of(seat) == Side::Hero {
        return battle.scene().quarry();
    }
    if battle.sides.standing(Side::Hero).nth(1).is_none() {
        return battle.sides.standing(Side::Hero).next();
    }
    let total = battle.scene().attention(seat).map(|(_, weight)| weight).sum();
    let (mut drawn, scene) = (battle.rolls.dice.below(total), battle.scene());
    let is_drawn = |&(_, weight): &_| drawn.checked_sub(weight).map(|left| drawn = left).is_none();
    scene.attention(seat).find(is_drawn).map(|(victim, _)| victim)
}
