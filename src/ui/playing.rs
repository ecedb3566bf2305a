//! One frame of a hero in play: time passes, the screens draw, and their intents are applied.

use std::{cell::Cell, collections::VecDeque, time::Duration};

use egui::Ui;

use super::{
    files::Files,
    forecasts::Forecasts,
    frame::{self, Moments, SessionStatus},
    play::UiCommand,
    widgets, words,
};
use crate::{
    content::Content,
    rules::Millis,
    save::{SaveError, Session},
    sim::combat::CombatEvent,
    ui::{
        place::{Place, Screen},
        play::Play,
    },
};

/// How long a frame may spend on time that is owed.
const BUDGET: Duration = Duration::from_millis(60);
const ROUNDS_KEPT: usize = 3;
/// Where a frame finds the half-made list design, and leaves it if it has changed.
pub const DESIGN: egui::Id = egui::Id::NULL;

pub struct Playing {
    pub session: Session,
    place: Cell<Place>,
    forecasts: Forecasts,
    rounds: VecDeque<(Millis, Vec<CombatEvent>)>,
    moments: Moments,
    /// The most that has been owed in this catching up.
    most_owed: Millis,
    /// What the content has lost, until the player has read it.
    missing: Vec<String>,
}

impl Playing {
    pub fn new(session: Session) -> Self {
        Self {
            moments: Moments::after(&session.game.hero()),
            missing: session.shelf.missing().into_iter().collect(),
            session,
            place: Cell::default(),
            forecasts: Forecasts::default(),
            rounds: VecDeque::new(),
            most_owed: 0,
        }
    }

    /// Starts afresh on the same screen, since every id that was remembered may have moved.
    pub fn change_content(mut self, content: &Content) -> Self {
        let (screen, changed) = (self.place.get().screen, self.session.change_content(content));
        let mut playing = Self::new(self.session);
        let screen =
            screen.sign(&playing.session.game.hero()).map_or_else(Screen::default, |_| screen);
        playing.place.set(Place { screen, ..Place::default() });
        playing.tell(
            changed.map_or_else(|error| error.to_string(), |()| "The content is reloaded.".into()),
        );
        playing
    }

    pub fn tell(&mut self, news: String) {
        self.moments.tell(self.session.game.now(), news);
    }

    /// For the window's title, which is all that shows of a game in the background.
    pub fn state(&self) -> String {
        let trouble = match &self.session {
            session if matches!(session.trouble, Some(SaveError::Deleted)) => Some("Deleted"),
            session if session.is_taken_over() => Some("Open elsewhere"),
            session if session.trouble.is_some() => Some("Not saved"),
            session if session.owed() > 0 => Some("Catching up"),
            _ => None,
        };
        let hero = self.session.game.hero();
        let work = words::work_in_hand(&hero);
        format!("{} · {}", trouble.unwrap_or(&work), hero.identity.name)
    }

    /// True when the player leaves for the title screen.
    pub fn show(&mut self, ui: &mut Ui, files: &mut Files, wall: u64) -> bool {
        self.tick(wall);
        let owed = self.session.owed();
        self.most_owed = if owed == 0 { 0 } else { self.most_owed.max(owed) };
        let deleted = matches!(self.session.trouble, Some(SaveError::Deleted));
        let waited = (self.session.absence.is_some(), self.session.pending.clone());
        if let Some(design) = self.session.pending.design.clone() {
            ui.data_mut(|data| data.insert_temp(DESIGN, design));
        }
        let status = SessionStatus {
            catching_up: (owed > 0).then_some((owed, self.most_owed)),
            taken_over: self.session.is_taken_over(),
            trouble: self.session.trouble.as_ref().map(ToString::to_string),
            absence: &mut self.session.absence,
            missing: &mut self.missing,
        };
        let content = self.session.game.content().clone();
        let play = Play::new(
            self.session.game.hero(),
            content,
            &self.place,
            &self.forecasts,
            &self.rounds,
        );
        if deleted {
            frame::deleted::show(ui, &play);
        } else {
            frame::show(ui, &play, status, &mut self.moments, &mut self.session.pending);
        }
        let (intents, commands) = play.finish();
        self.session.pending.design = ui.data(|data| data.get_temp(DESIGN));
        if waited.0 != self.session.absence.is_some() || waited.1 != self.session.pending {
            self.session.save();
        }

        if !intents.is_empty() {
            intents.into_iter().for_each(|intent| self.session.decide(intent));
            self.tick(wall);
            self.forecasts.outdate();
            ui.ctx().request_repaint();
        }
        for &command in &commands {
            match command {
                UiCommand::Leave => self.session.save(),
                UiCommand::FocusHighlighted => widgets::focus_highlighted(ui.ctx()),
                UiCommand::Reveal => widgets::reveal(ui.ctx()),
                UiCommand::Skip(span) => self.session.skip(span),
                UiCommand::Export => {
                    let save = self.session.to_save();
                    files.export(
                        &save.hero.identity.name,
                        save.to_text(self.session.game.content()).into(),
                    );
                }
            }
        }
        if self.forecasts.answer(&self.session.game) {
            ui.ctx().request_repaint();
        }
        let leaving = commands.contains(&UiCommand::Leave);
        let unsaved = self.session.trouble.is_some() && !self.session.is_taken_over();
        if leaving && unsaved {
            self.tell("The hero is not saved, and so stays in play.".into());
        }
        leaving && !unsaved
    }

    fn tick(&mut self, wall: u64) {
        if let Some(refusal) = self.session.tick(wall, BUDGET) {
            self.tell(words::refusal(self.session.game.content(), refusal));
        }
        let round = self.session.game.hero().round;
        if !round.events.is_empty() && self.rounds.front().is_none_or(|&(at, _)| at != round.at) {
            self.rounds.push_front((round.at, round.events.clone()));
            self.rounds.truncate(ROUNDS_KEPT);
        }
    }
}
