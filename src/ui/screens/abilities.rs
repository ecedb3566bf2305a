//! What the hero can do in a fight besides strike and cast, and the paths of their class.

use egui::Ui;
use itertools::Itertools;

use super::dungeons::{OUTCOME, YIELD, choose_floor, chosen_floor, compare, open_page, sentences};
use crate::{
    content::{Ability, ClassPath, Cue, Id, Trigger},
    sim::{
        Hero,
        combat::{CombatIntent, HERO},
    },
    ui::{
        choices::Choices,
        place::{CharacterTab, Page, Screen},
        play::Play,
        theme::{FAINT, GOLD, QUIET, TEXT},
        widgets::{
            Button, Hint, Term, between, caption, card, glyph, grid, heading, joined, quiet,
            scrolling, small, strong,
        },
        words::{self, User},
    },
};

fn paths<'a>(hero: &Hero<'a>) -> impl Iterator<Item = Id<ClassPath>> + use<'a> {
    let class = hero.identity.class;
    hero.catalog.paths.iter().filter(move |(_, path)| path.class == class).map(|(id, _)| id)
}

/// Whether the hero follows no path, and could.
pub fn has_path_to_choose(hero: &Hero) -> bool {
    hero.bearing.path.is_none()
        && paths(hero).any(|id| hero.allows(&CombatIntent::FollowPath(id)).is_ok())
}

/// Leads here from another screen, while a first path waits to be chosen.
pub fn call_to_path(ui: &mut Ui, play: &Play) {
    if !has_path_to_choose(play) {
        return;
    }
    let names = paths(play).map(|id| &play.catalog[id].name).join(" or ");
    if Button::new("Choose a path")
        .icon(play.class().icon, GOLD)
        .detail(names)
        .selected(true)
        .show(ui)
    {
        play.go(Screen::Character, |place| place.character = CharacterTab::Abilities);
    }
}

pub fn show(ui: &mut Ui, play: &Play) {
    scrolling(ui, "abilities", |ui| {
        let columns = if ui.available_width() > 600.0 { 2 } else { 1 };
        // A choice that waits comes first.
        let parts = if paths(play).any(|id| play.catalog[id].level <= play.career.level) {
            [choice_of_path, own]
        } else {
            [own, choice_of_path]
        };
        parts.into_iter().for_each(|part| part(ui, play, columns));
    });
}

fn own(ui: &mut Ui, play: &Play, columns: usize) {
    let (class, style) = (play.class(), play.body().style);
    let of_class = gifts(play, &class.abilities, &class.triggers);
    let path = play.bearing.path.map(|id| &play.catalog[id]);
    let of_path = path.map_or(Vec::new(), |path| gifts(play, &path.abilities, &path.triggers));
    let mut others = gifts(play, &style.abilities, &style.triggers);
    others.retain(|gift| !of_class.contains(gift) && !of_path.contains(gift));
    caption(ui, "Abilities");
    let groups = [
        (format!("As a {}", class.name), of_class),
        ("From gear, and common to all".into(), others),
    ];
    grid(
        ui,
        columns,
        groups.into_iter().filter(|group| !group.1.is_empty()),
        |ui, (name, gifts)| {
            card(ui, |ui| {
                ui.label(quiet(name));
                list(ui, play, &gifts);
            })
        },
    );
    if Button::new("Put them to use in your tactics").show(ui) {
        open_page(play, Page::Everyday);
    }
}

/// An ability, with its cue if it goes off by itself.
type Gift = (Id<Ability>, Option<Cue>);

/// In the order in which they come.
fn gifts(play: &Play, moves: &[Id<Ability>], triggers: &[Trigger]) -> Vec<Gift> {
    let cued = triggers.iter().map(|&(cue, id)| (id, Some(cue)));
    let all = moves.iter().map(|&id| (id, None)).chain(cued);
    all.sorted_by_key(|&(id, _)| play.catalog[id].level).collect()
}

fn list(ui: &mut Ui, play: &Play, gifts: &[Gift]) {
    for &gift in gifts {
        describe(ui, play, User::Seated(play.scene(), HERO), gift);
    }
}

/// An ability's name and what it does, with its level if that is still to come.
pub fn describe(ui: &mut Ui, play: &Play, user: User, (id, cue): Gift) {
    let ability = &play.catalog[id];
    let held = ability.level <= play.career.level;
    let note = match cue {
        _ if !held => format!("from level {}", ability.level),
        Some(_) => "by itself".into(),
        None => String::new(),
    };
    let (mark, ink) = if held { (GOLD, TEXT) } else { (FAINT, QUIET) };
    let occasion = cue.map_or(String::new(), |cue| words::occasion(play.catalog, (cue, id)) + ". ");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let name = joined(ui, [glyph(ability.icon, 18.0, mark), strong(&ability.name).color(ink)]);
        between(ui, name, quiet(note)).terms([Term::Level]);
        ui.label(small(&ability.text).color(ink)).hint("What it is for.");
        ui.label(quiet(occasion + &words::ability_of(user, id))).hint("What it does.");
    });
    ui.add_space(6.0);
}

fn choice_of_path(ui: &mut Ui, play: &Play, columns: usize) {
    if paths(play).next().is_none() {
        return;
    }
    caption(ui, "Paths");
    grid(ui, columns, [true, false], |ui, first| {
        if first {
            ui.label(quiet("You follow one at a time, and may change for nothing. Its lines are written into your everyday tactics."));
        } else if let Some(floor) = chosen_floor(play) {
            choose_floor(ui, play, floor);
        }
    });
    grid(ui, columns, paths(play), |ui, id| card(ui, |ui| path(ui, play, id)));
}

fn path(ui: &mut Ui, play: &Play, id: Id<ClassPath>) {
    let (path, now) = (&play.catalog[id], Choices::of(play));
    let (followed, follow) = (now.path == Some(id), CombatIntent::FollowPath(id));
    heading(ui, path.icon, GOLD, &path.name, "");
    ui.label(quiet(&path.text));
    let open = play.allows(&follow).is_ok();
    if followed {
        Button::new("Your path").selected(true).show(ui);
    } else {
        play.offer(ui, Button::primary(format!("Follow: {}", path.name)), follow);
    }
    if let Some(floor) = chosen_floor(play).filter(|_| open || followed) {
        let tactics = play.tactics.with_path(now.path.map(|left| &play.catalog[left]), path);
        let after = Choices { tactics, path: Some(id), ..now.clone() };
        let both = if followed { (None, &now) } else { (Some(&now), &after) };
        compare(ui, play, floor, both, &[OUTCOME, YIELD].concat());
    }
    ui.separator();
    list(ui, play, &gifts(play, &path.abilities, &path.triggers));
    if !path.tactics.is_empty() {
        caption(ui, "Its lines");
        sentences(ui, play, &path.tactics);
    }
}
