"""The back end that a store's settings ask for."""

from ebb.assistant.backend import Backend
from ebb.assistant.local import LocalModel
from ebb.errors import ModelError
from ebb.messages import say
from ebb.types.store import Settings


def backend_for(settings: Settings) -> Backend | None:
    """None if no model is chosen. Nothing is loaded or contacted yet."""
    if settings.language_model is None:
        return None
    from ebb.assistant.endpoint import Endpoint  # Slow to import.

    name = settings.language_model.strip()
    return Endpoint(settings.endpoint, name) if settings.endpoint else LocalModel(name)


def required_backend(settings: Settings) -> Backend:
    if backend := backend_for(settings):
        return backend
    raise ModelError(say("No language model is chosen. Name one in the settings first."))
