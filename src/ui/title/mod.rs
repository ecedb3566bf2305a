//! The title screen: saved heroes, a new one, and the credits.

mod ageing;
mod creation;
mod heroes;

use egui::{Align2, Area, CentralPanel, Frame, Key, Rect, Ui, UiBuilder, vec2};

use super::{files::Files, icon, words};
use crate::{
    content::{Content, Problems, Skyline},
    save::{Listing, Save, SaveSlots, Session},
    ui::{
        theme::{BLOOD, FAINT, GAP, GOLD, GROUND, TEXT, display, plain, ready},
        widgets::{
            Button, Scenery, card, glyph, heading, line, paint_text, quiet, scrolling, text,
        },
    },
};

pub const CREDITS: &str = "Icons by Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0). \
    Cinzel by Natanael Gama and Alegreya Sans by Juan Pablo del Peral (SIL Open Font License 1.1). \
    Skara Brae is not affiliated with the games that inspired it.";

pub struct Title {
    content: Content,
    slots: SaveSlots,
    heroes: Vec<Listing>,
    /// The result of the last thing that was tried.
    pub news: Option<String>,
    newcomer: Option<creation::Newcomer>,
    managed: Option<heroes::Managed>,
    ageing: Option<ageing::Ageing>,
}

impl Title {
    pub fn new(content: &Content, slots: &SaveSlots) -> Self {
        let (content, slots) = (content.clone(), slots.clone());
        let mut title = Self {
            content,
            slots,
            heroes: Vec::new(),
            news: None,
            newcomer: None,
            managed: None,
            ageing: None,
        };
        title.read_heroes();
        title
    }

    /// Those already listed keep their places, so that no control moves under the pointer.
    fn read_heroes(&mut self) {
        let (slots, content) = (&self.slots, &self.content);
        let all = || std::io::Result::Ok([slots.list(content)?, slots.deleted(content)?]);
        let mut heroes: Vec<_> = match all() {
            Ok(all) => all.into_iter().flatten().collect(),
            Err(error) => {
                self.news = Some(format!("Saved heroes cannot be read: {error}."));
                Vec::new()
            }
        };
        heroes.sort_by_key(|hero| self.heroes.iter().position(|listed| listed.key == hero.key));
        (self.heroes, self.managed) = (heroes, None);
    }

    pub fn import(&mut self, file: &str, bytes: &[u8], wall: u64) {
        self.news = Some(match self.slots.import(&self.content, file, bytes, wall) {
            Ok(_) => format!("{file} is imported."),
            Err(error) => format!("Nothing was imported. {error}"),
        });
        self.newcomer = None;
        self.read_heroes();
    }

    /// Returns the hero to play, once one is chosen.
    pub fn show(&mut self, ui: &mut Ui, files: &mut Files, wall: u64) -> Option<Session> {
        if let Some(ageing) = &mut self.ageing {
            let hero = ui.push_id("ageing", |ui| ageing.show(ui)).inner?;
            return Some(Session::adopt(&self.content, &self.slots, Save::new(hero, wall), wall));
        }
        if self.heroes.is_empty() && self.newcomer.is_none() {
            self.newcomer = Some(creation::Newcomer::new(&self.content, wall));
        }
        let mut session = None;
        stage(ui, |ui| {
            if let Some(news) = &self.news {
                tell(ui, news);
            }
            session = match &mut self.newcomer {
                Some(newcomer) => match (newcomer.show(ui, &self.content), newcomer.playtest_age) {
                    (false, _) => None,
                    (true, None) => Some(Session::create(
                        &self.content,
                        &self.slots,
                        &newcomer.name,
                        newcomer.class,
                        wall,
                    )),
                    (true, Some(age)) => {
                        self.ageing = Some(ageing::Ageing::new(&self.content, newcomer, age, wall));
                        None
                    }
                },
                None => self.show_heroes(ui, files, wall),
            };
            ui.add_space(GAP);
            ui.horizontal_wrapped(|ui| {
                let other = if self.newcomer.is_some() { "Saved heroes" } else { "New hero" };
                if !self.heroes.is_empty() && Button::new(other).key(Key::N).fitted().show(ui) {
                    let new = creation::Newcomer::new(&self.content, wall);
                    self.newcomer = self.newcomer.is_none().then_some(new);
                }
                if Button::new("Import a hero").key(Key::I).fitted().show(ui) {
                    files.import();
                }
                if let Some(newcomer) = &mut self.newcomer {
                    newcomer.offer_playtest(ui);
                }
            });
            ui.label(quiet(CREDITS).color(FAINT));
        });
        session
    }
}

/// Over the sky, where its coming and going moves nothing.
fn tell(ui: &Ui, news: &str) {
    let area = Area::new("news".into()).interactable(false).fade_in(false);
    let above = egui::pos2(ui.max_rect().left(), sky(ui.ctx().content_rect()).bottom());
    let width = ui.available_width();
    area.pivot(Align2::LEFT_BOTTOM).fixed_pos(above).show(ui.ctx(), |ui| {
        ui.set_width(width);
        card(ui, |ui| line(ui, [glyph(icon::INFO, 18.0, GOLD), text(news)]));
    });
}

fn sky(whole: Rect) -> Rect {
    whole.with_max_y(whole.top() + (whole.height() * 0.27).min(300.0))
}

/// The city at night, over one column of contents.
pub fn stage(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::default().frame(Frame::new().fill(GROUND)).show(ui, |ui| {
        let whole = ui.max_rect();
        let sky = sky(whole);
        Scenery { skyline: Skyline::Towers, hour: 23.5, snow: 45, winter: true, seed: 1 }
            .paint(ui, sky);
        let at = |y| (sky.lerp_inside(vec2(0.5, y)), Align2::CENTER_CENTER);
        let size = (sky.width() / 9.0).min(56.0);
        paint_text(ui.painter(), at(0.24), sky.width(), "Skara Brae", (display(size), TEXT));
        let motto = "Mangar holds the city in winter. Practise.";
        paint_text(ui.painter(), at(0.46), sky.width(), motto, (plain(18.0), TEXT));

        let half = (whole.width() / 2.0 - 10.0).min(400.0);
        let column = Rect::from_x_y_ranges(
            whole.center().x - half..=whole.center().x + half,
            sky.bottom() + GAP..=whole.bottom(),
        );
        scrolling(&mut ui.new_child(UiBuilder::new().max_rect(column)), "stage", contents);
    });
}

pub fn show_problems(ui: &mut Ui, problems: &Problems) {
    if !ready(ui.ctx()) {
        return;
    }
    stage(ui, |ui| {
        card(ui, |ui| {
            heading(
                ui,
                icon::CANCEL,
                BLOOD,
                "The content has faults",
                words::several(problems.0.len() as u64, "fault"),
            );
            ui.label(quiet("No save has been touched. Put these right and start again."));
            problems.0.iter().for_each(|problem| drop(ui.label(text(problem))));
        })
    });
}
