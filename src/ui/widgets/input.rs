//! Things to type in and to pick from.

use std::ops::RangeInclusive;

use egui::{ComboBox, DragValue, PopupCloseBehavior, Response, TextEdit, Ui, emath::Numeric, vec2};

use super::{Hint, follow_keys};
use crate::ui::theme::*;

const LONG_LIST: usize = 20;

/// What has been typed in a search field.
pub struct Search {
    typed: String,
    /// In this frame.
    pub changed: bool,
}

impl Search {
    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn finds(&self, names: &[&str]) -> bool {
        self.is_empty() || names.iter().any(|name| name.to_lowercase().contains(&self.typed))
    }
}

/// Fills the rest of a row. Each hint has its own text.
pub fn search(ui: &mut Ui, hint: &str) -> Search {
    let id = egui::Id::new(hint);
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = TextEdit::singleline(&mut typed).hint_text(hint).margin(vec2(10.0, 10.0));
    let rest = ui.available_size_before_wrap().x;
    let field = ui.add(field.id(id.with("field")).desired_width(if rest < 120.0 {
        ui.max_rect().width()
    } else {
        rest
    }));
    let search = Search { typed: typed.trim().to_lowercase(), changed: field.changed() };
    ui.data_mut(|data| data.insert_temp(id, typed));
    search
}

/// A number to drag, or to click and type.
pub fn number<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>, unit: &str) {
    field(ui, 76.0, DragValue::new(value).range(range).suffix(unit));
}

/// A span in whole minutes, typed as 90, 2 h or 1 d 6 h.
pub fn minutes(ui: &mut Ui, value: &mut u64, range: RangeInclusive<u64>) {
    let written = |minutes: f64, _| match (minutes as u64 / 60, minutes as u64 % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    };
    let read = |typed: &str| {
        let span = || humantime::parse_duration(&typed.trim().to_lowercase()).ok();
        typed.trim().parse().ok().or_else(|| Some(span()?.as_secs_f64() / 60.0))
    };
    field(
        ui,
        110.0,
        DragValue::new(value).range(range).custom_formatter(written).custom_parser(read),
    );
}

/// Dark, as a text field is, so that it is not taken for a button.
fn field(ui: &mut Ui, width: f32, value: DragValue) {
    ui.scope(|ui| {
        ui.visuals_mut().widgets.inactive.weak_bg_fill = WELL;
        ui.add_sized(vec2(width, TARGET), value).hint("Drag it, or press and type.");
    });
}

/// A drop-down list that fills its row. A long one has a search field.
pub fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    salt: &str,
    chosen: &mut T,
    all: impl Iterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Response {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().button_padding.y = 10.0;
        let list =
            ComboBox::from_id_salt(salt).selected_text(name(*chosen)).width(ui.available_width());
        let list = list.truncate().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = list.show_ui(ui, |ui| {
            let all: Vec<_> = all.collect();
            let wanted = (all.len() > LONG_LIST).then(|| search(ui, &format!("Find a {salt}")));
            for (each, name) in all.into_iter().map(|each| (each, name(each))) {
                if wanted.as_ref().is_none_or(|wanted| wanted.finds(&[&name]))
                    && ui.selectable_value(chosen, each, name).clicked()
                {
                    ui.close();
                }
            }
            follow_keys(ui);
        });
        // The keyboard comes back to the box when a key has closed its list.
        let closed = shown.inner.is_some() && !ComboBox::is_open(ui.ctx(), shown.response.id);
        if closed && !ui.input(|input| input.pointer.any_click()) {
            shown.response.request_focus();
        }
        shown.response
    });
    shown.inner
}
