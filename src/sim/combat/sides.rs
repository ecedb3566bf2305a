//! The two sides of a fight, in the order of their seats.

use std::ops::{Index, IndexMut};

use super::{Fighter, SEATS, Side, fighter::SUMMONED};

/// A fighter who is borrowed for reading or for writing.
pub trait AsFighter {
    /// Shared borrows of the fighter's components.
    fn read(&self) -> Fighter<'_>;
}

impl AsFighter for Fighter<'_> {
    #[inline]
    fn read(&self) -> Fighter<'_> {
        *self
    }
}

/// Whoever is present, by seat. Going by seat keeps the dice in order, whatever a query's order is.
pub struct Sides<F> {
    seats: [Option<F>; SEATS],
    /// Seats whose new fighter is spawned when the system ends.
    pub(super) promised: [bool; SEATS],
}

impl<F: AsFighter> FromIterator<F> for Sides<F> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = F>>(fighters: I) -> Self {
        let mut sides = Self { seats: [const { None }; SEATS], promised: [false; SEATS] };
        fighters.into_iter().for_each(|fighter| {
            let seat = fighter.read().seat.index;
            sides.seats[seat] = Some(fighter);
        });
        sides
    }
}

impl<F: AsFighter> Sides<F> {
    /// The fighter in a seat, if it is taken.
    #[inline]
    pub fn get(&self, seat: usize) -> Option<Fighter<'_>> {
        self.seats[seat].as_ref().map(F::read)
    }

    /// Someone who is known to be present.
    #[inline]
    pub fn at(&self, seat: usize) -> Fighter<'_> {
        self[seat].read()
    }

    /// Whether the seat has a fighter with hits left.
    #[inline]
    pub fn is_standing(&self, seat: usize) -> bool {
        self.get(seat).is_some_and(|fighter| fighter.is_standing())
    }

    /// The seats of those on a side who are present, fallen or not.
    pub fn present(&self, side: Side) -> impl Iterator<Item = usize> + Clone {
        side.seats().filter(|&seat| self.seats[seat].is_some())
    }

    /// The seats of those on a side who still stand.
    #[inline]
    pub fn standing(&self, side: Side) -> impl Iterator<Item = usize> + Clone {
        side.seats().filter(|&seat| self.is_standing(seat))
    }

    pub(crate) fn free_seat(&self, side: Side) -> Option<usize> {
        let seats = if side == Side::Hero { SUMMONED } else { side.seats() };
        // An empty seat comes before that of the fallen.
        let free = seats.filter(|&seat| !self.is_standing(seat) && !self.promised[seat]);
        free.min_by_key(|&seat| self.seats[seat].is_some())
    }
}

impl<F> Index<usize> for Sides<F> {
    type Output = F;

    #[inline]
    fn index(&self, seat: usize) -> &F {
        self.seats[seat].as_ref().expect("someone is in the seat")
    }
}

impl<F> IndexMut<usize> for Sides<F> {
    #[inline]
    fn index_mut(&mut self, seat: usize) -> &mut F {
        self.seats[seat].as_mut().expect("someone is in the seat")
    }
}
