"""Rebuilds assets/fonts and src/ui/icon.rs from the icons that the content and the code name.

Run `npm install --prefix tools` and `pip install -r tools/requirements.txt` first.
"""

import json
import re
import shutil
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import SVGPath
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

ROOT = Path(__file__).resolve().parent.parent
FONTS = ROOT / "assets" / "fonts"
PACKAGES = ROOT / "tools" / "node_modules"
ALEGREYA = PACKAGES / "@expo-google-fonts" / "alegreya-sans"
CINZEL = PACKAGES / "@expo-google-fonts" / "cinzel"

ICON_SIZE = 512
WORD_SPACING = 1.35
PRIVATE_USE = 0xE000
# Heroes' names may be in accented Latin, Greek or Cyrillic.
LETTERS = "20-7E,A0-17F,218-21B,370-3FF,400-45F,490-491,1EA0-1EF9"
SIGNS = "2013-2014,2018-201E,2022,2026,2190-2193,2212,2264-2265,FFFD"


def names_in(folder: str, files: str, pattern: str) -> set[str]:
    texts = (path.read_text("utf-8") for path in (ROOT / folder).rglob(files))
    return {name for text in texts for name in re.findall(pattern, text)}


def build_text_font(source: Path, name: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    glyphs = set(font.getGlyphOrder())
    # Alegreya's default digits are old-style, which read badly in columns.
    for table in font["cmap"].tables:
        for code in range(ord("0"), ord("9") + 1):
            lining = f"{table.cmap.get(code)}.lf"
            if lining in glyphs:
                table.cmap[code] = lining
    # Its word spaces all but close up at the sizes of a screen.
    width, bearing = font["hmtx"]["space"]
    font["hmtx"]["space"] = (round(width * WORD_SPACING), bearing)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    subsetter.populate(unicodes=subset.parse_unicodes(f"{LETTERS},{SIGNS}"))
    subsetter.subset(font)
    font.save(FONTS / name)


def draw_icon(body: str) -> Glyph:
    pen = TTGlyphPen(None)
    upright = TransformPen(Cu2QuPen(pen, max_err=1.5), (1, 0, 0, -1, 0, ICON_SIZE))
    SVGPath.fromstring(f"<svg>{body}</svg>".encode()).draw(upright)
    return pen.glyph(dropImpliedOnCurves=True)


def build_icon_font(bodies: dict[str, str], codes: dict[str, int]) -> None:
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    glyphs |= {name: draw_icon(bodies[name]) for name in codes}
    builder = FontBuilder(ICON_SIZE)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({code: name for name, code in codes.items()})
    builder.setupGlyf(glyphs)
    bearings = {name: getattr(glyph, "xMin", 0) for name, glyph in glyphs.items()}
    builder.setupHorizontalMetrics({name: (ICON_SIZE, left) for name, left in bearings.items()})
    builder.setupHorizontalHeader(ascent=ICON_SIZE, descent=0)
    builder.setupNameTable({"familyName": "Skara Brae Icons", "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=ICON_SIZE, usWinAscent=ICON_SIZE)
    builder.setupPost(keepGlyphNames=False)
    builder.save(FONTS / "icons.ttf")


def build_icons() -> None:
    collection = PACKAGES / "@iconify-json" / "game-icons" / "icons.json"
    icons = json.loads(collection.read_text("utf-8"))["icons"]
    bodies: dict[str, str] = {name: icon["body"] for name, icon in icons.items()}
    constants = names_in("src", "*.rs", r"\bicon::([A-Z][A-Z0-9_]+)")
    in_code = {constant.lower().replace("_", "-"): constant for constant in sorted(constants)}
    used = names_in("assets", "*.ron", r'icon:\s*"([^"]+)"') | in_code.keys()
    if unknown := used - bodies.keys():
        raise SystemExit(f"game-icons.net has no icon named: {', '.join(sorted(unknown))}")

    # Numbered by place in the whole collection, so that adding an icon moves no other.
    codes = {name: code for code, name in enumerate(sorted(bodies), PRIVATE_USE) if name in used}
    build_icon_font(bodies, codes)
    (FONTS / "icons.txt").write_text("".join(f"{name} {code:x}\n" for name, code in codes.items()))
    header = "//! The icons that the screens name. Written by `tools/build_fonts.py`.\n\n"
    lines = (
        f"pub const {constant}: Icon = Icon('\\u{{{codes[name]:x}}}');\n"
        for name, constant in in_code.items()
    )
    module = header + "use crate::content::Icon;\n\n" + "".join(lines)
    (ROOT / "src" / "ui" / "icon.rs").write_text(module)


def main() -> None:
    build_text_font(ALEGREYA / "400Regular" / "AlegreyaSans_400Regular.ttf", "text.ttf")
    build_text_font(ALEGREYA / "700Bold" / "AlegreyaSans_700Bold.ttf", "bold.ttf")
    build_text_font(CINZEL / "600SemiBold" / "Cinzel_600SemiBold.ttf", "title.ttf")
    shutil.copy(ALEGREYA / "LICENSE_FONT", FONTS / "OFL-Alegreya-Sans.txt")
    shutil.copy(CINZEL / "LICENSE_FONT", FONTS / "OFL-Cinzel.txt")
    build_icons()


if __name__ == "__main__":
    main()
