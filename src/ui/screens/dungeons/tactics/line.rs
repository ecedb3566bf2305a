//! The controls of the open line: its move, its aim and its condition.

use std::mem::discriminant;

use egui::Ui;

use super::{
    condition,
    vocabulary::{Vocabulary, Whom},
};
use crate::{
    content::{Aim, Catalog, Delivery, Move, Role, Scope, Tactic, Test},
    ui::{
        play::Play,
        theme::WARN,
        widgets::{Hint, caption, grid, pick, quiet, small},
        words,
    },
};

pub fn edit(ui: &mut Ui, play: &Play, known: &Vocabulary, line: &mut Tactic) {
    let target = match line.aim {
        Aim::MostHurtFriend | Aim::Friend(_) => Whom::Friend,
        _ => Whom::Foe,
    };
    caption(ui, "When");
    condition::edit(ui, (play.catalog, known, target), &mut line.when);
    caption(ui, "Do");
    let (catalog, held) = (play.catalog, line.order);
    let is_aimed = aims_for(catalog, held).len() > 1 || line.aim != Aim::Usual;
    let columns = if is_aimed && ui.available_width() > 400.0 { 2 } else { 1 };
    grid(ui, columns, [true, false].into_iter().take(1 + usize::from(is_aimed)), |ui, first| {
        if first {
            let moves = known.moves.iter().copied();
            pick(ui, "move", &mut line.order, moves, |order| words::order(catalog, order))
                .hint("What is done.");
        } else {
            choose_aim(ui, catalog, held, &mut line.aim);
        }
    });
    match &mut line.aim {
        Aim::Foe(test) => condition::test(ui, catalog, known.tests(Whom::Foe), test),
        Aim::Friend(test) => condition::test(ui, catalog, known.tests(Whom::Friend), test),
        _ => {}
    }
    let aims = aims_for(catalog, line.order);
    if line.order != held && !aims.iter().any(|aim| discriminant(aim) == discriminant(&line.aim)) {
        line.aim = aims[0];
    }
    if matches!(line.order, Move::Do(_) | Move::Cast(_)) && !known.moves.contains(&line.order) {
        ui.label(small("This move is not to hand now, so the line is passed over.").color(WARN));
    }
    ui.label(quiet(about(play, known, line.order))).hint("What the move does.");
}

fn choose_aim(ui: &mut Ui, catalog: &Catalog, order: Move, aim: &mut Aim) {
    let held = *aim;
    let keeping =
        |other: Aim| if discriminant(&other) == discriminant(&held) { held } else { other };
    let name = |aim| match aim {
        Aim::Foe(_) => "on a foe who…".into(),
        Aim::Friend(_) => "on a friend who…".into(),
        other => format!("on {}", words::aim(catalog, other)),
    };
    pick(ui, "target", aim, aims_for(catalog, order).into_iter().map(keeping), name).hint(
        "If there is nobody of the kind, the line is passed over. The usual foe is the one that a Focus above has picked, or else the weakest.",
    );
}

/// The aims that mean something for a move. The first is the one to fall back on.
fn aims_for(catalog: &Catalog, order: Move) -> Vec<Aim> {
    let foes = [Aim::Strongest, Aim::Weakest, Aim::Foe(Test::Caster)];
    let friends = [Aim::MostHurtFriend, Aim::Friend(Test::HitsBelow(50))];
    let of_spell = |role| match role {
        Some(Role::Bolt | Role::Hinder) => &foes[..],
        Some(Role::Heal | Role::Ward) => &friends,
        _ => &[],
    };
    let own = match order {
        Move::Focus => return [&foes[..], &friends].concat(),
        Move::Flee => &[][..],
        Move::Strike => &foes,
        Move::Best(role) => of_spell(Some(role)),
        Move::Cast(spell) => of_spell(catalog[spell].role()),
        Move::Use(item) => of_spell(catalog[item].spell().and_then(|spell| catalog[spell].role())),
        Move::Do(id) => match (catalog[id].scope, catalog[id].delivery) {
            (Scope::Foe, _) | (_, Delivery::Blow(_)) => &foes[..],
            (Scope::Friend, _) => &friends,
            _ => &[],
        },
    };
    [&[Aim::Usual], own].concat()
}

fn about(play: &Play, known: &Vocabulary, order: Move) -> String {
    let catalog = play.catalog;
    match order {
        Move::Strike => "A blow with the weapon in hand.".into(),
        Move::Flee => "Leaves the fight. If you flee, the delve is over.".into(),
        Move::Focus => {
            "Takes no round. It picks the target for the lines below, and the first that applies wins."
                .into()
        }
        Move::Best(Role::Heal) => {
            "The strongest healing that can be paid for, or else a wand or a potion that is in use.".into()
        }
        Move::Best(_) => "The strongest spell of the kind that can be paid for.".into(),
        Move::Cast(spell) => catalog[spell].text.to_string(),
        Move::Use(item) => catalog[item].text.to_string(),
        Move::Do(ability) => {
 let does = match known.is_heros { true => words::ability(play, ability), false => words::ability_of(words::User::Anyone(catalog), ability) };
 format!("{} {does}", catalog[ability].text) }
    }
}
