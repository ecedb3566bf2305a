//! Kinds of text, and rows of it.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, FontId, FontSelection, Galley, Painter, Pos2, Rect, Response, RichText,
    Sense, Sides, Ui, WidgetText,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::Hint;
use crate::{
    content::Icon,
    ui::theme::{BODY, QUIET, RAISED, SMALL, TEXT, bold, display, icons, plain},
};

pub fn text(words: impl ToString) -> RichText {
    RichText::new(words.to_string()).font(plain(BODY)).color(TEXT)
}

pub fn small(words: impl ToString) -> RichText {
    text(words).font(plain(SMALL))
}

pub fn quiet(words: impl ToString) -> RichText {
    small(words).color(QUIET)
}

pub fn strong(words: impl ToString) -> RichText {
    text(words).font(bold(BODY))
}

pub fn title(words: impl ToString, size: f32) -> RichText {
    text(words).font(display(size))
}

pub fn glyph(icon: Icon, size: f32, colour: Color32) -> RichText {
    RichText::new(icon.0).font(icons(size)).color(colour)
}

/// Several kinds of text as one paragraph, with a space between each.
pub fn joined(ui: &Ui, parts: impl IntoIterator<Item = RichText>) -> LayoutJob {
    let mut job = LayoutJob::default();
    for part in parts.into_iter().filter(|part| !part.is_empty()) {
        if !job.is_empty() {
            small("  ").append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
        }
        part.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    }
    job
}

pub fn line(ui: &mut Ui, parts: impl IntoIterator<Item = RichText>) -> Response {
    ui.label(joined(ui, parts))
}

/// One text at the left, which may wrap, and one at the right.
pub fn between(ui: &mut Ui, left: impl Into<WidgetText>, right: impl Into<WidgetText>) -> Response {
    let sides = Sides::new().shrink_left().wrap();
    let (left, right) = sides.show(ui, |ui| ui.label(left), |ui| ui.label(right));
    left.union(right).read_together()
}

/// A labelled figure.
pub fn fact(ui: &mut Ui, label: impl ToString, value: impl ToString) -> Response {
    between(ui, quiet(label), small(value))
}

/// The top of a card.
pub fn heading(
    ui: &mut Ui,
    icon: Icon,
    colour: Color32,
    name: impl ToString,
    note: impl ToString,
) -> Response {
    between(ui, joined(ui, [glyph(icon, 24.0, colour), title(name, 19.0)]), quiet(note))
}

pub fn caption(ui: &mut Ui, words: impl ToString) -> Response {
    ui.add_space(4.0);
    ui.label(title(words, 14.0).color(QUIET).extra_letter_spacing(0.8))
}

/// A short state, such as a condition, in a pill.
pub fn badge(ui: &mut Ui, words: impl ToString, colour: Color32) -> Response {
    let galley = ui.painter().layout_no_wrap(words.to_string(), plain(14.0), colour);
    let (rect, response) = ui.allocate_exact_size(galley.size() + vec2(16.0, 3.0), Sense::hover());
    ui.painter().rect_filled(rect, 10, RAISED);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, colour);
    response
}

/// Wraps at `width`, and is cut short after so many rows.
pub fn fit_text(
    painter: &Painter,
    words: &str,
    (font, colour): (FontId, Color32),
    width: f32,
    max_rows: usize,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font, colour);
    let cut = TextWrapping::truncate_at_width(width.max(1.0));
    job.wrap = TextWrapping { max_rows, break_anywhere: max_rows == 1, ..cut };
    painter.layout_job(job)
}

/// Paints one line, cut short if it is wider than `width`.
pub fn paint_text(
    painter: &Painter,
    (at, anchor): (Pos2, Align2),
    width: f32,
    words: &str,
    (font, colour): (FontId, Color32),
) -> Rect {
    let galley = fit_text(painter, words, (font, colour), width, 1);
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, colour);
    rect
}

pub fn paint_icon(painter: &Painter, centre: Pos2, icon: Icon, size: f32, colour: Color32) {
    painter.text(centre, Align2::CENTER_CENTER, icon.0, icons(size), colour);
}
