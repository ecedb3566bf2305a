//! Sessions with a master, each of which ends in an experience roll.

use bevy::prelude::{Commands, Single};

use super::{Hall, Masters};
use crate::{
    content::{Catalog, Deed, Id, Skill, Technique},
    rules::{Millis, d20},
    sim::{
        character::Sheet,
        city::{Account, Wallet},
        companions::{
            Volley,
            throws::{Pursuing, span_of},
            value_of_ranks,
            visitor::Visit,
        },
        engine::{Refusal, Verdict, require},
        journal::Event,
        plan::{Means, Pursuit, PursuitRules},
        skills::Lesson,
    },
};

pub(super) struct Sessions;

impl PursuitRules for Sessions {
    fn cover(&self, pursuit: Pursuit) -> bool {
        matches!(pursuit, Pursuit::Session(_))
    }

    fn may_begin(&self, means: &Means, pursuit: Pursuit) -> Verdict {
        let (masters, Pursuit::Session(id)) = (Masters::of(means), pursuit) else {
            return Err(Refusal::Unavailable);
        };
        masters.is_admitted_to(id)?;
        let highest = masters.hall_rules()?.highest;
        require(masters.hall.technique(id) < highest.into(), Refusal::RankCap(highest.into()))?;
        means.funds.purse.affords(masters.session_fee(id))
    }

    fn length(&self, catalog: &Catalog, _: Pursuit) -> Option<Millis> {
        catalog.companions.hall.as_ref().map(|rules| span_of(rules.session_seconds))
    }

    fn most_fees(&self, means: &Means, pursuit: Pursuit, tries: u64) -> Option<u64> {
        let Pursuit::Session(id) = pursuit else { return None };
        Some(Masters::of(means).most_fees(id, tries))
    }
}

pub(super) fn finish_session(
    visit: Visit,
    mut hall: Single<&mut Hall>,
    mut wallet: Wallet,
    mut pursuing: Pursuing,
    mut commands: Commands,
) {
    let Sheet { catalog, skills, .. } = visit.sheet.get();
    let (Some(Pursuit::Session(id)), Some(rules)) = (pursuing.pursuit(), &catalog.companions.hall)
    else {
        return;
    };
    let masters = Masters { hall: &hall, visitor: visit.paying_from(&wallet) };
    let (fee, skill, die) =
        (masters.session_fee(id), masters.root_of(id), pursuing.rolls.dice.d20());
    let gained = masters.gains_experience(id, die);
    wallet.spend(Account::Tuition, fee);
    pursuing.plan.draw_allowance(fee);
    pursuing.rolls.did(Deed::Sessions);
    let grade = catalog.grade_for_ranks(skills.ranks(skill));
    pursuing.rolls.learn(
        Lesson::new(catalog, skill, grade, span_of(rules.session_seconds))
            .share(rules.session_share),
    );
    if gained {
        let value = *hall.values.entry(id).and_modify(|value| *value += 1).or_insert(1);
        if value == 1 && hall.may_ready(catalog, rules, id).is_ok() {
            hall.readied.insert(id);
        }
        commands.queue(Event::Technique(id, value));
    }
    pursuing.close(vec![Volley::single(true, die, gained)], gained, 0);
}

impl Masters<'_> {
    /// The hero's best among the skills that a technique grows from.
    pub fn root_of(&self, id: Id<Technique>) -> Id<Skill> {
        let Sheet { catalog, skills, .. } = self.visitor.sheet;
        *catalog[id]
            .skills
            .iter()
            .rev()
            .max_by_key(|&&skill| skills.ranks(skill))
            .expect("it was checked to name a skill")
    }

    /// Whether a session that ended on this die would raise the technique.
    pub fn gains_experience(&self, id: Id<Technique>, die: u8) -> bool {
        let technique = &self.visitor.sheet.catalog[id];
        d20::gains_experience(
            die,
            self.visitor.small_bonus(technique.stat),
            self.hall.technique(id),
            technique.difficult,
        )
    }

    /// The gold for the next session in a technique.
    pub fn session_fee(&self, id: Id<Technique>) -> u64 {
        self.most_fees(id, 1)
    }

    /// What so many sessions cost at most: each gains a point, but for the very last point.
    fn most_fees(&self, id: Id<Technique>, sessions: u64) -> u64 {
        let Ok(rules) = self.hall_rules() else { return 0 };
        let first = u64::from(self.hall.technique(id).unsigned_abs()) + 1;
        let last = first.max(rules.highest.into());
        let rising = sessions.min(last - first);
        let squares: u64 = (first..first + rising).map(|value| value * value).sum();
        let at_last = (sessions - rising).saturating_mul(last * last);
        squares.saturating_add(at_last).saturating_mul(rules.session_fee.into())
    }

    /// Whether the masters would teach it, fees apart.
    pub fn is_admitted_to(&self, id: Id<Technique>) -> Verdict {
        let Sheet { catalog, skills, .. } = self.visitor.sheet;
        let (rules, technique, root) = (self.hall_rules()?, &catalog[id], self.root_of(id));
        if technique.gated && self.visitor.value(root) < rules.mastery.into() {
            let masters = |&ranks: &u16| value_of_ranks(catalog, ranks) >= rules.mastery.into();
            return Err(Refusal::Ranks(
                root,
                (0..skills.rank_cap(root.into())).find(masters).unwrap_or(u16::MAX),
            ));
        }
        require(technique.rarity <= self.hall.leave, Refusal::NoLeave(technique.rarity))
    }
}
