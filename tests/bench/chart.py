"""Draws compile time against size, on logarithmic axes."""

from math import log10

Curve = list[tuple[int, float]]


def _x(worlds: float) -> int:
    return round(60 + (log10(worlds) - 3) * 160)


def _y(seconds: float) -> int:
    return round(280 - (log10(seconds) + 1) * 90)


def _text(x: int, y: int, words: str, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'


def draw(curves: dict[str, Curve]) -> str:
    parts = ['<svg xmlns="http://www.w3.org/2000/svg" width="680" height="330" '
             'font-family="sans-serif" font-size="13">',
             "<title>Compile time of Sum and Product against the number of worlds</title>",
             '<rect width="680" height="330" rx="4" fill="#fff"/>',
             _text(270, 320, "worlds", "middle")]
    for worlds in (1_000, 10_000, 100_000):
        parts += [f'<path d="M{_x(worlds)} 30V280" stroke="#d0d7de"/>',
                  _text(_x(worlds), 298, f"{worlds:,}", "middle")]
    for seconds in (0.1, 1, 10):
        parts += [f'<path d="M60 {_y(seconds)}H480" stroke="#d0d7de"/>',
                  _text(52, _y(seconds) + 4, f"{seconds} s", "end")]
    styles = [("#0969da", "none"), ("#0969da", "7 4"), ("#bc4c00", "12 3 2 3"), ("#bc4c00", "2 3")]
    for i, (name, curve) in enumerate(curves.items()):
        colour, dashes = styles[i % len(styles)]
        style = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        points = " ".join(f"{_x(worlds)},{_y(seconds)}" for worlds, seconds in curve)
        parts += [f'<polyline points="{points}" {style}/>',
                  f'<path d="M490 {50 + 22 * i}h34" {style}/>', _text(530, 54 + 22 * i, name)]
    return "\n".join([*parts, "</svg>\n"])
