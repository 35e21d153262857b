#!/usr/bin/env python3
"""Makes emblems.ttf from the icons named in emblems.txt.

    pip install fonttools
    npm pack @iconify-json/game-icons@1.2.4 && tar xzf iconify-json-game-icons-1.2.4.tgz
    src/build/emblems.py package/icons.json
"""
import json
import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib import SVGPath

FOLDER = Path(__file__).parents[1] / "main/resources/flashover/audience"
FIRST_CHARACTER = 0xE000
EM, DESCENT = 1024, 128


def glyph(body):
    pen = TTGlyphPen(None)
    # An icon is 512 units square, and its y axis points down.
    drawing = SVGPath.fromstring(f"<svg>{body}</svg>", transform=(2, 0, 0, -2, 0, EM - DESCENT))
    drawing.draw(Cu2QuPen(pen, 1))
    return pen.glyph()


icons = json.loads(Path(sys.argv[1]).read_text())["icons"]
lines = (FOLDER / "emblems.txt").read_text().splitlines()
names = [line.split(":")[0] for line in lines if line and not line.startswith("#")]
glyphs = {".notdef": TTGlyphPen(None).glyph()} | {name: glyph(icons[name]["body"]) for name in names}

font = FontBuilder(EM)
font.setupGlyphOrder(list(glyphs))
font.setupCharacterMap(dict(enumerate(names, FIRST_CHARACTER)))
font.setupGlyf(glyphs)
font.setupHorizontalMetrics({name: (EM, getattr(it, "xMin", 0)) for name, it in glyphs.items()})
font.setupHorizontalHeader(ascent=EM - DESCENT, descent=-DESCENT)
font.setupNameTable({
    "copyright": "Icons from https://game-icons.net, under CC BY 3.0",
    "familyName": "Flashover Emblems",
    "styleName": "Regular",
    "fullName": "Flashover Emblems",
    "psName": "FlashoverEmblems",
})
font.setupOS2(sTypoAscender=EM - DESCENT, sTypoDescender=-DESCENT, usWinAscent=EM - DESCENT, usWinDescent=DESCENT, fsType=0)
font.setupPost()
font.save(FOLDER / "emblems.ttf")
