//! Scrolls, staves, wands and runes. Each rolls its own skill against the item's grade.

use arrayvec::ArrayVec;
use strum::VariantArray;

use crate::{
    content::{Deed, Id, Item, Magic, Slot, Spell},
    rules::{Difficulty, Outcome},
    sim::*,
};

pub(in crate::sim) fn finish_inscription(hero: HeroParam) {
    let mut hero = hero.open();
    let Action::Inscribe(rune) = hero.doing.action else { return };
    let Ok(slot) = hero.may_inscribe(rune) else { return };
    let maneuver = hero.roll_action(hero.inscription_check(rune));
    if maneuver.outcome != Outcome::Failure {
        hero.pack.take_plainest(rune, 1);
    }
    if maneuver.outcome.succeeded() {
        hero.equipment.worn.entry(slot).and_modify(|good| good.rune = Some(rune));
        hero.record.add(Deed::Inscriptions, 1);
        hero.chronicle(Event::Inscribed(rune));
    }
    hero.report(hero.attempt(Trial::Inscription(rune), maneuver));
}

impl Hero<'_> {
    /// The roll that gets the magic out of an item.
    pub fn device_check(&self, item: Id<Item>) -> Check {
        let (rules, item) = (&self.catalog.rules, &self.catalog[item]);
        let skill = match item.magic {
            Some(Magic::Charged(..)) => rules.skills.wands,
            Some(Magic::Rune(_)) => rules.skills.waking,
            Some(Magic::Scroll(_)) | None => rules.skills.scrolls,
        };
        Check { difficulty: rules.device_difficulty, ..Check::plain(skill, item.grade) }
    }

    pub fn inscription_check(&self, rune: Id<Item>) -> Check {
        let skill = self.catalog.rules.skills.inscribing;
        Check { skill, difficulty: Difficulty::Medium, ..self.device_check(rune) }
    }

    pub(crate) fn may_inscribe(&self, rune: Id<Item>) -> Result<Slot, Refusal> {
        let Some(Magic::Rune(slot)) = self.catalog[rune].magic else {
            return Err(Refusal::Unavailable);
        };
        require(self.pack.count(rune) > 0, Refusal::Materials(rune, 1))?;
        require(self.worn(slot)?.rune != Some(rune), Refusal::AlreadyDone).map(|()| slot)
    }

    /// Each staff and wand in hand, with its spell and the charges that it can hold.
    pub fn charged_gear(&self) -> impl Iterator<Item = (Slot, Id<Spell>, u8)> {
        self.equipment.worn.iter().filter_map(|(&slot, good)| {
            match self.catalog[good.item].magic? {
                Magic::Charged(spell, charges) => Some((slot, spell, charges.get())),
                _ => None,
            }
        })
    }

    /// The PP that one charge takes.
    pub fn charge_cost(&self, spell: Id<Spell>) -> u32 {
        self.economised(self.catalog[spell].number.into())
    }

    pub(crate) fn recharge_gear(&mut self) {
        for index in 0..self.derived.charged.len() {
            let (slot, spell, most) = self.derived.charged[index];
            if self.equipment.charges(slot) >= most {
                continue;
            }
            let (realm, cost) = (self.catalog.realm_of(spell), self.charge_cost(spell));
            while self.equipment.charges(slot) < most && self.body().pools[realm].current() >= cost
            {
                self.body_mut().pools[realm].lose(cost.into());
                *self.equipment.charges.entry(slot).or_default() += 1;
            }
        }
    }

    /// Whether there is a scroll or potion to use, or a charge to spend.
    pub fn has_ready(&self, id: Id<Item>) -> Result<(), Refusal> {
        let item = &self.catalog[id];
        match &item.gear {
            Some(gear) if item.spell().is_some() => {
                require(
                    self.worn(gear.slot).is_ok_and(|good| good.item == id),
                    Refusal::NothingWorn(gear.slot),
                )?;
                require(self.equipment.charges(gear.slot) > 0, Refusal::NoCharges)
            }
            _ => {
                require(item.is_consumable(), Refusal::Unavailable)?;
                require(self.pack.count(id) > 0, Refusal::Materials(id, 1))
            }
        }
    }

    /// An item casts at its own grade, or with its user's skill if that is better.
    pub fn device_cast(&self, item: Id<Item>, spell: Id<Spell>) -> Cast {
        let check = self.device_check(item);
        let skill = self.one_stat_bonus(check.skill).max(self.catalog[check.grade].bonus());
        self.cast_with(HERO, spell, skill, (skill, 1))
    }

    /// Spends a scroll or a charge. A plain Failure spends neither.
    pub(crate) fn activate(&mut self, item: Id<Item>) -> Maneuver {
        let maneuver = self.roll_device(item);
        if maneuver.outcome != Outcome::Failure {
            match &self.catalog[item].gear {
                Some(gear) => *self.equipment.charges.entry(gear.slot).or_default() -= 1,
                None => self.pack.take_plainest(item, 1),
            }
        }
        maneuver
    }

    fn roll_device(&mut self, item: Id<Item>) -> Maneuver {
        let check = self.device_check(item);
        self.roll(check, self.round_lesson(check.skill, check.grade))
    }

    pub(crate) fn wake_runes(&mut self) {
        let runes: ArrayVec<_, { Slot::VARIANTS.len() }> =
            self.equipment.worn.values().filter_map(|good| good.rune).collect();
        for rune in runes {
            if self.item_does_good(rune) {
                let maneuver = self.roll_device(rune);
                let is_woken = maneuver.outcome.succeeded();
                self.round.beats.push(Beat::Device(rune, maneuver));
                if is_woken {
                    self.deliver(self.item_payload(Good::plain(rune)), HERO);
                }
            }
        }
    }
}
