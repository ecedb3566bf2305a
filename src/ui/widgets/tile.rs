//! The card by which one of a list is chosen.

use egui::{
    Align2, Color32, CursorIcon, Key, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::{
    Gauge, Guarded, Hint, Purpose, Term, fit_text, is_called, is_revealing, outline, paint_icon,
    paint_text,
};
use crate::{
    content::Icon,
    rules::ManeuverOdds,
    ui::{
        theme::{BODY, BORDER, CARD, GOLD, PANEL, QUIET, RADIUS, RAISED, SMALL, TEXT, bold, plain},
        words,
    },
};

pub struct Tile {
    pub icon: (Icon, Color32),
    pub name: String,
    pub detail: String,
    /// At the top right.
    pub note: (String, Color32),
    pub gauge: Option<Gauge>,
    pub selected: bool,
    /// It is shut to the hero.
    pub dim: bool,
    /// What its figures mean.
    pub hint: &'static str,
    pub terms: Vec<Term>,
    /// Why it is shut, which is shown in place of its detail.
    pub refusal: Option<String>,
}

impl Tile {
    pub fn new(icon: Icon, colour: Color32, name: impl ToString, detail: impl ToString) -> Self {
        Self {
            icon: (icon, colour),
            name: name.to_string(),
            detail: detail.to_string(),
            note: (String::new(), TEXT),
            gauge: None,
            selected: false,
            dim: false,
            hint: "",
            terms: Vec::new(),
            refusal: None,
        }
    }

    pub fn note(self, note: impl ToString, colour: Color32) -> Self {
        Self { note: (note.to_string(), colour), ..self }
    }

    pub fn gauge(self, gauge: impl Into<Option<Gauge>>) -> Self {
        Self { gauge: gauge.into(), ..self }
    }

    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    /// The terms that explain its figures.
    pub fn terms(self, terms: impl IntoIterator<Item = Term>) -> Self {
        Self { terms: terms.into_iter().collect(), ..self }
    }

    /// Shows the chance of something, which `hint` names.
    pub fn chance(self, chance: f64, hint: &'static str) -> Self {
        self.note(words::chance(chance), TEXT).gauge(Gauge::chance(chance)).hint(hint)
    }

    /// Shows the odds of a roll.
    pub fn odds(self, odds: ManeuverOdds) -> Self {
        self.chance(odds.success(), "The chance of a Partial Success or better.")
            .gauge(Gauge::odds(odds))
    }

    pub fn state(self, selected: bool, dim: bool) -> Self {
        Self { selected, dim, ..self }
    }

    /// Dims it, and says why.
    pub fn refused(self, refusal: Option<String>) -> Self {
        Self { dim: self.dim || refusal.is_some(), refusal, ..self }
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response) {
        let painter = ui.painter();
        let fill = match self {
            _ if self.selected || response.hovered() => RAISED,
            Self { dim: true, .. } => PANEL,
            _ => CARD,
        };
        let edge = outline(response, if self.selected { GOLD } else { BORDER });
        painter.rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
        let (icon, colour) = self.icon;
        let colour = if self.dim { colour.lerp_to_gamma(PANEL, 0.55) } else { colour };
        paint_icon(painter, rect.left_center() + vec2(28.0, 0.0), icon, 32.0, colour);

        let inner = rect.shrink2(vec2(12.0, 0.0)).with_min_x(rect.left() + 54.0);
        let rows = if self.gauge.is_some() { 1 } else { 2 };
        let detail = self.refusal.as_ref().unwrap_or(&self.detail);
        let detail = fit_text(painter, detail, (plain(SMALL), QUIET), inner.width(), rows);
        let tall = self.gauge.is_some() || detail.rows.len() > 1;
        let top = rect.center().y - if tall { 18.0 } else { 10.0 };
        let at = (pos2(inner.right(), top), Align2::RIGHT_CENTER);
        let ink = (plain(SMALL), self.note.1);
        let noted = paint_text(painter, at, inner.width() / 2.0, &self.note.0, ink);
        let at = (pos2(inner.left(), top), Align2::LEFT_CENTER);
        let ink = (bold(BODY), if self.dim { QUIET } else { TEXT });
        paint_text(painter, at, noted.left() - inner.left() - 6.0, &self.name, ink);
        painter.galley(pos2(inner.left(), top + 10.0), detail, QUIET);
        if let Some(gauge) = self.gauge {
            gauge.paint(painter, inner.with_min_y(top + 34.0).with_max_y(top + 40.0));
        }
    }
}

/// Shows a tile for each item, making only those in view, and returns the one pressed.
pub fn tiles<T: Copy>(
    ui: &mut Ui,
    items: impl IntoIterator<Item = T>,
    tile: impl Fn(T) -> Tile,
) -> Option<T> {
    let (mut pressed, revealing) = (None, is_revealing(ui));
    // Down, with nothing in focus, goes straight to the list.
    let entering = ui.memory(|memory| memory.focused().is_none())
        && ui.input(|input| input.key_pressed(Key::ArrowDown));
    for item in items {
        let (rect, mut response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 68.0), Sense::click());
        if revealing || entering || ui.is_rect_visible(rect) {
            let tile = tile(item);
            response = response.guarded(Purpose::once(&tile.name));
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, true, tile.selected, &tile.name)
            });
            tile.paint(ui, rect, &response);
            if tile.selected && revealing {
                response.scroll_to_me(None);
            }
            if tile.selected && entering && is_called(ui, Key::ArrowDown) {
                response.request_focus();
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            }
            response = match tile.hint {
                "" if tile.refusal.is_some() => response.hint("This is what keeps it shut."),
                "" => response,
                hint => response.hint(hint),
            }
            .terms(tile.terms);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            pressed = Some(item);
        }
    }
    pressed
}
