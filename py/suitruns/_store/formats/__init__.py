"""How each kind of value is written. Every field is named here, so renaming one elsewhere changes no save."""
