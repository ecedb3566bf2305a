//! Every skill: its bonus, what it changes, and where it is trained.

use egui::Ui;

use super::item::task_links;
use crate::{
    content::{Affinity, Id, Occasion, Skill},
    sim::{
        city::{CityIntent, Job},
        plan::Activity,
    },
    ui::{
        icon,
        place::Screen,
        play::Play,
        screens::parts::{buy_rank, named_page, nothing, played_hour, rank_meter, terms},
        theme::{COOL, GOLD, GOOD, QUIET, TEXT},
        widgets::{
            Button, Gauge, Hint, Search, Term, Tile, between, caption, card, grid, heading, link,
            link_row, quiet, small, tiles,
        },
        words,
    },
};

const BEST_SHOWN: usize = 4;

pub fn show(ui: &mut Ui, play: &Play) {
    let mut wanted = None;
    let ui = &mut named_page(ui, "Skills", |ui| wanted = Some(search_field(ui, play)));
    let Some(wanted) = wanted else { return };
    browse(ui, play, &wanted, Screen::Skills);
}

pub fn search_field(ui: &mut Ui, play: &Play) -> Search {
    play.search(ui, "skills", "Find a skill or category", |place| place.skill = None)
}

/// The Review Board shows the same list, with prices.
pub fn browse(ui: &mut Ui, play: &Play, wanted: &Search, screen: Screen) {
    let catalog = play.catalog;
    let found =
        |&id: &Id<Skill>| wanted.finds(&[&catalog[id].name, &catalog[catalog[id].category].name]);
    let mut skills: Vec<_> = catalog.skills.ids().filter(found).collect();
    let (all, every) = (skills.len(), play.place().every_skill || !wanted.is_empty());
    skills.retain(|&id| {
        every
            || play.skills.study(id) != Default::default()
            || play.skills.affinity(id) == Affinity::Favored
    });
    let class = play.class();
    skills.sort_by_cached_key(|&id| {
        let category = catalog[id].category;
        let affinity = class.categories.get(&category).copied().unwrap_or_default();
        (affinity as u8, category, play.skills.study(id) == Default::default())
    });
    let Some(chosen) = play.place().skill.or(skills.first().copied()) else {
        return nothing(ui, "No skill is called that.");
    };
    let tile = |id: Id<Skill>| {
        let (skill, ranks) = (&catalog[id], play.skills.ranks(id));
        let (held, needed) = play.skills.rank_progress(id.into()).unwrap_or((1, 1));
        let price = match screen {
            _ if ranks >= play.skills.rank_cap(id.into()) => "at its cap".into(),
            Screen::Board => format!("next rank {} DP", play.development().rank_price(id.into())),
            _ => format!("{} XP to go", words::count(needed.saturating_sub(held).div_ceil(100))),
        };
        let detail = format!("Bonus {}, {price}", words::signed(play.checks.skill_bonus(id)));
        let note = format!("Rank {ranks}");
        let colour = if play.skills.affinity(id) == Affinity::Favored { GOLD } else { QUIET };
        Tile::new(skill.icon, colour, &skill.name, detail)
            .terms([
                Term::Rank,
                Term::Bonus,
                if screen == Screen::Board { Term::Dp } else { Term::Xp },
            ])
            .note(note, TEXT)
            .gauge(Gauge::of(held, needed, GOOD))
            .state(id == chosen, false)
    };
    let list = |ui: &mut Ui| {
        for kin in skills.chunk_by(|&one, &next| catalog[one].category == catalog[next].category) {
            caption(ui, &catalog[catalog[kin[0]].category].name);
            if let Some(id) = tiles(ui, kin.iter().copied(), tile) {
                play.open(screen, |place| place.skill = Some(id));
            }
        }
        if skills.len() < all
            && Button::new(format!("{} more, not yet tried", all - skills.len())).show(ui)
        {
            play.mark(|place| place.every_skill = true);
        }
    };
    play.browse(ui, ("skills", wanted.is_empty()), list, |ui| {
        card(ui, |ui| detail(ui, play, chosen))
    });
}

pub fn detail(ui: &mut Ui, play: &Play, id: Id<Skill>) {
    let sources = play.sources();
    let (catalog, skill, ranks) = (play.catalog, &play.catalog[id], play.skills.ranks(id));
    heading(ui, skill.icon, GOLD, &skill.name, play.skills.affinity(id));
    ui.label(quiet(&skill.text));
    rank_meter(ui, play, id.into(), 0.0);
    terms(ui, play, &play.explanations().explain_skill(id), "Bonus");
    for &(aspect, share) in &skill.perks {
        let (now, next) = (sources.perk(ranks, share), sources.perk(ranks + 1, share));
        between(
            ui,
            small(words::aspect(catalog, aspect, now)).color(GOOD),
            quiet(format!("{} next rank", words::signed(next))),
        )
        .terms(Term::of_aspect(aspect))
        .hint("What your ranks give without a roll, now and at the next.");
    }
    let bands = &catalog.rules.rank_bands;
    let gain = bands.bonus(ranks + 1) - bands.bonus(ranks);
    let bought = play.skills.study(id).ranks.bought;
    buy_rank(
        ui,
        play,
        id.into(),
        &format!(
            "{} to rolls; {bought} of {} bought",
            words::signed(gain),
            play.development().bought_limit()
        ),
    );
    training(ui, play, id);
    let others = play.apprentices.0.iter().enumerate().filter(|&(_, &studied)| studied != id);
    if others.clone().next().is_some() {
        caption(ui, "Move an apprentice to it, from");
    }
    grid(ui, 2, others, |ui, (place, &studied)| {
        let assign = Button::new(&catalog[studied].name)
            .hint("An apprentice practises one skill for you, day and night.");
        play.offer(ui, assign, CityIntent::Assign(place, id));
    });
}

fn training(ui: &mut Ui, play: &Play, id: Id<Skill>) {
    let estimates = play.estimates();
    let catalog = play.catalog;
    let rolling = catalog.tasks.ids().filter(|&task| catalog[task].skill == id);
    let (open, shut): (Vec<_>, Vec<_>) =
        rolling.partition(|&task| play.requirements.is_open(task, catalog[task].grades[0]).is_ok());
    let mut best: Vec<_> = open
        .into_iter()
        .map(|task| (task, estimates.estimate(Job::suggested(play.sheet, task)).xp))
        .collect();
    best.sort_by(|one, other| other.1.total_cmp(&one.1));
    caption(ui, "Trained by");
    for (task, _) in best.into_iter().take(BEST_SHOWN) {
        let hour = played_hour(play, Activity::Task(Job::suggested(play.sheet, task)));
        let xp = hour.map(|hour| format!("{} XP an hour", words::mean(hour.xp)));
        if link_row(ui, (catalog[task].icon, GOLD), &catalog[task].name, &xp.unwrap_or_default())
            .terms([Term::Xp, Term::AnHour])
            .clicked()
        {
            play.open_task(task);
        }
    }
    if id == catalog.rules.skills.meditation
        && link(ui, (icon::MEDITATION, COOL), "Meditating", "add to plan")
    {
        play.draft(Activity::Meditate);
    }
    let called_on = &catalog.rules.skills;
    let mut gear = catalog.items.iter().filter_map(|(_, item)| item.gear.as_ref());
    if [called_on.hits, called_on.dodge, called_on.will, called_on.bolts].contains(&id)
        || gear.any(|gear| gear.worn_with.or(gear.weapon.map(|weapon| weapon.skill)) == Some(id))
    {
        ui.label(quiet("Each round of a fight in which you use it."));
    }
    if let Some(occasion) = catalog[id].trained_by {
        ui.label(quiet(match occasion {
            Occasion::Striking => "A little by each blow that you strike.",
            Occasion::Defending => "A little by each round in which you are attacked.",
            Occasion::Casting => "A little by each spell that you cast.",
            Occasion::Resisting => "A little by each spell that you resist.",
        }));
    }
    task_links(
        ui,
        play,
        "On the side of",
        catalog
            .tasks
            .iter()
            .filter(|(_, task)| task.also.contains(&id))
            .map(|(id, _)| id)
            .take(3)
            .collect(),
    );
    task_links(ui, play, "Still to come", shut.into_iter().take(3).collect());
}
