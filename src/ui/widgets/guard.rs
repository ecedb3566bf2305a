//! Sees that no control takes a press that was meant for another.
//!
//! A control is known by what it stands for, since egui's own ids go by position and pass to
//! whatever takes a control's place. It ignores a press that comes before it could have been seen
//! there, and the second half of a double click, a double tap or a repeated key.

use std::collections::VecDeque;

use egui::{Context, Event, Id, InputState, Key, Plugin, Pos2, Rect, Response, response::Flags};

use crate::sim::engine::AnyIntent;

/// How long a control must have stood in its place, in seconds.
const SETTLING: f64 = 0.4;
/// A press this soon after another repeats it. Systems allow a double click half a second.
const ECHO: f64 = 0.7;
/// How far a finger strays between two taps.
const STRAY: f32 = 24.0;

/// What a control stands for.
#[derive(Clone)]
pub struct Purpose {
    id: Identity,
    /// It is made to be pressed again and again, as Buy 1 is.
    repeats: bool,
}

#[derive(Clone, PartialEq)]
enum Identity {
    Named(Id),
    /// With its price, where that tells one purchase from the next.
    Intent(AnyIntent, Option<u64>),
}

impl Purpose {
    pub fn of_intent(intent: AnyIntent, price: Option<u64>, repeats: bool) -> Self {
        Self { id: Identity::Intent(intent, price), repeats }
    }

    pub fn once(what: impl egui::AsId) -> Self {
        Self { id: Identity::Named(Id::new(what)), repeats: false }
    }

    pub fn repeated(what: impl egui::AsId) -> Self {
        Self { id: Identity::Named(Id::new(what)), repeats: true }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Means {
    Pointer(Pos2),
    Key(Key),
}

#[derive(Clone)]
struct Stroke {
    means: Means,
    time: f64,
    frame: u64,
    /// The key has not been let go since the stroke before.
    held: bool,
    taken_by: Option<Identity>,
    /// It only repeated the stroke before, and was ignored.
    echo: bool,
}

/// The controls that one frame showed.
struct Sight {
    time: f64,
    controls: Vec<(Identity, Rect)>,
}

/// A plugin, so that it outlasts egui's data, which is cleared as a hero opens.
#[derive(Default)]
struct Guard {
    frame: u64,
    /// Oldest first, from just over [`SETTLING`] ago to the frame being drawn.
    sights: VecDeque<Sight>,
    present: Option<Stroke>,
    previous: Option<Stroke>,
    /// Controls that the player has moved by scrolling need no time to settle.
    scrolled_at: Option<f64>,
}

impl Plugin for Guard {
    fn debug_name(&self) -> &'static str {
        "press guard"
    }
}

fn with_guard<R>(ctx: &Context, work: impl FnOnce(&mut Guard) -> R) -> R {
    work(&mut ctx.plugin_or_default::<Guard>().lock())
}

/// Call before anything is drawn.
pub fn watch(ctx: &Context) {
    let frame = ctx.cumulative_frame_nr();
    let (time, stroke, scrolling) = ctx.input(|input| {
        (input.time, stroke_of(input, frame), input.smooth_scroll_delta != egui::Vec2::ZERO)
    });
    with_guard(ctx, |guard| {
        if std::mem::replace(&mut guard.frame, frame) == frame {
            // A second pass draws the same frame again.
            guard.sights.pop_back();
        }
        // An echo is forgotten, or steady pressing would never get through.
        guard.previous =
            guard.present.take().filter(|stroke| !stroke.echo).or(guard.previous.take());
        guard.present = stroke;
        guard.scrolled_at = scrolling.then_some(time).or(guard.scrolled_at);
        guard.sights.push_back(Sight { time, controls: Vec::new() });
        while guard.sights.get(1).is_some_and(|next| next.time <= time - SETTLING) {
            guard.sights.pop_front();
        }
    });
}

fn stroke_of(input: &InputState, frame: u64) -> Option<Stroke> {
    let click = input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked());
    let key = input.events.iter().rev().find_map(|event| match *event {
        Event::Key { key, pressed: true, repeat, .. } => Some((Means::Key(key), repeat)),
        _ => None,
    });
    let (means, held) = click.map(|at| (Means::Pointer(at), false)).or(key)?;
    Some(Stroke { means, time: input.time, frame, held, taken_by: None, echo: false })
}

impl Guard {
    /// Whether a control may take this frame's stroke.
    fn admits(&mut self, purpose: &Purpose, place: Rect) -> bool {
        // A screen reader names its control, and makes no stroke.
        let Some(stroke) = self.present.take() else { return true };
        // One slow frame can stretch the gap between two quick strokes.
        let recent = self.previous.as_ref().filter(|last| {
            stroke.held || stroke.time - last.time < ECHO || stroke.frame <= last.frame + 1
        });
        let echoed = recent.filter(|last| match (last.means, stroke.means) {
            (Means::Pointer(first), Means::Pointer(second)) => {
                place.contains(first) || first.distance(second) < STRAY
            }
            (first, second) => first == second,
        });
        let admitted = match (echoed, stroke.means) {
            (Some(last), _) => purpose.repeats && last.taken_by.as_ref() == Some(&purpose.id),
            // A key that follows another stroke is meant for what that one brought up.
            (None, Means::Key(_)) => recent.is_some() || self.has_stood(&purpose.id, None),
            (None, Means::Pointer(at)) => {
                self.scrolled_at.is_some_and(|time| stroke.time - time < ECHO)
                    || self.has_stood(&purpose.id, Some(at))
            }
        };
        let (taken_by, echo) =
            (admitted.then(|| purpose.id.clone()), echoed.is_some() && !admitted);
        self.present = Some(Stroke { taken_by, echo, ..stroke });
        admitted
    }

    /// Whether every recent frame showed a control, and at a point if one is given.
    fn has_stood(&self, id: &Identity, at: Option<Pos2>) -> bool {
        let there = |(shown, place): &(Identity, Rect)| {
            shown == id && at.is_none_or(|at| place.expand(STRAY / 2.0).contains(at))
        };
        self.sights.iter().all(|sight| sight.controls.iter().any(there))
    }
}

pub trait Guarded {
    /// Takes back a click that was not meant for this.
    fn guarded(self, purpose: Purpose) -> Self;

    /// Whether this frame's click or key was meant for this, which is already guarded.
    fn is_meant(&self, purpose: &Purpose) -> bool;
}

impl Guarded for Response {
    fn guarded(mut self, purpose: Purpose) -> Self {
        with_guard(&self.ctx, |guard| {
            if let Some(sight) = guard.sights.back_mut() {
                sight.controls.push((purpose.id.clone(), self.rect));
            }
        });
        if self.clicked() && !self.is_meant(&purpose) {
            self.flags.remove(Flags::CLICKED | Flags::FAKE_PRIMARY_CLICKED);
        }
        self
    }

    fn is_meant(&self, purpose: &Purpose) -> bool {
        with_guard(&self.ctx, |guard| guard.admits(purpose, self.rect))
    }
}
