//! A hero in play: the wall clock's time is owed to the game, played, and saved.

use std::{collections::VecDeque, time::Duration};

use bevy::asset::uuid::Uuid;
use web_time::{Instant, SystemTime};

use super::{
    Absence, Pending, Save, SaveError, SaveSlots, Shelf,
    names::Kind,
    pending::Stories,
    store::{if_found, is_full},
};
use crate::{
    content::{Class, Content, Id},
    rules::{DAY, MINUTE, Millis, SECOND},
    sim::{
        Game,
        combat::CombatIntent,
        companions::Venues,
        engine::{AnyIntent, Intent, Refusal},
    },
};

/// The most time away that is played. Any more is dropped.
pub const LONGEST_ABSENCE: Millis = 365 * DAY;
/// A gap this long is an absence: it gets a report, and a held fight goes on.
const SHORTEST_ABSENCE: Millis = 2 * MINUTE;
const AUTOSAVE: Millis = 10 * SECOND;
/// Catching up looks at the clock after each of these.
const STRIDE: Millis = 20 * MINUTE;

/// Milliseconds since 1970.
pub fn wall_clock() -> u64 {
    SystemTime::now()
        .duration_since(SystemTime::UNIX_EPOCH)
        .map_or(0, |since| since.as_millis() as u64)
}

/// One open hero. Call [`Self::tick`] each frame, and it plays and saves.
pub struct Session {
    /// Read it freely, but send intents through [`Self::decide`].
    pub game: Game,
    /// What the save holds and the content does not.
    pub shelf: Shelf,
    /// The report on time away, until the player has read it.
    pub absence: Option<Absence>,
    /// Stories not yet read, and a design not yet sent.
    pub pending: Pending,
    /// Why the last save failed. Play goes on, unless the hero was taken over or deleted.
    pub trouble: Option<SaveError>,
    id: Uuid,
    earned: Stories,
    slots: SaveSlots,
    key: String,
    writer: u64,
    /// What the store should still hold, if nobody else has written.
    stored: Option<Vec<u8>>,
    /// The wall clock's last reading, and its reading at the last save.
    seen_at: u64,
    saved_at: u64,
    owed: Millis,
    /// Decisions wait here while time is owed, so that they apply from the present.
    waiting: VecDeque<AnyIntent>,
}

impl Session {
    /// Begins and saves a new hero. `wall` is the [`wall_clock`], and seeds the dice.
    pub fn create(
        content: &Content,
        slots: &SaveSlots,
        name: &str,
        class: Id<Class>,
        wall: u64,
    ) -> Self {
        let hero = Game::new(content, name, class, wall).hero().snapshot();
        Self::adopt(content, slots, Save::new(hero, wall), wall)
    }

    /// Plays a save as a new hero, under a key of their own.
    pub fn adopt(content: &Content, slots: &SaveSlots, save: Save, wall: u64) -> Self {
        Self::begin(content, slots, slots.fresh_key(wall), save, None, wall)
    }

    /// Opens a hero and becomes its one writer. Whoever had it open learns so on their next save.
    pub fn open(
        content: &Content,
        slots: &SaveSlots,
        key: &str,
        wall: u64,
    ) -> Result<Self, SaveError> {
        let stored = slots.stored(key)?;
        let save = Save::read(content, &Kind::Live.of(key), &stored)?;
        Ok(Self::begin(content, slots, key.to_owned(), save, Some(stored), wall))
    }

    fn begin(
        content: &Content,
        slots: &SaveSlots,
        key: String,
        save: Save,
        stored: Option<Vec<u8>>,
        wall: u64,
    ) -> Self {
        let mut session = Self {
            game: save.play(content),
            earned: Stories::earned(
                content,
                &save.hero.record.floors_cleared,
                &save.hero.record.venues,
            ),
            id: save.id,
            pending: save.pending,
            shelf: save.shelf,
            absence: save.absence,
            trouble: None,
            slots: slots.clone(),
            key,
            writer: xxhash_rust::xxh3::xxh3_64_with_seed(
                stored.as_deref().unwrap_or_default(),
                wall,
            ),
            stored,
            seen_at: save.saved_at,
            saved_at: wall,
            owed: save.owed,
            waiting: VecDeque::new(),
        };
        session.read_clock(wall);
        session.save();
        session
    }

    /// The hero's key in the [`SaveSlots`].
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Another window has opened or deleted the hero, so this one neither plays nor writes.
    pub fn is_taken_over(&self) -> bool {
        matches!(self.trouble, Some(SaveError::TakenOver | SaveError::Deleted))
    }

    /// Time that has passed and is not yet played.
    pub fn owed(&self) -> Millis {
        self.owed
    }

    /// A clock that has gone back owes nothing, and takes away nothing that was played.
    fn read_clock(&mut self, wall: u64) {
        // A clock that was years fast has been put right, so what it still owes never passed.
        if self.seen_at.saturating_sub(wall) > LONGEST_ABSENCE {
            self.owed = 0;
        }
        let owed = self.owed.saturating_add(wall.saturating_sub(self.seen_at));
        (self.owed, self.seen_at) = (owed.min(LONGEST_ABSENCE), wall);
        if owed < SHORTEST_ABSENCE {
            return;
        }
        if self.game.hero().orders.turn_by_turn {
            self.game.apply(CombatIntent::TurnByTurn(false)).ok();
        }
        // A report that is still on screen grows to cover the new absence too.
        let absence = self.absence.get_or_insert_with(|| Absence::begin(&mut self.game));
        absence.after = None;
        absence.cut_short |= owed > LONGEST_ABSENCE;
    }

    /// Plays towards the present for at most `budget`, then applies waiting decisions and saves if due.
    /// Returns the refusal of a decision, if there was one.
    pub fn tick(&mut self, wall: u64, budget: Duration) -> Option<Refusal> {
        if self.is_taken_over() {
            return None;
        }
        self.read_clock(wall);
        let started = Instant::now();
        while self.owed > 0 {
            let stride = self.owed.min(STRIDE);
            self.game.advance_by(stride);
            self.owed -= stride;
            if started.elapsed() >= budget {
                break;
            }
        }
        let mut due = wall.abs_diff(self.saved_at) >= AUTOSAVE;
        let mut refusal = None;
        if self.owed == 0 {
            if let Some(absence) = self.absence.as_mut().filter(|absence| absence.after.is_none()) {
                absence.finish(&self.game);
                due = true;
            }
            while let Some(intent) = self.waiting.pop_front() {
                (refusal, due) = (self.game.apply(intent).err().or(refusal), true);
            }
        }
        let hero = self.game.hero();
        let earned =
            Stories::earned(hero.catalog, hero.requirements.floors_cleared, hero.visitor().venues);
        self.pending.add_new(&self.earned, &earned);
        self.earned = earned;
        if due {
            self.save();
        }
        refusal
    }

    /// The decision is applied by the first [`Self::tick`] that reaches the present.
    pub fn decide(&mut self, intent: impl Intent) {
        self.waiting.push_back(intent.any());
    }

    /// Gives a playtest hero time that has not passed.
    pub fn skip(&mut self, span: Millis) {
        if self.game.hero().identity.playtest {
            self.owed = self.owed.saturating_add(span);
        }
    }

    /// Carries the hero over to edited content, as saving and opening would.
    pub fn change_content(&mut self, content: &Content) -> Result<(), SaveError> {
        let text = self.to_save().to_text(self.game.content());
        let save = Save::read(content, &Kind::Live.of(&self.key), text.as_bytes())?;
        (self.game, self.earned) = (
            save.play(content),
            Stories::earned(content, &save.hero.record.floors_cleared, &save.hero.record.venues),
        );
        (self.shelf, self.absence, self.pending) = (save.shelf, save.absence, save.pending);
        self.waiting.clear();
        Ok(())
    }

    /// The hero as they stand, with any time still owed. It writes nothing.
    pub fn to_save(&self) -> Save {
        Save {
            id: self.id,
            hero: self.game.hero().snapshot(),
            saved_at: self.seen_at,
            owed: self.owed,
            shelf: self.shelf.clone(),
            absence: self.absence.as_ref().map(|absence| absence.so_far(&self.game)),
            pending: self.pending.clone(),
        }
    }

    /// Writes now, unless the hero was taken over. A failure is left in `trouble`.
    pub fn save(&mut self) {
        if !self.is_taken_over() {
            self.saved_at = self.seen_at;
            self.trouble = self.write().err();
        }
    }

    fn write(&mut self) -> Result<(), SaveError> {
        let mut save = self.to_save();
        let (slots, catalog, file) = (&self.slots, self.game.content(), Kind::Live.of(&self.key));
        let _lock = slots.0.lock()?;
        let mut found = if_found(slots.0.read(&file))?;
        // A save that has merely gone, as when storage is cleared, is written again.
        if found.is_none() && slots.is_deleted(&self.key)? {
            return Err(SaveError::Deleted);
        }
        if let Some(strange) = found.take_if(|found| Some(&*found) != self.stored.as_ref()) {
            // No writer leaves a broken save. That is damage, and the hero in play is the good copy.
            if !matches!(Save::read(catalog, &file, &strange), Err(SaveError::Broken(_))) {
                return Err(SaveError::TakenOver);
            }
            let kept = slots.0.write(&Kind::broken(&strange).of(&self.key), &strange);
            kept.or_else(|error| if is_full(&error) { Ok(()) } else { Err(error) })?;
        }
        let mut bytes = save.signed_text(catalog, self.writer).into_bytes();
        // An unread report is not worth a backup, so it is the first thing to go for want of room.
        let mut written = slots.0.write(&file, &bytes);
        if written.as_ref().is_err_and(is_full) {
            save.absence = None;
            bytes = save.signed_text(catalog, self.writer).into_bytes();
            written = slots.put(catalog, &file, &bytes);
        }
        written?;
        // A backup that does not fit is no reason to alarm anyone: the save itself is safe.
        slots.back_up(&self.key, found.as_ref().unwrap_or(&bytes), self.seen_at).ok();
        self.stored = Some(bytes);
        Ok(())
    }
}
