//! The icons that the screens name. Written by `tools/build_fonts.py`.

use crate::content::Icon;

