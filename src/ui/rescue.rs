//! A spare copy of the hero in play, for when the game stops with the hero unsaved.

use egui::{Context, Event};

use crate::{
    rules::{Millis, SECOND},
    save::Session,
};

/// Time is played again from the copy, so its age costs nothing but the wait.
const RENEWED_AFTER: Millis = 10 * SECOND;

/// A copy of a hero that can be written out with no help from the game.
pub struct Spare {
    /// The hero's.
    pub name: String,
    /// As an export holds it.
    pub text: String,
    /// Why the hero is not saved, if it is not.
    pub trouble: Option<String>,
}

impl Spare {
    /// The hero in play, as they are now.
    pub fn of(session: &Session) -> Self {
        let save = session.to_save();
        let text = save.to_text(session.game.content());
        Self { name: save.hero.identity.name, text, trouble: unsaved(session) }
    }
}

/// Why leaving now would lose something, if it would.
pub fn unsaved(session: &Session) -> Option<String> {
    let trouble = session.trouble.as_ref().filter(|_| !session.is_taken_over())?;
    Some(super::words::capitalised(&trouble.to_string()))
}

/// Knows when the last copy has gone stale.
#[derive(Default)]
pub struct Copier {
    /// When it was made, and whether the hero was unsaved.
    last: Option<(u64, bool)>,
}

impl Copier {
    /// After a frame, gives `hold` a new copy if one is due, or `None` if the hero has left.
    pub fn renew(
        &mut self,
        ctx: &Context,
        session: Option<&mut Session>,
        wall: u64,
        hold: impl FnOnce(Option<Spare>),
    ) {
        let Some(session) = session else {
            if self.last.take().is_some() {
                hold(None);
            }
            return;
        };
        let is_unsaved = unsaved(session).is_some();
        let stale =
            |(at, was): (u64, bool)| was != is_unsaved || wall.abs_diff(at) >= RENEWED_AFTER;
        if self.last.is_none_or(stale) || may_have_decided(ctx) {
            self.last = Some((wall, is_unsaved));
            hold(Some(Spare::of(session)));
        }
    }
}

fn may_have_decided(ctx: &Context) -> bool {
    let decides = |event: &Event| {
        matches!(
            event,
            Event::PointerButton { .. }
                | Event::Key { .. }
                | Event::Text(_)
                | Event::AccessKitActionRequest(_)
        )
    };
    // The raw events, since a shortcut takes its key out of the others.
    ctx.input(|input| input.raw.events.iter().any(decides))
}
