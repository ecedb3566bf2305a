//! The plan's steps, in order.

use egui::{Align, Layout, Ui};

use super::parts::*;
use crate::{
    sim::{Activity, Intent, PlanEdit, PlanStep, Until},
    ui::{theme::*, widgets::*, *},
};

pub fn show(ui: &mut Ui, play: &Play) {
    let plan = &play.plan;
    let ui = &mut named_page(ui, "Plan", |ui| {
        let looped =
            Button::new(if plan.looped { "Looped" } else { "Loop" }).icon(icon::CYCLE, QUIET);
        play.offer(
            ui,
            looped.selected(plan.looped).fitted(),
            Intent::Plan(PlanEdit::Loop(!plan.looped)),
        );
        for activity in [Activity::Meditate, Activity::Sleep] {
            if Button::new(format!("+ {}", words::of_activity(play.catalog, activity).name))
                .fitted()
                .show(ui)
            {
                play.draft(activity);
            }
        }
        if !plan.steps.is_empty() {
            play.offer(ui, Button::new("Clear").fitted(), Intent::Plan(PlanEdit::Clear));
        }
    });
    scrolling(ui, "plan", |ui| {
        for (index, planned) in plan.steps.iter().enumerate() {
            ui.push_id(index, |ui| card(ui, |ui| step(ui, play, index, planned)));
        }
        if plan.steps.is_empty() {
            nothing(ui, "You have no plan yet.");
        }
        ui.label(quiet(
            "Steps run in order, whether you are here or not. One that is blocked is skipped. \
             “Add to plan” is under every task, heist, delve, spell and blessing.",
        ));
        if !plan.looped && plan.steps.last().is_some_and(|last| last.until != Until::Forever) {
            ui.label(small("When the last step ends you will be idle. Loop the plan, or end it with a step that runs ever after.").color(WARN));
        }
    });
}

fn step(ui: &mut Ui, play: &Play, index: usize, step: &PlanStep) {
    let (shown, current) = (words::of_activity(play.catalog, step.activity), index == play.plan.at);
    let named = [
        glyph(shown.icon, 24.0, if current { GOLD } else { QUIET }),
        strong(shown.name),
        quiet(terms_of(step.activity)),
    ];
    let endless = play.plan.steps[..index].iter().any(|earlier| earlier.until == Until::Forever);
    let state = match (step.skipped, play.why(play.may_begin(step.activity))) {
        _ if current => small(progress(play, step)).color(GOLD),
        (Some(_), None) => small("Skipped, but ready now. A loop comes back to it.").color(COOL),
        (Some(_), Some(why)) => small(format!("Skipped. {why}")).color(WARN),
        (_, Some(why)) => quiet(why),
        _ if endless => quiet("Only if a step above is blocked"),
        _ => quiet("Ready"),
    };
    grid(
        ui,
        if ui.available_width() > 720.0 { 2 } else { 1 },
        [Some((named, state)), None],
        |ui, words| match words {
            Some((named, state)) => {
                ui.spacing_mut().item_spacing.y = 0.0;
                line(ui, named).hint("A step of the plan. A dungeon's number is its floor.");
                ui.label(state).hint("How the step stands.");
            }
            None => controls(ui, play, index, step),
        },
    );
}

fn controls(ui: &mut Ui, play: &Play, index: usize, step: &PlanStep) {
    let current = index == play.plan.at;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if Button::new(words::capitalised(&words::until(step.until)))
            .hint("When the step ends. Press to change it.")
            .fitted()
            .show(ui)
        {
            play.mark(|place| {
                place.draft =
                    Some(Draft { activity: step.activity, until: step.until, index: Some(index) })
            });
        }
        let loadouts = &play.equipment.loadouts;
        if !loadouts.is_empty() {
            let next = loadouts.keys().copied().find(|&number| Some(number) > step.loadout);
            let label =
                step.loadout.map_or("As worn".into(), |number| format!("Loadout {}", number + 1));
            play.offer(
                ui,
                Button::new(label).fitted(),
                Intent::Plan(PlanEdit::SetLoadout(index, next)),
            );
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let edits = [
                (icon::TRASH_CAN, "Remove", Some(PlanEdit::Remove(index))),
                (LATER, "Later", Some(PlanEdit::Lower(index))),
                (SOONER, "Sooner", index.checked_sub(1).map(PlanEdit::Lower)),
                (icon::PLAY_BUTTON, "Do it now", (!current).then_some(PlanEdit::GoTo(index))),
            ];
            for (icon, name, edit) in edits {
                if let Some(intent) =
                    edit.map(Intent::Plan).filter(|intent| play.allows(intent).is_ok())
                {
                    play.offer(ui, Button::square(icon, name), intent);
                }
            }
        });
    });
}

fn terms_of(activity: Activity) -> String {
    match activity {
        Activity::Task(job) => format!("Grade {}, {}", job.grade, job.difficulty),
        Activity::Heist(_, stages) => format!("Banked after {}", words::several(stages, "stage")),
        _ => String::new(),
    }
}

fn progress(play: &Play, step: &PlanStep) -> String {
    let so_far = match step.until {
        Until::For(_) => {
            words::span(play.plan.since.map_or(0, |since| play.now.saturating_sub(since)))
        }
        Until::Rank(_) => format!(
            "rank {}",
            play.subject_of(step.activity).map_or(0, |subject| play.ranks(subject))
        ),
        Until::Have(_) => {
            words::count(play.product_of(step.activity).map_or(0, |item| play.pack.count(item)))
        }
        _ => words::several(play.plan.repeats, "time"),
    };
    format!("Under way: {so_far} so far")
}
