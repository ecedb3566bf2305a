//! The d20 of the Masters' Hall, which is rolled under a value.

/// The highest face, which always fails a roll under.
pub const SIDES: u8 = 20;
/// The value past which a technique is hard to improve, and has strength to spare.
const MASTERFUL: i32 = SIDES as i32;

/// A 1 always succeeds and a 20 always fails.
pub fn rolls_under(die: u8, value: i32) -> bool {
    die == 1 || (die != SIDES && i32::from(die) <= value)
}

/// The share of a d20's faces for which something holds.
pub fn chance(holds: impl Fn(u8) -> bool) -> f64 {
    (1..=SIDES).filter(|&die| holds(die)).count() as f64 / f64::from(SIDES)
}

/// The chance of [`rolls_under`], from 0.05 to 0.95.
pub fn chance_under(value: i32) -> f64 {
    chance(|die| rolls_under(die, value))
}

/// An experience roll must pass the value. A difficult technique rolls as if it were at 20.
pub fn gains_experience(die: u8, modifier: i32, value: i32, difficult: bool) -> bool {
    let total = i32::from(die) + modifier;
    total >= MASTERFUL || (!difficult && total > value)
}

/// Attack and defence each drop by the lower of the two, unless the defence is the better.
pub fn strike(attack: i32, defence: i32) -> (i32, i32) {
    if attack >= defence { (attack - defence, 0) } else { (attack, defence) }
}

/// What a value has beyond 20.
pub fn surplus(value: i32) -> i32 {
    (value - MASTERFUL).max(0)
}

/// By how much one side of an opposed roll did better. Each is a value and its die.
pub fn margin((ours, our_die): (i32, u8), (theirs, their_die): (i32, u8)) -> i32 {
    (ours - i32::from(our_die)) - (theirs - i32::from(their_die))
}

/// The chance of an opposed roll's margin being `least` or more.
pub fn chance_of_margin(ours: i32, theirs: i32, least: i32) -> f64 {
    let given = |our_die| chance(|their_die| margin((ours, our_die), (theirs, their_die)) >= least);
    (1..=SIDES).map(given).sum::<f64>() / f64::from(SIDES)
}

/// The chance of rolling under `ours` before a foe, who rolls first in each round, has rolled
/// under `theirs` so many times.
pub fn chance_to_outlast(ours: i32, theirs: i32, strikes: u8) -> f64 {
    let (win, struck) = (chance_under(ours), chance_under(theirs));
    // `after` is the chance with one strike fewer to spare, counted from just after that strike.
    let (mut after, mut before) = (0.0, 0.0);
    for _ in 0..strikes {
        before = (struck * after + (1.0 - struck) * win) / (1.0 - (1.0 - struck) * (1.0 - win));
        after = win + (1.0 - win) * before;
    }
    before
}
