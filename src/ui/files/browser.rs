//! Downloads and uploads, which the page carries out.

use egui::Context;

use super::{Transfer, file_name};
use crate::ui::page;

#[derive(Default)]
pub struct Files {
    ended: Option<Transfer>,
}

impl Files {
    pub fn import(&mut self) {
        page::choose_file();
    }

    pub fn export(&mut self, hero: &str, bytes: Vec<u8>) {
        let file = file_name(hero);
        self.ended = Some(match page::download(&file, &bytes) {
            // A page is never told whether a download was kept.
            None => Transfer::Exported(format!(
                "Sent to the browser. Look for {file} in its downloads."
            )),
            Some(cause) => Transfer::Failed(format!("Nothing was exported. {cause}")),
        });
    }

    pub fn poll(&mut self, _: &Context) -> Option<Transfer> {
        self.ended.take().or_else(|| {
            let upload = page::take_upload()?;
            Some(match upload.fault() {
                None => Transfer::Read(upload.name(), upload.bytes()),
                Some(cause) => Transfer::Failed(format!("Nothing was imported. {cause}")),
            })
        })
    }

    /// The page draws its own dialogs, so none is ever up here.
    pub fn show(&mut self, _: &Context) -> bool {
        false
    }
}
