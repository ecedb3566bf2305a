//! The whole interface: the title screen, or a hero in play.

use egui::{Context, Ui};

use super::{
    files::{Files, Transfer},
    frame,
    playing::Playing,
    settings::Settings,
    theme,
    title::Title,
    widgets, words,
};
use crate::{
    content::{Content, Design, Problems},
    save::{Session, Vault},
};

/// Needs only an egui `Ui` and the time, so tests run it with no window.
pub struct Interface {
    content: Content,
    vault: Vault,
    files: Files,
    stage: Stage,
    /// Why edited content was not taken up.
    faults: Option<Problems>,
    /// As they were last saved.
    settings: Settings,
}

enum Stage {
    Title(Box<Title>),
    Playing(Box<Playing>),
}

impl Interface {
    pub fn new(content: Content, vault: Vault) -> Self {
        Settings::load(&vault).set();
        let stage = Stage::Title(Box::new(Title::new(&content, &vault)));
        Self {
            content,
            vault,
            files: Files::default(),
            stage,
            faults: None,
            settings: Settings::get(),
        }
    }

    /// Plays up to `wall`, in milliseconds since 1970, and draws one frame.
    pub fn show(&mut self, ui: &mut Ui, wall: u64) {
        if !theme::ready(ui.ctx()) {
            return;
        }
        if std::mem::replace(&mut self.settings, Settings::get()) != self.settings {
            self.settings.save(&self.vault);
        }
        theme::fit(ui.ctx());
        widgets::find_pointer(ui.ctx());
        match (self.files.poll(), &mut self.stage) {
            (Some(Transfer::Read(file, bytes)), Stage::Title(title)) => {
                title.import(&file, &bytes, wall)
            }
            (Some(Transfer::Ended(news)), Stage::Title(title)) => title.news = Some(news),
            (Some(Transfer::Ended(news)), Stage::Playing(playing)) => playing.tell(news),
            _ => {}
        }
        if let Some(faults) = &self.faults {
            frame::rejected_content(ui, faults);
        }
        let next = match &mut self.stage {
            Stage::Title(title) => title
                .show(ui, &mut self.files, wall)
                .map(|session| Stage::Playing(Box::new(Playing::new(session)))),
            Stage::Playing(playing) => {
                let left = playing.show(ui, &mut self.files, wall);
                left.then(|| Stage::Title(Box::new(Title::new(&self.content, &self.vault))))
            }
        };
        widgets::explain_text(ui.ctx(), |said| words::meanings(&self.content, said));
        if let Some(next) = next {
            self.stage = next;
            // Searches, drafts and scrolling belong to the hero who has left.
            ui.data_mut(|data| data.clear());
            ui.ctx().request_repaint();
        }
    }

    /// Takes up edited content. If it has faults, the last good content stays and they are shown.
    pub fn reload(&mut self, ctx: &Context, loaded: Result<Content, Problems>) {
        self.faults = loaded.as_ref().err().cloned();
        let Ok(content) = loaded else { return };
        ctx.data_mut(|data| data.remove_by_type::<Design>());
        let title = Stage::Title(Box::new(Title::new(&content, &self.vault)));
        if let Stage::Playing(playing) = std::mem::replace(&mut self.stage, title) {
            self.stage = Stage::Playing(Box::new(playing.change_content(&content)));
        }
        self.content = content;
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
