//! An id that cannot be named gives an error, and never a panic.

use skara_brae::content::{Id, Item, Talent};

use super::hamlet::{HAMLET, id};
use crate::support::CONTENT;

#[test]
fn an_id_is_neither_written_nor_read_outside_its_catalog() {
    let ore: Id<Item> = id("ore");
    assert_eq!(HAMLET.with_ids(|| ron::to_string(&ore)).unwrap(), "\"ore\"");
    let errors = [
        ron::to_string(&ore).unwrap_err().to_string(),
        ron::from_str::<Id<Item>>("\"ore\"").unwrap_err().to_string(),
        serde_json::to_string(&CONTENT.grades().next().map(|grade| (grade, ore)))
            .unwrap_err()
            .to_string(),
    ];
    for error in errors {
        assert!(error.contains("Catalog::with_ids"), "{error}");
    }
}

#[test]
fn an_id_that_only_other_content_has_is_not_written() {
    // The hamlet has fewer items, and no talents at all.
    let item = CONTENT.items.ids().next_back().unwrap();
    let talent: Id<Talent> = CONTENT.talents.ids().next().unwrap();
    for written in HAMLET.with_ids(|| [ron::to_string(&item), ron::to_string(&talent)]) {
        let error = written.unwrap_err().to_string();
        assert!(error.contains("is not in this catalog"), "{error}");
    }
}
