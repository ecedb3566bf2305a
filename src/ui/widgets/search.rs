//! A search field, which matches words in any order and forgives a typo.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use egui::{Id, TextEdit, Ui, vec2};

/// Left out of a search that has other words.
const SMALL_WORDS: [&str; 12] =
    ["a", "an", "the", "of", "to", "in", "and", "how", "what", "is", "do", "i"];
/// Endings that make no other word of one, as in "sewers" and "smelting".
const ENDINGS: [&str; 4] = ["s", "es", "ed", "ing"];

/// What has been typed in a search field.
#[derive(Clone, Default)]
pub struct Search {
    typed: String,
    words: Vec<String>,
    /// Typos are allowed for, since the words as typed found nothing.
    forgiving: bool,
    /// Set by [`Search::finds`], for the next frame to read.
    found: Arc<AtomicBool>,
    /// In this frame.
    pub changed: bool,
}

impl Search {
    /// Splits a text as a search does.
    pub fn words_of(text: &str) -> Vec<String> {
        let text = text.to_lowercase().replace(['\'', '’'], "");
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Whether each word that was typed is in one of these names.
    pub fn finds(&self, names: &[&str]) -> bool {
        if self.is_empty() {
            return true;
        }
        let words = Self::words_of(&names.join(" "));
        let found = self.words.iter().all(|typed| Self::fit(typed, &words, self.forgiving) > 0);
        self.found.fetch_or(found, Relaxed);
        found
    }

    /// How well a typed word fits the best of some words, from 0 to 10.
    pub fn fit(typed: &str, words: &[String], forgiving: bool) -> u32 {
        let fit = |word: &String| match word {
            _ if word == typed => 10,
            _ if is_form_of(typed, word) || is_form_of(word, typed) => 9,
            _ if word.starts_with(typed) => 6,
            _ if word.contains(typed) => 2,
            _ if forgiving => typo_fit(typed, word),
            _ => 0,
        };
        words.iter().map(fit).max().unwrap_or(0)
    }

    fn retype(&mut self, typed: String) {
        // More letters cannot mend a typo, so the list need not empty for a frame at each one.
        self.forgiving &= typed.starts_with(&self.typed);
        self.words = Self::words_of(&typed);
        let is_small = |word: &String| SMALL_WORDS.contains(&word.as_str());
        if !self.words.iter().all(is_small) {
            self.words.retain(|word| !is_small(word));
        }
        self.typed = typed;
    }
}

fn is_form_of(long: &str, stem: &str) -> bool {
    stem.len() > 2 && long.strip_prefix(stem).is_some_and(|ending| ENDINGS.contains(&ending))
}

/// One slip is forgiven in four letters and two in eight, in a word or in its beginning.
fn typo_fit(typed: &str, word: &str) -> u32 {
    let letters = typed.chars().count();
    let slips = if typed.contains(char::is_numeric) { 0 } else { (letters / 4).min(2) };
    let near = |other: &str| {
        slips > 0
            && other.chars().count().abs_diff(letters) <= slips
            && strsim::osa_distance(typed, other) <= slips
    };
    let start = word.char_indices().nth(letters).map(|(end, _)| &word[..end]);
    if near(word) { 4 } else { (letters > 4 && start.is_some_and(near)).into() }
}

/// Fills the rest of a row. Each `salt` keeps its own text.
pub fn search(ui: &mut Ui, salt: &str, hint: &str) -> Search {
    let id = Id::new(("search", salt));
    let mut search: Search = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut typed = search.typed.clone();
    let field = TextEdit::singleline(&mut typed).hint_text(hint).margin(vec2(10.0, 10.0));
    let rest = ui.available_size_before_wrap().x;
    let width = if rest < 120.0 { ui.max_rect().width() } else { rest };
    search.changed = ui.add(field.id(id.with("field")).desired_width(width)).changed();
    let found = search.found.swap(false, Relaxed);
    search.forgiving |= !found && !search.is_empty();
    if search.changed {
        search.retype(typed);
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(id, search.clone()));
    search
}
