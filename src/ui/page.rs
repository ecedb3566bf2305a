//! What the page does for the game: `skaraBrae`, in `web/load.js`.

use wasm_bindgen::prelude::wasm_bindgen;

use super::rescue::Spare;
use crate::content::LARGEST_FILE;

#[wasm_bindgen(js_namespace = skaraBrae)]
extern "C" {
    /// Returns the cause, if it failed.
    pub fn download(file: &str, bytes: &[u8]) -> Option<String>;
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = takeUpload)]
    pub fn take_upload() -> Option<Upload>;
    #[wasm_bindgen(js_name = limitUploads)]
    fn limit_uploads(bytes: usize);
    #[wasm_bindgen(js_name = holdHero)]
    fn hold_hero(name: &str, file: &str, text: &str, trouble: Option<String>);
    #[wasm_bindgen(js_name = releaseHero)]
    fn release_hero();
    fn crashed(cause: &str);
    /// Whether the browser has promised not to clear the saves.
    #[wasm_bindgen(js_name = isDurable)]
    pub fn is_durable() -> bool;
}

#[wasm_bindgen]
extern "C" {
    pub type Upload;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Upload) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Upload) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    pub fn fault(this: &Upload) -> Option<String>;
}

pub fn connect() {
    // Just enough of an oversized file for the parser to refuse it.
    limit_uploads(LARGEST_FILE + 1);
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
}

/// No Rust runs after a panic, so the page must already have the hero.
pub fn hold(spare: Option<Spare>) {
    match spare {
        Some(Spare { name, text, trouble }) => {
            hold_hero(&name, &super::files::file_name(&name), &text, trouble);
        }
        None => release_hero(),
    }
}
