//! Saves in the browser's local storage, where each write is whole or not at all.

use std::io;

use web_sys::{Storage, wasm_bindgen::JsValue};

use super::Store;

/// Other pages may share the origin, and so the storage.
const PREFIX: &str = "skara-brae/";

/// The page's `localStorage`, under a prefix of the game's own.
pub struct BrowserStorage;

fn blocked(_: JsValue) -> io::Error {
    io::Error::other("the browser has blocked this site's storage")
}

fn storage() -> io::Result<Storage> {
    let found = web_sys::window().and_then(|window| window.local_storage().transpose());
    found.unwrap_or(Err(JsValue::NULL)).map_err(blocked)
}

impl Store for BrowserStorage {
    fn names(&self) -> io::Result<Vec<String>> {
        let storage = storage()?;
        let keys = (0..storage.length().map_err(blocked)?).filter_map(|at| storage.key(at).ok()?);
        Ok(keys.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let text = storage()?.get_item(&format!("{PREFIX}{name}")).map_err(blocked)?;
        text.map(String::into_bytes).ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        storage()?.set_item(&format!("{PREFIX}{name}"), &String::from_utf8_lossy(bytes)).map_err(
            |_| io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full"),
        )
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        storage()?.remove_item(&format!("{PREFIX}{name}")).map_err(blocked)
    }
}
