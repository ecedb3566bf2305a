//! Voyages: a pool of d10s against each hazard in turn.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Deed, HarborRules, Hazard, Help, Id, Voyage},
    rules::{
        Millis,
        pools::{D10, chance_of_passing, scaled},
    },
    sim::*,
};

/// A voyage's dice are all thrown as it sets out, so that reloading changes nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    pub voyage: Id<Voyage>,
    pub began: Millis,
    pub ends: Millis,
    /// For each hazard that is met.
    pub faces: Vec<Vec<u8>>,
    pub passed: u8,
}

/// The dice against one hazard, by where they come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roster {
    pub crew: u8,
    pub arcane: u8,
    pub hero: u8,
    /// What a die must reach.
    pub target: u8,
}

impl Roster {
    pub fn dice(self) -> u8 {
        self.crew.saturating_add(self.arcane).saturating_add(self.hero)
    }

    pub fn chance(self, hazard: &Hazard) -> f64 {
        chance_of_passing(self.dice(), self.target, hazard.scale, hazard.needed)
    }
}

pub(super) fn mind_the_ship(hero: HeroParam) {
    let mut hero = hero.open();
    let (Ok(rules), now) = (hero.harbor_rules(), hero.now) else { return };
    if let Some(passage) = hero.harbor.away.take_if(|passage| passage.ends <= now) {
        hero.make_port(passage);
    }
    hero.set_sail(rules);
}

impl Hero<'_> {
    /// One for each hazard. Mana is spent on the first hazards that can use it.
    pub fn rosters(&self, rules: &HarborRules, voyage: Id<Voyage>) -> Vec<Roster> {
        let mut mana = self.crew_level(rules.magic);
        let pool = |id| self.crew_level(id).saturating_add(self.crew_footing(rules, id));
        let roster = |hazard: &Hazard| {
            let arcane = hazard.arcane.filter(|&arcane| self.crew_level(arcane) > 0 && mana > 0);
            mana -= u8::from(arcane.is_some());
            let hero = match hazard.help {
                Some(Help::Skill(skill)) => self.value(skill) as u8 / rules.value_a_die,
                Some(Help::List(list)) => {
                    self.catalog.rules.power.circle(self.castable(list)) as u8 / rules.circles_a_die
                }
                None => 0,
            };
            let target = rules.target.saturating_add_signed(hazard.shift);
            Roster { crew: pool(hazard.skill), arcane: arcane.map_or(0, pool), hero, target }
        };
        self.catalog[voyage].hazards.iter().map(roster).collect()
    }

    /// The chance of coming home with the cargo, and the mean CP.
    pub fn voyage_prospects(&self, rules: &HarborRules, id: Id<Voyage>) -> (f64, f64) {
        let (voyage, rosters) = (&self.catalog[id], self.rosters(rules, id));
        let (through, legs) = rosters.iter().zip(&voyage.hazards).fold(
            (1.0, 1.0),
            |(reached, legs), (roster, hazard)| {
                let passed = reached * roster.chance(hazard);
                (passed, legs + passed)
            },
        );
        (through, legs * f64::from(voyage.cp))
    }

    pub(super) fn set_sail(&mut self, rules: &HarborRules) {
        let Some(id) = self.harbor.orders.filter(|_| self.harbor.away.is_none()) else { return };
        let voyage = &self.catalog[id];
        if self.may_pay(&voyage.supplies).is_err() {
            return;
        }
        self.pay(&voyage.supplies);
        let ends = self.hours_on(voyage.hours.get().into());
        let mut passage =
            Passage { voyage: id, began: self.now, ends, faces: Vec::new(), passed: 0 };
        for (roster, hazard) in self.rosters(rules, id).into_iter().zip(&voyage.hazards) {
            let faces: Vec<_> = (0..roster.dice()).map(|_| self.dice.die(D10)).collect();
            let successes = faces.iter().filter(|&&face| face >= roster.target).count();
            passage.faces.push(faces);
            if scaled(successes, hazard.scale) < hazard.needed.into() {
                break;
            }
            passage.passed += 1;
        }
        self.harbor.away = Some(passage);
    }

    fn make_port(&mut self, passage: Passage) {
        let (id, voyage) = (passage.voyage, &self.catalog[passage.voyage]);
        self.harbor.cp =
            self.harbor.cp.saturating_add(u64::from(voyage.cp) * (u64::from(passage.passed) + 1));
        self.record.add(Deed::Voyages, 1);
        if usize::from(passage.passed) >= voyage.hazards.len() {
            voyage
                .cargo
                .iter()
                .for_each(|&(item, count)| self.receive(Good::plain(item), count.into()));
            if self.harbor.sailed.insert(id) {
                self.chronicle(Event::Sailed(id));
            }
        }
        self.harbor.last = Some(passage);
    }
}
