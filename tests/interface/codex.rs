//! Searching the Codex.
