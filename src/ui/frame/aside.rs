//! The work in hand with its dice, the plan, and the latest news.

use egui::{Label, Ui};

use crate::{
    rules::{MINUTE, Millis},
    sim::{
        companions::{Throw, Venues},
        journal::{Attempt, Trial},
        plan::{Action, PlanEdit, PlanStep, Until},
    },
    ui::{
        icon,
        place::Screen,
        play::Play,
        screens,
        theme::{FAINT, GOLD, QUIET, WARN, of_outcome},
        widgets::{
            Gauge, Hint, Term, caption, card, dice, glyph, grid, has_landed, joined, line, link,
            link_row, quiet, scrolling, small, strong,
        },
        words,
    },
};

/// A roll leaves the screen after this long.
const ROLL_SHOWN: Millis = MINUTE;
const STEPS_SHOWN: usize = 5;
const EVENTS_SHOWN: usize = 6;

pub fn column(ui: &mut Ui, play: &Play) {
    scrolling(ui, "aside", |ui| {
        if let Some(goal) = play.goals().next() {
            super::goal::card_of(ui, play, goal);
        }
        if screens::is_fight_shown(play) {
            screens::beside_fight(ui, play);
        } else {
            caption(ui, "Now");
            card(ui, |ui| now(ui, play));
        }
        if play.plan.is_laid() {
            caption(ui, if play.plan.looped { "Plan, looped" } else { "Plan" });
            card(ui, |ui| plan(ui, play));
        }
        screens::beside_work(ui, play);
        screens::lasting_effects(ui, play);
        caption(ui, "Chronicle");
        for &(_, event) in play.chronicle.iter().rev().take(EVENTS_SHOWN) {
            let told = words::of_event(play.catalog, event);
            line(ui, [glyph(told.icon, 15.0, told.colour), quiet(told.name)])
                .terms(Term::of_event(event).iter().copied());
        }
    });
}

/// The same work and dice, in the little room that a narrow screen has.
pub fn strip(ui: &mut Ui, play: &Play) {
    ui.spacing_mut().item_spacing.y = 3.0;
    action(ui, play);
    let Some((attempt, age)) = last_roll(play) else {
        return match last_throw(play) {
            Some(throw) => _ = ui.label(strong(words::verdict(throw))),
            None if play.delve().is_some() => screens::glimpse_of_fight(ui, play, 1),
            None => _ = ui.label(quiet(advice(play))),
        };
    };
    grid(ui, 2, [true, false], |ui, left| {
        if left {
            dice(ui, &attempt.maneuver, age);
        } else if has_landed(&attempt.maneuver, age) {
            outcome(ui, play, attempt);
        }
    });
}

fn last_roll<'a>(play: &'a Play) -> Option<(&'a Attempt, Millis)> {
    let attempt = play.roll_log.last.as_ref().filter(|_| last_throw(play).is_none())?;
    Some((attempt, play.now - attempt.at)).filter(|&(_, age)| {
        let moved_on = matches!(play.current.action, Action::Task(job) if attempt.trial != Trial::Task(job.task));
        age < ROLL_SHOWN && !moved_on
            && play.current.began < attempt.at + ROLL_SHOWN / 10
            && play.fight().is_none()
    })
}

/// The last small dice, if no d100 has been rolled since.
fn last_throw<'a>(play: &'a Play) -> Option<&'a Throw> {
    let since = play.roll_log.last.as_ref().map_or(0, |attempt| attempt.at);
    let current = matches!(play.current.action, Action::Pursuit(_));
    play.last_throw()
        .filter(|throw| throw.at > since && (current || play.now - throw.at < ROLL_SHOWN / 6))
}

fn advice(play: &Play) -> &'static str {
    match play.current.action {
        Action::Idle => "Pick a task in the City and press Start. Work goes on while you are away.",
        Action::Recover | Action::Rest => "Work goes on when you have recovered.",
        _ => "",
    }
}

fn action(ui: &mut Ui, play: &Play) {
    let (current, shown) = (&play.current, words::of_action(play));
    ui.add(
        Label::new(joined(ui, [glyph(shown.icon, 22.0, shown.colour), strong(shown.name)]))
            .truncate(),
    );
    let done =
        if current.action == Action::Idle { 0 } else { play.now.saturating_sub(current.began) };
    Gauge::of(done, current.ends - current.began, shown.colour).show(ui, 7.0);
}

fn outcome(ui: &mut Ui, play: &Play, attempt: &Attempt) {
    let outcome = attempt.maneuver.outcome;
    line(
        ui,
        [strong(outcome).color(of_outcome(outcome)), small(words::spoils(play.catalog, attempt))],
    )
    .terms([Term::of_outcome(outcome), Term::Xp])
    .hint(format_args!("{outcome}: a total of {}.", words::band(play.catalog, outcome)));
}

fn now(ui: &mut Ui, play: &Play) {
    action(ui, play);
    ui.scope(|ui| {
        // The card keeps its height, so that nothing under it jumps with each roll.
        ui.set_min_height(if play.current.action == Action::Idle { 0.0 } else { 136.0 });
        match last_roll(play) {
            Some((attempt, age)) => {
                dice(ui, &attempt.maneuver, age);
                if has_landed(&attempt.maneuver, age) {
                    outcome(ui, play, attempt);
                    ui.label(quiet(words::tale(play.catalog, attempt)));
                }
            }
            None if let Some(throw) = last_throw(play) => screens::throw(ui, play, throw),
            None if play.delve().is_some() => screens::glimpse_of_fight(ui, play, 3),
            None => drop(ui.label(quiet(advice(play)))),
        }
    });
    screens::heist_choice(ui, play);
    let Some(activity) = play.plan.current().map(|step| step.activity) else { return };
    if let Some(subject) = activity.subject(play.catalog) {
        screens::rank_meter(ui, play, subject, screens::rank_pace(play, activity));
    }
    if let Some(step) = play.plan.current().filter(|step| step.passing) {
        let stop = PlanEdit::Remove(step.id);
        if link(ui, (icon::CANCEL, QUIET), "Stop", "") {
            play.ask(stop);
        }
    }
}

fn plan(ui: &mut Ui, play: &Play) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (steps, at) = (&play.plan.steps, play.plan.at);
    let first = at.min(steps.len().saturating_sub(STEPS_SHOWN));
    for (index, step) in steps.iter().enumerate().skip(first).take(STEPS_SHOWN) {
        let shown = words::of_activity(play.catalog, step.activity);
        let (colour, note) = match step.skipped {
            Some(_) => (WARN, "skipped".into()),
            None if index < at && !play.plan.looped => (FAINT, "past".into()),
            None => (if index == at { GOLD } else { FAINT }, brief(step)),
        };
        let until = words::capitalised(&words::until(step.until));
        let hint = if step.passing {
            "Started by hand. Starting something else replaces it."
        } else {
            &until
        };
        if link_row(ui, (shown.icon, colour), &shown.name, &note).hint(hint).clicked() {
            play.go(Screen::Plan, |_| {});
        }
    }
}

fn brief(step: &PlanStep) -> String {
    match step.until {
        _ if step.passing => "for now".into(),
        Until::For(span) => words::span(span),
        Until::Rank(rank) => format!("to rank {rank}"),
        Until::Have(count) => format!("to {}", words::count(count)),
        other => words::until(other),
    }
}
