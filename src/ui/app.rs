//! Puts the interface in a Bevy window, with the workarounds that bevy_egui needs.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::PrimaryWindow,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiContexts, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass};
use egui::{LayerId, Ui, UiBuilder};

#[cfg(not(target_arch = "wasm32"))]
use super::last_resort::hold;
#[cfg(target_arch = "wasm32")]
use super::page::hold;
use super::{Copier, Interface, title};
use crate::{
    content::{Content, ContentSource, ContentState, Problems},
    save::{SaveSlots, wall_clock},
};

/// The time between frames when nothing is touched, in focus and out of it.
const WATCHED: Duration = Duration::from_millis(100);
pub(super) const UNWATCHED: Duration = Duration::from_secs(1);

/// Opens the window, and plays until it closes.
pub fn run(source: ContentSource, slots: SaveSlots) -> AppExit {
    let window = Window {
        title: "Skara Brae".into(),
        resolution: (1280, 720).into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    // The interface is asked first, since the hero may not be saved.
    let window =
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    let mut app = App::new();
    #[cfg(target_arch = "wasm32")]
    super::canvas::add_plugins(&mut app, window, source);
    #[cfg(not(target_arch = "wasm32"))]
    super::window::add_plugins(&mut app, window, source);
    app.add_plugins(EguiPlugin::default())
        .insert_resource(WinitSettings {
            focused_mode: UpdateMode::reactive_low_power(WATCHED),
            unfocused_mode: UpdateMode::reactive_low_power(UNWATCHED),
        })
        .insert_non_send(slots)
        .add_systems(OnEnter(ContentState::Ready), open_interface)
        .add_systems(
            PreUpdate,
            let_egui_sleep
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(EguiPrimaryContextPass, draw)
        .run()
}

/// Plays on the page's canvas, with the built-in content and the browser's storage.
#[cfg(target_arch = "wasm32")]
pub fn run_in_browser() {
    super::page::connect();
    run(ContentSource::BuiltIn, SaveSlots::new(crate::save::BrowserStorage));
}

pub(super) fn open_interface(world: &mut World) {
    let (content, slots) = (world.resource::<Content>(), world.non_send::<SaveSlots>());
    let interface = Interface::new(content.clone(), slots.clone());
    world.insert_non_send(interface);
}

/// bevy_egui reports the modifier keys on every frame, and egui answers any event with a redraw.
fn let_egui_sleep(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
        _ => true,
    });
}

fn draw(
    mut contexts: EguiContexts,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    interface: Option<NonSendMut<Interface>>,
    state: Res<State<ContentState>>,
    problems: Res<Problems>,
    mut copier: Local<Copier>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
    let mut ui = Ui::new(ctx.clone(), "viewport".into(), whole);
    let caption = match interface {
        Some(mut interface) => {
            let wall = wall_clock();
            interface.show(&mut ui, wall);
            copier.renew(ctx, interface.session(), wall, hold);
            interface.caption()
        }
        None if *state.get() == ContentState::Failed => {
            title::show_problems(&mut ui, &problems);
            "Skara Brae: the content has faults".into()
        }
        None => {
            ctx.request_repaint();
            return Ok(());
        }
    };
    if window.title != caption {
        window.title = caption;
    }
    Ok(())
}
