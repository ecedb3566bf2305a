//! A roll, landing die by die.

use egui::{Align2, Color32, Sense, Shadow, Stroke, StrokeKind, Ui, vec2};

use super::{Hint, paint_text, scatter};
use crate::{
    rules::{Millis, Outcome},
    sim::{companions::Volley, journal::Maneuver},
    ui::{
        theme::{
            BLOOD, BODY, EDGE, FAINT, GOLD, GOOD, GROUND, QUIET, RADIUS, TEXT, animated, bold,
            of_outcome, plain,
        },
        words,
    },
};

/// How long each die tumbles, and how long the glow of a rare result takes to fade.
const TUMBLE: Millis = 330;
const GLOW: Millis = 1500;

/// Whether the last die of a roll made `age` ago has come to rest.
pub fn has_landed(maneuver: &Maneuver, age: Millis) -> bool {
    animated(age) >= TUMBLE * maneuver.roll.dice.len() as Millis
}

pub fn dice(ui: &mut Ui, maneuver: &Maneuver, age: Millis) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 50.0), Sense::hover());
    response.hint("The d100, your bonus less the challenge, and their total. A very high die rolls on and adds, and a very low one takes away.");
    let (painter, thrown, age) = (ui.painter(), &maneuver.roll.dice, animated(age));
    let side = ((rect.width() - 96.0) / thrown.len() as f32 - 16.0).clamp(16.0, 48.0);
    let colour = of_outcome(maneuver.outcome);
    let rare = matches!(maneuver.outcome, Outcome::AbsoluteSuccess | Outcome::SpectacularFailure);
    let mut x = rect.left();
    let write = |x: f32, words: &str, font, colour| {
        let at = (egui::pos2(x, rect.center().y), Align2::LEFT_CENTER);
        paint_text(painter, at, rect.right() - x + 10.0, words, (font, colour)).right() + 5.0
    };
    for (place, &die) in thrown.iter().enumerate() {
        let Some(age) = age.checked_sub(TUMBLE * place as Millis) else { return };
        if place > 0 {
            x = write(x, if die < 0 { "−" } else { "+" }, plain(BODY), TEXT);
        }
        let face =
            Align2::LEFT_CENTER.anchor_size(egui::pos2(x, rect.center().y), vec2(side, side));
        let chained = place + 1 < thrown.len();
        let (shown, ink, face) = if age < TUMBLE {
            let blur = scatter(age / 80, die.unsigned_abs().into());
            ((blur * 99.0) as u8 + 1, FAINT, face.translate(vec2(0.0, (blur - 0.5) * 7.0)))
        } else if chained {
            (die.unsigned_abs(), if thrown[1] < 0 { BLOOD } else { GOLD }, face)
        } else {
            (die.unsigned_abs(), TEXT, face)
        };
        let edge = if ink == TEXT && rare { colour } else { ink };
        if age >= TUMBLE && (chained || rare) {
            let warmth = 0.25 + 0.5 * (1.0 - age.min(GLOW) as f32 / GLOW as f32);
            let glow =
                Shadow { offset: [0, 0], blur: 14, spread: 1, color: edge.gamma_multiply(warmth) };
            painter.add(glow.as_shape(face, RADIUS));
        }
        let edge: Color32 = if edge == TEXT { EDGE } else { edge };
        painter.rect(face, RADIUS, GROUND, Stroke::new(1.0, edge), StrokeKind::Inside);
        let digits = format!("{shown:02}");
        painter.text(face.center(), Align2::CENTER_CENTER, digits, bold(side * 0.54), ink);
        x = face.right() + 5.0;
    }
    if has_landed(maneuver, age) {
        x = write(x, &format!("{} =", words::signed(maneuver.modifier)), plain(BODY), QUIET);
        write(x, &words::whole(maneuver.total()), bold(25.0), colour);
    }
}

/// How long the volleys of a contest take to fall, however many they are.
fn falling(volleys: &[Volley]) -> Millis {
    (TUMBLE * volleys.len() as Millis).min(12 * TUMBLE)
}

pub fn have_landed(volleys: &[Volley], age: Millis) -> bool {
    animated(age) >= falling(volleys)
}

/// d20s and d10s. A die that succeeded is filled: green for the hero's, red for the other side's.
pub fn small_dice(ui: &mut Ui, volleys: &[Volley], age: Millis) {
    let fallen = (animated(age).min(falling(volleys)) * volleys.len() as Millis)
        .div_ceil(falling(volleys).max(1));
    let side = if volleys.iter().map(|volley| volley.faces.len()).sum::<usize>() > 3 {
        26.0
    } else {
        44.0
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for volley in volleys.iter().take(fallen as usize) {
            let colour = if volley.ours { GOOD } else { BLOOD };
            for &(die, succeeded) in &volley.faces {
                let (face, response) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
                let whose = if volley.ours { "Your" } else { "Their" };
                response.hint(format_args!(
                    "{whose} die {}.",
                    if succeeded { "succeeded" } else { "failed" }
                ));
                let (fill, ink) = if succeeded { (colour, GROUND) } else { (GROUND, QUIET) };
                let corners = if volley.ours { RADIUS } else { u8::MAX };
                ui.painter().rect(
                    face,
                    corners,
                    fill,
                    Stroke::new(1.0, colour.gamma_multiply(0.6)),
                    StrokeKind::Inside,
                );
                ui.painter().text(
                    face.center(),
                    Align2::CENTER_CENTER,
                    die,
                    bold(side * 0.56),
                    ink,
                );
            }
        }
    });
}
