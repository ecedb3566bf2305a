//! Things to press.

use egui::{
    Align2, Color32, CursorIcon, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::{Guarded, Hint, Purpose, Term, cue::Cue, paint_icon, paint_text};
use crate::{
    content::{Icon, Press},
    ui::theme::{
        BODY, BORDER, CARD, EDGE, FAINT, GAP, GOLD, GROUND, QUIET, RADIUS, RAISED, SMALL, TARGET,
        TEXT, bold, plain,
    },
};

const HIGHLIGHTED: &str = "highlighted";
const FOCUS_WANTED: Cue = Cue("focus the highlighted");

/// As wide as there is room for, unless it is made to fit its label.
#[derive(Default)]
pub struct Button {
    label: String,
    detail: String,
    icon: Option<(Icon, Color32)>,
    key: Option<Key>,
    primary: bool,
    selected: bool,
    choice: bool,
    fitted: bool,
    /// It has little room around its label, so that a row of tabs fits a phone.
    snug: bool,
    wordless: bool,
    refusal: Option<String>,
    hint: Option<String>,
    terms: Vec<Term>,
    purpose: Option<Purpose>,
    role: Option<Press>,
}

impl Button {
    pub fn new(label: impl ToString) -> Self {
        Self { label: label.to_string(), ..Self::default() }
    }

    pub fn primary(label: impl ToString) -> Self {
        Self { primary: true, ..Self::new(label) }
    }

    /// A square whose label is a tooltip.
    pub fn square(icon: Icon, label: impl ToString) -> Self {
        Self { wordless: true, ..Self::new(label).icon(icon, QUIET) }
    }

    /// A second line.
    pub fn detail(self, detail: impl ToString) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    pub fn icon(self, icon: Icon, colour: Color32) -> Self {
        Self { icon: Some((icon, colour)), ..self }
    }

    /// A key that presses it when nothing else is listening.
    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    /// What its figures mean.
    pub fn hint(self, hint: impl ToString) -> Self {
        Self { hint: Some(hint.to_string()), ..self }
    }

    /// The terms that explain its figures.
    pub fn terms(self, terms: impl IntoIterator<Item = Term>) -> Self {
        Self { terms: terms.into_iter().collect(), ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// One of several. Enter on the chosen one goes on to the gold button, if that comes later.
    pub fn choice(self, selected: bool) -> Self {
        Self { choice: true, selected, ..self }
    }

    pub fn fitted(self) -> Self {
        Self { fitted: true, ..self }
    }

    /// Disables it, and says why. The first reason given stands.
    pub fn refused(self, refusal: Option<String>) -> Self {
        Self { refusal: self.refusal.or(refusal), ..self }
    }

    /// What it stands for, where its label and `push_id` do not tell. The first purpose given stands.
    pub fn purpose(self, purpose: Purpose) -> Self {
        Self { purpose: self.purpose.or(Some(purpose)), ..self }
    }

    /// The name by which a goal can make it glow.
    pub fn role(self, role: impl Into<Option<Press>>) -> Self {
        Self { role: self.role.or(role.into()), ..self }
    }

    /// True when pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let enabled = self.refusal.is_none();
        let detail = self.refusal.as_ref().filter(|_| !self.fitted).unwrap_or(&self.detail);
        let measure = |words: &str, font| {
            ui.painter().layout_no_wrap(words.to_owned(), font, TEXT).size().x.ceil()
        };
        let icon_width = if self.icon.is_some() { 28.0 } else { 0.0 };
        let words_width = measure(&self.label, self.font()).max(measure(detail, plain(14.0)));
        let size = match (self.wordless, self.fitted) {
            (true, _) => vec2(TARGET, TARGET),
            (_, true) => {
                vec2(words_width + icon_width + if self.snug { 14.0 } else { 28.0 }, TARGET)
            }
            _ => vec2(ui.available_width(), TARGET + 6.0),
        };
        let (rect, response) =
            ui.allocate_exact_size(size, if enabled { Sense::click() } else { Sense::hover() });
        let purpose = self.purpose.clone().unwrap_or_else(|| Purpose::once((ui.id(), &self.label)));
        let mut response = response.guarded(purpose.clone());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, &self.label));
        if self.choice && self.selected && response.clicked() {
            response.surrender_focus();
        }
        let highlighted = enabled && self.is_highlighted(ui);
        if highlighted && FOCUS_WANTED.is_due(ui) {
            response.request_focus();
        }
        let ink = self.paint_frame(ui, rect, &response, highlighted);

        let room = rect.width() - icon_width - 8.0;
        let left = rect.center().x - (words_width.min(room) + icon_width) / 2.0;
        if let Some((icon, colour)) = self.icon {
            let x = if self.wordless { rect.center().x } else { left + 10.0 };
            let colour = if enabled && !self.primary && !self.selected { colour } else { ink };
            paint_icon(ui.painter(), pos2(x, rect.center().y), icon, 20.0, colour);
        }
        if !self.wordless {
            let at = |y| (rect.center() + vec2(icon_width / 2.0, y), Align2::CENTER_CENTER);
            let rise = if detail.is_empty() { 0.0 } else { -9.0 };
            paint_text(ui.painter(), at(rise), room, &self.label, (self.font(), ink));
            let under = if self.primary && enabled { ink } else { QUIET };
            paint_text(ui.painter(), at(10.0), room, detail, (plain(14.0), under));
        }
        if let Some(digit) =
            self.key.filter(|key| (Key::Num0..=Key::Num9).contains(key)).map(Key::name)
        {
            let corner = (rect.right_top() + vec2(-5.0, 1.0), Align2::RIGHT_TOP);
            paint_text(ui.painter(), corner, 12.0, digit, (plain(13.0), FAINT));
        }
        let named = self.wordless.then_some(&self.label);
        let refused = self.refusal.as_ref().map(|why| format!("It cannot be pressed now. {why}."));
        for words in [named, self.hint.as_ref(), refused.as_ref()].into_iter().flatten() {
            response = response.hint(words);
        }
        if enabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        let response = response.terms(self.terms);
        let called =
            || self.key.is_some_and(|key| is_called(ui, key) && response.is_meant(&purpose));
        enabled && (response.clicked() || called())
    }

    fn is_highlighted(&self, ui: &Ui) -> bool {
        let wanted: Option<Press> = ui.data(|data| data.get_temp(HIGHLIGHTED.into())).flatten();
        wanted.is_some_and(|wanted| wanted.names(self.role.as_ref(), &self.label))
    }

    fn font(&self) -> egui::FontId {
        if self.primary { bold(BODY) } else { plain(BODY) }
    }

    /// Returns the colour to write on it in.
    fn paint_frame(&self, ui: &Ui, rect: Rect, response: &Response, highlighted: bool) -> Color32 {
        let lit = response.hovered();
        let (fill, edge, ink) = match self {
            Self { refusal: Some(_), selected: false, .. } => (Color32::TRANSPARENT, BORDER, FAINT),
            Self { primary: true, .. } if lit => (GOLD.lerp_to_gamma(TEXT, 0.3), GOLD, GROUND),
            Self { primary: true, .. } => (GOLD, GOLD, GROUND),
            Self { selected: true, .. } => (RAISED, GOLD, GOLD),
            _ if lit => (RAISED, QUIET, TEXT),
            _ => (CARD, EDGE, TEXT),
        };
        if highlighted {
            let glow = egui::Shadow {
                offset: [0, 0],
                blur: 12,
                spread: 2,
                color: GOLD.gamma_multiply(0.7),
            };
            ui.painter().add(glow.as_shape(rect, RADIUS));
        }
        ui.painter().rect(rect, RADIUS, fill, outline(response, edge), StrokeKind::Inside);
        ink
    }
}

/// Makes the buttons that a goal names glow.
pub fn highlight(ctx: &egui::Context, role: Option<Press>) {
    ctx.data_mut(|data| data.insert_temp(HIGHLIGHTED.into(), role));
}

/// Gives the keyboard to the glowing button, if the next frame has one.
pub fn focus_highlighted(ctx: &egui::Context) {
    FOCUS_WANTED.give(ctx);
}

/// A control's edge, which stands out when it has the keyboard.
pub fn outline(response: &Response, edge: Color32) -> Stroke {
    if response.has_focus() { Stroke::new(2.0, TEXT) } else { Stroke::new(1.0, edge) }
}

/// Whether a shortcut was pressed, and is not meant for a text field, a dialog or the focus.
pub fn is_called(ui: &Ui, key: Key) -> bool {
    let taken = match key {
        Key::Enter | Key::Space => ui.memory(|memory| memory.focused().is_some()),
        _ => ui.ctx().text_edit_focused(),
    };
    !taken
        && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
        && ui
            .input_mut(|input| input.modifiers.is_none() && input.consume_key(input.modifiers, key))
}

/// A row that leads somewhere else. True when pressed.
pub fn link(ui: &mut Ui, mark: (Icon, Color32), label: &str, note: &str) -> bool {
    link_row(ui, mark, label, note).clicked()
}

/// The same, for a caller who gives it a hint.
pub fn link_row(ui: &mut Ui, (icon, colour): (Icon, Color32), label: &str, note: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::click());
    let response = response.guarded(Purpose::once(label));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Link, true, label));
    let (painter, lit) = (ui.painter(), response.hovered() || response.has_focus());
    if lit {
        let edge = outline(&response, RAISED);
        painter.rect(rect.expand2(vec2(4.0, 0.0)), RADIUS, RAISED, edge, StrokeKind::Inside);
    }
    paint_icon(painter, rect.left_center() + vec2(10.0, 0.0), icon, 20.0, colour);
    let (left, right) = (rect.left_center() + vec2(28.0, 0.0), rect.right_center());
    let ink = (plain(BODY), if lit { GOLD } else { TEXT });
    let noted = painter.layout_no_wrap(note.to_owned(), plain(SMALL), QUIET).size().x;
    let room = right.x - left.x - (noted + GAP).min(rect.width() * 0.45);
    let named = paint_text(painter, (left, Align2::LEFT_CENTER), room, label, ink);
    let room = right.x - named.right() - GAP + 1.0;
    paint_text(painter, (right, Align2::RIGHT_CENTER), room, note, (plain(SMALL), QUIET));
    response.read_together().on_hover_cursor(CursorIcon::PointingHand)
}

/// Returns the tab that was pressed.
pub fn tabs<T: Copy + PartialEq + ToString>(ui: &mut Ui, all: &[T], current: T) -> Option<T> {
    let place = all.iter().position(|&tab| tab == current).unwrap_or(0);
    numbered_tabs(ui, all, place).map(|pressed| all[pressed])
}

/// The same, for tabs that are known by their places.
pub fn numbered_tabs(ui: &mut Ui, names: &[impl ToString], current: usize) -> Option<usize> {
    let steps = [(Key::Period, 1), (Key::Comma, names.len() - 1)];
    let step = steps.into_iter().find(|&(key, _)| is_called(ui, key));
    let mut pressed = step.map(|(_, step)| (current + step) % names.len());
    let snug = ui.max_rect().width() < 84.0 * names.len() as f32;
    for (place, name) in names.iter().enumerate() {
        let tab = Button { snug, ..Button::new(name.to_string()) };
        if tab.fitted().selected(place == current).show(ui) {
            pressed = Some(place);
        }
    }
    pressed
}
