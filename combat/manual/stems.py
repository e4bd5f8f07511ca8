"""The words that matter in a text, each cut down so that "doors" finds "door" and "abro" finds "abrir".

Snowball is not used because it needs the accents that people leave out, and keeps "rolar" apart from "rolagem".
"""

import re
from functools import lru_cache

from combat.rules.searching import fold

LONGEST_STEM = 6
# What any question is made of, whatever it asks about. Like the endings, they are folded.
FILLERS = {
    "en": """
        about an and any are as at be by can could did do does for from get has have he her him his how if in into is it
        its me my need of on or our she should so some that the their them there they this to use want was way we what
        when where which who why will with would you your
    """,
    "pt-br": """
        ao aos as com como consigo da das de dele do dos ela ele eles em essa esse esta este eu faco faz fazer foi isso
        me meu meus minha minhas na nas no nos onde os ou para pela pelo pode por posso pra preciso pro quais qual
        quando que quem quero se ser seu sua tem um uma usar voce
    """,
}
ENDINGS = {
    "en": re.compile(r"(?<=\w{3})(ations?|ing|ed|ies|es|e|y|(?<!s)s)$"),
    "pt-br": re.compile(r"(?<=\w{3})(acao|acoes|age[mn]s?|[aei]ndo|[ai]d[ao]s?|[aei]r|[ae]m|[eio]u|ei|[aeo]s?|s)$"),
}
# What people say, and what the manual calls it.
SYNONYMS = {
    "en": {"create": "make", "monster": "npc", "online": "internet", "session": "evening", "xp": "experience"},
    "pt-br": {
        "apagar": "excluir",
        "desfaco": "desfazer",
        "luta": "combate",
        "monstro": "npc",
        "online": "internet",
        "xp": "experiencia",
    },
}


@lru_cache(maxsize=20_000)
def _stem(word: str, language: str) -> str:
    if word in FILLERS[language].split():
        return ""
    usual = SYNONYMS[language].get(word.removesuffix("s"), word)
    return ENDINGS[language].sub("", usual)[:LONGEST_STEM]


def stems_of(text: str, language: str) -> list[str]:
    return [stem for word in re.findall(r"\w\w+", fold(text)) if (stem := _stem(word, language))]
