"""The town plan that both pictures follow: where the streets lie, and what leads where."""

from arkham.model.components import Content, Place

_SAME_ROW = 5  # how far apart two streets can be on the board, and still be drawn side by side


def places_of(content: Content, kind: str) -> list[Place]:
    return [place for place in content.places.values() if place.kind == kind]


def locations_on(content: Content, street: Place) -> list[Place]:
    return [place for place in places_of(content, "location") if place.street == street.id]


def street_rows(content: Content) -> list[dict[int, Place]]:
    """The streets from north to south, each row by side of town: 0 is west and 1 is east."""
    streets = sorted(places_of(content, "street"), key=lambda street: street.y)
    middle = (min(street.x for street in streets) + max(street.x for street in streets)) / 2
    rows: list[dict[int, Place]] = []
    for street in streets:
        side = int(street.x > middle)
        if not rows or side in rows[-1] or street.y - rows[-1][1 - side].y > _SAME_ROW:
            rows.append({})
        rows[-1][side] = street
    return rows


def street_links(content: Content) -> list[tuple[str, str]]:
    """Each pair of streets that are one step apart, the more northern first."""
    streets = [street for row in street_rows(content) for street in row.values()]
    return [
        (street.id, other.id)
        for index, street in enumerate(streets)
        for other in streets[index + 1 :]
        if other.id in street.neighbors
    ]
