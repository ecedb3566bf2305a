//! The dungeons and their floors.

use std::collections::BTreeSet;

use egui::Ui;

use super::{defeat, forecast};
use crate::{
    content::{Dungeon, Id},
    sim::{combat::obstacle_check, plan::Activity},
    ui::{
        forecasts::FloorId,
        icon,
        place::{DungeonTab, Screen},
        play::Play,
        screens::{abilities, parts::needs},
        theme::{GOOD, QUIET, TEXT, tint},
        widgets::{
            Button, Gauge, Hint, Term, Tile, between, caption, card, grid, heading, link, link_row,
            quiet, strong, tiles,
        },
        words,
    },
};

const FLOORS_SHOWN: u16 = 6;

/// The first floor that is not cleared, or the last.
pub fn next_floor(play: &Play, id: Id<Dungeon>) -> FloorId {
    (id, play.requirements.floors_cleared.of(id).min(play.catalog[id].depths() - 1))
}

pub fn show(ui: &mut Ui, play: &Play, chosen: FloorId) {
    let catalog = play.catalog;
    let tile = |id: Id<Dungeon>| {
        let (dungeon, cleared, refusal) = (
            &catalog[id],
            play.requirements.floors_cleared.of(id),
            play.why(play.requirements.meets(&catalog[id].needs)),
        );
        let detail =
            refusal.clone().unwrap_or_else(|| format!("From grade {}", catalog.grade_at(id, 0)));
        let colour = tint(dungeon.colour);
        let (note, gauge) = match dungeon.endless {
            true => (format!("{cleared} deep"), None),
            false => (
                format!("{cleared} / {}", dungeon.depths()),
                Some(Gauge::of(cleared, dungeon.depths(), colour)),
            ),
        };
        Tile::new(dungeon.icon, colour, &dungeon.name, detail)
            .terms([Term::Floor, Term::Grade])
            .note(note, TEXT)
            .hint("At the top right are the floors that you have cleared.")
            .gauge(gauge)
            .state(id == chosen.0, refusal.is_some())
    };
    let list = |ui: &mut Ui| {
        defeat::notice(ui, play);
        abilities::call_to_path(ui, play);
        if let Some(id) = tiles(ui, catalog.dungeons.ids(), tile) {
            play.open(Screen::Dungeons, |place| place.floor = Some(next_floor(play, id)));
        }
    };
    play.browse(ui, "dungeons", list, |ui| detail(ui, play, chosen));
}

fn detail(ui: &mut Ui, play: &Play, (id, depth): FloorId) {
    let (catalog, dungeon) = (play.catalog, &play.catalog[id]);
    let (floor, grade) = (dungeon.floor(depth), &catalog[catalog.grade_at(id, depth)]);
    card(ui, |ui| {
        heading(ui, dungeon.icon, tint(dungeon.colour), &dungeon.name, "");
        ui.label(quiet(&dungeon.text));
        needs(ui, play, &dungeon.needs);
        let last = (depth.max(1) + FLOORS_SHOWN / 2).min(dungeon.depths());
        let shown = last.saturating_sub(FLOORS_SHOWN)..last;
        grid(ui, shown.len().max(3), shown, |ui, other| {
            let mut button = Button::new(other + 1).selected(other == depth).hint(format_args!(
                "Floor {}: {}",
                other + 1,
                dungeon.floor(other).name
            ));
            if other < play.requirements.floors_cleared.of(id) {
                button = button.icon(icon::CHECK_MARK, GOOD);
            }
            if button.show(ui) {
                play.mark(|place| place.floor = Some((id, other)));
            }
        });
        between(
            ui,
            strong(&floor.name),
            quiet(words::several(u16::from(floor.rooms.get()) + 1, "room")),
        )
        .terms([Term::Floor]);
        ui.label(quiet(format!(
            "Meant for rank {} and stats of {}.",
            grade.ranks,
            words::count(grade.stat.unsigned_abs())
        )))
        .terms([Term::Rank, Term::Stat]);
        if play.start_or_plan(ui, "Delve", Activity::Delve(id, depth)) {
            play.mark(|place| place.dungeons = DungeonTab::Fight);
        }
    });
    if play.requirements.meets(&dungeon.needs).is_ok() {
        forecast::show(ui, play, (id, depth));
    }
    caption(ui, "Foes");
    for monster in floor.all_groups().flatten().copied().collect::<BTreeSet<_>>() {
        let foe = &catalog[monster];
        if link(
            ui,
            (foe.icon, tint(foe.colour)),
            &foe.name,
            &if foe.boss { "boss".into() } else { foe.kin.to_string() },
        ) {
            play.open(Screen::Dungeons, |place| {
                (place.dungeons, place.monster) = (DungeonTab::Bestiary, Some(monster))
            });
        }
    }
    caption(ui, "In the way");
    for (index, obstacle) in dungeon.obstacles.iter().enumerate() {
        let odds = words::chance(
            play.checks.odds(obstacle_check(play.catalog, id, depth, index as u8)).success(),
        );
        let row = link_row(
            ui,
            (obstacle.icon, QUIET),
            &obstacle.name,
            &format!("{} {odds}", catalog[obstacle.skill].name),
        );
        if row.hint("The skill that it calls for, and your chance of passing.").clicked() {
            play.open_subject(obstacle.skill.into());
        }
    }
    if play.requirements.floors_cleared.of(id) >= dungeon.depths() {
        caption(ui, "How it ended");
        ui.label(quiet(&dungeon.ending));
    }
}
