//! The lines of tactics: their conditions, moves and aims.

use super::{capitalised, several};
use crate::{
    content::{Aim, Catalog, Kin, Move, Role, Tactic, Test, When},
    sim::combat::Tie,
};

pub fn when(catalog: &Catalog, when: &When) -> String {
    capitalised(&clause(catalog, when))
}

fn clause(catalog: &Catalog, when: &When) -> String {
    let joined = |all: &[When], word| {
        let part = |part: &When| match part {
            When::All(_) | When::Any(_) => format!("({})", clause(catalog, part)),
            _ => clause(catalog, part),
        };
        all.iter().map(part).collect::<Vec<_>>().join(word)
    };
    match *when {
        When::Always => "always".into(),
        When::HitsBelow(share) => format!("hits under {share}%"),
        When::PowerAbove(share) => format!("PP over {share}%"),
        When::FoesAtLeast(foes) => format!("{foes} or more foes"),
        When::Facing(kin) => format!("facing {}", test(catalog, Test::Is(kin))),
        When::FacingBoss => "facing a boss".into(),
        When::Every(rounds) => format!("every {}", several(rounds.get(), "round")),
        When::Me(held) => match predicate(catalog, held) {
            (Verb::Is, what) => what,
            (Verb::Has, what) => format!("with {what}"),
        },
        When::Friend(held) => format!("a friend {}", said(catalog, held)),
        When::Foe(held) => format!("a foe {}", said(catalog, held)),
        When::Target(held) => format!("the target {}", said(catalog, held)),
        When::All(ref all) if all.is_empty() => "always".into(),
        When::Any(ref all) if all.is_empty() => "never".into(),
        When::All(ref all) => joined(all, " and "),
        When::Any(ref all) => joined(all, " or "),
        When::Not(ref when) => denial(catalog, when)
            .unwrap_or_else(|| format!("not {}", joined(std::slice::from_ref(when), ""))),
    }
}

/// The opposite of a condition, where there is a better way to say it than "not".
fn denial(catalog: &Catalog, when: &When) -> Option<String> {
    Some(match *when {
        When::HitsBelow(share) => format!("hits at {share}% or more"),
        When::PowerAbove(share) => format!("PP under {share}%"),
        When::FoesAtLeast(foes) => format!("fewer than {}", several(foes, "foe")),
        When::Me(held) => match predicate(catalog, held) {
            (Verb::Is, what) => format!("not {what}"),
            (Verb::Has, what) => format!("without {what}"),
        },
        When::Friend(held) => format!("no friend {}", said(catalog, held)),
        When::Foe(held) => format!("no foe {}", said(catalog, held)),
        When::Target(held) => match predicate(catalog, held) {
            (Verb::Is, what) => format!("the target is not {what}"),
            (Verb::Has, what) => format!("the target lacks {what}"),
        },
        _ => return None,
    })
}

enum Verb {
    Is,
    Has,
}

fn predicate(catalog: &Catalog, held: Test) -> (Verb, String) {
    let verb = if matches!(held, Test::Has(_) | Test::Stacks(..)) { Verb::Has } else { Verb::Is };
    (verb, test(catalog, held))
}

/// "is winding up", "has Favour".
fn said(catalog: &Catalog, held: Test) -> String {
    match predicate(catalog, held) {
        (Verb::Is, what) => format!("is {what}"),
        (Verb::Has, what) => format!("has {what}"),
    }
}

/// What a fighter is, or has.
pub fn test(catalog: &Catalog, test: Test) -> String {
    match test {
        Test::HitsBelow(share) => format!("under {share}% hits"),
        Test::PowerBelow(share) => format!("under {share}% PP"),
        Test::Suffers(condition) => catalog.rules.combat.conditions[condition].name.to_lowercase(),
        Test::Has(status) => catalog[status].name.to_string(),
        Test::Stacks(status, least) => format!("{} ×{least}", catalog[status].name),
        Test::Under(spell) => format!("under {}", catalog[spell].name),
        Test::Wounded => "bleeding, burning or poisoned".into(),
        Test::WindingUp => "winding up".into(),
        Test::Readying(ability) => format!("winding up {}", catalog[ability].name),
        Test::Is(kin @ (Kin::Folk | Kin::Undead)) => kin.to_string(),
        Test::Is(kin) => format!("a {kin}"),
        Test::Named(monster) => catalog[monster].name.to_string(),
        Test::Boss => "a boss".into(),
        Test::Caster => "a caster".into(),
        Test::Behind => "in the back rank".into(),
        Test::Summoned => "called in".into(),
        Test::WeakTo(element) => format!("weak to {element}"),
        Test::Armoured => "in armour".into(),
    }
}

pub fn aim(catalog: &Catalog, aim: Aim) -> String {
    match aim {
        Aim::Usual => "the usual target".into(),
        Aim::Weakest => "the weakest foe".into(),
        Aim::Strongest => "the strongest foe".into(),
        Aim::Foe(Test::Named(who)) | Aim::Friend(Test::Named(who)) => catalog[who].name.to_string(),
        Aim::Foe(held) => format!("a foe who {}", said(catalog, held)),
        Aim::MostHurtFriend => "the most hurt friend".into(),
        Aim::Friend(held) => format!("a friend who {}", said(catalog, held)),
    }
}

/// The dungeon, floor or foe that a set is for.
pub fn tie(catalog: &Catalog, tie: Tie) -> String {
    match tie {
        Tie::Dungeon(id) => catalog[id].name.to_string(),
        Tie::Floor(id, depth) => format!("{}, floor {}", catalog[id].name, depth + 1),
        Tie::Monster(id) => catalog[id].name.to_string(),
    }
}

pub fn order(catalog: &Catalog, order: Move) -> String {
    match order {
        Move::Strike => "Strike".into(),
        Move::Flee => "Flee".into(),
        Move::Focus => "Focus".into(),
        Move::Do(ability) => catalog[ability].name.to_string(),
        Move::Cast(spell) => catalog[spell].name.to_string(),
        Move::Use(item) => catalog[item].name.to_string(),
        Move::Best(Role::Bolt) => "Best single attack".into(),
        Move::Best(Role::Ball) => "Best ball".into(),
        Move::Best(Role::Heal) => "Best healing".into(),
        Move::Best(Role::Ward) => "Best ward".into(),
        Move::Best(Role::Hinder) => "Best hindrance".into(),
        Move::Best(Role::Summon) => "Best summons".into(),
    }
}

/// A line's move, with its aim if it has one of its own.
pub fn aimed_order(catalog: &Catalog, line: &Tactic) -> String {
    match line.aim {
        Aim::Usual => order(catalog, line.order),
        other => format!("{} on {}", order(catalog, line.order), aim(catalog, other)),
    }
}
