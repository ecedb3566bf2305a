//! Bars: of a pool, of the odds, and of a list's ranks.

use egui::{
    Color32, CornerRadius, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::{Hint, Term, fact, grid, line, quiet, text};
use crate::{
    rules::ManeuverOdds,
    ui::{
        theme::{FAINT, GOOD, SMALL, WELL, bold, of_outcome},
        words,
    },
};

#[derive(Clone, Copy)]
pub enum Gauge {
    /// A share from 0 to 1.
    Fill(f32, Color32),
    /// Chances side by side. Those that are not needed are 0.
    Odds([(f64, Color32); 6]),
    /// A cell for each spell: solid if licensed, outlined if only earned.
    Ranks { licensed: u16, earned: u16, spells: u16, colour: Color32 },
}

impl Gauge {
    pub fn of(held: impl Into<u64>, most: impl Into<u64>, colour: Color32) -> Self {
        Self::Fill((held.into() as f64 / most.into().max(1) as f64) as f32, colour)
    }

    pub fn odds(odds: ManeuverOdds) -> Self {
        Self::Odds(odds.0.map(|outcome, chance| (chance, of_outcome(outcome))).into_array())
    }

    fn split(parts: impl IntoIterator<Item = (f64, Color32)>) -> Self {
        let mut parts = parts.into_iter();
        Self::Odds(std::array::from_fn(|_| parts.next().unwrap_or_default()))
    }

    /// Of success, against failure.
    pub fn chance(chance: f64) -> Self {
        Self::split([(chance, GOOD), (1.0 - chance, FAINT)])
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
                for (chance, colour) in odds {
                    let mut cell = part(reached, reached + chance as f32);
                    reached += chance as f32;
                    let round = |at_end: bool| if at_end { 4 } else { 0 };
                    let (nw, ne) = (round(cell.left() < rect.left() + 2.0), round(reached > 0.995));
                    cell.max.x -= 1.0;
                    if cell.is_positive() {
                        let corners = CornerRadius { nw, sw: nw, ne, se: ne };
                        painter.rect_filled(cell, corners, colour);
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

/// A bar of up to six results, with the chance of each under it.
pub fn chances(ui: &mut Ui, results: &[(impl ToString, f64, Color32)]) {
    explained_chances(ui, results, &[]);
}

/// The same, with a term for each result.
fn explained_chances(ui: &mut Ui, results: &[(impl ToString, f64, Color32)], terms: &[Term]) {
    Gauge::split(results.iter().map(|&(_, chance, colour)| (chance, colour))).show(ui, 14.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        grid(
            ui,
            results.len().min(3),
            results.iter().enumerate(),
            |ui, (place, (name, chance, colour))| {
                let figure = text(words::chance(*chance)).font(bold(SMALL)).color(*colour);
                line(ui, [figure, quiet(name.to_string())])
                    .hint(format_args!("The exact chance is {:.4}%.", chance * 100.0))
                    .terms(terms.get(place).copied());
            },
        );
    });
}

pub fn odds_table(ui: &mut Ui, odds: ManeuverOdds) {
    let names = ["Absolute", "Complete", "Partial", "Failure", "Abs. failure", "Spectacular"];
    let named =
        odds.0.map(|outcome, chance| (names[outcome as usize], chance, of_outcome(outcome)));
    explained_chances(
        ui,
        named.as_slice(),
        odds.0.map(|outcome, _| Term::of_outcome(outcome)).as_slice(),
    );
}

/// The same, for what either happens or does not.
pub fn either(ui: &mut Ui, chance: f64, success: &str, failure: &str) {
    chances(ui, &[(success, chance, GOOD), (failure, 1.0 - chance, FAINT)]);
}
