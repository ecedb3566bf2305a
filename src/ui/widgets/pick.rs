//! A list to pick from.

use egui::{ComboBox, PopupCloseBehavior, Response, Ui};

use super::{Guarded, Purpose, follow_keys, search};

const LONG_LIST: usize = 20;

/// A drop-down list that fills its row. A long one has a search field.
pub fn pick<T: Clone + PartialEq>(
    ui: &mut Ui,
    salt: &str,
    chosen: &mut T,
    all: impl Iterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Response {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().button_padding.y = 10.0;
        let list = ComboBox::from_id_salt(salt)
            .selected_text(name(chosen.clone()))
            .width(ui.available_width());
        let list = list.truncate().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = list.show_ui(ui, |ui| {
            let all: Vec<_> = all.collect();
            let wanted =
                (all.len() > LONG_LIST).then(|| search(ui, salt, &format!("Find a {salt}")));
            for (each, name) in all.into_iter().map(|each| (each.clone(), name(each))) {
                if wanted.as_ref().is_none_or(|wanted| wanted.finds(&[&name]))
                    && ui
                        .selectable_label(*chosen == each, &name)
                        .guarded(Purpose::once(&name))
                        .clicked()
                {
                    *chosen = each;
                    ui.close();
                }
            }
            follow_keys(ui);
        });
        // The keyboard comes back to the box when a key has closed its list.
        let closed = shown.inner.is_some() && !ComboBox::is_open(ui.ctx(), shown.response.id);
        if closed && !ui.input(|input| input.pointer.any_click()) {
            shown.response.request_focus();
        }
        shown.response
    });
    shown.inner
}
