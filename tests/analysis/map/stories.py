"""A small store with three plain subjects. Everyone in it is fiction."""

from ebb.types.memories import Turn

SUBJECTS = {
    "My cat Pixel purrs at the": "vet sofa window door bowl brush carrier postman blanket radio",
    "I bake sourdough bread with": "rye spelt olives walnuts seeds honey figs oats cheese thyme",
    "Our orchestra rehearses music by": "Bach Holst Elgar Ravel Liszt Haydn Satie Grieg Ives Orff",
}
QUESTION = "Why does my cat Pixel purr?"


def fill(store):
    """Add the subjects, a conversation each, and return the ids of each."""
    ids = []
    for opening, endings in SUBJECTS.items():
        turns = [Turn("user", f"{opening} {ending}.") for ending in endings.split()]
        ids.append([memory.id for memory in store.add_conversation(turns)])
    store.wait_until_indexed()
    return ids
