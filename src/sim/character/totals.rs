//! A sum for every aspect, read in constant time.

use strum::VariantArray;

use crate::content::{Aspect, AspectKind, Element};

/// A sum for each [`Aspect`], kept in a flat table.
#[derive(Clone, Debug, Default)]
pub struct Totals(Vec<i32>);

impl Totals {
    /// The sum, or 0 if nothing was added.
    pub fn get(&self, aspect: Aspect) -> i32 {
        self.0.get(place(aspect)).copied().unwrap_or(0)
    }

    /// Adds to an aspect's sum. The amount may be negative.
    pub fn add(&mut self, aspect: Aspect, amount: i32) {
        let place = place(aspect);
        if place >= self.0.len() {
            self.0.resize(place + 1, 0);
        }
        self.0[place] += amount;
    }

    /// Zeroes every sum, and keeps the allocation.
    pub fn clear(&mut self) {
        self.0.fill(0);
    }
}

/// Plain aspects come first, then protections, then those that carry an id, interleaved.
#[inline]
fn place(aspect: Aspect) -> usize {
    let plain = AspectKind::VARIANTS.len();
    let with_id = |kind, id: usize| plain + Element::VARIANTS.len() + id * 5 + kind;
    match aspect {
        Aspect::Protection(element) => plain + element as usize,
        Aspect::Skill(id) => with_id(0, id.index()),
        Aspect::Category(id) => with_id(1, id.index()),
        Aspect::Haste(id) => with_id(2, id.index()),
        Aspect::Yield(id) => with_id(3, id.index()),
        Aspect::Learning(id) => with_id(4, id.index()),
        other => AspectKind::from(other) as usize,
    }
}
