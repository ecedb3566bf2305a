//! Grimoires and superiors, who halve the cost of the circles that they know.

use crate::{
    content::{Id, Price, SpellList, Teacher, Winning},
    sim::*,
};

pub(super) fn unlock_grimoire(hero: HeroParam) {
    let mut hero = hero.open();
    let Some(Pursuit::Unlock(teacher)) = hero.pursuit() else { return };
    let (Ok(rules), Some([trap, lock])) = (hero.scriptorium_rules(), hero.grimoire_checks(teacher))
    else {
        return;
    };
    hero.plan.count_repeat();
    let wary = hero.roll_action(trap);
    let outcome = wary.outcome;
    let mut attempt = hero.attempt(Trial::Trap(teacher), wary);
    if outcome.succeeded() {
        let picked = hero.roll_action(lock);
        if picked.outcome.succeeded() {
            hero.gain_teacher(teacher);
        }
        attempt = hero.attempt(Trial::Lock(teacher), picked);
    } else {
        attempt.harm = hero.suffer(&hero.catalog[rules.traps].outcomes[outcome], trap.grade);
    }
    hero.report(attempt);
}

impl<'a> Hero<'a> {
    /// The percent of the usual DP and fee that a rank of a list costs.
    pub fn tuition_share(&self, list: Id<SpellList>, rank: u16) -> u8 {
        let circle = self.catalog.rules.power.circle(rank);
        let teaches = |&teacher: &Id<Teacher>| {
            self.catalog[teacher]
                .teaches
                .iter()
                .any(|&(taught, highest)| taught == list && circle <= highest.into())
        };
        let rules = self.catalog.companions.scriptorium.as_ref();
        rules
            .filter(|_| self.scriptorium.teachers.iter().any(teaches))
            .map_or(100, |rules| rules.taught_share)
    }

    /// The rolls for its trap and then its lock.
    pub fn grimoire_checks(&self, teacher: Id<Teacher>) -> Option<[Check; 2]> {
        let (rules, &Winning::Grimoire(owner)) =
            (self.scriptorium_rules().ok()?, &self.catalog[teacher].won_by)
        else {
            return None;
        };
        Some(
            [rules.trap_skill, rules.lock_skill]
                .map(|skill| Check::plain(skill, self.catalog[owner].grade)),
        )
    }

    pub(crate) fn may_unlock(&self, teacher: Id<Teacher>) -> Verdict {
        self.scriptorium_rules()?;
        let Winning::Grimoire(owner) = self.catalog[teacher].won_by else {
            return Err(Refusal::Unavailable);
        };
        require(!self.scriptorium.teachers.contains(&teacher), Refusal::AlreadyDone)?;
        require(self.record.kills.contains_key(&owner), Refusal::Unslain(owner))
    }

    pub(super) fn quest_price(&self, teacher: Id<Teacher>) -> Result<&'a Price, Refusal> {
        let Winning::Quest(needs, price) = &self.catalog[teacher].won_by else {
            return Err(Refusal::Unavailable);
        };
        require(!self.scriptorium.teachers.contains(&teacher), Refusal::AlreadyDone)?;
        self.meets(needs).map(|()| price)
    }

    pub(super) fn finish_quest(&mut self, teacher: Id<Teacher>) {
        if let Ok(price) = self.quest_price(teacher) {
            self.pay(price);
            self.gain_teacher(teacher);
        }
    }

    fn gain_teacher(&mut self, teacher: Id<Teacher>) {
        self.scriptorium.teachers.insert(teacher);
        self.chronicle(Event::Teacher(teacher));
    }
}
