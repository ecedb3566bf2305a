//! The plan's steps, in order.

pub(super) mod outlook;

use egui::{Align, Layout, Ui};

use crate::{
    sim::plan::{Activity, PlanEdit, PlanStep, Progress, Until},
    ui::{
        icon,
        place::Draft,
        play::Play,
        screens::parts::{named_page, nothing},
        theme::{GOLD, LATER, QUIET, SOONER, WARN},
        widgets::{
            Button, Hint, Term, card, dialog, glyph, grid, heading, line, quiet, scrolling, small,
            strong, text,
        },
        words,
    },
    workbench::Fate,
};

pub fn show(ui: &mut Ui, play: &Play) {
    let plan = &play.plan;
    let ui = &mut named_page(ui, "Plan", |ui| {
        let looped = Button::new("Loop").icon(icon::CYCLE, QUIET).selected(plan.looped);
        play.offer(ui, looped.fitted(), PlanEdit::Loop(!plan.looped));
        for activity in [Activity::Meditate, Activity::Sleep] {
            if Button::new(format!("+ {}", words::of_activity(play.catalog, activity).name))
                .fitted()
                .show(ui)
            {
                play.draft(activity);
            }
        }
        let empty = plan.steps.is_empty().then(|| "There is no plan".into());
        if Button::new("Clear").fitted().refused(empty).show(ui) {
            play.mark(|place| place.clearing = true);
        }
    });
    if play.place().clearing {
        confirm_clearing(ui, play);
    }
    scrolling(ui, "plan", |ui| {
        if plan.steps.is_empty() {
            nothing(ui, "You have no plan yet.");
        } else {
            let outlook = outlook::of(ui, play, None);
            let summary = outlook::summary(play, outlook.as_deref());
            ui.add(egui::Label::new(summary).truncate()).hint(outlook::HOW);
            for (index, planned) in plan.steps.iter().enumerate() {
                let fate = outlook.as_ref().and_then(|outlook| outlook.fate(planned.id));
                let row =
                    egui::UiBuilder::new().id(egui::Id::new(("step of the plan", planned.id)));
                ui.scope_builder(row, |ui| card(ui, |ui| step(ui, play, index, fate)));
            }
        }
        ui.label(quiet(
            "Steps run in order, whether you are here or not. One that is blocked is skipped. \
             “Add to plan” is under every task, heist, delve, spell and blessing.",
        ));
    });
}

fn confirm_clearing(ui: &Ui, play: &Play) {
    let contents = |ui: &mut Ui| {
        heading(ui, icon::INFO, WARN, "Clear the plan?", "");
        ui.label(text("Every step goes, and you will be idle."));
    };
    let mut answered = false;
    let buttons = |ui: &mut Ui| {
        grid(ui, 2, [true, false], |ui, clear| {
            answered |= match clear {
                true => play.offer(ui, Button::new("Clear it"), PlanEdit::Clear),
                false => Button::primary("Keep it").key(egui::Key::Enter).show(ui),
            }
        });
    };
    if dialog(ui.ctx(), "clear the plan", contents, buttons) || answered {
        play.mark(|place| place.clearing = false);
    }
}

fn step(ui: &mut Ui, play: &Play, index: usize, fate: Option<Fate>) {
    let (step, current) = (&play.plan.steps[index], index == play.plan.at);
    let shown = words::of_activity(play.catalog, step.activity);
    let named = [
        glyph(shown.icon, 24.0, if current { GOLD } else { QUIET }),
        strong(shown.name),
        quiet(terms_of(play, step)),
    ];
    let state = match (step.skipped, fate) {
        (None, _) if current => {
            let so_far = so_far(play, step, play.plan.progress(play.now));
            small(format!("Under way: {so_far} so far")).color(GOLD)
        }
        (Some(why), Some(Fate::Past) | None) => {
            small(format!("Skipped. {}", words::refusal(play.catalog, why))).color(WARN)
        }
        (_, fate) => {
            let (words, colour) = outlook::of_step(play, fate);
            let paused = (step.paused != Progress::default())
                .then(|| format!("Paused at {}. ", so_far(play, step, step.paused)));
            small(paused.unwrap_or_default() + &words).color(colour)
        }
    };
    grid(
        ui,
        if ui.available_width() > 720.0 { 2 } else { 1 },
        [Some((named, state)), None],
        |ui, words| match words {
            Some((named, state)) => {
                ui.spacing_mut().item_spacing.y = 0.0;
                line(ui, named).hint("A step of the plan. A dungeon's number is its floor.");
                // One line whatever it says, so that the controls under it stay put.
                ui.add(egui::Label::new(state).truncate()).hint(outlook::HOW);
            }
            None => controls(ui, play, index, step),
        },
    );
}

fn controls(ui: &mut Ui, play: &Play, index: usize, step: &PlanStep) {
    let steps = &play.plan.steps;
    let end = |ui: &mut Ui| {
        let until = if step.is_pastime() { "for now".into() } else { words::until(step.until) };
        let end = Button::new(words::capitalised(&until)).terms(Term::of_end(step.until));
        if end.hint("When the step ends. Press to change it.").fitted().show(ui) {
            let draft = Draft { activity: step.activity, until: step.until, step: Some(step.id) };
            play.mark(|place| place.draft = Some(draft));
        }
        let loadouts = &play.loadouts;
        if !loadouts.is_empty() {
            let next = loadouts.keys().copied().find(|&number| Some(number) > step.loadout);
            let label =
                step.loadout.map_or("As worn".into(), |number| format!("Loadout {}", number + 1));
            let edit = PlanEdit::SetLoadout(step.id, next);
            play.offer(ui, Button::new(label).fitted(), edit);
        }
    };
    let moves = |ui: &mut Ui| {
        let above = index.checked_sub(1).map(|above| PlanEdit::Lower(steps[above].id));
        let lower = (index + 1 < steps.len()).then_some(PlanEdit::Lower(step.id));
        let now = (index != play.plan.at).then_some(PlanEdit::GoTo(step.id));
        let edits = [
            (icon::TRASH_CAN, "Remove", Ok(PlanEdit::Remove(step.id))),
            (LATER, "Later", lower.ok_or("It is last")),
            (SOONER, "Sooner", above.ok_or("It is first")),
            (icon::PLAY_BUTTON, "Do it now", now.ok_or("It is under way")),
        ];
        for (icon, name, edit) in edits {
            let button = Button::square(icon, name);
            match edit {
                Ok(edit) => play.offer(ui, button, edit),
                Err(why) => button.refused(Some(why.into())).show(ui),
            };
        }
    };
    ui.spacing_mut().item_spacing.x = 4.0;
    let is_crowded = ui.available_width() < if play.loadouts.is_empty() { 320.0 } else { 480.0 };
    if is_crowded {
        ui.horizontal(end);
    }
    ui.horizontal(|ui| {
        if !is_crowded {
            end(ui);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), moves);
    });
}

fn terms_of(play: &Play, step: &PlanStep) -> String {
    match step.activity {
        Activity::Task(job) => format!("Grade {}, {}", job.grade, job.difficulty),
        Activity::Heist(_, stages) => format!("Banked after {}", words::several(stages, "stage")),
        activity if play.means.quote(activity, Until::Times(1)).is_some() => {
            format!("Up to {} gold more", words::count(step.allowance))
        }
        _ => String::new(),
    }
}

fn so_far(play: &Play, step: &PlanStep, progress: Progress) -> String {
    match step.until {
        Until::For(_) => words::span(progress.time),
        Until::Rank(_) => format!(
            "rank {}",
            step.activity.subject(play.catalog).map_or(0, |subject| play.skills.ranks(subject))
        ),
        Until::Have(_) => words::count(
            step.activity.product(play.catalog).map_or(0, |item| play.pack.count(item)),
        ),
        _ => words::several(progress.repeats, "time"),
    }
}
