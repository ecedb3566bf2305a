//! One task: its odds, its grade and Daring, and what an hour of it brings.

use egui::Ui;
use strum::VariantArray;

use crate::{
    content::Consequence,
    rules::{Difficulty, Outcome},
    sim::{
        city::{Harm, Job, time_supplied},
        plan::{Action, Activity},
    },
    ui::{
        icon,
        play::Play,
        screens::{
            item,
            parts::{best_by, hour, played_hour, rank_meter, rank_pace, terms},
        },
        theme::{GOLD, GOOD, QUIET, of_outcome, of_quality},
        widgets::{
            Button, Hint, Term, badge, between, caption, fact, grid, heading, link, link_row,
            odds_table, quiet, small,
        },
        words,
    },
};

const GRADES_SHOWN: usize = 7;

pub fn show(ui: &mut Ui, play: &Play, job: Job) {
    let (catalog, task) = (play.catalog, &play.catalog[job.task]);
    let length = words::span(play.means.timing.length_of(Action::Task(job)));
    let outdoors = if task.outdoors { ", outdoors" } else { "" };
    heading(ui, task.icon, GOLD, &task.name, format!("{length}{outdoors}"))
        .hint("The time that one try takes.");
    ui.label(quiet(&task.text));

    for (&id, count) in &task.uses {
        item::ingredient(ui, play, id, count.get().into());
    }
    odds_table(ui, play.checks.odds(job.check(catalog)));
    let activity = Activity::Task(job);
    hour(ui, play, activity);
    rank_meter(ui, play, task.skill.into(), rank_pace(play, activity));
    if !task.uses.is_empty() {
        let lasts =
            played_hour(play, activity).and_then(|hour| time_supplied(play, job, hour.batch_pace));
        fact(ui, "Materials last", lasts.map_or("…".into(), words::span))
            .hint("Until the first of them runs out, on average.");
    }
    if job.stake(catalog) > 0 {
        fact(ui, "Staked on each try", format!("{} gold", words::count(job.stake(catalog))))
            .hint("Lost if the try fails.");
    }
    let in_hand = play.plan.current().map(|step| step.activity);
    let switching = matches!(in_hand, Some(Activity::Task(other)) if other.task == job.task);
    play.start_or_plan(ui, if switching { "Switch to this" } else { "Start" }, Activity::Task(job));
    daring(ui, play, job);
    grades(ui, play, job);
    caption(ui, "The roll");
    terms(ui, play, &play.explanations().explain(job.check(catalog)), "Added to your d100");
    results(ui, play, job);
}

fn choices(ui: &mut Ui, play: &Play, chosen: Job, jobs: Vec<(Job, Button)>) {
    let columns = (ui.available_width() / 78.0) as usize;
    let rows = jobs.len().div_ceil(columns.max(1));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        grid(ui, jobs.len().div_ceil(rows), jobs, |ui, (job, button)| {
            if button.selected(job == chosen).show(ui) {
                play.mark(|place| place.job = Some(job));
            }
        });
    });
}

fn daring(ui: &mut Ui, play: &Play, chosen: Job) {
    let catalog = play.catalog;
    let loot = Job { difficulty: Difficulty::Absurd, ..chosen }.daring_loot(catalog) > 100;
    caption(
        ui,
        if loot { "Daring: worse odds, more loot and XP" } else { "Daring: worse odds, more XP" },
    );
    let harder =
        Difficulty::VARIANTS.iter().filter(|&&tier| tier >= catalog[chosen.task].difficulty);
    let harder = harder.map(|&difficulty| Job { difficulty, ..chosen });
    let jobs = harder.clone().map(|job| {
        let name = match job.difficulty {
            Difficulty::ExtremelyHard => "Extreme".into(),
            Difficulty::SheerFolly => "Folly".into(),
            other => other.to_string(),
        };
        let odds = words::chance(play.checks.odds(job.check(catalog)).success());
        let times = format!("×{:.1}", job.daring(catalog) as f32 / 100.0);
        let rest = if job.daring_loot(catalog) == job.daring(catalog) {
            ", gold and gathered goods"
        } else {
            ". It makes no more of materials, in gold or goods"
        };
        let hint = format!(
            "{}: {} to the roll, for {times} XP{rest}. It succeeds {odds} of the time.",
            job.difficulty,
            words::signed(catalog.rules.maneuver.modifier(job.difficulty)),
        );
        (job, Button::new(name).detail(format!("{times}, {odds}")).hint(hint))
    });
    choices(ui, play, chosen, jobs.collect());
    let hours: Vec<_> =
        harder.filter_map(|job| Some((job, played_hour(play, Activity::Task(job))?))).collect();
    // The row is there before its figures, so that the grades under it hold still.
    let best = best_by(hours.into_iter(), |(_, hour)| hour.xp);
    let (name, note) = best.map_or(("…".into(), String::new()), |(job, hour)| {
        (
            job.difficulty.to_string(),
            format!("{} XP, {} gold", words::mean(hour.xp), words::mean(hour.gold)),
        )
    });
    let row = link_row(ui, (icon::UPGRADE, GOOD), &format!("Most XP: {name}"), &note)
        .terms([Term::Xp, Term::AnHour]);
    if row.hint("An hour of it. Failures teach too.").clicked()
        && let Some((job, _)) = best
    {
        play.mark(|place| place.job = Some(job));
    }
}

fn grades(ui: &mut Ui, play: &Play, chosen: Job) {
    let (catalog, task) = (play.catalog, &play.catalog[chosen.task]);
    if task.grades.len() < 2 {
        return;
    }
    caption(ui, "Grade: more challenge, more of everything");
    // The last few that are open, and the next.
    let open = task
        .grades
        .partition_point(|&grade| play.skills.ranks(task.skill) >= catalog[grade].opens_at);
    let near = |&(place, &grade): &(usize, _)| {
        grade == chosen.grade || (open.saturating_sub(GRADES_SHOWN)..=open).contains(&place)
    };
    let jobs = task.grades.iter().enumerate().filter(near).map(|(_, &grade)| {
        let job = Job { grade, ..chosen };
        let detail = match play.skills.ranks(task.skill) >= catalog[grade].opens_at {
            true => words::chance(play.checks.odds(job.check(catalog)).success()),
            false => format!("at rank {}", catalog[grade].opens_at),
        };
        let hint =
            format!("Meant for rank {}. Under it is your chance of success.", catalog[grade].ranks);
        (
            job,
            Button::new(format!("Grade {grade}"))
                .terms([Term::Grade, Term::Rank])
                .detail(detail)
                .hint(hint),
        )
    });
    choices(ui, play, chosen, jobs.collect());
}

fn results(ui: &mut Ui, play: &Play, job: Job) {
    let (catalog, task) = (play.catalog, &play.catalog[job.task]);
    caption(ui, "What comes of it");
    for (outcome, consequence) in &catalog[task.consequences].outcomes {
        between(
            ui,
            small(outcome).color(of_outcome(outcome)),
            quiet(result(play, job, outcome, consequence)),
        )
        .terms([Term::of_outcome(outcome)])
        .hint(format_args!("On a total of {}.", words::band(catalog, outcome)));
    }
    if let Some(odds) = play.rewards().quality_odds(job) {
        ui.horizontal_wrapped(|ui| {
            for (quality, chance) in odds {
                badge(ui, format!("{quality} {}", words::chance(chance)), of_quality(quality))
                    .terms([Term::Quality]);
            }
        });
    }
    let made = task.makes.map(|(id, _)| (id, "made")).into_iter();
    for (id, how) in made.chain(task.find.map(|id| (id, "on an Absolute Success"))) {
        if link(ui, (catalog[id].icon, QUIET), &catalog[id].name, how) {
            play.open_item(id);
        }
    }
    for &skill in std::iter::once(&task.skill).chain(&task.also) {
        let how = if skill == task.skill { "trained" } else { "trained a little" };
        if link(ui, (catalog[skill].icon, GOOD), &catalog[skill].name, how) {
            play.open_subject(skill.into());
        }
    }
}

fn result(play: &Play, job: Job, outcome: Outcome, consequence: &Consequence) -> String {
    let wasted = consequence.wastes && !play.catalog[job.task].uses.is_empty();
    let harm = words::harm(Harm { wasted, ..play.estimates().harm_of(consequence, job.grade) });
    let risk = match consequence.chance {
        _ if harm.is_empty() => None,
        100.. => Some(harm),
        chance => Some(format!("{chance}% risk of {harm}")),
    };
    let (gold, products) = play.rewards().winnings(job, outcome);
    let amount = |hundredths: u64| match hundredths % 100 {
        0 => words::count(hundredths / 100),
        _ => words::mean(hundredths as f64 / 100.0),
    };
    let won = [
        (gold > 0).then(|| format!("{} gold", amount(gold))),
        (products > 0).then(|| format!("{} made", amount(products))),
    ];
    let lost =
        (!outcome.succeeded() && job.stake(play.catalog) > 0).then(|| "the stake is lost".into());
    let said = words::listed(won.into_iter().flatten().chain(lost).chain(risk));
    match said.is_empty() {
        true if outcome.succeeded() => "full XP".into(),
        true => "nothing".into(),
        false => said,
    }
}
