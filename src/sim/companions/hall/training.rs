//! Sessions with a master, each of which ends in an experience roll.

use crate::{
    content::{Deed, Id, Skill, Technique},
    rules::d20,
    sim::*,
};

pub(super) fn finish_session(hero: HeroParam) {
    let mut hero = hero.open();
    let (Some(pursuit @ Pursuit::Session(id)), Ok(rules)) = (hero.pursuit(), hero.hall_rules())
    else {
        return;
    };
    let (fee, skill, die) = (hero.session_fee(id), hero.root_of(id), hero.d20());
    let gained = hero.gains_experience(id, die);
    hero.spend(Account::Tuition, fee);
    hero.plan.draw_allowance(fee);
    hero.record.add(Deed::Sessions, 1);
    let grade = hero.catalog.grade_for_ranks(hero.ranks(skill));
    hero.learn(
        hero.lesson(skill, grade, hero.length_of(hero.doing.action)).share(rules.session_share),
    );
    if gained {
        let value = hero.hall.values.entry(id).or_default();
        *value += 1;
        let value = *value;
        if value == 1 && hero.may_ask_masters(HallRequest::Ready(id, true)).is_ok() {
            hero.hall.readied.insert(id);
        }
        hero.derived.stale = true;
        hero.chronicle(Event::Technique(id, value));
    }
    hero.close_pursuit(pursuit, vec![Volley::single(true, die, gained)], gained, 0);
}

impl Hero<'_> {
    /// The hero's best among the skills that a technique grows from.
    pub fn root_of(&self, id: Id<Technique>) -> Id<Skill> {
        let skills = self.catalog[id].skills.iter().rev();
        *skills.max_by_key(|&&skill| self.ranks(skill)).expect("it was checked to name a skill")
    }

    pub fn gains_experience(&self, id: Id<Technique>, die: u8) -> bool {
        let technique = &self.catalog[id];
        d20::gains_experience(
            die,
            self.small_bonus(technique.stat),
            self.technique(id),
            technique.difficult,
        )
    }

    pub fn session_fee(&self, id: Id<Technique>) -> u64 {
        self.most_fees(id, 1)
    }

    /// What so many sessions cost at most: each gains a point, but for the very last point.
    pub(crate) fn most_fees(&self, id: Id<Technique>, sessions: u64) -> u64 {
        let Ok(rules) = self.hall_rules() else { return 0 };
        let first = u64::from(self.technique(id).unsigned_abs()) + 1;
        let last = first.max(rules.highest.into());
        let rising = sessions.min(last - first);
        let squares: u64 = (first..first + rising).map(|value| value * value).sum();
        let at_last = (sessions - rising).saturating_mul(last * last);
        squares.saturating_add(at_last).saturating_mul(rules.session_fee.into())
    }

    /// Whether the masters would teach it, fees apart.
    pub fn is_admitted_to(&self, id: Id<Technique>) -> Result<(), Refusal> {
        let (rules, technique, root) = (self.hall_rules()?, &self.catalog[id], self.root_of(id));
        if technique.gated && self.value(root) < rules.mastery.into() {
            let masters = |&ranks: &u16| self.value_of_ranks(ranks) >= rules.mastery.into();
            return Err(Refusal::Ranks(
                root,
                (0..self.rank_cap(root.into())).find(masters).unwrap_or(u16::MAX),
            ));
        }
        require(technique.rarity <= self.hall.leave, Refusal::NoLeave(technique.rarity))
    }

    pub(crate) fn may_train(&self, id: Id<Technique>) -> Verdict {
        self.is_admitted_to(id)?;
        let highest = self.hall_rules()?.highest;
        require(self.technique(id) < highest.into(), Refusal::RankCap(highest.into()))?;
        self.affords(self.session_fee(id))
    }
}
