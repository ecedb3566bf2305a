//! The rules: dice, skills, the city, magic and combat.
