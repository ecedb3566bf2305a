//! Paints egui on the page's canvas, in place of Bevy's renderer.

use std::sync::Arc;

use bevy::{
    a11y::AccessibilityPlugin, camera::RenderTargetInfo, input::InputPlugin, prelude::*,
    time::TimePlugin, winit::WinitPlugin,
};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, EguiRenderOutput};
use egui_glow::{Painter, glow};
use web_sys::{Document, HtmlCanvasElement, wasm_bindgen::JsCast};

use crate::content::{ContentPlugin, ContentSource};

struct Canvas {
    page: Document,
    element: HtmlCanvasElement,
    painter: Painter,
}

/// Only those that the page needs. The rest of Bevy's usual set would add to the download.
pub fn add_plugins(app: &mut App, window: WindowPlugin, source: ContentSource) {
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, InputPlugin)).add_plugins((
        window,
        AccessibilityPlugin,
        ContentPlugin(source),
        WinitPlugin::default(),
    ));
    let canvas = Canvas::find().expect("the page has a canvas with WebGL 2");
    app.insert_non_send(canvas)
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Camera::default()))
        .add_systems(PreUpdate, measure.before(EguiPreUpdateSet::InitContexts))
        .add_systems(PostUpdate, paint.after(EguiPostUpdateSet::ProcessOutput));
}

impl Canvas {
    fn find() -> Option<Self> {
        let page = web_sys::window()?.document()?;
        let element: HtmlCanvasElement = page.get_element_by_id("game")?.dyn_into().ok()?;
        let context = element.get_context("webgl2").ok()??.dyn_into().ok()?;
        #[expect(clippy::arc_with_non_send_sync, reason = "the painter asks for an Arc")]
        let context = Arc::new(glow::Context::from_webgl2_context(context));
        Some(Self { page, element, painter: Painter::new(context, "", None, false).ok()? })
    }
}

/// bevy_egui reads the screen's size from the camera, where the renderer would have put it.
fn measure(canvas: NonSend<Canvas>, window: Single<&Window>, mut camera: Single<&mut Camera>) {
    let (element, scale_factor) = (&canvas.element, window.scale_factor());
    let points = IVec2::new(element.client_width(), element.client_height()).as_vec2();
    let physical_size = (points * scale_factor).round().as_uvec2().max(UVec2::ONE);
    if UVec2::new(element.width(), element.height()) != physical_size {
        element.set_width(physical_size.x);
        element.set_height(physical_size.y);
    }
    camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
}

fn paint(
    mut canvas: NonSendMut<Canvas>,
    window: Single<Ref<Window>>,
    frame: Single<(&mut EguiRenderOutput, &EguiOutput)>,
) {
    let (Canvas { page, element, painter }, (mut drawn, output)) =
        (&mut *canvas, frame.into_inner());
    let size = [element.width(), element.height()];
    let EguiRenderOutput { paint_jobs, textures_delta } = &mut *drawn;
    painter.paint_and_update_textures(size, output.pixels_per_point, paint_jobs, textures_delta);
    if !paint_jobs.is_empty() {
        page.get_element_by_id("loading").inspect(|loading| loading.remove());
    }
    if window.is_changed() {
        page.set_title(&window.title);
    }
}
