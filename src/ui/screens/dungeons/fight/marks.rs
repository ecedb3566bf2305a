//! The row of icons under a figure: its wind-up, phase, cover, statuses and lasting effects.

use egui::{Align2, Color32, Painter, Rect, Sense, Ui, pos2};
use itertools::Itertools;

use super::herald;
use crate::{
    content::{Condition, Effect, Element, Icon},
    rules::Millis,
    sim::combat::Active,
    ui::{
        icon,
        play::Play,
        theme::{ARCANE, GOLD, QUIET, TEXT, WARN, WELL, bold, of_element, tint},
        widgets::{Hint, Term, between, glyph, joined, paint_icon, quiet, small, strong},
        words,
    },
};

const ICON: f32 = 16.0;
const GAP: f32 = 2.0;
/// The room that is kept to say how many more there are.
const MORE: f32 = 18.0;

pub struct Mark {
    icon: Icon,
    colour: Color32,
    /// Beside the icon: stacks, a phase's number, or the damage that would break a wind-up.
    figure: String,
    pub name: String,
    /// How long it has left.
    left: String,
    meaning: String,
}

impl Mark {
    fn new((icon, colour): (Icon, Color32), name: impl ToString, meaning: String) -> Self {
        Self {
            icon,
            colour,
            figure: String::new(),
            name: name.to_string(),
            left: String::new(),
            meaning,
        }
    }

    fn explain(&self, ui: &mut Ui) {
        let name = joined(ui, [glyph(self.icon, 18.0, self.colour), strong(&self.name)]);
        between(ui, name, quiet(&self.left));
        ui.label(small(&self.meaning));
    }
}

/// The most pressing first.
pub fn of(play: &Play, seat: usize) -> Vec<Mark> {
    let (catalog, fighter) = (play.catalog, &play.fighters[seat]);
    let winding = fighter.tempo.winding.map(|winding| {
        let ability = &catalog[winding.ability];
        let name = format!("Winding up {}", ability.name);
        Mark {
            figure: winding.breaks_after.map(words::count).unwrap_or_default(),
            ..Mark::new((ability.icon, WARN), name, herald::forewarning(play, seat, winding))
        }
    });
    let phases = fighter.monster(catalog).map_or(0, |monster| monster.phases.len());
    let phase = (phases > 0).then(|| {
        let (entered, who) = (fighter.tempo.phase, fighter.who());
        let change = words::phase(catalog, who, entered).map(|id| catalog[id].text.to_string());
        let name = format!("Phase {} of {}", entered + 1, phases + 1);
        let meaning = change.unwrap_or_else(|| Term::Phase.meaning(catalog));
        Mark { figure: (entered + 1).to_string(), ..Mark::new((icon::CROWN, GOLD), name, meaning) }
    });
    let mut held: Vec<_> = fighter.effects.iter().collect();
    held.sort_by_cached_key(|active| {
        let effect = active.effect;
        (effect.status().is_none(), !effect.is_harmful(), words::state(catalog, active))
    });
    let alike =
        held.chunk_by(|one, next| words::state(catalog, one) == words::state(catalog, next));
    let cover = play
        .scene()
        .is_covered(seat)
        .then(|| Mark::new((icon::ROUND_SHIELD, QUIET), "Covered", Term::Reach.meaning(catalog)));
    winding
        .into_iter()
        .chain(phase)
        .chain(alike.map(|all| held_mark(play, all)))
        .chain(cover)
        .collect()
}

/// For effects that go by one name.
fn held_mark(play: &Play, all: &[&Active]) -> Mark {
    let (catalog, first) = (play.catalog, all[0]);
    let name = words::state(catalog, first);
    let doing = all.iter().map(|active| words::active(catalog, active));
    let doing = format!("{}.", words::capitalised(&words::listed(doing)));
    let mark = match first.effect {
        Effect::Grant(id, _) | Effect::Afflict(id, _) => {
            let status = &catalog[id];
            let meaning = format!("{}\n{}", status.text, words::status(catalog, id));
            let figure =
                if status.most_stacks() > 1 { first.amount.to_string() } else { String::new() };
            Mark { figure, ..Mark::new((status.icon, tint(status.colour)), name, meaning) }
        }
        Effect::Inflict(condition) => {
            let meaning = words::capitalised(&words::condition(catalog, condition));
            Mark::new((of_condition(condition), ARCANE), name, meaning)
        }
        Effect::Wound(element, _) => {
            Mark::new((of_wound(element), of_element(element)), name, doing)
        }
        _ => Mark::new(words::of_source(catalog, first.source).mark(), name, doing),
    };
    let left = match all.iter().map(|active| active.ends).max() {
        Some(Millis::MAX) | None => String::new(),
        Some(ends) => format!("{} left", words::span(ends.saturating_sub(play.now))),
    };
    Mark { left, ..mark }
}

fn of_condition(condition: Condition) -> Icon {
    match condition {
        Condition::Stun => icon::KNOCKED_OUT_STARS,
        Condition::Sleep => icon::NIGHT_SLEEP,
        Condition::Fear => icon::TERROR,
        Condition::Charm => icon::HEARTS,
        Condition::Hold => icon::MANACLES,
        Condition::Blind => icon::BLINDFOLD,
        Condition::Confuse => icon::UNCERTAINTY,
        Condition::Slow => icon::SNAIL,
        Condition::Disarm => icon::DROP_WEAPON,
    }
}

fn of_wound(element: Element) -> Icon {
    match element {
        Element::Burn => icon::SMALL_FIRE,
        Element::Frost => icon::SNOWFLAKE_1,
        Element::Poison => icon::POISON_BOTTLE,
        Element::Shock | Element::Sonic => icon::ELECTRIC,
        _ => icon::DROP,
    }
}

/// As many as fit in the row, and a count of the rest.
pub fn show(ui: &Ui, painter: &Painter, play: &Play, seat: usize, row: Rect) {
    let marks = of(play, seat);
    let figure = |mark: &Mark| painter.layout_no_wrap(mark.figure.clone(), bold(13.0), TEXT);
    let width = |mark: &Mark| {
        ICON + 2.0 + GAP + figure(mark).size().x + if mark.figure.is_empty() { 0.0 } else { 2.0 }
    };
    let ends = marks.iter().scan(0.0, |end, mark| {
        *end += width(mark);
        Some(*end)
    });
    let ends = ends.collect_vec();
    let crowded = ends.last().is_some_and(|&end| end > row.width());
    let spare = if crowded { MORE } else { 0.0 };
    let shown = ends.iter().take_while(|&&end| end + spare <= row.width()).count();
    let mut x = row.center().x - (ends[..shown].last().unwrap_or(&0.0) + spare) / 2.0;
    let mut next = |place: usize, width: f32| {
        let rect = Rect::from_x_y_ranges(x..=x + width - GAP, row.y_range());
        x += width;
        painter.rect_filled(rect, 4, WELL.gamma_multiply(0.8));
        (rect, ui.interact(rect, ui.id().with(("mark", seat, place)), Sense::hover()))
    };
    for (place, mark) in marks.iter().take(shown).enumerate() {
        let (rect, response) = next(place, width(mark));
        paint_icon(
            painter,
            pos2(rect.left() + 1.0 + ICON / 2.0, rect.center().y),
            mark.icon,
            ICON,
            mark.colour,
        );
        let figure = figure(mark);
        painter.galley(
            pos2(rect.left() + ICON + 2.0, rect.center().y - figure.size().y / 2.0),
            figure,
            TEXT,
        );
        response.hint_ui(|ui| mark.explain(ui));
    }
    if crowded {
        let (rect, response) = next(shown, MORE);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            format!("+{}", marks.len() - shown),
            bold(13.0),
            QUIET,
        );
        response.hint_ui(|ui| marks[shown..].iter().for_each(|mark| mark.explain(ui)));
    }
}
