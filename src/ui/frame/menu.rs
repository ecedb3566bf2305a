//! The way to each screen, at the side or along the bottom.

use egui::{
    Align2, CursorIcon, Key, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use strum::VariantArray;

use crate::{
    content::Icon,
    sim::{
        combat::CombatIntent,
        companions::Venues,
        magic::MagicIntent,
        plan::{Action, Activity, Start},
    },
    ui::{
        icon,
        place::Screen,
        play::Play,
        screens,
        theme::{BODY, CARD, FAINT, GOLD, GOOD, QUIET, RADIUS, RAISED, TARGET, TEXT, plain},
        widgets::{Hint, dialog, follow_keys, is_called, outline, paint_icon, paint_text},
    },
};

pub fn listen(ui: &Ui, play: &Play) {
    for &screen in Screen::VARIANTS {
        if is_called(ui, screen.key()) && screen.sign(play).is_some() {
            play.go(screen, |_| {});
        }
    }
    if is_called(ui, Key::M) {
        play.ask(Start(Activity::Meditate));
    }
    // A fight waits only for a player who is looking at it.
    if play.orders.turn_by_turn && !screens::is_fight_shown(play) {
        play.ask(CombatIntent::TurnByTurn(false));
    }
}

/// What waits for the player on a screen.
fn call(play: &Play, screen: Screen) -> Option<&'static str> {
    let (waits, what) = match screen {
        Screen::Board
            if play
                .apprentices
                .0
                .iter()
                .any(|&skill| play.skills.rank_progress(skill.into()).is_none()) =>
        {
            (true, "An apprentice has no more to learn.")
        }
        Screen::Board => (
            play.catalog
                .lists
                .ids()
                .any(|list| play.allows(&MagicIntent::SitExams(list, 1)).is_ok()),
            "An exam is ready.",
        ),
        Screen::Dungeons => (play.last_defeat.is_some(), "You were beaten: see why."),
        Screen::Character => (screens::has_path_to_choose(play), "You can choose a path."),
        Screen::Plan => (
            play.current.action == Action::Idle && !play.plan.steps.is_empty(),
            "The plan has ended.",
        ),
        Screen::Academy => (
            play.academy().course.is_none()
                && play.catalog.talents.ids().any(|talent| play.tutors().may_learn(talent).is_ok()),
            "You are taking no course.",
        ),
        Screen::Harbor => {
            (play.harbor().has_ship && play.harbor().away.is_none(), "The ship is in port.")
        }
        _ => return None,
    };
    waits.then_some(what)
}

fn entry(ui: &mut Ui, size: Vec2, icon: Icon, label: &str, here: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, here, label));
    let (painter, stacked) = (ui.painter(), size.y > TARGET);
    if (here && !stacked) || response.hovered() || response.has_focus() {
        let fill = if here { RAISED } else { CARD };
        painter.rect(rect, RADIUS, fill, outline(&response, fill), egui::StrokeKind::Inside);
    }
    let ink = if here { GOLD } else { QUIET.lerp_to_gamma(TEXT, 0.5) };
    let (figure, words, font) = if stacked {
        (
            rect.center() - vec2(0.0, 9.0),
            (rect.center() + vec2(0.0, 15.0), Align2::CENTER_CENTER),
            plain(14.0),
        )
    } else {
        let left = rect.left_center();
        (left + vec2(20.0, 0.0), (left + vec2(40.0, 0.0), Align2::LEFT_CENTER), plain(BODY))
    };
    paint_icon(painter, figure, icon, 22.0, ink);
    paint_text(painter, words, size.x, label, (font, ink));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Returns where the entry is, if the screen is open to the hero.
fn screen_entry(
    ui: &mut Ui,
    play: &Play,
    size: Vec2,
    screen: Screen,
    short: Option<&str>,
) -> Option<Rect> {
    let (icon, name) = screen.sign(play)?;
    let entry = entry(ui, size, icon, short.unwrap_or(&name), play.place().screen == screen);
    let rect = entry.rect;
    if entry.clicked() {
        play.go(screen, |_| {});
    }
    if let Some(what) = call(play, screen) {
        entry.hint(what);
        let corner = if size.y > TARGET {
            rect.center() + vec2(14.0, -19.0)
        } else {
            rect.min + vec2(32.0, 9.0)
        };
        ui.painter().circle_filled(corner, 4.0, GOOD);
    }
    Some(rect)
}

pub fn column(ui: &mut Ui, play: &Play) {
    egui::ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let size = vec2(ui.available_width(), TARGET);
        for &screen in Screen::VARIANTS {
            let shown = screen == play.place().screen || screen.is_relevant(play);
            let Some(rect) = shown.then(|| screen_entry(ui, play, size, screen, None)).flatten()
            else {
                continue;
            };
            let at = (rect.right_center() - vec2(10.0, 0.0), Align2::CENTER_CENTER);
            paint_text(
                ui.painter(),
                at,
                20.0,
                screen.key().name(),
                (plain(14.0), FAINT.gamma_multiply(0.7)),
            );
        }
        follow_keys(ui);
    });
}

pub fn row(ui: &mut Ui, play: &Play) {
    let size = vec2(ui.available_width() / 5.0, ui.available_height());
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.horizontal(|ui| {
        let first = [
            (Screen::City, "City"),
            (Screen::Dungeons, "Dungeons"),
            (Screen::Spellbook, "Spells"),
            (Screen::Board, "Board"),
        ];
        for (screen, label) in first {
            screen_entry(ui, play, size, screen, Some(label));
        }
        let elsewhere = first.iter().all(|&(screen, _)| screen != play.place().screen);
        if entry(ui, size, icon::HAMBURGER_MENU, "More", elsewhere).clicked() {
            play.mark(|place| place.menu_open = true);
        }
    });
}

pub fn dialog_of_screens(ui: &Ui, play: &Play) {
    if play.place().menu_open && dialog(ui.ctx(), "menu", |ui| column(ui, play), |_| {}) {
        play.mark(|place| place.menu_open = false);
    }
}
