//! The whole interface: the title screen, or a hero in play.

use egui::Ui;

use super::{
    files::{Files, Transfer},
    playing::Playing,
    theme,
    title::Title,
};
use crate::{
    content::Content,
    save::{Session, Vault},
};

/// Needs only an egui `Ui` and the time, so tests run it with no window.
pub struct Interface {
    content: Content,
    vault: Vault,
    files: Files,
    stage: Stage,
}

enum Stage {
    Title(Title),
    Playing(Box<Playing>),
}

impl Interface {
    pub fn new(content: Content, vault: Vault) -> Self {
        let stage = Stage::Title(Title::new(&content, &vault));
        Self { content, vault, files: Files::default(), stage }
    }

    /// Plays up to `wall`, in milliseconds since 1970, and draws one frame.
    pub fn show(&mut self, ui: &mut Ui, wall: u64) {
        if !theme::ready(ui.ctx()) {
            return;
        }
        match (self.files.poll(), &mut self.stage) {
            (Some(Transfer::Read(file, bytes)), Stage::Title(title)) => {
                title.import(&file, &bytes, wall)
            }
            (Some(Transfer::Ended(news)), Stage::Title(title)) => title.news = Some(news),
            (Some(Transfer::Ended(news)), Stage::Playing(playing)) => playing.tell(news),
            _ => {}
        }
        let next = match &mut self.stage {
            Stage::Title(title) => title
                .show(ui, &mut self.files, wall)
                .map(|session| Stage::Playing(Box::new(Playing::new(session)))),
            Stage::Playing(playing) => {
                let left = playing.show(ui, &mut self.files, wall);
                left.then(|| Stage::Title(Title::new(&self.content, &self.vault)))
            }
        };
        if let Some(next) = next {
            self.stage = next;
            ui.ctx().request_repaint();
        }
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        if let Stage::Playing(playing) = &mut self.stage {
            Some(&mut playing.session)
        } else {
            None
        }
    }

    pub fn save(&mut self) {
        if let Some(session) = self.session() {
            session.save();
        }
    }

    /// The title of the window or tab.
    pub fn caption(&mut self) -> String {
        match &mut self.stage {
            Stage::Title(_) => "Skara Brae".into(),
            Stage::Playing(playing) => format!("{} · Skara Brae", playing.state()),
        }
    }
}
