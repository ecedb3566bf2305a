//! Teachers, books and research.

mod books;
mod research;
mod teachers;

use super::Tab;

pub const TABS: &[Tab] =
    &[("Teachers", teachers::show), ("Books", books::show), ("Research", research::show)];
