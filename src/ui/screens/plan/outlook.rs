//! What the plan says of itself: when each step begins, which never will, and when work stops.

use std::{sync::Arc, time::Duration};

use egui::{Color32, RichText, Ui};
use web_time::Instant;

use crate::{
    rules::{MINUTE, Millis},
    sim::plan::{Activity, PlanEdit, StepId, Until},
    ui::{
        Play,
        theme::{GOOD, QUIET, WARN},
        widgets::{quiet, small},
        words,
    },
    workbench::{Fate, Outlook},
};

pub const HOW: &str = "From playing the plan a day ahead, on a copy of you with dice of its own.";
const BUDGET: Duration = Duration::from_millis(12);
const FRESH_FOR: Millis = MINUTE;

/// All that the player can change without leaving the screen.
#[derive(Clone, PartialEq)]
struct Question {
    steps: Vec<(StepId, Activity, Until, Option<u8>)>,
    looped: bool,
    edit: Option<PlanEdit>,
}

#[derive(Clone)]
struct Inquiry {
    question: Question,
    current: Option<StepId>,
    last_pass: u64,
    begun: Millis,
    running: Option<Outlook>,
    answer: Option<Arc<Outlook>>,
}

/// Works on it for a part of this frame. None until there is an answer.
pub fn of(ui: &Ui, play: &Play, edit: Option<PlanEdit>) -> Option<Arc<Outlook>> {
    let (plan, pass) = (&play.plan, ui.ctx().cumulative_pass_nr());
    let steps = plan.steps.iter().map(|step| (step.id, step.activity, step.until, step.loadout));
    let question = Question { steps: steps.collect(), looped: plan.looped, edit };
    let current = plan.current_id();
    let key = egui::Id::new(("outlook", edit.is_some()));
    let begin = || Some(Outlook::new(&play.content, play.snapshot(), edit));
    // While it was out of sight, anything may have changed.
    let mut inquiry = match ui.data(|data| data.get_temp::<Inquiry>(key)) {
        Some(held) if held.question == question && held.last_pass + 1 >= pass => held,
        _ => Inquiry {
            question,
            current,
            last_pass: pass,
            begun: play.now,
            running: begin(),
            answer: None,
        },
    };
    let is_stale = inquiry.current != current || play.now.abs_diff(inquiry.begun) > FRESH_FOR;
    if is_stale && inquiry.running.is_none() {
        (inquiry.current, inquiry.begun, inquiry.running) = (current, play.now, begin());
    }
    if let Some(running) = &mut inquiry.running {
        let started = Instant::now();
        if running.play(&play.content, || started.elapsed() < BUDGET) {
            inquiry.answer = inquiry.running.take().map(Arc::new);
        }
        ui.ctx().request_repaint();
    }
    let answer = inquiry.answer.clone();
    ui.data_mut(|data| data.insert_temp(key, Inquiry { last_pass: pass, ..inquiry }));
    answer
}

/// "Now", or "in about 3 h".
fn when(play: &Play, time: Millis) -> String {
    match time.saturating_sub(play.now) {
        0 => "now".into(),
        wait if wait < MINUTE => "within a minute".into(),
        wait => format!("in about {}", words::span(wait / MINUTE * MINUTE)),
    }
}

pub fn of_step(play: &Play, fate: Option<Fate>) -> (String, Color32) {
    match fate {
        None => ("Waiting".into(), QUIET),
        Some(Fate::Begins(time)) => (format!("Begins {}", when(play, time)), QUIET),
        Some(Fate::Blocked(why)) => {
            (format!("Will be skipped. {}", words::refusal(play.catalog, why)), WARN)
        }
        Some(Fate::Met) => ("Nothing to do: its end is already met".into(), QUIET),
        Some(Fate::Past) => ("Behind you".into(), QUIET),
        Some(Fate::Behind(work)) => (
            format!("Never runs: {} has no end", words::of_activity(play.catalog, work).name),
            WARN,
        ),
        Some(Fate::Distant) => ("Not reached within a day".into(), WARN),
    }
}

/// When work stops, and why.
pub fn summary(play: &Play, outlook: Option<&Outlook>) -> RichText {
    let Some(outlook) = outlook else { return quiet("Looking ahead…") };
    let (mut told, colour) = match outlook.stops {
        Some(time) => (format!("Work stops {}.", when(play, time)), WARN),
        None => ("Work goes on for a day at least.".to_owned(), GOOD),
    };
    if let (Some(_), Some((activity, why))) = (outlook.stops, outlook.cause) {
        let name = words::of_activity(play.catalog, activity).name;
        told += &format!(" {name}: {}.", words::refusal(play.catalog, why));
    }
    if outlook.gold_lost() > 0 {
        told += &format!(" You end about {} gold poorer.", words::count(outlook.gold_lost()));
    }
    small(told).color(colour)
}
