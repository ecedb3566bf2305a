//! Explains whatever is under the pointer, or was last tapped.
//!
//! egui's own tooltips do not answer a tap. Beyond the hints that screens give, any text that was
//! cut short is shown whole, and a figure brings up the meaning of the terms that it was given.

use std::fmt::Display;

use egui::{
    Context, Event, Id, LayerId, Pos2, Rect, Response, Sense, Shape, Tooltip, TouchPhase, Ui,
    epaint::TextShape,
};
use itertools::Itertools;

use super::{Term, guard, joined, small, text};
use crate::{
    content::Catalog,
    ui::theme::{GAP, GOLD, SMALL, bold},
};

/// How long a mouse must rest, in seconds, so that crossing the screen raises nothing.
const REST: f32 = 0.25;
const MOST_TERMS: usize = 3;

#[derive(Clone, Default)]
struct Pointing {
    at: Option<(Pos2, LayerId)>,
    /// Where a finger last left the screen, until something else happens.
    tapped: Option<Pos2>,
    /// The smallest row or card of text around the pointer.
    group: Option<Rect>,
    /// Those of whatever is pointed at.
    terms: Vec<Term>,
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
    with_pointing(ctx, |pointing| *pointing = Pointing { at, tapped, ..Pointing::default() });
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

    /// The terms that explain the figures in here, the most telling first.
    fn terms(self, terms: impl IntoIterator<Item = Term>) -> Self;
}

impl Hint for Response {
    fn terms(self, terms: impl IntoIterator<Item = Term>) -> Self {
        if points_at(&self) {
            with_pointing(&self.ctx, |pointing| pointing.terms.extend(terms));
        }
        self.read_together()
    }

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

/// Call when all is drawn.
pub fn explain_text(ctx: &Context, catalog: &Catalog) {
    let Pointing { at: Some((at, layer)), group, terms, .. } =
        with_pointing(ctx, |pointing| pointing.clone())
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
    let terms: Vec<_> = terms.into_iter().filter(|_| figure).unique().take(MOST_TERMS).collect();
    if cut.is_some() || !terms.is_empty() {
        pop_up(ctx, layer, group.unwrap_or(place(pointed)), |ui| {
            cut.into_iter().for_each(|whole| _ = ui.label(text(whole)));
            for term in terms {
                let meaning = term.meaning(catalog);
                ui.label(joined(ui, [text(term).font(bold(SMALL)).color(GOLD), small(meaning)]));
            }
        });
    }
}
