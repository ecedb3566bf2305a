//! A signal that holds for the next frame alone.

use egui::{Context, Ui};

pub struct Cue(pub &'static str);

impl Cue {
    pub fn give(&self, ctx: &Context) {
        let next = ctx.cumulative_frame_nr() + 1;
        ctx.data_mut(|data| data.insert_temp(self.0.into(), next));
    }

    pub fn is_due(&self, ui: &Ui) -> bool {
        ui.data(|data| data.get_temp(self.0.into())) == Some(ui.ctx().cumulative_frame_nr())
    }
}
