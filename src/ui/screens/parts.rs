//! Pieces that several screens share.

use egui::{Margin, Ui, UiBuilder};

use crate::{
    content::Requirement,
    rules::Millis,
    sim::{
        character::Origin,
        journal::Attempt,
        plan::Activity,
        skills::{BuyRank, Check, Subject},
    },
    ui::{
        icon,
        play::Play,
        theme::{GAP, GOLD, GOOD, QUIET, SMALL, TARGET, TEXT, WARN, of_outcome, plain},
        widgets::{
            Button, Gauge, Hint, Term, between, caption, card, dice, fact, glyph, has_landed,
            joined, line, meter, odds_table, quiet, small, strong, text, title,
        },
        words,
    },
    workbench::{Hour, Rehearsal},
};

/// The rest of the screen, inside its margins.
pub fn page(ui: &mut Ui) -> Ui {
    let margin = Margin { left: 12, right: 4, top: 5, bottom: 0 };
    ui.new_child(
        UiBuilder::new().id_salt("page").max_rect(ui.available_rect_before_wrap() - margin),
    )
}

/// A page under a name, with controls beside it.
pub fn named_page(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) -> Ui {
    let mut page = page(ui);
    page.add_space(6.0);
    tool_row(&mut page, |ui| {
        if ui.available_width() > 500.0 {
            ui.label(title(name, 27.0));
            ui.add_space(GAP);
        }
        controls(ui);
    });
    page
}

pub fn tool_row<R>(ui: &mut Ui, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let size = egui::vec2(ui.available_width() - 9.0, TARGET);
    let layout = egui::Layout::left_to_right(egui::Align::Center).with_main_wrap(true);
    let row = ui.allocate_ui_with_layout(size, layout, controls);
    ui.add_space(3.0);
    row.inner
}

pub fn terms(ui: &mut Ui, play: &Play, terms: &[(Origin, i32)], total: &str) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for &(origin, amount) in terms {
            fact(ui, words::origin(play, origin), words::signed(amount)).hint(words::about(origin));
        }
        ui.separator();
        between(
            ui,
            strong(total),
            strong(words::signed(terms.iter().map(|term| term.1).sum::<i32>())),
        )
        .hint("The sum of the lines above.");
    });
}

/// The odds of a roll, and every term behind them.
pub fn roll(ui: &mut Ui, play: &Play, check: Check) {
    odds_table(ui, play.checks.odds(check));
    terms(ui, play, &play.explanations().explain(check), "Added to your roll");
}

/// The coming hour of an activity, once it has been played and if it can be.
pub fn played_hour(play: &Play, activity: Activity) -> Option<Hour> {
    play.forecasts.hour(activity)?.ok()
}

/// The XP an hour at which an activity nears its next rank.
pub fn rank_pace(play: &Play, activity: Activity) -> f64 {
    let hour = activity.subject(play.catalog).and_then(|_| played_hour(play, activity));
    hour.filter(|hour| !hour.lent).map_or(0.0, |hour| hour.rank_pace)
}

/// What the coming hour of an activity brings.
pub fn yield_of(play: &Play, activity: Activity) -> String {
    let hour = match play.forecasts.hour(activity) {
        None => return "…".into(),
        Some(Err(_)) => return "not open to you now".into(),
        Some(Ok(hour)) => hour,
    };
    let product = activity.product(play.catalog).map(|id| &play.catalog[id].name);
    let figures = [
        product.map(|name| format!("{} × {name}", words::mean(hour.products))),
        (hour.gold.abs() >= 1.0).then(|| format!("{} gold", words::mean(hour.gold))),
        Some(format!("{} XP", words::mean(hour.xp))),
        hour.lent.then(|| "given the materials".into()),
        hour.stops_after.map(|span| format!("stopping after {}", words::span(span))),
    ];
    words::listed(figures.into_iter().flatten())
}

pub fn hour(ui: &mut Ui, play: &Play, activity: Activity) {
    let said = joined(ui, [quiet("An hour of this"), small(yield_of(play, activity))]);
    // The figures come a moment late and then change, and must not move the buttons under them.
    let two_rows = 2.0 * ui.fonts_mut(|fonts| fonts.row_height(&plain(SMALL)));
    ui.scope(|ui| {
        ui.set_min_height(two_rows);
        ui.label(said)
            .terms([Term::AnHour, Term::Gold, Term::Xp])
            .hint(format_args!("Played {} times, from now, by copies of you.", Rehearsal::HOURS));
    });
}

/// Progress to the next rank, and how long it takes at `xp` an hour.
pub fn rank_meter(ui: &mut Ui, play: &Play, subject: Subject, xp: f64) {
    let (name, ranks) = (words::of_subject(play.catalog, subject).name, play.skills.ranks(subject));
    let Some((held, needed)) = play.skills.rank_progress(subject) else {
        return drop(
            meter(ui, format!("{name} {ranks}"), "at its cap", Gauge::Fill(1.0, GOLD))
                .hint("It can gain no more ranks."),
        );
    };
    let progress = format!("{} / {} XP", words::count(held / 100), words::count(needed / 100));
    let wait =
        play.skills.time_to_rank(subject, xp).map(|wait| format!("in {}", words::span(wait)));
    let label = format!("{name} {ranks} → {}", ranks + 1);
    meter(ui, label, wait.as_ref().unwrap_or(&progress), Gauge::of(held, needed, GOOD))
        .terms([Term::Rank, Term::Xp])
        .hint(format_args!("{progress} towards the next rank."));
}

pub fn buy_rank(ui: &mut Ui, play: &Play, subject: Subject, change: &str) {
    let label = format!(
        "Buy rank {}, {} DP",
        play.skills.ranks(subject) + 1,
        play.development().rank_price(subject)
    );
    let rules = &play.catalog.rules.development;
    let plain = rules.plain_limit(play.career.level);
    let dear = play.skills.study(subject).ranks.bought >= plain && rules.surcharge.get() > 1;
    let detail =
        if dear { format!("Dear past {plain} bought, at your level") } else { change.to_owned() };
    play.offer(
        ui,
        Button::new(label).terms([Term::Rank, Term::Dp]).detail(detail),
        BuyRank(subject),
    );
}

pub fn needs(ui: &mut Ui, play: &Play, needs: &[Requirement]) {
    for &need in needs {
        let (has, wanted) = play.requirements.progress(need);
        let (mark, colour) =
            if has >= wanted { (icon::CHECK_MARK, GOOD) } else { (icon::PADLOCK, WARN) };
        let name = words::capitalised(&words::requirement(play.catalog, need));
        let progress = format!("{} / {}", words::count(has.min(wanted)), words::count(wanted));
        between(ui, joined(ui, [glyph(mark, 15.0, colour), small(name)]), quiet(progress))
            .hint("What you have, of what is needed.");
    }
}

/// What is on the hero, a row for each source.
pub fn lasting_effects(ui: &mut Ui, play: &Play) {
    let effects = play.body().effects.iter().as_slice();
    if effects.is_empty() {
        return;
    }
    caption(ui, "In effect");
    for from_one in effects.chunk_by(|one, next| one.source == next.source) {
        let left = match from_one[0].ends {
            Millis::MAX => "this fight".into(),
            ends => words::span(ends.saturating_sub(play.now)),
        };
        let colour = if from_one[0].effect.is_harmful() { WARN } else { TEXT };
        between(ui, small(words::state(play.catalog, &from_one[0])).color(colour), quiet(left))
            .hint_ui(|ui| {
                ui.label(words::capitalised(&words::listed(
                    from_one.iter().map(|active| words::active(play.catalog, active)),
                )));
            });
    }
}

pub fn nothing(ui: &mut Ui, words: &str) {
    card(ui, |ui| ui.label(text(words).color(QUIET)));
}

/// A roll that was made `age` ago, with its story.
pub fn attempt(ui: &mut Ui, play: &Play, attempt: &Attempt, age: Millis) {
    let (what, outcome) = (words::of_trial(play.catalog, attempt.trial), attempt.maneuver.outcome);
    line(ui, [glyph(what.icon, 18.0, what.colour), strong(what.name)]);
    dice(ui, &attempt.maneuver, age);
    if has_landed(&attempt.maneuver, age) {
        let (tale, spoils) =
            (words::tale(play.catalog, attempt), words::spoils(play.catalog, attempt));
        line(ui, [strong(outcome).color(of_outcome(outcome)), small(tale), quiet(spoils)])
            .terms([Term::of_outcome(outcome), Term::Xp]);
    }
}

/// The one that is worth most.
pub fn best_by<T: Copy>(all: impl Iterator<Item = T>, worth: impl Fn(T) -> f64) -> Option<T> {
    all.map(|each| (each, worth(each)))
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map(|best| best.0)
}
