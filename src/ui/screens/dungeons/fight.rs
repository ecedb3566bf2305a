//! The fight: foes as figures, and each round's dice.

use egui::{Align2, Sense, Stroke, StrokeKind, Ui, vec2};

use super::{defeat, moves};
use crate::{
    rules::{Millis, SECOND},
    sim::{
        combat::{CombatEvent, HERO, Side, Source, obstacle_check},
        journal::Trial,
        plan::{Action, Setback},
    },
    ui::{
        forecasts::FloorId,
        icon,
        place::{DungeonTab, Screen},
        play::Play,
        theme::{
            BLOOD, BODY, BORDER, CARD, EDGE, FAINT, GOLD, GOOD, GROUND, PANEL, QUIET, RADIUS,
            SMALL, TEXT, WARN, WELL, animated, bold, plain, tint,
        },
        widgets::{
            Gauge, Hint, Term, between, card, fact, grid, heading, joined, link, meter, odds_table,
            paint_icon, paint_text, quiet, scatter, small, strong, text, title,
        },
        words,
    },
};

/// How long a round's damage floats over a figure.
const STING: Millis = 3 * SECOND / 2;

pub fn show(ui: &mut Ui, play: &Play, (id, depth): FloorId) {
    let floor = play.catalog[id].floor(depth);
    let progress = play.delve().map_or(words::of_action(play).name, |delve| {
        let room =
            format!("Room {} of {}", u16::from(delve.room) + 1, u16::from(floor.rooms.get()) + 1);
        let doing = play.fight().map_or(words::of_action(play).name.to_lowercase(), |fight| {
            format!("round {}", fight.round + 1)
        });
        format!("{room}, {doing}")
    });
    let haul = play.delve().map(|delve| format!("{} gold at stake", words::count(delve.haul.gold)));
    between(
        ui,
        joined(ui, [title(&floor.name, 19.0), quiet(haul.unwrap_or_default())]),
        quiet(progress),
    )
    .terms([Term::AtStake, Term::Floor, Term::Round]);
    let done = play.now.saturating_sub(play.current.began);
    Gauge::of(done, play.current.ends - play.current.began, EDGE).show(ui, 3.0);

    let present = |side: Side| play.fighters.present(side);
    let seats: Vec<_> = present(Side::Hero).chain(present(Side::Foes)).collect();
    let columns = seats.len().max(4).min((ui.available_width() / 108.0) as usize);
    grid(ui, columns, seats, |ui, seat| figure(ui, play, seat));
    moves::show(ui, play);
    if play.fight().is_none() {
        obstacle(ui, play);
    }
    let round = |ui: &mut Ui, events: &[CombatEvent]| {
        card(ui, |ui| events.iter().for_each(|told| event(ui, play, told)))
    };
    play.rounds.iter().take(1).for_each(|(_, events)| round(ui, events));
    if matches!(play.current.action, Action::Setback(Setback::Fallen, _)) {
        defeat::show(ui, play);
    }
    ui.set_opacity(0.75);
    play.rounds.iter().skip(1).for_each(|(_, events)| round(ui, events));
}

fn figure(ui: &mut Ui, play: &Play, seat: usize) {
    let (catalog, fighter) = (play.catalog, &play.fighters[seat]);
    let size = if ui.ctx().content_rect().width() < 700.0 { 36.0 } else { 70.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), size + 80.0), Sense::hover());
    let painter = ui.painter();
    let (icon, colour) = fighter
        .monster(catalog)
        .map_or((play.class().icon, GOLD), |monster| (monster.icon, tint(monster.colour)));
    let (fill, edge) = match Side::of(seat) {
        Side::Hero => (PANEL, GOLD.gamma_multiply(0.4)),
        Side::Foes => (
            CARD,
            if play.fight().is_some() && play.scene().quarry() == Some(seat) {
                WARN
            } else {
                BORDER
            },
        ),
    };
    painter.rect(rect, RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    let age = play.now.saturating_sub(play.round.at);
    let (hurt, healed) = (play.round.damage[seat], play.round.healing[seat]);
    let at = |y| rect.center_bottom() - vec2(0.0, y);
    let (shake, colour) = match animated(age) {
        _ if !fighter.is_standing() => (0.0, EDGE),
        0..300 if hurt > 0 => {
            (scatter(age / 60, seat as u64) * 10.0 - 5.0, colour.lerp_to_gamma(BLOOD, 0.7))
        }
        _ => (0.0, colour),
    };
    paint_icon(painter, at(69.0 + size / 2.0) + vec2(shake, 0.0), icon, size, colour);
    let width = rect.width() - 16.0;
    let ink = if fighter.is_standing() { TEXT } else { FAINT };
    paint_text(
        painter,
        (at(55.0), Align2::CENTER_CENTER),
        width,
        words::name_of(play, fighter.who()),
        (bold(BODY), ink),
    );
    let bar = egui::Rect::from_center_size(at(36.0), vec2(width, 15.0));
    Gauge::of(fighter.hits.current(), fighter.hits.max(), BLOOD.lerp_to_gamma(GROUND, 0.2))
        .paint(painter, bar);
    let hits =
        format!("{} / {}", words::count(fighter.hits.current()), words::count(fighter.hits.max()));
    paint_text(painter, (bar.center(), Align2::CENTER_CENTER), width, &hits, (bold(13.0), ink));
    let mut states: Vec<_> = fighter
        .effects
        .iter()
        .map(|active| (!active.effect.is_harmful(), words::state(catalog, active)))
        .collect();
    states.sort();
    states.dedup();
    let (state, ink) = match states.first() {
        _ if !fighter.is_standing() => ("Fallen".into(), FAINT),
        Some((helpful, first)) => {
            let more = if states.len() > 1 {
                format!(", {} more", states.len() - 1)
            } else {
                String::new()
            };
            (format!("{first}{more}"), if *helpful { GOOD } else { WARN })
        }
        None => (String::new(), QUIET),
    };
    paint_text(painter, (at(16.0), Align2::CENTER_CENTER), width, &state, (plain(14.0), ink));
    for (amount, sign, ink, corner) in
        [(hurt, '−', WARN, Align2::RIGHT_TOP), (healed, '+', GOOD, Align2::LEFT_TOP)]
    {
        if amount > 0 && age < STING {
            let rise = vec2(0.0, 14.0 * (1.0 - animated(age).min(STING) as f32 / STING as f32));
            let at = (corner.pos_in_rect(&rect.shrink2(vec2(7.0, 2.0))) + rise, corner);
            let backing = painter.add(egui::Shape::Noop);
            let written = paint_text(
                painter,
                at,
                width,
                &format!("{sign}{}", words::count(amount)),
                (bold(21.0), ink),
            );
            painter.set(
                backing,
                egui::Shape::rect_filled(written.expand2(vec2(3.0, 0.0)), RADIUS, fill),
            );
        }
    }
    response.hint_ui(|ui| {
        fact(
            ui,
            words::name_of(play, fighter.who()),
            format!("{} / {} hits", fighter.hits.current(), fighter.hits.max()),
        );
        if Side::of(seat) == Side::Foes {
            let odds = play.scene().attack_odds(seat, HERO, None);
            fact(ui, "Its blows land on you", words::chance(odds.success()));
            fact(ui, "Its plain hit deals", words::count(play.scene().blow_from(seat, Some(HERO))));
        }
        for active in fighter.effects.iter() {
            fact(
                ui,
                words::capitalised(&words::active(catalog, active)),
                words::span(active.ends.saturating_sub(play.now)),
            );
        }
    });
}

/// The trap, lock or riddle that is being faced, or just was.
fn obstacle(ui: &mut Ui, play: &Play) {
    let faced = play.roll_log.last.as_ref().filter(|attempt| attempt.at > play.round.at);
    if let (Action::Obstacle(index), Some(delve)) = (play.current.action, play.delve()) {
        let (obstacle, check) = (
            &play.catalog[delve.dungeon].obstacles[usize::from(index)],
            obstacle_check(play.catalog, delve.dungeon, delve.depth, index),
        );
        card(ui, |ui| {
            heading(ui, obstacle.icon, GOLD, &obstacle.name, &play.catalog[obstacle.skill].name);
            ui.label(quiet(&obstacle.text));
            odds_table(ui, play.checks.odds(check));
        });
    } else if let Some(attempt) =
        faced.filter(|attempt| matches!(attempt.trial, Trial::Obstacle(..)))
    {
        card(ui, |ui| crate::ui::screens::attempt(ui, play, attempt, play.now - attempt.at));
    }
}

fn event(ui: &mut Ui, play: &Play, event: &CombatEvent) {
    let told = words::event(play, event);
    let what = if matches!(event, CombatEvent::Critical { .. } | CombatEvent::Fumble { .. }) {
        text(told.what).color(told.colour)
    } else {
        small(told.what)
    };
    let ink = if told.chained { GOLD } else { TEXT };
    let die = if told.die.is_empty() { String::new() } else { format!(" {} ", told.die) };
    let die = strong(die).color(ink).background_color(WELL);
    let result = text(told.result).font(bold(SMALL)).color(told.colour);
    let row = between(ui, joined(ui, [what, die, quiet(told.sum)]), result);
    row.hint_ui(|ui| explain(ui, play, event, !told.die.is_empty()));
}

fn explain(ui: &mut Ui, play: &Play, event: &CombatEvent, rolled: bool) {
    let terms = words::terms_of(play, event);
    if terms.is_empty() {
        let die = if rolled { "The die, and what it had to roll. " } else { "" };
        return drop(ui.label(small(format!(
            "{die}At the right is what came of it, with any hits lost or gained."
        ))));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    for (name, amount) in &terms {
        fact(ui, name, words::signed(*amount));
    }
    ui.separator();
    between(
        ui,
        strong("Added to the die"),
        strong(words::signed(terms.iter().map(|term| term.1).sum::<i32>())),
    );
    if let CombatEvent::Resist { source: Source::Spell(spell), against, .. } = *event {
        let (base, number) = (play.catalog.rules.resistance.base, play.catalog[spell].number);
        let force = against - play.catalog.rules.resistance.spell_level(number.into(), 0);
        ui.label(quiet(format!(
            "Against {base}, with {number} for the spell's number and {} for its caster.",
            words::whole(force)
        )));
    }
}

/// The foes in a few lines, for the other screens.
pub fn glimpse_of_fight(ui: &mut Ui, play: &Play, foes: usize) {
    if link(ui, (icon::CROSSED_SWORDS, WARN), "Watch the fight", "") {
        play.go(Screen::Dungeons, |place| place.dungeons = DungeonTab::Fight);
    }
    for seat in play.fighters.standing(Side::Foes).take(foes) {
        let foe = &play.fighters[seat];
        let gauge = Gauge::of(foe.hits.current(), foe.hits.max(), BLOOD);
        meter(ui, words::name_of(play, foe.who()), words::count(foe.hits.current()), gauge)
            .hint("The hits that it has left.");
    }
}
