//! One fighter on the stage: its figure, its name and its hits.

use std::f32::consts::PI;

use egui::{Align2, Color32, Painter, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::{
    backdrop::glow,
    marks,
    ranks::{PLAQUE, Spot},
    script::{FLIGHT, Motion},
    stage::Stage,
};
use crate::{
    content::Row,
    rules::Millis,
    sim::combat::{HERO, Side},
    ui::{
        play::Play,
        theme::{BLOOD, EDGE, FAINT, GOLD, GOOD, GROUND, TEXT, WARN, WELL, bold, tint},
        widgets::{Gauge, Hint, fact, paint_icon, paint_text, quiet},
        words,
    },
};

/// How long a figure reels from a hit, and takes to fall.
const REEL: Millis = 320;
const LONGEST_LUNGE: f32 = 110.0;

/// How a figure looks at this point of the round.
pub struct Pose {
    offset: Vec2,
    /// Each from 0 to 1.
    reeling: f32,
    fallen: f32,
    hits: u32,
}

impl Pose {
    pub fn of(stage: &Stage, seat: usize, hits_before: Option<u32>) -> Self {
        let (fighter, spots) = (&stage.play.fighters[seat], &stage.ranks.spots);
        let fallen = if fighter.is_standing() { 0.0 } else { 1.0 };
        let mut pose =
            Self { offset: Vec2::ZERO, reeling: 0.0, fallen, hits: fighter.hits.current() };
        let (mut lunge, across) = (Vec2::ZERO, stage.ranks.forward.rot90());
        for beat in &stage.script.beats {
            let (is_target, since) = (beat.on == seat, stage.through(beat.lands, 0, REEL));
            match (beat.motion, spots[seat].zip(spots[beat.on])) {
                (Motion::Blow { .. }, Some((from, to))) if beat.by == Some(seat) => {
                    if let Some(through) = stage.through(beat.lands, FLIGHT, 2 * FLIGHT) {
                        let way = to.heart() - from.heart();
                        let out = (1.0 - (2.0 * through - 1.0).abs()).powi(2);
                        lunge = way.normalized() * (way.length() * 0.55).min(LONGEST_LUNGE) * out;
                    }
                }
                (Motion::Blow { lands: false } | Motion::Bolt { lands: false }, _) if is_target => {
                    let dodge = stage.through(beat.lands, REEL / 2, REEL);
                    pose.offset += across * dodge.map_or(0.0, |through| (through * PI).sin() * 9.0);
                }
                (Motion::Fall, _) if is_target && stage.age < beat.lands + REEL => {
                    pose.fallen = since.unwrap_or(0.0)
                }
                _ => {}
            }
            if let Some(since) = since.filter(|_| is_target && beat.change < 0) {
                pose.reeling = pose.reeling.max(1.0 - since);
            }
        }
        pose.offset += lunge + vec2((pose.reeling * 5.0 * PI).sin() * 6.0 * pose.reeling, 0.0);
        let changes = stage.script.on(seat).filter(|beat| beat.change != 0);
        if let Some(before) = hits_before.filter(|&before| before > 0)
            && changes.clone().any(|beat| beat.lands > stage.age)
        {
            let landed: i64 =
                changes.filter(|beat| beat.lands <= stage.age).map(|beat| beat.change).sum();
            pose.hits = (i64::from(before) + landed).clamp(0, fighter.hits.max().into()) as u32;
        }
        pose
    }
}

pub fn show(ui: &Ui, painter: &Painter, stage: &Stage, (seat, spot): (usize, Spot), pose: Pose) {
    let (play, fighter) = (stage.play, &stage.play.fighters[seat]);
    let monster = fighter.monster(play.catalog);
    let (icon, colour) = monster.map_or((play.class().icon, GOLD), |it| (it.icon, tint(it.colour)));
    let heart = spot.heart() + pose.offset;
    let (feet, stance) = (heart + vec2(0.0, spot.size * 0.46), vec2(0.55, 0.09) * spot.size);
    glow(painter, heart, spot.size * 0.95, colour.gamma_multiply(0.16 * (1.0 - pose.fallen)));
    painter.add(Shape::ellipse_filled(feet, stance, Color32::from_black_alpha(110)));
    if play.fight().is_some() && play.scene().quarry() == Some(seat) {
        painter.add(Shape::ellipse_stroke(feet, stance, Stroke::new(1.5, WARN)));
    }
    let colour = colour.lerp_to_gamma(BLOOD, 0.8 * pose.reeling).lerp_to_gamma(EDGE, pose.fallen);
    paint_icon(painter, heart, icon, spot.size, colour);

    let top = spot.rect.bottom() - PLAQUE;
    let width = (spot.rect.width() - 6.0).min(136.0);
    let at = |down: f32| egui::pos2(spot.rect.center().x, top + down);
    let ink = if pose.fallen < 1.0 { TEXT } else { FAINT };
    let (name, room) = (words::name_of(play, fighter.who()), spot.rect.width() - 4.0);
    paint_text(painter, (at(10.0), Align2::CENTER_CENTER), room, name, (bold(14.0), ink));
    paint_hits(painter, play, seat, Rect::from_center_size(at(26.0), vec2(width, 14.0)), &pose);
    if fighter.is_standing() {
        marks::show(ui, painter, play, seat, Rect::from_center_size(at(43.0), vec2(room, 18.0)));
    }
    let body = ui.interact(
        spot.rect.with_max_y(top + 33.5),
        ui.id().with(("figure", seat)),
        Sense::hover(),
    );
    body.hint_ui(|ui| describe(ui, play, seat));
}

fn paint_hits(painter: &Painter, play: &Play, seat: usize, bar: Rect, pose: &Pose) {
    let fighter = &play.fighters[seat];
    let blood = if Side::of(seat) == Side::Hero { GOOD } else { BLOOD };
    Gauge::of(pose.hits, fighter.hits.max(), blood.lerp_to_gamma(GROUND, 0.35)).paint(painter, bar);
    painter.rect_stroke(bar, 4, Stroke::new(1.0, EDGE), egui::StrokeKind::Inside);
    for phase in fighter.monster(play.catalog).into_iter().flat_map(|monster| &monster.phases) {
        let x = bar.left() + bar.width() * f32::from(phase.below) / 100.0;
        for y in [bar.top(), bar.bottom()] {
            painter.circle(egui::pos2(x, y), 2.2, GOLD, Stroke::new(1.0, WELL));
        }
    }
    let (left, most) = (words::count(pose.hits), words::count(fighter.hits.max()));
    let (hits, ink) = match pose.fallen {
        1.0.. => ("Fallen".into(), FAINT),
        _ if bar.width() < 86.0 => (left, TEXT),
        _ => (format!("{left} / {most}"), TEXT),
    };
    paint_text(
        painter,
        (bar.center(), Align2::CENTER_CENTER),
        bar.width(),
        &hits,
        (bold(13.0), ink),
    );
}

fn describe(ui: &mut Ui, play: &Play, seat: usize) {
    let (scene, fighter) = (play.scene(), &play.fighters[seat]);
    let hits = format!("{} / {} hits", fighter.hits.current(), fighter.hits.max());
    ui.spacing_mut().item_spacing.y = 1.0;
    fact(ui, words::name_of(play, fighter.who()), hits);
    let rank = match fighter.style.row {
        Row::Front => "in front",
        Row::Back if scene.is_covered(seat) => "behind, covered",
        Row::Back => "behind, with no cover",
    };
    fact(ui, "Stands", rank);
    if Side::of(seat) == Side::Foes && scene.reaches(seat, HERO) {
        fact(
            ui,
            "Its blows land on you",
            words::chance(scene.attack_odds(seat, HERO, None).success()),
        );
        fact(ui, "Its plain hit deals", words::count(scene.blow_from(seat, Some(HERO))));
    } else if Side::of(seat) == Side::Foes {
        fact(ui, "Its blows", "cannot reach you");
    }
    let weak = words::weaknesses(scene, seat);
    if !weak.is_empty() {
        fact(ui, "Weak to", weak);
    }
    if play.fight().is_some() && scene.quarry() == Some(seat) {
        ui.label(quiet("Your side's usual target."));
    }
    let states = marks::of(play, seat).into_iter().map(|mark| mark.name);
    if fighter.is_standing() && states.len() > 0 {
        ui.label(quiet(words::listed(states)));
    }
}
