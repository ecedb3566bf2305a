//! Everything that the Codex knows of.

use egui::Color32;
use strum::VariantArray;

use super::fighting;
use crate::{
    content::{
        Case, Catalog, District, Dungeon, Heist, Icon, Id, Item, Requirement, Rival, SpellList,
        Talent, Task, Teacher, Technique, Venue, Voyage,
    },
    sim::city::Good,
    ui::{
        Play, Screen, Topic, icon,
        screens::{item, options::OTHER_KEYS},
        theme::{GOLD, GOOD, QUIET, tint},
        words::{self, Term},
    },
};

pub struct Entry {
    pub topic: Topic,
    pub icon: (Icon, Color32),
    pub name: String,
    /// What sort of thing it is, and where it belongs.
    pub kind: String,
    /// Searched for all, and shown for a page. A line is a paragraph.
    pub text: String,
    /// They explain the figures of its kind and its text.
    pub terms: Vec<Term>,
    pub needs: Vec<Requirement>,
    pub home: Option<Home>,
}

/// Where in the game a page's subject is.
#[derive(Clone, Copy)]
pub enum Home {
    List(Id<SpellList>),
    Task(Id<Task>),
    Heist(Id<Heist>),
    Dungeon(Id<Dungeon>),
    District(Id<District>),
    Blessings,
    Schools,
    Medals,
    Talent(Id<Talent>),
    Rival(Id<Rival>),
    Teacher(Id<Teacher>),
    Technique(Id<Technique>),
    Case(Id<Case>),
    Voyage(Id<Voyage>),
    /// A venue's screen, and the place of one of its tabs.
    Tab(Screen, u8),
}

#[derive(Default)]
pub struct Book(Vec<Entry>);

impl Book {
    pub fn add(
        &mut self,
        icon: Icon,
        name: &str,
        kind: impl ToString,
        text: impl ToString,
    ) -> &mut Entry {
        self.0.push_mut(Entry {
            topic: Topic::Page(self.0.len()),
            icon: (icon, GOLD),
            name: name.to_owned(),
            kind: kind.to_string(),
            text: text.to_string(),
            terms: Vec::new(),
            needs: Vec::new(),
            home: None,
        })
    }
}

impl Entry {
    /// Has it shown as its own screen shows it.
    fn shown_as(&mut self, topic: Topic, colour: Color32) {
        (self.topic, self.icon.1) = (topic, colour);
    }

    pub fn terms(&mut self, terms: impl IntoIterator<Item = Term>) -> &mut Self {
        self.terms.extend(terms);
        self
    }

    fn at(&mut self, home: Home, needs: &[Requirement]) {
        (self.home, self.needs) = (Some(home), needs.to_vec());
    }
}

pub fn entries(play: &Play) -> Vec<Entry> {
    let mut book = Book::default();
    rules(&mut book, play.catalog);
    learning(&mut book, play);
    city(&mut book, play);
    dungeons(&mut book, play.catalog);
    venues(&mut book, play.catalog);
    fighting::entries(&mut book, play);
    book.0
}

fn rules(book: &mut Book, catalog: &Catalog) {
    for (title, text) in words::articles(catalog) {
        book.add(icon::OPEN_BOOK, title, "Rule", text);
    }
    let screens =
        Screen::VARIANTS.iter().map(|screen| format!("{}: {screen}", screen.key().name()));
    let keys: Vec<_> =
        screens.chain(OTHER_KEYS.map(|(key, does)| format!("{key}: {does}"))).collect();
    book.add(icon::KEYBOARD, "Keys", "Keyboard shortcuts", keys.join("\n"));
    for term in Term::VARIANTS {
        book.add(icon::INFO, &term.to_string(), "Term", term.meaning(catalog));
    }
}

fn learning(book: &mut Book, play: &Play) {
    let catalog = play.catalog;
    let lists = |ids: &[Id<SpellList>]| words::listed(ids.iter().map(|&id| &catalog[id].name));
    for (_, class) in catalog.classes.iter() {
        let own =
            class.realm.map(|realm| format!("\n{realm} lists: {}.", lists(&class.base_lists)));
        let gifts = fighting::gifts(catalog, &class.abilities, &class.triggers);
        book.add(
            class.icon,
            &class.name,
            "Class",
            format!("{}{}{gifts}", class.text, own.unwrap_or_default()),
        )
        .terms([Term::Level, Term::Might]);
    }
    for (id, skill) in catalog.skills.iter() {
        let kind = format!("Skill, {}", catalog[skill.category].name);
        book.add(skill.icon, &skill.name, kind, &skill.text).shown_as(Topic::Skill(id), GOOD);
    }
    for (_, school) in catalog.schools.iter() {
        let text = format!("{}\nIts lists: {}.", school.text, lists(&school.lists));
        book.add(school.icon, &school.name, "School", text).at(Home::Schools, &[]);
    }
    for (id, list) in catalog.lists.iter() {
        let spells = words::listed(list.spells.iter().map(|&spell| &catalog[spell].name));
        let kind = format!("Spell list, {} {}", list.realm, list.class);
        book.add(list.icon, &list.name, kind, format!("{}\nIn order: {spells}.", list.text))
            .at(Home::List(id), &[]);
    }
    for (id, spell) in catalog.spells.iter() {
        let shown = words::of_spell(catalog, id);
        let kind = format!("Spell, {} {}", catalog[spell.list].name, spell.number);
        let text = format!("{}\n{}", spell.text, words::spell(play, id));
        book.add(shown.icon, &shown.name, kind, text)
            .terms([Term::Rank])
            .shown_as(Topic::Spell(id), shown.colour);
    }
}

fn city(book: &mut Book, play: &Play) {
    let catalog = play.catalog;
    for (id, district) in catalog.districts.iter() {
        book.add(district.icon, &district.name, "District", &district.text)
            .at(Home::District(id), &district.needs);
    }
    for (id, task) in catalog.tasks.iter() {
        let goods = |verb: &str, items: Vec<_>| {
            let names = words::listed(items.iter().map(|&item: &Id<Item>| &catalog[item].name));
            if items.is_empty() { names } else { format!("\n{verb} {names}.") }
        };
        let uses = goods("It uses", task.uses.keys().copied().collect());
        let brings = goods("It can bring", task.products().collect());
        let kind = format!("Task, {}, {}", catalog[task.skill].name, catalog[task.district].name);
        book.add(task.icon, &task.name, kind, format!("{}{uses}{brings}", task.text))
            .at(Home::Task(id), &task.needs);
    }
    for (id, heist) in catalog.heists.iter() {
        let stages = heist
            .stages
            .iter()
            .map(|stage| format!("\n{}: {}.", stage.name, catalog[stage.skill].name));
        let text = heist.text.to_string() + &stages.collect::<String>();
        book.add(heist.icon, &heist.name, format!("Heist, {}", catalog[heist.district].name), text)
            .at(Home::Heist(id), &heist.needs);
    }
    for (_, blessing) in catalog.blessings.iter() {
        let text = format!("{}\n{}", blessing.text, words::modifiers(catalog, &blessing.modifiers));
        book.add(blessing.icon, &blessing.name, "Blessing", text)
            .terms(Term::of_modifiers(&blessing.modifiers))
            .at(Home::Blessings, &blessing.needs);
    }
    for (id, ware) in catalog.items.iter() {
        let text = format!("{}\n{}", ware.text, item::summary(play, Good::plain(id)));
        book.add(ware.icon, &ware.name, format!("Item, grade {}", ware.grade), text)
            .terms([Term::Grade])
            .shown_as(Topic::Item(id), QUIET);
    }
    for (_, medal) in catalog.medals.iter() {
        book.add(medal.icon, &medal.name, "Medal", words::modifiers(catalog, &medal.modifiers))
            .terms(Term::of_modifiers(&medal.modifiers))
            .at(Home::Medals, &medal.needs);
    }
}

fn dungeons(book: &mut Book, catalog: &Catalog) {
    for (id, dungeon) in catalog.dungeons.iter() {
        let floors = words::listed(dungeon.floors.iter().map(|floor| &floor.name));
        book.add(
            dungeon.icon,
            &dungeon.name,
            "Dungeon",
            format!("{}\nIts floors: {floors}.", dungeon.text),
        )
        .at(Home::Dungeon(id), &dungeon.needs);
    }
    for (id, monster) in catalog.monsters.iter() {
        let kind = match (&monster.hire, monster.class) {
            (Some(_), Some(class)) => format!("Hireling, {}", catalog[class].name),
            (Some(_), None) => "Hireling".into(),
            (None, _) => format!("Monster, grade {}", monster.grade),
        };
        book.add(monster.icon, &monster.name, kind, format!("{}\n{}", monster.kin, monster.text))
            .terms([Term::Grade])
            .shown_as(Topic::Monster(id), tint(monster.colour));
    }
}

fn venues(book: &mut Book, catalog: &Catalog) {
    let kind = |kind: &str, venue| match catalog.companions.door(venue) {
        Some(door) => format!("{kind}, {}", door.name),
        None => kind.to_owned(),
    };
    for (id, talent) in catalog.talents.iter() {
        let text = format!("{}\n{}", talent.text, words::modifiers(catalog, &talent.modifiers));
        book.add(talent.icon, &talent.name, kind("Talent", Venue::Academy), text)
            .terms(Term::of_modifiers(&talent.modifiers))
            .at(Home::Talent(id), &talent.needs);
    }
    for (id, rival) in catalog.rivals.iter() {
        book.add(rival.icon, &rival.name, kind("Rival in the Pit", Venue::Academy), &rival.text)
            .at(Home::Rival(id), &[]);
    }
    for (id, teacher) in catalog.teachers.iter() {
        let taught = words::listed(teacher.teaches.iter().map(|&(list, _)| &catalog[list].name));
        let text = format!("{}\nTeaches {taught}.", teacher.text);
        book.add(teacher.icon, &teacher.name, kind("Teacher", Venue::Scriptorium), text)
            .at(Home::Teacher(id), &[]);
    }
    for (_, motif) in catalog.motifs.iter() {
        let text = "A part of a spell, for a list that you research.";
        book.add(motif.icon, &motif.name, kind("Motif", Venue::Scriptorium), text)
            .at(Home::Tab(Screen::Scriptorium, 2), &[]);
    }
    for (id, technique) in catalog.techniques.iter() {
        let text = format!("{}\n{}", technique.text, words::effect(catalog, &technique.effect));
        book.add(technique.icon, &technique.name, kind("Technique", Venue::Hall), text)
            .terms([Term::Value, Term::Point])
            .at(Home::Technique(id), &[]);
    }
    for (_, merchant) in catalog.merchants.iter() {
        book.add(
            merchant.icon,
            &merchant.name,
            kind("Merchant to haggle with", Venue::Hall),
            &merchant.text,
        )
        .at(Home::Tab(Screen::Hall, 1), &[]);
    }
    for (id, case) in catalog.cases.iter() {
        book.add(case.icon, &case.name, kind("Case", Venue::Hall), &case.text)
            .at(Home::Case(id), &[]);
    }
    for (id, voyage) in catalog.voyages.iter() {
        let cargo = words::listed(voyage.cargo.iter().map(|&(item, _)| &catalog[item].name));
        let text = format!("{}\nIts cargo: {cargo}.", voyage.text);
        book.add(voyage.icon, &voyage.name, kind("Voyage", Venue::Harbor), text)
            .at(Home::Voyage(id), &voyage.needs);
    }
    for (_, held) in catalog.crew.iter() {
        let text = "Each level is one more die against a hazard that calls for it.";
        book.add(held.icon, &held.name, kind("Crew", Venue::Harbor), text)
            .at(Home::Tab(Screen::Harbor, 1), &[]);
    }
}
