//! A vault in the dungeon's colour.

use std::f32::consts::PI;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use crate::ui::theme::{BORDER, PANEL, RADIUS, WELL};

const ARCH_SPACING: f32 = 134.0;

pub fn paint(painter: &Painter, whole: Rect, floor: Rect, colour: Color32) {
    let lit = |share: f32| PANEL.lerp_to_gamma(colour, share);
    painter.rect_filled(whole, RADIUS, WELL);
    let floor = floor.shrink2(vec2(1.0, 0.0)).with_max_y(floor.bottom() - f32::from(RADIUS));
    let (wall, ground) = floor.split_top_bottom_at_fraction(0.5);
    shade(painter, wall, WELL, lit(0.08));
    shade(painter, ground, lit(0.12), WELL);

    let arches = (wall.width() / ARCH_SPACING).round().max(1.0);
    let (span, stone) = (wall.width() / arches, Stroke::new(1.5, lit(0.1)));
    for arch in 0..arches as u8 {
        let (x, half) = (wall.left() + span * (f32::from(arch) + 0.5), span * 0.33);
        let spring = pos2(x, wall.top() + 12.0 + half);
        let curve = (0..=12_u8).map(|step| (f32::from(step) * PI / 12.0).sin_cos());
        let mut outline = vec![pos2(x - half, wall.bottom())];
        outline.extend(curve.map(|(rise, run)| spring - vec2(run, rise) * half));
        outline.push(pos2(x + half, wall.bottom()));
        painter.add(Shape::convex_polygon(outline, WELL.gamma_multiply(0.55), stone));
    }
    let joint = Stroke::new(1.0, WELL.gamma_multiply(0.3));
    for depth in [0.12, 0.3, 0.56] {
        painter.hline(ground.x_range(), ground.top() + ground.height() * depth, joint);
    }
    for step in -7_i8..=7 {
        let across = f32::from(step) * span / 2.0;
        let ends = [
            ground.center_top() + vec2(across, 0.0),
            ground.center_bottom() + vec2(across * 1.9, 0.0),
        ];
        painter.line_segment(ends, joint);
    }
    painter.rect_stroke(whole, RADIUS, Stroke::new(1.0, BORDER), StrokeKind::Inside);
}

fn shade(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    for (y, colour) in [(rect.top(), top), (rect.bottom(), bottom)] {
        mesh.colored_vertex(pos2(rect.left(), y), colour);
        mesh.colored_vertex(pos2(rect.right(), y), colour);
    }
    mesh.indices.extend([0, 1, 2, 1, 2, 3]);
    painter.add(mesh);
}

/// A light that fades to nothing at `radius`.
pub fn glow(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    const SIDES: u32 = 24;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for side in 0..SIDES {
        let way = egui::Vec2::angled(side as f32 * 2.0 * PI / SIDES as f32);
        mesh.colored_vertex(centre + way * radius, Color32::TRANSPARENT);
        mesh.add_triangle(0, 1 + side, 1 + (side + 1) % SIDES);
    }
    painter.add(mesh);
}
