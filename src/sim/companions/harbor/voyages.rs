//! Voyages: a pool of d10s against each hazard in turn.

use bevy::prelude::{Commands, Res, ResMut, Single};
use serde::{Deserialize, Serialize};

use super::{Crew, Harbor};
use crate::{
    content::{Deed, HarborRules, Hazard, Help, Id, Venue, Voyage},
    rules::{
        Millis,
        pools::{D10, chance_of_passing, scaled},
    },
    sim::{
        character::{Did, Sheet},
        city::{Good, Wallet, receive},
        companions::visitor::Visit,
        engine::{Clock, Dice},
        journal::Event,
    },
};

/// A voyage's dice are all thrown as it sets out, so that reloading changes nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    /// The route being sailed.
    pub voyage: Id<Voyage>,
    /// When it began, by the game clock.
    pub began: Millis,
    /// When it will end, by the game clock.
    pub ends: Millis,
    /// For each hazard that is met.
    pub faces: Vec<Vec<u8>>,
    /// How many of its hazards are passed.
    pub passed: u8,
}

/// The dice against one hazard, by where they come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HazardDice {
    /// From the crew's traits.
    pub crew: u8,
    /// From an Arcane skill, while there is mana.
    pub arcane: u8,
    /// From the hero's own skill.
    pub hero: u8,
    /// What a die must reach.
    pub target: u8,
}

impl HazardDice {
    /// The size of the whole pool of d10s.
    pub fn dice(self) -> u8 {
        self.crew.saturating_add(self.arcane).saturating_add(self.hero)
    }

    /// The exact chance of passing the hazard, from 0 to 1.
    pub fn chance(self, hazard: &Hazard) -> f64 {
        chance_of_passing(self.dice(), self.target, hazard.scale, hazard.needed)
    }
}

impl Crew<'_> {
    /// One for each hazard. Mana is spent on the first hazards that can use it.
    pub fn hazard_dice(&self, rules: &HarborRules, voyage: Id<Voyage>) -> Vec<HazardDice> {
        let (Sheet { catalog, skills, .. }, mut mana) =
            (self.visitor.sheet, self.crew_level(rules.magic));
        let pool = |id| self.crew_level(id).saturating_add(self.crew_footing(rules, id));
        let against = |hazard: &Hazard| {
            let arcane = hazard.arcane.filter(|&arcane| self.crew_level(arcane) > 0 && mana > 0);
            mana -= u8::from(arcane.is_some());
            let hero = match hazard.help {
                Some(Help::Skill(skill)) => self.visitor.value(skill) as u8 / rules.value_a_die,
                Some(Help::List(list)) => {
                    catalog.rules.power.circle(skills.castable(list)) as u8 / rules.circles_a_die
                }
                None => 0,
            };
            HazardDice {
                crew: pool(hazard.skill),
                arcane: arcane.map_or(0, pool),
                hero,
                target: rules.target.saturating_add_signed(hazard.shift),
            }
        };
        catalog[voyage].hazards.iter().map(against).collect()
    }

    /// The chance of coming home with the cargo, and the mean CP.
    pub fn voyage_prospects(&self, rules: &HarborRules, id: Id<Voyage>) -> (f64, f64) {
        let (voyage, pools) = (&self.visitor.sheet.catalog[id], self.hazard_dice(rules, id));
        let (through, legs) = pools.iter().zip(&voyage.hazards).fold(
            (1.0, 1.0),
            |(reached, legs), (pool, hazard)| {
                let passed = reached * pool.chance(hazard);
                (passed, legs + passed)
            },
        );
        (through, legs * f64::from(voyage.cp))
    }
}

/// A run condition.
pub(super) fn has_orders(harbor: Single<&Harbor>) -> bool {
    harbor.orders.is_some() && harbor.away.is_none()
}

pub(super) fn set_sail(
    visit: Visit,
    mut harbor: Single<&mut Harbor>,
    mut wallet: Wallet,
    mut dice: ResMut<Dice>,
) {
    let (Sheet { catalog, now, sky, .. }, crew) =
        (visit.sheet.get(), Crew { harbor: &harbor, visitor: visit.paying_from(&wallet) });
    let (Ok(rules), Some(id), None) = (crew.harbor_rules(), harbor.orders, &harbor.away) else {
        return;
    };
    let (voyage, pools) = (&catalog[id], crew.hazard_dice(rules, id));
    if wallet.funds().may_pay(&voyage.supplies).is_err() {
        return;
    }
    wallet.pay(&voyage.supplies);
    let ends = sky.calendar.hours_on(voyage.hours.get().into());
    let mut passage = Passage { voyage: id, began: now, ends, faces: Vec::new(), passed: 0 };
    for (pool, hazard) in pools.into_iter().zip(&voyage.hazards) {
        let faces: Vec<_> = (0..pool.dice()).map(|_| dice.die(D10)).collect();
        let successes = faces.iter().filter(|&&face| face >= pool.target).count();
        passage.faces.push(faces);
        if scaled(successes, hazard.scale) < hazard.needed.into() {
            break;
        }
        passage.passed += 1;
    }
    harbor.away = Some(passage);
}

/// A run condition.
pub(super) fn is_due(harbor: Single<&Harbor>, clock: Res<Clock>) -> bool {
    harbor.away.as_ref().is_some_and(|passage| passage.ends <= clock.now)
}

pub(super) fn make_port(visit: Visit, mut harbor: Single<&mut Harbor>, mut commands: Commands) {
    let catalog = visit.sheet.get().catalog;
    let Some(passage) =
        visit.rules(Venue::Harbor, &catalog.companions.harbor).and_then(|_| harbor.away.take())
    else {
        return;
    };
    let (id, voyage) = (passage.voyage, &catalog[passage.voyage]);
    harbor.cp = harbor.cp.saturating_add(u64::from(voyage.cp) * (u64::from(passage.passed) + 1));
    commands.write_message(Did(Deed::Voyages, 1));
    if usize::from(passage.passed) >= voyage.hazards.len() {
        for &(item, count) in &voyage.cargo {
            commands.run_system_cached_with(receive, (Good::plain(item), count.into()));
        }
        if harbor.sailed.insert(id) {
            commands.queue(Event::Sailed(id));
        }
    }
    harbor.last = Some(passage);
}
