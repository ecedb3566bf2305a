//! Saves, time away, content files and the commands.
