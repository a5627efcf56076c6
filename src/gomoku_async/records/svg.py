from xml.sax.saxutils import escape

from gomoku_async.records.drawing import WOOD, Disc, Label, Line, Shape, extent, shapes
from gomoku_async.records.plain import one_line
from gomoku_async.rules import Position

_SCALE = 48


def draw_svg(position: Position, *, title: str = "", numbered: bool = False) -> bytes:
    side = _number(extent(position.board))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{side}" height="{side}"'
        ' role="img" font-family="sans-serif" text-anchor="middle">',
        f"<title>{escape(one_line(title))}</title>",
        f'<rect width="{side}" height="{side}" fill="{WOOD}"/>',
        *(_element(shape) for shape in shapes(position, numbered=numbered)),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _element(shape: Shape) -> str:
    match shape:
        case Line((x1, y1), (x2, y2), width, color):
            path = f"M{_number(x1)} {_number(y1)}L{_number(x2)} {_number(y2)}"
            return f'<path d="{path}" stroke="{color}" stroke-width="{_number(width)}"/>'
        case Disc((x, y), radius, color):
            return f'<circle cx="{_number(x)}" cy="{_number(y)}" r="{_number(radius)}" fill="{color}"/>'
        case Label((x, y), text, height, color):
            place = f'x="{_number(x)}" y="{_number(y)}" dy=".35em"'
            return f'<text {place} font-size="{_number(height)}" fill="{color}">{text}</text>'


def _number(units: float) -> str:
    return f"{round(units * _SCALE, 1):g}"
