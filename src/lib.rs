pub mod rules;
pub mod content;
