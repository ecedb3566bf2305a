//! The words of every entry, and the order in which a search finds them.

use std::{cmp::Reverse, sync::Arc};

use egui::{Id, Ui, mutex::Mutex};

use super::entries::{Entry, entries};
use crate::{
    content::Content,
    ui::{Play, screens::dungeons::lore, widgets::Search},
};

/// What a word counts for in an entry's name, its kind and its text.
const WEIGHTS: [u32; 3] = [6, 3, 2];
/// What the words count for when they are its whole name, or stand together in its text.
const PHRASE: u32 = 40;

pub struct Index {
    content: Content,
    /// How many abilities foes had shown.
    seen: usize,
    pub entries: Vec<Entry>,
    /// For each entry, the words of its name, kind and text.
    words: Vec<[Vec<String>; 3]>,
    /// The latest search, and what it found.
    latest: Mutex<(Vec<String>, Vec<usize>)>,
}

impl Index {
    /// Made once for the content in play, and again when a foe has shown something new.
    pub fn of(ui: &Ui, play: &Play) -> Arc<Self> {
        let kept = ui.data(|data| data.get_temp::<Arc<Self>>(Id::NULL));
        let seen = play.catalog.abilities.ids().filter(|&id| lore::is_seen(play, id)).count();
        let is_true = |index: &Arc<Self>| {
            Arc::ptr_eq(&index.content.0, &play.content.0) && index.seen == seen
        };
        kept.filter(is_true).unwrap_or_else(|| {
            let entries = entries(play);
            let split = |entry: &Entry| {
                [&entry.name, &entry.kind, &entry.text].map(|part| Search::words_of(part))
            };
            let index = Arc::new(Self {
                content: play.content.clone(),
                seen,
                words: entries.iter().map(split).collect(),
                latest: Mutex::new((Vec::new(), (0..entries.len()).collect())),
                entries,
            });
            ui.data_mut(|data| data.insert_temp(Id::NULL, index.clone()));
            index
        })
    }

    /// The entries that have every word, best first.
    pub fn find(&self, wanted: &Search) -> Vec<&Entry> {
        let mut latest = self.latest.lock();
        if latest.0 != wanted.words() {
            *latest = (wanted.words().to_vec(), self.rank(wanted.words()));
        }
        latest.1.iter().map(|&place| &self.entries[place]).collect()
    }

    fn rank(&self, typed: &[String]) -> Vec<usize> {
        let scored = |forgiving| -> Vec<_> {
            let score = |(place, parts)| Some((Reverse(score(typed, parts, forgiving)?), place));
            self.words.iter().enumerate().filter_map(score).collect()
        };
        let mut found = scored(false);
        if found.is_empty() {
            found = scored(true);
        }
        found.sort();
        found.into_iter().map(|(_, place)| place).collect()
    }
}

fn score(typed: &[String], parts: &[Vec<String>; 3], forgiving: bool) -> Option<u32> {
    let ([name, _, text], mut score) = (parts, 0);
    for word in typed {
        let fits = parts
            .iter()
            .zip(WEIGHTS)
            .map(|(part, weight)| weight * Search::fit(word, part, forgiving));
        score += fits.max().filter(|&fit| fit > 0)?;
    }
    // Of two names with the words, the one that has fewer others is the better.
    let named = typed.iter().filter(|word| Search::fit(word, name, forgiving) > 0).count();
    score += (10 * named.min(name.len()) / name.len().max(1)) as u32;
    score += if named == typed.len() && named == name.len() { PHRASE } else { 0 };
    let together = typed.len() > 1 && text.windows(typed.len()).any(|run| run == typed);
    Some(score + if together && named < typed.len() { PHRASE } else { 0 })
}
