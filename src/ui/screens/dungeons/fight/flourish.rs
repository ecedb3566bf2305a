//! What passes over the figures: threats, bolts, bursts, dice and numbers.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{
    backdrop::glow,
    ranks::Spot,
    script::{AFTERGLOW, Beat, FLIGHT, Motion},
    stage::Stage,
};
use crate::{
    content::Scope,
    rules::Millis,
    sim::combat::Side,
    ui::{
        theme::{COOL, FAINT, GOLD, GOOD, GROUND, TEXT, WARN, WELL, bold},
        widgets::{paint_icon, scatter},
        words,
    },
};

/// How long a burst lasts, a die tumbles, and a round's dice and totals stay.
const BURST: Millis = 450;
const TUMBLE: Millis = 220;
const LINGER: Millis = 1900;

/// A ring about each who is winding up, and a line to whom it is meant for.
pub fn paint_threats(painter: &Painter, stage: &Stage) {
    let (play, spots) = (stage.play, &stage.ranks.spots);
    let turn = if stage.is_still() { 0.0 } else { (play.now % 6000) as f32 / 6000.0 * TAU };
    for (seat, spot) in spots.iter().enumerate() {
        let Some((spot, winding)) =
            spot.and_then(|it| Some((it, play.fighters[seat].tempo.winding?)))
        else {
            continue;
        };
        let colour = if Side::of(seat) == Side::Foes { WARN } else { COOL };
        let (heart, radius) = (spot.heart(), spot.size * 0.62);
        glow(painter, heart, radius * 2.0, colour.gamma_multiply(0.55));
        for ray in 0..16_u8 {
            let way = Vec2::angled(turn + f32::from(ray) * TAU / 16.0);
            let ends = [heart + way * radius, heart + way * (radius + spot.size * 0.1)];
            painter.line_segment(ends, Stroke::new(2.0, colour));
        }
        let threatened = play.fighters.standing(Side::of(seat).other()).filter(|&other| {
            let scope = play.catalog[winding.ability].scope;
            scope == Scope::AllFoes || (scope == Scope::Foe && other == winding.target)
        });
        for target in threatened.filter_map(|other| spots[other]) {
            let way = (target.heart() - heart).normalized();
            let tip = target.heart() - way * target.size * 0.6;
            let stroke = Stroke::new(1.5, colour.gamma_multiply(0.7));
            painter.extend(Shape::dashed_line(
                &[heart + way * (radius + 8.0), tip],
                stroke,
                7.0,
                6.0,
            ));
            let barb = |side: f32| tip - way * 9.0 + way.rot90() * 5.0 * side;
            painter.add(Shape::convex_polygon(
                vec![tip, barb(1.0), barb(-1.0)],
                colour,
                Stroke::NONE,
            ));
        }
    }
}

pub fn paint(painter: &Painter, stage: &Stage) {
    let spots = &stage.ranks.spots;
    for (seed, beat) in stage.script.beats.iter().enumerate() {
        if let Some(on) = spots[beat.on] {
            let from = beat.by.and_then(|by| spots[by]).map(Spot::heart);
            paint_beat(painter, stage, beat, (from, on), seed as u64);
        }
    }
    if stage.play.now.saturating_sub(stage.play.round.at) >= LINGER {
        return;
    }
    let taken = || spots.iter().enumerate().filter_map(|(seat, spot)| Some((seat, (*spot)?)));
    taken().for_each(|(seat, spot)| paint_die(painter, stage, seat, spot));
    taken().for_each(|(seat, spot)| paint_numbers(painter, stage, seat, spot));
}

fn paint_beat(
    painter: &Painter,
    stage: &Stage,
    beat: &Beat,
    (from, on): (Option<Pos2>, Spot),
    seed: u64,
) {
    let (heart, colour, size) = (on.heart(), beat.colour, on.size.max(40.0));
    let flight = match beat.motion {
        // What misses flies on.
        Motion::Bolt { lands: false } => {
            stage.through(beat.lands, FLIGHT, FLIGHT * 3 / 2).map(|it| it * 1.5)
        }
        Motion::Bolt { .. } | Motion::Burst(_) => stage.through(beat.lands, FLIGHT, FLIGHT),
        _ => None,
    };
    if let Some((from, through)) = from.zip(flight) {
        paint_missile(painter, [from, heart], through, colour);
    }
    if let Motion::Sign(icon) = beat.motion
        && let Some(through) = stage.through(beat.lands, FLIGHT, FLIGHT + BURST)
    {
        let (strength, at) = ((through * PI).sin(), heart - vec2(0.0, on.size * 0.3 * through));
        painter.circle_stroke(
            heart,
            size * (0.9 - 0.35 * through),
            Stroke::new(2.0, colour.gamma_multiply(strength)),
        );
        glow(painter, at, 30.0, WELL.gamma_multiply(strength));
        paint_icon(
            painter,
            at,
            icon,
            32.0,
            colour.lerp_to_gamma(TEXT, 0.3).gamma_multiply(strength),
        );
    }
    let Some(through) = stage.through(beat.lands, 0, BURST) else { return };
    let (spread, fading) = (1.0 - (1.0 - through).powi(3), colour.gamma_multiply(1.0 - through));
    let burst = |radius: f32| {
        glow(painter, heart, radius * (0.6 + 0.8 * spread), fading);
        painter.circle_stroke(heart, radius * spread, Stroke::new(4.0 * (1.0 - through), fading));
        paint_sparks(painter, heart, radius * 1.25 * spread, fading, seed);
    };
    match beat.motion {
        Motion::Blow { lands: true } => {
            let cut = Vec2::angled(0.6 + scatter(seed, 9) * 0.6) * size * 0.6;
            let (start, end) = (heart - cut, heart - cut + cut * 2.0 * spread);
            let (middle, belly) =
                (start.lerp(end, 0.5), cut.normalized().rot90() * 4.0 * (1.0 - through));
            painter.add(Shape::convex_polygon(
                vec![start, middle + belly, end, middle - belly],
                fading,
                Stroke::NONE,
            ));
            paint_sparks(painter, heart, size * 0.6 * spread, fading, seed);
        }
        Motion::Bolt { lands: true } => burst(size * 0.55),
        Motion::Burst(share) => burst(size * share),
        Motion::Sparks => paint_sparks(painter, heart, size * spread, fading, seed),
        Motion::Shock => burst(painter.clip_rect().width() * 0.5),
        _ => {}
    }
}

/// A head of light with a tail, on a shallow arc.
fn paint_missile(painter: &Painter, [from, to]: [Pos2; 2], through: f32, colour: Color32) {
    const TAIL: u8 = 8;
    let lift = (to - from).rot90() * if to.x > from.x { 0.1 } else { -0.1 };
    let at = |share: f32| from.lerp(to, share) + lift * 4.0 * share * (1.0 - share);
    let colour = colour.gamma_multiply((3.0 - 2.0 * through).clamp(0.0, 1.0));
    for step in 0..TAIL {
        let back = |step: u8| at((through - 0.035 * f32::from(step)).max(0.0));
        let strength = 1.0 - f32::from(step) / f32::from(TAIL);
        painter.line_segment(
            [back(step), back(step + 1)],
            Stroke::new(6.0 * strength, colour.gamma_multiply(strength)),
        );
    }
    glow(painter, at(through), 20.0, colour);
    painter.circle_filled(at(through), 3.5, colour.lerp_to_gamma(TEXT, 0.6));
}

fn paint_sparks(painter: &Painter, heart: Pos2, reach: f32, colour: Color32, seed: u64) {
    const SPARKS: u64 = 10;
    for spark in 0..SPARKS {
        let way = Vec2::angled((spark as f32 + scatter(spark, seed)) * TAU / SPARKS as f32);
        let out = way * reach * (0.6 + 0.4 * scatter(spark, seed + 1));
        painter.line_segment([heart + out * 0.78, heart + out], Stroke::new(2.0, colour));
    }
}

/// The latest die that a fighter has thrown, beside it.
fn paint_die(painter: &Painter, stage: &Stage, seat: usize, spot: Spot) {
    let mut thrown = stage.script.beats.iter().filter_map(|beat| Some((beat.lands, beat.die?)));
    let begun = stage.age.saturating_add(TUMBLE);
    let Some((lands, die)) = thrown.rfind(|&(lands, die)| die.seat == seat && lands <= begun)
    else {
        return;
    };
    let side = if spot.size < 48.0 { 22.0 } else { 28.0 };
    let (digits, ink, drop) = match stage.through(lands, TUMBLE, TUMBLE) {
        Some(through) => {
            let blur = 1.0 + 98.0 * scatter(stage.age / 50, seat as u64);
            (format!("{blur:02.0}"), FAINT, 10.0 * (1.0 - through).powi(2))
        }
        None => (format!("{:02}", die.face).replace('-', "−"), die.colour, 0.0),
    };
    let centre =
        spot.heart() + vec2(-(spot.size + side) / 2.0 - 1.0, (spot.size - side) / 2.0 - 1.0 - drop);
    let face = Rect::from_center_size(centre, Vec2::splat(side));
    painter.rect(face, 5, GROUND, Stroke::new(1.0, ink), StrokeKind::Inside);
    let size = if digits.chars().count() > 2 { side / 2.0 } else { side * 0.62 };
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        digits,
        bold(size.round()),
        ink.lerp_to_gamma(TEXT, 0.35),
    );
}

/// Each move's hits rise as it lands. With no motion, the round's totals stand still.
fn paint_numbers(painter: &Painter, stage: &Stage, seat: usize, spot: Spot) {
    let beats: Vec<_> = stage.script.on(seat).collect();
    let together = |one: &&Beat, next: &&Beat| stage.is_still() || one.lands == next.lands;
    for (place, landing) in beats.chunk_by(together).enumerate() {
        let rising = stage.through(landing[0].lands, 0, AFTERGLOW);
        let Some(through) = rising.or(stage.is_still().then_some(0.0)) else { continue };
        let changes = || landing.iter().map(|beat| beat.change);
        let lost = changes().filter(|&change| change < 0).sum::<i64>().unsigned_abs();
        let gained = changes().filter(|&change| change > 0).sum::<i64>().unsigned_abs();
        let grave = landing.iter().any(|beat| beat.motion == Motion::Sparks && beat.change < 0);
        let hurt = if grave {
            GOLD
        } else if Side::of(seat) == Side::Hero {
            WARN
        } else {
            TEXT
        };
        let size = if spot.size < 48.0 { 18.0 } else { 24.0 };
        let word = landing.iter().rfind(|beat| !beat.word.is_empty() && !stage.is_still());
        let lines = [
            (lost > 0).then(|| (format!("−{}", words::count(lost)), size, hurt)),
            (gained > 0).then(|| (format!("+{}", words::count(gained)), size, GOOD)),
            word.map(|beat| (beat.word.to_owned(), 16.0, TEXT)),
        ];
        let aside = [0.2, -0.15, 0.4][place % 3] * spot.size;
        let mut at = spot.heart() + vec2(aside, -spot.size * 0.1 - 26.0 * through);
        let strength = (3.0 * (1.0 - through)).min(1.0);
        for (words, size, ink) in lines.into_iter().flatten() {
            let galley = painter.layout_no_wrap(words, bold(size), ink.gamma_multiply(strength));
            let rect = Rect::from_center_size(at, galley.size());
            painter.rect_filled(
                rect.expand2(vec2(4.0, -2.0)),
                6,
                WELL.gamma_multiply(0.75 * strength),
            );
            painter.galley(rect.min, galley, ink);
            at.y += size;
        }
    }
}
