//! Explains whatever is under the pointer, or was last tapped.
//!
//! egui's own tooltips do not answer a tap. Beyond the hints that screens give, any text that was
//! cut short is shown whole, and any figure brings up the meaning of the words around it.

use std::fmt::Display;

use egui::{
    Context, Event, Id, LayerId, Pos2, Rect, Response, Sense, Shape, Tooltip, TouchPhase, Ui,
    epaint::TextShape,
};

use super::{guard, joined, small, text};
use crate::ui::theme::{GAP, GOLD, SMALL, bold};

/// How long a mouse must rest, in seconds, so that crossing the screen raises nothing.
const REST: f32 = 0.25;

#[derive(Clone, Copy, Default)]
struct Pointing {
    at: Option<(Pos2, LayerId)>,
    /// Where a finger last left the screen, until something else happens.
    tapped: Option<Pos2>,
    /// The smallest row or card of text around the pointer.
    group: Option<Rect>,
}

fn with_pointing<R>(ctx: &Context, work: impl FnOnce(&mut Pointing) -> R) -> R {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// Call before anything is drawn.
pub fn find_pointer(ctx: &Context) {
    guard::watch(ctx);
    let pressed = ctx.interaction_snapshot(|last| last.clicked.is_some());
    let mut tapped = with_pointing(ctx, |pointing| pointing.tapped);
    let resting = ctx.input(|input| {
        let pointer = &input.pointer;
        let lifted = input.events.iter().find_map(|event| match *event {
            Event::Touch { phase: TouchPhase::End, pos, .. } => Some(pos),
            _ => None,
        });
        if lifted.is_some() || input.any_touches() || pointer.is_moving() && pointer.has_pointer() {
            tapped = lifted.filter(|_| !pressed && !pointer.is_decidedly_dragging());
        }
        let still = pointer.time_since_last_movement();
        let rests = still >= REST && still < pointer.time_since_last_click() && !pointer.any_down();
        pointer.hover_pos().filter(|_| rests)
    });
    let at = tapped.or(resting).filter(|_| !egui::Popup::is_any_open(ctx));
    let at = at.and_then(|at| Some((at, ctx.layer_id_at(at)?)));
    with_pointing(ctx, |pointing| *pointing = Pointing { at, tapped, group: None });
}

fn points_at(response: &Response) -> bool {
    let at = with_pointing(&response.ctx, |pointing| pointing.at);
    at.is_some_and(|(at, layer)| layer == response.layer_id && response.interact_rect.contains(at))
}

/// Hints that share a frame are stacked.
fn pop_up(ctx: &Context, layer: LayerId, under: Rect, contents: impl FnOnce(&mut Ui)) {
    let tapped = with_pointing(ctx, |pointing| pointing.tapped.is_some());
    Tooltip::always_open(ctx.clone(), layer, Id::new(("hint", under.min.y as i32)), under).show(
        |ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            contents(ui);
            if tapped {
                // A tap that puts it away must not press what lies under it.
                ui.interact(ui.min_rect().expand(GAP), ui.id().with("shield"), Sense::click());
            }
        },
    );
}

pub trait Hint: Sized {
    fn hint_ui(self, contents: impl FnOnce(&mut Ui)) -> Self;

    fn hint(self, words: impl Display) -> Self {
        self.hint_ui(|ui| _ = ui.label(small(words.to_string().trim())))
    }

    /// Says that the texts in here are read together, as a label and its figure are.
    fn read_together(self) -> Self;
}

impl Hint for Response {
    fn hint_ui(self, contents: impl FnOnce(&mut Ui)) -> Self {
        if points_at(&self) {
            let mut anchor = self.rect;
            with_pointing(&self.ctx, |pointing| anchor = *pointing.group.get_or_insert(anchor));
            pop_up(&self.ctx, self.layer_id, anchor, contents);
        }
        self
    }

    fn read_together(self) -> Self {
        if points_at(&self) {
            with_pointing(&self.ctx, |pointing| _ = pointing.group.get_or_insert(self.rect));
        }
        self
    }
}

/// Call when all is drawn. `meanings` gives the terms that some words use, each with its meaning.
pub fn explain_text(ctx: &Context, meanings: impl FnOnce(&str) -> Vec<(&'static str, String)>) {
    let Pointing { at: Some((at, layer)), group, .. } = with_pointing(ctx, |pointing| *pointing)
    else {
        return;
    };
    let place = |text: &TextShape| text.galley.rect.translate(text.pos.to_vec2());
    let texts: Vec<TextShape> = ctx.graphics(|layers| {
        let shapes = layers.get(layer).into_iter().flat_map(|list| list.all_entries());
        let near = shapes.filter_map(|shape| match &shape.shape {
            Shape::Text(text) if shape.clip_rect.contains(at) && !text.galley.text().is_empty() => {
                Some(text)
            }
            _ => None,
        });
        let within = |text: &&TextShape| {
            place(text).contains(at)
                || group.is_some_and(|group| group.contains(place(text).center()))
        };
        near.filter(within).cloned().collect()
    });
    let Some(pointed) = texts.iter().rfind(|text| place(text).expand(3.0).contains(at)) else {
        return;
    };
    let cut = pointed.galley.elided.then(|| pointed.galley.text());
    let figure = pointed.galley.text().contains(|letter: char| letter.is_ascii_digit());
    let around = texts.iter().map(|text| text.galley.text());
    let said = std::iter::once(pointed.galley.text()).chain(around).collect::<Vec<_>>().join("\n");
    let terms = if figure { meanings(&said) } else { Vec::new() };
    if cut.is_some() || !terms.is_empty() {
        pop_up(ctx, layer, group.unwrap_or(place(pointed)), |ui| {
            cut.into_iter().for_each(|whole| _ = ui.label(text(whole)));
            for (term, meaning) in terms {
                ui.label(joined(ui, [text(term).font(bold(SMALL)).color(GOLD), small(meaning)]));
            }
        });
    }
}
