"""The settings, and rebinding keys."""

from functools import partial

from game.language import LANGUAGES, _
from game.ui.actions import Action, cap_of
from game.ui.input import Key
from game.ui.screen import Context
from game.ui.screens.common.menu import Item, Menu, picker, switch

LOUDEST = 10


class SettingsMenu(Menu):
    def heading(self) -> str:
        return _("Settings")

    def _switch(self, label: str, name: str) -> Item:
        return switch(label, getattr(self.ui.settings, name), partial(self.ui.change_setting, name))

    def _change_volume(self, by: int) -> None:
        self.ui.change_setting("volume", min(max(self.ui.settings.volume + by, 0), LOUDEST))
        self.ui.speaker.play("dot")

    def items(self) -> list[Item]:
        ui, settings = self.ui, self.ui.settings
        languages = {"": _("As the system"), **LANGUAGES}
        display = ui.display
        return [
            picker(
                _("Language"), languages, settings.language, partial(ui.change_setting, "language")
            ),
            self._switch(_("Always run"), "always_run"),
            self._switch(_("Preview the Minotaur"), "preview"),
            Item(_("Volume"), None, f"{settings.volume / LOUDEST:.0%}", self._change_volume),
            self._switch(_("Mute"), "muted"),
            self._switch(_("High contrast"), "high_contrast"),
            self._switch(_("Larger text"), "large_text"),
            self._switch(_("Reduced motion"), "reduced_motion"),
            switch(_("Full screen"), display.full_screen, lambda _on: display.toggle_full_screen()),
            Item(_("Change keys"), self.opener(KeysMenu)),
        ]


class KeysMenu(Menu):
    def __init__(self, ui: Context) -> None:
        super().__init__(ui)
        self._waiting_for: Action | None = None

    def heading(self) -> str:
        return _("Change keys")

    def note(self) -> str:
        if self._waiting_for:
            return _("Press the new key for “{action}”.").format(action=_(self._waiting_for.label))
        return _("The arrows, Enter and Esc always work.")

    def items(self) -> list[Item]:
        keymap = self.ui.controls.keymap
        bindings = (
            Item(
                _(action.label),
                partial(setattr, self, "_waiting_for", action),
                "…" if action is self._waiting_for else "  ".join(map(cap_of, keymap.keys(action))),
            )
            for action in Action
            if action.keys
        )
        return [*bindings, Item(_("Reset all keys"), partial(self.ui.change_setting, "keys", {}))]

    def key(self, key: Key) -> None:
        if self._waiting_for is None:
            super().key(key)
        elif key.down and not key.repeat:
            action, self._waiting_for = self._waiting_for, None
            if keys := self.ui.controls.keymap.with_binding(action, key.names):
                self.ui.change_setting("keys", keys)
