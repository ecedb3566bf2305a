//! A player at the interface, with a clock that the test moves.

use std::sync::LazyLock;

use egui::{
    Event, Key, PointerButton, Pos2, Rect, Shape, Vec2, accesskit::Role, epaint::TextShape, vec2,
};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use skara_brae::{
    content::{Content, ContentSource, Entry, Id, Venue, load},
    rules::Millis,
    save::{Folder, Save, SaveSlots},
    sim::prelude::{Game, Hero, Snapshot},
    ui::Interface,
};
use strum::VariantArray;
use tempfile::TempDir;

pub static CONTENT: LazyLock<Content> = LazyLock::new(|| load(ContentSource::BuiltIn).unwrap());
pub const DESKTOP: Vec2 = vec2(1280.0, 720.0);
const START: u64 = 1_800_000_000_000;

pub fn id<T: Entry>(key: &str) -> Id<T> {
    CONTENT.find(key).unwrap_or_else(|| panic!("there is no {} \"{key}\"", T::KIND))
}

/// With every screen in the menu.
pub fn newcomer(class: &str) -> Snapshot {
    let mut hero = Game::new(&CONTENT, "Isolde", id(class), 7).hero().snapshot();
    hero.record.opening_skipped = true;
    hero
}

/// What a mouse sends for a click.
pub fn click_at(pos: Pos2) -> Vec<Event> {
    let (button, modifiers) = (PointerButton::Primary, Default::default());
    let [down, up] =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    vec![Event::PointerMoved(pos), down, up]
}

/// What a keyboard sends as a key goes down, or up.
pub fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Default::default() }
}

pub fn stroke(key: Key) -> Vec<Event> {
    vec![key_event(key, true), key_event(key, false)]
}

/// Rich, well read, and known at every door.
pub fn magnate() -> Snapshot {
    let mut hero = newcomer("mage");
    (hero.career.level, hero.career.dp, hero.pack.gold) = (30, 100, 31_028_353);
    hero.record.venues.extend(Venue::VARIANTS);
    hero.record.tasks_done.extend(CONTENT.tasks.ids());
    hero.skills.entry(id("magical_lore")).or_default().ranks.practice = 40;
    for skill in ["two_handed", "blacksmithing"] {
        hero.skills.entry(id(skill)).or_default().ranks.practice = 10;
    }
    hero
}

pub struct Desk {
    pub harness: Harness<'static, (Interface, u64)>,
    pub folder: TempDir,
}

impl Desk {
    /// At the title screen, with these heroes saved.
    pub fn new(size: Vec2, heroes: impl IntoIterator<Item = Snapshot>) -> Self {
        let folder = TempDir::new().unwrap();
        let slots = SaveSlots::new(Folder(folder.path().into()));
        for hero in heroes {
            let text = Save::new(hero, START).to_text(&CONTENT);
            slots.import(&CONTENT, "hero.ron", text.as_bytes(), START).unwrap();
        }
        let harness = Harness::builder().with_size(size).build_ui_state(
            |ui, (interface, wall): &mut (Interface, u64)| interface.show(ui, *wall),
            (Interface::new(CONTENT.clone(), slots), START),
        );
        let mut desk = Self { harness, folder };
        desk.wait(0);
        desk
    }

    pub fn playing(hero: Snapshot) -> Self {
        let mut desk = Self::new(DESKTOP, [hero]);
        desk.click("Play");
        desk
    }

    pub fn wait(&mut self, span: Millis) {
        self.harness.state_mut().1 += span;
        self.harness.step();
        while self.harness.state_mut().0.session().is_some_and(|session| session.owed() > 0) {
            self.harness.step();
        }
        // A dialog takes a few frames to find its place.
        self.harness.run_steps(3);
    }

    /// The control with the shortest label that starts so.
    fn button(&self, label: &str) -> Option<Node<'_>> {
        let label = label.to_owned();
        let all = self
            .harness
            .query_all_by(move |node| node.label().is_some_and(|found| found.starts_with(&label)));
        all.min_by_key(|node| node.accesskit_node().label().map(|found| found.len()))
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.button(label).is_some()
    }

    pub fn place_of(&self, label: &str) -> Rect {
        self.button(label).unwrap_or_else(|| panic!("nothing is labelled \"{label}\"")).rect()
    }

    /// Draws one frame, so many seconds after the last. The game's own clock stands still.
    pub fn frame(&mut self, seconds: f64, events: impl IntoIterator<Item = Event>) {
        let time = self.harness.ctx.input(|input| input.time) + seconds;
        let input = self.harness.input_mut();
        input.time = Some(time);
        input.events.extend(events);
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    /// With the pointer, so the control must be in view, and after a person's pause to find it.
    pub fn click(&mut self, label: &str) {
        self.frame(1.0, []);
        self.button(label).unwrap_or_else(|| panic!("nothing is labelled \"{label}\"")).click();
        self.wait(0);
    }

    /// Clicks one of several controls that have the same label.
    pub fn click_nth(&mut self, label: &str, place: usize) {
        self.frame(1.0, []);
        self.harness.get_all_by_label(label).nth(place).unwrap().click();
        self.wait(0);
    }

    /// As a screen reader does, so the control need not be in view.
    pub fn activate(&mut self, label: &str) {
        let control = self.button(label);
        control.unwrap_or_else(|| panic!("nothing is labelled \"{label}\"")).click_accesskit();
        self.wait(0);
    }

    /// Types into the first text field.
    pub fn type_in(&mut self, words: &str) {
        let field = || self.harness.query_all_by_role(Role::TextInput).next().unwrap();
        field().click();
        self.wait(0);
        self.harness.event(Event::Text(words.into()));
        self.wait(0);
    }

    /// Opens the first list that shows this value, and returns what it offers.
    pub fn open_list(&mut self, value: &str) -> Vec<String> {
        let labels = |desk: &Self| -> Vec<String> {
            let buttons = desk.harness.query_all_by_role(Role::Button);
            buttons.filter_map(|node| node.accesskit_node().label()).collect()
        };
        self.frame(1.0, []);
        let before = labels(self);
        let mut lists = self.harness.query_all_by_role(Role::ComboBox);
        let list = lists.find(|list| list.value().is_some_and(|shown| shown.starts_with(value)));
        list.unwrap_or_else(|| panic!("no list shows \"{value}\"")).click();
        drop(lists);
        self.wait(0);
        labels(self).into_iter().filter(|label| !before.contains(label)).collect()
    }

    /// Changes the first list that shows one value to another, which may need scrolling to.
    pub fn pick(&mut self, value: &str, wanted: &str) {
        let offered = self.open_list(value);
        self.frame(1.0, []);
        let entry = self.harness.query_all_by_role_and_label(Role::Button, wanted).last();
        entry.unwrap_or_else(|| panic!("\"{wanted}\" is not in {offered:?}")).click_accesskit();
        self.wait(0);
    }

    /// Draws frames until no figure is still being worked out.
    pub fn await_forecasts(&mut self) {
        let is_blank = |words: &str| {
            words.split_whitespace().any(|word| word.starts_with(['…', '~']) || word == "Rolling…")
        };
        for _ in 0..5000 {
            if !self.texts().iter().any(|(text, ..)| is_blank(text.galley.text())) {
                return;
            }
            self.harness.step();
        }
        panic!("a forecast never came");
    }

    /// The texts that stand level with, and to the right of, each one that starts so.
    pub fn beside(&self, label: &str) -> Vec<String> {
        let texts = self.texts();
        let labels = texts.iter().filter(|(text, ..)| text.galley.text().starts_with(label));
        let found = labels.flat_map(|(_, at, clip)| {
            texts.iter().filter(move |(_, place, other)| {
                other == clip
                    && place.left() > at.right()
                    && at.y_range().contains(place.center().y)
            })
        });
        found.map(|(text, ..)| text.galley.text().to_owned()).collect()
    }

    pub fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.wait(0);
    }

    pub fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// Each text of the last frame that is in view, with where it is and what clips it.
    pub fn texts(&self) -> Vec<(TextShape, Rect, Rect)> {
        let texts =
            self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
                Shape::Text(text) => {
                    Some((text.clone(), text.visual_bounding_rect(), clipped.clip_rect))
                }
                _ => None,
            });
        texts.filter(|(_, place, clip)| place.is_positive() && clip.intersects(*place)).collect()
    }

    pub fn hero(&mut self) -> Hero<'_> {
        self.harness.state_mut().0.session().expect("a hero is in play").game.hero()
    }
}
