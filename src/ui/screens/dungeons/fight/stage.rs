//! The two sides face to face, with the last round played out between them.

use egui::{Color32, Id, Sense, Shape, Stroke, Ui, vec2};

use super::{
    backdrop,
    figure::{self, Pose},
    flourish, herald,
    ranks::{self, Ranks},
    script::Script,
};
use crate::{
    rules::{Millis, SECOND},
    sim::combat::SEATS,
    ui::{
        play::Play,
        theme::{EDGE, animated},
    },
};

/// What the parts of the stage share in a frame.
pub struct Stage<'a> {
    pub play: &'a Play<'a>,
    pub ranks: Ranks,
    pub script: Script,
    /// How far into the round's motion it is. With no motion, far past its end.
    pub age: Millis,
}

/// Everyone's hits as they were last drawn, and as they were before the round.
#[derive(Clone, Copy, Default)]
struct Recalled {
    drawn_at: Millis,
    round_at: Millis,
    latest: [u32; SEATS],
    before: Option<[u32; SEATS]>,
}

pub fn show(ui: &mut Ui, play: &Play, colour: Color32) {
    let width = ui.available_width();
    let size = vec2(width, herald::HEIGHT + ranks::height_for(width) + 4.0);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (strip, floor) = rect.split_top_bottom_at_y(rect.top() + herald::HEIGHT);
    let watched = ui.input(|input| input.focused)
        && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
    let age = if watched { animated(play.now.saturating_sub(play.round.at)) } else { Millis::MAX };
    let ranks = Ranks::new(play, floor.shrink2(vec2(8.0, 2.0)));
    let stage = Stage { play, ranks, script: Script::of(play), age };
    if age < stage.script.length() {
        ui.ctx().request_repaint();
    }

    let painter = &ui.painter_at(rect);
    backdrop::paint(painter, rect, floor, colour);
    for line in &stage.ranks.lines {
        painter.extend(Shape::dashed_line(line, Stroke::new(1.0, EDGE), 3.0, 6.0));
    }
    herald::show(ui, &stage, strip);
    flourish::paint_threats(painter, &stage);
    let before = recall(ui, play);
    for (seat, spot) in stage.ranks.spots.iter().enumerate() {
        if let &Some(spot) = spot {
            let pose = Pose::of(&stage, seat, before.map(|before| before[seat]));
            figure::show(ui, painter, &stage, (seat, spot), pose);
        }
    }
    flourish::paint(painter, &stage);
}

/// The hits before the round, if it was seen to begin. Its events cannot tell: a blow may overkill.
fn recall(ui: &Ui, play: &Play) -> Option<[u32; SEATS]> {
    ui.data_mut(|data| {
        let recalled = data.get_temp_mut_or_default::<Recalled>(Id::NULL);
        if recalled.round_at != play.round.at {
            let unbroken = play.now.abs_diff(recalled.drawn_at) <= SECOND;
            let same_fight = play.fight().is_none_or(|fight| fight.round > 0);
            recalled.before = (unbroken && same_fight).then_some(recalled.latest);
        }
        let hits = |seat| play.fighters.get(seat).map_or(0, |fighter| fighter.hits.current());
        (recalled.drawn_at, recalled.round_at) = (play.now, play.round.at);
        recalled.latest = std::array::from_fn(hits);
        recalled.before
    })
}

impl Stage<'_> {
    /// From 0 to 1 through the `span` that begins `lead` before a landing. None outside it.
    pub fn through(&self, lands: Millis, lead: Millis, span: Millis) -> Option<f32> {
        let past = self.age.saturating_add(lead).checked_sub(lands)?;
        (past < span).then(|| past as f32 / span as f32)
    }

    pub fn is_still(&self) -> bool {
        self.age == Millis::MAX
    }
}
