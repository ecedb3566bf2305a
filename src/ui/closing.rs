//! The question that is asked before a window closes on a hero who is not saved.

use egui::{Context, Key, Ui};

use super::{
    icon,
    theme::{GOLD, WARN},
    widgets::{Button, dialog, grid, heading, small, text},
};

#[derive(Default)]
pub enum Closing {
    #[default]
    No,
    /// With how the last export ended.
    Asking(Option<Result<String, String>>),
    Agreed,
}

#[derive(Clone, Copy)]
pub enum Reply {
    Export,
    Close,
    Stay,
}

pub fn ask(
    ctx: &Context,
    name: &str,
    trouble: &str,
    export: Option<&Result<String, String>>,
) -> Option<Reply> {
    let contents = |ui: &mut Ui| {
        heading(ui, icon::SAVE, WARN, format!("{name} is not saved"), "");
        ui.label(text("Closing now loses all since the last save, unless you export first."));
        ui.label(small(format!("{trouble}.")).color(WARN));
        match export {
            Some(Ok(news)) => _ = ui.label(text(news).color(GOLD)),
            Some(Err(fault)) => _ = ui.label(text(fault).color(WARN)),
            None => {}
        }
    };
    let mut reply = None;
    let buttons = |ui: &mut Ui| {
        let close = if matches!(export, Some(Ok(_))) { "Close" } else { "Close anyway" };
        let replies = [
            (Button::primary("Export first").key(Key::Enter), Reply::Export),
            (Button::new("Keep playing"), Reply::Stay),
            (Button::new(close), Reply::Close),
        ];
        grid(
            ui,
            if ui.available_width() > 420.0 { 3 } else { 1 },
            replies,
            |ui, (button, said)| {
                if button.show(ui) {
                    reply = Some(said);
                }
            },
        );
    };
    let dismissed = dialog(ctx, "closing", contents, buttons);
    reply.or(dismissed.then_some(Reply::Stay))
}
