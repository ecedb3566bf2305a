//! The city from above.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo,
    WidgetType, vec2,
};

use crate::{
    content::{District, Id},
    ui::{
        icon,
        play::Play,
        theme::{
            ARCANE, BODY, BORDER, CARD, COOL, EDGE, FAINT, GOLD, GOOD, GROUND, PANEL, QUIET,
            RADIUS, RAISED, TEXT, bold, plain,
        },
        widgets::{Hint, paint_icon, paint_text, scatter},
    },
};

const ICE: Color32 = Color32::from_rgb(0x24, 0x3a, 0x56);

pub fn show(ui: &mut Ui, play: &Play, here: Id<District>) {
    let rect = ui.available_rect_before_wrap().shrink2(vec2(4.0, 4.0)).translate(vec2(-4.0, -4.0));
    let painter = &ui.painter_at(rect);
    let at = |district: &District| {
        rect.lerp_inside(vec2(district.place.0.into(), district.place.1.into()) / 100.0)
    };
    paint_land(painter, rect, play.sky.calendar.is_night());
    let districts = &play.catalog.districts;
    let hub = districts.iter().next().map_or(rect.center(), |(_, first)| at(first));
    for (id, district) in districts.iter() {
        let road = Stroke::new(
            2.5,
            if play.requirements.may_enter(id).is_ok() {
                GOLD.gamma_multiply(0.45)
            } else {
                BORDER
            },
        );
        painter.extend(Shape::dashed_line(&[hub, at(district)], road, 7.0, 6.0));
    }
    let tower = rect.lerp_inside(vec2(0.9, 0.17));
    paint_icon(
        painter,
        tower,
        play.catalog[play.catalog.rules.finale].icon,
        56.0,
        ARCANE.gamma_multiply(0.6),
    );

    for (id, district) in districts.iter() {
        let (centre, refusal) = (at(district), play.why(play.requirements.may_enter(id)));
        let response = ui.interact(
            Rect::from_center_size(centre, vec2(72.0, 64.0)),
            ui.id().with(id),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, refusal.is_none(), &*district.name)
        });
        let lit = id == here || response.hovered() || response.has_focus();
        let (icon, ink) = match refusal {
            Some(_) => (icon::PADLOCK, FAINT),
            None => (district.icon, if lit { GOLD } else { TEXT }),
        };
        painter.circle(centre, 26.0, GROUND, Stroke::new(1.5, if lit { GOLD } else { EDGE }));
        paint_icon(painter, centre, icon, 30.0, ink);
        let name = painter.layout_no_wrap(district.name.to_string(), bold(BODY), ink);
        let plate = Align2::CENTER_TOP.anchor_size(centre + vec2(0.0, 29.0), name.size());
        let plate = plate.translate(vec2((rect.left() + 6.0 - plate.left()).max(0.0), 0.0));
        painter.rect_filled(plate.expand2(vec2(6.0, 1.0)), RADIUS, GROUND);
        painter.galley(plate.min, name, ink);
        // A small map has no room for it.
        if let Some(refusal) =
            refusal.as_ref().filter(|_| rect.width() > 700.0 && rect.height() > 400.0)
        {
            let under = (plate.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP);
            let written =
                paint_text(painter, under, rect.width() / 3.5, refusal, (plain(14.0), QUIET));
            ui.interact(written, ui.id().with((id, "shut")), Sense::hover())
                .hint("This is what keeps it shut.");
        }
        let hint = format!("{}\n{}", district.text, refusal.unwrap_or_default());
        if response.hint(hint.trim()).on_hover_cursor(CursorIcon::PointingHand).clicked() {
            super::visit(play, id);
        }
    }
}

fn paint_land(painter: &Painter, rect: Rect, night: bool) {
    painter.rect_filled(rect, RADIUS, if night { PANEL } else { RAISED });
    let ring = |centre: Pos2, size: egui::Vec2, seed: u64| -> Vec<Pos2> {
        let point = |step: u8| {
            let reach = 1.0 + 0.03 * scatter(step.into(), seed);
            centre + egui::Vec2::angled(f32::from(step) * TAU / 22.0) * size * rect.size() * reach
        };
        (0..22).map(point).collect()
    };
    let sea = ring(rect.right_bottom(), vec2(0.24, 0.56), 1);
    painter.add(Shape::convex_polygon(sea, ICE, Stroke::new(2.0, COOL.gamma_multiply(0.5))));
    let (centre, size) = (rect.lerp_inside(vec2(0.51, 0.54)), vec2(0.31, 0.44));
    let wall = ring(centre, size, 2);
    painter.add(Shape::convex_polygon(wall.clone(), CARD, Stroke::new(4.0, EDGE)));
    for &turret in wall.iter().step_by(2) {
        painter.circle(turret, 6.0, CARD, Stroke::new(2.5, EDGE));
    }

    for index in 0..420 {
        let place = rect.lerp_inside(vec2(scatter(index, 3), scatter(index, 4)));
        let from_centre = ((place - centre) / rect.size() / size).length();
        let roof = |half: f32, rise: f32| {
            vec![place + vec2(-half, 0.0), place + vec2(0.0, -rise), place + vec2(half, 0.0)]
        };
        if from_centre < 0.93 {
            painter.rect_filled(
                Rect::from_min_size(place + vec2(-5.0, 0.0), vec2(10.0, 7.0)),
                0,
                BORDER,
            );
            painter.add(Shape::convex_polygon(roof(7.0, 6.0), EDGE, Stroke::NONE));
            if night && index % 3 == 0 {
                painter.rect_filled(
                    Rect::from_min_size(place + vec2(-1.0, 2.0), vec2(2.0, 3.0)),
                    0,
                    GOLD,
                );
            }
        } else if from_centre > 1.1
            && (place.x < centre.x || place.y < rect.lerp_inside(vec2(0.0, 0.36)).y)
        {
            painter.add(Shape::convex_polygon(
                roof(6.0, 17.0),
                GOOD.lerp_to_gamma(PANEL, 0.78),
                Stroke::NONE,
            ));
        }
    }
}
