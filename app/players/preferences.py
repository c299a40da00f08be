"""A player's settings. They belong to the device, so they live in a cookie or an embed's URL."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.web.routing import is_ticked

THEMES = ("system", "light", "dark")


@dataclass(frozen=True)
class Preferences:
    hard_mode: bool = False
    theme: str = "system"
    high_contrast: bool = False

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "Preferences":
        """Read the settings form, or what `fields` wrote. Anything unknown means the default."""
        theme = fields.get("theme", "")
        return cls(
            hard_mode=is_ticked(fields.get("hard_mode")),
            theme=theme if theme in THEMES else "system",
            high_contrast=is_ticked(fields.get("high_contrast")),
        )

    @property
    def fields(self) -> dict[str, str]:
        """Whatever differs from the defaults, as form fields."""
        fields = {
            "hard_mode": "on" if self.hard_mode else "",
            "theme": self.theme if self.theme != "system" else "",
            "high_contrast": "on" if self.high_contrast else "",
        }
        return {name: value for name, value in fields.items() if value}
