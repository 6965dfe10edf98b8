"""French verbs as cards use them: said to "vous", after "pour", or of somebody else."""

from typing import Final

from arkham.languages.parts_of_speech import Form

# Those that are not regular verbs in -er: what a card says to you, and of another.
_IRREGULAR: Final = {
    "acheter": ("achetez", "achète"),
    "aller": ("allez", "va"),
    "battre": ("battez", "bat"),
    "choisir": ("choisissez", "choisit"),
    "combattre": ("combattez", "combat"),
    "être": ("vous êtes", "est"),
    "faire": ("faites", "fait"),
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
    "revenir": ("revenez", "revient"),
    "sortir": ("sortez", "sort"),
}


def verb(infinitive: str, form: Form) -> str:
    if infinitive not in _IRREGULAR and not infinitive.endswith("er"):
        raise ValueError(f"The forms of the verb {infinitive!r} are not listed.")
    to_you, of_another = _IRREGULAR.get(infinitive) or (f"{infinitive[:-1]}z", infinitive[:-1])
    return {"second_person": to_you, "infinitive": infinitive, "third_person": of_another}[form]
