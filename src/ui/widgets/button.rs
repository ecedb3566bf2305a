//! Things to press and to type in.

use std::ops::RangeInclusive;

use egui::{
    Align2, Color32, CursorIcon, DragValue, Key, Rect, Response, Sense, Stroke, StrokeKind,
    TextEdit, Ui, WidgetInfo, WidgetType, emath::Numeric, pos2, vec2,
};

use super::*;
use crate::{content::Icon, ui::theme::*};

const BECKONED: &str = "beckoned";
const LONG_LIST: usize = 20;

/// As wide as there is room for, unless it is made to fit its label.
#[derive(Default)]
pub struct Button {
    label: String,
    detail: String,
    icon: Option<(Icon, Color32)>,
    key: Option<Key>,
    primary: bool,
    selected: bool,
    fitted: bool,
    wordless: bool,
    refusal: Option<String>,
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

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub fn fitted(self) -> Self {
        Self { fitted: true, ..self }
    }

    /// Disables it, and says why.
    pub fn refused(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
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
            (_, true) => vec2(words_width + icon_width + 28.0, TARGET),
            _ => vec2(ui.available_width(), TARGET + 6.0),
        };
        let (rect, mut response) =
            ui.allocate_exact_size(size, if enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, &self.label));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let ink = self.paint_frame(ui, rect, &response);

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
        if self.wordless || words_width > room {
            response = response.on_hover_text(format!("{}\n{}", self.label, self.detail).trim());
        }
        match &self.refusal {
            Some(refusal) => drop(response.clone().on_hover_text(refusal)),
            None => response = response.on_hover_cursor(CursorIcon::PointingHand),
        }
        enabled && (response.clicked() || self.key.is_some_and(|key| is_called(ui, key)))
    }

    fn font(&self) -> egui::FontId {
        if self.primary { bold(BODY) } else { plain(BODY) }
    }

    /// Returns the colour to write on it in.
    fn paint_frame(&self, ui: &Ui, rect: Rect, response: &Response) -> Color32 {
        let lit = response.hovered();
        let (fill, edge, ink) = match self {
            Self { refusal: Some(_), selected: false, .. } => (Color32::TRANSPARENT, BORDER, FAINT),
            Self { primary: true, .. } if lit => (GOLD.lerp_to_gamma(TEXT, 0.3), GOLD, GROUND),
            Self { primary: true, .. } => (GOLD, GOLD, GROUND),
            Self { selected: true, .. } => (RAISED, GOLD, GOLD),
            _ if lit => (RAISED, QUIET, TEXT),
            _ => (CARD, EDGE, TEXT),
        };
        let beckoned: Option<String> = ui.data(|data| data.get_temp(BECKONED.into()));
        if self.refusal.is_none() && beckoned.is_some_and(|words| begins_with(&self.label, &words))
        {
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

/// Makes the buttons whose labels begin so glow.
pub fn beckon(ctx: &egui::Context, label: Option<&str>) {
    ctx.data_mut(|data| match label {
        Some(label) => _ = data.insert_temp(BECKONED.into(), label.to_owned()),
        None => data.remove::<String>(BECKONED.into()),
    });
}

/// A control's edge, which stands out when it has the keyboard.
pub(super) fn outline(response: &Response, edge: Color32) -> Stroke {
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
pub fn link(ui: &mut Ui, (icon, colour): (Icon, Color32), label: &str, note: &str) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Link, true, label));
    let (painter, lit) = (ui.painter(), response.hovered() || response.has_focus());
    if lit {
        painter.rect_filled(rect.expand2(vec2(4.0, 0.0)), RADIUS, RAISED);
    }
    paint_icon(painter, rect.left_center() + vec2(10.0, 0.0), icon, 20.0, colour);
    let (left, right) = (rect.left_center() + vec2(28.0, 0.0), rect.right_center());
    let ink = (plain(BODY), if lit { GOLD } else { TEXT });
    let named = paint_text(painter, (left, Align2::LEFT_CENTER), rect.width() * 0.62, label, ink);
    let room = right.x - named.right() - GAP;
    paint_text(painter, (right, Align2::RIGHT_CENTER), room, note, (plain(SMALL), QUIET));
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// Returns the tab that was pressed.
pub fn tabs<T: Copy + PartialEq + ToString>(ui: &mut Ui, all: &[T], current: T) -> Option<T> {
    let mut pressed = None;
    for &tab in all {
        if Button::new(tab).fitted().selected(tab == current).show(ui) {
            pressed = Some(tab);
        }
    }
    pressed
}

/// What has been typed in a search field.
pub struct Search(String);

impl Search {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finds(&self, names: &[&str]) -> bool {
        self.is_empty() || names.iter().any(|name| name.to_lowercase().contains(&self.0))
    }
}

/// Fills the rest of a row. Each hint has its own text.
pub fn search(ui: &mut Ui, hint: &str) -> Search {
    let id = egui::Id::new(hint);
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = TextEdit::singleline(&mut typed).hint_text(hint).margin(vec2(10.0, 10.0));
    let rest = ui.available_size_before_wrap().x;
    ui.add(field.id(id.with("field")).desired_width(if rest < 120.0 {
        ui.max_rect().width()
    } else {
        rest
    }));
    let search = Search(typed.trim().to_lowercase());
    ui.data_mut(|data| data.insert_temp(id, typed));
    search
}

/// A number to drag, or to click and type.
pub fn number<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>, unit: &str) {
    ui.add_sized(vec2(76.0, TARGET), DragValue::new(value).range(range).suffix(unit));
}

/// A drop-down list that fills its row. A long one has a search field.
pub fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    salt: &str,
    chosen: &mut T,
    all: impl Iterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.y = 10.0;
        let list = egui::ComboBox::from_id_salt(salt)
            .selected_text(name(*chosen))
            .width(ui.available_width())
            .truncate();
        list.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
            let all: Vec<_> = all.collect();
            let wanted = (all.len() > LONG_LIST).then(|| search(ui, &format!("Find a {salt}")));
            for (each, name) in all.into_iter().map(|each| (each, name(each))) {
                if wanted.as_ref().is_none_or(|wanted| wanted.finds(&[&name]))
                    && ui.selectable_value(chosen, each, name).clicked()
                {
                    ui.close();
                }
            }
        });
    });
}

fn begins_with(label: &str, words: &str) -> bool {
    label.strip_prefix(words).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}
