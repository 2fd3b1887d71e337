"""Everything around the views: rail, top bar, menus, notices and status line."""
