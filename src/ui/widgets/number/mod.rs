//! Fields for numbers. What is typed is read whole, or refused in plain sight.

mod reading;

use std::{cell::Cell, ops::RangeInclusive};

use egui::{DragValue, Id, Response, Stroke, StrokeKind, Tooltip, Ui, emath::Numeric, vec2};
use itertools::Itertools;

use super::{Hint, small};
use crate::ui::theme::{RADIUS, TARGET, WARN, WELL};

/// How long a refusal stays after its field is left, in seconds.
const REFUSAL_SHOWN: f64 = 4.0;

/// How a kind of number is read and written.
struct Notation {
    read: fn(&str) -> Option<u128>,
    write: fn(u64) -> String,
    examples: &'static str,
}

const COUNT: Notation = Notation {
    read: reading::count,
    write: |count| {
        count.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
    },
    examples: "25, 2,500 or 10k",
};

const SPAN: Notation = Notation {
    read: reading::minutes,
    write: |minutes| match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    },
    examples: "90 min, 2:30 or 1 d 6 h",
};

/// A number to drag, or to click and type.
pub fn number<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>, unit: &str) {
    Field { notation: COUNT, width: 76.0, unit, live: true }.show(ui, value, range);
}

/// The same across a row, for a number that must not change until the typing is done.
pub fn settled_number<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) {
    Field { notation: COUNT, width: ui.available_width(), unit: "", live: false }
        .show(ui, value, range);
}

/// A span in whole minutes, typed as 90, 2:30 or 1 d 6 h.
pub fn minutes(ui: &mut Ui, value: &mut u64, range: RangeInclusive<u64>) {
    Field { notation: SPAN, width: 110.0, unit: "", live: true }.show(ui, value, range);
}

struct Field<'a> {
    notation: Notation,
    width: f32,
    unit: &'a str,
    /// The value follows each keystroke.
    live: bool,
}

#[derive(Clone, Default)]
struct Typing {
    /// The value when the field was entered, to which a refusal returns it.
    before: Option<f64>,
    /// Why, and when the field last had the keyboard.
    refusal: Option<(String, f64)>,
}

impl Field<'_> {
    fn show<N: Numeric>(&self, ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) {
        let (id, now) = (ui.next_auto_id().with("typing"), ui.input(|input| input.time));
        let mut typing: Typing = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let before = typing.before.unwrap_or(value.to_f64());
        let bounds = range.start().to_f64() as u64..=range.end().to_f64() as u64;
        let verdict = Cell::new(None);
        let field = DragValue::new(value)
            .range(range)
            .suffix(self.unit)
            .update_while_editing(self.live)
            .custom_formatter(|value, _| (self.notation.write)(value as u64))
            .custom_parser(|typed| {
                let read = self.read(typed, &bounds);
                verdict.set(Some(read.clone()));
                Some(read.map_or(before, |read| read as f64))
            });
        let shown = ui.scope(|ui| {
            // Dark, as a text field is, so that it is not taken for a button.
            ui.visuals_mut().widgets.inactive.weak_bg_fill = WELL;
            ui.add_sized(vec2(self.width, TARGET), field)
        });
        let field = shown.inner;
        if let Some(verdict) = verdict.take() {
            let stays = format!("It stays {}{}.", (self.notation.write)(before as u64), self.unit);
            typing.refusal = verdict.err().map(|why| (format!("{why} {stays}"), now));
        }
        typing.before = field.has_focus().then_some(before);
        typing.refusal = typing
            .refusal
            .map(|(why, since)| (why, if field.has_focus() { now } else { since }))
            .filter(|&(_, since)| now - since < REFUSAL_SHOWN && !field.dragged());
        match &typing.refusal {
            Some((why, _)) => refuse(ui, id, &field, why),
            None => _ = field.hint("Drag it, or press and type."),
        }
        ui.data_mut(|data| data.insert_temp(id, typing));
    }

    fn read(&self, typed: &str, bounds: &RangeInclusive<u64>) -> Result<u64, String> {
        let Notation { read, write, examples } = self.notation;
        let typed = typed.trim();
        let read =
            read(typed.strip_suffix(self.unit).unwrap_or(typed)).ok_or_else(|| match typed {
                "" => format!("Type something like {examples}."),
                _ => format!("“{typed}” cannot be read. Try {examples}."),
            })?;
        match u64::try_from(read) {
            Ok(read) if bounds.contains(&read) => Ok(read),
            Ok(read) if read < *bounds.start() => {
                Err(format!("The least is {}.", write(*bounds.start())))
            }
            _ => Err(format!("The most is {}.", write(*bounds.end()))),
        }
    }
}

/// Above the field, where it covers neither the buttons that follow nor a phone's keyboard.
fn refuse(ui: &Ui, id: Id, field: &Response, why: &str) {
    ui.painter().rect_stroke(field.rect, RADIUS, Stroke::new(2.0, WARN), StrokeKind::Inside);
    let mut note = Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), id, field.rect);
    note.popup = note.popup.align(egui::RectAlign::TOP_START);
    note.show(|ui| {
        ui.set_max_width(ui.spacing().tooltip_width);
        ui.label(small(why).color(WARN));
    });
}
