//! The dialog that chooses when a step of the plan ends.

use std::mem::discriminant;

use egui::{Key, Ui};

use crate::{
    rules::{DAY, HOUR, MINUTE},
    sim::{Activity, Intent, PlanEdit, Until},
    ui::{widgets::*, *},
};

const MOST: u32 = 1_000_000_000;

pub fn usual_end(play: &Play, activity: Activity) -> Until {
    match activity.natural_end() {
        Until::Forever if play.plan.steps.iter().all(|step| step.passing) => Until::Forever,
        Until::Forever if play.product_of(activity).is_some() => Until::Times(100),
        Until::Forever => Until::For(30 * MINUTE),
        natural => natural,
    }
}

pub fn choose_end(ui: &Ui, play: &Play) {
    let Some(mut draft) = play.place().draft else { return };
    let (mut accepted, mut cancelled) = (false, false);
    let edit = |draft: Draft| match draft.index {
        Some(index) => Intent::Plan(PlanEdit::SetUntil(index, draft.until)),
        None => Intent::Plan(PlanEdit::Add(draft.activity, draft.until)),
    };
    let refusal = play.why(play.allows(&edit(draft)));
    let label = if draft.index.is_some() { "Change" } else { "Add" };
    let buttons = |ui: &mut Ui| {
        grid(ui, 2, [true, false], |ui, accept| match accept {
            true => {
                accepted = Button::primary(label).key(Key::Enter).refused(refusal.clone()).show(ui)
            }
            false => cancelled = Button::new("Cancel").show(ui),
        });
    };
    let dismissed = dialog(ui.ctx(), "step", |ui| ends(ui, play, &mut draft), buttons);
    if accepted {
        play.ask(edit(draft));
    }
    play.mark(|place| place.draft = Some(draft).filter(|_| !(accepted || cancelled || dismissed)));
}

fn ends(ui: &mut Ui, play: &Play, draft: &mut Draft) {
    let (activity, shown) = (draft.activity, words::of_activity(play.catalog, draft.activity));
    heading(ui, shown.icon, shown.colour, shown.name, words::until(draft.until));
    let (subject, product) = (play.subject_of(activity), play.product_of(activity));
    let (rank, held) = (
        subject.map_or(0, |subject| play.ranks(subject)),
        product.map_or(0, |item| play.pack.count(item)),
    );
    let kinds = [
        ("So many times", Until::Times(100)),
        ("For so long", Until::For(30 * MINUTE)),
        ("Until a rank", Until::Rank(rank + 1)),
        ("Until I have", Until::Have(held.saturating_add(100))),
        ("Until full", Until::Full),
        ("Ever after", Until::Forever),
    ];
    let open = kinds.into_iter().filter(|&(_, until)| play.suits(activity, until));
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
                *span = typed * MINUTE;
                [10 * MINUTE, HOUR, 4 * HOUR, 8 * HOUR]
                    .map(|span| (words::span(span), Until::For(span)))
                    .to_vec()
            }
            Until::Rank(wanted) => {
                number(ui, wanted, 1..=subject.map_or(1, |subject| play.rank_cap(subject)), "");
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
