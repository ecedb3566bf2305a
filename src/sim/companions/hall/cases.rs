//! The temple's cases: spirits to cast out, and poisons to cure with one's own brews.

use crate::{
    content::{Case, Deed, Id, Item, TempleRules},
    rules::{d20, percent},
    sim::*,
};

pub(super) fn finish_case(hero: HeroParam) {
    let mut hero = hero.open();
    let (Some(pursuit), Ok(rules)) = (hero.pursuit(), hero.hall_rules()) else { return };
    let Some(treatment) = pursuit.treatment() else { return };
    let (rules, case) = (&rules.temple, &hero.catalog[treatment.case]);
    let value = hero.case_value(rules, treatment);
    let (volleys, skill) = match hero.dose_for(treatment) {
        Some(dose) => {
            hero.pack.take_plainest(dose, 1);
            let die = hero.d20();
            (vec![Volley::single(true, die, d20::rolls_under(die, value))], rules.brewing)
        }
        None => (hero.exorcise(rules, value, case.power.into()), hero.root_of(rules.exorcism)),
    };
    let cured = volleys.last().is_some_and(|last| last.ours && last.successes() > 0);
    let gold = if cured { hero.catalog.gold(case.grade, case.gold) } else { 0 };
    if cured {
        hero.record.add(Deed::CasesCured, 1);
    }
    hero.earn(Account::Work, gold);
    hero.learn_from_pursuit(skill, case.grade, cured);
    hero.close_pursuit(pursuit, volleys, cured, gold);
}

impl Hero<'_> {
    /// The power of the acolytes who have at least half the hero's skill.
    pub fn acolytes_power(&self, rules: &TempleRules) -> i32 {
        let able = rules
            .acolytes
            .iter()
            .filter(|&&(skill, _)| 2 * i32::from(skill) >= self.technique(rules.exorcism));
        able.map(|&(_, power)| i32::from(power)).sum()
    }

    /// What one try uses up. None for a spirit.
    pub fn dose_for(&self, treatment: Treatment) -> Option<Id<Item>> {
        self.catalog[treatment.case].antidote.map(|right| treatment.makeshift.unwrap_or(right))
    }

    /// The other cases' antidotes, which may be chosen for a poisoning.
    pub fn makeshifts(&self, id: Id<Case>) -> impl Iterator<Item = Id<Item>> {
        let right = self.catalog[id].antidote;
        let all = self.catalog.cases.iter().filter_map(|(_, case)| case.antidote);
        all.filter(move |&dose| right.is_some_and(|right| dose != right))
    }

    /// A brew is as potent as its brewer is skilled.
    pub fn potency_against(&self, rules: &TempleRules, treatment: impl Into<Treatment>) -> i32 {
        let wrong = treatment.into().makeshift.is_some();
        self.value(rules.brewing) * if wrong { rules.wrong_antidote_share.into() } else { 100 }
            / 100
    }

    /// What the hero's die must not pass.
    pub fn case_value(&self, rules: &TempleRules, treatment: impl Into<Treatment>) -> i32 {
        let treatment = treatment.into();
        let case = &self.catalog[treatment.case];
        let ours = match case.antidote {
            Some(_) => i32::from(rules.even_odds) + self.potency_against(rules, treatment),
            None => {
                self.technique(rules.exorcism)
                    + self.small_bonus(rules.power_stat)
                    + self.acolytes_power(rules)
            }
        };
        ours - i32::from(case.power)
    }

    pub fn chance_to_cure(&self, rules: &TempleRules, treatment: impl Into<Treatment>) -> f64 {
        let treatment = treatment.into();
        let (case, value) = (&self.catalog[treatment.case], self.case_value(rules, treatment));
        match case.antidote {
            Some(_) => d20::chance_under(value),
            None => d20::chance_to_outlast(value, case.power.into(), rules.strikes_borne.get()),
        }
    }

    pub(crate) fn may_treat(&self, treatment: Treatment) -> Verdict {
        let rules = &self.hall_rules()?.temple;
        self.may_enter(self.catalog.rules.temple)?;
        let (case, exorcist) = (&self.catalog[treatment.case], self.technique(rules.exorcism) > 0);
        let skill =
            if case.antidote.is_some() { rules.brewing } else { self.root_of(rules.exorcism) };
        let ranks = self.catalog[case.grade].opens_at;
        require(self.ranks(skill) >= ranks, Refusal::Ranks(skill, ranks))?;
        match self.dose_for(treatment) {
            Some(dose) => require(self.pack.count(dose) > 0, Refusal::Materials(dose, 1)),
            None => require(exorcist, Refusal::Untrained(rules.exorcism)),
        }
    }

    /// The spirit strikes, then the hero tries, until one has had enough.
    fn exorcise(&mut self, rules: &TempleRules, value: i32, power: i32) -> Vec<Volley> {
        let (mut volleys, mut strikes) = (Vec::new(), 0);
        for (ours, under) in [(false, power), (true, value)].into_iter().cycle().take(MOST_VOLLEYS)
        {
            let die = self.d20();
            let succeeded = d20::rolls_under(die, under);
            volleys.push(Volley::single(ours, die, succeeded));
            strikes += u8::from(succeeded && !ours);
            if (succeeded && ours) || strikes == rules.strikes_borne.get() {
                break;
            }
        }
        let hits = &mut self.body_mut().hits;
        let wounds = percent(hits.max().into(), u16::from(rules.wound) * u16::from(strikes));
        let wounds = wounds.min(hits.current().saturating_sub(1).into());
        hits.lose(wounds);
        volleys
    }
}
