"""Stands in for a desktop's notification service, and prints a line for each call.

While the file that is its argument exists, it offers actions, and clicks on each notification at once.
"""

import os
import sys

import dbus  # type: ignore[import]
import dbus.service  # type: ignore[import]
from dbus.mainloop.glib import DBusGMainLoop  # type: ignore[import]
from gi.repository import GLib  # type: ignore[import]

NAME = "org.freedesktop.Notifications"


class Desktop(dbus.service.Object):  # type: ignore[misc]
    count = 0

    @dbus.service.method(NAME, out_signature="as")  # type: ignore[misc]
    def GetCapabilities(self) -> list[str]:
        return ["body", "actions"] if os.path.exists(sys.argv[1]) else ["body"]

    @dbus.service.method(NAME, in_signature="susssasa{sv}i", out_signature="u")  # type: ignore[misc]
    def Notify(
        self, _app: str, _old: int, _icon: str, summary: str, body: str, actions: list[str], _hints: object, _time: int
    ) -> int:
        print("shown:", summary, "|", " ".join(body.split()), flush=True)
        self.count += 1
        if actions:
            GLib.timeout_add(100, self.ActionInvoked, self.count, actions[0])
        return self.count

    @dbus.service.method(NAME, in_signature="u")  # type: ignore[misc]
    def CloseNotification(self, number: int) -> None:
        print("closed:", int(number), flush=True)

    @dbus.service.signal(NAME, signature="us")  # type: ignore[misc]
    def ActionInvoked(self, _number: int, _action: str) -> None:
        pass


bus = dbus.SessionBus(mainloop=DBusGMainLoop())
kept = Desktop(bus, "/org/freedesktop/Notifications"), dbus.service.BusName(NAME, bus)
GLib.MainLoop().run()
