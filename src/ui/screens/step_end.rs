//! The dialog that chooses when a step of the plan ends.

use std::mem::discriminant;

use egui::{Key, Ui};

use super::plan::outlook;
use crate::{
    content::Deed,
    rules::{DAY, HOUR, MINUTE},
    sim::plan::{Activity, PlanEdit, Until},
    ui::{
        place::Draft,
        play::Play,
        theme::WARN,
        widgets::{Button, Hint, Term, dialog, grid, heading, minutes, number, small},
        words,
    },
};

const MOST: u32 = 1_000_000_000;

pub fn usual_end(play: &Play, activity: Activity) -> Until {
    // The opening asks for a plan that lasts, however many tries that takes.
    let is_first = !play.plan.is_laid() || play.deeds.count(Deed::StepsPlanned) == 0;
    match activity.natural_end() {
        Until::Forever if is_first => Until::Forever,
        Until::Forever if activity.product(play.catalog).is_some() => Until::Times(100),
        Until::Forever => Until::For(30 * MINUTE),
        natural => natural,
    }
}

pub fn choose_end(ui: &Ui, play: &Play) {
    let Some(mut draft) = play.place().draft else { return };
    let (mut accepted, mut cancelled) = (false, false);
    let refusal = play.why(play.allows(&edit_of(draft)));
    let label = if draft.step.is_some() { "Change" } else { "Add" };
    let buttons = |ui: &mut Ui| {
        grid(ui, 2, [true, false], |ui, accept| match accept {
            true => {
                accepted = Button::primary(label)
                    .role(crate::content::Press::Add)
                    .key(Key::Enter)
                    .refused(refusal.clone())
                    .show(ui)
            }
            false => cancelled = Button::new("Cancel").show(ui),
        });
    };
    let contents = |ui: &mut Ui| {
        ends(ui, play, &mut draft);
        consequences(ui, play, draft);
    };
    let dismissed = dialog(ui.ctx(), "step", contents, buttons);
    if accepted {
        play.ask(edit_of(draft));
    }
    play.mark(|place| place.draft = Some(draft).filter(|_| !(accepted || cancelled || dismissed)));
}

fn edit_of(draft: Draft) -> PlanEdit {
    match draft.step {
        Some(id) => PlanEdit::SetUntil(id, draft.until),
        None => PlanEdit::Add(draft.activity, draft.until),
    }
}

/// What the step would spend, and how the plan would go with it.
fn consequences(ui: &mut Ui, play: &Play, draft: Draft) {
    if let Some(outlay) = words::outlay(play, draft.activity, draft.until) {
        ui.label(small(format!("{outlay}."))).hint("The step spends nothing else.");
    }
    ui.scope(|ui| {
        // The room is kept, so that the buttons do not move when the answer comes.
        ui.set_min_height(if ui.available_width() < 400.0 { 108.0 } else { 70.0 });
        if let Some(why) = play.why(play.allows(&edit_of(draft))) {
            return drop(ui.label(small(format!("{why}.")).color(WARN)));
        }
        let outlook = outlook::of(ui, play, Some(edit_of(draft)));
        let is_drafted =
            |id| draft.step.map_or(play.plan.place_of(id).is_none(), |step| step == id);
        let mut fates = outlook.iter().flat_map(|outlook| &outlook.fates);
        if let Some(&(_, fate)) = fates.find(|fate| is_drafted(fate.0)) {
            let (words, colour) = outlook::of_step(play, Some(fate));
            ui.label(small(format!("{words}.")).color(colour)).hint(outlook::HOW);
        }
        ui.label(outlook::summary(play, outlook.as_deref())).hint(outlook::HOW);
    });
}

fn ends(ui: &mut Ui, play: &Play, draft: &mut Draft) {
    let (activity, shown) = (draft.activity, words::of_activity(play.catalog, draft.activity));
    heading(ui, shown.icon, shown.colour, shown.name, words::until(draft.until))
        .terms(Term::of_end(draft.until));
    let (subject, product) = (activity.subject(play.catalog), activity.product(play.catalog));
    let (rank, held) = (
        subject.map_or(0, |subject| play.skills.ranks(subject)),
        product.map_or(0, |item| play.pack.count(item)),
    );
    let times = if activity.natural_end() == Until::Forever { 100 } else { 1 };
    let kinds = [
        ("So many times", Until::Times(times)),
        ("For so long", Until::For(30 * MINUTE)),
        ("Until a rank", Until::Rank(rank + 1)),
        ("Until I have", Until::Have(held.saturating_add(100))),
        ("Until full", Until::Full),
        ("Ever after", Until::Forever),
    ];
    let open = kinds.into_iter().filter(|&(_, until)| play.means.suits(activity, until));
    grid(ui, (ui.available_width() / 150.0) as usize, open, |ui, (name, until)| {
        let chosen = discriminant(&until) == discriminant(&draft.until);
        if Button::new(name).choice(chosen).show(ui) && !chosen {
            draft.until = until;
        }
    });
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        let presets = match &mut draft.until {
            Until::Times(times) => {
                number(ui, times, 1..=MOST, "");
                [1, 10, 100, 1000].map(|times| (words::count(times), Until::Times(times))).to_vec()
            }
            Until::For(span) => {
                let mut typed = *span / MINUTE;
                minutes(ui, &mut typed, 1..=365 * DAY / MINUTE);
                if typed != *span / MINUTE {
                    *span = typed * MINUTE;
                }
                [10 * MINUTE, HOUR, 4 * HOUR, 8 * HOUR]
                    .map(|span| (words::span(span), Until::For(span)))
                    .to_vec()
            }
            Until::Rank(wanted) => {
                number(
                    ui,
                    wanted,
                    1..=subject.map_or(1, |subject| play.skills.rank_cap(subject)),
                    "",
                );
                [1, 2, 5].map(|more| ((rank + more).to_string(), Until::Rank(rank + more))).to_vec()
            }
            Until::Have(count) => {
                number(ui, count, 1..=MOST.into(), "");
                [10, 100, 1000, 10_000]
                    .map(|count| (words::count(count), Until::Have(count)))
                    .to_vec()
            }
            Until::Full | Until::Forever => Vec::new(),
        };
        for (name, until) in presets {
            if Button::new(name).fitted().choice(until == draft.until).show(ui) {
                draft.until = until;
            }
        }
    });
}
