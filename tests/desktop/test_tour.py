"""The guided tour. The people in the demo are fiction."""

from datetime import UTC, datetime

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
    assert user.sees(texts["fading"])
    assert user.window.views["map"].messages.slider.isVisible()
    user.click("Go back in time")
    assert workspace.time < datetime.now(UTC)
    user.click("Next")
    assert workspace.time is None
    user.click("Move to Bristol")
    assert (states()[texts["home"]], states()[NEW_HOME]) == ("superseded", "active")
    user.click("Next")
    user.click("Forgive it…")
    user.click("Forgive")
    assert states()[texts["quarrel"]] == "forgiven"
    user.click("Next")
    assert user.sees("If you delete “I have a severe sesame allergy")
    user.click("Next")
    assert user.sees(texts["draft"])
    assert texts["draft"] not in states()
    user.click("Finish")
    assert not user.sees("5 of 5")

    user.click("Reset the demo")
    assert states() == fresh
    assert not user.sees("Two years in a fictional life"), "the tour is offered once"

    workspace.write(lambda demo: demo.edit(demo.memories(matching="jar of capers")[0].id, "Hello."))
    user.click("Take the tour")
    assert user.sees("Reset the demo to see it")
