import ebb
from support import stored_bytes


def test_the_basis_is_the_best_one_available(store):
    bees = store.remember("I keep bees on the roof.")
    store.remember("I row on Fridays.")
    impact = store.impact([bees.id])
    assert (impact.basis, impact.asked, impact.share) == ("probes", 2, 0.5)

    store.add_conversation([ebb.Turn("user", "Where do I keep bees?")])
    impact = store.impact([bees.id])
    assert (impact.basis, store.questions()) == ("imported", ["Where do I keep bees?"])
    assert impact.changes[0].blind_spot

    store.recall("When do I row?")
    impact = store.impact([bees.id])
    assert (impact.basis, impact.share) == ("logged", 0)
    assert "asked so far" in impact.basis_note
    assert store.impact([bees.id], ["bees"]).basis == "given"


def test_a_trial_writes_nothing(store):
    memory = store.remember("I keep bees.")
    store.recall("Do I sing in a choir?")
    before = store.status(), store.memories()
    trial = store.sandbox(
        ebb.Scenario(add=["I sing in a choir in Quedlinburg."], delete=[memory.id])
    )
    (change,) = trial.changes
    assert change.major and [hit.memory for hit in change.gained] == trial.drafts
    assert (store.status(), store.memories()) == before
    assert b"Quedlinburg" not in stored_bytes(store)


def test_a_deletion_leaves_unrelated_scores_alone(store):
    store.import_text("\n".join(f"My garden has plant p{n}." for n in range(40)))
    before = store.recall("garden plant p7", k=1, record=False)
    store.delete([20, 21, 22, 23])
    assert store.recall("garden plant p7", k=1, record=False) == before


def test_a_trial_of_an_empty_store_changes_nothing(store):
    trial = store.sandbox(ebb.Scenario())
    assert (trial.share, trial.changes, trial.asked) == (0, [], 0)
