//! Where each fighter stands: in a front and a back rank, facing the other side's.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::{
    content::Row,
    sim::combat::{SEATS, Side},
    ui::play::Play,
};

/// From this width the sides stand left and right. Below it, the foes are above.
const ABREAST: f32 = 560.0;
/// The room under a figure for its name, hits and marks.
pub const PLAQUE: f32 = 52.0;
/// Kept clear beside a figure, for its die.
const ELBOW_ROOM: f32 = 30.0;
const WIDEST: f32 = 170.0;
/// Between the sides and between a side's ranks, when they are abreast.
const GAPS: (f32, f32) = (36.0, 12.0);

/// One fighter's place.
#[derive(Clone, Copy)]
pub struct Spot {
    /// Holds the figure and its plaque, with nothing to spare above or below.
    pub rect: Rect,
    /// The height of the figure.
    pub size: f32,
}

impl Spot {
    fn within(cell: Rect, is_boss: bool) -> Self {
        let most = if is_boss { 132.0 } else { 84.0 };
        let size = (cell.height() - PLAQUE - 3.0).min(cell.width() - ELBOW_ROOM).clamp(16.0, most);
        // Whole sizes, or each would be drawn afresh into the font's texture.
        let size = (size / 4.0).floor() * 4.0;
        Self {
            rect: Rect::from_center_size(cell.center(), vec2(cell.width(), size + PLAQUE)),
            size,
        }
    }

    /// The middle of the figure.
    pub fn heart(self) -> Pos2 {
        self.rect.center_top() + vec2(0.0, self.size / 2.0)
    }
}

pub struct Ranks {
    pub spots: [Option<Spot>; SEATS],
    /// The lines behind front ranks that have another at their back.
    pub lines: Vec<[Pos2; 2]>,
    /// The way that the hero's side faces.
    pub forward: Vec2,
}

/// It does not depend on who is there, so the moves under it hold still.
pub fn height_for(width: f32) -> f32 {
    if width >= ABREAST { 222.0 } else { 356.0 }
}

impl Ranks {
    pub fn new(play: &Play, floor: Rect) -> Self {
        let abreast = floor.width() >= ABREAST;
        let forward = if abreast { Vec2::RIGHT } else { Vec2::UP };
        let mut ranks = Self { spots: [None; SEATS], lines: Vec::new(), forward };
        let [ours, theirs] = [Side::Hero, Side::Foes].map(|side| front_to_back(play, side));
        if abreast {
            ranks.stand_abreast(play, floor, &ours, -1.0);
            ranks.stand_abreast(play, floor, &theirs, 1.0);
        } else {
            ranks.stand_in_rows(play, floor, &ours, &theirs);
        }
        ranks
    }

    /// Outwards from the middle, two deep.
    fn stand_abreast(&mut self, play: &Play, floor: Rect, side: &[Vec<usize>], outwards: f32) {
        let files: usize = side.iter().map(|rank| in_files(play, rank).count()).sum();
        let room = (floor.width() - GAPS.0) / 2.0 - GAPS.1 * side.len().saturating_sub(1) as f32;
        let width = (room / files.max(1) as f32).min(WIDEST);
        let mut out = GAPS.0 / 2.0 + (room - width * files as f32) * 0.35;
        let x = |out: f32| floor.center().x + outwards * out;
        for (depth, rank) in side.iter().enumerate() {
            if depth > 0 {
                let x = x(out + GAPS.1 / 2.0);
                self.lines.push([pos2(x, floor.top() + 14.0), pos2(x, floor.bottom() - 14.0)]);
                out += GAPS.1;
            }
            for file in in_files(play, rank) {
                for (place, &seat) in file.iter().enumerate() {
                    let share = (place as f32 + 0.5) / file.len() as f32;
                    let centre = pos2(x(out + width / 2.0), floor.top() + floor.height() * share);
                    let towers = rank.len() == 1 || is_boss(play, seat);
                    let height = floor.height() / if towers { 1.0 } else { 2.0 };
                    let cell = Rect::from_center_size(centre, vec2(width, height));
                    self.spots[seat] = Some(Spot::within(cell, is_boss(play, seat)));
                }
                out += width;
            }
        }
    }

    /// A row for each rank, with the two fronts in the middle.
    fn stand_in_rows(
        &mut self,
        play: &Play,
        floor: Rect,
        ours: &[Vec<usize>],
        theirs: &[Vec<usize>],
    ) {
        // With no foes yet, their place is kept for them.
        let theirs = if theirs.is_empty() { &[Vec::new()] } else { theirs };
        let height = floor.height() / (ours.len() + theirs.len()) as f32;
        for (row, rank) in theirs.iter().rev().chain(ours).enumerate() {
            let top = floor.top() + height * row as f32;
            if row != 0 && row != theirs.len() {
                self.lines.push([pos2(floor.left() + 14.0, top), pos2(floor.right() - 14.0, top)]);
            }
            let width = (floor.width() / rank.len().max(1) as f32).min(WIDEST);
            let left = floor.center().x - width * rank.len() as f32 / 2.0;
            for (place, &seat) in rank.iter().enumerate() {
                let cell = Rect::from_min_size(
                    pos2(left + width * place as f32, top),
                    vec2(width, height),
                );
                self.spots[seat] = Some(Spot::within(cell, is_boss(play, seat)));
            }
        }
    }
}

/// A rank two by two, but a boss stands alone.
fn in_files<'a>(play: &Play, rank: &'a [usize]) -> impl Iterator<Item = &'a [usize]> + use<'a> {
    let (lesser, bosses) = rank.split_at(rank.partition_point(|&seat| !is_boss(play, seat)));
    lesser.chunks(2).chain(bosses.chunks(1))
}

fn is_boss(play: &Play, seat: usize) -> bool {
    play.fighters[seat].monster(play.catalog).is_some_and(|monster| monster.boss)
}

/// Those of a side's ranks that have anyone in them. A boss comes last in its own.
fn front_to_back(play: &Play, side: Side) -> Vec<Vec<usize>> {
    let rank = |row| {
        let present = play.fighters.present(side);
        let mut rank: Vec<_> =
            present.filter(|&seat| play.fighters[seat].style.row == row).collect();
        rank.sort_by_key(|&seat| is_boss(play, seat));
        rank
    };
    [Row::Front, Row::Back].map(rank).into_iter().filter(|rank| !rank.is_empty()).collect()
}
