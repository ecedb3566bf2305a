//! What a roll won and cost, and its line of story.

use super::{count, listed, of_good, span};
use crate::{
    content::{Catalog, Id, Text},
    rules::Outcome,
    sim::{
        city::Harm,
        companions::{Cause, Throw},
        journal::{Attempt, Trial},
        plan::Pursuit,
    },
};

pub fn harm(harm: Harm) -> String {
    let costs = [
        (harm.fine > 0).then(|| format!("−{} gold", count(harm.fine))),
        (harm.wound > 0).then(|| format!("−{} hits", count(harm.wound))),
        harm.wasted.then(|| "materials wasted".into()),
        (harm.delay > 0).then(|| format!("{} lost", span(harm.delay))),
        (harm.cells > 0).then(|| format!("{} in the cells", span(harm.cells))),
    ];
    listed(costs.into_iter().flatten())
}

/// What an attempt won and cost.
pub fn spoils(catalog: &Catalog, attempt: &Attempt) -> String {
    let goods = attempt.goods.iter();
    let goods =
        goods.map(|&(good, number)| format!("+{} {}", count(number), of_good(catalog, good).name));
    let gold = (attempt.gold > 0).then(|| format!("+{} gold", count(attempt.gold)));
    let costs = Some(harm(attempt.harm)).filter(|costs| !costs.is_empty());
    listed(gold.into_iter().chain(goods).chain(costs))
}

/// An attempt's line of story. The die picks among lines, so the telling draws no chance of its own.
pub fn tale<'a>(catalog: &'a Catalog, attempt: &Attempt) -> &'a str {
    let outcome = attempt.maneuver.outcome;
    let pick = |consequences: Id<crate::content::Consequences>| {
        let lines: &[Text] = &catalog[consequences].outcomes[outcome].lines;
        let place = attempt.maneuver.roll.total.unsigned_abs() as usize % lines.len().max(1);
        lines.get(place).map_or("", |line| line)
    };
    match (attempt.trial, outcome) {
        (Trial::Task(task), Outcome::AbsoluteSuccess) => &catalog[task].triumph,
        (Trial::Task(task), Outcome::SpectacularFailure) => &catalog[task].fumble,
        (Trial::Task(task), _) => pick(catalog[task].consequences),
        (Trial::Stage(heist, _), _) => pick(catalog[heist].consequences),
        (Trial::Obstacle(dungeon, index), _) => {
            pick(catalog[dungeon].obstacles[usize::from(index)].consequences)
        }
        (Trial::Trap(_), _) => "The clasp was warded. It is not now, and you smell of it.",
        (Trial::Lock(_), _) if outcome.succeeded() => "It falls open at the good part.",
        (Trial::Lock(_), _) => "The ward is dealt with. The lock is not.",
        (Trial::Exam(_), _) if outcome.succeeded() => "Five pens move. You are licensed.",
        (Trial::Exam(_), _) => "The elders sigh. Your fee stands to your credit.",
        (Trial::Drill(_), _) if outcome.succeeded() => "The spell takes its proper shape.",
        (Trial::Drill(_), _) => "It comes out crooked, which teaches half as much.",
        (Trial::Inscription(_) | Trial::Device(_), Outcome::Failure) => {
            "Nothing happens, and nothing is lost."
        }
        (Trial::Inscription(_) | Trial::Device(_), _) if outcome.succeeded() => "The magic takes.",
        (Trial::Inscription(_) | Trial::Device(_), _) => "The magic drains away for good.",
    }
}

pub fn verdict(throw: &Throw) -> &'static str {
    let [won, lost] = match throw.cause {
        Cause::Haggling(_) => ["A bargain", "No bargain"],
        Cause::Pursuit(Pursuit::Session(_)) => ["It sinks in", "Not this time"],
        Cause::Pursuit(Pursuit::Bout(_)) => ["You win", "You are carried out"],
        Cause::Pursuit(_) => ["Cured", "Beyond you"],
    };
    if throw.won { won } else { lost }
}
