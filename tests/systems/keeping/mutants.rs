//! Strategies that damage a file, and a runner for the property that no such file does harm.

use std::{
    cell::Cell,
    fmt,
    ops::Range,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use proptest::{
    collection::vec,
    option,
    prelude::{Strategy, any, prop_oneof},
    sample::{Index, select},
    test_runner::TestRunner,
};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use skara_brae::{
    content::{Catalog, Content, Files},
    rules::MINUTE,
    save::Save,
    sim::prelude::Game,
};

use super::{hamlet::read, invariants::random_intent};
use crate::play::prepared::seeded_cases;

/// No case needs a thousandth of this. It is only so that a hang has a name.
const PATIENCE: Duration = Duration::from_secs(120);

/// A file's name, and its sound bytes.
type Original = (&'static str, &'static [u8]);

/// What a mutation replaces.
#[derive(Clone, Copy, Debug)]
enum Piece {
    Number,
    Word,
    Line,
    Bytes(usize),
}

impl Piece {
    /// Where each such piece lies.
    fn places(self, bytes: &[u8]) -> Vec<Range<usize>> {
        match self {
            Self::Number => runs(bytes, u8::is_ascii_digit),
            Self::Word => runs(bytes, |byte| byte.is_ascii_alphabetic() || *byte == b'_'),
            Self::Line => runs(bytes, |&byte| byte != b'\n'),
            Self::Bytes(count) => {
                (0..bytes.len()).map(|start| start..bytes.len().min(start + count)).collect()
            }
        }
    }
}

fn runs(bytes: &[u8], matches: fn(&u8) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let all = bytes.chunk_by(|a, b| matches(a) == matches(b)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    all.filter(|run| matches(&bytes[run.start])).collect()
}

#[derive(Clone, Debug)]
enum Replacement {
    Bytes(Vec<u8>),
    /// Another piece of the same kind, from the same file.
    Copy(Index),
}

type Mutation = (Index, (Piece, Replacement));

fn mutation() -> impl Strategy<Value = Mutation> {
    use Replacement::{Bytes, Copy};
    let small = [0, 0, 0, 1, -1, 100, 127, 255, 32_767, -32_768, 65_535].into_iter();
    let huge = [i32::MAX.into(), u32::MAX.into(), i64::MAX.into(), u64::MAX.into()];
    let edges: Vec<i128> = small.chain(huge).collect();
    let change = prop_oneof![
        6 => select(edges).prop_map(|edge| (Piece::Number, Bytes(edge.to_string().into()))),
        1 => any::<Index>().prop_map(|other| (Piece::Word, Copy(other))),
        1 => option::of(any::<Index>())
            .prop_map(|other| (Piece::Line, other.map_or(Bytes(Vec::new()), Copy))),
        1 => any::<u8>().prop_map(|byte| (Piece::Bytes(1), Bytes(vec![byte]))),
        1 => any::<Index>().prop_map(|other| (Piece::Bytes(2), Copy(other))),
    ];
    (any::<Index>(), change)
}

/// A damaged file. It prints as what was done to it.
pub struct Mutant {
    name: &'static str,
    pub bytes: Vec<u8>,
    changes: Vec<String>,
}

impl fmt::Debug for Mutant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "in {}, {}", self.name, self.changes.join("; "))
    }
}

impl Mutant {
    fn mutated(mut self, (place, (piece, replacement)): Mutation) -> Self {
        let places = piece.places(&self.bytes);
        if places.is_empty() {
            return self;
        }
        let place = place.get(&places).clone();
        let new = match replacement {
            Replacement::Bytes(bytes) => bytes,
            Replacement::Copy(other) => self.bytes[other.get(&places).clone()].to_vec(),
        };
        let before = &self.bytes[place.start.saturating_sub(40)..place.end];
        let [before, after] = [before, &new].map(String::from_utf8_lossy);
        self.changes.push(format!("the end of {before:?} became {after:?}"));
        self.bytes.splice(place, new);
        self
    }

    /// The content with this in place of its original, unless that is refused.
    pub fn among(self, mut files: Files) -> Option<Content> {
        files.insert(self.name.into(), self.bytes);
        Some(Content(Arc::new(Catalog::from_files(&files).ok()?)))
    }
}

fn mutant(originals: Vec<Original>, most_mutations: usize) -> impl Strategy<Value = Mutant> {
    (select(originals), vec(mutation(), 1..=most_mutations)).prop_map(|((name, bytes), all)| {
        let sound = Mutant { name, bytes: bytes.to_vec(), changes: Vec::new() };
        all.into_iter().fold(sound, Mutant::mutated)
    })
}

/// False if the save was refused.
pub fn play(dice: &mut Pcg32, content: &Content, save: &[u8]) -> bool {
    let Ok(mut save) = Save::read(content, "hero.ron", save) else { return false };
    let mut game = Game::restore(content, save.hero);
    game.advance_by(3 * MINUTE);
    for _ in 0..6 {
        let intent = random_intent(dice, &game.hero());
        game.apply(intent).ok();
        game.advance_by(MINUTE / 12);
    }
    save.hero = game.hero().snapshot();
    assert_eq!(read(content, save.to_text(content)).hero.clock.now, game.now());
    true
}

/// Asserts that `plays` neither panics nor hangs on any mutant, and that it both plays and refuses
/// a good share of them.
pub fn survive(
    count: u32,
    originals: Vec<Original>,
    most_mutations: usize,
    plays: impl Fn(&mut Pcg32, Mutant) -> bool + Send + 'static,
) {
    let (sender, cases) = mpsc::channel();
    let worker = thread::spawn(move || {
        let played = Cell::new(0);
        let strategy = (mutant(originals, most_mutations), any::<u64>().no_shrink());
        let verdict = TestRunner::new(seeded_cases(count)).run(&strategy, |(mutant, seed)| {
            sender.send(format!("{mutant:?}, with seed {seed}")).unwrap();
            played.set(played.get() + u32::from(plays(&mut Pcg32::seed_from_u64(seed), mutant)));
            Ok(())
        });
        verdict.map(|()| played.get())
    });
    let mut current = String::new();
    loop {
        match cases.recv_timeout(PATIENCE) {
            Ok(next) => current = next,
            Err(mpsc::RecvTimeoutError::Timeout) => panic!("it hangs {current}"),
            Err(mpsc::RecvTimeoutError::Disconnected) => break,
        }
    }
    let played = worker.join().unwrap().unwrap_or_else(|failure| panic!("{failure}"));
    assert!((count / 10..count * 9 / 10).contains(&played), "{played} of {count} were played");
}
