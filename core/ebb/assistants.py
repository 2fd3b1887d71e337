"""Setting up assistants and language models. None of this needs an open store."""

from ebb.assistant.connect import CLIENTS, Connection, plan, write
from ebb.assistant.endpoint import client_of
from ebb.assistant.keys import save_key
from ebb.text.words import count_tokens

__all__ = ["CLIENTS", "Connection", "client_of", "count_tokens", "plan", "save_key", "write"]
