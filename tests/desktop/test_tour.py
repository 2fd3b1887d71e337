"""The guided tour. The people in the demo are fiction."""

from ebb.demo import tour
from ebb_desktop.tour.stops import NEW_HOME


def test_the_whole_tour_then_a_reset(user, workspace):
    def states():
        found = {}
        workspace.read(lambda demo: {m.text: m.state for m in demo.memories()}, found.update)
        user.settle()
        return found

    texts = tour()
    user.click("Explore the demo")
    fresh = states()
    user.click("Start the tour")
    assert user.sees("Where Ebb got this") and user.sees("dentist form")
    user.click("Next")
    user.click("Move to Bristol")
    assert (states()[texts["home"]], states()[NEW_HOME]) == ("superseded", "active")
    user.click("Next")
    assert user.sees("If you delete") and user.sees("penicillin")
    user.click("Next")
    assert user.sees(texts["draft"])
    assert texts["draft"] not in states()
    user.click("Next")
    user.click("Forget everything about…")
    user.click("Forgive")
    assert states()[texts["quarrel"]] == "forgiven"
    user.click("Finish")
    assert not user.sees("5 of 5")

    user.click("Reset the demo")
    assert states() == fresh
    assert not user.sees("Two years in a fictional life"), "the tour is offered once"

    workspace.write(lambda demo: demo.edit(demo.memories(matching="dentist form")[0].id, "Hello."))
    user.click("Take the tour")
    assert user.sees("Reset the demo to see it")
