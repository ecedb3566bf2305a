//! A hero's researched list, as part of a catalog of their own.
//!
//! Every catalog keeps a blank, unlisted place for it, so that a save can name its spells.

use std::sync::Arc;

use super::{
    Catalog, Colour, Content, Design, Icon, Id, ListClass, RESEARCHED_SPELLS, Spell, SpellDesign,
    SpellKind, SpellList, Target, Text,
};
use crate::rules::Realm;

pub(super) const OWN_LIST: &str = "researched";

pub(super) fn own_spell_key(number: usize) -> String {
    format!("{OWN_LIST}_{number}")
}

fn words(text: &str) -> Text {
    Text::try_from(text.to_owned())
        .or_else(|_| Text::try_from("Unnamed".to_owned()))
        .expect("that is not empty")
}

impl Catalog {
    /// The researched list. It has no spells until there is one.
    pub fn own_list(&self) -> Id<SpellList> {
        self.find(OWN_LIST).expect("its id is declared")
    }

    pub(super) fn reserve_own_list(&mut self) {
        let list = SpellList {
            id: words(OWN_LIST),
            name: words(""),
            icon: Icon(' '),
            colour: Colour(0, 0, 0),
            realm: Realm::Essence,
            class: ListClass::Open,
            text: words("Your own work, in your own hand."),
            spells: Vec::new(),
        };
        let spells = (1..=RESEARCHED_SPELLS).map(|number| Spell {
            id: words(&own_spell_key(number)),
            name: words(""),
            icon: list.icon,
            kind: SpellKind::Utility,
            target: Target::Caster,
            only: None,
            effects: Vec::new(),
            seconds: 0,
            text: list.text.clone(),
            list: Id::at(self.lists.ids().len()),
            number: 1,
        });
        self.spells.reserve(spells.collect());
        self.lists.reserve(vec![list]);
    }
}

impl Content {
    /// The same content, with this design as its researched list, or with none.
    pub fn with_own_list(&self, design: Option<&Design>) -> Self {
        let (id, rules) = (self.own_list(), self.companions.scriptorium.as_ref());
        let design = design.zip(rules);
        if design.is_none() && self[id].spells.is_empty() {
            return self.clone();
        }
        let mut catalog = Catalog::clone(self);
        let mut list = SpellList { spells: Vec::new(), ..self[id].clone() };
        if let Some((design, rules)) = design {
            (list.name, list.realm) = (words(&design.name), design.realm);
            (list.icon, list.colour) = (rules.research.icon, rules.research.colour);
            for (spell, number) in design.spells.iter().zip(1..) {
                let id = self.find(&own_spell_key(number)).expect("its id is declared");
                catalog.spells.replace(
                    id,
                    self.compose(spell, Spell { number: number as u16, ..self[id].clone() }),
                );
                list.spells.push(id);
            }
        }
        catalog.lists.replace(id, list);
        catalog.lists.show_reserved(design.is_some());
        catalog.spells.show_reserved(design.is_some());
        Self(Arc::new(catalog))
    }

    fn compose(&self, design: &SpellDesign, blank: Spell) -> Spell {
        let (effects, target) =
            (design.effects(self), design.target(self).unwrap_or(Target::Caster));
        let kind = match target {
            Target::Foe if effects.iter().any(|effect| effect.damage().is_some()) => {
                SpellKind::Bolt
            }
            Target::Foe | Target::AllFoes => SpellKind::Ball,
            Target::Caster if effects.iter().all(|effect| effect.helps_in_the_city()) => {
                SpellKind::Utility
            }
            Target::Caster => SpellKind::Defensive,
        };
        let icon = design.motifs.first().map_or(blank.icon, |&(motif, _)| self[motif].icon);
        Spell {
            name: words(&design.name),
            icon,
            kind,
            target,
            effects,
            seconds: design.seconds(self),
            ..blank
        }
    }
}
