//! What the hero is doing, and what came of it.

use egui::Color32;

use super::{count, refusal, several, source, span};
use crate::{
    content::{Catalog, Icon, Id, Spell},
    rules::{Quality, Stat},
    sim::{
        Hero,
        city::Good,
        combat::Source,
        journal::{Event, Trial},
        plan::{Action, Activity, Pursuit, Setback, Until},
        skills::Subject,
    },
    ui::{
        icon,
        theme::{ARCANE, BLOOD, COOL, GOLD, GOOD, QUIET, WARN, of_quality, tint},
    },
};

/// How something is shown in a list.
pub struct Emblem {
    pub icon: Icon,
    pub colour: Color32,
    pub name: String,
}

fn emblem(icon: Icon, colour: Color32, name: impl ToString) -> Emblem {
    Emblem { icon, colour, name: name.to_string() }
}

impl Emblem {
    pub fn mark(&self) -> (Icon, Color32) {
        (self.icon, self.colour)
    }

    fn saying(self, words: impl FnOnce(String) -> String) -> Self {
        Self { name: words(self.name), ..self }
    }
}

pub fn of_spell(catalog: &Catalog, spell: Id<Spell>) -> Emblem {
    let spell = &catalog[spell];
    emblem(spell.icon, tint(catalog[spell.list].colour), &spell.name)
}

pub fn of_source(catalog: &Catalog, from: Source) -> Emblem {
    let (icon, colour) = match from {
        Source::Spell(spell) => return of_spell(catalog, spell),
        Source::Ability(id) => (catalog[id].icon, ARCANE),
        Source::Item(id) => (catalog[id].icon, GOOD),
        Source::Blessing(id) => (catalog[id].icon, GOLD),
        Source::Technique(id) => (catalog[id].icon, GOOD),
        Source::Critical(_) | Source::Fumble | Source::Blow => (icon::BROKEN_BONE, WARN),
    };
    emblem(icon, colour, source(catalog, from))
}

pub fn of_subject(catalog: &Catalog, subject: Subject) -> Emblem {
    match subject {
        Subject::Skill(id) => emblem(catalog[id].icon, GOOD, &catalog[id].name),
        Subject::List(id) => emblem(catalog[id].icon, tint(catalog[id].colour), &catalog[id].name),
    }
}

pub fn of_good(catalog: &Catalog, good: Good) -> Emblem {
    let item = &catalog[good.item];
    emblem(item.icon, of_quality(good.quality), &item.name).saying(|name| match good.quality {
        Quality::Common => name,
        quality => format!("{name} ({quality})"),
    })
}

pub fn of_activity(catalog: &Catalog, activity: Activity) -> Emblem {
    match activity {
        Activity::Task(job) => emblem(catalog[job.task].icon, GOLD, &catalog[job.task].name),
        Activity::Heist(id, _) => emblem(catalog[id].icon, GOLD, &catalog[id].name),
        Activity::Delve(id, depth) => {
            let dungeon = &catalog[id];
            emblem(dungeon.icon, tint(dungeon.colour), format!("{} {}", dungeon.name, depth + 1))
        }
        Activity::Drill(spell) => {
            of_spell(catalog, spell).saying(|name| format!("Practise {name}"))
        }
        Activity::Pursuit(Pursuit::Unlock(id)) => {
            emblem(catalog[id].icon, ARCANE, &catalog[id].name)
        }
        Activity::Pursuit(Pursuit::Session(id)) => {
            emblem(catalog[id].icon, GOLD, format!("Train {}", catalog[id].name))
        }
        Activity::Pursuit(Pursuit::Case(id)) => emblem(catalog[id].icon, GOLD, &catalog[id].name),
        Activity::Pursuit(Pursuit::Makeshift(id, dose)) => emblem(
            catalog[id].icon,
            GOLD,
            format!("{}, with {}", catalog[id].name, catalog[dose].name),
        ),
        Activity::Pursuit(Pursuit::Bout(id)) => {
            emblem(catalog[id].icon, WARN, format!("Fight {}", catalog[id].name))
        }
        Activity::Meditate => emblem(icon::MEDITATION, COOL, "Meditate"),
        Activity::Sleep => emblem(icon::NIGHT_SLEEP, COOL, "Sleep"),
        Activity::Pray(id) => emblem(catalog[id].icon, GOLD, format!("Pray: {}", catalog[id].name)),
    }
}

pub fn of_action(hero: &Hero) -> Emblem {
    let catalog = hero.catalog;
    let stage = hero.heist().and_then(|run| {
        let heist = &catalog[run.heist];
        Some(emblem(heist.icon, GOLD, &heist.stages.get(usize::from(run.stage))?.name))
    });
    let obstacle = |index| hero.delve().map(|delve| Trial::Obstacle(delve.dungeon, index));
    match hero.current.action {
        Action::Task(job) => of_activity(catalog, Activity::Task(job)),
        Action::Drill(spell) => of_activity(catalog, Activity::Drill(spell)),
        Action::Pray(blessing) => of_activity(catalog, Activity::Pray(blessing)),
        Action::Pursuit(pursuit) => of_activity(catalog, Activity::Pursuit(pursuit)),
        Action::Sleep => of_activity(catalog, Activity::Sleep),
        Action::Exam(spell) => of_trial(catalog, Trial::Exam(spell)),
        Action::Inscribe(rune) => of_trial(catalog, Trial::Inscription(rune)),
        Action::Obstacle(index) if let Some(trial) = obstacle(index) => of_trial(catalog, trial),
        Action::Stage if let Some(stage) = stage => stage,
        Action::Stage | Action::Getaway => emblem(icon::RUN, GOLD, "Getting away"),
        Action::Walk | Action::Obstacle(_) => emblem(icon::BOOT_PRINTS, QUIET, "To the next room"),
        Action::Round if hero.current.held => {
            emblem(icon::PAUSE_BUTTON, GOLD, "Waiting for your move")
        }
        Action::Round => emblem(icon::CROSSED_SWORDS, WARN, "Fighting"),
        Action::Meditate => emblem(icon::MEDITATION, COOL, "Meditating"),
        Action::Recover => emblem(icon::MEDITATION, COOL, "Spent, and meditating"),
        Action::Rest => emblem(icon::CAMPFIRE, WARN, "Hurt, and resting"),
        Action::Setback(Setback::Delay, _) => emblem(icon::HOURGLASS, WARN, "Putting things right"),
        Action::Setback(Setback::Cells, _) => emblem(icon::IMPRISONED, BLOOD, "In the cells"),
        Action::Setback(Setback::FailedExam, _) => emblem(icon::HOURGLASS, WARN, "Being lectured"),
        Action::Setback(Setback::Fallen, _) => {
            emblem(icon::DEATH_SKULL, BLOOD, "Waking at the temple")
        }
        Action::Idle => emblem(icon::HOURGLASS, QUIET, "Idle"),
    }
}

pub fn of_trial(catalog: &Catalog, trial: Trial) -> Emblem {
    match trial {
        Trial::Task(id) => emblem(catalog[id].icon, GOLD, &catalog[id].name),
        Trial::Stage(id, stage) => {
            emblem(catalog[id].icon, GOLD, &catalog[id].stages[usize::from(stage)].name)
        }
        Trial::Obstacle(id, index) => {
            let obstacle = &catalog[id].obstacles[usize::from(index)];
            emblem(obstacle.icon, GOLD, &obstacle.name)
        }
        Trial::Drill(spell) => of_activity(catalog, Activity::Drill(spell)),
        Trial::Exam(spell) => of_spell(catalog, spell).saying(|name| format!("Exam: {name}")),
        Trial::Inscription(id) => {
            emblem(catalog[id].icon, ARCANE, format!("Inscribe {}", catalog[id].name))
        }
        Trial::Trap(id) | Trial::Lock(id) => emblem(catalog[id].icon, ARCANE, &catalog[id].name),
        Trial::Device(id) => emblem(catalog[id].icon, ARCANE, &catalog[id].name),
    }
}

pub fn until(until: Until) -> String {
    match until {
        Until::Forever => "ever after".into(),
        Until::Times(1) => "once".into(),
        Until::Times(times) => several(times, "time"),
        Until::For(length) => format!("for {}", span(length)),
        Until::Rank(rank) => format!("until rank {rank}"),
        Until::Have(number) => format!("until I have {}", count(number)),
        Until::Full => "until full".into(),
    }
}

pub fn of_event(catalog: &Catalog, event: Event) -> Emblem {
    match event {
        Event::Arrived => {
            emblem(icon::VILLAGE, QUIET, "You arrive in Skara Brae. It is winter, as always.")
        }
        Event::Rank(subject, rank) => {
            of_subject(catalog, subject).saying(|name| format!("{name} reaches rank {rank}."))
        }
        Event::ApprenticeRank(skill, rank) => of_subject(catalog, skill.into())
            .saying(|name| format!("Your apprentice brings {name} to rank {rank}.")),
        Event::Level(level) => {
            emblem(icon::UPGRADE, GOLD, format!("Level {level}, and DP to buy ranks with."))
        }
        Event::Licensed(spell) => {
            of_spell(catalog, spell).saying(|name| format!("Licensed to cast {name}."))
        }
        Event::Medal(id) => emblem(
            catalog[id].icon,
            tint(catalog[id].colour),
            format!("A medal: {}.", catalog[id].name),
        ),
        Event::Opened(id) => {
            emblem(catalog[id].icon, GOLD, format!("{} is open to you.", catalog[id].name))
        }
        Event::Cleared(id, depth) => {
            of_activity(catalog, Activity::Delve(id, depth)).saying(|_| {
                format!("{}: {} cleared.", catalog[id].name, catalog[id].floor(depth).name)
            })
        }
        Event::Pulled(id) => {
            emblem(catalog[id].icon, GOLD, format!("Pulled off: {}.", catalog[id].name))
        }
        Event::Focus(id) => emblem(
            catalog[id].icon,
            ARCANE,
            format!("You take the robes of a {}.", catalog[id].name),
        ),
        Event::Inscribed(id) => {
            emblem(catalog[id].icon, ARCANE, format!("{} inscribed.", catalog[id].name))
        }
        Event::Patron => emblem(icon::CROWN, GOLD, "The Guild names you its Patron."),
        Event::Archmage => emblem(icon::CROWN, ARCANE, "The Board rises. You are Archmage."),
        Event::Stopped(activity, why) => {
            let name = of_activity(catalog, activity).name;
            emblem(icon::CANCEL, WARN, format!("{name} stopped. {}.", refusal(catalog, why)))
        }
        Event::Venue(venue) => match catalog.companions.door(venue) {
            Some(door) => emblem(door.icon, GOLD, format!("{}: a new door is open.", door.name)),
            None => emblem(icon::INFO, QUIET, "A door opened, and has since gone."),
        },
        Event::Teacher(id) => emblem(
            catalog[id].icon,
            ARCANE,
            format!("{} has things to teach you.", catalog[id].name),
        ),
        Event::Researched { die, succeeded: true } => {
            emblem(icon::QUILL_INK, ARCANE, format!("A {die}. Your list is published."))
        }
        Event::Researched { die, .. } => {
            emblem(icon::QUILL_INK, WARN, format!("A {die}. Your research comes to nothing."))
        }
        Event::Technique(id, value) => {
            emblem(catalog[id].icon, GOOD, format!("{} reaches {value}.", catalog[id].name))
        }
        Event::Talent(id) => {
            emblem(catalog[id].icon, GOOD, format!("A talent: {}.", catalog[id].name))
        }
        Event::CourseFailed(id, die) => {
            emblem(catalog[id].icon, WARN, format!("A {die}. You fail {}.", catalog[id].name))
        }
        Event::Rival(id) => {
            emblem(catalog[id].icon, GOLD, format!("{} is beaten.", catalog[id].name))
        }
        Event::Sailed(id) => {
            emblem(catalog[id].icon, GOLD, format!("Home with a cargo: {}.", catalog[id].name))
        }
        Event::PlanEnded => emblem(icon::HOURGLASS, WARN, "You have nothing left to do."),
    }
}

pub fn of_stat(stat: Stat) -> Emblem {
    let icon = match stat {
        Stat::Strength => icon::BICEPS,
        Stat::Agility => icon::SPRINT,
        Stat::Constitution => icon::HEARTS,
        Stat::Intelligence => icon::BRAIN,
        Stat::Wisdom => icon::OWL,
        Stat::Charisma => icon::DRAMA_MASKS,
    };
    emblem(icon, GOLD, stat)
}
