"""A small window from which the file named in the arguments can be dragged."""

import pathlib
import sys

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, Gtk

handle = Gtk.Button(label="Drag")
handle.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
handle.drag_source_add_uri_targets()
uri = pathlib.Path(sys.argv[1]).resolve().as_uri()
handle.connect("drag-data-get", lambda _widget, _context, data, *_: data.set_uris([uri]))
window = Gtk.Window(title="Drag source", default_width=100, default_height=100, child=handle)
window.show_all()
Gtk.main()
