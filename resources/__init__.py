"""Icons, themes, translations and the demo story, installed as `ebb.resources`."""
