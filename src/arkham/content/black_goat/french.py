"""The Black Goat's French names. The first five are the French edition's, and the rest are ours."""

from functools import partial
from typing import Final

from arkham.effects import Translation

_m, _f = partial(Translation, gender="m"), partial(Translation, gender="f")

_CORRUPTION: Final = {
    "Call the Beast": "Appel de la Bête",
    "Creeping Doom": "Destin Rampant",
    "Downward Spiral": "Spirale Infernale",
    "Endless Greed": "Avidité sans Fin",
    "Jealous Guardian": "Gardien Jaloux",
    "Nightmarish Visions": "Visions de Cauchemar",
    "Primal Surge": "Élan Primitif",
    "Speak to Your Friend": "Parlez à Votre Ami",
    "Fate and Fortune": "Hasard et Fatalité",
    "Mental Paralysis": "Paralysie Mentale",
    "Ruination": "Déchéance",
    "Strength of Flesh": "Force de la Chair",
    "The Skin Crawls": "Chair de Poule",
    "Uncontrollable Rage": "Rage Incontrôlable",
    "Vessel of the Mythos": "Réceptacle du Mythe",
    "Weakness of Mind": "Faiblesse d'Esprit",
}
_TITLES: Final = {
    "The Black Goat of the Woods": "La Chèvre Noire des Bois",
    "Call Ancient One": "Appeler le Grand Ancien",
    "Steal Life": "Prendre la Vie",
    "Summon Monster": "Invoquer un Monstre",
    "Cult Membership": "Membre du Culte",
    "Cult": "Culte",
    "Corruption": "Corruption",
    "Paralysed": "Paralysé",
    "Charity Auction!": "Vente de Charité !",
    "Checkered Cab Trials Begin!": "Les Taxis à Damier Sont à l'Essai !",
    "Construction Crew Conundrum!": "Mystère sur le Chantier !",
    "Lightning Strikes Twice!": "La Foudre Frappe Deux Fois !",
    "Mysterious Crates Found Empty!": "De Mystérieuses Caisses Retrouvées Vides !",
    "Pets and Wildlife Mutilated!": "Des Animaux Mutilés !",
    "Rash of Missing Persons!": "Vague de Disparitions !",
    "Strange Sightings! (white crescent)": "Étranges Apparitions ! (croissant blanc)",
    "Strange Sightings! (black crescent)": "Étranges Apparitions ! (croissant noir)",
    "Strange Whispers Promise Vengeance!": "D'Étranges Murmures Crient Vengeance !",
    "Superstitions Abound!": "Les Superstitions Vont Bon Train !",
    "Tongue-Tied Teacher Taunted!": "Un Professeur Muet Chahuté !",
    "Vivisection Victim!": "Victime de Vivisection !",
    "Fires in the Night": "Feux dans la Nuit",
    "Full Moon": "Pleine Lune",
    "Funnel Clouds": "Tornades",
    "Gypsy Caravan": "Caravane de Bohémiens",
    "Horns of the Black Goat": "Les Cornes de la Chèvre Noire",
    "Parazoologist Visits Miskatonic U.": "Un Parazoologue à l'Université",
    "Rituals of Power": "Rituels de Puissance",
    "Endlessly Breeding": "Prolifération sans Fin",
    "One Thousand Young": "Les Mille Chevreaux",
    **{
        f"{name} ({background})": f"{french} ({fond})"
        for name, french in _CORRUPTION.items()
        for background, fond in (("white", "blanc"), ("black", "noir"))
    },
}

FRENCH: Final = {
    **{name: Translation(it.replace(" !", "\N{NO-BREAK SPACE}!")) for name, it in _TITLES.items()},
    ".357 Magnum": _m("Magnum .357"),
    "Crowbar": _m("Pied-de-Biche"),
    "Gray's Anatomy": _m("Traité d'Anatomie"),
    "Lucky Rabbit's Foot": _f("Patte de Lapin"),
    "Magnifying Glass": _f("Loupe"),
    "Military Motorcycle": _f("Moto Militaire"),
    "Student Newspaper": _f("Gazette Étudiante"),
    "Ancient Spear": _f("Lance Antique"),
    "Astral Mirror": _m("Miroir Astral"),
    "Milk of Shub-Niggurath": _m("Lait de Shub-Niggurath"),
    "Naacal Key": _f("Clé de Naacal"),
    "Ritual Blade": _f("Lame Rituelle"),
    "Soul Gem": _f("Gemme des Âmes"),
    "Child of the Goat": _m("Enfant de la Chèvre"),
    "Dark Druid": _m("Druide Noir"),
    "Goat Spawn": _f("Engeance de la Chèvre"),
}
