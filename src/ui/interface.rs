//! The whole interface: the title screen, or a hero in play.

use egui::{Context, Ui};

use super::{
    closing::{self, Closing, Reply},
    files::{Files, Transfer},
    frame, icon,
    playing::Playing,
    rescue::{Spare, unsaved},
    settings::Settings,
    theme,
    title::Title,
    widgets,
};
use crate::{
    content::{Content, Design, Problems},
    save::{SaveSlots, Session},
};

/// Every screen. It needs only an egui `Ui` and the time, so tests run it with no window.
pub struct Interface {
    content: Content,
    slots: SaveSlots,
    files: Files,
    stage: Stage,
    /// Why edited content was not taken up.
    faults: Option<Problems>,
    /// As they were last saved.
    settings: Settings,
    /// What became of a file, until the player has read it.
    notice: Option<String>,
    closing: Closing,
}

enum Stage {
    Title(Box<Title>),
    Playing(Box<Playing>),
}

impl Interface {
    /// Begins at the title screen, with the settings that were saved.
    pub fn new(content: Content, slots: SaveSlots) -> Self {
        Settings::load(&slots).set();
        let stage = Stage::Title(Box::new(Title::new(&content, &slots)));
        Self {
            content,
            slots,
            files: Files::default(),
            stage,
            faults: None,
            settings: Settings::get(),
            notice: None,
            closing: Closing::No,
        }
    }

    /// Asks `dialog` for files, and offers `folder` when it gives no answer.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn use_dialog(
        &mut self,
        dialog: impl super::FileDialog + 'static,
        folder: std::path::PathBuf,
    ) {
        self.files = Files::new(dialog, folder);
    }

    /// Plays up to `wall`, in milliseconds since 1970, and draws one frame.
    pub fn show(&mut self, ui: &mut Ui, wall: u64) {
        if !theme::ready(ui.ctx()) {
            return;
        }
        if std::mem::replace(&mut self.settings, Settings::get()) != self.settings {
            self.settings.save(&self.slots);
        }
        theme::fit(ui.ctx());
        widgets::find_pointer(ui.ctx());
        if let Some(transfer) = self.files.poll(ui.ctx()) {
            self.receive(transfer, wall);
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
                left.then(|| Stage::Title(Box::new(Title::new(&self.content, &self.slots))))
            }
        };
        self.show_dialog(ui.ctx());
        widgets::explain_text(ui.ctx(), &self.content);
        if let Some(next) = next {
            self.stage = next;
            // Searches, drafts and scrolling belong to the hero who has left.
            ui.data_mut(|data| data.clear());
            ui.ctx().request_repaint();
        }
    }

    fn receive(&mut self, transfer: Transfer, wall: u64) {
        match (transfer, &mut self.closing, &mut self.stage) {
            (Transfer::Read(file, bytes), _, Stage::Title(title)) => {
                title.import(&file, &bytes, wall)
            }
            (Transfer::Read(file, bytes), ..) => {
                self.notice = Some(match self.slots.import(&self.content, &file, &bytes, wall) {
                    Ok(_) => format!("{file} is imported, and waits on the title screen."),
                    Err(error) => format!("Nothing was imported. {error}"),
                });
            }
            (Transfer::Exported(news), Closing::Asking(export), _) => *export = Some(Ok(news)),
            (Transfer::Failed(fault), Closing::Asking(export), _) => *export = Some(Err(fault)),
            (Transfer::Exported(news) | Transfer::Failed(news), _, Stage::Title(title)) => {
                title.news = Some(news);
            }
            (Transfer::Exported(news), _, Stage::Playing(playing))
                if !playing.session.is_taken_over() =>
            {
                playing.tell(news);
            }
            // A failure must not fade unread, and a game that has stopped shows no passing news.
            (Transfer::Exported(news) | Transfer::Failed(news), ..) => self.notice = Some(news),
        }
    }

    /// At most one, over whatever the stage has drawn.
    fn show_dialog(&mut self, ctx: &Context) {
        if self.files.show(ctx) {
            return;
        }
        if let Some(news) = &self.notice {
            let told = |ui: &mut Ui| {
                widgets::heading(ui, icon::SAVE, theme::GOLD, "Export and import", "");
                ui.label(widgets::text(news));
            };
            if widgets::notice(ctx, "file", told, "Go on") {
                self.notice = None;
            }
        } else if let (Closing::Asking(export), Stage::Playing(playing)) =
            (&self.closing, &self.stage)
        {
            let session = &playing.session;
            let name = session.game.hero().identity.name.clone();
            // Once a save has worked, there is nothing left to ask.
            let reply = unsaved(session).map_or(Some(Reply::Close), |trouble| {
                closing::ask(ctx, &name, &trouble, export.as_ref())
            });
            match reply {
                Some(Reply::Export) => self.files.export(&name, Spare::of(session).text.into()),
                Some(Reply::Close) => self.closing = Closing::Agreed,
                Some(Reply::Stay) => self.closing = Closing::No,
                None => {}
            }
        }
    }

    /// Saves, and if that fails asks the player. [`Self::may_close`] has the answer.
    pub fn ask_to_close(&mut self) {
        self.save();
        let at_risk = self.session().is_some_and(|session| unsaved(session).is_some());
        match (at_risk, &self.closing) {
            (false, _) => self.closing = Closing::Agreed,
            (true, Closing::No) => self.closing = Closing::Asking(None),
            (true, _) => {}
        }
    }

    /// Whether the hero is safe, or the player has agreed to close anyway.
    pub fn may_close(&self) -> bool {
        matches!(self.closing, Closing::Agreed)
    }

    /// Takes up edited content. If it has faults, the last good content stays and they are shown.
    pub fn reload(&mut self, ctx: &Context, loaded: Result<Content, Problems>) {
        self.faults = loaded.as_ref().err().cloned();
        let Ok(content) = loaded else { return };
        ctx.data_mut(|data| data.remove_by_type::<Design>());
        let title = Stage::Title(Box::new(Title::new(&content, &self.slots)));
        if let Stage::Playing(playing) = std::mem::replace(&mut self.stage, title) {
            self.stage = Stage::Playing(Box::new(playing.change_content(&content)));
        }
        self.content = content;
    }

    /// The hero in play, if there is one.
    pub fn session(&mut self) -> Option<&mut Session> {
        if let Stage::Playing(playing) = &mut self.stage {
            Some(&mut playing.session)
        } else {
            None
        }
    }

    /// Saves the hero in play, if there is one.
    pub fn save(&mut self) {
        if let Some(session) = self.session() {
            session.save();
        }
    }

    /// The title of the window or tab.
    pub fn caption(&self) -> String {
        match &self.stage {
            Stage::Title(_) => "Skara Brae".into(),
            Stage::Playing(playing) => format!("{} · Skara Brae", playing.state()),
        }
    }
}
