"""Ways to damage a text or a save. Each takes a seeded `random.Random`."""

import copy
import json

import arkham as ah
from arkham.saves.positions import DIGEST

BOX = ah.BASE
FAMILIES = [
    *map(list, (BOX.cards, BOX.monsters, BOX.places, BOX.mythos, BOX.investigators)),
    list(BOX.ancient_ones),
    list(map(str, ah.Phase)),
]
ODD_VALUES = [None, True, False, 0, 1, -1, 7, 10**6, 10**30, 1.5, float("nan"), "", "x", [], {}]
SCRAPS = [*(bytes([byte]) for byte in b'"{}[],:-019e#$ \n\r\0\\\xff'), b"\xef\xbb\xbf", b"\\ud800"]


def damaged_bytes(raw, rng):
    raw = bytearray(raw)
    for _ in range(rng.choice([1, 1, 1, 2, 5])):
        at = rng.randrange(len(raw) + 1)
        end = at + rng.choice([1, 1, 4, 60])
        match rng.randrange(7):
            case 0:
                del raw[at:]
            case 1:
                del raw[at:end]
            case 2:
                raw[at:at] = raw[at:end]
            case 3:
                raw[at:at] = rng.choice(SCRAPS)
            case 4:
                raw[at:end] = rng.randbytes(end - at)
            case 5:
                raw[at : at + 1] = [byte ^ 1 << rng.randrange(8) for byte in raw[at : at + 1]]
            case 6 if digits := [i for i, byte in enumerate(raw) if byte in b"0123456789"]:
                raw[rng.choice(digits)] = rng.choice(b"0123456789")
    return bytes(raw)


def slots(value):
    """Every (container, key) in some JSON data. A long pile gives only its ends."""
    keys = list(value) if isinstance(value, dict) else list(range(len(value)))
    for key in keys[:1] + keys[-1:] if isinstance(value, list) and len(keys) > 12 else keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def pick(game, rng, kind=object):
    fitting = [(it, key) for it, key in slots(game) if kind in (object, type(it[key]))]
    return rng.choice(fitting)


def swap_values(game, other, rng):
    one, key = pick(game, rng)
    two, other_key = pick(game, rng, type(one[key]))
    one[key], two[other_key] = copy.deepcopy(two[other_key]), copy.deepcopy(one[key])


def another_id(game, other, rng):
    holder, key = pick(game, rng, str)
    holder[key] = rng.choice(
        next((ids for ids in FAMILIES if holder[key] in ids), rng.choice(FAMILIES))
    )


def nudge_number(game, other, rng):
    holder, key = pick(game, rng, int)
    holder[key] += rng.choice([-9, -3, -2, -1, -1, 1, 1, 2, 3, 9, 200])


def flip(game, other, rng):
    holder, key = pick(game, rng, bool)
    holder[key] = not holder[key]


def odd_value(game, other, rng):
    holder, key = pick(game, rng)
    holder[key] = copy.copy(rng.choice(ODD_VALUES + rng.choice(FAMILIES)[:5]))


def drop(game, other, rng):
    holder, key = pick(game, rng)
    del holder[key]


def rearrange_list(game, other, rng):
    items = rng.choice([it[key] for it, key in slots(game) if it[key] and type(it[key]) is list])
    at = rng.randrange(len(items))
    match rng.randrange(3):
        case 0:
            del items[at]
        case 1:
            items.insert(at, items[at])
        case 2:
            rng.shuffle(items)


def mix_fields(game, other, rng):
    for key in rng.sample(sorted(other), rng.choice([1, 2, 6])):
        game[key] = other[key]


def mix_investigators(game, other, rng):
    theirs = rng.choice(other["investigators"])
    ours = rng.choice(game["investigators"])
    for key in rng.sample(sorted(theirs), rng.choice([1, 2, 6])):
        ours[key] = theirs[key]


def mix_agendas(game, other, rng):
    """With its digest, so that only the checks of coherence stand in its way."""
    game.update({key: other[key] for key in ("agenda", DIGEST, "phase")})


def move_piece(game, other, rng):
    """As a careful hand would: no piece is lost or doubled."""
    who, place = rng.choice(game["investigators"]), rng.choice(list(BOX.places))
    pile = game["decks"][rng.choice(sorted(game["decks"]))]
    match rng.randrange(6):
        case 0 if pile:
            who["cards"].append({"id": pile.pop()})
        case 1 if who["cards"]:
            card = who["cards"].pop(rng.randrange(len(who["cards"])))["id"]
            game["boxed"].append(card)
        case 2 if game["monsters"] or game["monsters_aside"]:
            game["cup"].append((game["monsters_aside"] or game["monsters"]).pop()["id"])
        case 3 if game["cup"]:
            game["monsters"].append({"id": game["cup"].pop(), "place": who["place"]})
        case 4 if game["gates"]:
            game["gate_stack"].append(game["gates"].pop()["world"])
        case 5 if game["gate_stack"]:
            at = rng.choice([place, who["place"]])
            game["gates"].append({"place": at, "world": game["gate_stack"].pop()})


# These need a well-formed save, and so come first.
MIXTURES = [mix_fields, mix_investigators, mix_agendas, move_piece]
MISHAPS = [swap_values, another_id, nudge_number, nudge_number, flip, odd_value, drop]
MISHAPS += [rearrange_list]


def damaged_save(text, other_text, rng):
    if rng.random() < 0.25:
        return damaged_bytes(text.encode(rng.choice(["utf-8", "utf-8", "utf-16"])), rng)
    document, other = json.loads(text), json.loads(other_text)
    ways = [rng.choice(MIXTURES + MISHAPS), *rng.sample(MISHAPS, rng.choice([0, 0, 0, 1, 2]))]
    for way in ways:
        way(document["game"], other["game"], rng)
    return json.dumps(document)


def damaged_script(lines, rng):
    if rng.random() < 0.4:
        raw = damaged_bytes("\n".join(lines).encode(), rng)
        return raw.decode(errors=rng.choice(["replace", "surrogateescape"]))
    lines, at = list(lines), rng.randrange(len(lines))
    words = lines[at].split()
    match rng.randrange(7):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, rng.choice(lines))
        case 2:
            lines[at:] = rng.sample(lines[at:], len(lines) - at)
        case 3:
            lines[at] = f"{words[0]} {rng.choice(rng.choice(FAMILIES))}"
        case 4:
            lines[at] = " ".join(word[: rng.randint(1, 9)].upper() for word in words)
        case 5:
            lines[at] = " ".join(rng.choices(words, k=rng.choice([2, 30, 3000])))
        case 6:
            lines[at] += rng.choice(
                [" \u00b2", " -1", " $" + "9" * 5000, "\u202e", " # é", "\x85x"]
            )
    return "\n".join(lines)
