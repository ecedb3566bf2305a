//! A hero who cannot be saved can still be taken away.
