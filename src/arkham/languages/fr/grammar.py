"""French grammar: articles, contractions, elision, plurals and typography.

A piece has the forms `le`, `un`, `à`, `de` and `dans` (where something is, or goes). Text has `de`,
`que`, `si`, `le` and `la`, which are elided before a vowel, and `du` for some of a thing. It also
has `qui` for what is said of a noun, and `minuscule` for a sentence that follows a colon.
"""

import re
from functools import lru_cache
from typing import Final

from attrs import evolve

from arkham.languages.fr import names
from arkham.languages.language import Form, Noun
from arkham.model.components import Component, MonsterKind, Place, Translation
from arkham.model.terms import LOST

# Those that are not regular verbs in -er: what a card says to you, and of another.
_IRREGULAR: Final = {
    "acheter": ("achetez", "achète"),
    "aller": ("allez", "va"),
    "battre": ("battez", "bat"),
    "choisir": ("choisissez", "choisit"),
    "combattre": ("combattez", "combat"),
    "être": ("vous êtes", "est"),
    "faire": ("faites", "fait"),
    "mettre": ("mettez", "met"),
    "obtenir": ("obtenez", "obtient"),
    "ouvrir": ("ouvrez", "ouvre"),
    "payer": ("payez", "paie"),
    "perdre": ("perdez", "perd"),
    "prendre": ("prenez", "prend"),
    "ramener": ("ramenez", "ramène"),
    "récupérer": ("récupérez", "récupère"),
    "réduire": ("réduisez", "réduit"),
    "remettre": ("remettez", "remet"),
    "rendre": ("rendez", "rend"),
    "résoudre": ("résolvez", "résout"),
    "réussir": ("réussissez", "réussit"),
    "révéler": ("révélez", "révèle"),
    "rouvrir": ("rouvrez", "rouvre"),
    "revenir": ("revenez", "revient"),
    "sortir": ("sortez", "sort"),
}


def verb(infinitive: str, form: Form) -> str:
    if infinitive not in _IRREGULAR and not infinitive.endswith("er"):
        raise ValueError(f"The forms of the verb {infinitive!r} are not listed.")
    to_you, of_another = _IRREGULAR.get(infinitive) or (f"{infinitive[:-1]}z", infinitive[:-1])
    return {"second_person": to_you, "infinitive": infinitive, "third_person": of_another}[form]


__all__ = ["NAMES", "noun", "number", "translation_of", "typeset", "verb", "words"]

_NO_BREAK: Final = "\N{NO-BREAK SPACE}"
_ARTICLE: Final = re.compile("(les |le |la |l['\u2019]|une |un |)(.*)", re.IGNORECASE)
_ELIDES: Final = re.compile(
    "[aeiouàâæéèêëîïôœùû]|h(?!ach|aie|aill|aine|all[ e]|all$|ameau|angar|ant|ar[dep]|au|érau|éros|"
    "erse|ibou|ide|omard|onte|orde|ors|otte|oule|urle|utte)",  # not before an aspirated h
    re.IGNORECASE,
)
_CONTRACTIONS: Final = {"à le ": "au ", "à les ": "aux ", "de le ": "du ", "de les ": "des "}
# In a name, what follows one of these takes no plural.
_COMPLEMENT: Final = re.compile(" (?=de |du |des |d'|à |au |aux |en |sans )")
# How a sentence begins, unless with a name: a verb said to "vous", or one of these words.
_COMMON_OPENING: Final = re.compile(
    r"[LS]'|(\w+ez|Faites|Sceller|Fermer|Vous|Votre|Vos|Le|La|Les|Une?|Ce|Cette|Chaque|Aucun|"
    r"Rien|Arme|Il|Là|À|Au|En|Avec|Avant|Après|Devant|Pendant|Quand|Si)\b"
)


def translation_of(piece: Component) -> Translation:
    """A piece with no French keeps its own name, which then takes no article."""
    given = dict(piece.translations).get("fr")
    return given or NAMES.get(piece.name) or Translation(piece.name, proper=True)


def noun(noun: Noun, form: str) -> str:
    piece, name = noun.piece, translation_of(noun.piece)
    if not form and noun.copies == 1:
        return name.name
    if noun.copies > 1:
        phrase = f"{noun.copies} {name.name if name.proper else _plural(_split(name.name)[1])}"
    elif piece.id == LOST:
        phrase = f"la zone {name.name}"
    elif noun.says_street and isinstance(piece, Place) and piece.kind == "street":
        phrase = f"la rue {words(_with_article(name), 'de')}"
    else:
        is_unique = isinstance(piece, MonsterKind) and "mask" in piece.abilities
        phrase = _with_article(name, indefinite=form == "un" and not is_unique)
    if form in ("", "le", "un"):
        return phrase
    return words(phrase, _preposition(piece, phrase) if form == "dans" else form)


def _split(name: str) -> tuple[str, str]:
    """The article with which a name is printed, if any, and the rest."""
    article, rest = _ARTICLE.fullmatch(name).groups()  # type: ignore[union-attr]
    return article.lower(), rest


def _with_article(name: Translation, indefinite: bool = False) -> str:
    printed, bare = _split(name.name)
    if name.proper:
        return name.name
    if name.gender is None or (printed and not indefinite):
        return printed + bare
    if indefinite:
        return f"{'des' if name.plural else 'une' if name.gender == 'f' else 'un'} {bare}"
    return f"les {bare}" if name.plural else words(bare, "la" if name.gender == "f" else "le")


def _preposition(piece: Component, phrase: str) -> str:
    """The preposition for a place: "à" a location or a proper name, and "dans" any other."""
    if phrase.startswith("le Plateau"):
        return "sur"
    if not isinstance(piece, Place) or piece.kind == "location" or not _split(phrase)[0]:
        return "à"
    is_quarter = phrase.startswith(("la rue ", "le Quartier"))
    return "dans" if is_quarter or piece.kind != "street" else "à"


def _plural(name: str) -> str:
    """The plural of a name, such as "Chiens de Tindalos" or "Choses Très Anciennes"."""
    head, *complement = _COMPLEMENT.split(name, maxsplit=1)
    return " ".join([*map(_plural_word, head.split()), *complement])


def _plural_word(word: str) -> str:
    if word.endswith("al"):
        return f"{word[:-2]}aux"
    return word + ("" if word[-1] in "sxz" else "x" if word.endswith(("au", "eu")) else "s")


def words(text: str, form: str) -> str:
    """The word `form` and then the text, elided or contracted: "d'un test", "aux Bois"."""
    if form == "du":
        return _some(text)
    if form == "qui":
        return _qualifying(text)
    if form == "minuscule":
        return text[0].lower() + text[1:] if _COMMON_OPENING.match(text) else text
    if form not in ("à", "dans", "sur", "de", "que", "si", "le", "la"):
        raise ValueError(f"French has no form {form!r}.")
    if form == "si":
        return f"s'{text}" if text.startswith(("il ", "ils ")) else f"si {text}"
    if form in ("de", "que", "le", "la") and _ELIDES.match(text):
        return f"{form[:-1]}'{text}"
    whole = f"{form} {text}"
    start = next((it for it in _CONTRACTIONS if whole.startswith(it)), "")
    return _CONTRACTIONS.get(start, "") + whole[len(start) :]


def _some(text: str) -> str:
    """Some of a thing, as in "des indices", "de l'argent" or "de la résistance"."""
    first = text.split()[0]
    if first.endswith(("s", "x")):
        return f"des {text}"
    return words(words(text, "la" if first.endswith(("e", "é")) else "le"), "de")


def _qualifying(predicate: str) -> str:
    """An adjective follows its noun with no verb: "un monstre mort-vivant"."""
    adjective = predicate.removeprefix("est ")
    return f"qui {predicate}" if " " in adjective else adjective


def number(written: str) -> str:
    return written.translate({ord(","): _NO_BREAK, ord("."): ",", ord("%"): f"{_NO_BREAK}%"})


@lru_cache(maxsize=2048)
def typeset(message: str) -> str:
    """The message with no-break spaces where French wants them, such as before ":" and after "«".

    The catalogue is written with plain spaces.
    """
    return re.sub("(?<=\\S) (?=[:;?!»%$])|(?<=«) |^ (?=[:;])", _NO_BREAK, message)


NAMES: Final = {key: evolve(it, name=typeset(it.name)) for key, it in names.NAMES.items()}
