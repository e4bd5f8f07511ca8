"""What the rules say to people, kept untranslated until someone reads it."""

from dataclasses import dataclass, field

# What a person typed, or shipped content by language: {"en": "Axe", "pt": "Machado"}.
Text = str | dict[str, str]


@dataclass(frozen=True)
class Phrase:
    message: str
    values: dict[str, object] = field(default_factory=dict)


def say(message: str, /, **values: object) -> Phrase:
    return Phrase(message, values)


def in_language(text: Text, language: str) -> str:
    return text if isinstance(text, str) else text.get(language[:2], text["en"])


def in_each_language(text: Text) -> list[str]:
    return [text] if isinstance(text, str) else list(text.values())


def numbered(text: Text, number: int) -> Text:
    if isinstance(text, str):
        return f"{text} {number}"
    return {language: f"{words} {number}" for language, words in text.items()}


def unnumbered(text: Text) -> Text:
    if isinstance(text, dict):
        return {language: str(unnumbered(words)) for language, words in text.items()}
    stem, _, number = text.rpartition(" ")
    return stem if stem and number.isdigit() else text
