//! Draws charts as inline SVG.

use maud::{Markup, html};

use super::{
    Status, Verdict,
    numbers::{brief, extent},
};

const SIZE: (f64, f64) = (580.0, 300.0);
const LEFT: f64 = 52.0;
const RIGHT: f64 = SIZE.0 - 16.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = SIZE.1 - 46.0;
/// The style sheet has a colour and a dash for each of so many series.
const INKS: usize = 8;

#[derive(Default)]
pub(super) struct Chart {
    pub title: String,
    pub x_name: &'static str,
    pub logarithmic: bool,
    /// The bounds of a target, shaded.
    pub band: Option<(Option<f64>, Option<f64>)>,
    pub series: Vec<Series>,
}

#[derive(Default)]
pub(super) struct Series {
    pub name: String,
    pub points: Vec<(f64, f64)>,
    /// A name for each point. With these, points are drawn as dots and not joined.
    pub labels: Vec<String>,
}

/// Round bounds that hold some values, and the ticks between them.
struct Axis {
    ticks: Vec<f64>,
    logarithmic: bool,
}

impl Axis {
    fn over(values: impl Iterator<Item = f64>, logarithmic: bool) -> Self {
        let (low, high) = extent(values.filter(|value| value.is_finite())).unwrap_or((0.0, 1.0));
        let (low, high) = if logarithmic {
            (low.max(1.0).log10(), high.max(10.0).log10())
        } else {
            (low.min(0.0), if high > 0.0 { high } else { 1.0 })
        };
        let rough = ((high - low) / 6.0).max(if logarithmic { 1.0 } else { 1e-6 });
        let decade = 10_f64.powf(rough.log10().floor());
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|times| times * decade);
        let step = steps.find(|&step| step >= rough).unwrap_or(10.0 * decade);
        let first = (low / step).floor() as i32;
        let last = ((high / step).ceil() as i32).max(first + 1);
        Self { ticks: (first..=last).map(|tick| f64::from(tick) * step).collect(), logarithmic }
    }

    fn values(&self) -> impl Iterator<Item = f64> {
        self.ticks
            .iter()
            .map(|&tick| if self.logarithmic { 10_f64.powi(tick as i32) } else { tick })
    }

    /// Where a value falls between two coordinates, to a tenth.
    fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        let value = if self.logarithmic { value.max(1.0).log10() } else { value };
        let (low, high) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        let share = ((value - low) / (high - low)).clamp(0.0, 1.0);
        ((from + share * (to - from)) * 10.0).round() / 10.0
    }
}

impl Chart {
    /// The axes hold all of `alike`, so that charts side by side can be compared.
    pub fn draw(&self, alike: &[Chart]) -> Markup {
        let points = || alike.iter().flat_map(|chart| &chart.series).flat_map(|it| &it.points);
        let bounds = self.band.into_iter().flat_map(|(least, most)| least.into_iter().chain(most));
        let across = Axis::over(points().map(|point| point.0), false);
        let up = Axis::over(points().map(|point| point.1).chain(bounds), self.logarithmic);
        let x = |value| across.place(value, LEFT, RIGHT);
        let y = |value| up.place(value, BOTTOM, TOP);
        let drawn = || self.series.iter().enumerate().filter(|(_, it)| !it.points.is_empty());
        html! {
            figure {
                figcaption { (self.title) }
                svg viewBox={ "0 0 " (SIZE.0) " " (SIZE.1) } role="img" aria-label=(self.title) {
                    @if let Some((least, most)) = self.band {
                        @let (top, bottom) = (most.map_or(TOP, y), least.map_or(BOTTOM, y));
                        rect.band x=(LEFT) y=(top) width=(RIGHT - LEFT) height=(bottom - top) {}
                    }
                    @for value in up.values() {
                        line.rule x1=(LEFT) x2=(RIGHT) y1=(y(value)) y2=(y(value)) {}
                        text x=(LEFT - 8.0) y=(y(value) + 5.0) text-anchor="end" { (brief(value)) }
                    }
                    @for value in across.values() {
                        text x=(x(value)) y=(BOTTOM + 20.0) text-anchor="middle" { (brief(value)) }
                    }
                    text x=((LEFT + RIGHT) / 2.0) y=(SIZE.1 - 6.0) text-anchor="middle" { (self.x_name) }
                    @for (place, series) in drawn() {
                        g class={ "ink" (place % INKS) } { (series.draw(|(a, b)| (x(a), y(b)))) }
                    }
                }
                ul.legend {
                    @for (place, series) in drawn() {
                        li class={ "ink" (place % INKS) } {
                            svg viewBox="0 0 28 10" aria-hidden="true" {
                                @if series.labels.is_empty() { polyline points="0,5 28,5" {} }
                                @else { circle cx="20" cy="5" r="4" {} }
                            }
                            (series.name)
                        }
                    }
                    @if self.band.is_some() {
                        li { svg viewBox="0 0 28 10" { rect.band width="28" height="10" {} } "target" }
                    }
                }
            }
        }
    }
}

impl Series {
    fn draw(&self, place: impl Fn((f64, f64)) -> (f64, f64)) -> Markup {
        let placed = || self.points.iter().map(|&point| place(point));
        html! {
            @if self.labels.is_empty() && self.points.len() > 1 {
                @let path = placed().map(|(x, y)| format!("{x},{y} ")).collect::<String>();
                polyline points=(path) { title { (self.name) } }
            } @else {
                @for (index, (x, y)) in placed().enumerate() {
                    circle cx=(x) cy=(y) r="3.5" {
                        title { (self.labels.get(index).unwrap_or(&self.name)) }
                    }
                }
            }
        }
    }
}

/// A target's readings as dots on a line, scaled to hold all of `alike`.
pub(super) fn strip(verdict: &Verdict, alike: &[&Verdict]) -> Markup {
    let values = alike.iter().flat_map(|it| &it.readings).filter_map(|reading| reading.value);
    let axis = Axis::over(values.chain(verdict.least).chain(verdict.most), false);
    let (left, right) = (6.0, 194.0);
    let x = |value| axis.place(value, left, right);
    let (from, to) = (verdict.least.map_or(left, x), verdict.most.map_or(right, x));
    html! {
        svg.strip viewBox="0 0 200 22" role="img" aria-label=(verdict.measured()) {
            line.rule x1=(left) x2=(right) y1="11" y2="11" {}
            rect.band x=(from - 2.0) y="1" width=(to - from + 4.0) height="20" rx="3" {}
            // What was never reached in time sits at the far end.
            @for reading in verdict.readings.iter().filter(|it| it.value.is_some() || it.status == Status::Fails) {
                circle class=(reading.status) cx=(reading.value.map_or(right, x)) cy="11" r="4" {
                    title {
                        (reading.of) ": "
                        (reading.value.map_or_else(|| "never".to_owned(), |it| verdict.amount(it)))
                    }
                }
            }
        }
    }
}
