//! Questions that take more than one of the catalog's tables to answer.

use enum_map::EnumMap;

use super::{
    Ability, Affinity, Catalog, Class, Critical, Dungeon, Effect, Element, Grade, Id, Item,
    Licence, ListTerms, Occasion, Severity, Skill, Spell, SpellList,
};
use crate::rules::{ManeuverOdds, Millis, Realm, SECOND, percent};

/// The answers that every roll or round asks for, worked out once.
#[derive(Debug, Default)]
pub(super) struct CrossReferences {
    /// By class, and then by skill.
    affinities: Vec<Vec<Affinity>>,
    trained_by: EnumMap<Occasion, Vec<Id<Skill>>>,
    common_abilities: Vec<Id<Ability>>,
}

impl CrossReferences {
    pub fn of(catalog: &Catalog) -> Self {
        let skills = || catalog.skills.iter();
        let of_class = |(_, class): (_, &Class)| {
            skills().map(|(id, skill)| class.affinity(id, skill)).collect()
        };
        let on = |occasion| {
            skills()
                .filter(|(_, skill)| skill.trained_by == Some(occasion))
                .map(|(id, _)| id)
                .collect()
        };
        Self {
            affinities: catalog.classes.iter().map(of_class).collect(),
            trained_by: EnumMap::from_fn(on),
            common_abilities: catalog.abilities.ids().filter(|&id| catalog[id].common).collect(),
        }
    }
}

impl Catalog {
    /// How well a class takes to a skill.
    pub fn affinity(&self, class: Id<Class>, skill: Id<Skill>) -> Affinity {
        self.cross_references.affinities[class.index()][skill.index()]
    }

    /// The skills that an occasion trains a little, though they are not rolled.
    pub fn trained_by(&self, occasion: Occasion) -> &[Id<Skill>] {
        &self.cross_references.trained_by[occasion]
    }

    /// The abilities that every hero and hireling has.
    pub fn common_abilities(&self) -> &[Id<Ability>] {
        &self.cross_references.common_abilities
    }

    /// Every step of the ladder, lowest first.
    pub fn grades(&self) -> impl DoubleEndedIterator<Item = Grade> + use<> {
        (0..self.grades.len()).map(|step| Grade(step as u8))
    }

    /// The highest grade meant for no more than `ranks`.
    pub fn grade_for_ranks(&self, ranks: u16) -> Grade {
        Grade(self.grades.partition_point(|step| step.ranks <= ranks).saturating_sub(1) as u8)
    }

    /// The highest grade whose one-stat skill is worth no more than `bonus`.
    pub fn grade_for_bonus(&self, bonus: i32) -> Grade {
        Grade(self.grades.partition_point(|step| step.bonus() <= bonus).saturating_sub(1) as u8)
    }

    /// What a grade subtracts from the roll of a skill that links `stats` stats.
    pub fn challenge(&self, grade: Grade, stats: usize) -> i32 {
        let step = &self[grade];
        step.rank_bonus + stats as i32 * step.stat_bonus + i32::from(self.rules.challenge_base)
            - i32::from(step.mercy)
    }

    /// `share` percent of a grade's gold.
    pub fn gold(&self, grade: Grade, share: u16) -> u64 {
        percent(self[grade].gold.into(), share)
    }

    /// The exact odds of a maneuver with this added to the roll.
    pub fn odds(&self, modifier: i32) -> ManeuverOdds {
        self.rules.maneuver.odds(&self.rolls, modifier)
    }

    /// The Board's terms for a spell.
    pub fn licence(&self, spell: Id<Spell>) -> &Licence {
        &self.rules.licences[usize::from(self[spell].number) - 1]
    }

    /// What a list's ranks cost a class, and how many it may have.
    pub fn list_terms(&self, class: Id<Class>, list: Id<SpellList>) -> ListTerms {
        let class = &self[class];
        let access = class.access(list, &self[list]);
        let usual = self.rules.lists[access];
        ListTerms {
            dp: class.list_dp.get(&access).copied().unwrap_or(usual.dp),
            rank_cap: usual.rank_cap.min(class.list_cap.unwrap_or(u16::MAX)),
            ..usual
        }
    }

    /// The realm of the spell's list, whose pool pays for it.
    pub fn realm_of(&self, spell: Id<Spell>) -> Realm {
        self[self[spell].list].realm
    }

    /// The skill behind the spells of this one's realm.
    pub fn lists_skill(&self, spell: Id<Spell>) -> Id<Skill> {
        self.rules.realms[self.realm_of(spell)].lists_skill
    }

    /// An item's own effects, or those of the spell that it casts.
    pub fn effects_of(&self, item: Id<Item>) -> &[Effect] {
        self[item].spell().map_or(&self[item].effects, |spell| &self[spell].effects)
    }

    /// The real length of one round of a fight.
    pub fn round(&self) -> Millis {
        Millis::from(self.rules.seconds.round.get()) * SECOND
    }

    /// The results from which such a critical is drawn.
    pub fn criticals_of(&self, element: Element, severity: Severity) -> &[Critical] {
        let table = self.criticals.iter().find(|(_, table)| table.element == element);
        &table.expect("every element was checked to have a table").1.results[severity]
    }

    /// The points that a floor adds to its monsters.
    pub fn added_at(&self, dungeon: Id<Dungeon>, depth: u16) -> i32 {
        i32::from(self[dungeon].endless)
            * i32::from(depth)
            * i32::from(self.rules.combat.endless_step)
    }

    /// The grade of a floor, with what is added to its monsters counted in.
    pub fn grade_at(&self, dungeon: Id<Dungeon>, depth: u16) -> Grade {
        let (listed, added) = (self[dungeon].floor(depth).grade, self.added_at(dungeon, depth));
        if added == 0 {
            return listed;
        }
        self.grade_for_bonus(self[listed].bonus() + added)
    }
}
