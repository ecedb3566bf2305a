//! The temple's cases: spirits to cast out, and poisons to cure with one's own brews.

use bevy::prelude::Single;

use super::{Hall, Masters};
use crate::{
    content::{Case, Catalog, Deed, HallRules, Id, Item, Skill, TempleRules},
    rules::{Millis, d20, percent},
    sim::{
        city::{Account, Wallet},
        combat::Hits,
        companions::{
            Volley,
            throws::{MOST_VOLLEYS, Pursuing, span_of},
            visitor::Visit,
        },
        engine::{Dice, Refusal, Verdict, require},
        plan::{Means, Pursuit, PursuitRules},
    },
};

/// A case, and what the player chose to use in place of its antidote, if anything.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Treatment {
    /// The patient's trouble.
    pub case: Id<Case>,
    /// `None` uses the proper antidote.
    pub makeshift: Option<Id<Item>>,
}

impl From<Id<Case>> for Treatment {
    fn from(case: Id<Case>) -> Self {
        Self { case, makeshift: None }
    }
}

impl Treatment {
    /// The treatment that a pursuit is, if it is one.
    pub fn of(pursuit: Pursuit) -> Option<Self> {
        match pursuit {
            Pursuit::Case(case) => Some(case.into()),
            Pursuit::Makeshift(case, dose) => Some(Self { case, makeshift: Some(dose) }),
            _ => None,
        }
    }

    /// What one try uses up. None for a spirit.
    pub fn dose(self, catalog: &Catalog) -> Option<Id<Item>> {
        catalog[self.case].antidote.map(|right| self.makeshift.unwrap_or(right))
    }
}

/// The other cases' antidotes, which may be chosen for a poisoning.
pub fn makeshifts(catalog: &Catalog, id: Id<Case>) -> impl Iterator<Item = Id<Item>> {
    let right = catalog[id].antidote;
    let all = catalog.cases.iter().filter_map(|(_, case)| case.antidote);
    all.filter(move |&dose| right.is_some_and(|right| dose != right))
}

pub(super) struct Cases;

impl PursuitRules for Cases {
    fn cover(&self, pursuit: Pursuit) -> bool {
        Treatment::of(pursuit).is_some()
    }

    fn may_begin(&self, means: &Means, pursuit: Pursuit) -> Verdict {
        Temple(Masters::of(means)).may_treat(Treatment::of(pursuit).ok_or(Refusal::Unavailable)?)
    }

    fn length(&self, catalog: &Catalog, _: Pursuit) -> Option<Millis> {
        catalog.companions.hall.as_ref().map(|rules| span_of(rules.temple.seconds))
    }

    fn is_offered(&self, catalog: &Catalog, pursuit: Pursuit) -> bool {
        let Pursuit::Makeshift(case, dose) = pursuit else { return true };
        makeshifts(catalog, case).any(|other| other == dose)
    }

    fn material(&self, catalog: &Catalog, pursuit: Pursuit) -> Option<Id<Item>> {
        Treatment::of(pursuit)?.dose(catalog)
    }
}

pub(super) fn finish_case(
    visit: Visit,
    hero: Single<(&Hall, &mut Hits)>,
    mut wallet: Wallet,
    mut pursuing: Pursuing,
) {
    let (catalog, (hall, mut hits)) = (visit.sheet.get().catalog, hero.into_inner());
    let (Some(treatment), Some(HallRules { temple: rules, .. })) =
        (pursuing.pursuit().and_then(Treatment::of), &catalog.companions.hall)
    else {
        return;
    };
    let (temple, case) =
        (Temple(Masters { hall, visitor: visit.paying_from(&wallet) }), &catalog[treatment.case]);
    let (value, skill) = (temple.case_value(rules, treatment), temple.skill_for(rules, case));
    let volleys = match treatment.dose(catalog) {
        Some(dose) => {
            wallet.use_up(dose, 1);
            let die = pursuing.rolls.dice.d20();
            vec![Volley::single(true, die, d20::rolls_under(die, value))]
        }
        None => exorcise(&mut pursuing.rolls.dice, &mut hits, rules, value, case.power.into()),
    };
    let cured = volleys.last().is_some_and(|last| last.ours && last.successes() > 0);
    let gold = if cured { catalog.gold(case.grade, case.gold) } else { 0 };
    if cured {
        pursuing.rolls.did(Deed::CasesCured);
    }
    wallet.earn(Account::Work, gold);
    pursuing.learn(catalog, (skill, case.grade), rules.seconds, cured);
    pursuing.close(volleys, cured, gold);
}

/// The hero's chances with the temple's cases.
#[derive(Clone, Copy)]
pub struct Temple<'a>(pub Masters<'a>);

impl Temple<'_> {
    /// The power of the acolytes who have at least half the hero's skill.
    pub fn acolytes_power(&self, rules: &TempleRules) -> i32 {
        let able = rules
            .acolytes
            .iter()
            .filter(|&&(skill, _)| 2 * i32::from(skill) >= self.0.hall.technique(rules.exorcism));
        able.map(|&(_, power)| i32::from(power)).sum()
    }

    /// A brew is as potent as its brewer is skilled.
    pub fn potency_against(&self, rules: &TempleRules, treatment: impl Into<Treatment>) -> i32 {
        let wrong = treatment.into().makeshift.is_some();
        self.0.visitor.value(rules.brewing)
            * if wrong { rules.wrong_antidote_share.into() } else { 100 }
            / 100
    }

    /// What the hero's die must not pass.
    pub fn case_value(&self, rules: &TempleRules, treatment: impl Into<Treatment>) -> i32 {
        let (Masters { hall, visitor }, treatment) = (self.0, treatment.into());
        let case = &visitor.sheet.catalog[treatment.case];
        let ours = match case.antidote {
            Some(_) => i32::from(rules.even_odds) + self.potency_against(rules, treatment),
            None => {
                hall.technique(rules.exorcism)
                    + visitor.small_bonus(rules.power_stat)
                    + self.acolytes_power(rules)
            }
        };
        ours - i32::from(case.power)
    }

    /// The exact chance that the treatment works, from 0 to 1.
    pub fn chance_to_cure(&self, rules: &TempleRules, treatment: impl Into<Treatment>) -> f64 {
        let treatment = treatment.into();
        let (case, value) =
            (&self.0.visitor.sheet.catalog[treatment.case], self.case_value(rules, treatment));
        match case.antidote {
            Some(_) => d20::chance_under(value),
            None => d20::chance_to_outlast(value, case.power.into(), rules.strikes_borne.get()),
        }
    }

    fn skill_for(&self, rules: &TempleRules, case: &Case) -> Id<Skill> {
        if case.antidote.is_some() { rules.brewing } else { self.0.root_of(rules.exorcism) }
    }

    fn may_treat(&self, treatment: Treatment) -> Verdict {
        let (rules, Masters { hall, visitor }) = (&self.0.hall_rules()?.temple, self.0);
        let (catalog, case) = (visitor.sheet.catalog, &visitor.sheet.catalog[treatment.case]);
        visitor.sheet.requirements.may_enter(catalog.rules.temple)?;
        visitor.is_ready_for(self.skill_for(rules, case), case.grade)?;
        match treatment.dose(catalog) {
            Some(dose) => visitor.funds.pack.has(dose, 1),
            None => require(hall.technique(rules.exorcism) > 0, Refusal::Untrained(rules.exorcism)),
        }
    }
}

/// The spirit strikes, then the hero tries, until one has had enough.
fn exorcise(
    dice: &mut Dice,
    hits: &mut Hits,
    rules: &TempleRules,
    value: i32,
    power: i32,
) -> Vec<Volley> {
    let (mut volleys, mut strikes) = (Vec::new(), 0);
    for (ours, under) in [(false, power), (true, value)].into_iter().cycle().take(MOST_VOLLEYS) {
        let die = dice.d20();
        let succeeded = d20::rolls_under(die, under);
        volleys.push(Volley::single(ours, die, succeeded));
        strikes += u8::from(succeeded && !ours);
        if (succeeded && ours) || strikes == rules.strikes_borne.get() {
            break;
        }
    }
    hits.wound(percent(hits.max().into(), u16::from(rules.wound) * u16::from(strikes)));
    volleys
}
