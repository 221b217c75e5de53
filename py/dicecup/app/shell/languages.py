"""The language in use, and the choice of another. The page fetches languages, since it speaks before Python starts."""

from __future__ import annotations

from dicecup.app.kit import blocks, translations, wire
from dicecup.app.kit.intents import LanguageInUse
from dicecup.app.kit.language import Language
from dicecup.app.kit.page import ask
from dicecup.app.kit.words import say, say_as, speak, verbatim
from dicecup.app.store.device import Device

_AUTOMATIC = "auto"


class Languages:
    def __init__(self, device: Device) -> None:
        self._device = device
        self.code = "en"
        self._chosen = _AUTOMATIC
        self._names: dict[str, str] = {}

    def use(self, language: LanguageInUse) -> None:
        catalogue = language.get("catalogue")
        speak(translations.Translation(catalogue) if catalogue else Language())
        self.code = language.get("language", "en")
        self._chosen = language.get("chosenLanguage") or _AUTOMATIC
        self._names = language.get("languages", {})
        if missing := language.get("missingLanguage"):
            self._say_missing(missing)

    @property
    def is_a_translation(self) -> bool:
        """English is not, nor is the pseudo-language, which has no name."""
        return self.code != "en" and self.code in self._names

    def setting(self) -> wire.Block:
        # Translators: the language follows the browser's, or the game portal's.
        options = {_AUTOMATIC: say_as("language", "Automatic")}
        options |= {code: verbatim(name) for code, name in self._names.items()}
        return blocks.select("language", say("Language"), options, self._chosen, self._choose, icon="language")

    def _choose(self, code: str) -> None:
        async def fetch() -> None:
            missing = await ask({"type": "language", "code": None if code == _AUTOMATIC else code})
            if isinstance(missing, str):
                self._chosen = before
                self._say_missing(missing)

        before, self._chosen = self._chosen, code
        self._device.page.start(fetch())

    def _say_missing(self, code: str) -> None:
        # Translators: {language} is a language's own name for itself, such as Deutsch.
        words = say(
            "{language} is not on this device yet. Connect to download it.", language=self._names.get(code, code)
        )
        self._device.overlay.notify(words)
