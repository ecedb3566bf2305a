//! A round in words, each line opening into what lay behind it.

use egui::Ui;

use crate::{
    content::{Ability, Id},
    sim::combat::{CombatEvent, Reason, Source, Who},
    ui::{
        play::Play,
        theme::{GOLD, SMALL, TEXT, WELL, bold},
        widgets::{Hint, between, card, fact, joined, quiet, small, strong, text},
        words::{self, User},
    },
};

pub fn show(ui: &mut Ui, play: &Play, events: &[CombatEvent]) {
    card(ui, |ui| {
        for (place, event) in events.iter().enumerate() {
            if !events.get(place + 1).is_some_and(|next| is_told_by(event, next)) {
                row(ui, play, event);
            }
        }
    });
}

/// An ability needs no line of its own before a blow that names it.
fn is_told_by(event: &CombatEvent, next: &CombatEvent) -> bool {
    matches!(
        (event, next),
        (CombatEvent::Performed { ability, .. }, CombatEvent::Attack { ability: Some(same), .. })
            if ability == same
    )
}

fn row(ui: &mut Ui, play: &Play, event: &CombatEvent) {
    let told = words::event(play, event);
    let what = match event {
        CombatEvent::Critical { .. } | CombatEvent::Fumble { .. } | CombatEvent::Phase(..) => {
            text(told.what).color(told.colour)
        }
        _ => small(told.what),
    };
    let ink = if told.chained { GOLD } else { TEXT };
    let die = if told.die.is_empty() { String::new() } else { format!(" {} ", told.die) };
    let die = strong(die).color(ink).background_color(WELL);
    let result = text(told.result).font(bold(SMALL)).color(told.colour);
    let row = between(ui, joined(ui, [what, die, quiet(told.sum)]), result);
    row.hint_ui(|ui| explain(ui, play, event, !told.die.is_empty()));
}

fn explain(ui: &mut Ui, play: &Play, event: &CombatEvent, rolled: bool) {
    let (terms, behind) = (words::terms_of(play, event), behind(play, event));
    if terms.is_empty() && behind.is_none() {
        let die = if rolled { "The die, and what it had to roll. " } else { "" };
        ui.label(small(format!(
            "{die}At the right is what came of it, with any hits lost or gained."
        )));
    }
    if !terms.is_empty() {
        sum(ui, &terms);
    }
    if let CombatEvent::Resist { source, against, .. } = *event {
        ui.label(quiet(number_to_beat(play, source, against)));
    }
    if let Some(behind) = behind {
        ui.label(small(behind));
    }
}

fn sum(ui: &mut Ui, terms: &[(String, i32)]) {
    ui.spacing_mut().item_spacing.y = 1.0;
    for (name, amount) in terms {
        fact(ui, name, words::signed(*amount));
    }
    ui.separator();
    let total: i32 = terms.iter().map(|term| term.1).sum();
    between(ui, strong("Added to the die"), strong(words::signed(total)));
}

fn number_to_beat(play: &Play, source: Source, against: i32) -> String {
    let rules = &play.catalog.rules.resistance;
    let force = |number: u16| words::whole(against - rules.spell_level(number.into(), 0));
    match source {
        Source::Spell(spell) => {
            let number = play.catalog[spell].number;
            format!(
                "Against {}, with {number} for the spell's number and {} for its caster.",
                rules.base,
                force(number)
            )
        }
        _ => format!("Against {}, with {} for its user's skill and level.", rules.base, force(0)),
    }
}

/// What the ability or status that a line names does.
fn behind(play: &Play, event: &CombatEvent) -> Option<String> {
    let catalog = play.catalog;
    let (by, id): (Option<Who>, Id<Ability>) = match *event {
        CombatEvent::Hindered(_, id) => {
            return Some(format!("{}: {}", catalog[id].name, words::status(catalog, id)));
        }
        CombatEvent::Attack { by, ability: Some(ability), .. }
        | CombatEvent::Performed { by, ability }
        | CombatEvent::WindsUp { by, ability }
        | CombatEvent::Broken { by, ability } => (Some(by), ability),
        CombatEvent::Phase(who, entered) => (Some(who), words::phase(catalog, who, entered)?),
        CombatEvent::Resist { source: Source::Ability(ability), .. }
        | CombatEvent::Hurt { reason: Reason::Effect(Source::Ability(ability)), .. }
        | CombatEvent::Healed { reason: Reason::Effect(Source::Ability(ability)), .. } => {
            (None, ability)
        }
        _ => return None,
    };
    // The seat may have another in it by now.
    let seated = by.filter(|by| play.fighters.get(by.seat).is_some_and(|it| it.who() == *by));
    let user = seated.map_or(User::Anyone(catalog), |by| User::Seated(play.scene(), by.seat));
    Some(format!("{}. {}", catalog[id].name, words::ability_of(user, id)))
}
