//! A page's lines as sentences, each with how often it was followed. One at a time is open.

use egui::{
    Align2, CursorIcon, Frame, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, WidgetType,
    pos2, text::LayoutJob, vec2,
};

use super::{super::comparison::boss_of, line, vocabulary::Vocabulary};
use crate::{
    content::{Catalog, Icon, MOST_TACTICS, Move, Role, Tactic, When},
    sim::combat::{LineId, Tactics},
    ui::{
        choices::Choices,
        forecasts::{FloorId, Ground},
        icon,
        place::Page,
        play::Play,
        theme::{
            BORDER, CARD, EDGE, FAINT, GOLD, LATER, PANEL, QUIET, RADIUS, RAISED, SMALL, SOONER,
            TARGET, TEXT, bold, plain,
        },
        widgets::{
            Button, Guarded, Hint, Purpose, joined, outline, paint_icon, paint_text, quiet, small,
        },
        words,
    },
    workbench::Forecast,
};

/// The width of a column of figures.
const COLUMN: f32 = 46.0;
const HOW_OFTEN: &str = "The share of the forecast's rounds in which a line was followed.";

/// What is done to a line as a whole.
#[derive(Clone, Copy)]
enum Handling {
    Toggle,
    MoveTo(usize),
    Remove,
}

/// Lines that are only to be read.
pub fn sentences(ui: &mut Ui, play: &Play, lines: &[Tactic]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for line in lines {
            ui.label(sentence(ui, play.catalog, line))
                .hint("The first line that applies, and would do some good, is followed.");
        }
    });
}

fn sentence(ui: &Ui, catalog: &Catalog, line: &Tactic) -> LayoutJob {
    let when = quiet(format!("{}:", words::when(catalog, &line.when)));
    joined(ui, [when, small(words::aimed_order(catalog, line)).font(bold(SMALL))])
}

/// Returns the topic of a change to the open line.
pub fn show(
    ui: &mut Ui,
    play: &Play,
    floor: FloorId,
    page: Page,
    lines: &mut Vec<Tactic>,
) -> Option<egui::Id> {
    let (held, open) = (lines.clone(), play.place().line.filter(|&open| open < lines.len()));
    let (choices, mut grounds) = (Choices::of(play), vec![("Floor", Ground::Floor(floor))]);
    grounds.extend(boss_of(play.catalog, floor).map(|_| ("Boss", Ground::LastRoom(floor))));
    let forecasts: Vec<_> =
        grounds.iter().map(|it| (it.1, play.forecasts.of(it.1, &choices))).collect();
    let (mut added, mut handled) = (false, None);
    ui.horizontal(|ui| {
        let full = (lines.len() >= MOST_TACTICS).then(|| format!("No more than {MOST_TACTICS}"));
        added = Button::primary("Add a line").fitted().refused(full).show(ui);
        let usual = usual_lines(play, page);
        if let Some(usual) = usual.filter(|usual| offer_reset(ui, usual == lines)) {
            *lines = usual;
            play.mark(|place| place.line = None);
        }
        let (rect, heads) =
            ui.allocate_exact_size(vec2(ui.available_width(), TARGET), Sense::hover());
        let names = grounds.iter().map(|&(name, _)| (name.to_owned(), QUIET));
        columns(ui, rect.right_bottom() - vec2(0.0, 8.0), names.collect());
        heads.hint(HOW_OFTEN);
    });
    if *lines != held {
        return None;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (index, tactic) in lines.iter_mut().enumerate() {
            let id = line_id(&choices, page, index);
            let shares = forecasts.iter().map(|&(ground, it)| share(ground, it, id)).collect();
            if row(ui, play, (index, tactic), open == Some(index), shares) {
                handled = Some((index, Handling::Toggle));
            }
            if open == Some(index) {
                let words = Vocabulary::of(play, floor, page);
                let handling = opened(ui, play, &words, (index, held.len()), tactic);
                handled = handling.map(|handling| (index, handling)).or(handled);
            }
        }
    });
    let topic = Some(egui::Id::new(("line of", page)));
    let leave_open = |line| play.mark(|place| place.line = line);
    match handled {
        _ if added => {
            play.end_edit();
            lines.insert(0, Tactic::new(When::HitsBelow(50), Move::Best(Role::Heal)));
            leave_open(Some(0));
        }
        Some((index, Handling::Toggle)) => {
            play.end_edit();
            leave_open(Some(index).filter(|_| open != Some(index)));
        }
        Some((index, Handling::MoveTo(other))) => {
            lines.swap(index, other);
            leave_open(Some(other));
        }
        Some((index, Handling::Remove)) => {
            lines.remove(index);
            leave_open(None);
            return None;
        }
        None => {}
    }
    topic.filter(|_| *lines != held)
}

/// What the class and path, or the hireling, come with.
fn usual_lines(play: &Play, page: Page) -> Option<Vec<Tactic>> {
    let class = Tactics(play.class().tactics.clone());
    match (page, play.bearing.path) {
        (Page::Everyday, Some(path)) => Some(class.with_path(None, &play.catalog[path])),
        (Page::Everyday, None) => Some(class.0),
        (Page::Member(who), _) => Some(play.catalog[who].tactics.clone()),
        (Page::Set(_), _) => None,
    }
}

fn offer_reset(ui: &mut Ui, unchanged: bool) -> bool {
    let reset =
        Button::new("Reset").fitted().hint("Brings back the lines that this page began with.");
    reset.refused(unchanged.then(|| "Nothing is changed".into())).show(ui)
}

fn line_id(choices: &Choices, page: Page, line: usize) -> LineId {
    match page {
        Page::Everyday => LineId { set: None, line },
        Page::Set(place) => LineId { set: Some(place), line },
        Page::Member(who) => {
            LineId::of_member(choices.company.iter().take_while(|it| it.who != who).count(), line)
        }
    }
}

type Cell = (String, egui::Color32);

fn share(ground: Ground, forecast: Option<&Forecast>, line: LineId) -> Cell {
    let rough = forecast.is_some_and(|forecast| ground.is_rough(forecast));
    match forecast.map(|forecast| (forecast.followed.of(line), forecast.tally.rounds)) {
        None => ("…".into(), FAINT),
        Some((0, _)) if rough => ("…".into(), FAINT),
        Some((0, _)) => ("never".into(), FAINT),
        Some((times, rounds)) => (
            words::chance(f64::from(times) / rounds.max(1) as f64),
            if rough { FAINT } else { TEXT },
        ),
    }
}

fn columns(ui: &Ui, right: egui::Pos2, cells: Vec<Cell>) {
    for (place, (words, colour)) in cells.into_iter().rev().enumerate() {
        let at = (right - vec2(10.0 + COLUMN * place as f32, 0.0), Align2::RIGHT_CENTER);
        paint_text(ui.painter(), at, COLUMN, &words, (plain(SMALL), colour));
    }
}

/// True when pressed.
fn row(
    ui: &mut Ui,
    play: &Play,
    (index, line): (usize, &Tactic),
    open: bool,
    cells: Vec<Cell>,
) -> bool {
    let mut job = sentence(ui, play.catalog, line);
    job.wrap.max_width = ui.available_width() - 52.0 - COLUMN * cells.len() as f32;
    let galley = ui.painter().layout_job(job);
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), TARGET.max(galley.size().y + 14.0)));
    let response = ui.interact(rect, egui::Id::new(("tactic", index)), Sense::click());
    let response = response.guarded(Purpose::once((index, galley.text())));
    let label = format!("Line {}. {}", index + 1, galley.text());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, open, &label));
    let fill = if open || response.hovered() { RAISED } else { CARD };
    let edge = outline(&response, if open { GOLD } else { BORDER });
    ui.painter().rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
    let (mark, ink) = (icon_of(play.catalog, line.order), if open { GOLD } else { QUIET });
    paint_icon(ui.painter(), rect.left_center() + vec2(20.0, 0.0), mark, 20.0, ink);
    let top = rect.center().y - galley.size().y / 2.0;
    ui.painter().galley(pos2(rect.left() + 38.0, top), galley, TEXT);
    columns(ui, rect.right_center(), cells);
    let response =
        response.hint(format_args!("Press to edit it. At the right: {}", HOW_OFTEN.to_lowercase()));
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

fn icon_of(catalog: &Catalog, order: Move) -> Icon {
    match order {
        Move::Strike => icon::CROSSED_SWORDS,
        Move::Flee => icon::RUN,
        Move::Focus => icon::BRAIN,
        Move::Best(Role::Heal) => icon::HEARTS,
        Move::Best(_) => icon::SPELL_BOOK,
        Move::Cast(spell) => words::of_spell(catalog, spell).icon,
        Move::Use(item) => catalog[item].icon,
        Move::Do(ability) => catalog[ability].icon,
    }
}

fn opened(
    ui: &mut Ui,
    play: &Play,
    words: &Vocabulary,
    (index, count): (usize, usize),
    tactic: &mut Tactic,
) -> Option<Handling> {
    let frame = Frame::new().fill(PANEL).stroke(Stroke::new(1.0, EDGE)).corner_radius(RADIUS);
    let mut handling = None;
    // Its id stays as the line moves, so that the keyboard does too.
    ui.scope_builder(UiBuilder::new().id(egui::Id::new("open tactic")), |ui| {
        frame.inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            line::edit(ui, play, words, tactic);
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                let moved = |mark, name, stuck: bool| {
                    Button::square(mark, name).refused(stuck.then(|| "It can go no further".into()))
                };
                let buttons = [
                    (
                        moved(SOONER, "Sooner", index == 0),
                        Handling::MoveTo(index.saturating_sub(1)),
                    ),
                    (moved(LATER, "Later", index + 1 == count), Handling::MoveTo(index + 1)),
                    (Button::square(icon::TRASH_CAN, "Remove the line"), Handling::Remove),
                    (Button::new("Done").fitted(), Handling::Toggle),
                ];
                for (button, wanted) in buttons {
                    handling = button.show(ui).then_some(wanted).or(handling);
                }
            });
        });
    });
    handling
}
