//! Everything in the content, searchable, with the rules said from their numbers.

mod ability;
mod entries;
mod fighting;
mod index;

pub use ability::{describe_ability, describe_trigger};
use egui::Ui;
use entries::{Entry, Home};
use index::Index;

use super::{dungeons, item, skills, spellbook};
use crate::{
    content::{Id, Spell},
    sim::{city::Good, companions::Venues},
    ui::{
        icon,
        place::{BoardTab, ChronicleTab, CityTab, DungeonTab, Place, Screen, Topic},
        play::Play,
        screens::parts::{named_page, needs, nothing},
        theme::GOLD,
        widgets::{Button, Hint, Term, Tile, card, heading, link_row, text, tiles},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let mut wanted = None;
    let ui = &mut named_page(ui, "Codex", |ui| {
        wanted = Some(
            play.search(ui, "codex", "Find a rule, a place or a thing", |place| place.topic = None),
        )
    });
    let Some(wanted) = wanted else { return };
    let index = Index::of(ui, play);
    let found = index.find(&wanted);
    let picked = found.iter().find(|entry| Some(entry.topic) == play.place().topic);
    let Some(&chosen) = picked.or(found.first()) else {
        return nothing(ui, "The codex has nothing on that.");
    };
    let tile = |entry: &Entry| {
        Tile::new(entry.icon.0, entry.icon.1, &entry.name, &entry.kind)
            .terms(entry.terms.iter().copied())
            .state(entry.topic == chosen.topic, false)
    };
    let list = |ui: &mut Ui| {
        if let Some(entry) = tiles(ui, found.iter().copied(), tile) {
            play.open(Screen::Codex, |place| place.topic = Some(entry.topic));
        }
    };
    play.browse(ui, ("codex", wanted.is_empty()), list, |ui| match chosen.topic {
        Topic::Page(_) => card(ui, |ui| text_page(ui, play, chosen)),
        Topic::Skill(id) => card(ui, |ui| skills::detail(ui, play, id)),
        Topic::Spell(id) => card(ui, |ui| spell(ui, play, id)),
        Topic::Item(id) => item::show(ui, play, Good::plain(id)),
        Topic::Monster(id) => card(ui, |ui| dungeons::describe_monster(ui, play, id)),
    });
}

fn spell(ui: &mut Ui, play: &Play, id: Id<Spell>) {
    let (shown, spell) = (words::of_spell(play.catalog, id), &play.catalog[id]);
    heading(
        ui,
        shown.icon,
        shown.colour,
        shown.name,
        format!("{} PP", play.spellbook().spell_cost(id)),
    )
    .terms([Term::Pp]);
    spellbook::describe(ui, play, id);
    let (list, number) = (&play.catalog[spell.list].name, format!("spell {}", spell.number));
    if link_row(ui, (icon::WAX_SEAL, GOLD), list, &number).terms([Term::Rank]).clicked() {
        play.open_list(spell.list);
    }
}

fn text_page(ui: &mut Ui, play: &Play, entry: &Entry) {
    heading(ui, entry.icon.0, entry.icon.1, &entry.name, "");
    entry
        .text
        .lines()
        .for_each(|paragraph| _ = ui.label(text(paragraph)).terms(entry.terms.iter().copied()));
    needs(ui, play, &entry.needs);
    let Some(home) = entry.home else { return };
    let screen = screen_of(home);
    let district = match home {
        Home::District(id) => Some(id),
        Home::Blessings => Some(play.catalog.rules.temple),
        Home::Heist(id) => Some(play.catalog[id].district),
        _ => None,
    };
    let shut = screen.venue().and_then(|venue| play.why(play.visitor().may_visit(venue)));
    let shut = shut.or(district.and_then(|id| play.why(play.requirements.may_enter(id))));
    if Button::new("Go there").refused(shut).show(ui) {
        play.open(screen, |place| place.district = district.or(place.district));
        turn_to(play, home);
    }
}

fn screen_of(home: Home) -> Screen {
    match home {
        Home::Task(_) | Home::Heist(_) | Home::District(_) | Home::Blessings => Screen::City,
        Home::Dungeon(_) => Screen::Dungeons,
        Home::List(_) | Home::Schools => Screen::Board,
        Home::Medals => Screen::Chronicle,
        Home::Talent(_) | Home::Rival(_) => Screen::Academy,
        Home::Teacher(_) => Screen::Scriptorium,
        Home::Technique(_) | Home::Case(_) => Screen::Hall,
        Home::Voyage(_) => Screen::Harbor,
        Home::Tab(screen, _) => screen,
    }
}

/// Chooses a thing, and its tab, on the screen that has just been opened.
fn turn_to(play: &Play, home: Home) {
    let tab = |tab: u8, choose: &dyn Fn(&mut Place)| {
        play.mark(|place| {
            place.screen.venue().into_iter().for_each(|venue| place.venue_tabs[venue] = tab);
            choose(place);
        });
    };
    match home {
        Home::List(id) => play.open_list(id),
        Home::Task(id) => play.open_task(id),
        Home::Heist(id) => {
            let whole = Some((id, play.catalog[id].stages.len() as u8));
            play.mark(|place| (place.city, place.heist) = (CityTab::Heists, whole));
        }
        Home::Dungeon(id) => {
            let floor = Some(dungeons::next_floor(play, id));
            play.mark(|place| (place.dungeons, place.floor) = (DungeonTab::Delves, floor));
        }
        Home::District(_) => {
            play.go(Screen::City, |place| (place.city, place.job) = (CityTab::Work, None))
        }
        Home::Blessings => play.mark(|place| place.city = CityTab::Blessings),
        Home::Schools => play.mark(|place| place.board = BoardTab::School),
        Home::Medals => play.mark(|place| place.chronicle = ChronicleTab::Medals),
        Home::Talent(id) => tab(0, &|place| place.talent = Some(id)),
        Home::Rival(id) => tab(1, &|place| place.rival = Some(id)),
        Home::Teacher(id) => tab(0, &|place| place.teacher = Some(id)),
        Home::Technique(id) => tab(0, &|place| place.technique = Some(id)),
        Home::Case(id) => tab(3, &|place| place.case = Some(id)),
        Home::Voyage(id) => tab(0, &|place| place.voyage = Some(id)),
        Home::Tab(_, place) => tab(place, &|_| {}),
    }
}
