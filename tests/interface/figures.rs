//! What is shown is what is rolled.
