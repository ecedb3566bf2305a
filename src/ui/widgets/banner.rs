//! A painted skyline that follows the hour and the weather.

use std::f32::consts::PI;

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::paint_text;
use crate::{
    content::Skyline,
    ui::{
        settings::Settings,
        theme::{ARCANE, BODY, GOOD, GROUND, TEXT, display, plain},
    },
};

const SNOW: Color32 = Color32::from_rgb(0xb4, 0xc4, 0xde);
const LAMP: Color32 = Color32::from_rgb(0xf6, 0xc8, 0x60);
/// The sky's top and horizon at midnight, at twilight and at noon.
const SKIES: [[Color32; 2]; 3] = [
    [Color32::from_rgb(0x11, 0x18, 0x30), Color32::from_rgb(0x30, 0x40, 0x68)],
    [Color32::from_rgb(0x24, 0x25, 0x4c), Color32::from_rgb(0x9c, 0x60, 0x62)],
    [Color32::from_rgb(0x34, 0x52, 0x7c), Color32::from_rgb(0x7e, 0x9a, 0xb8)],
];

#[derive(Clone, Copy)]
pub struct Scenery {
    pub skyline: Skyline,
    pub hour: f32,
    /// Up to 100.
    pub snow: u8,
    /// While Mangar lives, his window is lit and the roofs are white.
    pub winter: bool,
    /// Varies the buildings.
    pub seed: u64,
}

/// A number from 0 to 1 that is always the same for the same two numbers.
pub fn scatter(index: u64, seed: u64) -> f32 {
    (xxhash_rust::xxh3::xxh3_64_with_seed(&index.to_le_bytes(), seed) >> 40) as f32 / 16_777_216.0
}

/// The scenery with a name over it. Returns where it is.
pub fn banner(ui: &mut Ui, scenery: Scenery, name: &str, words: &str) -> Rect {
    let narrow = ui.available_width() < 500.0;
    let size = vec2(ui.available_width(), if narrow { 76.0 } else { 104.0 });
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    scenery.paint(ui, rect);
    let (at, room) = (|y| (rect.min + vec2(16.0, y), Align2::LEFT_TOP), rect.width() - 32.0);
    paint_text(ui.painter(), at(10.0), room, name, (display(27.0), TEXT));
    if !narrow {
        paint_text(ui.painter(), at(45.0), room, words, (plain(BODY), TEXT));
    }
    rect
}

impl Scenery {
    pub fn paint(self, ui: &Ui, rect: Rect) {
        let painter = &ui.painter_at(rect);
        // The sun's height, from −1 at one in the morning to 1 at one in the afternoon.
        let sun = ((self.hour - 7.0) / 12.0 * PI).sin();
        let towards = SKIES[if sun < 0.0 { 0 } else { 2 }];
        let [top, horizon] = [0, 1]
            .map(|part| SKIES[1][part].lerp_to_gamma(towards[part], (sun.abs() * 3.0).min(1.0)));
        let mut sky = Mesh::default();
        for (y, colour) in [(rect.top(), top), (rect.bottom(), horizon)] {
            sky.colored_vertex(pos2(rect.left(), y), colour);
            sky.colored_vertex(pos2(rect.right(), y), colour);
        }
        sky.indices.extend([0, 1, 2, 1, 2, 3]);
        painter.add(sky);

        let unit = (rect.height() / 140.0).clamp(0.55, 2.2);
        let arc = (self.hour - 7.0).rem_euclid(12.0) / 12.0;
        let light = rect.lerp_inside(vec2(0.7 + 0.26 * arc, 0.62 - 0.38 * sun.abs()));
        let colour = if sun < 0.0 { Color32::from_rgb(0xde, 0xe8, 0xf6) } else { LAMP };
        // On a phone it would rise behind the words.
        if rect.width() > 600.0 {
            painter.circle_filled(light, 23.0 * unit, colour.gamma_multiply(0.12));
            painter.circle_filled(light, 12.0 * unit, colour);
        }

        let far = horizon.lerp_to_gamma(GROUND, 0.45);
        self.paint_tower(
            painter,
            pos2(rect.lerp_inside(vec2(0.9, 0.0)).x, rect.bottom()),
            unit,
            far,
        );
        for (row, fill, lift) in [(1, far, 13.0), (2, GROUND, 0.0)] {
            let (mut x, mut index) = (rect.left() - 10.0, 0);
            while x < rect.right() {
                let dice = |salt: u64| scatter(index * 8 + salt, self.seed * 4 + row);
                let size = vec2(26.0 + 24.0 * dice(0), lift + 9.0 + 13.0 * dice(1)) * unit;
                let body = Align2::LEFT_BOTTOM.anchor_size(pos2(x, rect.bottom()), size);
                let cover = if self.winter { SNOW } else { GOOD.lerp_to_gamma(GROUND, 0.3) };
                let rime = Stroke::new(1.3 * unit, cover.lerp_to_gamma(fill, lift / 20.0 + 0.1));
                self.paint_building(painter, body, dice(2), fill, rime);
                if lift == 0.0 && sun < 0.3 && dice(3) < 0.6 && self.skyline != Skyline::Pines {
                    let window =
                        body.center_top() + vec2((dice(4) - 0.5) * size.x * 0.4, 6.0 * unit);
                    painter.rect_filled(
                        Rect::from_center_size(window, vec2(3.5, 5.5) * unit),
                        0,
                        LAMP,
                    );
                }
                (x, index) = (body.right() - 2.0, index + 1);
            }
        }
        let still = Settings::get().reduced_motion;
        self.paint_snow(painter, rect, if still { 0.0 } else { ui.input(|input| input.time) });
    }

    fn paint_tower(self, painter: &Painter, foot: Pos2, unit: f32, far: Color32) {
        let at = |x: f32, y: f32| foot + vec2(x, -y) * unit * 1.3;
        let outline =
            vec![at(-11.0, 0.0), at(-8.0, 72.0), at(0.0, 94.0), at(8.0, 72.0), at(11.0, 0.0)];
        let stone = far.lerp_to_gamma(Color32::from_rgb(0x1c, 0x14, 0x38), 0.6);
        painter.add(Shape::convex_polygon(outline, stone, Stroke::NONE));
        if self.winter {
            painter.circle_filled(at(0.0, 64.0), 8.0 * unit, ARCANE.gamma_multiply(0.12));
            painter.rect_filled(Rect::from_two_pos(at(-2.0, 61.0), at(2.0, 68.0)), 1, ARCANE);
        }
    }

    fn paint_building(self, painter: &Painter, body: Rect, kind: f32, fill: Color32, rime: Stroke) {
        let at = |x: f32, y: f32| body.center_top() + vec2(x, -y) * body.width();
        let roof = |outline: Vec<Pos2>| {
            painter.add(Shape::convex_polygon(outline.clone(), fill, Stroke::NONE));
            painter.line(outline, rime);
        };
        let wall = |half: f32, y: f32| {
            painter.rect_filled(Rect::from_two_pos(at(-half, y), at(half, -2.0)), 0, fill);
        };
        match self.skyline {
            Skyline::Pines => {
                for tier in [0.0, 0.3, 0.55] {
                    let (half, foot) = (0.5 - tier * 0.45, tier - 0.4);
                    roof(vec![at(-half, foot), at(0.0, foot + 0.55), at(half, foot)]);
                }
                wall(0.6, -0.38);
            }
            Skyline::Towers if kind < 0.4 => {
                wall(0.5, -0.1);
                wall(0.24, 0.3);
                roof(vec![at(-0.3, 0.28), at(0.0, 0.66), at(0.3, 0.28)]);
            }
            Skyline::Domes if kind < 0.6 => {
                wall(0.5, 0.0);
                let curve = (0..=10_u8).map(|step| (f32::from(step) * PI / 10.0).sin_cos());
                roof(curve.map(|(rise, run)| at(-0.42 * run, 0.42 * rise - 0.02)).collect());
                painter.line_segment([at(0.0, 0.4), at(0.0, 0.6)], rime);
            }
            Skyline::Masts if kind < 0.7 => {
                let spar = Stroke::new(rime.width * 1.5, fill);
                painter.line_segment([at(0.0, -0.2), at(0.0, 0.9)], spar);
                for (half, y) in [(0.3, 0.35), (0.2, 0.62)] {
                    painter.line_segment([at(-half, y), at(half, y)], rime);
                }
                roof(vec![at(-0.3, -1.0), at(-0.52, 0.0), at(0.52, 0.0), at(0.3, -1.0)]);
            }
            Skyline::Stalls if kind < 0.6 => {
                wall(0.42, 0.0);
                roof(vec![at(-0.52, -0.02), at(-0.34, 0.16), at(0.34, 0.16), at(0.52, -0.02)]);
            }
            _ => {
                wall(0.5, 0.0);
                roof(vec![at(-0.53, -0.03), at(0.0, 0.3), at(0.53, -0.03)]);
            }
        }
    }

    fn paint_snow(self, painter: &Painter, rect: Rect, seconds: f64) {
        let flakes = (f32::from(self.snow) * rect.area() / 60_000.0).min(300.0) as u64;
        for flake in 0..flakes {
            let pace = 4.0 + 8.0 * scatter(flake, 1);
            let moved = |seed, pace: f32, length: f32| {
                let start = f64::from(scatter(flake, seed) * length);
                ((start + seconds * f64::from(pace)) % f64::from(length)) as f32
            };
            let drift = pace * f32::from(self.snow) / 90.0;
            let at = rect.min + vec2(moved(2, drift, rect.width()), moved(3, pace, rect.height()));
            painter.circle_filled(at, 0.5 + pace / 12.0, SNOW.gamma_multiply(0.55));
        }
    }
}
