//! The list of a district's tasks.

use std::cmp::Reverse;

use egui::Ui;

use super::task;
use crate::{
    content::{District, Id, Task},
    sim::{city::Job, plan::Activity},
    ui::{
        play::Play,
        screens::parts::nothing,
        theme::{GOLD, QUIET},
        widgets::{Search, Term, Tile, card, quiet, tiles},
    },
};

/// How many of the tasks that are still shut are shown, nearest first.
const SHUT_SHOWN: usize = 8;

pub fn show(ui: &mut Ui, play: &Play, district: Id<District>, wanted: &Search) {
    let catalog = play.catalog;
    let listed = catalog.tasks.ids().filter(|&id| {
        let task = &catalog[id];
        let product = task.makes.map_or("", |(item, _)| &catalog[item].name);
        if wanted.is_empty() {
            task.district == district
        } else {
            wanted.finds(&[&task.name, &catalog[task.skill].name, product])
        }
    });
    let (mut open, mut shut): (Vec<_>, Vec<_>) =
        listed.partition(|&id| play.requirements.is_open(id, catalog[id].grades[0]).is_ok());
    // The hardest work that can be done comes first. These keys seldom change, so the list holds still.
    open.sort_by_cached_key(|&id| {
        let task = &catalog[id];
        let highest =
            task.grades.iter().rfind(|&&grade| play.requirements.is_open(id, grade).is_ok());
        let supplied = task.uses.keys().all(|&item| play.pack.count(item) > 0);
        (
            !supplied,
            Reverse(highest),
            play.skills.affinity(task.skill) as u8,
            play.skills.ranks(task.skill) == 0,
        )
    });
    shut.sort_by_key(|&id| {
        catalog[catalog[id].grades[0]].opens_at.saturating_sub(play.skills.ranks(catalog[id].skill))
    });
    let hidden = if wanted.is_empty() { shut.len().saturating_sub(SHUT_SHOWN) } else { 0 };
    shut.truncate(shut.len() - hidden);

    let first = || open.first().or(shut.first()).map(|&id| Job::suggested(play.sheet, id));
    let Some(chosen) = play.place().job.or_else(first) else {
        return nothing(ui, "No task is called that.");
    };
    play.mark(|place| place.job = Some(chosen));
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, open.iter().chain(&shut).copied(), |id| tile(play, id, chosen))
        {
            play.open_task(id);
        }
        if hidden > 0 {
            ui.label(quiet(format!("{hidden} more open as your ranks rise.")));
        }
    };
    let salt = wanted.is_empty().then_some(district);
    play.browse(ui, salt, list, |ui| card(ui, |ui| task::show(ui, play, chosen)));
}

fn tile(play: &Play, id: Id<Task>, chosen: Job) -> Tile {
    let (catalog, task, selected) = (play.catalog, &play.catalog[id], id == chosen.task);
    let job = if selected { chosen } else { Job::suggested(play.sheet, id) };
    let (odds, refusal) =
        (play.checks.odds(job.check(catalog)), play.why(play.means.may_begin(Activity::Task(job))));
    let skill = &catalog[task.skill].name;
    let detail = format!(
        "{skill} {}, grade {}, {}",
        play.skills.ranks(task.skill),
        job.grade,
        job.difficulty
    );
    let tile = Tile::new(task.icon, if selected { GOLD } else { QUIET }, &task.name, detail)
        .terms([Term::Rank, Term::Grade, Term::PartialSuccess])
        .state(selected, false)
        .refused(refusal);
    match play.requirements.is_open(id, job.grade) {
        Ok(()) => tile.odds(odds),
        Err(_) => tile,
    }
}
