//! Export and import through the system's or the browser's file dialog, without stopping play.

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

use rfd::{AsyncFileDialog, FileHandle};

pub enum Transfer {
    Read(String, Vec<u8>),
    /// What to tell the player.
    Ended(String),
}

#[derive(Default)]
pub struct Files(Option<Pin<Box<dyn Future<Output = Transfer>>>>);

impl Files {
    pub fn import(&mut self) {
        self.begin(dialog().pick_file(), async |file| {
            let bytes = read(&file).await?;
            Ok(Transfer::Read(file.file_name(), bytes))
        });
    }

    pub fn export(&mut self, hero: &str, bytes: Vec<u8>) {
        let safe: String = hero
            .chars()
            .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
            .collect();
        self.begin(
            dialog().set_file_name(format!("skara-brae-{safe}.ron")).save_file(),
            async move |file| {
                file.write(&bytes).await?;
                Ok(Transfer::Ended(format!("Exported as {}.", file.file_name())))
            },
        );
    }

    fn begin(
        &mut self,
        chosen: impl Future<Output = Option<FileHandle>> + 'static,
        work: impl AsyncFnOnce(FileHandle) -> std::io::Result<Transfer> + 'static,
    ) {
        self.0 = Some(Box::pin(async move {
            let Some(file) = chosen.await else {
                return Transfer::Ended("No file was chosen.".into());
            };
            work(file)
                .await
                .unwrap_or_else(|error| Transfer::Ended(format!("That failed: {error}")))
        }));
    }

    /// Frames come often enough that nothing need wake the dialog's future.
    pub fn poll(&mut self) -> Option<Transfer> {
        let polled = self.0.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready(transfer) = polled else { return None };
        self.0 = None;
        Some(transfer)
    }
}

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Skara Brae hero", &["ron"])
}

#[cfg(not(target_arch = "wasm32"))]
async fn read(file: &FileHandle) -> std::io::Result<Vec<u8>> {
    crate::save::read_file(file.path())
}

#[cfg(target_arch = "wasm32")]
async fn read(file: &FileHandle) -> std::io::Result<Vec<u8>> {
    use crate::content::LARGEST_FILE;
    if file.inner().size() > LARGEST_FILE as f64 {
        return Err(std::io::Error::other(format!("a save is at most {LARGEST_FILE} bytes")));
    }
    Ok(file.read().await)
}
