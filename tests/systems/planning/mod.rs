//! The plan does what it was told, and spends only what was agreed.
