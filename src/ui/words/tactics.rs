//! The lines of tactics: their conditions, moves and aims.

use super::{capitalised, several};
use crate::content::{Aim, Catalog, Move, Role, Tactic, Test, When};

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
        When::Facing(kin) => format!("facing {kin}"),
        When::FacingBoss => "facing a boss".into(),
        When::Every(rounds) => format!("every {}", several(rounds.get(), "round")),
        When::Me(held) => format!("self: {}", test(catalog, held)),
        When::Friend(held) => format!("a friend: {}", test(catalog, held)),
        When::Foe(held) => format!("a foe: {}", test(catalog, held)),
        When::Target(held) => format!("the target: {}", test(catalog, held)),
        When::All(ref all) => joined(all, " and "),
        When::Any(ref all) => joined(all, " or "),
        When::Not(ref when) => format!("not {}", joined(std::slice::from_ref(when), "")),
    }
}

pub fn test(catalog: &Catalog, test: Test) -> String {
    match test {
        Test::HitsBelow(share) => format!("hits under {share}%"),
        Test::PowerBelow(share) => format!("PP under {share}%"),
        Test::Suffers(condition) => catalog.rules.combat.conditions[condition].name.to_lowercase(),
        Test::Has(status) => catalog[status].name.to_string(),
        Test::Stacks(status, least) => format!("{} ×{least}", catalog[status].name),
        Test::Under(spell) => format!("under {}", catalog[spell].name),
        Test::Wounded => "bleeding, burning or poisoned".into(),
        Test::WindingUp => "winding up".into(),
        Test::Readying(ability) => format!("winding up {}", catalog[ability].name),
        Test::Is(kin) => kin.to_string(),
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
        Aim::Foe(held) => format!("a foe: {}", test(catalog, held)),
        Aim::MostHurtFriend => "the most hurt friend".into(),
        Aim::Friend(held) => format!("a friend: {}", test(catalog, held)),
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
