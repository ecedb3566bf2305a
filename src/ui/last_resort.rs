//! Writes an unsaved hero out when the desktop game stops with no chance to ask.

use std::sync::{Mutex, PoisonError};

use super::{
    files::{file_name, folder},
    rescue::Spare,
};

/// A panic hook can reach nothing but a static.
static UNSAVED: Mutex<Option<Spare>> = Mutex::new(None);

fn swap(spare: Option<Spare>) -> Option<Spare> {
    std::mem::replace(&mut UNSAVED.lock().unwrap_or_else(PoisonError::into_inner), spare)
}

pub fn hold(spare: Option<Spare>) {
    swap(spare.filter(|spare| spare.trouble.is_some()));
}

pub fn write_out_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        write_out();
    }));
}

pub fn write_out() {
    let Some(Spare { name, text, .. }) = swap(None) else { return };
    let write = |to: &std::path::Path| folder::write_new(to, &file_name(&name), text.as_bytes());
    match write(&folder::downloads()).or_else(|_| write(&std::env::temp_dir())) {
        Ok(path) => eprintln!("{name} was not saved. Import {} to go on.", path.display()),
        Err(error) => eprintln!("{name} was not saved, and no copy could be written: {error}"),
    }
}
