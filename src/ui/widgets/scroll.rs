//! Scrolling, which follows the keyboard and whatever has just been opened.

use egui::{Context, Id, Key, ScrollArea, Ui, vec2};

use super::{cue::Cue, is_called};
use crate::ui::theme::GAP;

const REVEALED: Cue = Cue("revealed");

/// Has the next frame bring the chosen tile into view, and show its details from the top.
pub fn reveal(ctx: &Context) {
    REVEALED.give(ctx);
    ctx.request_repaint();
}

pub fn is_revealing(ui: &Ui) -> bool {
    REVEALED.is_due(ui)
}

/// Fills the rest of the screen. Each `salt` keeps its own place.
pub fn scrolling(ui: &mut Ui, salt: impl egui::AsIdSalt, contents: impl FnOnce(&mut Ui)) {
    show(ui, ScrollArea::vertical().id_salt(salt), contents);
}

/// The same, for what starts again from the top with each thing that is opened.
pub fn scrolling_detail(ui: &mut Ui, salt: impl egui::AsIdSalt, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(salt);
    show(ui, if is_revealing(ui) { area.vertical_scroll_offset(0.0) } else { area }, contents);
}

fn show(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui)) {
    let bar = egui::Margin { right: 9, ..Default::default() };
    area.auto_shrink(false).animated(false).content_margin(bar).show(ui, |ui| {
        contents(ui);
        ui.add_space(GAP);
        follow_keys(ui);
    });
}

/// Keeps a newly focused control in view. Page Up and Page Down go to the area that holds the
/// focus, or else to the one at the middle of the screen.
pub fn follow_keys(ui: &Ui) {
    let (ctx, view) = (ui.ctx(), ui.clip_rect());
    let focused = ctx.memory(|memory| memory.focused());
    let held = focused.and_then(|id| ctx.read_response(id)).filter(|held| {
        held.layer_id == ui.layer_id() && ui.min_rect().contains(held.rect.center())
    });
    let last = ctx.data_mut(|data| {
        std::mem::replace(
            data.get_temp_mut_or_default::<Option<Id>>(ui.id().with("focus")),
            focused,
        )
    });
    if let Some(held) = held.as_ref().filter(|_| last != focused) {
        ui.scroll_to_rect(held.rect, None);
    }
    if held.is_some() || focused.is_none() && view.contains(ctx.content_rect().center()) {
        for (key, pages) in [(Key::PageUp, 0.85), (Key::PageDown, -0.85)] {
            if is_called(ui, key) {
                ui.scroll_with_delta(vec2(0.0, pages * view.height()));
            }
        }
    }
}
