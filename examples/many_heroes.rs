//! Keeps 1,000 heroes as a server would. Each is a world of its own, and all share one catalog.
//!
//!     cargo run --release --no-default-features --example many_heroes

use rayon::prelude::*;
use skara_brae::{
    content::Content,
    rules::{MINUTE, Millis},
    save::{Save, state_hash},
    sim::{
        Game,
        plan::{Activity, Start},
    },
};

const HEROES: usize = 1000;
const VISIT: Millis = 5 * MINUTE;

/// A hero of the next class in turn, sent into the first dungeon.
fn enlist(content: &Content, number: usize) -> Game {
    let class = content.classes.ids().cycle().nth(number).expect("there are classes");
    let cellar = content.dungeons.ids().next().expect("there are dungeons");
    let mut game = Game::new(content, &format!("Hero {number}"), class, number as u64);
    game.apply(Start(Activity::Delve(cellar, 0))).expect("the first floor is open to all");
    game
}

fn main() {
    let content = Content::built_in();
    let mut games: Vec<Game> =
        (0..HEROES).into_par_iter().map(|number| enlist(&content, number)).collect();
    // Whichever thread is free takes up a hero, so each moves between threads as it is played.
    for _ in 0..2 {
        games.par_iter_mut().for_each(|game| game.advance_by(VISIT));
    }

    let saves: Vec<String> = games
        .par_iter()
        .map(|game| Save::new(game.hero().snapshot(), 0).to_text(&content))
        .collect();
    let fights: u64 = games.iter().map(|game| game.hero().tally.fights).sum();
    println!(
        "{HEROES} heroes fought {fights} fights on {} threads. Their saves take {} KB.",
        rayon::current_num_threads(),
        saves.iter().map(String::len).sum::<usize>() / 1000,
    );

    // Played alone and in one jump, a hero comes to the same state as in the crowd.
    let mut alone = enlist(&content, HEROES - 1);
    alone.advance_by(2 * VISIT);
    let hash = |game: &Game| state_hash(&content, &game.hero().snapshot());
    assert_eq!(hash(&alone), hash(&games[HEROES - 1]));
}
