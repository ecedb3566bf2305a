//! Which spells the hero can cast, and at what cost.

use enum_map::EnumMap;

use crate::{
    content::{Aspect, Effect, Element, Id, Role, Spell, SpellList},
    rules::{Realm, eased},
    sim::*,
};

/// "The best ward" is one of so many of the highest known, so that wards never take every round.
const WARDS_CONSIDERED: usize = 3;
/// What a condition or penalty riding on a damaging spell counts as, in power.
const RIDER_WORTH: u32 = 20;

/// A castable spell, with what tactics need to weigh it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Known {
    pub spell: Id<Spell>,
    pub realm: Realm,
    /// Before Economy.
    pub cost: u32,
    pub worth: u32,
    pub element: Option<Element>,
    /// It would hurt any foe, so tactics need not look for one.
    pub sure: bool,
}

impl Hero<'_> {
    /// The lower of a list's earned and licensed ranks.
    pub fn castable(&self, list: Id<SpellList>) -> u16 {
        let study = self.study(list);
        study.ranks.total().min(study.licence.number).min(self.catalog[list].last_number())
    }

    pub fn knows(&self, spell: Id<Spell>) -> bool {
        self.catalog[spell].number <= self.castable(self.catalog[spell].list)
    }

    pub fn known_spells(&self) -> impl Iterator<Item = Id<Spell>> {
        self.catalog
            .lists
            .iter()
            .flat_map(|(id, list)| list.spells.iter().copied().take(self.castable(id).into()))
    }

    /// Ranks past the last spell.
    pub fn potency(&self, list: Id<SpellList>) -> u16 {
        self.ranks(list).saturating_sub(self.catalog[list].last_number())
    }

    fn listed_cost(&self, spell: Id<Spell>) -> u32 {
        let spell = &self.catalog[spell];
        self.catalog.rules.power.cost(spell.number, self.potency(spell.list))
    }

    pub(crate) fn economised(&self, cost: u32) -> u32 {
        eased(cost.into(), self.aspect(Aspect::Economy)) as u32
    }

    pub fn spell_cost(&self, spell: Id<Spell>) -> u32 {
        self.economised(self.listed_cost(spell))
    }

    pub fn has_power_for(&self, spell: Id<Spell>) -> Result<(), Refusal> {
        let (realm, cost) = (self.catalog.realm_of(spell), self.spell_cost(spell));
        require(self.body().pools[realm].current() >= cost, Refusal::Power(realm, cost))
    }

    pub(crate) fn may_cast(&self, spell: Id<Spell>) -> Verdict {
        require(self.knows(spell), Refusal::NotCastable(spell))?;
        self.has_power_for(spell)
    }

    /// Whether a full pool would pay for the spell.
    pub(crate) fn may_drill(&self, spell: Id<Spell>) -> Verdict {
        require(self.knows(spell), Refusal::NotCastable(spell))?;
        let (realm, cost) = (self.catalog.realm_of(spell), self.spell_cost(spell));
        require(self.body().pools[realm].max() >= cost, Refusal::Power(realm, cost))
    }

    /// The known spells for each purpose, best first.
    pub(crate) fn repertoire(&self) -> EnumMap<Role, Vec<Known>> {
        let mut repertoire = EnumMap::<Role, Vec<Known>>::default();
        for id in self.known_spells() {
            let spell = &self.catalog[id];
            let Some(role) = spell.role() else { continue };
            let element =
                spell.effects.iter().find_map(|effect| effect.damage()).map(|(element, _)| element);
            let worth =
                if element.is_some() { self.damage_worth(spell) } else { spell.number.into() };
            let (realm, cost) = (self.catalog.realm_of(id), self.listed_cost(id));
            let sure = element.is_some() && spell.is_hostile() && spell.only.is_none();
            repertoire[role].push(Known { spell: id, realm, cost, worth, element, sure });
        }
        for known in repertoire.values_mut() {
            known.sort_by_key(|known| std::cmp::Reverse(known.worth));
        }
        repertoire[Role::Ward].truncate(WARDS_CONSIDERED + self.derived.knacks.wards);
        repertoire
    }

    fn damage_worth(&self, spell: &Spell) -> u32 {
        let rounds = spell.seconds / u32::from(self.catalog.rules.seconds.round.get());
        let worth = |effect: &Effect| match *effect {
            Effect::Wound(_, power) => u32::from(power).saturating_mul(rounds.min(100)) / 2,
            other => other.damage().map_or(RIDER_WORTH, |(_, power)| power.into()),
        };
        spell.effects.iter().map(worth).sum()
    }
}
