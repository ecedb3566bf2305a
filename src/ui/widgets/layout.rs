//! Cards, columns and dialogs.

use egui::{Align, Context, Frame, Layout, Modal, ScrollArea, Stroke, Ui, UiBuilder, vec2};

use super::{Guarded, Purpose};
use crate::ui::theme::{BORDER, CARD, EDGE, GAP, PANEL, RADIUS, WELL};

/// Below this width a screen shows one column.
const TWO_COLUMNS: f32 = 620.0;

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(CARD).stroke(Stroke::new(1.0, BORDER));
    let shown = frame.corner_radius(RADIUS).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// Lays items out in rows of equal cells.
pub fn grid<T>(
    ui: &mut Ui,
    columns: usize,
    items: impl IntoIterator<Item = T>,
    mut cell: impl FnMut(&mut Ui, T),
) {
    let (columns, gap) = (columns.max(1), ui.spacing().item_spacing.x);
    let width = ((ui.available_width() + gap) / columns as f32 - gap).floor();
    let mut items = items.into_iter().peekable();
    while items.peek().is_some() {
        ui.horizontal_top(|ui| {
            for item in items.by_ref().take(columns) {
                ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                    ui.set_width(width);
                    cell(ui, item);
                });
            }
        });
    }
}

/// The left and right of the rest of the screen, if there is room for both.
pub fn two_columns(ui: &mut Ui, left_share: f32) -> Option<[Ui; 2]> {
    let whole = ui.available_rect_before_wrap();
    let (left, right) = whole.split_left_right_at_fraction(left_share);
    let right = right.with_min_x(right.left() + 4.0);
    (whole.width() >= TWO_COLUMNS).then(|| {
        [("left", left), ("right", right)]
            .map(|(side, rect)| ui.new_child(UiBuilder::new().id_salt(side).max_rect(rect)))
    })
}

/// Covers the screen. `contents` scroll and `buttons` stay. True when Escape or a click outside
/// asks to close it.
pub fn dialog(
    ctx: &Context,
    name: &str,
    contents: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) -> bool {
    let screen = ctx.content_rect();
    let frame = Frame::new().fill(PANEL).stroke(Stroke::new(1.0, EDGE)).corner_radius(10);
    let modal = Modal::new(egui::Id::new(name)).frame(frame.inner_margin(18));
    let mut shown = modal.backdrop_color(WELL.gamma_multiply(0.8)).show(ctx, |ui| {
        ui.set_width((screen.width() - 60.0).min(520.0));
        let most = screen.height() - 150.0;
        let area = ScrollArea::vertical().max_height(most).min_scrolled_height(most);
        area.content_margin(egui::Margin { right: 10, ..Default::default() }).show(ui, |ui| {
            contents(ui);
            super::follow_keys(ui);
        });
        ui.add_space(GAP);
        buttons(ui);
    });
    shown.backdrop_response = shown.backdrop_response.guarded(Purpose::once(("backdrop", name)));
    shown.should_close()
}

/// A dialog that stays until it has been read. True when its button is pressed.
pub fn notice(ctx: &Context, name: &str, contents: impl FnOnce(&mut Ui), button: &str) -> bool {
    let mut read = false;
    dialog(ctx, name, contents, |ui| {
        read = super::Button::primary(button).key(egui::Key::Enter).show(ui)
    });
    read
}
