//! Layout and tessellation of each screen, with the shipped content and with ten times as much.

use std::sync::Arc;

use egui::{Event, Key, RawInput, Rect, pos2};
use skara_brae::{
    content::{Catalog, Content, built_in_files},
    save::{Folder, Save, SaveSlots},
    sim::prelude::Snapshot,
    ui::Interface,
};

use crate::time;

const FRAMES: u32 = 20;

pub fn measure(content: &Content, name: &str, hero: &Snapshot) {
    let save = Save::new(hero.clone(), 0).to_text(content);
    for (size, content) in [("shipped", content.clone()), ("tenfold", tenfold())] {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let slots = SaveSlots::new(Folder(folder.path().into()));
        slots.import(&content, "hero.ron", save.as_bytes(), 0).expect("the save is sound");
        let (ctx, mut interface) = (egui::Context::default(), Interface::new(content, slots));
        let mut frame = |key: Option<Key>| {
            let press = |key| {
                [true, false].map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Default::default(),
                })
            };
            let screen_rect = Some(Rect::from_two_pos(pos2(0.0, 0.0), pos2(1280.0, 720.0)));
            let input = RawInput {
                screen_rect,
                events: key.into_iter().flat_map(press).collect(),
                ..Default::default()
            };
            let mut output = ctx.run_ui(input, |ui| interface.show(ui, 0));
            output.textures_delta.clear();
            ctx.tessellate(output.shapes, 1.0).len()
        };
        [None, None, Some(Key::Enter), None].into_iter().for_each(|key| _ = frame(key));
        use Key::*;
        let timed = [C, D, H, S, B, R, I, P, J, A, O, L, Y].map(|key| {
            // A forecast takes its first frames to finish.
            std::iter::once(Some(key)).chain([None; 100]).for_each(|key| _ = frame(key));
            let spent = time(|| (), |()| (0..FRAMES).map(|_| frame(None)).sum::<usize>()).0;
            format!("{} {:.2}", key.name(), spent.as_secs_f64() * 1000.0 / f64::from(FRAMES))
        });
        println!("{name}, {size} content, ms a frame by each screen's key: {}", timed.join(", "));
    }
}

/// Ten of every task, monster and spell list.
fn tenfold() -> Content {
    let mut files = built_in_files();
    let repeated = |path: &String| {
        ["tasks/", "monsters/", "lists/"].iter().any(|folder| path.starts_with(folder))
    };
    for (path, bytes) in files.clone().into_iter().filter(|(path, _)| repeated(path)) {
        for copy in 1..10 {
            let text =
                String::from_utf8_lossy(&bytes).replace("id: \"", &format!("id: \"copy{copy}_"));
            files.insert(path.replace(".ron", &format!("{copy}.ron")), text.into());
        }
    }
    Content(Arc::new(Catalog::from_files(&files).expect("copies of sound content are sound")))
}
