//! All the content, read from its files.

use std::{collections::BTreeMap, ops::Index, sync::Arc};

use bevy::prelude::{Deref, Resource};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use strum::VariantArray;

use super::{
    Ability, Answer, Blessing, Case, Category, Class, ClassPath, Companions, Consequences,
    CrewTrait, CriticalTable, District, Dungeon, Entry, Fumbles, Goal, Grade, GradeStep, Heist, Id,
    Item, Medal, Merchant, Monster, Motif, PacingTarget, Playbook, Problem, Problems,
    RESEARCHED_SPELLS, Rival, School, Skill, Spell, SpellList, Status, Table, Talent, Task,
    Teacher, Technique, Text, Tuning, Venue, Voyage, Weather,
    autoplayer::AUTOPLAYER_FILE,
    id::Names,
    lookup::CrossReferences,
    own_list::{OWN_LIST, own_spell_key},
    parse,
    validate::validate,
};
use crate::rules::RollOdds;

pub(super) const RULES_FILE: &str = "rules.ron";
pub(super) const FUMBLES_FILE: &str = "fumbles.ron";
pub(super) const GRADES_FILE: &str = "grades.ron";

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The catalog as a resource, shared by the window and every simulated world.
#[derive(Clone, Resource, Deref)]
pub struct Content(pub Arc<Catalog>);

/// Declares each table once: its field, which also names its file or folder, its type and its kind.
macro_rules! tables {
    ($($field:ident: $entry:ty = $kind:literal,)*) => {
        /// Read-only content in which every id leads somewhere.
        #[derive(Clone, Debug)]
        pub struct Catalog {
            /// Every constant of the rules.
            pub rules: Arc<Tuning>,
            /// The rules of those companion systems that the content has.
            pub companions: Arc<Companions>,
            /// The exact odds of the open-ended die.
            pub rolls: RollOdds,
            /// What a fumbled blow or spell does.
            pub fumbles: Arc<Fumbles>,
            /// Every spell list.
            pub lists: Table<SpellList>,
            /// The spells of every list.
            pub spells: Table<Spell>,
            $(
                #[doc = concat!("Every ", $kind, ".")]
                pub $field: Table<$entry>,
            )*
            pub(crate) autoplayer: Arc<Playbook>,
            pub(super) grades: Vec<GradeStep>,
            pub(super) cross_references: Arc<CrossReferences>,
            names: Arc<Names>,
        }

        const TABLES: &[(&str, &str)] = &[$((stringify!($field), $kind),)*];

        $(tables!(@entry $field, $entry, $kind);)*

        impl Reader<'_> {
            fn catalog(&mut self) -> Option<Catalog> {
                let (lists, spells) = self.lists();
                $(let $field = self.table(stringify!($field));)*
                let companions = self.companions();
                let autoplayer = self.autoplayer();
                let grades = self.required(GRADES_FILE);
                let fumbles = self.required(FUMBLES_FILE);
                let rules: Tuning = self.required(RULES_FILE)?;
                Some(Catalog {
                    rolls: RollOdds::new(self.playable_die(&rules)?),
                    rules: Arc::new(rules),
                    companions: Arc::new(companions),
                    lists,
                    spells,
                    $($field,)*
                    fumbles: Arc::new(fumbles?),
                    autoplayer: Arc::new(autoplayer?),
                    grades: grades?,
                    cross_references: Arc::default(),
                    names: Arc::default(),
                })
            }
        }
    };
    (@entry $field:ident, $entry:ty, $kind:literal) => {
        impl Entry for $entry {
            const KIND: &'static str = $kind;
        }

        impl Index<Id<$entry>> for Catalog {
            type Output = $entry;

            fn index(&self, id: Id<$entry>) -> &$entry {
                &self.$field[id]
            }
        }
    };
}

tables! {
    categories: Category = "category",
    skills: Skill = "skill",
    classes: Class = "class",
    districts: District = "district",
    weather: Weather = "weather",
    consequences: Consequences = "set of consequences",
    items: Item = "item",
    tasks: Task = "task",
    heists: Heist = "heist",
    blessings: Blessing = "blessing",
    medals: Medal = "medal",
    monsters: Monster = "monster",
    abilities: Ability = "ability",
    statuses: Status = "status",
    paths: ClassPath = "path",
    answers: Answer = "answer",
    dungeons: Dungeon = "dungeon",
    schools: School = "school",
    criticals: CriticalTable = "critical table",
    pacing: PacingTarget = "pacing target",
    leads: Goal = "lead",
    teachers: Teacher = "teacher",
    motifs: Motif = "motif",
    techniques: Technique = "technique",
    merchants: Merchant = "merchant",
    cases: Case = "case",
    talents: Talent = "talent",
    rivals: Rival = "rival",
    crew: CrewTrait = "crew trait",
    voyages: Voyage = "voyage",
}
tables!(@entry lists, SpellList, "spell list");
tables!(@entry spells, Spell, "spell");

impl Index<Grade> for Catalog {
    type Output = GradeStep;

    fn index(&self, grade: Grade) -> &GradeStep {
        &self.grades[usize::from(grade.0)]
    }
}

impl Catalog {
    /// Reads the files twice: for the ids that they declare, then whole.
    pub fn from_files(files: &Files) -> Result<Self, Problems> {
        let mut reader = Reader { files, problems: Vec::new() };
        let names = reader.names();
        Problems::check(&mut reader.problems)?;
        let catalog = names.lend(|| reader.catalog());
        let Some(mut catalog) = catalog.filter(|_| reader.problems.is_empty()) else {
            return Err(Problems(reader.problems));
        };
        catalog.names = Arc::new(names);
        catalog.reserve_own_list();
        catalog.cross_references = Arc::new(CrossReferences::of(&catalog));
        for grade in &mut catalog.grades {
            grade.rank_bonus = catalog.rules.rank_bands.bonus(grade.ranks);
            grade.stat_bonus = catalog.rules.stat_curve.bonus(grade.stat);
        }
        Problems::check(&mut validate(&catalog))?;
        Ok(catalog)
    }

    /// The id that files write as `key`, if there is one.
    pub fn find<T: Entry>(&self, key: &str) -> Option<Id<T>> {
        self.names.find(key)
    }

    /// An id as files write it.
    pub fn key<T: Entry>(&self, id: Id<T>) -> &str {
        self.names.key(id)
    }

    /// Runs `work`, in which values that hold ids can be serialised and deserialised.
    pub fn with_ids<R>(&self, work: impl FnOnce() -> R) -> R {
        self.names.lend(work)
    }
}

/// An entry seen only for its id, and those of the spells in it.
#[derive(Deserialize)]
#[serde(rename = "Entry")]
struct Declared {
    id: Text,
    #[serde(default)]
    spells: Vec<Declared>,
}

const LISTS: &str = "lists";

/// A table is the file `name.ron`, or the files in the folder `name`.
/// Those of the companion systems may be kept together in `companions`.
fn table_of(path: &str) -> &str {
    let path = path.strip_prefix("companions/").unwrap_or(path);
    path.split_once('/').map_or(path.trim_end_matches(".ron"), |(folder, _)| folder)
}

struct Reader<'a> {
    files: &'a Files,
    problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    fn names(&mut self) -> Names {
        let mut names = Names::default();
        let grades = self.required::<Vec<IgnoredAny>>(GRADES_FILE);
        names.grades = grades.map_or(0, |grades| grades.len());
        let mut declared = Vec::new();
        for &(table, kind) in TABLES {
            for (file, entries) in self.each::<Vec<Declared>>(table) {
                declared.extend(entries.into_iter().map(|entry| (file, kind, entry.id)));
            }
        }
        for (file, list) in self.each::<Declared>(LISTS) {
            declared.push((file, SpellList::KIND, list.id));
            declared.extend(list.spells.into_iter().map(|spell| (file, Spell::KIND, spell.id)));
        }
        let own_spells = (1..=RESEARCHED_SPELLS).map(|number| (Spell::KIND, own_spell_key(number)));
        for (kind, key) in own_spells.chain([(SpellList::KIND, OWN_LIST.into())]) {
            declared.extend(Text::try_from(key).map(|id| (LISTS, kind, id)));
        }
        for (file, kind, id) in declared {
            if let Err(cause) = names.declare(kind, &id) {
                self.problems.push(Problem::about(file, &id, cause));
            }
        }
        let known = |path: &str| {
            [RULES_FILE, GRADES_FILE, FUMBLES_FILE, AUTOPLAYER_FILE].contains(&path)
                || table_of(path) == LISTS
                || Venue::VARIANTS.iter().any(|venue| venue.file() == path)
                || TABLES.iter().any(|&(table, _)| table == table_of(path))
        };
        let strays = self.files.keys().filter(|path| !known(path));
        let cause = "the game reads no file of this name or in this folder";
        self.problems.extend(strays.map(|path| Problem::new(path, cause)));
        names
    }

    fn required<T: DeserializeOwned>(&mut self, file: &str) -> Option<T> {
        let bytes = self.files.get(file).ok_or_else(|| Problem::new(file, "this file is missing"));
        bytes.and_then(|bytes| parse(file, bytes)).map_err(|fault| self.problems.push(fault)).ok()
    }

    fn each<T: DeserializeOwned>(&mut self, table: &str) -> Vec<(&'a str, T)> {
        let paths = self.files.keys().filter(|path| table_of(path) == table);
        paths.filter_map(|path| Some((path.as_str(), self.required(path)?))).collect()
    }

    fn table<T: DeserializeOwned>(&mut self, name: &str) -> Table<T> {
        let files = self.each::<Vec<T>>(name).into_iter();
        files
            .flat_map(|(file, entries)| entries.into_iter().map(move |entry| (entry, file)))
            .collect()
    }

    fn lists(&mut self) -> (Table<SpellList>, Table<Spell>) {
        let (mut lists, mut all_spells) = (Vec::new(), Vec::new());
        for (index, (file, list)) in self.each::<SpellList<Spell>>(LISTS).into_iter().enumerate() {
            let SpellList { id, name, icon, colour, realm, class, text, spells } = list;
            let placed = |(spell, number)| {
                all_spells.push((Spell { list: Id::at(index), number, ..spell }, file));
                Id::at(all_spells.len() - 1)
            };
            let spells = spells.into_iter().zip(1..=u16::MAX).map(placed).collect();
            lists.push((SpellList { id, name, icon, colour, realm, class, text, spells }, file));
        }
        (lists.into_iter().collect(), all_spells.into_iter().collect())
    }

    fn companions(&mut self) -> Companions {
        Companions {
            scriptorium: self.venue(Venue::Scriptorium),
            hall: self.venue(Venue::Hall),
            academy: self.venue(Venue::Academy),
            harbor: self.venue(Venue::Harbor),
        }
    }

    fn venue<T: DeserializeOwned>(&mut self, venue: Venue) -> Option<T> {
        let file = venue.file();
        self.files.contains_key(&file).then(|| self.required(&file))?
    }

    fn autoplayer(&mut self) -> Option<Playbook> {
        if !self.files.contains_key(AUTOPLAYER_FILE) {
            return Playbook::built_in().map_err(|fault| self.problems.push(fault)).ok();
        }
        let playbook: Playbook = self.required(AUTOPLAYER_FILE)?;
        self.problems.extend(playbook.problems());
        Some(playbook)
    }

    /// The die, if its chains are sure to end soon.
    fn playable_die(&mut self, rules: &Tuning) -> Option<crate::rules::OpenEnded> {
        let die = rules.open_ended;
        let playable = die.low <= 25 && (76..=101).contains(&die.high);
        if !playable {
            let cause = "low must be at most 25, and high from 76 to 101";
            self.problems.push(Problem::about(RULES_FILE, "open_ended", cause));
        }
        playable.then_some(die)
    }
}
