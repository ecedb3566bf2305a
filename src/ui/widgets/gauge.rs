//! Bars: of a pool, of the odds, and of a list's ranks.

use egui::{
    Color32, CornerRadius, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::*;
use crate::{
    rules::{ManeuverOdds, Outcome},
    ui::{theme::*, words},
};

#[derive(Clone, Copy)]
pub enum Gauge {
    /// A share from 0 to 1.
    Fill(f32, Color32),
    Odds(ManeuverOdds),
    /// A cell for each spell: solid if licensed, outlined if only earned.
    Ranks {
        licensed: u16,
        earned: u16,
        spells: u16,
        colour: Color32,
    },
}

impl Gauge {
    pub fn of(held: impl Into<u64>, most: impl Into<u64>, colour: Color32) -> Self {
        Self::Fill((held.into() as f64 / most.into().max(1) as f64) as f32, colour)
    }

    pub fn show(self, ui: &mut Ui, height: f32) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        self.paint(ui.painter(), rect);
        response
    }

    pub fn paint(self, painter: &Painter, rect: Rect) {
        let part = |from: f32, to: f32| {
            let x = |share: f32| rect.left() + rect.width() * share.clamp(0.0, 1.0);
            Rect::from_min_max(pos2(x(from), rect.top()), pos2(x(to), rect.bottom()))
        };
        match self {
            Self::Fill(share, colour) => {
                painter.rect_filled(rect, 4, WELL);
                painter.rect_filled(part(0.0, share), 4, colour);
            }
            Self::Odds(odds) => {
                let mut reached = 0.0;
                for (outcome, chance) in odds.0 {
                    let mut cell = part(reached, reached + chance as f32);
                    reached += chance as f32;
                    let round = |at_end: bool| if at_end { 4 } else { 0 };
                    let (nw, ne) = (round(cell.left() < rect.left() + 2.0), round(reached > 0.995));
                    cell.max.x -= 1.0;
                    if cell.is_positive() {
                        let corners = CornerRadius { nw, sw: nw, ne, se: ne };
                        painter.rect_filled(cell, corners, of_outcome(outcome));
                    }
                }
            }
            Self::Ranks { licensed, earned, spells, colour } => {
                for number in 0..spells {
                    let share = |number| f32::from(number) / f32::from(spells);
                    let cell = part(share(number), share(number + 1)).shrink2(vec2(1.0, 0.0));
                    let fill = if number < licensed.min(earned) { colour } else { WELL };
                    let edge = Stroke::new(1.0, if number < earned { colour } else { WELL });
                    painter.rect(cell, 2, fill, edge, StrokeKind::Inside);
                }
            }
        }
    }
}

/// A labelled bar.
pub fn meter(ui: &mut Ui, label: impl ToString, value: impl ToString, gauge: Gauge) -> Response {
    let drawn = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        fact(ui, label, value).union(gauge.show(ui, 7.0))
    });
    drawn.inner
}

/// The bar of the six outcomes, with the chance of each under it.
pub fn odds_table(ui: &mut Ui, odds: ManeuverOdds) {
    Gauge::Odds(odds).show(ui, 14.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        grid(ui, 3, odds.0, |ui, (outcome, chance)| {
            let name = match outcome {
                Outcome::AbsoluteSuccess => "Absolute",
                Outcome::CompleteSuccess => "Complete",
                Outcome::PartialSuccess => "Partial",
                Outcome::Failure => "Failure",
                Outcome::AbsoluteFailure => "Abs. failure",
                Outcome::SpectacularFailure => "Spectacular",
            };
            let figure = text(words::chance(chance)).font(bold(SMALL)).color(of_outcome(outcome));
            line(ui, [figure, quiet(name)])
                .on_hover_text(format!("{outcome}: {:.4}%", chance * 100.0));
        });
    });
}
