//! A slip of the hand costs nothing.
