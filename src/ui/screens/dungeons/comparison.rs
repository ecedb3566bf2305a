//! Two forecasts side by side: before a change and after it.

use egui::Ui;

use crate::{
    content::{Catalog, Id, Monster},
    sim::combat::Tie,
    ui::{
        choices::Choices,
        forecasts::{FloorId, Ground},
        play::Play,
        theme::{GOOD, TEXT, WARN},
        widgets::{Hint, between, joined, pick, quiet, small, strong},
        words,
    },
    workbench::{Forecast, advice::leader_of, standing::open_floors},
};

/// A difference of less than this share is taken for the luck of the dice.
const NOISE: f64 = 0.05;

/// One thing that a forecast measures.
#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Cleared,
    /// This and the next are of the last room alone.
    Won,
    FoesLeft,
    Fallen,
    Gold,
    Xp,
    Recovering,
    Dry,
}

pub const OUTCOME: &[Figure] = &[Figure::Cleared, Figure::Won];
pub const YIELD: &[Figure] = &[Figure::Gold, Figure::Xp];

impl Figure {
    fn ground(self, floor: FloorId) -> Ground {
        match self {
            Self::Won | Self::FoesLeft => Ground::LastRoom(floor),
            _ => Ground::Floor(floor),
        }
    }

    fn of(self, forecast: &Forecast) -> f64 {
        match self {
            Self::Cleared | Self::Won => forecast.cleared(),
            Self::FoesLeft => {
                forecast.tally.foes_left as f64 / 100.0 / forecast.delves().max(1) as f64
            }
            Self::Fallen => forecast.lost(),
            Self::Gold => forecast.gold_an_hour(),
            Self::Xp => forecast.xp_an_hour(),
            Self::Recovering => forecast.recovering(),
            Self::Dry => forecast.dry(),
        }
    }

    fn is_rate(self) -> bool {
        YIELD.contains(&self)
    }

    fn written(self, ground: Ground, forecast: Option<&Forecast>) -> String {
        let write = if self.is_rate() { words::mean } else { words::chance };
        forecast.map_or("…".into(), |forecast| ground.marked(forecast, write(self.of(forecast))))
    }

    /// How much better the second value is than the first, as a share.
    fn gain(self, before: f64, after: f64) -> f64 {
        match self {
            Self::Cleared | Self::Won => after - before,
            Self::Gold | Self::Xp => (after - before) / before.max(1.0),
            _ => before - after,
        }
    }

    fn name(self, foe: &str) -> String {
        match self {
            Self::Cleared => "Floor cleared".into(),
            Self::Won => format!("Beating {foe}"),
            Self::FoesLeft => "Their hits left".into(),
            Self::Fallen => "Fallen".into(),
            Self::Gold => "Gold an hour".into(),
            Self::Xp => "XP an hour".into(),
            Self::Recovering => "Time recovering".into(),
            Self::Dry => "Rounds out of PP".into(),
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::Cleared => "The delves that were cleared.",
            Self::Won => "The last room alone, begun rested each time.",
            Self::FoesLeft => {
                "What the last room's foes have left at the end, on average. It shows a change that brings you closer without yet winning."
            }
            Self::Fallen => "The delves that ended in defeat, and not in flight.",
            Self::Gold | Self::Xp => "Rests included, after any wages, at your present ranks.",
            Self::Recovering => "Resting or meditating between fights.",
            Self::Dry => "Rounds in which you wanted a spell and lacked the PP.",
        }
    }
}

/// The boss that waits at the end of a floor.
pub fn boss_of(catalog: &Catalog, (dungeon, depth): FloorId) -> Option<Id<Monster>> {
    leader_of(catalog, &catalog[dungeon].floor(depth).last_room).filter(|&foe| catalog[foe].boss)
}

/// A row for each figure. Those of the last room are left out where no boss is in it.
pub fn compare(
    ui: &mut Ui,
    play: &Play,
    floor: FloorId,
    (before, after): (Option<&Choices>, &Choices),
    figures: &[Figure],
) {
    let boss = boss_of(play.catalog, floor).map(|boss| &*play.catalog[boss].name);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &figure in figures {
            let ground = figure.ground(floor);
            if boss.is_none() && ground == Ground::LastRoom(floor) {
                continue;
            }
            let value = |choices| play.forecasts.of(ground, choices);
            let (now, was) = (value(after), before.map(value));
            let firm = |it: Option<&Forecast>| it.filter(|it| !ground.is_rough(it)).map(|it| figure.of(it));
let colour = match firm(was.flatten()).zip(firm(now)).map(|(was, now)| figure.gain(was, now)) {
                Some(gain) if gain > NOISE => GOOD,
                Some(gain) if gain < -NOISE => WARN,
                _ => TEXT,
            };
            let was = was.map_or(String::new(), |was| format!("{} →", figure.written(ground, was)));
            let values = joined(ui, [small(was), strong(figure.written(ground, now)).color(colour)]);
            between(ui, quiet(figure.name(boss.unwrap_or_default())), values).hint(format_args!(
                "{} From {} fights by a copy of you. A ~ marks a figure from only the first of them.",
                figure.meaning(),
                words::count(ground.fights())
            ));
        }
    });
}

/// Lets the player choose the floor on which things are tried.
pub fn choose_floor(ui: &mut Ui, play: &Play, floor: FloorId) {
    let mut chosen = floor;
    let floors = std::iter::once_with(|| open_floors(play)).flatten();
    pick(ui, "floor", &mut chosen, floors, |(id, depth)| {
        words::tie(play.catalog, Tie::Floor(id, depth))
    })
    .hint("The floor that the forecast plays.");
    if chosen != floor {
        play.mark(|place| place.floor = Some(chosen));
    }
}
